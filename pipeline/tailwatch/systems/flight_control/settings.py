"""The `[model]` table of a flight-control feed, and the roles that channels play."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

import numpy as np
from pydantic import Field

from tailwatch.config.feed import Feed
from tailwatch.configuration import Section
from tailwatch.errors import TailwatchError
from tailwatch_models.arrays import Floats

_USUAL_NAMES = {
    "surfaces": r"(?!.*(cmd|command|ped|force|elevation))"
    r"(.*[ _])?(elev|ail|rud(d|\b|_)|ptrm|stab|pitch.?trim)",
    "key": r"(ptch|pitch|roll|bank)([ _]?(angle|att|attitude|deg))?$",
    "air_ground": r"wow|weight.?on.?wheels|air.?(ground|gnd)|airborne|in.?air|on.?ground|squat",
    "airspeed": r"(k?[cit]as|(.*[ _])?air.?speed)([ _]|$)",
}


class FlightControlSettings(Section):
    surfaces: tuple[str, ...] = ()
    key: tuple[str, ...] = ()
    """The parameters whose forecasts matter most."""
    air_ground: str | None = None
    air_value: float | None = None
    """What `air_ground` reads in the air. By default it is inferred from airspeed."""
    airspeed: str | None = None
    flying_speed: float = Field(90, gt=0)
    """In the airspeed's unit."""
    least_fault: float = Field(0.75, gt=0)
    """In the surfaces' unit. No threshold is lower."""
    rigging_limit: float | None = Field(None, gt=0)
    """How far a tail's rigging may lie from the fleet's. By default, eight times `least_fault`."""
    training_flights: int = Field(40, ge=3)
    """At most this many are drawn to learn from."""

    form: Literal["increments", "published"] = "increments"
    window: int = Field(8, ge=2, le=60)
    units: int = Field(12, ge=1)
    dense: int = Field(16, ge=1)
    dropout: float = Field(0.3, ge=0, lt=1)
    key_weight: float = Field(9, gt=0)
    steps: int = Field(800, ge=1)
    batch: int = Field(128, ge=1)
    learning_rate: float = Field(0.01, gt=0)

    @property
    def fleet_limit(self) -> float:
        return self.rigging_limit or 8 * self.least_fault

    def task_weights(self, channels: list[str]) -> Floats:
        return np.where(np.isin(channels, self.key), self.key_weight, 1.0)


def settings_of(feed: Feed) -> FlightControlSettings:
    """A role that the feed leaves out is guessed from the channels' names."""
    continuous = [name for name, channel in feed.channels.items() if not channel.discrete]
    guessed = usual_roles(feed.channels)
    for role in ("surfaces", "key"):
        guessed[role] = _named_like(role, continuous)
    return FlightControlSettings.model_validate({**guessed, **feed.model})


def usual_roles(names: Iterable[str]) -> dict[str, object]:
    found = {role: matches for role in _USUAL_NAMES if (matches := _named_like(role, names))}
    return {role: matches if role in ("surfaces", "key") else matches[0] for role, matches in found.items()}


def check_feed(feed: Feed) -> None:
    settings = settings_of(feed)
    for name in (*settings.surfaces, *settings.key, settings.air_ground, settings.airspeed):
        if name is not None and name not in feed.channels:
            raise TailwatchError(f"[model] names {name!r}, which is not among the feed's channels")
    for name in (*settings.surfaces, *settings.key):
        if name not in modelled_channels(feed):
            raise TailwatchError(f"[model] names the discrete {name!r} as a surface or a key parameter")
    if not settings.surfaces:
        raise TailwatchError('no channel is named like a control surface: set surfaces = ["..."] in [model]')
    if not (settings.air_ground or settings.airspeed):
        raise TailwatchError("nothing tells air from ground: set air_ground or airspeed in [model]")


def modelled_channels(feed: Feed) -> list[str]:
    air_ground = settings_of(feed).air_ground
    return [name for name, channel in feed.channels.items() if not channel.discrete and name != air_ground]


def sensors_of(feed: Feed) -> list[str]:
    """The modelled channels that are not surfaces."""
    surfaces = settings_of(feed).surfaces
    return [name for name in modelled_channels(feed) if name not in surfaces]


def _named_like(role: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if _is_named_like(role, name)]


@cache
def _is_named_like(role: str, name: str) -> bool:
    return bool(re.match(_USUAL_NAMES[role], name, re.IGNORECASE))
