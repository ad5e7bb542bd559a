"""Each part's rigging on its earlier flights. Samples are read only where no stored measurement has it."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tailwatch.systems.flight_control.flights import tracks_of
from tailwatch.systems.history import History
from tailwatch_models.arrays import Reals
from tailwatch_models.flight_control.forecasters import LastValue
from tailwatch_models.flight_control.monitor import ServoMonitor
from tailwatch_models.flight_control.rigging import shift_sizes

LEVEL, SHIFT = "{} mean on a reference flight", "{} rigging shift"
"""The names of measurements."""
EARLIEST_FLIGHTS, _REFERENCE_FLIGHTS = 10, 3


class RiggingReferences:
    """A flight's level is each channel's mean on it, or NaN where the channel did not pass."""

    def __init__(
        self, monitor: ServoMonitor, history: History, scored: pd.Index, earlier: list[list[int]]
    ) -> None:
        """`earlier` has, for each flight about to be `scored`, its part's recordings before it."""
        self.monitor, self.history = replace(monitor, forecaster=LastValue()), history
        self.levels: dict[int, Reals] = {}
        self._parts, self._seconds = history.recordings["part"], history.recordings["sample_count"]
        self._cache: dict[tuple[int, ...], list[Reals]] = {}
        # One query for all the references costs far less than one for each.
        earliest = {first for flights in earlier for first in flights[:EARLIEST_FLIGHTS]} - set(scored)
        stored = self._stored(sorted(earliest), [*map(LEVEL.format, monitor.channels)])
        self._stored_levels = dict(zip(stored.index, stored.to_numpy(np.float32, copy=True), strict=True))

    def is_whole(self, recording_id: int) -> bool:
        return bool(self._seconds[recording_id] >= self.monitor.fleet.whole_seconds[0])

    def among(self, flights: list[int]) -> list[Reals]:
        """The levels of the first three whole flights, and of more while a surface has passed on none."""
        earliest = tuple(flights[:EARLIEST_FLIGHTS])
        if earliest and earliest not in self._cache:
            references = self.among(list(earliest[:-1]))
            level = self._new_reference(earliest[-1], references)
            self._cache[earliest] = references if level is None else [*references, level]
        return self._cache.get(earliest, [])

    def added_by(self, recording_id: int, earlier: list[int]) -> list[float]:
        """The flight's level if it has become a reference, or else nothing."""
        references = self.among([*earlier[:EARLIEST_FLIGHTS], recording_id])
        return references[-1].tolist() if len(references) > len(self.among(earlier)) else []

    def shifts(self, recording_ids: list[int], references: list[Reals], surface: int) -> list[float]:
        """The surface's shift from the references on those flights, NaN where it could not be measured."""
        detector, channels = self.monitor.detector, self.monitor.channels
        names = [SHIFT.format(channels[each]) for each in detector.surfaces]
        stored = self._stored([each for each in recording_ids if each not in self.levels], names)
        shifts = stored[SHIFT.format(channels[surface])].to_dict()
        rest = [each for each in recording_ids if each not in shifts and self.is_whole(each)]
        self._measure([each for each in rest if each not in self._stored_levels])
        levels = self._stored_levels | self.levels
        shifts |= {each: shift_sizes(detector.covariance, references, levels[each])[surface] for each in rest}
        return [float(shifts.get(recording_id, np.nan)) for recording_id in recording_ids]

    def _new_reference(self, recording_id: int, references: list[Reals]) -> Reals | None:
        """A stored level is not checked against the fleet again, so a later model cannot undo it."""
        detector, surfaces = self.monitor.detector, self.monitor.detector.surfaces
        unknown = np.isnan(np.array(references))
        never_passed = unknown.all(axis=0) if references else np.zeros_like(detector.modelled)
        all_covered = not (never_passed & detector.modelled)[surfaces].any()
        if (len(references) >= _REFERENCE_FLIGHTS and all_covered) or not self.is_whole(recording_id):
            return None
        if (level := self._stored_levels.get(recording_id)) is None:
            self._measure([recording_id])
            level = self.levels[recording_id].copy()
            in_fleet = self.monitor.fleet_shifts(level)
            for surface in surfaces.tolist():
                # Without the fleet's rigging, nothing can vouch for a surface that has failed so far.
                if in_fleet[surface].is_fault if surface in in_fleet else never_passed[surface]:
                    level[surface] = np.nan
        shifts = self.monitor.reference_shifts(references, level, self._parts[recording_id])
        level[[surface for surface, shift in shifts.items() if not shift.is_normal]] = np.nan
        return level

    def _measure(self, recording_ids: list[int]) -> None:
        new = [each for each in recording_ids if each not in self.levels]
        tracks = tracks_of(self.history, pd.Index(new), self.monitor.channels)
        for each, track in zip(new, tracks, strict=True):
            self.levels[each] = self.monitor.examine(track, self._parts[each])[-1].level

    def _stored(self, recording_ids: list[int], names: list[str]) -> pd.DataFrame:
        measured = self.history.measured(pd.Index(recording_ids), names) if recording_ids else pd.DataFrame()
        return measured.reindex(columns=names).dropna(how="all")
