"""Stretches of a series in which something holds."""

import numpy as np
from numpy.typing import NDArray


def runs_of(holds: NDArray[np.bool_]) -> NDArray[np.intp]:
    """A row per run of True: its start, and the index after its end."""
    padded = np.concatenate(([False], holds, [False]))
    return np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)
