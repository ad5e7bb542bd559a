"""A recording as it was read, and what a system's resampling makes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pandas as pd

from tailwatch_models.arrays import Floats, Reals


@dataclass(frozen=True)
class Signal:
    """One channel's samples in the feed's unit, in time order. Empty cells are left out."""

    seconds: Floats
    """Since the recording's start."""
    values: Floats
    """NaN where a sample was masked."""


@dataclass(frozen=True)
class Recording:
    tail: str
    position: str
    start: pd.Timestamp
    signals: dict[str, Signal]
    """Every channel of the feed. One that the file lacks is empty."""


@dataclass(frozen=True)
class Resampled:
    """What goes to the lake. One recording may give several: flights, starts or positions."""

    columns: Mapping[str, Reals]
    """Of equal length, in physical units, NaN where unknown. Single precision is stored as it is."""
    offset_seconds: float = 0.0
    """From the start of the recording as read."""
    position: str | None = None
    """Replaces the position as read."""
    quality: dict[str, float] = field(default_factory=dict)
    """Measures for the system's suite to judge. `masked_share` or `missing_share` replaces the shared one."""


@dataclass(frozen=True)
class Unusable:
    """A recording that cannot be resampled at all. It is set aside with this reason."""

    reason: str
    offset_seconds: float = 0.0
    position: str | None = None
