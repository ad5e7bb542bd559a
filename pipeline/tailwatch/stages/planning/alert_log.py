"""Writes the night's changes to alerts, and logs an event for each."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from psycopg2 import sql

from tailwatch.stages.context import Context

OPEN: dict[str, object] = {"status": "open", "snoozed_until": None, "closed_at": None, "outcome": None}


@dataclass(frozen=True)
class AlertLog:
    run: Context
    present: datetime
    events: Counter[str] = field(default_factory=Counter)
    """Tonight's count of each kind of event."""

    def open(self, values: dict[str, Any]) -> None:
        self._log(self.run.database.insert("alert", opened_at=self.present, **values), "opened")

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
            self._log(alert.alert_id, event, note)

    def _log(self, alert_id: int, event: str, note: str | None = None) -> None:
        arguments = [alert_id, event, note, self.run.run_id]
        self.run.database.execute("CALL log_alert(%s, %s, 'tailwatch', %s, %s)", arguments)
        self.events[event] += 1


def place_of(part: Any) -> dict[str, object]:
    return {name: getattr(part, name) for name in ("tail", "position", "serial", "part_number")}
