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
    "tail": "tail number, tail no, registration",
    "time": "timestamp, datetime, utc, gmt, time utc, utc time, gmt time, local time, lcl time",
    "date": "utc date, date utc, gmt date, local date, lcl date",
    "utc_offset": "utc ofst, offset utc, gmt offset, tz offset, time zone offset, zone offset",
    "cycle": "cycles, engine cycles, flight cycles, cycles since new, csn",
}


class ColumnMatch(NamedTuple):
    place: int
    """The column's index in the file."""
    title: str
    unit: str


Matches = Mapping[str, Sequence[ColumnMatch]]
"""The columns of a file that give each wanted name."""


@lru_cache(maxsize=8192)
def normalise(title: str) -> str:
    """A title without case, accents and spacing. "P1.1" stays distinct from "P11"."""
    letters = (c for c in unicodedata.normalize("NFKD", title.casefold()) if not unicodedata.combining(c))
    spaced = re.sub(r"[\s_.\"'\ufeff\x1a-]+", "_", "".join(letters).lstrip("# ").rstrip(":* "))
    return re.sub(r"(?<!\d)_|_(?!\d)", "", spaced)


@lru_cache(maxsize=8192)
def name_and_unit(title: str) -> tuple[str, str]:
    """Split "EGT (degF)", "EGT [°F]" or "EGT °F" into name and unit."""
    if found := re.fullmatch(r"(.*?\S)\s*(?:[(\uff08](.*)[)\uff09]|\[(.*)\])", title):
        return found[1], bare_unit(found[2] or found[3] or "")
    if (found := re.fullmatch(r"(.*?[^\s,]),?\s+(\S\S+|%)", title)) and find_unit(found[2]):
        return found[1], found[2]
    return title, ""


def titles_for(name: str, more: Mapping[str, str] | None = None) -> tuple[str, ...]:
    """The titles that a column goes by, the likeliest first. `more` has further ones, between commas."""
    lists = (table[name] for table in (_USUAL_TITLES, more or {}) if name in table)
    return name, *(title for each in lists for title in each.split(", "))


def bare_unit(cell: str) -> str:
    return cell.strip(" \t#()[]-–")


def places_of(found: Matches) -> list[int]:
    return [match.place for matches in found.values() for match in matches]


def unused_titles(titles: Sequence[str], found: Matches) -> list[str]:
    used = set(places_of(found))
    others = (title.strip()[:MAX_TEXT_LENGTH] for place, title in enumerate(titles) if place not in used)
    return [title.replace("\0", "") for title in dict.fromkeys(others) if normalise(title)]


class ColumnSpec:
    def __init__(
        self,
        titles: Mapping[str, Sequence[str]],
        required: Collection[str],
        numeric: Collection[str] = (),
        repeatable: Collection[str] = (),
        units: Collection[str] | None = None,
    ) -> None:
        """`titles` lists each column's titles, the best first. Without `units`, no unit row is read."""
        self.required, self.numeric, self.repeatable, self.units = required, numeric, repeatable, units
        self.titles = {name: tuple(each) for name, each in titles.items()}
        self._cache_key = tuple(self.titles.items())

    def find(self, titles: Sequence[str]) -> Matches:
        refuse_over(MAX_COLUMNS, len(titles), "columns")
        return _matches(self._cache_key, tuple(titles))

    def lacking(self, found: Collection[str]) -> list[str]:
        return [name for name in self.required if name not in found]

    def check(self, found: Matches, titles: Sequence[str], where: str) -> None:
        """Refuse a header that lacks a required column, or gives one twice."""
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
                name in self.repeatable and len({normalise(m.title) for m in matches}) == 1
            ):
                places = " and ".join(f"{match.place + 1} ({match.title!r})" for match in matches[:2])
                raise UnreadableFileError(f"columns {places} in {where} both give {name!r}: rename one")


@lru_cache(maxsize=32)
def _matches(spellings: tuple[tuple[str, tuple[str, ...]], ...], titles: tuple[str, ...]) -> Matches:
    """Cached, as a feed's files nearly always share their header."""
    ranked = [(title, name, rank) for name, each in spellings for rank, title in enumerate(each)]
    exact = {title.strip().casefold(): (name, rank) for title, name, rank in reversed(ranked)}
    loose = {normalise(title): (name, rank) for title, name, rank in reversed(ranked)}

    def look_up(title: str) -> tuple[str, int] | None:
        return exact.get(title.casefold()) or loose.get(normalise(title))

    candidates: dict[str, dict[int, list[ColumnMatch]]] = {}
    for place, padded in enumerate(titles):
        title = padded.strip()[:MAX_TEXT_LENGTH]
        stem, unit = name_and_unit(title)
        if known := look_up(title):
            # The whole title is a name or an alias, so only a known unit in brackets counts as its unit.
            unit = unit if find_unit(unit) and title[-1] in ")]\uff09" else ""
        if known := known or look_up(stem):
            name, rank = known
            candidates.setdefault(name, {}).setdefault(rank, []).append(ColumnMatch(place, title, unit))
    return {name: ranks[min(ranks)] for name, ranks in candidates.items()}
