import numpy as np
import pytest

from tailwatch_models.trend.baseline import fit_baseline
from tailwatch_models.trend.steps import step_onsets


def test_the_baseline_finds_the_slopes_despite_unit_offsets_gaps_and_a_wild_reading():
    rng, units = np.random.default_rng(0), np.repeat(np.arange(20), 15)
    conditions = rng.normal(15, 8, (300, 1))
    sensors = conditions * [2, -1, 0] + rng.normal(500, 30, (20, 3))[units] + rng.normal(size=(300, 3))
    sensors[3, 0], sensors[7, 1], sensors[:, 2] = 1e6, np.nan, 4
    baseline = fit_baseline(sensors, conditions, units, np.ones(300, bool))
    assert baseline.slopes[0] == pytest.approx([2, -1, 0], abs=0.05)
    assert baseline.scatter[:, :2] == pytest.approx(1, abs=0.2)
    assert (baseline.fleet_scatter[:, :2] > 15).all()
    assert np.isnan(baseline.scatter[:, 2]).all()


def test_a_spike_is_no_sustained_step_and_the_next_unit_is_no_step_at_all():
    values = np.array([[0.0] * 6 + [9] + [0] * 5 + [50] * 6 + [41] * 6]).T
    units, threshold = np.repeat([1, 2], 12), np.array([5.0])
    assert np.argwhere(step_onsets(values, units, threshold)).tolist() == [[6, 0], [18, 1]]
    assert np.argwhere(step_onsets(values, units, threshold, sustained=True)).tolist() == [[18, 1]]
