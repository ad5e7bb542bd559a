"""Following a part's shifts from one recording to the next, until they end or are explained."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.stats import known_mean, known_median
from tailwatch_models.trend.causes import (
    AIR_DATA,
    BLEED,
    MENDED_ON_WING,
    MOVED,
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
_SETTLING = 15
"""So many readings after a step is found, its cause is settled."""
_SIZE_READINGS = {"step": 20, "drift": 8, "level": 20}
_RETURN_READINGS, _RETURNED = 7, 1 / 3
_CERTAIN = 5
"""In standard errors."""


@dataclass(frozen=True)
class GroupState:
    """What one group of parameters carries from a recording to the next."""

    since_day: float = 0
    """No reference is taken from before this."""
    shifts: tuple[Shift, ...] = ()
    """Oldest first. All but the last are settled steps, mended on wing, which must not hide another."""
    recovered_day: float = 0
    """Of the last step that proved harmless. It is taken for a wash that is not on record."""


@dataclass(frozen=True)
class Finding:
    cause: str
    onset_day: float
    shape: str
    """A shift's; or "limit" or "flatline"."""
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
        count = len(self.detector.raw)
        track = Track(np.zeros(count, np.int64), np.zeros(count, bool))
        row = first
        while row < count:
            before, state = state, self._after_events(state, row)
            end = row + 1
            if all(each.offsets for each in state.shifts):
                until = min((each for each in self.detector.part.events if each > row), default=count)
                start, washed = self._row(state.since_day), self._row(state.recovered_day)
                at, found = self.detector.first_shift(self.columns, start, washed, range(row, until))
                if found:
                    state = replace(state, shifts=(*state.shifts, found))
                elif not state.shifts:
                    end = at
            if state.shifts:
                state = self._judge_open(track, state, row)
            else:
                self._note_quiet(track, state, np.arange(row, end))
            if state != before:
                track.states[row] = state
            row = end
        return track

    def _row(self, day: float) -> int:
        return int(self.detector.part.days.searchsorted(day))

    def _after_events(self, state: GroupState, row: int) -> GroupState:
        actions = self.detector.part.events.get(row, set()) & _RENEWS
        if self.group != GAS_PATH:
            actions -= {"rigging"}
        if not actions:
            return state
        mended = {None, *(cause for action in actions - _ENDS_ANY for cause in _MENDS[action])}
        left = () if actions & _ENDS_ANY else tuple(each for each in state.shifts if each.cause not in mended)
        return GroupState(float(self.detector.part.days[row]), left)

    def _note_quiet(self, track: Track, state: GroupState, rows: Ints) -> None:
        start = self._row(state.since_day)
        counts = self.detector.sums.mean(start, rows + 1)[1]
        enough = (counts >= FEWEST_IN_REFERENCE + SCALES[0].recent) & ~np.isnan(self.detector.raw[rows])
        track.starts[rows], track.judged[rows] = start, enough[:, self.columns].any(axis=1)

    def _judge_open(self, track: Track, state: GroupState, row: int) -> GroupState:
        days = self.detector.part.days
        for place, shift in enumerate(state.shifts):
            if self._has_returned(shift, row):
                # A later shift that has only just been found is this one's return.
                later = (each for each in state.shifts[place + 1 :] if self._is_settled(each, row))
                state = GroupState(float(days[row - _RETURN_READINGS // 2]), (*state.shifts[:place], *later))
                break
        findings = [self._finding(each, each.offsets) for each in state.shifts if each.offsets]
        if state.shifts and not state.shifts[-1].offsets:
            state, finding = self._judge_latest(state, row)
            findings += [finding] if finding else []
        if findings:
            track.findings[row] = findings
        latest = max([state.since_day, *(each.onset_day for each in findings)])
        track.starts[row], track.judged[row] = self._row(latest), True
        return state

    def _is_settled(self, shift: Shift, row: int) -> bool:
        return row - self._row(shift.found_day) >= _SETTLING

    def _judge_latest(self, state: GroupState, row: int) -> tuple[GroupState, Finding | None]:
        *earlier, shift = state.shifts
        days, is_step, is_settled = (
            self.detector.part.days,
            shift.shape == "step",
            self._is_settled(shift, row),
        )
        if not shift.cause and self._follows(shift, _RENEWS - {"closed"}):
            return GroupState(float(days[row]), tuple(earlier)), None
        first = max(self._row(shift.onset_day), row + 1 - _SIZE_READINGS[shift.shape])
        own, sister = self._moves(shift, slice(first, row + 1))
        if not (is_settled and is_step and shift.cause == self.group):
            may_be_shared = not is_settled or shift.cause == AIR_DATA
            shared = may_be_shared and moved_together(own.shift, sister, own.error)
            shift = replace(shift, cause=self._cause(shift, own, shared=shared) or shift.cause, shared=shared)
        if not shift.cause:
            if not is_settled:
                return replace(state, shifts=(*earlier, shift)), None
            if is_step and state.recovered_day < shift.onset_day:
                return GroupState(state.since_day, tuple(earlier), shift.onset_day), None
            return GroupState(float(days[row - _SETTLING]), tuple(earlier)), None
        sizes = self._named(own)
        if is_step and not is_settled and shift.column in sizes:
            shift = replace(shift, size=sizes[shift.column])
        if is_settled and is_step and shift.cause in MENDED_ON_WING and sizes:
            shift = replace(shift, offsets=sizes)
            state = replace(state, since_day=max(state.since_day, shift.onset_day))
        return replace(state, shifts=(*earlier, shift)), self._finding(shift, sizes)

    def _follows(self, shift: Shift, actions: set[str]) -> bool:
        part = self.detector.part
        return shift.shape == "step" and any(
            done & actions and 0 <= shift.onset_day - part.days[row] <= _RECORD_SLACK_DAYS
            for row, done in part.events.items()
        )

    def _has_returned(self, shift: Shift, row: int) -> bool:
        """Whether the readings are back near the reference, and not merely hidden by a wash or by wear."""
        detector, first, onset = self.detector, row + 1 - _RETURN_READINGS, self._row(shift.onset_day)
        if first <= self._row(shift.found_day):
            return False
        now = known_median(detector.raw[first : row + 1], axis=0)
        left = now - shift.reference
        if not (share := left[shift.column] / shift.size) < _RETURNED:
            return False
        known, washed = detector.variation, detector.part.last_wash[row]
        if washed > onset and known.worse[shift.column] * shift.size > 0:
            share -= min((known.wash + known.wear * (row - washed))[shift.column] / shift.size, 0)
        error = np.hypot(shift.error, detector.scatter[row] / 2)
        harm = np.where(known.worse == 0, np.abs(left), known.worse * left)
        is_off = harm > np.maximum(2 * detector.least, _CERTAIN * error)
        if shift.offsets:
            # An offset must go as it came: in one step, which moves nothing else.
            step = now - detector.sums.mean(max(onset, first - _SIZE_READINGS["step"]), first)[0]
            share = max(share, 1 + step[shift.column] / shift.size)
            others = np.setdiff1d(self.members, list(shift.offsets))
            is_off[others] |= np.abs(step[others]) > np.maximum(detector.least, MOVED * error)[others]
        return share < _RETURNED and not is_off[self.columns].any()

    def _moves(self, shift: Shift, rows: slice) -> tuple[Pattern, Floats]:
        """How far the part's parameters are from their reference over those rows, and its sisters'."""
        detector, members = self.detector, self.members
        both = np.hstack([detector.part.delta[rows][:, members], detector.part.sister[rows][:, members]])
        scatter, middle = detector.scatter[rows.stop - 1, members], known_median(both, axis=0)
        reach = 3 * np.tile(scatter, 2)
        means = known_mean(both.clip(middle - reach, middle + reach), axis=0)
        own, sister = np.split(means.astype(float), 2)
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

    def _cause(self, shift: Shift, own: Pattern, *, shared: bool) -> str | None:
        is_step = shift.shape == "step"
        cause = likely_cause(self.group, own, is_step=is_step)
        is_better = np.nansum(own.worse * own.shift / own.error) < 0
        if cause is None or (is_better and self._follows(shift, {"wash"})):
            return None
        if not shared:
            return cause
        if is_step:
            return AIR_DATA
        # Sisters may wear out together. Without conditions, they drift together with the seasons.
        return (cause if cause == self.group else AIR_DATA) if self.has_conditions else None

    def _named(self, own: Pattern) -> dict[int, float]:
        """The parameters that have moved, or else the nearest to it."""
        clarity = np.nan_to_num(np.abs(own.shift) / own.error)
        order = np.argsort(-clarity)[: max(own.moved.sum(), int(clarity.any()))]
        return dict(zip(self.members[order].tolist(), own.shift[order].tolist(), strict=True))

    def _finding(self, shift: Shift, sizes: dict[int, float]) -> Finding:
        has_grown = shift.shape == "step" and sizes.get(shift.column, 0) / shift.size > 2
        has_sister = not np.isnan(shift.sister_reference).all()
        shape = "drift" if has_grown else shift.shape
        return Finding(str(shift.cause), shift.onset_day, shape, sizes, shift.shared if has_sister else None)
