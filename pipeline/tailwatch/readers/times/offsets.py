"""Parsing offsets from UTC, as seconds ahead of it: NaN for an empty cell, infinity for an invalid one."""

import re

import numpy as np

from tailwatch.readers.table import Column, map_cells
from tailwatch.readers.units import conversion
from tailwatch_models.arrays import Floats

_MAX_HOURS = 14


def read_offset_column(column: Column) -> Floats:
    """As `read_offset`, but a bare number may be hours (-5), minutes (-300) or a clock's digits (-0500)."""
    scale = (conversion(column.unit, "s") or (None,))[0]
    return map_cells(column.cells, lambda text: _column_offset(text, scale), float)


def _column_offset(text: str, scale: float | None) -> float:
    text = text.strip().replace("−", "-").replace(",", ".")
    if scale and re.fullmatch(r"[+-]?\d{1,6}(\.\d+)?", text):
        return float(text) * scale if abs(float(text) * scale) <= _MAX_HOURS * 3600 else np.inf
    if not re.fullmatch(r"[+-]?[1-9]\d{1,2}", text) or abs(number := int(text)) <= _MAX_HOURS:
        return read_offset(text)
    as_minutes = number % 15 == 0 and abs(number) <= _MAX_HOURS * 60
    as_clock = abs(number) > 99 and abs(number) % 100 in (0, 30, 45)
    return np.inf if as_minutes == as_clock else 60.0 * number if as_minutes else read_offset(text)


def read_offset(cell: str) -> float:
    text = cell.strip().upper()
    found = re.fullmatch(r"(?:Z|UTC|GMT)?\s?(?:([+-]?)(\d{1,2})(?::?([0-5]\d)(?::00)?|(\.\d+))?)?", text)
    if not found or int(found[2] or 0) > _MAX_HOURS:
        return np.inf
    hours = int(found[2] or 0) + int(found[3] or 0) / 60 + float(found[4] or 0)
    return (-3600 if found[1] == "-" else 3600) * hours if text else np.nan
