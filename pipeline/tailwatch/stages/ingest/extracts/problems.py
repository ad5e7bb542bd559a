"""Collecting what was masked or dropped in one file."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tailwatch.readers.table import Column, Integers, Table
from tailwatch.stages.ingest.extracts.contents import Problem

MASKED_ONE_BY_ONE = 1000
"""Recordings, for each column. What is masked in further ones makes one problem together."""
_LINES_LISTED = 10


class _Group(NamedTuple):
    lines: list[int]
    """The first few."""
    size: int
    reason: str


class Problems:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._found: list[Problem] = []
        self._masked: Counter[str] = Counter()
        self._further: dict[str, _Group] = {}
        if table.misshapen:
            lines = np.array(list(table.misshapen))
            self._add(None, None, "dropped", _group(lines, table.misshapen[int(lines[0])]))

    def dropped(self, rows: Integers, column: str | None, why: Callable[[int], str]) -> None:
        if len(rows):
            self._add(None, column, "dropped", _group(self._table.lines[np.sort(rows)], why(int(rows.min()))))

    def dropped_for(self, rows: Integers, name: str, column: Column, fault: str) -> None:
        self.dropped(rows, name, lambda row: f"{self._table.cell(column, row)} {fault}")

    def masked(self, slot: int, rows: Integers, column: str, why: Callable[[], str]) -> None:
        """`rows` has an entry for each sample, and `why` explains the first."""
        lines = self._table.lines[rows]
        self._masked[column] += 1
        if self._masked[column] <= MASKED_ONE_BY_ONE:
            self._add(slot, column, "masked", _group(lines, why()))
            return
        listed, size, reason = self._further.get(column) or _Group([], 0, why())
        listed += lines[: _LINES_LISTED - len(listed)].tolist()
        self._further[column] = _Group(listed, size + len(lines), reason)

    def all(self) -> list[Problem]:
        further = [self._problem(None, column, "masked", group) for column, group in self._further.items()]
        return self._found + further

    def first_reason(self) -> str | None:
        return max(self._found, key=lambda problem: problem.repeats).reason if self._found else None

    def _add(self, slot: int | None, column: str | None, action: str, group: _Group) -> None:
        self._found.append(self._problem(slot, column, action, group))

    def _problem(self, slot: int | None, column: str | None, action: str, group: _Group) -> Problem:
        lines, size, reason = group
        if size > 1:
            listed = ", ".join(map(str, lines[1:])) + ", …" * (size > len(lines))
            reason = f"{reason} (and {size - 1} more: {self._table.place} {listed})"
        return Problem(slot, lines[0], column, action, size, reason)


def _group(lines: Integers, reason: str) -> _Group:
    return _Group(lines[:_LINES_LISTED].tolist(), len(lines), reason)
