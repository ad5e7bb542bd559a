"""Take a file out of use as if it had never come, and put it back."""

from psycopg2 import sql

from tailwatch.bundled import query
from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.errors import TailwatchError
from tailwatch.operations.file_decisions import FileVersion, NamedFile, log_action
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.inbox import list_finished, storable
from tailwatch.stages.records.kinds import KINDS
from tailwatch.stages.records.review import refresh_after_records
from tailwatch.stages.validation.admission import note_changed_parts, replace_earlier
from tailwatch.storage.stores import open_store
from tailwatch.wording import counted

# A file that was moved or read again has several rows, all with its content.
_SAME_CONTENT = "SELECT file_id, path, status FROM file WHERE (feed, sha256) = (%s, %s) AND was_accepted"
_REPLACED = "SELECT file_id FROM file WHERE feed = %s AND superseded_by = ANY(%s)"
_MARK = "UPDATE file SET status = 'withdrawn', reason = NULL, superseded_by = NULL WHERE file_id = ANY(%s)"
_SUPERSEDE = """
    UPDATE file SET status = 'superseded', reason = 'a later file has taken its place', superseded_by = %s
    WHERE file_id = ANY(%s)
"""
_IN_FORCE = """
    SELECT now.file_id, now.seen_at FROM file was JOIN file now USING (feed, path)
    WHERE was.file_id = ANY(%s::bigint[]) AND now.status = 'accepted' ORDER BY now.file_id
"""
_RETIRE_ROWS = """
    UPDATE {} SET retired_run_id = %s WHERE file_id = ANY(%s) AND retired_run_id IS NULL RETURNING row_id
"""
_NEXT_NIGHT = "The next night brings the results, alerts and plan up to date."


def withdraw(run: Context, file: NamedFile, note: str | None, file_id: int | None = None) -> str:
    """Withdraw the version in force, or the earlier one with that `file_id`."""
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
    scope = {"files": files, "feed": file.feed, "path": file.path}
    run.database.execute(query("operations/reread_reinstated"), scope)
    return f"{file} is reinstated. The next night reads it again."


def _withdraw_extract(run: Context, version: FileVersion) -> str:
    database, feed = run.database, version.feed
    files = database.column(_SAME_CONTENT, [feed, version.sha256])
    database.execute(_MARK, [files])
    database.execute(query("operations/withdraw_extract"), version._asdict() | {"files": files})
    earlier = database.column(_REPLACED, [feed, files])
    database.execute(query("operations/restore_extract"), {"files": earlier})
    outcome = _reapply_corrections(run, feed, files + earlier)
    if in_force := database.rows(_IN_FORCE, [files]):
        outcome += f" The version that was seen on {in_force[-1].seen_at:%Y-%m-%d at %H:%M} UTC is in force."
    return outcome


def _reinstate_extract(run: Context, version: FileVersion) -> str:
    copies = sorted(run.database.rows(_SAME_CONTENT, [version.feed, version.sha256]))
    if in_use := [copy.path for copy in copies if copy.status == "accepted"]:
        raise TailwatchError(f"Its content is in use as {version.feed}/{in_use[0]}. Withdraw that first.")
    run.database.execute(_SUPERSEDE, [version.file_id, [copy.file_id for copy in copies]])
    run.database.execute(query("operations/restore_extract"), {"files": [version.file_id]})
    return _reapply_corrections(run, version.feed, [version.file_id])


def _reapply_corrections(run: Context, feed: str, files: list[int]) -> str:
    """Apply the accepted versions' corrections again, in their order of arrival, and say what changed."""
    changed, _ = replace_earlier(run, files + run.database.column(_IN_FORCE, [files]))
    note_changed_parts(run, feed, [], changed)
    [(out, back)] = run.database.rows(query("operations/count_changed_recordings"), [list(changed)])
    return f"{counted(out, 'recording')} went out of use, and {back:,} came into use."


def _withdraw_records(run: Context, file: NamedFile) -> str:
    """Retire the file's rows, including those that its earlier versions left in force."""
    database, files = run.database, [each.file_id for each in file.versions]
    rows = sum(
        len(database.rows(sql.SQL(_RETIRE_ROWS).format(sql.Identifier(kind.table)), [run.run_id, files]))
        for kind in KINDS
    )
    database.execute(_MARK, [[each.file_id for each in file.having("accepted", "held")]])
    database.execute(query("records/reread_refused_and_held"), [RECORDS_FOLDER])
    refresh_after_records(database)
    return f"{counted(rows, 'row')} went out of use."
