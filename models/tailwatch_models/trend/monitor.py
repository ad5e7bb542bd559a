"""The whole trend monitor: fitting it to a fleet's readings, and judging a part with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.signal.groups import Groups, grouped_median
from tailwatch_models.trend.causes import AIR_DATA, BLEED, MENDED_ON_WING, PAST_LIMIT, PROBE
from tailwatch_models.trend.detection import Detector
from tailwatch_models.trend.flatlines import find_flatlines
from tailwatch_models.trend.limits import LimitForecast
from tailwatch_models.trend.parameters import GAS_PATH, VIBRATION, Parameter
from tailwatch_models.trend.surface import Surface
from tailwatch_models.trend.tracking import Finding, GroupState, Track, Tracker
from tailwatch_models.trend.variation import PartSeries, Variation

FEWEST_READINGS = 20
_SMOOTHING = 10
_LIMIT_WINDOW = range(-6, 1)
_SAME_EVENT_DAYS = 3

PartState = dict[str, GroupState]


@dataclass(frozen=True)
class Readings:
    """A row per recording, sorted by part, then time."""

    values: Floats
    conditions: Floats
    days: Floats
    cycles: Floats
    parts: Ints
    flights: Ints
    """Numbers from 0, which the positions of one aircraft share on one flight."""
    events: dict[int, set[str]]
    """As in `PartSeries`."""

    def only(self, rows: Mask) -> Readings:
        places = np.cumsum(rows) - 1
        events = {int(places[row]): actions for row, actions in self.events.items() if rows[row]}
        arrays = {name: each[rows] for name, each in vars(self).items() if name != "events"}
        return Readings(**arrays, events=events)

    def by_part(self, surface: Surface) -> dict[int, PartSeries]:
        """By each part's first row."""
        expected = surface.expected(self.conditions, self.days)
        sister = np.column_stack([self._mean_of_others(each) for each in (self.values - expected).T])
        firsts = np.flatnonzero(np.diff(self.parts, prepend=-1))
        events: dict[int, dict[int, set[str]]] = {first: {} for first in firsts.tolist()}
        for row, actions in self.events.items():
            first = int(firsts[np.searchsorted(firsts, row, "right") - 1])
            events[first][row - first] = actions
        pieces = (
            np.split(each, firsts[1:]) for each in (self.days, self.cycles, self.values, expected, sister)
        )
        return {
            first: PartSeries(days, cycles, values, expected, sister, events[first])
            for first, days, cycles, values, expected, sister in zip(events, *pieces, strict=True)
        }

    def _mean_of_others(self, delta: Floats) -> Floats:
        known, own = ~np.isnan(delta), np.nan_to_num(delta)
        others = np.bincount(self.flights, known)[self.flights] - known
        return np.asarray(
            (np.bincount(self.flights, own)[self.flights] - own) / np.where(others, others, np.nan)
        )


@dataclass(frozen=True)
class Assessment:
    """Of all the rows of some `Readings`. Those that were not asked for may hold anything."""

    expected: Floats
    smoothed: Floats
    judged: Mask
    """Whether a shift could have shown."""
    times: Floats
    """(N, 3) The cycles to the nearest limit: low end, estimate, high end. NaN where there is no forecast."""
    nearest: Ints
    """That limit's place in `TrendMonitor.limits`."""
    findings: dict[int, list[Finding]]
    states: dict[int, PartState]
    """At the rows where a part's state changed."""


@dataclass(frozen=True)
class TrendMonitor:
    parameters: Sequence[Parameter]
    surface: Surface
    variation: Variation
    forecasts: Sequence[LimitForecast]
    """One for each of `limits`."""

    @classmethod
    def fit(
        cls, parameters: Sequence[Parameter], readings: Readings, earlier: Floats | None = None
    ) -> TrendMonitor | None:
        """None with too few readings. `earlier` is what the last fit expected of each row, or NaN."""
        if (~np.isnan(readings.values)).sum(axis=0).max(initial=0) < FEWEST_READINGS:
            return None
        surface = Surface.fit(readings.values, readings.conditions, readings.days, readings.parts)
        if earlier is not None:
            surface = surface.levelled_with(earlier, readings.conditions, readings.days)
        fleet = list(readings.by_part(surface).values())
        variation = Variation.fit(parameters, fleet)
        least, monitor = variation.least(parameters), cls(parameters, surface, variation, ())
        forecasts = [
            LimitForecast.fit(fleet, column, -way, variation.scatter[column], least[column])
            for column, _, way in monitor.limits
        ]
        return replace(monitor, forecasts=forecasts)

    @property
    def limits(self) -> list[tuple[int, float, int]]:
        """Each one's parameter, its value, and the way that a reading goes to pass it."""
        return [(column, *limit) for column, each in enumerate(self.parameters) for limit in each.limits]

    def assess(
        self, readings: Readings, wanted: Mask, states: Mapping[int, PartState], horizon: float
    ) -> Assessment:
        """`states` has, by part, its state before its first wanted row. No row depends on a later one."""
        count = len(wanted)
        expected, smoothed = np.full((2, *readings.values.shape), np.nan)
        whole = Assessment(
            expected,
            smoothed,
            np.zeros(count, bool),
            np.full((count, 3), np.nan),
            np.zeros(count, np.int64),
            {},
            {},
        )
        for first, part in readings.by_part(self.surface).items():
            rows = slice(first, first + len(part.days))
            if wanted[rows].any():
                own = self._assess_part(
                    part, states.get(readings.parts[first], {}), int(wanted[rows].argmax()), horizon
                )
                for name in ("expected", "smoothed", "judged", "times", "nearest"):
                    getattr(whole, name)[rows] = getattr(own, name)
                whole.findings.update(
                    {first + row: each for row, each in own.findings.items() if wanted[first + row]}
                )
                whole.states.update(
                    {first + row: each for row, each in own.states.items() if wanted[first + row]}
                )
        return whole

    def _assess_part(self, part: PartSeries, state: PartState, first: int, horizon: float) -> Assessment:
        suspect, flatlines = find_flatlines(part.values, self.variation.repeats)
        part = replace(part, values=np.where(suspect, np.nan, part.values))
        detector = Detector(self.parameters, self.variation, part)
        has_conditions = len(self.surface.powers) > 0
        tracks = {
            group: Tracker(group, self.parameters, detector, has_conditions).follow(
                state.get(group, GroupState()), first
            )
            for group in dict.fromkeys(each.traits.group for each in self.parameters)
        }
        states = {}
        for row in sorted({row for track in tracks.values() for row in track.states}):
            states[row] = state = state | {
                group: each.states[row] for group, each in tracks.items() if row in each.states
            }
        findings: dict[int, list[Finding]] = {}
        for track in tracks.values():
            for row, found in track.findings.items():
                findings[row] = _reconciled([*findings.get(row, []), *found])
        rows = np.arange(len(part.days))
        smoothed = detector.sums.mean(np.maximum(rows + 1 - _SMOOTHING, 0), rows + 1)[0][:, :-1]
        judged = np.any([track.judged for track in tracks.values()], axis=0)
        times, nearest = self._times(part, tracks, findings, rows[judged], horizon)
        self._add_past_limits(part, findings, first)
        for row, column in np.argwhere(flatlines >= 0).tolist():
            flat = Finding(PROBE, part.days[flatlines[row, column]], "flatline", {column: 0}, None)
            findings.setdefault(row, []).append(flat)
        return Assessment(part.expected, smoothed, judged, times, nearest, findings, states)

    def _times(
        self,
        part: PartSeries,
        tracks: dict[str, Track],
        findings: dict[int, list[Finding]],
        rows: Ints,
        horizon: float,
    ) -> tuple[Floats, Ints]:
        each_limit = np.full((len(self.limits) + 1, len(part.days), 3), np.nan)
        for times, forecast, (column, limit, way) in zip(
            each_limit, self.forecasts, self.limits, strict=False
        ):
            starts = tracks[self.parameters[column].traits.group].starts
            limits, drifting = np.full(len(part.days), limit), {}
            for row, found in findings.items():
                for finding in (each for each in found if column in each.sizes):
                    # What is mended on wing gives its margin back.
                    if finding.cause in MENDED_ON_WING:
                        limits[row] += finding.sizes[column]
                    elif finding.shape == "drift" and way * finding.sizes[column] > 0:
                        drifting[row] = finding.sizes[column]
            times[rows] = forecast.times(part, column, limits[rows], rows, starts[rows], horizon)
            if drifting:
                at, sizes = np.array(list(drifting)), np.array(list(drifting.values()))
                in_drift = forecast.times_in_drift(part, column, limits[at], at, starts[at], sizes)
                times[at] = np.fmin(times[at], in_drift)
        nearest = np.nan_to_num(each_limit[:, :, 0], nan=np.inf).argmin(axis=0)
        return np.fmin.reduce(each_limit, axis=0), nearest

    def _add_past_limits(self, part: PartSeries, findings: dict[int, list[Finding]], first: int) -> None:
        """Where the median of the last seven readings is past one, until it is well back within it.

        A limit that only a faulty probe's reading has passed is no finding.
        """
        for column, limit, way in self.limits:
            values = part.values[:, column]
            beyond = grouped_median(values, np.zeros(len(values)), _LIMIT_WINDOW) - limit
            passes = (way * beyond > 0) & (np.cumsum(~np.isnan(values)) >= 3)
            within = way * beyond < -np.nan_to_num(self.variation.scatter[column])
            past = Groups(np.zeros(len(values), np.int64)).latch(passes, within)
            for row in (first + np.flatnonzero(past[first:])).tolist():
                found = findings.setdefault(row, [])
                if not any(each.cause in (PROBE, AIR_DATA) and column in each.sizes for each in found):
                    began = np.flatnonzero(~past[:row])[-1] + 1
                    found.append(
                        Finding(
                            PAST_LIMIT,
                            part.days[began],
                            "limit",
                            {column: way * max(way * beyond[row], 1e-9)},
                            None,
                        )
                    )


def _reconciled(findings: list[Finding]) -> list[Finding]:
    """What looks like a bleed leak is damage to the compressor, if vibration rose with it."""
    shaken = [each.onset_day for each in findings if each.cause == VIBRATION]
    return [
        replace(each, cause=GAS_PATH)
        if each.cause == BLEED and any(abs(day - each.onset_day) <= _SAME_EVENT_DAYS for day in shaken)
        else each
        for each in findings
    ]
