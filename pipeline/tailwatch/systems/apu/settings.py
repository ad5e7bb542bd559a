"""The `[model]` table of an APU feed."""

import re
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from tailwatch.configuration import Section
from tailwatch.systems.diagnosis.settings import ClassifierSettings

LONGEST_START_SECONDS = 180

_USUAL_NAMES = {
    "speed": r"n1?|speed|spd|rpm",
    "egt": r"egt|exhaust(gas)?temp(erature)?",
    "oil_temp": r"oil(t|temp|temperature)",
    "oil_qty": r"oil(q|qty|quantity|level)",
}


class Roles(Section):
    """The channel that has each role. Only the speed is required."""

    speed: str = "speed"
    egt: str = "egt"
    oil_temp: str = "oil_temp"
    oil_qty: str = "oil_qty"


class ApuSettings(ClassifierSettings):
    published_preset = {
        "members": 1,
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
        "one_cycle": False,
    }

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


def usual_roles(names: Sequence[str]) -> dict[str, str]:
    """The roles for which just one channel has a usual name. A name that begins with APU comes first."""
    plain = {name: re.sub(r"[\W_]", "", name).lower() for name in names}
    roles = {}
    for role, usual in _USUAL_NAMES.items():
        of_apu, others = (
            [name for name in names if re.fullmatch(f"{prefix}({usual})", plain[name])]
            for prefix in ("apu", "")
        )
        if role not in names and len(found := of_apu or others) == 1:
            roles[role] = found[0]
    return roles
