"""One real Airflow, started by `tailwatch up`. The last test stops it."""

import json
import shutil
import sys
import urllib.error
import urllib.parse
import urllib.request
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from importlib.metadata import version

import psutil
import psycopg2
import pytest
from aiosmtpd.controller import Controller
from playwright.sync_api import expect, sync_playwright

from tailwatch.config.workspace import Workspace
from tailwatch.operations.servers import airflow
from tailwatch.storage import postgres
from tailwatch.storage.database import connect
from tailwatch.storage.private_files import wait_until
from tests import servers
from tests.mail import Mailbox
from tests.site import REPOSITORY, Site
from tests.toy_system import day, flights

FEED_STAGES = ("ingest", "feed.validate", "feed.train", "score", "publish")
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Running(Site):
    def up(self):
        done = self.command("up")
        assert done.returncode == 0, done.stderr
        self.address = f"http://127.0.0.1:{self.workspace.settings.airflow_port}"
        self.password = (self.workspace.home / "airflow/password").read_text()
        self.token = self.call("/auth/token", {"username": "admin", "password": self.password})[
            "access_token"
        ]
        return done

    def call(self, path, body=None, token=None, method=None):
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        request = urllib.request.Request(
            self.address + path, body and json.dumps(body).encode(), headers, method=method
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)

    def dags(self, path, body=None, method=None):
        return self.call(f"/api/v2/dags/{path}", body, self.token, method)

    def run(self, dag, name, **parameters):
        self.dags(f"{dag}/dagRuns", {"dag_run_id": name, "logical_date": None, "conf": parameters})
        return self.outcome(dag, name)

    def outcome(self, dag, name):
        """The run's state, and its task instances by stage and label."""
        path = f"{dag}/dagRuns/{name}"
        assert wait_until(lambda: self.dags(path)["state"] in ("success", "failed"), 600, every=1)
        instances = self.dags(f"{path}/taskInstances")["task_instances"]
        tasks = {
            (task["task_id"].removeprefix("feed."), task["rendered_map_index"]): task for task in instances
        }
        return self.dags(path)["state"], tasks

    @contextmanager
    def metadata(self):
        with closing(psycopg2.connect(postgres.database_url(self.workspace, "airflow"))) as connection:
            connection.autocommit = True
            yield connection.cursor()

    def scheduled_training(self, due):
        """Put the next scheduled time at `due`, as if it had come round, and wait for that run."""
        name = f"scheduled__{due.isoformat()}"
        update = """UPDATE dag SET next_dagrun = %(due)s, next_dagrun_create_after = %(due)s,
                    next_dagrun_data_interval_start = %(due)s, next_dagrun_data_interval_end = %(due)s
                    WHERE dag_id = 'tailwatch_training'
                    AND NOT EXISTS (SELECT FROM dag_run WHERE run_id = %(name)s)"""
        with self.metadata() as cursor:
            assert wait_until(
                lambda: cursor.execute(update, {"due": due, "name": name}) or not cursor.rowcount, 120, 1
            )
        return self.outcome("tailwatch_training", name)

    def forget_mail(self):
        self.mailbox.clear()
        for note in self.workspace.reports.glob("*/.mailed-*"):
            note.unlink()

    def only_feeds(self, **feeds):
        for file in self.workspace.feeds.iterdir():
            file.unlink()
        for name, model in feeds.items():
            self.toy_feed(name, model=model)
            self.drop(f"{name}/flights.csv", flights(position=name))

    def processes(self):
        session = airflow.running(self.workspace)
        found = psutil.Process(session.leader).children(recursive=True)
        pid_file = self.workspace.home / "postgres/data/postmaster.pid"
        server = psutil.Process(int(pid_file.read_bytes().split()[0]))
        return [psutil.Process(session.leader), *found, server, *server.children()]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    home = tmp_path_factory.mktemp("a fleet")
    port, mail_port = servers.free_ports(2)
    mail = Controller(Mailbox(), "127.0.0.1", mail_port, server_hostname="test", ready_timeout=60)
    leap_day = '"0 0 29 2 *"'
    settings = (
        f"airflow_port = {port}\nsettle_seconds = 0\nschedule = {leap_day}\ntuning_schedule = {leap_day}"
    )
    addresses = 'email_from = "tailwatch@example.com"\nemail_to = "a@example.com"'
    smtp = f'smtp_host = "127.0.0.1"\nsmtp_port = {mail_port}\nsmtp_security = "none"'
    (home / "tailwatch.toml").write_text(f"{settings}\n{smtp}\n{addresses}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TAILWATCH_HOME", str(home))
        patch.setenv("PYTHONPATH", str(REPOSITORY))
        patch.setenv("AIRFLOW__DATABASE__SQL_ALCHEMY_CONN", f"sqlite:///{home}/another-airflow.db")
        patch.setenv("AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_ALL_ADMINS", "True")
        site = Running(Workspace.open())
        site.mailbox = mail.handler
        mail.start()
        try:
            site.up()
            yield site
        finally:
            site.command("down")
            mail.stop()


@pytest.fixture
def page(live):
    """A browser that has logged in."""
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE).new_page()
        page.set_default_timeout(120_000)
        page.goto(live.address)
        page.locator("input[name=username]").fill("admin")
        page.locator("input[name=password]").fill(live.password)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{live.address}/")
        yield page


def test_a_second_up_prints_the_address_and_starts_nothing(live):
    session = airflow.running(live.workspace)
    assert live.address in live.up().stdout
    assert airflow.running(live.workspace) == session


def test_starting_launches_no_run_and_leaves_the_shells_airflow_alone(live):
    assert live.dags("~/dagRuns")["total_entries"] == 0
    assert not live.dags("tailwatch_nightly")["is_paused"]
    assert not (live.workspace.home / "another-airflow.db").exists()


def test_nothing_is_served_without_the_password(live):
    for path, body in (("/api/v2/dags", None), ("/auth/token", {"username": "admin", "password": "admin"})):
        with pytest.raises(urllib.error.HTTPError, match="401"):
            live.call(path, body)


def test_everything_listens_on_loopback_only(live):
    pids = {process.pid for process in live.processes()}
    listening = [each for each in psutil.net_connections() if each.status == "LISTEN" and each.pid in pids]
    assert {each.laddr.ip for each in listening} == {"127.0.0.1"}


def test_a_night_with_no_feeds_still_reports(live):
    live.only_feeds()
    state, tasks = live.run("tailwatch_nightly", "empty", as_of=str(day(-1).date()))
    assert (state, tasks["report", None]["state"]) == ("success", "success")
    assert live.value("SELECT as_of FROM runs WHERE airflow_run_id = 'empty'") == day(-1).date()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
def test_the_processes_that_run_tasks_have_inherited_the_schedulers_libraries(live):
    workers = [each for each in live.processes() if is_alive(each) and "LocalExecutor" in str(each.cmdline())]
    assert workers
    for worker in workers:
        assert any("libtorch" in mapped.path for mapped in worker.memory_maps())


def test_failed_feeds_stop_neither_the_others_nor_the_report_and_the_run_fails(live):
    live.only_feeds(good={}, diverging={"broken": True})
    (live.workspace.feeds / "garbled.toml").write_text("system = ")
    state, tasks = live.run("tailwatch_nightly", "mixed")
    assert state == "failed"
    good = {stage: task["state"] for (stage, label), task in tasks.items() if label in ("good", "good 1")}
    assert good == {stage.removeprefix("feed."): "success" for stage in FEED_STAGES}
    assert tasks["train", "diverging"]["state"] == tasks["validate", "garbled"]["state"] == "failed"
    assert tasks["publish", "diverging"]["try_number"] == 1
    assert tasks["report", None]["state"] == "success"
    assert max(task["try_number"] for task in tasks.values()) == 1
    assert live.value("SELECT count(*) FROM rul WHERE feed = 'good'") == 5


def test_clearing_only_the_failed_tasks_mends_the_night_down_to_its_report(live):
    live.forget_mail()
    live.toy_feed("diverging")
    live.toy_feed("garbled")
    live.drop("garbled/flights.csv", flights(["LATE"], position="garbled", tread=2))
    clearing = {"dag_run_id": "mixed", "only_failed": True, "dry_run": False}
    live.dags("tailwatch_nightly/clearTaskInstances", clearing)
    state, tasks = live.outcome("tailwatch_nightly", "mixed")
    assert (state, {task["state"] for task in tasks.values()}) == ("success", {"success"})
    assert live.value("SELECT status FROM runs WHERE airflow_run_id = 'mixed'") == "succeeded"
    assert live.rows("SELECT is_baseline FROM models WHERE live AND feed = 'diverging'") == [(False,)]
    assert "LATE" in (live.workspace.reports / f"{day(0).date()}/worklist.csv").read_text()
    assert [subject.startswith("THE NIGHT FAILED") for subject in live.mailbox.subjects] == [False]


@pytest.mark.parametrize("end", ["marked", "overdue"])
def test_a_stuck_run_that_is_marked_as_failed_or_passes_its_time_limit_is_failed_and_emailed(live, end):
    live.only_feeds()
    live.forget_mail()
    with connect(live.workspace) as database:
        database.lock("stage records")
        live.dags("tailwatch_nightly/dagRuns", {"dag_run_id": end, "logical_date": None})
        assert wait_until(lambda: live.rows("SELECT 1 FROM stages WHERE status = 'running'"), 300, every=1)
        if end == "marked":
            live.dags(f"tailwatch_nightly/dagRuns/{end}", {"state": "failed"}, "PATCH")
        else:
            with live.metadata() as cursor:
                cursor.execute(
                    "UPDATE dag_run SET start_date = now() - interval '13 hours' WHERE run_id = %s", [end]
                )
        assert live.outcome("tailwatch_nightly", end)[0] == "failed"
        assert wait_until(lambda: live.mailbox, 300)
    assert live.value("SELECT status FROM runs WHERE airflow_run_id = %s", end) == "failed"
    assert live.mailbox.subjects == ["THE NIGHT FAILED"]


def test_an_operator_logs_in_and_sees_each_feeds_stages_in_the_graph(live, page):
    page.set_viewport_size({"width": 3600, "height": 600})  # Only the nodes in view are drawn.
    page.goto(f"{live.address}/dags/tailwatch_nightly")
    page.get_by_role("button", name="Show Graph").click()
    page.get_by_role("button", name="Expand all task groups").click()
    for stage in FEED_STAGES:
        node = page.locator(f'.react-flow__node[data-id="{stage}"]')
        expect(node).to_contain_text(stage.removeprefix("feed."), timeout=120_000)


def test_a_planner_triggers_the_night_and_opens_its_report_which_needs_a_login(live, page):
    live.only_feeds()
    live.night(as_of=day(-1).date())
    live.only_feeds(planned={})
    live.drop(
        "planned/flat.csv", flights(["G<script>1"], range(-1, 0), position="planned").assign(pressure=9.0)
    )
    page.goto(f"{live.address}/dags/tailwatch_nightly")
    page.get_by_test_id("trigger-dag-button").click()
    with page.expect_response(
        lambda answer: answer.request.method == "POST" and "dagRuns" in answer.url
    ) as run:
        page.get_by_test_id("trigger-dag-submit").click()
    name = urllib.parse.quote(run.value.json()["dag_run_id"])
    assert live.outcome("tailwatch_nightly", name)[0] == "success"

    page.get_by_role("link", name="Tailwatch", exact=True).click()
    report = page.frame_locator("iframe")
    expect(report.locator("#news")).to_contain_text("<script>", timeout=120_000)
    link = report.get_by_role("link", name="CSV")
    if version("apache-airflow").startswith("3.3."):  # Its frame allows no downloads.
        assert "<script>" in page.request.get(link.evaluate("link => link.href")).text()
    else:
        with page.expect_download() as download:
            link.click()
        assert "<script>" in download.value.path().read_text(encoding="utf-8")
    report.get_by_text("Other nights").click()
    report.get_by_role("link", name=str(day(-1).date())).click()
    expect(report.locator("time")).to_have_attribute("datetime", str(day(-1).date()), timeout=120_000)

    for path in ("", f"{day(0).date()}/index.html", f"{day(0).date()}/worklist.xlsx"):
        with pytest.raises(urllib.error.HTTPError, match="401"):
            live.call(f"/tailwatch/{path}")


def test_a_backfill_runs_its_nights_one_after_another_each_as_of_its_date(live):
    live.only_feeds()
    leap_days = {"from_date": "2016-01-01T00:00:00Z", "to_date": "2024-03-01T00:00:00Z"}
    live.call("/api/v2/backfills", {"dag_id": "tailwatch_nightly", **leap_days}, live.token)
    backfilled = """SELECT as_of::text, started_at >= lag(finished_at, 1, started_at) OVER (ORDER BY as_of)
                    FROM runs WHERE airflow_run_id LIKE 'backfill%%' AND status = 'succeeded' ORDER BY 1"""
    assert wait_until(lambda: len(live.rows(backfilled)) == 3, 900, every=2)
    assert live.rows(backfilled) == [(f"{year}-02-29", True) for year in (2016, 2020, 2024)]


def test_training_from_the_command_line_takes_one_feed_and_publishes_nothing(live):
    live.only_feeds(chosen={}, other={})
    conf = json.dumps({"feed": "chosen", "seed": 7})
    done = live.command(
        "airflow", "dags", "trigger", "tailwatch_training", "--run-id", "asked", "--conf", conf
    )
    assert done.returncode == 0, done.stderr
    assert live.outcome("tailwatch_training", "asked")[0] == "success"
    trained = "SELECT DISTINCT feed, seed, tuned FROM models WHERE feed IN ('chosen', 'other')"
    assert live.rows(trained) == [("chosen", 7, {})]
    assert live.value("SELECT count(*) FROM rul WHERE feed = 'chosen'") == 0


def test_the_training_form_offers_the_feeds_and_another_name_gets_one_line(live):
    def offered():
        return live.dags("tailwatch_training/details")["params"]["feed"]["schema"]["enum"]

    assert live.command("airflow", "dags", "reserialize").returncode == 0
    assert offered() == ["chosen", "other"]
    assert live.run("tailwatch_training", "misspelt", feed="chozen")[0] == "failed"
    [log] = live.workspace.home.glob("airflow/logs/*/run_id=misspelt/task_id=open_run/*.log")
    assert "There is no feed 'chozen'" in log.read_text()
    assert "frames" not in log.read_text()


def test_scheduled_training_tunes_unless_its_time_was_missed(live):
    live.only_feeds(monthly={})
    now = datetime.now(UTC).replace(microsecond=0)
    tuned = "SELECT bool_or(tuned <> '{}') FROM models WHERE feed = 'monthly'"
    assert live.scheduled_training(now - timedelta(days=3))[0] == "success"
    assert live.value(tuned) is None
    assert live.scheduled_training(now)[0] == "success"
    assert live.value(tuned)


def test_no_secret_is_in_a_log_or_a_process_list_or_open_to_other_users(live):
    home = live.workspace.home
    text = "".join(log.read_text() for log in home.rglob("*.log"))
    for process in live.processes():
        with suppress(psutil.NoSuchProcess):
            text += " ".join(process.cmdline())
    for file in (home / "airflow/password", home / "airflow/secret", home / "postgres/password"):
        assert file.read_text() not in text
        assert file.stat().st_mode & 0o077 == 0


def test_a_component_that_dies_is_started_again(live):
    def processors():
        children = psutil.Process(airflow.running(live.workspace).leader).children()
        return [
            child for child in children if is_alive(child) and "dag-processor" in " ".join(child.cmdline())
        ]

    [first] = processors()
    first.kill()
    assert wait_until(lambda: set(processors()) - {first}, 60, every=0.5)


def test_down_leaves_no_process_even_after_the_supervisor_was_killed(live):
    supervisor, *others = live.processes()
    supervisor.kill()
    assert live.command("down").returncode == 0
    assert [process for process in others if is_alive(process)] == []
    assert live.command("down").returncode == 0
