"""File formats, a module each. `read_table` tells them apart by their first bytes, never by name."""

from tailwatch.config.layout import Layout
from tailwatch.readers.formats.archive import unpacked
from tailwatch.readers.formats.delimited import read_delimited
from tailwatch.readers.formats.parquet import PARQUET, read_parquet
from tailwatch.readers.formats.workbook import WORKBOOKS, read_workbook
from tailwatch.readers.names import ColumnSpec
from tailwatch.readers.table import Table


def read_table(content: bytes, wanted: ColumnSpec, layout: Layout) -> Table:
    content = unpacked(content)
    if content.startswith(PARQUET):
        table = read_parquet(content, wanted)
    elif content.startswith(WORKBOOKS):
        table = read_workbook(content, wanted, layout)
    else:
        table = read_delimited(content, wanted, layout)
    return table.without_blank_rows()
