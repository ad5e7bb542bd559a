import itertools

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.cli.preview import preview_records
from tailwatch.config.workspace import Settings, Workspace
from tailwatch.errors import TailwatchError
from tailwatch.stages.records.checking import read_record_file
from tailwatch.stages.records.overlaps import overlapping_installations
from tailwatch.stages.records.vocabulary import ata_chapter, removal_reason, system_name
from tests.toy_system import day

HEADER = "serial,part_number,tail,position,installed_at,removed_at,removal_reason\n"
GOOD = "E1,P,A,1,2025-01-01,,\n"


@pytest.fixture
def empty(tmp_path):
    return Workspace(tmp_path, Settings())


def read(workspace, text, name="installations.csv"):
    return read_record_file(workspace, text.encode(), name).rows


def test_a_maintenance_systems_titles_are_read_and_the_others_are_named(empty, capsys):
    text = "S/N,P/N,ATA,A/C Reg,Pos,On Date,Off Date,Reason,Work order\n"
    text += "E1,P,36-11,A,1,2025-01-01,2025-06-13,FOD,7\n"
    [row] = read(empty, text).itertuples()
    assert (row.ata_chapter, f"{row.removed_at:%F}", row.removal_reason) == ("36", "2025-06-13", "failure")
    preview_records(empty, text.encode(), "installations.csv")
    assert "1 column not read: 'Work order'" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("failure", ["Unscheduled", "FOD", "U/S", "non-scheduled", "Unscheduled - oil leak", "Bird strike"]),
        ("scheduled", ["SCHED", "Hard time", "LLP", "Time expired"]),
        ("no_fault_found", ["NFF", "no_fault_found", "Unscheduled (NFF)"]),
        ("other", ["Lease return", "Robbed", "Stagger"]),
        (None, ["N/A", "-"]),
    ],
)
def test_the_trades_removal_reasons_are_known(reason, texts):
    assert {removal_reason(text, {}) for text in texts} == {reason}


@pytest.mark.parametrize("text", ["no damage", "Scheduled, crack found", "Q7"])
def test_a_reason_that_is_negated_mixed_or_unknown_is_not_guessed(text):
    assert removal_reason(text, {}) == text
    assert removal_reason(text, {text.upper(): "other"}) == "other"


def test_chapters_and_systems_are_read_as_they_are_written():
    assert set(map(ata_chapter, ["36", "36-11-00", "3611", "ATA 36", "36.1", "036", "36 - Pneumatic"])) == {
        "36"
    }
    names = [system_name(text, ["flight_control", "apu"]) for text in ("Flight Controls", "APU", "Brakes")]
    assert names == ["flight_control", "apu", "brakes"]


@pytest.mark.parametrize("end", ["9999-12-31", "31/12/9999 23:59", "31.12.9999", "31-DEC-9999", "2958465"])
def test_year_9999_means_still_fitted(empty, end):
    assert read(empty, f"{HEADER}E1,P,A,1,2025-01-01,{end},\n")["removed_at"].isna().to_list() == [True]


@pytest.mark.parametrize(
    "month", ["2026-03", "2026/3", "202603", "03/2026", "Mar-26", "March 2026", "2026-03-31"]
)
def test_a_month_and_its_hours_are_read_as_they_are_written(empty, month):
    rows = read(empty, f"Reg,Month,FH\nA,{month},245:30\n", "utilization.csv")
    assert rows[["month", "hours"]].to_numpy().tolist() == [["2026-03-01", 245.5]]


@pytest.mark.parametrize(
    ("name", "text", "column", "values"),
    [
        ("stock", 'part_number,quantity\nP,"1,200"\nQ,3\n', "quantity", [1200, 3]),
        ("stock", "part_number;quantity\nP;1.200\nQ;3\n", "quantity", [1200, 3]),
        ("stock", "part_number;quantity\nP;2.000\nQ;3\n", "quantity", [3]),
        ("stock", "part_number,quantity\n-,pcs\nQ,3\n", "quantity", [3]),
        ("utilisation", "tail;hours_per_day\nA;8,125\n", "hours_per_day", [8.125]),
        ("utilisation", "tail;hours_per_day\nA;8.125\n", "hours_per_day", [8.125]),
    ],
)
def test_a_mark_is_read_by_what_its_column_can_hold_or_else_refused(empty, name, text, column, values):
    assert read(empty, text, f"{name}.csv")[column].to_list() == values


def test_what_a_spreadsheet_has_rewritten_is_restored_or_refused(empty):
    text = "serial,tail,position,installed_at,ata_chapter,system\n,,-,date,-,\n"
    text += (
        "E1,A,1E+00,2025-01-01,7.2E+01,n/a\n1.23457E+11,B,1,2025-01-01,72,\nE3,C,1,2025-01-01,11/1/1936,\n"
    )
    file = read_record_file(empty, text.encode(), "installations.csv")
    assert file.rows[["position", "ata_chapter", "system"]].fillna("").to_numpy().tolist() == [
        ["1", "72", ""]
    ]
    assert file.problems[["source_row", "action"]].to_numpy().tolist() == [
        [4, "refused"],
        [5, "refused"],
        [2, "dropped"],
    ]


def test_a_total_is_no_stock(empty):
    rows = read(empty, "part_number,quantity\nTOTAL-7,3\nTotal,3\n", "stock.csv")
    assert rows["part_number"].to_list() == ["TOTAL-7"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + GOOD + "E2,P,B,1,soon,,\n", "1 of the 2 rows"),
        (HEADER + GOOD + "E2,P,A,1,2025-02-01,,\n", "1 of the 2 rows"),
        (HEADER + GOOD + "E2,P,STORE,1,2025-02-01,,\n", "1 of the 2 rows"),
        (HEADER + GOOD + f"E2,P,B,1,{day(30):%F},,\n", "1 of the 2 rows"),
        (HEADER + GOOD + "E1,P,A,1,2025-01-01,2025-03-01,\n", "1 of the 2 rows"),
        (HEADER.replace("removed_at", "Came off") + GOOD, "'Came off' may be that one"),
        (HEADER, "no rows"),
    ],
)
def test_check_passes_only_what_it_has_understood_and_would_use(empty, capsys, text, cause):
    with pytest.raises(TailwatchError, match=cause):
        preview_records(empty, text.encode(), "installations.csv")
    assert "Passes" not in capsys.readouterr().out


def test_the_check_command_exits_with_1_where_rows_are_refused(site, tmp_path):
    (file := tmp_path / "installations.csv").write_text(HEADER + GOOD + "E2,P,B,1,soon,,\n")
    done = site.command("check", file, "--feed", "records")
    assert (done.returncode, "'soon'" in done.stdout) == (1, True)


SPANS = st.tuples(
    st.sampled_from("WXYZ"), st.sampled_from("AB"), st.integers(0, 9), st.none() | st.integers(1, 5)
)


@given(st.lists(SPANS, min_size=1, max_size=12))
def test_each_clash_is_real_and_none_is_left_among_the_other_rows(spans):
    rows = pd.DataFrame(spans, columns=["serial", "tail", "start", "days"]).astype({"days": float})
    rows["installed_at"] = (day(0) + pd.to_timedelta(rows["start"], "D")).dt.as_unit("us")
    rows["removed_at"] = (rows["installed_at"] + pd.to_timedelta(rows["days"], "D")).dt.as_unit("us")
    rows = rows.assign(position="1", part_number="P", feed=None, system=None, ata_chapter=None)
    rows = rows.astype(dict.fromkeys(["feed", "system", "ata_chapter"], "str"))

    def clash(one, other):
        (serial, tail, start, days), (serial2, tail2, start2, days2) = spans[one], spans[other]
        at_once = start < start2 + (days2 or 99) and start2 < start + (days or 99)
        return at_once and (serial == serial2 or tail == tail2)

    found = {later: earlier for later, earlier, _ in overlapping_installations(rows)}
    assert all(itertools.starmap(clash, found.items()))
    assert not any(itertools.starmap(clash, itertools.combinations(set(rows.index) - set(found), 2)))
