"""Reading a Parquet file as a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import refuse_large_table
from tailwatch.readers.names import ColumnSpec, places_of, unused_titles
from tailwatch.readers.table import Column, Table

PARQUET = b"PAR1"


@contextmanager
def parquet_file(content: bytes) -> Iterator[pyarrow.parquet.ParquetFile]:
    try:
        yield pyarrow.parquet.ParquetFile(pa.BufferReader(content), pre_buffer=False)
    except (pa.ArrowException, OSError, ValueError, KeyError) as error:
        raise UnreadableFileError(
            f"the Parquet file is damaged or cut short ({str(error)[:200]!r}): send it again"
        ) from None


def read_parquet(content: bytes, wanted: ColumnSpec) -> Table:
    with parquet_file(content) as file:
        titles = file.schema_arrow.names
        found = wanted.find(titles)
        wanted.check(found, titles, "the Parquet file")
        unused = [title for title in unused_titles(titles, found) if not title.startswith("__index_level_")]
        names = list(dict.fromkeys(titles[place] for place in places_of(found)))
        refuse_large = partial(refuse_large_table, len(content), file.metadata.num_rows, len(names))
        refuse_large(_unpacked_size(file, names))
        # In batches, as a column that repeats one long text is far larger than the file says.
        batches, size = [], 0
        for batch in file.iter_batches(8192, columns=names, use_threads=False):
            refuse_large(size := size + batch.get_total_buffer_size())
            batches.append(batch)
        if not batches:
            return Table({}, np.arange(0), "row")
        read = pa.Table.from_batches(batches)
        read.validate(full=True)
        columns = {
            name: [
                Column(title, unit, [_simple(part, title) for part in read.column(at).chunks])
                for (_, title, unit), at in zip(
                    matches, read.schema.get_all_field_indices(titles[matches[0].place]), strict=False
                )
            ]
            for name, matches in found.items()
        }
    return Table(columns, np.arange(read.num_rows) + 1, "row", notes=["Parquet"], unused=unused)


def _unpacked_size(file: pyarrow.parquet.ParquetFile, names: list[str]) -> int:
    """The uncompressed bytes of those columns, with whatever is nested in them."""
    starts = tuple(f"{name}." for name in names)
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    chunks = (group.column(at) for group in groups for at in range(group.num_columns))
    return sum(
        each.total_uncompressed_size for each in chunks if f"{each.path_in_schema}.".startswith(starts)
    )


def _simple(cells: pa.Array, title: str) -> pa.Array:
    """Cast to one of the types that a `Column` holds: numbers, timestamps or text."""
    kind = cells.type
    if pa.types.is_dictionary(kind):
        return _simple(cells.dictionary_decode(), title)
    if pa.types.is_nested(kind):
        raise UnreadableFileError(f"column {title!r} holds {kind}, not one value a row")
    if pa.types.is_timestamp(kind):
        return cells.view(pa.timestamp(kind.unit, "UTC" if kind.tz else None))
    if pa.types.is_integer(kind) or kind in (pa.float32(), pa.float64()):
        return cells
    if pa.types.is_boolean(kind):
        return pc.cast(cells, pa.int8())
    if pa.types.is_duration(kind):
        return pa.array(cells.to_numpy(zero_copy_only=False) / np.timedelta64(1, "s"))
    return pc.cast(cells, pa.string())
