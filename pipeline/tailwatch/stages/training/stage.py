"""Train: when a feed is due, hold the contest and keep what came of it."""

import json
import math
import time
from dataclasses import asdict
from typing import Any

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.progress import progress_bar
from tailwatch.stages.context import Context
from tailwatch.stages.input_changes.holds import hold_input_changes
from tailwatch.stages.training.cards import draw_up_card, store_card
from tailwatch.stages.training.cross_validation import Entrant
from tailwatch.stages.training.due import fingerprints, why_due
from tailwatch.stages.training.gate import Contest, run_gate
from tailwatch.stages.training.gate_fits import load_entrant, packed
from tailwatch.stages.training.model_files import load_model, save_model
from tailwatch.stages.training.noninferiority import Check
from tailwatch.stages.training.registry import live_version, make_live, signature
from tailwatch.storage.history import load_history
from tailwatch.storage.stores import MissingObjectError
from tailwatch.systems import system_of
from tailwatch.systems.method import Job, Model, Tuning
from tailwatch.wording import counted


def train_feed(run: Context, feed: Feed, *, force: bool, tune: bool, seed: int) -> str:
    prints = fingerprints(run, feed)
    if not prints["count"]:
        return "no data yet"
    live = live_version(run.database, feed, run.until)
    cause = "asked for" if force else why_due(run, feed, prints, has_model=live is not None)
    if cause is None:
        return "not due"
    # Tonight's files may be in a wrong unit, which must not be learned.
    with run.database.transaction():
        hold_input_changes(run, feed)
    # A setting that the feed file states outranks what a tuner once chose.
    tuned = {name: value for name, value in (live.tuned if live else {}).items() if name not in feed.model}
    method = system_of(feed).method(feed)
    history = load_history(run.database, run.lake, feed, run.until)
    began = time.monotonic()
    with progress_bar(f"{feed.name}: {'tuning' if tune else 'training'}") as show:
        contest = run_gate(
            method,
            history,
            _champion(run, live) if live else None,
            Job(seed, tuned, show),
            feed.training.tune_seconds if tune else 0,
            feed.components,
        )
        entrants = [entrant for entrant in (contest.rejected, contest.winner) if entrant]
        cards = [draw_up_card(feed, method, history, contest, entrant) for entrant in entrants]
    metrics = {
        who: {name: float(value) for name, value in figures.items() if math.isfinite(value)}
        for who, figures in contest.metrics.items()
    }
    if tune:
        contest.verdict += f"; {_tuning_in_words(contest.tuning, feed.training.tune_seconds)}"
    tuned = contest.tuning.best if contest.tuning else tuned
    provenance = {"seed": seed, "fingerprints": prints, "held_out_metrics": metrics, "tuned": tuned}
    with run.database.transaction():
        training_id = run.database.insert(
            "training",
            feed=feed.name,
            run_id=run.run_id,
            effective_at=run.now,
            cause=cause,
            outcome=contest.outcome,
            verdict=contest.verdict,
            seed=seed,
            fingerprints=json.dumps(prints),
            held_out_groups=contest.split.groups_among(contest.split.held_out),
            held_out_metrics=json.dumps(metrics),
            seconds=time.monotonic() - began,
            folds=contest.folds,
            trials=len(contest.tuning.trials) if contest.tuning else 0 if tune else None,
            failed=contest.failure is not None,
        )
        _store_checks(run, training_id, contest.checks)
        if contest.tuning:
            _store_tuning(run, training_id, contest.tuning)
        previous = serves = live.model_version if live else None
        for entrant, card in zip(entrants, cards, strict=True):
            serving = contest.serving if entrant is contest.winner else None
            version = _register(run, feed, training_id, entrant, serving, provenance)
            store_card(run.database, version, previous, card)
            if serving:
                make_live(run.database, feed, version, "gate", run.now)
                serves = version
    if contest.failure:
        kind = TransientError if isinstance(contest.failure, TransientError) else TailwatchError
        raise kind(_summary(contest, serves)) from contest.failure
    return _summary(contest, serves)


def _champion(run: Context, live: Any) -> Entrant | None:
    """None where its lake objects are lost: it cannot serve, so the candidate is judged as a first model."""
    try:
        load_model(run.lake, live.manifest_key)
        return load_entrant(run, live)
    except MissingObjectError:
        return None


def _tuning_in_words(tuning: Tuning | None, seconds: float) -> str:
    if tuning is None:
        return "0 tuning trials: there was nothing to tune"
    finished = f"{counted(len(tuning.trials), 'tuning trial')} finished within {seconds:g} s"
    return finished if tuning.trials else f"{finished}, so no setting changed"


def _summary(contest: Contest, version: int | None) -> str:
    if contest.serving:
        return f"version {version} ({contest.serving.kind}) is live: {contest.verdict}"
    return (
        f"version {version} stays live: {contest.verdict}" if version else f"no model yet: {contest.verdict}"
    )


def _register(
    run: Context,
    feed: Feed,
    training_id: int,
    entrant: Entrant,
    serving: Model | None,
    provenance: dict[str, Any],
) -> int:
    version: int = run.database.insert(
        "model",
        feed=feed.name,
        training_id=training_id,
        model_kind=(serving or entrant.gate_fit).kind,
        is_baseline=entrant.is_baseline,
        passed_gate=serving is not None,
        signature=signature(feed),
        tuned=json.dumps({} if entrant.is_baseline else provenance["tuned"]),
        manifest_key=save_model(run.lake, feed, serving or entrant.gate_fit, provenance),
        gate_manifest_key=save_model(run.lake, feed, packed(entrant), provenance),
    )
    return version


def _store_checks(run: Context, training_id: int, checks: list[Check]) -> None:
    rows = pd.DataFrame([asdict(check) for check in checks])
    run.database.copy("gate_check", rows.assign(training_id=training_id, place=rows.index + 1))


def _store_tuning(run: Context, training_id: int, tuning: Tuning) -> None:
    trials = [
        (training_id, number, tuning.tuner, json.dumps(trial.choices), trial.loss, trial.seconds)
        for number, trial in enumerate(tuning.trials, 1)
    ]
    run.database.copy(
        "trial", pd.DataFrame(trials, columns=["training_id", "trial", "tuner", "choices", "loss", "seconds"])
    )
    values = [(training_id, state, *value) for state, row in tuning.q_table.items() for value in row.items()]
    run.database.copy(
        "q_value", pd.DataFrame(values, columns=["training_id", "q_state", "q_action", "q_value"])
    )
