"""Whatever happens to a night, running it again gives the tables of a night that went well.

CAMPAIGN_ROUNDS, which `make campaign` sets, gives every fault to every system that many times.
"""

import os
import random
import time
import uuid
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from pydantic import SecretStr

from tailwatch.config.workspace import Settings, Workspace
from tailwatch.operations.backup import back_up, restore_backup
from tailwatch.storage import postgres
from tailwatch.systems import builtin_systems
from tests.resilience import faults
from tests.resilience.fleets import make_fleet
from tests.site import Site

FAULTS = ("killed", "crashed_database", "failing_s3", "full_disk", "twice", "hung_task", "killed_in_training")
ROUNDS = int(os.environ.get("CAMPAIGN_ROUNDS", 0))
CASES = list(product(("toy", *builtin_systems()), FAULTS, range(ROUNDS))) or [
    *product(["toy"], FAULTS, [0]),
    *product(["apu"], ("full_disk", "hung_task", "killed_in_training"), [0]),
]
# Where training fails, the live model scores, and the rerun's model scores some recordings again.
_PUBLISHED = """
    SELECT feed, count(DISTINCT recording_id)
    FROM tailwatch_store.scoring JOIN models USING (model_version) GROUP BY feed
"""
_ALERTS = (
    "SELECT feed, tail, position, serial, component, severity, status FROM alerts ORDER BY 1, 2, 3, 4, 5"
)
_LONGEST_STAGES = """
    SELECT stage, max(date_part('epoch', finished_at - started_at)) FROM stages
    WHERE run_id = (SELECT max(run_id) FROM runs) GROUP BY stage
"""
_FAILED_STAGES = "SELECT * FROM stages WHERE status = 'failed'"


@dataclass(frozen=True)
class CleanNight:
    seconds: float
    stage_seconds: dict[str, float]
    outcome: dict
    backup: Path


def outcome(site):
    return site.tables() | {"published": dict(site.rows(_PUBLISHED)), "alerts": site.rows(_ALERTS)}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Workspace.open(tmp_path_factory.mktemp("crashing"))
    yield server
    postgres.stop(server)


@pytest.fixture(scope="module")
def fleet_of(tmp_path_factory):
    return cache(lambda system: make_fleet(system, tmp_path_factory.mktemp(system)))


@pytest.fixture(scope="module")
def new_site(server, fleet_of, tmp_path_factory):
    def make(system, after=None, **stores):
        """Ready for its first night or, after a clean one, for its second."""
        url = SecretStr(postgres.database_url(server, f"test_{uuid.uuid4().hex}"))
        settings = Settings.model_construct(settle_seconds=0, workers=2, database_url=url, **stores)
        site, fleet = Site(Workspace(tmp_path_factory.mktemp("site"), settings).made()), fleet_of(system)
        if after:
            restore_backup(site.workspace, after.backup)
        for name, text in fleet.feeds.items():
            (site.workspace.feeds / name).write_bytes(text)
        for path, content in (fleet.nights[0] | (fleet.nights[1] if after else {})).items():
            site.drop(path, content)
        return site

    return make


@pytest.fixture(scope="module")
def clean_night(new_site, tmp_path_factory):
    faults.warm_up()

    @cache
    def run(system, night):
        site, backup = new_site(system, night and run(system, 0)), tmp_path_factory.mktemp("backup")
        began = time.monotonic()
        assert faults.ended(faults.start_night(site)) == 0, site.rows(_FAILED_STAGES)
        clean = CleanNight(time.monotonic() - began, dict(site.rows(_LONGEST_STAGES)), outcome(site), backup)
        assert clean.outcome["alerts"] or not night
        back_up(site.workspace, backup)
        return clean

    return run


@pytest.mark.parametrize(("system", "fault", "seed"), CASES)
def test_a_rerun_after_a_fault_gives_a_clean_runs_tables(
    system, fault, seed, new_site, clean_night, server, request, record_property
):
    rng = random.Random(f"{system} {fault} {seed}")
    # A real system trains in the first night alone.
    night = 0 if fault == "killed_in_training" else (seed + 1) % 2
    clean = clean_night(system, night)
    bucket = request.getfixturevalue("bucket") if fault == "failing_s3" else None
    stores = {"inbox": f"{bucket}/inbox", "lake": f"{bucket}/lake"} if bucket else {}
    site = new_site(system, night and clean_night(system, 0), **stores)
    before, moment = dict(site.rows(_PUBLISHED)), rng.uniform(0, clean.seconds)

    match fault:
        case "killed":
            exit_code = faults.killed(site, moment)
        case "crashed_database":
            exit_code = faults.database_crashed(site, moment, server)
        case "failing_s3":
            exit_code = faults.s3_failing(site, rng)
        case "full_disk":
            exit_code = faults.disk_full(site, rng)
        case "hung_task":
            stage = rng.choice(["validate", "score"])
            exit_code = faults.hung(site, stage, rng.uniform(0, clean.stage_seconds[stage]), clean.seconds)
            assert exit_code == faults.EXPECTED_FAILURE
        case "killed_in_training":
            exit_code = faults.killed_in_training(site, rng.uniform(0, clean.stage_seconds["train"]), rng)
            assert exit_code
        case "twice":
            first = faults.start_night(site)
            first.join(moment / 4)
            second = faults.start_night(site)
            exit_code = faults.ended(second) or faults.ended(first)
            assert exit_code == 0, site.rows(_FAILED_STAGES)
            assert outcome(site) == clean.outcome
    record_property("fault", f"{fault}: {'stopped the night' if exit_code else 'was ridden out'}")

    for feed, count in site.rows(_PUBLISHED):
        assert count in (before.get(feed), clean.outcome["published"][feed]), "half a night shows"
    assert faults.ended(faults.start_night(site)) == 0, site.rows(_FAILED_STAGES)
    assert outcome(site) == clean.outcome
