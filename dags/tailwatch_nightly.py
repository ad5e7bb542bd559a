"""### The night

Takes in what is new in the inbox, scores it, and writes the morning's report.

Each feed goes through **ingest → validate → train → score → publish**, and every task is labelled with its
feed. Ingest and scoring are divided into shards, which any worker may take. A feed that fails stops neither
the others nor the report, and the run ends as failed: the log of `close_run` lists the causes. If training
fails, the live model scores.

Work is chosen from the ledger, never from the run's date, so it is always safe to trigger or clear a run.
"""

from typing import Any

from airflow.sdk import Param, dag, get_current_context, task, task_group

from tailwatch.local import tasks
from tailwatch.shards import Shard
from tailwatch.workspace import Workspace


@task(map_index_template=tasks.FEED_LABEL)
def train(feed: str) -> str:
    """Train if the feed is due, and put the candidate through the gate."""
    from tailwatch import night

    if not get_current_context()["params"]["train"]:
        return "not asked for"
    return night.train(*tasks.current_run(), feed)


@task(trigger_rule="all_done")
def divide_scoring(feeds: Any) -> list[Shard]:
    """Find the recordings that need a result, and divide them by size."""
    from tailwatch import night

    return tasks.shards_of(feeds or [], night.divide_scoring)


@task(map_index_template=tasks.SHARD_LABEL)
def score(shard: Shard) -> str:
    """Score a shard of one feed's recordings. Nothing shows until the feed is published."""
    from tailwatch import night

    return night.score(*tasks.current_run(), shard["feed"], shard)


@task(map_index_template=tasks.FEED_LABEL, trigger_rule="all_done")
def publish(feed: str) -> str:
    """Show all of the feed's new results, in one transaction."""
    from tailwatch import night

    return night.score(*tasks.current_run(), feed)


@task(trigger_rule="all_done")
def plan() -> str:
    """Work out the fleet's alerts and due dates."""
    from tailwatch import night

    return night.plan(*tasks.current_run())


@task(trigger_rule="all_done")
def report() -> str:
    """Write the morning's report."""
    from tailwatch import night

    return night.report(*tasks.current_run())


@task_group(group_id="feed")
def each_feed(feed: str) -> None:
    tasks.validate(feed=feed) >> train(feed=feed)


@dag(
    schedule=tasks.timetable(Workspace.locate().settings.schedule),
    params={
        "as_of": Param(
            None, type=["null", "string"], format="date", description="The night's date. Empty: today."
        ),
        "train": Param(True, type="boolean", description="Train the feeds that are due."),
    },
    catchup=False,
    max_active_runs=1,
    default_args=tasks.DEFAULT_ARGS,
    doc_md=__doc__,
    tags=["tailwatch"],
)
def tailwatch_nightly() -> None:
    feeds = tasks.take_records(tasks.open_run("night"))
    unscored = divide_scoring(feeds)
    tasks.ingest.expand(shard=tasks.queue(feeds)) >> each_feed.expand(feed=feeds) >> unscored
    score.expand(shard=unscored) >> publish.expand(feed=feeds) >> plan() >> report() >> tasks.close_run()


tailwatch_nightly()
