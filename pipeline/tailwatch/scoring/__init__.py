"""Predictions, and their publication."""
