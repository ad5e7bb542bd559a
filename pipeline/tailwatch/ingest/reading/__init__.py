"""From the bytes of a file to recordings or record rows. Nothing here touches storage or keeps state."""

from tailwatch.ingest.reading.extract import read_extract
from tailwatch.ingest.reading.records import RecordRows, read_records

__all__ = ["RecordRows", "read_extract", "read_records"]
