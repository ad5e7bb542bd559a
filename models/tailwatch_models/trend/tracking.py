"""Following a part's shifts from one recording to the next, until they end or are explained."""

from dataclasses import dataclass, field, replace

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.trend.appraisal import RETURN_READINGS, Appraiser
from tailwatch_models.trend.causes import (
    AIR_DATA,
    BLEED,
    MENDED_ON_WING,
    MOVED,
    PROBE,
    UNNAMED,
    Pattern,
    is_gross,
)
from tailwatch_models.trend.contrasts import FEWEST_IN_REFERENCE, SCALES
from tailwatch_models.trend.detection import Shift
from tailwatch_models.trend.parameters import GAS_PATH

_RENEWS = {"overhaul", "closed", "sensor", "rigging", "move"}
_ENDS_ANY = {"overhaul", "closed"}
_MENDS = {"sensor": (PROBE, AIR_DATA, UNNAMED), "rigging": (BLEED, UNNAMED), "move": (AIR_DATA,)}
_SETTLING = 15
"""So many readings after a step is found, its cause is settled."""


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
    is_alone: bool = False
    """The part has sisters, and they have not moved with it."""


@dataclass
class Track:
    """One group's course over the rows that were followed."""

    starts: Ints
    """(N) The row from which the part has been in its present condition."""
    judged: Mask
    findings: dict[int, list[Finding]] = field(default_factory=dict)
    states: dict[int, GroupState] = field(default_factory=dict)
    """At the rows where it changed."""


class Tracker:
    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser, self.detector, self._row = appraiser, appraiser.detector, appraiser.row_of
        self.days, self.events = appraiser.detector.part.days, appraiser.detector.part.events

    def follow(self, state: GroupState, first: int) -> Track:
        """From the state before row `first`."""
        track = Track(np.zeros(len(self.days), np.int64), np.zeros(len(self.days), bool))
        row = first
        while row < len(self.days):
            before, state = state, self._after_events(state, row)
            end = row + 1
            if all(each.is_offset for each in state.shifts):
                quiet_until, found = self._search(state, row)
                if found:
                    state = replace(state, shifts=(*state.shifts, found))
                elif not state.shifts:
                    end = quiet_until
            if state.shifts:
                state = self._judge_open(track, state, row)
            else:
                self._note_quiet(track, state, np.arange(row, end))
            if state != before:
                track.states[row] = state
            row = end
        return track

    def _search(self, state: GroupState, row: int) -> tuple[int, Shift | None]:
        """As `Detector.first_shift`. While a reference is renewed, gross damage shows against the last."""
        columns, start, washed = (
            self.appraiser.columns,
            self._row(state.since_day),
            self._row(state.recovered_day),
        )
        until = min((each for each in self.events if each > row), default=len(self.days))
        if self.appraiser.group == GAS_PATH and start and row < start + _SETTLING:
            until = row + 1
            found = self.detector.first_shift(
                columns, max(start - SCALES[0].reference, 0), washed, range(row, until)
            )[1]
            if found and found.onset_day >= state.since_day and is_gross(self.appraiser.moves(found, row)[0]):
                return row, found
        return self.detector.first_shift(columns, start, washed, range(row, until))

    def _after_events(self, state: GroupState, row: int) -> GroupState:
        actions = self.events.get(row, set()) & _RENEWS
        if self.appraiser.group != GAS_PATH:
            actions -= {"rigging"}
        if not actions:
            return state
        mended = {None, *(cause for action in actions - _ENDS_ANY for cause in _MENDS[action])}
        left = () if actions & _ENDS_ANY else tuple(each for each in state.shifts if each.cause not in mended)
        return GroupState(float(self.days[row]), left)

    def _note_quiet(self, track: Track, state: GroupState, rows: Ints) -> None:
        start = self._row(state.since_day)
        counts = self.detector.sums.mean(start, rows + 1)[1]
        enough = (counts >= FEWEST_IN_REFERENCE + SCALES[0].recent) & ~np.isnan(self.detector.raw[rows])
        track.starts[rows], track.judged[rows] = start, enough[:, self.appraiser.columns].any(axis=1)

    def _judge_open(self, track: Track, state: GroupState, row: int) -> GroupState:
        for place, shift in enumerate(state.shifts):
            if self.appraiser.has_returned(shift, row):
                # A later shift that has only just been found is this one's return.
                later = (each for each in state.shifts[place + 1 :] if self._is_settled(each, row))
                state = GroupState(
                    float(self.days[row - RETURN_READINGS // 2]), (*state.shifts[:place], *later)
                )
                break
        findings = [_finding(each, each.sizes) for each in state.shifts if each.is_offset]
        if state.shifts and not state.shifts[-1].is_offset:
            state, finding = self._judge_latest(state, row)
            findings += [finding] if finding else []
        if findings:
            track.findings[row] = findings
        track.starts[row] = self._row(max([state.since_day, *(each.onset_day for each in findings)]))
        track.judged[row] = not np.isnan(self.detector.raw[row, self.appraiser.columns]).all()
        return state

    def _is_settled(self, shift: Shift, row: int) -> bool:
        return row - self._row(shift.found_day) >= _SETTLING

    def _judge_latest(self, state: GroupState, row: int) -> tuple[GroupState, Finding | None]:
        *earlier, shift = state.shifts
        appraiser, is_step, is_settled = self.appraiser, shift.shape == "step", self._is_settled(shift, row)
        own, sister = appraiser.moves(shift, row)
        if not shift.cause and appraiser.follows(shift, _RENEWS - {"closed"}) and not is_gross(own):
            return GroupState(float(self.days[row]), tuple(earlier)), None
        if not (is_settled and shift.cause == appraiser.group):
            may_be_shared = not is_settled or shift.cause in (None, AIR_DATA)
            shift = replace(
                shift, cause=appraiser.cause(shift, own, sister, may_be_shared=may_be_shared) or shift.cause
            )
        if not shift.cause:
            if not is_settled:
                return replace(state, shifts=(*earlier, shift)), None
            if is_step and state.recovered_day < shift.onset_day:
                return GroupState(state.since_day, tuple(earlier), shift.onset_day), None
            return GroupState(float(self.days[row - _SETTLING]), tuple(earlier)), None
        sizes = appraiser.sizes(own) or shift.sizes
        if not is_settled:
            shift = replace(
                shift, sizes=sizes, size=sizes.get(shift.column, shift.size) if is_step else shift.size
            )
        elif is_step and shift.cause in MENDED_ON_WING:
            # Despiking holds back a step's first readings, so the next reference begins where it was found.
            shift = replace(shift, sizes=sizes, is_offset=True)
            state = replace(state, since_day=max(state.since_day, shift.found_day))
        return replace(state, shifts=(*earlier, shift)), _finding(shift, sizes, _is_alone(own, sister))


def _finding(shift: Shift, sizes: dict[int, float], is_alone: bool = False) -> Finding:
    has_grown = shift.shape == "step" and sizes.get(shift.column, 0) / shift.size > 2
    return Finding(str(shift.cause), shift.onset_day, "drift" if has_grown else shift.shape, sizes, is_alone)


def _is_alone(own: Pattern, sister: Floats) -> bool:
    followed = (np.sign(own.shift) * sister / own.error)[own.moved]
    return bool(len(followed) and (followed < MOVED).all())
