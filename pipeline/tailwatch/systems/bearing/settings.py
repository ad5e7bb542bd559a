"""The `[model]` table of a bearing feed."""

import math
from typing import Literal, Self

from pydantic import Field, model_validator

from tailwatch.configuration import Section

DEFECTS = {"outer": "outer race", "inner": "inner race", "roller": "rolling element"}


class Geometry(Section):
    rollers: int = Field(ge=3)
    """Balls or rollers in one row."""
    roller_diameter: float = Field(gt=0)
    pitch_diameter: float = Field(gt=0)
    contact_degrees: float = Field(0, ge=0, lt=90)

    @model_validator(mode="after")
    def _rollers_fit(self) -> Self:
        if self.roller_diameter >= self.pitch_diameter:
            raise ValueError("roller_diameter must be below pitch_diameter, and in the same unit")
        return self

    def orders(self) -> dict[str, float]:
        """Impacts per turn of the shaft, for each of `DEFECTS`, with the outer race standing still."""
        ratio = self.roller_diameter / self.pitch_diameter * math.cos(math.radians(self.contact_degrees))
        return {
            "outer": self.rollers / 2 * (1 - ratio),
            "inner": self.rollers / 2 * (1 + ratio),
            "roller": self.pitch_diameter / self.roller_diameter * (1 - ratio**2),
        }


class ForecastSettings(Section):
    smoothing: int = Field(10, ge=1)
    """Snapshots in the trailing mean of the entropy."""
    lags: int = Field(16, ge=1)
    """Values that an LSTM sees."""
    linear_lags: int = Field(64, ge=0, le=256)
    """Values that the linear path sees. 0 leaves it out, and the current level with it."""
    outputs: int = Field(4, ge=1, le=4)
    """Values forecast in one pass. Passes are repeated on their own output to reach four ahead."""
    smoothed_input: bool = False
    wander: bool = True
    """Add random drifts to the training windows."""
    slope_threshold: float | None = Field(None, ge=0)
    """The steepest slope that counts as steady. Unset, a third of the training windows are steady."""
    layers: int = Field(1, ge=1)
    units: int = Field(8, ge=1)
    steps: int = Field(200, ge=1)
    batch: int = Field(128, ge=1)
    learning_rate: float = Field(0.003, gt=0)
    optimiser: Literal["adam", "sgd"] = "adam"
    choose: Literal["least_loss", "highest_q"] = "least_loss"
    """Which of a trend's architectures tuning keeps."""

    @model_validator(mode="after")
    def _linear_path_has_a_past(self) -> Self:
        if 0 < self.linear_lags < 4:
            raise ValueError("linear_lags must be 0, or at least 4")
        return self


class BearingSettings(Section):
    geometry: Geometry | None = None
    rpm: float | None = Field(None, gt=0)
    """The shaft's speed, where no channel records it."""
    speed_channel: str = "speed"
    band_hz: tuple[float, float] | None = None
    """The band of the envelope spectrum. Unset, from a tenth of the sampling rate to 0.45 of it."""
    min_samples: int = Field(2048, ge=256)
    silence_rms: float = Field(0.003, gt=0)

    run_in: int = Field(20, ge=5)
    """Snapshots from which a bearing's own normal is first learned."""
    persistence: int = Field(5, ge=1)
    """Snapshots for which an anomaly must last."""
    shafts: tuple[tuple[str, ...], ...] | None = None
    """Positions between which vibration travels. Unset, all those of a tail."""

    limit_rms: float | None = Field(None, gt=0)
    limit_ratio: float = Field(4, gt=1)
    """Without `limit_rms`, the limit is this multiple of the bearing's own normal RMS."""
    horizon_hours: float = Field(500, gt=0)
    hours_per_snapshot: float | None = Field(None, gt=0)
    """Operating time from one snapshot to the next. Unset, it is read from their times, less pauses."""

    forecast: ForecastSettings = ForecastSettings()

    @model_validator(mode="after")
    def _band_rises(self) -> Self:
        if self.band_hz and not 0 <= self.band_hz[0] < self.band_hz[1]:
            raise ValueError("band_hz must be [lowest, highest]")
        return self
