"""The lines of a record file that are no records: totals, page marks and units."""

import numpy as np
import pyarrow.compute as pc

from tailwatch.readers.record_cells import is_nothing, rows_with
from tailwatch.readers.table import Table, as_text, distinct, flags, lengths
from tailwatch.readers.totals import FOOTER, misshapen_totals

_SUBJECTS = ("tail", "serial", "part_number", "location", "month", "date")


def footers_of(table: Table) -> dict[int, str]:
    """Rows of units, and lines with a word such as Total at their start or in place of their subject."""
    found = misshapen_totals(table)
    unseen, is_units = np.ones((2, len(table.lines)), dtype=bool)
    for name, (column, *_) in table.columns.items():
        cells = pc.utf8_trim_whitespace(as_text(column.cells)).fill_null("")
        asked = np.flatnonzero(unseen | (name in _SUBJECTS))
        texts, codes = distinct(cells.take(asked))
        for row in asked[rows_with([bool(FOOTER.match(text)) for text in texts], codes)].tolist():
            found[int(table.lines[row])] = column.shown(row)
        unseen &= lengths(cells) == 0
        is_units &= ~flags(pc.match_substring_regex(cells, r"\d"))
        if name in _SUBJECTS:
            is_units &= is_nothing(cells)
    found |= dict.fromkeys(table.lines[is_units].tolist(), "it has no name and no figure")
    return dict(sorted(found.items()))
