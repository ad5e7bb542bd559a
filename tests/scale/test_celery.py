"""Airflow's CeleryExecutor, Redis and two workers that share only PostgreSQL and S3."""

import shutil
import subprocess
from contextlib import ExitStack

import pytest
from pydantic import SecretStr

from tailwatch.config.workspace import Workspace
from tailwatch.operations.servers import airflow, airflow_home
from tailwatch.operations.servers.airflow_home import environment, python_module
from tailwatch.storage import postgres
from tailwatch.storage.database import connect
from tailwatch.storage.private_files import wait_until
from tests import servers
from tests.site import REPOSITORY, Site
from tests.toy_system import flights

PATIENCE = 400
# Enough rows for two shards of scoring.
TAILS = [f"T{number}" for number in range(80)]
SETTINGS = {
    "CORE__EXECUTOR": "CeleryExecutor",
    "CELERY__WORKER_CONCURRENCY": 1,
    "CELERY__SYNC_PARALLELISM": 1,
    "SCHEDULER__TASK_INSTANCE_HEARTBEAT_TIMEOUT": 15,
    "SCHEDULER__TASK_INSTANCE_HEARTBEAT_TIMEOUT_DETECTION_INTERVAL": 2,
}


class Cluster:
    def __init__(self, stack, folder):
        self.stack, self.folder = stack, folder
        self.workspace = Workspace.open()
        stack.callback(postgres.stop, self.workspace)
        core = "[core]\ndags_are_paused_at_creation = False\ndefault_task_retry_delay = 1"
        (airflow_home.folder(self.workspace) / "airflow.cfg").write_text(core)
        list(airflow.run_embedded(self.workspace, "prepare"))
        [port] = servers.free_ports(1)
        redis = [servers.program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
        stack.enter_context(servers.running(redis, folder / "redis.log", cwd=folder))
        settings = SETTINGS | {
            "CELERY__BROKER_URL": f"redis://127.0.0.1:{port}/0",
            "CELERY__RESULT_BACKEND": postgres.database_url(self.workspace, "airflow").replace(
                "postgresql", "db+postgresql+psycopg2"
            ),
        }
        self.variables = environment(self.workspace) | {
            f"AIRFLOW__{name}": str(value) for name, value in settings.items()
        }

    def start(self, name, *arguments, **variables):
        command, log = python_module("airflow", *arguments), self.folder / f"{name}.log"
        return self.stack.enter_context(
            servers.running(command, log, env=self.variables | variables, cwd=self.folder)
        )

    def start_worker(self, name):
        """In a folder of its own, with nothing but a copy of the feed files."""
        home = self.folder / name
        shutil.copytree(self.workspace.feeds, home / "feeds")
        folders = {
            "TAILWATCH_HOME": str(home),
            "AIRFLOW_HOME": str(home),
            "AIRFLOW__LOGGING__BASE_LOG_FOLDER": str(home / "logs"),
        }
        options = ["--skip-serve-logs", "--without-mingle", "--without-gossip", "--celery-hostname", name]
        return self.start(name, "celery", "worker", *options, **folders)

    def stages_run_by(self, name):
        return {log.name.removeprefix("task_id=") for log in (self.folder / name).glob("logs/*/*/task_id=*")}


@pytest.fixture
def cluster(site, tmp_path, monkeypatch):
    (tmp_path / "s3").mkdir()
    with ExitStack() as stack:
        variables = servers.s3_variables(stack.enter_context(servers.seaweedfs(tmp_path / "s3"))) | {
            "TAILWATCH_INBOX": "s3://fleet/inbox",
            "TAILWATCH_LAKE": "s3://fleet/lake",
            "TAILWATCH_SHARD_MEGABYTES": "0.6",
            "TAILWATCH_SCHEDULE": "0 0 29 2 *",
            "TAILWATCH_AIRFLOW_PORT": str(servers.free_ports(1)[0]),
            "PYTHONPATH": str(REPOSITORY),
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        yield Cluster(stack, tmp_path)


def test_two_workers_on_s3_give_the_tables_of_one_process_on_disk_though_one_is_killed(
    site, cluster, new_database
):
    on_disk, in_s3 = site.with_settings(database_url=SecretStr(new_database())), Site(cluster.workspace)
    site.toy_feed()
    cluster.start("api", "api-server")
    cluster.start("scheduler", "scheduler", "--skip-serve-logs")
    doomed, _ = cluster.start_worker("first"), cluster.start_worker("second")
    for place in (on_disk, in_s3):
        for part in range(4):
            place.drop(
                f"tyres/{part}.csv", flights(TAILS[part::4], days=range(-80, 0), seed=part).assign(tread=10)
            )
        place.drop("tyres/copy.csv", flights(TAILS[::4], days=range(-80, 0)).assign(tread=10))
        place.drop("tyres/empty.csv", "")
    on_disk.night()
    assert wait_until(
        lambda: " ready." in (cluster.folder / "first.log").read_text() or doomed.poll(), PATIENCE, every=0.5
    )
    assert doomed.poll() is None, (cluster.folder / "first.log").read_text()

    with connect(in_s3.workspace) as database, database.transaction():
        # No shard can commit, so each worker is caught in the middle of one.
        database.execute("LOCK batch IN SHARE MODE")
        trigger = python_module("airflow", "dags", "trigger", "tailwatch_nightly")
        subprocess.run(trigger, env=cluster.variables, check=True, capture_output=True)
        ingesting = "SELECT count(*) FROM stages WHERE stage = 'ingest'"
        assert wait_until(lambda: in_s3.value(ingesting) == 2, PATIENCE, every=0.5)
        servers.kill_tree(doomed)
    cluster.start_worker("third")
    assert wait_until(lambda: in_s3.value("SELECT status FROM runs") != "running", PATIENCE, every=1)

    assert in_s3.value("SELECT status FROM runs") == "succeeded", in_s3.rows("SELECT * FROM stages")
    assert in_s3.tables() == on_disk.tables()
    assert in_s3.value("SELECT count(*) FROM tailwatch_store.scoring") == 80 * 80 * 4
    assert in_s3.value("SELECT count(shard) FROM stages WHERE stage = 'score' AND status = 'succeeded'") == 2
    assert all(cluster.stages_run_by(worker) for worker in ("first", "second", "third"))
    assert not (cluster.folder / "second" / "lake").exists()
    logs = "".join(log.read_text() for log in cluster.folder.rglob("*.log") if "s3" not in log.parts)
    assert servers.SECRET_KEY not in logs
    assert in_s3.workspace.settings.database_url.get_secret_value().split(":")[2].split("@")[0] not in logs
