from datetime import date, datetime

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.records import read_records
from tests.readers.files import as_bytes, utc, workbook

HEADER = "Serial No.,Part Number,Installed At,Removed At,Hours\n"


def read(content, **settings):
    columns = ["serial", "part_number", "feed"], ["installed_at", "removed_at"], ["hours"]
    return read_records(as_bytes(content), "installations.csv", *columns, optional=["feed"], **settings)


def test_text_stays_text_and_rows_keep_their_lines():
    records = read(f"Engine list\n\n{HEADER} 00712 ,NA,2026-01-05,,12.5\n\nB,Vérin,2026-01-05 10:00,n/a,\n")
    assert records.rows.index.tolist() == [4, 6]
    assert records.rows[["serial", "part_number"]].to_numpy().tolist() == [["00712", "NA"], ["B", "Vérin"]]
    assert records.rows[["feed", "removed_at"]].isna().all(axis=None)
    assert records.date_only["installed_at"].tolist() == [True, False]
    assert records.problems.empty


def test_a_refused_cell_leaves_its_row_and_names_its_place():
    records = read(HEADER.encode() + b"A,V\xe9rin,soon,,many\nB,cut short\n", encoding="utf-8")
    assert records.rows.loc[2].dropna().to_dict() == {"serial": "A"}
    assert records.problems["column_name"].fillna("").tolist() == ["part_number", "installed_at", "hours", ""]
    assert records.problems.loc[1, "reason"] == "line 2, column 'Installed At': 'soon' is no date and time"


def test_an_ambiguous_date_follows_the_setting_or_the_dates_written_like_it():
    ambiguous = HEADER + "A,P,01/02/2026,,\nB,P,25.12.2025,,\n"
    assert "'01/02/2026' has its day and month in either order" in read(ambiguous).problems["reason"].item()
    assert read(ambiguous, date_order="dmy").rows.loc[2, "installed_at"] == utc("2026-02-01")
    assert read(HEADER + "A,P,01/02/2026,03/31/2026,\n").rows.loc[2, "installed_at"] == utc("2026-01-02")
    assert len(read(HEADER + "A,P,01/02/2026,03/31/2026,\nB,P,31/03/2026,,\n").problems) == 1


SPELLINGS = ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d.%m.%Y", "%d-%b-%y", "%d%b%Y", "%B %d, %Y", "%A, %d %B %Y"]


@given(
    st.lists(st.tuples(st.dates(date(1990, 1, 1), date(2060, 1, 1)), st.sampled_from(SPELLINGS)), min_size=1)
)
def test_dates_in_mixed_spellings_are_read_as_written(days):
    records = read(HEADER + "".join(f'A,P,"{day:{spelling}}",,\n' for day, spelling in days))
    assert records.rows["installed_at"].dt.date.tolist() == [day for day, _ in days]


def test_a_workbook_is_read_as_it_is_shown():
    rows = [
        ["Installations"],
        HEADER.strip().split(","),
        [712, 1.5, date(2026, 7, 1), datetime.fromisoformat("2026-07-02 14:30"), 1.234],
        ["B", "two\nlines", 46204, "2 Jul 2026"],
    ]
    records = read(workbook(rows, formats={"A3": "00000"}), timezone="Europe/Paris")
    assert records.rows.loc[3].dropna().tolist() == [
        "00712", "1.5", utc("2026-06-30 22:00"), utc("2026-07-02 12:30"), 1.234,
    ]  # fmt: skip
    assert records.rows.loc[4, "installed_at"] == utc("2026-06-30 22:00")
    assert records.date_only.to_numpy().tolist() == [[True, False], [True, True]]


def test_a_second_sheet_of_records_is_never_passed_over():
    sheet = [HEADER.strip().split(","), ["A", "P", "2026-01-01"]]
    with pytest.raises(UnreadableFileError, match="both hold such a table"):
        read(workbook(sheet, sheet))


def test_a_header_alone_gives_no_rows_of_the_right_types():
    rows = read(HEADER).rows
    assert rows.empty
    assert rows.dtypes["installed_at"] == pd.DatetimeTZDtype("us", "UTC")


def test_a_missing_column_is_named():
    with pytest.raises(UnreadableFileError, match="no column 'part_number'"):
        read(HEADER.replace("Part Number", "Part"))


def test_a_maintenance_system_s_usual_titles_are_known():
    records = read("ESN,P/N,Date Installed,Date Removed,Hours\n890101,P,2026-01-05,2026-02-05,1\n")
    assert records.rows.loc[2, ["serial", "removed_at"]].tolist() == ["890101", utc("2026-02-05")]
