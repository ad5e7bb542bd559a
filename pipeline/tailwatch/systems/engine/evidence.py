"""Why a life is short, in a sentence: the sensors that have moved most."""

from collections.abc import Sequence

import numpy as np

from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.drift import Drift
from tailwatch_models.engine.tokens import Rows

_NAMED = 3
_STANDARD_ERRORS = 4

CANNOT_TELL = (
    "Cannot tell: recent readings are missing or unlike any in training. The figure is from age alone."
)
_NONE_MOVED = "No one sensor has clearly moved: this rests on all of them together, and on age."
BY_AGE = "From age alone: the sensors are not used."


def moved_sensors(
    drift: Drift, scatter: Floats, sensors: Sequence[tuple[str, str]], spans: Rows
) -> list[str]:
    """A sentence for each row of the drift, which spans so many flights. `sensors` are names with units."""
    change = drift.now - drift.then
    clarity = np.abs(change) / scatter * np.sqrt(drift.flights)
    clearest = np.argsort(-clarity, axis=1)[:, :_NAMED]
    named = np.take_along_axis(np.where(clarity > _STANDARD_ERRORS, change, 0), clearest, axis=1)
    sentences = []
    for numbers, changes, flights in zip(clearest.tolist(), named.tolist(), spans, strict=True):
        moves = [_move(by, *sensors[number]) for number, by in zip(numbers, changes, strict=True) if by]
        sentences.append(f"Over {flights} flights: {', '.join(moves)}." if moves else _NONE_MOVED)
    return sentences


def _move(by: float, name: str, unit: str) -> str:
    size = f"{abs(by):.0f}" if abs(by) >= 10 else f"{abs(by):.2g}"
    return f"{name} {'up' if by > 0 else 'down'} {size} {unit}".rstrip()
