"""Finding the titles in a sample file, which no feed describes yet."""

import re
from collections import Counter
from itertools import islice
from statistics import median

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.formats.delimited.chunks import detect_encoding, first_lines, read_chunks
from tailwatch.readers.formats.delimited.header import SEPARATORS, is_blank, split, used_width
from tailwatch.readers.formats.parquet import PARQUET, parquet_file
from tailwatch.readers.formats.workbook import WORKBOOKS, sheets_as_text
from tailwatch.readers.names import bare_unit
from tailwatch.readers.units import find_unit

_HEADER_ROWS = 5
_CHUNKS = 8
_NUMBER_OR_TIME = re.compile(r"[-+−.,]*\d(?!.*[a-z][ _]+[a-z]{2}).*", re.IGNORECASE)
"""Not a title that begins with a digit, such as "115 VAC BUS 1"."""


def head(content: bytes, encoding: str | None) -> bytes:
    """The first chunks of a text, in UTF-8, as the whole may exceed the limits. Other formats whole."""
    if content.startswith((PARQUET, *WORKBOOKS)):
        return content
    return b"".join(islice(read_chunks(content, encoding or detect_encoding(content)), _CHUNKS))


def find_titles(content: bytes) -> list[str] | int:
    """The titles in what `head` returned, or the number of columns if it has no header."""
    if content.startswith(PARQUET):
        with parquet_file(content) as file:
            return [field.name for field in file.schema_arrow if not field.type.num_fields]
    if content.startswith(WORKBOOKS):
        content = max((sheet.text for sheet in sheets_as_text(content).values()), key=len, default=b"")
    lines = [line for line in first_lines(content) if not is_blank(line)]
    separator = _separator(lines[len(lines) // 2 :])
    rows = [[cell.strip() for cell in split(line, separator)] for line in lines]

    numbers = [sum(bool(_NUMBER_OR_TIME.fullmatch(cell)) for cell in row) for row in rows]
    if not rows or not (usual := median(numbers[len(rows) // 2 :])):
        raise UnreadableFileError("the file holds no table of numbers")
    body = next(at for at, count in enumerate(numbers) if 2 * count >= usual and count >= min(usual, 2))
    width = max(map(used_width, rows[body:]))
    above = [row for row in rows[max(body - _HEADER_ROWS, 0) : body] if 2 * sum(map(bool, row)) > width]
    return max(reversed(above), key=_different_names) if above else width


def _separator(lines: list[str]) -> str:
    """The first separator that splits most lines into the same number of cells."""
    for separator in SEPARATORS:
        widths = Counter(len(split(line, separator)) for line in lines)
        if any(width > 1 and 2 * count > len(lines) for width, count in widths.items()):
            return separator
    return ","


def _different_names(row: list[str]) -> int:
    return len({cell for cell in row if bare_unit(cell) and not find_unit(bare_unit(cell))})
