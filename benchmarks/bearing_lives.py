"""Fit the quantiles of a bearing's life on simulated wear. Run it to print `life.COEFFICIENTS`.

Only the features are simulated, and the laws and their sizes are assumptions. Each law gives the RMS, as a
multiple of normal, over `worn`: 0 at the onset of wear, and about 1 at the limit.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.random import Generator
from sklearn.linear_model import QuantileRegressor

from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.bearing.assessment import QUANTILES
from tailwatch.systems.bearing.errors import hours_left
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.history import History
from tailwatch_models.arrays import Floats
from tailwatch_models.bearing.life import COEFFICIENTS

FITTING_SEED = 1000
_METHOD = BearingMethod(parse_feed("wear", {"system": "bearing", "channels": {"vibration": {"unit": "g"}}}))
_LIMIT = _METHOD.settings.limit_ratio
_SNAPSHOTS_EACH = 20


def _exponential(worn: Floats, rng: Generator) -> Floats:
    return np.asarray(_LIMIT**worn)


def _power(worn: Floats, rng: Generator) -> Floats:
    return np.asarray(1 + (_LIMIT - 1) * worn ** _log_uniform(0.7, 8, rng))


def _plateau(worn: Floats, rng: Generator) -> Floats:
    """A first spall, a long calm, and a sudden end."""
    level, rises, calm_ends = rng.uniform(1.2, 2.8), rng.uniform(0.02, 0.2), 1 - _log_uniform(0.01, 0.2, rng)
    return np.interp(worn, [0, rises, calm_ends, 1, 2 - calm_ends], [1, level, level, _LIMIT, 2 * _LIMIT])


def _jumps(worn: Floats, rng: Generator) -> Floats:
    """Spalls at random times, of random sizes."""
    count = rng.integers(3, 20)
    times, sizes = np.r_[rng.uniform(0, 1, count - 1), 1], 1.1 * rng.dirichlet(np.ones(count))
    return np.asarray(_LIMIT ** ((worn[:, None] >= times) @ sizes))


def _wandering(worn: Floats, rng: Generator) -> Floats:
    """A Wiener process with drift: it stalls, heals and surges."""
    steps = rng.normal(0, rng.uniform(0.1, 0.5) * np.sqrt(np.diff(worn, prepend=0)))
    return np.asarray(_LIMIT ** np.abs(worn + steps.cumsum()))


LAWS: dict[str, Callable[[Floats, Generator], Floats]] = {
    "exponential": _exponential,
    "power": _power,
    "plateau": _plateau,
    "jumps": _jumps,
    "wandering": _wandering,
}


def _log_uniform(low: float, high: float, rng: Generator) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _bearing(law: str, rng: Generator) -> pd.DataFrame:
    """Hourly snapshots. Half of the bearings show a defect line, and so are flagged sooner."""
    lasts, sound_for = round(_log_uniform(30, 500, rng)), 110 + round(_log_uniform(10, 1000, rng))
    # Real wear stalls and surges, so the law's clock runs unevenly.
    pace = np.exp(np.interp(np.arange(lasts), np.linspace(0, lasts, 6), rng.normal(0, 1, 6)))
    worn = np.r_[0, np.r_[pace, np.full(lasts // 4, pace[-1])].cumsum() / pace.sum()]
    level = np.r_[np.ones(sound_for), LAWS[law](worn, rng).clip(max=2 * _LIMIT)]
    settled = np.interp(np.arange(len(level)), [100, 110], [1, _log_uniform(0.8, 1.3, rng)])
    added = 1 - 1 / level**2

    def noise(size: float) -> Floats:
        return np.exp(rng.normal(0, size, len(level)))

    line = np.hypot(1.4, rng.choice([0, rng.uniform(10, 30)]) * np.sqrt(added))
    return pd.DataFrame(
        {
            "law": law,
            "observed_at": pd.date_range("2025-01-01", periods=len(level), freq="h", tz="UTC"),
            "rms": settled * level * noise(rng.uniform(0.01, 0.06)),
            "kurtosis": (3 + rng.uniform(0, 8) * added**2) * noise(0.03),
            "spectrum_entropy": (2.2 - 0.15 * added) * noise(0.002),
            "permutation_entropy": (0.99 - 0.03 * added) * noise(0.001),
            "envelope_floor": level,
            "envelope_outer": level * line * noise(0.1),
            **{f"envelope_{name}": level * 1.4 * noise(0.1) for name in ("inner", "roller")},
            "shaft_rpm": np.nan,
        }
    )


def simulated_lives(seed: int, each: int) -> pd.DataFrame:
    """`told_lives` of that many bearings of each law, with the `law`."""
    rng = np.random.default_rng(seed)
    bearings = [
        _bearing(law, rng).assign(tail=f"{law} {n}", position="1") for law in LAWS for n in range(each)
    ]
    snapshots = pd.concat(bearings, ignore_index=True)
    history = History.in_memory(snapshots[["tail", "position", "observed_at"]], snapshots)
    return told_lives(_METHOD, history).join(snapshots["law"])


def told_lives(method: BearingMethod, history: History) -> pd.DataFrame:
    """The assessed snapshots that have a life before their known end, with the hours that were `left`."""
    table = method.assessor.whole_records(history, history.recordings.index)
    table = table.assign(left=hours_left(table), horizon=method.settings.horizon_hours)
    return table.query("flagged and left > 0 and rul > 0")


def shares_below(told: pd.DataFrame) -> pd.Series:
    """For each quantile, the share of true lives below it. Each bearing counts alike."""
    below = told[QUANTILES].gt(told["left"].clip(upper=told["horizon"]), axis=0)
    below["rul_high"] |= told["rul_high"] >= told["horizon"]
    return below.groupby(told["part"]).mean().mean()


def fitted(told: pd.DataFrame) -> dict[float, tuple[float, ...]]:
    """By quantile regression in logarithms, on as many snapshots of each bearing.

    A fleet wears by a law of its own, so each end is then moved out until it holds under every one.
    """
    rows = told.groupby("part").sample(_SNAPSHOTS_EACH, replace=True, random_state=0)
    terms = np.log(
        np.column_stack([rows["to_go"] / rows["grown"], rows["abnormal_for"] / rows["growing_for"]])
    )
    left, found = (rows["left"] / rows["growing_for"]).apply(np.log), {}
    for name, quantile in zip(QUANTILES, COEFFICIENTS, strict=True):
        fit = QuantileRegressor(quantile=quantile, alpha=0).fit(terms, left)
        by_law = (left - fit.predict(terms)).groupby(rows["law"]).quantile(quantile)
        shift = {"rul_low": by_law.min(), "rul": 0, "rul_high": by_law.max()}[name]
        found[quantile] = tuple(np.r_[np.exp(fit.intercept_ + shift), fit.coef_].round(3).tolist())
    return found


if __name__ == "__main__":
    print(fitted(simulated_lives(FITTING_SEED, 100)))
