"""Printing tables: for a person at a terminal, or as CSV for a program."""

import csv
import io
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import chain, islice
from typing import Any

from tailwatch.wording import counted, inert_in_spreadsheet

_MOST_ON_TERMINAL = 1000
_ROWS_PER_WRITE = 1000
_PIPED_WIDTH = 150
_GAP = 3
_NARROWEST = len("2026-01-01")
"""No column is folded to less."""

_as_json = json.JSONEncoder(default=str).encode
_AS_JSON: dict[type, Callable[[Any], str]] = {
    bool: ("false", "true").__getitem__,
    dict: _as_json,
    list: _as_json,
}
_IN_CSV: dict[type, Callable[[Any], str]] = {**_AS_JSON, str: inert_in_spreadsheet}


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Where its columns cannot stand side by side, each row becomes a block with a line for each."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(width=None if sys.stdout.isatty() else _PIPED_WIDTH)
    lines = [list(map(_readable, row)) for row in (header, *rows)]
    if widths := _widths(list(zip(*lines, strict=True)), console.width):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for name, width in zip(lines[0], widths, strict=True):
            table.add_column(Text(name), overflow="fold", width=width)
        for line in lines[1:]:
            table.add_row(*map(Text, line))
        console.print(table)
        return
    indent = max(map(len, lines[0]), default=0)
    blocks = (
        "\n".join(f"{name:<{indent}}  {cell}".rstrip() for name, cell in zip(lines[0], line, strict=True))
        for line in lines[1:]
    )
    print("\n\n".join(blocks) or "No rows.")


def _widths(columns: list[tuple[str, ...]], room: int) -> list[int] | None:
    """The widest columns give way first. None where even the narrowest do not fit."""
    from rich.cells import cell_len

    room -= _GAP * (len(columns) - 1)
    full = [max(cell_len(line) for cell in column for line in cell.split("\n")) for column in columns]
    for most in range(room, _NARROWEST - 1, -1):
        if sum(widths := [min(width, most) for width in full]) <= room:
            return widths
    return None


def _readable(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.6g}"
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    text = "" if cell is None else _AS_JSON.get(type(cell), str)(cell)
    # Control characters in a user's text would otherwise drive the terminal.
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def print_rows(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if sys.stdout.isatty():
        remaining = iter(rows)
        print_table(header, islice(remaining, _MOST_ON_TERMINAL))
        if left_out := sum(1 for _ in remaining):
            print(f"And {counted(left_out, 'more row')}. Pipe or redirect the output to get them all.")
    else:
        _print_csv(header, rows)


def _print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = ([spell(cell) if (spell := _IN_CSV.get(type(cell))) else cell for cell in row] for row in rows)
    lines = chain([header], cells)
    while batch := list(islice(lines, _ROWS_PER_WRITE)):
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(batch)
        sys.stdout.write(text.getvalue())
