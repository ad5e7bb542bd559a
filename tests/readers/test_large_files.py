import io

import numpy as np
import pandas as pd
import pytest

from tailwatch.errors import UnreadableFileError
from tailwatch.readers import limits
from tailwatch.readers.formats.delimited import chunks
from tailwatch.stages.ingest.extracts.contents import concat_contents
from tests.readers.files import ENGINE_CSV, QAR_CHANNELS, engine, qar_layouts, recorded


def trend(count, egt=lambda cycle: cycle % 900 + 0.5, remark=lambda cycle: ""):
    times = pd.date_range("2026-01-01", periods=count, freq="h")
    rows = (f"A,1,{time.isoformat()},{at},{egt(at)},2.5,{remark(at)}\r\n" for at, time in enumerate(times))
    return "tail,position,time,cycle,egt,fuel,remark\r\n" + "".join(rows)


LAYOUTS = qar_layouts(40)[0]
UNTIDY = trend(
    120,
    egt=lambda cycle: {70: "oops", 90: "", 100: "1,2"}.get(cycle, 600.25),
    remark=lambda cycle: '"washed,\r\nthen ""run"""' * (cycle % 3 == 0),
)
READINGS = {
    "untidy": lambda: engine(UNTIDY + ",,,,,,\r\n"),
    **{name: lambda name=name: recorded(LAYOUTS[name], name, QAR_CHANNELS) for name in LAYOUTS},
}


@pytest.mark.parametrize("name", READINGS)
def test_a_file_reads_the_same_wherever_it_is_cut_into_chunks(monkeypatch, name):
    whole = READINGS[name]()
    for size in np.random.default_rng(1).integers(600, 2000, 5).tolist():
        monkeypatch.setattr(chunks, "CHUNK_BYTES", size)
        cut = READINGS[name]()
        for frame in ("recordings", "samples", "problems"):
            pd.testing.assert_frame_equal(getattr(cut, frame), getattr(whole, frame))


def test_the_row_limit_counts_across_chunks(monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 500)
    monkeypatch.setattr(limits, "MAX_ROWS", 99)
    assert engine(trend(99)).rows == 99
    with pytest.raises(UnreadableFileError, match="more than 99 rows"):
        engine(trend(100))


def test_a_large_file_may_have_half_as_many_cells_to_read(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 600)
    monkeypatch.setattr(limits, "LARGE_BYTES", 10_000)
    assert engine(trend(100)).rows == 100
    assert engine(trend(50, remark=lambda _: "x" * 300)).rows == 50
    with pytest.raises(UnreadableFileError, match="more than 300 cells to read"):
        engine(trend(51, remark=lambda _: "x" * 300))


@pytest.mark.parametrize("saved", [str, lambda text: pd.read_csv(io.StringIO(text)).to_parquet()])
def test_only_the_columns_that_are_read_count_towards_their_limit_in_bytes(monkeypatch, saved):
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 5000)
    monkeypatch.setattr(limits, "MAX_COLUMN_BYTES", 20_000)
    assert engine(saved(trend(100, remark=lambda cycle: f"{cycle:x<500}"))).rows == 100
    with pytest.raises(UnreadableFileError, match="20,000 bytes in the columns to read"):
        engine(saved(trend(100, egt=lambda cycle: f"{cycle:x<500}")))


def test_past_a_thousand_the_masked_cells_of_a_column_make_one_problem():
    contents = engine(trend(1500, egt=lambda _: 999.9))
    assert contents.problems["count"].tolist() == [1] * 1000 + [500]
    assert contents.problems["reason"].iloc[-1].startswith("line 1002, column 'egt': '999.9' is listed")
    assert (contents.recordings["masked_share"] == 0.5).all()
    assert contents.samples["egt"].isna().all()


def test_past_a_thousand_recordings_what_is_masked_in_a_column_makes_one_problem():
    rows = "".join(f"{at // 2},{at},{'bad' if at % 2 else 1}\n" for at in range(2 * 1012))
    contents = recorded("recording,time,x\n" + rows)
    assert contents.problems["count"].tolist() == [1] * 1000 + [12]
    assert "(and 11 more: line 2005, 2007," in contents.problems["reason"].iloc[-1]
    assert "line 2025, column 'x'" in contents.recordings["damage"].iloc[-1]


def test_a_few_rows_may_not_resample_to_more_than_the_cell_limit(monkeypatch):
    monkeypatch.setattr("tailwatch.stages.ingest.extracts.traces.MAX_CELLS", 100)
    with pytest.raises(UnreadableFileError, match="more than 100 cells once resampled"):
        recorded("time,x\n0,1\n500,2\n")


def test_slots_run_on_from_file_to_file():
    repeated = ENGINE_CSV + "NA,01,2026-03-13T10:00:00Z,7,bad,2400\n"
    recordings, samples, problems = concat_contents({7: engine(repeated), 9: engine(ENGINE_CSV)})
    assert recordings["file_id"].tolist() == [7, 7, 7, 7, 9, 9, 9]
    assert samples["slot"].tolist() == [1, 2, 3, 4, 5, 6]
    assert problems[["file_id", "source_row"]].to_numpy().tolist() == [[7, 5]]


def test_a_file_with_no_usable_recording_joins_the_others():
    stuck = recorded("time,x\n5,1\n5,2\n5,3\n")
    recordings, samples, _ = concat_contents({1: stuck, 2: recorded("time,x\n0,16777217\n")})
    assert recordings["unusable"].notna().tolist() == [True, False]
    assert samples.to_numpy().tolist() == [[1, 16777217]]
