"""Where the other channels put each channel. A forecast from its own past would follow a stuck surface.

What tells a surface's place is not what best tells its travel or its shaking, so there are three views of a
flight, with a regression each. They use the other channels' rates too, which takes up lags between them.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.flight_control.positions import Positions
from tailwatch.systems.flight_control.running import mean, since
from tailwatch_models.flight_control.track import Floats

VIEWS = PLACE, TRAVEL, MOVEMENT = 0, 1, 2
_RIDGE = 1e-3


def seen_in(view: int, values: Floats) -> Floats:
    """As they are, as their change over 20 s, or as their change from second to second."""
    if view == PLACE:
        return values
    return since(mean(values, 9), 20) if view == TRAVEL else since(values, 1)


def products(flight: Positions) -> Floats:
    """[view, value, value]"""
    views = (seen_in(view, flight.values).astype(np.float64) for view in VIEWS)
    return np.array([values @ values.T for values in views])


@dataclass(frozen=True)
class Regression:
    """Of each usable channel on the other usable ones."""

    weights: Floats
    """[view, channel, value]. Times `Positions.values`, these give the expected positions."""
    spread: Floats
    """[view, channel]: of each residual; infinite for a channel that is left out."""
    likeness: Floats
    """[view, channel, channel]: the correlations between the residuals."""


@dataclass(frozen=True)
class Relations:
    covariances: Floats
    """[view, value, value]"""
    _solved: dict[bytes, Regression] = field(default_factory=dict)

    def among(self, usable: NDArray[np.bool_]) -> Regression:
        if usable.tobytes() not in self._solved:
            self._solved[usable.tobytes()] = self._solve(usable)
        return self._solved[usable.tobytes()]

    def _solve(self, usable: NDArray[np.bool_]) -> Regression:
        kept, channels = np.tile(usable, 2), np.arange(len(usable))
        covariances = self.covariances * np.outer(kept, kept)
        covariances += (_RIDGE * covariances + np.where(kept, 1e-12, 1)) * np.eye(len(kept))
        precision = np.linalg.inv(covariances)
        # A channel and its rate are regressed together, so that neither is explained by the other.
        pairs = np.stack([channels, channels + len(usable)], axis=1)
        own = np.linalg.inv(precision[:, pairs[:, :, None], pairs[:, None]])
        residuals = (own @ precision[:, pairs])[:, :, 0]
        between = residuals @ covariances @ residuals.swapaxes(1, 2)
        spread = np.sqrt(np.diagonal(between, axis1=1, axis2=2))
        return Regression(
            (np.eye(len(usable), len(kept)) - residuals).astype(np.float32),
            np.where(usable, spread, np.inf),
            between / spread[:, None] / spread[..., None],
        )
