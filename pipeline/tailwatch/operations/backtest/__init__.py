"""Replaying a feed's history, to see what its alerts would have caught and cost."""
