import numpy as np
import pytest

from tailwatch_models.flight_control.preprocessing import Fallbacks

SECOND = np.arange(2000)
TRIM = 5 + 4 * np.sin(SECOND / 300)


def at(value, start, stop, readings=TRIM):
    return np.where((start <= SECOND) & (stop > SECOND), value, readings)


def learned(*flights):
    return Fallbacks.fit([flight[None] for flight in flights], np.array([0]), least_fault=0.75)


def test_a_value_that_the_reading_steps_to_on_two_flights_is_its_fallback():
    assert learned(at(4.4, 300, 400), TRIM, at(4.4, 1300, 1350)).values == pytest.approx([4.4])


@pytest.mark.parametrize(
    "flights",
    [
        pytest.param([at(4.4, 300, 400), TRIM, TRIM], id="one flight"),
        pytest.param([at(TRIM + 2, 100, 200), at(TRIM + 2, 1000, 1100), TRIM], id="a bias"),
        pytest.param([at(-20, 300, 400), at(-20, 1300, 1350), TRIM], id="a run to the stop"),
        pytest.param([at(3, 300, 400, at(-3, 900, 950, 0))] * 3, id="a resting place"),
        pytest.param([np.nan * TRIM] * 3, id="no readings"),
    ],
)
def test_other_steps_teach_no_fallback(flights):
    assert np.isinf(learned(*flights).values).all()


@pytest.mark.parametrize(
    ("readings", "seconds"),
    [
        pytest.param(at(4.4, 300, 400), 104, id="there and back"),
        pytest.param(at(4.4, 1900, 2000, TRIM + 2), 102, id="until landing"),
        pytest.param(at(4.4, 300, 1300), 0, id="for too long"),
        pytest.param(at(4.0, 300, 400), 0, id="another value"),
        pytest.param(at(4.4, 300, 400, 4.4 + (SECOND - SECOND.clip(300, 400)) / 5), 0, id="a pause there"),
    ],
)
def test_a_dropout_is_a_run_at_the_fallback_with_a_step_at_one_end(readings, seconds):
    assert Fallbacks(np.array([4.4]), np.array([0.75])).dropouts(readings[None]).sum() == seconds
