"""The stages of `tailwatch.night` as Airflow tasks, which both DAGs are built from.

Each task imports the stages when it runs, so that parsing a DAG loads none of their libraries.
"""

import logging
import os
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, Literal

from airflow.sdk import (
    CronTriggerTimetable,
    ExceptionRetryPolicy,
    RetryAction,
    RetryRule,
    get_current_context,
    task,
)

from tailwatch.errors import TailwatchError, TransientError
from tailwatch.shards import Shard
from tailwatch.workspace import Workspace

DEFAULT_ARGS = {
    "owner": "tailwatch",
    "retries": 3,
    "retry_policy": ExceptionRetryPolicy([RetryRule(TransientError)], default=RetryAction.FAIL),
}
FEED_LABEL = "{{ task.op_kwargs.feed }}"
SHARD_LABEL = "{{ task.op_kwargs.shard.feed }} {{ task.op_kwargs.shard.number }}"

log = logging.getLogger(__name__)


def timetable(cron: str) -> CronTriggerTimetable | None:
    """Left to itself, Airflow would start a new DAG at once for a time that has just gone by."""
    return CronTriggerTimetable(cron, timezone="UTC", run_immediately=timedelta(minutes=2)) if cron else None


def current_run() -> tuple[Workspace, int]:
    """What every stage needs. The id is pulled, not passed, to keep an edge to each task out of the graph."""
    # Torch reads this on import. Tasks run side by side, and several threads each would fight for the cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    opened = get_current_context()["ti"].xcom_pull(task_ids="open_run", map_indexes=-1)
    if opened is None:
        raise TailwatchError("The run was never opened. The log of open_run says why.")
    return Workspace.open(), opened["run_id"]


@task(multiple_outputs=False)
def open_run(kind: Literal["night", "training"]) -> dict[str, Any]:
    """Record the run, and list its feeds."""
    from tailwatch import night

    context = get_current_context()
    as_of = context["params"].get("as_of")
    if not as_of and context["dag_run"].run_type == "backfill":
        as_of = context["logical_date"].date().isoformat()
    run = night.open_run(
        Workspace.open(),
        kind,
        as_of=date.fromisoformat(as_of) if as_of else None,
        airflow_run_id=context["run_id"],
        feed=context["params"].get("feed"),
    )
    return {"run_id": run.run_id, "feeds": run.feeds}


@task
def take_records(opened: Any) -> list[str]:
    """Read installations and inspections, then hand on the feeds: none may start without its records."""
    from tailwatch import night

    night.take_records(*current_run())
    return list(opened["feeds"])


def shards_of(feeds: list[str], divide: Callable[[Workspace, int, str], list[Shard]]) -> list[Shard]:
    """A feed that cannot be divided holds up no other. Its next task, or close_run, fails for it."""
    shards, transient = [], None
    for feed in feeds:
        try:
            shards += divide(*current_run(), feed)
        except TransientError as error:
            transient = error
        except Exception:
            log.exception("%s cannot be divided", feed)
    if transient:
        raise transient
    return shards


@task
def queue(feeds: Any) -> list[Shard]:
    """List the files that the ledger does not know, and divide them by size."""
    from tailwatch import night

    return shards_of(feeds, night.queue)


@task(map_index_template=SHARD_LABEL)
def ingest(shard: Shard) -> str:
    """Read, resample and normalise a shard of one feed's files."""
    from tailwatch import night

    return night.ingest(*current_run(), shard["feed"], shard)


@task(map_index_template=FEED_LABEL, trigger_rule="all_done")
def validate(feed: str) -> str:
    """Run the expectation suites, and set aside what fails them."""
    from tailwatch import night

    return night.validate(*current_run(), feed)


@task(trigger_rule="all_done")
def close_run() -> None:
    """Fail if any stage did. Airflow judges a run by its last task, and the tasks before this one go on."""
    from tailwatch import night

    night.close_run(*current_run())
