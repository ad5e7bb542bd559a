import logging
import os
import signal

from tailwatch.orchestration.process_pool import side_by_side


def test_a_task_that_is_killed_fails_its_own_step_and_no_other(tmp_path):
    outcomes = {}

    def chain(name, task):
        outcomes[name] = yield [task, lambda: (tmp_path / name).touch() is None]

    killed = chain("killed", lambda: os.kill(os.getpid(), signal.SIGKILL))
    side_by_side([killed, chain("sound", lambda: True)], workers=2)
    assert outcomes == {"killed": False, "sound": True}
    assert {file.name for file in tmp_path.iterdir()} == {"killed", "sound"}


def test_a_step_starts_only_once_the_one_before_has_ended(tmp_path):
    seen = []

    def chain():
        yield [lambda number=number: (tmp_path / str(number)).touch() is None for number in range(5)]
        yield []
        seen.append(len(list(tmp_path.iterdir())))

    side_by_side([chain()], workers=2)
    assert seen == [5]


def test_what_a_task_logs_reaches_the_parent(caplog):
    def chain():
        yield [
            lambda: logging.getLogger("tailwatch.orchestration.night").warning("from %s", "a fork") is None
        ] * 2

    side_by_side([chain()], workers=2)
    assert caplog.messages == ["from a fork"] * 2


def test_a_task_that_is_killed_with_no_other_beside_it_leaves_the_run_alive():
    here, outcomes = os.getpid(), []

    def chain():
        outcomes.append((yield [lambda: os.getpid() == here or os.kill(os.getpid(), signal.SIGKILL)]))

    side_by_side([chain()], workers=2)
    assert outcomes == [False]
