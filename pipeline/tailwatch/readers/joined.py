"""Delimited text as a table, be it one export or several that were joined end to end."""

import codecs
from dataclasses import replace

import numpy as np
import pyarrow as pa

from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.delimited import AnotherHeaderError, read_export
from tailwatch.readers.header import Header
from tailwatch.readers.later_headers import exports_in
from tailwatch.readers.limits import MAX_JOINED_BYTES, refuse_large_table, refuse_misshapen, refuse_over
from tailwatch.readers.names import Wanted
from tailwatch.readers.pieces import encoding_of, pieces_of
from tailwatch.readers.table import Column, Table


def read_delimited(content: bytes, wanted: Wanted, layout: Layout, place: str = "line") -> Table:
    encoding = layout.encoding or encoding_of(content)
    try:
        table = read_export(pieces_of(content, encoding), len(content), wanted, layout, place)
    except AnotherHeaderError as another:
        refuse_over(MAX_JOINED_BYTES, len(content), "bytes in exports that are joined")
        text = b"".join(pieces_of(content, encoding)).replace(codecs.BOM_UTF8, b"")
        table = _read_joined(text, another.first, wanted, layout, place)
    if place == "line":
        table.notes.insert(0, f"text in {encoding}")
    return table


def _read_joined(text: bytes, first: Header, wanted: Wanted, layout: Layout, place: str) -> Table:
    starts, tables, rows, columns, misshapen = [], [], 0, 0, 0
    for before, export in exports_in(text, first, wanted):
        table = read_export(pieces_of(export, "utf-8"), len(text), wanted, layout, place, before)
        starts.append(before)
        tables.append(table)
        rows, columns = rows + len(table.lines), max(columns, sum(map(len, table.columns.values())))
        refuse_large_table(len(text), rows, columns, 0)
        refuse_misshapen(misshapen := misshapen + len(table.misshapen))
    return _join(tables, starts)


def _join(tables: list[Table], starts: list[int]) -> Table:
    """Columns go together by name, and each export keeps its own units."""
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
        {line: why for table in tables for line, why in table.misshapen.items()},
        [*first.notes, f"{len(tables)} exports joined, each read by its own header"],
        list(dict.fromkeys(title for table in tables for title in table.unused)),
        joins=[start + 1 for start in starts[1:]],
    )


def _with_units_of(first: Table, table: Table) -> Table:
    """A header that is repeated on each page comes without its row of units."""
    columns, firsts = ([each for repeats in it.columns.values() for each in repeats] for it in (table, first))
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
