import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from tailwatch_models.signal.groups import Groups, grouped_median


@pytest.mark.parametrize("shape", [(200,), (200, 3)])
def test_trailing_operations_agree_with_pandas(shape):
    rng = np.random.default_rng(0)
    keys, at = np.repeat([7, 2, 9, 4], [80, 1, 3, 116]), rng.random(200) < 0.2
    values = np.where(rng.random(shape) < 0.3, np.nan, rng.normal(size=shape))
    groups, frame = Groups(keys), pd.Series(values) if len(shape) == 1 else pd.DataFrame(values)
    by_key = frame.groupby(keys, sort=False)
    assert_allclose(groups.lag(values, 2), by_key.shift(2))
    assert_allclose(groups.median(values, 4), by_key.rolling(4, min_periods=1).median())
    assert_allclose(groups.hold(values, at), frame.where(pd.Series(at), axis=0).groupby(keys).ffill())
    assert_allclose(groups.count(at), pd.Series(at).groupby(keys).cumsum())
    assert_allclose(groups.split(at).number, frame.groupby([keys, at.cumsum()]).cumcount())


def test_grouped_windows_agree_with_pandas() -> None:
    rng = np.random.default_rng(0)
    groups = np.repeat(["b", "a", "c"], [40, 2, 30])
    by_group = Groups(pd.factorize(groups)[0])
    values = pd.Series(rng.normal(size=72)).mask(rng.random(72) < 0.3)
    raised, cleared = rng.random((2, 72)) < 0.2
    medians = values.groupby(groups).rolling(4, min_periods=1).median().droplevel(0).sort_index()
    assert np.allclose(grouped_median(values, groups, range(-3, 1)), medians, equal_nan=True)
    counts = pd.Series(raised).groupby(groups).rolling(4, min_periods=1).sum().droplevel(0).sort_index()
    assert np.array_equal(by_group.count(raised, 4), counts)
    state = pd.Series(np.select([raised, cleared], [1, 0], np.nan)).groupby(groups).ffill()
    assert np.array_equal(by_group.latch(raised, cleared), state == 1)
