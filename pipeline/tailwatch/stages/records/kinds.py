"""Each kind of record file: its columns, and how its rows are checked and merged."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

import pandas as pd
import pyarrow as pa

from tailwatch.stages.records import rules
from tailwatch.stages.records.overlaps import overlapping_installations
from tailwatch.stages.records.suspect_dates import FleetFacts, Suspects, mistyped_years


@dataclass(frozen=True)
class RecordKind:
    name: str
    """Its files are `<name>*` in the records folder."""
    table: str
    text: tuple[str, ...]
    times: tuple[str, ...]
    required: tuple[str, ...]
    """No cell of these columns may be empty."""
    key: tuple[str, ...]
    subject: tuple[str, ...]
    """What a row is about. If a row is refused, its file's earlier rows on that subject stay in force."""
    required_titles: tuple[str, ...] = ()
    """Columns that a file must have though their cells may be empty, because an empty cell says something."""
    numbers: tuple[str, ...] = ()
    days: tuple[str, ...] = ()
    """Calendar days and months, held as ISO dates."""
    labels: tuple[str, ...] = ()
    """Columns that can be edited without making the row count as new."""
    day_ends: tuple[str, ...] = ()
    """Times where a bare date means the end of that day."""
    day_flags: tuple[str, ...] = ()
    """Times that are stored with `<name>_is_day`, true for a bare date."""
    past: tuple[str, ...] = ()
    """Times and days of things that have happened."""
    lapses_at: str | None = None
    """The time after which a row is of no more use, and its file may drop it."""
    summed: tuple[str, ...] = ()
    """Numbers that add up over one file's rows with the same key, unless each is of a whole month."""
    hints: Mapping[str, str] = field(default_factory=dict)
    """Patterns for columns that must not be missed. If one is absent and an unknown title matches, the
    file is held back."""
    violations: Callable[[pd.DataFrame], rules.Violations] = lambda _: []
    suspects: Callable[[pd.DataFrame, pd.DataFrame, FleetFacts], Suspects] = lambda *_: {}
    """Given the rows before and after a change, finds the new ones that look mistyped."""
    conflicts: Callable[[pd.DataFrame], Iterable[tuple[int, int, str]]] = lambda _: []
    """Finds pairs of rows that cannot both be true: (the later-dated row, the other, why)."""

    @property
    def titled(self) -> list[str]:
        return [*self.text, *self.times, *self.days, *self.numbers]

    @property
    def columns(self) -> list[str]:
        return [*self.titled, *(f"{name}_is_day" for name in self.day_flags)]


def joined_cells(rows: pd.DataFrame, columns: Iterable[str]) -> pd.Series[str]:
    first, *others = (_as_text(rows[column]).fillna("") for column in columns)
    return reduce(lambda joined, cells: joined + "|" + cells, others, first)


def _as_text(cells: pd.Series[Any]) -> pd.Series[str]:
    """Each cell as `str` gives it, which stored keys depend on. Arrow is far faster at this for times."""
    if not isinstance(cells.dtype, pd.DatetimeTZDtype):
        return cells.astype("str")
    texts = pa.array(cells.dt.tz_convert(None).dt.as_unit("us")).cast(pa.string())
    return pd.Series(texts, cells.index, "str").str.removesuffix(".000000") + "+00:00"


def row_keys(kind: RecordKind, rows: pd.DataFrame) -> pd.Series[str]:
    return joined_cells(rows, kind.key).str.upper()


INSTALLATIONS = RecordKind(
    name="installations",
    table="installation_row",
    text=("feed", "system", "ata_chapter", "serial", "part_number", "tail", "position", "removal_reason"),
    times=("installed_at", "removed_at"),
    required=("serial", "tail", "position", "installed_at"),
    key=("feed", "serial", "tail", "position", "installed_at"),
    subject=("serial",),
    labels=("system", "ata_chapter"),
    day_flags=("removed_at",),
    past=("installed_at", "removed_at"),
    hints={
        "removed_at": r"remov|rmv|\b(?:rem|off|out|end|until|to)\b",
        "removal_reason": r"reason|cause|why|sched|(?:remov|rmv|\brem\b|\boff\b).*(?:type|code|cat|class)",
    },
    violations=rules.installation_violations,
    suspects=mistyped_years,
    conflicts=overlapping_installations,
)

INSPECTIONS = RecordKind(
    name="inspections",
    table="inspection_row",
    text=("feed", "system", "tail", "position", "component", "state"),
    times=("from_time", "to_time"),
    required=("tail", "position", "component", "state", "from_time", "to_time"),
    key=("feed", "tail", "position", "component", "from_time"),
    subject=("tail", "position", "component"),
    labels=("system",),
    day_ends=("to_time",),
    past=("from_time",),
    violations=rules.inspection_violations,
)

MAINTENANCE = RecordKind(
    name="maintenance",
    table="maintenance_row",
    text=("feed", "system", "ata_chapter", "tail", "position", "action", "note"),
    times=("done_at",),
    required=("tail", "done_at", "action"),
    required_titles=("position",),
    key=("feed", "system", "ata_chapter", "tail", "position", "done_at", "action", "note"),
    subject=("tail",),
    day_flags=("done_at",),
    past=("done_at",),
    violations=rules.maintenance_violations,
)

UTILISATION = RecordKind(
    name="utilisation",
    table="utilisation_row",
    text=("feed", "tail"),
    times=(),
    days=("month", "date"),
    numbers=("cycles_per_day", "hours_per_day", "cycles", "hours"),
    required=("tail",),
    key=("feed", "tail", "month", "date"),
    subject=("tail",),
    past=("month", "date"),
    summed=("cycles", "hours"),
    violations=rules.utilisation_violations,
)

VISITS = RecordKind(
    name="visits",
    table="visit_row",
    text=("tail", "visit", "station"),
    times=("starts_at",),
    required=("tail", "starts_at"),
    key=("tail", "starts_at"),
    subject=("tail",),
    labels=("starts_at_is_day",),
    day_flags=("starts_at",),
    lapses_at="starts_at",
)

STOCK = RecordKind(
    name="stock",
    table="stock_row",
    text=("part_number", "location"),
    times=(),
    numbers=("quantity",),
    required=("part_number", "quantity"),
    key=("part_number", "location"),
    subject=("part_number",),
    summed=("quantity",),
    violations=rules.stock_violations,
)

KINDS = (INSTALLATIONS, INSPECTIONS, MAINTENANCE, UTILISATION, VISITS, STOCK)
