"""Finding the separator, the names and the units at the top of a text file."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tailwatch.errors import UnreadableFileError
from tailwatch.feeds.layout import Layout
from tailwatch.feeds.units import find_unit
from tailwatch.ingest.reading.limits import HEADER_LINES, MAX_COLUMNS, refuse_over
from tailwatch.ingest.reading.names import Found, Wanted, bare_unit

SEPARATORS = "\t;|, "
_DESCRIBING_ROWS = 5
_SAMPLE_ROWS = 8
_UNIT_LIKE = re.compile(r"\ufffd[CF]|\(.+\)|\[.+\]|[a-z]+/[a-z]+[23²³]?")
_STARTS_WITH_DIGIT = re.compile(r"\s*[-+−.,]*\d")


@dataclass(frozen=True)
class Header:
    separator: str
    found: Found
    body: int
    """How many lines come before the data."""
    width: int
    notes: list[str]


def split(line: str, separator: str) -> list[str]:
    line = line.strip() if separator == " " else line
    refuse_over(MAX_COLUMNS, 0 if separator == " " else line.count(separator), "columns")
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []


def is_blank(line: str) -> bool:
    return not line.strip(SEPARATORS + '"\xa0\x1a')


def holds_data(cells: Sequence[str]) -> bool:
    return any(_STARTS_WITH_DIGIT.match(cell) and not find_unit(cell) for cell in cells)


def find_header(lines: list[str], wanted: Wanted, layout: Layout) -> Header:
    separators = layout.separator or SEPARATORS
    if layout.columns and _STARTS_WITH_DIGIT.match(lines[0]):
        return _headerless(lines, wanted, layout, separators)
    number, separator, titles, found = _likeliest_names(lines, wanted, separators)
    if layout.columns and (wanted.lacking(found) or not found):
        return _headerless(lines, wanted, layout, separators)
    wanted.check(found, titles, f"line {number + 1}, the likeliest header")

    body, notes = number + 1, [f"names on line {number + 1}"]
    if wanted.units is not None:
        for line in lines[body : body + _DESCRIBING_ROWS]:
            if not _describes(line, separator, _filled(titles), found):
                break
            body += 1
        if (row := _unit_row(lines, number, body, separator, found, wanted)) is not None:
            units = [bare_unit(cell) for cell in split(lines[row], separator)] + [""] * len(titles)
            found = {
                name: [match._replace(unit=match.unit or units[match.place]) for match in matches]
                for name, matches in found.items()
            }
            notes.append(f"units on line {row + 1}")
    rows = [split(line, separator) for line in lines[body : body + _SAMPLE_ROWS]]
    # A separator at the end of each line, of the header alone or of the data alone, adds no column.
    named = _filled(titles)
    widths = Counter(len(row) for row in rows if _filled(row) <= named <= len(row))
    width = max([len(titles), *widths], key=lambda width: widths[width])
    return Header(separator, found, body, width, notes)


def _likeliest_names(lines: list[str], wanted: Wanted, separators: str) -> tuple[int, str, list[str], Found]:
    best: tuple[int, str, list[str], Found] | None = None
    for number, line in enumerate(lines[:HEADER_LINES]):
        if best and best[3] and not wanted.lacking(best[3]) and holds_data(split(line, best[1])):
            break
        if is_blank(line):
            continue
        for separator in [each for each in separators if each in line] or [
            separators.rstrip(" ")[-1:] or " "
        ]:
            titles = split(line.lstrip("# ") if separator == " " else line, separator)
            found = wanted.find(titles)
            if best is None or len(found) > len(best[3]):
                best = number, separator, titles, found
    if best is None:
        raise UnreadableFileError(f"the first {HEADER_LINES} lines of the file are empty")
    return best


def _describes(line: str, separator: str, width: int, found: Found) -> bool:
    """A row of units, types or remarks. A broken row of data is none, as it has to be reported."""
    cells = split(line, separator)
    wanted = [cells[match.place] for each in found.values() for match in each if match.place < len(cells)]
    whole = len(cells) >= width or any(find_unit(bare_unit(cell)) for cell in cells)
    return is_blank(line) or line.startswith("#") or (whole and not holds_data(wanted))


def _unit_row(
    lines: list[str], names: int, body: int, separator: str, found: Found, wanted: Wanted
) -> int | None:
    """The row beside the names that holds the most units."""
    places = [matches[0].place for name, matches in found.items() if name in wanted.numeric]
    best, most = None, 0
    for row in (*range(names + 1, body), *range(max(names - 2, 0), names)):
        cells = split(lines[row], separator)
        if row < names and len(cells) != len(split(lines[names], separator)):
            continue
        stated = [cells[place].strip() for place in places if place < len(cells) and bare_unit(cells[place])]
        known = sum(_is_unit(cell, wanted) for cell in stated)
        if known > most and (row > names or 2 * known >= len(stated)):
            best, most = row, known
    return best


def _is_unit(cell: str, wanted: Wanted) -> bool:
    """Also one that cannot be converted, so that it is refused and not passed over."""
    unit = bare_unit(cell)
    return bool(find_unit(unit) or unit in (wanted.units or ()) or _UNIT_LIKE.fullmatch(cell))


def _headerless(lines: list[str], wanted: Wanted, layout: Layout, separators: str) -> Header:
    found = wanted.find(layout.columns)
    wanted.check(found, layout.columns, "the feed's [layout] columns")
    for body, line in enumerate(lines[:HEADER_LINES]):
        for separator in separators:
            cells = split(line, separator)
            if _filled(cells) <= len(layout.columns) <= len(cells) and _is_row(cells, found, wanted):
                return Header(separator, found, body, len(cells), ["names from [layout] columns"])
    raise UnreadableFileError(
        f"no line holds the {len(layout.columns)} cells that the feed's [layout] columns names; "
        f"line 1 is {lines[0][:60]!r}"
    )


def _is_row(cells: list[str], found: Found, wanted: Wanted) -> bool:
    numbers = [cells[matches[0].place].strip() for name, matches in found.items() if name in wanted.numeric]
    return holds_data(numbers) and not any("\t" in cell or ";" in cell for cell in numbers)


def _filled(cells: list[str]) -> int:
    """How many cells there are, up to the last that holds something."""
    count = len(cells)
    while count and not cells[count - 1].strip():
        count -= 1
    return count
