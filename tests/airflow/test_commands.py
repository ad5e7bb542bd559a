import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tailwatch.errors import TailwatchError
from tailwatch.operations.demo import demo_workspace, run_nightly_dag
from tailwatch.operations.servers import airflow
from tailwatch.storage import postgres
from tests.site import REPOSITORY
from tests.toy_system import flights

PARSE = """
import json, runpy, sys
from pathlib import Path
from tailwatch.errors import TailwatchError, TransientError

dags = [runpy.run_path(file)[file.stem]() for file in sorted(Path(sys.argv[1]).glob("*.py"))]
errors = [TransientError(), TailwatchError(), KeyError()]
tasks = [task for dag in dags for task in dag.tasks]
print(json.dumps({
    "modules": list(sys.modules),
    "schedules": {dag.dag_id: getattr(dag.timetable, "expression", None) for dag in dags},
    "hours": {task.task_id: task.execution_timeout.total_seconds() / 3600 for task in dags[0].tasks}
    | {dag.dag_id: dag.dagrun_timeout.total_seconds() / 3600 for dag in dags},
    "fewest_retries": min(task.retries for task in tasks),
    "retries": sorted({
        (type(error).__name__, task.retry_policy.evaluate(error, 1, task.retries).action.name != "FAIL")
        for task in tasks for error in errors
    }),
}))
"""


@pytest.fixture
def site(site):
    yield site
    airflow.stop(site.workspace)
    postgres.stop(site.workspace)


@pytest.fixture(scope="module")
def parsed(tmp_path_factory):
    home = tmp_path_factory.mktemp("parsed")
    (home / "tailwatch.toml").write_text('schedule = "15 3 * * *"\ntuning_schedule = ""\ntask_minutes = 30')
    variables = os.environ | {
        "TAILWATCH_HOME": str(home),
        "AIRFLOW_HOME": str(tmp_path_factory.mktemp("airflow")),
    }
    folder = subprocess.check_output([sys.executable, "-m", "tailwatch", "dags-folder"], text=True).strip()
    output = subprocess.check_output([sys.executable, "-c", PARSE, folder], env=variables, text=True)
    return json.loads(output.splitlines()[-1]) | {"files": [path.name for path in home.iterdir()]}


def test_parsing_the_dags_imports_nothing_heavy_and_starts_no_database(parsed):
    assert not {"torch", "numpy", "pandas", "great_expectations"} & set(parsed["modules"])
    assert parsed["files"] == ["tailwatch.toml"]


def test_the_schedules_come_from_the_settings(parsed):
    assert parsed["schedules"] == {"tailwatch_nightly": "15 3 * * *", "tailwatch_training": None}


def test_every_task_and_every_run_has_a_time_limit(parsed):
    long = {name: hours for name, hours in parsed["hours"].items() if hours != 0.5}
    assert long == dict.fromkeys(["close_run", "tailwatch_nightly", "tailwatch_training"], 12)


def test_every_task_retries_transient_errors_and_no_others(parsed):
    assert parsed["fewest_retries"] > 0
    assert parsed["retries"] == [["KeyError", False], ["TailwatchError", False], ["TransientError", True]]


def test_up_names_a_port_that_is_taken_and_starts_nothing(site, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setenv("TAILWATCH_AIRFLOW_PORT", str(port))
        done = site.command("up")
    assert done.returncode == 1
    assert f"port {port}" in done.stderr
    assert "Traceback" not in done.stderr
    assert not postgres.is_running(site.workspace)


def test_a_bad_schedule_is_named_before_airflow_starts(site, monkeypatch):
    monkeypatch.setenv("TAILWATCH_SCHEDULE", "nightly")
    with pytest.raises(TailwatchError, match=r"schedules in tailwatch\.toml"):
        list(airflow.run_embedded(site.workspace, "prepare"))


def test_the_demo_refuses_a_workspace_with_real_feeds(site):
    site.toy_feed("sim-tyres")
    done = site.command("demo")
    assert done.returncode == 1
    assert "sim-tyres" in done.stderr
    assert [file.name for file in site.workspace.feeds.iterdir()] == ["sim-tyres.toml"]


def test_the_demos_own_workspace_ignores_the_real_database_and_inbox(workspace, monkeypatch, tmp_path):
    monkeypatch.delenv("TAILWATCH_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TAILWATCH_INBOX", str(workspace.inbox))
    with demo_workspace() as demo:
        assert demo.settings.database_url is None
        assert demo.inbox == Path(tmp_path, "tailwatch-demo/inbox").resolve()


def test_the_demos_night_prints_a_line_a_stage_fails_with_its_feed_and_stops_its_database(site, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(REPOSITORY))
    site.toy_feed("sim-tyres", simulated=True, model={"broken": True})
    site.drop("sim-tyres/flights.csv", flights())
    lines = []
    with pytest.raises(TailwatchError, match=r"night failed.*diverged"), demo_workspace() as demo:
        lines.extend(run_nightly_dag(demo))
    stages = [line.split(":")[0].removeprefix("sim-tyres ") for line in lines]
    assert stages == ["records", "ingest", "validate", "train FAILED", "score", "plan", "report"]
    assert not postgres.is_running(site.workspace)
    assert site.value("SELECT count(*) FROM pg_database WHERE datname = 'airflow'") == 0
