import tomllib

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from tailwatch.cli.feeds import app
from tailwatch.errors import TailwatchError
from tailwatch.operations.drafting import draft_feed
from tailwatch.readers import limits
from tailwatch.readers.formats.delimited import chunks
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.storage.feed_files import parse_feed
from tests.readers.files import ENGINE_CSV, qar_layouts, utc

FILES, MEANS = qar_layouts()
TREND = """A/C Reg,Eng Pos,Flight Date,CSN,Flight No,Captain,LAT,LAT_ACCEL,EGT [°F],Origin,Bleed
G-ABCD,1,13/03/2026 10:00,7,101,Ada,51.5,0.02,1200,LHR,ON
G-ABCD,1,02/04/2026 10:00,8,102,Ben,40.6,0.01,1210,JFK,ON
""".encode()


@pytest.mark.parametrize("name", FILES)
def test_a_drafted_feed_reads_its_own_qar_sample(name):
    feed = parse_feed("qar", draft_feed(FILES[name], name, "tests.readers.one_hertz"))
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
        "Bleed": {"discrete": True, "words": {"OFF": 0, "ON": 1}, "condition": True},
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


@pytest.mark.parametrize("titles", ["Flt Date;Flt Time", "Date;Flt Time", "Flt Date;Time", "Date;Time"])
def test_a_date_and_a_time_of_day_in_two_columns_are_both_found_under_any_titles(titles):
    sample = f"Acft;Eng #;{titles};CSI;EGT\nD-AXYH;1;26.07.26;01:11;1;640,5\nD-AXYH;2;26.07.26;07:30;9;650\n"
    feed = parse_feed("trend", draft_feed(sample.encode(), "trend.csv", "engine"))
    recordings = read_extract(sample.encode(), "trend.csv", feed).recordings
    assert list(feed.channels) == ["EGT"]
    assert recordings[["position", "observed_at"]].to_numpy().tolist() == [
        ["1", utc("2026-07-26 01:11")],
        ["2", utc("2026-07-26 07:30")],
    ]


def test_elapsed_seconds_are_the_time_and_no_channel():
    table = draft_feed(b"Elapsed\tspeed\nsec\t%\n0\t0\n0.5\t3\n", "D-AXYA_2026-12-25_0400.txt", "apu")
    assert table["layout"]["aliases"] == {"time": ["Elapsed"]}
    assert list(table["channels"]) == ["speed"]


@pytest.mark.parametrize(
    ("titles", "roles"),
    [
        ("Speed,EGT,Oil Temp", {"speed": "Speed", "egt": "EGT", "oil_temp": "Oil Temp"}),
        ("APU_N,EGT,APU_EGT", {"speed": "APU_N", "egt": "APU_EGT"}),
        ("speed,EGT_1,EGT_2", None),
        ("N,RPM,Ground Speed", None),
    ],
)
def test_an_apus_channels_get_the_roles_that_are_plainly_theirs(titles, roles):
    sample = f"time,{titles}\n0,0,20,30\n1,3,25,31\n".encode()
    table = draft_feed(sample, "D-AXYA_2026-12-25_0400.csv", "apu")
    assert table.get("model", {}).get("roles") == roles


def test_a_sample_with_more_cells_than_can_be_read_is_drafted_from_its_beginning(monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 100)
    monkeypatch.setattr(limits, "MAX_CELLS", 1000)
    sample = "time,x,y\n" + "".join(f"{at},{at % 7}.5,{at % 5}.5\n" for at in range(1000))
    assert list(draft_feed(sample.encode("utf-16"), "a.csv", "bearing", "utf-16")["channels"]) == ["x", "y"]


def test_the_user_is_told_when_all_rows_are_taken_for_one_position(draft):
    assert "taken for position 1" in draft("cfm", ENGINE_CSV.replace("position", "side")).output
    assert "taken for position" not in draft("leap", ENGINE_CSV).output


def test_a_draft_models_no_calendar_counter_or_constant_as_a_sensor():
    seconds = np.arange(300)
    columns = {
        "Time": seconds,
        "CLKDAY": 2,
        "GMT_HOUR": 9 + seconds // 200,
        "Sekunde": seconds % 60,
        "TICK": seconds // 60,
        "ECYC_1": 4000 + seconds // 290,
        "SW_VERSION": 31,
        "speed": np.minimum(seconds, 100),
        "WEIGHT (KGS)": 60_000 + seconds,
        "x": np.random.default_rng(0).integers(0, 9, 300),
    }
    sample = pd.DataFrame(columns).to_csv(index=False).encode()
    table = draft_feed(sample, "ZZ1_20260502T100000.csv", "tests.readers.one_hertz")
    assert list(table["channels"]) == ["speed", "WEIGHT", "x"]


def test_a_wide_and_sparse_report_is_drafted_and_read():
    buses = [f"{volts} VDC BUS {number}" for number, volts in enumerate([28, 115] * 6)]
    lines = ["Readout", "Location: Here, There", ",".join(["Time", "Pitch", "Air-Ground", *buses])]
    lines.append("(sec),(deg)" + ",()" * 13)
    for at in range(400):
        cells = [f"{at // 8}.5" * (at % 2 == 0), ("GND", "AIR")[at > 80] * (at % 8 == 3)]
        lines.append(",".join([str(5000 + at / 8), *cells, *("ON" * (at % 16 == bus) for bus in range(12))]))
    sample, name = "\n".join(lines).encode(), "ZZ1_20260502T100000_report.csv"
    feed = parse_feed("report", draft_feed(sample, name, "tests.readers.one_hertz"))
    samples = read_extract(sample, name, feed).samples
    assert list(feed.channels) == ["Pitch", "Air-Ground", *buses]
    assert samples["Pitch"].tolist() == [second + 0.5 for second in range(50)]
    assert samples["Air-Ground"].tolist() == [0] * 10 + [1] * 40


def report(titles, tail="ACREG"):
    """Three reports with those titles. The cell of column k on day d is 100 k + d."""
    rows = [
        ["G-ABCD", f"2026-01-0{day} 10:00", *(str(100 * k + day) for k, _ in enumerate(titles, 1))]
        for day in (1, 2, 3)
    ]
    return "\n".join(map(",".join, [[tail, "DATE_UTC", *titles], *rows])).encode()


@pytest.mark.parametrize(
    ("form", "positions"),
    [
        *((form, "12") for form in ("{}{at}", "{}_{at}", "ENG{at}_{}", "{} #{at}", "E{at} {}", "{}_E{at}")),
        *((form, "12") for form in ("Engine {at} {}", "{} ({at})", "{}_0{at}", "No.{at} {}", "#{at} {}")),
        *((form, "LR") for form in ("{}_{at}", "{}{at}", "{at} ENG {}", "{} ({at})")),
        ("{at} {}", ["LH", "RH"]),
        ("{} {at}", ["Left", "Right"]),
        ("{}{at}", "123"),
        ("{}{at}", "1234"),
    ],
)
def test_a_row_per_aircraft_is_drafted_however_its_titles_mark_the_engines(form, positions):
    names = ["ESN", "CSN", "N1", "N2", "EGT", "VIB N1", "VIB N2", "T25"]
    sample = report([*(form.format(name, at=at) for at in positions for name in names), "ALT"])
    feed = parse_feed("cruise", draft_feed(sample, "cruise.csv", "engine"))
    contents = read_extract(sample, "cruise.csv", feed)

    assert list(feed.channels) == [*names[2:], "ALT"]
    assert [name for name, each in feed.channels.items() if each.condition] == ["N1", "ALT"]
    assert not contents.unused
    first_day = pd.concat([contents.recordings, contents.samples], axis=1)[::3]
    assert first_day["position"].tolist() == list(positions)
    found = first_day[["serial", "cycle", *names[2:]]].astype(float).to_numpy().ravel()
    assert found.tolist() == [100 * k + 1 for k in range(1, len(names) * len(positions) + 1)]


@pytest.mark.parametrize(
    "titles",
    ["N1,N2,EGT,FF", "N1,N2,EGT,T1,T2,VIB1,VIB2", "N1,N2,FF,EGT1,EGT2", "sensor_1,sensor_2", "Eng,EGT1,EGT2"],
)
def test_spools_stations_and_probes_of_one_engine_are_not_taken_for_positions(titles):
    assert "positions" not in draft_feed(report(titles.split(",")), "cruise.csv", "engine")["layout"]


def test_a_column_that_only_one_engine_has_is_not_given_to_the_other():
    sample = report(["EGT_1", "EGT_2", "VIB_2", "HYD1", "HYD2", "HYD3"])
    feed = parse_feed("cruise", draft_feed(sample, "cruise.csv", "engine"))
    assert list(feed.channels) == ["EGT", "VIB", "HYD1", "HYD2", "HYD3"]
    assert read_extract(sample, "cruise.csv", feed).samples["VIB"].isna().tolist() == [True] * 3 + [False] * 3


@pytest.mark.parametrize("tail", ["ACREG", "A/C", "REG", "Tail No", "AC_REG"])
def test_the_usual_conditions_are_marked_and_identifiers_left_out(tail):
    conditions = ["ALT_FT", "MN", "CAS", "SAT", "EPR", "TLA", "GW", "DERATE", "PACK FLOW"]
    health = ["N1", "N2", "EGT", "FF", "BLEED PRESS", "OIL TEMP"]
    sample = report([*conditions, *health, "FLT #", "FLIGHT_NBR", "MSN", "TSN", "ESN"], tail)
    table = draft_feed(sample, "cruise.csv", "engine")
    assert table["channels"] == {name: {"condition": True} for name in conditions} | {n: {} for n in health}
    assert read_extract(sample, "cruise.csv", parse_feed("cruise", table)).recordings["tail"][0] == "G-ABCD"


def test_switches_are_discrete_conditions_and_a_margin_is_a_difference():
    sample = b"Aircraft,Reg,Time,NAI1,NAI2,WAI,EGTM1 (degF),EGTM2 (degF),From\n"
    sample += b"B738,N1AB,2026-01-01,0,1,0,90,72,JFK\n"
    table = draft_feed(sample, "takeoff.csv", "engine")
    assert table["layout"]["aliases"]["tail"] == ["Reg"]
    assert table["channels"] == {
        "NAI": {"discrete": True, "condition": True, "aliases": ["NAI{position}"]},
        "WAI": {"discrete": True, "condition": True},
        "EGTM": {"unit": "delta_degF", "aliases": ["EGTM{position}"]},
    }
