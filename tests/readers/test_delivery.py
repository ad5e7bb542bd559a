import numpy as np

from tailwatch.datasets.delivery import multirate_columns


def test_slower_channels_leave_gaps_between_their_samples():
    times = {"fast": np.array([0, 2, 4]), "slow": np.array([0, 3])}
    columns = multirate_columns(times, {"fast": np.array([1, 2, 3]), "slow": np.array([[4, 5], [6, 7]])})
    np.testing.assert_array_equal(columns["time"], [0, 2, 3, 4])
    np.testing.assert_array_equal(columns["fast"], [1, 2, np.nan, 3])
    np.testing.assert_array_equal(columns["slow"], [[4, np.nan, 5, np.nan], [6, np.nan, 7, np.nan]])
