"""Groups of recordings that resemble each other too much to be split between training and testing."""

import pandas as pd

ENOUGH_GROUPS = 10


def coarsest_groups(*choices: pd.Series) -> pd.Series:
    """The first grouping that has enough groups, or else the last."""
    return next((groups for groups in choices if groups.nunique() >= ENOUGH_GROUPS), choices[-1])
