"""A night that hangs or dies is failed, and someone is told."""

import os
import signal
import time
from datetime import timedelta

import psutil
import pytest
from pydantic import SecretStr

from tailwatch.config.workspace import Workspace
from tailwatch.datasets.simulator import simulate
from tailwatch.errors import TailwatchError
from tailwatch.operations.backup import back_up, restore_backup
from tailwatch.operations.doctor import diagnose
from tailwatch.orchestration import local_runner
from tailwatch.orchestration.catch_up import catch_up
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import close_run, open_run
from tailwatch.storage.database import connect
from tailwatch.storage.private_files import wait_until
from tests import toy_system
from tests.resilience import faults
from tests.site import Site
from tests.toy_system import day, flights

pytestmark = pytest.mark.usefixtures("mailbox")
STATUSES = "SELECT status FROM runs ORDER BY run_id"


@pytest.fixture
def stuck_night(site, mailbox):
    """Starts a night in a process of its own, which waits in its first stage."""
    with connect(site.workspace) as database:
        database.lock("stage records")

        def start(**settings):
            process = faults.start_night(site.with_settings(**settings))
            assert wait_until(lambda: site.rows("TABLE stages"), 120, every=0.2)
            return process

        yield start


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_night_that_is_killed_is_failed_and_emailed_at_once(site, stuck_night, mailbox, how):
    os.kill(stuck_night().pid, how)
    assert wait_until(lambda: mailbox, 60)
    assert mailbox.subjects == ["THE NIGHT FAILED"]
    assert site.rows(STATUSES) == site.rows("SELECT status FROM stages") == [("failed",)]


def test_a_night_that_outlasts_its_hours_is_stopped_and_emailed(site, stuck_night, mailbox):
    process = stuck_night(run_hours=8 / 3600)
    assert faults.ended(process) == -signal.SIGKILL
    assert wait_until(lambda: mailbox, 60)
    assert "run_hours" in mailbox[0].get_content()


def test_a_night_whose_machine_stopped_is_noticed_by_the_doctor_and_the_next_run_but_not_before(
    site, stuck_night, mailbox
):
    def last_night():
        return next(found.level for found in diagnose(site.workspace) if found.subject == "last night")

    process = psutil.Process(stuck_night().pid)
    open_run(site.workspace, "retry")
    assert (site.rows(STATUSES)[0], last_night()) == (("running",), "note")
    for member in [*process.children(), process]:
        member.kill()
    assert wait_until(lambda: last_night() == "PROBLEM", 60, every=0.5)
    open_run(site.workspace, "retry")
    assert site.rows(STATUSES)[0] == ("failed",)
    assert mailbox.subjects == ["THE NIGHT FAILED"]


def test_a_run_of_airflows_that_has_long_been_silent_is_failed_by_the_next(site, mailbox):
    for name in ("deleted", "at work"):
        open_run(site.workspace, "night", airflow_run_id=name)
    with connect(site.workspace) as database:
        database.execute("UPDATE run SET started_at = started_at - %s WHERE run_id = 1", [timedelta(days=1)])
    open_run(site.workspace, "night", airflow_run_id="tonight")
    assert site.rows(STATUSES) == [("failed",), ("running",), ("running",)]
    assert mailbox.subjects == ["THE NIGHT FAILED"]


@pytest.mark.parametrize(
    ("workers", "hang"), [(1, lambda: time.sleep(600)), (2, lambda: os.kill(os.getpid(), signal.SIGSTOP))]
)
def test_a_task_that_hangs_fails_its_own_feed_and_is_emailed(site, mailbox, monkeypatch, workers, hang):
    for feed, bias in (("hanging", 0.5), ("sound", 0)):
        site.toy_feed(feed, model={"bias": bias})
        site.drop(f"{feed}/a.csv", flights(position=feed))
    site.night(train=False)
    # However busy the machine is, a task that does not hang has time enough.
    began = time.monotonic()
    site.night(train=False)
    minutes = (3 + 3 * (time.monotonic() - began)) / 60
    fit = toy_system.TyreMethod.fit
    monkeypatch.setattr(
        toy_system.TyreMethod, "fit", lambda self, *given: hang() if self.settings.bias else fit(self, *given)
    )
    monkeypatch.setattr(local_runner, "GRACE_SECONDS", 0)
    with pytest.raises(TailwatchError, match=r"^hanging: train failed: (stopped after|cut short)"):
        site.with_settings(workers=workers, task_minutes=minutes).night()
    assert site.rows("SELECT DISTINCT feed FROM rul") == [("sound",)], site.rows("TABLE stages")
    assert mailbox.subjects[-1].startswith("THE NIGHT FAILED")
    assert site.rows("SELECT * FROM stages WHERE status = 'running'") == []


def test_a_cleared_validation_reads_the_files_that_a_broken_feed_left_unqueued(site):
    site.drop("tyres/a.csv", flights(tread=2))
    (site.workspace.feeds / "tyres.toml").write_text("system = ")
    with pytest.raises(TailwatchError, match=r"tyres\.toml"):
        site.night()
    site.toy_feed()
    run_stage(site.workspace, 1, "validate", "tyres")
    catch_up(site.workspace, 1, {})
    close_run(site.workspace, 1)
    assert site.rows(STATUSES) == [("succeeded",)]
    assert "T5" in (site.workspace.reports / f"{day(0).date()}/worklist.csv").read_text()


def test_a_backup_made_during_a_night_is_restored_with_that_night_ended(
    site, mailbox, new_database, tmp_path
):
    open_run(site.workspace, "night", airflow_run_id="under way")
    back_up(site.workspace, tmp_path / "backup")
    restored = Site(Workspace.open(tmp_path / "restored")).with_settings(
        database_url=SecretStr(new_database())
    )
    restore_backup(restored.workspace, tmp_path / "backup")
    assert (restored.rows(STATUSES), mailbox) == ([("failed",)], [])


def test_a_simulated_workspace_takes_no_as_of_date_beyond_its_last_night(site):
    for _ in range(2):
        simulate(site.workspace, aircraft=6, nights=3, systems=["engine"])
    assert open_run(site.workspace, "night", as_of=day(3).date())
    with pytest.raises(TailwatchError, match="in the future"):
        site.night(as_of=day(365 * 45).date())
