"""Groups: the rows of `alert` that users see as one alert, such as those of an engine's several feeds."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from tailwatch.stages.planning.alert_log import AlertLog

_ACTIVE = """
    SELECT a.*, system, one_alert_per_part FROM alert a JOIN feed USING (feed)
    WHERE status <> 'closed' ORDER BY group_id, alert_id
"""
_NOT_COPIED = ("alert_id", "system", "one_alert_per_part")


def group_alerts(log: AlertLog) -> None:
    """Give each active row the group of the first on the same subject. Groups that users know come first."""
    heads: dict[Hashable, list[Any]] = defaultdict(list)
    taken: set[int] = set()
    for row in sorted(log.run.database.rows(_ACTIVE), key=lambda row: row.group_id not in log.before):
        subject = _subject(row)
        head = next((head for head in heads[subject] if _may_be_one_part(head, row)), None)
        if head is None:
            # Corrected records can show that a group's rows are of two parts.
            group_id = row.alert_id if row.group_id in taken else row.group_id
            if group_id != row.group_id:
                log.change(row, {"group_id": group_id}, "opened")
            heads[subject].append(row._replace(group_id=group_id))
            taken.add(group_id)
        elif head.group_id != row.group_id:
            _join(log, row, head.group_id)


def _subject(row: Any) -> Hashable:
    if row.position is None:
        return (row.tail.upper(),)
    return (row.system, row.tail.upper(), row.position.upper()) if row.one_alert_per_part else (row.alert_id,)


def _may_be_one_part(one: Any, other: Any) -> bool:
    if one.feed == other.feed:
        return bool(one.part == other.part)
    return not (one.serial and other.serial) or one.serial.upper() == other.serial.upper()


def _join(log: AlertLog, row: Any, group_id: int) -> None:
    if row.alert_id in log.new or row.alert_id != row.group_id:
        log.change(row, {"group_id": group_id})
        return
    # Users know its number, so it stays on record under that, and a copy goes on in the group.
    log.close(row, "merged", f"into alert {group_id}")
    values = {name: value for name, value in row._asdict().items() if name not in _NOT_COPIED}
    log.run.database.insert("alert", **values | {"group_id": group_id})
