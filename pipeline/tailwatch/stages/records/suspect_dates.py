"""Dates that could be true, but are more likely typing errors. Their rows are held until confirmed."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.workspace import Workspace, latest_possible
from tailwatch.storage.database import Database

Suspects = dict[int, str]
"""The reason for each suspect row. Its first word is the column's name."""

_YEAR = pd.Timedelta(days=365)
_MIN_ERROR = 5 * _YEAR
_MIN_GAP = 8 * _YEAR
"""A mistyped decade leaves a longer gap than this. One long life among short ones seldom does."""
_OTHERS_PER_OUTLIER = 3
_PLACE = ("tail", "position", "part_number", "feed", "system", "ata_chapter")
_MAX_VACANT_DAYS = 300
"""Shorter than the gap that a mistyped year leaves, and longer than the usual delay of records."""


@dataclass(frozen=True)
class FleetFacts:
    """What records are checked against: the present date, and when recordings were made."""

    latest: datetime
    """Nothing can have happened after this."""
    database: Database | None

    @classmethod
    def of(cls, workspace: Workspace, database: Database | None = None) -> Self:
        return cls(latest_possible(workspace), database)

    def days_recorded(self, spans: pd.DataFrame) -> pd.Series[int]:
        """Days from the first to the last recording at each `tail` and `position`, in `since` to `until`."""
        if self.database is None or spans.empty:
            return pd.Series(0, spans.index)
        columns = [spans[name].to_list() for name in ("tail", "position", "since", "until")]
        return pd.Series(self.database.column(query("records/days_recorded"), columns), spans.index)


def dated_in_the_future(rows: pd.DataFrame, columns: tuple[str, ...], latest: datetime) -> Suspects:
    suspects: Suspects = {}
    for column in reversed(columns):
        times = pd.to_datetime(rows[column], utc=True)
        late = times[times > latest].dt.strftime(f"{column} is %Y-%m-%d, in the future")
        suspects |= dict(zip(late.index, late, strict=True))
    return suspects


def mistyped_years(before: pd.DataFrame, after: pd.DataFrame, facts: FleetFacts) -> Suspects:
    """The installations that a change adds, and whose year looks mistyped."""
    after = after.sort_values("installed_at", kind="stable")
    if (new := after[~after.index.isin(before.index)]).empty:
        return {}
    was = _previous_times(before, new)
    return (
        _leaving_a_vacancy(after, was, facts)
        | _fitted_too_early(after, was, facts.latest)
        | _fitted_years_before_the_change(after, was)
    )


def _previous_times(before: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
    """For each new row, the times of the nearest earlier version: the same serial at the same place."""

    def keyed(rows: pd.DataFrame) -> pd.DataFrame:
        key = (rows["serial"] + "\n" + rows["tail"] + "\n" + rows["position"]).astype("str").str.upper()
        times = rows[["installed_at", "removed_at"]].astype("datetime64[us, UTC]")
        return times.assign(key=key, at=times["installed_at"]).sort_values("at")

    wanted = keyed(new)[["key", "at"]]
    return pd.merge_asof(wanted, keyed(before), on="at", by="key", direction="nearest").set_axis(wanted.index)


def _fitted_too_early(rows: pd.DataFrame, was: pd.DataFrame, latest: datetime) -> Suspects:
    """Such as 2005 for 2025, which would count twenty years without a failure."""
    start, part = rows["installed_at"], rows["part_number"].str.upper().fillna("")
    alike = start.groupby(part)
    earliest, following = alike.cumcount() + 1, alike.shift(-1)

    # Outliers are a part number's earliest few rows, if the gap after them is longer than the time since.
    gap, others = following - start, alike.transform("size") - earliest
    is_gap = (gap > _MIN_GAP) & (gap > latest - following) & (others >= _OTHERS_PER_OUTLIER * earliest)
    others_begin = following.where(is_gap).groupby(part).transform("max")
    # But a part may be as old as its aircraft, whose age the other parts on it show.
    is_outlier = start < others_begin
    aircraft_since = start.mask(is_outlier).groupby(rows["tail"]).transform("min")
    is_outlier &= ~(aircraft_since < start + _YEAR) & ~(rows["removed_at"] < start + _MIN_ERROR)

    new, known = rows.loc[was.index], was["installed_at"]
    start, others_begin = new["installed_at"], others_begin[was.index]
    apart = is_outlier[was.index] & (start != known)
    moved = (known - start > _MIN_ERROR) & ~(new["removed_at"] <= known)
    causes = {
        "nearly all of its like were fitted since": others_begin[apart],
        "the record in force has": known[moved],
    }
    return {
        row: f"installed_at is {start[row]:%Y-%m-%d}, but {cause} {day:%Y-%m-%d}"
        for cause, days in causes.items()
        for row, day in zip(days.index, days, strict=True)
    }


def _fitted_years_before_the_change(rows: pd.DataFrame, was: pd.DataFrame) -> Suspects:
    """The previous part came off on the same day of a later year.

    The overlap check would refuse that part's row, although the typing error is in this one.
    """
    place = rows.groupby([rows[name].str.upper().fillna("") for name in _PLACE]).ngroup()
    start, end = rows["installed_at"], rows["removed_at"]
    fitted_on, removed_on = (place * 10_000 + at.dt.month * 100 + at.dt.day for at in (start, end))
    changed = end.groupby(removed_on).min().reindex(fitted_on).set_axis(rows.index)
    is_early = (changed - start > _YEAR / 2) & ~(end <= changed)
    return {
        row: f"installed_at is {start[row]:%Y-%m-%d}, but the part before came off on {changed[row]:%Y-%m-%d}"
        for row in was.index[is_early[was.index] & (start[was.index] != was["installed_at"])]
    }


def _leaving_a_vacancy(rows: pd.DataFrame, was: pd.DataFrame, facts: FleetFacts) -> Suspects:
    """Dates which imply that a position sent recordings for most of a year with no part fitted."""
    place = (rows["tail"] + "\n" + rows["position"]).str.upper()
    filled_until = rows["removed_at"].fillna(pd.Timestamp(facts.latest)).groupby(place).cummax()
    emptied, refilled = filled_until.groupby(place).shift(), rows["installed_at"].groupby(place).shift(-1)

    new = rows.loc[was.index, ["tail", "position", "installed_at", "removed_at"]]
    is_known, refilled = was["installed_at"].notna(), refilled[was.index]
    # With neither an earlier version nor a next part, the records may simply list failures alone.
    removal = new.assign(since=filled_until, until=refilled.fillna(pd.Timestamp(facts.latest)))[
        (new["removed_at"] != was["removed_at"]) & new["removed_at"].notna() & (is_known | refilled.notna())
    ]
    since = pd.concat([was["installed_at"], emptied[was.index]], axis=1).max(axis=1)
    fitting = new.assign(since=since, until=new["installed_at"])[is_known]
    suspects: Suspects = {}
    for column, spans in (("installed_at", fitting), ("removed_at", removal)):
        spans = spans[(spans["until"] - spans["since"]).dt.days > _MAX_VACANT_DAYS]
        days = facts.days_recorded(spans)
        for row in days.index[days > _MAX_VACANT_DAYS]:
            suspects[row] = (
                f"{column} is {spans.at[row, column]:%Y-%m-%d}, which leaves {days[row]} days of recordings "
                f"from {spans.at[row, 'tail']!s} position {spans.at[row, 'position']!s} with no part"
            )
    return suspects
