import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.stages.ingest.summary_statistics import summary_statistics
from tailwatch.storage.lake import Lake
from tailwatch.storage.samples import LakeSamples

PLACES = pd.DataFrame({"batch_id": np.arange(12) // 4, "slot": np.arange(12) % 4}, np.arange(12) + 100)
ROWS = PLACES.loc[PLACES.index.repeat(1 + PLACES.index % 3)].assign(
    value=lambda rows: np.arange(len(rows)) / 2
)


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    lake = Lake(tmp_path_factory.mktemp("lake"))
    keys = {batch: lake.put_frame("a", rows[["slot", "value"]]) for batch, rows in ROWS.groupby("batch_id")}
    return LakeSamples(lake, PLACES, keys, ["value", "added later"])


@given(st.lists(st.sampled_from(list(PLACES.index)), unique=True))
def test_samples_come_in_the_order_asked_for_from_any_batches(samples, ids):
    found = samples(pd.Index(ids, dtype=int))
    assert list(found["value"].items()) == list(ROWS["value"].loc[ids].items())
    assert found["added later"].isna().all()


@given(st.lists(st.lists(st.floats(-1e6, 1e6) | st.just(np.nan), min_size=1, max_size=5), min_size=1))
def test_a_sketch_keeps_each_recordings_extremes_and_mean(recordings):
    rows = [(slot, value) for slot, values in enumerate(recordings) for value in values]
    samples = pd.DataFrame(rows, columns=["slot", "value"])
    np.testing.assert_allclose(
        summary_statistics(samples).groupby("slot")["value"].agg(["min", "median", "max"]),
        samples.groupby("slot")["value"].agg(["min", "mean", "max"]),
        atol=1e-6,
    )
