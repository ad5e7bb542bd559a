"""A pool of forked processes, for a run's stages and for tuning trials.

A fork starts with the parent's libraries and data loaded. Unlike the standard library's pools, this one
outlives a worker that is killed, and can kill one that overruns.
"""

import gc
import logging
import logging.handlers
import math
import multiprocessing
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from types import SimpleNamespace
from typing import Any, NamedTuple, Self, cast

from tailwatch.progress import ProgressBars, relay_progress

_FORK = multiprocessing.get_context("fork")


class _Finished(NamedTuple):
    result: Any
    error: Exception | None = None


class _Running[Task](NamedTuple):
    task: Task
    deadline: float


@dataclass
class ProcessPool[Task, Result]:
    """Applies `work` to tasks. Tasks and results must be picklable, and `work` need not be."""

    work: Callable[[Task], Result]
    workers: int
    """With 0, tasks run one by one in this process."""
    task_seconds: float = math.inf
    reuse_workers: bool = False
    """Otherwise each task has a new fork, which gives its memory back."""

    def __post_init__(self) -> None:
        self._waiting: list[tuple[int, Task]] = []
        self._processes: dict[Connection, BaseProcess] = {}
        self._running: dict[Connection, _Running[Task]] = {}
        self._bars = ProgressBars()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for pipe in list(self._processes):
            self._stop(pipe)

    def submit(self, task: Task, rank: int = 0) -> None:
        """Tasks start by lowest rank, and then in the order of their submission."""
        self._waiting.append((rank, task))
        self._waiting.sort(key=lambda waiting: waiting[0])

    def start_waiting(self) -> None:
        while self._waiting and len(self._running) < self.workers:
            _, task = self._waiting.pop(0)
            pipe = next(iter(self._processes.keys() - self._running.keys()), None) or self._fork()
            self._running[pipe] = _Running(task, time.monotonic() + self.task_seconds)
            with suppress(ConnectionError):
                pipe.send(task)

    def results(self, deadline: float = math.inf) -> Iterator[tuple[Task, Result | None]]:
        """Each task as it ends, with None if its process was killed. More may be submitted meanwhile.

        Stops at `deadline`, a time of `time.monotonic`, and raises whatever `work` raised.
        """
        while self._waiting and not self.workers:
            _, task = self._waiting.pop(0)
            yield task, self.work(task)
        while (self._waiting or self._running) and time.monotonic() < deadline:
            self.start_waiting()
            for pipe in cast(list[Connection], wait(self._running, min(1, deadline - time.monotonic()))):
                if finished := self._receive(pipe):
                    task = self._running.pop(pipe).task
                    if not self.reuse_workers or finished.result is None:
                        self._stop(pipe)
                    if finished.error:
                        raise finished.error
                    yield task, finished.result
            for pipe, running in self._running.items():
                if time.monotonic() > running.deadline:
                    self._processes[pipe].kill()

    def _fork(self) -> Connection:
        ours, theirs = _FORK.Pipe()
        # Airflow's workers are daemons, which may not have children lest those outlive them. These do not.
        parent = multiprocessing.current_process()
        was_daemon, parent.daemon = parent.daemon, False
        with theirs:
            process = _FORK.Process(target=_serve, args=(self.work, ours, theirs))
            process.start()
        parent.daemon = was_daemon
        self._processes[ours] = process
        return ours

    def _stop(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        self._bars.remove(pipe)
        pipe.close()

    def _receive(self, pipe: Connection) -> _Finished | None:
        """Log records and progress are passed on."""
        try:
            message = pipe.recv()
        except EOFError, OSError:
            return _Finished(None)
        if isinstance(message, _Finished):
            return message
        if isinstance(message, logging.LogRecord):
            self._bars.hide()
            logging.getLogger(message.name).handle(message)
        else:
            self._bars.show(pipe, *message)
        return None


def _serve(work: Callable[[Any], object], parents_end: Connection, pipe: Connection) -> None:
    parents_end.close()
    # The collector would otherwise walk, and so copy, every page of the parent's libraries.
    gc.freeze()
    # Once glibc has freed a block this large, it reuses smaller ones instead of mapping new pages for each.
    bytes(30 << 20)
    if torch := sys.modules.get("torch"):
        # Its threads do not survive a fork, and waiting for them would never end.
        torch.set_num_threads(1)

    def send(message: object) -> None:
        with suppress(ConnectionError):
            pipe.send(message)

    log = logging.getLogger("tailwatch")
    log.handlers = [logging.handlers.QueueHandler(cast(Any, SimpleNamespace(put_nowait=send)))]
    log.propagate = False
    relay_progress(send)
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            task = pipe.recv()
            try:
                finished = _Finished(work(task))
            except Exception as error:
                finished = _Finished(None, error)
            sys.stdout.flush()
            send(finished)
