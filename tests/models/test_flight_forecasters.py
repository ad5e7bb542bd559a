import numpy as np
import pytest
import torch

from tailwatch_models.flight_control.forecasters import Increments, LastValue, Published, Track, iterated
from tailwatch_models.flight_control.mtl_lstm import MultiTaskLstm
from tailwatch_models.loop import Schedule

NOT_RIGGED = np.zeros(2, bool)


def track_of(means):
    return Track(means, np.full_like(means, np.nan))


def waves(seconds=2000):
    return track_of(np.sin(np.arange(seconds)[:, None] / [3.0, 5.0]))


def trained(forecaster, track, weights=(1, 1), steps=60):
    torch.manual_seed(0)
    network = MultiTaskLstm(2, forecaster.FEATURES, forecaster.window, units=8, dense=16, dropout=0)
    schedule, rng = Schedule(steps, 0.03), np.random.default_rng(0)
    return forecaster.trained(network, [track], np.array(weights, float), schedule, batch=64, rng=rng)


def errors(forecaster, track):
    origins = track.every(1)[10:-10]
    return np.sqrt(np.mean((forecaster.forecast(track, origins) - track.future(origins)) ** 2, axis=0))


def test_each_task_has_its_own_attention_over_time_and_over_channels():
    alpha, beta = MultiTaskLstm(7, 3, window=5, units=4, dense=4, dropout=0).attention(
        torch.randn(2, 5, 7, 3)
    )
    assert (alpha.shape, beta.shape) == ((2, 7, 5), (2, 7, 7))
    assert torch.allclose(alpha.sum(2), torch.ones(2, 7))
    assert not torch.allclose(beta[:, 0], beta[:, 1])


def test_the_published_form_learns_the_tasks_that_have_weight():
    forecaster = trained(Published.prepared([waves()], window=6), waves(), weights=(1, 0))
    weighted, ignored = errors(forecaster, waves()).mean(axis=0)
    assert weighted < 0.25 < ignored


def test_the_network_adds_what_the_linear_path_cannot_see():
    cause = np.random.default_rng(0).normal(size=2000)
    track = track_of(np.cumsum(np.stack([cause, np.abs(np.roll(cause, 1)) - 0.8], axis=1), axis=0))
    linear = Increments.prepared([track], 4, NOT_RIGGED)
    assert errors(trained(linear, track, steps=150), track)[0, 1] < 0.8 * errors(linear, track)[0, 1]


@pytest.mark.parametrize(
    "forecaster",
    [LastValue(), Increments.prepared([waves()], 6, NOT_RIGGED), Published.prepared([waves()], 6)],
    ids=["last value", "increments", "published"],
)
def test_a_forecast_never_looks_past_its_origin_and_survives_a_gap(forecaster):
    if type(forecaster) is not LastValue:
        forecaster = trained(forecaster, waves(), steps=1)
    one, other, origin = waves(100), waves(100), np.array([50])
    one.means[49:51, 0] = other.means[49:51, 0] = np.nan
    other.means[51:] = other.last[51:] = 9
    assert np.isfinite(forecaster.forecast(one, origin)).all()
    np.testing.assert_array_equal(forecaster.forecast(one, origin), forecaster.forecast(other, origin))


def test_iterated_forecasts_reach_beyond_the_trained_horizon():
    track, origins = waves(), np.array([100, 333])
    ahead = iterated(Increments.prepared([track], 6, NOT_RIGGED), track, origins, seconds=12)
    np.testing.assert_allclose(ahead, track.means[origins[:, None] + np.arange(1, 13)], atol=0.15)
