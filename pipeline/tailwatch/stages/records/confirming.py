"""A person's word that a doubtful record file is right."""

from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.errors import TailwatchError
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.actions import log_action
from tailwatch.stages.records.stage import take_record_files

_DOUBTED = """
    SELECT file_id, path, sha256 FROM file f
    WHERE feed = %s AND (status = 'held' OR status = 'accepted' AND EXISTS (
        SELECT FROM problem WHERE file_id = f.file_id AND action = 'held'))
    ORDER BY file_id
"""
_IN_FORCE = "SELECT sha256 FROM file WHERE feed = %s AND path = %s AND status = 'accepted' AND file_id > %s"


def confirm_file(run: Context, path: str, note: str | None) -> str:
    """Outside a transaction, with the records stage's lock. The word holds for that content alone."""
    database = run.database
    doubted = {file.path: file for file in database.rows(_DOUBTED, [RECORDS_FOLDER])}
    if not (file := doubted.get(path)):
        raise TailwatchError(
            f"Nothing of {path} is held back. Record files that wait: {', '.join(doubted) or 'none'}."
        )
    with database.transaction():
        log_action(database, file.file_id, "confirmed", note)
        database.execute("UPDATE file SET reading_digest = NULL WHERE file_id = %s", [file.file_id])
    summary = take_record_files(run)
    if database.value(_IN_FORCE, [RECORDS_FOLDER, path, file.file_id]) != file.sha256:
        return f"{path} has changed or gone since it was held back, and is not confirmed ({summary})."
    return f"{path} is confirmed, and in force ({summary}). The next night plans with it."
