"""Vibration travels along a shaft. Its source is the bearing where the added vibration is strongest."""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.bearing.anomaly import ScoredSnapshots

_LOUDER = np.array([2, 4, 2, 2, 2])
"""By indicator: twice the power, which kurtosis squares. Any closer, and both bearings may be sources."""


@dataclass(frozen=True)
class Crosstalk:
    """A row per snapshot."""

    masked: Mask
    """(N, 5) A neighbour is clearly louder in this indicator."""
    source: Ints
    """The row of a neighbour that is clearly louder in every abnormal indicator, or -1."""
    louder: Ints
    """The same, but louder by any amount."""


def find_crosstalk(snapshots: ScoredSnapshots, gain: Floats, here: Ints, there: Ints) -> Crosstalk:
    """`here` and `there` pair abnormal snapshots with those of their abnormal neighbours."""
    power, floor = (snapshots.rms / gain) ** 2, (snapshots.floor / gain) ** 2
    # What a defect has added to each indicator, in terms that can be compared between sensors.
    added = np.column_stack(
        [
            power - snapshots.normal_rms**2,
            (snapshots.kurtosis - snapshots.normal_kurtosis) * power**2,
            (snapshots.lines / gain[:, None]) ** 2 - floor[:, None],
        ]
    )
    added, scores = np.nan_to_num(added), np.nan_to_num(snapshots.scores[here])
    weakest_first = np.argsort(added[there, scores.argmax(axis=1)], kind="stable")
    here, there, scores = here[weakest_first], there[weakest_first], scores[weakest_first]

    def strongest(explains: Mask) -> Ints:
        pairs, source = ((scores < 1) | explains).all(axis=1), np.full(len(added), -1)
        source[here[pairs]] = there[pairs]  # Of several, the last is kept.
        return source

    clearly_louder, masked = added[there] > _LOUDER * added[here], np.zeros(added.shape, bool)
    np.logical_or.at(masked, here, clearly_louder)
    return Crosstalk(masked, strongest(clearly_louder), strongest(added[there] > added[here]))
