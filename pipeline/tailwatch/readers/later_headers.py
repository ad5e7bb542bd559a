"""Finding the headers further down a text, where exports were joined end to end."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.header import SEPARATORS, Header, holds_data, split
from tailwatch.readers.limits import HEADER_LINES, MAX_MEMBERS, refuse_over
from tailwatch.readers.names import Wanted, plain
from tailwatch.readers.pieces import line_edges
from tailwatch.readers.table import flags, is_text

_NUMBER_OR_TIME = re.compile(r"[-+ ]*\d[-+\d.,:/ TZ]*")


def has_header(
    body: memoryview, parsed: pa.Table, misshapen: list[str], first: Header, wanted: Wanted
) -> bool:
    """A header of the table's own width leaves letters in every column, so clean rows are not searched."""
    if not all(map(_has_letters, parsed.columns)):
        body = memoryview("\n".join(misshapen).encode())
    return bool(body) and next(_headers_in(body, first, wanted), None) is not None


def exports_in(text: bytes, first: Header, wanted: Wanted) -> Iterator[tuple[int, bytes]]:
    """Each export, from its preamble on, and how many lines come before it."""
    lines, edges = _lines(text), line_edges(text)
    preamble = set(lines[: first.body].to_pylist())

    def is_row(at: int) -> bool:
        line = lines[at].as_py()
        return line not in preamble and any(holds_data(split(line, each)) for each in _separators(first))

    starts, previous = [0], first.body - 1
    for header in (at for at in _headers_in(text, first, wanted) if at >= first.body):
        earliest = max(previous, header - HEADER_LINES // 2)
        above = next((at for at in range(header - 1, earliest, -1) if is_row(at)), earliest)
        if above > previous:
            starts.append(above + 1)
            refuse_over(MAX_MEMBERS, len(starts), "headers")
        previous = header
    for start, end in pairwise([*starts, len(lines)]):
        yield start, text[edges[start] : edges[end]]


def _headers_in(text: bytes | memoryview, first: Header, wanted: Wanted) -> Iterator[int]:
    """The lines, from 0, that name the columns again."""
    lines = _lines(text)
    titles = {
        "[ _.-]*".join(map(re.escape, re.split(r"[\s_.-]+", spelling)))
        for title in wanted.titles(first.found)
        for spelling in (title, plain(title))
    }
    edge = re.escape(_separators(first))
    pattern = rf'(?i)(?:^|[{edge}])["# \x1a\x{{feff}}]*(?:{"|".join(titles)})(?:\W|$)'
    for at in np.flatnonzero(flags(pc.match_substring_regex(lines, pattern))).tolist():
        if _names_columns(lines[at].as_py().rstrip("\n"), first, wanted):
            yield at


def _separators(first: Header) -> str:
    return first.separator + SEPARATORS.strip(" ").replace(first.separator, "")


def _lines(text: bytes | memoryview) -> pa.Array:
    edges = line_edges(text)
    return pa.StringArray.from_buffers(len(edges) - 1, pa.py_buffer(edges), pa.py_buffer(text))


def _names_columns(line: str, first: Header, wanted: Wanted) -> bool:
    """Most of those that the first header names, or any, where the rows below could pass for its rows."""
    again = first.separator.join(first.titles)
    if line != again and line.endswith(again) and holds_data(split(line, first.separator)[:-1]):
        return False  # The same header, run into a last row that had no line ending. It costs that row.
    for separator in _separators(first):
        cells = split(line.lstrip("# ") if separator == " " else line, separator)
        named = len(wanted.find(cells))
        if 2 * named > len(first.found) or (named and len(cells) == first.width and not holds_data(cells)):
            _refuse_run_together(cells, first)
            return True
    return False


def _refuse_run_together(cells: list[str], first: Header) -> None:
    if len(cells) > first.width and any(map(_NUMBER_OR_TIME.fullmatch, cells[: first.width - 1])):
        raise UnreadableFileError(
            f"a header has run into the row before it, at {cells[first.width - 1][:40]!r}: "
            "put a line break between the joined exports"
        )


def _has_letters(column: pa.ChunkedArray) -> bool:
    texts = (part.buffers()[2] or b"" for part in column.chunks if is_text(part))
    return any(np.frombuffer(text, np.uint8).max(initial=0) >= ord("A") for text in texts)
