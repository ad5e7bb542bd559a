"""Telling the states of components from a recording's curves, for hydraulic cycles and APU starts."""
