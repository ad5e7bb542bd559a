"""What the simulated APUs and hydraulics share: a run before each flight, and labels from inspections."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.fleet import Fleet

ComponentFault = tuple[str, str]
"""A component and its state."""

_AIRCRAFT_WITH_A_PAST = 16
_SPANS = 72
_MIN_SPANS_EACH = 8
_NIGHTS_A_SPAN = 2
_ONE_FAULTY_IN = 25


class UnitRun(NamedTuple):
    """An APU start or a hydraulic test."""

    tail: str
    time: pd.Timestamp
    fault: ComponentFault | None


@dataclass(frozen=True)
class InspectedUnit:
    position: str
    states: dict[str, list[str]]
    """Each component's states, the healthy one first."""
    minutes_before_departure: int
    first_faulty: int
    """The index of the first aircraft that has a fault from night 0 on, for Tailwatch to find."""

    def past_runs(self, fleet: Fleet) -> list[UnitRun]:
        return [run for span in self._past_spans(fleet) for run in self._runs(fleet, *span)]

    def runs_on(self, fleet: Fleet, night: int) -> Iterator[UnitRun]:
        for number, tail in enumerate(fleet.tails):
            turn, place = divmod(number, _ONE_FAULTY_IN)
            fault = self._fault(turn) if place == self.first_faulty % fleet.aircraft else None
            yield from self._runs(fleet, tail, range(night, night + 1), fault)

    def rows_at_one_hertz(self, runs: list[UnitRun], seconds: int) -> pd.DataFrame:
        """The key columns for recordings of so many seconds."""
        keys = pd.DataFrame([run[:2] for run in runs], columns=["tail", "time"])
        rows = keys.loc[keys.index.repeat(seconds)].reset_index(names="recording")
        rows["time"] += pd.to_timedelta(rows.index % seconds, unit="s")
        return rows.assign(position=self.position)

    def deliver_records(self, fleet: Fleet, delivery: Delivery, feed: str, serial_prefix: str) -> None:
        """An installation on each aircraft, and an inspection for each span of the past."""
        serials = [f"{serial_prefix}-{number:04d}" for number in range(1, fleet.aircraft + 1)]
        units = pd.DataFrame({"serial": serials, "part_number": feed.upper(), "tail": fleet.tails})
        installed_at = fleet.day(-_SPANS * _NIGHTS_A_SPAN).isoformat()
        units = units.assign(position=self.position, installed_at=installed_at, removed_at="")
        delivery.records("installations", feed, units.assign(removal_reason="", feed=feed))
        inspections = pd.DataFrame(
            {
                "tail": tail,
                "component": component,
                "state": fault[1] if fault and fault[0] == component else healthy,
                "from_time": fleet.day(nights.start).isoformat(),
                "to_time": (fleet.day(nights.stop) - pd.Timedelta(seconds=1)).isoformat(),
            }
            for tail, nights, fault in self._past_spans(fleet)
            for component, (healthy, *_) in self.states.items()
        )
        delivery.records("inspections", feed, inspections.assign(position=self.position, feed=feed))

    def _past_spans(self, fleet: Fleet) -> Iterator[tuple[str, range, ComponentFault | None]]:
        """Tail, nights and fault. Every second span is faulty, and the first and last are healthy."""
        tails = fleet.tails[:_AIRCRAFT_WITH_A_PAST]
        count = max(_SPANS // len(tails), _MIN_SPANS_EACH)
        for number, tail in enumerate(tails):
            for span in range(count):
                first = (span - count) * _NIGHTS_A_SPAN
                fault = self._fault(number + span // 2) if span % 2 == 1 and span < count - 1 else None
                yield tail, range(first, first + _NIGHTS_A_SPAN), fault

    def _runs(self, fleet: Fleet, tail: str, nights: range, fault: ComponentFault | None) -> list[UnitRun]:
        lead = pd.Timedelta(minutes=self.minutes_before_departure)
        return [UnitRun(tail, at - lead, fault) for night in nights for at in fleet.departures(tail, night)]

    def _fault(self, turn: int) -> ComponentFault:
        faults = [(component, state) for component, states in self.states.items() for state in states[1:]]
        return faults[turn % len(faults)]
