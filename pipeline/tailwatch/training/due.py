"""Whether a feed needs training tonight."""

from datetime import timedelta

import pandas as pd

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed
from tailwatch.systems.history import History

_LAST_TRAINING = """
    SELECT training_id, effective_at, cause, fingerprints FROM training
    WHERE feed = %s AND effective_at <= %s ORDER BY effective_at DESC, training_id DESC LIMIT 1
"""
# Drift is measured at the end of a night. Running that same night again must not train on it.
_DRIFTED = """
    SELECT string_agg(channel, ', ' ORDER BY channel)
    FROM tailwatch.drift d JOIN input_shift USING (feed, night, channel)
    WHERE feed = %(feed)s AND d.training_id = %(training)s AND is_current AND d.drifted
      AND (night < %(today)s OR known_recording_id < %(newest)s)
"""
GROWTH = 2
DRIFT = "input drift"
BETWEEN_DRIFT_TRAININGS = timedelta(days=7)


def fingerprints(feed: Feed, history: History) -> dict[str, str | int]:
    """Hashes of content, not of ids, so that the same data delivered again changes nothing."""
    recordings = history.recordings[["part", "observed_at", "failed_at"]]
    labelled = recordings["failed_at"].notna() | history.labels.notna().any(axis=1)
    return {
        "count": len(recordings),
        "recordings": _hash(recordings),
        "labels": _hash(pd.concat([recordings, history.labels.add_prefix("state ")], axis=1)[labelled]),
        "settings": feed.digest("channels", "components", "model"),
    }


def why_due(run: Context, feed: Feed, history: History, has_model: bool) -> str | None:
    trainings = run.database.rows(_LAST_TRAINING, [feed.name, run.until or "infinity"])
    if not trainings:
        return "no model yet"
    [(training_id, trained_at, last_cause, then)] = trainings
    now = fingerprints(feed, history)
    if then == now:
        return None
    if not has_model:
        return "no model yet"
    if then["labels"] != now["labels"]:
        return "new labels"
    if then["settings"] != now["settings"]:
        return "the feed has changed"
    rested = not last_cause.startswith(DRIFT) or run.now - trained_at >= BETWEEN_DRIFT_TRAININGS
    today = (run.now - timedelta(microseconds=1)).date()
    scope = {"feed": feed.name, "training": training_id, "today": today}
    newest = int(history.recordings.index.max())
    if rested and (channels := run.database.value(_DRIFTED, scope | {"newest": newest})):
        return f"{DRIFT} in {channels}"
    if len(history.recordings) >= GROWTH * then["count"]:
        return "the data has doubled"
    if run.now - trained_at >= timedelta(days=feed.training.max_age_days):
        return f"last trained {(run.now - trained_at).days} days ago"
    return None


def _hash(frame: pd.DataFrame) -> str:
    return f"{pd.util.hash_pandas_object(frame, index=False).to_numpy().sum():016x}"
