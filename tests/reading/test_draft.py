import tomllib

import numpy as np
import pytest
from typer.testing import CliRunner

from tailwatch.cli.feeds import app
from tailwatch.errors import TailwatchError
from tailwatch.feeds.catalogue import parse_feed
from tailwatch.feeds.draft import draft_feed
from tailwatch.ingest.reading import read_extract
from tests.reading.files import ENGINE_CSV, qar_layouts, utc

FILES, MEANS = qar_layouts()
TREND = """A/C Reg,Eng Pos,Flight Date,CSN,Flight No,Captain,LAT,LAT_ACCEL,EGT [°F],Origin,Bleed
G-ABCD,1,13/03/2026 10:00,7,101,Ada,51.5,0.02,1200,LHR,ON
G-ABCD,1,02/04/2026 10:00,8,102,Ben,40.6,0.01,1210,JFK,ON
""".encode()


@pytest.mark.parametrize("name", FILES)
def test_a_drafted_feed_reads_its_own_qar_sample(name):
    feed = parse_feed("qar", draft_feed(FILES[name], name, "tests.reading.one_hertz"))
    contents = read_extract(FILES[name], name, feed)
    samples = contents.samples.rename(columns=str.upper)
    assert contents.recordings.iloc[0, :3].tolist() == ["XX-ABC", "1", utc("2026-12-31 23:59:50")]
    assert list(samples) == ["SLOT", *MEANS]
    np.testing.assert_allclose(samples[["PTCH", "CAS", "WOW"]], MEANS[["PTCH", "CAS", "WOW"]], atol=1e-6)


def test_a_draft_finds_the_keys_and_leaves_out_counters_crew_and_whereabouts():
    table = draft_feed(TREND, "trend.csv", "engine")
    assert table["channels"] == {
        "LAT_ACCEL": {},
        "EGT": {"unit": "degF"},
        "Bleed": {"discrete": True, "words": {"OFF": 0, "ON": 1}},
    }
    assert table["layout"]["date_order"] == "dmy"
    assert read_extract(TREND, "trend.csv", parse_feed("trend", table)).samples["cycle"].tolist() == [7, 8]


@pytest.fixture
def draft(tmp_path, monkeypatch):
    monkeypatch.setenv("TAILWATCH_HOME", str(tmp_path))

    def run(name, text):
        (sample := tmp_path / "sample.csv").write_text(text)
        return CliRunner().invoke(app, ["new", name, "--system", "engine", "--from", str(sample)])

    return run


def test_a_new_feed_is_written_listed_and_never_overwritten(draft, tmp_path):
    assert "3 usable recordings" in draft("cfm", ENGINE_CSV).output
    assert "exists already" in str(draft("cfm", ENGINE_CSV.replace("fuel", "oil")).exception)
    assert list(tomllib.loads((tmp_path / "feeds/cfm.toml").read_text())["channels"]) == ["egt", "fuel"]
    assert CliRunner().invoke(app, ["list"]).output == "cfm  engine, 2 channels\n"


def test_the_user_is_told_what_the_sample_does_not_show(draft, tmp_path):
    assert "nothing gives the tail" in draft("cfm", ENGINE_CSV.replace("tail", "ship")).output
    assert (tmp_path / "feeds/cfm.toml").exists()


def test_a_bad_name_writes_nothing(draft, tmp_path):
    assert isinstance(draft("../cfm", ENGINE_CSV).exception, TailwatchError)
    assert not list(tmp_path.rglob("*.toml"))
