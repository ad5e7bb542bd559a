"""Work out what a night's record files change, so that the last good record always stays in force."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

import pandas as pd

from tailwatch.stages.records.checking import PROBLEM_COLUMNS, RecordFile
from tailwatch.stages.records.kinds import RecordKind, joined_cells, row_keys
from tailwatch.stages.records.suspect_dates import FleetFacts, dated_in_the_future
from tailwatch.wording import counted

_MIN_LOST_ROWS = 3
"""A file may lose fewer rows than this unquestioned, even if they are most of its rows."""


@dataclass(frozen=True)
class Changes:
    added: pd.DataFrame
    """The kind's columns, with row_key, path and source_row."""
    kept: pd.DataFrame
    """By `row_id`, the stored rows that a file repeats: its path, and their new source_row and labels."""
    withdrawn: pd.Index
    problems: pd.DataFrame
    """path and `PROBLEM_COLUMNS`, for the rows that are suspect or conflict with another."""
    held: dict[str, str]
    """The files that are held back whole: the reason, by path."""


def merge_records(
    kind: RecordKind,
    stored: pd.DataFrame,
    files: dict[str, RecordFile],
    facts: FleetFacts,
    confirmed: Collection[str] = (),
) -> Changes:
    """`stored` is indexed by rising `row_id`, and has each row's path. `files` are in order of arrival.

    Files whose paths a person has `confirmed` are not held back.
    """
    held = {path: why for path, file in files.items() if (why := file.hold_reason) and path not in confirmed}
    first = next(iter(files.values()))
    empty = replace(first, rows=first.rows[:0], refused=first.refused[:0])
    while True:
        trusted = {path: file for path, file in files.items() if path not in held}
        changes = _merge(kind, stored, trusted or {"": empty}, facts, confirmed)
        losses = _mass_withdrawals(kind, stored, changes, facts.latest)
        if not (more := {path: why for path, why in losses.items() if path not in confirmed}):
            return replace(changes, held=held)
        held |= more


def _merge(
    kind: RecordKind,
    stored: pd.DataFrame,
    files: dict[str, RecordFile],
    facts: FleetFacts,
    confirmed: Collection[str],
) -> Changes:
    read = pd.concat(
        [file.rows.rename_axis("source_row").reset_index().assign(path=path) for path, file in files.items()]
    )
    read.index = pd.RangeIndex(len(read)) + max(stored.index, default=0) + 1
    read["row_key"] = row_keys(kind, read)

    # A repeated row keeps its place in the order, so saving an old file again undoes no later file.
    compared = ["path", *(column for column in kind.columns if column not in kind.labels)]
    stored_text, read_text = (joined_cells(rows, compared) for rows in (stored, read))
    places = pd.Index(read_text).get_indexer(pd.Index(stored_text))
    repeated = places >= 0
    kept = read.iloc[places[repeated]][["path", "source_row", *kind.labels]].set_axis(stored.index[repeated])
    missing = stored[stored["path"].isin(list(files)) & ~repeated]
    stored = pd.concat([stored[~repeated], stored[repeated].assign(**dict(kept))]).sort_index()
    added = read.drop(read.index[places[repeated]])

    after = pd.concat([stored.drop(missing.index), added]).drop_duplicates("row_key", keep="last")
    suspects = kind.suspects(stored, after, facts) | dated_in_the_future(added, kind.past, facts.latest)
    approved = set(added.index[added["path"].isin(list(confirmed))])
    suspects = {row: cause for row, cause in suspects.items() if row not in approved}
    refused = pd.concat([file.refused.assign(path=path) for path, file in files.items()])
    conflicts: dict[int, str] = {}
    while True:
        unused = [*suspects, *conflicts]
        taken = added.drop(unused)
        protected = _protected(kind, missing, pd.concat([refused, read.loc[unused]]), taken)
        in_force = pd.concat([stored.drop(missing.index[~protected]), taken])
        if not (
            found := _conflicting_rows(
                kind, in_force.drop_duplicates("row_key", keep="last"), set(taken.index)
            )
        ):
            break
        conflicts |= found
    problems = added.loc[unused, ["path", "source_row"]].assign(
        column_name=[cause.split()[0] for cause in suspects.values()] + ["overlap"] * len(conflicts),
        action=["held"] * len(suspects) + ["refused"] * len(conflicts),
    )
    causes = zip(problems["source_row"], (suspects | conflicts).values(), strict=True)
    problems["reason"] = [f"row {row}: {cause}" for row, cause in causes]
    return Changes(taken, kept, missing.index[~protected], problems[["path", *PROBLEM_COLUMNS]], {})


def _conflicting_rows(kind: RecordKind, in_force: pd.DataFrame, new: set[int]) -> dict[int, str]:
    """The rows to refuse, and why. Of a conflicting pair it is the new row, or the later if both are new."""
    sources = zip(in_force["path"].to_list(), in_force["source_row"].to_list(), strict=True)
    source_of = dict(zip(in_force.index.to_list(), sources, strict=True))
    found: dict[int, str] = {}
    for later, earlier, cause in kind.conflicts(in_force):
        row, other = (later, earlier) if later in new else (earlier, later)
        if row in new and row not in found and other not in found:
            found[row] = "{} (see {} row {})".format(cause, *source_of[other])
    return found


def _protected(
    kind: RecordKind, missing: pd.DataFrame, refused: pd.DataFrame, taken: pd.DataFrame
) -> pd.Series[bool]:
    """Which rows missing from a file stay in force, because a refused row may be their new version."""
    if missing.empty:
        return pd.Series(False, missing.index)

    def among(others: pd.DataFrame, columns: Collection[str]) -> pd.Series[bool]:
        ours, theirs = (joined_cells(rows, ("path", *columns)).str.upper() for rows in (missing, others))
        return _is_among(ours, theirs)

    protected = among(refused, kind.subject)
    # A refused row with no legible subject protects each uncorrected row that matches the rest of its key.
    illegible = refused[refused[list(kind.subject)].isna().any(axis=1)]
    legible = illegible[list(kind.key)].notna()
    for _, pattern in legible.drop_duplicates().iterrows():
        alike = illegible[(legible == pattern).all(axis=1).to_numpy()]
        protected |= among(alike, list(legible.columns[pattern])) & ~among(taken, kind.subject)
    return protected


def _is_among(texts: pd.Series[str], others: pd.Series[str]) -> pd.Series[bool]:
    """`isin` would turn each of the others into a Python object."""
    return pd.Series(pd.Index(others.unique()).get_indexer(pd.Index(texts)) >= 0, texts.index)


def _mass_withdrawals(
    kind: RecordKind, stored: pd.DataFrame, changes: Changes, latest: datetime
) -> dict[str, str]:
    """By path, the files that would withdraw most of their rows, without new rows on those subjects."""
    held = stored[stored[kind.lapses_at] > latest] if kind.lapses_at else stored
    remaining = pd.concat([stored.drop(changes.withdrawn), changes.added])
    withdrawn = held[held.index.isin(changes.withdrawn)]
    lost = withdrawn[~_is_among(withdrawn["row_key"], remaining["row_key"])]
    if lost.empty:
        return {}
    was, now = (joined_cells(rows, kind.subject).str.upper() for rows in (lost, changes.added))
    is_restated = _is_among(was, now)
    losses = {}
    for path, own in lost.groupby("path"):
        had, has = ((rows["path"] == path).sum() for rows in (held, remaining))
        restated = min(is_restated[own.index].sum(), (changes.added["path"] == path).sum())
        gone = len(own) - restated
        if gone > had / 2 and (gone >= _MIN_LOST_ROWS or not has):
            losses[str(path)] = f"it would withdraw {len(own):,} of the {counted(had, 'row')} that it held"
    return losses
