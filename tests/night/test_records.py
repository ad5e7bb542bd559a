import pandas as pd
import pytest

from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed
from tailwatch.storage.history import load_history
from tailwatch.storage.lake import Lake
from tests.toy_system import day, flights

HEADER = "serial,part_number,tail,position,installed_at,removed_at,removal_reason\n"


def installations(*rows):
    def cell(value):
        return f"{day(value):%Y-%m-%d}" if isinstance(value, int) else value

    return HEADER + "".join(
        ",".join(map(cell, (serial, "P", tail, "L", *rest))) + "\n" for serial, tail, *rest in rows
    )


def serials(site):
    return dict(site.rows("SELECT tail, serial FROM rul"))


def history(site, until=None):
    with connect(site.workspace) as database:
        return load_history(database, Lake(site.workspace.lake), load_feed(site.workspace, "tyres"), until)


@pytest.fixture
def flown(site):
    site.toy_feed(components={"tyre": {"states": ["normal", "soft"]}})
    site.drop("tyres/a.csv", flights())
    return site


def test_a_replaced_part_starts_afresh_and_a_moved_part_takes_its_history_along(flown):
    flown.drop(
        "records/installations.csv",
        installations(
            ("007", "T1", -99, 0, "failure"),
            ("NEW", "T1", 0, "", ""),
            ("A", "T2", -99, 0, "other"),
            ("B", "T3", -99, 0, "scheduled"),
            ("A", "t3", 0, "", ""),
        ),
    )
    flown.night()
    assert serials(flown) == {"T3": "A", "T4": None, "T5": None}
    assert flown.rows("SELECT tail, status FROM fleet_status WHERE tail < 'T3' ORDER BY 1") == [
        ("T1", "unscored"),
        ("T2", "removed"),
    ]
    assert flown.rows("SELECT DISTINCT serial FROM faults WHERE tail = 'T1'") == [("007",)]
    assert set(history(flown).recordings.dropna(subset="failed_at")["part"]) == {"007"}
    assert history(flown, day(-1)).recordings["failed_at"].isna().all()


def test_a_corrected_record_credits_the_history_to_the_right_serial(flown):
    flown.drop("records/installations.csv", installations(("WRONG", "T1", -99, "", "")))
    flown.night()
    flown.drop("records/installations.csv", installations(("RIGHT", "T1", -99, "", "")))
    flown.night()
    assert flown.rows("SELECT DISTINCT serial FROM faults WHERE tail = 'T1'") == [("RIGHT",)]


def test_a_later_file_replaces_a_row_and_saving_the_old_file_again_does_not_undo_that(flown):
    master = [("A", "T1", -99, "", ""), ("C", "T2", -99, "", "")]
    flown.drop("records/installations.csv", installations(*master))
    flown.night()
    flown.drop(
        "records/installations-2.csv", installations(("A", "T1", -99, -2, "failure"), ("B", "T1", -2, "", ""))
    )
    flown.night()
    flown.drop("records/installations.csv", installations(*master, ("D", "T3", -99, "", "")))
    flown.night()
    assert serials(flown) == {"T1": "B", "T2": "C", "T3": "D", "T4": None, "T5": None}
    assert flown.rows("SELECT * FROM problems") == []


@pytest.mark.parametrize(
    ("bad_row", "cause"),
    [
        (("A", "T1", -99, -100, "failure"), "removed_at is before installed_at"),
        (("A", "T1", -99, -2, "broke"), "must be failure, scheduled or other"),
        (("A", "T1", "03/04/2020", "", ""), "03/04/2020"),
        (("A", "T2", -50, "", ""), "while C is still on T2"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause_and_the_last_good_one_stays(flown, bad_row, cause):
    flown.drop("records/installations.csv", installations(("C", "T2", -99, "", ""), ("A", "T1", -99, "", "")))
    flown.night()
    flown.drop(
        "records/installations.csv", installations(("C", "T2", -99, "", ""), bad_row, ("D", "T3", -9, "", ""))
    )
    flown.night()
    [(row, reason)] = flown.rows("SELECT source_row, reason FROM problems WHERE action = 'refused'")
    assert row == 3
    assert cause in reason
    assert serials(flown) == {"T1": "A", "T2": "C", "T3": "D", "T4": None, "T5": None}


def test_a_row_refused_for_an_overlap_is_taken_once_the_removal_arrives(flown):
    flown.drop("records/installations.csv", installations(("OLD", "T1", -99, "", "")))
    flown.drop("records/installations-fitted.csv", installations(("NEW", "T1", -2, "", "")))
    flown.night()
    assert "installations.csv row 2" in flown.value("SELECT reason FROM problems")
    flown.drop("records/installations-removed.csv", installations(("OLD", "T1", -99, -2, "other")))
    flown.night()
    assert (serials(flown)["T1"], flown.rows("SELECT * FROM problems")) == ("NEW", [])


def test_renaming_a_record_file_and_starting_a_new_one_loses_no_row(flown):
    file = flown.drop("records/installations.csv", installations(("A", "T1", -99, "", "")))
    flown.night()
    file.rename(file.with_name("installations-last-year.csv"))
    flown.drop("records/installations.csv", installations(("B", "T2", -99, "", "")))
    flown.night()
    assert sorted(flown.rows("SELECT serial FROM installations")) == [("A",), ("B",)]


def test_the_flights_of_a_removals_day_raise_no_alert_on_the_next_part(flown):
    rows = flights(["X", "Y"], seed=1)
    flown.drop("tyres/b.csv", rows.assign(pressure=rows["pressure"].mask(rows["time"] > day(-1), 8)))
    removals = [("X1", "X", -99, -1, "failure"), ("X2", "X", -1, "", ""), ("Y1", "Y", -99, -1, "failure")]
    flown.drop("records/installations.csv", installations(*removals))
    flown.night()
    assert flown.rows("SELECT * FROM alerts") == []
    assert flown.rows("SELECT DISTINCT serial FROM faults WHERE tail = 'Y'") == [("Y1",)]


def test_stock_listed_by_the_piece_adds_up(site):
    site.drop("records/stock.csv", "part_number,serial,quantity\nP,1,1\np,2,1\nQ,3,1\n")
    site.night()
    assert site.rows("SELECT part_key, in_stock FROM tailwatch_store.on_hand ORDER BY 1") == [
        ("P", 2),
        ("Q", 1),
    ]


def test_an_inspection_labels_its_whole_last_day_and_an_unknown_state_is_shown(flown):
    spans = {"from_time": f"{day(-3):%Y-%m-%d}", "to_time": f"{day(-2):%Y-%m-%d}"}
    rows = pd.DataFrame(
        {"tail": ["t1", "T2"], "position": "L", "component": "Tyre", "state": ["SOFT", "flat"], **spans}
    )
    flown.drop("records/inspections.csv", rows)
    flown.night()
    assert history(flown).labels["tyre"].value_counts().to_dict() == {"soft": 8}
    assert "'flat'" in flown.value("SELECT reason FROM problems WHERE action = 'unused'")
