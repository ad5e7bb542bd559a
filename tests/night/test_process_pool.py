import logging
import os
import signal
import time

import psutil
import pytest

from tailwatch.process_pool import ProcessPool


def results_of(pool, tasks, **options):
    with pool:
        for task in tasks:
            pool.submit(task)
        return dict(pool.results(**options))


@pytest.mark.parametrize("tasks", [[0], [0, 1, 2, 3]])
@pytest.mark.parametrize("reuse", [False, True])
def test_a_task_that_is_killed_has_no_result_and_costs_no_other(tasks, reuse):
    pool = ProcessPool(lambda task: task or os.kill(os.getpid(), signal.SIGKILL), 2, reuse_workers=reuse)
    assert results_of(pool, tasks) == {task: task or None for task in tasks}


@pytest.mark.parametrize(("workers", "reuse", "processes"), [(2, False, 6), (2, True, 2), (0, False, 0)])
def test_each_task_has_a_process_of_its_own_unless_workers_are_reused(workers, reuse, processes):
    pool = ProcessPool(lambda _: os.getpid(), workers, reuse_workers=reuse)
    assert len(set(results_of(pool, range(6)).values()) - {os.getpid()}) == processes


@pytest.mark.parametrize("workers", [0, 1])
def test_a_task_submitted_meanwhile_goes_before_those_of_higher_rank(workers):
    order = []
    with ProcessPool(str, workers) as pool:
        pool.submit("last", rank=1)
        pool.submit("first")
        for task, _ in pool.results():
            order.append(task)
            if task == "first":
                pool.submit("second")
    assert order == ["first", "second", "last"]


def test_a_task_past_its_time_is_killed():
    assert results_of(ProcessPool(time.sleep, 1, task_seconds=0.1), [600]) == {600: None}


def test_tasks_unfinished_at_the_deadline_are_abandoned_and_leave_no_process():
    before = psutil.Process().children()
    assert results_of(ProcessPool(time.sleep, 2), [600, 601, 602], deadline=time.monotonic() + 0.1) == {}
    assert psutil.Process().children() == before


def test_what_a_task_raises_or_logs_reaches_the_parent(caplog):
    def work(task):
        logging.getLogger("tailwatch.stages").warning("from %s", "a fork")
        return 1 / task

    with pytest.raises(ZeroDivisionError):
        results_of(ProcessPool(work, 1), [1, 0])
    assert caplog.messages == ["from a fork"] * 2
