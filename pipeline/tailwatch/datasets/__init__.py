"""Data to try the product on: importers of the public sets, and a simulated fleet."""
