"""Which recordings need a result tonight."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from tailwatch.systems.history import History

CHUNK_SAMPLES = 400_000
CHUNK_RECORDINGS = 25_000


def bases(history: History, uses_history: bool) -> pd.Series:
    """By recording, a hash of the recordings that its result rests on."""
    index = history.recordings.index
    own = pd.Series((pd.util.hash_array(index.to_numpy(np.int64)) >> np.uint64(28)).astype(np.int64), index)
    return own.groupby(history.recordings["part"]).cumsum() if uses_history else own


def to_score(history: History, current: pd.DataFrame, basis: pd.Series, newly_live: int | None) -> pd.Index:
    """The unscored, those whose past has changed, and each part's latest where another model scored it."""
    due = (current["basis"] != basis.astype("str")).to_numpy(copy=True)
    if newly_live is not None:
        latest = ~history.recordings["part"].duplicated(keep="last")
        due |= (latest & (current["model_version"] != newly_live)).to_numpy()
    return history.recordings.index[due]


def chunks(recording_ids: pd.Index, sample_counts: pd.Series) -> Iterator[pd.Index]:
    """Of bounded size, each from few lake objects, and each in the history's order."""
    sizes = sample_counts[recording_ids.sort_values()].clip(lower=CHUNK_SAMPLES // CHUNK_RECORDINGS)
    chunk_of = (sizes.cumsum() // CHUNK_SAMPLES)[recording_ids].to_numpy()
    for chunk in np.unique(chunk_of):
        yield recording_ids[chunk_of == chunk]
