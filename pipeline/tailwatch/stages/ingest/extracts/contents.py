"""What ingest makes of a file. It holds arrays, as a frame costs more to build than a small file to read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.readers.table import frame_column
from tailwatch_models.arrays import Floats


class Problem(NamedTuple):
    """Masked samples or dropped rows with one cause: their count, and the first one's row and reason."""

    slot: int | None
    """The recording's index in its file, or None if the problem is not about one recording."""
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
    """A file's recordings, numbered from 0 by slot. No two usable ones share tail, position and time."""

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
    columns: dict[str, Floats]
    """Those rows, in slot order."""

    @classmethod
    def concat(cls, files: Sequence[Recordings]) -> Recordings:
        return cls(
            concat_columns([file.summary for file in files], [len(file.lengths) for file in files]),
            np.concatenate([file.lengths for file in files]),
            concat_columns([file.columns for file in files], [int(file.lengths.sum()) for file in files]),
        )

    def summary_frame(self) -> pd.DataFrame:
        columns = {name: frame_column(cells) for name, cells in self.summary.items()}
        return pd.DataFrame(columns, copy=False).rename_axis("slot")

    def samples_frame(self) -> pd.DataFrame:
        """`slot`, then the resampled columns."""
        columns = {"slot": np.repeat(np.arange(len(self.lengths)), self.lengths)}
        for name, cells in self.columns.items():
            # A lone file's arrays may be the parser's own memory, which is read-only.
            columns[name] = np.require(cells, np.result_type(cells, np.float32), "W")
        return pd.DataFrame(columns, copy=False)


@dataclass(frozen=True)
class Contents:
    arrays: Recordings
    problem_rows: list[Problem]
    rows: int
    """The data rows in the file, dropped ones too."""
    notes: list[str]
    """How the file was read, for `tailwatch check`."""
    unused: list[Unused]
    unread_members: int = 0
    """The files in an archive that were refused. Each counts as one dropped row."""

    @cached_property
    def recordings(self) -> pd.DataFrame:
        return self.arrays.summary_frame()

    @cached_property
    def samples(self) -> pd.DataFrame:
        return self.arrays.samples_frame()

    @cached_property
    def problems(self) -> pd.DataFrame:
        return _problem_frame(self.problem_rows)


def concat_contents(by_file_id: Mapping[int, Contents]) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """The `recordings`, `samples` and `problems` of one or more files, the first and last with `file_id`.

    The recordings are renumbered across the files. A problem keeps the slot that it has in its own file.
    """
    file_ids, files = np.array(list(by_file_id), dtype=np.int64), list(by_file_id.values())
    arrays = Recordings.concat([file.arrays for file in files])
    summary = arrays.summary_frame()
    problems = _problem_frame([problem for file in files for problem in file.problem_rows])
    summary["file_id"] = np.repeat(file_ids, [len(file.arrays.lengths) for file in files])
    problems["file_id"] = np.repeat(file_ids, [len(file.problem_rows) for file in files])
    return summary, arrays.samples_frame(), problems


def concat_columns(
    parts: Sequence[Mapping[str, NDArray[Any]]], lengths: Sequence[int]
) -> dict[str, NDArray[Any]]:
    """Concatenate each column over the parts, with NaN where a part lacks it. A lone part is not copied."""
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


def _problem_frame(problems: list[Problem]) -> pd.DataFrame:
    frame = pd.DataFrame(problems, columns=Problem._fields).rename(columns={"repeats": "count"})
    types = {"slot": "Int64", "source_row": "int64", "count": "int64"}
    return frame.astype({name: types.get(name, "str") for name in frame.columns})
