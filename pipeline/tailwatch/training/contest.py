"""Fit a candidate and the baseline, hold them against each other and the live model, and name a winner."""

from dataclasses import dataclass, field, replace
from typing import Literal

import pandas as pd

from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.history import History
from tailwatch.systems.method import Evaluation, Job, Method, Model, Tuning
from tailwatch.training.gate import Split, hold_out_evenly, worse_beyond_noise
from tailwatch.wording import counted


@dataclass(frozen=True)
class Entrant:
    gate_fit: Model
    """Fitted without the held-out groups, and kept so that its successors meet it on fair terms."""
    fitted_on: pd.Index
    is_baseline: bool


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


def hold_contest(
    method: Method, history: History, live: Entrant | None, job: Job, tune_seconds: float = 0
) -> Contest:
    try:
        groups = method.groups(history)
    except NotEnoughDataError as lack:
        return Contest("waiting", str(lack))
    held_out = hold_out_evenly(
        groups, history.recordings["failed_at"].notna(), live.fitted_on if live else pd.Index([]), job.seed
    )
    if held_out.empty:
        return _without_gate(method, history, groups, live, job, "there are too few groups to hold any out")
    rest = history.only(history.recordings.index.difference(held_out))
    fitted_on = groups.index.difference(held_out)
    try:
        baseline = Entrant(method.fit_baseline(rest, job.part(0, 0)), fitted_on, is_baseline=True)
    except NotEnoughDataError as lack:
        return _without_gate(
            method, history, groups, live, job, f"too little is left once a fifth is held out: {lack}"
        )

    def judged(entrant: Entrant, recording_ids: pd.Index = held_out) -> Evaluation:
        return method.evaluate(entrant.gate_fit, history, recording_ids)

    rivals = {"baseline": judged(baseline)}
    unseen = held_out[:0]
    if live:
        unseen = held_out[~groups[held_out].isin(groups[groups.index.isin(live.fitted_on)])]
        if len(unseen):
            rivals["live model"] = judged(live, unseen)
    contest = Contest("kept", "", split=Split(groups, held_out, unseen))
    contest.metrics = {name: evaluation.metrics for name, evaluation in rivals.items()}
    on_groups = f"on {counted(contest.split.groups_among(held_out), 'held-out group')}"
    tuning_share = 0.6 if tune_seconds else 0
    halfway = (1 + tuning_share) / 2 if method.refit else 1
    try:
        if tune_seconds and (tuning := method.tune(rest, job.part(0, tuning_share), tune_seconds)):
            contest.tuning, job = tuning, replace(job, tuned=tuning.best)
        candidate = Entrant(method.fit(rest, job.part(tuning_share, halfway)), fitted_on, is_baseline=False)
    except NotEnoughDataError as lack:
        contest.verdict = f"no network could be fitted: {lack}"
    else:
        evaluation = judged(candidate)
        contest.metrics["candidate"] = evaluation.metrics
        lost_to = [
            name
            for name, rival in rivals.items()
            if worse_beyond_noise(evaluation.losses, rival.losses, groups)
        ]
        if not lost_to:
            serving = method.fit(history, job.part(halfway, 1)) if method.refit else candidate.gate_fit
            verdict = f"the candidate is no worse than the {' or the '.join(rivals)} {on_groups}"
            return replace(contest, outcome="promoted", verdict=verdict, winner=candidate, serving=serving)
        contest.verdict = f"the candidate is worse than the {' and the '.join(lost_to)} {on_groups}"
        contest.rejected = candidate

    outdone = "live model" in rivals and worse_beyond_noise(
        rivals["live model"].losses, rivals["baseline"].losses[rivals["live model"].losses.index], groups
    )
    if live and not live.is_baseline and not outdone:
        return contest
    return replace(
        contest, outcome="baseline", winner=baseline, serving=method.fit_baseline(history, job.part(1, 1))
    )


def _without_gate(
    method: Method, history: History, groups: pd.Series, live: Entrant | None, job: Job, why: str
) -> Contest:
    if live and not live.is_baseline:
        return Contest("kept", why)
    try:
        model = method.fit_baseline(history, job)
    except NotEnoughDataError as lack:
        return Contest("waiting", str(lack))
    baseline = Entrant(model, history.recordings.index, is_baseline=True)
    return Contest("baseline", why, baseline, model, split=Split(groups))
