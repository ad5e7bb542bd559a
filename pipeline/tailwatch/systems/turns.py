"""Where recordings stand among those of their own part."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.systems.history import History


def places_and_firsts(history: History, ids: pd.Index) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each one's row in `history.recordings`, and the row of its part's first recording."""
    places = history.recordings.index.get_indexer(ids)
    firsts = np.flatnonzero(begins_a_run(history.recordings["part"].array))
    return places, firsts[np.searchsorted(firsts, places, "right") - 1]


def with_those_before(history: History, ids: pd.Index, count: int) -> tuple[pd.Index, NDArray[np.int64]]:
    """Those recordings and up to `count` of the same part before each, and each one's run among them.

    The runs are (recordings, count + 1), in time order, with -1 before a part's first recording.
    """
    places, firsts = places_and_firsts(history, ids)
    runs = places[:, None] - np.arange(count, -1, -1)
    exists = runs >= firsts[:, None]
    wanted = np.unique(runs[exists])
    return history.recordings.index[wanted], np.where(exists, np.searchsorted(wanted, runs), -1)


def begins_a_run(keys: pd.api.extensions.ExtensionArray) -> NDArray[np.bool_]:
    begins = np.ones(len(keys), bool)
    begins[1:] = keys[1:] != keys[:-1]
    return begins
