"""Training one Transformer by maximum likelihood, on lives that failed and lives that are censored."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import logsigmoid

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.engine.history import SPANS, Drift, HistoryAugmentation, Tracks
from tailwatch_models.engine.survival import LifeBounds
from tailwatch_models.engine.transformer import AttentionTransformer, EngineModelConfig
from tailwatch_models.loop import Batch, Schedule

_BATCH = 64
_CENSORED_WEIGHT = 0.1
"""Of a censored life's last flights, until its end is imputed: worn engines come off more often."""
_WARM_UP_SHARE = 0.35
"""Of the steps. Then a censored engine that was already worn can teach the earlier stages of wear."""
_STEPS_PER_IMPUTATION = 100
_MOST_WEIGHT = 5
"""Of a sound flight against one near failure. On long lives, its true weight would drown the failures."""
_FEW_FAILURES = 8
_MOST_VARIETY = 0.25
"""Of log(life). Lives that vary more than this do so for other reasons than their pace of wear."""


@dataclass(frozen=True)
class EngineTrainingSet:
    tracks: Tracks
    remaining: LifeBounds
    weight: Floats
    """How many of the fleet's flights each stands for. 0 for one that is not to be learned from."""
    engine: Ints
    last: Ints
    """For each flight, the last of the same life."""
    failure_ages: Floats
    """A value per engine that failed. The fewer they are, the stronger the augmentation."""


@dataclass(frozen=True)
class EngineTrainingConfig:
    model: EngineModelConfig
    steps: int
    learning_rate: float
    cut_share: float
    time_warping: float
    noise: float
    """These two scale the augmentation that the failures call for."""

    def schedule(self) -> Schedule:
        return Schedule(self.steps, self.learning_rate, weight_decay=0.02, one_cycle=True, clip_norm=1)

    def loss(self, network: AttentionTransformer, *batch: Tensor) -> Tensor:
        """-log P(low < life < high)"""
        inputs, low, high, weight = batch
        location, scale = self.model.location_and_scale(network(inputs))
        likelihood = logsigmoid((high - location) / scale) + logsigmoid((location - low) / scale)
        likelihood = likelihood + torch.log(-torch.expm1((low - high) / scale))
        # Likelihood alone neglects the lives that are hardest to tell, where most of the error in cycles is.
        hardness = (scale * location.clamp(max=0.2).exp()).clamp(max=0.1).detach()
        return -(weight * hardness * likelihood).sum() / hardness.sum()

    def batches(
        self, network: AttentionTransformer, data: EngineTrainingSet, rng: Generator
    ) -> Iterator[Batch]:
        model, horizon, failures = self.model, self.model.horizon, len(data.failure_ages)
        scatter = data.tracks.scatter()
        scarcity, indices = min((_FEW_FAILURES / failures) ** 3, 2), len(scatter)
        variety = min(float(np.log1p(data.failure_ages).std(ddof=1)), _MOST_VARIETY)
        for rows, left, weight in self._lives(network, data, rng):
            cut = rng.random(_BATCH) < self.cut_share
            earlier = np.where(cut, horizon * rng.random(_BATCH) ** 1.5, rows).astype(int)
            pace = rng.lognormal(0, self.time_warping * variety * min(0.6 + 10 / failures, 1), _BATCH)
            offset = rng.normal(0, self.noise * (0.1 + 0.4 * scarcity), (_BATCH, indices))
            # All indices but the first tell ways of failing apart, and so could identify an engine.
            gain = rng.normal(1, self.noise * scarcity * (np.arange(indices) > 0), (_BATCH, 1, indices))
            noise = rng.normal(0, self.noise * 0.7 * scatter, (_BATCH, SPANS + 1, indices))
            low = np.minimum((left.least - 0.5) / pace, horizon).clip(min=-0.05 * horizon)
            high = np.where(low < horizon, (left.most + 0.5) / pace, np.inf).clip(max=1e4 * horizon)
            inputs = model.inputs(data.tracks, rows, HistoryAugmentation(earlier, pace, offset, gain, noise))
            yield inputs, *np.array([model.encode(low), model.encode(high), weight], np.float32)

    def _lives(
        self, network: AttentionTransformer, data: EngineTrainingSet, rng: Generator
    ) -> Iterator[tuple[Ints, LifeBounds, Floats]]:
        """Stochastic EM: after a warm-up, the network imputes how each censored life would have ended."""
        horizon, least, most = self.model.horizon, data.remaining.least, data.remaining.most
        warm_up = round(_WARM_UP_SHARE * self.steps)
        trust = np.where(np.isinf(most) & (least < 2 * horizon), _CENSORED_WEIGHT, 1)
        for rows, weight in sample_batches(data.weight * trust, most < horizon, warm_up, rng):
            yield rows, LifeBounds(least[rows], most[rows]), weight
        last, life = np.unique(data.last, return_inverse=True)
        batches = sample_batches(data.weight, most < horizon, self.steps - warm_up, rng)
        for step, (rows, weight) in enumerate(batches):
            if step % _STEPS_PER_IMPUTATION == 0:
                (location,), (scale,) = self.model.predict([network], data.tracks, last)
            unseen = self.model.decode(rng.logistic(location[life[rows]], scale[life[rows]]))
            yield rows, impute_ends(LifeBounds(least[rows], most[rows]), unseen, horizon), weight


def sample_batches(weight: Floats, ending: Mask, steps: int, rng: Generator) -> Iterator[tuple[Ints, Floats]]:
    """Rows of which at least a third are near a failure, with the importance weights that undo this."""
    ratio = min(1, 2 * weight[ending].sum() / max(weight[~ending].sum(), 1))
    thinning = np.where(ending, 1, ratio)
    chance = weight * thinning
    for rows in rng.choice(len(chance), (steps, _BATCH), p=chance / chance.sum()):
        importance = np.minimum(1 / thinning[rows], _MOST_WEIGHT)
        yield rows, importance / importance.mean()


def impute_ends(known: LifeBounds, unseen: Floats, horizon: float) -> LifeBounds:
    """Ends each censored life `unseen` cycles after its last flight. Beyond the horizon it stays censored."""
    censored = np.isinf(known.most)
    least = known.least + censored * unseen.clip(0, horizon)
    return LifeBounds(least, np.where(censored & (unseen < horizon), least, known.most))


def sudden_failures(indices: Floats, start: Ints, remaining: LifeBounds, horizon: float) -> Ints:
    """The last flights of failures at which neither the health indices nor their change stood out.

    They are a competing risk, to be learned from as censored. A network that expected them would give every
    sound engine an interval that reaches down to 0.
    """
    last, far_from_failure = np.flatnonzero(remaining.most == 0), remaining.least >= horizon
    if not (len(last) and far_from_failure.any()):
        return last[:0]
    drift = Drift.of(indices, np.arange(len(start)), start, horizon)
    sizes = np.linalg.norm([drift.now, drift.now - drift.then], axis=2)
    signal = (sizes[:, last] / np.quantile(sizes[:, far_from_failure], 0.95, axis=1, keepdims=True)).max(0)
    # A sound engine may pass that quantile by chance, so a failure needs a fifth of the median signal too.
    return np.asarray(last[signal <= np.clip(0.2 * np.median(signal), 1, 2)])
