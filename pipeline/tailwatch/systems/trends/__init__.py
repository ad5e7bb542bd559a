"""Trend monitoring of any system's figures for each recording. It needs no labels and no failures."""
