"""A row for each flight and surface, and for each sensor that failed or could not be checked."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.flight_control import doubts
from tailwatch.systems.flight_control.events import SECONDS_BETWEEN_EVENTS, Event
from tailwatch.systems.flight_control.examination import Examination
from tailwatch.systems.flight_control.flights import tracks_of
from tailwatch.systems.flight_control.forecasts import HORIZONS
from tailwatch.systems.flight_control.monitor import Monitor
from tailwatch.systems.flight_control.past import EARLIEST_FLIGHTS, LEVEL, SHIFT, Past, flights_so_far
from tailwatch.systems.flight_control.rigging import Shift
from tailwatch.systems.flight_control.sensors import Failure
from tailwatch.systems.flight_control.standby import excursion
from tailwatch.systems.flight_control.verdicts import Evidence, Flight, Verdict
from tailwatch.systems.history import History, Reach
from tailwatch.systems.results import NOT_JUDGED, Results
from tailwatch_models.flight_control.track import Floats

_FLIGHTS_AT_ONCE = 100
"""More than a night's chunk holds, so that its lake objects are read once."""
_FLIGHTS_BACK = np.array([512, 256, 128, 64, 32, 16, 12, 8, 6, 4, 3, 2, 1, 0])
REACH = Reach(earliest=EARLIEST_FLIGHTS, latest=int(_FLIGHTS_BACK[0]))

Verdicts = dict[int, Verdict]
Figures = list[tuple[str, float, str]]


class Scorer:
    def __init__(self, monitor: Monitor, feed: Feed, history: History, recording_ids: pd.Index) -> None:
        self.monitor, self.feed, self.history, self.recording_ids = monitor, feed, history, recording_ids
        self.surfaces: list[int] = monitor.detector.surfaces.tolist()
        self.standbys: list[int] = np.flatnonzero(monitor.habits.standby).tolist()
        self.so_far = flights_so_far(history, recording_ids)
        self.past = Past(monitor, history, self.so_far)

    def flights(self) -> Iterator[Flight]:
        recordings = self.history.recordings.loc[self.recording_ids]
        tracks = tracks_of(self.history, self.recording_ids, self.monitor.channels, _FLIGHTS_AT_ONCE)
        return map(Flight, tracks, recordings["part"], recordings["observed_at"], self.so_far, strict=True)

    def results(self) -> Results:
        faults, measurements, names = [], [], self.monitor.channels
        for flight in self.flights():
            recording_id = flight.so_far[-1]
            verdicts, figures = self.judge(flight)
            if (level := self.past.as_reference(flight.so_far)) is not None:
                figures += [
                    (LEVEL.format(names[at]), float(it), self._unit(at)) for at, it in enumerate(level)
                ]
            faults += [
                {"recording_id": recording_id, "component": names[channel], **vars(verdict)}
                for channel, verdict in verdicts.items()
            ]
            measurements += [(recording_id, *figure) for figure in figures]
        types = {"healthy": "boolean", "onset_at": "datetime64[us, UTC]"}
        return Results(
            faults=pd.DataFrame(faults).astype(types).assign(probability=np.nan),
            measurements=pd.DataFrame(
                measurements, columns=["recording_id", "name", "value", "unit"]
            ).dropna(),
        )

    def judge(self, flight: Flight) -> tuple[Verdicts, Figures]:
        monitor, names = self.monitor, self.monitor.channels
        failures, forecasts, examination = monitor.examine(flight.track, flight.part)
        self.past.note(flight.so_far[-1], examination.level)
        verdicts, figures = self._across_flights(flight, examination)
        verdicts |= self._within(flight, failures, examination)
        is_needed = not all(it.healthy for at, it in verdicts.items() if at not in self.standbys)
        verdicts |= {at: self._standby(flight, at, is_needed) for at in self.standbys if at not in failures}

        keys = [names.index(name) for name in monitor.settings.key]
        figures += [
            (f"{names[key]} forecast RMSE at {horizon} s", error, self._unit(key))
            for key, errors in zip(keys, forecasts.rmse(np.array(keys, np.intp)).tolist(), strict=True)
            for horizon, error in zip(HORIZONS, errors, strict=True)
        ]
        return {surface: verdicts[surface] for surface in self.surfaces} | verdicts, figures

    def _within(self, flight: Flight, failures: dict[int, Failure], examination: Examination) -> Verdicts:
        untested = [at for at in self.monitor.habits.untested(flight.track.means) if at not in self.surfaces]
        reasons = dict.fromkeys(untested, doubts.UNTESTED) | examination.doubts
        verdicts = {channel: Verdict.unknown(reason) for channel, reason in reasons.items()}
        for sensor, gain in examination.miscalibrated.items():
            verdicts[sensor] = self._evidence(flight, sensor).miscalibrated(gain)
        for surface, finding in examination.findings.items():
            last = Event.of(finding)
            until = last.onset - SECONDS_BETWEEN_EVENTS
            earlier = self.monitor.events_until(until, flight.track, flight.part, surface, failures)
            verdicts[surface] = self._evidence(flight, surface).departed([*earlier, last])
        return verdicts | {channel: self._failed(flight, channel, failures) for channel in failures}

    def _failed(self, flight: Flight, channel: int, failures: dict[int, Failure]) -> Verdict:
        """An actuator that misbehaves is switched off, and then reads one value or none."""
        monitor, evidence, failure = self.monitor, self._evidence(flight, channel), failures[channel]
        if channel not in self.surfaces:
            return evidence.failed(failure)
        events = monitor.events_until(failure.onset, flight.track, flight.part, channel, failures)
        verdict = evidence.departed(events, failure) if events else evidence.failed(failure)
        if failure.state == "frozen" and not verdict.grave:
            jam = monitor.event(flight.track, flight.part, channel, failures)
            return replace(verdict, grave=bool(jam and jam.is_grave(monitor.settings.least_fault)))
        return verdict

    def _standby(self, flight: Flight, surface: int, is_needed: bool) -> Verdict:
        if not (moved := excursion(flight.track.means[surface], self.monitor.settings.least_fault)):
            return Verdict.unknown(doubts.STANDBY, NOT_JUDGED)
        if moved.is_runaway and not is_needed:
            return self._evidence(flight, surface).left_its_rest(moved)
        return Verdict.unknown(doubts.STANDBY_MOVED)

    def _across_flights(self, flight: Flight, examination: Examination) -> tuple[Verdicts, Figures]:
        """A surface that was sound within the flight is healthy once its rigging is too."""
        monitor, names, is_whole = self.monitor, self.monitor.channels, self.past.is_whole(flight.so_far[-1])
        references = self.past.references(flight.so_far[:-1])
        own = monitor.shifts(references, examination.level, flight.part)
        in_fleet = monitor.shifts_from_fleet(examination.level)
        verdicts, figures = {}, []
        for surface, share in examination.cleared.items():
            evidence = self._evidence(flight, surface)
            shift, from_fleet = own.get(surface), in_fleet.get(surface)
            figures.append((f"{names[surface]} largest departure", 100 * share, "% of tolerance"))
            if shift and is_whole:
                figures.append((SHIFT.format(names[surface]), shift.size, self._unit(surface)))
            if shift and shift.is_excessive and is_whole:
                verdicts[surface] = evidence.shifted(shift, *self._course(flight, references, surface, shift))
            elif from_fleet and not from_fleet.is_sound:
                verdicts[surface] = evidence.off_the_fleet(from_fleet, is_whole)
            elif shift and not shift.is_sound:
                verdicts[surface] = evidence.may_have_shifted(shift)
            elif shift or from_fleet or len(flight.so_far) == 1:
                verdicts[surface] = Verdict("normal", True)
            else:
                verdicts[surface] = Verdict.unknown(doubts.NO_REFERENCE)
        return verdicts, figures

    def _course(
        self, flight: Flight, references: list[Floats], surface: int, shift: Shift
    ) -> tuple[pd.Series, pd.Series]:
        """The shift on some of the part's flights so far, and their take-offs."""
        places = np.unique(np.maximum(len(flight.so_far) - 1 - _FLIGHTS_BACK, 0))
        recording_ids = [flight.so_far[place] for place in places]
        earlier = self.past.shifts(recording_ids[:-1], references, surface)
        times = self.history.recordings["observed_at"].loc[recording_ids].set_axis(places)
        return pd.Series([*earlier, shift.size], places).dropna(), times

    def _evidence(self, flight: Flight, channel: int) -> Evidence:
        return Evidence(self.monitor, self.feed, flight, channel)

    def _unit(self, channel: int) -> str:
        return self.feed.channels[self.monitor.channels[channel]].unit
