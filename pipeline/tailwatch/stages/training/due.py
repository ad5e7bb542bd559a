"""Whether a feed needs training tonight."""

from datetime import timedelta

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.storage.history import LABELS, USABLE, scope_of

_LAST_TRAINING = """
    SELECT training_id, effective_at, cause, fingerprints, failed FROM training
    WHERE feed = %s AND effective_at <= %s ORDER BY effective_at DESC, training_id DESC LIMIT 1
"""
# Drift is measured at the end of a night. Running that same night again must not train on it.
_DRIFTED = """
    SELECT string_agg(channel, ', ' ORDER BY channel)
    FROM tailwatch.drift d JOIN input_shift USING (feed, night, channel)
    WHERE feed = %(feed)s AND d.training_id = %(training)s AND is_current AND d.drifted
      AND (night < %(today)s OR EXISTS (
          SELECT FROM attributed_recording r WHERE r.feed = d.feed AND recording_id > known_recording_id))
"""
_FINGERPRINTS = f"""
    WITH held AS MATERIALIZED (
        SELECT t.*, r.* FROM installation_period t, hashtextextended(part, 0) AS seed, LATERAL (
            SELECT count(*), sum(hashfloat8extended(
                date_part('epoch', observed_at), seed # coalesce(content_hash, 0)) >> 32) AS hash
            FROM recording
            WHERE position_id = t.position_id AND accepted AND retired_run_id IS NULL AND {USABLE}
              AND observed_at >= t.since AND observed_at < least(t.until, %(until)s)
        ) r WHERE t.feed = %(feed)s
    ), labelled AS (
        SELECT hashfloat8extended(date_part('epoch', until), hash::bigint) AS hash FROM held
        WHERE removal_reason = 'failure' AND until < %(until)s
        UNION ALL
        SELECT hashtextextended(concat_ws(' ', position_id, observed_at, component, state), 0)
        FROM ({LABELS}) label
    )
    SELECT coalesce(sum(count), 0)::bigint AS count, to_hex(coalesce(sum(hash), 0)::bigint) AS recordings,
           (SELECT to_hex(coalesce(sum(hash >> 32), 0)::bigint) FROM labelled) AS labels
    FROM held
"""
_INPUT_ACCEPTED = "SELECT EXISTS (SELECT FROM input_change WHERE accepted_training_id = %s)"
_LEARNED_FROM_WITHDRAWN = """
    SELECT EXISTS (
        SELECT FROM training t JOIN run USING (run_id)
        JOIN file_event e ON e.event = 'withdrawn' AND e.happened_at > run.started_at
        JOIN file named USING (file_id)
        JOIN file f ON (f.feed, f.sha256) = (t.feed, named.sha256)
        WHERE t.training_id = %s AND f.status = 'withdrawn' AND f.run_id <= t.run_id)
"""
GROWTH = 2
DRIFT = "input drift"
BETWEEN_DRIFT_TRAININGS = timedelta(days=7)


def fingerprints(run: Context, feed: Feed) -> dict[str, str | int]:
    """Hashes of content, not of ids, so that the same data delivered again changes nothing."""
    [found] = run.database.rows(_FINGERPRINTS, scope_of(feed, run.until))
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
    if run.database.value(_LEARNED_FROM_WITHDRAWN, [training_id]):
        return "a file was withdrawn"
    rested = not last_cause.startswith(DRIFT) or run.now - trained_at >= BETWEEN_DRIFT_TRAININGS
    today = (run.now - timedelta(microseconds=1)).date()
    scope = {"feed": feed.name, "training": training_id, "today": today}
    if rested and (channels := run.database.value(_DRIFTED, scope)):
        return f"{DRIFT} in {channels}"
    if now["count"] >= GROWTH * then["count"]:
        return "the data has doubled"
    if run.now - trained_at >= timedelta(days=feed.training.max_age_days):
        return f"last trained {(run.now - trained_at).days} days ago"
    return None
