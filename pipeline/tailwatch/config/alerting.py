"""A feed's `[alerts]` table: when an alert opens, and what it then says."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from tailwatch.configuration import Section

Severity = Literal["watch", "warning", "urgent"]
Word = Annotated[str, BeforeValidator(lambda word: str(word) if type(word) is int else word)]
"""Text that TOML may give as a whole number, such as position 1 or chapter 24."""

LIFE_SHARE = 0.2
"""The default for `life_below`, as a share of the horizon, or of `due_within` for a time to a limit."""
SHORT_LIFE, NEARING_LIMIT = "short life", "nearing limit"
"""The states of a life's alert: for a model's life, and for a time to a limit."""


class Advice(Section):
    """An alert's severity and wording for a component, a state or both. An omitted key matches any."""

    component: str | None = None
    state: Word | None = None
    severity: Severity | None = None
    ata_chapter: Word | None = None
    action: str | None = None
    on_wing: bool | None = None
    """True for a fault that is mended without taking the part off, so that it orders no spare."""


class Alerting(Section):
    ata_chapter: Word | None = None
    action: str = "Inspect the part."
    open_after: int = Field(3, ge=1, le=50)
    among: int = Field(5, ge=1, le=50)
    """An alert opens when `open_after` of the last `among` recordings show the problem."""
    clear_after: int = Field(10, ge=1, le=100)
    """An alert clears after so many normal recordings in a row."""
    life_below: float | None = Field(None, gt=0)
    """A remaining life shows the problem when its lower bound is at most this, in its own unit."""
    life_component: str = "life"
    """Where a life and a fault are one problem, naming the fault's component here gives them one alert."""
    advice: tuple[Advice, ...] = ()

    def over(self, defaults: Alerting) -> Alerting:
        """This table's stated keys, with the system's `defaults` for the rest."""
        stated = {name: getattr(self, name) for name in self.model_fields_set}
        general = Advice(ata_chapter=stated.get("ata_chapter"), action=stated.get("action"))
        return defaults.model_copy(update=stated | {"advice": (*defaults.advice, general, *self.advice)})

    def advise(self, component: str, state: str) -> Advice:
        """Merge the matching entries of `advice`: for each field, the last that states it wins."""
        found = Advice(severity="warning", ata_chapter=self.ata_chapter, action=self.action)
        for entry in self.advice:
            if entry.component in (None, component) and entry.state in (None, state):
                found = found.model_copy(update=entry.model_dump(exclude_none=True))
        return found
