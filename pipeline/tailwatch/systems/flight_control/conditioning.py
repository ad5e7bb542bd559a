"""From a download at the recorder's own rates to flights at 1 Hz."""

from dataclasses import replace

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.systems.flight_control.settings import FlightControlSettings, modelled_channels, settings_of
from tailwatch.systems.recording import Recording, Resampled, Signal, Unusable
from tailwatch_models.arrays import Floats
from tailwatch_models.flight_control.glitches import without_glitches
from tailwatch_models.signal.resampling import shared_grids

LAST_SAMPLE = "{}:last"
"""The column of a fast channel's last sample in each second: the freshest input for a forecast."""
LAST_RATE = "{}:rate"
"""The column of a fast key channel's slope per second, between its last two samples."""

_MAX_SAMPLE_PERIOD = 4.5
_MAX_BOUNCE_SECONDS, _MAX_GAP_SECONDS, _MAX_FLIGHT_HOURS = 20, 900, 24


def resample(recording: Recording, feed: Feed) -> list[Resampled | Unusable]:
    signals = conditioned(recording, feed)
    in_air = _in_air(signals, settings_of(feed))
    if isinstance(in_air, Unusable):
        return [in_air]
    return [_flight(signals, feed, start, stop) for start, stop in _airborne_spans(in_air)]


def conditioned(recording: Recording, feed: Feed) -> dict[str, Signal]:
    signals = dict(recording.signals)
    for name in signals.keys() & modelled_channels(feed):
        seconds, values = signals[name].seconds, signals[name].values
        signals[name] = Signal(seconds, without_glitches(seconds, values))
    return signals


def aligned(signals: dict[str, Signal], feed: Feed, start: int, stop: int) -> Resampled:
    """A value per channel for each second from `start` up to `stop`."""
    continuous, key = modelled_channels(feed), settings_of(feed).key
    edges = np.arange(start, stop + 1, dtype=np.float64)
    grids = shared_grids([signal.seconds for signal in signals.values()], edges, _MAX_SAMPLE_PERIOD)
    columns, masked, missing = {}, [], []
    for (name, signal), grid in zip(signals.items(), grids, strict=True):
        if name not in continuous:
            columns[name] = grid.latest(signal.values, within=_MAX_SAMPLE_PERIOD)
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
    if (hours := (stop - start) / 3600) > _MAX_FLIGHT_HOURS:
        return Unusable(f"the clock is unusable: it gives one flight {hours:.0f} hours", start)
    flight = aligned(signals, feed, start, stop)
    # Single precision halves the lake's largest feed, and no recorder has more than 24 bits.
    return replace(flight, columns={name: it.astype(np.float32) for name, it in flight.columns.items()})


def _unknown_share(values: Floats) -> float:
    return int(np.count_nonzero(np.isnan(values))) / len(values)


def _unmasked(signal: Signal) -> Signal:
    known = ~np.isnan(signal.values)
    return signal if known.all() else Signal(signal.seconds[known], signal.values[known])


def _airborne_spans(in_air: Signal) -> list[tuple[int, int]]:
    aloft = np.flatnonzero(in_air.values)
    seconds = in_air.seconds[aloft]
    pauses = np.diff(seconds)
    landed = (np.diff(aloft) > 1) & (pauses > _MAX_BOUNCE_SECONDS)
    flights = np.split(seconds, np.flatnonzero(landed | (pauses > _MAX_GAP_SECONDS)) + 1)
    spans = [(int(flight[0]), int(flight[-1]) + 1) for flight in flights]
    return [(start, stop) for start, stop in spans if stop - start > _MAX_BOUNCE_SECONDS] or spans[:1]


def _in_air(signals: dict[str, Signal], settings: FlightControlSettings) -> Signal | Unusable:
    """By the discrete where it changes, else by airspeed: a switch that never moves may have failed."""
    nothing = Signal(np.empty(0), np.empty(0))
    switch = _unmasked(signals.get(settings.air_ground or "", nothing))
    speed = _unmasked(signals.get(settings.airspeed or "", nothing))
    fast = speed.values > settings.flying_speed
    if len(switch.values) and np.ptp(switch.values) > 0:
        air_value = settings.air_value
        if air_value is None and fast.any() and not fast.all():
            while_fast = np.searchsorted(switch.seconds, speed.seconds[fast])
            air_value = np.median(switch.values.take(while_fast, mode="clip"))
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
