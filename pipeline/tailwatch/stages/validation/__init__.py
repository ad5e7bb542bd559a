"""Validate recordings with Great Expectations, and set aside those that fail."""
