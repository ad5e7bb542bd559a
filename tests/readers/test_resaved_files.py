"""One file of each kind that Tailwatch takes, saved again in each of the ways that people save them."""

import csv
import gzip
import io
import re

import openpyxl
import pandas as pd
import pytest

from tailwatch.config.workspace import Workspace
from tailwatch.datasets.simulator import simulate
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.stages.records.checking import read_record_file
from tailwatch.stages.records.kinds import KINDS
from tailwatch.storage.feed_files import load_feed
from tailwatch.systems import builtin_systems
from tests.readers.files import old_workbook, zipped

INSTANT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.0+)?(Z|\+00:?00)")
FRACTION = re.compile(r"-?\d*\.\d+")
MOST_ROWS = 2500
RECORDS = {
    "installations": "serial,tail,position,installed_at,removed_at,removal_reason\n"
    "007,NA,01,2026-03-13T10:00:00Z,2026-07-04T22:30:00Z,failure\nØ-2,NA,01,2026-07-04T22:30:00Z,,\n",
    "inspections": "tail,position,component,state,from_time,to_time\n"
    "NA,1,pump,fuite légère,2026-03-13T10:00:00Z,2026-04-01T09:00:00Z\n",
    "maintenance": "tail,position,done_at,action,note\nNA,1,2026-03-13T10:00:00Z,wash,à l eau\n",
    "utilisation": "tail,cycles_per_day,hours_per_day\nNA,4.5,9.25\nF-GÉO,3.0,\n",
    "visits": "tail,starts_at,visit\nNA,2026-10-25T23:00:00Z,Révision A\n",
    "stock": "part_number,quantity\n00123,4\nNA,0\n",
}


def saved(rows, separator=",", line_end="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end, **options).writerows(rows)
    return text.getvalue().encode()


def with_cells(rows, pattern, respell):
    return [[respell(cell) if pattern.fullmatch(cell) else cell for cell in row] for row in rows]


def with_times(spelling, zone="UTC"):
    return lambda rows: saved(
        with_cells(rows, INSTANT, lambda cell: f"{pd.Timestamp(cell).tz_convert(zone):{spelling}}")
    )


def workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    typed = with_cells(rows, FRACTION, float)
    for row in [["Fleet data"], [], *typed]:
        book.active.append([cell if cell != "" else None for cell in row])
    book.save(content)
    return content.getvalue()


WAYS = {
    "tabs": lambda rows: saved(rows, "\t"),
    "bars": lambda rows: saved(rows, "|"),
    "decimal commas": lambda rows: saved(
        with_cells(rows, FRACTION, lambda cell: cell.replace(".", ",")), ";"
    ),
    "exponents": lambda rows: saved(with_cells(rows, FRACTION, lambda cell: f"{float(cell):.12E}")),
    "a byte-order mark and CRLF": lambda rows: b"\xef\xbb\xbf" + saved(rows, line_end="\r\n"),
    "Unicode text": lambda rows: saved(rows, "\t", "\r\n").decode().encode("utf-16"),
    "Windows-1252": lambda rows: saved([["Données, März"], *rows]).decode().encode("cp1252"),
    "CR": lambda rows: saved(rows, line_end="\r"),
    "quotes": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "capitals": lambda rows: saved([[title.upper().replace("_", " ") for title in rows[0]], *rows[1:]]),
    "padding": lambda rows: saved([[f"  {cell} " for cell in row] for row in rows]),
    "empty rows": lambda rows: saved([[], *rows[:2], [], [""] * len(rows[0]), *rows[2:], []]),
    "a title": lambda rows: saved([["Données de la flotte, März"], [], *rows]),
    "month names": with_times("%d-%b-%Y %H:%M:%S"),
    "a 12-hour clock": with_times("%B %d, %Y %I:%M:%S %p"),
    "dotted dates": with_times("%d.%m.%Y %H:%M:%S"),
    "a zone with daylight saving": with_times("%Y-%m-%d %H:%M:%S%z", "Europe/Paris"),
    "gzip": lambda rows: gzip.compress(saved(rows)),
    "xlsx": workbook,
    "xls": lambda rows: old_workbook(with_cells(rows, FRACTION, float)),
    "zip": lambda rows: zipped({"data.csv": saved(rows)}),
    "a second header": lambda rows: saved([*rows[:2], *(row[::-1] for row in [rows[0], *rows[2:]])]),
}


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    workspace = Workspace.open(tmp_path_factory.mktemp("simulated"))
    simulate(workspace, aircraft=1, nights=1)
    return workspace


@pytest.fixture(scope="module", params=builtin_systems())
def extract(request, simulated):
    """A feed, the rows of one of its files, and how to read them."""
    feed = load_feed(simulated, f"sim-{request.param.replace('_', '-')}")
    file = max((simulated.inbox / feed.name).rglob("*.csv"))
    rows = list(csv.reader(file.read_text().splitlines()))[:MOST_ROWS]

    def read(content):
        contents = read_extract(content, str(file.relative_to(simulated.inbox / feed.name)), feed)
        assert contents.recordings["unusable"].isna().all()
        return contents.samples.join(contents.recordings[["tail", "position", "observed_at"]], on="slot")

    return feed, rows, read


@pytest.mark.parametrize("way", WAYS)
def test_an_extract_saved_another_way_reads_the_same(extract, way):
    _, rows, read = extract
    pd.testing.assert_frame_equal(read(WAYS[way](rows)), read(saved(rows)))


def test_an_extract_that_states_another_unit_is_converted(extract):
    feed, rows, read = extract
    others = {
        "degC": ("°F", 1.8, 32),
        "bar": ("psi", 14.503773773, 0),
        "g": ("m/s2", 9.80665, 0),
        "kt": ("km/h", 1.852, 0),
    }
    name = next(name for name, channel in feed.channels.items() if channel.unit in others)
    unit, factor, offset = others[feed.channels[name].unit]
    at = rows[0].index(name)
    column = [f"{name} ({unit})", *(row[at] and repr(float(row[at]) * factor + offset) for row in rows[1:])]
    converted = [[*row[:at], cell, *row[at + 1 :]] for row, cell in zip(rows, column, strict=True)]
    pd.testing.assert_frame_equal(read(saved(converted)), read(saved(rows)), rtol=1e-3)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", [kind.name for kind in KINDS])
def test_a_record_file_saved_another_way_reads_the_same(simulated, kind, way):
    rows = list(csv.reader(RECORDS[kind].splitlines()))
    clean, other = (read_record_file(simulated, save(rows), kind) for save in (saved, WAYS[way]))
    assert other.problems.empty
    assert other.rows.iloc[0][rows[0][0]] == rows[1][0]
    pd.testing.assert_frame_equal(other.rows.reset_index(drop=True), clean.rows.reset_index(drop=True))
