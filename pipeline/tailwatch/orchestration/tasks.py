"""The table of stages as Airflow tasks, which both DAGs are built from.

Each task imports the stages when it runs, so that parsing a DAG loads none of their libraries.
"""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from itertools import groupby
from typing import Any, Literal

from airflow.sdk import (
    Context,
    CronTriggerTimetable,
    ExceptionRetryPolicy,
    RetryAction,
    RetryRule,
    TriggerRule,
    chain,
    get_current_context,
    task,
    task_group,
)

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.orchestration.stage_table import Options, Stage, stages_of
from tailwatch.stages.shards import Shard

Kind = Literal["night", "training"]

SETTINGS = Workspace.locate().settings
_RUN_LIMIT, _TASK_LIMIT = timedelta(hours=SETTINGS.run_hours), timedelta(minutes=SETTINGS.task_minutes)
_LABELS = {
    "fleet": None,
    "feed": "{{ task.op_kwargs.feed }}",
    "shard": "{{ task.op_kwargs.shard.feed }} {{ task.op_kwargs.shard.number }}",
}

log = logging.getLogger(__name__)


def timetable(cron: str) -> CronTriggerTimetable | None:
    """Left to itself, Airflow would start a new DAG at once for a time that has just gone by."""
    return CronTriggerTimetable(cron, timezone="UTC", run_immediately=timedelta(minutes=2)) if cron else None


def dag_options(kind: Kind) -> dict[str, Any]:
    return {
        "catchup": False,
        "max_active_runs": 1,
        "dagrun_timeout": _RUN_LIMIT,
        "on_failure_callback": partial(_abandon, kind),
        "default_args": {
            "owner": "tailwatch",
            "execution_timeout": _TASK_LIMIT,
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


def _current_run() -> tuple[Workspace, int]:
    """What every stage needs. The id is pulled, not passed, to keep an edge to each task out of the graph."""
    # Torch reads this on import. Tasks run side by side, and several threads each would fight for the cores.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    opened = get_current_context()["ti"].xcom_pull(task_ids="open_run", map_indexes=-1)
    if opened is None:
        raise TailwatchError("The run was never opened. The log of open_run says why.")
    return Workspace.open(), opened["run_id"]


def run_tasks(kind: Kind, first: Any, options: Callable[[Context], Options], long_stage: str = "") -> None:
    """After `first`: open_run, a task for each stage, and close_run.

    `options` reads them from a run's parameters. The stage `long_stage` may take as long as the whole run.
    """
    opened = task(task_id="open_run", multiple_outputs=False)(_open_run)(kind)
    first >> opened
    stages = stages_of(kind)
    tasks: dict[Stage, Any] = {}
    for before, stage in zip([None, *stages], stages, strict=False):
        goes_on = before and not (before.is_prerequisite or before.divides)
        tasks[stage] = task(
            task_id=stage.name,
            doc_md=stage.purpose,
            trigger_rule=TriggerRule.ALL_DONE if goes_on else TriggerRule.ALL_SUCCESS,
            map_index_template=None if stage.divides else _LABELS[stage.per],
            execution_timeout=_RUN_LIMIT if stage.name == long_stage else _TASK_LIMIT,
        )(_task_body(stage, options))

    last = feeds = tasks[stages[0]](opened)
    last_of_feed = None
    for for_each_feed, group in groupby(stages[1:], lambda stage: stage.per == "feed" and not stage.divides):
        if for_each_feed:
            node = _each_feed([tasks[stage] for stage in group]).expand(feed=feeds)
            # When only the failed tasks are cleared, a task waits for none but those right before it.
            [last, *filter(None, [last_of_feed])] >> node
            last = last_of_feed = node
            continue
        for stage in group:
            if stage.per == "shard":
                last = tasks[stage].expand(shard=last)
            else:
                last = last >> (tasks[stage](feeds) if stage.divides else tasks[stage]())

    # As a teardown, close_run runs though the run is marked as failed, and again after any clearing.
    closed = _closing(kind, options).as_teardown(setups=opened, on_failure_fail_dagrun=True)
    last >> closed
    if kind == "night":
        # A night that is marked as failed before it opens would otherwise end as a success.
        closed.operator.trigger_rule = TriggerRule.ALL_DONE


def _each_feed(tasks: list[Any]) -> Any:
    """In a mapped group, one feed's next task does not wait for the other feeds."""

    @task_group(group_id="feed")
    def in_turn(feed: str) -> None:
        chain(*(each(feed=feed) for each in tasks))

    return in_turn if len(tasks) > 1 else tasks[0]


def _task_body(stage: Stage, options: Callable[[Context], Options]) -> Callable[..., Any]:
    def do_stage(opened: Any = None, feed: str | None = None, shard: Shard | None = None) -> Any:
        from tailwatch.orchestration.execution import run_stage

        if (given := options(get_current_context()).get(stage.name, {})) is None:
            return "not asked for"
        with _without_traceback():
            summary = run_stage(*_current_run(), stage.name, shard["feed"] if shard else feed, shard, **given)
        # The first stage hands on the feeds, so that none starts without it.
        return list(opened["feeds"]) if opened else summary

    def divide(feeds: Any) -> list[Shard]:
        """A feed that cannot be divided holds up no other. Its next task does that work, or fails."""
        from tailwatch.orchestration.execution import run_stage

        shards, transient = [], None
        for feed in feeds or []:
            try:
                shards += run_stage(*_current_run(), stage.name, feed)
            except TransientError as error:
                transient = error
            except TailwatchError as error:
                log.error("%s cannot be divided: %s", feed, error)
            except Exception:
                log.exception("%s cannot be divided", feed)
        if transient:
            raise transient
        return shards

    return divide if stage.divides else do_stage


def _open_run(kind: Kind) -> dict[str, Any]:
    """Record the run, and list its feeds."""
    from tailwatch.orchestration.runs import open_run

    context = get_current_context()
    as_of = context["params"].get("as_of")
    if not as_of and context["dag_run"].run_type == "backfill":
        as_of = context["logical_date"].date().isoformat()
    with _without_traceback():
        run = open_run(
            Workspace.open(),
            kind,
            as_of=date.fromisoformat(as_of) if as_of else None,
            airflow_run_id=context["run_id"],
            feed=context["params"].get("feed"),
        )
    return {"run_id": run.run_id, "feeds": run.feeds}


def _closing(kind: Kind, options: Callable[[Context], Options]) -> Any:
    @task(execution_timeout=_RUN_LIMIT)
    def close_run() -> None:
        """Fail if any stage did. Airflow judges a run by its last task, and those before this one go on."""
        from tailwatch.orchestration import runs
        from tailwatch.orchestration.catch_up import catch_up

        with _without_traceback():
            try:
                if kind == "night":
                    catch_up(*_current_run(), options(get_current_context()))
            finally:
                runs.close_run(*_current_run())

    return close_run()
