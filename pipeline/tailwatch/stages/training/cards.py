"""A model version's card: what it learned from, how it was judged, and what its system says of it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.training.cross_validation import BASELINE, CHALLENGER
from tailwatch.stages.training.gate import GateResult
from tailwatch.stages.training.gate_fits import GateFits
from tailwatch.storage.database import Database
from tailwatch.systems.history import History
from tailwatch.systems.method import Explanation, Method


@dataclass(frozen=True)
class Card:
    """The rows of the tables `model_card`, `label_count` and `influence`, which have no version yet."""

    facts: dict[str, Any]
    labels: pd.DataFrame
    influence: pd.DataFrame


def make_card(feed: Feed, method: Method, history: History, gate: GateResult, fits: GateFits) -> Card:
    explanation = method.explain(fits.first, history, gate.held_out)
    offered = history.only(gate.groups.index)
    facts = {
        "simulated": feed.simulated,
        **_extent(offered.recordings),
        "groups_are": explanation.groups_are,
        "fitted_groups": gate.groups_among(gate.groups.index.difference(gate.held_out)),
        "held_out_recordings": len(gate.held_out),
        "refitted": fits is gate.winner and gate.serving is not fits.first,
        "previous_groups": gate.groups_among(gate.unseen_by_champion),
        "metric_names": list(gate.metrics.get(BASELINE if fits.is_baseline else CHALLENGER, {})),
        "calibration": explanation.calibration or None,
        "influence_is": explanation.influence_is or None,
    }
    return Card(facts, _label_counts(feed, offered.labels, gate.held_out), _shares(explanation))


def store_card(database: Database, version: int, previous_version: int | None, card: Card) -> None:
    database.insert("model_card", model_version=version, previous_version=previous_version, **card.facts)
    database.copy("label_count", card.labels.assign(model_version=version))
    database.copy("influence", card.influence.assign(model_version=version))


def _extent(recordings: pd.DataFrame) -> dict[str, Any]:
    times = recordings["observed_at"]
    return {
        "recordings": len(recordings),
        "parts": recordings["part"].nunique(),
        "tails": recordings["tail"].drop_duplicates().str.upper().nunique(),
        "first_observed_at": times.min() if len(times) else None,
        "last_observed_at": times.max() if len(times) else None,
        "failures": len(recordings[["part", "failed_at"]].dropna().drop_duplicates()),
    }


def _label_counts(feed: Feed, labels: pd.DataFrame, held_out: pd.Index) -> pd.DataFrame:
    rows = []
    for name, component in feed.components.items():
        counts, held = labels[name].value_counts(), labels[name].loc[held_out].value_counts()
        rows += [
            (name, state, component.in_words(state), counts.get(state, 0), held.get(state, 0))
            for state in component.states
        ]
    columns = ["component", "state", "state_words", "recordings", "held_out_recordings"]
    return pd.DataFrame(rows, columns=columns).assign(place=range(1, len(rows) + 1))


def _shares(explanation: Explanation) -> pd.DataFrame:
    """Influence as shares of its sum. A negative one counts as 0, and there are no rows if all are 0."""
    influence = pd.Series(dict(explanation.influence), dtype=float).clip(lower=0)
    known = influence[np.isfinite(influence)]
    shares: pd.Series[float] = known / known.sum()
    return shares.dropna().rename_axis("channel").reset_index(name="share")
