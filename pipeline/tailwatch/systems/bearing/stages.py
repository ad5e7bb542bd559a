"""Each snapshot's stage of wear. Nothing here is trained, so no model or later snapshot can change it."""

import numpy as np
import pandas as pd

from tailwatch.systems.bearing.departure import SCORES, departures
from tailwatch.systems.bearing.neighbours import overheard
from tailwatch.systems.bearing.settings import Settings

HEALTHY = {"run-in": True, "steady": True, "early": False, "severe": False, "unknown": pd.NA}

_BACK_TO_NORMAL = 0.5
"""Of the threshold. The gap between the two keeps a borderline bearing from flickering."""


def staged(snapshots: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """Add the `departures`, what is `overheard`, and stage, score, flagged and onset_at.

    `snapshots` are recordings with their features: whole parts, ordered by part and then time.
    """
    by_part = [departures(rows, settings) for _, rows in snapshots.groupby("part", sort=False)]
    table = snapshots.assign(
        **{name: np.concatenate([part[name] for part in by_part]) for name in by_part[0]}
    )
    part = table["part"]
    table["score"] = table[SCORES].max(axis=1)
    table["departs"] = table["score"] >= 1
    compared = table["normal_rms"].notna() & table["score"].notna()
    recovered = (
        _lately(compared & (table["score"] < _BACK_TO_NORMAL), part, settings.run_in) == settings.run_in
    )
    lasting = _lately(table["departs"], part, settings.persistence) == settings.persistence
    table["disturbed"] = table["departs"] | _latched(lasting, recovered, part)
    table = table.join(overheard(table, settings))

    own = table["departs"] & table["heard_from"].isna()
    loud = table["rms"] >= table["severe_rms"]
    # A failing bearing can go within a few snapshots, so for a severe level a majority of them is enough.
    severe = _latched(
        _lately(own & loud, part, settings.persistence) > settings.persistence / 2, recovered, part
    )
    early = _latched(_lately(own, part, settings.persistence) == settings.persistence, recovered, part)
    running_in = (table.groupby("part").cumcount() < settings.run_in) & table["score"].notna()
    table["stage"] = np.select(
        [severe, early, loud | (own & running_in), running_in, compared],
        ["severe", "early", "unknown", "run-in", "steady"],
        "unknown",
    )
    table["flagged"] = severe | early
    run_began = table["observed_at"].where(own & (_lately(own, part, 2) == 1)).groupby(part).ffill()
    table["onset_at"] = held_from_onset(run_began, table)
    return table


def held_from_onset(values: pd.Series, table: pd.DataFrame) -> pd.Series:
    """For flagged snapshots, the value at the snapshot where the flag was raised."""
    raised = table["flagged"] & (_lately(table["flagged"], table["part"], 2) == 1)
    return values.where(raised).groupby(table["part"]).ffill().where(table["flagged"])


def trailing_median(values: pd.Series, part: pd.Series, count: int) -> pd.Series:
    return values.groupby(part).rolling(count, min_periods=1).median().droplevel(0).reindex(values.index)


def _lately(happened: pd.Series, part: pd.Series, count: int) -> pd.Series:
    """How often in the part's last `count` snapshots."""
    so_far = happened.groupby(part).cumsum()
    return so_far - so_far.groupby(part).shift(count, fill_value=0)


def _latched(raised: pd.Series, cleared: pd.Series, part: pd.Series) -> pd.Series:
    events = pd.Series(np.select([raised, cleared], [1.0, 0.0], np.nan), raised.index)
    return events.groupby(part).ffill().eq(1)
