"""ZeMA's 2,205 load cycles come from one real test rig. Accuracy is the mean over its four components. As
reported, `unknown` and `abnormal` count as wrong; the likeliest state is what papers count. Each cycle is
judged by itself, and scoring sees no label.

- **Random split.** Each seed tests on another fifth of the cycles, and a model is given the other four
  fifths. Each of its members trains on three quarters of those and is calibrated on the rest. That is the
  paper's 6:2:2 for each member, but the four members together have trained on 80 %. The published form is
  one member, and trains on about 60 %.
- **Grouped by run.** The 194 runs of constant labels are dealt into five folds, and each seed tests on
  another. Three runs of about 200 cycles make the folds unequal, and the spread is mostly between folds.
- **Block left out.** Each of the 14 blocks of constant cooler and accumulator state is left out in turn, and
  the figures are over all cycles. The seed changes only the training.

The baseline is the product's own, so its probabilities are calibrated and lowered as the default's are, and
the same goes for the published form. The rows that begin "one CNN" have no linear path.

The rig has no separate test set. The linear path and the lowering of probabilities were designed on these
cycles, with other draws of the folds but the same 14 blocks, so expect less of another rig. The check for a
sensor that is off was designed on the training part of one grouped fold; its limit was widened once a test
fold had been seen.

Method: Huang Pengcheng, Li Haiyan, Lin Jingliang and Liang Guiming,
"基于注意力机-多任务网络的液压系统多状态监测识别方法研究" (multi-state monitoring of hydraulic systems with an
attention multi-task network), who report 99.3 % on a random split. Data: Helwig,
Pignanelli and Schütze, I2MTC 2015; UCI data set 447, CC BY 4.0.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from benchmarks.figures import OURS, Figure, Work
from benchmarks.harness import ingested, scratch_workspace
from tailwatch.config.feed import Feed
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import zema
from tailwatch.systems.history import History
from tailwatch.systems.hydraulic.method import HydraulicMethod
from tailwatch.systems.method import Job
from tailwatch_models.classification.discriminant import LinearPath
from tailwatch_models.classification.ensemble import CrossFitEnsemble
from tailwatch_models.splits import deal_folds

_RANDOM = Work("Random split, accuracy in %", "99.5", "99.65")
_GROUPED = Work("Grouped by run, accuracy in %", "97.5", "98.4")
_SURE_AND_WRONG = Work("Accumulator, block left out: % wrong with a probability over 0.9", "10", "2", 1)
_BLOCKS = Work("Accumulator, block left out: % right", decimals=1)
_FOLDS = 5

_BASELINE, _LINEAR = "shrinkage LDA", "linear path alone"
_ONE_CNN = {"members": 1, "linear_path": False}
_SETTINGS: dict[str, dict[str, Any]] = {
    OURS: {},
    _BASELINE: {},
    "as published": {"published": True},
    _LINEAR: {},
    "one CNN": _ONE_CNN,
    "one CNN, single-task": _ONE_CNN | {"multi_task": False},
    "one CNN, no attention": _ONE_CNN | {"attention": False},
    "one CNN, fixed task weights": _ONE_CNN | {"adaptive_task_weights": False},
}
_MAIN = list(_SETTINGS)[:3]


class _LinearPathAlone(HydraulicMethod):
    def classifier(self, facts: dict[str, Any]) -> CrossFitEnsemble:
        return CrossFitEnsemble(_LINEAR, [LinearPath()])


def figures(data: Path, seeds: range) -> Iterator[Figure]:
    with scratch_workspace() as workspace:
        zema.deliver(data / "zema" / "all-cycles-1hz", Delivery(workspace))
        feed, stored = ingested(workspace, zema.FEED)
        history = History.in_memory(stored.recordings, stored.samples(stored.recordings.index), stored.labels)
    runs, blocks = _runs(history.labels), _runs(history.labels[["cooler", "accumulator"]])
    for seed in seeds:
        for work, groups, names in ((_RANDOM, np.arange(len(runs)), _MAIN), (_GROUPED, runs, _SETTINGS)):
            order = np.random.default_rng(seed // _FOLDS).permutation(groups.max() + 1).argsort()
            folds = deal_folds(groups, order, _FOLDS)
            for name in names:
                found = _tried(name, feed, history, folds == seed % _FOLDS, seed)
                for case, column in (("as reported", "state"), ("likeliest state", "likeliest")):
                    yield Figure(work, name, seed, 100 * (found[column] == found["truth"]).mean(), case)
        for name in _MAIN if seed == seeds[0] else [OURS]:
            found = pd.concat(_tried(name, feed, history, blocks == each, seed) for each in np.unique(blocks))
            found = found[found["component"] == "accumulator"]
            wrong = found["state"] != found["truth"]
            yield Figure(_SURE_AND_WRONG, name, seed, 100 * (wrong & (found["probability"] > 0.9)).mean())
            yield Figure(_BLOCKS, name, seed, 100 * (~wrong).mean())


def _runs(labels: pd.DataFrame) -> NDArray[np.int64]:
    return np.asarray((labels != labels.shift()).any(axis=1).cumsum() - 1)


def _tried(name: str, feed: Feed, history: History, test: NDArray[np.bool_], seed: int) -> pd.DataFrame:
    """The test cycles' rows of `faults`, with the likeliest state and the true one."""
    method, ids = (_LinearPathAlone if name == _LINEAR else HydraulicMethod)(feed), history.recordings.index
    fit = method.fit_baseline if name == _BASELINE else method.fit
    model = fit(history.only(ids[~test]), Job(seed, _SETTINGS[name]))
    unlabelled = replace(history, labels=history.labels[[]])
    findings = method.diagnose(model, unlabelled, ids[test])
    return method.score(model, unlabelled, ids[test]).faults.assign(
        likeliest=findings.likeliest.ravel("F"),
        truth=history.labels.loc[test, list(findings.named)].to_numpy().ravel("F"),
    )
