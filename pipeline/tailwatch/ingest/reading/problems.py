"""Collecting what was masked or dropped in one file."""

from collections.abc import Callable

import numpy as np

from tailwatch.ingest.contents import Problem
from tailwatch.ingest.reading.table import Column, Integers, Table

_LINES_LISTED = 10


class Problems:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.found: list[Problem] = []
        if table.misshapen:
            lines = np.array(list(table.misshapen))
            self._add(None, lines, None, "dropped", table.misshapen[lines[0]])

    def dropped(self, rows: Integers, column: str | None, why: Callable[[int], str]) -> None:
        if len(rows):
            self._add(None, self._table.lines[np.sort(rows)], column, "dropped", why(int(rows.min())))

    def dropped_for(self, rows: Integers, name: str, column: Column, fault: str) -> None:
        self.dropped(rows, name, lambda row: f"{self._table.cell(column, row)} {fault}")

    def masked(self, slot: int | None, lines: Integers, column: str, reason: str) -> None:
        """`lines` has an entry for each sample."""
        self._add(slot, lines, column, "masked", reason)

    def first_reason(self) -> str | None:
        return max(self.found, key=lambda problem: problem.repeats).reason if self.found else None

    def _add(self, slot: int | None, lines: Integers, column: str | None, action: str, reason: str) -> None:
        if len(lines) > 1:
            listed = ", ".join(map(str, lines[1:_LINES_LISTED])) + ", …" * (len(lines) > _LINES_LISTED)
            reason = f"{reason} (and {len(lines) - 1} more: {self._table.place} {listed})"
        self.found.append(Problem(slot, int(lines[0]), column, action, len(lines), reason))
