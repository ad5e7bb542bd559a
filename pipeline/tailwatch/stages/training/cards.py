"""A model version's card: what it learned from, how it was judged, and what its system says of it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.training.cross_validation import Entrant
from tailwatch.stages.training.folds import Split
from tailwatch.stages.training.gate import Contest
from tailwatch.storage.database import Database
from tailwatch.systems.history import History
from tailwatch.systems.method import Explanation, Method


@dataclass(frozen=True)
class Card:
    """The rows of the tables `model_card`, `label_count` and `influence`, which have no version yet."""

    facts: dict[str, Any]
    labels: pd.DataFrame
    influence: pd.DataFrame


def draw_up_card(feed: Feed, method: Method, history: History, contest: Contest, entrant: Entrant) -> Card:
    split = contest.split
    explanation = method.explain(entrant.gate_fit, history, split.held_out)
    offered = history.only(split.groups.index)
    facts = {
        "simulated": feed.simulated,
        **_extent(offered.recordings),
        "groups_are": explanation.groups_are,
        "fitted_groups": split.groups_among(split.groups.index.difference(split.held_out)),
        "held_out_recordings": len(split.held_out),
        "refitted": entrant is contest.winner and contest.serving is not entrant.gate_fit,
        "previous_groups": split.groups_among(split.unseen_by_live),
        "metric_names": list(contest.metrics.get("baseline" if entrant.is_baseline else "candidate", {})),
        "calibration": explanation.calibration or None,
        "influence_is": explanation.influence_is or None,
    }
    return Card(facts, _label_counts(feed, offered.labels, split), _shares(explanation))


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


def _label_counts(feed: Feed, labels: pd.DataFrame, split: Split) -> pd.DataFrame:
    rows = []
    for name, component in feed.components.items():
        counts, held_out = labels[name].value_counts(), labels[name].loc[split.held_out].value_counts()
        rows += [
            (name, state, component.in_words(state), counts.get(state, 0), held_out.get(state, 0))
            for state in component.states
        ]
    columns = ["component", "state", "state_words", "recordings", "held_out_recordings"]
    return pd.DataFrame(rows, columns=columns).assign(place=range(1, len(rows) + 1))


def _shares(explanation: Explanation) -> pd.DataFrame:
    """A channel without which the model does better has no influence. Nothing is shared out if none has."""
    influence = pd.Series(dict(explanation.influence), dtype=float).clip(lower=0)
    known = influence[np.isfinite(influence)]
    shares: pd.Series[float] = known / known.sum()
    return shares.dropna().rename_axis("channel").reset_index(name="share")
