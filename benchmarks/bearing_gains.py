"""Real bearings, given a step in their sensor's gain that they never had."""

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.bearing.snapshot import AMPLITUDES
from tailwatch.systems.history import History

GAIN = 9.81
_FIRST, _EVERY, _FOLLOWED = 10, 50, 12


def stepped_gains(feed: Feed, history: History) -> pd.Series:
    """For each step, whether the bearing, taken alone, then turned severe.

    Steps are left out where it would have been severe in any case.
    """
    method, recordings = BearingMethod(feed), history.recordings
    plain = method.assessor.whole_records(history, recordings.index)
    trials = []
    for part, rows in recordings.groupby("part"):
        record = rows[["position", "observed_at"]].join(history.samples(rows.index)).reset_index(drop=True)
        severe = (plain["stage"][rows.index] == "severe").to_numpy()
        for start in range(_FIRST, len(record) - _FOLLOWED, _EVERY):
            if not severe[: start + _FOLLOWED].any():
                trial = record[: start + _FOLLOWED].assign(tail=f"{part} {start}")
                trial.loc[start:, AMPLITUDES] *= GAIN
                trials.append(trial)
    snapshots = pd.concat(trials, ignore_index=True)
    stepped = History.in_memory(snapshots[["tail", "position", "observed_at"]], snapshots)
    turned = method.assessor.whole_records(stepped, snapshots.index)["stage"] == "severe"
    return turned.groupby(snapshots["tail"]).any()
