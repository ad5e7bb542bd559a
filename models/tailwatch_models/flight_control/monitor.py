"""The whole model of a feed. A flight passes through flatline checks, a forecast and the fault detector."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Reals
from tailwatch_models.flight_control.detector import Detections, FaultDetector
from tailwatch_models.flight_control.events import FaultEvent
from tailwatch_models.flight_control.flatlines import FlatlineLimits, SensorFailure
from tailwatch_models.flight_control.forecasters import FlightForecast, LastValue
from tailwatch_models.flight_control.preprocessing import ROLL_OUT_SECONDS
from tailwatch_models.flight_control.rigging import FleetRigging, RiggingShift, reference_shifts
from tailwatch_models.flight_control.track import Track

SECONDS_BETWEEN_EVENTS = 60
_ENOUGH_TAILS, _NEW_TAIL_MARGIN = 4, 2.5
_MIN_SEARCH_SECONDS = 60
_MAX_CUTS, _EVENTS_BEFORE_BISECTION = 8, 2


@dataclass(frozen=True)
class ServoMonitor:
    channels: list[str]
    key: tuple[str, ...]
    parts: list[str]
    """Those whose flights set the thresholds."""
    flatlines: FlatlineLimits
    detector: FaultDetector
    fleet: FleetRigging
    forecaster: LastValue

    def examine(self, track: Track, part: str) -> tuple[dict[int, SensorFailure], FlightForecast, Detections]:
        failures = self.flatlines.failures(track.means)
        return failures, *self._detect(track, part, failures)

    def event(self, track: Track, part: str, surface: int, failed: Collection[int]) -> FaultEvent | None:
        """The surface's largest event, taking its readings as true even if it is among the `failed`."""
        exceedance = self._detect(track, part, set(failed) - {surface})[1].exceedances.get(surface)
        return FaultEvent(exceedance) if exceedance else None

    def events_until(
        self, second: int, track: Track, part: str, surface: int, failed: Collection[int]
    ) -> list[FaultEvent]:
        """In time order. A later event can hide an earlier one, so the flight is cut short before each.

        Where there are many, the first is found by bisection and some are left out.
        """
        events: list[FaultEvent] = []
        quiet_until = 0
        for _ in range(_MAX_CUTS):
            if second - quiet_until < _MIN_SEARCH_SECONDS:
                break
            cut = second if len(events) < _EVENTS_BEFORE_BISECTION else (quiet_until + second) // 2
            if event := self.event(track[:, : cut + ROLL_OUT_SECONDS], part, surface, failed):
                events, second = [event, *events], event.onset - SECONDS_BETWEEN_EVENTS
            else:
                quiet_until = cut
        return events

    def reference_shifts(
        self, references: Sequence[Reals], level: Reals, part: str
    ) -> dict[int, RiggingShift]:
        return reference_shifts(self.detector, references, level, self._margin(part))

    def fleet_shifts(self, level: Reals) -> dict[int, RiggingShift]:
        return self.fleet.shifts(self.detector, level)

    def _margin(self, part: str) -> float:
        """Thresholds from only a few tails are widened for a tail that is not among them."""
        return 1 if part in self.parts or len(self.parts) >= _ENOUGH_TAILS else _NEW_TAIL_MARGIN

    def _detect(self, track: Track, part: str, failed: Collection[int]) -> tuple[FlightForecast, Detections]:
        excluded = np.zeros(len(self.channels), bool)
        excluded[list(failed)] = True
        forecast = FlightForecast(track.without(excluded), self.forecaster)
        steps = forecast.steps(self.detector.surfaces)
        return forecast, self.detector.detect(track.means, steps, excluded, self._margin(part))
