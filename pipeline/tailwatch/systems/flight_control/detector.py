"""Finding the surface at fault in one flight."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.flight_control.checks import CHECKS, Residuals
from tailwatch.systems.flight_control.residuals import POSITION, Regression, Views, activity
from tailwatch.systems.flight_control.running import held, since
from tailwatch_models.flight_control.forecasters import Floats, LastValue, Track

_LEAST_JUDGED_SHARE = 0.85
_MOST_WIDENING = 6
_SECONDS_OF_STIR = 1.5


@dataclass(frozen=True)
class Departures:
    """One flight, by one set of relations between the channels."""

    views: Views
    regressions: list[Regression]
    activity: Floats

    @classmethod
    def of(cls, views: Views, covariances: Floats, surfaces: NDArray[np.intp]) -> "Departures":
        witnesses = views.usable.copy()
        witnesses[surfaces] = False
        regressions = [Regression.given(covariance, views.usable) for covariance in covariances]
        return cls(views, regressions, activity(views, covariances, witnesses))

    def sizes_and_stir(self, channels: NDArray[np.intp]) -> tuple[Floats, Floats]:
        """Both [check, channel, second], in each channel's unit.

        The stir is by how much the channels may disagree on a movement just then. They are sampled at
        different instants, so that grows with what the others say it moves in a second.
        """
        residuals = Residuals(
            self.views.values[POSITION, channels],
            *(each.residuals(self.views, view, channels) for view, each in enumerate(self.regressions)),
        )
        sizes = np.abs([check.departure(residuals) for check in CHECKS]) * self.views.complete
        moves = held(np.abs(since(residuals.expected, 1)), 15)
        seconds = np.array([_SECONDS_OF_STIR * check.brief for check in CHECKS], np.float32)
        return sizes, np.multiply.outer(seconds, moves)

    def likeliest(self) -> NDArray[np.intp]:
        """[check, second]: the one channel whose failure would best explain the departures of all.

        A failed channel upsets every regression that uses it, but its own residual the most, in spreads.
        """
        everything = np.arange(len(self.views.usable))
        sizes = np.subtract(*self.sizes_and_stir(everything))
        return np.asarray((sizes / _spreads(self.regressions)[..., None]).argmax(axis=1))


@dataclass(frozen=True)
class Finding:
    check: int
    second: int
    """When the departure was furthest beyond its tolerance."""
    size: float
    tolerance: float
    measured: Floats
    residual: Floats


@dataclass(frozen=True)
class Examination:
    """By channel number."""

    findings: dict[int, Finding]
    cleared: dict[int, float]
    """The healthy surfaces, each with its largest departure as a share of the tolerance."""
    views: Views
    """Without the channels that failed or were blamed."""


@dataclass(frozen=True)
class Detector:
    surfaces: NDArray[np.intp]
    known: NDArray[np.bool_]
    """The channels that worked on the flights it learned from."""
    covariances: Floats
    """[view, channel, channel]"""
    calm: Floats
    per_activity: Floats
    """[check, surface]: the tolerance is `calm`, or this times the activity if that is more."""
    most_activity: Floats
    rigging: Floats
    """[surface]: the tolerance between flights of one tail."""

    def examine(
        self, track: Track, forecaster: LastValue, failed: NDArray[np.bool_], slack: float = 1
    ) -> Examination:
        """Blames one channel at a time, leaves it out, and looks again at the rest."""
        left_out = failed | ~self.known
        findings: dict[int, Finding] = {}
        while True:
            views = Views.of(track.without(left_out), forecaster)
            departures = Departures.of(views, self.covariances, self.surfaces)
            familiar = views.complete & (departures.activity <= self.most_activity)
            widening = self.widening(departures.regressions)
            tolerances = np.maximum(self.calm[..., None], self.per_activity[..., None] * departures.activity)
            sizes, stir = departures.sizes_and_stir(self.surfaces)
            tolerances += 2 * stir
            tolerances *= slack * widening[..., None]
            shares = sizes / tolerances * familiar
            suspect = self._suspect(departures, shares)
            if suspect is None:
                break
            channel, check, second = suspect
            left_out[channel] = True
            for slot in np.flatnonzero(self.surfaces == channel):
                tolerance = float(tolerances[check, slot, second])
                residual = departures.regressions[POSITION].residuals(views, POSITION, np.array([channel]))[0]
                measured = np.where(
                    views.complete, views.values[POSITION, channel] + views.level[channel], np.nan
                )
                size = tolerance * float(shares[check, slot, second])
                findings[channel] = Finding(check, second, size, tolerance, measured, residual)
        judged = (widening.max(axis=0) <= _MOST_WIDENING) & (familiar.mean() >= _LEAST_JUDGED_SHARE)
        peaks = shares.max(axis=(0, 2))
        cleared = dict(zip(self.surfaces[judged].tolist(), peaks[judged].tolist(), strict=True))
        return Examination(findings, cleared, views)

    def widening(self, regressions: list[Regression]) -> Floats:
        """[check, surface]: the factor on a tolerance for lack of some channels.

        The rare large residuals that tolerances answer to grow faster than the residuals' variance.
        """
        whole = [Regression.given(covariance, self.known) for covariance in self.covariances]
        variance = (_spreads(regressions) / np.where(self.known, _spreads(whole), 1))[:, self.surfaces] ** 2
        lacks_any = np.isinf(regressions[POSITION].spread[self.known]).any()
        return np.asarray(variance * np.clip(variance, 1.15 if lacks_any else 1, 1.5))

    def _suspect(self, departures: Departures, shares: Floats) -> tuple[int, int, int] | None:
        """Channel, check and second of the worst excess, unless a surface within tolerance explains it."""
        excess = shares.max(axis=1)
        if excess.max() <= 1:
            return None
        likeliest = departures.likeliest()
        for slot, surface in enumerate(self.surfaces):
            excess = np.where(likeliest == surface, shares[:, slot], excess)
        if excess.max() <= 1:
            return None
        channel = int(np.bincount(likeliest[excess > 1], weights=excess[excess > 1] ** 2).argmax())
        check, second = np.unravel_index(np.argmax(excess * (likeliest == channel)), excess.shape)
        return channel, int(check), int(second)


def _spreads(regressions: list[Regression]) -> Floats:
    return np.stack([regressions[check.view].spread for check in CHECKS])
