"""Groups of recordings that resemble each other too much to be split between training and testing."""

import pandas as pd

from tailwatch.systems.history import History

ENOUGH_GROUPS = 10


def coarsest_groups(*choices: pd.Series) -> pd.Series:
    """The first grouping that has enough groups, or else the last."""
    return next((groups for groups in choices if groups.nunique() >= ENOUGH_GROUPS), choices[-1])


def label_spans(history: History) -> pd.Series:
    """Names each labelled recording's run of constant labels on one part."""
    labelled = history.labels.notna().any(axis=1)
    keys = history.labels[labelled].fillna("").assign(_part=history.recordings["part"][labelled])
    return (keys != keys.shift()).any(axis=1).cumsum().astype(str)
