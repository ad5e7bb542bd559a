import h5py
import numpy as np
import pandas as pd
import pytest

from tailwatch.config.workspace import Workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import cmapss, ncmapss
from tailwatch.datasets.simulator import engine
from tailwatch.datasets.simulator.fleet import Fleet
from tailwatch.errors import TailwatchError
from tailwatch.storage.feed_files import load_feed


@pytest.fixture
def delivery(tmp_path):
    return Delivery(Workspace.open(tmp_path / "home"))


def write_cmapss(file, lengths):
    rng = np.random.default_rng(0)
    units = enumerate(lengths, 1)
    np.savetxt(file, [[unit, n + 1, *rng.normal(size=24)] for unit, size in units for n in range(size)], "%g")


def inbox_of(delivery):
    inbox = delivery.workspace.inbox
    return {file.relative_to(inbox): file.read_bytes() for file in inbox.rglob("*.*")}


def test_cmapss_test_engines_are_on_wing_with_a_life_after_one_night(site, tmp_path):
    write_cmapss(tmp_path / "train_FD001.txt", [40, 50, 60])
    write_cmapss(tmp_path / "test_FD001.txt", [20, 35])
    cmapss.deliver(tmp_path, Delivery(site.workspace))
    site.night()
    lives = site.frame("SELECT * FROM rul ORDER BY serial")
    assert lives["serial"].tolist() == ["FD001-test-1", "FD001-test-2"]
    assert lives["rul"][0] > lives["rul"][1]
    assert lives["due_date"].notna().all()


def test_importing_cmapss_twice_writes_the_same_files(delivery, tmp_path):
    write_cmapss(tmp_path / "train_FD002.txt", [5, 6])
    cmapss.deliver(tmp_path, delivery)
    first = inbox_of(delivery)
    cmapss.deliver(tmp_path, delivery)
    assert len(first) == 2
    assert inbox_of(delivery) == first


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "cannot be read"), (b"\xff\xfe\x80", "cannot be read"), (b"1 1 0.5\n", "has 3 columns"),
     (b"1 " * 26 + b"\n" + b"x " * 26, "row 2")],
)  # fmt: skip
def test_a_file_that_is_not_cmapss_is_named_and_nothing_is_written(delivery, tmp_path, content, message):
    write_cmapss(tmp_path / "test_FD001.txt", [5])
    (tmp_path / "train_FD001.txt").write_bytes(content)
    with pytest.raises(TailwatchError, match=rf"train_FD001.txt.*{message}"):
        cmapss.deliver(tmp_path, delivery)
    assert not inbox_of(delivery)


def test_ncmapss_flights_are_summarised_across_chunks_from_observable_tables(delivery, tmp_path, monkeypatch):
    monkeypatch.setattr(ncmapss, "_ROWS_AT_ONCE", 70)
    rng = np.random.default_rng(0)
    conditions, sensors = rng.normal(30_000, 500, (300, 2)), rng.normal(600, 5, (300, 2))
    names = {"A": ["unit", "cycle", "Fc", "hs"], "W": ["alt", "Mach"], "X_s": ["T24", "Wf"]}
    with h5py.File(tmp_path / "N-CMAPSS_DS02-006.h5", "w") as file:
        for table, columns in names.items():
            file[f"{table}_var"] = np.array(columns, "S")
        for split, unit in {"dev": 2, "test": 11}.items():
            file[f"A_{split}"] = [[unit, 1 + second // 100, 3, 1.0] for second in range(300)]
            file[f"W_{split}"], file[f"X_s_{split}"] = conditions, sensors
    ncmapss.deliver(tmp_path / "N-CMAPSS_DS02-006.h5", delivery)

    inbox = delivery.workspace.inbox
    flights = pd.read_parquet(inbox / "ncmapss" / "DS02-006-dev.parquet")
    assert flights["cycle"].tolist() == [1, 2, 3]
    assert flights["T24"].to_numpy() == pytest.approx(sensors[:, 0].reshape(3, 100).mean(1))
    assert flights["alt_std"].to_numpy() == pytest.approx(conditions[:, 0].reshape(3, 100).std(1))
    channels = load_feed(delivery.workspace, "ncmapss").channels
    assert [name for name, channel in channels.items() if not channel.condition] == ["T24", "Wf"]
    records = pd.concat(map(pd.read_csv, (inbox / "records").iterdir())).set_index("serial")
    assert records["removal_reason"].dropna().to_dict() == {"DS02-006-dev-2": "failure"}


def test_a_file_that_is_not_ncmapss_is_refused(delivery, tmp_path):
    (tmp_path / "text.h5").write_text("no")
    h5py.File(tmp_path / "empty.h5", "w").close()
    for name in ("text.h5", "empty.h5", "absent.h5"):
        with pytest.raises(TailwatchError, match=f"{name} cannot be read as N-CMAPSS"):
            ncmapss.deliver(tmp_path / name, delivery)


def test_simulated_nights_are_the_same_however_they_are_asked_for(delivery, tmp_path):
    fleet = Fleet(7, 0, pd.Timestamp("2030-01-01", tz="UTC"))
    in_two = Delivery(Workspace.open(tmp_path / "other"))
    engine.deliver(fleet, range(14), delivery)
    engine.deliver(fleet, range(3), in_two)
    engine.deliver(fleet, range(3, 14), in_two)

    def extracts(written):
        return {path: content for path, content in inbox_of(written).items() if path.parts[0] == engine.FEED}

    def installations(written):
        files = sorted((written.workspace.inbox / "records").iterdir())
        return pd.concat(map(pd.read_csv, files)).groupby("serial").last()

    assert extracts(in_two) == extracts(delivery)
    pd.testing.assert_frame_equal(installations(in_two), installations(delivery))
    assert len(pd.read_csv(delivery.workspace.inbox / engine.FEED / "2030-01-14.csv")) == 7 * 2 * 5
