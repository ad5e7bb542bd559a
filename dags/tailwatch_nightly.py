"""### The night

Takes in what is new in the inbox, scores it, and writes the morning's report.

Each feed goes through **ingest → validate → train → score → publish**, and every task is labelled with its
feed. Ingest and scoring are divided into shards, which any worker may take. A feed that fails stops neither
the others nor the report, and the run ends as failed: the log of `close_run` lists the causes. If training
fails, the live model scores.

Work is chosen from the ledger, never from the run's date, so it is always safe to trigger or clear a run.
"""

from airflow.sdk import Context, Param, dag, get_current_context, task

from tailwatch.orchestration import tasks
from tailwatch.orchestration.stage_table import Options


@task.sensor(mode="reschedule", poke_interval=20)
def in_order() -> bool:
    """A backfill starts several nights at once. Each waits here until those before it have ended."""
    context = get_current_context()
    return context["dag_run"].run_type != "backfill" or not context["ti"].get_previous_dagrun("running")


def options(context: Context) -> Options:
    return {} if context["params"]["train"] else {"train": None}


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
    tasks.run_tasks("night", in_order(), options)


tailwatch_nightly()
