"""A zip archive of extracts as one file's contents."""

from collections.abc import Callable
from pathlib import PurePosixPath

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.archive import is_archive, is_document, members_of
from tailwatch.readers.limits import MAX_CELLS, MAX_ROWS, refuse_over
from tailwatch.readers.paths import PathFacts, read_path
from tailwatch.readers.table import Integers
from tailwatch.readers.tails import one_spelling
from tailwatch.stages.ingest.extracts.contents import Contents, Problem, Recordings, Unused, end_to_end
from tailwatch.wording import counted


def read_members(
    content: bytes, path: str, feed: Feed, read: Callable[[bytes, str, Feed], Contents]
) -> Contents:
    """A member that cannot be read costs only itself, unless most are like it."""
    files: list[Contents] = []
    refusals: list[str] = []
    documents: list[Unused] = []
    rows = cells = 0
    for name, member in members_of(content):
        if is_document(name):
            documents.append(Unused("file", name))
            continue
        try:
            if is_archive(member):
                raise UnreadableFileError("it is an archive within an archive: unpack it")
            files.append(_named(name, read(member, _path_of(name, path, feed), feed)))
        except UnreadableFileError as error:
            refusals.append(f"{name}: {error}")
            continue
        refuse_over(MAX_ROWS, rows := rows + len(files[-1].read.lengths), "recordings")
        cells += sum(map(len, files[-1].read.columns.values()))
        refuse_over(MAX_CELLS, cells, "cells once resampled")
    if not files or len(refusals) > feed.limits.set_aside_share * (len(files) + len(refusals)):
        share = (
            f"{len(refusals)} of {counted(len(files) + len(refusals), 'file')} in the archive cannot be read"
        )
        raise UnreadableFileError(
            f"{share}; first, {refusals[0]}" if refusals else "the archive holds no extract"
        )

    recordings, slots = _together([file.read for file in files])
    firsts = np.cumsum([0, *(len(file.read.lengths) for file in files)])
    faults = [Problem(None, 1, None, "dropped", 1, reason) for reason in refusals]
    for first, file in zip(firsts, files, strict=False):
        for fault in file.faults:
            if fault.slot is None or slots[first + fault.slot] >= 0:
                faults.append(
                    fault if fault.slot is None else fault._replace(slot=int(slots[first + fault.slot]))
                )
    notes = [f"a zip archive of {counted(len(files), 'extract')}", *files[0].notes]
    if again := np.count_nonzero(slots < 0):
        notes.append(f"{counted(int(again), 'recording')} given again by a later extract, which is used")
    unused = dict.fromkeys([*documents, *(each for file in files for each in file.unused)])
    count = sum(file.rows for file in files) + len(refusals)
    return Contents(recordings, faults, count, notes, list(unused), len(refusals))


def _path_of(member: str, archive: str, feed: Feed) -> str:
    """The first that fits the feed: beside the archive, in a folder named after it, or the archive's own."""
    place = PurePosixPath(archive)
    paths = [str(place.parent / member), str(place.with_suffix("") / member), str(place.with_suffix(""))]
    return next((path for path in paths if read_path(path, feed.layout) != PathFacts()), paths[0])


def _named(name: str, file: Contents) -> Contents:
    """Each reason says which member it is about."""
    for column in ("unusable", "damage"):
        reasons = file.read.summary[column]
        given = reasons.astype(bool)
        reasons[given] = f"{name}: " + reasons[given]
    file.faults[:] = [fault._replace(reason=f"{name}: {fault.reason}") for fault in file.faults]
    return file


def _together(files: list[Recordings]) -> tuple[Recordings, Integers]:
    """Of two with one key the later stands, as between files. Also, each one's new slot, or -1."""
    summary = end_to_end([file.summary for file in files], [len(file.lengths) for file in files])
    columns = end_to_end([file.columns for file in files], [int(file.lengths.sum()) for file in files])
    lengths = np.concatenate([file.lengths for file in files])
    best = one_spelling(summary["tail"].tolist())
    summary["tail"] = np.array([best[tail] for tail in summary["tail"]], dtype=object)
    usable = ~summary["unusable"].astype(bool)
    keys = pd.DataFrame({name: summary[name][usable] for name in ("tail", "position", "observed_at")})
    keys["position"] = keys["position"].astype("str").str.casefold()
    kept = np.ones(len(lengths), dtype=bool)
    kept[usable] = ~keys.duplicated(keep="last")
    if not kept.all():
        summary = {name: cells[kept] for name, cells in summary.items()}
        columns = {name: cells[np.repeat(kept, lengths)] for name, cells in columns.items()}
    return Recordings(summary, lengths[kept], columns), np.where(kept, np.cumsum(kept) - 1, -1)
