"""Dividing each engine's flights into lives, and bounding how long each lasted."""

import numpy as np
import pandas as pd

_MOST_FLIGHTS_PER_DAY = 20
_SLACK_CYCLES = 5
_RESTART_BELOW = 0.9
"""A count that stays above this share of the one before is a correction within the same life."""
_LONGEST_CORRECTION = 100
"""In cycles. A count that moves further than this out of line is another engine's."""
_REMOVAL_DAYS = 3
"""A removal this soon after the last flight on record is taken to follow it with no flying between."""
_RECENT_FLIGHTS = 30


def trace_lives(recordings: pd.DataFrame, cycle: pd.Series) -> pd.DataFrame:
    """A row per recording, from that recording and earlier ones alone.

    life          a number, new for each part, after a failure, and once a break in the count is confirmed
    start         the position of the life's first row
    age           the cycle count, or the expected one where it is implausible
    plausible     whether the count agrees with the earlier ones and the time flown
    clock         the cycles flown through all rows so far
    use_per_day   over the recent flights; NaN while they span less than two days
    """
    times, part, failed_at = recordings["observed_at"], recordings["part"], recordings["failed_at"]
    fresh = (part != part.shift()) | (failed_at.shift().notna() & (failed_at != failed_at.shift()))
    before = cycle.groupby(fresh.cumsum())
    # One mistyped count cannot move the median of three. A restart moves it on its second flight.
    last_three = np.sort([cycle, before.shift(1), before.shift(2)], axis=0)
    steady = pd.Series(np.where(np.isnan(last_three[2]), last_three[0], last_three[1]), cycle.index)
    settled = before.cumcount() > 2
    most_gained = _LONGEST_CORRECTION + _MOST_FLIGHTS_PER_DAY * _days(times.diff(3))
    jumped = ~steady.diff().between(-_LONGEST_CORRECTION, most_gained)
    life = (fresh | (settled & (jumped | (steady < _RESTART_BELOW * steady.shift())))).cumsum()

    possible = _SLACK_CYCLES + _MOST_FLIGHTS_PER_DAY * _days(times.diff()).mask(fresh, 0)
    plausible = (cycle - steady).between(0, possible)
    age = cycle.where(plausible, steady + 1)
    flown = age.groupby(life).diff().clip(lower=0).fillna(1)

    row = pd.Series(np.arange(len(cycle)), cycle.index)
    start = row.groupby(life).transform("first")
    earlier = start.clip(lower=row - _RECENT_FLIGHTS).to_numpy()
    days = _days(times - times.array[earlier])
    use_per_day = ((age - age.to_numpy()[earlier]) / days).where(days >= 2)

    # A count of 1 is trusted for this flight. The next one confirms it, or the old life goes on.
    first_flight = ~plausible & (cycle == 1)
    return pd.DataFrame(
        {
            "life": life,
            "start": start.mask(first_flight, row),
            "age": age.mask(first_flight, cycle),
            "plausible": plausible,
            "clock": flown.cumsum(),
            "use_per_day": use_per_day.where(use_per_day > 0),
        }
    )


def life_ends(recordings: pd.DataFrame, lives: pd.DataFrame) -> pd.DataFrame:
    """A row per life: its age when it `joined` the record, and the `least` and `most` that it lasted.

    `most` is infinite for a censored life, and above `least` where the record stops well before the failure.
    """
    failed_at, life = recordings["failed_at"], lives["life"]
    last = life != life.shift(-1)
    outlived = (recordings["part"] == recordings["part"].shift(-1)) & (failed_at == failed_at.shift(-1))
    silent_days = _days(failed_at.mask(outlived) - recordings["observed_at"])[last].to_numpy()
    pace = lives["use_per_day"].groupby(life).last().fillna(_MOST_FLIGHTS_PER_DAY)
    unseen = (pace * np.where(silent_days <= _REMOVAL_DAYS, 0, silent_days)).fillna(np.inf)
    ages = lives["age"].where(lives["plausible"]).groupby(life)
    least = ages.last().fillna(lives["age"].groupby(life).last())
    return pd.DataFrame({"joined": ages.min().fillna(least), "least": least, "most": least + unseen})


def remaining_lives(lives: pd.DataFrame, ends: pd.DataFrame) -> pd.DataFrame:
    """A row per recording: the `least` and `most` cycles left. NaN where its count is implausible."""
    left = ends.loc[lives["life"], ["least", "most"]].set_axis(lives.index).sub(lives["age"], axis=0)
    return left.where(lives["plausible"] & (left["least"] >= 0), axis=0)


def _days(spans: pd.Series) -> pd.Series:
    return pd.Series(spans.dt.total_seconds() / 86_400)
