"""Running chains of tasks on every core, each task in a forked process.

A fork starts with the parent's libraries loaded, gives its memory back, and takes no other task down with it.
One worker needs no forks.
"""

import gc
import logging
import logging.handlers
import math
import multiprocessing
import sys
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from types import SimpleNamespace
from typing import Any, cast

from tailwatch.progress import Bars, relay_progress

Task = Callable[[], bool]
Chain = Generator[list[Task], bool]
"""Yields tasks that may run together. Once they have all ended, it is told whether they all succeeded."""

_FORK = multiprocessing.get_context("fork")


@dataclass
class _Step:
    chain: Chain
    unfinished: int
    succeeded: bool = True


def side_by_side(
    chains: list[Chain],
    workers: int,
    meanwhile: Callable[[], object] | None = None,
    task_seconds: float = math.inf,
) -> None:
    """An earlier chain's tasks start first: put the longest in front, and the others fill its gaps.

    `meanwhile` runs here once the first tasks have started, so later ones inherit what it imports.
    A forked task that outlasts `task_seconds` is killed.
    """
    ready: list[tuple[_Step, Task]] = []
    running: dict[Connection, tuple[_Step, BaseProcess, float]] = {}

    def advance(chain: Chain, succeeded: bool | None) -> None:
        with suppress(StopIteration):
            tasks = chain.send(cast(bool, succeeded))
            step = _Step(chain, len(tasks))
            ready.extend((step, task) for task in tasks)
            ready.sort(key=lambda waiting: chains.index(waiting[0].chain))
            if not tasks:
                advance(chain, True)

    def end(step: _Step, succeeded: bool) -> None:
        step.unfinished -= 1
        step.succeeded &= succeeded
        if not step.unfinished:
            advance(step.chain, step.succeeded)

    for chain in chains:
        advance(chain, None)
    while ready and workers == 1:
        step, task = ready.pop(0)
        end(step, task())
    bars = Bars()
    try:
        while ready or running:
            while ready and len(running) < workers:
                step, task = ready.pop(0)
                pipe, process = _started(task)
                running[pipe] = step, process, time.monotonic() + task_seconds
            if meanwhile:
                meanwhile()
                meanwhile = None
            for pipe in cast(list[Connection], wait(running, timeout=1)):
                if not _heard(pipe, bars):
                    step, process, _ = running.pop(pipe)
                    process.join()
                    end(step, process.exitcode == 0)
            for _, process, deadline in running.values():
                if time.monotonic() > deadline:
                    process.kill()
    finally:
        bars.hide()
        for _, process, _ in running.values():
            process.kill()
            process.join()


def _started(task: Task) -> tuple[Connection, BaseProcess]:
    hearing, telling = _FORK.Pipe(duplex=False)
    with telling:
        process = _FORK.Process(target=_work, args=(task, hearing, telling))
        process.start()
    return hearing, process


def _work(task: Task, hearing: Connection, telling: Connection) -> None:
    hearing.close()
    # The collector would otherwise walk, and so copy, every page of the parent's libraries.
    gc.freeze()
    # Once glibc has freed a block this large, it reuses smaller ones instead of mapping new pages for each.
    bytes(30 << 20)
    if torch := sys.modules.get("torch"):
        # Its threads do not survive a fork, and waiting for them would never end.
        torch.set_num_threads(1)

    def tell(message: object) -> None:
        with suppress(BrokenPipeError):
            telling.send(message)

    log = logging.getLogger("tailwatch")
    log.handlers = [logging.handlers.QueueHandler(cast(Any, SimpleNamespace(put_nowait=tell)))]
    log.propagate = False
    relay_progress(tell)
    try:
        sys.exit(0 if task() else 1)
    except KeyboardInterrupt:
        sys.exit(1)


def _heard(pipe: Connection, bars: Bars) -> bool:
    """Pass on what a task has logged or got done. False once it has ended."""
    try:
        message = pipe.recv()
    except EOFError, OSError:
        bars.remove(pipe)
        pipe.close()
        return False
    if isinstance(message, logging.LogRecord):
        bars.hide()
        logging.getLogger(message.name).handle(message)
    else:
        bars.show(pipe, *message)
    return True
