"""### Training

Takes in what is new and trains one feed, or all of them, whether or not training is due. A candidate goes
live only through the gate. Nothing is scored or published: the next night does that.

Scheduled runs tune. One whose time went by while Airflow was stopped or this DAG was paused is skipped, so
that starting Airflow never sets off a long search.
"""

from datetime import timedelta

from airflow.sdk import Context, Param, dag, get_current_context, task

from tailwatch.config.workspace import Workspace
from tailwatch.orchestration import tasks
from tailwatch.orchestration.stage_table import Options

LATEST_START = timedelta(hours=1)
# The form offers only the feeds in `enum`. That list is as old as the last parse, so a script may also name a
# newer feed: this draft validates by `$ref` alone. open_run refuses a name that is no feed's.
FEED_CHOICE = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "$ref": "#/definitions/name",
    "definitions": {"name": {"type": ["null", "string"]}},
    "type": ["null", "string"],
    "enum": sorted(file.stem for file in Workspace.locate().feeds.glob("[!.]*.toml")),
}


@task.short_circuit
def on_time() -> bool:
    """Skip a scheduled run that was missed."""
    run = get_current_context()["dag_run"]
    return run.run_type != "scheduled" or (run.start_date or run.run_after) - run.run_after < LATEST_START


def options(context: Context) -> Options:
    tune = context["params"]["tune"] or context["dag_run"].run_type == "scheduled"
    return {"train": {"force": True, "tune": tune, "seed": context["params"]["seed"]}}


@dag(
    schedule=tasks.timetable(tasks.SETTINGS.tuning_schedule),
    params={
        "feed": Param(None, schema=FEED_CHOICE, description="The feed to train. Empty: every feed."),
        "tune": Param(False, type="boolean", description="Search for better settings first."),
        "seed": Param(
            0,
            type="integer",
            minimum=0,
            maximum=2**31 - 1,
            description="The same seed and data give the same model.",
        ),
    },
    doc_md=__doc__,
    **tasks.dag_options("training"),
)
def tailwatch_training() -> None:
    tasks.run_tasks("training", on_time(), options, long_stage="train")


tailwatch_training()
