"""Read one record file, and refuse the rows that break its kind's rules."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Self

import pandas as pd

from tailwatch.config.workspace import Workspace
from tailwatch.configuration import read_toml
from tailwatch.errors import TailwatchError, UnreadableFileError
from tailwatch.readers.records import RecordRows, read_records
from tailwatch.readers.tails import one_spelling
from tailwatch.stages.records.kinds import KINDS, RecordKind, joined_cells, row_keys
from tailwatch.stages.records.vocabulary import (
    ata_chapter,
    maintenance_action,
    position_worked_on,
    removal_reason,
    system_name,
    system_worked_on,
)
from tailwatch.storage.feed_files import feed_names, file_of
from tailwatch.systems import builtin_systems
from tailwatch.wording import counted

PROBLEM_COLUMNS = ["source_row", "column_name", "action", "reason"]


@dataclass(frozen=True)
class RecordFile:
    kind: RecordKind
    rows: pd.DataFrame
    """The good rows, by source row. Each key comes once."""
    refused: pd.DataFrame
    """The refused rows, as far as they could be read."""
    problems: pd.DataFrame
    """`PROBLEM_COLUMNS`, for the rows and columns that are not used."""
    titles: dict[str, str]
    """The title under which each column was found."""
    hold_reason: str | None
    """Why the whole file should be held back: a column may have been missed."""

    def with_tails(self, spellings: dict[str, str]) -> Self:
        if "tail" not in self.rows:
            return self
        rows, refused = (_translated(each, "tail", spellings.get) for each in (self.rows, self.refused))
        return replace(self, rows=rows, refused=refused)


def read_record_file(workspace: Workspace, content: bytes, path: str) -> RecordFile:
    kind, settings = _kind_of(path), workspace.settings
    read = read_records(
        content,
        path,
        kind.text,
        (*kind.times, *kind.days),
        kind.numbers,
        set(kind.titled) - {*kind.required, *kind.required_titles},
        settings.records_timezone.key,
        settings.records_date_order,
        settings.records_encoding,
    )
    rows = _normalised(workspace, kind, _typed(workspace, kind, read))
    violations = [(rows[column].isna(), column, "is empty") for column in kind.required] + kind.violations(
        rows
    )
    broken = [
        (row, column, f"row {row}: {column}{f' {cell!r}' * (column in kind.text and pd.notna(cell))} {cause}")
        for at_fault, column, cause in violations
        for row, cell in rows.loc[at_fault, column].items()
    ]
    refusals = pd.concat([read.problems, pd.DataFrame(broken, columns=read.problems.columns)])
    refusals = refusals.drop_duplicates("source_row").sort_values("source_row").assign(action="refused")
    refused = rows.index.isin(refusals["source_row"])
    if len(refusals) and refused.all():
        raise UnreadableFileError(f"no row can be used; first, {refusals['reason'].iloc[0]}")
    good, replaced = _deduplicated(kind, rows[~refused])

    others: list[tuple[int | None, str | None, str, str]] = [
        (row, None, "dropped", f"line {row} is no record: {text}") for row, text in read.footers.items()
    ]
    for row, by in replaced:
        others.append((row, None, "unused", f"row {row} gives way to row {by}, which has its key"))
    for noun, names in (("column", read.unused), ("sheet", read.unused_sheets)):
        if names:
            listed = ", ".join(map(repr, names))
            others.append((None, None, "unused", f"{counted(len(names), noun)} not read: {listed}"))
    problems = pd.concat([refusals, pd.DataFrame(others, columns=PROBLEM_COLUMNS)], ignore_index=True)
    hold_reason = _unknown_title(kind, read)
    return RecordFile(kind, good, rows.reindex(refusals["source_row"]), problems, read.titles, hold_reason)


def _kind_of(path: str) -> RecordKind:
    name = PurePosixPath(path).name.lower().replace("utilization", "utilisation")
    if kind := next((kind for kind in KINDS if name.startswith(kind.name)), None):
        return kind
    names = ", ".join(kind.name for kind in KINDS)
    raise UnreadableFileError(f"a record file's name must start with one of: {names}")


def _typed(workspace: Workspace, kind: RecordKind, read: RecordRows) -> pd.DataFrame:
    times = dict.fromkeys((*kind.times, *kind.days), "datetime64[us, UTC]")
    rows = read.rows.astype(dict.fromkeys(kind.text, "str") | times)
    for column in kind.day_flags:
        rows[f"{column}_is_day"] = read.date_only[column]
    for column in kind.day_ends:
        rows.loc[read.date_only[column], column] += pd.Timedelta(days=1, microseconds=-1)
    for column in kind.days:
        local = rows[column].dt.tz_convert(workspace.settings.records_timezone)
        rows[column] = local.dt.strftime("%Y-%m-01" if column == "month" else "%Y-%m-%d").astype("str")
    if kind.days:
        rows["month"] = rows["month"].where(rows["date"].isna())
    return rows


def _normalised(workspace: Workspace, kind: RecordKind, rows: pd.DataFrame) -> pd.DataFrame:
    feeds = {name.lower(): name for name in feed_names(workspace)}
    systems = set(builtin_systems())
    for name in feeds.values() if "system" in rows else ():
        # A broken feed file fails its own stages, and must not stop the records.
        with suppress(TailwatchError):
            systems.add(str(read_toml(file_of(workspace, name)).get("system")))
    translations: dict[str, Callable[[str], str | None]] = {
        "feed": lambda text: feeds.get(text.lower(), text),
        "system": lambda text: system_name(text, systems),
        "ata_chapter": ata_chapter,
        "removal_reason": lambda text: removal_reason(text, workspace.settings.removal_reasons),
        "action": lambda text: maintenance_action(text, workspace.settings.maintenance_actions),
    }
    if "action" in rows:
        translations["position"] = position_worked_on
        named = _translated(rows, "action", system_worked_on)["action"]
        rows = rows.assign(system=rows["system"].fillna(named))
    if "tail" in rows:
        translations["tail"] = one_spelling(rows["tail"].dropna().to_list()).get
    for column in translations.keys() & kind.text:
        rows = _translated(rows, column, translations[column])
    return rows


def _translated(rows: pd.DataFrame, column: str, translate: Callable[[str], str | None]) -> pd.DataFrame:
    words = {text: translate(text) for text in rows[column].dropna().unique()}
    return rows.assign(**{column: rows[column].map(words).astype("str")})


def _deduplicated(kind: RecordKind, rows: pd.DataFrame) -> tuple[pd.DataFrame, list[tuple[int, int]]]:
    """Keep the last row of each key. Also returns (dropped row, kept row) wherever the two differ."""
    keys = row_keys(kind, rows)
    adds_up = rows["month"].isna() if "month" in rows else pd.Series(True, rows.index)
    for column in kind.summed:
        totals = rows[column].groupby(keys).transform("sum", min_count=1)
        rows = rows.assign(**{column: totals.where(adds_up, rows[column])})
    shared = keys[keys.duplicated(keep=False)]
    last = shared.index.to_series().groupby(shared).transform("last")
    said = joined_cells(rows.loc[shared.index], kind.columns).str.upper()
    overruled = last[said.to_numpy() != said[last].to_numpy()]
    return rows[~keys.duplicated(keep="last")], list(zip(overruled.index, overruled, strict=True))


def _unknown_title(kind: RecordKind, read: RecordRows) -> str | None:
    for column, hint in kind.hints.items():
        suspects = (title for title in read.unused if re.search(hint, title.lower().replace("_", " ")))
        if column not in read.titles and (title := next(suspects, None)):
            return f"it has no column {column}, and {title!r} may be that one (if so, give it that title)"
    return None
