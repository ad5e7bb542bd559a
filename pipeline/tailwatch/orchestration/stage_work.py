"""The stages whose work depends on how the run's earlier stages went, or spans several packages.

Each imports its libraries only when it runs, so that no task pays for another's.
"""

from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.orchestration.execution import queue_summary
from tailwatch.orchestration.runs import stage_failures
from tailwatch.stages.context import Context
from tailwatch.stages.shards import Shard

_VALIDATION = "SELECT status FROM tailwatch.stages WHERE run_id = %s AND feed = %s AND stage = 'validate'"
# The latest row is that of the attempt which asks.
_WAS_JUST_QUEUED = """
    SELECT stage = 'queue' AND status = 'succeeded' FROM stage
    WHERE run_id = %s AND feed = %s AND stage IN ('queue', 'validate') ORDER BY stage_id DESC OFFSET 1 LIMIT 1
"""
_QUEUED = """
    INSERT INTO stage (run_id, feed, stage, status, summary, finished_at)
    VALUES (%s, %s, 'queue', 'succeeded', %s, now())
"""


def take_records(run: Context) -> str:
    from tailwatch.stages.ingest.strays import report_strays
    from tailwatch.stages.records.stage import take_record_files

    report_strays(run)
    return take_record_files(run)


def validate(run: Context, feed: Feed) -> str:
    """Queue what `queue` could not, read whatever no shard has, then judge all that has been read."""
    from tailwatch.stages.ingest.stage import ingest_feed, queue_feed
    from tailwatch.stages.validation.stage import validate_feed

    if not run.database.value(_WAS_JUST_QUEUED, [run.run_id, feed.name]):
        run.database.execute(_QUEUED, [run.run_id, feed.name, queue_summary(queue_feed(run, feed))])
    ingest_feed(run, feed)
    return validate_feed(run, feed)


def score(run: Context, feed: Feed, shard: Shard) -> str:
    from tailwatch.stages.scoring.stage import score_shard

    _require_validation(run, feed)
    return score_shard(run, feed, shard)


def publish(run: Context, feed: Feed) -> str:
    from tailwatch.stages.scoring.stage import publish_feed

    _require_validation(run, feed)
    return publish_feed(run, feed)


def report(run: Context) -> str:
    from tailwatch.stages.report.stage import write_report

    failures = stage_failures(run.database, run.run_id)
    return write_report(run, [failure for failure in failures if failure.stage != "report"])


def _require_validation(run: Context, feed: Feed) -> None:
    if run.database.value(_VALIDATION, [run.run_id, feed.name]) not in (None, "succeeded"):
        raise TailwatchError("nothing is published, because only some of the night's files were validated")
