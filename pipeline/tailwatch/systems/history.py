"""A feed's accepted recordings, as a system sees them. Samples are loaded only when asked for."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tailwatch_models.arrays import Ints


@dataclass(frozen=True)
class Reach:
    """How many of a part's earlier recordings a result may rest on: its very first, and those just before."""

    earliest: int = 0
    latest: int | None = 0
    """None for all of them."""


@dataclass(frozen=True)
class History:
    recordings: pd.DataFrame
    """Indexed by `recording_id`, ordered by `part`, then `observed_at`.

    tail, position, observed_at (UTC)
    part        the serial in capitals, or a stand-in for the position where no record names one
    failed_at   when this installation of the part was removed for failure; NaT where it is censored
    sample_count  how many resampled rows it has
    passed      True or False by the recording's latest result; NA where unscored or undecided, and in scoring
    """
    labels: pd.DataFrame
    """Indexed by `recording_id`: a column of confirmed states per component, NA where there is none."""
    load: Callable[[pd.Index], pd.DataFrame]
    measured: Callable[[pd.Index, list[str]], pd.DataFrame] = lambda _, names: pd.DataFrame(columns=names)
    """Those recordings' published measurements, by `recording_id` and name.

    The unscored have no row, nor have those whose part's past has changed since they were scored.
    """
    numbered: Callable[[pd.Index], pd.Series] | None = None
    """None where `recordings` holds each part's whole past."""

    def numbers(self, recording_ids: pd.Index) -> pd.Series:
        """Each one's place among all the recordings of its part, from 1."""
        if self.numbered:
            return self.numbered(recording_ids)
        return self.recordings.groupby("part").cumcount()[recording_ids] + 1

    def samples(self, recording_ids: pd.Index) -> pd.DataFrame:
        """The resampled rows of those recordings, in that order, indexed by `recording_id`."""
        return self.load(recording_ids)

    def only(self, recording_ids: pd.Index) -> History:
        kept = self.recordings.index.isin(recording_ids)
        return replace(self, recordings=self.recordings[kept], labels=self.labels[kept])

    def unscored(self) -> History:
        """Without the verdicts of earlier models."""
        passed = pd.Series(pd.NA, self.recordings.index, "boolean")
        return replace(self, recordings=self.recordings.assign(passed=passed))

    def unlabelled(self) -> History:
        return replace(self, labels=self.labels.mask(self.labels.notna()))

    def presumed_normal(self) -> pd.Index:
        """What a system without labels may learn from: all at first, then only what has been passed."""
        passed = self.recordings["passed"]
        return passed.index if passed.isna().all() else passed.index[passed.fillna(False).to_numpy(bool)]

    @classmethod
    def in_memory(
        cls, recordings: pd.DataFrame, samples: pd.DataFrame, labels: pd.DataFrame | None = None
    ) -> History:
        """From frames indexed by `recording_id`. Only tail, position and observed_at are required."""
        defaults = {
            "part": recordings["tail"] + "/" + recordings["position"],
            "failed_at": pd.Series(pd.NaT, recordings.index, "datetime64[us, UTC]"),
            "sample_count": samples.index.value_counts().reindex(recordings.index, fill_value=0),
            "passed": pd.Series(pd.NA, recordings.index, "boolean"),
        }
        whole = recordings.assign(
            **{name: value for name, value in defaults.items() if name not in recordings}
        )
        whole = whole.sort_values(["part", "observed_at"]).rename_axis("recording_id")
        labels = pd.DataFrame() if labels is None else labels
        samples = samples.rename_axis("recording_id")
        return cls(whole, labels.reindex(whole.index), lambda recording_ids: samples.loc[recording_ids])


def places_and_firsts(history: History, ids: pd.Index) -> tuple[Ints, Ints]:
    """Each one's row in `history.recordings`, and the row of its part's first recording."""
    places = history.recordings.index.get_indexer(ids)
    firsts = run_starts(history.recordings["part"].array)
    return places, firsts[np.searchsorted(firsts, places, "right") - 1]


def trailing_windows(history: History, ids: pd.Index, count: int) -> tuple[pd.Index, Ints]:
    """Those recordings and up to `count` of the same part before each, and each one's window among them.

    The windows are (recordings, count + 1), in time order, with -1 before a part's first recording.
    """
    places, firsts = places_and_firsts(history, ids)
    windows = places[:, None] - np.arange(count, -1, -1)
    exists = windows >= firsts[:, None]
    wanted = np.unique(windows[exists])
    return history.recordings.index[wanted], np.where(exists, np.searchsorted(wanted, windows), -1)


def run_starts(keys: pd.api.extensions.ExtensionArray) -> Ints:
    """Where each run of equal keys begins."""
    begins = np.ones(len(keys), bool)
    begins[1:] = keys[1:] != keys[:-1]
    return np.flatnonzero(begins)
