import gzip
import struct
import zipfile

import pytest

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.formats import archive
from tests.readers.files import ENGINE_CSV, engine, recorded, utc, workbook, zipped

FLIGHT = "time,x\n0,1\n1,2\n"


def understated(content):
    """Every member claims to unpack to ten bytes."""
    data = bytearray(content)
    for mark, offset in ((b"PK\3\4", 22), (b"PK\1\2", 24)):
        for at in (at for at in range(len(data)) if data.startswith(mark, at)):
            struct.pack_into("<I", data, at + offset, 10)
    return bytes(data)


def test_each_member_takes_its_tail_and_time_from_its_own_name():
    members = {
        "march/G-ABCD_20260313T100000_a.csv": FLIGHT,
        "march\\G-WXYZ_20260314T110000_a.csv.gz": gzip.compress(b"time,x\n0,5\n1,oops\n2,7\n"),
        "G-ABCD_20260315T120000_a.xlsx": workbook([["time", "x"], [0, 9]]),
        "README.txt": "Sent weekly.",
    }
    contents = recorded(zipped(members), path="week.zip")
    assert contents.recordings[["tail", "observed_at"]].to_numpy().tolist() == [
        ["G-ABCD", utc("2026-03-13 10:00")],
        ["G-WXYZ", utc("2026-03-14 11:00")],
        ["G-ABCD", utc("2026-03-15 12:00")],
    ]
    assert contents.samples.dropna().to_numpy().tolist() == [[0, 1], [0, 2], [1, 5], [1, 7], [2, 9]]
    assert contents.problems["slot"].tolist() == [1]
    assert contents.problems["reason"].item().startswith("march/G-WXYZ_20260314T110000_a.csv.gz: line 3")
    assert contents.unused == [("file", "README.txt")]


def test_the_archives_name_serves_where_its_members_says_nothing():
    assert recorded(zipped({"data.csv": FLIGHT}), path="G-ABCD_20260313T235900_a.zip").recordings.iloc[
        0, :3
    ].tolist() == ["G-ABCD", "1", utc("2026-03-13 23:59")]


def test_a_row_that_two_members_give_is_taken_from_the_later():
    later = ENGINE_CSV.replace("655", "700").replace("G-ABCD", "GABCD").replace("14T22", "15T22")
    contents = engine(zipped({"a.csv": ENGINE_CSV, "b.csv": later}))
    assert contents.samples["egt"].tolist() == [641.25, 640.5, 641.25, 700]
    assert contents.recordings["tail"].iloc[-1] == "G-ABCD"


def test_a_bad_member_costs_only_itself_unless_most_are_bad():
    members = {"a.csv": ENGINE_CSV, "b.csv": "tail,oil\nA,1\n"}
    contents = engine(zipped(members))
    assert len(contents.samples) == 3
    assert contents.problems["reason"].item().startswith("b.csv: no column 'egt'")
    with pytest.raises(UnreadableFileError, match=r"2 of 3 files .* first, b.csv"):
        engine(zipped(members | {"c.zip": zipped(members)}))


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(b"1" * 200_000),
        zipped({"a.csv": b"1" * 200_000}),
        understated(zipped({"a.csv": b"1" * 200_000})),
        zipped({f"{number}.csv": b"1" * 60_000 for number in range(2)}),
        zipped({f"{number}.gz": gzip.compress(b"1" * 60_000) for number in range(2)}),
        zipped({f"{number}.xlsx": workbook([["x"]]) for number in range(9)}),
        understated(zipped({"[Content_Types].xml": b"1" * 200_000})),
    ],
    ids=["gzip", "zip", "understated", "in all", "packed twice", "workbooks", "understated workbook"],
)
def test_unpacking_stops_at_the_size_limit_whatever_the_file_claims(monkeypatch, content):
    monkeypatch.setattr(archive, "MAX_BYTES", 100_000)
    monkeypatch.setattr(archive, "MAX_WORKBOOK_BYTES", 100_000)
    with pytest.raises(UnreadableFileError, match="100,000 bytes once unpacked"):
        engine(content)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (zipped({}), "holds no extract"),
        (zipped({"a.csv": ENGINE_CSV}, zipfile.ZIP_BZIP2), "not packed with Deflate"),
        (zipped({"a.csv": ENGINE_CSV}, zipfile.ZIP_STORED).replace(b"655", b"955"), "damaged"),
        (zipped({"mimetype": "", "content.xml": ""}), "OpenDocument"),
        (zipped(dict.fromkeys(map(str, range(11)), "")), "more than 10 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_that_cannot_be_used_is_refused_with_its_cause(monkeypatch, content, reason):
    monkeypatch.setattr(archive, "MAX_MEMBERS", 10)
    with pytest.raises(UnreadableFileError, match=reason):
        engine(content)
