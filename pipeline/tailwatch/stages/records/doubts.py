"""Rows that could be true, but are more likely typing errors. They are held until a person confirms them."""

from datetime import datetime

import pandas as pd

from tailwatch.stages.records.evidence import Evidence

Doubts = dict[int, str]
"""The cause by row. It begins with the column in doubt."""

_YEAR = pd.Timedelta(days=365)
_LEAST_SLIP = 5 * _YEAR
_LEAST_GAP = 8 * _YEAR
"""A wrong decade leaves more. One long life among short ones seldom does."""
_OTHERS_PER_SLIP = 3
_LIKE_PLACE = ("tail", "position", "part_number", "feed", "system", "ata_chapter")
_MOST_VACANT_DAYS = 300
"""Less than a year that was typed wrong, and more than records run late."""


def dated_in_the_future(rows: pd.DataFrame, columns: tuple[str, ...], latest: datetime) -> Doubts:
    doubts: Doubts = {}
    for column in reversed(columns):
        times = pd.to_datetime(rows[column], utc=True)
        late = times[times > latest].dt.strftime(f"{column} is %Y-%m-%d, in the future")
        doubts |= dict(zip(late.index, late, strict=True))
    return doubts


def mistyped_years(before: pd.DataFrame, after: pd.DataFrame, evidence: Evidence) -> Doubts:
    """Of the installations that would be in force `after` a change, those that the change puts in doubt."""
    after = after.sort_values("installed_at", kind="stable")
    if (new := after[~after.index.isin(before.index)]).empty:
        return {}
    was = _as_it_was(before, new)
    return (
        _leaving_a_vacancy(after, was, evidence)
        | _fitted_too_early(after, was, evidence.latest)
        | _fitted_years_before_the_change(after, was)
    )


def _as_it_was(before: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
    """For each new row, the times of the nearest earlier version: the same serial at the same place."""

    def keyed(rows: pd.DataFrame) -> pd.DataFrame:
        key = (rows["serial"] + "\n" + rows["tail"] + "\n" + rows["position"]).astype("str").str.upper()
        times = rows[["installed_at", "removed_at"]].astype("datetime64[us, UTC]")
        return times.assign(key=key, at=times["installed_at"]).sort_values("at")

    wanted = keyed(new)[["key", "at"]]
    return pd.merge_asof(wanted, keyed(before), on="at", by="key", direction="nearest").set_axis(wanted.index)


def _fitted_too_early(rows: pd.DataFrame, was: pd.DataFrame, latest: datetime) -> Doubts:
    """Such as 2005 for 2025, which would count twenty years without a failure."""
    start, part = rows["installed_at"], rows["part_number"].str.upper().fillna("")
    alike = start.groupby(part)
    earliest, following = alike.cumcount() + 1, alike.shift(-1)

    # The slips are the earliest few of a part number, before a gap longer than all that the others span.
    gap, others = following - start, alike.transform("size") - earliest
    is_gap = (gap > _LEAST_GAP) & (gap > latest - following) & (others >= _OTHERS_PER_SLIP * earliest)
    others_begin = following.where(is_gap).groupby(part).transform("max")
    # A part may be as old as its aircraft, which the aircraft's other parts show.
    stands_out = start < others_begin
    aircraft_since = start.mask(stands_out).groupby(rows["tail"]).transform("min")
    stands_out &= ~(aircraft_since < start + _YEAR) & ~(rows["removed_at"] < start + _LEAST_SLIP)

    new, known = rows.loc[was.index], was["installed_at"]
    start, others_begin = new["installed_at"], others_begin[was.index]
    apart = stands_out[was.index] & (start != known)
    moved = (known - start > _LEAST_SLIP) & ~(new["removed_at"] <= known)
    causes = {
        "nearly all of its like were fitted since": others_begin[apart],
        "the record in force has": known[moved],
    }
    return {
        row: f"installed_at is {start[row]:%Y-%m-%d}, but {cause} {day:%Y-%m-%d}"
        for cause, days in causes.items()
        for row, day in zip(days.index, days, strict=True)
    }


def _fitted_years_before_the_change(rows: pd.DataFrame, was: pd.DataFrame) -> Doubts:
    """The part before it came off on the same day of a later year. An overlap would blame that part."""
    place = rows.groupby([rows[name].str.upper().fillna("") for name in _LIKE_PLACE]).ngroup()
    start, end = rows["installed_at"], rows["removed_at"]
    fitted_on, removed_on = (place * 10_000 + at.dt.month * 100 + at.dt.day for at in (start, end))
    changed = end.groupby(removed_on).min().reindex(fitted_on).set_axis(rows.index)
    is_early = (changed - start > _YEAR / 2) & ~(end <= changed)
    return {
        row: f"installed_at is {start[row]:%Y-%m-%d}, but the part before came off on {changed[row]:%Y-%m-%d}"
        for row in was.index[is_early[was.index] & (start[was.index] != was["installed_at"])]
    }


def _leaving_a_vacancy(rows: pd.DataFrame, was: pd.DataFrame, evidence: Evidence) -> Doubts:
    """A date by which a place went on sending recordings for most of a year with no part in it."""
    place = (rows["tail"] + "\n" + rows["position"]).str.upper()
    filled_until = rows["removed_at"].fillna(pd.Timestamp(evidence.latest)).groupby(place).cummax()
    emptied, refilled = filled_until.groupby(place).shift(), rows["installed_at"].groupby(place).shift(-1)

    new = rows.loc[was.index, ["tail", "position", "installed_at", "removed_at"]]
    is_known, refilled = was["installed_at"].notna(), refilled[was.index]
    # With neither an earlier version nor a next part, the records may simply list failures alone.
    removal = new.assign(since=filled_until, until=refilled.fillna(pd.Timestamp(evidence.latest)))[
        (new["removed_at"] != was["removed_at"]) & new["removed_at"].notna() & (is_known | refilled.notna())
    ]
    since = pd.concat([was["installed_at"], emptied[was.index]], axis=1).max(axis=1)
    fitting = new.assign(since=since, until=new["installed_at"])[is_known]
    doubts: Doubts = {}
    for column, spans in (("installed_at", fitting), ("removed_at", removal)):
        spans = spans[(spans["until"] - spans["since"]).dt.days > _MOST_VACANT_DAYS]
        days = evidence.days_recorded(spans)
        for row in days.index[days > _MOST_VACANT_DAYS]:
            doubts[row] = (
                f"{column} is {spans.at[row, column]:%Y-%m-%d}, which leaves {days[row]} days of recordings "
                f"from {spans.at[row, 'tail']!s} position {spans.at[row, 'position']!s} with no part"
            )
    return doubts
