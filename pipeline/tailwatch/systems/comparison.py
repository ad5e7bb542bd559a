"""Recordings beside a healthy unit in the same conditions, and why some cannot be put there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.curves import View, lacking
from tailwatch_models.classification.lesson import Flags, Floats
from tailwatch_models.classification.normal import Normal, Observed


@dataclass(frozen=True)
class Comparison:
    """Curves are (recordings, channels, points)."""

    channels: Sequence[str]
    measured: Floats
    expected: Floats
    deviations: Floats
    doubts: NDArray[np.object_]
    """Why a recording cannot be compared; empty where it can."""

    def only(self, rows: NDArray[np.int64]) -> Comparison:
        return Comparison(
            self.channels, self.measured[rows], self.expected[rows], self.deviations[rows], self.doubts[rows]
        )


def compared(seen: Observed, view: View, normal: Normal) -> Comparison:
    doubts = np.full(len(seen.curves), "", object)
    add_doubts(
        doubts, normal.unfamiliar(seen.conditions), view.conditions, "Unlike anything in training: {}."
    )
    add_doubts(doubts, lacking(seen), view.names, "Too little was recorded of {}.")
    expected = normal.expected(seen.conditions)
    deviations = normal.completed(np.where((doubts == "")[:, None, None], seen.curves - expected, 0))
    return Comparison(view.channels, seen.curves, expected, deviations, doubts)


def add_doubts(doubts: NDArray[np.object_], flags: Flags, names: Sequence[str], reason: str) -> None:
    """`flags` is (recordings, names). The flagged names go in the reason's braces."""
    for row in np.flatnonzero(flags.any(axis=1)):
        doubts[row] = reason.format(", ".join(np.array(names)[flags[row]]))
