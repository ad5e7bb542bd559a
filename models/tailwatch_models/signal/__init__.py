"""Signal processing that the systems share."""
