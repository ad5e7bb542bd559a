"""A whole run in this process, without a scheduler. The order of stages is the DAGs'."""

import logging
from collections.abc import Callable
from datetime import date
from functools import partial

from tailwatch import night
from tailwatch.errors import TailwatchError
from tailwatch.storage.database import connect
from tailwatch.workspace import RECORDS_FOLDER, Workspace

log = logging.getLogger(__name__)


def run_night(workspace: Workspace, *, as_of: date | None = None, train: bool = True) -> None:
    run = night.open_run(workspace, "night", as_of=as_of)
    succeeds = partial(_succeeds, workspace, run.run_id)
    # Without the records, results would be credited to the wrong parts.
    if succeeds(night.take_records):
        for feed in run.feeds:
            if succeeds(take_in, feed):
                if train:
                    succeeds(night.train, feed)
                succeeds(night.score, feed)
    succeeds(night.plan)
    succeeds(night.report)
    night.close_run(workspace, run.run_id)


def run_training(workspace: Workspace, feed: str | None = None, *, tune: bool = False, seed: int = 0) -> None:
    run = night.open_run(workspace, "training", feed=feed)
    succeeds = partial(_succeeds, workspace, run.run_id)
    if succeeds(night.take_records):
        for name in run.feeds:
            if succeeds(take_in, name):
                succeeds(partial(night.train, force=True, tune=tune, seed=seed), name)
    night.close_run(workspace, run.run_id)


def run_retry(workspace: Workspace, feed: str | None = None, *, everything: bool = False) -> None:
    """Read the quarantined files again, or every file that is still in the inbox."""
    only_records = feed == RECORDS_FOLDER
    run = night.open_run(workspace, "retry", feed=None if only_records else feed)
    with connect(workspace) as database:
        database.execute(
            "UPDATE file SET reading_digest = NULL WHERE feed = coalesce(%s, feed) AND status = ANY(%s)",
            [feed, ["quarantined", "accepted", "duplicate"] if everything else ["quarantined"]],
        )
    if _succeeds(workspace, run.run_id, night.take_records):
        for name in run.feeds:
            _succeeds(workspace, run.run_id, take_in, name)
    night.close_run(workspace, run.run_id)


def take_in(workspace: Workspace, run_id: int, feed: str) -> None:
    night.ingest(workspace, run_id, feed)
    night.validate(workspace, run_id, feed)


def _succeeds(workspace: Workspace, run_id: int, stage: Callable[..., object], *feed: str) -> bool:
    """A failure is kept with the run, and `close_run` reports it."""
    try:
        stage(workspace, run_id, *feed)
    except TailwatchError:
        return False
    except Exception:
        log.exception("Unexpected failure")
        return False
    return True
