"""Confirming or dismissing a file that was held back or quarantined."""

from typing import NamedTuple

from tailwatch.bundled import query
from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.errors import TailwatchError
from tailwatch.operations.file_decisions import NamedFile, log_action
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.ledger import close_files
from tailwatch.stages.records.stage import take_record_files
from tailwatch.stages.validation.admission import deduplicate, note_changed_parts
from tailwatch.wording import counted

_IN_FORCE = "SELECT sha256 FROM file WHERE feed = %s AND path = %s AND status = 'accepted' AND file_id > %s"
_HELD = """
    SELECT file_id, recording_id, rival_id FROM unconfirmed_change
    WHERE feed = %s AND path = %s ORDER BY file_id DESC
"""


class _HeldChange(NamedTuple):
    file_id: int
    recording_id: int
    rival_id: int | None
    """The less complete recording that would replace it. None where the file omits it."""


def confirm_extract(run: Context, file: NamedFile, note: str | None) -> str:
    """Withdraw the recordings that the file omits, and let its less complete ones replace the rest."""
    if not (held := run.database.rows_as(_HeldChange, _HELD, [file.feed, file.path])):
        raise file.refusal("confirmed, as nothing of it is held back")
    _resolve(run, file.feed, held, [change.recording_id for change in held if not change.rival_id])
    log_action(run.database, held[0].file_id, "confirmed", note)
    return (
        f"{file} is confirmed: {counted(len({change.recording_id for change in held}), 'earlier recording')} "
        "went out of use. The next night brings the results, alerts and plan up to date."
    )


def dismiss(run: Context, file: NamedFile, note: str | None) -> str:
    """Take the file off the report. What it would have changed stays as it is."""
    unused = file.having("quarantined", "held")
    unused += [each for each in file.having("duplicate") if each.conflicts_with]
    held = run.database.rows_as(_HeldChange, _HELD, [file.feed, file.path])
    if not unused and not held:
        raise file.refusal("dismissed")
    log_action(run.database, (unused or held)[0].file_id, "dismissed", note)
    if unused:
        close_files(run.database, [each.file_id for each in unused], "dismissed")
        if file.feed != RECORDS_FOLDER:
            run.database.execute("CALL refresh_feed(%s)", [file.feed])
        return f"{file} is dismissed. It is read again only if it changes."
    _resolve(run, file.feed, held, [change.rival_id for change in held if change.rival_id])
    return f"{file} stays in use, and so do the earlier recordings that it lacks."


def _resolve(run: Context, feed: str, held: list[_HeldChange], losers: list[int]) -> None:
    scope = {
        "files": [change.file_id for change in held],
        "kept": [change.recording_id for change in held],
        "losers": losers,
    }
    changed = deduplicate(run, run.database.value(query("operations/resolve_held_changes"), scope))
    note_changed_parts(run, feed, [], changed)


def confirm_file(run: Context, path: str, note: str | None) -> str:
    """Confirm the file's present content only. Call outside a transaction, with the records stage's lock."""
    database = run.database
    held = {file.path: file for file in database.rows(query("records/held_files"), [RECORDS_FOLDER])}
    if not (file := held.get(path)):
        raise TailwatchError(
            f"Nothing of {path} is held back. Record files that wait: {', '.join(held) or 'none'}."
        )
    with database.transaction():
        log_action(database, file.file_id, "confirmed", note)
        database.execute("UPDATE file SET reading_digest = NULL WHERE file_id = %s", [file.file_id])
    summary = take_record_files(run)
    if database.value(_IN_FORCE, [RECORDS_FOLDER, path, file.file_id]) != file.sha256:
        return f"{path} has changed or gone since it was held back, and is not confirmed ({summary})."
    return f"{path} is confirmed, and in force ({summary}). The next night plans with it."
