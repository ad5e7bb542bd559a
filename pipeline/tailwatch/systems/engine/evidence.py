"""Why a life is short, in a sentence: the sensors that have moved most."""

from collections.abc import Sequence

import numpy as np

from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.tokens import Rows, RunningMeans, first_flights

LATEST_FLIGHTS = 10
_NAMED = 3
_STANDARD_ERRORS = 4

CANNOT_TELL = "Recent readings are missing or unlike any in training, so the interval is wide."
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
    split = np.maximum(start, rows + 1 - LATEST_FLIGHTS)
    now, latest = means.over(split, rows + 1)
    then, earliest = means.over(start, np.minimum(start + first_flights(horizon), split))
    change = now - then
    clarity = np.abs(change) / scatter * np.sqrt(latest * earliest / np.maximum(latest + earliest, 1))
    clearest = np.argsort(-clarity, axis=1)[:, :_NAMED]
    named = np.take_along_axis(np.where(clarity > _STANDARD_ERRORS, change, 0), clearest, axis=1)
    sentences = []
    for numbers, changes, flights in zip(clearest.tolist(), named.tolist(), rows - start + 1, strict=True):
        moves = [_move(*sensors[number], by) for number, by in zip(numbers, changes, strict=True) if by]
        sentences.append(
            f"Over {flights} flights: {', '.join(moves)}."
            if moves
            else "No sensor has clearly moved: this rests on the engine's age and on its readings against the fleet's."
        )
    return sentences


def _move(name: str, unit: str, by: float) -> str:
    size = f"{abs(by):.0f}" if abs(by) >= 10 else f"{abs(by):.2g}"
    return f"{name} {'up' if by > 0 else 'down'} {size} {unit}".rstrip()
