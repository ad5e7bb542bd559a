"""The time limits of a run without a scheduler, and a process that reports the run's death."""

import multiprocessing
import os
import secrets
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.orchestration.runs import abandon_run
from tailwatch.stages.report.mail import outage_mailed
from tailwatch.storage.database import connect
from tailwatch.storage.private_files import wait_until


class TimeLimitError(BaseException):
    """Not an Exception, or a stage would catch it and blame the file that it was reading."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    def expire(*_: object) -> None:
        raise TimeLimitError(f"stopped after {seconds / 60:g} minutes (see the setting task_minutes)")

    with ExitStack() as stack:
        # Only the main thread is told of signals.
        if threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, expire))
            stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, seconds)
        yield


@contextmanager
def watched(workspace: Workspace) -> Iterator[int]:
    """Yields the key of a lock that shows this process to be alive, to store with its run."""
    lock_key = secrets.randbits(63)
    # Forked before the lock is taken, so that it does not keep the lock alive.
    watchdog = multiprocessing.get_context("fork").Process(
        target=_watch, args=(workspace, lock_key, psutil.Process())
    )
    watchdog.start()
    with ExitStack() as stack:
        stack.callback(watchdog.join)
        stack.callback(watchdog.kill)
        with outage_mailed(workspace):
            database = stack.enter_context(connect(workspace))
        database.execute("SELECT pg_advisory_lock(%s)", [lock_key])
        yield lock_key


def _watch(workspace: Workspace, lock_key: int, run: psutil.Process) -> None:
    """Outlives a kill of the run's process group, and the SIGTERM that stops a service."""
    os.setsid()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    hours, cause = workspace.settings.run_hours, "its process was killed"
    if not wait_until(lambda: os.getppid() != run.pid, hours * 3600, every=0.5):
        cause = f"it was stopped after {hours:g} hours (see the setting run_hours)"
        for process in [run, *run.children(recursive=True)]:
            if process.pid != os.getpid():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
    try:
        with outage_mailed(workspace), connect(workspace) as database:
            run_id = database.value("SELECT run_id FROM run WHERE lock_key = %s", [lock_key])
        abandon_run(workspace, run_id, cause)
    except TailwatchError as error:
        sys.exit(f"Error: {error}")
