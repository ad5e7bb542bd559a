import os

import pandas as pd
import pytest

from tailwatch.config.workspace import S3Location
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.storage import lake as lake_module
from tailwatch.storage.lake import Lake
from tailwatch.storage.objects import ChangedObjectError, MissingObjectError
from tailwatch.storage.stores import open_store
from tests import servers


@pytest.fixture(params=["disk", "s3"])
def location(request, tmp_path):
    if request.param == "disk":
        return tmp_path / "store"
    return S3Location(request.getfixturevalue("bucket").removeprefix("s3://"), "a/prefix")


@pytest.fixture
def store(location):
    return open_store(location)


def keys(store, prefix=""):
    return sorted(found.key for found in store.list(prefix))


def test_what_is_written_is_read_listed_and_deleted(store):
    assert keys(store) == list(store.children()) == []
    names = ["feed/März +%20.csv", "feed/deep/b", "feed2/c"]
    for name in names:
        store.write(name, name.encode())
    assert [store.read(name).decode() for name in names] == names
    assert keys(store, "feed") == sorted(names[:2])
    store.write("loose", b"")
    assert sorted(store.children()) == ["feed/", "feed2/", "loose"]
    store.delete(names[0])
    with pytest.raises(MissingObjectError):
        store.read(names[0])


def test_an_object_that_changed_since_it_was_listed_is_refused(store):
    store.write("a", b"first")
    [listed] = store.list()
    assert store.read("a", listed.stamp) == b"first"
    store.write("a", b"second")
    with pytest.raises(ChangedObjectError):
        store.read("a", listed.stamp)


def test_a_listing_goes_past_a_thousand_keys(store):
    for number in range(1005):
        store.write(f"{number:04}", b"")
    assert len(keys(store)) == 1005


def test_a_large_object_comes_back_whole(store, location):
    content = os.urandom(9 << 20)
    store.write("large", content)
    assert store.read("large") == content
    if isinstance(location, S3Location):
        assert next(store.list()).stamp.endswith("-2"), "uploaded in two parts"


def test_a_damaged_lake_object_is_caught_by_its_checksum(location):
    lake = Lake(location)
    key = lake.put_frame("recordings", pd.DataFrame({"a": [1.0]}))
    lake.store.write(key, lake.store.read(key)[::-1])
    with pytest.raises(TailwatchError, match="is damaged"):
        lake.get_table(key)


def test_a_lake_object_of_a_newer_format_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(lake_module, "FORMAT_VERSION", lake_module.FORMAT_VERSION + 1)
        key = Lake(tmp_path).put_frame("recordings", pd.DataFrame({"a": [1.0]}))
    with pytest.raises(TailwatchError, match="newer Tailwatch"):
        Lake(tmp_path).get_table(key)


def test_folder_markers_in_s3_are_not_files(bucket, moto_endpoint):
    name = bucket.removeprefix("s3://")
    servers.s3_client(moto_endpoint).put_object(Bucket=name, Key="inbox/feed/")
    assert keys(open_store(S3Location(name, "inbox"))) == []


def test_a_missing_bucket_is_final_and_an_unreachable_server_is_transient(bucket, monkeypatch):
    with pytest.raises(TailwatchError, match="NoSuchBucket") as caught:
        keys(open_store(S3Location("nowhere", "")))
    assert not isinstance(caught.value, TransientError)
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{servers.free_ports(1)[0]}")
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    with pytest.raises(TransientError):
        open_store(S3Location("fleet", "")).write("a", b"")
