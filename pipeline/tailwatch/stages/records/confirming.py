"""Confirming a record file that was held back as doubtful."""

from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.errors import TailwatchError
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.actions import log_action
from tailwatch.stages.records.stage import take_record_files
from tailwatch.storage.queries import query

_IN_FORCE = "SELECT sha256 FROM file WHERE feed = %s AND path = %s AND status = 'accepted' AND file_id > %s"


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
