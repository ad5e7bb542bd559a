"""The lines such as "Total" or "4 rows selected" with which a report ends. They are no damage."""

import re
from dataclasses import replace

from tailwatch.readers.table import Table

FOOTER = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?|sum|count|end of (?:report|file|list|data)|page \d+"
    r"|(?:printed|generated|exported|created) (?:by|on|at)|\d[\d,]* (?:rows?|records?|items?))(?![\w-])",
    re.IGNORECASE,
)

_MOST_ROWS = 5
_BEFORE_THE_WORD = re.compile(r"""(?:['",;| ]|\\t)*""")


def misshapen_totals(table: Table) -> dict[int, str]:
    """By line, as each is quoted: those that have too few or too many cells."""
    quoted = {line: why.partition(": ")[2] for line, why in table.misshapen.items()}
    return {line: text for line, text in quoted.items() if _word(text)}


def without_totals(table: Table) -> tuple[Table, list[str]]:
    """Also the words of each, without its figures."""
    words = {line: _word(text) for line, text in misshapen_totals(table).items()}
    if words:
        table = replace(table, misshapen={at: why for at, why in table.misshapen.items() if at not in words})
    # A position or a discrete may well be called "total".
    keys = [name for name in ("tail", "date", "time") if name in table.columns] or list(table.columns)[:1]
    columns = [column for name in keys if (column := table.columns[name][0]).is_text]
    end = len(table.lines)
    for row in range(end - 1, max(end - 1 - _MOST_ROWS, -1), -1):
        if not (word := next(filter(None, (_word(column.shown(row)) for column in columns)), None)):
            break
        words[int(table.lines[row])], end = word, row
    return table.up_to(end), list(dict.fromkeys(words.values()))


def _word(quoted: str) -> str:
    found = FOOTER.match(_BEFORE_THE_WORD.sub("", quoted, count=1))
    return re.sub(r"\d[\d,]*", "N", found[0]) if found else ""
