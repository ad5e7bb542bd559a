"""Fault detection within one flight: residual checks against thresholds, then isolation."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals
from tailwatch_models.flight_control.checks import CheckStatistics
from tailwatch_models.flight_control.events import Exceedance
from tailwatch_models.flight_control.gains import GainEstimates
from tailwatch_models.flight_control.isolation import isolate
from tailwatch_models.flight_control.preprocessing import CentredFlight, Fallbacks, without
from tailwatch_models.flight_control.regression import ChannelCovariance, ChannelRegression
from tailwatch_models.flight_control.thresholds import AdaptiveThresholds

_MIN_MEASURED_SHARE = 0.85
_MAX_WIDENING = 6
_CEILING, _BLOCKS_OVER_CEILING = 2, 4  # the ceiling is in multiples of `least_fault`

type Reason = Literal[
    "not learned",
    "out of distribution",
    "gaps",
    "few predictors",
    "over ceiling",
    "wrong gain",
    "implicated",
    "disagrees",
]


@dataclass(frozen=True)
class Detections:
    """The outcome of one flight, by channel number."""

    level: Reals
    """Each channel's mean; NaN for a surface that did not pass, and for a sensor that was excluded."""
    exceedances: dict[int, Exceedance] = field(default_factory=dict)
    passed: dict[int, float] = field(default_factory=dict)
    """The surfaces that passed, each with its largest statistic as a share of the threshold."""
    miscalibrated: dict[int, float] = field(default_factory=dict)
    """The sensors whose sign or scale is wrong, with their gains."""
    inconclusive: dict[int, Reason] = field(default_factory=dict)


@dataclass(frozen=True)
class FaultDetector:
    """A surface's `slot` is its index in `surfaces`, and in every array by surface."""

    surfaces: Ints
    modelled: Mask
    """The channels that worked on the training flights."""
    exclusion_factors: Reals
    """[channel, surface, check]: the factor on a threshold that training needed without that channel."""
    max_activity: Reals
    """[surface, term]: a flight with a higher mean is out of distribution."""
    rigging_thresholds: Reals
    """[surface]: for the shift between flights of one tail."""
    fallbacks: Fallbacks
    covariance: ChannelCovariance
    thresholds: AdaptiveThresholds
    least_fault: float

    def detect(self, means: Reals, forecast_steps: Reals, failed: Mask, margin: float) -> Detections:
        """Isolates one channel at a time, excludes it, and checks the rest again.

        A surface isolated before another is tried once more without that one, which it may only have
        mirrored. `margin` is a factor on every threshold.
        """
        excluded, result = failed | ~self.modelled, Detections(np.full(len(failed), np.nan, np.float32))
        retried: set[int] = set()
        while True:
            flight = CentredFlight.of(means, excluded, self.fallbacks)
            gains = GainEstimates(flight, self.covariance)
            if (sensor := gains.miscalibrated(self.surfaces)) is not None:
                excluded[sensor] = True
                if gains.is_certain(sensor):
                    result.miscalibrated[sensor] = float(gains.gain[sensor])
                else:
                    result.inconclusive[sensor] = "disagrees"
                continue
            statistics, thresholds = self._check(flight, forecast_steps, margin)
            ratios = statistics.peaks / thresholds
            worst, reasons = ratios.max(axis=(1, 2)), self._reasons(gains, statistics, margin)
            if not (worst > 1).any():
                break
            channel = isolate(flight, self.covariance, self.surfaces, statistics.peaks, ratios)
            if channel not in self.surfaces:
                result.inconclusive[channel] = "disagrees"
            elif worst[slot := self.surfaces.tolist().index(channel)] <= 1:
                result.inconclusive[channel] = reasons[slot] or "implicated"
            elif (other := self._misscaled(slot, gains, forecast_steps, margin)) is not None:
                result.inconclusive[other], channel = "disagrees", other
            elif reasons[slot] == "out of distribution":
                result.inconclusive[channel] = "out of distribution"
            else:
                for earlier in result.exceedances.keys() - retried:
                    excluded[earlier] = False
                    retried.add(earlier)
                    del result.exceedances[earlier]
                exceedance = Exceedance.of(flight, channel, statistics, slot, thresholds[slot])
                result.exceedances[channel] = exceedance
            excluded[channel] = True

        result.level[flight.usable] = flight.level[flight.usable]
        for slot, surface in enumerate(self.surfaces.tolist()):
            if excluded[surface] and self.modelled[surface]:
                continue
            if reason := reasons[slot]:
                result.level[surface], result.inconclusive[surface] = np.nan, reason
            else:
                result.passed[surface] = float(worst[slot])
        return result

    def widening(self, regression: ChannelRegression) -> Reals:
        """[surface]: the factor on a threshold where some channels are excluded.

        It grows faster than the residuals' variance, as do the rare large residuals that set a threshold.
        """
        with_all = np.where(self.modelled, self.covariance.regression(self.modelled).std, 1)
        variance = (regression.std / with_all)[:, self.surfaces].max(axis=0) ** 2
        lacks_any = np.isinf(regression.std[:, self.modelled]).any()
        return np.asarray(variance * np.clip(variance, 1.15 if lacks_any else 1, 1.5))

    def importance(self, channel: int) -> float:
        """Σ log of the growth in the other surfaces' residuals when that channel is excluded."""
        rest = without(self.modelled, channel)
        judged = self.surfaces[rest[self.surfaces]]
        after, before = (self.covariance.regression(some).std[:, judged] for some in (rest, self.modelled))
        return max(float(np.log(after / before).sum()), 0)

    def _check(
        self, flight: CentredFlight, forecast_steps: Reals, margin: float
    ) -> tuple[CheckStatistics, Reals]:
        """The statistics, and their thresholds."""
        regression = self.covariance.regression(flight.usable)
        statistics = CheckStatistics(flight, regression, self.surfaces, forecast_steps)
        needed = self.exclusion_factors[~flight.usable].max(axis=0, initial=1)
        factors = margin * np.maximum(needed, self.widening(regression)[:, None], dtype=np.float32)
        thresholds = self.thresholds.at(statistics.activity)
        return statistics, thresholds * (factors[..., None] * statistics.gap_factor)

    def _misscaled(self, slot: int, gains: GainEstimates, forecast_steps: Reals, margin: float) -> int | None:
        """Another channel whose sign or scale accounts for all of the surface's exceedances."""
        for channel, corrected in gains.corrections(int(self.surfaces[slot])):
            statistics, thresholds = self._check(corrected, forecast_steps, margin)
            if (statistics.peaks <= thresholds)[slot].all():
                return channel
        return None

    def _reasons(
        self, gains: GainEstimates, statistics: CheckStatistics, margin: float
    ) -> list[Reason | None]:
        """For each surface, why staying within its thresholds would not show it to be healthy."""
        # The ceiling is not learned, so a fault in the training flights cannot have raised it.
        ceiling = _CEILING * self.least_fault + statistics.activity[:, 1:].sum(axis=1)
        blocks_over = (statistics.peaks.max(axis=1) > ceiling * statistics.gap_factor[:, 0]).sum(axis=1)
        flight, surfaces, widening = gains.flight, self.surfaces, self.widening(gains.regression)
        idled = gains.idled(surfaces, margin * widening * self.least_fault / 3)
        measured_share = flight.is_measured(surfaces).mean(axis=1)
        applies: dict[Reason, Mask] = {
            "not learned": ~self.modelled[surfaces],
            "out of distribution": (statistics.activity.mean(axis=2) > self.max_activity).any(axis=1),
            "gaps": ~flight.usable[surfaces] | (measured_share < _MIN_MEASURED_SHARE),
            "few predictors": widening > _MAX_WIDENING,
            "over ceiling": blocks_over >= _BLOCKS_OVER_CEILING,
            "wrong gain": (gains.is_off[surfaces] & gains.is_long) | idled,
        }
        return [next((why for why in applies if applies[why][slot]), None) for slot in range(len(surfaces))]
