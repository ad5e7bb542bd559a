"""An alert follows its part: to another position, off the aircraft, or to a corrected serial number."""

from collections import defaultdict
from typing import Any

from tailwatch.stages.planning.alert_log import OPEN, AlertLog, place_of

_REATTRIBUTE = """
    UPDATE alert a SET part = t.part, serial = t.serial, part_number = t.part_number
    FROM recording r JOIN installation_period t ON t.position_id = r.position_id
    WHERE a.feed = %s AND r.recording_id = a.opening_recording_id AND a.part <> t.part
      AND a.position IS NOT NULL
      AND r.observed_at >= t.since AND r.observed_at < t.until
"""
_ACTIVE = """
    SELECT a.*, r.observed_at AS opening_at
    FROM alert a JOIN recording r ON recording_id = opening_recording_id
    WHERE feed = %s AND status <> 'closed' ORDER BY alert_id
"""
_REMOVED_AT = """
    SELECT coalesce(min(until) FILTER (WHERE removal_reason = 'failure'), max(until)) FROM installation_period
    WHERE feed = %s AND part = %s AND until > %s AND until <= (SELECT greatest(present, %s) FROM clock)
"""


def reconcile_alerts(log: AlertLog, feed: str, installed: dict[str, Any]) -> dict[str, dict[str, int]]:
    """Close, move, merge or wake each alert. Returns the ids of those still active, by part and component."""
    database = log.run.database
    database.execute(_REATTRIBUTE, [feed])
    latest = database.value("SELECT max(last_data_at) FROM position_state WHERE feed = %s", [feed])
    kept: dict[str, dict[str, int]] = defaultdict(dict)
    for alert in database.rows(_ACTIVE, [feed]):
        place = installed.get(alert.part)
        is_gone = place is None or (place.repaired_at and alert.opening_at < place.repaired_at)
        if is_gone and (at := database.value(_REMOVED_AT, [feed, alert.part, alert.opening_at, latest])):
            log.close(alert, "removed", at=at)
            continue
        first = kept[alert.part].setdefault(alert.component, alert.alert_id)
        if first != alert.alert_id:
            log.close(alert, "merged", f"into alert {first}")
            continue
        if place:
            was, now = ((each.tail.upper(), each.position.upper()) for each in (alert, place))
            whence = f"from {alert.tail} position {alert.position}"
            log.change(alert, place_of(place), "moved" if was != now else None, whence)
        if alert.snoozed_until and alert.snoozed_until <= log.present.date():
            log.change(alert, OPEN, "woke")
    return kept
