"""From a download at the recorder's own rates to flights at 1 Hz."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.systems.flight_control.glitches import without_glitches
from tailwatch.systems.flight_control.grid import SLOWEST_PERIOD, Grid
from tailwatch.systems.flight_control.settings import Settings, modelled_channels, settings_of
from tailwatch.systems.recording import Recording, Resampled, Signal, Unusable

LAST_SAMPLE = "{}:last"
"""The column of a fast channel's last sample in each second: the freshest input for a forecast."""
LAST_RATE = "{}:rate"
"""The column of a fast key channel's change a second, between its last two samples."""

_LONGEST_BOUNCE = 20
_LONGEST_SILENCE = 900
_LONGEST_FLIGHT_HOURS = 24


def resample(recording: Recording, feed: Feed) -> list[Resampled | Unusable]:
    signals = conditioned(recording, feed)
    spans = _airborne_spans(signals, settings_of(feed))
    if isinstance(spans, Unusable):
        return [spans]
    return [_flight(signals, feed, start, stop) for start, stop in spans]


def conditioned(recording: Recording, feed: Feed) -> dict[str, Signal]:
    continuous = modelled_channels(feed)
    return {
        name: without_glitches(signal) if name in continuous else signal
        for name, signal in recording.signals.items()
    }


def aligned(signals: dict[str, Signal], feed: Feed, start: int, stop: int) -> Resampled:
    """A value per channel for each second from `start` up to `stop`."""
    continuous, key = modelled_channels(feed), settings_of(feed).key
    grids: list[Grid] = []
    columns, masked, missing = {}, [], []
    for name, signal in signals.items():
        if not (grid := next((grid for grid in grids if np.array_equal(grid.clock, signal.seconds)), None)):
            grids.append(grid := Grid(signal.seconds, start, stop))
        if name not in continuous:
            columns[name] = grid.latest(signal.values, within=SLOWEST_PERIOD)
        else:
            columns[name] = grid.means(signal.values)
            if grid.is_fast:
                columns[LAST_SAMPLE.format(name)] = grid.latest(signal.values, within=1)
            if grid.is_fast and name in key:
                columns[LAST_RATE.format(name)] = grid.rates(signal.values)
        if len(inside := signal.values[grid.inside]):
            masked.append(_unknown_share(inside))
        if len(signal.values) or not feed.channels[name].optional:
            missing.append(_unknown_share(columns[name]))
    quality = {
        "airborne_seconds": float(stop - start),
        "masked_share": float(np.mean(masked)),
        "missing_share": float(np.mean(missing)),
    }
    return Resampled(columns, offset_seconds=start, quality=quality)


def _flight(signals: dict[str, Signal], feed: Feed, start: int, stop: int) -> Resampled | Unusable:
    if (hours := (stop - start) / 3600) > _LONGEST_FLIGHT_HOURS:
        return Unusable(f"the clock is unusable: it gives one flight {hours:.0f} hours", start)
    flight = aligned(signals, feed, start, stop)
    # No recorder has more than 24 bits, and flights are most of the lake.
    return replace(
        flight, columns={name: values.astype(np.float32) for name, values in flight.columns.items()}
    )


def _unknown_share(values: NDArray[np.float64]) -> float:
    return int(np.count_nonzero(np.isnan(values))) / len(values)


def _unmasked(signal: Signal) -> Signal:
    known = ~np.isnan(signal.values)
    return signal if known.all() else Signal(signal.seconds[known], signal.values[known])


def _airborne_spans(signals: dict[str, Signal], settings: Settings) -> list[tuple[int, int]] | Unusable:
    in_air = _in_air(signals, settings)
    if isinstance(in_air, Unusable):
        return in_air
    aloft = np.flatnonzero(in_air.values)
    seconds = in_air.seconds[aloft]
    pauses = np.diff(seconds)
    landed = (np.diff(aloft) > 1) & (pauses > _LONGEST_BOUNCE)
    flights = np.split(seconds, np.flatnonzero(landed | (pauses > _LONGEST_SILENCE)) + 1)
    spans = [(int(flight[0]), int(flight[-1]) + 1) for flight in flights]
    return [(start, stop) for start, stop in spans if stop - start > _LONGEST_BOUNCE] or spans[:1]


def _in_air(signals: dict[str, Signal], settings: Settings) -> Signal | Unusable:
    """By the discrete where it changes, else by airspeed: a switch that never moves may have failed."""
    nothing = Signal(np.empty(0), np.empty(0))
    switch = _unmasked(signals.get(settings.air_ground or "", nothing))
    speed = _unmasked(signals.get(settings.airspeed or "", nothing))
    fast = speed.values > settings.flying_speed
    if len(switch.values) and np.ptp(switch.values) > 0:
        air_value = settings.air_value
        if air_value is None and fast.any() and not fast.all():
            air_value = np.median(
                switch.values.take(np.searchsorted(switch.seconds, speed.seconds[fast]), mode="clip")
            )
        aloft = switch.values != switch.values[0] if air_value is None else switch.values == air_value
        if aloft.any():
            return Signal(switch.seconds, aloft.astype(np.float64))
    if fast.any():
        return Signal(speed.seconds, fast.astype(np.float64))
    if len(switch.values) and not len(speed.values) and switch.values[0] == settings.air_value:
        return Signal(switch.seconds, np.ones(len(switch.seconds)))
    signs = [f"{settings.air_ground} never shows a take-off"] if settings.air_ground else []
    signs += [f"{settings.airspeed} never passes {settings.flying_speed:g}"] if settings.airspeed else []
    return Unusable(f"there is no airborne part: {' and '.join(signs)}")
