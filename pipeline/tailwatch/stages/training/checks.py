"""The gate's checks of one model against a rival or a limit, on each group's mean, and their wording."""

import math
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tailwatch.wording import counted
from tailwatch_models.noninferiority import FEWEST_GROUPS, Outcome, paired_test, tail_mean

LOSS, TAIL_LOSS, GAIN, LIMIT = "loss", "tail_loss", "gain", "limit"
LOSS_MARGIN, TAIL_MARGIN = 0.1, 0.5
"""As shares of the rival's loss."""
ERROR_MARGINS = {"missed": 0.1, "false_alert": 0.05, "cannot_tell": 0.1, "uncovered": 0.3}
ERROR_LIMITS = {"cannot_tell": 0.25, "uncovered": 0.3}
"""These hold whatever the rival does: it may be as bad."""
_IN_WORDS = {
    LOSS: "loss",
    TAIL_LOSS: "loss on the worst groups",
    "missed": "faults missed",
    "false_alert": "false alerts",
    "cannot_tell": '"cannot tell"',
    "uncovered": "lives outside their interval",
}


@dataclass(frozen=True)
class GateCheck:
    """A row of the table `gate_check`."""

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
) -> list[GateCheck]:
    """The frames have a row per recording: its `group`, its `loss`, and any of the errors.

    No margin on the loss is below `negligible`, nor below the one that the losses in `scale` would give.
    """
    rival_losses = rival[np.isfinite(rival[LOSS])]
    losses, theirs = own[LOSS].reindex(rival_losses.index), group_means(rival_losses, LOSS)
    if not np.isfinite(losses).all():
        return [GateCheck(name, LOSS, len(theirs), math.inf, theirs.mean(), math.inf, 0, "worse")]
    ours = losses.groupby(rival_losses["group"]).mean()
    if len(ours) < FEWEST_GROUPS:
        return [GateCheck(name, LOSS, len(ours), ours.mean(), theirs.mean(), math.inf, 0, "unproven")]
    scales = [theirs] if scale is None else [theirs, scale]
    margins = [max(negligible, LOSS_MARGIN * abs(each.mean())) for each in scales]
    checks = [_paired(name, LOSS, ours, theirs, max(margins), margins[0])]

    our_tail, *tails = (tail_mean(each.to_numpy()) for each in (ours, *scales))
    margin, excess = TAIL_MARGIN * max(negligible / LOSS_MARGIN, *map(abs, tails)), our_tail - tails[0]
    outcome: Outcome = "passed" if excess <= margin else "unproven"
    checks.append(GateCheck(name, TAIL_LOSS, len(ours), our_tail, tails[0], excess, margin, outcome))

    for error, margin in ERROR_MARGINS.items():
        pairs = pd.concat([group_means(own, error), group_means(rival, error)], axis=1, join="inner")
        if len(pairs):
            checks.append(_paired(name, error, pairs.iloc[:, 0], pairs.iloc[:, 1], margin, margin / 2))
    return checks


def gain_over(check: GateCheck) -> GateCheck:
    """From the check on the loss: whether that is lower than the rival's by its margin, as measured."""
    excess, margin = check.value - check.rival_value, -LOSS_MARGIN * abs(check.rival_value)
    return replace(
        check, measure=GAIN, bound=excess, margin=margin, outcome="passed" if excess < margin else "unproven"
    )


def within_limits(own: pd.DataFrame) -> list[GateCheck]:
    checks = []
    for error, limit in ERROR_LIMITS.items():
        if len(shares := group_means(own, error)):
            check = _paired(LIMIT, error, shares, pd.Series(limit, shares.index), 0, 0)
            outcome = "passed" if check.value <= limit else check.outcome
            checks.append(replace(check, bound=check.value - limit, outcome=outcome))
    return checks


def group_means(rows: pd.DataFrame, measure: str) -> pd.Series:
    return rows.reindex(columns=["group", measure]).dropna().groupby("group")[measure].mean()


def _paired(
    name: str, measure: str, ours: pd.Series, theirs: pd.Series, margin: float, harm: float
) -> GateCheck:
    bound, outcome = paired_test((ours - theirs).to_numpy(), margin, harm)
    return GateCheck(name, measure, len(ours), ours.mean(), theirs.mean(), bound, margin, outcome)


def objection(checks: list[GateCheck]) -> str:
    """Completes "the candidate …", by the gravest check that did not pass. Empty if all did."""
    failed = [check for check in checks if check.outcome != "passed"]
    if not failed:
        return ""
    check = max(failed, key=lambda check: (check.outcome == "worse", check.rival == LIMIT))
    groups = counted(check.groups, "held-out group")
    if math.isinf(check.value):
        return f"is worse than the {check.rival}: it gives no finite loss on some held-out recordings"
    if math.isinf(check.bound):
        return f"cannot be judged on {groups}: it takes {FEWEST_GROUPS}"
    value, other = (_figure(check.measure, each) for each in (check.value, check.rival_value))
    if check.measure == GAIN:
        return f"is not shown to help: its loss is {value} against the {check.rival}'s {other}, on {groups}"
    measure = _IN_WORDS[check.measure]
    if check.rival == LIMIT:
        return f"is over the limit in {measure}: {value} against {other}, on {groups}"
    how = "worse" if check.outcome == "worse" else "not shown to be no worse"
    return f"is {how} than the {check.rival} in {measure}: {value} against {other}, on {groups}"


def _figure(measure: str, value: float) -> str:
    return f"{value:.3g}" if measure in (LOSS, TAIL_LOSS, GAIN) else f"{100 * value:.0f} %"
