"""Exports that were joined end to end in one text: finding their headers, and concatenating their tables."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.formats.delimited.header import SEPARATORS, Header, has_numbers, split
from tailwatch.readers.limits import HEADER_LINES, MAX_MEMBERS, refuse_over
from tailwatch.readers.names import ColumnSpec, normalise
from tailwatch.readers.table import Column, Table, byte_offsets, is_text, to_mask

_NUMBER_OR_TIME = re.compile(r"[-+ ]*\d[-+\d.,:/ TZ]*")


def has_header(
    body: memoryview, parsed: pa.Table, malformed: list[str], first: Header, wanted: ColumnSpec
) -> bool:
    """Whether the chunk holds another header.

    A header that parsed as a row leaves letters in every column. Otherwise only malformed lines are searched.
    """
    if not all(map(_has_letters, parsed.columns)):
        body = memoryview("\n".join(malformed).encode())
    return bool(body) and next(_headers_in(_lines(body), first, wanted), None) is not None


def split_exports(text: bytes, first: Header, wanted: ColumnSpec) -> Iterator[tuple[int, bytes]]:
    """Each export with its preamble, and the number of lines before it."""
    edges = byte_offsets(lines := _lines(text))
    preamble = set(lines[: first.body].to_pylist())

    def is_row(at: int) -> bool:
        line = lines[at].as_py()
        return line not in preamble and any(has_numbers(split(line, each)) for each in _separators(first))

    starts, previous = [0], first.body - 1
    for header in (at for at in _headers_in(lines, first, wanted) if at >= first.body):
        earliest = max(previous, header - HEADER_LINES // 2)
        above = next((at for at in range(header - 1, earliest, -1) if is_row(at)), earliest)
        if above > previous:
            starts.append(above + 1)
            refuse_over(MAX_MEMBERS, len(starts), "headers")
        previous = header
    for start, end in pairwise([*starts, len(lines)]):
        yield start, text[edges[start] : edges[end]]


def _headers_in(lines: pa.Array, first: Header, wanted: ColumnSpec) -> Iterator[int]:
    """The lines, from 0, that name the columns again."""
    titles = {
        "[ _.-]*".join(map(re.escape, re.split(r"[\s_.-]+", spelling)))
        for name in first.found
        for title in wanted.titles[name]
        for spelling in (title, normalise(title))
    }
    edge = re.escape(_separators(first))
    pattern = rf'(?i)(?:^|[{edge}])["# \x1a\x{{feff}}]*(?:{"|".join(titles)})(?:\W|$)'
    for at in np.flatnonzero(to_mask(pc.match_substring_regex(lines, pattern))).tolist():
        if _names_columns(lines[at].as_py().rstrip("\n"), first, wanted):
            yield at


def _separators(first: Header) -> str:
    return first.separator + SEPARATORS.strip(" ").replace(first.separator, "")


def _lines(text: bytes | memoryview) -> pa.Array:
    """The lines with their endings, as a view of the text."""
    ends = np.flatnonzero(np.frombuffer(text, np.uint8)[:-1] == ord("\n")) + 1
    edges = np.concatenate([[0], ends, [len(text)]], dtype=np.int32)
    return pa.StringArray.from_buffers(len(edges) - 1, pa.py_buffer(edges), pa.py_buffer(text))


def _names_columns(line: str, first: Header, wanted: ColumnSpec) -> bool:
    """Whether the line names most of the first header's columns, or any of them at the same width."""
    again = first.separator.join(first.titles)
    if line != again and line.endswith(again) and has_numbers(split(line, first.separator)[:-1]):
        return False  # The same header, run into a last row that had no line ending. It costs that row.
    for separator in _separators(first):
        cells = split(line.lstrip("# ") if separator == " " else line, separator)
        named = len(wanted.find(cells))
        if 2 * named > len(first.found) or (named and len(cells) == first.width and not has_numbers(cells)):
            if len(cells) > first.width and any(map(_NUMBER_OR_TIME.fullmatch, cells[: first.width - 1])):
                raise UnreadableFileError(
                    f"a header has run into the row before it, at {cells[first.width - 1][:40]!r}: "
                    "put a line break between the joined exports"
                )
            return True
    return False


def _has_letters(column: pa.ChunkedArray) -> bool:
    texts = (part.buffers()[2] or b"" for part in column.chunks if is_text(part))
    return any(np.frombuffer(text, np.uint8).max(initial=0) >= ord("A") for text in texts)


def concat_tables(tables: list[Table], starts: list[int]) -> Table:
    """Columns are matched by name, and each export keeps its own units."""
    first = tables[0]
    tables = [_with_units_of(first, table) for table in tables]
    columns = {}
    for name in dict.fromkeys(name for table in tables for name in table.columns):
        repeats = {len(table.columns[name]) for table in tables if name in table.columns}
        if len(repeats) > 1:
            raise UnreadableFileError(
                f"the joined exports give {name!r} in different numbers of columns: send each on its own"
            )
        columns[name] = [_joined_column(tables, name, repeat) for repeat in range(repeats.pop())]
    marks = {table.decimal for table in tables}
    return Table(
        columns,
        np.concatenate([table.lines for table in tables]),
        first.place,
        marks.pop() if len(marks) == 1 else None,
        {line: why for table in tables for line, why in table.malformed.items()},
        [*first.notes, f"{len(tables)} exports joined, each read by its own header"],
        list(dict.fromkeys(title for table in tables for title in table.unused)),
        joins=[start + 1 for start in starts[1:]],
    )


def _with_units_of(first: Table, table: Table) -> Table:
    """A header that is repeated on each page comes without its row of units."""
    columns, firsts = chain(*table.columns.values()), chain(*first.columns.values())
    if [(each.title, each.unit) for each in columns] != [(each.title, "") for each in firsts]:
        return table
    named = {
        name: [replace(column, unit=first.columns[name][0].unit) for column in repeats]
        for name, repeats in table.columns.items()
    }
    return replace(table, columns=named)


def _joined_column(tables: list[Table], name: str, repeat: int) -> Column:
    like = next(table.columns[name][repeat] for table in tables if name in table.columns)
    parts: list[pa.Array] = []
    labels: list[tuple[str, str]] = []
    for table in tables:
        if name in table.columns:
            column = table.columns[name][repeat]
        else:
            sizes = np.diff(next(iter(table.columns.values()))[0].edges)
            column = replace(like, parts=[pa.nulls(size, like.parts[0].type) for size in sizes])
        parts += column.parts
        labels += [(column.title, column.unit)] * len(column.parts)
    return Column(like.title, like.unit, parts, labels if len(set(labels)) > 1 else ())
