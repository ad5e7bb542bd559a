"""An extract's rows with their keys and samples, before they are made into recordings."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.paths import PathFacts, lacks, read_path
from tailwatch.readers.table import Flags, Integers, Table
from tailwatch.readers.tails import one_spelling
from tailwatch.readers.texts import DAMAGED, read_texts
from tailwatch.readers.times import RowTimes, row_times
from tailwatch.stages.ingest.extracts.channels import Samples, read_channel
from tailwatch.stages.ingest.extracts.problems import Problems


@dataclass(frozen=True)
class Key:
    names: NDArray[np.object_]
    codes: NDArray[np.unsignedinteger]
    """Each row's place in `names`, in the fewest bytes, as those sort fastest."""


@dataclass(frozen=True)
class Rows:
    table: Table
    facts: PathFacts
    tail: Key
    position: Key
    recording: Key
    keyed: Flags
    """The rows that have all three."""
    times: RowTimes
    samples: dict[str, Samples]
    """The channels that the file has."""
    problems: Problems

    def alike(self, these: Integers, those: Integers) -> Flags:
        """Which pairs of rows hold the same samples."""
        same = np.ones(len(these), dtype=bool)
        for samples in self.samples.values():
            left, right = samples.values[these], samples.values[those]
            same &= ((left == right) | (np.isnan(left) & np.isnan(right))).all(axis=1)
        return same

    def drop_untimed(self, rows: Integers) -> None:
        self.problems.dropped(rows, "time", self.times.why)


def read_rows(table: Table, path: str, feed: Feed, running: bool) -> Rows:
    layout, problems = feed.layout, Problems(table)
    if not running:
        refuse_positions(feed.channels, feed)
    facts = read_path(path, layout)
    listening = any(channel.position for channel in feed.channels.values())
    defaults = {
        "tail": facts.tail or None,
        "position": facts.position or layout.position or ("" if listening and running else None),
        "recording": "",
    }
    times = row_times(table, facts, layout, running)
    unknown = [name for name, default in defaults.items() if default is None and name not in table.columns]
    if unknown or times is None:
        raise UnreadableFileError(
            "; ".join(lacks(name, path, layout) for name in unknown + ["time"] * (not times))
        )
    keyed = np.ones(len(table.lines), dtype=bool)
    tail, position, recording = (
        _key(name, defaults[name] or "", table, keyed, problems) for name in defaults
    )
    samples = {
        name: read_channel(name, channel, table)
        for name, channel in feed.channels.items()
        if name in table.columns
    }
    return Rows(table, facts, tail, position, recording, keyed, times, samples, problems)


def refuse_positions(channels: Iterable[str], feed: Feed) -> None:
    """For a system that takes all the channels of a row for one position."""
    for name in channels:
        if feed.channels[name].position:
            raise UnreadableFileError(
                f"channel {name!r} has a `position`, but system {feed.system!r} reads one position in each "
                "row: give the file a row for each position, or make a feed for each with [layout] position"
            )


def _key(name: str, default: str, table: Table, keyed: Flags, problems: Problems) -> Key:
    """Clears `keyed` for the rows that lack this key.

    Spellings that differ only in case, or in a closing full stop, take the most usual.
    """
    if (column := table.first(name)) is None:
        return Key(np.array([default], dtype=object), np.zeros(len(keyed), dtype=np.uint8))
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
    if len(set(folded)) == len(folded):
        return Key(np.array(texts, dtype=object), codes.astype(np.min_scalar_type(len(texts))))
    usual: dict[str, int] = {}
    for code in np.argsort(-np.bincount(codes, minlength=len(texts)), kind="stable").tolist():
        usual.setdefault(folded[code], code)
    merged = [usual[text] for text in folded]
    return Key(np.array(texts, dtype=object), np.array(merged, dtype=np.min_scalar_type(len(merged)))[codes])
