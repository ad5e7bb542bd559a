"""Plot axes: linear scales, ticks and SVG paths."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

Point = tuple[float, float | None]
Tick = tuple[float, str]

_SLICES = 120


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    start: float
    end: float

    @classmethod
    def around(cls, values: Iterable[float], start: float, end: float, margin: float = 0) -> Axis:
        known = list(values) or [0]
        low, high = min(known), max(known)
        room = margin * (high - low) if high - low > 1e-9 * max(abs(low), 1) else max(abs(low) / 10, 1)
        return cls(low - room, high + room, start, end)

    def place(self, value: float) -> float:
        return round(self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start), 1)

    def ticks(self, most: int) -> list[Tick]:
        """At multiples of 1, 2 or 5 times a power of ten."""
        least_step = (self.high - self.low) / most
        power = 10.0 ** math.floor(math.log10(least_step))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least_step)
        values = [step * n for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]
        return [(self.place(value), f"{value:,.7g}".replace("-", "−")) for value in values]


def path(points: Sequence[Point], x: Axis, y: Axis) -> str:
    """SVG path data, with a gap at each missing value. A lone point is drawn as a dot."""
    strokes = []
    for missing, stroke in groupby(_decimated(points), lambda point: point[1] is None):
        if not missing:
            places = [f"{x.place(at):g} {y.place(value):g}" for at, value in stroke if value is not None]
            strokes.append(f"M{' '.join(places)}{'h0' if len(places) == 1 else ''}")
    return "".join(strokes)


def dots(points: Iterable[tuple[float, float]], x: Axis, y: Axis) -> str:
    """SVG path data with a dot at each point. Whole, relative moves keep it short."""
    places = [(0, 0), *((round(x.place(at)), round(y.place(value))) for at, value in points)]
    return "".join(f"m{x1 - x0} {y1 - y0}h0" for (x0, y0), (x1, y1) in pairwise(places)).replace(" -", "-")


def _decimated(points: Sequence[Point]) -> Sequence[Point]:
    """Min-max decimation: each slice keeps its lowest and highest point, so that no spike is lost."""
    if len(points) <= 2 * _SLICES:
        return points
    size = math.ceil(len(points) / _SLICES)
    kept = {0, len(points) - 1}
    for first in range(0, len(points), size):
        known = [
            (value, n)
            for n, (_, value) in enumerate(points[first : first + size], first)
            if value is not None
        ]
        kept |= {min(known)[1], max(known)[1]} if known else {first}
    return [points[n] for n in sorted(kept)]
