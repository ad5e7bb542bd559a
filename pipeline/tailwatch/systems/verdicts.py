"""From the probabilities of a component's states to what is reported, and to how good that was."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.systems.examples import States
from tailwatch.systems.method import Evaluation
from tailwatch.systems.results import ABNORMAL
from tailwatch_models.classification.lesson import Floats

UNKNOWN = "unknown"

_LOSS_OF_UNKNOWN, _LOSS_OF_UNNAMED_FAULT = 0.5, 0.25
"""Between a sure, right answer at 0 and a sure, wrong one at 1."""


@dataclass(frozen=True)
class Verdicts:
    ids: pd.Index
    named: States
    probabilities: dict[str, Floats]
    """By component, (recordings, named states)."""
    trust: dict[str, Floats]
    """By component, a factor on the reported probability; NaN where there is no fault to name."""
    departure: Floats
    """From the likeliest states, with the limit at 1."""
    doubts: NDArray[np.object_]
    """Why a recording cannot be judged; empty where it can."""
    withheld: dict[str, NDArray[np.object_]]
    """By component, why its likeliest state may not be reported; empty where it may."""

    @staticmethod
    def joined(parts: list[Verdicts]) -> Verdicts:
        named = parts[0].named
        return Verdicts(
            pd.Index(np.concatenate([part.ids for part in parts]), name="recording_id"),
            named,
            {name: np.concatenate([part.probabilities[name] for part in parts]) for name in named},
            {name: np.concatenate([part.trust[name] for part in parts]) for name in named},
            np.concatenate([part.departure for part in parts]),
            np.concatenate([part.doubts for part in parts]),
            {name: np.concatenate([part.withheld[name] for part in parts]) for name in named},
        )

    def states(self, component: str) -> NDArray[np.str_]:
        probabilities = self.probabilities[component]
        return np.select(
            [self.doubts != "", self.departure > 1, self.withheld[component] != ""],
            [UNKNOWN, ABNORMAL, UNKNOWN],
            np.array(self.named[component])[probabilities.argmax(axis=1)],
        )

    def faults(self) -> pd.DataFrame:
        """As in `Results.faults`, without evidence, and indexed by each recording's place in `ids`."""
        frames = []
        for component, named in self.named.items():
            states = self.states(component)
            probability = self.probabilities[component].max(axis=1) * self.trust[component]
            columns = {
                "recording_id": self.ids,
                "component": component,
                "state": states,
                "healthy": pd.arrays.BooleanArray(states == named[0], states == UNKNOWN),
                "probability": np.where(np.isin(states, named), probability, np.nan),
            }
            frames.append(pd.DataFrame(columns))
        return pd.concat(frames)

    def judged(self, labels: pd.DataFrame) -> Evaluation:
        """By half the Brier score. A recording with no label at all is taken to be healthy."""
        labels = labels.reindex(index=self.ids, columns=list(self.named)).astype("str")
        unlabelled = labels.isna().all(axis=1)
        losses, metrics, truths = {}, {}, labels.copy()
        for component, named in self.named.items():
            truth, states = labels[component].mask(unlabelled, named[0]), self.states(component)
            truths[component] = truth
            hits = truth.to_numpy(object)[:, None] == np.array(named, object)
            brier = (((self.probabilities[component] - hits) ** 2).sum(axis=1) + ~hits.any(axis=1)) / 2
            if_abnormal = np.where(hits[:, 0], 1, _LOSS_OF_UNNAMED_FAULT)
            loss = np.select([states == UNKNOWN, states == ABNORMAL], [_LOSS_OF_UNKNOWN, if_abnormal], brier)
            losses[component] = pd.Series(loss, self.ids).where(truth.notna())
            if (known := labels[component].notna()).any():
                metrics[f"share of {component} states right"] = float((truth == states)[known].mean())
        if len(metrics) > 1:
            metrics["share of all states right"] = float(np.mean(list(metrics.values())))
        metrics["share of recordings abnormal"] = float(np.mean((self.departure > 1) & (self.doubts == "")))
        return Evaluation(pd.DataFrame(losses).mean(axis=1), metrics, self._errors(truths))

    def _errors(self, truths: pd.DataFrame) -> pd.DataFrame:
        """As in `Evaluation.errors`: a recording has an error where any of its components has."""
        states = np.column_stack([self.states(component) for component in self.named])
        healthy = np.array([named[0] for named in self.named.values()])
        sound = truths.to_numpy(object, na_value="") == healthy
        faulty = truths.notna().to_numpy() & ~sound
        found = (states != healthy) & (states != UNKNOWN)
        # `abnormal` is said of every component, so it is true of the recording if any one is faulty.
        false = found & sound & ~((states == ABNORMAL) & ~sound.all(axis=1, keepdims=True))
        columns = {
            "missed": np.where(faulty.any(axis=1), (faulty & ~found).any(axis=1), np.nan),
            "false_alert": np.where(sound.any(axis=1), false.any(axis=1), np.nan),
            "cannot_tell": (states == UNKNOWN).any(axis=1),
        }
        return pd.DataFrame(columns, self.ids, dtype=float)


def likeliest_faults(probabilities: dict[str, Floats]) -> Floats:
    """(recordings, every component's named faults), one-hot."""
    return np.hstack([np.eye(each.shape[1])[each.argmax(axis=1), 1:] for each in probabilities.values()])
