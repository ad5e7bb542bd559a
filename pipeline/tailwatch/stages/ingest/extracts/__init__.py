"""From an extract's table to recordings. Start at `extract.read_extract`."""
