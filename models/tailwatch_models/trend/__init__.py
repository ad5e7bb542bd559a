"""Trends in per-flight readings: a baseline for operating conditions, step detection and drift."""
