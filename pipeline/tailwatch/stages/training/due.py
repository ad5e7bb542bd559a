"""Whether a feed needs training tonight."""

from datetime import timedelta

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.storage.history import scope_of

_LAST_TRAINING = """
    SELECT training_id, effective_at, cause, fingerprints, failed FROM training
    WHERE feed = %s AND effective_at <= %s ORDER BY effective_at DESC, training_id DESC LIMIT 1
"""
_INPUT_ACCEPTED = "SELECT EXISTS (SELECT FROM input_change WHERE accepted_training_id = %s)"
GROWTH = 2
DRIFT = "input drift"
BETWEEN_DRIFT_TRAININGS = timedelta(days=7)


def fingerprints(run: Context, feed: Feed) -> dict[str, str | int]:
    """Hashes of content, not of ids, so that the same data delivered again changes nothing."""
    [found] = run.database.rows(query("training/fingerprints"), scope_of(feed, run.until))
    return {**found._asdict(), "settings": feed.digest("channels", "components", "model")}


def why_due(run: Context, feed: Feed, now: dict[str, str | int], has_model: bool) -> str | None:
    trainings = run.database.rows(_LAST_TRAINING, [feed.name, run.until or "infinity"])
    if not trainings:
        return "no model yet"
    [(training_id, trained_at, last_cause, then, failed)] = trainings
    if failed:
        return "the last training failed"
    if run.database.value(_INPUT_ACCEPTED, [training_id]):
        return "a change of input was accepted"
    if then == now:
        return None
    if not has_model:
        return "no model yet"
    if then["labels"] != now["labels"]:
        return "new labels"
    if then["settings"] != now["settings"]:
        return "the feed has changed"
    if run.database.value(query("training/used_withdrawn_file"), [training_id]):
        return "a file was withdrawn"
    may_retrain = not last_cause.startswith(DRIFT) or run.now - trained_at >= BETWEEN_DRIFT_TRAININGS
    today = (run.now - timedelta(microseconds=1)).date()
    scope = {"feed": feed.name, "training": training_id, "today": today}
    if may_retrain and (channels := run.database.value(query("training/drifted_channels"), scope)):
        return f"{DRIFT} in {channels}"
    if now["count"] >= GROWTH * then["count"]:
        return "the data has doubled"
    if run.now - trained_at >= timedelta(days=feed.training.max_age_days):
        return f"last trained {(run.now - trained_at).days} days ago"
    return None
