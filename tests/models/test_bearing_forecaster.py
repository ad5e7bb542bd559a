import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from tailwatch_models.bearing.forecaster import AHEAD, TRENDS, Forecaster, ForecasterConfig, slopes, trend_of
from tailwatch_models.bearing.linear_path import current_level
from tailwatch_models.bearing.series import with_random_drift
from tailwatch_models.loop import Schedule

DEFAULT = ForecasterConfig(smoothing=10, lags=8, outputs=4, smoothed_input=False, linear_lags=48)
ITERATED = ForecasterConfig(smoothing=10, lags=4, outputs=1, smoothed_input=True, linear_lags=0)


def fitted(config, windows, steps, learning_rate):
    forecaster = Forecaster.prepare(config, windows, None)
    for trend in TRENDS:
        forecaster.fit_trend(
            trend, (1, 6), windows, Schedule(steps, learning_rate, one_cycle=True), 64, seed=0
        )
    return forecaster


def ratio_to_last_value(forecaster, series):
    config = forecaster.config
    windows = sliding_window_view(series, config.reach + AHEAD)
    past, actual = windows[:, :-AHEAD], config.smoothed_future(windows)
    errors = [
        np.mean((guess - actual)[:, -1] ** 2)
        for guess in (forecaster.forecast(past), config.last_value(past))
    ]
    return np.sqrt(errors[0] / errors[1])


def test_the_slope_of_four_smoothed_values_gives_the_trend():
    past = np.outer([-0.5, 0.01, 0.5], np.arange(20.0))
    assert slopes(past, smoothing=10) == pytest.approx([-0.5, 0.01, 0.5])
    assert list(trend_of(slopes(past, 10), 0.1)) == ["falling", "steady", "rising"]


def test_the_level_averages_noise_away_and_keeps_up_with_a_walk():
    noise = np.random.default_rng(0).standard_normal((500, 64))
    walk = noise.cumsum(axis=1)
    assert current_level(noise).std() < 0.2
    assert (current_level(walk) - walk[:, -1:]).std() < 0.35
    assert current_level(np.full((1, 64), 2.0)) == pytest.approx(2)


def test_trained_on_a_steady_series_it_beats_the_last_value_on_a_drifting_one_too():
    rng = np.random.default_rng(0)
    steady = sliding_window_view(2 + 0.01 * rng.standard_normal(600), DEFAULT.reach + AHEAD)
    forecaster = fitted(DEFAULT, with_random_drift(steady, 6000, rng), steps=10, learning_rate=0.003)
    noise = rng.standard_normal((2, 1000))
    assert ratio_to_last_value(forecaster, 2 + 0.01 * noise[0]) < 0.85
    assert ratio_to_last_value(forecaster, 5 + 0.1 * np.cumsum(noise[1])) < 0.6


def test_lstms_with_one_output_roll_forward_and_come_back_from_their_arrays():
    wave = np.sin(np.arange(400) / 5)
    windows = sliding_window_view(wave, ITERATED.reach + AHEAD)
    forecaster = fitted(ITERATED, windows, steps=150, learning_rate=0.05)
    assert ratio_to_last_value(forecaster, wave) < 0.7
    restored = Forecaster.restore(ITERATED, forecaster.arrays(), dict.fromkeys(TRENDS, (1, 6)))
    assert np.array_equal(restored.forecast(windows[:, :-AHEAD]), forecaster.forecast(windows[:, :-AHEAD]))
