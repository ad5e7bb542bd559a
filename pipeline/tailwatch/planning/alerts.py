"""Bring a feed's alerts into line with its records and its recent results."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import pandas as pd
from psycopg2 import sql

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed
from tailwatch.planning.episodes import Episode, episodes, has_calmed
from tailwatch.planning.readings import LEVELS, SEVERITIES, WATCH, rules_of
from tailwatch.planning.recent import installed_parts, recent_readings

_BY_A_PERSON = ("confirmed", "no_fault_found")
_PLACE = ("tail", "position", "serial", "part_number")
_OPEN = {"status": "open", "snoozed_until": None, "closed_at": None, "outcome": None}

_REATTRIBUTE = """
    UPDATE alert a SET part = t.part, serial = t.serial, part_number = t.part_number
    FROM recording r
    JOIN tenure t ON t.position_id = r.position_id AND r.observed_at >= t.since AND r.observed_at < t.until
    WHERE a.feed = %s AND r.recording_id = a.opening_recording_id AND a.part <> t.part
"""
_LASTING = """
    SELECT a.*, r.observed_at AS opening_at
    FROM alert a JOIN recording r ON recording_id = opening_recording_id
    WHERE feed = %s AND status <> 'closed' ORDER BY alert_id
"""
_OF_PARTS = "SELECT * FROM alert WHERE feed = %s AND part = ANY(%s::text[]) ORDER BY alert_id"
_CAME_OFF = """
    SELECT coalesce(min(until) FILTER (WHERE removal_reason = 'failure'), max(until)) FROM tenure
    WHERE feed = %s AND part = %s AND until > %s AND until < (SELECT until FROM clock)
"""


def update_alerts(run: Context, feed: Feed, present: datetime) -> Counter[str]:
    """Returns how many of each event there were."""
    keeper = _Keeper(run, feed, present)
    database, installed = run.database, installed_parts(run.database, feed)
    database.execute(_REATTRIBUTE, [feed.name])
    alerted = keeper.follow_parts(database.rows(_LASTING, [feed.name]), installed)

    readings = recent_readings(database, feed, installed, alerted)
    alerts = defaultdict(list)
    for alert in database.rows(_OF_PARTS, [feed.name, list(readings["part"].unique())]):
        alerts[alert.part, alert.component].append(alert)
    for _, rows in readings.groupby(["part", "component"]):
        part, component = rows.iloc[0][["part", "component"]]
        keeper.follow_readings(alerts[part, component], rows, installed[part])
    return keeper.events


@dataclass(frozen=True)
class _Keeper:
    run: Context
    feed: Feed
    present: datetime
    events: Counter[str] = field(default_factory=Counter)

    def follow_parts(self, lasting: list[Any], installed: dict[str, Any]) -> set[str]:
        """Close or move each alert whose part came off or moved. Returns the parts that still have one."""
        kept: dict[tuple[str, str], int] = {}
        for alert in lasting:
            place = installed.get(alert.part)
            if place is None or (place.repaired_at and alert.opening_at < place.repaired_at):
                came_off = self.run.database.value(_CAME_OFF, [alert.feed, alert.part, alert.opening_at])
                self._close(alert, "removed", came_off or self.present)
            elif (twin := kept.setdefault((alert.part, alert.component), alert.alert_id)) != alert.alert_id:
                self._close(alert, "merged", self.present, f"into alert {twin}")
            else:
                moved = (alert.tail.upper(), alert.position.upper()) != (
                    place.tail.upper(),
                    place.position.upper(),
                )
                whence = f"from {alert.tail} position {alert.position}"
                self._change(alert, _place(place), "moved" if moved else None, whence)
                if alert.snoozed_until and alert.snoozed_until <= self.present.date():
                    self._change(alert, _OPEN, "woke")
        return {part for part, _ in kept}

    def follow_readings(self, alerts: list[Any], rows: pd.DataFrame, place: Any) -> None:
        """`alerts` and `rows` are those of one component of one part."""
        rules = rules_of(self.feed)
        if dealt_with := [alert.closed_at for alert in alerts if alert.outcome in _BY_A_PERSON]:
            rows = rows[rows["observed_at"] > max(dealt_with)]
        lasting = next((alert for alert in alerts if alert.status != "closed"), None)
        found = episodes(rows["level"].to_list(), rules)
        if not found or found[-1].cleared is not None:
            if lasting and self._is_over(lasting, rows[rows["observed_at"] >= lasting.first_seen_at]):
                self._close(lasting, "cleared", self.present)
            return

        episode = found[-1]
        began = rows["observed_at"].iloc[episode.first].to_pydatetime()
        # The night closed it, but its evidence stands: the part is back on, or late data has filled a gap.
        undone = (a for a in alerts if a.outcome in ("removed", "cleared") and began <= a.last_seen_at)
        alert = lasting or next(undone, None)
        if alert is None:
            alert_id = self.run.database.insert(
                "alert",
                feed=self.feed.name,
                part=place.part,
                component=rows["component"].iloc[0],
                opening_recording_id=int(rows["recording_id"].iloc[episode.opened]),
                opened_at=self.present,
                **_place(place),
                **self._described(rows, episode, began, episode.level),
            )
            self._log(alert_id, "opened")
            return
        level = max(episode.level, LEVELS[alert.severity])
        changes = self._described(rows, episode, min(began, alert.first_seen_at), level)
        if not lasting:
            self._change(alert, changes | _place(place) | _OPEN, "reopened")
        elif level > LEVELS[alert.severity]:
            self._change(alert, changes | _OPEN, "worsened", f"from {alert.severity}")
        else:
            self._change(alert, changes)

    def _is_over(self, alert: Any, rows: pd.DataFrame) -> bool:
        corrected = (rows["level"] < WATCH).all() and (rows["observed_at"] <= alert.last_seen_at).any()
        return bool(corrected) or has_calmed(rows["level"].to_list(), rules_of(self.feed))

    def _described(
        self, rows: pd.DataFrame, episode: Episode, began: datetime, level: int
    ) -> dict[str, object]:
        rules = rules_of(self.feed)
        since = rows.iloc[episode.first :]
        bad = since[since["level"] >= WATCH]
        lately = bad.tail(rules.among)
        agreeing = lately.groupby("state")["state"].transform("size")
        latest = lately[agreeing == agreeing.max()].iloc[-1]
        component, state = latest["component"], latest["state"]
        declared = self.feed.components.get(component)
        words = declared.in_words(state) if declared else state
        sentences = [
            f"Since {began:%Y-%m-%d}: {words}.",
            f"The problem shows in {len(bad)} of the last {len(since)} recordings.",
        ]
        if component == rules.life_component and pd.notna(latest["rul"]):
            or_more = " or more" * bool(latest["rul_high"] >= latest["horizon"])
            interval = f"{latest['rul_low']:.0f} to {latest['rul_high']:.0f}{or_more}"
            sentences.append(f"About {latest['rul']:.0f} {latest['unit']} left ({interval}).")
        if pd.notna(latest["evidence"]):
            sentences.append(latest["evidence"])
        advice = rules.advise(component, state)
        return {
            "kind": latest["kind"],
            "state": state,
            "severity": SEVERITIES[level],
            "ata_chapter": advice.ata_chapter,
            "action": advice.action,
            "evidence": " ".join(sentences),
            "first_seen_at": began,
            "last_seen_at": bad["observed_at"].iloc[-1].to_pydatetime(),
            "scoring_id": int(latest["scoring_id"]),
        }

    def _close(self, alert: Any, outcome: str, at: datetime, note: str | None = None) -> None:
        closed = {"status": "closed", "snoozed_until": None, "closed_at": at, "outcome": outcome}
        if outcome == "removed":
            # Until a late record came, the next part's recordings passed for this one's.
            closed["last_seen_at"] = min(alert.last_seen_at, at)
        self._change(alert, closed, outcome, note)

    def _change(
        self, alert: Any, values: dict[str, Any], event: str | None = None, note: str | None = None
    ) -> None:
        if changed := {name: value for name, value in values.items() if value != getattr(alert, name)}:
            settings = sql.SQL(", ").join(sql.SQL("{} = %s").format(sql.Identifier(name)) for name in changed)
            statement = sql.SQL("UPDATE alert SET {} WHERE alert_id = %s").format(settings)
            self.run.database.execute(statement, [*changed.values(), alert.alert_id])
        if event:
            self._log(alert.alert_id, event, note)

    def _log(self, alert_id: int, event: str, note: str | None = None) -> None:
        arguments = [alert_id, event, note, self.run.run_id]
        self.run.database.execute("CALL log_alert(%s, %s, 'tailwatch', %s, %s)", arguments)
        self.events[event] += 1


def _place(part: Any) -> dict[str, object]:
    return {name: getattr(part, name) for name in _PLACE}
