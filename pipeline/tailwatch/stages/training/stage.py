"""Train: when a feed is due, run the promotion gate and register its models."""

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
from tailwatch.stages.training.cards import make_card, store_card
from tailwatch.stages.training.due import fingerprints, why_due
from tailwatch.stages.training.gate import GateResult, run_gate
from tailwatch.stages.training.gate_fits import GateFits
from tailwatch.stages.training.model_files import load_model, save_model
from tailwatch.stages.training.registry import ModelVersion, live_version, make_live, signature
from tailwatch.storage.history import load_history
from tailwatch.storage.objects import MissingObjectError
from tailwatch.systems import system_of
from tailwatch.systems.method import Job, Model, Tuning
from tailwatch.wording import counted


def train_feed(run: Context, feed: Feed, *, force: bool = False, tune: bool = False, seed: int = 0) -> str:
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
        gate = run_gate(
            method,
            history,
            _champion(run, live) if live else None,
            Job(seed, tuned, show),
            feed.training.tune_seconds if tune else 0,
            feed.components,
            is_routine=not force,
        )
        versions = [fits for fits in (gate.rejected, gate.winner) if fits]
        cards = [make_card(feed, method, history, gate, fits) for fits in versions]
    metrics = {
        who: {name: float(value) for name, value in figures.items() if math.isfinite(value)}
        for who, figures in gate.metrics.items()
    }
    if tune:
        gate.verdict += f"; {_tuning_in_words(gate.tuning, feed.training.tune_seconds)}"
    tuned = gate.tuning.best if gate.tuning else tuned
    provenance = {"seed": seed, "fingerprints": prints, "held_out_metrics": metrics, "tuned": tuned}
    with run.database.transaction():
        training_id = run.database.insert(
            "training",
            feed=feed.name,
            run_id=run.run_id,
            effective_at=run.now,
            cause=cause,
            outcome=gate.outcome,
            verdict=gate.verdict,
            seed=seed,
            fingerprints=json.dumps(prints),
            held_out_groups=gate.groups_among(gate.held_out),
            held_out_metrics=json.dumps(metrics),
            seconds=time.monotonic() - began,
            folds=gate.folds,
            trials=len(gate.tuning.trials) if gate.tuning else 0 if tune else None,
            failed=gate.failure is not None,
        )
        checks = pd.DataFrame(map(asdict, gate.checks))
        run.database.copy("gate_check", checks.assign(training_id=training_id, place=checks.index + 1))
        if gate.tuning:
            _store_tuning(run, training_id, gate.tuning)
        previous = serves = live.model_version if live else None
        for fits, card in zip(versions, cards, strict=True):
            serving = gate.serving if fits is gate.winner else None
            version = _register(run, feed, training_id, fits, serving, provenance)
            store_card(run.database, version, previous, card)
            if serving:
                make_live(run.database, feed, version, "gate", run.now)
                serves = version
    if gate.failure:
        kind = TransientError if isinstance(gate.failure, TransientError) else TailwatchError
        raise kind(_summary(gate, serves)) from gate.failure
    return _summary(gate, serves)


def _champion(run: Context, live: ModelVersion) -> GateFits | None:
    """None where its lake objects are lost: it cannot serve, so the challenger is judged as a first model."""
    try:
        load_model(run.lake, live.manifest_key)
        return GateFits.unpack(load_model(run.lake, live.gate_manifest_key), live.is_baseline, run.database)
    except MissingObjectError:
        return None


def _tuning_in_words(tuning: Tuning | None, seconds: float) -> str:
    if tuning is None:
        return "0 tuning trials: there was nothing to tune"
    finished = f"{counted(len(tuning.trials), 'tuning trial')} finished within {seconds:g} s"
    return finished if tuning.trials else f"{finished}, so no setting changed"


def _summary(gate: GateResult, version: int | None) -> str:
    if gate.serving:
        return f"version {version} ({gate.serving.kind}) is live: {gate.verdict}"
    return f"version {version} stays live: {gate.verdict}" if version else f"no model yet: {gate.verdict}"


def _register(
    run: Context,
    feed: Feed,
    training_id: int,
    fits: GateFits,
    serving: Model | None,
    provenance: dict[str, Any],
) -> int:
    version: int = run.database.insert(
        "model",
        feed=feed.name,
        training_id=training_id,
        model_kind=(serving or fits.first).kind,
        is_baseline=fits.is_baseline,
        passed_gate=serving is not None,
        signature=signature(feed),
        tuned=json.dumps({} if fits.is_baseline else provenance["tuned"]),
        manifest_key=save_model(run.lake, feed, serving or fits.first, provenance),
        gate_manifest_key=save_model(run.lake, feed, fits.pack(), provenance),
    )
    return version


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
