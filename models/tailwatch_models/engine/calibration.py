"""How many spreads an interval must reach, by predicted life: split conformal, in three overlapping bands."""

import numpy as np

from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.estimate import COVERAGE

NOMINAL_MARGIN = float(np.log((1 + COVERAGE) / (1 - COVERAGE)))
"""What a logistic law needs, if it is right."""
_FEW_ENGINES = 10
"""Fewer may all have been easy by luck, so their margins are held above the nominal one."""
_BANDS = np.array([0.15, 0.5, 0.85])
"""Their middles, in horizons."""
_SAMPLES_PER_ENGINE = 3
"""An engine's flights err together, so they count as few samples."""
_ALL_BANDS = 0.02
"""Every miss counts this much in every band, so that none is ever empty."""


def fit_margins(life: Floats, misses: Floats, engines: int) -> Floats:
    """A margin per band. `life` is what was predicted for each miss, in horizons."""
    level = min(COVERAGE * (1 + 1 / (_SAMPLES_PER_ENGINE * engines)), 0.99)
    weights = [margin_at(life, band) + _ALL_BANDS for band in np.eye(len(_BANDS))]
    margins = np.array([np.quantile(misses, level, weights=each, method="inverted_cdf") for each in weights])
    return margins.clip(min=NOMINAL_MARGIN * np.sqrt(_FEW_ENGINES / engines))


def margin_at(life: Floats, margins: Floats) -> Floats:
    return np.interp(life, _BANDS, margins)
