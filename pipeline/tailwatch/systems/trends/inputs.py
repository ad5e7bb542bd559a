"""What the trend monitor reads: each recording's figures, its sisters, and the work done on its part."""

from collections import defaultdict

import numpy as np
import pandas as pd

from tailwatch.readers.units import find_unit
from tailwatch.systems.declaration import Trended
from tailwatch.systems.history import History
from tailwatch.systems.trends.roles import role_of
from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.trend.contrasts import REACH
from tailwatch_models.trend.limits import LINE_READINGS
from tailwatch_models.trend.parameters import Parameter
from tailwatch_models.trend.readings import Readings

_DAY = pd.Timedelta(days=1)
_EPOCH = pd.Timestamp(0, tz="UTC")
_SAME_FLIGHT = pd.Timedelta(minutes=20)
_OFF_WING = pd.Timedelta(days=45)
"""A part that sends nothing for so long may have been to a shop."""
_SETTLING = 10
"""Recordings loaded before the earliest that matters, for the filters that look back from it."""


def parameters_of(trended: Trended) -> list[Parameter]:
    found = []
    for name, channel in trended.parameters.items():
        unit = find_unit(channel.unit)
        per_kelvin = 1 / unit.scale if unit and unit.quantity.startswith("temperature") else 1
        role = trended.roles.get(name) or role_of(name, channel)
        found.append(
            Parameter(name, role, per_kelvin, channel.least_shift, channel.low_limit, channel.high_limit)
        )
    return found


def trend_reach(trended: Trended) -> int:
    """How many of a part's earlier recordings a result rests on, beside its state."""
    has_limits = any(each.limits for each in parameters_of(trended))
    return (LINE_READINGS if has_limits else REACH) + _SETTLING


def readings_of(trended: Trended, history: History, events: pd.DataFrame) -> Readings:
    """`events` has a row for each piece of work: part, done_at and action."""
    recordings, figures = history.recordings, trended.figures(history)
    figures = figures.reindex(recordings.index)
    parts = pd.factorize(recordings["part"])[0]
    days = days_of(recordings["observed_at"])
    return Readings(
        figures.reindex(columns=list(trended.parameters)).to_numpy(float),
        figures.reindex(columns=trended.conditions).to_numpy(float),
        days,
        figures["clock"].to_numpy(float) if "clock" in figures else np.arange(float(len(days))),
        parts,
        _flights(recordings),
        _events(recordings.assign(life=figures.get("life", 0)), days, events),
    )


def days_of(times: pd.Series) -> Floats:
    return np.asarray((times - _EPOCH) / _DAY, float)


def time_of(days: pd.Series) -> pd.Series:
    return pd.Series(pd.to_datetime((days * 86_400_000).round(), unit="ms", utc=True)).dt.as_unit("us")


def _flights(recordings: pd.DataFrame) -> Ints:
    """A flight has no two recordings of one position."""
    rows = (
        recordings[["tail", "position", "observed_at"]]
        .reset_index(drop=True)
        .sort_values(["tail", "observed_at"])
    )
    near = ((rows["tail"] != rows["tail"].shift()) | (rows["observed_at"].diff() > _SAME_FLIGHT)).cumsum()
    repeat = rows.groupby([near, "position"]).cumcount()
    return np.asarray(rows.groupby([near, repeat]).ngroup().sort_index())


def _events(recordings: pd.DataFrame, days: Floats, records: pd.DataFrame) -> dict[int, set[str]]:
    before = recordings.shift()
    goes_on = recordings["part"] == before["part"]
    place = ["tail", "position", "life"]
    moved = (recordings[place] != before[place]).any(axis=1) | (recordings["observed_at"].diff() > _OFF_WING)
    repaired = before["failed_at"] <= recordings["observed_at"]
    events = defaultdict(set)
    for action, flags in (("move", moved), ("overhaul", repaired)):
        for row in np.flatnonzero(flags & goes_on).tolist():
            events[row].add(action)
    rows_of = recordings.groupby("part").indices
    for part, day, action in zip(
        records["part"], days_of(records["done_at"]), records["action"], strict=True
    ):
        rows = rows_of.get(part, [])
        if 0 < (after := int(np.searchsorted(days[rows], day))) < len(rows):
            events[int(rows[after])].add(action)
    return dict(events)
