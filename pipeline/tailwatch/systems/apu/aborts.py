"""Starts that did not complete: a failure, a hot start, or only dry motoring."""

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.apu.starts import ABORTED
from tailwatch.systems.diagnosis.findings import UNKNOWN
from tailwatch.systems.diagnosis.method import normal_of
from tailwatch.systems.history import History, trailing_windows
from tailwatch.systems.method import Model

EARLIER_ATTEMPTS = 2
_STARTER_SPEED = 0.5
"""The share of the governed speed that a starter cannot reach alone."""
_LIT, _HOT = 0.2, 1.15
"""The rise in EGT and its peak, as multiples of a healthy start's."""


def with_aborted_starts(
    faults: pd.DataFrame, samples: pd.DataFrame, history: History, model: Model, feed: Feed
) -> pd.DataFrame:
    """Gives aborted starts their state. One without light-off is a finding only soon after another abort."""
    starts = samples[samples[ABORTED] == 1].groupby(level=0)
    if not starts.ngroups:
        return faults
    settings, peaks = ApuSettings(**feed.model), starts.max()
    speed, egt, channels = settings.roles.speed, settings.roles.egt, list(model.facts["view"]["channels"])
    lit, hot = peaks[speed] > _STARTER_SPEED * settings.governed_speed, pd.Series(False, peaks.index)
    if egt in channels and egt in peaks:
        healthy = normal_of(model).arrays["healthy"][channels.index(egt)]
        lit |= peaks[egt] - starts[egt].first() > _LIT * np.ptp(healthy)
        hot = lit & (peaks[egt] > _HOT * healthy.max())
    recent, windows = trailing_windows(history, peaks.index, EARLIER_ATTEMPTS)
    was_aborted = history.samples(recent)[ABORTED].groupby(level=0).max().reindex(recent).to_numpy() == 1
    failed = lit | (was_aborted[windows] & (windows >= 0))[:, :-1].any(axis=1)

    def reading(name: str, start: int) -> str:
        return f"{peaks[name][start]:.0f} {feed.channels[name].unit}".strip()

    def evidence(start: int) -> str:
        found = f"The start did not complete: {speed} rose no higher than {reading(speed, start)}."
        if hot[start]:
            return f"{found} It was a hot start: {egt} reached {reading(egt, start)}."
        return found if lit[start] else f"{found} There is no sign of light-off, so it may be dry motoring."

    rows = faults["recording_id"].isin(peaks.index).to_numpy()
    ids = faults["recording_id"][rows]
    faults.loc[rows, "state"] = np.where(failed[ids], ABORTED, UNKNOWN)
    faults.loc[rows, "healthy"] = pd.arrays.BooleanArray(np.zeros(len(ids), bool), ~failed[ids].to_numpy())
    faults.loc[rows, "grave"] = hot[ids].to_numpy()
    faults.loc[rows, "evidence"] = [evidence(start) for start in ids]
    return faults
