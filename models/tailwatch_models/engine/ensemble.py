"""A few Transformers, each trained without one fold of engines, on which the interval is then calibrated.

Calibration is split conformal, in three overlapping bands of predicted life. A margin is the half-width of an
interval, in multiples of the predicted scale.
"""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import torch

from tailwatch_models.arrays import Arrays, Floats, Ints, Progress
from tailwatch_models.engine.history import Tracks
from tailwatch_models.engine.survival import COVERAGE, LifeEstimate
from tailwatch_models.engine.training import EngineTrainingConfig, EngineTrainingSet
from tailwatch_models.engine.transformer import AttentionTransformer, EngineModelConfig
from tailwatch_models.loop import load_arrays, to_arrays, train
from tailwatch_models.splits import deal_folds

_FEWEST_FOLDS = 5
_CALIBRATED_HORIZONS = 1.3
"""Flights further than this from failure are covered too easily to say anything of the interval."""
_NOMINAL_MARGIN = float(np.log((1 + COVERAGE) / (1 - COVERAGE)))
"""The margin that gives `COVERAGE` under a logistic distribution."""
_FEW_ENGINES = 10
"""Fewer may all have been easy by luck, so their margins are held above the nominal one."""
_BANDS = np.array([0.15, 0.5, 0.85])
"""Their middles, in horizons."""
_SAMPLES_PER_ENGINE = 3
"""An engine's flights err together, so they count as few samples."""


@dataclass(frozen=True)
class TransformerEnsemble:
    config: EngineModelConfig
    networks: list[AttentionTransformer]
    margins: Floats

    @classmethod
    def fit(
        cls, training: EngineTrainingConfig, data: EngineTrainingSet, seed: int, progress: Progress
    ) -> TransformerEnsemble:
        config, rng = training.model, np.random.default_rng(seed)
        torch.manual_seed(seed)
        failed = np.isin(data.engine, data.engine[data.remaining.most < config.horizon])
        failed_first = [rng.permutation(np.unique(data.engine[rows])) for rows in (failed, ~failed)]
        fold = deal_folds(data.engine, np.concatenate(failed_first), max(config.members, _FEWEST_FOLDS))
        near_failure = failed & (data.remaining.most < _CALIBRATED_HORIZONS * config.horizon)
        _, tokens, features = config.inputs(data.tracks, np.zeros(1, np.int64)).shape
        networks: list[AttentionTransformer] = []
        held_out = []

        def report(done: float) -> None:
            progress((len(networks) + done) / config.members)

        for member in range(config.members):
            network = AttentionTransformer(tokens, features, config.width)
            batches = training.batches(network, replace(data, weight=data.weight * (fold != member)), rng)
            loss = partial(training.loss, network)
            train(network, loss, batches.__next__, training.schedule(), progress=report)
            networks.append(network)
            unseen = np.flatnonzero(near_failure & (fold == member))
            held_out.append(_nonconformity(config, network, data, unseen))
        lives, errors = np.concatenate(held_out, axis=1)
        engines = len(np.unique(data.engine[failed & (fold < config.members)]))
        return cls(config, networks, fit_margins(lives, errors, engines))

    def estimate(self, tracks: Tracks, rows: Ints, ood: Floats) -> LifeEstimate:
        """The interval widens on a sparse record, and with the OOD score: to the whole horizon at 1."""
        config = self.config
        locations, scales = config.predict(self.networks, tracks, rows)
        location, aleatoric = locations.mean(0), np.sqrt((scales**2).mean(0))
        epistemic = locations.std(0) * np.sqrt(3) / np.pi
        sparsity = np.maximum(config.density / tracks.density(rows, config.horizon), 1)
        widening = sparsity ** (1 / 3) / np.maximum(1 - ood, 1e-3) ** 2
        quantiles = location[:, None] + np.hypot(aleatoric, epistemic)[:, None] * config.standard_quantiles()
        # The margins come from single members' errors, which hold their usual disagreement already.
        margin = margin_at(config.decode(location) / config.horizon, self.margins)
        half = widening * np.maximum(margin * aleatoric, _NOMINAL_MARGIN * epistemic)
        low, high = config.decode(location - half), config.decode(location + half)
        return LifeEstimate.capped(config.horizon, config.decode(quantiles), low, high)

    def to_arrays(self) -> Arrays:
        arrays: Arrays = {"margins": self.margins}
        for member, network in enumerate(self.networks):
            arrays |= to_arrays(network, f"member{member}")
        return arrays

    @classmethod
    def from_arrays(cls, config: EngineModelConfig, arrays: Arrays) -> TransformerEnsemble:
        tokens, features = len(arrays["member0.positions"]), arrays["member0.embed.weight"].shape[1]
        networks = [AttentionTransformer(tokens, features, config.width) for _ in range(config.members)]
        for member, network in enumerate(networks):
            load_arrays(network, arrays, f"member{member}")
        return cls(config, networks, arrays["margins"])


def fit_margins(life: Floats, errors: Floats, engines: int) -> Floats:
    """A margin per band. `life` is what was predicted, in horizons, where each error was made."""
    level = min(COVERAGE * (1 + 1 / (_SAMPLES_PER_ENGINE * engines)), 0.99)
    # Every error counts a little in every band, so that none is empty.
    weights = [margin_at(life, band) + 0.02 for band in np.eye(len(_BANDS))]
    margins = np.array([np.quantile(errors, level, weights=each, method="inverted_cdf") for each in weights])
    return margins.clip(min=_NOMINAL_MARGIN * np.sqrt(_FEW_ENGINES / engines))


def margin_at(life: Floats, margins: Floats) -> Floats:
    return np.interp(life, _BANDS, margins)


def _nonconformity(
    config: EngineModelConfig, network: AttentionTransformer, data: EngineTrainingSet, rows: Ints
) -> Floats:
    """(2, rows): each predicted life, in horizons, and the least margin that would have covered the truth."""
    (location,), (scale,) = config.predict([network], data.tracks, rows)
    least, most = data.remaining.least[rows], data.remaining.most[rows]
    least = config.encode(np.minimum(least, config.horizon))
    most = config.encode(np.where(most < config.horizon, most, np.inf))
    error = np.maximum(least - location, location - most).clip(min=0) / scale
    return np.stack([config.decode(location) / config.horizon, error])
