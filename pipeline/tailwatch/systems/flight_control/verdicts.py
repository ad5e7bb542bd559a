"""A channel's verdict on a flight, with its evidence in words and pictures."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.flight_control import charts
from tailwatch.systems.flight_control.checks import CHECKS
from tailwatch.systems.flight_control.events import Event, is_grave, reported
from tailwatch.systems.flight_control.monitor import Monitor
from tailwatch.systems.flight_control.rigging import Shift
from tailwatch.systems.flight_control.sensors import Failure
from tailwatch.systems.flight_control.signatures import from_take_off
from tailwatch.systems.flight_control.standby import Excursion
from tailwatch.systems.results import CANNOT_TELL, JUDGED, Chart
from tailwatch_models.flight_control.track import Track


@dataclass(frozen=True)
class Verdict:
    state: str
    healthy: bool | None
    evidence: str | None = None
    onset_at: pd.Timestamp | None = None
    charts: list[Chart] | None = None
    grave: bool = False
    status: str = JUDGED

    @classmethod
    def unknown(cls, reason: str, status: str = CANNOT_TELL) -> Verdict:
        return cls("unknown", None, reason, status=status)


@dataclass(frozen=True)
class Flight:
    track: Track
    part: str
    take_off: pd.Timestamp
    so_far: list[Any]
    """The part's recordings, up to and with this one."""

    def at(self, second: int) -> pd.Timestamp:
        return self.take_off + pd.Timedelta(seconds=second)


class Evidence:
    """The verdicts that one channel can be given on one flight."""

    def __init__(self, monitor: Monitor, feed: Feed, flight: Flight, channel: int) -> None:
        self.monitor, self.flight, self.channel = monitor, flight, channel
        self.name, self.least_fault = monitor.channels[channel], monitor.settings.least_fault
        self.unit = feed.channels[self.name].unit

    def departed(self, events: list[Event], failure: Failure | None = None) -> Verdict:
        """The first event is the one reported. What followed is often the aircraft's or the crew's answer."""
        first = reported(events)
        finding = first.finding
        evidence = (
            f"{self.name} {self._what(first)}; the tolerance was {self._amount(finding.tolerance)}. "
            f"The onset was at {_into_flight(first.onset)}."
        )
        if first is not events[0]:
            evidence += f" Lesser departures began at {_into_flight(events[0].onset)}."
        if first is not events[-1]:
            evidence += f" From {_into_flight(events[-1].onset)} it {self._what(events[-1])}."
        if failure:
            evidence += f" From {_into_flight(failure.onset)} it {failure.evidence}."
        series = {
            "measured": finding.measured,
            "expected": finding.measured - from_take_off(finding.residual),
        }
        pictures = [
            charts.around_onset(self.name, self.unit, series, first.onset),
            *self._attention(first.onset),
        ]
        grave = any(event.is_grave(self.least_fault) for event in events)
        state = "erratic" if events[-1].state == "erratic" else first.state
        return Verdict(state, False, evidence, self.flight.at(first.onset), pictures, grave)

    def failed(self, failure: Failure) -> Verdict:
        verdict = self._from(failure.onset, failure.state, failure.evidence)
        if failure.state != "frozen" or self.channel not in self.monitor.detector.surfaces:
            return verdict
        # One reading cannot tell a jammed surface from a frozen sensor on it.
        evidence = f"{verdict.evidence} The surface is stuck, or its sensor is frozen."
        return replace(verdict, state="stuck", evidence=evidence)

    def miscalibrated(self, gain: float) -> Verdict:
        how, wrong = ("the opposite way to", "sign") if gain < 0 else (f"{gain:.2g} times as far as", "scale")
        verdict = self._from(0, "miscalibrated", f"moved {how} the other channels expect")
        return replace(verdict, evidence=f"{verdict.evidence} Its {wrong} is wrong, so it was left out.")

    def left_its_rest(self, excursion: Excursion) -> Verdict:
        what = f"usually rests, and moved {self._amount(excursion.size)} while no other surface failed"
        grave = is_grave(excursion.size, excursion.size / self.least_fault, self.least_fault)
        return replace(self._from(excursion.onset, "runaway", what), grave=grave)

    def shifted(self, shift: Shift, course: pd.Series, times: pd.Series) -> Verdict:
        """A bias where one step between the flights looked at holds most of the shift, and else a drift.

        `course` has the shift, and `times` the take-off, by place among the part's flights.
        """
        shares = course / shift.size
        sudden = shares.diff().fillna(shares).max() > 0.7
        first = int(shares.index[shares > (0.5 if sudden else 0.2)][0])
        evidence = (
            f"{self._sits(shift, 'on the first flights')}, "
            f"{'after a step' if sudden else 'growing from flight to flight'}; "
            f"the tolerance is {self._amount(shift.tolerance)}."
        )
        chart = charts.across_flights(self.name, self.unit, course, first)
        grave = sudden and is_grave(abs(shift.size), abs(shift.size) / shift.tolerance, self.least_fault)
        return Verdict("biased" if sudden else "drift", False, evidence, times[first], [chart], bool(grave))

    def may_have_shifted(self, shift: Shift) -> Verdict:
        return Verdict.unknown(
            f"{self._sits(shift, 'on the first flights')}: too far to be called sound, but this flight "
            "cannot show that it is a fault."
        )

    def off_the_fleet(self, shift: Shift, is_whole: bool) -> Verdict:
        """Never grave: it may be no more than the zero of this tail's sensor."""
        sits = self._sits(shift, "is usual in the fleet")
        if not (shift.is_excessive and is_whole):
            return Verdict.unknown(f"{sits}: too far to be called sound, but not surely a fault.")
        readings = self.flight.track.means[self.channel]
        series = {"measured": readings, "expected": readings - shift.size}
        evidence = (
            f"{sits}; the limit is {self._amount(shift.tolerance)}. Its rigging or its sensor's zero is off."
        )
        return Verdict(
            "biased", False, evidence, None, [charts.around_onset(self.name, self.unit, series, 0)]
        )

    def _from(self, onset: int, state: str, what: str) -> Verdict:
        series = {"measured": self.flight.track.means[self.channel]}
        chart = charts.around_onset(self.name, self.unit, series, onset)
        evidence = f"{self.name} {what}, from {_into_flight(onset)}."
        return Verdict(state, False, evidence, self.flight.at(onset), [chart])

    def _what(self, event: Event) -> str:
        return CHECKS[event.finding.check].wording.format(size=self._amount(event.finding.size))

    def _sits(self, shift: Shift, where: str) -> str:
        side = "higher" if shift.size > 0 else "lower"
        return f"{self.name} sits {self._amount(abs(shift.size))} {side} than {where}"

    def _attention(self, onset: int) -> list[Chart]:
        weights = self.monitor.attention(self.flight.track, np.arange(onset, onset + 10))
        tasks = list(dict.fromkeys([self.name, *self.monitor.settings.key]))
        return charts.attention(*weights, self.monitor.channels, tasks) if weights else []

    def _amount(self, size: float) -> str:
        return f"{size:.3g} {self.unit}".strip()


def _into_flight(second: int) -> str:
    return f"{second // 60} min {second % 60} s after take-off" if second else "take-off"
