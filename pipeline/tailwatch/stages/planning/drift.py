"""Input drift: how far a feed's channel means have moved since it was last trained, from small samples."""

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.input_changes.series import channel_means
from tailwatch_models.stats import clipped_z_scores

SAMPLE_SIZE, MIN_RECORDINGS = 100, 30
DRIFT_ABOVE = 1
"""The mean z-score."""

_REFERENCE = "SELECT channel, usual, spread FROM input_norm WHERE training_id = %(training_id)s"


def measure_drift(run: Context, feed: Feed) -> None:
    database = run.database
    if not (trainings := database.rows(query("planning/last_training"), [feed.name])):
        return
    scope = trainings[0]._asdict() | {"feed": feed.name, "size": SAMPLE_SIZE}
    sample = database.frame(query("planning/drift_sample"), scope)
    if sample.empty or sample["newest_recording_id"].iloc[0] == scope["measured_to"]:
        return
    if not database.rows(_REFERENCE, scope):
        before = channel_means(run, feed, database.frame(query("planning/drift_reference"), scope))
        norm = pd.DataFrame({"usual": before.mean(), "spread": before.std()}).dropna()
        database.copy("input_norm", norm.assign(channel=norm.index, training_id=scope["training_id"]))
    norm = database.frame(_REFERENCE, scope).set_index("channel").astype(float)
    recent = channel_means(run, feed, sample).reindex(columns=norm.index)
    scores = pd.DataFrame(clipped_z_scores(recent, norm["usual"], norm["spread"]), columns=norm.index)
    shifts = pd.DataFrame({"recordings": recent.count(), "recent": recent.mean(), "shift": scores.mean()})
    night = database.value("SELECT today FROM clock")
    rows = shifts.reset_index(names="channel").assign(
        feed=feed.name,
        night=night,
        known_recording_id=database.value("SELECT max(recording_id) FROM recording"),
        training_id=scope["training_id"],
        newest_recording_id=sample["newest_recording_id"].iloc[0],
    )
    rows["drifted"] = (rows["shift"].abs() > DRIFT_ABOVE) & (rows["recordings"] >= MIN_RECORDINGS)
    with database.transaction():
        database.execute("DELETE FROM input_shift WHERE feed = %s AND night = %s", [feed.name, night])
        database.copy("input_shift", rows.dropna(subset=list(shifts)))
