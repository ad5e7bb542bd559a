import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.harness import ingested, query
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import femto, ims
from tailwatch.datasets.simulator.bearing import GEOMETRY, RATE_HZ, RPM, Bearing, shaft_snapshot
from tailwatch.errors import TailwatchError
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.bearing.settings import DEFECTS, Geometry
from tailwatch.systems.bearing.snapshot import resample
from tailwatch.systems.recording import Recording, Signal
from tailwatch_models.bearing.features import envelope_lines, permutation_entropy, singular_spectrum_entropy


def features_of(wave, **model):
    feed = parse_feed("rig", {"system": "bearing", "channels": {"vibration": {}}, "model": model})
    signal = Signal(np.arange(len(wave)) / RATE_HZ, wave)
    (row,) = resample(Recording("A", "1", pd.Timestamp(0, tz="UTC"), {"vibration": signal}), feed)
    return {name: values[0] for name, values in row.columns.items()}


def test_entropies_agree_with_their_definitions():
    wave = np.random.default_rng(0).standard_normal(12_000).cumsum().astype(np.float32)
    singular = np.linalg.svd(wave[:10_000].reshape(1000, 10).astype(float), compute_uv=False)
    shares = singular / singular.sum()
    assert singular_spectrum_entropy(wave) == pytest.approx(-(shares * np.log(shares)).sum())
    orderings = Counter(tuple(np.argsort(wave[start : start + 13 : 3])) for start in range(988))
    shares = np.array(list(orderings.values())) / 988
    assert permutation_entropy(wave[:1000]) == pytest.approx(-(shares * np.log(shares)).sum() / math.log(120))


def test_the_ims_bearing_has_its_known_outer_race_frequency():
    geometry = Geometry(rollers=16, roller_diameter=0.331, pitch_diameter=2.815, contact_degrees=15.17)
    assert geometry.orders()["outer"] * 2000 / 60 == pytest.approx(236.4, abs=0.1)


def test_a_line_measures_the_depth_of_modulation():
    seconds = np.arange(RATE_HZ) / RATE_HZ
    wave = (1 + 0.6 * np.cos(2 * np.pi * 200 * seconds)) * np.sin(2 * np.pi * 4000 * seconds)
    lines = envelope_lines(wave.astype(np.float32), RATE_HZ, (2000, 9000), {"outer": 200, "inner": 330})
    assert lines["outer"] == pytest.approx(0.6 / math.sqrt(2), rel=0.01)
    assert lines["inner"] < 0.001


@pytest.mark.parametrize("defect", DEFECTS)
def test_each_defect_raises_its_own_line_even_with_samples_masked(defect):
    rng = np.random.default_rng(0)
    (wave,) = shaft_snapshot(
        [replace(Bearing.drawn(rng, 0, 100), defect=defect, first_spall=1)], 50, rng, 10_000
    )
    wave[rng.random(len(wave)) < 0.05] = np.nan
    found = features_of(wave, rpm=RPM, geometry=GEOMETRY.model_dump())
    assert max(DEFECTS, key=lambda name: found[f"envelope_{name}"]) == defect
    assert found[f"envelope_{defect}"] > 6 * found["envelope_floor"]


@settings(max_examples=15, derandomize=True, deadline=None)
@given(gain=st.floats(0.1, 50), offset=st.floats(-5, 5))
def test_an_offset_changes_no_feature_and_a_gain_only_the_amplitudes(gain, offset):
    wave = np.random.default_rng(0).standard_normal(4096)
    plain = features_of(wave)
    expected = plain | {"rms": gain * plain["rms"]}
    assert features_of(gain * wave + offset) == pytest.approx(expected, rel=1e-4, nan_ok=True)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"channels": {"speed": {}}}, "needs a vibration channel"),
        ({"channels": {"x": {"unit": "g"}, "oil": {"unit": "degC"}}}, "condition = true"),
        ({"channels": {"x": {}, "speed": {"unit": "%"}}}, "must be in rpm"),
        ({"channels": {"x": {}}, "model": {"geometry": GEOMETRY.model_dump()}}, "needs the shaft's speed"),
    ],
)
def test_a_feed_that_cannot_work_is_refused(table, message):
    with pytest.raises(TailwatchError, match=message):
        parse_feed("rig", {"system": "bearing", **table})


def write_ims(folder, minute, samples):
    folder.mkdir(exist_ok=True)
    np.savetxt(folder / f"2004.02.12.10.{minute:02d}.39", samples, fmt="%.3f", delimiter="\t")


def test_ims_tests_of_four_and_eight_columns_share_a_feed_and_bad_snapshots_are_set_aside(
    workspace, tmp_path
):
    noise = np.random.default_rng(0).normal(0, 0.1, (10_240, 8))
    write_ims(tmp_path / "1st_test", 0, noise * [1, 1, 2, 2, 3, 3, 4, 4])
    write_ims(tmp_path / "2nd_test", 0, noise[:, :4] * [1, 1, 0.01, 1])
    write_ims(tmp_path / "2nd_test", 10, noise[:, :4].clip([-9, -0.1, -9, -9], [9, 0.1, 9, 9]))
    write_ims(tmp_path / "2nd_test", 20, noise[:3000, :4])
    for test in ("1st_test", "2nd_test"):
        ims.deliver(tmp_path / test, Delivery(workspace))
    _, history = ingested(workspace, "ims")
    kept = history.recordings.join(history.samples(history.recordings.index))
    assert list(kept.query("tail == '1st_test'")["rms"]) == pytest.approx([0.1, 0.2, 0.3, 0.4], rel=0.03)
    assert list(kept.query("tail == '2nd_test'")["position"]) == ["1", "1", "2", "3", "4", "4"]
    reasons = " ".join(query(workspace, "SELECT reason FROM problems")["reason"])
    for cause in ("silent", "clipped", "short"):
        assert f"the snapshot is {cause}" in reasons


def test_femto_snapshots_are_ordered_by_number_whatever_their_clock_and_separator(workspace, tmp_path):
    (folder := tmp_path / "Bearing2_9").mkdir()
    noise = np.random.default_rng(0).standard_normal((2560, 2))
    for number, hour, separator in [(1, 9, ","), (2, 3, ";")]:
        rows = np.column_stack([np.full((2560, 4), hour), number * noise])
        np.savetxt(folder / f"acc_{number:05d}.csv", rows, fmt="%.4g", delimiter=separator)
    (folder / "acc_00003.csv").touch()
    (folder / "temp_00001.csv").write_text("9,1,1,1,70.1\n")
    femto.deliver(folder, Delivery(workspace))
    _, history = ingested(workspace, "femto")
    kept = history.recordings.join(history.samples(history.recordings.index))
    assert list(kept["rms"]) == pytest.approx([1, 2], rel=0.05)
    assert kept["observed_at"].diff().iloc[1] == pd.Timedelta(seconds=10)
    assert set(zip(kept["tail"], kept["position"], kept["shaft_rpm"], strict=True)) == {
        ("Bearing2_9", "1", 1650)
    }


@pytest.mark.parametrize("importer", [ims, femto])
def test_a_folder_without_snapshots_is_refused(importer, tmp_path):
    with pytest.raises(TailwatchError, match="is not a folder of"):
        importer.deliver(tmp_path, None)
