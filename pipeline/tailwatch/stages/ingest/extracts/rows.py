"""An extract's rows with their keys and samples, before they are made into recordings."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.paths import PathFields, read_path, why_missing
from tailwatch.readers.table import Integers, Table
from tailwatch.readers.tails import one_spelling
from tailwatch.readers.texts import DAMAGED, read_texts
from tailwatch.readers.times.row_times import RowTimes, row_times
from tailwatch.stages.ingest.extracts.channels import ChannelSamples, read_channel
from tailwatch.stages.ingest.extracts.problems import ProblemLog
from tailwatch_models.arrays import Mask


@dataclass(frozen=True)
class KeyColumn:
    """A key column (tail, position or recording), dictionary-encoded."""

    names: NDArray[np.object_]
    codes: NDArray[np.unsignedinteger]
    """Each row's index in `names`, in the smallest integer type, which sorts fastest."""

    @classmethod
    def constant(cls, name: str, rows: int) -> KeyColumn:
        return cls(np.array([name], dtype=object), np.zeros(rows, dtype=np.uint8))


@dataclass(frozen=True)
class ExtractRows:
    table: Table
    from_path: PathFields
    tail: KeyColumn
    position: KeyColumn
    recording: KeyColumn
    keyed: Mask
    """The rows that have all three. A snapshot must have its time too."""
    times: RowTimes
    samples: dict[str, ChannelSamples]
    """The channels that the file has."""
    problems: ProblemLog

    def same_samples(self, these: Integers, those: Integers) -> Mask:
        """Which pairs of rows hold the same samples."""
        same = np.ones(len(these), dtype=bool)
        for samples in self.samples.values():
            left, right = samples.values[these], samples.values[those]
            same &= ((left == right) | (np.isnan(left) & np.isnan(right))).all(axis=1)
        return same


def read_rows(table: Table, path: str, feed: Feed, continuous: bool) -> ExtractRows:
    layout, problems = feed.layout, ProblemLog(table)
    if not continuous:
        refuse_positions(feed.channels, feed)
    from_path = read_path(path, layout)
    per_channel = any(channel.position for channel in feed.channels.values())
    found_later = layout.positions or (per_channel and continuous)
    defaults = {
        "tail": from_path.tail or None,
        "position": from_path.position or layout.position or ("" if found_later else None),
        "recording": "",
    }
    times = row_times(table, from_path, layout, continuous)
    unknown = [name for name, default in defaults.items() if default is None and name not in table.columns]
    if unknown or times is None:
        missing = unknown + ["time"] * (not times)
        raise UnreadableFileError("; ".join(why_missing(name, path, layout) for name in missing))
    keyed = np.ones(len(table.lines), dtype=bool)
    tail, position, recording = (
        _key(name, defaults[name] or "", table, keyed, problems) for name in defaults
    )
    if not continuous:
        untimed = np.isnat(times.instants)
        problems.dropped(np.flatnonzero(keyed & untimed), "time", times.why)
        keyed &= ~untimed
    samples = read_channels(table, [name for name in feed.channels if name in table.columns], feed)
    return ExtractRows(table, from_path, tail, position, recording, keyed, times, samples, problems)


def read_channels(table: Table, names: Iterable[str], feed: Feed) -> dict[str, ChannelSamples]:
    return {name: read_channel(name, feed.channels[name], table) for name in names}


def refuse_positions(channels: Iterable[str], feed: Feed) -> None:
    """Refuse a channel with a `position`, for a system that reads one position from each row."""
    for name in channels:
        if feed.channels[name].position:
            raise UnreadableFileError(
                f"channel {name!r} has a `position`, but system {feed.system!r} reads one position in each "
                "row: give the file a row for each position, or make a feed for each with [layout] position"
            )


def _key(name: str, default: str, table: Table, keyed: Mask, problems: ProblemLog) -> KeyColumn:
    """Read a key column, and clear `keyed` for the rows that lack it.

    Spellings that differ only in case, or in a final full stop, are merged into the most frequent.
    """
    if (column := table.first(name)) is None:
        return KeyColumn.constant(default, len(keyed))
    texts, codes = read_texts(column)
    for lacking, fault in (("", "is empty"), (None, DAMAGED)):
        if lacking in texts:
            rows = np.flatnonzero(np.array([text == lacking for text in texts])[codes] & keyed)
            problems.dropped_for(rows, name, column, fault)
            keyed[rows] = False
    if name == "tail":
        best = one_spelling(filter(None, texts))
        texts = [text and best[text] for text in texts]
    folded = [(text or "").casefold().rstrip(".") for text in texts]
    if len(set(folded)) < len(folded):
        usual: dict[str, int] = {}
        for code in np.argsort(-np.bincount(codes, minlength=len(texts)), kind="stable").tolist():
            usual.setdefault(folded[code], code)
        codes = np.array([usual[text] for text in folded])[codes]
    return KeyColumn(np.array(texts, dtype=object), codes.astype(np.min_scalar_type(len(texts))))
