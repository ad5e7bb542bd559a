"""From the bytes of a file to a table of typed columns. Nothing here touches storage or keeps state."""
