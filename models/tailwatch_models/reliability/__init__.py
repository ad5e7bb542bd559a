"""Reliability statistics: Weibull lives, the probability of failure, and the demand for spares."""
