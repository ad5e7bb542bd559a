"""Remaining life of engines: from a row of readings per flight to a life with its interval."""
