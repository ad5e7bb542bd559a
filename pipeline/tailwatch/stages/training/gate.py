"""The promotion gate: a challenger goes live only if it is non-inferior to the baseline and the champion.

The champion is the live model. The manual calls the challenger the candidate.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

import pandas as pd

from tailwatch.config.feed import Component
from tailwatch.errors import NotEnoughDataError
from tailwatch.stages.training.checks import LIMIT, GateCheck, objection
from tailwatch.stages.training.cross_validation import CHALLENGER, FOLDS, CrossValidation, hold_out_stratified
from tailwatch.stages.training.gate_fits import FoldFit, GateFits
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Method, Model, Tuning
from tailwatch.wording import counted
from tailwatch_models.noninferiority import FEWEST_GROUPS

_TUNING_SHARE, _REFIT_SHARE = 0.6, 0.2
"""Of the progress bar."""
_NO_RECORDINGS = pd.Index([], dtype="int64", name="recording_id")


@dataclass
class GateResult:
    outcome: Literal["promoted", "baseline", "kept", "waiting"]
    verdict: str
    winner: GateFits | None = None
    serving: Model | None = None
    """The winner as it goes live."""
    groups: pd.Series = field(default_factory=pd.Series)
    """By `recording_id`, the group of each recording that there was to learn from."""
    held_out: pd.Index = field(default_factory=_NO_RECORDINGS.copy)
    """The first fold, which a model's card describes."""
    unseen_by_champion: pd.Index = field(default_factory=_NO_RECORDINGS.copy)
    """Of that fold."""
    rejected: GateFits | None = None
    metrics: dict[str, dict[str, float]] = field(default_factory=dict)
    tuning: Tuning | None = None
    folds: int = 0
    checks: list[GateCheck] = field(default_factory=list)
    """The challenger's."""
    failure: Exception | None = None
    """What stopped the challenger. The rest of the result stands, and the caller reports this."""

    def groups_among(self, recording_ids: pd.Index) -> int:
        return self.groups.loc[recording_ids].nunique()


def run_gate(
    method: Method,
    history: History,
    champion: GateFits | None,
    job: Job,
    tune_seconds: float = 0,
    components: Mapping[str, Component] | None = None,
    is_routine: bool = False,
) -> GateResult:
    """`is_routine` where nobody asked for this training, as in a night."""
    try:
        groups = method.groups(history)
    except NotEnoughDataError as lack:
        return GateResult("waiting", str(lack))
    validation = CrossValidation(method, history, groups, components or {}, champion)
    if is_routine and (not champion or champion.is_baseline) and (why := method.too_soon(history)):
        return _without_gate(validation, job, f"no network was tried: {why}")
    failed = history.recordings["failed_at"].notna()
    seen = champion.fits[0].fitted_on if champion else _NO_RECORDINGS
    first, *later = (hold_out_stratified(groups, failed, seen, job.seed, fold) for fold in range(FOLDS))
    if first.empty:
        return _without_gate(validation, job, "there are too few groups to hold any out")
    try:
        baseline = method.fit_baseline(validation.rest(first), job.part(0, 0))
    except NotEnoughDataError as lack:
        return _without_gate(validation, job, f"too little is left once a fifth is held out: {lack}")
    validation.add_fold(baseline, first)
    result = GateResult("kept", "", groups=groups, held_out=first, metrics=validation.metrics)
    if champion:
        result.unseen_by_champion = validation.unseen_by(champion.fits[0], first)
    try:
        if tune_seconds:
            result.tuning = method.tune(validation.rest(first), job.part(0, _TUNING_SHARE), tune_seconds)
            job = replace(job, tuned=result.tuning.best) if result.tuning else job
        folds = [first, *filter(len, later)] if groups.nunique() >= FEWEST_GROUPS else [first]
        _challenge(result, validation, folds, job.part(_TUNING_SHARE if tune_seconds else 0, 1))
    except NotEnoughDataError as lack:
        result.verdict = f"no network could be fitted: {lack}"
    except Exception as error:
        result.verdict, result.failure = f"the network failed: {type(error).__name__}: {error}", error

    if result.winner or (champion and result.failure):
        return result
    if champion and not champion.is_baseline:
        if not (harm := _harm(validation.check_champion())):
            return result
        result.verdict += f"; the live model {harm}"
    winner = GateFits([FoldFit(baseline, groups.index.difference(first))], is_baseline=True)
    serving = method.fit_baseline(history, job.part(1, 1))
    return replace(result, outcome="baseline", winner=winner, serving=serving)


def _challenge(result: GateResult, validation: CrossValidation, folds: list[pd.Index], job: Job) -> None:
    """Adds folds until the challenger has passed on enough groups, or is shown to be worse."""
    method, challenger = validation.method, GateFits([], is_baseline=False)
    step = (1 - _REFIT_SHARE) / len(folds)
    for number, held_out in enumerate(folds):
        rest = validation.rest(held_out)
        try:
            model = method.fit(rest, job.part(number * step, (number + 1) * step))
            if number:
                validation.add_fold(method.fit_baseline(rest, Job(job.seed, job.tuned)), held_out)
        except NotEnoughDataError:
            if not number:
                raise
            continue
        challenger.fits.append(FoldFit(model, result.groups.index.difference(held_out)))
        validation.add(CHALLENGER, model, held_out)
        result.folds, result.checks = len(challenger.fits), validation.check_challenger()
        outcomes = {check.outcome for check in result.checks}
        if "worse" in outcomes or (outcomes == {"passed"} and validation.has_enough()):
            break

    serving, against = challenger.first, objection(result.checks)
    if method.refit and not against:
        serving = method.fit(validation.history, job.part(1 - _REFIT_SHARE, 1))
        if harm := _harm(validation.check_refit(serving)):
            against = f"passed, but fitted again on everything it {harm}"
    if against:
        result.verdict, result.rejected = f"the candidate {against}", challenger
        return
    rivals = " or the ".join(dict.fromkeys(each.rival for each in result.checks if each.rival != LIMIT))
    on_groups = counted(result.groups_among(validation.held_out), "held-out group")
    result.verdict = f"the candidate is no worse than the {rivals} on {on_groups}"
    result.outcome, result.winner, result.serving = "promoted", challenger, serving


def _harm(checks: Iterable[GateCheck]) -> str:
    return objection([check for check in checks if check.outcome == "worse"])


def _without_gate(validation: CrossValidation, job: Job, why: str) -> GateResult:
    if validation.champion and not validation.champion.is_baseline:
        return GateResult("kept", why)
    try:
        model = validation.method.fit_baseline(validation.history, job)
    except NotEnoughDataError as lack:
        return GateResult("waiting", str(lack))
    baseline = GateFits([FoldFit(model, validation.history.recordings.index)], is_baseline=True)
    return GateResult("baseline", why, baseline, model, validation.groups)
