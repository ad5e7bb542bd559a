"""A tail is one aircraft however it is written."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import SecretStr
from typer.testing import CliRunner

from tailwatch.cli import app
from tailwatch.operations.backup import restore_backup
from tailwatch.readers.tails import one_spelling
from tests.toy_system import day, flights

REGISTRATIONS = ["G-ABCD", "G-ABCE", "N123AB", "9V-SKA", "T7-777", "B-1234", "B-01234", "Ж-1234", "Я-1234"]
MARKS = ["", "-", " ", "_", ".", "/", " - ", "\u2011", "\u2013", "\u2212", "\u00a0", "\u00ad"]


@st.composite
def as_typed(draw):
    registration = draw(st.sampled_from(REGISTRATIONS))
    typed = registration.replace("-", draw(st.sampled_from(MARKS)))
    case = draw(st.sampled_from([str.upper, str.lower, str.title]))
    return registration, draw(st.sampled_from(["", ".", ".."])) + case(typed)


@given(st.lists(as_typed(), min_size=1))
def test_spellings_are_merged_exactly_when_they_are_of_one_aircraft(written):
    best = one_spelling(typed for _, typed in written)
    pairs = {(registration, best[typed]) for registration, typed in written}
    assert len(pairs) == len(dict(pairs)) == len(set(best.values()))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (["zz 001", "ZZ001", ".ZZ-001", "ZZ-001"], {"ZZ-001"}),
        (["N123(T)"], {"N123(T)"}),
        (["G\u2011ABCD"], {"G-ABCD"}),
        (["N-123AB", "N123AB", "N123AB"], {"N123AB"}),
        (["1-23", "12-3", "1 23"], {"1-23", "12-3"}),
        (["-", "?"], {"-", "?"}),
    ],
)
def test_the_neatest_and_commonest_spelling_is_shown(written, shown):
    assert set(one_spelling(written).values()) == shown


def test_extracts_paths_records_and_options_agree_on_the_aircraft_and_the_records_spell_it(site):
    site.toy_feed()
    site.toy_feed("nose", layout={"path": "{tail}/*"})
    site.drop("tyres/fleet.csv", flights())
    site.drop("tyres/a.csv", flights(["GABCD"], [-4, -3], seed=1).assign(pressure=8))
    site.night()
    site.drop("tyres/b.csv", flights(["g abcd"], [-2, -1], seed=2).assign(pressure=8))
    site.drop("nose/g\u2011abcd/c.csv", flights(["?"], position="N").drop(columns="tail"))
    site.night()
    [alert] = site.rows("SELECT alert_id, opened_at FROM alerts WHERE tail = 'GABCD'")

    site.drop("records/utilisation.csv", "tail,cycles_per_day\nG-ABCD,7\n")
    site.night()
    fitted = {"serial": "S1", "tail": "Gabcd", "position": "N", "installed_at": day(-9)}
    site.drop("records/installations.csv", pd.DataFrame([fitted]))
    site.night()
    assert site.rows("SELECT feed, tail, serial, use_per_day FROM rul WHERE tail !~ '^T' ORDER BY feed") == [
        ("nose", "G-ABCD", "S1", 7),
        ("tyres", "G-ABCD", None, 7),
    ]
    assert site.rows("SELECT alert_id, opened_at FROM alerts WHERE status = 'open'") == [alert]
    assert site.rows("SELECT event FROM alert_events") == [("opened",)]
    assert site.rows("SELECT DISTINCT tail FROM fleet_history WHERE tail !~ '^T'") == [("G-ABCD",)]
    assert ",G-ABCD," in CliRunner().invoke(app, ["alerts", "list", "--tail", "g.abcd"]).output


# As the first release stored them: the latest flights of two engines came under other spellings, and one of
# them came twice. One engine has an alert and no serial, and the other has records.
SPLIT = """
    SET search_path = tailwatch_store;
    INSERT INTO monitored_position OVERRIDING SYSTEM VALUE
    VALUES (105, 'sim-engine', 'sim 001', '2'), (108, 'sim-engine', 'SIM003', '1');
    INSERT INTO tenure
    SELECT feed, position_id, tail || '/' || position, NULL, NULL, '-infinity', 'infinity', NULL, '-infinity'
    FROM monitored_position WHERE position_id > 100;
    UPDATE recording SET position_id = position_id + 100
    WHERE position_id IN (5, 8) AND observed_at > '2026-12-31 12:00Z';
    INSERT INTO recording (position_id, observed_at, accepted, file_id, batch_id, slot, sample_count, run_id)
    SELECT 5, observed_at, accepted, file_id - 1, batch_id, slot, sample_count, run_id FROM recording
    WHERE position_id = 105 LIMIT 1;
    INSERT INTO position_state
    SELECT feed, p.tail, p.position, p.position_id, p.tail || '/' || p.position, NULL, NULL, removed,
           last_data_at, last_rejected_at, scoring_id, observed_at, model_version, run_id, passed, use_per_day
    FROM position_state s JOIN monitored_position p USING (feed) WHERE p.position_id = s.position_id + 100;
    UPDATE position_state SET last_data_at = '2026-12-31Z', scoring_id = NULL WHERE position_id IN (5, 8);
    INSERT INTO outlook (night, feed, tail, position, status)
    SELECT night, feed, 'sim 001', position, 'healthy' FROM outlook WHERE part = 'SIM-001/2';
    UPDATE alert SET tail = 'sim 001', part = 'sim 001/2' WHERE alert_id = 1;
"""


def test_an_upgrade_merges_the_spellings_that_are_stored_and_loses_nothing(site, tmp_path, new_database):
    def upgraded(name, added):
        backup = shutil.copytree(Path(__file__).parents[1] / "formats" / "format-1", tmp_path / name)
        dump = (backup / "database.sql").read_text().replace("SIM-004", "1-23").replace("SIM-005", "12-3")
        (backup / "database.sql").write_text(dump + added)
        shutil.rmtree(site.workspace.feeds)
        here = site.with_settings(database_url=SecretStr(new_database()))
        restore_backup(here.workspace.made(), backup)
        return here

    def seen(here):
        queries = [
            "SELECT tail, position, serial, observed_at, rul FROM rul_history",
            "SELECT tail, position, serial, observed_at, due_date FROM rul",
            "SELECT feed, tail, position, serial, last_data_at FROM fleet_status",
            "SELECT alert_id, tail, position, status FROM alerts",
            "SELECT alert_id, tail, position, due_date FROM worklist",
        ]
        return [sorted(here.rows(query), key=str) for query in queries]

    whole, merged = upgraded("whole", ""), upgraded("split", SPLIT)
    assert seen(merged) == seen(whole)
    assert merged.value("SELECT count(DISTINCT tail) FROM rul") == 6
    for here in (whole, merged):
        here.night(train=False)
    assert seen(merged)[2:4] == seen(whole)[2:4]
    assert merged.rows("SELECT tail, status FROM alerts WHERE alert_id = 1") == [("SIM-001", "open")]
