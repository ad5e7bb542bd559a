"""Collecting what was masked or dropped in one file."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from tailwatch.readers.table import Column, Integers, Table
from tailwatch.stages.ingest.extracts.contents import Problem

MASKED_ONE_BY_ONE = 1000
"""For each column, so many recordings get a problem of their own. The rest share one."""
_LINES_LISTED = 10


class ProblemLog:
    """A message is passed as a function, as it is built only for the first row of a problem."""

    def __init__(self, table: Table, with_malformed: bool = True) -> None:
        self._table = table
        self._problems: list[Problem] = []
        self._masked: Counter[str] = Counter()
        self._overflow: dict[str, tuple[list[int], int, str]] = {}
        if with_malformed and (lines := list(table.malformed)):
            reason = table.malformed[lines[0]]
            self._problems.append(self._problem(None, None, "dropped", lines, len(lines), reason))

    def dropped(self, rows: Integers, column: str | None, why: Callable[[int], str]) -> None:
        if len(rows):
            lines = self._table.lines[np.sort(rows)[:_LINES_LISTED]].tolist()
            reason = why(int(rows.min()))
            self._problems.append(self._problem(None, column, "dropped", lines, len(rows), reason))

    def dropped_for(self, rows: Integers, name: str, column: Column, fault: str) -> None:
        self.dropped(rows, name, lambda row: f"{self._table.cell(column, row)} {fault}")

    def masked(self, slot: int, rows: Integers, column: str, why: Callable[[], str]) -> None:
        """`rows` has an entry for each masked sample."""
        lines = self._table.lines[rows[:_LINES_LISTED]].tolist()
        self._masked[column] += 1
        if self._masked[column] <= MASKED_ONE_BY_ONE:
            self._problems.append(self._problem(slot, column, "masked", lines, len(rows), why()))
        else:
            earlier, count, reason = self._overflow.get(column) or ([], 0, why())
            self._overflow[column] = (earlier + lines)[:_LINES_LISTED], count + len(rows), reason

    def all(self) -> list[Problem]:
        overflow = [self._problem(None, column, "masked", *rest) for column, rest in self._overflow.items()]
        return self._problems + overflow

    def _problem(
        self, slot: int | None, column: str | None, action: str, lines: list[int], count: int, reason: str
    ) -> Problem:
        if count > 1:
            listed = ", ".join(map(str, lines[1:_LINES_LISTED])) + ", …" * (count > _LINES_LISTED)
            reason = f"{reason} (and {count - 1} more: {self._table.place} {listed})"
        return Problem(slot, lines[0], column, action, count, reason)
