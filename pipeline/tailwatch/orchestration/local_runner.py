"""A whole run on this machine's cores, without a scheduler. The order of stages is the DAGs'."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from functools import partial

from tailwatch.config.workspace import RECORDS_FOLDER, Workspace
from tailwatch.errors import TailwatchError
from tailwatch.orchestration import night
from tailwatch.orchestration.preload import preload
from tailwatch.orchestration.process_pool import Chain, Task, side_by_side
from tailwatch.orchestration.runs import Run, RunKind, abandon_run
from tailwatch.orchestration.watchdog import TimeLimitError, time_limit, watched
from tailwatch.stages.shards import Shard
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed

log = logging.getLogger(__name__)

GRACE_SECONDS = 5
"""A task that has not heeded its time limit by then is killed."""


def run_night(workspace: Workspace, *, as_of: date | None = None, train: bool = True) -> None:
    with _running(workspace, "night", as_of=as_of) as run:
        run.each_feed(night.train if train else None, score=True)
        run.attempt(night.plan)
        run.attempt(night.report)


def run_training(workspace: Workspace, feed: str | None = None, *, tune: bool = False, seed: int = 0) -> None:
    with _running(workspace, "training", feed=feed, tunes=tune) as run:
        run.each_feed(partial(night.train, force=True, tune=tune, seed=seed))


def run_retry(workspace: Workspace, feed: str | None = None, *, everything: bool = False) -> None:
    """Read the quarantined files again, or every file that is still in the inbox."""
    with _running(workspace, "retry", feed=None if feed == RECORDS_FOLDER else feed) as run:
        with connect(workspace) as database:
            database.execute(
                "UPDATE file SET reading_digest = NULL WHERE feed = coalesce(%s, feed) AND status = ANY(%s)",
                [feed, ["quarantined", "accepted", "duplicate"] if everything else ["quarantined"]],
            )
        run.each_feed()


def take_in(workspace: Workspace, run_id: int, feed: str) -> None:
    night.queue(workspace, run_id, feed)
    night.validate(workspace, run_id, feed)


def _preload_for(workspace: Workspace, run_id: int, feeds: list[str]) -> None:
    """Shaped as a stage, so that a library that will not load fails only the stages that need it."""
    preload([load_feed(workspace, feed).system for feed in feeds])


@contextmanager
def _running(
    workspace: Workspace,
    kind: RunKind,
    as_of: date | None = None,
    feed: str | None = None,
    tunes: bool = False,
) -> Iterator[_Run]:
    settings = workspace.settings
    with watched(workspace) as lock_key:
        opened = night.open_run(workspace, kind, as_of=as_of, feed=feed, lock_key=lock_key)
        try:
            yield _Run(workspace, opened, settings.run_hours * 3600 if tunes else settings.task_minutes * 60)
        except BaseException as error:
            cause = (
                "interrupted" if isinstance(error, KeyboardInterrupt) else f"{type(error).__name__}: {error}"
            )
            abandon_run(workspace, opened.run_id, cause)
            raise
        night.close_run(workspace, opened.run_id)


@dataclass(frozen=True)
class _Run:
    workspace: Workspace
    opened: Run
    task_seconds: float

    def each_feed(self, train: Callable[..., str] | None = None, score: bool = False) -> None:
        # Without the records, results would be credited to the wrong parts.
        if self.attempt(night.take_records) is None:
            return
        queued = {feed: self.attempt(night.queue, feed) for feed in self.opened.feeds}
        queues = {feed: shards for feed, shards in queued.items() if shards is not None}
        longest_first = sorted(queues, key=lambda feed: -len(queues[feed]))
        busy = [feed for feed in queues if queues[feed]]
        side_by_side(
            [self._chain(feed, queues[feed], train, score) for feed in longest_first],
            self.workspace.settings.workers,
            partial(self.attempt, _preload_for, busy if train or score else []) if busy else None,
            self.task_seconds + GRACE_SECONDS,
        )

    def _chain(self, feed: str, shards: list[Shard], train: Callable[..., str] | None, score: bool) -> Chain:
        yield [self._task(night.ingest, feed, shard) for shard in shards]
        if not (yield [self._task(night.validate, feed)]):
            return
        if train:
            yield [self._task(train, feed)]
        if score:
            yield [
                self._task(night.score, feed, shard)
                for shard in self.attempt(night.divide_scoring, feed) or []
            ]
            yield [self._task(night.score, feed)]

    def _task(self, stage: Callable[..., str], *arguments: object) -> Task:
        return lambda: self.attempt(stage, *arguments) is not None

    def attempt[Outcome](self, stage: Callable[..., Outcome], *arguments: object) -> Outcome | None:
        """None where it failed. The failure is kept with the run, and raised when that closes."""
        try:
            with time_limit(self.task_seconds):
                return stage(self.workspace, self.opened.run_id, *arguments)
        except TailwatchError, TimeLimitError:
            return None
        except Exception:
            log.exception("Unexpected failure")
            return None
