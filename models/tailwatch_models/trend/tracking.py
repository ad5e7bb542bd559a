"""Following a part's shifts from one recording to the next, until they end or are explained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.stats import known_mean, known_median
from tailwatch_models.trend.causes import (
    AIR_DATA,
    BLEED,
    PROBE,
    UNNAMED,
    Pattern,
    likely_cause,
    moved_together,
)
from tailwatch_models.trend.contrasts import FEWEST_IN_REFERENCE, SCALES
from tailwatch_models.trend.detection import Detector, Shift
from tailwatch_models.trend.parameters import GAS_PATH, Parameter

_RENEWS = {"overhaul", "closed", "sensor", "rigging", "move"}
_ENDS_ANY = {"overhaul", "closed"}
_MENDS = {"sensor": (PROBE, AIR_DATA, UNNAMED), "rigging": (BLEED, UNNAMED), "move": (AIR_DATA,)}
_RECORD_SLACK_DAYS = 3
"""A step this soon after the date on a maintenance record is that work's."""
_SETTLING = 12
"""So many readings after a shift is found, it is settled whether it is harmless, and whether it is shared."""
_CERTAIN = 5
"""In standard errors."""
_SIZE_READINGS = {"step": 20, "drift": 8, "level": 20}
_RETURN_READINGS, _RETURNED = 7, 1 / 3


@dataclass(frozen=True)
class GroupState:
    """What one group of parameters carries from a recording to the next."""

    since_day: float = 0
    """No reference is taken from before this."""
    shift: Shift | None = None
    recovered_day: float = 0
    """Of the last step that proved harmless. It is taken for a wash that is not on record."""


@dataclass(frozen=True)
class Finding:
    cause: str
    onset_day: float
    shape: str
    sizes: dict[int, float]
    """By the number of each parameter that moved, the clearest first."""
    sister_moved: bool | None
    """None where there is no sister to compare with."""


@dataclass
class Track:
    """One group's course over the rows that were followed."""

    starts: Ints
    """(N) The row from which the part has been in its present condition."""
    judged: Mask
    findings: dict[int, list[Finding]] = field(default_factory=dict)
    states: dict[int, GroupState] = field(default_factory=dict)
    """At the rows where it changed."""


@dataclass
class Tracker:
    group: str
    parameters: Sequence[Parameter]
    detector: Detector
    has_conditions: bool

    @cached_property
    def columns(self) -> Mask:
        own = [each.traits.group == self.group for each in self.parameters]
        return np.array([*own, self.group == GAS_PATH]) & ~np.isnan(self.detector.variation.scatter)

    @cached_property
    def members(self) -> Ints:
        return np.flatnonzero(self.columns[:-1])

    def follow(self, state: GroupState, first: int) -> Track:
        """From the state before row `first`."""
        part, count = self.detector.part, len(self.detector.raw)
        track = Track(np.zeros(count, np.int64), np.zeros(count, bool))
        row = first
        while row < count:
            before, end = state, row + 1
            state = self._after_events(state, row)
            if not state.shift:
                end = min((each for each in part.events if each > row), default=count)
                start, washed = self._row(state.since_day), self._row(state.recovered_day)
                found = self.detector.first_shift(self.columns, start, washed, range(row, end))
                self._note_quiet(track, state, row, found[0] if found else end)
                if state != before:
                    track.states[row] = before = state
                if not found:
                    row = end
                    continue
                row, state = found[0], replace(state, shift=found[1])
            state = self._step(track, state, row)
            if state != before:
                track.states[row] = state
            row += 1
        return track

    def _row(self, day: float) -> int:
        return int(np.searchsorted(self.detector.part.days, day))

    def _after_events(self, state: GroupState, row: int) -> GroupState:
        actions = self.detector.part.events.get(row, set()) & _RENEWS
        if self.group != GAS_PATH:
            actions -= {"rigging"}
        if not actions:
            return state
        cause = state.shift.cause if state.shift else None
        ends = not cause or actions & _ENDS_ANY or any(cause in _MENDS[each] for each in actions)
        return GroupState(float(self.detector.part.days[row]), None if ends else state.shift)

    def _note_quiet(self, track: Track, state: GroupState, first: int, end: int) -> None:
        rows, start = np.arange(first, end), self._row(state.since_day)
        counts = self.detector.sums.mean(start, rows + 1)[1]
        enough = (counts >= FEWEST_IN_REFERENCE + SCALES[0].recent) & ~np.isnan(self.detector.raw[rows])
        track.starts[rows], track.judged[rows] = start, enough[:, self.columns].any(axis=1)

    def _step(self, track: Track, state: GroupState, row: int) -> GroupState:
        """Judge one row of an open shift."""
        assert state.shift
        shift, days = state.shift, self.detector.part.days
        onset, is_settled = self._row(shift.onset_day), row - self._row(shift.found_day) >= _SETTLING
        track.starts[row], track.judged[row] = max(onset, self._row(state.since_day)), True
        if self._has_returned(shift, row):
            return GroupState(float(days[max(row - _RETURN_READINGS // 2, 0)]))
        if not shift.cause and self._follows(shift, _RENEWS - {"closed"}):
            return GroupState(float(days[row]))

        rows = slice(max(onset, row + 1 - _SIZE_READINGS[shift.shape]), row + 1)
        own, sister = self._moves(shift, rows)
        if not is_settled:
            shift = replace(shift, shared=moved_together(own.shift, sister, own.error))
        findings = list(self._findings(shift, own, sister))
        if not findings and shift.cause:
            findings = [self._finding(shift, shift.cause, own, sister)]
        if not findings:
            if not is_settled:
                return replace(state, shift=shift)
            if shift.shape == "step" and state.recovered_day < shift.onset_day:
                return GroupState(state.since_day, None, shift.onset_day)
            return GroupState(float(days[row - _SETTLING]))
        track.findings[row] = findings
        return replace(state, shift=replace(shift, cause=findings[-1].cause))

    def _follows(self, shift: Shift, actions: set[str]) -> bool:
        part = self.detector.part
        return shift.shape == "step" and any(
            done & actions and 0 <= shift.onset_day - part.days[row] <= _RECORD_SLACK_DAYS
            for row, done in part.events.items()
        )

    def _has_returned(self, shift: Shift, row: int) -> bool:
        """Whether the readings are back near the reference, and not merely hidden by a wash."""
        detector, first = self.detector, row + 1 - _RETURN_READINGS
        if first <= self._row(shift.found_day):
            return False
        known, washed = detector.variation, detector.part.last_wash[row]
        left = known_median(detector.raw[first : row + 1], axis=0) - shift.reference
        if not (share := left[shift.column] / shift.size) < _RETURNED:
            return False
        if washed > self._row(shift.onset_day):
            hidden = -(known.wash + known.wear * (row - washed))[shift.column]
            share += max(hidden / shift.size, 0) * (known.worse[shift.column] * shift.size > 0)
        harm = np.where(known.worse == 0, np.abs(left), known.worse * left)
        error = np.hypot(shift.error, detector.scatter[row] / 2)
        return (
            share < _RETURNED
            and not (harm > np.maximum(2 * detector.least, _CERTAIN * error))[self.columns].any()
        )

    def _moves(self, shift: Shift, rows: slice) -> tuple[Pattern, Floats]:
        """How far the part's parameters are from their reference over those rows, and its sisters'."""
        detector, members = self.detector, self.members
        both = np.hstack([detector.part.delta[rows][:, members], detector.part.sister[rows][:, members]])
        scatter, middle = detector.scatter[rows.stop - 1, members], known_median(both, axis=0)
        reach = 3 * np.tile(scatter, 2)
        own, sister = known_mean(both.clip(middle - reach, middle + reach), axis=0).reshape(2, -1)
        error = np.sqrt(np.array(shift.error)[members] ** 2 + scatter**2 / len(both))
        pattern = replace(self._no_move, shift=own - np.array(shift.reference)[members], error=error)
        return pattern, sister - np.array(shift.sister_reference)[members]

    @cached_property
    def _no_move(self) -> Pattern:
        known, members = self.detector.variation, self.members
        notable = known.notable(self.parameters)[members]
        notable = np.where(notable > 0, notable, self.detector.least[members])
        roles = [self.parameters[each].role for each in members]
        return Pattern(roles, known.worse[members], notable, 0 * notable, notable)

    def _findings(self, shift: Shift, own: Pattern, sister: Floats) -> Iterator[Finding]:
        """The aircraft's, then the part's own."""
        is_step = shift.shape == "step"
        cause = likely_cause(self.group, own, is_step=is_step)
        is_better = np.nansum(own.worse * own.shift / own.error) < 0
        if cause is None or (is_better and self._follows(shift, {"wash"})):
            return
        # Sisters may wear out together. Without conditions, they drift together with the seasons.
        if not shift.shared or (not is_step and self.has_conditions and cause == self.group):
            yield self._finding(shift, cause, own, sister)
            return
        if is_step or self.has_conditions:
            yield self._finding(shift, AIR_DATA, own, sister)
        apart = replace(own, shift=own.shift - sister, error=own.error * 2**0.5)
        allowed = np.maximum(_RETURNED * np.abs(sister) + 2 * own.notable, _CERTAIN * apart.error)
        if (own.worse * apart.shift > allowed).any() and (
            cause := likely_cause(self.group, apart, is_step=False)
        ):
            yield self._finding(replace(shift, shared=False), cause, apart, 0 * sister)

    def _finding(self, shift: Shift, cause: str, own: Pattern, sister: Floats) -> Finding:
        order = np.argsort(-np.nan_to_num(np.abs(own.shift) / own.error))
        named = [each for each in order if own.moved[each]] or [
            each for each in order[:1] if own.shift[each] ** 2 >= 0
        ]
        sizes = {int(self.members[each]): float(own.shift[each]) for each in named}
        grown = shift.column in sizes and sizes[shift.column] / shift.size > 2
        shape = "drift" if grown and shift.shape == "step" else shift.shape
        sister_moved = None if np.isnan(sister).all() else shift.shared
        return Finding(cause, shift.onset_day, shape, sizes, sister_moved)
