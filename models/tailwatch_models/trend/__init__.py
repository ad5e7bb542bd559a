"""Trends in per-flight readings: a baseline for operating conditions, and step detection."""
