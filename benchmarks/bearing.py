"""Seven real bearings: the four of IMS test 2, and three of FEMTO. Both feeds use the same settings.

**These bearings were seen during development**, so expect less of others. The stage thresholds, and the age
at which a normal is fixed, were set after looking at them. So were the simulated laws of wear on which
the life's interval is fitted, and the choice to fit it to the least favourable. Forecast settings were chosen
on the first two thirds of each life, and on other features of IMS test 1. The IMS snapshots were cut to their
first 10,240 samples. The last two are silent, and set aside.

**Forecasts** are of the singular spectrum entropy's trailing mean of 10, four snapshots ahead, over the last
third of each life. A feed's model trains, untuned, on the first two thirds of its bearings; the linear model
is fitted for each bearing. Figures are means over the bearings. Added noise is white, and in proportion to
each waveform's RMS. The plain LSTM and the published method forecast levels on a fixed scale, and a failing
bearing's entropy leaves the range that they were trained on.

**The floor** is the error left to a forecast that knew everything but the white noise of the four snapshots
to come, with that noise estimated on the last third. It is a loose bound: the error lies mostly in the few
sudden swings near failure, which are not white noise. On a steady bearing, where there is only noise, the
same floor is the square root of a half.

**The search** chooses each trend's LSTM within the first two thirds of each life. Tailwatch keeps the least
loss that Q-learning met. Its seeds change the search, and not the networks' training.

**Stages and lives** use no trained model. Of the IMS bearings, only the first failed. A life ends when the
RMS first reaches the limit, or else with the test. The surviving bearings have no verdict where the failing
one's vibration takes them over their own thresholds.

**Steps in gain** multiply a real bearing's amplitudes by 9.81, as a change of unit would, from every fiftieth
snapshot in turn. Each is followed for 12 snapshots, without the neighbours, unless the bearing is severe by
then in any case. The rule for steps was set on other such trials of the same bearings.

**Simulated lives** are of 100 bearings for each law and seed, none of which the interval was fitted on. Each
bearing counts alike. `benchmarks/bearing_lives.py` has the laws.

- Method: Li Feng, Chen Yong, Tang Baoping and Wang Jiaxu, "强化学习长短时记忆神经网络用于状态预测" (a
  reinforcement-learning LSTM network for state prediction).
- IMS data: Qiu, Lee, Lin and Yu, Journal of Sound and Vibration 289, 2006.
- FEMTO data: Nectoux and others, PRONOSTIA, IEEE PHM 2012.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.bearing_data import NOISE_DECIBELS, Records, clean_and_noisy
from benchmarks.bearing_forecasts import FLOOR, RATIO, forecast_metrics, search_figures
from benchmarks.bearing_gains import stepped_gains
from benchmarks.bearing_lives import shares_below, simulated_lives
from benchmarks.figures import OURS, Figure, Work
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.method import Job

_FORECASTS = {
    RATIO: Work("Forecast, ratio to the last value's RMSE", "0.72", "0.60", 3),
    "nash_sutcliffe_efficiency": Work("Forecast, NSE", decimals=3),
    "mean_error_percent": Work("Forecast, MAPE, %", decimals=3),
}
_BY_BEARING = Work("The ratio by bearing")
_NOISY = Work(f"The ratio, with noise at {NOISE_DECIBELS} dB", decimals=3)
_FLAGGED = Work("Snapshots flagged", decimals=0)
_UNJUDGED = Work("Snapshots with no verdict, %", decimals=1)
_WARNING = Work("Hours from the first flag to the end of the test")
_LIVES = Work("Lives given", decimals=0)
_COVERED = Work("Lives inside their interval, %", decimals=0)
_EARLY = Work("Lives that ended before its low end, %", decimals=0)
_STEPS = Work("Steps in gain", decimals=0)
_SIMULATED_COVERED = Work("Simulated lives inside their interval, %", decimals=0)
_SIMULATED_EARLY = Work("Simulated lives that ended before its low end, %", decimals=0)


def figures(data: Path, seeds: range) -> Iterator[Figure]:
    clean, noisy = clean_and_noisy(data)
    metrics = forecast_metrics(clean, seeds, seeds[:2])
    for metric, work in _FORECASTS.items():
        yield from _means(work, metrics, metric)
    for row in metrics[metrics["model"].isin([OURS, FLOOR])].to_dict("records"):
        yield Figure(_BY_BEARING, row["model"], row["seed"], row[RATIO], _name(row["part"]))
    yield from _means(_NOISY, forecast_metrics(noisy, seeds, seeds[:1]), RATIO)
    yield from search_figures(clean, seeds[:2])
    yield from _replay(clean)
    yield from _steps(clean)
    yield from _simulated(seeds)


def _means(work: Work, metrics: pd.DataFrame, metric: str) -> Iterator[Figure]:
    means = metrics.groupby(["model", "seed"], sort=False)[metric].mean().dropna().reset_index()
    return (Figure(work, *row) for row in means.itertuples(index=False))


def _name(part: str) -> str:
    tail, _, position = part.upper().partition("/")
    return tail.replace("BEARING", "FEMTO ") if tail.startswith("BEARING") else f"IMS {position}"


def _replay(records: Records) -> Iterator[Figure]:
    for feed, history in records:
        method, recordings = BearingMethod(feed), history.recordings
        results = method.score(method.fit_baseline(history, Job()), history, recordings.index)
        table = recordings.join(results.faults.set_index("recording_id")["healthy"])
        table = table.join(results.lives.set_index("recording_id")[["rul", "rul_low", "rul_high"]])
        for part, snapshots in table.groupby("part"):
            for work, value in _course(snapshots).items():
                yield Figure(work, OURS, 0, float(value), _name(str(part)))


def _steps(records: Records) -> Iterator[Figure]:
    severe = pd.concat([stepped_gains(*record) for record in records])
    yield Figure(_STEPS, OURS, 0, len(severe), "tried")
    yield Figure(_STEPS, OURS, 0, float(severe.sum()), "taken for severe wear")


def _simulated(seeds: range) -> Iterator[Figure]:
    for seed in seeds:
        for law, told in simulated_lives(seed, 100).groupby("law"):
            low, _, high = 100 * shares_below(told)
            yield Figure(_SIMULATED_COVERED, OURS, seed, high - low, str(law))
            yield Figure(_SIMULATED_EARLY, OURS, seed, low, str(law))


def _course(snapshots: pd.DataFrame) -> dict[Work, float]:
    """A life ends where it first reads 0, at the limit, or else with the test."""
    hours_left = (snapshots["observed_at"].iloc[-1] - snapshots["observed_at"]) / pd.Timedelta(hours=1)
    flagged = snapshots["healthy"].eq(False).fillna(False)
    counts = {_FLAGGED: flagged.sum(), _UNJUDGED: 100 * snapshots["healthy"].isna().mean()}
    if not flagged.any():
        return counts
    truth = hours_left - np.nan_to_num(hours_left[snapshots["rul"] == 0].max())
    lives = snapshots.assign(truth=truth).query("truth > 0").dropna(subset="rul")
    return counts | {
        _WARNING: hours_left[flagged].max(),
        _LIVES: len(lives),
        _COVERED: 100 * lives["truth"].between(lives["rul_low"], lives["rul_high"]).mean(),
        _EARLY: 100 * (lives["truth"] < lives["rul_low"]).mean(),
    }
