"""How a system learns and scores. Training, the gate and scoring drive every system through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd

from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.history import History, Reach
from tailwatch.systems.results import Results
from tailwatch_models.arrays import Arrays, Progress

ENOUGH_GROUPS = 10
TRENDS_ALONE = "trends alone"
"""A baseline with no failure to learn from. It gives no life, and leaves parts to their trends."""


@dataclass(frozen=True)
class Model:
    """All that was learned, as plain data: stored as safetensors and JSON."""

    kind: str
    """What people call it, such as "attention transformer" or "age alone"."""
    arrays: Arrays
    facts: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Job:
    seed: int = 0
    tuned: Mapping[str, Any] = field(default_factory=dict)
    """A tuner's choices, which replace the defaults."""
    progress: Progress = lambda _: None

    def part(self, start: float, end: float) -> Job:
        """The same job, reporting its progress as that stretch of this one's."""
        return replace(self, progress=lambda share: self.progress(start + share * (end - start)))


@dataclass(frozen=True)
class Evaluation:
    losses: pd.Series
    """By `recording_id`; lower is better. Any two models give losses for the same recordings."""
    metrics: dict[str, float]
    errors: pd.DataFrame = field(default_factory=pd.DataFrame)
    """By `recording_id`, what users would have acted on: 1 where it was so, 0 where not, NaN where it does
    not apply. Any of these columns:

    missed        a known fault or a near failure drew no finding
    false_alert   a sound part drew one
    uncovered     the true life lay outside its 90 % interval
    cannot_tell   there was no verdict

    Without any, the gate works them out from the `healthy` that `score` gives.
    """


@dataclass(frozen=True)
class Explanation:
    """What only the system can say on a model's card. An empty field is left off."""

    groups_are: str = "groups"
    """What `Method.groups` divides by, in the plural, such as "engines"."""
    calibration: str = ""
    """A sentence or two: how far its intervals, probabilities or tolerances held on those recordings."""
    influence: Mapping[str, float] = field(default_factory=dict)
    """By channel, how much the results rest on it. The card gives each as a share of their sum."""
    influence_is: str = ""
    """How that was measured, as a phrase."""


@dataclass(frozen=True)
class Trial:
    choices: dict[str, Any]
    loss: float
    seconds: float


@dataclass(frozen=True)
class Tuning:
    tuner: str
    best: dict[str, Any]
    """Becomes `Job.tuned`."""
    trials: list[Trial]
    q_table: dict[str, dict[str, float]] = field(default_factory=dict)
    """By state, then action."""


class Method(ABC):
    refit = True
    """Whether a candidate that passed the gate is fitted again, on everything."""
    learns_findings = True
    """False where findings and lives are the same under any model, which is then not held to their limits."""
    negligible_loss = 0.0
    """A difference in mean loss that is of no consequence. The gate's margin is never smaller."""
    must_help = False
    """True where a network must be better than the baseline to go live, and not merely no worse."""

    @abstractmethod
    def groups(self, history: History) -> pd.Series:
        """By `recording_id`, the group of each recording to learn from. Groups are held out whole.

        Raises `NotEnoughDataError` where not even the baseline can be fitted.
        """

    @abstractmethod
    def fit(self, history: History, job: Job) -> Model:
        """Starts afresh, and calibrates itself within `history`. May raise `NotEnoughDataError`."""

    @abstractmethod
    def fit_baseline(self, history: History, job: Job) -> Model:
        """The simple model that a network must match, and that serves where none does."""

    @abstractmethod
    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        """How well either kind of model does on those recordings. `history` has them and their past."""

    @abstractmethod
    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        """A result may use its recording and earlier ones; never later ones, labels or verdicts."""

    def too_soon(self, history: History) -> str | None:
        """Why a night should not yet spend its time on a first network. `tailwatch train` still does."""
        return None

    def reach(self, model: Model) -> Reach:
        """What `score` needs of each part's past, where its system `uses_history`. A night loads no more."""
        return Reach(latest=None)

    def explain(self, model: Model, history: History, recording_ids: pd.Index) -> Explanation:
        """For either kind of model, on recordings that it never saw. Without a gate there are none."""
        return Explanation()

    def tune(self, history: History, job: Job, seconds: float) -> Tuning | None:
        """Search within the time budget. None where the system has nothing to tune."""
        return None


def coarsest_groups(*choices: pd.Series) -> pd.Series:
    """For `Method.groups`: the first grouping that has enough groups, or else the last."""
    return next((groups for groups in choices if groups.nunique() >= ENOUGH_GROUPS), choices[-1])


def require_examples(count: int, least: int, what: str) -> None:
    if count < least:
        raise NotEnoughDataError(f"Learning what is normal takes {least} {what}, and there are {count}.")
