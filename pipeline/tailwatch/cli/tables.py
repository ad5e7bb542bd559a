"""Rows for a person at a terminal, or as CSV for a program."""

import csv
import json
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tailwatch.wording import inert_in_spreadsheet


def print_rows(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if sys.stdout.isatty():
        print_table(header, rows)
    else:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(
            [inert_in_spreadsheet(cell) if isinstance(cell, str) else _exact(cell) for cell in row]
            for row in rows
        )


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in header:
        table.add_column(Text(name), overflow="fold")
    for row in rows:
        table.add_row(*(Text(_readable(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 150).print(table)


def _exact(cell: object) -> str:
    if isinstance(cell, bool | dict | list):
        return json.dumps(cell, default=str)
    return "" if cell is None else str(cell)


def _readable(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.6g}"
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    # Control characters in a user's text would otherwise drive the terminal.
    return "".join(letter if letter.isprintable() else " " for letter in _exact(cell))
