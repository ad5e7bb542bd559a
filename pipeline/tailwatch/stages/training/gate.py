"""Fit a candidate and the baseline, hold them against each other and the live model, and name a winner."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

import pandas as pd

from tailwatch.config.feed import Component
from tailwatch.errors import NotEnoughDataError
from tailwatch.stages.training.cross_validation import CANDIDATE, CrossValidation, Entrant, Fit
from tailwatch.stages.training.folds import FOLDS, Split, hold_out_evenly
from tailwatch.stages.training.held_out import Evaluator
from tailwatch.stages.training.noninferiority import FEWEST_GROUPS, LIMIT, Check
from tailwatch.stages.training.verdict import objection
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Method, Model, Tuning
from tailwatch.wording import counted

_TUNING_SHARE, _REFIT_SHARE = 0.6, 0.2
"""Of the progress bar."""


@dataclass
class Contest:
    outcome: Literal["promoted", "baseline", "kept", "waiting"]
    verdict: str
    winner: Entrant | None = None
    serving: Model | None = None
    """The winner as it goes live."""
    rejected: Entrant | None = None
    split: Split = field(default_factory=Split)
    metrics: dict[str, dict[str, float]] = field(default_factory=dict)
    tuning: Tuning | None = None
    folds: int = 0
    checks: list[Check] = field(default_factory=list)
    """The candidate's."""
    failure: Exception | None = None
    """What stopped the candidate. The rest of the contest stands, and the caller reports this."""


def run_gate(
    method: Method,
    history: History,
    live: Entrant | None,
    job: Job,
    tune_seconds: float = 0,
    components: Mapping[str, Component] | None = None,
) -> Contest:
    try:
        groups = method.groups(history)
    except NotEnoughDataError as lack:
        return Contest("waiting", str(lack))
    failed, seen = history.recordings["failed_at"].notna(), live.fits[0].fitted_on if live else pd.Index([])
    first, *later = (hold_out_evenly(groups, failed, seen, job.seed, fold) for fold in range(FOLDS))
    if first.empty:
        return _without_gate(method, history, groups, live, job, "there are too few groups to hold any out")
    validation = CrossValidation(Evaluator(method, history, groups, components or {}), live)
    try:
        baseline = Fit(
            method.fit_baseline(validation.rest(first), job.part(0, 0)), groups.index.difference(first)
        )
    except NotEnoughDataError as lack:
        return _without_gate(
            method, history, groups, live, job, f"too little is left once a fifth is held out: {lack}"
        )
    validation.add_rivals(baseline.model, first)
    split = Split(groups, first, validation.unseen_by(live.fits[0], first) if live else first[:0])
    contest = Contest("kept", "", split=split, metrics=validation.metrics)
    try:
        if tune_seconds:
            contest.tuning = method.tune(validation.rest(first), job.part(0, _TUNING_SHARE), tune_seconds)
            job = replace(job, tuned=contest.tuning.best) if contest.tuning else job
        _try_candidate(contest, validation, later, job.part(_TUNING_SHARE if tune_seconds else 0, 1))
    except NotEnoughDataError as lack:
        contest.verdict = f"no network could be fitted: {lack}"
    except Exception as error:
        contest.verdict, contest.failure = f"the network failed: {type(error).__name__}: {error}", error

    if contest.winner or (live and contest.failure):
        return contest
    if live and not live.is_baseline:
        harms = [check for check in validation.checks_of_live() if check.outcome == "worse"]
        if not harms:
            return contest
        contest.verdict += f"; the live model {objection(harms)}"
    winner, serving = Entrant([baseline], is_baseline=True), method.fit_baseline(history, job.part(1, 1))
    return replace(contest, outcome="baseline", winner=winner, serving=serving)


def _try_candidate(contest: Contest, validation: CrossValidation, later: list[pd.Index], job: Job) -> None:
    """Adds folds until the candidate has passed on enough groups, or is shown to be worse."""
    method, groups, fits = validation.evaluator.method, validation.evaluator.groups, []
    folds = [
        validation.folds[0],
        *(fold for fold in later if len(fold) and groups.nunique() >= FEWEST_GROUPS),
    ]
    step = (1 - _REFIT_SHARE) / len(folds)
    for number, held_out in enumerate(folds):
        rest = validation.rest(held_out)
        try:
            model = method.fit(rest, job.part(number * step, (number + 1) * step))
            if number:
                validation.add_rivals(method.fit_baseline(rest, Job(job.seed, job.tuned)), held_out)
        except NotEnoughDataError:
            if not number:
                raise
            continue
        fits.append(Fit(model, groups.index.difference(held_out)))
        validation.add(CANDIDATE, model, held_out)
        contest.folds, contest.checks = len(fits), validation.checks_of_candidate()
        outcomes = {check.outcome for check in contest.checks}
        if "worse" in outcomes or (outcomes == {"passed"} and validation.has_enough()):
            break

    candidate = Entrant(fits, is_baseline=False)
    if against := objection(contest.checks):
        contest.verdict, contest.rejected = f"the candidate {against}", candidate
        return
    serving = candidate.gate_fit
    if method.refit:
        serving = method.fit(validation.evaluator.history, job.part(1 - _REFIT_SHARE, 1))
        if harms := [check for check in validation.checks_of_refit(serving) if check.outcome == "worse"]:
            contest.verdict = f"the candidate passed, but fitted again on everything it {objection(harms)}"
            contest.rejected = candidate
            return
    rivals = " or the ".join(dict.fromkeys(each.rival for each in contest.checks if each.rival != LIMIT))
    on_groups = counted(contest.split.groups_among(validation.held_out), "held-out group")
    contest.verdict = f"the candidate is no worse than the {rivals} on {on_groups}"
    contest.outcome, contest.winner, contest.serving = "promoted", candidate, serving


def _without_gate(
    method: Method, history: History, groups: pd.Series, live: Entrant | None, job: Job, why: str
) -> Contest:
    if live and not live.is_baseline:
        return Contest("kept", why)
    try:
        model = method.fit_baseline(history, job)
    except NotEnoughDataError as lack:
        return Contest("waiting", str(lack))
    baseline = Entrant([Fit(model, history.recordings.index)], is_baseline=True)
    return Contest("baseline", why, baseline, model, split=Split(groups))
