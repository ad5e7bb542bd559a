"""Duplicate files: of those with the same content, only the first to arrive is used."""

from functools import cache
from typing import NamedTuple

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.inbox import path_fields, path_fields_differ, storable
from tailwatch.storage.stores import open_store

_IN_USE = "SELECT EXISTS (SELECT FROM recording WHERE file_id = %s AND accepted AND NOT withdrawn)"


class _Pair(NamedTuple):
    """A pending copy, and then the original that has its content."""

    file_id: int
    copy_path: str
    original_id: int
    path: str
    status: str
    reading_digest: str | None


def mark_duplicates(run: Context, feed: Feed) -> int:
    """Mark the pending files that repeat another, and return how many. A moved file replaces its original
    instead, if its new path gives another tail, position or time, or the original is due to be read again.
    """

    @cache
    def in_inbox() -> set[str]:
        return {storable(found.key) for found in open_store(run.workspace.inbox / feed.name).list()}

    def replaces(pair: _Pair) -> bool:
        if pair.status == "superseded":
            # The original was misfiled, if a correction has since withdrawn all of its recordings.
            return conflict(pair) is not None and not run.database.value(_IN_USE, [pair.original_id])
        differs = path_fields(pair.path, feed.layout) != path_fields(pair.copy_path, feed.layout)
        is_outdated = differs or pair.reading_digest is None
        return pair.status == "accepted" and is_outdated and pair.path not in in_inbox()

    def conflict(pair: _Pair) -> int | None:
        return pair.original_id if path_fields_differ(pair.copy_path, pair.path, feed.layout) else None

    pairs = run.database.rows_as(_Pair, query("validation/duplicate_files"), [feed.name])
    copies = [pair for pair in pairs if not replaces(pair)]
    marks = {"ids": [pair.file_id for pair in copies], "paths": [pair.path for pair in copies]}
    conflicts = [conflict(pair) for pair in copies]
    run.database.execute(query("validation/mark_duplicates"), marks | {"conflicts": conflicts})
    return len(copies)
