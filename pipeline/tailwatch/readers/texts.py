"""Cells as names: tails, positions, serials."""

import re
import unicodedata

from tailwatch.readers.limits import MAX_TEXT_LENGTH
from tailwatch.readers.table import Column, Integers, as_text, distinct

DAMAGED = f"holds a byte that is no text, or over {MAX_TEXT_LENGTH} characters: save the file as UTF-8"

_UNREADABLE = re.compile(r"[\x00-\x1f\x7f\ufffd\ud800-\udfff]")
_GUARDED = re.compile(r"=?\"(.*)\"|'(\d.*)")
_LEFT_BY_A_PROGRAM = re.compile(r"nan|NaN|null|NULL|#N/A|#(?:REF|VALUE|NUM|DIV/0)!|#NAME\?")
_WHOLE_FLOAT = re.compile(r"^(\d+)[.,]0$")
"""pandas writes position 1 as 1.0, once its column has an empty cell."""


def read_texts(column: Column) -> tuple[list[str | None], Integers]:
    """The different texts, None for a damaged one, and which of them each cell holds."""
    texts, codes = distinct(as_text(column.cells))
    return [tidy(text) for text in texts], codes


def tidy(cell: str) -> str | None:
    """Without padding, or the quotes with which people make Excel keep leading zeros.

    Empty where a program wrote that there is no value. "NA" and "-" may be names.
    """
    text = " ".join(unicodedata.normalize("NFKC", cell).replace("\u200b", "").strip("\ufeff\0").split())
    if guarded := _GUARDED.fullmatch(text):
        text = (guarded[1] or guarded[2] or "").strip()
    text = "" if _LEFT_BY_A_PROGRAM.fullmatch(text) else _WHOLE_FLOAT.sub(r"\1", text)
    return None if len(text) > MAX_TEXT_LENGTH or _UNREADABLE.search(text) else text
