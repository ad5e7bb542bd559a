"""Servers as companies run them: behind a pooler, with narrow rights, and with newer clients."""

import socket
import uuid
from contextlib import closing, contextmanager

import psycopg2
import pytest
from psycopg2.extensions import make_dsn, parse_dsn
from pydantic import SecretStr

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.operations.backup import back_up, restore_backup
from tailwatch.storage.database import connect
from tailwatch.storage.postgres_programs import service_account
from tailwatch.storage.private_files import wait_until
from tests import servers
from tests.site import Site
from tests.toy_system import flights


def as_administrator(url, statements):
    with closing(psycopg2.connect(url)) as connection, connection:
        connection.cursor().execute(statements)


def after_a_night(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    site.night()
    return site


@pytest.fixture
def url(workspace):
    return workspace.settings.database_url.get_secret_value()


@pytest.fixture
def site_at(tmp_path):
    def make(url, **settings):
        site = Site(Workspace.open(tmp_path / uuid.uuid4().hex))
        return site.with_settings(database_url=SecretStr(url), **settings)

    return make


@contextmanager
def pgbouncer(url, folder, options):
    server, [port] = parse_dsn(url), servers.free_ports(1)
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\nfleet = {make_dsn(**server)}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\n{options}\n"
    )
    user = ["--user", account.pw_name] if (account := service_account()) else []

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with servers.running([servers.program("pgbouncer"), *user, folder / "pgbouncer.ini"], folder / "log"):
        assert wait_until(listens, 60), (folder / "log").read_text()
        yield f"postgresql://anyone@127.0.0.1:{port}/fleet"


@pytest.mark.parametrize("round_robin", [0, 1])
def test_a_pooler_in_transaction_mode_is_refused_by_name(url, site_at, tmp_path, round_robin):
    with pgbouncer(url, tmp_path, f"pool_mode = transaction\nserver_round_robin = {round_robin}") as pooled:
        with closing(psycopg2.connect(pooled)) as one, closing(psycopg2.connect(pooled)) as other:
            for client in (one, other):
                client.cursor().execute("SELECT 'two open transactions fill the pool with two servers'")
            for client in (one, other):
                client.commit()
        with pytest.raises(TailwatchError, match=r"PgBouncer.*session") as refusal:
            site_at(pooled).night()
    assert refusal.type is TailwatchError


def test_a_night_runs_through_a_pooler_in_session_mode(url, site_at, tmp_path):
    with pgbouncer(url, tmp_path, "pool_mode = session") as pooled:
        assert after_a_night(site_at(pooled)).value("SELECT count(*) FROM rul") == 5


def test_a_role_that_only_owns_the_two_schemas_runs_backs_up_and_restores(new_database, site_at, tmp_path):
    sites = []
    for url in (new_database(), new_database()):
        role = f"role_{uuid.uuid4().hex}"
        as_administrator(
            url,
            f"""CREATE ROLE {role} LOGIN PASSWORD 'for-this-test';
                CREATE SCHEMA tailwatch AUTHORIZATION {role};
                CREATE SCHEMA tailwatch_store AUTHORIZATION {role}""",
        )
        sites.append(site_at(make_dsn(url, user=role, password="for-this-test")))
    used, empty = after_a_night(sites[0]), sites[1]
    back_up(used.workspace, tmp_path / "backup")
    restore_backup(empty.workspace, tmp_path / "backup")
    assert empty.tables() == used.tables()


def test_a_server_that_is_read_only_for_now_is_worth_trying_again(site, url):
    site.rows("SELECT 1")
    as_administrator(url, f"ALTER DATABASE {parse_dsn(url)['dbname']} SET default_transaction_read_only = on")
    with pytest.raises(TransientError, match="read-only"):
        site.night()


def test_a_wait_for_a_lock_ends_and_both_sides_watch_for_a_vanished_host(site):
    with connect(site.workspace) as holder:
        holder.lock("feed tyres")
        hasty = site.with_settings(task_minutes=0.01)
        with pytest.raises(TransientError, match="timeout"), connect(hasty.workspace) as waiter:
            waiter.lock("feed tyres")
        assert (
            holder.value("SHOW tcp_keepalives_idle")
            == holder.connection.info.dsn_parameters["keepalives_idle"]
        )


def test_a_backup_made_by_newer_clients_with_no_server_beside_them_restores(
    url, site_at, new_database, tmp_path
):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/pg_dump").symlink_to(servers.program("pg_dump-17"))
    used, empty = after_a_night(site_at(url, postgres_bin=tmp_path / "bin")), site_at(new_database())
    back_up(used.workspace, tmp_path / "backup")
    assert "SET transaction_timeout" in (tmp_path / "backup/database.sql").read_text()
    restore_backup(empty.workspace, tmp_path / "backup")
    assert empty.tables() == used.tables()


def test_a_restore_that_fails_halfway_leaves_the_database_as_it_was(site, site_at, new_database, tmp_path):
    back_up(after_a_night(site).workspace, tmp_path / "backup")
    with (tmp_path / "backup/database.sql").open("a") as dump:
        dump.write("SELECT 1 / 0;\n")
    empty = site_at(new_database())
    with pytest.raises(TailwatchError, match="division by zero"):
        restore_backup(empty.workspace, tmp_path / "backup")
    assert empty.rows("SELECT * FROM runs") == []
