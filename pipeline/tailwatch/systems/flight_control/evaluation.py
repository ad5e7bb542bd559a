"""How a model does on held-out flights, for the gate and for the model's card."""

import zlib
from dataclasses import replace

import numpy as np
import pandas as pd

from tailwatch.systems.flight_control.flights import sample_flights, tracks_of
from tailwatch.systems.flight_control.scoring import FlightScorer
from tailwatch.systems.flight_control.settings import FlightControlSettings
from tailwatch.systems.flight_control.verdicts import ScoredFlight
from tailwatch.systems.history import History
from tailwatch.systems.method import Evaluation
from tailwatch.systems.results import CANNOT_TELL
from tailwatch.wording import counted
from tailwatch_models.flight_control.forecasters import FlightForecast, LastValue
from tailwatch_models.flight_control.monitor import ServoMonitor
from tailwatch_models.flight_control.track import REPORTED_HORIZONS

_INJECTED_SIZE = 8 / 3  # times `least_fault`: 2° by default
_MAX_CARD_FLIGHTS = 60


def evaluate(scorer: FlightScorer, settings: FlightControlSettings) -> Evaluation:
    """A flight's loss is its forecasts' RMSE over the last value's, with the task weights of training."""
    channels = scorer.monitor.channels
    weights = settings.task_weights(channels)
    losses, squares, errors = [], [], []
    for flight in scorer.flights():
        own, last = (
            FlightForecast(flight.track, forecaster).rmse(np.arange(len(channels))).T
            for forecaster in (scorer.monitor.forecaster, LastValue())
        )
        ratios = np.divide(own, last, out=np.ones_like(own), where=last > 0)
        losses.append(np.average(np.minimum(ratios, 10).mean(axis=0), weights=weights))
        squares.append(pd.DataFrame(own**2, REPORTED_HORIZONS, channels))
        errors.append(_detection_errors(flight, scorer, settings))
    rmse = pd.concat(squares).groupby(level=0).mean() ** 0.5
    metrics = {"forecast error, as a share of the last value's": float(np.mean(losses))} | {
        f"{name} forecast RMSE at {horizon} s": float(error)
        for name in settings.key
        for horizon, error in rmse[name].dropna().items()
    }
    index = scorer.recording_ids
    return Evaluation(pd.Series(losses, index), metrics, pd.DataFrame(errors, index, dtype=float))


def margins(monitor: ServoMonitor, history: History, recording_ids: pd.Index) -> str:
    """A sentence or two on how near the flights came to a threshold."""
    some = sample_flights(history, recording_ids, _MAX_CARD_FLIGHTS, seed=0)
    tracks, parts = tracks_of(history, some, monitor.channels), history.recordings["part"].loc[some]
    outcomes = [monitor.examine(track, part)[-1] for track, part in zip(tracks, parts, strict=True)]
    flagged = sum(bool(each.exceedances) for each in outcomes)
    words = f"A surface was beyond a tolerance on {flagged} of {counted(len(some), 'held-out flight')}."
    if ratios := [ratio for each in outcomes for ratio in each.passed.values()]:
        words += f" Those that passed reached at most {100 * max(ratios):.0f} % of one."
    return words


def _detection_errors(
    flight: ScoredFlight, scorer: FlightScorer, settings: FlightControlSettings
) -> dict[str, bool]:
    """The flight is taken to be healthy, and is also judged with a fault injected, the same for any model."""
    rng = np.random.default_rng(zlib.crc32(f"{flight.part} {flight.take_off}".encode()))
    name, missed = settings.surfaces[rng.integers(len(settings.surfaces))], True
    if name in scorer.monitor.channels:
        surface, track = scorer.monitor.channels.index(name), flight.track
        since = np.maximum(np.arange(track.seconds) - int(rng.uniform(0.2, 0.8) * track.seconds), 0)
        # A step, a runaway, an oscillation, and a bias from take-off.
        shapes = (since > 0, np.minimum(since / 10, 1), np.sin(2 * np.pi * since / 4.6), since >= 0)
        size, error = _INJECTED_SIZE * settings.least_fault * rng.choice([-1, 1]), np.zeros_like(track.means)
        error[surface] = size * shapes[rng.integers(len(shapes))]
        faulty = replace(flight, track=replace(track, means=track.means + error, last=track.last + error))
        verdict = scorer.judge(faulty)[0].get(surface)
        missed = not verdict or verdict.healthy is not False
    # The untouched flight comes last, since the scorer remembers its rigging.
    verdicts = scorer.judge(flight)[0].values()
    return {
        "missed": missed,
        "false_alert": any(verdict.healthy is False for verdict in verdicts),
        "cannot_tell": any(verdict.status == CANNOT_TELL for verdict in verdicts),
    }
