"""Parsing cells as identifiers: tails, positions and serial numbers."""

import re
import unicodedata
from functools import lru_cache

from tailwatch.readers.limits import MAX_TEXT_LENGTH
from tailwatch.readers.table import Column, Integers, factorize

DAMAGED = f"holds a byte that is no text, or over {MAX_TEXT_LENGTH} characters: save the file as UTF-8"

_UNREADABLE = re.compile(r"[\x00-\x1f\x7f\ufffd\ud800-\udfff]")
_GUARDED = re.compile(r"=?\"(.*)\"|'(\d.*)")
_LEFT_BY_A_PROGRAM = re.compile(r"nan|NaN|null|NULL|#N/A|#(?:REF|VALUE|NUM|DIV/0)!|#NAME\?")
_WHOLE_FLOAT = re.compile(r"^(\d+)[.,]0$")
"""pandas writes position 1 as 1.0, once its column has an empty cell."""


def read_texts(column: Column) -> tuple[list[str | None], Integers]:
    """The distinct texts after `clean_text`, and each cell's index among them."""
    texts, codes = factorize(column.cells)
    return [clean_text(text) for text in texts], codes


@lru_cache(maxsize=8192)
def clean_text(cell: str) -> str | None:
    """Strip padding, and the quotes that make Excel keep leading zeros. None for a damaged cell.

    A program's null, such as NaN or #N/A, becomes empty. "NA" and "-" are kept: they may be names.
    """
    text = " ".join(unicodedata.normalize("NFKC", cell).replace("\u200b", "").strip("\ufeff\0").split())
    if guarded := _GUARDED.fullmatch(text):
        text = (guarded[1] or guarded[2] or "").strip()
    text = "" if _LEFT_BY_A_PROGRAM.fullmatch(text) else _WHOLE_FLOAT.sub(r"\1", text)
    return None if len(text) > MAX_TEXT_LENGTH or _UNREADABLE.search(text) else text
