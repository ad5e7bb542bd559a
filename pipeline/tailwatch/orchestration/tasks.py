"""The stages of `tailwatch.orchestration.night` as Airflow tasks, which both DAGs are built from.

Each task imports the stages when it runs, so that parsing a DAG loads none of their libraries.
"""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from typing import Any, Literal

from airflow.sdk import (
    Context,
    CronTriggerTimetable,
    ExceptionRetryPolicy,
    RetryAction,
    RetryRule,
    get_current_context,
    task,
)

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.stages.shards import Shard

Kind = Literal["night", "training"]

SETTINGS = Workspace.locate().settings
RUN_LIMIT = timedelta(hours=SETTINGS.run_hours)
FEED_LABEL = "{{ task.op_kwargs.feed }}"
SHARD_LABEL = "{{ task.op_kwargs.shard.feed }} {{ task.op_kwargs.shard.number }}"

log = logging.getLogger(__name__)


def timetable(cron: str) -> CronTriggerTimetable | None:
    """Left to itself, Airflow would start a new DAG at once for a time that has just gone by."""
    return CronTriggerTimetable(cron, timezone="UTC", run_immediately=timedelta(minutes=2)) if cron else None


def dag_options(kind: Kind) -> dict[str, Any]:
    return {
        "catchup": False,
        "max_active_runs": 1,
        "dagrun_timeout": RUN_LIMIT,
        "on_failure_callback": partial(_abandon, kind),
        "default_args": {
            "owner": "tailwatch",
            "execution_timeout": timedelta(minutes=SETTINGS.task_minutes),
            "retries": 3,
            "retry_policy": ExceptionRetryPolicy([RetryRule(TransientError)], default=RetryAction.FAIL),
        },
        "tags": ["tailwatch"],
    }


def _abandon(kind: Kind, context: Context) -> None:
    """Runs in the DAG processor, so it is heard even where no worker is left to run close_run."""
    from tailwatch.orchestration.runs import abandon_run
    from tailwatch.stages.report.mail import mail_trouble, outage_mailed
    from tailwatch.storage.database import connect

    workspace, name = Workspace.open(), context["run_id"]
    cause = f"Airflow failed the run {name} ({context.get('reason')})"
    with outage_mailed(workspace), connect(workspace) as database:
        run_id = database.value(
            "SELECT run_id FROM run WHERE kind = %s AND airflow_run_id = %s", [kind, name]
        )
    if run_id:
        abandon_run(workspace, run_id, cause)
    elif kind == "night":
        mail_trouble(workspace, "unbegun", "THE NIGHT DID NOT BEGIN", f"{cause}. See its logs there.")


@contextmanager
def _without_traceback() -> Iterator[None]:
    """Airflow logs an exit in one line. A failure that the user can mend needs no more."""
    try:
        yield
    except TransientError:
        raise
    except TailwatchError as error:
        log.error("%s", error)
        sys.exit(str(error))


def attempt[Outcome](stage: Callable[..., Outcome], *arguments: object, **options: object) -> Outcome:
    """Do a stage of this run."""
    with _without_traceback():
        return stage(*_current_run(), *arguments, **options)


def _current_run() -> tuple[Workspace, int]:
    """What every stage needs. The id is pulled, not passed, to keep an edge to each task out of the graph."""
    # Torch reads this on import. Tasks run side by side, and several threads each would fight for the cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    opened = get_current_context()["ti"].xcom_pull(task_ids="open_run", map_indexes=-1)
    if opened is None:
        raise TailwatchError("The run was never opened. The log of open_run says why.")
    return Workspace.open(), opened["run_id"]


@task(multiple_outputs=False)
def open_run(kind: Kind) -> dict[str, Any]:
    """Record the run, and list its feeds."""
    from tailwatch.orchestration import night

    context = get_current_context()
    as_of = context["params"].get("as_of")
    if not as_of and context["dag_run"].run_type == "backfill":
        as_of = context["logical_date"].date().isoformat()
    with _without_traceback():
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
    from tailwatch.orchestration import night

    attempt(night.take_records)
    return list(opened["feeds"])


def shards_of(feeds: list[str], divide: Callable[[Workspace, int, str], list[Shard]]) -> list[Shard]:
    """A feed that cannot be divided holds up no other. Its next task does that work, or fails."""
    shards, transient = [], None
    for feed in feeds:
        try:
            shards += divide(*_current_run(), feed)
        except TransientError as error:
            transient = error
        except TailwatchError as error:
            log.error("%s cannot be divided: %s", feed, error)
        except Exception:
            log.exception("%s cannot be divided", feed)
    if transient:
        raise transient
    return shards


@task
def queue(feeds: Any) -> list[Shard]:
    """List the files that the ledger does not know, and divide them by size."""
    from tailwatch.orchestration import night

    return shards_of(feeds, night.queue)


@task(map_index_template=SHARD_LABEL)
def ingest(shard: Shard) -> str:
    """Read, resample and normalise a shard of one feed's files."""
    from tailwatch.orchestration import night

    return attempt(night.ingest, shard["feed"], shard)


@task(map_index_template=FEED_LABEL, trigger_rule="all_done")
def validate(feed: str) -> str:
    """Run the expectation suites, and set aside what fails them."""
    from tailwatch.orchestration import night

    return attempt(night.validate, feed)


@task(execution_timeout=RUN_LIMIT)
def close_run(kind: Kind) -> None:
    """Fail if any stage did. Airflow judges a run by its last task, and the tasks before this one go on."""
    from tailwatch.orchestration import night
    from tailwatch.orchestration.catch_up import catch_up

    try:
        if kind == "night":
            attempt(catch_up, train=get_current_context()["params"]["train"])
    finally:
        attempt(night.close_run)


def closing(kind: Kind, opened: Any) -> Any:
    """As a teardown, close_run runs though the run is marked as failed, and again after any clearing."""
    return close_run(kind).as_teardown(setups=opened, on_failure_fail_dagrun=True)
