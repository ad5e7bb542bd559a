"""Sensors with the wrong sign or scale. A channel's gain is the slope of its travel on the expected one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals
from tailwatch_models.flight_control.preprocessing import CentredFlight, without
from tailwatch_models.flight_control.regression import SLOW, ChannelCovariance
from tailwatch_models.signal.rolling import rolling_mean

_BLOCK_SECONDS = 10
_MIN_SECONDS = 600  # in a shorter flight, one slow trend can decide a gain
_MAX_FACTOR = 2.5
_MAX_UNEXPLAINED = 0.5  # of a channel's variance in training. Beyond it, the others say little of its gain
_CERTAIN, _LIKELY = 0.8, 0.65  # correlations
_WRONG_SIGN_BONUS = 0.3  # added to a correlation: a wrong sign is evidence in itself
_MIN_SUSPECT_FACTOR, _MIN_RESCALING = 1.3, 1.6  # on a healthy flight, a gain can be out by a factor of 1.5
_MIN_CORRECTION = 0.1  # a surface that follows a channel by less is stuck, whatever that channel's scale
_PREDICTORS = 3
_IDLE_BLOCKS, _MAX_IDLE_SHARE = 31, 0.2


class GainEstimates:
    def __init__(self, flight: CentredFlight, covariance: ChannelCovariance) -> None:
        self.flight, self.covariance = flight, covariance
        self.regression = covariance.regression(flight.usable)
        starts = np.arange(0, flight.values.shape[1], _BLOCK_SECONDS)
        blocks = np.add.reduceat(flight.values, starts, axis=1)[:, :-1].astype(np.float64) / _BLOCK_SECONDS
        self.travel = blocks[:, 2:] - blocks[:, :-2]
        self.gain, self.certainty = self._fit(flight.usable)
        variance = np.diag(covariance.matrices[SLOW])[: len(flight.usable)]
        self.is_off = _is_off(self.gain) & (self.regression.std[SLOW] ** 2 < _MAX_UNEXPLAINED * variance)
        self.is_long = flight.complete.sum() >= _MIN_SECONDS

    def miscalibrated(self, surfaces: Ints) -> int | None:
        """A sensor whose gain stays off when each of its main predictors in turn is left out."""
        suspects = self.is_off & (self.certainty >= _LIKELY)
        suspects[surfaces] = False
        for sensor in self._by_certainty(suspects):
            fits = (self._fit(without(self.flight.usable, other)) for other in self._predictors(sensor))
            if all(_is_off(gain)[sensor] and certainty[sensor] >= _LIKELY for gain, certainty in fits):
                return sensor
        return None

    def is_certain(self, sensor: int) -> bool:
        return bool(self.is_long and self.certainty[sensor] >= _CERTAIN)

    def corrections(self, surface: int) -> Iterator[tuple[int, CentredFlight]]:
        """Each channel whose scale could explain that surface's residual, with the flight rescaled to match.

        The factors tried are the best fit to the surface, 1 / gain and 1 / √gain. Two reversed channels can
        each hide the other's sign, so all that may be reversed are also negated together.
        """
        others, contributions = without(self.flight.usable, surface), self._contributions(surface)
        gain, certainty = self._fit(others)
        suspects = _is_off(self.gain, _MIN_SUSPECT_FACTOR) & (contributions != 0).any(axis=1)
        suspects[self._predictors(surface)] = True
        suspects &= others & (_is_off(gain, _MIN_SUSPECT_FACTOR) | (certainty < _CERTAIN))
        residual, channels = self.travel[surface] - contributions.sum(axis=0), self._by_certainty(suspects)
        for channel in channels:
            own, inverse = contributions[channel], 1 / (self.gain[channel] + 1e-9)
            best_fit = 1 + own @ residual / (own @ own)
            for factor in (best_fit, inverse, np.sqrt(inverse) if inverse > 0 else -1):
                if _is_off(factor, _MIN_RESCALING) and abs(factor) > _MIN_CORRECTION:
                    yield channel, self._rescaled([channel], factor)
        if len(perhaps_reversed := [at for at in channels if self.gain[at] < 1 / _MAX_FACTOR]) > 1:
            yield perhaps_reversed[0], self._rescaled(perhaps_reversed, -1)

    def idled(self, surfaces: Ints, min_travel: Reals) -> Mask:
        """Whether each hardly moved for five minutes in which it should have kept moving."""
        expected = self.regression.weights[SLOW, surfaces] @ self.travel
        if expected.shape[1] < _IDLE_BLOCKS:
            return np.zeros(len(surfaces), bool)
        own = np.sqrt(rolling_mean(self.travel[surfaces] ** 2, _IDLE_BLOCKS))
        due = np.sqrt(rolling_mean(expected**2, _IDLE_BLOCKS))
        return np.asarray(((due > min_travel[:, None]) & (own < _MAX_IDLE_SHARE * due)).any(axis=1))

    def _by_certainty(self, channels: Mask) -> list[int]:
        return sorted(np.flatnonzero(channels).tolist(), key=lambda at: -self.certainty[at])

    def _rescaled(self, channels: list[int], factor: float) -> CentredFlight:
        values = self.flight.values.copy()
        values.reshape(2, len(self.gain), -1)[:, channels] *= factor
        return replace(self.flight, values=values)

    def _contributions(self, channel: int) -> Reals:
        """[channel, block]: each other channel's term, plus its rate's, in this one's expected travel."""
        return np.asarray(np.add(*np.split(self.regression.weights[SLOW, channel, :, None] * self.travel, 2)))

    def _predictors(self, channel: int) -> list[int]:
        energy = np.square(self._contributions(channel)).sum(axis=1) * without(self.flight.usable, channel)
        return [at for at in np.argsort(-energy)[:_PREDICTORS].tolist() if energy[at] > 0]

    def _fit(self, usable: Mask) -> tuple[Reals, Reals]:
        """Each channel's least-squares gain, and its certainty: |correlation|, plus the bonus."""
        measured = self.travel[: len(usable)]
        expected = self.covariance.regression(usable).weights[SLOW] @ self.travel
        own, others = (np.square(each).sum(axis=1) + 1e-30 for each in (measured, expected))
        gain = (measured * expected).sum(axis=1) / others
        return gain, np.abs(gain) * np.sqrt(others / own) + _WRONG_SIGN_BONUS * (gain < 0)


def _is_off(gain: Reals | float, factor: float = _MAX_FACTOR) -> Mask:
    return np.asarray((gain < 1 / factor) | (gain > factor))
