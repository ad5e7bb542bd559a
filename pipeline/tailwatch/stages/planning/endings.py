"""Whether an alert that no spell of readings supports any longer has evidence to end on."""

from typing import Any

import pandas as pd

from tailwatch.config.alerting import Alerting
from tailwatch.stages.planning.episodes import has_calmed
from tailwatch.stages.planning.readings import NORMAL, WATCH
from tailwatch.storage.database import Database

_EVIDENCE = """
    SELECT r.observed_at, r.retired_run_id IS NOT NULL AS is_corrected,
           s.retired_run_id IS NOT NULL AS is_rescored, array(
        SELECT now.recording_id FROM installation_period t JOIN recording now USING (position_id)
        WHERE (t.feed, t.part) = (a.feed, a.part) AND now.retired_run_id IS NULL
          AND now.observed_at >= t.since AND now.observed_at < t.until
          AND now.observed_at BETWEEN a.first_seen_at AND a.last_seen_at) AS recording_ids
    FROM alert a JOIN scoring s USING (scoring_id) JOIN recording r USING (recording_id) WHERE alert_id = %s
"""


def ending(
    database: Database, alert: Any, rows: pd.DataFrame, rules: Alerting
) -> tuple[str, str | None] | None:
    """The outcome and a note, or None while it must stand. `rows` are its component's readings.

    Its own recordings count against it only once they have been corrected or scored again. Read under
    another threshold, they are no new evidence.
    """
    [evidence] = database.rows(_EVIDENCE, [alert.alert_id])
    since = rows[rows["observed_at"] >= alert.first_seen_at]
    is_unseen = alert.grave and alert.status == "open"
    still_shows = ((since["observed_at"] == evidence.observed_at) & (since["level"] >= WATCH)).any()
    if (evidence.is_corrected or evidence.is_rescored) and not still_shows:
        sound = since[(since["level"] == NORMAL) & (since["passed_gate"] | evidence.is_corrected)]
        levels = since["level"].where(since.index.isin(sound.index), -1).to_list()
        all_sound = len(sound) == len(since) and set(evidence.recording_ids) <= set(sound["recording_id"])
        if all_sound or (has_calmed(levels, rules) and not (is_unseen and evidence.recording_ids)):
            if not evidence.recording_ids:
                return "withdrawn", "its recordings are no longer in use"
            if evidence.is_corrected:
                return "cleared", "its recordings were corrected"
            return "withdrawn", "scored again, its recordings are normal"
    if not is_unseen and has_calmed(
        since["level"][since["observed_at"] > alert.last_seen_at].to_list(), rules
    ):
        return "cleared", None
    return None
