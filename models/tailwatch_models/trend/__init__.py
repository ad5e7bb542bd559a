"""Trend monitoring: what conditions explain, how sound parts vary, steps and drifts, and time to a limit."""
