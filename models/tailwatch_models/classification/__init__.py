"""Classifying components' states from a recording's curves, for hydraulic cycles and APU starts."""
