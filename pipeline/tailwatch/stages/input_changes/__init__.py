"""Detecting a step in most of a fleet's inputs at once, and holding the results that it affects."""
