"""The configuration of the workspace's own Airflow, and running Python under it."""

import base64
import hashlib
import json
import os
import sys
from pathlib import Path

from tailwatch.bundled import bundled_folder
from tailwatch.config.workspace import Workspace, default_workers
from tailwatch.storage import postgres
from tailwatch.storage.private_files import locked, private_folder, stored_secret, write_private

USER = "admin"

# Written once, and the operator's to edit. What safety rests on is in `environment`, which overrides it.
TUNING = """\
# Airflow's settings for this workspace. After a change: tailwatch down; tailwatch up

[core]
parallelism = {parallelism}
dags_are_paused_at_creation = False
dagbag_import_timeout = 120
default_task_retry_delay = 120

[api]
instance_name = Tailwatch

[dag_processor]
parsing_processes = 1
min_file_process_interval = 120
dag_file_processor_timeout = 150
print_stats_interval = 0

[logging]
colored_console_log = False
namespace_levels = http.access=WARNING

[scheduler]
orphaned_tasks_check_interval = 30

[workers]
# A worker may notice the end of a task only at its next heartbeat.
min_heartbeat_interval = 1
# Training keeps every core busy, and the API is then slow to answer.
max_failed_heartbeats = 150
execution_api_timeout = 60
execution_api_retries = 8
"""


def folder(workspace: Workspace) -> Path:
    return private_folder(workspace.home / "airflow")


def logs_folder(workspace: Workspace) -> Path:
    return workspace.home / "airflow/logs"


def password_file(workspace: Workspace) -> Path:
    return folder(workspace) / "password"


def python_module(name: str, *arguments: str) -> list[str]:
    """The command that runs a module in this installation, whatever is on PATH or in the current folder."""
    return [sys.executable, "-P", "-m", name, *arguments]


def environment(workspace: Workspace, database: str = "airflow") -> dict[str, str]:
    """The variables that point Airflow at this workspace. Starts the private PostgreSQL.

    The caller's own AIRFLOW* variables are dropped: they belong to another Airflow, whose database we
    must never migrate.
    """
    home = folder(workspace)
    with locked(home / "files.lock"):
        secret = stored_secret(home / "secret")
        write_private(home / "users.json", json.dumps({USER: stored_secret(password_file(workspace))}))
        if not (home / "airflow.cfg").exists():
            write_private(home / "airflow.cfg", TUNING.format(parallelism=default_workers()))
    port = workspace.settings.airflow_port
    options = {
        "API__HOST": "127.0.0.1",
        "API__PORT": port,
        "API__SECRET_KEY": _key(secret, "api", "sha256"),
        "API_AUTH__JWT_SECRET": _key(secret, "jwt", "sha512"),
        "CORE__DAGS_FOLDER": bundled_folder("dags"),
        "CORE__EXECUTION_API_SERVER_URL": f"http://127.0.0.1:{port}/execution/",
        "CORE__FERNET_KEY": _key(secret, "fernet", "sha256"),
        "CORE__HOSTNAME_CALLABLE": "socket.gethostname",
        "CORE__LOAD_EXAMPLES": False,
        # Only a fork inherits the libraries that the scheduler has loaded. On macOS, forking is unsafe.
        "CORE__MP_START_METHOD": "fork" if sys.platform == "linux" else "spawn",
        "CORE__PLUGINS_FOLDER": home / "plugins",
        "CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE": home / "users.json",
        "CORE__SIMPLE_AUTH_MANAGER_USERS": f"{USER}:admin",
        # Airflow 3.3 leaves the driver to SQLAlchemy, whose default is psycopg 3.
        "DATABASE__SQL_ALCHEMY_CONN": postgres.database_url(workspace, database).replace(
            "postgresql", "postgresql+psycopg2", 1
        ),
        "LOGGING__BASE_LOG_FOLDER": logs_folder(workspace),
        "LOGGING__DAG_PROCESSOR_CHILD_PROCESS_LOG_DIRECTORY": logs_folder(workspace) / "dag_processor",
    }
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")}
    unproxied = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    return {
        **inherited,
        **{f"AIRFLOW__{name}": str(value) for name, value in options.items()},
        **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        "AIRFLOW_HOME": str(home),
        "TAILWATCH_HOME": str(workspace.home),
        "no_proxy": unproxied if unproxied == "*" else ",".join(filter(None, (unproxied, "127.0.0.1"))),
    }


def _key(secret: str, purpose: str, algorithm: str) -> str:
    return base64.urlsafe_b64encode(hashlib.new(algorithm, f"{purpose}:{secret}".encode()).digest()).decode()
