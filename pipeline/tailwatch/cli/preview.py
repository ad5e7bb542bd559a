"""What `tailwatch check` prints of an extract or a record file, by the night's own readers and rules."""

import pandas as pd

from tailwatch.cli.tables import print_table
from tailwatch.config.feed import Feed
from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError, UnreadableFileError
from tailwatch.stages.ingest.extracts.contents import Contents
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.stages.ingest.summary_statistics import summary_statistics
from tailwatch.stages.ingest.unused import in_words
from tailwatch.stages.records.checking import RecordFile, read_record_file
from tailwatch.stages.records.merging import merge_records
from tailwatch.stages.records.suspect_dates import FleetFacts
from tailwatch.stages.validation.batches import quarantine_reason, validate_batches
from tailwatch.wording import counted

_SHOWN = 10
_UNUSED_NAMED = 200
_UNDERSTOOD = 0.95
"""Of a file's rows. A recorder cuts off its last line, but what costs more than this has a cause to mend."""


def preview_extract(feed: Feed, content: bytes, path: str) -> None:
    contents = read_extract(content, path, feed)
    recordings, problems = contents.recordings, contents.problems
    print(*contents.notes, sep="\n")
    _describe(contents, feed)
    [verdicts] = validate_batches([(recordings, summary_statistics(contents.samples))], feed)
    set_aside = verdicts.set_aside["reason"].to_list()
    dropped = problems[problems["action"] == "dropped"]
    _list(
        [f"{action}: {reason}" for action, reason in zip(problems["action"], problems["reason"], strict=True)]
    )
    _list([f"set aside: {reason}" for reason in set_aside])
    if contents.unused:
        print(f"not used: {in_words(contents.unused, _UNUSED_NAMED)}")
    reason = quarantine_reason(
        feed,
        recordings=len(recordings),
        set_aside=len(set_aside),
        rows=contents.rows,
        dropped=int(dropped["count"].sum()),
        first_reason=next(iter([*set_aside, *dropped["reason"]]), None),
    )
    if reason:
        raise UnreadableFileError(reason)
    accepted = (
        f"{len(recordings) - len(set_aside):,} of {counted(len(recordings), 'recording')} would be accepted"
    )
    if lost := int(dropped["count"].sum()):
        accepted += f", and {lost:,} of {counted(contents.rows, 'row')} dropped"
    kept = (1 - len(set_aside) / len(recordings)) * (1 - lost / contents.rows)
    doubts = [f"; {name} has few values or none" for name in _unread_channels(contents, feed)[:_SHOWN]]
    found = set(recordings["position"])
    doubts += [f"; position {each} has no recording" for each in feed.layout.positions if each not in found]
    if contents.unread_members:
        doubts.append(f"; {counted(contents.unread_members, 'file')} in the archive cannot be read")
    if doubts or kept < _UNDERSTOOD:
        raise TailwatchError(f"The file is understood only in part: {accepted}{''.join(doubts)}.")
    print(f"\nPasses: {accepted}.")


def _unread_channels(contents: Contents, feed: Feed) -> list[str]:
    """A file may pass the limits on damage, which are means over its channels, with one of them lost."""
    absent = {each.name.removeprefix("channels.") for each in contents.unused if each.kind == "key"}
    masked = contents.problems.query("action == 'masked'").groupby("column_name")["count"].sum()
    parts = {"": contents.samples}
    if feed.layout.positions:
        positions = contents.samples["slot"].map(contents.recordings["position"])
        parts = {f" at position {position}": own for position, own in contents.samples.groupby(positions)}
    counts = {where: own.count() for where, own in parts.items()}
    return [
        f"{name!r}{where}"
        for name, channel in feed.channels.items()
        for where, stored in counts.items()
        if name in stored
        and absent.isdisjoint([name, name + where])
        and 2 * stored[name] < len(parts[where])
        and (name in masked or not (stored[name] or channel.optional))
    ]


def _describe(contents: Contents, feed: Feed) -> None:
    recordings, times = contents.recordings, contents.recordings["observed_at"]
    print(
        f"{counted(contents.rows, 'row')}, {counted(len(recordings), 'recording')}, "
        f"{counted(recordings['tail'].nunique(), 'tail')}, "
        f"{counted(recordings['position'].nunique(), 'position')}; "
        f"from {times.min():%Y-%m-%d %H:%M:%S} to {times.max():%Y-%m-%d %H:%M:%S} UTC\n"
    )
    units = {name: channel.unit for name, channel in feed.channels.items()}
    print_table(
        ["as stored", "unit", "values", "lowest", "mean", "highest"],
        [
            (name, units.get(str(name)), values.count(), values.min(), values.mean(), values.max())
            for name, values in contents.samples.drop(columns="slot").items()
            if name in units or values.count()
        ],
    )


def _list(lines: list[str], prefix: str = "") -> None:
    for line in lines[:_SHOWN]:
        print(prefix + line)
    if len(lines) > _SHOWN:
        print(f"{prefix}and {len(lines) - _SHOWN:,} more")


def preview_records(workspace: Workspace, content: bytes, path: str) -> None:
    """The file is judged on its own. Raises unless every row is understood and would be used."""
    file, name = read_record_file(workspace, content, path), path.rpartition("/")[2]
    stored = file.rows[:0].assign(row_key="", path="", source_row=0)
    changes = merge_records(file.kind, stored, {name: file}, FleetFacts.of(workspace))
    _show(file)
    problems = pd.concat([file.problems, changes.problems])
    for action, own in problems.groupby("action"):
        _list(own["reason"].to_list(), f"{action}: ")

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
