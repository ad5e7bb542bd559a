"""Tuning a method's settings with the adaptive particle swarm, on all cores and within a time budget."""

import math
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.config.workspace import default_workers
from tailwatch.errors import NotEnoughDataError, TailwatchError
from tailwatch.process_pool import ProcessPool
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Method, Trial, Tuning
from tailwatch_models.splits import hashed_order
from tailwatch_models.tuning.apso import Objective, minimise
from tailwatch_models.tuning.space import Point, Space

PARTICLES = 8

_MOST_TRIALS = 64
_MOST_WORKERS = 4
_MOST_BYTES = 200e6
_FEWEST_GROUPS = 8
_VALIDATION_SHARE = 0.25


@dataclass(frozen=True)
class Experiment:
    """A fit on some groups, judged on the others."""

    method: Method
    history: History
    validation: pd.Index
    seed: int
    fixed: Mapping[str, Any]

    def __call__(self, point: Point) -> Trial:
        began = time.monotonic()
        training = self.history.only(self.history.recordings.index.difference(self.validation))
        try:
            model = self.method.fit(training, Job(self.seed, {**point, **self.fixed}))
            loss = float(self.method.evaluate(model, self.history, self.validation).losses.mean())
        except FloatingPointError, NotEnoughDataError:
            loss = math.inf
        return Trial(dict(point), loss, time.monotonic() - began)

    def loss(self, point: Point) -> float:
        return self(point).loss


def search(
    method: Method, history: History, job: Job, seconds: float, space: Space, quick: Mapping[str, Any]
) -> Tuning:
    """`quick` cheapens each trial, and is no part of the answer.

    The defaults and the last tuning's choices are tried first, and win ties. Trials that are still
    running when time is up are abandoned.
    """
    began = time.monotonic()
    trials: list[Trial] = []
    experiment = experiment_on(method, history, job.seed, quick)
    workers = min(default_workers(), _MOST_WORKERS)
    pool = ProcessPool[tuple[int, Point], Trial](
        lambda task: experiment(task[1]), workers, reuse_workers=True
    )
    with pool:

        def in_parallel(_: Objective, points: list[Point]) -> Iterator[float]:
            standing = [] if trials else [{}, dict(job.tuned)] if job.tuned else [{}]
            for place, trial in enumerate(_in_order(pool, standing + points, began + seconds)):
                trials.append(trial)
                job.progress(min(1, max(len(trials) / _MOST_TRIALS, (time.monotonic() - began) / seconds)))
                if place >= len(standing):
                    yield trial.loss

        rng = np.random.default_rng(job.seed)
        minimise(experiment.loss, space, _MOST_TRIALS, rng, particles=PARTICLES, map_points=in_parallel)
    finished = [trial for trial in trials if math.isfinite(trial.loss)]
    best = min(finished, key=lambda trial: trial.loss).choices if finished else dict(job.tuned)
    return Tuning("APSO", best, finished)


def experiment_on(method: Method, history: History, seed: int, fixed: Mapping[str, Any]) -> Experiment:
    """With the samples in memory: of as many whole groups as fit there."""
    groups = method.groups(history)
    sizes = groups.value_counts().reindex(hashed_order(groups.unique(), seed))
    probe = groups.index[:: math.ceil(len(groups) / 20)]
    most = _MOST_BYTES * len(probe) / history.samples(probe).memory_usage().sum()
    if len(history.recordings) > most:
        sizes = sizes.iloc[: max(_FEWEST_GROUPS, (sizes.cumsum() <= most).sum())]
        history = history.only(groups.index[groups.isin(sizes.index)])
    # The gate deals this order to its later folds, so the first groups are spread over all of those.
    validation = groups.index[groups.isin(sizes.index[: math.ceil(_VALIDATION_SHARE * len(sizes))])]
    loaded = History.in_memory(history.recordings, history.samples(history.recordings.index), history.labels)
    return Experiment(method, loaded, validation, seed, fixed)


def _in_order(
    pool: ProcessPool[tuple[int, Point], Trial], points: list[Point], deadline: float
) -> Iterator[Trial]:
    """Their trials, up to the first that has not ended by the deadline."""
    for task in enumerate(points):
        pool.submit(task)
    ended, following = {}, 0
    for (place, _), trial in pool.results(deadline):
        if trial is None:
            raise TailwatchError("A tuning trial's process was killed, perhaps for lack of memory.")
        ended[place] = trial
        while following in ended:
            yield ended[following]
            following += 1
