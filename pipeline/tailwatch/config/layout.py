"""How a feed's files are laid out, where that cannot be read off the file itself."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from operator import not_
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, model_validator

from tailwatch.config.alerting import Word
from tailwatch.configuration import Section

DateOrder = Literal["dmy", "mdy", "ymd"]

KEY_COLUMNS = ("tail", "position", "recording", "time", "date", "year", "month", "day", "utc_offset")
"""The columns that say where and when a row was recorded."""
SERIAL = "serial"
"""The column in which a report gives its part's serial number."""
POSITION = "{position}"
"""In an alias, it stands for each of `Layout.positions`."""

_DIRECTIVES = {"Y": r"\d{4}", "j": r"\d{3}", "f": r"\d{1,6}", "b": "[a-z]{3}", "z": r"(?:Z|[+-]\d\d:?\d\d)"}
_DIRECTIVES |= dict.fromkeys("ymdHMS", r"\d\d")


@lru_cache(maxsize=256)
def path_pattern(template: str) -> tuple[re.Pattern[str], str]:
    """The regular expression for a path template, and the `strptime` format of its `time` group."""
    expression, time_format = "", ""
    for piece in re.split(r"(\{[^{}]*\}|\*)", template):
        if piece == "*":
            expression += "[^/]*?"
        elif piece in ("{tail}", "{position}"):
            name = piece[1:-1]
            expression += f"(?P={name})" if f"<{name}>" in expression else f"(?P<{name}>[^/]+?)"
        elif piece.startswith("{time:") and not time_format:
            time_format = _checked_time_format(piece.removeprefix("{time:").removesuffix("}"))
            if not re.search("%[Yy]", time_format) or set(re.findall("%(.)", time_format)) - set(_DIRECTIVES):
                raise ValueError(f"{piece} needs a year, and may use only %{' %'.join(_DIRECTIVES)}")
            digits = re.sub("%(.)", lambda found: _DIRECTIVES[found[1]], re.escape(time_format))
            expression += f"(?P<time>{digits})"
        elif "{" in piece or "}" in piece:
            raise ValueError(f"{piece!r} is not {{tail}}, {{position}} or a single {{time:FORMAT}}")
        else:
            expression += re.escape(piece)
    ending = r"(?:\.[a-z][a-z0-9]*)??(?:\.gz)?"
    return re.compile(f"(?:^|/){expression}{ending}$", re.IGNORECASE), time_format


def _checked_template(template: str) -> str:
    path_pattern(template)
    return template


def _checked_time_format(spelling: str) -> str:
    try:
        datetime.strptime(datetime(2001, 2, 3, tzinfo=UTC).strftime(spelling), spelling)  # noqa: DTZ007
    except ValueError, re.error:
        raise ValueError(f"{spelling!r} is no time format; write one such as '%Y%m%dT%H%M%S'") from None
    return spelling


def _checked_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except KeyError, ValueError, OSError:
        raise ValueError(f"{name!r} is no time zone; use a name such as 'Europe/Paris'") from None
    return name


def _checked_encoding(name: str) -> str:
    try:
        b"tail".decode(name or "ascii", errors="replace")
    except LookupError, ValueError:
        raise ValueError(f"{name!r} is no text encoding; use a name such as 'cp1252'") from None
    return name


def _checked_positions(positions: tuple[str, ...]) -> tuple[str, ...]:
    for at, position in enumerate(positions):
        if not position or position != position.strip():
            raise ValueError(f"{position!r} is empty, or has a space at one end")
        if position.casefold() in map(str.casefold, positions[:at]):
            raise ValueError(f"{position!r} is listed twice")
    return positions


def is_per_position(aliases: Iterable[str]) -> bool:
    return any(POSITION in alias for alias in aliases)


def titles_at(position: str, aliases: Iterable[str]) -> tuple[str, ...]:
    return tuple(alias.replace(POSITION, position) for alias in aliases)


class Layout(Section):
    timezone: Annotated[str, AfterValidator(_checked_zone)] = "UTC"
    path: Annotated[str, AfterValidator(_checked_template)] | None = None
    """A template for the end of a file's path, such as "{tail}/{position}/{time:%Y%m%dT%H%M%S}"."""
    position: Word | None = None
    """For files that give none."""
    # Keys that are left out while unset keep a feed's digest as it was before they existed.
    positions: Annotated[tuple[Word, ...], AfterValidator(_checked_positions)] = Field((), exclude_if=not_)
    """For files in which one row holds several. `{position}` in an alias finds each one's column."""
    rows: Literal["flights", "samples"] | None = Field(None, exclude_if=not_)
    """What a row is. Each system reads one of the two."""
    columns: tuple[str, ...] = ()
    """The names for a file with no header."""
    rate_hz: float | None = Field(None, ge=1e-3, le=1e7)
    """Rows a second, for files with no running clock."""
    aliases: dict[str, tuple[str, ...]] = {}
    """What the files call `tail`, `position`, `time` and the other columns that are no channel."""
    encoding: Annotated[str, AfterValidator(_checked_encoding)] | None = None
    separator: str | None = Field(None, pattern=r"^[\t !#-/:-@\\^|~]$")
    decimal: Literal[".", ","] | None = None
    date_order: DateOrder | None = None
    time_format: Annotated[str, AfterValidator(_checked_time_format)] | None = None
    """A `strptime` format, for times in none of the usual spellings."""

    @model_validator(mode="after")
    def _positions_have_one_source(self) -> Self:
        rivals = {
            "`position`": self.position,
            "[layout.aliases] position": "position" in self.aliases,
            f"{POSITION} in `path`": POSITION in (self.path or ""),
        }
        if self.positions and (rival := next((key for key in rivals if rivals[key]), None)):
            raise ValueError(
                f"`positions` says that a row holds several positions, and {rival} that it holds one: "
                "take one of them out"
            )
        for key in KEY_COLUMNS:
            if is_per_position(self.aliases.get(key, ())):
                raise ValueError(f"aliases.{key} cannot have {POSITION}: a row has one {key}")
        serials = self.aliases.get(SERIAL, ())
        if len(self.positions) > 1 and serials and not is_per_position(serials):
            raise ValueError(f'each position has its own serial: write its alias as in "ESN_{POSITION}"')
        return self

    def titles(self, aliases: Iterable[str]) -> list[str]:
        """The titles that aliases stand for, at every position."""
        return [title for at in self.positions or [POSITION] for title in titles_at(at, aliases)]
