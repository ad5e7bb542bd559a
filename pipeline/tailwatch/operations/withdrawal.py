"""Take a file out of use as if it had never come, and put it back."""

from typing import Any

from psycopg2 import sql

from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.errors import TailwatchError
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.actions import NamedFile, log_action
from tailwatch.stages.ingest.inbox import list_finished, storable
from tailwatch.stages.records.kinds import KINDS
from tailwatch.stages.records.review import note_doubts
from tailwatch.stages.validation.admission import attribute, settle
from tailwatch.storage.stores import open_store
from tailwatch.wording import counted

# A file that was moved or read again has several rows, all with its content.
_SAME_CONTENT = "SELECT * FROM file WHERE feed = %s AND sha256 = %s AND was_accepted ORDER BY file_id"
_REPLACED = "SELECT array(SELECT file_id FROM file WHERE feed = %s AND superseded_by = ANY(%s))"
_MARK = "UPDATE file SET status = 'withdrawn', reason = NULL, superseded_by = NULL WHERE file_id = ANY(%s)"
_SUPERSEDE = """
    UPDATE file SET status = 'superseded', reason = 'a later file has taken its place', superseded_by = %s
    WHERE file_id = ANY(%s)
"""
_WITHDRAW = """
    UPDATE recording SET withdrawn = true WHERE file_id = ANY(%(files)s);
    DELETE FROM held_change WHERE file_id = ANY(%(files)s);
    UPDATE file SET reading_digest = NULL WHERE conflicts_with = ANY(%(files)s) AND status = 'duplicate';
    UPDATE file SET status = 'duplicate', reading_digest = NULL, reason = 'its content has been withdrawn'
    WHERE feed = %(feed)s AND status = 'pending' AND sha256 = %(sha256)s
"""
_RESTORE = """
    UPDATE file SET status = 'accepted', reason = NULL, superseded_by = NULL
    WHERE file_id = ANY(%(files)s::bigint[]);
    UPDATE recording SET withdrawn = false WHERE file_id = ANY(%(files)s::bigint[])
"""
_IN_FORCE = """
    SELECT now.* FROM file was JOIN file now USING (feed, path)
    WHERE was.file_id = ANY(%s::bigint[]) AND now.status = 'accepted' ORDER BY now.file_id
"""
_IN_USE = """
    SELECT count(*) FILTER (WHERE retired_run_id IS NOT NULL) AS out,
           count(*) FILTER (WHERE retired_run_id IS NULL) AS back
    FROM recording WHERE recording_id = ANY(%s::bigint[]) AND accepted
"""
_RETIRE_ROWS = """
    UPDATE {} SET retired_run_id = %s WHERE file_id = ANY(%s) AND retired_run_id IS NULL RETURNING row_id
"""
# A row may have been refused, or a file held, only because of the rows that have now gone.
_REOPEN_RECORDS = """
    UPDATE file SET reading_digest = NULL
    WHERE feed = %s AND (status = 'held' OR status = 'accepted' AND file_id IN (
        SELECT file_id FROM problem WHERE action IN ('refused', 'held')))
"""
_READ_AGAIN = """
    UPDATE file SET status = 'superseded', reason = 'reinstated, and read again'
    WHERE file_id = ANY(%(files)s);
    UPDATE file SET reading_digest = NULL WHERE feed = %(feed)s AND path = %(path)s
"""
_NEXT_NIGHT = "The next night brings the results, alerts and plan up to date."


def withdraw(run: Context, file: NamedFile, note: str | None, file_id: int | None = None) -> str:
    """The version in force, or an earlier one by its id."""
    if file_id:
        versions = [each for each in file.having("accepted", "superseded") if each.file_id == file_id]
        if file.feed == RECORDS_FOLDER or not (versions and versions[0].was_accepted):
            raise TailwatchError(f"{file_id} is not the file_id of an extract that was accepted as {file}.")
    elif not (versions := file.having("accepted")):
        raise file.refusal("withdrawn")
    log_action(run.database, versions[0].file_id, "withdrawn", note)
    is_records = file.feed == RECORDS_FOLDER
    outcome = _withdraw_records(run, file) if is_records else _withdraw_extract(run, versions[0])
    return f"{file} is withdrawn: {outcome} {_NEXT_NIGHT}"


def reinstate(run: Context, file: NamedFile, note: str | None) -> str:
    """Undo the latest withdrawal or dismissal of that file."""
    if not (versions := file.having("withdrawn", "dismissed")):
        raise file.refusal("reinstated")
    last = "SELECT file_id FROM file_event WHERE file_id = ANY(%s) ORDER BY event_id DESC LIMIT 1"
    file_id = run.database.value(last, [[each.file_id for each in versions]])
    version = next((each for each in versions if each.file_id == file_id), versions[0])
    log_action(run.database, version.file_id, "reinstated", note)
    if version.status == "withdrawn" and file.feed != RECORDS_FOLDER:
        return f"{file} is reinstated: {_reinstate_extract(run, version)} {_NEXT_NIGHT}"
    inbox = open_store(run.workspace.inbox / file.feed)
    if file.path not in {storable(found.key) for found in list_finished(inbox)}:
        raise TailwatchError(f"{file} must be read again, and is no longer in the inbox. Put it back first.")
    files = [each.file_id for each in versions if each.sha256 == version.sha256]
    run.database.execute(_READ_AGAIN, {"files": files, "feed": file.feed, "path": file.path})
    return f"{file} is reinstated. The next night reads it again."


def _withdraw_extract(run: Context, version: Any) -> str:
    database, feed = run.database, version.feed
    files = [each.file_id for each in database.rows(_SAME_CONTENT, [feed, version.sha256])]
    database.execute(_MARK, [files])
    database.execute(_WITHDRAW, {"files": files, "feed": feed, "sha256": version.sha256})
    earlier = database.value(_REPLACED, [feed, files])
    database.execute(_RESTORE, {"files": earlier})
    outcome = _settled(run, feed, files + earlier)
    if in_force := database.rows(_IN_FORCE, [files]):
        outcome += f" The version that was seen on {in_force[-1].seen_at:%Y-%m-%d at %H:%M} UTC is in force."
    return outcome


def _reinstate_extract(run: Context, version: Any) -> str:
    twins = run.database.rows(_SAME_CONTENT, [version.feed, version.sha256])
    if in_use := [twin.path for twin in twins if twin.status == "accepted"]:
        raise TailwatchError(f"Its content is in use as {version.feed}/{in_use[0]}. Withdraw that first.")
    run.database.execute(_SUPERSEDE, [version.file_id, [twin.file_id for twin in twins]])
    run.database.execute(_RESTORE, {"files": [version.file_id]})
    return _settled(run, version.feed, [version.file_id])


def _settled(run: Context, feed: str, files: list[int]) -> str:
    """The versions that are now accepted correct one another afresh, as they did when they came."""
    changed, _ = settle(run, [*files, *(each.file_id for each in run.database.rows(_IN_FORCE, [files]))])
    attribute(run, feed, [], changed)
    [(out, back)] = run.database.rows(_IN_USE, [list(changed)])
    return f"{counted(out, 'recording')} went out of use, and {back:,} came into use."


def _withdraw_records(run: Context, file: NamedFile) -> str:
    """With the rows that earlier versions left in force."""
    database, files = run.database, [each.file_id for each in file.versions]
    rows = sum(
        len(database.rows(sql.SQL(_RETIRE_ROWS).format(sql.Identifier(kind.table)), [run.run_id, files]))
        for kind in KINDS
    )
    database.execute(_MARK, [[each.file_id for each in file.having("accepted", "held")]])
    database.execute(_REOPEN_RECORDS, [RECORDS_FOLDER])
    for feed in database.rows("SELECT feed FROM feed ORDER BY feed"):
        database.execute("CALL refresh_feed(%s)", feed)
    note_doubts(database)
    return f"{counted(rows, 'row')} went out of use."
