"""How far a feed's inputs have moved since it was last trained, from small samples."""

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.input_changes.series import channel_means
from tailwatch.storage.history import USABLE

SAMPLE = 100
FEWEST_RECORDINGS = 30
DRIFT_ABOVE = 1
_MOST_PER_RECORDING = 3
"""In spreads. It keeps one failing part from passing for a change in the fleet."""

_LAST_TRAINING = """
    SELECT training_id, run_id, coalesce(as_of + 1, 'infinity')::timestamptz::text AS until,
           (SELECT newest_recording_id FROM input_shift s
            WHERE (s.feed, s.training_id) = (t.feed, t.training_id)
            ORDER BY night DESC LIMIT 1) AS measured_to
    FROM training t JOIN run USING (run_id)
    WHERE feed = %s AND feed IN (SELECT feed FROM live_model) ORDER BY training_id DESC LIMIT 1
"""
_SEEN_IN_TRAINING = "r.run_id <= %(run_id)s AND r.observed_at < %(until)s::timestamptz"
_BEFORE = f"""
    SELECT * FROM (
        SELECT r.*, max(observed_at) OVER () AS newest
        FROM recording r JOIN monitored_position USING (position_id)
        WHERE feed = %(feed)s AND accepted AND retired_run_id IS NULL AND {_SEEN_IN_TRAINING}
          AND recording_id NOT IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s)
    ) seen WHERE observed_at > newest - interval '30 days'
"""
_SINCE = f"""
    SELECT r.* FROM position_state p
    CROSS JOIN LATERAL (
        SELECT * FROM recording
        WHERE position_id = p.position_id AND accepted AND retired_run_id IS NULL
          AND observed_at < (SELECT until FROM clock)
        ORDER BY observed_at DESC
        LIMIT 1 + {SAMPLE} / (SELECT greatest(count(*), 1) FROM position_state WHERE feed = %(feed)s)
    ) r
    WHERE p.feed = %(feed)s AND NOT ({_SEEN_IN_TRAINING})
"""
_SAMPLED = f"""
    SELECT recording_id, batch_id, slot, sketch_key, max(recording_id) OVER () AS newest_recording_id
    FROM ({{}}) r JOIN batch USING (batch_id)
    WHERE {USABLE}
    ORDER BY md5(position_id || ' ' || observed_at) LIMIT {SAMPLE}
"""
_NORM = "SELECT channel, usual, spread FROM input_norm WHERE training_id = %(training_id)s"


def measure_drift(run: Context, feed: Feed) -> None:
    database = run.database
    if not (trainings := database.rows(_LAST_TRAINING, [feed.name])):
        return
    scope = trainings[0]._asdict() | {"feed": feed.name}
    sample = database.frame(_SAMPLED.format(_SINCE), scope)
    if sample.empty or sample["newest_recording_id"].iloc[0] == scope["measured_to"]:
        return
    if database.frame(_NORM, scope).empty:
        before = channel_means(run, feed, database.frame(_SAMPLED.format(_BEFORE), scope))
        norm = pd.DataFrame({"usual": before.mean(), "spread": before.std()}).dropna()
        database.copy("input_norm", _by_channel(norm).assign(training_id=scope["training_id"]))
    norm = database.frame(_NORM, scope).set_index("channel").astype(float)
    recent = channel_means(run, feed, sample).reindex(columns=norm.index)
    spread = np.maximum(norm["spread"], 1e-6 * norm["usual"].abs() + 1e-12)
    distances = ((recent - norm["usual"]) / spread).clip(-_MOST_PER_RECORDING, _MOST_PER_RECORDING)
    shifts = pd.DataFrame({"recordings": recent.count(), "recent": recent.mean(), "shift": distances.mean()})
    night = database.value("SELECT today FROM clock")
    rows = _by_channel(shifts.dropna()).assign(
        feed=feed.name,
        night=night,
        known_recording_id=database.value("SELECT max(recording_id) FROM recording"),
        training_id=scope["training_id"],
        newest_recording_id=sample["newest_recording_id"].iloc[0],
    )
    rows["drifted"] = (rows["shift"].abs() > DRIFT_ABOVE) & (rows["recordings"] >= FEWEST_RECORDINGS)
    with database.transaction():
        database.execute("DELETE FROM input_shift WHERE feed = %s AND night = %s", [feed.name, night])
        database.copy("input_shift", rows)


def _by_channel(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.rename_axis("channel").reset_index()
