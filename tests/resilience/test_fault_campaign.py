"""Whatever happens to a night, running it again gives the tables of a night that went well.

CAMPAIGN_RUNS sets the number of faults; `make campaign` runs a long one.
"""

import os
import random
import time
import uuid

import pandas as pd
import pytest
from pydantic import SecretStr

from tailwatch.feeds.catalogue import write_feed
from tailwatch.local import postgres
from tailwatch.workspace import Settings, Workspace
from tests import toy_system
from tests.resilience import faults
from tests.site import Site
from tests.toy_system import day, flights

RUNS = int(os.environ.get("CAMPAIGN_RUNS", 5))
FAULTS = ("killed", "database crashed", "s3 failing", "disk full", "two at once")
FEEDS = {"left": "L", "right": "R"}
INSTALLATIONS = "serial,tail,position,installed_at,removed_at,removal_reason\n"


def deliver(site, night):
    for feed, position in FEEDS.items():
        for offset in range(-7, -3) if night == 0 else range(-4, 0):
            rows = flights(days=[offset], position=position, tread=4 - night, seed=10 * night - offset)
            soft = (rows["tail"] == "T2") & (offset > -3)
            site.drop(f"{feed}/{offset + 9}.csv", rows.assign(pressure=rows["pressure"].mask(soft, 8)))
        site.drop(f"{feed}/z-bad-{night}.csv", pd.DataFrame({"night": [night]}))
    rows = ["A,T1,L,2020-01-01,,", f"A,T1,L,2020-01-01,{day(-2)},failure\nB,T1,L,{day(-2)},,"]
    site.drop("records/installations.csv", INSTALLATIONS + rows[night])


def published(site):
    counts = "SELECT feed, count(*) FROM tailwatch_store.scoring JOIN models USING (model_version) GROUP BY 1"
    return dict.fromkeys(FEEDS, 0) | dict(site.rows(counts))


def outcome(site):
    alerts = site.rows(
        "SELECT feed, tail, serial, component, severity, status FROM alerts ORDER BY 1, 2, 3, 4"
    )
    return site.tables() | {"published": published(site), "alerts": alerts}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Workspace.open(tmp_path_factory.mktemp("crashing"))
    yield server
    postgres.stop(server)


@pytest.fixture(scope="module")
def new_site(server, tmp_path_factory):
    def make(**stores):
        url = SecretStr(postgres.database_url(server, f"test_{uuid.uuid4().hex}"))
        settings = Settings.model_construct(settle_seconds=0, database_url=url, **stores)
        site = Site(Workspace(tmp_path_factory.mktemp("site"), settings).made())
        for feed in FEEDS:
            write_feed(site.workspace, feed, toy_system.FEED)
        return site

    return make


@pytest.fixture(scope="module")
def clean(new_site):
    """For each of two nights: the outcome when nothing goes wrong, and how long it takes."""
    assert faults.ended(faults.start_night(new_site())) == 0
    site, nights = new_site(), []
    for night in range(2):
        deliver(site, night)
        began = time.monotonic()
        assert faults.ended(faults.start_night(site)) == 0
        nights.append((time.monotonic() - began, outcome(site)))
    assert nights[1][1]["alerts"]
    return nights


@pytest.mark.parametrize("seed", range(RUNS))
def test_a_rerun_after_a_fault_gives_a_clean_runs_tables(
    seed, new_site, clean, server, request, record_property
):
    rng, fault, night = random.Random(seed), FAULTS[seed % len(FAULTS)], seed % 2
    bucket = request.getfixturevalue("bucket") if fault == "s3 failing" else None
    site = new_site(inbox=f"{bucket}/inbox", lake=f"{bucket}/lake") if bucket else new_site()
    if night:
        deliver(site, 0)
        assert faults.ended(faults.start_night(site)) == 0
    deliver(site, night)
    before, (seconds, expected) = published(site), clean[night]
    moment = rng.uniform(0, seconds)

    match fault:
        case "killed":
            exit_code = faults.killed(site, moment)
        case "database crashed":
            exit_code = faults.database_crashed(site, moment, server)
        case "s3 failing":
            exit_code = faults.s3_failing(site, rng)
        case "disk full":
            exit_code = faults.disk_full(site, rng)
        case "two at once":
            first = faults.start_night(site)
            first.join(moment / 4)
            second = faults.start_night(site)
            exit_code = faults.ended(second) or faults.ended(first)
            assert exit_code == 0, site.rows("SELECT * FROM stages WHERE status = 'failed'")
            assert outcome(site) == expected
    record_property("fault", f"{fault}: {'stopped the night' if exit_code else 'was ridden out'}")

    for feed, count in published(site).items():
        assert count in (before[feed], expected["published"][feed]), "half a night shows"
    assert faults.ended(faults.start_night(site)) == 0, site.rows(
        "SELECT * FROM stages WHERE status = 'failed'"
    )
    assert outcome(site) == expected
