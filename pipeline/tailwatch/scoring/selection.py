"""Which recordings need a result tonight."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from tailwatch.systems.history import History

CHUNK_SAMPLES = 400_000
CHUNK_RECORDINGS = 25_000


def to_score(history: History, current: pd.DataFrame, live_version: int) -> pd.Index:
    """The unscored, those whose past has changed, and each part's latest where another model scored it."""
    latest = ~history.recordings["part"].duplicated(keep="last")
    due = (current["basis"] != current["basis_now"]) | (latest & (current["model_version"] != live_version))
    return history.recordings.index[due]


def chunks(recording_ids: pd.Index, sample_counts: pd.Series) -> Iterator[pd.Index]:
    """Ranges of ids of bounded size, so each comes from few lake objects. Each is in the history's order."""
    ordered = recording_ids.sort_values()
    filled = sample_counts[ordered].clip(lower=CHUNK_SAMPLES // CHUNK_RECORDINGS).cumsum().to_numpy()
    start = 0
    while start < len(ordered):
        last = min(
            int(np.searchsorted(filled, (filled[start - 1] if start else 0) + CHUNK_SAMPLES)),
            len(ordered) - 1,
        )
        yield recording_ids[(recording_ids >= ordered[start]) & (recording_ids <= ordered[last])]
        start = last + 1
