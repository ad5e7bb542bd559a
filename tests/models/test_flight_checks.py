import numpy as np
import pytest
from scipy.ndimage import maximum_filter1d, median_filter, uniform_filter1d

from tailwatch_models.flight_control.checks import CHECKS, ResidualSignals, block_max
from tailwatch_models.signal.rolling import rolling_mean, rolling_median9, rolling_range

SECOND = np.arange(600)
RAMP, STEP, REST = np.clip((SECOND - 300) / 3, 0, 4), 4.0 * (SECOND > 300), 0.0 * SECOND
LAGGING = 4 - 4 * np.exp(-np.maximum(SECOND - 300, 0) / 20)
SINE = 4 * np.sin(SECOND / 2)


@pytest.mark.parametrize(
    ("check", "measured", "expected", "fails"),
    [
        ("ramp", RAMP, REST, True),
        ("ramp", RAMP, 0.8 * RAMP, False),
        ("ramp", STEP, REST, False),
        ("1 s step", STEP, REST, True),
        ("1 s step", STEP, STEP, False),
        ("1 s step", np.clip(3.0 * (SECOND - 300), 0, 12), REST, False),
        ("2 s step", STEP, REST, True),
        ("2 s step", REST, STEP, False),
        ("lost speed", REST, SINE, True),
        ("lost speed", 0.4 * SINE, SINE, False),
        ("lost travel", REST, RAMP, True),
        ("lost travel", 0.4 * RAMP, RAMP, False),
        ("creep", LAGGING, STEP, True),
        ("creep", LAGGING, LAGGING, False),
        ("creep", np.roll(RAMP, 20) * (SECOND > 20), RAMP, False),
        ("slow oscillation", SINE, REST, True),
        ("slow oscillation", SINE, SINE, False),
        ("slow oscillation", REST, SINE, False),
    ],
)
def test_each_check_on_motion_tells_its_fault_from_the_healthy_lookalike(check, measured, expected, fails):
    [statistic] = [each.statistic for each in CHECKS if each.name == check]
    size = statistic(ResidualSignals(measured[None], np.tile(expected, (3, 1, 1)), REST[None])).max()
    assert size > 2 if fails else size < 1


@pytest.mark.parametrize("length", [15, 16, 61])
def test_rolling_statistics_match_their_definitions(length):
    values = np.random.default_rng(length).integers(0, 9, (3, length)).astype(float)
    assert np.array_equal(rolling_median9(values), median_filter(values, (1, 9), mode="mirror"))
    assert block_max(values)[:, 0].tolist() == values[:, :8].max(axis=1).tolist()
    for seconds in (3, 9, 13, 25):
        np.testing.assert_allclose(
            rolling_mean(values, seconds), uniform_filter1d(values, seconds, mode="mirror")
        )
        lowest, highest = (sign * maximum_filter1d(sign * values, seconds, mode="mirror") for sign in (-1, 1))
        assert np.array_equal(rolling_range(values, seconds, ahead=seconds // 2), highest - lowest)
