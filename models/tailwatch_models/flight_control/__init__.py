"""Forecasts of a flight's next seconds."""
