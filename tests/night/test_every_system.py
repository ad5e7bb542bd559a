"""The simulated fleet through a whole night: what every system must give."""

import subprocess
import sys

import pytest

from tailwatch.datasets.simulator import simulate
from tailwatch.systems import builtin_systems


def test_reading_a_feed_of_any_system_imports_no_torch():
    script = f"""
import sys, tailwatch.stages.ingest.stage
from tailwatch.systems import find_system
for name in {builtin_systems()}:
    find_system(name)
print(sorted({{"torch", "sklearn", "great_expectations"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.parametrize("system", builtin_systems())
def test_a_simulated_feed_runs_clean_finds_its_worn_parts_and_carries_on(site, system):
    site = site.with_settings(workers=2)
    simulate(site.workspace, aircraft=6, nights=2, systems=[system])
    site.night()
    assert site.rows("SELECT path, reason FROM problems WHERE action <> 'masked'") == []
    assert site.rows("SELECT is_baseline, simulated FROM models WHERE live") == [(False, True)]
    statuses = site.frame("SELECT status, reason FROM fleet_status")
    # A worn bearing is heard by its neighbour, where it could hide a lesser defect.
    overheard = statuses["reason"].str.contains("its source is position", na=False)
    assert overheard.sum() <= 1
    assert set(statuses["status"][~overheard]) <= {"healthy", "fault", "due"}
    assert 0 < site.value("SELECT count(DISTINCT (tail, position)) FROM alerts") <= len(statuses) / 2

    first = site.tables()
    site.night()
    assert site.tables() == first

    latest = site.value("SELECT max(last_data_at) FROM fleet_status")
    simulate(site.workspace, nights=1)
    site.night(train=False)
    assert site.value("SELECT min(last_data_at) FROM fleet_status") > latest
    assert site.value("SELECT count(*) FROM fleet_status WHERE status = 'unscored'") == 0
