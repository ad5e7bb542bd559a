import pytest
from pydantic import SecretStr

from tailwatch.errors import TailwatchError
from tailwatch.storage.s3 import S3Store
from tailwatch.storage.stores import open_store
from tests import servers
from tests.toy_system import flights


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    with servers.seaweedfs(tmp_path_factory.mktemp("seaweedfs")) as endpoint:
        yield endpoint


@pytest.fixture
def in_s3(site, endpoint, monkeypatch, new_database, tmp_path):
    for name, value in servers.s3_variables(endpoint).items():
        monkeypatch.setenv(name, value)
    prefix = f"s3://fleet/{tmp_path.name}"
    site.toy_feed()
    return site.with_settings(
        inbox=f"{prefix}/inbox", lake=f"{prefix}/lake", database_url=SecretStr(new_database())
    )


def test_a_night_on_seaweedfs_gives_the_tables_of_one_on_disk_and_downloads_no_file_twice(
    site, in_s3, monkeypatch
):
    for place in (in_s3, site):
        place.drop("tyres/a b/März.csv", flights())
        place.drop("tyres/empty.csv", "")
        place.drop("records/installations.csv", "serial,tail,position,installed_at\nS1,T1,L,2020-01-01\n")
        place.night()
    assert in_s3.tables() == site.tables()
    assert in_s3.value("SELECT count(*) FROM rul") == 5
    assert any(found.key.endswith("/index.html") for found in open_store(in_s3.workspace.reports).list())

    downloads, read = [], S3Store.read
    monkeypatch.setattr(
        S3Store, "read", lambda store, key, *stamp: downloads.append(key) or read(store, key, *stamp)
    )
    in_s3.drop("tyres/new.csv", flights(["T6"]))
    in_s3.night()
    assert [key for key in downloads if key.endswith(".csv")] == ["new.csv"]


def test_a_wrong_key_fails_the_night_and_is_not_repeated(in_s3, monkeypatch):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "not-the-right-one")
    with pytest.raises(TailwatchError, match="SignatureDoesNotMatch") as caught:
        in_s3.night()
    told = f"{caught.value} {in_s3.rows('SELECT summary FROM stages')}"
    assert "not-the-right-one" not in told
    assert servers.ACCESS_KEY not in told
