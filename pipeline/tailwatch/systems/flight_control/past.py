"""What earlier flights showed of the rigging. Their samples are read only where no result holds it yet."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.systems.flight_control.flights import tracks_of
from tailwatch.systems.flight_control.monitor import Monitor
from tailwatch.systems.flight_control.rigging import level_of, shift_sizes
from tailwatch.systems.history import History
from tailwatch.systems.turns import places_and_firsts
from tailwatch_models.flight_control.forecasters import LastValue
from tailwatch_models.flight_control.track import Floats

LEVEL, SHIFT = "{} mean on a reference flight", "{} rigging shift"
"""The names of measurements."""


def flights_so_far(history: History, recording_ids: pd.Index) -> list[list[Any]]:
    """For each, its part's recordings up to and with it."""
    ids = history.recordings.index.to_numpy()
    places, firsts = places_and_firsts(history, recording_ids)
    return [ids[first : place + 1].tolist() for first, place in zip(firsts, places, strict=True)]


class Past:
    def __init__(self, monitor: Monitor, history: History) -> None:
        self.monitor, self.history = replace(monitor, forecaster=LastValue()), history
        self._levels: dict[Any, Floats] = {}

    def note(self, recording_id: Any, level: Floats) -> None:
        self._levels[recording_id] = level

    def levels(self, recording_ids: list[Any]) -> list[Floats]:
        """Each channel's mean on those flights, NaN where it was at fault."""
        if unseen := self._unseen(recording_ids):
            stored = self._stored(unseen, [LEVEL.format(name) for name in self.monitor.channels])
            self._levels |= zip(stored.index, stored.to_numpy(np.float32), strict=True)
        if unseen := self._unseen(recording_ids):
            tracks = tracks_of(self.history, pd.Index(unseen), self.monitor.channels)
            for recording_id, track in zip(unseen, tracks, strict=True):
                *_, examination = self.monitor.examine(track, self.history.recordings["part"][recording_id])
                self.note(recording_id, level_of(examination.positions))
        return [self._levels[recording_id] for recording_id in recording_ids]

    def shifts(self, recording_ids: list[Any], references: list[Any], surface: int) -> list[float]:
        """The surface's shift from the references on those flights, NaN where it could not be measured."""
        detector, channels = self.monitor.detector, self.monitor.channels
        names = [SHIFT.format(channels[each]) for each in detector.surfaces]
        shifts = self._stored(self._unseen(recording_ids), names)[SHIFT.format(channels[surface])].to_dict()
        rest = [recording_id for recording_id in recording_ids if recording_id not in shifts]
        for recording_id, level in zip(rest, self.levels(rest), strict=True):
            shifts[recording_id] = shift_sizes(detector.relations, self.levels(references), level)[surface]
        return [float(shifts[recording_id]) for recording_id in recording_ids]

    def _unseen(self, recording_ids: list[Any]) -> list[Any]:
        return [recording_id for recording_id in recording_ids if recording_id not in self._levels]

    def _stored(self, recording_ids: list[Any], names: list[str]) -> pd.DataFrame:
        measured = self.history.measured(pd.Index(recording_ids), names) if recording_ids else pd.DataFrame()
        return measured.reindex(columns=names).dropna(how="all")
