"""Appraising an open shift at one row: how large it is, what caused it, and whether it has gone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.stats import known_mean, known_median
from tailwatch_models.trend.causes import (
    AIR_DATA,
    BEYOND_ANY_WASH,
    MOVED,
    Pattern,
    fits_a_condition,
    is_damage,
    likely_cause,
    moved_together,
    share_of,
)
from tailwatch_models.trend.detection import Detector, Shift
from tailwatch_models.trend.parameters import GAS_PATH, Parameter

RETURN_READINGS = 7
_FEWEST_TO_RETURN, _RETURNED = 5, 1 / 3
_SIZE_READINGS = {"step": 20, "drift": 8, "level": 20}
_CERTAIN = 5
"""In standard errors."""
_RECORD_SLACK_DAYS = 3
"""A step this soon after the date on a maintenance record is that work's."""


@dataclass(frozen=True)
class Appraiser:
    """For one group of one part's parameters."""

    group: str
    parameters: Sequence[Parameter]
    detector: Detector
    responses: Floats
    """As `Surface.responses`."""

    @cached_property
    def columns(self) -> Mask:
        own = [each.traits.group == self.group for each in self.parameters]
        return np.array([*own, self.group == GAS_PATH]) & ~np.isnan(self.detector.variation.scatter)

    @cached_property
    def members(self) -> Ints:
        return np.flatnonzero(self.columns[:-1])

    def row_of(self, day: float) -> int:
        return int(self.detector.part.days.searchsorted(day))

    def follows(self, shift: Shift, actions: set[str]) -> bool:
        part = self.detector.part
        return shift.shape == "step" and any(
            done & actions and 0 <= shift.onset_day - part.days[row] <= _RECORD_SLACK_DAYS
            for row, done in part.events.items()
        )

    def moves(self, shift: Shift, row: int) -> tuple[Pattern, Floats]:
        """How far the part's parameters now are from their reference, and its sisters'."""
        detector, members = self.detector, self.members
        rows = slice(max(self.row_of(shift.onset_day), row + 1 - _SIZE_READINGS[shift.shape]), row + 1)
        both = np.hstack([detector.part.delta[rows][:, members], detector.part.sister[rows][:, members]])
        scatter, middle = detector.scatter[row, members], known_median(both, axis=0)
        reach = 3 * np.tile(scatter, 2)
        own, sister = np.split(known_mean(both.clip(middle - reach, middle + reach), axis=0).astype(float), 2)
        error = np.sqrt(np.array(shift.error)[members] ** 2 + scatter**2 / len(both))
        pattern = replace(self._no_move, shift=own - np.array(shift.reference)[members], error=error)
        return pattern, sister - np.array(shift.sister_reference)[members]

    def cause(self, shift: Shift, own: Pattern, sister: Floats, *, may_be_shared: bool) -> str | None:
        """None where it is harmless."""
        is_step = shift.shape == "step"
        cause = likely_cause(self.group, own, is_step=is_step)
        is_better = np.nansum(own.worse * own.shift / own.error) < 0
        if cause is None or (is_better and self.follows(shift, {"wash"})):
            return None
        if not may_be_shared:
            return cause
        # With no conditions to explain them, the seasons move all of an aircraft's positions.
        if not (is_step or len(self.responses)):
            return None if share_of(own, sister) > _RETURNED else cause
        if not moved_together(own, sister):
            return cause
        if fits_a_condition(own, self.responses[:, self.members]):
            return AIR_DATA
        # Sisters may be damaged together, as by ash or birds, and may wear out together.
        is_own = self.group != GAS_PATH or is_damage(own) or (not is_step and cause == GAS_PATH)
        return cause if is_own else AIR_DATA

    def sizes(self, own: Pattern) -> dict[int, float]:
        """Of the parameters that have moved, or else of the nearest to it."""
        clarity = np.nan_to_num(np.abs(own.shift) / own.error)
        order = np.argsort(-clarity)[: max(own.moved.sum(), int(clarity.any()))]
        return dict(zip(self.members[order].tolist(), own.shift[order].tolist(), strict=True))

    def has_returned(self, shift: Shift, row: int) -> bool:
        """Whether the readings are back near the reference, and not hidden by a wash, wear or a probe."""
        detector, first, onset = self.detector, row + 1 - RETURN_READINGS, self.row_of(shift.onset_day)
        latest = detector.raw[first : row + 1]
        if (
            first <= self.row_of(shift.found_day)
            or np.isfinite(latest[:, shift.column]).sum() < _FEWEST_TO_RETURN
        ):
            return False
        now = known_median(latest, axis=0)
        left = now - shift.reference
        if not (share := left[shift.column] / shift.size) < _RETURNED:
            return False
        known, washed = detector.variation, detector.part.last_wash[row]
        if washed > onset and known.worse[shift.column] * shift.size > 0:
            share -= min((known.wash + known.wear * (row - washed))[shift.column] / shift.size, 0)
        error = np.hypot(shift.error, detector.scatter[row] / 2)
        harm = np.where(known.worse == 0, np.abs(left), known.worse * left)
        is_off = harm > np.maximum(2 * detector.least, _CERTAIN * error)
        is_off |= -harm > BEYOND_ANY_WASH * detector.least
        for column, size in shift.sizes.items():
            is_off[column] |= left[column] / size > 1 / 2 and abs(left[column]) > MOVED * error[column]
        if shift.is_offset:
            # An offset must go as it came: in one step, which moves nothing else.
            step = now - detector.sums.mean(max(onset, first - _SIZE_READINGS["step"]), first)[0]
            share = max(share, 1 + step[shift.column] / shift.size)
            others = np.setdiff1d(self.members, list(shift.sizes))
            is_off[others] |= np.abs(step[others]) > np.maximum(detector.least, MOVED * error)[others]
        return bool(share < _RETURNED) and not is_off[self.columns].any()

    @cached_property
    def _no_move(self) -> Pattern:
        known, members = self.detector.variation, self.members
        notable = known.notable(self.parameters)[members]
        notable = np.where(notable > 0, notable, self.detector.least[members])
        roles = [self.parameters[each].role for each in members]
        return Pattern(roles, known.worse[members], notable, 0 * notable, notable)
