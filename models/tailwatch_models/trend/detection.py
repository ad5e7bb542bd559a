"""Finding where a step or a drift first shows in one group of a part's parameters, and when it began."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.trend.contrasts import FEWEST_IN_REFERENCE, SCALES, Contrast, contrast
from tailwatch_models.trend.parameters import Parameter
from tailwatch_models.trend.readings import PartSeries
from tailwatch_models.trend.variation import Variation, with_index
from tailwatch_models.trend.windows import Sums, despiked

_BETTER_IN_LEAST_SHIFTS, _BETTER_IN_WASHES = 2.4, 1.75
"""A move the better way must be this large, since washes give smaller ones."""
_OWN_SCATTER_READINGS = 100
_STEP_REFERENCE, _SHORTEST_RAMP = 30, 8
_NEW_PART_READINGS, _UNLIKE_FLEET = 30, 6


@dataclass(frozen=True)
class Shift:
    """A step or drift that is open. It is stored between nights, so times are days and arrays are lists."""

    onset_day: float
    found_day: float
    shape: str
    """"step", "drift", or "level" for a part that has been unlike the fleet from the first."""
    column: int
    size: float
    """Of that column, which showed it."""
    reference: list[float]
    sister_reference: list[float]
    error: list[float]
    """Of the references, with the wander to expect."""
    cause: str | None = None
    """The latest that was reported."""
    sizes: dict[int, float] = field(default_factory=dict)
    """By parameter, of those that had moved when it settled."""
    is_offset: bool = False
    """It is a settled step that is mended on wing."""


class Detector:
    def __init__(self, parameters: Sequence[Parameter], variation: Variation, part: PartSeries) -> None:
        self.variation, self.part, self.least = variation, part, variation.least(parameters)
        self.raw = with_index(part.delta, variation.index_weights)
        self.clean = with_index(despiked(part.delta, variation.scatter[:-1]), variation.index_weights)
        self.sums = Sums(self.clean)
        self._searches: dict[tuple[int, int], tuple[int, Floats, Mask]] = {}

    @cached_property
    def sister(self) -> Floats:
        return with_index(
            despiked(self.part.sister, self.variation.scatter[:-1]), self.variation.index_weights
        )

    @cached_property
    def scatter(self) -> Floats:
        """(N, C) The fleet's, or the part's own of late where that is larger."""
        fleet, rows = self.variation.scatter, np.arange(len(self.raw))
        changes = np.minimum(np.abs(np.diff(self.raw, axis=0, prepend=np.nan)), 6 * fleet)
        own, count = Sums(changes).mean(np.maximum(rows - _OWN_SCATTER_READINGS, 0), np.maximum(rows - 3, 0))
        return np.asarray(np.fmax(fleet, own * np.pi**0.5 / 2 * (1 - 1 / count**0.5)))

    def first_shift(self, columns: Mask, start: int, washed: int, rows: range) -> tuple[int, Shift | None]:
        """The row of the first among those, or their end; and the shift, if it shows in the very first.

        It is against readings from `start` on. A wash is inferred at row `washed`.
        """
        # The same search is asked for again after each event, and by each group of parameters.
        if (start, washed) not in self._searches or self._searches[start, washed][0] > rows.start:
            excess = self._excess(np.arange(rows.start, len(self.raw)), start, self._last_wash(washed))
            self._searches[start, washed] = rows.start, excess, excess.max(axis=1) > 1
        first, excess, is_over = self._searches[start, washed]
        if not len(over := np.flatnonzero(is_over[rows.start - first : rows.stop - first] @ columns)):
            return rows.stop, None
        row = rows[over[0]]
        if row > rows.start:
            return row, None
        scale, column = divmod(int((excess[row - first] * columns).argmax()), len(columns))
        return row, self._describe(row, start, self._last_wash(washed), scale, column)

    def _last_wash(self, inferred: int) -> Ints:
        return np.maximum(self.part.last_wash, inferred * (np.arange(len(self.raw)) >= inferred))

    def _excess(self, rows: Ints, start: int, last_wash: Ints) -> Floats:
        """(rows, scales + 1, C) Each contrast as a multiple of its threshold. The last is with the fleet."""
        known, ratios = self.variation, []
        better = np.maximum(_BETTER_IN_LEAST_SHIFTS * self.least, _BETTER_IN_WASHES * np.abs(known.wash))
        for scale, bias, wander in zip(SCALES, known.bias, known.wander, strict=True):
            found = contrast(self.sums, rows, start, last_wash, scale)
            moved = self._sustained(rows, found) if scale == SCALES[0] else found.shift
            shift = moved - known.usual_shift(found) - bias * np.minimum(found.lag / (scale.gap + 1), 1)
            # Less wear than usual is no change, and nor is a wash that gained less than usual.
            size = np.minimum(np.abs(shift), np.sign(shift) * moved)
            variance = self.scatter[rows] ** 2 * found.noise + wander**2 + (known.wear_error * found.lag) ** 2
            least = np.where(known.worse * shift < 0, better, self.least)
            ratio = size / np.maximum(least, scale.threshold * np.sqrt(variance))
            ratios.append(
                np.where(scale.spans_washes & (found.washes > 0) & (known.worse * shift <= 0), 0, ratio)
            )
        level, count = self.sums.mean(start, rows + 1)
        apart = level - known.fleet_level
        apart = np.where(known.worse == 0, np.abs(apart), known.worse * apart)
        is_new = (start == 0) & (rows < _NEW_PART_READINGS)[:, None] & (count >= FEWEST_IN_REFERENCE)
        ratios.append(is_new * apart / np.maximum(2 * self.least, _UNLIKE_FLEET * known.fleet_spread))
        return np.asarray(np.nan_to_num(np.stack(ratios, axis=1)))

    def _sustained(self, rows: Ints, found: Contrast) -> Floats:
        """The shortest contrast, from raw readings, as despiking delays a step. Each must show most of it."""
        last = self.raw[np.maximum(rows - np.arange(SCALES[0].recent)[:, None], 0)]
        last -= self.sums.mean(found.first, found.end)[0]
        mean: Floats = last.mean(axis=0)
        smallest = np.maximum((np.sign(mean) * last).min(axis=0), 0)
        return np.where(
            np.isnan(found.shift), np.nan, np.sign(mean) * np.minimum(np.abs(mean), 1.5 * smallest)
        )

    def _describe(self, row: int, start: int, last_wash: Ints, scale: int, column: int) -> Shift:
        known, days = self.variation, self.part.days
        if scale == len(SCALES):
            size = self.sums.mean(start, row + 1)[0][column] - known.fleet_level[column]
            level, spread = known.fleet_level.tolist(), known.fleet_spread.tolist()
            return Shift(days[start], days[row], "level", column, size, level, level, spread)
        found = contrast(self.sums, np.array([row]), start, last_wash, SCALES[scale])
        first, end = int(found.first[0]), int(found.end[0])
        onset, shape, size = _change_point(self._around(first, row + 1)[:, column], end - first)
        onset += first
        if shape == "step":
            washed = last_wash[max(onset - FEWEST_IN_REFERENCE, 0)]
            first, end = max(start, washed, onset - _STEP_REFERENCE), onset
        reference, count = self.sums.mean(first, min(end, onset))
        sister = Sums(self.sister).mean(first, min(end, onset))[0]
        error = np.sqrt(self.scatter[row] ** 2 / count + known.wander[0 if shape == "step" else scale] ** 2)
        return Shift(
            days[onset], days[row], shape, column, size, reference.tolist(), sister.tolist(), error.tolist()
        )

    def _around(self, first: int, end: int) -> Floats:
        """Those rows, despiked with hindsight: a reading stands if it lies with those after it."""
        backward = despiked(self.raw[first:end][::-1], self.variation.scatter)[::-1]
        stands = np.isclose(backward, self.raw[first:end])
        stands[-2:] = False
        values: Floats = np.where(stands, backward, self.clean[first:end])
        for row in (-2, -1):
            near = np.abs(self.raw[end + row] - values[-3]) < np.abs(values[row] - values[-3])
            values[row] = np.where(near, self.raw[end + row], values[row])
        return values


def _change_point(values: Floats, reference: int) -> tuple[int, str, float]:
    """The onset, shape and present size of the step or ramp that fits best, by least squares."""
    rows = np.flatnonzero(~np.isnan(values))
    onsets = rows[min(reference, len(rows)) // 2 : -2]
    since = rows - onsets[:, None]
    best = []
    for shape, course in (("step", since >= 0), ("drift", np.maximum(since + 1, 0))):
        if shape == "drift":
            course = course[: max(1, len(course) - _SHORTEST_RAMP)]
        centred = course - course.mean(axis=1, keepdims=True)
        products, squares = centred @ values[rows], (centred**2).sum(axis=1)
        at = int((products**2 / squares).argmax())
        size = products[at] / squares[at] * course[at, -1]
        best.append((products[at] ** 2 / squares[at], int(onsets[at]), shape, float(size)))
    return max(best)[1:]
