"""Remaining life of engines. A flight goes through `conditions`, `health`, `history` and the `ensemble`."""
