"""What ingest makes of one file."""

from dataclasses import dataclass

import pandas as pd

PROBLEM_COLUMNS = ["slot", "source_row", "column_name", "action", "count", "reason"]


@dataclass(frozen=True)
class Contents:
    recordings: pd.DataFrame
    """Indexed by `slot`, from 0. No two usable ones share tail, position and observed_at.

    tail, position, observed_at (UTC, to the microsecond)
    source_row      where it starts in the file, from 1
    unusable        why it could not be resampled, or NA
    damage          its worst masking or gap, naming the column and row, or NA
    masked_share    the mean over channels of the share of samples masked
    missing_share   the share of its resampled values that is unknown
    and the system's own quality measures
    """
    samples: pd.DataFrame
    """The resampled rows in slot order: `slot`, then the columns as floats."""
    problems: pd.DataFrame
    """`PROBLEM_COLUMNS`. The action is "masked" for samples, "dropped" for rows that no recording could take.

    Like problems of one recording and column are one row, with their count and the first source row.
    """
    rows: int
    """The data rows in the file, dropped ones too."""
    notes: list[str]
    """How the file was read, for `tailwatch check`."""
