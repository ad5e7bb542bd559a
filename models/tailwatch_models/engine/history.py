"""History tokens: a flight's past as the means of ever wider spans, read off running sums."""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats, Ints

_SPAN_EDGES = np.array([0, 3, 7, 12, 19, 28, 40, 56, 76, 102, 136, 180, 240, 320]) / 125
_FIRST_FLIGHTS = 30 / 125
"""Both in horizons, so that they suit an engine of any length of life."""
SPANS = len(_SPAN_EDGES) - 1
PUBLISHED_WINDOW = 30
_LATEST_FLIGHTS = 10
_MEDIAN_STEP = 0.954
"""The median distance between two draws of a standard normal."""


def reach(horizon: float) -> int:
    """How many earlier flights a result can depend on."""
    return max(round(3 * horizon), PUBLISHED_WINDOW)


def first_flights(horizon: float) -> int:
    """How many of the earliest flights within reach make an engine's own normal."""
    return max(round(_FIRST_FLIGHTS * horizon), 3)


class RunningMeans:
    """The mean over any run of rows, in constant time. NaN counts as absent."""

    def __init__(self, values: Floats) -> None:
        known = ~np.isnan(values)
        self._sums = np.cumulative_sum(np.where(known, values, 0), axis=0, dtype=float, include_initial=True)
        self._counts = np.cumulative_sum(known, axis=0, dtype=float, include_initial=True)

    def over(self, start: Ints, stop: Ints) -> tuple[Floats, Floats]:
        """The means, 0 where there is nothing, and the counts behind them."""
        counts = self._counts.take(stop, 0) - self._counts.take(start, 0)
        return (self._sums.take(stop, 0) - self._sums.take(start, 0)) / np.maximum(counts, 1), counts


@dataclass(frozen=True)
class Drift:
    """The means of an engine's latest flights and of its earliest within reach: (results, columns) each."""

    now: Floats
    then: Floats
    flights: Floats
    """Their difference has the noise of a mean over this many."""
    shrinkage: Floats
    """Scales the difference in a short record down to the noise of a long one."""

    @classmethod
    def of(cls, values: Floats, rows: Ints, start: Ints, horizon: float) -> Drift:
        means, first = RunningMeans(values), first_flights(horizon)
        split = np.maximum((start + rows + 1) // 2, rows + 1 - _LATEST_FLIGHTS)
        now, latest = means.over(split, rows + 1)
        then, earliest = means.over(start, np.minimum(start + first, split))
        flights = latest * earliest / np.maximum(latest + earliest, 1)
        return cls(now, then, flights, np.sqrt(flights * (1 / _LATEST_FLIGHTS + 1 / first)))


@dataclass(frozen=True)
class HistoryAugmentation:
    """Distortions that make a few engines stand for many, and keep a network from memorising them."""

    earlier: Ints | int
    """Cropping: the most earlier flights to use, as if the engine had joined mid-life."""
    pace: Floats | float
    """Time warping: at 1.1, the engine seems to wear a tenth faster."""
    offset: Floats | float
    """Added to the engine's own normal."""
    gain: Floats | float
    """Multiplies each index's change, as if the engine wore in another mix of ways."""
    noise: Floats
    """For each span and then the normal, as of one flight: a mean over n gets 1 / sqrt(n) of it."""


UNCHANGED = HistoryAugmentation(2**31, 1.0, 0.0, 1.0, np.zeros((1, SPANS + 1, 1)))


@dataclass(frozen=True)
class Tracks:
    """Flights in order, one life after another."""

    indices: RunningMeans
    age: Floats
    clock: Floats
    """Cycles flown, never falling from one row to the next."""
    start: Ints
    """The first row that each row's result may use."""

    def tokens(self, rows: Ints, horizon: float, oldest: float, augmentation: HistoryAugmentation) -> Floats:
        """(rows, spans, features): each span's change from the engine's normal, that normal, its age."""
        start = np.maximum(self.start[rows], rows - augmentation.earlier)
        pace = np.broadcast_to(augmentation.pace, rows.shape)
        edges = np.maximum(_SPAN_EDGES * horizon, np.arange(len(_SPAN_EDGES))) * pace[:, None]
        bounds = np.searchsorted(self.clock, self.clock[rows, None] - edges, side="right")
        bounds = bounds.clip(start[:, None], rows[:, None] + 1)
        means, counts = self.indices.over(bounds[:, 1:], bounds[:, :-1])
        means += augmentation.noise[:, :-1] / np.sqrt(np.maximum(counts, 1))
        # A span that falls in a gap of the record repeats the next newer one.
        newer = np.maximum.accumulate((counts[..., 0] > 0) * np.arange(means.shape[1]), axis=1)
        means = means[np.arange(len(rows))[:, None], newer]
        settled = np.searchsorted(self.clock, self.clock[start] + first_flights(horizon) * pace)
        normal, counts = self.indices.over(start, np.minimum(settled, rows + 1))
        normal += augmentation.noise[:, -1] / np.sqrt(np.maximum(counts, 1))

        on_record = self.clock[rows] - self.clock[start] + 1
        covered = ((on_record[:, None] - edges[:, :-1]) / np.diff(edges)).clip(0, 1)[..., None]
        change = 2 * augmentation.gain * (means - normal[:, None]) * (covered > 0)
        age = np.minimum(self.age[rows] / pace, oldest)
        engine = np.column_stack(
            [
                normal + augmentation.offset,
                4 * age / oldest - 1,
                np.log((age + horizon / 4) / oldest) + 1,
                np.minimum(on_record / (self.age[rows] + 1), 1) * 2 - 1,
                np.minimum(on_record / pace / horizon, 1) * 2 - 1,
            ]
        )
        return np.concatenate([change, covered, engine[:, None].repeat(means.shape[1], 1)], axis=2)

    def density(self, rows: Ints, horizon: float) -> Floats:
        """The share of each row's latest cycles that are on record."""
        first = np.maximum(self.start[rows], rows - first_flights(horizon))
        return np.asarray((rows - first + 1) / (self.clock[rows] - self.clock[first] + 1))

    def scatter(self) -> Floats:
        """Each index's standard deviation from flight to flight, robust to the step at a new life."""
        rows = np.arange(len(self.clock))
        steps = np.diff(self.indices.over(rows, rows + 1)[0], axis=0)
        return np.asarray(np.median(np.abs(steps), axis=0) / _MEDIAN_STEP)

    def window(self, rows: Ints) -> Floats:
        """The paper's input: the last flights as they are, the earliest repeated where there are too few."""
        flights = np.maximum(rows[:, None] - np.arange(PUBLISHED_WINDOW), self.start[rows, None])
        return self.indices.over(flights, flights + 1)[0]
