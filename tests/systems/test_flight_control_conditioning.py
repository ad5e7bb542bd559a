import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.io import savemat

from tailwatch.config.workspace import Workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import dashlink
from tailwatch.errors import TailwatchError
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.storage.feed_files import load_feed, parse_feed
from tailwatch.systems.flight_control import SYSTEM
from tailwatch.systems.flight_control.conditioning import aligned, conditioned, resample
from tailwatch.systems.recording import Recording, Signal, Unusable
from tailwatch_models.flight_control.glitches import without_glitches
from tests.readers.files import QAR_LAYOUT, qar_layouts

CHANNELS = {name: {} for name in ("PTCH", "ROLL", "ELEV_1", "CAS", "VRTG")}
CHANNELS["WOW"] = {"discrete": True, "words": {"GROUND": 0, "AIR": 1}}
NOTHING = Signal(np.empty(0), np.empty(0))


def feed_with(channels=CHANNELS, layout=None, **model):
    table = {"system": "flight_control", "channels": channels, "model": model, "layout": layout or {}}
    return parse_feed("qar", table)


def sampled(values, rate=1):
    return Signal(np.arange(len(values)) / rate, np.array(values, float))


def recording(**signals):
    return Recording("XX-ABC", "1", pd.Timestamp(0, tz="UTC"), dict.fromkeys(CHANNELS, NOTHING) | signals)


def spans(flights):
    return [(flight.offset_seconds, len(flight.columns["WOW"])) for flight in flights]


def wandering(count, seed=0):
    return np.sin(np.arange(count) / 40) + np.random.default_rng(seed).normal(0, 0.02, count)


def alignment_of(content, name, monkeypatch, seconds):
    """Through the reader, with no range or invalid value in the feed, and before the airborne cut."""
    feed, seen = feed_with(layout=QAR_LAYOUT), []
    monkeypatch.setattr(
        "tailwatch.systems.flight_control.conditioning.conditioned",
        lambda *arguments: seen.append(conditioned(*arguments)) or seen[0],
    )
    read_extract(content, name, feed)
    return pd.DataFrame(aligned(seen[0], feed, 0, seconds).columns)[list(CHANNELS)]


@pytest.mark.parametrize("name", qar_layouts()[0])
def test_each_generated_layout_aligns_to_the_same_means(name, monkeypatch):
    files, means = qar_layouts()
    found = alignment_of(files[name], name, monkeypatch, len(means))
    np.testing.assert_allclose(found, means[list(CHANNELS)], atol=1e-6)


@pytest.mark.parametrize("layout", ["sparse.csv", "repeated.xls", "padded.csv", "semicolon.csv"])
def test_each_layout_of_a_real_take_off_aligns_to_the_expected_means(public_data, layout, monkeypatch):
    file = public_data / "qar-layouts" / f"XX-ABC_20260313T235900_{layout}"
    expected = pd.read_csv(file.with_name("expected.csv"), index_col="time")
    found = alignment_of(file.read_bytes(), file.name, monkeypatch, len(expected))
    np.testing.assert_allclose(found, expected, atol=1e-6)


def test_dropouts_and_spikes_are_masked_and_nothing_else():
    values = wandering(2000)
    glitches = [100, 102, 104, 105, 106, 700, 1500, 1501, 1900]
    values[glitches] = -41.9
    values[1900] = 9
    assert np.flatnonzero(np.isnan(without_glitches(np.arange(2000) / 8, values))).tolist() == glitches


@given(
    size=st.floats(-50, 50),
    seconds=st.integers(2, 300),
    period=st.one_of(st.none(), st.floats(2, 20)),
    seed=st.integers(0, 99),
)
def test_a_step_or_an_oscillation_is_never_masked(size, seconds, period, seed):
    values = wandering(1000, seed)
    fault = np.ones(seconds) if period is None else np.cos(2 * np.pi * np.arange(seconds + 12) / period)
    values[400 : 400 + len(fault)] += size * fault
    assert not np.isnan(without_glitches(np.arange(1000.0), values)).any()


def test_a_slow_channel_is_interpolated_but_a_discrete_and_a_long_gap_are_not():
    slow = Signal(np.array([0.0, 4, 20]), np.array([0.0, 8, 2]))
    columns = aligned({"CAS": slow, "WOW": slow}, feed_with(), 0, 21).columns
    np.testing.assert_array_equal(columns["CAS"], [0, 2, 4, 6, 8, *[np.nan] * 15, 2])
    np.testing.assert_array_equal(columns["WOW"], [0, 0, 0, 0, 8, 8, 8, 8, *[np.nan] * 12, 2])


def test_a_fast_channel_keeps_its_last_sample_and_rate_and_a_fast_discrete_is_not_averaged():
    columns = aligned(
        {"PTCH": sampled([1, 2, 3, np.nan], 2), "WOW": sampled([0, 1, 1, 1], 2)}, feed_with(), 0, 2
    ).columns
    assert {name: values.tolist() for name, values in columns.items()} == {
        "PTCH": [1.5, 3],
        "PTCH:last": [2, 3],
        "PTCH:rate": [2, pytest.approx(np.nan, nan_ok=True)],
        "WOW": [1, 1],
    }


TWO_FLIGHTS = np.repeat([0, 1, 0, 1, 0, 1, 0, 1, 0], [50, 200, 2, 3, 100, 1, 100, 300, 50])


@pytest.mark.parametrize(
    "signals",
    [
        {"WOW": sampled(TWO_FLIGHTS)},
        {"WOW": sampled(1 - TWO_FLIGHTS), "CAS": sampled(200 * TWO_FLIGHTS)},
        {"WOW": sampled(0 * TWO_FLIGHTS), "CAS": sampled(200 * TWO_FLIGHTS)},
    ],
    ids=["by the switch", "by a switch of the other sense", "by airspeed where the switch has failed"],
)
def test_a_download_is_split_into_flights_that_keep_their_bounces(signals):
    assert spans(resample(recording(**signals), feed_with())) == [(50, 205), (456, 300)]


def test_a_download_that_begins_in_the_air_is_told_by_airspeed():
    aloft = np.repeat([1, 0], [100, 50])
    assert spans(resample(recording(WOW=sampled(aloft), CAS=sampled(200 * aloft)), feed_with())) == [(0, 100)]


def test_a_ground_run_is_set_aside_with_the_reason():
    taxiing = recording(WOW=sampled(np.zeros(200)), CAS=sampled(np.full(200, 30)))
    reason = "there is no airborne part: WOW never shows a take-off and CAS never passes 90"
    assert resample(taxiing, feed_with()) == [Unusable(reason)]


def test_a_flight_that_would_last_for_days_is_set_aside_for_its_clock():
    [flight] = resample(recording(CAS=sampled(np.full(2000, 200), rate=0.01)), feed_with())
    assert flight.reason.startswith("the clock is unusable")


def test_a_draft_finds_the_roles_from_usual_names():
    names = ["Pitch", "ROLL", "ROLL_RATE", "L_ELEVATOR", "ELEV_CMD", "RUDDER_PEDAL", "RUDD", "IAS", "AIR_GND"]
    assert SYSTEM.draft(names)["model"] == {
        "surfaces": ["L_ELEVATOR", "RUDD"],
        "key": ["Pitch", "ROLL"],
        "air_ground": "AIR_GND",
        "airspeed": "IAS",
    }


@pytest.mark.parametrize(
    ("channels", "model", "message"),
    [
        (CHANNELS, {"surfaces": ["FLAP"]}, "'FLAP', which is not among"),
        (CHANNELS, {"surfaces": ["WOW"]}, "the discrete 'WOW'"),
        ({"CAS": {}}, {}, "set surfaces"),
        ({"ELEV_1": {}}, {}, "set air_ground or airspeed"),
    ],
)
def test_a_feed_that_lacks_a_role_is_refused_with_what_to_set(channels, model, message):
    with pytest.raises(TailwatchError, match=message):
        feed_with(channels, **model)


def test_a_dashlink_flight_is_imported_at_its_own_rates_without_its_position(tmp_path):
    aloft = np.repeat([0, 1, 0], [10, 80, 10])
    parameters = {name: {"data": wandering(100) + 0.5, "Rate": 1} for name in [*dashlink.CHANNELS, "LATP"]}
    parameters |= {"WOW": {"data": aloft, "Rate": 1}, "PTCH": {"data": np.arange(800) / 10, "Rate": 8}}
    savemat(tmp_path / "652200111131616.mat", parameters)
    workspace = Workspace.open(tmp_path / "workspace")
    dashlink.deliver(tmp_path, Delivery(workspace))
    [file] = (workspace.home / "inbox" / "dashlink").iterdir()
    contents = read_extract(file.read_bytes(), file.name, load_feed(workspace, "dashlink"))
    assert contents.recordings.loc[0, ["tail", "observed_at"]].tolist() == [
        "652",
        pd.Timestamp("2001-11-13 16:16:10Z"),
    ]
    assert contents.samples.loc[0, ["PTCH", "PTCH:last"]].tolist() == pytest.approx([8.35, 8.7])
    assert "LATP" not in pd.read_parquet(file)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("notes.txt", "holds no .mat file"),
        ("flight.mat", "is not named by"),
        ("652200111131616.mat", "cannot be read"),
    ],
)
def test_what_is_no_dashlink_flight_is_refused(tmp_path, name, message):
    (tmp_path / name).write_bytes(b"not a flight" * 20)
    with pytest.raises(TailwatchError, match=message):
        dashlink.deliver(tmp_path, Delivery(Workspace.open(tmp_path / "workspace")))
