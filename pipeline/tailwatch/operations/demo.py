"""The demonstration: a simulated fleet through the real nightly DAG."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tailwatch.config.workspace import Workspace
from tailwatch.configuration import read_toml
from tailwatch.errors import TailwatchError
from tailwatch.operations.servers import airflow
from tailwatch.storage import postgres

DEMO_HOME = Path("~/tailwatch-demo")
REAL_STORES = (
    "TAILWATCH_DATABASE_URL",
    "TAILWATCH_INBOX",
    "TAILWATCH_LAKE",
    "TAILWATCH_REPORTS",
    "TAILWATCH_SMTP_HOST",
)


@contextmanager
def demo_workspace() -> Iterator[Workspace]:
    """A workspace with no real feed. On leaving, its database stops unless it was already running."""
    if not os.environ.get("TAILWATCH_HOME"):
        os.environ["TAILWATCH_HOME"] = str(DEMO_HOME.expanduser())
        for name in REAL_STORES:
            os.environ.pop(name, None)
    workspace = Workspace.open()
    real = [file.stem for file in sorted(workspace.feeds.glob("*.toml")) if not file.stem.startswith("sim-")]
    real += [file.stem for file in workspace.feeds.glob("sim-*.toml") if not read_toml(file).get("simulated")]
    if real:
        raise TailwatchError(
            f"{workspace.home} has feeds of its own ({', '.join(real)}), and the demo would mix simulated "
            "aircraft into them. Unset TAILWATCH_HOME, or point it at a new folder."
        )
    was_running = postgres.is_running(workspace)
    try:
        yield workspace
    finally:
        if not was_running and not airflow.running(workspace):
            postgres.stop(workspace)


def run_nightly_dag(workspace: Workspace) -> Iterator[str]:
    """Yields a line for each task. If Airflow is up, another database hides the run from its scheduler."""
    return airflow.run_embedded(
        workspace, "night", "airflow_demo" if airflow.running(workspace) else "airflow"
    )
