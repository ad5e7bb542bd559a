from functools import partial

import numpy as np
import pytest
import torch

from benchmarks.servo_forecasts import iterated
from tailwatch_models.flight_control.forecasters import FlightForecasterConfig, LastValue, LevelForecaster
from tailwatch_models.flight_control.increments import IncrementForecaster
from tailwatch_models.flight_control.mtl_lstm import MultiTaskLstm
from tailwatch_models.flight_control.track import Track

NEITHER, FIRST, SECOND = np.array([[False, False], [True, False], [False, True]])


def track_of(means):
    return Track(means, np.full_like(means, np.nan), np.full_like(means, np.nan))


def waves(seconds=2000):
    return track_of(np.sin(np.arange(seconds) / [[3.0], [5.0]]))


def config(window=6, airspeed=NEITHER, weights=(1, 1), steps=60):
    return FlightForecasterConfig(NEITHER, FIRST, airspeed, np.array(weights, float), window, steps, 64, 0.03)


def linear_path(track, **changes):
    return IncrementForecaster.prepared([track], config(**changes))


def trained(form, track, **changes):
    chosen = config(**changes)
    network = partial(MultiTaskLstm, 2, form.FEATURES, chosen.window, units=8, dense=16, dropout=0)
    return form.trained([track] * (1 + form.VALIDATION_FLIGHTS), chosen, network, seed=0)


def errors(forecaster, track):
    origins = track.every(1)[10:-10]
    return np.sqrt(np.mean((forecaster.forecast(track, origins) - track.future(origins)) ** 2, axis=2))


def test_each_task_has_its_own_attention_over_time_and_over_channels():
    alpha, beta = MultiTaskLstm(7, 3, window=5, units=4, dense=4, dropout=0).attention(
        torch.randn(2, 5, 7, 3)
    )
    assert (alpha.shape, beta.shape) == ((2, 7, 5), (2, 7, 7))
    assert torch.allclose(alpha.sum(2), torch.ones(2, 7))
    assert not torch.allclose(beta[:, 0], beta[:, 1])


def test_the_published_form_learns_the_tasks_that_have_weight():
    forecaster = trained(LevelForecaster, waves(), weights=(1, 0))
    weighted, ignored = errors(forecaster, waves()).mean(axis=1)
    assert weighted < 0.25 < ignored


def test_the_network_adds_what_the_linear_path_cannot_see_at_the_busiest_origins():
    cause = np.random.default_rng(0).normal(size=2000)
    track = track_of(np.cumsum([cause, np.abs(np.roll(cause, 1)) - 0.8], axis=1))
    linear, origins = linear_path(track, window=4), track.every(1)[:-1]
    alone, helped = (
        (forecaster.forecast(track, origins) - track.future(origins))[1, 0]
        for forecaster in (linear, trained(IncrementForecaster, track, window=4, steps=150))
    )
    busy = alone != helped
    assert busy.mean() == pytest.approx(0.05, abs=0.01)
    assert helped[busy].std() < 0.8 * alone[busy].std()


def test_the_linear_path_learns_a_response_that_depends_on_airspeed():
    speed, response = np.sin(np.arange(4000) / 100), np.random.default_rng(0).normal(size=4000)
    for second in range(1, 4000):
        response[second] += 0.9 * speed[second] * response[second - 1]
    track = track_of(np.array([response.cumsum(), speed]))
    assert (
        errors(linear_path(track, airspeed=SECOND), track)[0, 0]
        < 0.85 * errors(linear_path(track), track)[0, 0]
    )


@pytest.mark.parametrize("form", [LastValue, IncrementForecaster, LevelForecaster])
def test_a_forecast_never_looks_past_its_origin_and_survives_a_gap(form):
    forecaster = LastValue() if form is LastValue else trained(form, waves(), steps=1)
    one, other, origin = waves(100), waves(100), np.array([50])
    one.means[0, 49:51] = other.means[0, 49:51] = np.nan
    other.means[:, 51:] = other.last[:, 51:] = other.rate[:, 51:] = 9
    assert np.isfinite(forecaster.forecast(one, origin)).all()
    np.testing.assert_array_equal(forecaster.forecast(one, origin), forecaster.forecast(other, origin))


def test_iterated_forecasts_reach_beyond_the_trained_horizon():
    track, origins = waves(), np.array([100, 333])
    ahead = iterated(linear_path(track), track, origins, seconds=12)
    np.testing.assert_allclose(ahead, track.means[:, origins + np.arange(1, 13)[:, None]], atol=0.15)
