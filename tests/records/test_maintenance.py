"""Maintenance records, beside engines at positions 1 and 2 and an APU that is also at position 1."""

import pandas as pd
import pytest

from tailwatch.bundled import query as ready_query
from tailwatch.config.workspace import Settings, Workspace
from tailwatch.errors import UnreadableFileError
from tailwatch.stages.records.checking import read_record_file
from tailwatch.stages.records.vocabulary import maintenance_action
from tailwatch.storage.database import connect
from tests.planning.fleet import at, plan_night
from tests.records.test_attribution import APU, ENGINE, add_feed, engine_change, fitted
from tests.toy_system import day, flights

HEADER = "tail,position,date,action,system,ata\n"
EVENTS = "SELECT feed, part, action FROM tailwatch_store.maintenance_event ORDER BY 1, 2, 3"
FILE = "records/maintenance.csv"


def record(site, *rows):
    """Each row is "tail,position,action,system,ata", and was done two days ago."""
    lines = ["{},{},{day:%F},{}\n".format(*row.split(",", 2), day=day(-2)) for row in rows]
    site.drop(FILE, HEADER + "".join(lines))
    plan_night(site)


@pytest.mark.parametrize(
    ("action", "texts"),
    [
        ("wash", ["WASH", "Engine wash", "water-wash", "Compressor wash", "Eng No. 2 core washed"]),
        ("overhaul", ["Shop visit", "Performance restoration", "OVH"]),
        ("rigging", ["Re-rig", "VSV rigging", "rerigged"]),
        ("sensor", ["sensor", "Probe replaced", "EGT probe", "Replaced T49.5 thermocouple", "TAT probe R&R"]),
        ("other", ["Borescope", "Fan trim balance", "Bleed valve replaced", "Exterior wash", "Probe check"]),
    ],
)
def test_the_trades_actions_are_known(action, texts):
    assert {text: maintenance_action(text, {}) for text in texts} == dict.fromkeys(texts, action)


@pytest.mark.parametrize(
    "text", ["Wash deferred", "Wash not done", "Overhaul due", "Wash and re-rig", "Rigging check", "Q7"]
)
def test_an_action_in_doubt_is_never_guessed(text):
    assert maintenance_action(text, {}) == text
    assert maintenance_action(text, {text.upper(): "other"}) == "other"


def test_peoples_titles_are_read_but_a_file_with_no_position_column_is_refused(tmp_path):
    workspace = Workspace(tmp_path, Settings())
    text = "A/C Reg,Eng Pos,Date Completed,Task,Remarks\n"
    text += "A,Both,14/03/2026,Engine wash,WO 7\nA,1,15/03/2026,Q7,\n"
    file = read_record_file(workspace, text.encode(), "Maintenance log.csv")
    [row] = file.rows.itertuples()
    assert (row.system, row.action, row.note, row.done_at_is_day) == ("engine", "wash", "WO 7", True)
    assert pd.isna(row.position)
    assert "[maintenance_actions]" in file.problems["reason"].item()
    with pytest.raises(UnreadableFileError, match="no column 'position'"):
        read_record_file(workspace, text.replace("Eng Pos", "Side").encode(), "maintenance.csv")


def test_a_row_reaches_every_feed_of_one_system_or_is_reported(site):
    add_feed(site, "cruise", ENGINE, 72, "12")
    add_feed(site, "takeoff", ENGINE, 72, "12")
    add_feed(site, "apus", APU, 49, "1")
    rows = {
        "A,1,wash,,": ["cruise", "takeoff"],
        "A,2,re-rig,,": ["cruise", "takeoff"],
        f"A,1,overhaul,{APU},": ["apus"],
        "A,1,sensor,,49-70": ["apus"],
        "B,,sensor,,34": ["cruise", "takeoff"],
        "B,1+2,other,,77": ["cruise", "takeoff"],
        "B,1,overhaul,,": [],
        "B,1,overhaul,,32": [],
        "C,1,wash,,": [],
    }
    record(site, *rows)
    assert list(site.frame("SELECT feeds FROM maintenance ORDER BY source_row")["feeds"]) == list(
        rows.values()
    )
    assert [event[1:] for event in site.rows(EVENTS) if event[0] == "cruise"] == [
        ("A/1", "wash"), ("A/2", "rigging"),
        ("B/1", "other"), ("B/1", "sensor"), ("B/2", "other"), ("B/2", "sensor"),
    ]  # fmt: skip
    reasons = site.frame("SELECT reason FROM problems WHERE feed = 'records' ORDER BY source_row")["reason"]
    assert [reason.partition(": ")[2] for reason in reasons] == [
        f"the work on B position 1 could be for {APU} or {ENGINE}. Fill in system or feed",
        "no feed of ATA chapter 32 has data from B position 1",
        "no feed has data from C position 1",
    ]
    assert "1 row whose system is unclear" in site.value("SELECT notice FROM notices WHERE feed = 'records'")


def test_a_new_feed_moves_no_row_but_makes_later_ones_unclear(site):
    add_feed(site, "engines", ENGINE, 72, "12")
    record(site, "A,1,sensor,,")
    add_feed(site, "apus", APU, 49, "1")
    record(site, "A,1,sensor,,", "B,1,sensor,,")
    assert site.rows(EVENTS) == [("engines", "A/1", "sensor")]


def test_a_changed_row_has_its_parts_results_made_again_from_its_date_and_no_others(site):
    add_feed(site, "engines", ENGINE, 72, "12")
    site.drop("records/installations.csv", engine_change(fitted("E", "12", part_number="TF")))
    plan_night(site)
    remade = """
        SELECT serial, min(observed_at) FROM faults WHERE run_id = (SELECT max(run_id) FROM runs)
        GROUP BY 1 ORDER BY 1"""
    record(site, "A,1,wash,,", "B,1,wash,,")
    assert site.rows(remade) == [("EA1", at(-2, 6)), ("EB1", at(-2, 6))]
    plan_night(site)
    assert site.rows(remade) == []
    record(site, "A,1,wash,,", "B,2,wash,,")
    assert site.rows(remade) == [("EB1", at(-2, 6)), ("EB2", at(-2, 6))]
    assert site.command("files", "withdraw", "maintenance.csv", "--feed", "records").returncode == 0
    assert site.rows(EVENTS) == []
    plan_night(site)
    assert site.rows(remade) == [("EA1", at(-2, 6)), ("EB2", at(-2, 6))]


def test_a_washs_gain_rests_on_the_reports_between_it_and_other_work(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights(days=range(-12, 0), tread=15))
    work = [("T1", -8, "wash"), ("T1", -5, "sensor"), ("T2", -2, "wash")]
    site.drop(FILE, HEADER + "".join(f"{tail},L,{day(when):%F},{what},,\n" for tail, when, what in work))
    plan_night(site)
    with connect(site.workspace) as database:
        database.execute(
            """
            INSERT INTO trend (scoring_id, parameter, value, expected)
            SELECT scoring_id, name, 600 + sign * CASE
                WHEN observed_at < %s THEN 10 WHEN observed_at < %s THEN 99
                WHEN observed_at < %s THEN 4 ELSE 50 END, 600
            FROM scored_recording, (VALUES ('EGT', 1), ('EGTM', -1), ('N2', 1)) p (name, sign)""",
            [day(-8), day(-7), day(-5)],
        )
        fit = {"signature": "", "effective_at": "now", "recordings": 1, "fitted": "[]", "run_id": 1}
        database.insert("trend_baseline", feed="tyres", worse='{"EGT": 1, "EGTM": -1, "N2": 0}', **fit)
    query = (
        "SELECT parameter, change, gain, reports_before, reports_after FROM washes WHERE tail = %s ORDER BY 1"
    )
    assert site.rows(query, "T1") == [("EGT", -6, 6, 15, 8), ("EGTM", 6, 6, 15, 8), ("N2", -6, None, 15, 8)]
    assert site.rows(query, "T2")[0] == ("EGT", None, None, 15, 4)
    means = "SELECT parameter, mean_gain FROM ({}) answer".format(
        ready_query("gain_from_washes").rstrip(";\n")
    )
    assert site.rows(means) == [("EGT", 6), ("EGTM", 6)]
