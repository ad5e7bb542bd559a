"""A load cycle, with sensors at any rates, as 60 block averages of each."""

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.systems.recording import Recording, Resampled, Unusable
from tailwatch_models.arrays import Floats
from tailwatch_models.signal.resampling import Grid, interpolate, sample_period, shared_grids

POINTS = 60
DURATION = "cycle_seconds"
_SLOWEST_PERIOD_SECONDS = 120


def resample_cycle(recording: Recording, feed: Feed) -> list[Resampled | Unusable]:
    sensors = [signal for name, signal in recording.signals.items() if not feed.channels[name].condition]
    fastest = max(sensors, key=lambda signal: len(signal.seconds))
    if not (period := sample_period(fastest.seconds)):
        return [Unusable("no sensor has two samples at different times, so this is not a cycle")]
    if period > _SLOWEST_PERIOD_SECONDS:
        return [
            Unusable(
                f"its rows are {period / 60:,.0f} minutes apart, so they are snapshots and not the samples "
                'of a load cycle: for a row per flight set system = "engine", or else correct the clock'
            )
        ]
    seconds = float(feed.model.get(DURATION) or round(fastest.seconds[-1] + period, 3))
    clocks = [signal.seconds for signal in recording.signals.values()]
    grids = shared_grids(clocks, np.linspace(0, seconds, POINTS + 1))
    columns = {
        name: _blocks(signal.values, grid, feed.channels[name].condition)
        for (name, signal), grid in zip(recording.signals.items(), grids, strict=True)
    }
    columns[DURATION] = np.full(POINTS, seconds)
    return [Resampled(columns, quality={"sample_count": len(fastest.seconds)})]


def _blocks(values: Floats, grid: Grid, condition: bool) -> Floats:
    if condition and len(values) == 1:
        return np.full(POINTS, values[0])
    means = grid.means(values)
    empty = np.isnan(means)
    if empty.any():
        # A sensor that is slower than the blocks has not lost anything.
        means[empty] = interpolate(grid.clock, values, grid.edges[:-1][empty])
    return means
