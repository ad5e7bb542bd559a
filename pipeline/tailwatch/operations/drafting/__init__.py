"""Drafting a feed from a sample extract, for its user to review."""

from contextlib import suppress
from pathlib import PurePath
from typing import Any

from tailwatch.config.layout import KEY_COLUMNS, Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.operations.drafting.channels import draft_channel
from tailwatch.operations.drafting.keys import column_titles, draft_path, with_time
from tailwatch.operations.drafting.sample import find_titles, head
from tailwatch.readers.formats import read_table
from tailwatch.readers.formats.archive import gunzipped, is_archive, is_document, members_of
from tailwatch.readers.names import ColumnSpec
from tailwatch.readers.numbers import with_decimal_mark
from tailwatch.systems import find_system


def draft_feed(content: bytes, path: str, system: str, encoding: str | None = None) -> dict[str, Any]:
    """The TOML table of a new feed. What the sample does not show is left for the user to add."""
    declared = find_system(system)
    layout: dict[str, Any] = {"encoding": encoding} if encoding else {}
    names = [PurePath(path).name]
    if is_archive(content := gunzipped(content)):
        name, content = next((each for each in members_of(content) if not is_document(each[0])), ("", b""))
        names = [name, PurePath(path).stem]
    content = head(content, Layout(**layout).encoding)
    titles = find_titles(content)
    if isinstance(titles, int):
        titles = layout["columns"] = [f"channel_{number + 1}" for number in range(titles)]
    if garbled := [title for title in titles if "\ufffd" in title]:
        raise UnreadableFileError(
            f"the title {garbled[0]!r} is in another encoding: name that with --encoding"
        )

    keys = (*KEY_COLUMNS, *declared.counters)
    spellings = column_titles(titles, keys, layout)
    wanted = ColumnSpec(spellings, (), spellings.keys() - {"tail", "position", "recording"}, spellings, ())
    table = read_table(content, wanted, Layout(columns=layout.get("columns", ()), encoding="utf-8-sig"))
    if not len(table.lines):
        raise UnreadableFileError("the file has no rows to go by")
    measured = [name for name in table.columns if name not in keys]
    with suppress(UnreadableFileError):
        table = with_decimal_mark(table, measured)
    if table.decimal == ",":
        layout["decimal"] = ","
    table = with_time(table, measured, layout)
    for name in names:
        if "path" not in layout:
            draft_path(table, name, layout)

    channels, continuous = {}, declared.resample is not None
    for name in (name for name in measured if name in table.columns):
        if (channel := draft_channel(name, table.columns[name][0], table.decimal, continuous)) is not None:
            channels[name] = channel
    if not channels:
        raise UnreadableFileError("no column of the file holds measurements")
    feed = {"system": system, **({"layout": layout} if layout else {}), "channels": channels}
    return feed | {name: part for name, part in declared.draft(list(channels)).items() if part}
