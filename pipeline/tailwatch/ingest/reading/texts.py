"""Cells as names: tails, positions, serials."""

import re
import unicodedata

from tailwatch.ingest.reading.limits import MAX_TEXT_LENGTH
from tailwatch.ingest.reading.table import Column, Integers, as_text, distinct

DAMAGED = f"holds a byte that is no text, or over {MAX_TEXT_LENGTH} characters: save the file as UTF-8"

_UNREADABLE = re.compile(r"[\x00-\x1f\x7f\ufffd\ud800-\udfff]")
_GUARDED = re.compile(r"=?\"(.*)\"|'(\d.*)")


def read_texts(column: Column) -> tuple[list[str | None], Integers]:
    """The different texts, None for a damaged one, and which of them each cell holds."""
    texts, codes = distinct(as_text(column.cells))
    return [tidy(text) for text in texts], codes


def tidy(cell: str) -> str | None:
    """Without padding, or the quotes with which people make Excel keep leading zeros."""
    text = " ".join(unicodedata.normalize("NFKC", cell).replace("\u200b", "").strip("\ufeff\0").split())
    if guarded := _GUARDED.fullmatch(text):
        text = (guarded[1] or guarded[2] or "").strip()
    return None if len(text) > MAX_TEXT_LENGTH or _UNREADABLE.search(text) else text
