"""The rule that opens and clears an alert. The night and the backtest both go by it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tailwatch.config.alerting import Alerting
from tailwatch.stages.planning.readings import GRAVE, NORMAL, WATCH


@dataclass
class Episode:
    """One spell of a problem, by places in the sequence of readings."""

    first: int
    opened: int
    last: int
    level: int
    """The highest that enough readings agreed on. One grave reading is enough."""
    cleared: int | None = None


def episodes(levels: Sequence[int], rules: Alerting) -> list[Episode]:
    """What is found at each reading depends on it and earlier ones alone, however they came in."""
    found: list[Episode] = []
    standing = None
    calm = afresh = 0
    for place, level in enumerate(levels):
        calm = calm + 1 if level == NORMAL else 0
        if standing and calm >= rules.clear_after:
            standing.cleared, standing, afresh = place, None, place
        if level < WATCH:
            continue
        window = range(max(afresh, place + 1 - max(rules.among, rules.open_after)), place + 1)
        bad = [each for each in window if levels[each] >= WATCH]
        if level == GRAVE or len(bad) >= rules.open_after:
            agreed = GRAVE if level == GRAVE else sorted(levels[each] for each in bad)[-rules.open_after]
            if standing is None:
                standing = Episode(bad[0], place, place, agreed)
                found.append(standing)
            standing.level = max(standing.level, agreed)
        if standing:
            standing.last = place
    return found


def has_calmed(levels: Sequence[int], rules: Alerting) -> bool:
    return any(level == NORMAL and len(list(run)) >= rules.clear_after for level, run in groupby(levels))
