"""What `tailwatch check` prints, from the same reader and suites as the night."""

from tailwatch.cli.tables import print_table
from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError, UnreadableFileError
from tailwatch.stages.ingest.extracts.contents import Contents
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.stages.ingest.summary_statistics import summary_statistics
from tailwatch.stages.ingest.unused import in_words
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
    doubts = [f"; {name!r} has few values or none" for name in _unread_channels(contents, feed)[:_SHOWN]]
    if contents.unread_members:
        doubts.append(f"; {counted(contents.unread_members, 'file')} in the archive cannot be read")
    if doubts or kept < _UNDERSTOOD:
        raise TailwatchError(f"The file is understood only in part: {accepted}{''.join(doubts)}.")
    print(f"\nPasses: {accepted}.")


def _unread_channels(contents: Contents, feed: Feed) -> list[str]:
    """A file may pass the limits on damage, which are means over its channels, with one of them lost."""
    absent = {each.name.removeprefix("channels.") for each in contents.unused if each.kind == "key"}
    masked = contents.problems.query("action == 'masked'").groupby("column_name")["count"].sum()
    stored = contents.samples.count()
    return [
        name
        for name, channel in feed.channels.items()
        if name in stored
        and name not in absent
        and 2 * stored[name] < len(contents.samples)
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


def _list(lines: list[str]) -> None:
    for line in lines[:_SHOWN]:
        print(line)
    if len(lines) > _SHOWN:
        print(f"and {len(lines) - _SHOWN:,} more")
