import numpy as np
import pandas as pd
import pytest

from tailwatch.config.workspace import Workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import zema
from tailwatch.errors import TailwatchError
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.storage.feed_files import load_feed

RATES = {"PS": 100, "EP": 100, "FS": 10}
SENSORS = "PS1 PS2 PS3 PS4 PS5 PS6 EPS1 FS1 FS2 TS1 TS2 TS3 TS4 VS1 CE CP SE".split()  # noqa: SIM905


@pytest.fixture
def home(tmp_path):
    return Workspace.open(tmp_path / "home")


def rig(folder, native=False):
    """Writes three cycles, and gives each sensor's one-second means."""
    folder.mkdir()
    means = {}
    for name in SENSORS:
        values = np.random.default_rng(len(means)).integers(
            1, 40, (3, 60, RATES.get(name[:2], 1) if native else 1)
        )
        np.savetxt(folder / f"{name}.txt", values.reshape(3, -1), "%d", "\t")
        means[name] = values.mean(axis=2)
    (folder / "profile.txt").write_text("3\t100\t0\t130\t1\n3\t73\t0\t130\t0\n20\t73\t0\t130\t0\n")
    return means


def imported(home, folder):
    zema.deliver(folder, Delivery(home))
    [file] = (home.inbox / "zema" / folder.name).iterdir()
    return read_extract(file.read_bytes(), f"{folder.name}/{file.name}", load_feed(home, "zema"))


def test_folders_at_different_rates_add_to_one_feed_as_block_means(home, tmp_path):
    for tail, native in (("fast", True), ("slow", False)):
        means = rig(tmp_path / tail, native)
        contents = imported(home, tmp_path / tail)
        assert set(contents.recordings["tail"]) == {tail}
        assert set(contents.recordings["observed_at"].diff().dropna()) == {pd.Timedelta(minutes=1)}
        for name in SENSORS:
            np.testing.assert_allclose(contents.samples[name], means[name].ravel())
    spans = pd.read_csv(home.inbox / "records" / "inspections-zema-fast.csv")
    assert spans.groupby("component")["state"].agg(list).to_dict() == {
        "cooler": [3, 20],
        "valve": [100, 73],
        "pump": [0],
        "accumulator": [130],
    }


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("CE.txt", None, "lacks CE.txt"),
        ("CE.txt", "1\t2\n", "CE.txt has 1 rows"),
        ("CE.txt", "1\t2\n1\tx\n1\t2\n", "CE.txt must hold rows of numbers"),
        ("profile.txt", "3\t100\t0\t130\n" * 2 + "3\t55\t0\t130\n", "row 3: the valve's state is 55"),
    ],
)
def test_a_damaged_folder_is_refused_with_the_place(home, tmp_path, file, text, message):
    rig(tmp_path / "rig")
    (tmp_path / "rig" / file).unlink()
    if text:
        (tmp_path / "rig" / file).write_text(text)
    with pytest.raises(TailwatchError, match=message):
        zema.deliver(tmp_path / "rig", Delivery(home))


def test_the_published_native_cycles_resample_to_their_one_second_rows(home, public_data):
    native = public_data / "zema" / "ten-cycles-native"
    samples, rows = imported(home, native).samples, np.loadtxt(native / "cycle_index.txt", int)
    for name in SENSORS:
        expected = np.loadtxt(public_data / "zema" / "all-cycles-1hz" / f"{name}.txt")[rows]
        np.testing.assert_allclose(samples[name], expected.ravel(), rtol=1e-5, atol=1e-4)
