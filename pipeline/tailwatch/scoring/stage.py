"""Score and publish: a feed's results for the night appear together or not at all."""

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed
from tailwatch.progress import tracked
from tailwatch.scoring.publication import publish
from tailwatch.scoring.selection import bases, chunks, to_score
from tailwatch.storage.history import load_history
from tailwatch.systems import system_of
from tailwatch.training.model_files import load_model
from tailwatch.training.registry import live_version
from tailwatch.wording import counted


def score_feed(run: Context, feed: Feed) -> str:
    database, system = run.database, system_of(feed)
    live = live_version(database, feed, run.until)
    if live is None:
        return "no model to score with"
    history, current = load_history(database, run.lake, feed, run.until)
    basis = bases(history, system.uses_history)
    # A backfill fills gaps. It never replaces a newer model's results with an older one's.
    is_newest = live == live_version(database, feed)
    recording_ids = to_score(history, current, basis, live.model_version if is_newest else None)
    if recording_ids.empty:
        return "nothing new"
    method, model = system.method(feed), load_model(run.lake, live.manifest_key)
    with database.transaction():
        for chunk in tracked(list(chunks(recording_ids, current["sample_count"])), f"{feed.name}: scoring"):
            publish(run, live.model_version, basis[chunk], method.score(model, history, chunk))
        database.execute("ANALYZE (SKIP_LOCKED) scoring, life, finding")
        database.execute("CALL refresh_feed(%s)", [feed.name])
    return f"{counted(len(recording_ids), 'recording')} scored by version {live.model_version} ({model.kind})"
