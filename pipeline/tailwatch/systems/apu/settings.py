"""The `[model]` table of an APU feed."""

from types import MappingProxyType
from typing import Literal

from pydantic import Field

from tailwatch.configuration import Section
from tailwatch.systems.classifier_settings import ClassifierSettings

LONGEST_START_SECONDS = 180


class Roles(Section):
    """The channel that plays each part. Only the speed must be there."""

    speed: str = "speed"
    egt: str = "egt"
    oil_temp: str = "oil_temp"
    oil_qty: str = "oil_qty"


class ApuSettings(ClassifierSettings):
    as_published = MappingProxyType(
        {
            "own_history": False,
            "earlier_starts": 0,
            "support_vectors": False,
            "noise": 0,
            "scaling": "range",
            "seconds_per_step": 1,
            "readout": "last",
            "steps": 800,
            "batch": 50,
            "learning_rate": 0.006,
        }
    )

    roles: Roles = Roles()
    governed_speed: float = Field(100, gt=0)
    """In the speed channel's unit."""
    window_seconds: int = Field(90, ge=10, le=LONGEST_START_SECONDS)
    own_history: bool = True
    earlier_starts: int = Field(2, ge=0, le=10)
    support_vectors: bool = True
    first_width: int = Field(12, ge=1, le=256)
    second_width: int = Field(24, ge=1, le=256)
    scaling: Literal["whitened", "standard", "range"] = "whitened"
    seconds_per_step: int = Field(6, ge=1, le=10)
    readout: Literal["all", "last"] = "all"
    noise: float = Field(0.5, ge=0, le=5)
    learning_rate: float = Field(0.02, gt=0, le=0.1)
