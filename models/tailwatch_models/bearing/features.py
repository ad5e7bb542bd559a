"""Features of one vibration waveform. Each function takes samples whose mean is zero."""

import math
from collections.abc import Mapping

import numpy as np
from scipy import fft

from tailwatch_models.arrays import Floats, Reals

_ENTROPY_SAMPLES = 10_000
_ENTROPY_COLUMNS = 10
_PATTERN_LENGTH, _PATTERN_DELAY = 5, 3
# In common bearings the outer race's third harmonic falls on the inner race's second, so it is left out.
_HARMONICS = np.array([1, 2])
# Rollers slip and nominal speeds are rounded, so a line may lie a little off its computed frequency.
_SLIPS = np.linspace(0.97, 1.03, 61)


def rms_and_kurtosis(wave: Reals) -> tuple[float, float]:
    power = np.square(wave, dtype=np.float64)
    mean = float(power.mean())
    return math.sqrt(mean), float(power @ power) / len(power) / mean**2 if mean else math.nan


def singular_spectrum_entropy(wave: Reals) -> float:
    """Shannon entropy, in nats, of the singular values of the first 10,000 samples in rows of ten."""
    rows = min(len(wave), _ENTROPY_SAMPLES) // _ENTROPY_COLUMNS
    matrix = wave[: rows * _ENTROPY_COLUMNS].reshape(rows, _ENTROPY_COLUMNS).astype(np.float64)
    return _entropy(np.sqrt(np.linalg.eigvalsh(matrix.T @ matrix).clip(0)))


def permutation_entropy(wave: Reals) -> float:
    """Normalised: 0 if delayed samples always have one ordering, and 1 if all are equally common."""
    count = len(wave) - (_PATTERN_LENGTH - 1) * _PATTERN_DELAY
    delayed = [wave[place * _PATTERN_DELAY :][:count] for place in range(_PATTERN_LENGTH)]
    lehmer_codes = np.zeros(count, np.uint16)
    for place, earlier in enumerate(delayed):
        lehmer_codes *= _PATTERN_LENGTH - place
        for later in delayed[place + 1 :]:
            lehmer_codes += later < earlier
    return _entropy(np.bincount(lehmer_codes).astype(np.float64)) / math.log(math.factorial(_PATTERN_LENGTH))


def envelope_lines(
    wave: Reals, rate_hz: float, band_hz: tuple[float, float], defect_hz: Mapping[str, float]
) -> dict[str, float]:
    """From the envelope spectrum: the RMS of each defect's first two harmonics, and the median, as `floor`.

    Empty where the snapshot is too short or too slowly sampled to show those frequencies.
    """
    step_hz = rate_hz / len(wave)
    band = fft.rfft(wave)[round(band_hz[0] / step_hz) : round(band_hz[1] / step_hz)]
    lowest = int(min(defect_hz.values()) / 2 / step_hz)
    highest = math.ceil(max(defect_hz.values()) * _HARMONICS[-1] * _SLIPS[-1] / step_hz)
    if lowest < 2 or highest >= len(band) // 2:
        return {}
    # Transforming the band alone shifts it down to zero, which leaves its envelope as it was.
    envelope = 2 * np.abs(fft.ifft(band, fft.next_fast_len(len(band)), norm="forward")) / len(wave)
    power = np.abs(2 * fft.rfft(envelope, norm="forward")[: highest + 2]) ** 2
    # A line that falls between two bins is shared by them.
    pairs = power[:-1] + power[1:]
    lines = {"floor": float(np.median(pairs[lowest:]))}
    for defect, hz in defect_hz.items():
        combs = (np.outer(_SLIPS, _HARMONICS) * (hz / step_hz)).astype(int)
        lines[defect] = float(pairs[combs].mean(axis=1).max())
    return {name: math.sqrt(value) for name, value in lines.items()}


def _entropy(weights: Floats) -> float:
    shares = weights[weights > 0] / weights.sum()
    return float(-(shares * np.log(shares)).sum())
