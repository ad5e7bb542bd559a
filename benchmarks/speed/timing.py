"""Timing a night as its users run it: by the command, and under Airflow's scheduler."""

import os
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass

import pandas as pd
import psutil
import psycopg2

from benchmarks.harness import query
from benchmarks.speed.fleet import Site
from tailwatch.config.workspace import Workspace
from tailwatch.operations.servers import airflow
from tailwatch.storage import postgres

_STAGES = """
    SELECT CASE WHEN stage = 'score' AND shard IS NULL THEN 'publish' ELSE stage END AS stage,
           coalesce(feed, 'fleet') AS feed, sum(date_part('epoch', finished_at - started_at)) AS seconds
    FROM stages WHERE run_id = (SELECT max(run_id) FROM runs) GROUP BY 1, 2 ORDER BY min(started_at)
"""
_DAG_RUN = "SELECT state, date_part('epoch', end_date - queued_at) FROM dag_run WHERE run_id = %s"


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_megabytes: float
    """The resident memory of the largest process."""
    stages: pd.DataFrame


def by_command(site: Site) -> Timing:
    began = time.perf_counter()
    process = _started(site.workspace, "run", "--no-train", "--as-of", str(site.day))
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    if status:
        raise RuntimeError("The night failed.")
    return Timing(seconds, usage.ru_maxrss / 1024, query(site.workspace, _STAGES))


def by_scheduler(site: Site) -> Timing:
    """From the trigger to the end of the run, with Airflow already up."""
    workspace, name = site.workspace, f"night-{site.night}"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (workspace.home / "tailwatch.toml").write_text(
        f'airflow_port = {port}\nschedule = ""\ntuning_schedule = ""\n'
    )
    try:
        _started(workspace, "up").wait()
        session = airflow.running(workspace)
        options = f'{{"as_of": "{site.day}", "train": false}}'
        trigger = _started(
            workspace, "airflow", "dags", "trigger", "tailwatch_nightly", "-r", name, "-c", options
        )
        if trigger.wait() or not session:
            raise RuntimeError("Airflow did not take the run.")
        peak, seconds = 0, None
        with closing(psycopg2.connect(postgres.database_url(workspace, "airflow"))) as connection:
            connection.autocommit = True
            cursor = connection.cursor()
            while seconds is None:
                time.sleep(0.5)
                for process in session.processes():
                    with suppress(psutil.NoSuchProcess):
                        peak = max(peak, process.memory_info().rss)
                cursor.execute(_DAG_RUN, [name])
                [(state, seconds)] = cursor.fetchall()
    finally:
        airflow.stop(workspace)
    if state != "success":
        raise RuntimeError("The night failed under the scheduler.")
    return Timing(seconds, peak / 2**20, query(workspace, _STAGES))


def _started(workspace: Workspace, *arguments: str) -> subprocess.Popen[bytes]:
    others = {name: value for name, value in os.environ.items() if not name.startswith("TAILWATCH_")}
    # The files were written a moment ago, where a real night's arrived hours before.
    variables = others | {"TAILWATCH_HOME": str(workspace.home), "TAILWATCH_SETTLE_SECONDS": "0"}
    return subprocess.Popen(
        [sys.executable, "-m", "tailwatch", *arguments], env=variables, stdout=subprocess.DEVNULL
    )
