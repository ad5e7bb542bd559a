"""One flight at 1 Hz. Shapes are as in `mtl_lstm`, with N origins: the seconds to forecast from."""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals

HORIZON = 5
REPORTED_HORIZONS = (1, 3, 5)


@dataclass(frozen=True)
class Track:
    """Each array is [C, seconds], NaN where unknown."""

    means: Reals
    last: Reals
    """The last sample of each second, for channels recorded faster than 1 Hz."""
    rate: Reals
    """The rate of change at that sample."""

    def __getitem__(self, index: Ints | tuple[slice, slice]) -> Track:
        return Track(self.means[index], self.last[index], self.rate[index])

    @property
    def seconds(self) -> int:
        return int(self.means.shape[1])

    def without(self, channels: Mask) -> Track:
        if not channels.any():
            return self
        return Track(*(np.where(channels[:, None], np.nan, values) for values in vars(self).values()))

    def every(self, stride: int) -> Ints:
        return np.arange(0, self.seconds, stride)

    def future(self, origins: Ints) -> Reals:
        """[C, H, N]"""
        seconds = origins + np.arange(1, HORIZON + 1)[:, None]
        future = at(self.means, seconds)
        future[:, seconds >= self.seconds] = np.nan
        return future

    def last_known(self, origins: Ints) -> Reals:
        """[C, N]: the means, forward-filled."""
        found = at(self.means, origins)
        for channel in np.flatnonzero(np.isnan(found).any(axis=1)):
            known = np.flatnonzero(~np.isnan(self.means[channel]))
            gaps = np.flatnonzero(np.isnan(found[channel]))
            found[channel, gaps] = self.means[channel, np.append(0, known)[known.searchsorted(origins[gaps])]]
        return found


def at(values: Reals, seconds: Ints) -> Reals:
    """[C, *seconds.shape]. A second outside the flight gives the nearest one inside it."""
    return values.take(seconds, axis=1, mode="clip")
