import logging
import os
import uuid
from contextlib import closing
from pathlib import Path

import psycopg2
import pytest
from hypothesis import settings

from tailwatch.config.workspace import Workspace
from tailwatch.storage import postgres
from tests.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")

PUBLIC_DATA = Path(os.environ.get("PUBLIC_DATA") or Path(__file__).parents[2] / "shared" / "data")

# A developer's own workspace and server are never the tests'.
for name in [name for name in os.environ if name.startswith("TAILWATCH_")]:
    del os.environ[name]
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"


@pytest.fixture(scope="session")
def public_data():
    if not PUBLIC_DATA.is_dir():
        pytest.skip("the public data sets are absent; PUBLIC_DATA names their folder")
    return PUBLIC_DATA


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    """Gives the URL of an empty database. One real server serves all the tests of a process."""
    server = Workspace.open(tmp_path_factory.mktemp("server"))
    with closing(psycopg2.connect(postgres.database_url(server))) as connection:
        connection.autocommit = True
        connection.cursor().execute("ALTER SYSTEM SET fsync = off")
        connection.cursor().execute("SELECT pg_reload_conf()")
    yield lambda: postgres.database_url(server, f"test_{uuid.uuid4().hex}")
    postgres.stop(server)


@pytest.fixture
def workspace(tmp_path, monkeypatch, new_database):
    monkeypatch.setenv("TAILWATCH_HOME", str(tmp_path / "workspace"))
    monkeypatch.setenv("TAILWATCH_DATABASE_URL", new_database())
    monkeypatch.setenv("TAILWATCH_SETTLE_SECONDS", "0")
    # Forks would cost a small night more than its work does.
    monkeypatch.setenv("TAILWATCH_WORKERS", "1")
    return Workspace.open()


@pytest.fixture
def site(workspace):
    return Site(workspace)


@pytest.fixture(scope="session")
def moto_endpoint():
    from moto.server import ThreadedMotoServer

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    server.start()
    yield f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    server.stop()


@pytest.fixture
def bucket(moto_endpoint, monkeypatch):
    """The URL of a new bucket, with boto3 pointed at its server."""
    from tests import servers

    for name, value in servers.s3_variables(moto_endpoint).items():
        monkeypatch.setenv(name, value)
    name = uuid.uuid4().hex
    servers.s3_client(moto_endpoint).create_bucket(Bucket=name)
    return f"s3://{name}"
