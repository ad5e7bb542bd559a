"""What ingest makes of one file, and of many files together.

A file's contents are plain arrays, as a frame costs more to build than a small file does to read.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.readers.table import frame_column


class Problem(NamedTuple):
    """Like problems of one recording and column are one, with their count and the first source row."""

    slot: int | None
    """The recording's place in its own file; None where the problem is not of one recording."""
    source_row: int
    column_name: str | None
    action: str
    """Samples are "masked"; rows that no recording could take are "dropped"."""
    repeats: int
    reason: str


class Unused(NamedTuple):
    kind: str
    """A "column", a "sheet", a "line" of totals, a "file" in an archive, or an idle "key" of the feed."""
    name: str


class Recordings(NamedTuple):
    """No two usable ones share tail, position and observed_at. A recording's place, from 0, is its slot."""

    summary: dict[str, NDArray[Any]]
    """An entry per recording:

    tail, position, observed_at (UTC, to the microsecond)
    source_row      where it starts in the file, from 1
    unusable        why it could not be resampled, or None
    damage          its worst masking or gap, naming the column and row, or None
    masked_share    the mean over channels of the share of samples masked
    missing_share   the share of its resampled values that is unknown
    and the system's own quality measures
    """
    lengths: NDArray[np.int64]
    """How many resampled rows each has."""
    columns: dict[str, NDArray[np.float64]]
    """Those rows, in slot order."""


@dataclass(frozen=True)
class Contents:
    """`recordings`, `samples` and `problems` are frames as `joined` makes them, for one file alone."""

    read: Recordings
    faults: list[Problem]
    rows: int
    """The data rows in the file, dropped ones too."""
    notes: list[str]
    """How the file was read, for `tailwatch check`."""
    unused: list[Unused]
    unread_members: int = 0
    """Of an archive. Each counts as one dropped row, as its rows are unknown."""

    @cached_property
    def recordings(self) -> pd.DataFrame:
        return _summary([self.read])

    @cached_property
    def samples(self) -> pd.DataFrame:
        return _samples([self.read])

    @cached_property
    def problems(self) -> pd.DataFrame:
        return _problems(self.faults)


class Joined(NamedTuple):
    recordings: pd.DataFrame
    """`Recordings.summary` and `file_id`, indexed by `slot`, which runs on from file to file."""
    samples: pd.DataFrame
    """`slot`, then the resampled columns."""
    problems: pd.DataFrame
    """slot, source_row, column_name, action, count, reason, file_id."""


def joined(by_file_id: Mapping[int, Contents]) -> Joined:
    """Of at least one file."""
    file_ids, files = np.array(list(by_file_id), dtype=np.int64), list(by_file_id.values())
    read = [file.read for file in files]
    summary, problems = _summary(read), _problems([fault for file in files for fault in file.faults])
    summary["file_id"] = np.repeat(file_ids, [len(each.lengths) for each in read])
    problems["file_id"] = np.repeat(file_ids, [len(file.faults) for file in files])
    return Joined(summary, _samples(read), problems)


def end_to_end(
    parts: Sequence[Mapping[str, NDArray[Any]]], lengths: Sequence[int]
) -> dict[str, NDArray[Any]]:
    """Each column through all the parts, NaN where a part lacks it. A lone part is not copied."""
    if len(parts) == 1:
        return dict(parts[0])
    return {
        name: np.concatenate(
            [
                part[name] if name in part else np.full(length, np.nan)
                for part, length in zip(parts, lengths, strict=True)
            ]
        )
        for name in dict.fromkeys(name for part in parts for name in part)
    }


def _summary(files: Sequence[Recordings]) -> pd.DataFrame:
    columns = end_to_end([file.summary for file in files], [len(file.lengths) for file in files])
    summary = pd.DataFrame({name: frame_column(cells) for name, cells in columns.items()}, copy=False)
    return summary.rename_axis("slot")


def _samples(files: Sequence[Recordings]) -> pd.DataFrame:
    lengths = np.concatenate([file.lengths for file in files])
    columns = end_to_end([file.columns for file in files], [int(file.lengths.sum()) for file in files])
    # What a file alone holds may be the parser's own memory, which cannot be written to.
    values = {
        name: np.require(cells, np.result_type(cells, np.float32), "W") for name, cells in columns.items()
    }
    return pd.DataFrame({"slot": np.repeat(np.arange(len(lengths)), lengths), **values}, copy=False)


def _problems(faults: Sequence[Problem]) -> pd.DataFrame:
    kinds = {
        "slot": "Int64",
        "source_row": "int64",
        "column_name": "str",
        "action": "str",
        "count": "int64",
        "reason": "str",
    }
    return pd.DataFrame(
        {
            name: pd.Series([fault[at] for fault in faults], dtype=kind)
            for at, (name, kind) in enumerate(kinds.items())
        }
    )
