"""Fitting a monitor: screening the training flights, then setting thresholds by cross-validation."""

from collections.abc import Callable, Sequence
from itertools import compress, pairwise, product

import numpy as np

from tailwatch_models.arrays import Ints, Reals
from tailwatch_models.flight_control.checks import CheckStatistics
from tailwatch_models.flight_control.detector import FaultDetector
from tailwatch_models.flight_control.flatlines import FlatlineLimits, resting_surfaces
from tailwatch_models.flight_control.forecasters import FlightForecast, LastValue
from tailwatch_models.flight_control.monitor import ServoMonitor
from tailwatch_models.flight_control.preprocessing import CentredFlight, Fallbacks, isolated_steps, without
from tailwatch_models.flight_control.regression import FAST, SLOW, ChannelCovariance, scatter_matrices
from tailwatch_models.flight_control.rigging import FleetRigging
from tailwatch_models.flight_control.thresholds import AdaptiveThresholds, HeldOutStatistics
from tailwatch_models.flight_control.track import Track
from tailwatch_models.splits import deal_folds

MIN_FLIGHTS = 3
_MARGIN_AT_MIN_FLIGHTS = 1.5
_FOLDS, _SCREENING_ROUNDS = 5, 4
_OUTLIER_RATIO, _TIMES_BEST_RESIDUAL, _TIMES_MAX_ACTIVITY = 2, 4, 4
_EXCLUSION_FLIGHTS, _EXCLUSION_MARGIN = 8, 1.75
_TIMES_MEDIAN_SHIFT = 7
_TIMES_PEAK_OFFSET = 2.5  # the stand-in, where too few flights of one tail show their usual shift
_MIN_RIGGING_THRESHOLD = 2  # times `least_fault`

FitForecaster = Callable[[Sequence[Track]], LastValue]


class TrainingFlight:
    def __init__(self, track: Track, part: str, fallbacks: Fallbacks) -> None:
        self.track, self.part = track, part
        self.centred = CentredFlight.of(track.means, np.zeros(len(track.means), bool), fallbacks)
        self.scatter = scatter_matrices(self.centred.values)


class Calibration:
    """`flights` are those on which every modelled channel worked. Each part's tracks are in time order."""

    def __init__(
        self, tracks: Sequence[Track], parts: Sequence[str], surfaces: Ints, least_fault: float
    ) -> None:
        self.surfaces, self.least_fault = surfaces, least_fault
        means, channels = [track.means for track in tracks], np.arange(len(tracks[0].means))
        standbys, stopped = resting_surfaces(means, parts, surfaces, least_fault)
        self.flatlines = FlatlineLimits.fit(means, parts, standbys)
        self.fallbacks = Fallbacks.fit(means, surfaces, least_fault)
        usable = np.zeros((len(tracks), len(channels)), bool)
        for row, each in zip(usable, means, strict=True):
            failed = np.isin(channels, list(self.flatlines.failures(each)))
            row[:] = CentredFlight.of(each, failed, self.fallbacks).usable
        modelled = (usable.mean(axis=0) > 0.5) & self.flatlines.has_moved
        modelled[standbys] = modelled[stopped] = False
        self.flights = [
            TrainingFlight(tracks[number].without(~modelled), parts[number], self.fallbacks)
            for number in np.flatnonzero(usable[:, modelled].all(axis=1)).tolist()
        ]

    def monitor(
        self, channels: list[str], key: tuple[str, ...], fleet_limit: float, fit_forecaster: FitForecaster
    ) -> ServoMonitor:
        """Faulty flights are dropped from `flights` first: on a first night, no model has screened them."""
        self._drop_poor_fits()
        self._drop_outliers()
        levels, parts = np.array([it.centred.level for it in self.flights]), [it.part for it in self.flights]
        fleet = FleetRigging.fit(levels, [it.track.seconds for it in self.flights], parts, fleet_limit)
        detector = self._detector(fit_forecaster)
        return ServoMonitor(channels, key, sorted(set(parts)), self.flatlines, detector, fleet, LastValue())

    def _drop_outliers(self) -> None:
        fewest = max(MIN_FLIGHTS, len(self.flights) // 2 + 1)
        for _ in range(_SCREENING_ROUNDS):
            if len(self.flights) <= fewest:
                break
            held_out = self._cross_validate(lambda _: LastValue())
            thresholds = AdaptiveThresholds.fit(held_out, self.least_fault, robust=True)
            ratios = np.array([(each.peaks / thresholds.at(each.activity)).max() for each in held_out])
            # A gross fault distorts the regressions that judge the other flights, so the worst go first.
            if not (outliers := int((ratios > max(_OUTLIER_RATIO, ratios.max() / 2)).sum())):
                break
            kept = np.argsort(ratios)[: max(len(self.flights) - outliers, fewest)]
            self.flights = [self.flights[number] for number in sorted(kept)]

    def _detector(self, fit_forecaster: FitForecaster) -> FaultDetector:
        held_out, covariance = self._cross_validate(fit_forecaster), _covariance(self.flights)
        thresholds = AdaptiveThresholds.fit(held_out, self.least_fault, robust=False)
        margin = _MARGIN_AT_MIN_FLIGHTS if len(self.flights) <= MIN_FLIGHTS else 1
        shifts = [
            np.abs(covariance.unexplained(later.centred.level - earlier.centred.level)[self.surfaces])
            for earlier, later in pairwise(self.flights)
            if earlier.part == later.part
        ]
        if len(shifts) > 1:
            rigging = _TIMES_MEDIAN_SHIFT * np.median(shifts, axis=0)
        else:
            offsets = [each.peaks[:, 0].max(axis=1) for each in held_out]  # the first check is the offset
            rigging = margin * _TIMES_PEAK_OFFSET * np.median(offsets, axis=0)
        return FaultDetector(
            self.surfaces,
            self.flights[0].centred.usable,
            self._exclusion_factors(covariance, thresholds),
            _TIMES_MAX_ACTIVITY * np.max([each.activity.mean(axis=2) for each in held_out], axis=0),
            np.fmax(rigging, _MIN_RIGGING_THRESHOLD * self.least_fault),
            self.fallbacks,
            covariance,
            AdaptiveThresholds(margin**2 * thresholds.weights, margin * thresholds.floor),
            self.least_fault,
        )

    def _drop_poor_fits(self) -> None:
        """Drops flights on which a surface follows the other channels far worse than on the best few.

        Each flight is fitted by itself, so this works even if most have the fault. A turbulent flight has a
        large absolute residual, and a calm one a large relative residual. Only a faulty one has both.
        """
        judged, residuals = self.surfaces[self.flights[0].centred.usable[self.surfaces]], []
        for flight in self.flights:
            covariance = _covariance([flight])
            absolute = covariance.regression(flight.centred.usable).std[[SLOW, FAST]][:, judged]
            total = np.sqrt(covariance.matrices[[SLOW, FAST]][:, judged, judged])
            residuals.append([absolute, absolute / (total + 1e-9)])
        best_few = np.sort(residuals, axis=0)[max(MIN_FLIGHTS, len(residuals) // 8) - 1]
        faulty = (np.array(residuals) > _TIMES_BEST_RESIDUAL * best_few).all(axis=1).any(axis=(1, 2))
        if (~faulty).sum() >= MIN_FLIGHTS:
            self.flights = list(compress(self.flights, ~faulty))

    def _cross_validate(self, fit_forecaster: FitForecaster) -> list[HeldOutStatistics]:
        held_out, numbers = {}, np.arange(len(self.flights))
        folds = deal_folds(numbers, numbers, _FOLDS)
        for fold in np.unique(folds):
            others = list(compress(self.flights, folds != fold))
            forecaster, covariance = fit_forecaster([flight.track for flight in others]), _covariance(others)
            for flight in compress(self.flights, folds == fold):
                centred, steps = flight.centred, FlightForecast(flight.track, forecaster).steps(self.surfaces)
                found = CheckStatistics(centred, covariance.regression(centred.usable), self.surfaces, steps)
                peaks, step = found.peaks / found.gap_factor, isolated_steps(found.signals.measured)
                held_out[flight] = HeldOutStatistics(peaks, found.activity, step.max(axis=1))
        return [held_out[flight] for flight in self.flights]

    def _exclusion_factors(self, covariance: ChannelCovariance, thresholds: AdaptiveThresholds) -> Reals:
        modelled, stride = self.flights[0].centred.usable, len(self.flights) // _EXCLUSION_FLIGHTS + 1
        worst = np.zeros((len(modelled), *thresholds.floor.shape), np.float32)
        for channel, flight in product(np.flatnonzero(modelled), self.flights[::stride]):
            regression = covariance.regression(without(modelled, channel))
            found = CheckStatistics(flight.centred, regression, self.surfaces)
            ratios = found.peaks / found.gap_factor / thresholds.at(found.activity)
            worst[channel] = np.maximum(worst[channel], ratios.max(axis=2))
        return _EXCLUSION_MARGIN * worst


def _covariance(flights: Sequence[TrainingFlight]) -> ChannelCovariance:
    seconds = sum(len(flight.centred.complete) for flight in flights)
    return ChannelCovariance(np.sum([flight.scatter for flight in flights], axis=0) / seconds)
