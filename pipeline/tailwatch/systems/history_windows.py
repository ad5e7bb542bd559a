"""History windows: each recording with the earlier ones of its part."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.systems.history import History


def places_and_firsts(history: History, ids: pd.Index) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each one's row in `history.recordings`, and the row of its part's first recording."""
    places = history.recordings.index.get_indexer(ids)
    firsts = run_starts(history.recordings["part"].array)
    return places, firsts[np.searchsorted(firsts, places, "right") - 1]


def trailing_windows(history: History, ids: pd.Index, count: int) -> tuple[pd.Index, NDArray[np.int64]]:
    """Those recordings and up to `count` of the same part before each, and each one's window among them.

    The windows are (recordings, count + 1), in time order, with -1 before a part's first recording.
    """
    places, firsts = places_and_firsts(history, ids)
    windows = places[:, None] - np.arange(count, -1, -1)
    exists = windows >= firsts[:, None]
    wanted = np.unique(windows[exists])
    return history.recordings.index[wanted], np.where(exists, np.searchsorted(wanted, windows), -1)


def run_starts(keys: pd.api.extensions.ExtensionArray) -> NDArray[np.intp]:
    """Where each run of equal keys begins."""
    begins = np.ones(len(keys), bool)
    begins[1:] = keys[1:] != keys[:-1]
    return np.flatnonzero(begins)
