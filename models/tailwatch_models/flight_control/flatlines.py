"""Channels that do not move: dead and frozen sensors, and standby surfaces, for which that is normal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals
from tailwatch_models.flight_control.preprocessing import ROLL_OUT_SECONDS
from tailwatch_models.signal.rolling import rolling_median9, true_runs

_FEW_VALUES = 8
_MAX_MISSING_SHARE = 0.1
_MIN_FREEZE_SECONDS, _TIMES_USUAL_FLATLINE = 90, 6
_MIN_FLIGHT_SECONDS = 900  # in a shorter fragment, flaps and the like may rightly never move
_OPENING_SECONDS, _APPROACH_SECONDS = 120, 300
_MAX_REST_TRAVEL, _MIN_RUNAWAY_TRAVEL = 0.5, 4  # times `least_fault`


class SensorFailure(NamedTuple):
    kind: Literal["missing", "constant", "frozen"]
    onset: int
    seconds: int
    value: float = np.nan


class Excursion(NamedTuple):
    onset: int
    size: float
    is_runaway: bool
    """It left its rest, went far, and stayed on one side. A standby that takes over moves both ways."""


@dataclass(frozen=True)
class FlatlineLimits:
    """How still each channel may be on a healthy flight."""

    max_seconds: Reals
    """At exactly one value."""
    may_idle: Mask
    """It may rest for a whole flight, like a speed brake."""
    has_moved: Mask
    """A channel that never moved in training, such as the date, can be neither dead nor frozen."""
    standby: Mask
    """A surface that moves only while another is out of action."""

    @classmethod
    def fit(cls, flights: Sequence[Reals], tails: Sequence[str], standbys: Ints) -> FlatlineLimits:
        """Each tail's flights are in time order."""
        idle = np.array([[_is_idle(values) for values in flight] for flight in flights])
        moved = np.array([[_has_moved(values) for values in flight] for flight in flights])
        flatlines = [[_longest_flatline(values)[1] for values in flight] for flight in flights]
        usual = np.ma.median(np.ma.array(flatlines, float, mask=idle), axis=0).filled(0)
        rests = usual > 0.05 * np.median([flight.shape[1] for flight in flights])
        # A channel that stops for good has died. One that may idle moves again on the same tail.
        is_alive = _moves_again(moved, tails)
        pauses = (idle & is_alive).sum(axis=0)
        pauses_often = (pauses >= 2) & (pauses > 0.2 * is_alive.sum(axis=0))
        may_idle = pauses_often | ((idle.mean(axis=0) > 0.5) & (rests | (pauses > 0)))
        limit = np.maximum(_MIN_FREEZE_SECONDS, _TIMES_USUAL_FLATLINE * usual)
        standby = np.isin(np.arange(len(usual)), standbys)
        return cls(np.where(rests | may_idle, np.inf, limit), may_idle, moved.any(axis=0), standby)

    def failures(self, flight: Reals) -> dict[int, SensorFailure]:
        """Of [channel, second]. For speed, only channels with long rests or few values are looked into."""
        moving = np.packbits(np.abs(flight[:, 1:] - flight[:, :-1]) > 0, axis=1)
        # An upper bound: a rest may reach into the eight seconds of a byte at either end.
        rest = 8 * (np.count_nonzero(moving == 0, axis=1) + 2)
        resting = rest >= np.minimum(self.max_seconds, _MAX_MISSING_SHARE * flight.shape[1])
        some = np.sort(flight[:, :: flight.shape[1] // 64 + 1], axis=1)
        suspects = resting | ((some[:, 1:] > some[:, :-1]).sum(axis=1) < _FEW_VALUES)
        channels = np.flatnonzero(suspects & self.has_moved).tolist()
        return {channel: failure for channel in channels if (failure := self._failure(flight, channel))}

    def untested(self, flight: Reals) -> list[int]:
        """The channels that usually move but did not, on a flight too short to call them dead."""
        too_short = (flight.shape[1] < self._seconds_needed) & self.has_moved
        return [at for at in np.flatnonzero(too_short & ~self.may_idle).tolist() if _is_idle(flight[at])]

    @property
    def _seconds_needed(self) -> Reals:
        return np.where(self.max_seconds < np.inf, 2 * self.max_seconds, _MIN_FLIGHT_SECONDS)

    def _failure(self, flight: Reals, channel: int) -> SensorFailure | None:
        values = flight[channel]
        if (missing := np.isnan(values)).mean() > _MAX_MISSING_SHARE:
            start, seconds = _longest_run(missing & ~np.isnan(flight).all(axis=0))
            if seconds > _MAX_MISSING_SHARE * len(values):
                return SensorFailure("missing", start, seconds)
        if len(values) < self._seconds_needed[channel]:
            return None
        if not self.may_idle[channel] and _is_idle(values):
            return SensorFailure("constant", 0, len(values), float(np.nanmedian(values)))
        if self.max_seconds[channel] < np.inf:
            start, seconds = _longest_flatline(values)
            if seconds > self.max_seconds[channel]:
                return SensorFailure("frozen", start, seconds, float(np.nanmedian(values[start:][:seconds])))
        return None


def excursion(readings: Reals, least_fault: float) -> Excursion | None:
    """A surface's movement away from where it began the flight. None if it rests throughout."""
    seconds = np.flatnonzero(~np.isnan(readings[:-ROLL_OUT_SECONDS]))
    if not len(seconds):
        return None
    if np.ptp(filtered := rolling_median9(readings[seconds])) <= _MAX_REST_TRAVEL * least_fault:
        return None
    away = filtered - filtered[0]
    first, last = np.flatnonzero(np.abs(away) > _MAX_REST_TRAVEL * least_fault / 2)[[0, -1]]
    onset, peak = int(seconds[first]), float(away[np.abs(away).argmax()])
    is_far = abs(peak) >= _MIN_RUNAWAY_TRAVEL * least_fault
    is_one_sided = bool(np.mean(away[first : last + 1] / peak > 0.5) > 0.5)
    return Excursion(onset, abs(peak), onset >= _OPENING_SECONDS and is_far and is_one_sided)


def resting_surfaces(
    flights: Sequence[Reals], tails: Sequence[str], surfaces: Ints, least_fault: float
) -> tuple[Ints, Ints]:
    """Of the surfaces that rest throughout most flights: the standbys, and those that have stopped working.

    One that moves while no other is out of action, and again after a rest, as a trim may, is neither.
    """
    moved, moved_on_approach = (
        np.array([[bool(excursion(each[at, start:], least_fault)) for at in surfaces] for each in flights])
        for start in (0, -_APPROACH_SECONDS)
    )
    is_out = ~moved_on_approach & moved_on_approach.any(axis=0)
    moved_with_no_other_out = moved & (is_out.sum(axis=1, keepdims=True) == is_out)
    rests, works = moved.mean(axis=0) < 0.5, moved_with_no_other_out.sum(axis=0) >= 2
    resumes = (~moved & _moves_again(moved, tails)).any(axis=0)
    return surfaces[rests & ~works], surfaces[rests & works & ~resumes]


def _moves_again(moved: Mask, tails: Sequence[str]) -> Mask:
    """[flight, channel]: whether it moved on that flight, or on a later one of the same tail."""
    return np.asarray(np.triu(np.equal.outer(tails, tails)) @ moved)


def _is_idle(values: Reals) -> bool:
    """It is constant, or only flickers among a few values."""
    known = values[~np.isnan(values)]
    if not len(known) or len(set(known[:: len(known) // 64 + 1].tolist())) > _FEW_VALUES:
        return False
    changes = np.mean(known[1:] != known[:-1]) if len(known) > 1 else 0
    return bool(len(np.unique(known)) <= _FEW_VALUES and (changes == 0 or changes > 0.05))


def _has_moved(values: Reals) -> bool:
    """In many steps, or in both directions. A date that ticks over does neither."""
    steps = np.diff(values[~np.isnan(values)])
    both_ways = (steps > 0).any() and (steps < 0).any()
    return not _is_idle(values) and bool(np.count_nonzero(steps) > _FEW_VALUES or both_ways)


def _longest_flatline(values: Reals) -> tuple[int, int]:
    known = np.flatnonzero(~np.isnan(values))
    start, repeats = _longest_run(np.diff(values[known]) == 0)
    return (int(known[start]), repeats + 1) if repeats else (0, 0)


def _longest_run(flags: Mask) -> tuple[int, int]:
    """Its start and its length."""
    runs = true_runs(flags)
    start, stop = runs[np.argmax(runs[:, 1] - runs[:, 0])] if len(runs) else (0, 0)
    return int(start), int(stop - start)
