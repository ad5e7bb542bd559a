"""Once a night's data is in: keep what is clear about the records, and give notice of what is not."""

import shlex

from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.storage.database import Database
from tailwatch.storage.notices import replace_notices
from tailwatch.wording import counted

# Not sooner: until every feed has had its turn, a shared position name may look like one system's.
_REMEMBER = """
    INSERT INTO attribution
    SELECT kind, subject, position_key, min(system)
    FROM (
        SELECT 'installations', upper(serial), upper(position), system FROM installation_system
        WHERE system IN (SELECT system FROM feed)
        UNION ALL
        SELECT 'inspections', upper(component), upper(position), system FROM inspection_fit
        WHERE NOT systems_differ
          AND row_id IN (SELECT row_id FROM inspection WHERE feed IS NULL AND system IS NULL)
    ) AS clear (kind, subject, position_key, system)
    GROUP BY kind, subject, position_key HAVING min(system) = max(system)
    EXCEPT TABLE attribution
    ON CONFLICT (kind, subject, position_key) DO UPDATE SET system = excluded.system
"""
_DOUBTS = """
    SELECT action, path, count(*) AS rows, (array_agg(doubt.reason ORDER BY source_row))[1] AS first
    FROM (
        SELECT file_id, source_row, action, reason FROM problem WHERE action IN ('held', 'refused')
        UNION ALL
        SELECT file_id, source_row, 'unclear', reason FROM unplaced_record WHERE is_unclear
    ) doubt JOIN file f USING (file_id)
    WHERE f.feed = %s AND (f.status = 'accepted' OR action = 'unclear') GROUP BY action, path
"""
_NOTICES = {
    "held": "{path} has {rows} held back as doubtful, so what was in force stays; first, {first}. {advice}",
    "refused": "{path} has {rows} that cannot be used, so what was in force stays; first, {first}.",
    "unclear": "{path} has {rows} whose system is unclear; first, {first}.",
}


def review_records(database: Database) -> None:
    database.execute(_REMEMBER)
    note_doubts(database)


def what_to_do(path: str) -> str:
    return f"Correct the file or, if it is right, run `tailwatch files confirm {shlex.quote(path)}`."


def note_doubts(database: Database) -> None:
    doubts = database.rows(_DOUBTS, [RECORDS_FOLDER])
    for action, sentence in _NOTICES.items():
        notices = {
            doubt.path: sentence.format(
                path=doubt.path,
                rows=counted(doubt.rows, "row"),
                first=doubt.first,
                advice=what_to_do(doubt.path),
            )
            for doubt in doubts
            if doubt.action == action
        }
        replace_notices(database, f"{action} records", RECORDS_FOLDER, notices)
