"""Drafting a feed from a sample extract, for its user to review."""

from contextlib import suppress
from pathlib import PurePath
from typing import Any

from tailwatch.config.feed import RESERVED_COLUMNS
from tailwatch.config.layout import SERIAL, Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.operations.drafting.channels import draft_channel
from tailwatch.operations.drafting.keys import column_titles, draft_path, draft_positions, with_time
from tailwatch.operations.drafting.positions import Group
from tailwatch.operations.drafting.sample import find_titles, head
from tailwatch.readers.formats import read_table
from tailwatch.readers.formats.archive import gunzipped, is_archive, is_document, members_of
from tailwatch.readers.names import ColumnSpec, normalise
from tailwatch.readers.numbers import with_decimal_mark
from tailwatch.readers.table import Column, Table
from tailwatch.stages.ingest.extracts.columns import other_columns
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

    keys, continuous = other_columns(declared), declared.resample is not None
    groups = [] if continuous else draft_positions(titles, keys, layout)
    grouped = {title: [title] for group in groups for title in group.titles.values()}
    spellings = column_titles([title for title in titles if title not in grouped], keys, layout) | grouped
    texts = {"tail", "position", "recording", SERIAL}
    wanted = ColumnSpec(spellings, (), spellings.keys() - texts, spellings, ())
    table = read_table(content, wanted, Layout(columns=layout.get("columns", ()), encoding="utf-8-sig"))
    if not len(table.lines):
        raise UnreadableFileError("the file has no rows to go by")
    measured = [name for name in table.columns if name not in keys]
    with suppress(UnreadableFileError):
        table = with_decimal_mark(table, measured)
    if table.decimal == ",":
        layout["decimal"] = ","
    table = with_time(table, [name for name in measured if name not in grouped], layout)
    for name in names:
        if "path" not in layout:
            draft_path(table, name, layout)

    columns = _by_channel(table, measured, groups, layout)
    conditions = declared.draft_conditions(list(columns))
    channels = {}
    for name, (column, found_by) in columns.items():
        channel = draft_channel(name, column, table.decimal, continuous, name in conditions)
        if channel is not None:
            channels[name] = channel | found_by
    if not channels:
        raise UnreadableFileError("no column of the file holds measurements")
    feed = {"system": system, **({"layout": layout} if layout else {}), "channels": channels}
    return feed | {name: part for name, part in declared.draft(list(channels)).items() if part}


def _by_channel(
    table: Table, measured: list[str], groups: list[Group], layout: dict[str, Any]
) -> dict[str, tuple[Column, dict[str, Any]]]:
    """Each possible channel's cells, over all positions, and the keys that find its columns."""
    group_of = {title: group for group in groups for title in group.titles.values()}
    taken = {normalise(name) for name in (*measured, *RESERVED_COLUMNS, "cycle")}
    key_aliases = [alias for aliases in layout.get("aliases", {}).values() for alias in aliases]
    columns: dict[str, tuple[Column, dict[str, Any]]] = {}
    for name in (name for name in measured if name in table.columns):
        column, group = table.columns[name][0], group_of.get(name)
        if group is None:
            columns[name] = column, {}
        elif name == next(iter(group.titles.values())) and group.alias not in key_aliases:
            parts = [part for title in group.titles.values() for part in table.columns[title][0].parts]
            unit = "" if column.unit in group.titles else column.unit
            found_by: dict[str, Any] = {"aliases": [group.alias]}
            if len(group.titles) < len(layout["positions"]):
                found_by["optional"] = True
            channel = group.name
            while normalise(channel) in taken:
                channel += "_ENG"
            taken.add(normalise(channel))
            columns[channel] = Column(column.title, unit, parts), found_by
    return columns
