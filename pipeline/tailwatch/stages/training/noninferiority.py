"""The gate's statistics: a model passes only where it is shown to be no worse than a margin.

Each group gives one figure, its mean. Bounds are one-sided Student's t bounds on the mean of the paired
differences, so a few very bad groups raise them twice: through the mean and through the spread.
"""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd
from scipy.special import stdtrit

LOSS, TAIL_LOSS, LIMIT = "loss", "tail_loss", "limit"
CONFIDENCE = 0.95
FEWEST_GROUPS = 4
LOSS_MARGIN, TAIL_MARGIN = 0.1, 0.5
"""As shares of the rival's loss."""
TAIL_SHARE = 0.1
ERROR_MARGINS = {"missed": 0.1, "false_alert": 0.05, "cannot_tell": 0.1, "uncovered": 0.3}
ERROR_LIMITS = {"cannot_tell": 0.25, "uncovered": 0.3}
"""These hold whatever the rival does: it may be as bad."""

Outcome = Literal["passed", "unproven", "worse"]


@dataclass(frozen=True)
class Check:
    rival: str
    measure: str
    groups: int
    value: float
    rival_value: float
    bound: float
    """On the excess of `value` over `rival_value`."""
    margin: float
    outcome: Outcome


def compare(
    own: pd.DataFrame, rival: pd.DataFrame, name: str, negligible: float = 0, scale: pd.Series | None = None
) -> list[Check]:
    """The frames have a row per recording: its `group`, its `loss`, and any of the errors.

    No margin on the loss is below `negligible`, nor below the one that the losses in `scale` would give.
    """
    rival_losses = rival[np.isfinite(rival[LOSS])]
    losses, theirs = own[LOSS].reindex(rival_losses.index), group_means(rival_losses, LOSS)
    if not np.isfinite(losses).all():
        return [Check(name, LOSS, len(theirs), math.inf, theirs.mean(), math.inf, 0, "worse")]
    ours = losses.groupby(rival_losses["group"]).mean()
    if len(ours) < FEWEST_GROUPS:
        return [Check(name, LOSS, len(ours), ours.mean(), theirs.mean(), math.inf, 0, "unproven")]
    scales = [theirs] if scale is None else [theirs, scale]
    margins = [max(negligible, LOSS_MARGIN * abs(each.mean())) for each in scales]
    checks = [_paired(name, LOSS, ours, theirs, max(margins), margins[0])]

    margin = TAIL_MARGIN * max(negligible / LOSS_MARGIN, *(abs(_tail(each)) for each in scales))
    excess = _tail(ours) - _tail(theirs)
    outcome: Outcome = "passed" if excess <= margin else "unproven"
    checks.append(Check(name, TAIL_LOSS, len(ours), _tail(ours), _tail(theirs), excess, margin, outcome))

    for error, margin in ERROR_MARGINS.items():
        pairs = pd.concat([group_means(own, error), group_means(rival, error)], axis=1, join="inner")
        if len(pairs):
            checks.append(_paired(name, error, pairs.iloc[:, 0], pairs.iloc[:, 1], margin, margin / 2))
    return checks


def within_limits(own: pd.DataFrame) -> list[Check]:
    checks = []
    for error, limit in ERROR_LIMITS.items():
        if len(shares := group_means(own, error)):
            check = _paired(LIMIT, error, shares, pd.Series(limit, shares.index), 0, 0)
            outcome = "passed" if check.value <= limit else check.outcome
            checks.append(replace(check, bound=check.value - limit, outcome=outcome))
    return checks


def group_means(rows: pd.DataFrame, measure: str) -> pd.Series:
    return rows.reindex(columns=["group", measure]).dropna().groupby("group")[measure].mean()


def _paired(name: str, measure: str, ours: pd.Series, theirs: pd.Series, margin: float, harm: float) -> Check:
    """An excess that is shown to be above `harm` fails, even within the margin."""
    excess, groups = ours - theirs, len(ours)
    reach = stdtrit(groups - 1, CONFIDENCE) * excess.sem() if groups > 1 else 0
    # With two or three groups the t bound would fail a model that is better in each.
    low, high = np.clip([excess.mean() - reach, excess.mean() + reach], excess.min(), excess.max())
    outcome: Outcome = "passed" if high <= margin else "unproven"
    if low > harm and groups >= FEWEST_GROUPS:
        outcome = "worse"
    return Check(name, measure, groups, ours.mean(), theirs.mean(), high, margin, outcome)


def _tail(losses: pd.Series) -> float:
    return float(losses.nlargest(math.ceil(TAIL_SHARE * len(losses))).mean())
