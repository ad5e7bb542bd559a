import numpy as np
import pandas as pd
import pytest

from tailwatch.errors import UnreadableFileError
from tailwatch.stages.ingest.extracts.extract import read_extract
from tests.readers.files import QAR_CHANNELS, QAR_LAYOUT, feed_of, qar_layouts, recorded, utc

FILES, MEANS = qar_layouts()
FEED = feed_of(QAR_CHANNELS, **QAR_LAYOUT)


@pytest.mark.parametrize("name", FILES)
def test_one_feed_reads_each_layout_to_the_same_means(name):
    contents = read_extract(FILES[name], name, FEED)
    assert contents.recordings[["tail", "observed_at"]].to_numpy().tolist() == [
        ["XX-ABC", utc("2026-12-31 23:59:50")]
    ]
    np.testing.assert_allclose(contents.samples[list(MEANS)], MEANS, atol=1e-6)


@pytest.mark.parametrize("layout", ["sparse.csv", "repeated.xls", "padded.csv", "semicolon.csv"])
def test_each_layout_of_a_real_flight_gives_the_expected_means(public_data, layout):
    file = public_data / "qar-layouts" / f"XX-ABC_20260313T235900_{layout}"
    expected = pd.read_csv(file.with_name("expected.csv"), index_col="time")
    contents = read_extract(file.read_bytes(), file.name, FEED)
    assert contents.recordings["observed_at"].tolist() == [pd.Timestamp(expected.index[0])]
    np.testing.assert_allclose(contents.samples[list(expected)], expected, atol=1e-6)


def test_dropouts_are_counted_with_their_first_line():
    name = next(name for name in FILES if "sparse" in name)
    contents = read_extract(FILES[name], name, FEED)
    assert contents.problems.drop(columns="reason").to_numpy().tolist() == [[0, 9, "VRTG", "masked", 7]]
    assert contents.recordings.loc[0, "masked_share"] == pytest.approx(7 / 160 / 6)
    assert "line 9, column 'VRTG'" in contents.recordings.loc[0, "damage"]


def test_only_the_feeds_channels_are_kept():
    assert list(recorded("time,x,captain,latitude\n0,1,Ada,51.5\n").samples) == ["slot", "x"]


def test_a_repeated_column_is_spread_over_its_rows_interval_and_not_into_a_gap():
    samples = recorded("time,x,x\n0,1,2\n2,3,4\n4,5,6\n10,7,8\n").samples
    np.testing.assert_array_equal(samples["x"], [1, 2, 3, 4, 5, 6, *[np.nan] * 4, 7, 8])


def test_two_different_columns_are_never_taken_for_one_fast_parameter():
    with pytest.raises(UnreadableFileError, match="both give 'x'"):
        recorded("time,x (left),x (right)\n0,1,2\n")


def test_a_word_that_the_feed_does_not_list_is_masked():
    contents = recorded("time,x\n0,air\n1,MOON\n2,0\n", channels={"x": QAR_CHANNELS["WOW"]})
    np.testing.assert_array_equal(contents.samples["x"], [1, np.nan, 0])
    assert contents.problems["reason"].tolist() == [
        "line 3, column 'x': 'MOON' is none of the channel's words"
    ]
