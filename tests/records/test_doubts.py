import pandas as pd
import pytest

from tailwatch.errors import TailwatchError
from tailwatch.operations.held_files import confirm_file
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import open_run
from tailwatch.stages.context import Context
from tailwatch.storage.database import connect
from tests.planning.fleet import installations, plan_night
from tests.toy_system import day, flights

FLEET = installations(*[(f"S{n}", f"T{n}", day(-100 * n - 50)) for n in range(8)])
PATH = "installations.csv"


def take(site, content=None, name=PATH):
    if content is not None:
        site.drop(f"records/{name}", content)
    return run_stage(site.workspace, open_run(site.workspace, "night").run_id, "take_records")


def confirm(site):
    with connect(site.workspace) as database:
        run = Context(site.workspace, database, open_run(site.workspace, "night").run_id)
        return confirm_file(run, PATH, "checked with stores")


def in_force(site):
    return dict(site.rows("SELECT serial, installed_at FROM installations"))


def notices(site):
    return " ".join(site.frame("SELECT notice FROM notices WHERE feed = 'records'")["notice"])


def mistyped(rows, years):
    return pd.concat(
        [rows[:1].assign(installed_at=rows["installed_at"][0] + pd.DateOffset(years=years)), rows[1:]]
    )


@pytest.mark.parametrize(
    "doubtful",
    [
        FLEET[:0],
        FLEET[:3],
        FLEET.assign(serial=FLEET["serial"] + "X"),
        mistyped(FLEET, -20),
        mistyped(FLEET, 27),
    ],
    ids=["header alone", "cut short", "other parts", "long ago", "in the future"],
)
def test_a_doubtful_file_changes_nothing_until_it_is_confirmed(site, doubtful):
    take(site, FLEET)
    before = in_force(site)
    take(site, doubtful)
    assert in_force(site) == before
    assert f"tailwatch files confirm {PATH}" in notices(site)
    assert site.value("SELECT action FROM problems") == "held"

    assert "is confirmed" in confirm(site)
    take(site, "part_number,quantity\nP,1\n", "stock.csv")
    assert in_force(site) == dict(zip(doubtful["serial"], doubtful["installed_at"], strict=True))
    assert (notices(site), site.rows("SELECT * FROM problems")) == ("", [])
    assert site.rows("SELECT event, note FROM tailwatch_store.file_event") == [
        ("confirmed", "checked with stores")
    ]


def test_a_mistyped_year_in_a_first_file_is_held_and_does_not_block_the_part_before_it(site):
    earlier = installations(("OLD", "T0", day(-900), day(-50), "failure"))
    take(site, pd.concat([mistyped(FLEET, -20), earlier]))
    assert set(in_force(site)) == {"OLD", *FLEET["serial"][1:]}
    take(site, pd.concat([FLEET, earlier]))
    assert (len(in_force(site)), notices(site)) == (9, "")


@pytest.mark.parametrize(
    "rows",
    [
        [("S", "T1", day(-35))],
        [("S", "T1", day(-400), day(-370), "failure"), ("NEW", "T1", day(-5))],
    ],
    ids=["fitted a year late", "removed a year early"],
)
def test_a_date_that_leaves_a_year_of_recordings_with_no_part_is_held(site, rows):
    site.toy_feed()
    site.drop("tyres/a.csv", flights(["T1"], days=[-399, -360, -200, -40, -6]))
    site.drop(f"records/{PATH}", installations(("S", "T1", day(-400))))
    plan_night(site)
    take(site, installations(*rows))
    assert site.rows("SELECT serial, installed_at, removed_at FROM installations") == [("S", day(-400), None)]
    assert "days of recordings from T1 position L with no part" in notices(site)


def test_of_two_parts_that_overlap_by_whole_years_the_mistyped_one_is_held(site):
    changed = day(-50).replace(day=10)
    rows = installations(("NEW", "T0", changed), ("OLD", "T0", day(-600), changed, "failure"))
    take(site, mistyped(rows, -2))
    assert set(in_force(site)) == {"OLD"}
    assert f"the part before came off on {changed:%F}" in notices(site)


@pytest.mark.parametrize(
    "rows",
    [
        installations(*[(f"S{n}", f"T{n}", day(-365 * n)) for n in (1, 2, 5, 9, 12, 20)]),
        mistyped(FLEET, -8),
        pd.concat([mistyped(FLEET, -15), mistyped(FLEET[:1], -15).assign(part_number="Q", position="R")]),
    ],
    ids=["over many years", "one long life", "as old as its aircraft"],
)
def test_parts_that_were_fitted_long_before_any_recording_raise_no_doubt(site, rows):
    take(site, rows)
    assert site.rows("SELECT * FROM problems") == []


def test_a_confirmation_holds_for_that_content_alone(site):
    take(site, FLEET)
    with pytest.raises(TailwatchError, match="Nothing of installations"):
        confirm(site)
    take(site, FLEET[:3])
    site.drop(f"records/{PATH}", FLEET[:0])
    assert "is not confirmed" in confirm(site)
    assert len(in_force(site)) == len(FLEET)


def test_a_plan_of_visits_may_drop_the_past_and_move_the_rest(site):
    def visits(*days):
        return pd.DataFrame([(tail, day(n)) for tail in "ABC" for n in days], columns=["tail", "starts_at"])

    take(site, visits(-20, -10, 5), "visits.csv")
    take(site, visits(7), "visits.csv")
    assert site.rows("SELECT DISTINCT starts_at FROM visits") == [(day(7),)]


@pytest.mark.parametrize("footer", ["Total: 8 rows,,,,", "Total", ",TOTAL,8,,", "Checked by J. Smith,,,,"])
@pytest.mark.parametrize("columns", [list(FLEET), list(FLEET)[::-1]], ids=["serial first", "serial last"])
def test_a_line_of_totals_stops_no_correction_and_no_deletion(site, footer, columns):
    take(site, FLEET[columns].to_csv(index=False) + footer)
    corrected = mistyped(FLEET, -1)[:-1]
    take(site, corrected[columns].to_csv(index=False) + footer)
    assert in_force(site) == dict(zip(corrected["serial"], corrected["installed_at"], strict=True))


def test_a_row_that_has_lost_its_serial_or_its_end_keeps_the_last_good_one(site):
    take(site, FLEET)
    take(site, FLEET.assign(serial=FLEET["serial"].mask(FLEET.index == 0))[:-1])
    assert set(in_force(site)) == set(FLEET["serial"][:-1])
    take(site, FLEET[:-2].to_csv(index=False) + "S6,T6")
    assert set(in_force(site)) == set(FLEET["serial"][:-1])


def test_the_night_names_unread_columns_and_reads_a_file_again_once_its_reasons_are_mapped(site):
    rows = installations(("A", "T1", day(-9), day(-2), "Q7"), ("B", "T1", day(-2))).assign(Remarks="x")
    assert "1 row refused; installations.csv has 1 column not read: 'Remarks'" in take(site, rows)
    assert "'Q7'" in notices(site)
    take(site.with_settings(removal_reasons={"q7": "failure"}))
    assert site.rows("SELECT serial, removal_reason FROM removals") == [("A", "failure")]
    take(site.with_settings(removal_reasons={"q7": "scheduled"}))
    assert site.rows("SELECT serial, removal_reason FROM removals") == [("A", "scheduled")]
    assert site.rows("SELECT action, reason FROM problems") == [("unused", "1 column not read: 'Remarks'")]
