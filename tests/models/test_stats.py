import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from tailwatch_models.stats import clipped_z_scores, known_mean, known_median, rms


@pytest.mark.parametrize("axis", [0, 1])
def test_means_and_medians_skip_nan_as_pandas_does(axis):
    rng = np.random.default_rng(0)
    values = np.where(rng.random((9, 12)) < 0.3, np.nan, rng.normal(size=(9, 12)))
    values[0] = values[:, 0] = np.nan
    assert_allclose(known_mean(values, axis), pd.DataFrame(values).mean(axis=axis))
    assert_allclose(known_median(values, axis), pd.DataFrame(values).median(axis=axis))


def test_the_rms_of_no_columns_is_zero():
    assert rms(np.array([[1.0, 7]])).tolist() == [5]
    assert rms(np.empty((2, 0))).tolist() == [0, 0]


def test_z_scores_are_clipped_and_a_constant_channel_has_not_drifted():
    assert clipped_z_scores([[12, 1000, 7]], [10, 10, 7], [2, 2, 0]).tolist() == [[1, 3, 0]]
