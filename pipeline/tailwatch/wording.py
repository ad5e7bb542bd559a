"""Small pieces of text that people read."""

import re
from collections.abc import Mapping


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)


def unit_in_words(unit: str) -> str:
    """degC and delta_degC are both °C to a reader."""
    return re.sub(r"^(?:delta_)?deg([CFR])$", r"°\1", unit)


def inert_in_spreadsheet(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe. A plain number does not."""
    is_formula = text.startswith(("=", "+", "-", "@", "\t", "\r")) and not re.fullmatch(r"[+-][\d.]*", text)
    return f"'{text}" if is_formula else text
