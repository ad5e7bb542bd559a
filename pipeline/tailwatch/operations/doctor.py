"""Check each part of an installation, and say what to do about whatever is wrong."""

import shutil
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Literal

import psycopg2

from tailwatch.config.workspace import RECORDS_FOLDER, Location, Workspace
from tailwatch.errors import TailwatchError
from tailwatch.operations.lake_objects import objects_in_use, referenced_objects
from tailwatch.operations.servers import airflow
from tailwatch.orchestration.runs import lost_runs
from tailwatch.stages.ingest.inbox import list_finished
from tailwatch.stages.training.model_files import load_model
from tailwatch.stages.training.registry import live_version
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import feed_names, load_feed, retired_names
from tailwatch.storage.lake import Lake
from tailwatch.storage.migrations import reapply_definitions
from tailwatch.storage.schema import TABLES, schema_drift
from tailwatch.storage.stores import open_store
from tailwatch.systems.method import TRENDS_ALONE
from tailwatch.wording import counted

Level = Literal["ok", "note", "PROBLEM"]
Outcome = tuple[Level, str]

LOW_SPACE_BYTES = 1 << 30
_LAST_NIGHT = "SELECT * FROM run WHERE kind = 'night' AND status <> 'running' ORDER BY run_id DESC LIMIT 1"


@dataclass(frozen=True)
class CheckResult:
    subject: str
    level: Level
    message: str


def diagnose(workspace: Workspace, *, thorough: bool = False) -> Iterator[CheckResult]:
    reachable = "Check database_url, and that the server is up."
    database = _checked("database", partial(_database, workspace), reachable)
    yield database
    if database.level == "ok":
        yield _checked("schema", partial(_schema, workspace))
    access = "Check the setting, and this user's rights or S3 credentials."
    yield _checked("inbox", partial(_inbox, workspace), access)
    yield _checked("lake", lambda: _writable(workspace.lake), access)
    yield _checked("reports", lambda: _writable(workspace.reports), access)
    if not feed_names(workspace):
        yield CheckResult("feeds", "note", "There are none. Make one with `tailwatch feeds new`.")
    for name in feed_names(workspace):
        feed = _checked(f"feed {name}", partial(_feed, workspace, name), "Correct the feed file.")
        yield feed
        if feed.level == database.level == "ok":
            retrain = "Or train anew: `tailwatch train`."
            yield _checked(f"model {name}", partial(_model, workspace, name), retrain)
    if database.level == "ok":
        yield _checked("lake objects", partial(_lake_objects, workspace, thorough))
        yield _checked("files", partial(_files, workspace))
        yield _checked("last night", partial(_last_night, workspace))
    yield _checked("Airflow", partial(_airflow, workspace))


def repair_schema(workspace: Workspace) -> None:
    with connect(workspace) as database:
        try:
            reapply_definitions(database.connection)
        except psycopg2.ProgrammingError as error:
            raise TailwatchError(
                f"The views cannot be made afresh: {error.diag.message_primary}. Drop any view that you have "
                "replaced with one of other columns. If a table is missing, restore a backup."
            ) from None


def _checked(subject: str, check: Callable[[], Outcome], advice: str = "") -> CheckResult:
    try:
        return CheckResult(subject, *check())
    except TailwatchError as error:
        return CheckResult(subject, "PROBLEM", f"{str(error).rstrip('.')}. {advice}".strip())
    except psycopg2.ProgrammingError as error:
        return CheckResult(subject, "PROBLEM", f"Not checked: {error.diag.message_primary}.")


def _database(workspace: Workspace) -> Outcome:
    with connect(workspace) as database:
        return "ok", f"PostgreSQL {database.value('SHOW server_version')}, with every migration."


def _schema(workspace: Workspace) -> Outcome:
    with connect(workspace) as database, database.connection.cursor() as cursor:
        drifted = schema_drift(cursor)
    if not drifted:
        return "ok", "Every table, view and routine is as Tailwatch made it."
    named = "; ".join(f"{kind} {name} is {state}" for kind, name, state in drifted[:3])
    others = f"; and {counted(len(drifted) - 3, 'other')}" if len(drifted) > 3 else ""
    repair = "`tailwatch doctor --repair` makes them afresh"
    advice = "Restore a backup" if drifted[0].kind in TABLES else repair
    return "PROBLEM", f"The {named}{others}. {advice}."


def _inbox(workspace: Workspace) -> Outcome:
    found = list_finished(open_store(workspace.inbox))
    known = {RECORDS_FOLDER, *feed_names(workspace), *retired_names(workspace)}
    if unread := sorted({each.key.partition("/")[0] for each in found} - known):
        return "PROBLEM", f"No feed reads {', '.join(unread[:5])}. Move it into a feed's folder in the inbox."
    return "ok", f"{counted(len(found), 'file')} in {workspace.inbox}."


def _writable(location: Location) -> Outcome:
    store, key = open_store(location), f".doctor-{uuid.uuid4().hex}"
    store.write(key, b"")
    store.read(key)
    store.delete(key)
    if isinstance(location, Path) and (free := shutil.disk_usage(location).free) < LOW_SPACE_BYTES:
        return "PROBLEM", f"Only {free >> 20} MiB is free at {location}. Add space, or see `tailwatch prune`."
    return "ok", f"{location} can be written and read."


def _feed(workspace: Workspace, name: str) -> Outcome:
    feed = load_feed(workspace, name)
    return "ok", f"{feed.system}, {counted(len(feed.channels), 'channel')}."


def _model(workspace: Workspace, name: str) -> Outcome:
    with connect(workspace) as database:
        live = live_version(database, load_feed(workspace, name))
        waiting = database.value(
            "SELECT verdict FROM training WHERE feed = %s AND outcome = 'waiting' ORDER BY training_id DESC",
            [name],
        )
    if live is None:
        why = f" ({waiting})" if waiting else ""
        return "note", f"None fits this feed yet{why}. The night trains one when it can."
    load_model(Lake(workspace.lake), live.manifest_key)
    if live.model_kind == TRENDS_ALONE:
        return "ok", "Trends alone judge it. A model of remaining life needs failures on record."
    if live.is_baseline:
        return "note", f"The baseline ({live.model_kind}) serves. `tailwatch models list {name}` says why."
    return "ok", f"Version {live.model_version} ({live.model_kind}) loads."


def _lake_objects(workspace: Workspace, thorough: bool) -> Outcome:
    lake = Lake(workspace.lake)
    with connect(workspace) as database:
        known, in_use = referenced_objects(database, lake), objects_in_use(database, lake)
    lost = known - {found.key for found in lake.store.list()}
    if needed := lost & in_use:
        return "PROBLEM", (
            f"{len(needed):,} missing, such as {lake.store.locate(min(needed))}. Restore them from a backup, "
            "or make them again: recordings with `tailwatch retry FEED --all`, models with `tailwatch train`."
        )
    for key in known - lost if thorough else ():
        lake.get(key)
    if lost:
        return "note", f"{len(lost):,} missing, all of recordings or models that have since been replaced."
    return "ok", f"All {len(known):,} are {'intact' if thorough else 'there'}."


def _files(workspace: Workspace) -> Outcome:
    with connect(workspace) as database:
        count = database.value("SELECT count(*) FROM file WHERE status = 'quarantined'")
    if count:
        return "note", f"{count:,} quarantined. The view tailwatch.problems says why; then `tailwatch retry`."
    return "ok", "None is quarantined."


def _last_night(workspace: Workspace) -> Outcome:
    with connect(workspace) as database:
        runs, lost = database.rows(_LAST_NIGHT), lost_runs(workspace, database)
    if lost:
        return "PROBLEM", f"Run {lost[-1]} stopped without finishing. Run again: its work is carried on."
    if not runs:
        return "note", "No night has finished yet. Start one with `tailwatch run`."
    [run] = runs
    if run.status == "failed":
        advice = "The view tailwatch.stages says why. Mend that, and run again."
        return "PROBLEM", f"Run {run.run_id} failed. {advice}"
    if (age := datetime.now(UTC) - run.finished_at) > timedelta(days=2):
        return "note", f"No night has finished for {age.days} days. Check that the scheduler is running."
    return "ok", f"Run {run.run_id} succeeded at {run.finished_at:%Y-%m-%d %H:%M} UTC."


def _airflow(workspace: Workspace) -> Outcome:
    session = airflow.running(workspace)
    if session is None:
        advice = "Unless you run another, start it with `tailwatch up`."
        return "note", f"The workspace's own is not running. {advice}"
    if not session.is_healthy():
        logs = workspace.home / "airflow"
        return "PROBLEM", f"Not healthy. See the logs in {logs}, then `tailwatch down` and `up`."
    return "ok", f"Healthy at {session.address}."
