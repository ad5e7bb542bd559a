"""Rows for a person at a terminal, or as CSV for a program."""

import csv
import io
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import Any

from tailwatch.cli.tables import AS_JSON, print_table
from tailwatch.wording import counted, inert_in_spreadsheet

_MOST_ON_TERMINAL = 1000
_ROWS_PER_WRITE = 1000
_IN_CSV: dict[type, Callable[[Any], str]] = {**AS_JSON, str: inert_in_spreadsheet}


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
