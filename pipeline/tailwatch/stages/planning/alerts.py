"""Open, update and close a feed's alerts from its parts' recent readings."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.alerting import Alerting
from tailwatch.config.feed import Feed
from tailwatch.stages.planning.aircraft_readings import aircraft_readings
from tailwatch.stages.planning.alert_log import OPEN, AlertLog, level_of, place_of
from tailwatch.stages.planning.alert_wording import describe, quoted_reading
from tailwatch.stages.planning.episodes import Episode, episodes, has_cleared
from tailwatch.stages.planning.readings import GRAVE, NORMAL, WARNING, WATCH, rules_of
from tailwatch.stages.planning.recent import UNSEEN_OUTCOMES, recent_readings
from tailwatch.storage.database import Database
from tailwatch.systems.results import AIRCRAFT

_REOPENABLE = ("removed", "cleared", "withdrawn", "retired")
_OF_PARTS = "SELECT * FROM alert WHERE feed = %s AND part = ANY(%s::text[]) ORDER BY alert_id"


def update_alerts(
    log: AlertLog, feed: Feed, installed: dict[str, Any], alerted: Mapping[str, Collection[str]]
) -> None:
    """`alerted` has the components with an active alert, by part."""
    database, places = log.run.database, dict(installed)
    readings = recent_readings(database, feed, installed, alerted)
    subjects = {(part, component): readings[:0] for part in alerted for component in alerted[part]}
    for (part, component), rows in readings.groupby(["part", "component"]):
        subjects[str(part), str(component)] = rows
    for airframe, rows in aircraft_readings(database, feed):
        places[airframe.part], subjects[airframe.part, AIRCRAFT] = airframe, rows
    parts = list({part for part, _ in subjects})
    alerts = defaultdict(list)
    for alert in database.rows(_OF_PARTS, [feed.name, parts]):
        alerts[alert.part, alert.component].append(alert)
    closings = database.rows(query("planning/closings"), {"feed": feed.name, "parts": parts})
    closed_at = {(row.part, row.component): row.closed_at for row in closings}
    for (part, component), rows in sorted(subjects.items(), key=lambda item: item[0]):
        dealt_with = max(filter(None, map(closed_at.get, [(part, component), (part, None)])), default=None)
        _update(log, feed, alerts[part, component], _after(rows, dealt_with), places.get(part))


def _after(rows: pd.DataFrame, dealt_with: datetime | None) -> pd.DataFrame:
    """The readings since a person's closing. Nothing that they show is dated before it."""
    if dealt_with is None:
        return rows
    rows = rows[rows["observed_at"] > dealt_with]
    return rows.assign(onset_at=rows["onset_at"].where(rows["onset_at"] > dealt_with))


def _update(log: AlertLog, feed: Feed, alerts: list[Any], rows: pd.DataFrame, place: Any) -> None:
    """`alerts` and `rows` are those of one component of one part."""
    rules = rules_of(feed)
    active = next((alert for alert in alerts if alert.status != "closed"), None)
    found = episodes(rows["level"].to_list(), rules, rows["confirmed"].to_list())
    episode = _current_episode(found, rows, alerts)
    if episode is None:
        if active and (closure := _closure(log.run.database, active, rows, rules)):
            log.close(active, *closure)
        return

    since = rows.iloc[episode.first :]
    began = since["observed_at"].iloc[0].to_pydatetime()
    # It was closed with no finding, but its evidence stands: the part is back on, or late data filled a gap.
    reopenable = (alert for alert in alerts if alert.outcome in _REOPENABLE and began <= alert.last_seen_at)
    alert = active or next(reopenable, None)
    first_seen_at = min(began, alert.first_seen_at) if alert else began
    shown = quoted_reading(feed, rows, episode, first_seen_at)
    # A finding may revise its onset. One that began after the alert opened is a further problem.
    onset = shown["onset_at"]
    if shown["confirmed"] and pd.notna(onset) and (alert is None or onset <= alert.opened_at):
        first_seen_at = onset.to_pydatetime()
    level = max(episode.level, level_of(alert)) if alert else episode.level
    values = describe(feed, since, shown, first_seen_at, level)
    causes = [shown["state"]] if shown["level"] >= WARNING else []
    if alert is None:
        identity = {
            "feed": feed.name,
            "part": place.part,
            "component": shown["component"],
            "opening_recording_id": int(rows["recording_id"].iloc[episode.opened]),
        }
        log.open(identity | place_of(place) | values | {"causes": causes})
        return
    if shown["confirmed"]:
        values["causes"] = sorted({*alert.causes, *causes})
    if not active:
        log.change(alert, values | place_of(place) | OPEN, "reopened")
    elif episode.level == GRAVE and began > alert.last_seen_at:
        log.change(alert, values, "worsened", "another grave finding")
    else:
        log.change(alert, values)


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


def _closure(
    database: Database, alert: Any, rows: pd.DataFrame, rules: Alerting
) -> tuple[str, str | None] | None:
    """For an alert with no current episode: its outcome and a note, or None if it must stay open.

    The recordings that raised it can close it only once they have been corrected or scored again.
    A changed threshold is no new evidence.
    """
    [evidence] = database.rows(query("planning/alert_evidence"), [alert.alert_id])
    since = rows[rows["observed_at"] >= evidence.shown_from]
    is_unseen = alert.grave and alert.status == "open"
    still_shows = ((since["observed_at"] == evidence.observed_at) & (since["level"] >= WATCH)).any()
    if (evidence.is_corrected or evidence.is_rescored) and not still_shows:
        # The gate tests models, and a confirmed finding rests on none.
        trusted = since["passed_gate"] | since["confirmed"] | evidence.is_corrected
        sound = since[(since["level"] == NORMAL) & trusted]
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
