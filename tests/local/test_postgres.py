import os
import pwd
import shutil
import signal
import socket
import stat
import subprocess
import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import psycopg2
import pytest

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.operations.servers.setup import set_up_postgres
from tailwatch.storage import postgres, postgres_programs
from tailwatch.storage.private_files import wait_until
from tests.site import Site


@pytest.fixture
def private(tmp_path, monkeypatch):
    monkeypatch.delenv("TAILWATCH_POSTGRES_BIN", raising=False)
    tmp_path.chmod(0o700)
    workspace = Workspace.open(tmp_path / ("the fleet's 100% café " + "long " * 30).strip())
    yield workspace
    postgres.stop(workspace)


def ask(url, query):
    with closing(psycopg2.connect(url)) as connection, connection, connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


def postmaster(workspace):
    return psutil.Process(int((workspace.home / "postgres/data/postmaster.pid").read_bytes().split()[0]))


def keep_a_row(workspace):
    return ask(postgres.database_url(workspace), "CREATE TABLE kept AS SELECT 'É' AS name; TABLE kept")


def test_data_outlives_a_restart_under_a_closed_parent_and_an_awkward_path(private):
    keep_a_row(private)
    url = postgres.database_url(private)
    postgres.stop(private)
    assert not postgres.is_running(private)
    assert postgres.database_url(private) == url
    assert ask(url, "SELECT name || current_setting('server_encoding') FROM kept") == "ÉUTF8"
    assert stat.S_IMODE(private.home.parent.stat().st_mode) == 0o700


def test_only_the_holder_of_the_password_can_log_in(private):
    url = postgres.database_url(private)
    password = urlsplit(url).password
    for guess in ("", "tailwatch"):
        with pytest.raises(psycopg2.OperationalError, match="password"):
            psycopg2.connect(url.replace(password, guess))
    assert ask(url, "SELECT array_agg(DISTINCT auth_method) FROM pg_hba_file_rules") == ["scram-sha-256"]
    assert ask(url, "SHOW listen_addresses") == "127.0.0.1"
    assert ask(url, "SHOW unix_socket_directories") == ""
    folder = private.home / "postgres"
    assert not any(path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir()))
    assert password not in (folder / "server.log").read_text() + " ".join(postmaster(private).cmdline())


def test_callers_that_arrive_together_share_one_server(private):
    with ThreadPoolExecutor(6) as pool:
        urls = list(pool.map(lambda name: postgres.database_url(private, name), ["one", "two"] * 3))
    assert len({urlsplit(url).port for url in urls}) == 1
    assert [ask(url, "SELECT current_database()") for url in urls] == ["one", "two"] * 3


def test_committed_rows_survive_a_killed_server(private):
    keep_a_row(private)
    server = postmaster(private)
    server.kill()
    assert wait_until(lambda: not postgres.is_running(private), 60)
    assert ask(postgres.database_url(private), "TABLE kept") == "É"


def test_after_a_reboot_a_reused_process_id_and_port_are_left_to_their_new_owners(private):
    port = urlsplit(postgres.database_url(private)).port
    pid_file = private.home / "postgres/data/postmaster.pid"
    rest = pid_file.read_bytes().split(b"\n", 1)[1]
    postgres.stop(private)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other, socket.create_server(("127.0.0.1", port)):
        pid_file.write_bytes(b"%d\n%s" % (other.pid, rest))
        postgres.stop(private)
        assert ask(postgres.database_url(private), "SELECT inet_server_port()") != port
        assert other.poll() is None


def test_a_workspace_made_again_at_the_same_path_is_empty(private):
    keep_a_row(private)
    orphan = postmaster(private)
    shutil.rmtree(private.home)
    try:
        assert ask(postgres.database_url(Workspace.open(private.home)), "SELECT to_regclass('kept')") is None
    finally:
        orphan.send_signal(signal.SIGQUIT)


def test_a_copied_workspace_has_the_data_and_a_server_of_its_own(private):
    keep_a_row(private)
    copy = Workspace.locate(shutil.copytree(private.home, private.home.with_name("copy")))
    try:
        assert ask(postgres.database_url(copy), "DELETE FROM kept RETURNING name") == "É"
    finally:
        postgres.stop(copy)
    assert postgres.is_running(private)
    assert ask(postgres.database_url(private), "TABLE kept") == "É"


def test_data_of_another_major_version_is_refused_by_name(private):
    (private.home / "postgres/data").mkdir(parents=True)
    (private.home / "postgres/data/PG_VERSION").write_text("99\n")
    with pytest.raises(TailwatchError, match=r"written by PostgreSQL 99.*postgres_bin"):
        postgres.database_url(private)


def test_a_postgres_bin_without_the_programs_is_an_error_and_not_a_fallback(private):
    (private.home / "tailwatch.toml").write_text('postgres_bin = "/nowhere"')
    with pytest.raises(TailwatchError, match="postgres_bin = /nowhere does not hold initdb"):
        postgres.database_url(Workspace.locate(private.home))


def test_only_set_up_installs_a_server_that_is_missing(private, monkeypatch, tmp_path):
    installer = tmp_path / "bin/conda"
    installer.parent.mkdir()
    installer.write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/asked')
    installer.chmod(0o700)
    monkeypatch.setenv("PATH", str(installer.parent))
    monkeypatch.setattr(postgres_programs, "PACKAGE_FOLDERS", ())
    monkeypatch.setattr(postgres_programs, "conda_prefix", lambda: tmp_path)
    with pytest.raises(TailwatchError, match=r"not installed.*tailwatch setup"):
        postgres.database_url(private)
    assert not (tmp_path / "asked").exists()
    with pytest.raises(TailwatchError, match="not installed"):
        set_up_postgres(private)
    assert "postgresql=17" in (tmp_path / "asked").read_text()


def test_down_says_what_it_stopped_whatever_is_wrong_with_the_settings(private, monkeypatch):
    postgres.database_url(private)
    (private.home / "tailwatch.toml").write_text("inbocks = ")
    monkeypatch.setenv("TAILWATCH_HOME", str(private.home))
    assert Site(private).command("down").stdout.startswith("Stopped PostgreSQL")
    assert not postgres.is_running(private)
    assert Site(private).command("down").stdout.startswith("Nothing is running")


def test_stopping_a_workspace_that_never_started_creates_nothing(tmp_path):
    postgres.stop(Workspace.locate(tmp_path / "new"))
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(os.geteuid() != 0, reason="Every other test already runs as an ordinary user.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_an_ordinary_user_runs_a_server_too(private):
    postgres.database_url(private)  # Loads every module, while they can still be read.
    account = pwd.getpwnam("nobody")
    with tempfile.TemporaryDirectory(" of nobody", dir="/tmp") as home:
        os.chown(home, account.pw_uid, account.pw_gid)
        if (child := os.fork()) == 0:
            try:
                os.setgid(account.pw_gid)
                os.setuid(account.pw_uid)
                workspace = Workspace.open(Path(home))
                keep_a_row(workspace)
                postgres.stop(workspace)
                os._exit(0)
            finally:
                traceback.print_exc()
                os._exit(1)
        assert os.waitpid(child, 0)[1] == 0
        assert Path(home, "postgres/data/PG_VERSION").stat().st_uid == account.pw_uid
