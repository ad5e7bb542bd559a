"""### Training

Takes in what is new and trains one feed, or all of them, whether or not training is due. A candidate goes
live only through the gate. Nothing is scored or published: the next night does that.

Scheduled runs tune. One whose time went by while Airflow was stopped or this DAG was paused is skipped, so
that starting Airflow never sets off a long search.
"""

from datetime import timedelta

from airflow.sdk import Param, dag, get_current_context, task, task_group

from tailwatch.local import tasks
from tailwatch.workspace import Workspace

LATEST_START = timedelta(hours=1)


@task.short_circuit
def on_time() -> bool:
    """Skip a scheduled run that was missed."""
    run = get_current_context()["dag_run"]
    return run.run_type != "scheduled" or (run.start_date or run.run_after) - run.run_after < LATEST_START


@task(map_index_template=tasks.FEED_LABEL)
def train(feed: str) -> str:
    """Train, and put the candidate through the gate."""
    from tailwatch import night

    context = get_current_context()
    tune = context["params"]["tune"] or context["dag_run"].run_type == "scheduled"
    return night.train(*tasks.current_run(), feed, force=True, tune=tune, seed=context["params"]["seed"])


@task_group(group_id="feed")
def each_feed(feed: str) -> None:
    tasks.validate(feed=feed) >> train(feed=feed)


@dag(
    schedule=tasks.timetable(Workspace.locate().settings.tuning_schedule),
    params={
        "feed": Param(None, type=["null", "string"], description="The feed to train. Empty: every feed."),
        "tune": Param(False, type="boolean", description="Search for better settings first."),
        "seed": Param(
            0,
            type="integer",
            minimum=0,
            maximum=2**31 - 1,
            description="The same seed and data give the same model.",
        ),
    },
    catchup=False,
    max_active_runs=1,
    default_args=tasks.DEFAULT_ARGS,
    doc_md=__doc__,
    tags=["tailwatch"],
)
def tailwatch_training() -> None:
    opened = tasks.open_run("training")
    on_time() >> opened
    feeds = tasks.take_records(opened)
    tasks.ingest.expand(shard=tasks.queue(feeds)) >> each_feed.expand(feed=feeds) >> tasks.close_run()


tailwatch_training()
