"""Tailwatch: nightly predictive maintenance for aircraft fleets."""
