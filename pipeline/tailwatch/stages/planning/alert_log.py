"""Writes the night's changes to the rows of `alert`, and then logs what they mean for each group of them."""

from collections import Counter
from datetime import datetime
from typing import Any

from psycopg2 import sql

from tailwatch.stages.context import Context
from tailwatch.stages.planning.readings import GRAVE, LEVELS

OPEN: dict[str, object] = {"status": "open", "snoozed_until": None, "closed_at": None, "outcome": None}

_BEGINNINGS = ("opened", "reopened")
_ENDINGS = ("cleared", "withdrawn", "removed", "merged")
_ACTIVE_GROUPS = """
    SELECT alert_id, severity, grave, status, snoozed_until,
           array(SELECT DISTINCT unnest(causes) FROM alert WHERE group_id = g.alert_id ORDER BY 1) AS causes
    FROM grouped_alert g WHERE alert_id IN (SELECT group_id FROM alert WHERE status <> 'closed')
"""
_GROUPS_OF = "SELECT alert_id, group_id FROM alert WHERE alert_id = ANY(%s::integer[])"
_SET_STATUS = "UPDATE alert SET status = %s, snoozed_until = %s WHERE group_id = %s AND status <> 'closed'"
_MIXED = """
    SELECT group_id FROM alert WHERE status <> 'closed'
    GROUP BY group_id HAVING count(DISTINCT (status, snoozed_until)) > 1
"""


class AlertLog:
    def __init__(self, run: Context, present: datetime) -> None:
        self.run, self.present = run, present
        self.before = self._active_groups()
        """The groups that were active when the night began."""
        self.new: set[int] = set()
        self._events: list[tuple[int, str, str | None]] = []

    def open(self, values: dict[str, Any]) -> None:
        alert_id = self.run.database.insert("alert", opened_at=self.present, **values)
        self.new.add(alert_id)
        self._events.append((alert_id, "opened", None))

    def close(self, alert: Any, outcome: str, note: str | None = None, at: datetime | None = None) -> None:
        closed = OPEN | {"status": "closed", "closed_at": at or self.present, "outcome": outcome}
        if at:
            # If the removal was recorded late, the next part's recordings were taken for this one's.
            closed["last_seen_at"] = min(alert.last_seen_at, at)
        self.change(alert, closed, outcome, note)

    def change(
        self, alert: Any, values: dict[str, Any], event: str | None = None, note: str | None = None
    ) -> None:
        if changed := {name: value for name, value in values.items() if value != getattr(alert, name)}:
            settings = sql.SQL(", ").join(sql.SQL("{} = %s").format(sql.Identifier(name)) for name in changed)
            statement = sql.SQL("UPDATE alert SET {} WHERE alert_id = %s").format(settings)
            self.run.database.execute(statement, [*changed.values(), alert.alert_id])
        if event:
            self._events.append((alert.alert_id, event, note))

    def finish(self) -> Counter[str]:
        """Log each group's events, and give its rows one status. Returns the count of each kind of event."""
        database, after = self.run.database, self._active_groups()
        group_of = dict(database.rows(_GROUPS_OF, [[alert_id for alert_id, *_ in self._events]]))
        events: dict[tuple[int, str], str | None] = {}
        for alert_id, event, note in self._events:
            group = group_of[alert_id]
            # A group begins with its first row, and ends with its last.
            if event in _BEGINNINGS:
                is_news = group in after and group not in self.before
                is_news &= not any((group, each) in events for each in _BEGINNINGS)
            else:
                is_news = event not in _ENDINGS or group not in after
            if is_news:
                events.setdefault((group, event), note)
        lasting = sorted(self.before.keys() & after.keys())
        for group in lasting:
            if note := _worsening(self.before[group], after[group]):
                events[group, "worsened"] = note
        mixed = set(database.column(_MIXED))
        for group in lasting:
            was = self.before[group]
            is_woken = (group, "worsened") in events or (group, "woke") in events
            status = ("open", None) if is_woken else (was.status, was.snoozed_until)
            if group in mixed or status != (after[group].status, after[group].snoozed_until):
                database.execute(_SET_STATUS, [*status, group])
        for (group, event), note in events.items():
            database.execute(
                "CALL log_alert(%s, %s, 'tailwatch', %s, %s)", [group, event, note, self.run.run_id]
            )
        return Counter(event for _, event in events)

    def _active_groups(self) -> dict[int, Any]:
        return {group.alert_id: group for group in self.run.database.rows(_ACTIVE_GROUPS)}


def level_of(alert: Any) -> int:
    return GRAVE if alert.grave else LEVELS[alert.severity]


def place_of(part: Any) -> dict[str, object]:
    return {name: getattr(part, name) for name in ("tail", "position", "serial", "part_number")}


def _worsening(was: Any, now: Any) -> str | None:
    if level_of(now) > level_of(was):
        return f"from {was.severity}"
    causes = [cause for cause in now.causes if cause not in was.causes]
    return f"a new cause: {', '.join(causes)}" if causes else None
