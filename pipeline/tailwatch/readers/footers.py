"""Recognising a report's footers, such as "Total" or "4 rows selected", which do not count as damage."""

import re
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from tailwatch.readers.numbers import is_na
from tailwatch.readers.table import Table, as_text, lengths, map_cells, to_mask

_FOOTER = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?|sum|count|end of (?:report|file|list|data)|page \d+"
    r"|(?:printed|generated|exported|created) (?:by|on|at)|\d[\d,]* (?:rows?|records?|items?))(?![\w-])",
    re.IGNORECASE,
)

_MAX_FOOTER_ROWS = 5
_BEFORE_LABEL = re.compile(r"""(?:['",;| ]|\\t)*""")
_RECORD_KEYS = ("tail", "serial", "part_number", "location", "month", "date")


def _malformed_footers(table: Table) -> dict[int, str]:
    """The footers among the malformed lines: the quoted text of each, by line number."""
    quoted = {line: why.partition(": ")[2] for line, why in table.malformed.items()}
    return {line: text for line, text in quoted.items() if _label(text)}


def without_footers(table: Table) -> tuple[Table, list[str]]:
    """An extract's table without its footers, and their labels, such as "N rows"."""
    labels = {line: _label(text) for line, text in _malformed_footers(table).items()}
    # A position or a discrete may well be called "total".
    keys = [name for name in ("tail", "date", "time") if name in table.columns] or list(table.columns)[:1]
    columns = [column for name in keys if (column := table.columns[name][0]).is_text]
    for row in range(len(table.lines))[::-1][:_MAX_FOOTER_ROWS]:
        if not (label := next(filter(None, (_label(column.quoted(row)) for column in columns)), None)):
            break
        labels[int(table.lines[row])] = label
    if labels:
        malformed = {line: why for line, why in table.malformed.items() if line not in labels}
        table = replace(table, malformed=malformed).filter(~np.isin(table.lines, list(labels)))
    return table, list(dict.fromkeys(labels.values()))


def _label(quoted: str) -> str:
    """The footer's label with N for its figures, or "" if the text is not a footer."""
    found = _FOOTER.match(_BEFORE_LABEL.sub("", quoted, count=1))
    return re.sub(r"\d[\d,]*", "N", found[0]) if found else ""


def record_footers(table: Table) -> dict[int, str]:
    """The lines of a record file that are not records, each with its text.

    These are rows of units, and rows with a word such as Total in their first cell or in a key column.
    """
    found = _malformed_footers(table)
    blank_so_far, is_units = np.ones((2, len(table.lines)), dtype=bool)
    for name, (column, *_) in table.columns.items():
        cells = pc.utf8_trim_whitespace(as_text(column.cells)).fill_null("")
        candidates = np.flatnonzero(blank_so_far | (name in _RECORD_KEYS))
        for row in candidates[map_cells(cells.take(candidates), _FOOTER.match, bool)].tolist():
            found[int(table.lines[row])] = column.quoted(row)
        blank_so_far &= lengths(cells) == 0
        is_units &= ~to_mask(pc.match_substring_regex(cells, r"\d"))
        if name in _RECORD_KEYS:
            is_units &= is_na(cells)
    found |= dict.fromkeys(table.lines[is_units].tolist(), "it has no name and no figure")
    return dict(sorted(found.items()))
