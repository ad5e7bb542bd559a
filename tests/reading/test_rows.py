import gzip
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.errors import UnreadableFileError
from tailwatch.feeds.units import conversion
from tailwatch.ingest.reading import formats, limits
from tests.reading.files import ENGINE_CHANNELS, ENGINE_CSV, engine, utc, workbook

CLEAN = engine(ENGINE_CSV)
HEADER, *LINES = ENGINE_CSV.splitlines()
FRAME = pd.read_csv(
    io.StringIO(ENGINE_CSV), keep_default_na=False, dtype={"position": str}, parse_dates=["time"]
)
NAIVE = FRAME.assign(time=FRAME["time"].dt.tz_localize(None))

SAVED_OTHERWISE = {
    "gzip": gzip.compress(ENGINE_CSV.encode()),
    "Parquet": FRAME.astype({"tail": "category", "egt": "float32"}).to_parquet(),
    "workbook": workbook([["Fleet trend"], [], list(NAIVE), *NAIVE.to_numpy().tolist()], [["Notes"]]),
    "BOM and CRLF": "\ufeff" + ENGINE_CSV.replace("\n", "\r\n"),
    "CR": ENGINE_CSV.replace("\n", "\r"),
    "decimal commas": ENGINE_CSV.replace(",", ";").replace(".", ",").replace("2410", "2.410"),
    "quoted decimal commas": FRAME.to_csv(index=False, decimal=","),
    "thousands": ENGINE_CSV.replace("2400", '"2,400"').replace("2410.5", "2\xa0410.5"),
    "spaces": ENGINE_CSV.replace(",", "  "),
    "padding": ENGINE_CSV.replace(",", " , "),
    "title and empty rows": "Trend, week 11\n\n" + ENGINE_CSV.replace("\n", "\n,,,,,\n  \n"),
    "separator after the data only": "\n".join([HEADER, *(line + "," for line in LINES)]),
    "other titles": ENGINE_CSV.replace(HEADER, "Registration,POSITION,Timestamp,Cycle,EGT [°C],Fuel (kg/h)"),
    "guarded zeros": ENGINE_CSV.replace(",01,", ',="01",'),
    "month first": FRAME.to_csv(index=False, date_format="%m/%d/%y %I:%M %p"),
    "day first": FRAME.to_csv(index=False, date_format="%d/%m/%Y %H:%M"),
    "month names": FRAME.to_csv(index=False, date_format="%a, %d %b %Y %H:%M:%S GMT"),
    "offsets": FRAME.assign(time=FRAME["time"].dt.tz_convert("Asia/Kolkata")).to_csv(index=False),
    "serial dates": NAIVE.assign(
        time=(NAIVE["time"] - pd.Timestamp("1899-12-30")) / pd.Timedelta("1D")
    ).to_csv(),
    "serial dates beside times": NAIVE.assign(
        date=(NAIVE["time"] - pd.Timestamp("1899-12-30")).dt.days, time=NAIVE["time"].dt.time
    ).to_csv(),
    "a position as a float": ENGINE_CSV.replace("G-ABCD,2,", "G-ABCD,2.0,"),
    "full-width brackets": ENGINE_CSV.replace("egt", "egt\uff08℃\uff09"),
    "a repeated row": ENGINE_CSV + LINES[2],
}


def test_every_row_is_a_recording_and_its_keys_stay_text():
    assert CLEAN.recordings.iloc[0, :4].tolist() == ["NA", "01", utc("2026-03-13 10:00"), 2]
    assert CLEAN.samples.iloc[1].to_dict() == {"slot": 1, "cycle": 8, "egt": 641.25, "fuel": 2410.5}
    assert (CLEAN.rows, len(CLEAN.recordings), len(CLEAN.problems)) == (3, 3, 0)


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_a_file_saved_another_way_gives_the_same_result(way):
    contents = engine(SAVED_OTHERWISE[way])
    assert contents.problems.empty
    pd.testing.assert_frame_equal(contents.samples, CLEAN.samples)
    pd.testing.assert_frame_equal(*(each.recordings.drop(columns="source_row") for each in (contents, CLEAN)))


@pytest.mark.parametrize("nothing", ["NaN", "#N/A", "#REF!"])
def test_a_program_s_word_for_no_value_names_no_aircraft(nothing):
    contents = engine(ENGINE_CSV.replace("G-ABCD", nothing))
    assert contents.recordings["tail"].tolist() == ["NA", "NA"]
    assert contents.problems["reason"].item() == f"line 4, column 'tail': '{nothing}' is empty"


@pytest.mark.parametrize("header", ["egt (degF),fuel [lb/h]", "EGT °F,fuel (pph)", "egt,fuel\n,,,,°F,lb/h"])
def test_another_unit_is_converted_before_the_range_applies(header):
    contents = engine(f"tail,position,time,cycle,{header}\nA,1,2026-01-01,1,2012,1000\n")
    assert contents.samples.loc[0, ["egt", "fuel"]].tolist() == pytest.approx([1100, 453.59237])


@pytest.mark.parametrize("unit", ["psi", "furlongs"])
def test_a_unit_that_cannot_be_converted_is_refused(unit):
    with pytest.raises(UnreadableFileError, match=f"'{unit}', which cannot be converted to 'degC'"):
        engine(ENGINE_CSV.replace("egt", f"egt ({unit})"))


@pytest.mark.parametrize(
    ("units", "reason"), [("°F,", "another encoding"), (",t/day", "cannot be converted")]
)
def test_a_unit_row_that_cannot_be_read_is_never_passed_over(units, reason):
    with pytest.raises(UnreadableFileError, match=reason):
        engine(f"{HEADER}\n,,,,{units}\n{LINES[0]}".encode("cp1252"))


def test_a_temperature_difference_converts_without_the_offset():
    assert conversion("°F", "delta_degC") == pytest.approx((5 / 9, 0))


def test_aliases_name_channels_and_keys_and_go_before_the_plain_name():
    channels = {"egt": {"aliases": ["fuel"]}, "oil": {"optional": True}}
    contents = engine(ENGINE_CSV.replace("cycle", "CSN"), channels, aliases={"cycle": ["csn"]})
    assert contents.samples["egt"].tolist() == [2400, 2410.5, 980]
    assert contents.samples["oil"].isna().all()
    assert not contents.recordings["missing_share"].any()


@pytest.mark.parametrize("cell", [b"hot", b"1300", b"999.9", b"-inf", b"6\xff1", b'"641', b"#DIV/0!"])
def test_a_bad_sample_costs_only_itself(cell):
    contents = engine(ENGINE_CSV.encode().replace(b"641.25", cell))
    np.testing.assert_array_equal(contents.samples["egt"], [640.5, np.nan, 655])
    assert contents.recordings["masked_share"].tolist() == [0, 0.5, 0]
    assert contents.problems["reason"].item().startswith("line 3, column 'egt'")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (",1,2026-01-01,1,2,3", ", column 'tail'"),
        ("A,1,1970-01-01,1,2,3", ", column 'time'"),
        ("A,1,2026-02-30,1,2,3", ", column 'time'"),
        ("A,1,2026-01-01 10:00 EST,1,2,3", ", column 'time'"),
        ("A,1,2026-01-01,1.5,2,3", ", column 'cycle'"),
        ("A,1,2026-01-01,1,2,3,4", " has 7 cells"),
        ("A,1", " has 2 cells"),
    ],
)
@pytest.mark.parametrize("at", [0, 2])
def test_a_bad_row_costs_only_itself(line, fault, at):
    contents = engine("\n".join([HEADER, *LINES[:at], line, *LINES[at:]]))
    pd.testing.assert_frame_equal(contents.samples, CLEAN.samples)
    assert contents.problems["reason"].item().startswith(f"line {at + 2}{fault}")
    assert contents.rows == 4


@given(
    st.lists(
        st.sampled_from(["", "  ", "broken,line", ",,,,,,", 'B,1,2026-01-01,1,2,3,"two\nlines"']), max_size=6
    )
)
def test_reasons_give_the_true_line_whatever_comes_before(before):
    text = "\n".join(["A title", HEADER + ",remark", LINES[0] + ",", *before, "A,1,2026-01-01,1,hot,3,", ""])
    problems = engine(text).problems
    assert problems.loc[problems["action"] == "masked", "source_row"].tolist() == [text.count("\n")]


def test_of_two_different_rows_with_one_key_the_earlier_is_set_aside():
    contents = engine(ENGINE_CSV + LINES[0].replace("640.5", "700").replace("NA", "na"))
    assert "line 2 has the tail, position and time of line 5" in contents.recordings.loc[0, "unusable"]
    assert contents.samples["egt"].tolist() == [641.25, 655, 700]


def test_flights_of_one_day_with_no_time_of_day_are_all_kept_in_order():
    recordings = engine(f"{HEADER}\nA,1,2026-01-01,6,2,3\nA,1,2026-01-01,5,2,3\n").recordings
    assert recordings["unusable"].isna().all()
    assert recordings["observed_at"].rank().tolist() == [2, 1]


def test_an_ambiguous_date_is_refused_until_the_feed_settles_it():
    text = f"{HEADER}\nA,1,01/02/2026,1,2,3\n"
    with pytest.raises(UnreadableFileError, match=r"line 2, column 'time': '01/02/2026' .* date_order"):
        engine(text)
    assert engine(text, date_order="mdy").recordings.loc[0, "observed_at"] == utc("2026-01-02")


def test_an_ambiguous_number_is_refused_until_the_feed_settles_it():
    text = f"{HEADER}\nA,1,2026-01-01,1,600,1.234\n".replace(",", ";")
    with pytest.raises(UnreadableFileError, match=r"line 2, column 'fuel': '1.234' .* decimal"):
        engine(text)
    assert [engine(text, decimal=mark).samples.loc[0, "fuel"] for mark in ".,"] == [1.234, 1234]


def test_local_times_follow_daylight_saving_and_are_never_guessed():
    times = ["2026-01-10 12:00", "2026-07-10 12:00", "2026-03-29 02:30", "2026-10-25 02:30"]
    contents = engine("\n".join([HEADER, *(f"A,1,{time},1,2,3" for time in times)]), timezone="Europe/Paris")
    assert contents.recordings["observed_at"].tolist() == [utc("2026-01-10 11:00"), utc("2026-07-10 10:00")]
    assert "as the clocks change" in contents.problems["reason"].item()


def test_another_encoding_is_a_setting():
    content = ENGINE_CSV.replace("NA", "Écho").encode("utf-16")
    with pytest.raises(UnreadableFileError, match="encoding"):
        engine(content)
    assert engine(content, encoding="utf-16").recordings.loc[0, "tail"] == "Écho"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (HEADER, "no rows"),
        (bytes(range(256)) * 9, "binary"),
        (ENGINE_CSV.replace("fuel", "oil"), "no column 'fuel' in line 1"),
        (ENGINE_CSV.replace("tail", "ship"), "nothing gives the tail"),
        (f"{HEADER},egt\nA,1,2026-01-01,1,2,3,4", "both give 'egt'"),
        (f"{HEADER}\nA,1,soon,1,2,3", "no row can be used: line 2"),
        (SAVED_OTHERWISE["gzip"][:-9], "cut short"),
        (SAVED_OTHERWISE["Parquet"][:-9], "cut short"),
        (SAVED_OTHERWISE["workbook"][:-90], "damaged workbook"),
        ("," * 30_000 + "a", "20,000 columns"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_its_cause(content, reason):
    with pytest.raises(UnreadableFileError, match=reason):
        engine(content, ENGINE_CHANNELS)


@pytest.mark.parametrize("way", ["CR", "Parquet"])
def test_a_file_over_the_row_limit_is_refused(monkeypatch, way):
    monkeypatch.setattr(limits, "MAX_ROWS", 2)
    with pytest.raises(UnreadableFileError, match="more than 2 rows"):
        engine(SAVED_OTHERWISE[way])


def test_unpacking_stops_at_the_size_limit(monkeypatch):
    monkeypatch.setattr(formats, "MAX_BYTES", 100_000)
    with pytest.raises(UnreadableFileError, match="bytes once unpacked"):
        engine(gzip.compress(b"1" * 200_000))
