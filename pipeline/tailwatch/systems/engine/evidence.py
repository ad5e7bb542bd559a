"""Why a life is short or cannot be told, in a sentence."""

from collections.abc import Sequence

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.engine.health import OodCause
from tailwatch_models.engine.history import Drift

FEWEST_FAILURES = 4
_NAMED = 3
_STANDARD_ERRORS = 4

_CAUSES = {
    "missing": "Recent flights have no reading of {}.",
    "condition": "Recent flights were flown in conditions beyond those of training, {} most of all.",
    "reading": "Recent readings are unlike any in training, {} most of all. Check that sensor and its unit.",
    "trend": "The sensors have moved as no engine's did in training, {} most of all. "
    "Check that sensor, then the engine.",
}
TOO_WIDE = "The life could be anything from none to more than the horizon."
_NONE_MOVED = "No one sensor has clearly moved: this rests on all of them together, and on age."
BY_AGE = "From age alone: the sensors are not used."


def too_few_failures(count: int) -> str:
    return f"a network needs {FEWEST_FAILURES} engines recorded up to failure, and has {count}"


def cause_in_words(cause: OodCause, channels: Sequence[str]) -> str:
    kind, numbers = cause
    return _CAUSES[kind].format(", ".join(channels[number] for number in numbers))


def moved_sensors(
    drift: Drift, scatter: Floats, sensors: Sequence[tuple[str, str]], spans: Ints
) -> list[str]:
    """A sentence for each row of the drift, which spans so many flights. `sensors` are names with units."""
    change = drift.now - drift.then
    z_score = np.abs(change) / scatter * np.sqrt(drift.flights)
    clearest = np.argsort(-z_score, axis=1)[:, :_NAMED]
    named = np.take_along_axis(np.where(z_score > _STANDARD_ERRORS, change, 0), clearest, axis=1)
    sentences = []
    for numbers, changes, flights in zip(clearest.tolist(), named.tolist(), spans, strict=True):
        moves = [_move(by, *sensors[number]) for number, by in zip(numbers, changes, strict=True) if by]
        sentences.append(f"Over {flights} flights: {', '.join(moves)}." if moves else _NONE_MOVED)
    return sentences


def _move(by: float, name: str, unit: str) -> str:
    size = f"{abs(by):.0f}" if abs(by) >= 10 else f"{abs(by):.2g}"
    return f"{name} {'up' if by > 0 else 'down'} {size} {unit}".rstrip()
