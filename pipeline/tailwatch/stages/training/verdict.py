"""The gate's checks in words."""

import math

from tailwatch.stages.training.noninferiority import FEWEST_GROUPS, LIMIT, LOSS, TAIL_LOSS, Check
from tailwatch.wording import counted

MEASURES = {
    LOSS: "loss",
    TAIL_LOSS: "loss on the worst groups",
    "missed": "faults missed",
    "false_alert": "false alerts",
    "cannot_tell": '"cannot tell"',
    "uncovered": "lives outside their interval",
}


def objection(checks: list[Check]) -> str:
    """Completes "the candidate …", by the gravest check that did not pass. Empty if all did."""
    failed = [check for check in checks if check.outcome != "passed"]
    if not failed:
        return ""
    check = max(failed, key=lambda check: (check.outcome == "worse", check.rival == LIMIT))
    measure, groups = MEASURES[check.measure], counted(check.groups, "held-out group")
    if math.isinf(check.value):
        return f"is worse than the {check.rival}: it gives no finite loss on some held-out recordings"
    if math.isinf(check.bound):
        return f"cannot be judged on {groups}: it takes {FEWEST_GROUPS}"
    value, other = (_figure(check.measure, each) for each in (check.value, check.rival_value))
    if check.rival == LIMIT:
        return f"is over the limit in {measure}: {value} against {other}, on {groups}"
    how = "worse" if check.outcome == "worse" else "not shown to be no worse"
    return f"is {how} than the {check.rival} in {measure}: {value} against {other}, on {groups}"


def _figure(measure: str, value: float) -> str:
    return f"{value:.3g}" if measure in (LOSS, TAIL_LOSS) else f"{100 * value:.0f} %"
