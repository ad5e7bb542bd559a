"""**C-MAPSS** (simulated). The official split: each test engine is judged at its last cycle, with true and
predicted lives capped at 125. No flight of a test engine is used in training. Against uncapped lives, the
prediction still stops at 125. The best published RMSEs that we know of are 10.61 / 11.58 / 10.71 / 12.38
(STAR, and RGPD, arXiv 2507.09766; both quoted second-hand). Most published methods see a window of flights,
where Tailwatch sees the engine's past.

- *Coverage* counts the capped true life. Seeds share their test engines, so the spread over seeds understates
  how far a set's coverage varies by chance: with under 30 cycles left, one engine of FD001 or FD003 is 4 or 5
  points.
- *Last 40 cycles*: the same model, with each test engine's earlier flights removed.
- *80 % cut short*: each seed picks those training engines anew, and stops each at a uniformly random share of
  its life, as a censored one. About 20 failures remain in FD001 and FD003, and 50 in the others.
- *As published* is the paper's Transformer (`published = true`; one network, 3,000 steps). It and the rivals
  see the sensors of the last 30 flights, less the conditions' effect. The SVR takes the mean of each ten, on
  4,000 flights. The CNN has two convolutions of 32, and the LSTM two layers of 48. A fifth of the training
  engines picks the SVR's penalty, and the best step of those two networks, which is what their time runs to.
  Tailwatch's time is a whole fit of five networks.

**N-CMAPSS** (simulated), from a third party's reduction to a row per flight. Trained on the 6 to 9 `dev`
units alone, and judged on every flight of the `test` units, with lives capped at 65. DS02 trains on long
flights only, and tests on short ones too.

Defaults were chosen on held-out training engines of both sets, with flight classes left out in turn. That
check was prompted by a poor result on the test units of DS02. Likewise, a poor test result on FD003 cut
short prompted the way that censored lives are learned from, which was then chosen on training engines alone.

The network is that of Li Xuewei, Wang Yiyang, Qi Yonglan, Xing Qian and Meng Xinyuan, Henan Institute of
Technology. C-MAPSS: Saxena, Goebel, Simon and Eklund, PHM 2008. N-CMAPSS: Arias Chao, Kulkarni, Goebel and
Fink, Data 6(1), 2021.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks import engine_rivals
from benchmarks.engine_splits import Split, cmapss_splits, ncmapss_split
from benchmarks.figures import OURS, Figure, Work
from tailwatch.systems.engine.method import BASELINE
from tailwatch.systems.method import Job

RMSE = Work("C-MAPSS RMSE", "10.5 / 10.2 / 10.0 / 10.6", "mean 9.5")
COVERAGE = Work("its 90 % intervals' coverage, %", "87 to 95", decimals=1)
LATE_COVERAGE = Work("coverage with under 30 cycles left, %", "87 to 95", decimals=1)
WIDTH = Work("interval width", "mean 28", "24", decimals=1)
JOINED = Work("RMSE with only the last 40 cycles on record", "mean 13.0", "12.0")
CENSORED = Work("RMSE with 80 % of training engines cut short")
CENSORED_COST = Work("its mean above the full figure, %", "15", "5", decimals=1)
NASA_SCORE = Work("NASA's score", decimals=0)
UNCAPPED = Work("RMSE against uncapped lives")
SECONDS = Work("CPU seconds to train", decimals=1)
N_RMSE = Work("N-CMAPSS RMSE", "under age alone; mean 6.0", "mean 4.2")
N_COVERAGE = Work("N-CMAPSS coverage, %", decimals=1)
N_WIDTH = Work("N-CMAPSS interval width", decimals=1)

_NCMAPSS_SETS = ["DS01", "DS02", "DS03"]
_AS_PUBLISHED = {"published": True, "members": 1, "steps": 3000}
_RIVALS = {"SVR": engine_rivals.svr, "CNN": engine_rivals.cnn, "LSTM": engine_rivals.lstm}
_RIVAL_SEEDS = 2

Lives = Mapping[str, pd.DataFrame]
"""By data set, the results beside each `truth`."""


def figures(data: Path, seeds: range) -> Iterator[Figure]:
    yield from _cmapss_figures(dict(cmapss_splits(data / "cmapss")), seeds)
    yield from _ncmapss_figures(
        {name: ncmapss_split(data / "ncmapss", name) for name in _NCMAPSS_SETS}, seeds
    )


def _cmapss_figures(splits: Mapping[str, Split], seeds: range) -> Iterator[Figure]:
    for seed in seeds:
        whole, joined = {}, {}
        for name, split in splits.items():
            model, seconds = split.fit(Job(seed))
            whole[name] = split.scored(model).assign(seconds=seconds)
            joined[name] = split.newly_joined().scored(model)
        censored = {name: split.cut_short(seed).fitted(Job(seed)) for name, split in splits.items()}
        yield from _by_set(RMSE, _rmse, whole, OURS, seed)
        for work, measure in {COVERAGE: _coverage, LATE_COVERAGE: _late_coverage}.items():
            yield from _by_set(work, measure, whole, OURS, seed, pooled=True)
        yield from _by_set(WIDTH, _width, whole, OURS, seed)
        yield from _by_set(JOINED, _rmse, joined, OURS, seed)
        yield from _by_set(CENSORED, _rmse, censored, OURS, seed)
        ratio = sum(map(_rmse, censored.values())) / sum(map(_rmse, whole.values()))
        yield Figure(CENSORED_COST, OURS, seed, 100 * (ratio - 1))
        yield from _other_errors(whole, OURS, seed)

    by_age = {name: split.by_age() for name, split in splits.items()}
    yield from _by_set(RMSE, _rmse, by_age, BASELINE, seeds[0])
    for seed in seeds[:_RIVAL_SEEDS]:
        rivals = {
            "as published": {name: split.fitted(Job(seed, _AS_PUBLISHED)) for name, split in splits.items()}
        }
        for rival, fit in _RIVALS.items():
            rivals[rival] = {name: split.by_rival(fit, seed) for name, split in splits.items()}
        for rival, lives in rivals.items():
            yield from _by_set(RMSE, _rmse, lives, rival, seed)
            yield from _other_errors(lives, rival, seed)


def _ncmapss_figures(splits: Mapping[str, Split], seeds: range) -> Iterator[Figure]:
    runs = [(OURS, seed, {name: split.fitted(Job(seed)) for name, split in splits.items()}) for seed in seeds]
    runs.append((BASELINE, seeds[0], {name: split.by_age() for name, split in splits.items()}))
    for model, seed, lives in runs:
        for work, measure in {N_RMSE: _rmse, N_COVERAGE: _coverage, N_WIDTH: _width}.items():
            yield from _by_set(work, measure, lives, model, seed)


def _by_set(
    work: Work,
    measure: Callable[[pd.DataFrame], float],
    lives: Lives,
    model: str,
    seed: int,
    pooled: bool = False,
) -> Iterator[Figure]:
    values = {name: measure(of_set) for name, of_set in lives.items()}
    if pooled:
        values["pooled"] = measure(pd.concat(lives.values(), ignore_index=True))
    else:
        values["mean"] = float(np.mean(list(values.values())))
    return (Figure(work, model, seed, value, case) for case, value in values.items())


def _other_errors(lives: Lives, model: str, seed: int) -> Iterator[Figure]:
    yield from _by_set(NASA_SCORE, _nasa_score, lives, model, seed)
    yield from _by_set(UNCAPPED, lambda each: _rmse(each.assign(horizon=np.inf)), lives, model, seed)
    yield from _by_set(SECONDS, lambda each: float(each["seconds"].iloc[0]), lives, model, seed)


def _capped(lives: pd.DataFrame) -> pd.Series:
    return lives["truth"].clip(upper=lives["horizon"])


def _rmse(lives: pd.DataFrame) -> float:
    return float(((lives["rul"] - _capped(lives)) ** 2).mean() ** 0.5)


def _nasa_score(lives: pd.DataFrame) -> float:
    late = lives["rul"] - _capped(lives)
    return float(np.expm1(np.maximum(-late / 13, late / 10)).sum())


def _coverage(lives: pd.DataFrame) -> float:
    return float(100 * _capped(lives).between(lives["rul_low"], lives["rul_high"]).mean())


def _late_coverage(lives: pd.DataFrame) -> float:
    return _coverage(lives[lives["truth"] < 30])


def _width(lives: pd.DataFrame) -> float:
    return float((lives["rul_high"] - lives["rul_low"]).mean())
