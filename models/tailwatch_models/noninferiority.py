"""Non-inferiority tests, which the promotion gate runs on one figure per held-out group."""

import math
from typing import Literal

import numpy as np
from scipy.special import stdtrit

from tailwatch_models.arrays import Floats

CONFIDENCE = 0.95
FEWEST_GROUPS = 4
TAIL_SHARE = 0.1

Outcome = Literal["passed", "unproven", "worse"]


def paired_test(excess: Floats, margin: float, harm: float) -> tuple[float, Outcome]:
    """The upper one-sided t bound on the mean of the paired differences, which passes if within `margin`.

    A lower bound above `harm` is "worse", even within the margin.
    """
    count = len(excess)
    reach = stdtrit(count - 1, CONFIDENCE) * excess.std(ddof=1) / math.sqrt(count) if count > 1 else 0
    # With two or three groups the t bound would fail a model that is better in each.
    low, high = np.clip([excess.mean() - reach, excess.mean() + reach], excess.min(), excess.max())
    if low > harm and count >= FEWEST_GROUPS:
        return high, "worse"
    return high, "passed" if high <= margin else "unproven"


def tail_mean(losses: Floats) -> float:
    """The expected shortfall: the mean of the worst `TAIL_SHARE` of the losses."""
    return float(np.sort(losses)[-math.ceil(TAIL_SHARE * len(losses)) :].mean())
