"""A row for each flight and surface, and for each sensor that failed or could not be checked."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.flight_control.flights import tracks_of
from tailwatch.systems.flight_control.references import EARLIEST_FLIGHTS, LEVEL, SHIFT, RiggingReferences
from tailwatch.systems.flight_control.verdicts import REASONS, ChannelVerdict, ScoredFlight, VerdictWriter
from tailwatch.systems.history import History, Reach, places_and_firsts
from tailwatch.systems.results import NOT_JUDGED, Results
from tailwatch_models.flight_control.detector import Detections
from tailwatch_models.flight_control.events import FaultEvent
from tailwatch_models.flight_control.flatlines import SensorFailure, excursion
from tailwatch_models.flight_control.monitor import SECONDS_BETWEEN_EVENTS, ServoMonitor
from tailwatch_models.flight_control.track import REPORTED_HORIZONS

_FLIGHTS_AT_ONCE = 100  # more than a night's chunk holds, so that its lake objects are read once
_TREND_LAGS = np.array([512, 256, 128, 64, 32, 16, 12, 8, 6, 4, 3, 2, 1, 0])
"""The earlier flights on which a rigging shift is traced back, counted from the one that shows it."""
REACH = Reach(earliest=EARLIEST_FLIGHTS, latest=int(_TREND_LAGS[0]))

type ByChannel = dict[int, ChannelVerdict]
type Measurements = list[tuple[str, float, str]]


class FlightScorer:
    def __init__(self, monitor: ServoMonitor, feed: Feed, history: History, recording_ids: pd.Index) -> None:
        self.monitor, self.feed, self.history, self.recording_ids = monitor, feed, history, recording_ids
        self.names = monitor.channels
        self.surfaces: list[int] = monitor.detector.surfaces.tolist()
        self.standbys: list[int] = np.flatnonzero(monitor.flatlines.standby).tolist()
        ids, spans = history.recordings.index.to_numpy(), places_and_firsts(history, recording_ids)
        self.earlier = [ids[first:place].tolist() for place, first in zip(*spans, strict=True)]
        self.references = RiggingReferences(monitor, history, recording_ids, self.earlier)

    def flights(self) -> Iterator[ScoredFlight]:
        recordings = self.history.recordings.loc[self.recording_ids]
        tracks = tracks_of(self.history, self.recording_ids, self.monitor.channels, _FLIGHTS_AT_ONCE)
        parts, times = recordings["part"], recordings["observed_at"]
        return map(ScoredFlight, tracks, parts, times, self.recording_ids, self.earlier, strict=True)

    def results(self) -> Results:
        faults, rows = [], []
        for flight in self.flights():
            verdicts, measurements = self.judge(flight)
            for channel, verdict in verdicts.items():
                row = {"recording_id": flight.recording_id, "component": self.names[channel]}
                faults.append(row | vars(verdict))
            for channel, level in enumerate(self.references.added_by(flight.recording_id, flight.earlier)):
                measurements.append((LEVEL.format(self.names[channel]), level, self._unit(channel)))
            rows += [(flight.recording_id, *measurement) for measurement in measurements]
        types = {"healthy": "boolean", "onset_at": "datetime64[us, UTC]"}
        return Results(
            faults=pd.DataFrame(faults).astype(types).assign(probability=np.nan),
            measurements=pd.DataFrame(rows, columns=["recording_id", "name", "value", "unit"]).dropna(),
        )

    def judge(self, flight: ScoredFlight) -> tuple[ByChannel, Measurements]:
        failures, forecast, detections = self.monitor.examine(flight.track, flight.part)
        self.references.levels[flight.recording_id] = detections.level
        verdicts, measurements = self._across_flights(flight, detections)
        verdicts |= self._within_flight(flight, failures, detections)
        is_needed = not all(it.healthy for at, it in verdicts.items() if at not in self.standbys)
        verdicts |= {at: self._standby(flight, at, is_needed) for at in self.standbys if at not in failures}

        keys = [self.names.index(name) for name in self.monitor.key]
        measurements += [
            (f"{self.names[key]} forecast RMSE at {horizon} s", error, self._unit(key))
            for key, errors in zip(keys, forecast.rmse(np.array(keys, np.intp)).tolist(), strict=True)
            for horizon, error in zip(REPORTED_HORIZONS, errors, strict=True)
        ]
        return {surface: verdicts[surface] for surface in self.surfaces} | verdicts, measurements

    def _within_flight(
        self, flight: ScoredFlight, failures: dict[int, SensorFailure], detections: Detections
    ) -> ByChannel:
        untested = self.monitor.flatlines.untested(flight.track.means)
        reasons = {at: "untested" for at in untested if at not in self.surfaces} | detections.inconclusive
        verdicts = {channel: ChannelVerdict.unknown(REASONS[reason]) for channel, reason in reasons.items()}
        for sensor, gain in detections.miscalibrated.items():
            verdicts[sensor] = self._writer(flight, sensor).miscalibrated(gain)
        for surface, exceedance in detections.exceedances.items():
            last = FaultEvent(exceedance)
            until = last.onset - SECONDS_BETWEEN_EVENTS
            earlier = self.monitor.events_until(until, flight.track, flight.part, surface, failures)
            verdicts[surface] = self._writer(flight, surface).events([*earlier, last])
        return verdicts | {channel: self._flatlined(flight, channel, failures) for channel in failures}

    def _flatlined(
        self, flight: ScoredFlight, channel: int, failures: dict[int, SensorFailure]
    ) -> ChannelVerdict:
        """An actuator that misbehaves is switched off and then flatlines, so earlier events are sought."""
        monitor, writer, failure = self.monitor, self._writer(flight, channel), failures[channel]
        if channel not in self.surfaces:
            return writer.flatline(failure)
        events = monitor.events_until(failure.onset, flight.track, flight.part, channel, failures)
        verdict = writer.events(events, failure) if events else writer.flatline(failure)
        if failure.kind == "frozen" and not verdict.grave:
            jam = monitor.event(flight.track, flight.part, channel, failures)
            return replace(verdict, grave=bool(jam and jam.is_grave(monitor.detector.least_fault)))
        return verdict

    def _standby(self, flight: ScoredFlight, surface: int, is_needed: bool) -> ChannelVerdict:
        if not (moved := excursion(flight.track.means[surface], self.monitor.detector.least_fault)):
            return ChannelVerdict.unknown(REASONS["standby"], NOT_JUDGED)
        if moved.is_runaway and not is_needed:
            return self._writer(flight, surface).standby_runaway(moved)
        return ChannelVerdict.unknown(REASONS["standby moved"])

    def _across_flights(self, flight: ScoredFlight, detections: Detections) -> tuple[ByChannel, Measurements]:
        """A surface that passed within the flight is healthy once its rigging has passed too."""
        references = self.references.among(flight.earlier)
        is_whole = self.references.is_whole(flight.recording_id)
        own = self.monitor.reference_shifts(references, detections.level, flight.part)
        in_fleet = self.monitor.fleet_shifts(detections.level)
        verdicts, measurements = {}, []
        for surface, ratio in detections.passed.items():
            writer, shift, from_fleet = self._writer(flight, surface), own.get(surface), in_fleet.get(surface)
            measurements.append((f"{writer.name} largest departure", 100 * ratio, "% of tolerance"))
            if shift and is_whole:
                measurements.append((SHIFT.format(writer.name), shift.size, writer.unit))
            if shift and shift.is_fault and is_whole:
                verdicts[surface] = writer.shifted(shift, *self._trend(flight, surface, shift.size))
            elif from_fleet and not from_fleet.is_normal:
                verdicts[surface] = writer.off_the_fleet(from_fleet, is_whole)
            elif shift and not shift.is_normal:
                verdicts[surface] = writer.may_have_shifted(shift)
            elif shift or from_fleet or not flight.earlier:
                verdicts[surface] = ChannelVerdict("normal", True)
            else:
                verdicts[surface] = ChannelVerdict.unknown(REASONS["no reference"])
        return verdicts, measurements

    def _trend(self, flight: ScoredFlight, surface: int, shift: float) -> tuple[pd.Series, pd.Series]:
        """The shift and the take-off of some of the part's flights so far, by their index among them."""
        so_far = [*flight.earlier, flight.recording_id]
        places = np.unique(np.maximum(len(flight.earlier) - _TREND_LAGS, 0))
        recording_ids = [so_far[place] for place in places]
        earlier = self.references.shifts(recording_ids[:-1], self.references.among(flight.earlier), surface)
        times = self.history.recordings["observed_at"].loc[recording_ids].set_axis(places)
        return pd.Series([*earlier, shift], places).dropna(), times

    def _writer(self, flight: ScoredFlight, channel: int) -> VerdictWriter:
        return VerdictWriter(self.monitor, flight, channel, self._unit(channel))

    def _unit(self, channel: int) -> str:
        return self.feed.channels[self.names[channel]].unit
