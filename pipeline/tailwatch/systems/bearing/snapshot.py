"""A vibration snapshot becomes one row of features for each bearing in it."""

import math

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.systems.bearing.settings import DEFECTS, BearingSettings
from tailwatch.systems.recording import Recording, Resampled, Signal, Unusable
from tailwatch_models.bearing import features

LINES = [f"envelope_{defect}" for defect in DEFECTS]
AMPLITUDES = ["rms", *LINES, "envelope_floor"]
ENTROPIES = ["spectrum_entropy", "permutation_entropy"]
FEATURES = [*AMPLITUDES, "kurtosis", *ENTROPIES, "shaft_rpm"]

_DEFAULT_BAND = (0.1, 0.45)
_SEGMENTS = 8
_TO_RPM = {"": 1, "rpm": 1, "r/min": 1, "hz": 60}


def vibration_channels(feed: Feed, settings: BearingSettings) -> list[str]:
    return [
        name
        for name, channel in feed.channels.items()
        if not (channel.condition or channel.discrete or name == settings.speed_channel)
    ]


def check_feed(feed: Feed) -> None:
    settings = BearingSettings.model_validate(feed.model)
    units = {feed.channels[name].unit for name in vibration_channels(feed, settings)}
    speed = feed.channels.get(settings.speed_channel)
    if not units:
        raise TailwatchError(
            "a bearing feed needs a vibration channel: one that is not a condition or the speed"
        )
    if len(units) > 1:
        raise TailwatchError(
            f"the vibration channels are in {sorted(units)}: give them one unit, "
            "and mark channels that are not vibration with condition = true"
        )
    if speed and speed.unit.casefold() not in _TO_RPM:
        raise TailwatchError(
            f"channel {settings.speed_channel!r} is in {speed.unit!r}: it must be in rpm or Hz"
        )
    if settings.geometry and not (speed or settings.rpm):
        raise TailwatchError(
            f"[model] geometry needs the shaft's speed: set rpm, or add a channel {settings.speed_channel!r}"
        )


def resample(recording: Recording, feed: Feed) -> list[Resampled | Unusable]:
    settings = BearingSettings.model_validate(feed.model)
    rpm = _shaft_rpm(recording, feed, settings)
    by_position: dict[str | None, dict[str, Signal]] = {}
    for name in vibration_channels(feed, settings):
        channel, signal = feed.channels[name], recording.signals[name]
        if len(signal.values) or not channel.optional:
            by_position.setdefault(channel.position, {})[name] = signal
    rows = [_bearing_row(position, signals, rpm, settings) for position, signals in by_position.items()]
    return rows or [Unusable("it has no vibration samples")]


def _shaft_rpm(recording: Recording, feed: Feed, settings: BearingSettings) -> float:
    if (name := settings.speed_channel) in feed.channels:
        speeds = recording.signals[name].values
        if not np.isnan(speeds).all():
            return abs(float(np.nanmean(speeds))) * _TO_RPM[feed.channels[name].unit.casefold()]
    return settings.rpm or math.nan


def _bearing_row(
    position: str | None, signals: dict[str, Signal], rpm: float, settings: BearingSettings
) -> Resampled | Unusable:
    channels = []
    for name, signal in signals.items():
        if (valid := np.count_nonzero(~np.isnan(signal.values))) < settings.min_samples:
            reason = (
                f"the snapshot is short: {name} has {valid} valid samples, and needs {settings.min_samples}"
            )
            return Unusable(reason, position=position)
        if signal.seconds[-1] <= signal.seconds[0]:
            return Unusable("its samples all have one time: set rate_hz under [layout]", position=position)
        channels.append(_channel_figures(signal, rpm, settings))

    def across(name: str) -> list[float]:
        return [figures.get(name, math.nan) for figures in channels]

    row = {name: math.hypot(*across(name)) / math.sqrt(len(channels)) for name in AMPLITUDES}
    row |= {name: channels[0][name] for name in ENTROPIES}
    row |= {"kurtosis": max(across("kurtosis")), "shaft_rpm": rpm}
    quality = {
        "loudness": min(across("quietest_rms")) / settings.silence_rms,
        "clipped_share": max(across("clipped_share")),
        "masked_share": max(across("masked_share")),
        # Envelope lines are unknown wherever geometry or speed is, and that is no damage.
        "missing_share": 0.0,
    }
    return Resampled({name: np.array([row[name]]) for name in FEATURES}, position=position, quality=quality)


def _channel_figures(signal: Signal, rpm: float, settings: BearingSettings) -> dict[str, float]:
    known = ~np.isnan(signal.values)
    valid = signal.values[known]
    centred = (valid - valid.mean()).astype(np.float32)
    rms, kurtosis = features.rms_and_kurtosis(centred)
    quietest = float(
        centred[: len(centred) // _SEGMENTS * _SEGMENTS].reshape(_SEGMENTS, -1).std(axis=1).min()
    )
    on_the_rails = np.count_nonzero((valid == valid.max()) | (valid == valid.min()))
    figures = {
        "rms": rms,
        "kurtosis": kurtosis,
        "spectrum_entropy": features.singular_spectrum_entropy(centred),
        "permutation_entropy": features.permutation_entropy(centred),
        "quietest_rms": quietest,
        # A flat line is all at its extremes too, but its fault is silence.
        "clipped_share": on_the_rails / len(valid) if quietest >= settings.silence_rms else 0.0,
        "masked_share": 1 - len(valid) / len(known),
    }
    if settings.geometry and rpm > 0:
        rate_hz = (len(signal.seconds) - 1) / (signal.seconds[-1] - signal.seconds[0])
        band_hz = settings.band_hz or (_DEFAULT_BAND[0] * rate_hz, _DEFAULT_BAND[1] * rate_hz)
        defect_hz = {defect: order * rpm / 60 for defect, order in settings.geometry.orders().items()}
        # Masked samples keep their places, or the impacts would lose their rhythm.
        wave = np.zeros(len(known), np.float32)
        wave[known] = centred
        lines = features.envelope_lines(wave, rate_hz, band_hz, defect_hz)
        figures |= {f"envelope_{name}": value for name, value in lines.items()}
    return figures
