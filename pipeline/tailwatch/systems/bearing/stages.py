"""Each snapshot's stage of wear. Nothing here is trained, so no model or later snapshot can change it."""

import numpy as np
import pandas as pd

from tailwatch.systems.bearing.neighbours import overheard
from tailwatch.systems.bearing.settings import Settings
from tailwatch.systems.bearing.trailing import latched, lately

HEALTHY = {"run-in": True, "steady": True, "early": False, "severe": False, "unknown": pd.NA}

_BACK_TO_NORMAL = 0.5
"""Of the threshold. The gap between the two keeps a borderline bearing from flickering."""


def staged(snapshots: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """To an `excerpt`, add what is `overheard`, and gain, rescaled, stage, flagged and onset_at."""
    part, cleared, gain = snapshots["part"], recovered(snapshots, settings), _gain(snapshots)
    under_limit = snapshots["rms"] < (settings.limit_rms or np.inf)
    rescaled = snapshots["departs"] & (gain > 1) & snapshots["same_shape"] & under_limit
    departs = snapshots["departs"] & ~rescaled
    lasting = lately(departs, part, settings.persistence) == settings.persistence
    table = snapshots.assign(
        departs=departs, gain=gain, rescaled=rescaled, disturbed=departs | latched(lasting, cleared, part)
    )
    table = table.join(overheard(table, settings))

    own = departs & table["heard_from"].isna()
    loud = table["rms"] >= table["severe_rms"]
    # A failing bearing can go within a few snapshots, so for a severe level a majority of them is enough.
    severe = latched(lately(own & loud, part, settings.persistence) > settings.persistence / 2, cleared, part)
    early = latched(lately(own, part, settings.persistence) == settings.persistence, cleared, part)
    running_in = (table["number"] < settings.run_in) & table["score"].notna()
    table["stage"] = np.select(
        [severe, early, loud | rescaled | (own & running_in), running_in, _compared(table)],
        ["severe", "early", "unknown", "run-in", "steady"],
        "unknown",
    )
    table["flagged"] = severe | early
    run_began = table["observed_at"].where(own & (lately(own, part, 2) == 1)).groupby(part).ffill()
    table["onset_at"] = held_from_onset(run_began, table)
    return table


def recovered(snapshots: pd.DataFrame, settings: Settings) -> pd.Series:
    """Near normal for long enough to clear any flag."""
    near = _compared(snapshots) & (snapshots["score"] < _BACK_TO_NORMAL)
    return lately(near, snapshots["part"], settings.run_in) == settings.run_in


def held_from_onset(values: pd.Series, table: pd.DataFrame) -> pd.Series:
    """For flagged snapshots, the value at the snapshot where the flag was raised."""
    raised = table["flagged"] & (lately(table["flagged"], table["part"], 2) == 1)
    return values.where(raised).groupby(table["part"]).ffill().where(table["flagged"])


def _gain(snapshots: pd.DataFrame) -> pd.Series:
    """Where the RMS has departed in one step and in the same shape, that step's size. Otherwise 1."""
    part, score = snapshots["part"], snapshots["rms_score"]
    step = (score >= 1) & (score.groupby(part).shift() < _BACK_TO_NORMAL) & snapshots["same_shape"]
    size = (snapshots["rms"] / snapshots["normal_rms"]).where(step)
    return size.mask(score < 1, 1).groupby(part).ffill().fillna(1)


def _compared(snapshots: pd.DataFrame) -> pd.Series:
    return snapshots["normal_rms"].notna() & snapshots["score"].notna()
