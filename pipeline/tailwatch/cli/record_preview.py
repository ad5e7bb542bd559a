"""What `tailwatch check` prints of a record file, by the night's own rules."""

import pandas as pd

from tailwatch.cli.tables import print_table
from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.stages.records.checking import RecordFile, read_record_file
from tailwatch.stages.records.merging import merge_records
from tailwatch.stages.records.suspect_dates import FleetFacts
from tailwatch.wording import counted

_SHOWN = 10


def preview_records(workspace: Workspace, content: bytes, path: str) -> None:
    """The file is judged on its own. Raises unless every row is understood and would be used."""
    file, name = read_record_file(workspace, content, path), path.rpartition("/")[2]
    stored = file.rows[:0].assign(row_key="", path="", source_row=0)
    changes = merge_records(file.kind, stored, {name: file}, FleetFacts.of(workspace))
    _show(file)
    problems = pd.concat([file.problems, changes.problems])
    for action, own in problems.groupby("action"):
        for reason in own["reason"][:_SHOWN]:
            print(f"{action}: {reason}")
        if len(own) > _SHOWN:
            print(f"{action}: and {len(own) - _SHOWN:,} more")

    if changes.held:
        raise TailwatchError(f"{name} would be held back: {changes.held[name]}.")
    left_out = (problems["source_row"].notna() & (problems["action"] != "dropped")).sum()
    if left_out:
        rows = counted(len(changes.added) + left_out, "row")
        raise TailwatchError(f"{left_out:,} of the {rows} of {name} would not be used.")
    if file.rows.empty:
        raise TailwatchError(f"{name} has a header and no rows.")
    print(f"\nPasses: {counted(len(file.rows), 'row')} of {file.kind.name} can be read.")


def _show(file: RecordFile) -> None:
    if renamed := [f"{title!r} as {name}" for name, title in file.titles.items() if title != name]:
        print(f"Reads {', '.join(renamed)}.\n")
    shown = file.rows.head(_SHOWN)[[name for name in file.kind.titled if name in file.titles]].astype(object)
    print_table(["row", *shown.columns], shown.where(shown.notna(), None).itertuples())
