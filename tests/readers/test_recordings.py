import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.errors import TailwatchError, UnreadableFileError
from tailwatch.stages.ingest.extracts.extract import read_extract
from tests.readers.files import feed_of, recorded, utc


def clocked(times, **layout):
    """Each row's value is its place in the file."""
    return recorded("time,x\n" + "".join(f"{time},{at}\n" for at, time in enumerate(times)), **layout)


def test_impossible_samples_are_masked_before_averaging():
    channels = {"x": {"range": [0, 10], "invalid": [9]}}
    contents = recorded("time,x\n0,2\n0.2,9\n0.4,11\n0.5,inf\n0.6,ERR\n0.8,4\n", channels=channels)
    assert contents.samples["x"].tolist() == [3]
    assert contents.problems["count"].tolist() == [4]


def test_a_file_divides_by_tail_position_and_recording():
    rows = ["A,1,a,2026-01-01 10:00:00,1", "A,2,a,2026-01-01 10:00:00,2", "a,1,b,2026-01-01 11:00:00,3"]
    contents = recorded("\n".join(["tail,position,recording,time,x", *rows, "A,1,a,2026-01-01 10:00:01,4"]))
    assert contents.recordings[["tail", "position", "source_row"]].to_numpy().tolist() == [
        ["A", "1", 2], ["A", "2", 3], ["A", "1", 4],
    ]  # fmt: skip
    assert contents.samples.to_numpy().tolist() == [[0, 1], [0, 4], [1, 2], [2, 3]]


def test_of_two_recordings_with_one_key_a_copy_counts_once_and_a_conflict_shows():
    contents = recorded("recording,time,x\na,0,1\nb,0,1\nc,0,2\n")
    assert contents.recordings["unusable"].notna().tolist() == [True, False]
    assert contents.samples.to_numpy().tolist() == [[1, 2]]


@pytest.mark.parametrize("separator", ["\t", " ", "   ", ";", ","])
def test_a_file_without_header_or_clock_takes_both_from_the_feed(separator):
    rows = "0.5 9 1\n1.5 9 2\n2.5\n3.5 9 4\n4.5 9 5\n".replace(" ", separator)
    feed = feed_of(
        {"x": {}, "y": {}},
        path="{tail}/{position}/{time:%Y.%m.%d.%H.%M.%S}",
        columns=["x", "_", "y"],
        rate_hz=2,
    )
    contents = read_extract(rows.encode(), "2004/rig/3/2004.02.12.10.32.39", feed)
    assert contents.recordings.iloc[0, :3].tolist() == ["rig", "3", utc("2004-02-12 10:32:39")]
    assert contents.samples[["x", "y"]].to_numpy().tolist() == [[1, 1.5], [3.5, 4], [4.5, 5]]


def test_a_file_without_header_must_have_the_feeds_number_of_columns():
    with pytest.raises(UnreadableFileError, match="the 2 cells"):
        recorded("1\t2\t3\n", columns=["x", "y"], rate_hz=1)


def test_a_path_that_does_not_fit_names_the_template():
    with pytest.raises(
        UnreadableFileError, match=r"'other.csv' gives no tail: it does not fit \[layout\] path"
    ):
        recorded("time,x\n0,1\n", path="other.csv")


@pytest.mark.parametrize(
    "written", ["19700101T000012", "19800106T000000", "19000101T000000", "20261345T100000"]
)
@pytest.mark.parametrize("template", ["{{tail}}_{}_*", "{}/{{tail}}_*"])
@pytest.mark.parametrize(
    ("system", "content"),
    [
        ("engine", "cycle,x\n7,640\n"),
        ("apu", "time,speed\n0,0\n1,50\n2,100\n"),
        ("hydraulic", "time,x\n10:00:00,1\n10:00:01,2\n"),
        ("bearing", "x\n1\n2\n"),
        ("flight_control", "month,day,time,ELEV,IAS\n1,1,10:00:00,1,200\n"),
    ],
)
def test_an_impossible_time_in_a_name_or_folder_is_refused(system, content, template, written):
    channels = {name: {} for name in content.split()[0].split(",") if name in ("x", "speed", "ELEV", "IAS")}
    feed = feed_of(channels, system, path=template.format("{time:%Y%m%dT%H%M%S}"), position="1", rate_hz=1)
    path = template.format(written).format(tail="G-ABCD").replace("*", "a.csv")
    with pytest.raises(UnreadableFileError, match=f"gives the time '{written}', which is impossible"):
        read_extract(content.encode(), path, feed)


def test_an_impossible_time_in_a_name_does_not_matter_where_the_rows_are_dated():
    contents = recorded("time,x\n2026-03-13 10:00,1\n", path="G-ABCD_19700101T000000_a.csv")
    assert contents.recordings["observed_at"].tolist() == [utc("2026-03-13 10:00")]


@pytest.mark.parametrize(
    "layout",
    [
        {"timezone": "Mars/Base"},
        {"encoding": "hex"},
        {"path": "{ship}"},
        {"path": "{time:%H}"},
        {"time_format": "%Q"},
    ],
)
def test_a_bad_layout_setting_is_named(layout):
    with pytest.raises(TailwatchError, match=f"layout.{next(iter(layout))}"):
        feed_of({"x": {}}, **layout)


@pytest.mark.parametrize(
    ("times", "layout"),
    [
        (["23:59:59", "00:00:00", "00:00:01"], {}),
        ([235959, 0, 1], {"time_format": "%H%M%S"}),
        (["11:59:59 PM", "12:00:00 AM", "12:00:01 AM"], {}),
        ([1773446399, 1773446400, 1773446401], {}),
        ([20260313235959, 20260314000000, 20260314000001], {}),
    ],
)
def test_a_clock_runs_on_across_midnight(times, layout):
    contents = clocked(times, **layout)
    assert contents.recordings["observed_at"].tolist() == [utc("2026-03-13 23:59:59")]
    assert contents.samples["x"].tolist() == [0, 1, 2]


def test_digits_that_may_be_a_time_of_day_are_not_taken_for_seconds():
    with pytest.raises(UnreadableFileError, match="time_format"):
        clocked([103058, 103059, 103100])


def test_a_counter_in_milliseconds_is_converted():
    assert recorded("time (ms),x\n5000,1\n5500,3\n6000,5\n").samples["x"].tolist() == [2, 5]


def test_a_clock_that_repeats_and_then_skips_loses_nothing():
    contents = clocked([0, 1, 2, 2, 4, 5])
    assert contents.samples["x"].tolist() == [0, 1, 2, 3, 4, 5]
    assert contents.problems.empty


def test_a_repeated_time_with_other_values_and_no_room_is_reported():
    contents = clocked([0, 1, 2, 2, 3, 4])
    assert contents.samples["x"].tolist() == [0, 1, 2, 4, 5]
    assert contents.problems[["source_row", "action"]].to_numpy().tolist() == [[5, "dropped"]]


def test_rows_under_a_clock_that_shows_only_minutes_are_spread_out():
    contents = clocked(["2026-03-13 10:00"] * 20 + ["2026-03-13 10:01"] * 60 + ["2026-03-13 10:02"] * 5)
    assert contents.recordings["observed_at"].tolist() == [utc("2026-03-13 10:00:40")]
    assert contents.samples["x"].tolist() == list(range(85))


@pytest.mark.parametrize(
    "wrong",
    ["2026-03-13 27:61:{:02}", "2000-01-01 00:00:{:02}", "2026-03-13 15:00:{:02}", "2026-03-13 00:00:00"],
)
def test_a_stretch_of_impossible_clock_drops_only_its_rows(wrong):
    contents = clocked(
        [(wrong if 10 <= at < 14 else "2026-03-13 10:00:{:02}").format(at) for at in range(30)]
    )
    np.testing.assert_array_equal(contents.samples["x"], [*range(10), *[np.nan] * 4, *range(14, 30)])
    assert contents.problems[["source_row", "count"]].to_numpy().tolist() == [[12, 4]]
    assert "from line 11" in contents.recordings.loc[0, "damage"]


@pytest.mark.parametrize(
    "times", [["??"] * 5, ["10:00:00"] * 5, [f"2026-0{m}-01 10:00" for m in range(1, 6)]]
)
def test_an_unusable_clock_sets_the_recording_aside(times):
    contents = clocked(times)
    assert contents.recordings.loc[0, "unusable"].startswith("the clock is unusable")
    assert contents.samples.empty


def test_a_recording_runs_on_through_the_hour_that_comes_twice():
    contents = clocked(
        [f"2026-10-25 02:{time}" for time in ("59:58", "59:59", "00:00")], timezone="Europe/Paris"
    )
    assert contents.recordings["observed_at"].tolist() == [utc("2026-10-25 00:59:58")]
    assert contents.samples["x"].tolist() == [0, 1, 2]


@given(st.permutations(range(12)), st.lists(st.integers(0, 11), max_size=4))
def test_the_order_of_rows_and_copies_of_them_change_nothing(order, copies):
    contents = recorded("time,x\n" + "".join(f"{at},{at * at}\n" for at in [*order, *copies]))
    assert contents.samples["x"].tolist() == [at * at for at in range(12)]


@pytest.mark.parametrize("days", [(1, 2, 3, 4, 13), (1, 12, 13, 14), (28, 3, 1, 15), (1, 60, 200, 400)])
def test_every_start_of_an_apu_export_is_read_however_long_the_pauses(days):
    starts = [utc("2026-01-01 10:00") + pd.Timedelta(days=day) for day in days]
    speeds = [0, 0, *range(0, 100, 4), *[100] * 9]
    lines = [
        f"{start + pd.Timedelta(seconds=at)},{speed}" for start in starts for at, speed in enumerate(speeds)
    ]
    feed = feed_of({"speed": {}}, "apu", path="{tail}_*", position="1")
    contents = read_extract("\n".join(["time,speed", *lines]).encode(), "A_starts.csv", feed)
    assert contents.problems.empty
    assert contents.recordings["unusable"].isna().all()
    assert contents.recordings["observed_at"].dt.floor("min").tolist() == sorted(starts)


@pytest.mark.parametrize(("wrong", "rows"), [("2000-01-01", 25), ("2026-03-04", 3), ("2026-03-29", 3)])
@pytest.mark.parametrize("first", [True, False])
def test_a_wrong_clock_at_either_end_makes_no_recording_of_its_own(wrong, rows, first):
    bad = range(rows) if first else range(60 - rows, 60)
    contents = clocked([f"{wrong if at in bad else '2026-03-13'} 10:00:{at:02}" for at in range(60)])
    assert contents.samples["x"].tolist() == [at for at in range(60) if at not in bad]
    assert "impossible jump" in contents.problems["reason"].item()


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("UTCOfst", "-05:00"), ("GMT offset", "-5"), ("Time Zone", "UTC-5"), ("utc_offset", "-0500"),
        ("UTC offset (min)", "-300"), ("TZ offset", "-500"), ("Ofs", "-05:00"), ("UTC_OFFSET_HRS", "-5"),
        ("TimeZone", "-5.0"),
    ],
)  # fmt: skip
def test_an_offset_column_gives_the_zone(title, cell):
    contents = recorded(f"Date,Time,{title},x\n2026-05-02,10:00:00,{cell},1\n", timezone="Asia/Tokyo")
    assert contents.recordings["observed_at"].tolist() == [utc("2026-05-02 15:00")]


@pytest.mark.parametrize("titles", ["UTC Time,UTC offset", "Time,Delay"])
def test_an_offset_is_not_applied_where_it_does_not_belong(titles):
    contents = recorded(f"Date,{titles},x\n2026-05-02,10:00:00,-05:00,1\n")
    assert contents.recordings["observed_at"].tolist() == [utc("2026-05-02 10:00")]


def test_an_offset_that_may_be_minutes_or_a_clock_is_not_guessed():
    contents = recorded("time,utc_offset,x\n2026-05-02 10:00:00,-300,1\n")
    assert "'-300' is no offset from UTC, or is unclear" in contents.recordings["unusable"].item()


@pytest.mark.parametrize(
    ("unit", "words", "cells", "read"),
    [
        ("DOWN", {}, ["DOWN", "DOWN", "", ""], [1, 1, 0, 0]),
        ("DOWN", {"UP": 1, "DOWN": 0}, ["DOWN", "DOWN", "", ""], [0, 0, 1, 1]),
        ("WARN", {}, ["", "", ""], [0, 0, 0]),
        ("", {"DOWN": 1}, ["", "DOWN", "DOWN", ""], [0, 1, 1, 0]),
        ("", {"UP": 0, "DOWN": 1}, ["DOWN", "DOWN", "", ""], [1, 1, np.nan, np.nan]),
        ("DOWN", {}, ["DOWN", "", "DOWN", "", "DOWN"], [1, np.nan, 1, np.nan, 1]),
    ],
)
def test_a_blank_discrete_is_off_where_only_its_other_state_is_printed(unit, words, cells, read):
    text = f"time,gear,x\ns,{unit},deg\n" + "".join(f"{at},{cell},1\n" for at, cell in enumerate(cells))
    contents = recorded(text, channels={"gear": {"discrete": True, "words": words}, "x": {}})
    np.testing.assert_array_equal(contents.samples["gear"], read)


def test_a_position_on_a_channel_is_refused_where_the_system_would_ignore_it():
    with pytest.raises(UnreadableFileError, match="'x' has a `position`"):
        recorded("time,x\n0,1\n", channels={"x": {"position": "2"}})


@pytest.mark.parametrize("days", [10, 20])
def test_daily_snapshots_are_no_hydraulic_load_cycle(days):
    rows = "".join(f"A,1,2026-03-{day + 1:02}T10:00,{200 + day % 3}\n" for day in range(days))
    feed = feed_of({"pressure": {}}, "hydraulic")
    recordings = read_extract(f"tail,position,time,pressure\n{rows}".encode(), "march.csv", feed).recordings
    assert 'system = "engine"' in recordings["unusable"].item()
