"""### The night

Takes in what is new in the inbox, scores it, and writes the morning's report.

Each feed goes through **ingest → validate → train → score → publish**, and every task is labelled with its
feed. Ingest and scoring are divided into shards, which any worker may take. A feed that fails stops neither
the others nor the report, and the run ends as failed: the log of `close_run` lists the causes. If training
fails, the live model scores.

Work is chosen from the ledger, never from the run's date, so it is always safe to trigger or clear a run.
"""

from typing import Any

from airflow.sdk import Param, TriggerRule, dag, get_current_context, task, task_group

from tailwatch.orchestration import tasks
from tailwatch.stages.shards import Shard


@task.sensor(mode="reschedule", poke_interval=20)
def in_order() -> bool:
    """A backfill starts several nights at once. Each waits here until those before it have ended."""
    context = get_current_context()
    return context["dag_run"].run_type != "backfill" or not context["ti"].get_previous_dagrun("running")


@task(map_index_template=tasks.FEED_LABEL)
def train(feed: str) -> str:
    """Train if the feed is due, and put the candidate through the gate."""
    from tailwatch.orchestration import night

    if not get_current_context()["params"]["train"]:
        return "not asked for"
    return tasks.attempt(night.train, feed)


@task(trigger_rule="all_done")
def divide_scoring(feeds: Any) -> list[Shard]:
    """Find the recordings that need a result, and divide them by size."""
    from tailwatch.orchestration import night

    return tasks.shards_of(feeds or [], night.divide_scoring)


@task(map_index_template=tasks.SHARD_LABEL)
def score(shard: Shard) -> str:
    """Score a shard of one feed's recordings. Nothing shows until the feed is published."""
    from tailwatch.orchestration import night

    return tasks.attempt(night.score, shard["feed"], shard)


@task(map_index_template=tasks.FEED_LABEL, trigger_rule="all_done")
def publish(feed: str) -> str:
    """Show all of the feed's new results, in one transaction."""
    from tailwatch.orchestration import night

    return tasks.attempt(night.score, feed)


@task(trigger_rule="all_done")
def plan() -> str:
    """Work out the fleet's alerts and due dates."""
    from tailwatch.orchestration import night

    return tasks.attempt(night.plan)


@task(trigger_rule="all_done")
def report() -> str:
    """Write the morning's report."""
    from tailwatch.orchestration import night

    return tasks.attempt(night.report)


@task_group(group_id="feed")
def each_feed(feed: str) -> None:
    tasks.validate(feed=feed) >> train(feed=feed)


@dag(
    schedule=tasks.timetable(tasks.SETTINGS.schedule),
    params={
        "as_of": Param(
            None, type=["null", "string"], format="date", description="The night's date. Empty: today."
        ),
        "train": Param(True, type="boolean", description="Train the feeds that are due."),
    },
    doc_md=__doc__,
    **tasks.dag_options("night"),
)
def tailwatch_nightly() -> None:
    opened = tasks.open_run("night")
    in_order() >> opened
    feeds = tasks.take_records(opened)
    trained, unscored, published = (
        each_feed.expand(feed=feeds),
        divide_scoring(feeds),
        publish.expand(feed=feeds),
    )
    tasks.ingest.expand(shard=tasks.queue(feeds)) >> trained >> unscored
    closed = tasks.closing("night", opened)
    score.expand(shard=unscored) >> published >> plan() >> report() >> closed
    # When only the failed tasks are cleared, a task waits for none but those right before it.
    trained >> published
    # A night that is marked as failed before it opens would otherwise end as a success.
    closed.operator.trigger_rule = TriggerRule.ALL_DONE


tailwatch_nightly()
