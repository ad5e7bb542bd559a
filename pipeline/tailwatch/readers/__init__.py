"""From the bytes of a file to typed columns. Nothing here touches storage or keeps state.

`formats` reads any file into a `table.Table` of raw cells. `numbers`, `times`, `texts` and `units` parse
those cells. `records` does both for a record file; for an extract, `stages.ingest.extracts` does.
"""
