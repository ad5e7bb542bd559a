import gzip
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.errors import TailwatchError, UnreadableFileError
from tailwatch.readers import limits
from tailwatch.readers.units import conversion
from tests.readers.files import ENGINE_CHANNELS, ENGINE_CSV, engine, old_workbook, utc, workbook, zipped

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
    "Excel 97": old_workbook([["Fleet trend"], [], list(NAIVE), *NAIVE.to_numpy().tolist()]),
    "zip": zipped({"week/trend.csv": ENGINE_CSV, "__MACOSX/._trend.csv": b"\0\5"}),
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


@pytest.mark.parametrize(("units", "reason"), [("°F,", "set `encoding`"), (",t/day", "cannot be converted")])
def test_a_unit_row_that_cannot_be_read_is_never_passed_over(units, reason):
    with pytest.raises(UnreadableFileError, match=reason):
        engine(f"{HEADER}\n,,,,{units}\n{LINES[0]}".encode("big5"))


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


def test_a_day_too_large_for_any_calendar_costs_only_its_row():
    contents = engine(f"{HEADER}\nA,1,3 Mar 2026,1,2,3\nA,1,99999999999 Mar 2026,2,2,3\n")
    assert contents.recordings["observed_at"].tolist() == [utc("2026-03-03")]
    assert "is no date and time" in contents.problems["reason"].item()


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


@pytest.mark.parametrize(
    "encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp850", "mac_roman"]
)
def test_a_short_file_is_read_in_each_of_excels_encodings(encoding):
    contents = engine("tail,position,time,cycle,egt (°F),fuel\r\nA,1,2026-01-01,1,212,3\r\n".encode(encoding))
    assert contents.samples.loc[0, "egt"] == pytest.approx(100)


def test_chinese_titles_in_gbk_are_found():
    content = "机号,position,time,cycle,排气温度\nB-1234,1,2026-01-01,1,600\n".encode("gbk")
    contents = engine(content, {"egt": {"aliases": ["排气温度"]}}, aliases={"tail": ["机号"]})
    assert contents.samples["egt"].tolist() == [600]


def test_one_letter_at_the_end_of_a_long_file_settles_its_encoding():
    text = ENGINE_CSV + f"{LINES[0]}\n" * 8000 + "Écho,1,2026-01-01,1,2,3\n"
    for encoding in ("cp1252", "utf-8"):
        assert engine(text.encode(encoding)).recordings["tail"].iloc[-1] == "Écho"


def test_the_feeds_encoding_overrides_the_one_that_is_found():
    content = ENGINE_CSV.replace("NA", "Łoś").encode("cp1250")
    assert engine(content, encoding="cp1250").recordings.loc[0, "tail"] == "Łoś"


def test_a_file_that_is_padded_with_zeros_is_still_text():
    pd.testing.assert_frame_equal(engine(ENGINE_CSV + "\0" * 3).samples, CLEAN.samples)
    assert len(engine(ENGINE_CSV + f"{LINES[0]}\n" * 99 + "\0" * 4000).samples) == 3


@pytest.mark.parametrize(
    "written",
    [
        "21AUG26 1530Z", "21AUG2026:15:30:00", "21aug26:15:30", "21-Aug-26 1530", "21 AUG 2026 153000Z",
        "211530Z AUG 26", "2026-08-21 1530", "20260821T1530Z", "202608211530", "21/08/2026 15h30",
        "21AUG26/1730+0200", "21AUG26 15:30", "2026-08-21-15.30.00.000000", "21.08.2026 15.30",
        "Fri Aug 21 15:30:00 UTC 2026", "2026年8月21日 15:30",
    ],
)  # fmt: skip
def test_the_trades_dates_are_read(written):
    recordings = engine(f"{HEADER}\nA,1,{written},1,2,3\n").recordings
    assert recordings["observed_at"].tolist() == [utc("2026-08-21 15:30")]


@pytest.mark.parametrize(
    ("stated", "wanted", "scale"),
    [
        ("KNTS", "kt", 1), ("KGS", "lb", 2.2046226), ("DEGS", "deg", 1), ("kn", "kt", 1), ("KN", "kt", 1),
        ("KN", "N", 1000), ("mPa", "Pa", 0.001), ("MPA", "bar", 10), ("mW", "MW", 1e-9), ("LBS/HR", "pph", 1),
        ("kn", "kN", None), ("kN", "kt", None), ("mOhm", "MOhm", None), ("MILS", "mils", 1),
        ("Mach", "mach", 1),
    ],
)  # fmt: skip
def test_a_unit_is_converted_rightly_or_not_at_all(stated, wanted, scale):
    assert conversion(stated, wanted) == (scale and pytest.approx((scale, 0)))


@pytest.mark.parametrize(
    "closing", ["Total,,,105,1936.75,5790.5", "3 rows selected.", '"Total:",,,,,\nEnd of report']
)
def test_a_reports_closing_lines_are_named_and_are_no_damage(closing):
    contents = engine(ENGINE_CSV + closing)
    pd.testing.assert_frame_equal(contents.samples, CLEAN.samples)
    assert (contents.rows, contents.problem_rows) == (3, [])
    assert [each.kind for each in contents.unused] == ["line"] * len(closing.splitlines())


def test_a_position_may_be_called_total():
    assert engine(f"{HEADER}\nA,total,2026-01-01,1,2,3\n").recordings["position"].tolist() == ["total"]


def test_a_position_takes_its_usual_spelling():
    lines = [f"A,{at},2026-01-0{day},{day},2,3" for day, at in enumerate(["left.", "Left", "Left"], 1)]
    assert engine("\n".join([HEADER, *lines])).recordings["position"].tolist() == ["Left"] * 3


def test_a_spreadsheets_error_in_the_first_cell_is_no_remark():
    contents = engine("egt,fuel,tail,position,time,cycle\n#DIV/0!,#N/A,A,1,2026-01-01,1\n")
    assert contents.samples["cycle"].tolist() == [1]
    assert "'#DIV/0!' is no number" in contents.problems["reason"].item()


@pytest.mark.parametrize("saved", [workbook, old_workbook])
@pytest.mark.parametrize("texts", [("640,5", "1.250"), ("640.5", "1,250")])
def test_numbers_that_a_workbook_holds_as_text_keep_their_decimal_mark(saved, texts):
    rows = [HEADER.split(","), ["A", 1, "2026-01-01", 1, *texts], ["A", 1, "2026-01-02", 2, 641.125, 980.5]]
    assert engine(saved(rows)).samples[["egt", "fuel"]].to_numpy().tolist() == [
        [640.5, 1250],
        [641.125, 980.5],
    ]


def test_spellings_of_one_tail_are_one_aircraft():
    lines = [
        f"{tail},1,2026-01-0{day},{day},2,3" for day, tail in enumerate(["zz 001", "ZZ-001", "ZZ001"], 1)
    ]
    assert set(engine("\n".join([HEADER, *lines])).recordings["tail"]) == {"ZZ-001"}


def test_without_a_cycle_column_the_different_flights_of_one_day_are_all_kept_in_order():
    contents = engine(
        "tail,position,time,egt,fuel\n" + "".join(f"A,1,2026-01-01,{x},3\n" for x in (9, 5, 9, 7))
    )
    assert contents.recordings["unusable"].isna().all()
    assert contents.samples["egt"][contents.recordings["observed_at"].argsort()].tolist() == [9, 5, 7]
    assert contents.samples["cycle"].isna().all()


def test_a_cycle_column_that_the_feed_names_must_be_there():
    with pytest.raises(UnreadableFileError, match="no column 'cycle'"):
        engine(ENGINE_CSV.replace("cycle", "count"), aliases={"cycle": ["ENG_CYC"]})


def test_a_key_cannot_be_read_from_a_channels_column():
    with pytest.raises(TailwatchError, match=r"aliases\] cycle: 'FUEL' already names channel 'fuel'"):
        engine(ENGINE_CSV, aliases={"cycle": ["FUEL"]})


@pytest.mark.parametrize(("seconds", "rise"), [(1, 0), (1, 1), (60, 0), (240, 0)])
def test_the_samples_of_a_flight_are_not_taken_for_flights(seconds, rise):
    times = pd.date_range("2026-01-01 10:00", periods=30, freq=f"{seconds}s")
    lines = [f"A,{side},{time},{7 + at * rise},600,3" for at, time in enumerate(times) for side in "12"]
    with pytest.raises(UnreadableFileError, match=f"{seconds} s apart, .* a row per flight"):
        engine("\n".join([HEADER, *lines]))


def test_a_position_on_an_engines_channel_is_refused():
    with pytest.raises(UnreadableFileError, match=r"'egt' has a `position`.* a row for each position"):
        engine(ENGINE_CSV, {"egt": {"position": "1"}, "fuel": {"position": "2"}})


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (HEADER, "no rows"),
        (bytes(range(256)) * 9, "binary"),
        (ENGINE_CSV.replace("fuel", "oil"), "no column 'fuel' in line 1"),
        (f"<html><table><tr><td>{HEADER}</td></tr></table></html>", "HTML or XML"),
        (ENGINE_CSV.replace("tail", "ship"), "nothing gives the tail"),
        (f"{HEADER},egt\nA,1,2026-01-01,1,2,3,4", "both give 'egt'"),
        (f"{HEADER}\nA,1,soon,1,2,3", "no row can be used: line 2"),
        (SAVED_OTHERWISE["gzip"][:-9], "cut short"),
        (SAVED_OTHERWISE["Parquet"][:-9], "cut short"),
        (SAVED_OTHERWISE["workbook"][:-90], "damaged workbook"),
        (SAVED_OTHERWISE["Excel 97"][:900], "damaged workbook"),
        (SAVED_OTHERWISE["zip"][:-30], "zip archive"),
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
