"""Reading a channel's cells as samples in the feed's unit, with the impossible ones masked."""

from dataclasses import dataclass

import numpy as np

from tailwatch.config.feed import Channel
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.numbers import read_numbers
from tailwatch.readers.table import Column, Table
from tailwatch.readers.units import conversion
from tailwatch_models.arrays import Floats, Mask

_LARGEST = 1e30
"""Beyond any measurement, and still within a 32-bit float."""
_SWITCH_WORDS = {"false": 0.0, "true": 1.0, "no": 0.0, "yes": 1.0, "off": 0.0, "on": 1.0}


@dataclass(frozen=True)
class ChannelSamples:
    channel: Channel
    columns: list[Column]
    values: Floats
    """Rows by repeats of the column. NaN for an empty cell, infinity for a masked one."""
    any_masked: bool

    def why_masked(self, table: Table, row: int, repeat: int = 0) -> str:
        raw = _raw_values(self.columns[repeat].only(row), self.channel, table)[0]
        if not abs(raw) < _LARGEST:
            fault = "is none of the channel's words" if self.channel.words else "is no number"
        elif self.channel.range and not any(_equals(raw, each) for each in self.channel.invalid):
            low, high = self.channel.range
            fault = f"is outside the possible {low:g} to {high:g} {self.channel.unit}".rstrip()
        else:
            fault = "is listed as invalid"
        return f"{table.cell(self.columns[repeat], row)} {fault}"


def read_channel(name: str, channel: Channel, table: Table) -> ChannelSamples:
    columns = table.columns[name]
    repeats = [_converted(name, channel, column, columns, table) for column in columns]
    values = repeats[0][:, None] if len(repeats) == 1 else np.column_stack(repeats)
    low, high = channel.range or (-_LARGEST, _LARGEST)
    low, high = max(low, -_LARGEST), min(high, _LARGEST)
    any_masked = np.fmin.reduce(values, axis=None) < low or np.fmax.reduce(values, axis=None) > high
    if any_masked:
        values[(values < low) | (values > high)] = np.inf
    return ChannelSamples(channel, columns, values, bool(any_masked))


def _converted(name: str, channel: Channel, column: Column, repeats: list[Column], table: Table) -> Floats:
    sections = []
    for section in column.by_label():
        values = _raw_values(section, channel, table)
        for invalid in channel.invalid:
            values[_equals(values, invalid)] = np.inf
        if channel.discrete:
            _fill_blanks(name, channel, section, values, table)
        # One of a fast parameter's columns may state the unit for them all.
        scale, offset = _conversion(name, channel, [section] if column.labels else repeats, table)
        if (scale, offset) != (1, 0):
            values *= scale
            values += offset
        sections.append(values)
    return sections[0] if len(sections) == 1 else np.concatenate(sections)


def _raw_values(column: Column, channel: Channel, table: Table) -> Floats:
    return read_numbers(column, table.decimal, _words(channel, column), column.unit or channel.unit)


def _words(channel: Channel, column: Column) -> dict[str, float]:
    words = {word.strip().casefold(): number for word, number in channel.words.items()}
    if not channel.discrete:
        return words
    set_word = {column.unit.casefold(): 1.0} if column.unit and not words else {}
    return set_word | _SWITCH_WORDS | words


def _fill_blanks(name: str, channel: Channel, column: Column, values: Floats, table: Table) -> None:
    """Fill the blanks of a discrete that is printed only while it is set.

    Its word is the column's unit, or the channel's only entry in `words`. A discrete that is sampled less
    often than the rows has blanks between all its samples, and those are left alone.
    """
    word = next(iter(channel.words)) if len(channel.words) == 1 else column.unit
    number = _words(channel, column).get(word.strip().casefold()) if word else None
    filled = np.flatnonzero(~np.isnan(values))
    if number not in (0, 1) or len(filled) == len(values) or (values[filled] != number).any():
        return
    sampled = np.median(np.diff(filled)) > 1 if len(filled) > 2 else False
    if not sampled and (column.is_text or not len(filled)):
        values[np.isnan(values)] = 1 - number
        table.notes.append(f"{name}: an empty cell is not {word!r}")


def _equals(values: Floats, listed: float) -> Mask:
    return np.abs(values - listed) <= 1e-6 * abs(listed)


def _conversion(name: str, channel: Channel, columns: list[Column], table: Table) -> tuple[float, float]:
    title, stated = columns[0].title, {column.unit for column in columns if column.unit}
    if channel.discrete or not stated:
        return 1, 0
    if not channel.unit:
        table.notes.append(f"{name}: column {title!r} is in {min(stated)}, and the feed gives no unit")
        return 1, 0
    factors = {conversion(unit, channel.unit) for unit in stated}
    if len(factors) > 1 or (factor := factors.pop()) is None:
        garbled = "" if "".join(stated).isascii() else "; if that unit is garbled, set `encoding`"
        raise UnreadableFileError(
            f"column {title!r} is in {' and '.join(map(repr, sorted(stated)))}, which cannot be converted to "
            f"{channel.unit!r}: correct the file, or the unit of channel {name!r} in the feed{garbled}"
        )
    if factor != (1, 0):
        table.notes.append(f"{name}: converted from {min(stated)} to {channel.unit}")
    return factor
