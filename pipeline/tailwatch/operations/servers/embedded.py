"""Jobs that need Airflow in their own process, which `run_embedded` starts.

Airflow reads its configuration on import and logs to standard output, so nothing imports it until that
stream has been set aside for the user's lines.
"""

import logging
import os
import sys
from typing import IO, TYPE_CHECKING, cast

from tailwatch.bundled import bundled_folder
from tailwatch.errors import TailwatchError

if TYPE_CHECKING:
    from airflow.sdk import DAG, Context

FAILURE = "Error: "
"""Begins the line that says why a job failed. The log's last line may be any library's."""


def prepare() -> dict[str, DAG]:
    """Migrate the metadata, and store the DAGs so that the scheduler never acts on an old schedule."""
    from airflow.cli.cli_parser import get_parser
    from airflow.dag_processing.dagbag import DagBag

    for command in (["db", "migrate"], ["dags", "reserialize"]):
        arguments = get_parser().parse_args(command)
        arguments.func(arguments)
    bag = DagBag(bundled_folder("dags"))
    for file, error in bag.import_errors.items():
        cause = error.strip().splitlines()[-1]
        raise TailwatchError(f"Airflow cannot load {file}. Check the schedules in tailwatch.toml: {cause}")
    return cast("dict[str, DAG]", bag.dags)


def night(lines: IO[str]) -> None:
    """Run the nightly DAG in this process, with a line for each stage."""
    causes = []

    def note_failure(context: Context) -> None:
        causes.append(" ".join(str(context.get("exception")).split()))
        if (stage := context["ti"].task_id.removeprefix("feed.")) != "close_run":
            feed = getattr(context["ti"], "rendered_map_index", None) or ""
            print(f"{feed} {stage} FAILED: {causes[-1]}".strip(), file=lines, flush=True)

    dag = prepare()["tailwatch_nightly"]
    for task in dag.tasks:
        task.on_failure_callback = [note_failure]
    logging.getLogger("tailwatch.orchestration.execution").addHandler(logging.StreamHandler(lines))
    if dag.test(logical_date=None).state != "success":
        raise TailwatchError(f"The night failed. {causes[-1] if causes else ''}")


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "w") as user:
        os.dup2(2, 1)
        try:
            if sys.argv[1] == "night":
                night(user)
            else:
                prepare()
        except TailwatchError as error:
            print(f"{FAILURE}{error}", file=user)
            sys.exit(1)
