"""Finding, from a report's titles, that each row holds several engines: EGT1 and EGT2, or L_EGT and R_EGT."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tailwatch.config.layout import POSITION
from tailwatch.readers.names import name_and_unit, normalise

_NUMBERS = ("1", "2", "3", "4")
_FAMILIES = (_NUMBERS, ("l", "c", "r"), ("lh", "rh"), ("left", "center", "centre", "right"))
_MARKS = re.compile(
    # The digit of N1, N2 or N3 names a spool. That of ESN1 or FAN1 does not.
    r"(?:(?<!n)|(?<=sn)|(?<=fan|gen))[1-9]|left|right|cent(?:er|re)|[lr]h(?![a-z])|(?<![a-z])[lr]h"
    r"|(?<![a-z])[lcr]|[lcr](?![a-z])",
    re.IGNORECASE,
)
_BEFORE_MARK = re.compile(
    r"(?:[\s_.-]*eng(?:ine)?|(?<![a-z])(?:e|pos))?(?:[\s_.-]*(?<![a-z])no)?[\s_.#(\[-]*(?:(?<!\d)0)?$",
    re.IGNORECASE,
)
_AFTER_MARK = re.compile(r"[\s_.)\]-]*(?:eng(?:ine)?(?![a-z])[\s_.-]*)?", re.IGNORECASE)
_MAIN_PARAMETER = re.compile(
    r"(egt|itt|tgt|tit|n[123ghlp]|f/?f|wf|fuelflow|epr|torque|trq|exhaustgastemp|(fan|core)speed).*|esn|csn"
)
"""One to an engine. Two vibration pickups or oil probes may well be on the same one."""
_OF_AN_ENGINE = re.compile(rf"{_MAIN_PARAMETER.pattern}|.*(vib|oil).*|oi[ptq]")
_STATION = re.compile(r"[pt][st]?|")
"""T1 and T2 are places along the gas path."""


class Group(NamedTuple):
    """The columns that give one parameter."""

    name: str
    alias: str
    titles: dict[str, str]
    """By position."""


class _Reading(NamedTuple):
    """One way to take a title as a name and a position."""

    title: str
    position: str
    before: str
    after: str

    @property
    def name(self) -> str:
        before = _BEFORE_MARK.sub("", self.before, count=1).rstrip(" _.-")
        after = _AFTER_MARK.sub("", self.after, count=1)
        return "_".join(filter(None, (before, after)))


def find_positions(titles: Sequence[str]) -> tuple[list[str], list[Group]]:
    """The positions that each row holds, and the groups of columns. Both are empty for a row per engine."""
    alike: defaultdict[tuple[str, str], dict[str, _Reading]] = defaultdict(dict)
    for reading in (each for title in titles for each in _readings(title)):
        alike[normalise(reading.before), normalise(reading.after)][reading.position.casefold()] = reading
    candidates = [each for each in alike.values() if not _STATION.fullmatch(normalise(_first(each).name))]
    main = [each for each in candidates if _positions(each) and _is(_MAIN_PARAMETER, _first(each).name)]
    if not main:
        return [], []
    positions = Counter(map(_positions, main)).most_common(1)[0][0]
    main = [each for each in main if _positions(each) == positions]
    grouped = {reading.title for each in main for reading in each.values()}
    # Beside a lone N1 and a lone FF, EGT1 and EGT2 are two probes of one engine.
    if sum(_is(_MAIN_PARAMETER, title) for title in titles if title not in grouped) > len(main):
        return [], []

    spelt = {position: main[0][position].position for position in positions}
    comes_first = len(_first(main[0]).after) > 1
    # VIB1_2 can be read in two ways. Its position is at the end at which the main parameters have theirs.
    candidates.sort(key=lambda each: len(_first(each).before if comes_first else _first(each).after))
    groups: list[Group] = []
    taken: set[str] = set()
    whole = [each for each in candidates if each.keys() == spelt.keys()]
    partial = [each for each in candidates if each.keys() < spelt.keys() and _is_engines_own(_first(each))]
    for readings in whole + partial:
        own = {spelt[position]: readings[position].title for position in positions if position in readings}
        if taken.isdisjoint(own.values()):
            taken.update(own.values())
            first = _first(readings)
            groups.append(Group(first.name, f"{first.before}{POSITION}{first.after}", own))
    return list(spelt.values()), groups


def _readings(title: str) -> Iterator[_Reading]:
    name, unit = name_and_unit(title)
    text = title if _MARKS.fullmatch(unit) and unit.casefold() != "c" else name
    for mark in _MARKS.finditer(text):
        yield _Reading(title, mark[0], text[: mark.start()], text[mark.end() :])


def _first(readings: dict[str, _Reading]) -> _Reading:
    return next(iter(readings.values()))


def _positions(readings: dict[str, _Reading]) -> tuple[str, ...]:
    """The marks in their order, or none if they are not those of an aircraft's engines."""
    for family in _FAMILIES:
        found = tuple(mark for mark in family if mark in readings)
        is_whole = (
            found == family[: len(found)] if family is _NUMBERS else {family[0], family[-1]} <= {*found}
        )
        if len(found) == len(readings) > 1 and is_whole:
            return found
    return ()


def _is_engines_own(reading: _Reading) -> bool:
    """Whether a column that has no sisters is still one engine's, as VIB_1 is, and T25 or OIL_PR is not."""
    stands_apart = not reading.after[:1].isalnum() and (
        reading.position.isdigit() or not reading.before[-1:].isalpha()
    )
    return stands_apart and (_is(_OF_AN_ENGINE, reading.name) or "eng" in reading.before.casefold())


def _is(pattern: re.Pattern[str], title: str) -> bool:
    return bool(pattern.fullmatch(normalise(name_and_unit(title)[0])))
