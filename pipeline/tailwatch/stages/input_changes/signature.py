"""The signature of a fleet-wide step: which channels caused it, and which recordings show it."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from tailwatch.config.feed import Feed
from tailwatch.stages.input_changes.series import InputSeries
from tailwatch.stages.input_changes.steps import LIFE_DROP, MOVED, SHORTER_LIFE, FleetStep
from tailwatch.systems.results import CANNOT_TELL
from tailwatch_models.arrays import Mask
from tailwatch_models.signal.groups import grouped_median, neighbours
from tailwatch_models.trend.baseline import ConditionBaseline
from tailwatch_models.trend.steps import AFTER, BEFORE

_MIN_NAMED_STEP = 2
"""The smallest step that is named, in scatters."""
_FOLLOWS = (0.4, 2.5)
"""A sensor that moves by this share of what the conditions predict has followed them."""
_MAX_UNEXPLAINED = 0.15
"""One condition is the cause if undoing its move leaves under this share of the sensors' squared steps."""
_MAX_NAMED = 4


@dataclass(frozen=True)
class Signature:
    """Stored as JSON, so that it outlasts the samples that it came from."""

    result: str | None
    """As in `FleetStep`."""
    steps: dict[str, float]
    """By sensor, in its residual."""
    levels: dict[str, float]
    """The fleet's residual before."""
    slopes: dict[str, dict[str, float]]


@dataclass(frozen=True)
class InputChange:
    since: pd.Timestamp
    subject: str
    what_changed: str
    signature: Signature


def describe_step(
    series: InputSeries, baseline: ConditionBaseline, step: FleetStep, feed: Feed
) -> InputChange | None:
    """None where the weather or a new model explains it."""
    sensors, conditions = series.sensors.columns, series.conditions.columns
    slopes = pd.DataFrame(baseline.slopes, conditions, sensors)

    def medians(values: ArrayLike, offsets: range, columns: pd.Index = sensors) -> pd.DataFrame:
        return pd.DataFrame(grouped_median(values, series.positions, offsets, step.rows), columns=columns)

    after = AFTER if step.result else range(1)
    channels = pd.concat([series.sensors, series.conditions], axis=1)
    was, now = (medians(channels, offsets, channels.columns) for offsets in (BEFORE, after))
    level = medians(baseline.residuals, BEFORE)
    moves, steps = (now - was).median(), (medians(baseline.residuals, after) - level).median()
    weather = (moves[conditions].abs() / baseline.condition_scatter).dropna()
    weather = weather[weather >= _MIN_NAMED_STEP].sort_values(ascending=False)
    scatter = medians(baseline.scatter, after).median()
    sizes = (steps.abs() / scatter).fillna(0)
    if len(weather):
        sizes = sizes[~(moves / (moves - steps)).between(*_FOLLOWS)[sizes.index]]
    sizes = sizes[sizes >= _MIN_NAMED_STEP].sort_values(ascending=False)
    if sizes.empty:
        models = neighbours(series.recordings["model_version"], series.positions, range(-3, 1), step.rows)
        new_model = np.mean(np.fmin.reduce(models) != np.fmax.reduce(models)) >= 0.5
        if step.result in (None, MOVED) or new_model or (step.result == CANNOT_TELL and len(weather)):
            return None

    # A sensor that stood still while its residual stepped points to a condition that moved without it.
    names = [name for name in sizes.index if abs(moves[name]) > abs(steps[name]) / 2]
    if len(names) < max(len(sizes), 1):
        names = [*weather.index[:2], *names]
    unexplained = ((steps + slopes.mul(moves[conditions], axis=0)) / scatter) ** 2
    misfits = unexplained.sum(axis=1)[moves[conditions].notna()] / ((steps / scatter) ** 2).sum()
    if len(sizes) > 1 and misfits.min() < _MAX_UNEXPLAINED:
        names = [misfits.idxmin()]
    names = names[:_MAX_NAMED]
    largest = sizes.index[sizes >= sizes.max() / 3]
    signature = Signature(
        step.result,
        {name: float(steps[name]) for name in largest},
        {name: float(level[name].median()) for name in largest},
        {name: {str(key): slope for key, slope in slopes[name].items()} for name in largest},
    )
    words = _in_words(feed, step.result, was.median()[names], now.median()[names])
    return InputChange(step.since, ", ".join(names) or step.result or "conditions", words, signature)


def changed_recordings(series: InputSeries, signature: Signature, since: pd.Timestamp, held: Mask) -> Mask:
    """Those that show over half of the step. One that is pruned, unscored or unreadable stays as `held`."""
    times, positions = series.recordings["observed_at"], series.positions
    earlier = (times < since).to_numpy()

    def before(frame: pd.DataFrame) -> pd.DataFrame:
        return frame[earlier].groupby(positions[earlier]).median().reindex(positions).reset_index(drop=True)

    slopes = pd.DataFrame(signature.slopes, columns=list(signature.steps), dtype=float)
    effect = series.conditions.reindex(columns=slopes.index).to_numpy() @ slopes.to_numpy()
    residuals = series.sensors.reindex(columns=slopes.columns).sub(effect)
    residuals -= pd.Series(signature.levels, dtype=float)
    shares = (residuals - before(residuals).fillna(0)) / pd.Series(signature.steps, dtype=float)
    if signature.result:
        shares[:] = np.where(shares.isna(), np.nan, grouped_median(shares, positions, range(-1, 2)))
    # A step the other way, as after a wrong correction, is no return to normal.
    shown = (shares > 0.5).astype("boolean").where(shares >= -0.5)
    if signature.result == SHORTER_LIFE:
        life = series.recordings[["life"]]
        drop = (before(life) - life)["life"]
        shown["result"] = (drop >= LIFE_DROP).astype("boolean").where(life["life"].notna())
    elif signature.result not in (None, MOVED):
        found = series.findings.reindex(columns=[signature.result], fill_value=0)
        turned = ((found == 1) & ~(before(found) >= 0.5))[signature.result]
        shown["result"] = turned.astype("boolean").where(series.recordings["model_version"].notna())
    changed = np.where(shown.isna().any(axis=1), held, False) | shown.any(axis=1).to_numpy(bool)
    changed &= ~earlier

    # Once most positions have recovered, a part that still differs has a fault of its own, and is released.
    # Only a large step that began with the fleet's and has lasted without a break stays held.
    begun = np.asarray(pd.Series(changed).groupby(positions).cummax(), np.bool_)
    recovered = begun & (np.nansum(neighbours(changed, positions, AFTER), axis=0) == 0)
    ends = times[recovered].groupby(positions[recovered]).min().sort_values()
    if len(ends) > (half := len(set(positions[changed])) // 2):
        was_failing = shares[earlier].groupby(positions[earlier]).last().reindex(positions) > 0.5
        unbroken = pd.Series(changed | ~begun).groupby(positions).cummin().to_numpy()
        unbroken = unbroken & (times.where(changed).groupby(positions).transform("min") <= ends.iloc[half])
        lingers = unbroken.to_numpy() & ~was_failing.any(axis=1).to_numpy() & (signature.result is None)
        changed &= (times <= ends.iloc[half]).to_numpy() | lingers
    tails = series.recordings["tail"]
    is_most = 2 * tails[changed].nunique() > tails[~earlier].nunique()
    return np.asarray(changed & (is_most or signature.result is None))


def _in_words(feed: Feed, result: str | None, was: pd.Series, now: pd.Series) -> str:
    def reading(name: str) -> str:
        unit = feed.channels[name].unit if name in feed.channels else ""
        figures = (
            np.format_float_positional(each[name], 4, fractional=False, trim="-") for each in (was, now)
        )
        return f"{name} went from {' to '.join(figures)} {unit}".strip()

    names = [str(name) for name in was.index]
    clauses = [reading(name) for name in names]
    for one, other in combinations(names, 2):
        if abs(now[one] - was[other]) + abs(now[other] - was[one]) < abs(was[one] - was[other]) / 2:
            clauses.append(f"{one} and {other} look swapped")
    if result:
        words = {SHORTER_LIFE: "remaining lives fell sharply", MOVED: "results moved with it"}
        clauses.append(words.get(result, f'results turned to "{result}"'))
    return "; ".join(clauses) or "the sensors no longer follow the conditions"
