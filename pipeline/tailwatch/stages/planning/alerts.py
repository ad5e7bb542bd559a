"""Open, update and close a feed's alerts from its parts' recent readings."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.alerting import Alerting
from tailwatch.config.feed import Feed
from tailwatch.stages.planning.alert_log import OPEN, AlertLog, place_of
from tailwatch.stages.planning.episodes import Episode, episodes, has_cleared
from tailwatch.stages.planning.readings import GRAVE, LEVELS, NORMAL, SEVERITIES, URGENT, WATCH, rules_of
from tailwatch.stages.planning.recent import UNSEEN_OUTCOMES, recent_readings
from tailwatch.storage.database import Database

_BY_A_PERSON = ("confirmed", "no_fault_found")
_REOPENABLE = ("removed", "cleared", "withdrawn", "retired")
_OF_PARTS = "SELECT * FROM alert WHERE feed = %s AND part = ANY(%s::text[]) ORDER BY alert_id"


def update_alerts(
    log: AlertLog, feed: Feed, installed: dict[str, Any], alerted: Mapping[str, Collection[str]]
) -> None:
    """`alerted` has the components with an active alert, by part."""
    database = log.run.database
    readings = recent_readings(database, feed, installed, alerted)
    alerts = defaultdict(list)
    for alert in database.rows(_OF_PARTS, [feed.name, list({*readings["part"], *alerted})]):
        alerts[alert.part, alert.component].append(alert)
    subjects = {(part, component): readings[:0] for part in alerted for component in alerted[part]}
    for (part, component), rows in readings.groupby(["part", "component"]):
        subjects[str(part), str(component)] = rows
    for (part, component), rows in sorted(subjects.items(), key=lambda item: item[0]):
        _update(log, feed, alerts[part, component], rows, installed.get(part))


def _update(log: AlertLog, feed: Feed, alerts: list[Any], rows: pd.DataFrame, place: Any) -> None:
    """`alerts` and `rows` are those of one component of one part."""
    rules = rules_of(feed)
    if dealt_with := [alert.closed_at for alert in alerts if alert.outcome in _BY_A_PERSON]:
        rows = rows[rows["observed_at"] > max(dealt_with)]
    active = next((alert for alert in alerts if alert.status != "closed"), None)
    episode = _current_episode(episodes(rows["level"].to_list(), rules), rows, alerts)
    if episode is None:
        if active and (closure := _closure(log.run.database, active, rows, rules)):
            log.close(active, *closure)
        return

    began = rows["observed_at"].iloc[episode.first].to_pydatetime()
    # It was closed with no finding, but its evidence stands: the part is back on, or late data filled a gap.
    reopenable = (alert for alert in alerts if alert.outcome in _REOPENABLE and began <= alert.last_seen_at)
    alert = active or next(reopenable, None)
    if alert is None:
        identity = {
            "feed": feed.name,
            "part": place.part,
            "component": rows["component"].iloc[0],
            "opening_recording_id": int(rows["recording_id"].iloc[episode.opened]),
        }
        log.open(identity | place_of(place) | _describe(feed, rows, episode, began, episode.level))
        return
    was = GRAVE if alert.grave else LEVELS[alert.severity]
    changes = _describe(feed, rows, episode, min(began, alert.first_seen_at), max(episode.level, was))
    if not active:
        log.change(alert, changes | place_of(place) | OPEN, "reopened")
    elif episode.level > was:
        log.change(alert, changes | OPEN, "worsened", f"from {alert.severity}")
    elif episode.level == GRAVE and began > alert.last_seen_at:
        log.change(alert, changes | OPEN, "worsened", "another grave finding")
    else:
        log.change(alert, changes)


def _current_episode(found: list[Episode], rows: pd.DataFrame, alerts: list[Any]) -> Episode | None:
    """The first episode with a grave reading that no alert covers, or else the one that has not cleared."""
    unreported = rows["level"] == GRAVE
    for alert in alerts:
        if alert.grave and alert.outcome not in UNSEEN_OUTCOMES:
            unreported &= ~rows["observed_at"].between(alert.first_seen_at, alert.last_seen_at)
    for episode in found:
        if unreported.iloc[episode.first : episode.last + 1].any():
            return episode
    return found[-1] if found and found[-1].cleared is None else None


def _describe(
    feed: Feed, rows: pd.DataFrame, episode: Episode, began: datetime, level: int
) -> dict[str, object]:
    """The alert's columns that describe the episode."""
    rules = rules_of(feed)
    since = rows.iloc[episode.first :]
    bad = since[since["level"] >= WATCH]
    latest = bad.tail(rules.among)
    agreeing = latest.groupby("state")["state"].transform("size")
    grave = rows[(rows["level"] == GRAVE) & (rows["observed_at"] >= began)]
    # Quote the first grave reading: those after it are often only its consequence.
    shown = grave.iloc[0] if len(grave) else latest[agreeing == agreeing.max()].iloc[-1]
    component, state = shown["component"], shown["state"]
    declared = feed.components.get(component)
    words = declared.in_words(state) if declared else state
    sentences = [
        f"Since {began:%Y-%m-%d}: {words}.",
        f"The problem shows in {len(bad)} of the last {len(since)} recordings."
        if len(since) > 1
        else "It shows in the latest recording.",
    ]
    # A grave recording may be long past, and its life out of date.
    if component == rules.life_component and pd.notna(shown["rul"]) and grave.empty:
        or_more = " or more" * bool(shown["rul_high"] >= shown["horizon"])
        interval = f"{shown['rul_low']:.0f} to {shown['rul_high']:.0f}{or_more}"
        sentences.append(f"About {shown['rul']:.0f} {shown['unit']} left ({interval}).")
    if pd.notna(shown["evidence"]):
        sentences.append(shown["evidence"])
    advice = rules.advise(component, state)
    return {
        "kind": shown["kind"],
        "state": state,
        "severity": SEVERITIES[min(level, URGENT)],
        "grave": level == GRAVE,
        "ata_chapter": advice.ata_chapter,
        "action": advice.action,
        "evidence": " ".join(sentences),
        "first_seen_at": began,
        "last_seen_at": bad["observed_at"].iloc[-1].to_pydatetime(),
        "scoring_id": int(shown["scoring_id"]),
    }


def _closure(
    database: Database, alert: Any, rows: pd.DataFrame, rules: Alerting
) -> tuple[str, str | None] | None:
    """For an alert with no current episode: its outcome and a note, or None if it must stay open.

    The recordings that raised it can close it only once they have been corrected or scored again.
    A changed threshold is no new evidence.
    """
    [evidence] = database.rows(query("planning/alert_evidence"), [alert.alert_id])
    since = rows[rows["observed_at"] >= alert.first_seen_at]
    is_unseen = alert.grave and alert.status == "open"
    still_shows = ((since["observed_at"] == evidence.observed_at) & (since["level"] >= WATCH)).any()
    if (evidence.is_corrected or evidence.is_rescored) and not still_shows:
        sound = since[(since["level"] == NORMAL) & (since["passed_gate"] | evidence.is_corrected)]
        levels = since["level"].where(since.index.isin(sound.index), -1).to_list()
        all_sound = len(sound) == len(since) and set(evidence.recording_ids) <= set(sound["recording_id"])
        if all_sound or (has_cleared(levels, rules) and not (is_unseen and evidence.recording_ids)):
            if not evidence.recording_ids:
                return "withdrawn", "its recordings are no longer in use"
            if evidence.is_corrected:
                return "cleared", "its recordings were corrected"
            return "withdrawn", "scored again, its recordings are normal"
    later = since["level"][since["observed_at"] > alert.last_seen_at]
    return ("cleared", None) if not is_unseen and has_cleared(later.to_list(), rules) else None
