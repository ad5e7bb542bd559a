"""Fault detection and isolation for control surfaces, and short-term forecasts. Start at `monitor`."""
