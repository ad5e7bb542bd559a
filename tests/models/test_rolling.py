import numpy as np
import pytest
from scipy import ndimage

from tailwatch_models.signal import rolling


@pytest.mark.parametrize("shape", [(200,), (1, 200), (3, 200)])
def test_the_filters_agree_with_scipy(shape: tuple[int, ...]) -> None:
    values = np.random.default_rng(0).normal(size=shape)
    medians = ndimage.median_filter(values, 9, mode="mirror", axes=[len(shape) - 1])
    assert np.array_equal(rolling.rolling_median9(values), medians)
    for width in (1, 3, 11, 35):
        means = ndimage.uniform_filter1d(values, width, mode="mirror")
        assert np.allclose(rolling.rolling_mean(values, width), means)
        peaks = ndimage.maximum_filter1d(values, width, mode="mirror")
        assert np.array_equal(rolling.rolling_max(values, width, ahead=width // 2), peaks)


def test_diff_starts_from_the_first_sample() -> None:
    assert rolling.diff(np.array([1.0, 2, 4, 8]), 2).tolist() == [0, 1, 3, 6]


def test_runs_include_those_at_either_end() -> None:
    assert rolling.true_runs(np.array([1, 1, 0, 1], bool)).tolist() == [[0, 2], [3, 4]]
