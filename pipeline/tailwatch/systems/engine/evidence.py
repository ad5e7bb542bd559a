"""Why a life is short, in a sentence: the sensors that have moved most."""

from collections.abc import Sequence

import numpy as np

from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.tokens import Rows, RunningMeans, first_flights

_LATEST_FLIGHTS = 10
_NAMED = 3
_STANDARD_ERRORS = 4

CANNOT_TELL = "Recent readings are missing or unlike any in training, so the interval is wide."
_NONE_MOVED = "No one sensor has clearly moved: this rests on all of them together, and on age."
BY_AGE = "From age alone: the sensors are not used."


def moved_sensors(
    shifts: Floats,
    scatter: Floats,
    sensors: Sequence[tuple[str, str]],
    rows: Rows,
    start: Rows,
    horizon: float,
) -> list[str]:
    """For each row, its latest flights against its earliest within reach. `sensors` are names with units."""
    means = RunningMeans(shifts)
    split = np.maximum(start, rows + 1 - _LATEST_FLIGHTS)
    now, latest = means.over(split, rows + 1)
    then, earliest = means.over(start, np.minimum(start + first_flights(horizon), split))
    change = now - then
    clarity = np.abs(change) / scatter * np.sqrt(latest * earliest / np.maximum(latest + earliest, 1))
    clearest = np.argsort(-clarity, axis=1)[:, :_NAMED]
    named = np.take_along_axis(np.where(clarity > _STANDARD_ERRORS, change, 0), clearest, axis=1)
    sentences = []
    for numbers, changes, flights in zip(clearest.tolist(), named.tolist(), rows - start + 1, strict=True):
        moves = [_move(by, *sensors[number]) for number, by in zip(numbers, changes, strict=True) if by]
        sentences.append(f"Over {flights} flights: {', '.join(moves)}." if moves else _NONE_MOVED)
    return sentences


def _move(by: float, name: str, unit: str) -> str:
    size = f"{abs(by):.0f}" if abs(by) >= 10 else f"{abs(by):.2g}"
    return f"{name} {'up' if by > 0 else 'down'} {size} {unit}".rstrip()
