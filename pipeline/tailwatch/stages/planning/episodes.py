"""The k-of-n rule that opens an alert, and the run of normal readings that clears it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tailwatch.config.alerting import Alerting
from tailwatch.stages.planning.readings import GRAVE, NORMAL, WATCH


@dataclass
class Episode:
    """One occurrence of a problem. All fields but `level` are indices into the readings."""

    first: int
    opened: int
    last: int
    level: int
    """The highest that enough readings agreed on. One grave or confirmed reading is enough."""
    cleared: int | None = None


def episodes(levels: Sequence[int], rules: Alerting, confirmed: Sequence[bool] = ()) -> list[Episode]:
    """Causal: no reading changes what was found before it. The night and the backtest share this.

    `confirmed` is true for each reading that already rests on several recordings.
    """
    found: list[Episode] = []
    current = None
    normal_run = cleared_at = 0
    for index, level in enumerate(levels):
        normal_run = normal_run + 1 if level == NORMAL else 0
        if current and normal_run >= rules.clear_after:
            current.cleared, current, cleared_at = index, None, index
        if level < WATCH:
            continue
        window = range(max(cleared_at, index + 1 - max(rules.among, rules.open_after)), index + 1)
        bad = [each for each in window if levels[each] >= WATCH]
        is_enough = level == GRAVE or (index < len(confirmed) and confirmed[index])
        if is_enough or len(bad) >= rules.open_after:
            agreed = level if is_enough else sorted(levels[each] for each in bad)[-rules.open_after]
            if current is None:
                current = Episode(bad[0], index, index, agreed)
                found.append(current)
            current.level = max(current.level, agreed)
        if current:
            current.last = index
    return found


def has_cleared(levels: Sequence[int], rules: Alerting) -> bool:
    return any(level == NORMAL and len(list(run)) >= rules.clear_after for level, run in groupby(levels))
