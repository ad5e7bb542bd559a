"""A few Transformers, each trained without some engines, which then calibrate the interval.

A network gives a logistic law of log(remaining life), so a censored life enters as what it is: a lower bound.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import logsigmoid

from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.estimate import COVERAGE, LEVELS, Bounds, Estimate
from tailwatch_models.engine.tokens import Rows, Tracks
from tailwatch_models.engine.transformer import AttentionTransformer
from tailwatch_models.loop import Batch, Schedule, train
from tailwatch_models.weights import Arrays, load_arrays, to_arrays

_BATCH = 128
_OFFSET = 0.25
"""In horizons. Added before the logarithm, so that the last few cycles do not dominate."""
_LEARNED = 1.3
"""Lives are learned up to this many horizons, so that the law is right on both sides of the horizon."""
X = dict(beta=0.0, shift=0.1, pace=0.05, wd=0.05)


@dataclass(frozen=True)
class Design:
    """What scoring must know of how an ensemble was built."""

    horizon: float
    oldest: float
    published: bool
    width: int
    members: int

    def inputs(self, tracks: Tracks, rows: Rows, start: Rows, pace: Floats) -> Tensor:
        if self.published:
            return torch.from_numpy(tracks.window(rows)).float()
        return torch.from_numpy(tracks.history_tokens(rows, start, pace, self.horizon, self.oldest)).float()

    def warp(self, cycles: Floats) -> Floats:
        return cycles / self.horizon if self.published else np.log(cycles / self.horizon + _OFFSET)

    def unwarp(self, warped: Floats) -> Floats:
        return self.horizon * (warped if self.published else np.exp(warped.clip(max=5)) - _OFFSET)


@dataclass(frozen=True)
class Recipe:
    steps: int
    learning_rate: float
    noise: float
    cut_share: float


@dataclass(frozen=True)
class Lessons:
    """A row per flight of the tracks."""

    remaining: Bounds
    weight: Floats
    """How many flights of the fleet each stands for. 0 for one that is not to be learned from."""
    engine: Rows


@dataclass(frozen=True)
class Ensemble:
    design: Design
    networks: list[AttentionTransformer]
    margin: float
    """How many spreads the interval reaches to each side."""

    @classmethod
    def fit(
        cls,
        design: Design,
        recipe: Recipe,
        tracks: Tracks,
        lessons: Lessons,
        seed: int,
        progress: Callable[[float], None],
    ) -> "Ensemble":
        rng = np.random.default_rng(seed)
        torch.manual_seed(seed)
        failed = np.isfinite(lessons.remaining.most) & (lessons.weight > 0)
        fold = _folds(lessons.engine, failed, max(design.members, 5), rng)
        networks, misses = [], []
        for member in range(design.members):
            report = partial(_report_share, progress, member, design.members)
            networks.append(_train(design, recipe, tracks, lessons, fold != member, rng, report))
            unseen = np.flatnonzero(failed & (fold == member))
            misses.append(_misses(design, networks[-1], tracks, unseen, lessons.remaining))
        engines = len(np.unique(lessons.engine[failed & (fold < design.members)]))
        level = min(COVERAGE * (1 + 1 / engines), 0.99)
        return cls(design, networks, float(np.quantile(np.concatenate(misses), level)))

    def estimate(self, tracks: Tracks, rows: Rows, doubt: Floats) -> Estimate:
        """The interval widens with `doubt`, up to the whole horizon at 1."""
        centres, spreads = _predict(self.design, self.networks, tracks, rows)
        centre = centres.mean(0)
        spread = np.sqrt((spreads**2).mean(0) + centres.var(0) * 3 / np.pi**2) / np.maximum(1 - doubt, 1e-6)
        quantiles = centre[:, None] + spread[:, None] * np.log(LEVELS / (1 - LEVELS))
        if self.design.published:
            quantiles = centre[:, None]
        low, high = centre - self.margin * spread, centre + self.margin * spread
        return Estimate.within(self.design.horizon, *map(self.design.unwarp, (quantiles, low, high)))

    def to_arrays(self) -> Arrays:
        arrays: Arrays = {"margin": np.array([self.margin])}
        for member, network in enumerate(self.networks):
            arrays |= to_arrays(network, f"member{member}")
        return arrays

    @classmethod
    def from_arrays(cls, design: Design, arrays: Arrays) -> "Ensemble":
        tokens, features = len(arrays["member0.positions"]), arrays["member0.embed.weight"].shape[1]
        networks = [AttentionTransformer(tokens, features, design.width) for _ in range(design.members)]
        for member, network in enumerate(networks):
            load_arrays(network, arrays, f"member{member}")
        return cls(design, networks, float(arrays["margin"][0]))


def _report_share(progress, member, members, share):
    progress((member + share) / members)


def _folds(engine, failed, count, rng):
    engines = rng.permutation(np.unique(engine))
    engines = engines[np.argsort(~np.isin(engines, engine[failed]), kind="stable")]
    fold = np.zeros(engine.max() + 1, int)
    fold[engines] = np.arange(len(engines)) % count
    return fold[engine]


def _train(design, recipe, tracks, lessons, seen, rng, progress):
    horizon, least, most = design.horizon, lessons.remaining.least, lessons.remaining.most
    usable = seen & (lessons.weight > 0)
    if design.published:
        usable &= (least == most) | (least >= horizon)
    ending = usable & (most < _LEARNED * horizon)
    chance = np.where(ending, 1, min(1, 0.5 * ending.sum() / max((usable & ~ending).sum(), 1))) * usable
    weight = lessons.weight / np.maximum(chance, 1e-12)
    weight /= np.average(weight, weights=chance)
    batches = iter(rng.choice(len(chance), (recipe.steps, _BATCH), p=chance / chance.sum()))

    def next_batch() -> Batch:
        rows = next(batches)
        start, pace = tracks.start[rows], np.ones(_BATCH)
        if design.published:
            target = np.minimum(least[rows] / horizon, 1)
            return design.inputs(tracks, rows, start, pace), *np.float32([target, weight[rows]])
        kept = (horizon * rng.random(_BATCH) ** 1.5).astype(int)
        start = np.where(rng.random(_BATCH) < recipe.cut_share, np.maximum(start, rows - kept), start)
        pace = np.exp(X["pace"] * rng.standard_normal(_BATCH))
        tokens = design.inputs(tracks, rows, start, pace)
        k = (tokens.shape[2] - 5) // 2
        tokens[..., :k] += recipe.noise * torch.randn(_BATCH, tokens.shape[1], k)
        tokens[..., k + 1 : 2 * k + 1] += X["shift"] * torch.randn(_BATCH, 1, k)
        low, high = (least[rows] - 0.5) / pace, (most[rows] + 0.5) / pace
        high[low >= _LEARNED * horizon] = np.inf
        low, high = np.minimum(low, _LEARNED * horizon), np.minimum(high, 1e4 * horizon)
        return tokens, *np.float32([design.warp(low), design.warp(high), weight[rows]])

    def censored_loss(tokens, low, high, weight):
        centre, spread = _law(network(tokens))
        below, above = (low - centre) / spread, (high - centre) / spread
        likelihood = logsigmoid(above) + logsigmoid(-below) + torch.log(-torch.expm1((low - high) / spread))
        if X["beta"]:
            weight = weight * (spread * centre.clamp(max=0.2).exp()).detach().clamp(max=0.1) ** X["beta"]
            weight = weight / weight.mean()
        return -(weight * likelihood).mean()

    def squared_error(tokens, target, weight):
        return (weight * (network(tokens)[:, 0] - target) ** 2).mean()

    first = np.zeros(1, int)
    _, tokens, features = design.inputs(tracks, first, first, np.ones(1)).shape
    network = AttentionTransformer(tokens, features, design.width)
    if design.published:
        train(network, squared_error, next_batch, Schedule(recipe.steps, 0.001), progress=progress)
    else:
        schedule = Schedule(
            recipe.steps, recipe.learning_rate, weight_decay=X["wd"], one_cycle=True, clip_norm=1
        )
        train(network, censored_loss, next_batch, schedule, progress=progress)
    return network


def _law(output):
    return output[..., 0], 0.01 + 0.15 * output[..., 1].clamp(max=3).exp()


def _predict(design, networks, tracks, rows):
    outputs = []
    with torch.inference_mode():
        for chunk in np.array_split(rows, len(rows) // 512 + 1):
            tokens = design.inputs(tracks, chunk, tracks.start[chunk], np.ones(len(chunk)))
            outputs.append(torch.stack([network(tokens) for network in networks]))
    centres, spreads = (each.double().numpy() for each in _law(torch.cat(outputs, 1)))
    return centres, np.ones_like(spreads) if design.published else spreads


def _misses(design, network, tracks, rows, remaining):
    rows = rows[remaining.least[rows] < _LEARNED * design.horizon]
    if not len(rows):
        return np.empty(0)
    (centre,), (spread,) = _predict(design, [network], tracks, rows)
    least = design.warp(np.minimum(remaining.least[rows], design.horizon))
    most = design.warp(np.where(remaining.most[rows] < design.horizon, remaining.most[rows], np.inf))
    return np.maximum(least - centre, centre - most).clip(min=0) / spread
