"""Reading a zip archive of extracts as one file."""

from collections.abc import Callable
from pathlib import PurePosixPath

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.formats.archive import is_archive, is_document, members_of
from tailwatch.readers.limits import MAX_CELLS, MAX_ROWS, refuse_over
from tailwatch.readers.paths import PathFields, read_path
from tailwatch.readers.table import Integers
from tailwatch.readers.tails import one_spelling
from tailwatch.stages.ingest.extracts.contents import Contents, Problem, Recordings, Unused
from tailwatch.wording import counted


def read_members(
    content: bytes, path: str, feed: Feed, read: Callable[[bytes, str, Feed], Contents]
) -> Contents:
    """An unreadable member is a problem. With more than `set_aside_share` of them, the archive is refused."""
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
            files.append(_with_member_name(name, read(member, _path_of(name, path, feed), feed)))
        except UnreadableFileError as error:
            refusals.append(f"{name}: {error}")
            continue
        refuse_over(MAX_ROWS, rows := rows + len(files[-1].arrays.lengths), "recordings")
        cells += sum(map(len, files[-1].arrays.columns.values()))
        refuse_over(MAX_CELLS, cells, "cells once resampled")
    if not (total := len(files) + len(refusals)):
        raise UnreadableFileError("the archive holds no extract")
    if not files or len(refusals) > feed.limits.set_aside_share * total:
        raise UnreadableFileError(
            f"{len(refusals)} of {counted(total, 'file')} in the archive cannot be read; first, {refusals[0]}"
        )

    recordings, slots = _deduplicated([file.arrays for file in files])
    firsts = np.cumsum([0, *(len(file.arrays.lengths) for file in files)])
    problems = [Problem(None, 1, None, "dropped", 1, reason) for reason in refusals]
    for first, file in zip(firsts, files, strict=False):
        for problem in file.problem_rows:
            if (slot := None if problem.slot is None else int(slots[first + problem.slot])) != -1:
                problems.append(problem._replace(slot=slot))
    notes = [f"a zip archive of {counted(len(files), 'extract')}", *files[0].notes]
    if replaced := np.count_nonzero(slots < 0):
        notes.append(f"{counted(int(replaced), 'recording')} given again by a later extract, which is used")
    unused = dict.fromkeys([*documents, *(each for file in files for each in file.unused)])
    count = sum(file.rows for file in files) + len(refusals)
    return Contents(recordings, problems, count, notes, list(unused), len(refusals))


def _path_of(member: str, archive: str, feed: Feed) -> str:
    """The first path that fits the feed's template: beside the archive, inside it, or the archive's own."""
    place = PurePosixPath(archive)
    paths = [str(place.parent / member), str(place.with_suffix("") / member), str(place.with_suffix(""))]
    return next((path for path in paths if read_path(path, feed.layout) != PathFields()), paths[0])


def _with_member_name(name: str, file: Contents) -> Contents:
    """Prefix each reason with the member's name."""
    for column in ("unusable", "damage"):
        reasons = file.arrays.summary[column]
        given = reasons.astype(bool)
        reasons[given] = f"{name}: " + reasons[given]
    file.problem_rows[:] = [
        problem._replace(reason=f"{name}: {problem.reason}") for problem in file.problem_rows
    ]
    return file


def _deduplicated(files: list[Recordings]) -> tuple[Recordings, Integers]:
    """Concatenate, keeping the later of two with one key. Also returns each one's new slot, or -1."""
    summary, lengths, columns = Recordings.concat(files)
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
