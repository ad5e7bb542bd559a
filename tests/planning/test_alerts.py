import getpass

import pandas as pd
import psycopg2
import pytest

from tailwatch.bundled import bundled_folder
from tailwatch.cli.night_summary import print_night_summary
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed
from tailwatch.storage.history import load_history
from tailwatch.storage.lake import Lake
from tests.planning.fleet import TYRE, at, flown, installations, plan_night
from tests.toy_system import day, flights


@pytest.fixture
def fleet(site):
    site.toy_feed(components=TYRE)
    site.drop("tyres/healthy.csv", flights(days=range(-12, -8), tread=19))
    return site


@pytest.fixture
def alerted(fleet):
    """Alert 1 is open, on X."""
    fleet.drop("tyres/x.csv", flown("X", "....xxxx", -10))
    plan_night(fleet, -9)
    return fleet


def events(site):
    return site.rows("SELECT alert_id, event FROM alert_events ORDER BY event_id")


def ask(site, question):
    return site.frame((bundled_folder("sql") / "queries" / f"{question}.sql").read_text())


def labels(site):
    with connect(site.workspace) as database:
        history = load_history(database, Lake(site.workspace.lake), load_feed(site.workspace, "tyres"))
    return history.labels["tyre"].dropna().to_list()


def test_a_first_night_alerts_only_on_what_is_wrong_now(fleet):
    stories = {
        "NOISE": "....x....x..",
        "GONE": "xxxx" + "." * 10,
        "OFF": "xxxx",
        "NOW": "..x.xx.",
        "BLIND": "xxx" + "?" * 9,
    }
    fleet.drop("tyres/x.csv", pd.concat(flown(tail, story, -6) for tail, story in stories.items()))
    fleet.drop("records/installations.csv", installations(("S", "OFF", at(-99), at(-4), "scheduled")))
    assert plan_night(fleet) == "2 alerts; tonight 2 opened"
    assert ask(fleet, "new_this_morning")["tail"].to_list() == ["BLIND", "NOW"]
    assert fleet.value("SELECT evidence FROM alerts WHERE tail = 'NOW'") == (
        f"Since {day(-6):%Y-%m-%d}: soft. The problem shows in 3 of the last 5 recordings."
    )


def test_an_alert_clears_after_ten_normal_recordings_and_late_data_can_reopen_it(alerted):
    alerted.drop("tyres/y.csv", flown("X", "." * 9 + "???", -7))
    plan_night(alerted, -5)
    assert events(alerted) == [(1, "opened")]
    alerted.drop("tyres/z.csv", flown("X", ".", -4))
    plan_night(alerted, -4)
    assert alerted.rows("SELECT status, outcome FROM alerts") == [("closed", "cleared")]
    alerted.drop("tyres/late.csv", flown("X", "x", -6).assign(time=at(-6, 12)))
    plan_night(alerted, -3)
    assert events(alerted) == [(1, "opened"), (1, "cleared"), (1, "reopened")]


def test_a_corrected_file_clears_the_alert_that_it_raised(alerted):
    alerted.drop("tyres/x.csv", flown("X", "." * 8, -10))
    plan_night(alerted, -9)
    assert events(alerted) == [(1, "opened"), (1, "cleared")]


def test_a_closed_alert_labels_its_recordings_and_only_later_ones_open_another(alerted):
    alerted.rows("SELECT close_alert(1, 'confirmed', 'CUT', done_at => %s)", at(-9, 23))
    assert labels(alerted) == ["cut"] * 4
    alerted.drop(
        "tyres/late.csv", flown("X", "xxx", -9).assign(time=lambda rows: rows["time"] + pd.Timedelta("1h"))
    )
    assert plan_night(alerted, -8) == "0 alerts; no change"
    assert alerted.value("SELECT cause FROM trainings ORDER BY training_id DESC LIMIT 1") == "new labels"
    alerted.rows("SELECT close_alert(1, 'no fault found', replace => true)")
    assert labels(alerted) == ["normal"] * 7
    alerted.drop("tyres/again.csv", flown("X", "xxx", -7))
    plan_night(alerted, -7)
    assert events(alerted)[-1] == (2, "opened")


def test_an_alert_follows_late_and_corrected_records_and_a_repaired_part_starts_afresh(alerted):
    def after(offset, *rows):
        alerted.drop("records/installations.csv", installations(*rows))
        plan_night(alerted, offset)
        return alerted.rows("SELECT alert_id, serial, tail, status FROM alerts")

    assert after(-8, ("TYPO", "X", at(-99))) == [(1, "TYPO", "X", "open")]
    off = ("S1", "X", at(-99), at(-7), "other")
    assert after(-7, off, ("S2", "X", at(-7))) == [(1, "S1", "X", "closed")]
    assert after(-6, off, ("S1", "T1", at(-6))) == [(1, "S1", "T1", "open")]
    repaired = [("S1", "T1", at(-6), at(-5), "failure"), ("S1", "T1", at(-4))]
    assert after(-4, off, *repaired) == [(1, "S1", "T1", "closed")]
    assert alerted.value("SELECT closed_at FROM alerts") == at(-5)


def test_two_alerts_merge_when_late_records_show_them_to_be_one_part(alerted):
    alerted.drop("tyres/y.csv", flown("Y", "xxxx", -7))
    plan_night(alerted, -7)
    alerted.drop(
        "records/installations.csv", installations(("S", "X", at(-99), at(-8), "other"), ("S", "Y", at(-8)))
    )
    plan_night(alerted, -6)
    assert alerted.rows("SELECT alert_id, serial, tail, outcome FROM alerts ORDER BY 1") == [
        (1, "S", "Y", None),
        (2, "S", "Y", "merged"),
    ]


def test_a_snoozed_alert_leaves_the_worklist_until_its_day(alerted):
    alerted.rows("SELECT snooze_alert(1, %s)", day(-7).date())
    plan_night(alerted, -8)
    assert alerted.rows("SELECT alert_id FROM worklist") == []
    plan_night(alerted, -7)
    assert alerted.rows("SELECT alert_id, status FROM worklist") == [(1, "open")]


def test_the_commands_keep_who_and_why_and_refuse_mistakes_plainly(alerted):
    note = "'); DROP TABLE alert; -- <script>"
    assert alerted.command("alerts", "ack", 1, "--note", note).stdout == "Alert 1 is acknowledged.\n"
    assert alerted.rows("SELECT actor, note FROM alert_events WHERE run_id IS NULL") == [
        (getpass.getuser(), note)
    ]
    assert "1,warning,acknowledged,X,L" in alerted.command("alerts", "list", "--tail", "x").stdout
    assert alerted.command("alerts", "snooze", 1, "--until", "2099-01-01").returncode == 0
    refused = alerted.command("alerts", "close", 1, "--outcome", "confirmed", "--state", "flat")
    assert (
        refused.stderr
        == "Error: Name the component and state that were found. tyres knows: tyre soft, tyre cut.\n"
    )
    assert alerted.command("alerts", "close", 1, "--outcome", "confirmed").stdout.endswith(
        "confirmed, soft.\n"
    )
    for call, cause in {
        "ack_alert(7)": "no alert 7",
        "ack_alert(1)": "is closed",
        "close_alert(1, 'fixed')": "confirmed or no_fault_found",
        "close_alert(1, 'confirmed', done_at => '2099-01-01')": "must have been done",
    }.items():
        with pytest.raises(psycopg2.Error, match=cause):
            alerted.rows(f"SELECT {call}")


def test_the_morning_shows_the_worklist_and_what_could_not_be_judged(site, capsys):
    site.toy_feed(simulated=True)
    site.toy_feed("young")
    site.drop("tyres/a.csv", pd.concat([flights(), flown("SOFT", "xxxx", -1), flights(["WORN"], tread=3.5)]))
    site.drop("tyres/empty.csv", "")
    site.drop("young/a.csv", flown("NEW", "..", -1))
    plan_night(site)
    print_night_summary(site.workspace)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[2:] == [
        "1 warning SOFT L tyres tyre: soft",
        f"watch WORN L tyres 20 cycles left (16 to 24) {day(3):%Y-%m-%d}",
        "Simulated data: tyres.",
        "Quarantined: tyres/empty.csv.",
        "No model yet: young NEW/L.",
    ]
    assert ask(site, "due_before_next_visit")["tail"].to_list() == ["WORN"]


def test_the_reader_role_sees_every_view_and_nothing_else(alerted):
    with connect(alerted.workspace) as database:
        views = database.rows("SELECT viewname FROM pg_views WHERE schemaname = 'tailwatch'")
        database.execute(f"SET ROLE {database.value('SELECT current_database()')}_reader")
        assert sum(len(database.rows(f"SELECT * FROM tailwatch.{view}")) for (view,) in views) > 0
        for statement in (
            "SELECT * FROM tailwatch_store.alert",
            "SELECT tailwatch.ack_alert(1)",
            "SELECT tailwatch.snooze_alert(1, '2099-01-01')",
            "SELECT tailwatch.close_alert(1, 'confirmed')",
            "DELETE FROM tailwatch.files",
        ):
            with pytest.raises(psycopg2.errors.InsufficientPrivilege):
                database.execute(statement)


def test_an_owner_who_may_not_create_roles_can_still_migrate(site):
    url = site.workspace.settings.database_url.get_secret_value()
    name = psycopg2.extensions.parse_dsn(url)["dbname"]
    with psycopg2.connect(url) as connection:
        connection.cursor().execute(
            f"CREATE ROLE {name} LOGIN PASSWORD 'test'; ALTER DATABASE {name} OWNER TO {name}"
        )
    owner = type(site.workspace.settings.database_url)(
        psycopg2.extensions.make_dsn(url, user=name, password="test")
    )
    assert site.with_settings(database_url=owner).rows("SELECT current_user, count(*) FROM worklist") == [
        (name, 0)
    ]
