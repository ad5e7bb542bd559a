import io

import numpy as np
import pandas as pd
import pytest

from tailwatch.cli.preview import preview_extract
from tailwatch.errors import TailwatchError, UnreadableFileError
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.engine.lives import trace_lives
from tests.readers.files import engine, feed_of, recorded, workbook, zipped

CHANNELS = {
    "ALT": {"condition": True},
    "EGT": {"unit": "degC", "aliases": ["EGT_{position}"], "range": [0, 1200]},
    "FF": {"aliases": ["FF_{position}"]},
}
LAYOUT = {"positions": [1, 2], "aliases": {"cycle": ["CSN_{position}"]}}
REPORTS = """tail,time,ALT,ESN_1,CSN_1,EGT_1,FF_1,ESN_2,CSN_2,EGT_2,FF_2
G-ABCD,2026-03-01 10:00,35000,71,14526,601,1001,72,20000,701,2001
G-ABCD,2026-03-02 10:00,36000,71,14528,602,1002,72,20002,702,2002
G-ABCD,2026-03-03 10:00,37000,71,14531,603,1003,72,20005,703,2003
"""


def twin(content, channels=CHANNELS, **layout):
    return engine(content, channels, **LAYOUT | layout)


def stored(contents):
    """The usable recordings with their values, in order."""
    rows = contents.recordings.join(contents.samples.set_index("slot"), how="inner")
    return rows.sort_values(["tail", "position", "observed_at"], ignore_index=True)


def parquet(text):
    return pd.read_csv(io.StringIO(text)).to_parquet()


@pytest.mark.parametrize(
    "saved",
    [
        str,
        parquet,
        lambda text: workbook([line.split(",") for line in text.splitlines()]),
        lambda text: zipped({"a.csv": text, "b.csv": text}),
        lambda text: text + text.replace(",", ";"),
    ],
)
def test_a_row_per_aircraft_gives_a_recording_per_engine(saved):
    contents = twin(saved(REPORTS), rows="flights")
    assert stored(contents)[["position", "serial", "cycle", "ALT", "EGT"]].to_numpy().tolist() == [
        ["1", "71", 14526, 35000, 601],
        ["1", "71", 14528, 36000, 602],
        ["1", "71", 14531, 37000, 603],
        ["2", "72", 20000, 35000, 701],
        ["2", "72", 20002, 36000, 702],
        ["2", "72", 20005, 37000, 703],
    ]
    assert not contents.unused
    assert contents.problems.empty


@pytest.mark.parametrize("seed", range(10))
def test_a_damaged_row_per_aircraft_stores_what_a_row_per_engine_would(seed):
    rng = np.random.default_rng(seed)
    days = pd.Timestamp("2026-01-01") + pd.to_timedelta(rng.integers(0, 30, 60), "D")
    shared = pd.DataFrame(
        {"tail": rng.choice(["A", "B", ""], 60), "time": days, "ALT": rng.integers(9, size=60)}
    )
    cells = ["1", "2", "3", "4", "5", "", "bad", "5000"]
    own = {at: pd.DataFrame(rng.choice(cells, (60, 3)), columns=["CSN", "EGT", "FF"]) for at in "12"}
    wide = pd.concat([shared, *(each.add_suffix(f"_{at}") for at, each in own.items())], axis=1)
    long = pd.concat(shared.join(each).assign(position=at) for at, each in own.items())
    long = long[(long["EGT"] != "") | (long["FF"] != "")]

    plain = {name: {key: each[key] for key in each.keys() - {"aliases"}} for name, each in CHANNELS.items()}
    found, expected = twin(wide.to_csv(index=False)), engine(long.to_csv(index=False), plain)
    columns = ["tail", "position", "observed_at", "masked_share", "missing_share", "cycle", *CHANNELS]
    pd.testing.assert_frame_equal(stored(found)[columns], stored(expected)[columns])


def test_an_engine_with_no_readings_has_no_recording_and_costs_the_other_nothing():
    contents = twin(REPORTS.replace("72,20002,702,2002", ",,,").replace("703,2003", ","))
    assert contents.recordings[["position", "source_row"]].to_numpy().tolist() == [
        ["1", 2], ["1", 3], ["1", 4], ["2", 2],
    ]  # fmt: skip
    assert contents.problems.empty
    assert "position 2 has no readings in 2 rows" in contents.notes


def test_a_bad_cell_costs_only_its_own_engine_and_is_reported_with_its_line_and_title():
    contents = twin(REPORTS.replace("702", "7020").replace("14531", "x"))
    assert stored(contents)["EGT"].fillna(0).tolist() == [601, 602, 701, 0, 703]
    [problem] = contents.problem_rows
    assert contents.recordings.loc[problem.slot, ["position", "source_row"]].tolist() == ["2", 3]
    assert problem.reason.startswith("line 3, column 'EGT_2': '7020' is outside")
    assert contents.recordings["unusable"].dropna().tolist() == [
        "line 4, column 'CSN_1': 'x' is no count from 0"
    ]


def test_what_the_engines_share_is_reported_once():
    damaged = REPORTS.replace("2026-03-01 10:00", "soon").replace("36000", "high")
    contents = twin(damaged + "G-ABCD,2026-03-04 10:00,35000,71,14533,,,72,20007,,\nG-ABCD,cut\n")
    assert sorted(contents.problems[["source_row", "action", "count"]].to_numpy().tolist()) == [
        [2, "dropped", 1], [3, "masked", 1], [5, "dropped", 1], [6, "dropped", 1],
    ]  # fmt: skip
    assert contents.rows == 5


def test_each_engines_column_is_converted_from_its_own_unit_and_a_difference_has_no_offset():
    margin = {"EGTM": {"unit": "delta_degC", "aliases": ["EGTM_{position}"]}}
    text = "tail,time,EGTM_1 (degC),EGTM_2 (degF),EGTM_3 (delta_degF)\nA,2026-03-01 10:00,40,90,18\n"
    assert engine(text, margin, positions=[1, 2, 3]).samples["EGTM"].tolist() == pytest.approx([40, 50, 10])


def test_cycles_since_new_are_found_by_their_usual_titles_and_followed_in_steps():
    rows = stored(twin(REPORTS, aliases={}))
    lives = trace_lives(rows.assign(part=rows["serial"], failed_at=pd.NaT), rows["cycle"])
    assert lives["age"].tolist() == [14526, 14528, 14531, 20000, 20002, 20005]
    assert lives["use_per_day"].dropna().tolist() == [2.5, 2.5]


def test_the_aircrafts_cycles_serve_both_engines_but_its_serial_number_neither():
    text = REPORTS.replace("CSN_1", "cycles").replace("ESN_1", "serial").replace("SN_2", "X")
    contents = twin(text, aliases={})
    assert stored(contents)["cycle"].tolist() == [14526, 14528, 14531] * 2
    assert contents.recordings["serial"].isna().all()
    assert ("column", "serial") in contents.unused


def test_reports_need_no_cycle_column():
    contents = twin(REPORTS.replace("CSN", "X"), aliases={})
    assert stored(contents)["cycle"].isna().tolist() == [True] * 6
    assert any(note.startswith("cycle: not in the file") for note in contents.notes)


def test_what_one_engine_lacks_or_no_position_uses_is_listed():
    channels = CHANNELS | {"FF": {"aliases": ["FF_{position}"], "optional": True}}
    assert twin(REPORTS.replace("FF_2", "FF_3"), channels).unused == [
        ("column", "FF_3"),
        ("key", "channels.FF at position 2"),
    ]


@pytest.mark.parametrize(
    ("title", "instead", "message"),
    [
        ("EGT_2", "EGT", "no column 'EGT_2' in line 1"),
        ("CSN_2", "X", "no column 'CSN_2' in line 1"),
        ("ESN_2", "EGT 2", "both give 'EGT_2'"),
        ("ESN_2", "Position", "column 'Position' gives each row one position"),
    ],
)
def test_a_header_that_does_not_fit_the_positions_is_refused(title, instead, message):
    with pytest.raises(UnreadableFileError, match=message):
        twin(REPORTS.replace(title, instead))


def test_check_does_not_pass_a_file_in_which_one_engine_lacks_a_channel_or_all_of_them(capsys):
    feed = feed_of(CHANNELS | {"X": {"aliases": ["ESN_{position}"]}}, "engine", **LAYOUT)
    preview_extract(feed, REPORTS.encode(), "a.csv")
    assert "Passes: 6 of 6 recordings" in capsys.readouterr().out
    frame = pd.read_csv(io.StringIO(REPORTS))
    with pytest.raises(TailwatchError, match="'FF' at position 2 has few values or none"):
        preview_extract(feed, frame.assign(FF_2=None).to_csv(index=False).encode(), "a.csv")
    with pytest.raises(TailwatchError, match="position 2 has no recording"):
        preview_extract(feed, frame.assign(FF_2=None, EGT_2=None, ESN_2=None).to_csv().encode(), "a.csv")


def test_a_trace_may_hold_several_positions_too():
    channels = {"x": {"aliases": ["PACK{position}_T"]}, "TAT": {}}
    text = "time,TAT,PACK1_T,PACK2_T,PACK3_T\n0,5,1,7,\n1,6,2,8,\nx,6,2,8,\n"
    contents = recorded(text, channels=channels, position=None, positions=[1, 2, 3])
    assert stored(contents)[["position", "x", "TAT"]].to_numpy().tolist() == [
        ["1", 1, 5], ["1", 2, 6], ["2", 7, 5], ["2", 8, 6],
    ]  # fmt: skip
    assert contents.problems["source_row"].tolist() == [4]


@pytest.mark.parametrize(
    ("channel", "layout", "message"),
    [
        ({}, {"positions": []}, "needs the positions"),
        ({"aliases": []}, {}, "no channel has {position} in an alias"),
        ({"aliases": ["EGT_{position}", "T5"]}, {}, "'T5' would give every position the same column"),
        ({"aliases": ["EGT_{position}", "T{pos}"]}, {}, "has {pos}; write {position}"),
        ({"position": "1"}, {}, "not both"),
        ({}, {"positions": ["l", "L"]}, "'L' is listed twice"),
        ({}, {"position": "1"}, "take one of them out"),
        ({}, {"path": "{tail}_{position}"}, "take one of them out"),
        ({}, {"aliases": {"position": ["ENG"]}}, "take one of them out"),
        ({}, {"aliases": {"time": ["T_{position}"]}}, "a row has one time"),
        ({}, {"aliases": {"serial": ["ESN"]}}, "each position has its own serial"),
        ({}, {"aliases": {"cycle": ["EGT_2"]}}, "'EGT_2' already names channel 'EGT'"),
        ({}, {"rows": "samples"}, 'reads only rows = "flights"'),
    ],
)
def test_a_feed_whose_positions_make_no_sense_is_refused(channel, layout, message):
    with pytest.raises(TailwatchError, match=message):
        feed_of({"EGT": CHANNELS["EGT"] | channel}, "engine", **{"positions": [1, 2]} | layout)


def test_a_feed_that_uses_no_new_key_keeps_the_digest_that_its_files_were_read_with():
    feed = parse_feed("a", {"system": "engine", "channels": {"EGT": {"unit": "degC"}}})
    assert (
        feed.digest("channels", "layout")
        == "8e616d576fd806f3c3493fc3521bcb0ba0ca6cf9946404f30a3be3261ff289e3"
    )


@pytest.mark.parametrize(
    ("system", "channel", "message"),
    [
        ("engine", {"condition": True, "high_limit": 9}, "high_limit would have no effect, as a condition"),
        ("engine", {"discrete": True, "least_shift": 1}, "least_shift would have no effect, as a discrete"),
        ("engine", {"role": "none", "low_limit": 0}, 'low_limit would have no effect, as role = "none"'),
        ("tests.readers.one_hertz", {"low_limit": 0}, "channels.x.low_limit would have no effect"),
    ],
)
def test_a_limit_that_nothing_would_watch_is_refused(system, channel, message):
    with pytest.raises(TailwatchError, match=message):
        feed_of({"EGT": {}, "x": channel}, system)
