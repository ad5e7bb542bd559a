"""Importers of the public data sets: a module per kind, each with `deliver(path, delivery)`."""
