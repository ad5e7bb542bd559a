import numpy as np
from numpy.testing import assert_array_equal

from tailwatch_models.signal.resampling import Grid, fill_gaps, first_crossing, interpolate

NAN = np.nan


def test_a_slow_channel_is_interpolated_across_short_gaps_only():
    clock, values, edges = np.array([0.0, 2, 6]), np.array([0.0, 2, 6]), np.arange(8.0)
    assert_array_equal(Grid(clock, edges).means(values), [0, NAN, 2, NAN, NAN, NAN, 6])
    assert_array_equal(Grid(clock, edges, longest_gap=2).means(values), [0, 1, 2, NAN, NAN, NAN, 6])


def test_a_masked_sample_is_left_out_of_its_bin():
    grid, values = Grid(np.arange(6) / 2, np.arange(4.0)), np.array([1, 3, 5, NAN, NAN, NAN])
    assert_array_equal(grid.means(values), [2, 5, NAN])
    assert_array_equal(grid.latest(values, within=1), [3, 5, NAN])
    assert_array_equal(grid.rates(values), [4, NAN, NAN])


def test_interpolation_stops_a_period_from_the_last_sample():
    clock = np.arange(3.0)
    assert_array_equal(interpolate(clock, 2 * clock, np.array([0.5, 2.5, 3.5])), [1, 4, NAN])


def test_gaps_are_filled_linearly_and_held_at_the_ends():
    some, none = np.array([NAN, 1, NAN, 3, NAN]), np.full(2, NAN)
    for values in (some, none):
        fill_gaps(values, np.isnan(values))
    assert_array_equal(some, [1, 1, 2, 3, 3])
    assert_array_equal(none, [0, 0])


def test_a_crossing_is_interpolated():
    clock, values = np.arange(4.0), np.array([0.0, 4, 0, 4])
    assert first_crossing(clock, values, 1) == 0.25
    assert np.isnan(first_crossing(clock, values, 5))
