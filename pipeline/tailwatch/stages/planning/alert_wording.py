"""What an alert says: its state, severity, evidence and action, from the readings of its episode."""

from datetime import datetime
from typing import Any

import pandas as pd

from tailwatch.config.alerting import NEARING_LIMIT
from tailwatch.config.feed import Feed
from tailwatch.stages.planning.episodes import Episode
from tailwatch.stages.planning.readings import GRAVE, SEVERITIES, URGENT, WATCH, rules_of
from tailwatch.wording import counted


def quoted_reading(feed: Feed, rows: pd.DataFrame, episode: Episode, began: datetime) -> pd.Series:
    """The reading whose words the alert takes."""
    grave = rows[(rows["level"] == GRAVE) & (rows["observed_at"] >= began)]
    if len(grave):
        # Those after the first are often only its consequence.
        return grave.iloc[0]
    since = rows.iloc[episode.first :]
    latest = since[since["level"] >= WATCH].tail(rules_of(feed).among)
    if latest["confirmed"].iloc[-1]:
        return latest.iloc[-1]
    agreeing = latest.groupby("state")["state"].transform("size")
    commonest: pd.DataFrame = latest[agreeing == agreeing.max()]
    return commonest.iloc[-1]


def describe(
    feed: Feed, since: pd.DataFrame, shown: pd.Series, began: datetime, level: int
) -> dict[str, object]:
    """The alert's columns that describe an episode. `since` has the readings from its first on."""
    rules = rules_of(feed)
    bad = since[since["level"] >= WATCH]
    component, state = shown["component"], shown["state"]
    declared = feed.components.get(component)
    words = declared.in_words(state) if declared else state
    evidence = shown["evidence"] if pd.notna(shown["evidence"]) else ""
    onset = shown["onset_at"] if shown["confirmed"] else None
    if pd.notna(onset) and f"{onset:%Y-%m-%d}" in evidence:
        sentences = [f"{words[:1].upper()}{words[1:]}."]
    else:
        sentences = [f"Since {began:%Y-%m-%d}: {words}."]
    # A count would only repeat what a trend's own evidence says.
    if not shown["confirmed"] and state != NEARING_LIMIT:
        sentences.append(
            f"The problem shows in {len(bad)} of the last {len(since)} recordings."
            if len(since) > 1
            else "It shows in the latest recording."
        )
    # A grave recording may be long past, and its life out of date.
    if component == rules.life_component and pd.notna(shown["rul"]) and shown["level"] != GRAVE:
        sentences.append(_life_left(shown))
    sentences.append(evidence)
    if shown["confirmed"] and (later := (since["observed_at"] > bad["observed_at"].iloc[-1]).sum()):
        sentences.append(f"Readings have been normal in the last {counted(later, 'recording')}.")
    advice = rules.advise(component, state)
    return {
        "kind": shown["kind"],
        "state": state,
        "severity": SEVERITIES[min(level, URGENT)],
        "grave": level == GRAVE,
        "confirmed": bool(shown["confirmed"]),
        "on_wing": bool(advice.on_wing),
        "ata_chapter": advice.ata_chapter,
        "action": advice.action,
        "evidence": " ".join(filter(None, sentences)),
        "first_seen_at": began,
        "last_seen_at": bad["observed_at"].iloc[-1].to_pydatetime(),
        "scoring_id": int(shown["scoring_id"]),
    }


def _life_left(life: Any) -> str:
    """The horizon caps each figure, so one that is at the horizon is only a floor."""
    low, estimate, high = (f"{life[name]:,.0f}" for name in ("rul_low", "rul", "rul_high"))
    names_limit = pd.notna(life["limit_of"]) and pd.isna(life["evidence"])
    left = f"to the {life['limit_of']} limit" if names_limit else "left"
    amount = f"{'More than' if life['rul'] >= life['horizon'] else 'About'} {estimate} {life['unit']} {left}"
    if life["rul_low"] >= life["horizon"] or not life["rul_high"]:
        return f"{amount}."
    return f"{amount} ({low} to {'more than ' * bool(life['rul_high'] >= life['horizon'])}{high})."
