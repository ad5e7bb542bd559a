"""A whole run on this machine's cores, without a scheduler."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from tailwatch.config.workspace import RECORDS_FOLDER, Workspace
from tailwatch.errors import TailwatchError
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.preload import preload
from tailwatch.orchestration.runs import Run, abandon_run, close_run, open_run
from tailwatch.orchestration.stage_table import Options, RunKind, Stage, stages_of
from tailwatch.orchestration.watchdog import TimeLimitError, time_limit, watched
from tailwatch.process_pool import ProcessPool
from tailwatch.stages.shards import Shard
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed

log = logging.getLogger(__name__)

GRACE_SECONDS = 5
"""A task that has not heeded its time limit by then is killed."""


def run_night(workspace: Workspace, *, as_of: date | None = None, train: bool = True) -> None:
    with _opened(workspace, "night", as_of=as_of) as run:
        _Runner(workspace, run, {} if train else {"train": None}).run_all()


def run_training(workspace: Workspace, feed: str | None = None, *, tune: bool = False, seed: int = 0) -> None:
    with _opened(workspace, "training", feed=feed) as run:
        options = {"train": {"force": True, "tune": tune, "seed": seed}}
        _Runner(workspace, run, options, tunes=tune).run_all()


def run_retry(workspace: Workspace, feed: str | None = None, *, everything: bool = False) -> None:
    """Read the quarantined files again, or every file that is still in the inbox."""
    with _opened(workspace, "retry", feed=None if feed == RECORDS_FOLDER else feed) as run:
        with connect(workspace) as database:
            database.execute(
                "UPDATE file SET reading_digest = NULL WHERE feed = coalesce(%s, feed) AND status = ANY(%s)",
                [feed, ["quarantined", "accepted", "duplicate"] if everything else ["quarantined"]],
            )
        _Runner(workspace, run, {}).run_all()


@contextmanager
def _opened(
    workspace: Workspace, kind: RunKind, as_of: date | None = None, feed: str | None = None
) -> Iterator[Run]:
    with watched(workspace) as lock_key:
        run = open_run(workspace, kind, as_of=as_of, feed=feed, lock_key=lock_key)
        try:
            yield run
        except BaseException as error:
            cause = (
                "interrupted" if isinstance(error, KeyboardInterrupt) else f"{type(error).__name__}: {error}"
            )
            abandon_run(workspace, run.run_id, cause)
            raise
        close_run(workspace, run.run_id)


class _Task(NamedTuple):
    stage: Stage
    feed: str | None = None
    shard: Shard | None = None


@dataclass(frozen=True)
class _Runner:
    workspace: Workspace
    run: Run
    options: Options
    tunes: bool = False

    @property
    def task_seconds(self) -> float:
        settings = self.workspace.settings
        return settings.run_hours * 3600 if self.tunes else settings.task_minutes * 60

    def run_all(self) -> None:
        feeds, to_do = self.run.feeds, stages_of(self.run.kind, self.options)
        for for_fleet, stages in groupby(to_do, lambda stage: stage.per == "fleet"):
            if not for_fleet:
                feeds = self._run_feeds(list(stages), feeds)
                continue
            for stage in stages:
                if self._attempt(_Task(stage)) is None and stage.is_prerequisite:
                    feeds = []

    def _run_feeds(self, stages: list[Stage], feeds: list[str]) -> list[str]:
        """Each feed goes through the stages at its own pace. Returns those that may go further."""
        remaining = {feed: list(stages) for feed in feeds}
        shards: dict[str, list[Shard]] = {feed: [] for feed in feeds}
        unfinished: Counter[str] = Counter()

        def next_tasks(feed: str) -> list[_Task]:
            while remaining.get(feed):
                stage = remaining[feed].pop(0)
                if stage.divides:
                    shards[feed] = self._attempt(_Task(stage, feed)) or []
                elif stage.per == "feed":
                    return [_Task(stage, feed)]
                elif shards[feed]:
                    return [_Task(stage, feed, shard) for shard in shards[feed]]
            return []

        def submit(tasks: list[_Task], feed: str) -> None:
            unfinished[feed] = len(tasks)
            for task in tasks:
                pool.submit(task, longest_first.index(feed))

        first_tasks = {feed: next_tasks(feed) for feed in feeds}
        # The other feeds then fill the longest one's gaps.
        longest_first = sorted(feeds, key=lambda feed: -len(shards[feed]))
        workers = self.workspace.settings.workers
        # Tuning forks, which torch refuses in a process that has trained on a machine with a GPU.
        forks = workers if workers > 1 or self.tunes else 0
        with ProcessPool(self._attempt, forks, self.task_seconds + GRACE_SECONDS) as pool:
            for feed, tasks in first_tasks.items():
                submit(tasks, feed)
            pool.start_waiting()
            busy = [feed for feed in feeds if forks and shards[feed]]
            if len(busy) > 1:
                self._preload(busy)
            for task, outcome in pool.results():
                feed = str(task.feed)
                unfinished[feed] -= 1
                if outcome is None and task.stage.is_prerequisite:
                    remaining.pop(feed, None)
                if not unfinished[feed]:
                    submit(next_tasks(feed), feed)
                    if busy == [feed]:
                        # A lone feed's validation imports its library while this process imports the others.
                        pool.start_waiting()
                        self._preload([busy.pop()], for_validation=False)
        return list(remaining)

    def _preload(self, feeds: list[str], for_validation: bool = True) -> None:
        """Later forks inherit the libraries. One that will not load fails only the stages that need it."""
        with self._contained():
            systems = [load_feed(self.workspace, feed).system for feed in feeds if self.run.kind != "retry"]
            preload(systems, for_validation)

    def _attempt(self, task: _Task) -> Any:
        """None where it failed. The failure is kept with the run, and raised when that closes."""
        options = self.options.get(task.stage.name) or {}
        with self._contained():
            return run_stage(
                self.workspace, self.run.run_id, task.stage.name, task.feed, task.shard, **options
            )

    @contextmanager
    def _contained(self) -> Iterator[None]:
        try:
            with time_limit(self.task_seconds):
                yield
        except TailwatchError, TimeLimitError:
            pass
        except Exception:
            log.exception("Unexpected failure")
