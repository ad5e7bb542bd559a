"""A failing bearing shakes its whole shaft. The source is where the added vibration is strongest."""

import numpy as np
import pandas as pd

from tailwatch.systems.bearing.departure import ADDED, SCORES
from tailwatch.systems.bearing.settings import Settings


def heard_from(snapshots: pd.DataFrame, settings: Settings) -> pd.Series:
    """For each snapshot, the position that explains its departure; NA where none does.

    That neighbour's latest snapshot is `disturbed` too, and is louder in everything that departs here.
    """
    heard = pd.Series(pd.NA, snapshots.index, "string")
    ordered = snapshots.sort_values("observed_at", kind="stable").reset_index()
    others = ordered[["tail", "position", "observed_at", "disturbed", *ADDED]].rename(
        columns={"position": "source"}
    )
    pairs = ordered[ordered["departs"]].merge(others[["tail", "source"]].drop_duplicates(), on="tail")
    pairs = pairs[pairs["position"] != pairs["source"]]
    if settings.shafts is not None:
        joined = [(one, other) for shaft in settings.shafts for one in shaft for other in shaft]
        pairs = pairs[pd.MultiIndex.from_frame(pairs[["position", "source"]]).isin(joined)]
    if pairs.empty:
        return heard
    pairs = pd.merge_asof(pairs, others, on="observed_at", by=["tail", "source"], suffixes=("", "_there"))
    scores = pairs[SCORES].fillna(0).to_numpy()
    there = pairs[[f"{name}_there" for name in ADDED]].to_numpy()
    louder = ((scores < 1) | (there > pairs[ADDED].to_numpy())).all(axis=1)
    pairs["strength"] = there[np.arange(len(pairs)), scores.argmax(axis=1)]
    sources = pairs[louder & pairs["disturbed_there"].eq(True)].sort_values("strength")
    return heard.fillna(sources.groupby("recording_id")["source"].last().astype("string"))
