"""Take in the new record files, and attribute each feed's recordings to the parts that they name."""

import hashlib
import json
from collections import Counter
from functools import partial

import pandas as pd
from psycopg2 import sql

from tailwatch.bundled import query
from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.ledger import Ledger, LedgerEntry, store_problems
from tailwatch.stages.ingest.unread_files import report_misplaced_files
from tailwatch.stages.records.checking import RecordFile, read_record_file
from tailwatch.stages.records.kinds import KINDS, RecordKind
from tailwatch.stages.records.merging import Changes, merge_records
from tailwatch.stages.records.review import refresh_after_records, what_to_do
from tailwatch.stages.records.suspect_dates import FleetFacts
from tailwatch.storage.aircraft import stored_tails
from tailwatch.wording import counted, tally

_STORED = """
    SELECT r.*, f.path FROM {} r JOIN file f USING (file_id) WHERE r.retired_run_id IS NULL ORDER BY r.row_id
"""
_WITHDRAW = "UPDATE {} SET retired_run_id = %s WHERE row_id = ANY(%s)"
_REPOINT = """
    UPDATE {table} r SET ({columns}) = ({values})
    FROM json_populate_recordset(NULL::{table}, %s) v WHERE r.row_id = v.row_id
"""
_CONFIRMED = """
    SELECT path, sha256 FROM file JOIN file_event USING (file_id) WHERE feed = %s AND event = 'confirmed'
"""


def take_records(run: Context) -> str:
    report_misplaced_files(run)
    return take_record_files(run)


def take_record_files(run: Context) -> str:
    database = run.database
    entries = _read_arrivals(run, ledger := _ledger(run))
    if not entries:
        return "no new files"
    merged = [(kind, changes) for kind in KINDS if (changes := _merge(run, kind, entries))]
    with database.transaction():
        ledger.store_outcomes(entries)
        problems = [_apply(run, kind, changes, entries) for kind, changes in merged]
        database.execute(query("records/accept_files"), {"feed": RECORDS_FOLDER})
        refresh_after_records(database)
    return _summary(entries, problems)


def _ledger(run: Context) -> Ledger:
    """The records folder's ledger. Files that a change of settings affects are marked to be read again."""
    settings = run.workspace.settings
    times = f"{settings.records_timezone} {settings.records_date_order} "
    own_words = json.dumps(settings.removal_reasons)
    if settings.maintenance_actions:
        own_words += json.dumps(settings.maintenance_actions)
    digest = f"{times}{settings.records_encoding} {hashlib.sha256(own_words.encode()).hexdigest()}"
    scope = {"feed": RECORDS_FOLDER, "times": times, "digest": digest}
    run.database.execute(query("records/reread_for_settings"), scope)
    return Ledger(run, RECORDS_FOLDER, digest)


def _read_arrivals(run: Context, ledger: Ledger) -> list[LedgerEntry[RecordFile]]:
    ledger.queue_arrivals()
    if not ledger.queued():
        return []
    # A new file may resolve the conflict for which an earlier row or file was refused or held.
    run.database.execute(query("records/reread_conflicts"), [RECORDS_FOLDER])
    ledger.queue_arrivals()
    entries = list(ledger.read(ledger.queued(), partial(read_record_file, run.workspace)))
    frames = [rows for entry in entries if entry.parsed for rows in (entry.parsed.rows, entry.parsed.refused)]
    tails = [tail for rows in frames if "tail" in rows for tail in rows["tail"].dropna().to_list()]
    spellings = stored_tails(run.database, tails, from_records=True)
    for entry in entries:
        if entry.parsed:
            entry.parsed = entry.parsed.with_tails(spellings)
            entry.data_rows = len(entry.parsed.rows) + len(entry.parsed.refused)
    return entries


def _files(kind: RecordKind, entries: list[LedgerEntry[RecordFile]]) -> dict[str, RecordFile]:
    return {
        entry.arrival.path: entry.parsed
        for entry in entries
        if entry.status == "pending" and entry.parsed and entry.parsed.kind is kind
    }


def _merge(run: Context, kind: RecordKind, entries: list[LedgerEntry[RecordFile]]) -> Changes | None:
    """The changes that this kind's files make. Entries that are held back get that status."""
    if not (files := _files(kind, entries)):
        return None
    approved = set(run.database.rows(_CONFIRMED, [RECORDS_FOLDER]))
    confirmed = [entry.arrival.path for entry in entries if (entry.arrival.path, entry.sha256) in approved]
    stored = run.database.frame(sql.SQL(_STORED).format(sql.Identifier(kind.table))).set_index("row_id")
    changes = merge_records(kind, stored, files, FleetFacts.of(run.workspace, run.database), confirmed)
    for entry in entries:
        if why := changes.held.get(path := entry.arrival.path):
            entry.status = "held"
            entry.reason = f"{why}. {what_to_do(path)}"
    return changes if _files(kind, entries) else None


def _apply(
    run: Context, kind: RecordKind, changes: Changes, entries: list[LedgerEntry[RecordFile]]
) -> pd.DataFrame:
    """Store the changes. Returns the problems, each with its file's path."""
    file_ids = {entry.arrival.path: entry.file_id for entry in entries}
    database, table = run.database, sql.Identifier(kind.table)

    def filed(rows: pd.DataFrame) -> pd.DataFrame:
        return rows.assign(file_id=rows["path"].map(file_ids)).drop(columns="path")

    database.execute(sql.SQL(_WITHDRAW).format(table), [run.run_id, changes.withdrawn.to_list()])
    kept = filed(changes.kept)
    repoint = sql.SQL(_REPOINT).format(
        table=table,
        columns=sql.SQL(", ").join(map(sql.Identifier, kept.columns)),
        values=sql.SQL(", ").join(sql.Identifier("v", name) for name in kept.columns),
    )
    database.execute(repoint, [kept.rename_axis("row_id").reset_index().to_json(orient="records")])
    database.copy(kind.table, filed(changes.added).assign(run_id=run.run_id))
    database.execute("CALL analyse_if_grown(%s)", [kind.table])
    own = (file.problems.assign(path=path) for path, file in _files(kind, entries).items())
    problems = pd.concat([*own, changes.problems], ignore_index=True)
    store_problems(database, filed(problems).assign(count=1))
    return problems


def _summary(entries: list[LedgerEntry[RecordFile]], problems: list[pd.DataFrame]) -> str:
    outcomes = Counter("accepted" if entry.status == "pending" else entry.status for entry in entries)
    parts = [f"{counted(len(entries), 'file')}: {tally(outcomes)}"]
    if problems:
        found = pd.concat(problems)
        actions = Counter(found["action"])
        parts += [f"{counted(actions[name], 'row')} {name}" for name in ("refused", "held") if actions[name]]
        of_files = found[found["source_row"].isna()]
        parts += [f"{path} has {why}" for path, why in zip(of_files["path"], of_files["reason"], strict=True)]
    return "; ".join(parts)
