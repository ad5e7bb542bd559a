"""The time until a parameter's typical reading reaches a limit, with a 90 % interval.

The forecast is the part's own long-run line through its washes, plus the season. A limit is passed within h
cycles if the worst level up to then is past it. So the interval is calibrated on how far that worst level was
from its forecast, h cycles on, in the fleet's own past. No part need ever have reached the limit.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.stats import SIGMAS_PER_MAD, known_mean
from tailwatch_models.trend.readings import PartSeries
from tailwatch_models.trend.season import season_beside_wear, seasonal
from tailwatch_models.trend.windows import Sums, despiked, fit_lines

LINE_READINGS = 1000
_LEVEL_READINGS, _BLOCK_READINGS, _USUAL_READINGS, _RECENT_READINGS = 20, 100, 250, 8
_Z = 1.6449
_LEADS = np.array([10.0, 25, 50, 100, 200, 350, 500, 750, 1000, 1500, 2000, 3000])
"""In cycles: where the forecast's errors are measured."""
_DRIFT_POWERS = np.array([2.5, 1.3, 0.7])
"""For the low end, the estimate and the high end: distress may speed up, or go on steadily."""
_STEPS = 48
_PRIOR_PARTS, _PRIOR_CYCLES = 2, 800
"""Before the fleet shows better, wear is taken as a least shift in so many cycles, give or take as much."""
_OUT_OF_SAMPLE = 1.1
"""Errors to come are larger than those of the past, to which the fleet's rate and season were fitted."""
_PRIOR_SAMPLES = 5
_ORIGIN_STRIDE = 10


@dataclass(frozen=True)
class _Outlook:
    """At each of N rows, signed so that a fall is towards the limit."""

    line: Floats
    """The long-run level, without the season."""
    departure: Floats
    """Of the present level from that: fouling, or a wash's gain."""
    rate: Floats
    rate_error: Floats
    level_error: Floats
    cycles_per_day: Floats
    days: Floats


@dataclass(frozen=True)
class LimitForecast:
    """Of one parameter, times `sign`, which makes the limit a low one. Rates are per cycle."""

    sign: float
    scatter: float
    expected_season: Floats
    delta_season: Floats
    season_error: float
    fleet_rate_error: float
    """These two errors are common to all parts, so the fleet's own past cannot show them."""
    fleet_rate: float
    fleet_rate_spread: float
    undulation: float
    """The standard deviation of a part's level about its line."""
    persistence: Floats
    """For each lead, the share of the present departure that is left in the worst level."""
    bias: Floats
    width: Floats
    """For each lead, the median and the standard deviation of the errors, each over its modelled one."""

    @classmethod
    def fit(
        cls, fleet: Sequence[PartSeries], column: int, sign: float, scatter: float, least: float
    ) -> LimitForecast:
        wear = -least / _PRIOR_CYCLES
        courses = [(part.days, part.cycles, sign * part.expected[:, column]) for part in fleet]
        of_expected = season_beside_wear(courses, least, wear / 100)
        courses = [
            (part.days, part.cycles, sign * despiked(part.delta[:, column], scatter)) for part in fleet
        ]
        of_delta = season_beside_wear(courses, least, wear)
        deltas = [delta - seasonal(days, of_delta.season) for days, _, delta in courses]
        rate, spread, undulation = _long_run(fleet, deltas, least)
        rough = cls(
            sign=sign,
            scatter=scatter,
            expected_season=of_expected.season,
            delta_season=of_delta.season,
            season_error=float(np.hypot(of_expected.season_error, of_delta.season_error)),
            fleet_rate_error=of_delta.rate_error,
            fleet_rate=rate,
            fleet_rate_spread=spread,
            undulation=undulation,
            persistence=np.exp(-_LEADS / 100),
            bias=np.zeros(len(_LEADS)),
            width=np.ones(len(_LEADS)),
        )
        return rough._calibrated(fleet, column, deltas)

    @property
    def season(self) -> Floats:
        return self.expected_season + self.delta_season

    def times(
        self, part: PartSeries, column: int, limit: Floats, rows: Ints, starts: Ints, horizon: float
    ) -> Floats:
        """(rows, 3) The low end, estimate and high end, in cycles. Each row's line is from its start."""
        outlook = self._outlook(part, column, rows, starts)
        leads = horizon * np.linspace(0, 1, _STEPS + 1) ** 2
        persistence = np.interp(leads, [0, *_LEADS], [1, *self.persistence])
        bias, width = (np.interp(leads, _LEADS, each) for each in (self.bias, self.width))
        error = self._error(outlook, leads)
        margin = self._worst(outlook, leads) + persistence * outlook.departure[:, None] + bias * error
        margin -= self.sign * limit[:, None]
        common = np.hypot(self.fleet_rate_error * leads, self.season_error * -np.expm1(-leads / 200))
        error = np.hypot(_OUT_OF_SAMPLE * width * error, common)
        crossings = [_first_zero(leads, margin + z * error) for z in (-_Z, 0, _Z)]
        return np.where(np.isnan(margin[:, :1]), np.nan, np.column_stack(crossings))

    def times_in_drift(
        self, part: PartSeries, column: int, limit: Floats, rows: Ints, onsets: Ints, sizes: Floats
    ) -> Floats:
        """As `times`, for a drift of those sizes that goes on as a power of the cycles since its onset."""
        delta = self._delta(part, column)
        level = Sums(delta).mean(np.maximum(rows + 1 - _RECENT_READINGS, 0), rows + 1)[0]
        usual = self._usual(part, column, rows) + seasonal(part.days[rows], self.season)
        margin = (level + usual - self.sign * limit)[:, None] + self.scatter * np.array([-1, 0, 1])
        age = (part.cycles[rows] - part.cycles[onsets])[:, None]
        return np.asarray(age * ((1 + margin.clip(0) / np.abs(sizes)[:, None]) ** (1 / _DRIFT_POWERS) - 1))

    def _delta(self, part: PartSeries, column: int) -> Floats:
        return self.sign * despiked(part.delta[:, column], self.scatter) - seasonal(
            part.days, self.delta_season
        )

    def _usual(self, part: PartSeries, column: int, rows: Ints) -> Floats:
        """What is expected in this part's usual conditions, without the season."""
        flat = self.sign * part.expected[:, column] - seasonal(part.days, self.expected_season)
        return Sums(flat).mean(np.maximum(rows + 1 - _USUAL_READINGS, 0), rows + 1)[0]

    def _outlook(self, part: PartSeries, column: int, rows: Ints, starts: Ints) -> _Outlook:
        delta = self._delta(part, column)
        sums, ends = Sums(delta), rows + 1
        first = np.maximum(starts, ends - LINE_READINGS)
        own = fit_lines(part.cycles, delta, first, ends)
        own_variance = _slope_variance(own.readings, own.spread, self.undulation, self.scatter)
        trust = self.fleet_rate_spread**2 / (self.fleet_rate_spread**2 + own_variance)
        rate = self.fleet_rate + trust * (own.slope - self.fleet_rate)
        mean = sums.mean(first, ends)[0]
        since_middle = part.cycles[rows] - Sums(part.cycles + 0 * delta).mean(first, ends)[0]
        line = mean + rate * since_middle
        latest = np.maximum(
            np.maximum(first, ends - _LEVEL_READINGS), part.last_wash[np.maximum(rows - 4, 0)]
        )
        level, count = sums.mean(latest, ends)
        earlier = np.maximum(rows - _BLOCK_READINGS, 0)
        pace = (part.cycles[rows] - part.cycles[earlier] + 1) / (part.days[rows] - part.days[earlier] + 0.25)
        return _Outlook(
            line + self._usual(part, column, rows),
            level - line,
            rate,
            np.sqrt(trust * own_variance),
            self.scatter / np.sqrt(count),
            pace,
            part.days[rows],
        )

    def _worst(self, outlook: _Outlook, leads: Floats) -> Floats:
        """(N, leads) The lowest that the line and the season come, up to each lead."""
        days = outlook.days[:, None] + leads / outlook.cycles_per_day[:, None]
        course = outlook.line[:, None] + outlook.rate[:, None] * leads + seasonal(days, self.season)
        return np.asarray(np.minimum.accumulate(course, axis=1))

    def _error(self, outlook: _Outlook, leads: Floats) -> Floats:
        undulation = self.undulation**2 * -np.expm1(-leads / 100)
        variance = outlook.level_error[:, None] ** 2 + undulation + (outlook.rate_error[:, None] * leads) ** 2
        return np.asarray(np.sqrt(variance))

    def _calibrated(self, fleet: Sequence[PartSeries], column: int, deltas: list[Floats]) -> LimitForecast:
        misses, errors, departures, owners = [], [], [], []
        for number, (part, delta) in enumerate(zip(fleet, deltas, strict=True)):
            rows = np.arange(_LEVEL_READINGS, len(delta), _ORIGIN_STRIDE)
            outlook = self._outlook(part, column, rows, 0 * rows)
            misses.append(
                self._worst_seen(part, column, delta, rows)
                - self._worst(outlook, np.append(0, _LEADS))[:, 1:]
            )
            errors.append(self._error(outlook, _LEADS))
            departures.append(outlook.departure)
            owners.append(part.cycles[rows] + 1e7 * number)
        missed, error = np.vstack(misses), np.vstack(errors)
        departure, cycles = np.concatenate(departures), np.concatenate(owners)
        found = np.column_stack([self.persistence, self.bias, self.width])
        for place, lead in enumerate(_LEADS):
            known = ~np.isnan(missed[:, place] + departure)
            # Beyond what the fleet has shown, each lead takes after the one before.
            prior = np.array([found[place, 0], *found[max(place - 1, 0), 1:]])
            samples = len(np.unique(cycles[known] // max(2 * lead, 200)))
            weight = samples / (samples + _PRIOR_SAMPLES)
            seen = (
                _errors_seen(missed[known, place], departure[known], error[known, place])
                if samples > 1
                else prior
            )
            found[place] = weight * seen + (1 - weight) * prior
        return replace(self, persistence=found[:, 0], bias=found[:, 1], width=found[:, 2])

    def _worst_seen(self, part: PartSeries, column: int, delta: Floats, rows: Ints) -> Floats:
        """(rows, leads) The lowest level that followed each row, with hindsight. NaN past the last."""
        every, half = np.arange(len(delta)), _LEVEL_READINGS // 2
        level = Sums(delta).mean(np.maximum(every - half, 0), np.minimum(every + half, len(delta)))[0]
        level += self._usual(part, column, every) + seasonal(part.days, self.season)
        worst = np.fmin.accumulate(np.where(every >= rows[:, None], level, np.nan), axis=1)
        reached = np.searchsorted(part.cycles, part.cycles[rows, None] + _LEADS)
        return np.where(
            reached < len(delta), np.take_along_axis(worst, reached.clip(max=len(delta) - 1), 1), np.nan
        )


def _long_run(fleet: Sequence[PartSeries], deltas: list[Floats], least: float) -> tuple[float, float, float]:
    """The fleet's rate of wear, its spread between parts, and the undulation about each part's line."""
    lines, residuals = [], []
    for part, delta in zip(fleet, deltas, strict=True):
        if (~np.isnan(delta)).sum() >= 2 * _BLOCK_READINGS:
            line = fit_lines(part.cycles, delta, np.array([0]), np.array([len(delta)]))
            left = delta - line.level - line.slope * (part.cycles - part.cycles[-1])
            residuals.append(known_mean(left[len(left) % _LEVEL_READINGS :].reshape(-1, _LEVEL_READINGS)))
            lines.append(np.concatenate([line.slope, line.readings, line.spread]))
    weight, prior_spread = len(lines) / (len(lines) + _PRIOR_PARTS), least / _PRIOR_CYCLES
    if not lines:
        return -prior_spread, prior_spread, least / 2
    seen = SIGMAS_PER_MAD * np.nanmedian(np.abs(np.concatenate(residuals)))
    undulation = (weight * seen**2 + (1 - weight) * max(seen, least / 2) ** 2) ** 0.5
    slopes, counts, spreads = np.transpose(lines)
    rate = float(np.median(slopes))
    between = (SIGMAS_PER_MAD * np.median(np.abs(slopes - rate))) ** 2
    between = max(between - np.median(_slope_variance(counts, spreads, undulation, 0)), between / 3)
    unsure = max(abs(rate), prior_spread) ** 2 / len(lines) ** 2
    return (
        rate - (rate + prior_spread) / (len(lines) + 1) ** 2,
        float(np.sqrt(between + unsure)),
        float(undulation),
    )


def _slope_variance(count: Floats, spread: Floats, undulation: float, scatter: float) -> Floats:
    """Readings within a block share their undulation, so they count as one."""
    return (undulation**2 / np.maximum(count / _BLOCK_READINGS, 1) + scatter**2 / count) / spread


def _errors_seen(missed: Floats, departure: Floats, error: Floats) -> Floats:
    """Persistence, bias and width. The last two are from quantiles, which a few faults do not move far."""
    low, high = np.quantile(missed, [0.02, 0.98])
    centred = departure - departure.mean()
    persistence = np.clip(centred @ missed.clip(low, high) / max(centred @ centred, 1e-30), 0, 1)
    low, middle, high = np.quantile((missed - persistence * departure) / error, [0.07, 0.5, 0.93])
    return np.array([persistence, middle, (high - low) / 2 / 1.476])


def _first_zero(leads: Floats, margins: Floats) -> Floats:
    """Where each row first falls to zero, by linear interpolation, or else the last lead."""
    past = margins <= 0
    after = past.argmax(axis=1)
    before, rows = np.maximum(after - 1, 0), np.arange(len(margins))
    share = margins[rows, before] / np.maximum(margins[rows, before] - margins[rows, after], 1e-12)
    return np.where(past.any(axis=1), leads[before] + share * (leads[after] - leads[before]), leads[-1])
