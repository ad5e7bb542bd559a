"""Matching the titles in a file's header to the columns that are wanted."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import MAX_COLUMNS, MAX_TEXT_LENGTH, refuse_over
from tailwatch.readers.units import find_unit

_USUAL_TITLES = {
    "tail": ("tail number", "tail no", "registration"),
    "time": (
        "timestamp",
        "datetime",
        "utc",
        "gmt",
        "time utc",
        "utc time",
        "gmt time",
        "local time",
        "lcl time",
    ),
    "date": ("utc date", "date utc", "gmt date", "local date", "lcl date"),
    "utc_offset": ("utc ofst", "offset utc", "gmt offset", "tz offset", "time zone offset", "zone offset"),
    "cycle": ("cycles", "engine cycles", "flight cycles", "cycles since new", "csn"),
    "serial": ("serial number", "serial no", "s/n", "esn"),
    "part_number": ("part no", "p/n"),
    "installed_at": ("installed", "date installed", "install date", "installation date"),
    "removed_at": ("removed", "date removed", "removal date"),
    "removal_reason": ("reason for removal",),
}


class Match(NamedTuple):
    place: int
    title: str
    unit: str


Found = Mapping[str, Sequence[Match]]
"""The columns of a file that give each wanted name."""


@lru_cache(maxsize=8192)
def plain(title: str) -> str:
    """What is left of a title without case, accents and spacing. "P1.1" stays apart from "P11"."""
    letters = (c for c in unicodedata.normalize("NFKD", title.casefold()) if not unicodedata.combining(c))
    spaced = re.sub(r"[\s_.\"'\ufeff\x1a-]+", "_", "".join(letters).lstrip("# ").rstrip(":* "))
    return re.sub(r"(?<!\d)_|_(?!\d)", "", spaced)


@lru_cache(maxsize=8192)
def name_and_unit(title: str) -> tuple[str, str]:
    """The parts of "EGT (degF)", "EGT [°F]" or "EGT °F"."""
    if found := re.fullmatch(r"(.*?\S)\s*(?:[(\uff08](.*)[)\uff09]|\[(.*)\])", title):
        return found[1], bare_unit(found[2] or found[3] or "")
    if (found := re.fullmatch(r"(.*?[^\s,]),?\s+(\S\S+|%)", title)) and find_unit(found[2]):
        return found[1], found[2]
    return title, ""


def titles_for(name: str) -> tuple[str, ...]:
    return name, *_USUAL_TITLES.get(name, ())


def bare_unit(cell: str) -> str:
    return cell.strip(" \t#()[]-–")


def unused_titles(titles: Sequence[str], found: Found) -> list[str]:
    used = {match.place for matches in found.values() for match in matches}
    others = (title.strip()[:MAX_TEXT_LENGTH] for place, title in enumerate(titles) if place not in used)
    return [title.replace("\0", "") for title in dict.fromkeys(others) if plain(title)]


class Wanted:
    def __init__(
        self,
        spellings: Mapping[str, Sequence[str]],
        required: Collection[str],
        numeric: Collection[str] = (),
        repeatable: Collection[str] = (),
        units: Collection[str] | None = None,
    ) -> None:
        """`spellings` lists each column's titles, the preferred first. No `units` means no unit row."""
        self.required, self.numeric, self.repeatable, self.units = required, numeric, repeatable, units
        self._spellings = tuple((name, tuple(titles)) for name, titles in spellings.items())

    def find(self, titles: Sequence[str]) -> Found:
        refuse_over(MAX_COLUMNS, len(titles), "columns")
        return _matches(self._spellings, tuple(titles))

    def titles(self, names: Collection[str]) -> list[str]:
        return [title for name, titles in self._spellings if name in names for title in titles]

    def takes(self, name: str) -> bool:
        return any(name == each for each, _ in self._spellings)

    def lacking(self, found: Collection[str]) -> list[str]:
        return [name for name in self.required if name not in found]

    def check(self, found: Found, titles: Sequence[str], where: str) -> None:
        if lacking := self.lacking(found):
            seen = ", ".join(repr(title.strip()[:30]) for title in titles[:12]) + ", …" * (len(titles) > 12)
            advice = "correct the header"
            if self.units is not None:
                advice = "correct the file, or give the column an alias or `optional = true` in the feed"
            if seen.startswith("'<"):
                advice = "the file seems to be HTML or XML, so open it in Excel and save it as .xlsx or CSV"
            elif not seen.isascii():
                advice += "; if these titles are garbled, save the file as UTF-8, or set `encoding`"
            raise UnreadableFileError(
                f"no column {', '.join(map(repr, lacking))} in {where} ({seen}): {advice}"
            )
        for name, matches in found.items():
            if len(matches) > 1 and not (
                name in self.repeatable and len({plain(m.title) for m in matches}) == 1
            ):
                places = " and ".join(f"{match.place + 1} ({match.title!r})" for match in matches[:2])
                raise UnreadableFileError(f"columns {places} in {where} both give {name!r}: rename one")


@lru_cache(maxsize=32)
def _matches(spellings: tuple[tuple[str, tuple[str, ...]], ...], titles: tuple[str, ...]) -> Found:
    """Remembered, as a feed's files nearly always share their header."""
    ranked = [(title, name, rank) for name, each in spellings for rank, title in enumerate(each)]
    exact = {title.strip().casefold(): (name, rank) for title, name, rank in reversed(ranked)}
    loose = {plain(title): (name, rank) for title, name, rank in reversed(ranked)}

    def look_up(title: str) -> tuple[str, int] | None:
        return exact.get(title.casefold()) or loose.get(plain(title))

    candidates: dict[str, dict[int, list[Match]]] = {}
    for place, padded in enumerate(titles):
        title = padded.strip()[:MAX_TEXT_LENGTH]
        stem, unit = name_and_unit(title)
        if known := look_up(title):
            unit = unit if find_unit(unit) and title[-1] in ")]\uff09" else ""
        if known := known or look_up(stem):
            name, rank = known
            candidates.setdefault(name, {}).setdefault(rank, []).append(Match(place, title, unit))
    return {name: ranks[min(ranks)] for name, ranks in candidates.items()}
