"""A feed: one source of extracts, for one system and one aircraft type."""

import hashlib
import re
from typing import Any, Self

from pydantic import Field, FiniteFloat, model_validator

from tailwatch.config.alerting import Alerting, Word
from tailwatch.config.layout import POSITION, Layout, is_per_position
from tailwatch.config.trends import Role, Trends
from tailwatch.configuration import Section

RESERVED_COLUMNS = ("tail", "position", "time", "recording", "recording_id", "slot")
_TREND_KEYS = {"title", "role", "low_limit", "high_limit", "least_shift"}
"""Of a channel. They bear on neither the reading of files nor the models."""
_NEAR_POSITION = re.compile(r"\{\s*pos\w*\s*\}", re.IGNORECASE)


class Channel(Section):
    unit: str = ""
    aliases: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    """What is physically possible. A sample outside it is masked."""
    invalid: tuple[float, ...] = ()
    """Values that the recorder writes in place of a reading."""
    condition: bool = False
    """Describes the operating point, not health."""
    discrete: bool = False
    words: dict[str, float] = {}
    """A discrete's words, each with its number."""
    optional: bool = False
    """A file may lack this column."""
    position: str | None = None
    """The position that this channel measures, where one row holds several."""
    title: str | None = None
    """What people call it."""
    role: Role | None = None
    """Unless stated, it is taken from a usual name."""
    low_limit: FiniteFloat | None = None
    high_limit: FiniteFloat | None = None
    """Operating limits, to alert on and to forecast towards."""
    least_shift: float | None = Field(None, gt=0)
    """The smallest step or drift that is worth a finding, in the channel's unit."""

    @model_validator(mode="after")
    def _bounds_rise(self) -> Self:
        if self.range and not self.range[0] < self.range[1]:
            raise ValueError("range must be [lowest, highest]")
        if self.low_limit is not None and self.high_limit is not None and self.low_limit >= self.high_limit:
            raise ValueError("low_limit must be below high_limit")
        return self

    @model_validator(mode="after")
    def _trend_keys_have_effect(self) -> Self:
        kinds = {
            "a condition": self.condition,
            "a discrete": self.discrete,
            'role = "none"': self.role == "none",
        }
        if self.trend_keys and (kind := next((kind for kind in kinds if kinds[kind]), None)):
            raise ValueError(
                f"{self.trend_keys[0]} would have no effect, as {kind} is not trended: take it out"
            )
        return self

    @property
    def trend_keys(self) -> list[str]:
        """The keys that are set, of those that only a trended channel uses."""
        keys = ("low_limit", "high_limit", "least_shift", "role")
        return [key for key in keys if getattr(self, key) not in (None, "none")]


class Component(Section):
    states: tuple[Word, ...] = Field(min_length=2)
    """The healthy state first."""
    words: dict[str, str] = {}
    """What reports call each state."""

    @model_validator(mode="after")
    def _states_are_consistent(self) -> Self:
        if len({state.casefold() for state in self.states}) < len(self.states):
            raise ValueError("a state is listed twice")
        if unknown := set(self.words) - set(self.states):
            raise ValueError(f"words names {sorted(unknown)}, which are not among the states")
        return self

    def in_words(self, state: str) -> str:
        return self.words.get(state, state)


class Limits(Section):
    """How much damage a recording or a file may have and still be used."""

    masked_share: float = Field(0.25, ge=0, le=1)
    missing_share: float = Field(0.25, ge=0, le=1)
    set_aside_share: float = Field(0.5, ge=0, le=1)


class Training(Section):
    max_age_days: float = Field(30, gt=0)
    tune_seconds: float = Field(180, gt=0)


class Feed(Section):
    name: str
    system: str
    simulated: bool = False
    stale_after_days: float = Field(2, gt=0)
    channels: dict[str, Channel] = Field(min_length=1)
    components: dict[str, Component] = {}
    layout: Layout = Layout()
    limits: Limits = Limits()
    training: Training = Training()
    alerts: Alerting = Alerting()
    trends: Trends = Trends()
    model: dict[str, Any] = {}
    """The system's own settings, checked by `System.settings`."""

    @model_validator(mode="after")
    def _aliases_fit_positions(self) -> Self:
        lists = {f"channel {name!r}": channel.aliases for name, channel in self.channels.items()}
        if self.layout.positions and not any(map(is_per_position, lists.values())):
            raise ValueError(
                f"[layout] positions is set, but no channel has {POSITION} in an alias, so every position "
                f'would read the same. Write aliases such as "EGT_{POSITION}"'
            )
        lists |= {f"[layout.aliases] {key}": aliases for key, aliases in self.layout.aliases.items()}
        for owner, aliases in lists.items():
            for alias in aliases:
                if (slip := _NEAR_POSITION.search(alias)) and slip[0] != POSITION:
                    raise ValueError(f"{owner}: {alias!r} has {slip[0]}; write {POSITION}")
                if POSITION in alias and not self.layout.positions:
                    raise ValueError(
                        f'{owner}: {alias!r} needs the positions, as in [layout] positions = ["1", "2"]'
                    )
                if POSITION not in alias and is_per_position(aliases):
                    raise ValueError(
                        f"{owner}: {alias!r} would give every position the same column. "
                        f"Write {POSITION} in all of its aliases, or in none"
                    )
        for name, channel in self.channels.items():
            if POSITION in name:
                raise ValueError(f"channel {name!r}: {POSITION} belongs in its aliases, not in its name")
            if channel.position and self.layout.positions:
                raise ValueError(f"channel {name!r}: use its `position` or [layout] positions, not both")
        return self

    @model_validator(mode="after")
    def _column_names_are_distinct(self) -> Self:
        owners = dict.fromkeys(RESERVED_COLUMNS, "a column that Tailwatch reserves")
        for name, channel in self.channels.items():
            for spelling in {
                each.strip().casefold() for each in (name, *self.layout.titles(channel.aliases))
            }:
                if spelling in owners:
                    raise ValueError(f"channel {name!r}: {spelling!r} already names {owners[spelling]}")
                owners[spelling] = f"channel {name!r}"
        for key, aliases in self.layout.aliases.items():
            for alias in self.layout.titles(aliases):
                if (owner := owners.get(alias.strip().casefold(), "")).startswith("channel"):
                    raise ValueError(
                        f"[layout.aliases] {key}: {alias!r} already names {owner}, and a column serves one "
                        "purpose: take it out of [channels]"
                    )
        return self

    @model_validator(mode="after")
    def _advice_names_real_states(self) -> Self:
        for advice in self.alerts.advice:
            component = self.components.get(advice.component or "")
            if component and advice.state not in (None, *component.states):
                known = ", ".join(component.states)
                raise ValueError(
                    f"alerts.advice: {advice.component} has no state {advice.state!r}, only {known}. "
                    "For a state that the system adds, such as abnormal, leave the component out"
                )
        return self

    def digest(self, *parts: str) -> str:
        """A hash of those tables of the feed, to notice when they change."""
        dumped = self.model_dump_json(
            include={"system", *parts}, exclude={"channels": {"__all__": _TREND_KEYS}}
        )
        return hashlib.sha256(dumped.encode()).hexdigest()
