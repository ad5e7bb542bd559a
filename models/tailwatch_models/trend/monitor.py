"""The whole trend monitor: fitting it to a fleet's readings, and judging a part with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.trend.appraisal import Appraiser
from tailwatch_models.trend.causes import AIR_DATA, BLEED, MENDED_ON_WING, PAST_LIMIT, PROBE
from tailwatch_models.trend.detection import Detector
from tailwatch_models.trend.exceedances import exceedances
from tailwatch_models.trend.flatlines import find_flatlines
from tailwatch_models.trend.limits import LimitForecast
from tailwatch_models.trend.parameters import GAS_PATH, VIBRATION, Parameter
from tailwatch_models.trend.readings import PartSeries, Readings
from tailwatch_models.trend.season import YEAR_DAYS
from tailwatch_models.trend.surface import Surface
from tailwatch_models.trend.tracking import Finding, GroupState, Track, Tracker
from tailwatch_models.trend.variation import Variation

FEWEST_READINGS = 20
_SMOOTHING = 10
_SAME_EVENT_DAYS = 3

PartState = dict[str, GroupState]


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
        variation = Variation.fit(parameters, fleet, is_young=bool(np.ptp(readings.days) < YEAR_DAYS))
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

    @cached_property
    def _responses(self) -> Floats:
        return self.surface.responses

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
        # A group that is no longer trended keeps its open shifts: nothing has shown that they are gone.
        trended = dict.fromkeys(each.traits.group for each in self.parameters)
        tracks = {
            group: Tracker(Appraiser(group, self.parameters, detector, self._responses)).follow(
                state.get(group, GroupState()), first
            )
            for group in trended | state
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
        # Vibration and oil alone do not show that an engine is sound.
        is_gas_path = np.array([each.traits.group == GAS_PATH for each in self.parameters]) & ~np.isnan(
            self.variation.scatter[:-1]
        )
        judged = np.any(
            [tracks[group].judged for group in ([GAS_PATH] if is_gas_path.any() else trended)], axis=0
        )
        times, nearest = self._times(part, tracks, findings, rows[judged], horizon)
        self._add_past_limits(part, findings, first)
        for row, column in np.argwhere(flatlines >= 0).tolist():
            flat = Finding(PROBE, part.days[flatlines[row, column]], "flatline", {column: 0})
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
                    if finding.cause in MENDED_ON_WING and finding.shape == "step":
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
        """Where a faulty probe or air data has moved the reading, that is the cause."""
        for column, limit, way in self.limits:
            scatter = np.nan_to_num(self.variation.scatter[column])
            began, beyond = exceedances(way * (part.values[:, column] - limit), scatter)
            for row in (first + np.flatnonzero(began[first:] >= 0)).tolist():
                found = findings.setdefault(row, [])
                false = [
                    each.cause
                    for each in found
                    if each.cause in (PROBE, AIR_DATA) and way * each.sizes.get(column, 0) > 0
                ]
                size = way * np.fmax(beyond[row], 1e-9)
                found.append(
                    Finding(next(iter(false), PAST_LIMIT), part.days[began[row]], "limit", {column: size})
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
