"""How large an input may be, so that reading it takes under 2 GB: see `benchmarks.reading --limits`."""

from tailwatch.errors import UnreadableFileError

MAX_BYTES = 768 * 2**20
"""Of a file, and again of what it unpacks to."""
LARGE_BYTES = 256 * 2**20
"""A file is held in memory while it is read, so above this size the limits on its table are halved."""
MAX_COLUMN_BYTES = 384 * 2**20
"""Of the columns that are read, in memory."""
MAX_WORKBOOK_BYTES = 128 * 2**20
MAX_JOINED_BYTES = 128 * 2**20
MAX_MEMBERS = 10_000
"""Files in an archive, or exports joined in one text."""
MAX_COLUMNS = 20_000
MAX_ROWS = 3_000_000
MAX_CELLS = 30_000_000
"""In the columns that are read, and again once resampled."""
MAX_DIFFERENT_TEXTS = 1_000_000
MAX_SHEET_CELLS = 10_000_000
MAX_MALFORMED_LINES = 100_000
MAX_RECORDINGS = 50_000
MAX_SIGNALS = 1_000_000
"""Recordings × channels."""
MAX_RECORDING_DAYS = 14
MAX_LINE_LENGTH = 2**24
MAX_TEXT_LENGTH = 200
MAX_QUOTED_LENGTH = 2000
"""A quotation mark that is not closed within so many characters is a stray one."""
HEADER_LINES = 200
"""How far down a header is looked for."""
FIRST_YEAR, LAST_YEAR = 1950, 2199
FIRST_RECORDED_YEAR = 1981
"""A recorder whose clock was never set counts from 1970 or 1980."""


def refuse_over(limit: int, found: int, things: str, advice: str = "split it") -> None:
    if found > limit:
        raise UnreadableFileError(f"the file has more than {limit:,} {things}, the limit: {advice}")


def refuse_large_table(file_bytes: int, rows: int, columns: int, column_bytes: int) -> None:
    """Check a table against the limits. Only the columns that are read count."""
    divisor, advice = 2 if file_bytes > LARGE_BYTES else 1, "split it, or give the feed fewer channels"
    refuse_over(MAX_ROWS // divisor, rows, "rows")
    refuse_over(MAX_CELLS // divisor, rows * columns, "cells to read", advice)
    refuse_over(MAX_COLUMN_BYTES // divisor, column_bytes, "bytes in the columns to read", advice)


def refuse_malformed(count: int) -> None:
    refuse_over(MAX_MALFORMED_LINES, count, "lines with the wrong number of cells")
