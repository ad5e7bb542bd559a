"""Reviewing the records in force: remember each part's system, and give notice of rows that are not used."""

import shlex

from tailwatch.bundled import query
from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.storage.database import Database
from tailwatch.storage.notices import replace_notices
from tailwatch.wording import counted

_NOTICES = {
    "held": "{path} has {rows} held back as doubtful, so what was in force stays; first, {first}. {advice}",
    "refused": "{path} has {rows} that cannot be used, so what was in force stays; first, {first}.",
    "unclear": "{path} has {rows} whose system is unclear; first, {first}.",
}


def review_records(database: Database) -> None:
    database.execute(query("records/remember_systems"))
    _update_notices(database)


def refresh_after_records(database: Database) -> None:
    """Bring every feed and the notices up to date, in the transaction that changed the records."""
    for feed in database.column("SELECT feed FROM feed ORDER BY feed"):
        database.execute("CALL refresh_feed(%s)", [feed])
    _update_notices(database)


def what_to_do(path: str) -> str:
    return f"Correct the file or, if it is right, run `tailwatch files confirm {shlex.quote(path)}`."


def _update_notices(database: Database) -> None:
    unused = database.rows(query("records/unused_rows"), [RECORDS_FOLDER])
    for kind, sentence in _NOTICES.items():
        notices = {
            path: sentence.format(path=path, rows=counted(rows, "row"), first=first, advice=what_to_do(path))
            for action, path, rows, first in unused
            if action == kind
        }
        replace_notices(database, f"{kind} records", RECORDS_FOLDER, notices)
