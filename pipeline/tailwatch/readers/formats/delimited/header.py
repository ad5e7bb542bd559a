"""Finding the separator, the names and the units at the top of a text file."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import HEADER_LINES, MAX_COLUMNS, refuse_over
from tailwatch.readers.names import (
    ColumnMatch,
    ColumnSpec,
    Matches,
    bare_unit,
    name_and_unit,
    normalise,
    places_of,
)
from tailwatch.readers.units import find_unit

SEPARATORS = "\t;|, "
HEADERLESS_NOTE = "names from [layout] columns"
_MAX_METADATA_ROWS = 5
_SAMPLE_ROWS = 8
_UNIT_LIKE = re.compile(r"[^\x00-\x7f].{0,2}[CF]|\(.+\)|\[.+\]|[a-z]+/[a-z]+[23²³]?")
_STARTS_WITH_DIGIT = re.compile(r"\s*[-+−.,]*\d")
_ZONE = re.compile(r"utc|gmt|zone|tz|offs|ofs|zulu", re.IGNORECASE)
_OFFSET = re.compile(r"(?:UTC|GMT)? ?[-+][01]?\d:[0-5]\d|(?:UTC|GMT) ?[-+]\d+")
_SURELY_ZONE = re.compile(r"(?:utc|gmt|zone|tz)(?:off?se?t|ofs|diff)[a-z]*|timezone|tz")
_BARE_OFFSET = re.compile(r"[-+]?\d{1,4}(?:[.,:]\d+)?")
_COMMENT = re.compile(r"#(?!N/A|[A-Z]+(?:/0)?[!?])")
"""A line that begins with #, unless with a spreadsheet's error such as #DIV/0!."""


@dataclass(frozen=True)
class Header:
    separator: str
    titles: Sequence[str]
    found: Matches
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


def used_width(cells: Sequence[str]) -> int:
    """The number of cells, less the empty ones at the end."""
    return next((count for count in range(len(cells), 0, -1) if cells[count - 1].strip()), 0)


def is_blank(line: str) -> bool:
    return not line.strip(SEPARATORS + '"\xa0\x1a\0')


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def has_numbers(cells: Sequence[str]) -> bool:
    return any(_STARTS_WITH_DIGIT.match(cell) and not find_unit(cell) for cell in cells)


def find_header(lines: list[str], wanted: ColumnSpec, layout: Layout, before: int = 0) -> Header:
    """`before` is the number of the file's lines above these."""
    separators = layout.separator or SEPARATORS
    if layout.columns and _STARTS_WITH_DIGIT.match(lines[0]):
        return _headerless(lines, wanted, layout, separators)
    names = _likeliest_names(lines, wanted, separators)
    separator, titles, found, body = names.separator, names.titles, names.found, names.body
    if layout.columns and (wanted.lacking(found) or not found):
        return _headerless(lines, wanted, layout, separators)
    wanted.check(found, titles, f"line {before + body}, the likeliest header")

    notes = [f"names on line {before + body}"]
    if wanted.units is not None:
        for line in lines[body : body + _MAX_METADATA_ROWS]:
            if not _is_metadata_row(line, separator, used_width(titles), found):
                break
            body += 1
        if (row := _unit_row(lines, names.body - 1, body, separator, found, wanted)) is not None:
            units = [_unit_in(cell) for cell in split(lines[row], separator)] + [""] * len(titles)
            found = {
                name: [match._replace(unit=match.unit or units[match.place]) for match in matches]
                for name, matches in found.items()
            }
            notes.append(f"units on line {before + row + 1}")
    rows = [split(line, separator) for line in lines[body : body + _SAMPLE_ROWS]]
    # A separator at the end of each line, of the header alone or of the data alone, adds no column.
    named = used_width(titles)
    widths = Counter(len(row) for row in rows if used_width(row) <= named <= len(row))
    width = max([len(titles), *widths], key=lambda width: widths[width])
    if "utc_offset" not in found and rows and "utc_offset" in wanted.titles:
        found = {**found, **_offset_column(titles, rows[0], found)}
    return Header(separator, titles, found, body, width, notes)


def _offset_column(titles: Sequence[str], row: list[str], found: Matches) -> Matches:
    """Find a column of cells such as -05:00. Its title must name a zone, since a delay looks the same."""
    used = set(places_of(found))
    for place, (title, cell) in enumerate(zip(titles, row, strict=False)):
        if place not in used and _ZONE.search(title):
            name, unit = name_and_unit(title.strip())
            bare = _SURELY_ZONE.fullmatch(normalise(name)) and _BARE_OFFSET.fullmatch(cell.strip())
            if bare or _OFFSET.fullmatch(cell.strip()):
                return {"utc_offset": [ColumnMatch(place, title.strip(), unit)]}
    return {}


def _likeliest_names(lines: list[str], wanted: ColumnSpec, separators: str) -> Header:
    """The line that names the most wanted columns, as a header of that one line."""
    best: Header | None = None
    rows, fallback = 0, separators.rstrip(" ")[-1:] or " "
    for number, line in enumerate(lines[:HEADER_LINES], 1):
        if best and best.found and has_numbers(cells := split(line, best.separator)):
            # Stop at this header's own rows, or a later header would take them for its preamble.
            is_row = len(cells) == best.width and len(best.found) > 1 and not has_numbers(best.titles)
            rows = rows + 1 if is_row else 0
            if rows > 1 or not wanted.lacking(best.found):
                break
        if is_blank(line):
            continue
        for separator in [each for each in separators if each in line] or [fallback]:
            titles = split(line.lstrip("# ") if separator == " " else line, separator)
            found = wanted.find(titles)
            supersedes = best and number > best.body and _supersedes(found, best.found)
            if not best or len(found) > len(best.found) or supersedes:
                best, rows = Header(separator, titles, found, number, len(titles), []), 0
    if best is None:
        raise UnreadableFileError(f"the first {HEADER_LINES} lines of the file are empty")
    return best


def _supersedes(later: Matches, earlier: Matches) -> bool:
    """A second header above the data wins if it moves a column or gives a unit."""
    return later.keys() == earlier.keys() and any(
        later[name][0].place != earlier[name][0].place or later[name][0].unit for name in later
    )


def _is_metadata_row(line: str, separator: str, width: int, found: Matches) -> bool:
    """Whether the line holds units, types or comments. A broken data row does not: it must be reported."""
    cells = split(line, separator)
    wanted = [cells[match.place] for each in found.values() for match in each if match.place < len(cells)]
    whole = len(cells) >= width or any(find_unit(bare_unit(cell)) for cell in cells)
    return is_blank(line) or is_comment(line) or (whole and not has_numbers(wanted))


def _unit_row(
    lines: list[str], names: int, body: int, separator: str, found: Matches, wanted: ColumnSpec
) -> int | None:
    """The index of the line near the names that holds the most units."""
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


def _is_unit(cell: str, wanted: ColumnSpec) -> bool:
    """True also for a unit that cannot be converted, so that it is refused and not ignored."""
    unit = _unit_in(cell)
    return bool(find_unit(unit) or unit in (wanted.units or ()) or _UNIT_LIKE.fullmatch(cell))


def _unit_in(cell: str) -> str:
    """The unit in a cell such as "(deg)", or in "Pitch (deg)" in a second row of names."""
    whole, stated = bare_unit(cell), name_and_unit(cell.strip())[1]
    return stated if find_unit(stated) and not find_unit(whole) else whole


def _headerless(lines: list[str], wanted: ColumnSpec, layout: Layout, separators: str) -> Header:
    found = wanted.find(layout.columns)
    wanted.check(found, layout.columns, "the feed's [layout] columns")
    for body, line in enumerate(lines[:HEADER_LINES]):
        for separator in separators:
            cells = split(line, separator)
            if used_width(cells) <= len(layout.columns) <= len(cells) and _is_row(cells, found, wanted):
                return Header(separator, layout.columns, found, body, len(cells), [HEADERLESS_NOTE])
    raise UnreadableFileError(
        f"no line holds the {len(layout.columns)} cells that the feed's [layout] columns names; "
        f"line 1 is {lines[0][:60]!r}"
    )


def _is_row(cells: list[str], found: Matches, wanted: ColumnSpec) -> bool:
    numbers = [cells[matches[0].place].strip() for name, matches in found.items() if name in wanted.numeric]
    return has_numbers(numbers) and not any("\t" in cell or ";" in cell for cell in numbers)
