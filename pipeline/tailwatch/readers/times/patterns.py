"""Splitting text timestamps into date, time and zone by regular expressions.

A pattern is matched once per shape: a cell with every digit replaced by 0. A column has few shapes.
"""

import re
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from tailwatch.readers.table import Integers, byte_offsets

_TIMESTAMP = (
    r"(?is)^(?P<date>.*?)(?:(?:^|[\sT_,]+)(?P<hour>\d{1,2}): ?(?P<minute>\d{1,2})"
    r"(?:: ?(?P<second>\d{1,2}(?:[.,]\d+)?))?\s?(?:(?P<half>[ap])\.?m\.?)?\s?"
    r"(?P<zone>(?:Z|UTC|GMT)?\s?(?:[+-]\d{1,2}(?::?\d\d)?)?))?$"
)
_DATE = r"\d{8}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}[- /]?[A-Za-z]{3}[- /]?(?:\d\d|\d{4})"
_ZONE = r" ?(?:Z|UTC|GMT|[+-]\d\d:?\d\d)"
_REWRITES = {
    "[\xa0\u202f]": " ",
    r"^(\d{8}|\d{4}-\d\d-\d\d)[T_ ]?(\d\d)(\d\d)(\d\d)(\D|$)": r"\1 \2:\3:\4\5",
    r"^(\S{6,}[ T]\d{1,2})\.(\d\d)\.(\d\d)": r"\1:\2:\3",
    # DB2: 2026-08-21-15.30.00.000000
    r"^(\d{4}-\d\d-\d\d)-(\d\d)\.(\d\d)\.(\d\d)": r"\1 \2:\3:\4",
    # Finnish and Italian Windows: 21.08.2026 15.30
    rf"^({_DATE}) (\d{{1,2}})\.(\d\d)$": r"\1 \2:\3",
    # C and Java: Fri Aug 21 15:30:00 UTC 2026
    r"^[A-Za-z]{3} ([A-Za-z]{3} +\d{1,2}) (\d\d:\d\d:\d\d(?: UTC| GMT)?) (\d{4})$": r"\1 \3 \2",
    r"^(\d{4})年(\d{1,2})月(\d{1,2})日 ?": r"\1-\2-\3 ",
    # SAS: 21AUG2026:15:30:00
    r"^(\d{1,2}[-/]?[A-Za-z]{3}[-/]?\d{2,4}):": r"\1 ",
    # ACARS and flight logs: 21AUG26 1530Z, 2026-08-21T1530, 153000Z
    rf"^({_DATE})[ T/_]+(\d\d)(\d\d)(\d\d)({_ZONE})?$": r"\1 \2:\3:\4\5",
    rf"^({_DATE})[ T/_]+(\d\d)(\d\d)({_ZONE})?$": r"\1 \2:\3\4",
    r"^(\d\d)(\d\d)(\d\d) ?Z$": r"\1:\2:\3Z",
    r"^(\d\d)(\d\d) ?Z$": r"\1:\2Z",
    r"^(\d{8})(\d\d)(\d\d)(Z?)$": r"\1 \2:\3\4",
    # A date-time group: 211530Z AUG 26
    r"^(\d\d)(\d\d)(\d\d)Z ?([A-Za-z]{3}) ?(\d{2,4})$": r"\1 \4 \5 \2:\3Z",
    r"(^|\s)(\d{1,2})h(\d\d)$": r"\1\2:\3",
}
_ANY_REWRITE = re.compile("|".join(_REWRITES))
_ZEROED = bytes.maketrans(b"123456789", b"000000000")


def split_timestamps(cells: pa.Array) -> Iterator[pa.Array]:
    """The date, hour, minute, second, "a" or "p", and zone of each cell; null where it has none."""
    shapes = _shapes(cells)
    # Compiling a pattern in Arrow takes longer than reading a small file, so first see if any applies.
    needed = (
        any(map(_ANY_REWRITE.search, shapes.dictionary[:100].to_pylist())) or len(shapes.dictionary) > 100
    )
    for pattern, replacement in _REWRITES.items() if needed else ():
        if pc.match_substring_regex(shapes.dictionary, pattern).true_count:
            cells = pc.replace_substring_regex(cells, pattern, replacement)
            shapes = _shapes(cells)
    codes = shapes.indices.to_numpy().astype(np.int64)
    for spans in pc.extract_regex_span(shapes.dictionary, _TIMESTAMP).flatten():
        found = np.zeros((len(spans), 2), dtype=np.int32)
        found[spans.is_valid().to_numpy(zero_copy_only=False)] = spans.flatten().to_numpy().reshape(-1, 2)
        yield _substrings(cells, found, codes)


def _shapes(cells: pa.Array) -> pa.DictionaryArray:
    _, edges, text = cells.buffers()
    zeroed = pa.py_buffer(bytes(text).translate(_ZEROED))
    return pa.StringArray.from_buffers(len(cells), edges, zeroed, offset=cells.offset).dictionary_encode()


def _substrings(cells: pa.Array, spans: NDArray[np.int32], codes: Integers) -> pa.Array:
    """A substring of each cell, at the start and length that `spans` gives for its shape."""
    if not spans[:, 1].any():
        return pa.nulls(len(cells), pa.string())
    lengths = spans[:, 1][codes]
    # A view of the same buffer, whose even elements are the substrings and whose odd ones are the gaps.
    edges = np.empty(2 * len(cells), dtype=np.int32)
    edges[::2] = byte_offsets(cells)[:-1] + spans[:, 0][codes]
    edges[1::2] = edges[::2] + lengths
    view = pa.StringArray.from_buffers(len(edges) - 1, pa.py_buffer(edges), cells.buffers()[2])
    return view.take(pa.array(np.arange(0, len(edges), 2), mask=lengths == 0))
