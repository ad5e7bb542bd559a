"""The past of a simulated system whose faults are found by inspection, and what is wrong with it now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from tailwatch.datasets.simulator.fleet import Fleet

Fault = tuple[str, str]
"""A component and its state."""

_AIRCRAFT_WITH_A_PAST = 16
_SPANS = 72
_FEWEST_SPANS_EACH = 8
_NIGHTS_A_SPAN = 2
_ONE_FAULTY_IN = 25


@dataclass(frozen=True)
class Span:
    tail: str
    nights: range
    fault: Fault | None

    def inspection(self, fleet: Fleet, component: str, healthy: str) -> dict[str, str]:
        return {
            "tail": self.tail,
            "component": component,
            "state": self.fault[1] if self.fault and self.fault[0] == component else healthy,
            "from_time": fleet.day(self.nights.start).isoformat(),
            "to_time": (fleet.day(self.nights.stop) - pd.Timedelta(seconds=1)).isoformat(),
        }


def past_spans(fleet: Fleet, faults: Sequence[Fault]) -> Iterator[Span]:
    """Each fault in turn, far oftener than in service. Every aircraft begins and ends its past healthy."""
    tails = fleet.tails[:_AIRCRAFT_WITH_A_PAST]
    count = max(_SPANS // len(tails), _FEWEST_SPANS_EACH)
    for number, tail in enumerate(tails):
        for span in range(count):
            first = (span - count) * _NIGHTS_A_SPAN
            faulty = span % 2 == 1 and span < count - 1
            fault = faults[(number + span // 2) % len(faults)] if faulty else None
            yield Span(tail, range(first, first + _NIGHTS_A_SPAN), fault)


def present_fault(fleet: Fleet, tail: str, faults: Sequence[Fault], first_faulty: int) -> Fault | None:
    """What has been wrong since night 0, and is for Tailwatch to find."""
    turn, place = divmod(fleet.tails.index(tail), _ONE_FAULTY_IN)
    return faults[turn % len(faults)] if place == first_faulty % fleet.aircraft else None


def installations(fleet: Fleet, feed: str, position: str, prefix: str) -> pd.DataFrame:
    before_any_past = fleet.day(-_SPANS * _NIGHTS_A_SPAN).isoformat()
    serials = [f"{prefix}-{number:04d}" for number in range(1, fleet.aircraft + 1)]
    units = pd.DataFrame({"serial": serials, "part_number": feed.upper(), "tail": fleet.tails})
    return units.assign(
        position=position, installed_at=before_any_past, removed_at="", removal_reason="", feed=feed
    )
