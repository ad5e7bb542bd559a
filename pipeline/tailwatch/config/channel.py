"""One recorded parameter of a feed."""

from typing import Self

from pydantic import model_validator

from tailwatch.configuration import Section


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
    """The position that this channel listens to, where one file holds several."""

    @model_validator(mode="after")
    def _range_rises(self) -> Self:
        if self.range and not self.range[0] < self.range[1]:
            raise ValueError("range must be [lowest, highest]")
        return self
