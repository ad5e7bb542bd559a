import inspect
import pkgutil

import pytest

from tailwatch.errors import TailwatchError
from tailwatch.orchestration import stage_table
from tailwatch.orchestration.stage_table import STAGES, Stage
from tests.toy_system import day, flights


def count_lives(run, feed):
    if feed.name == "refused":
        raise TailwatchError("it will not be counted")
    return f"{run.database.value('SELECT count(*) FROM tailwatch.rul WHERE feed = %s', [feed.name])} lives"


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_each_stage_names_a_function_that_takes_what_it_is_given(stage):
    given = {"fleet": ["run"], "feed": ["run", "feed"], "shard": ["run", "feed", "shard"]}[stage.per]
    assert list(inspect.signature(pkgutil.resolve_name(stage.work)).bind(*given).arguments) == given


def test_a_row_added_to_the_table_is_run_in_its_place_and_its_failure_is_reported(site, monkeypatch):
    added = Stage("count", "feed", "tests.night.test_stage_table:count_lives", "Count the lives.")
    monkeypatch.setattr(stage_table, "STAGES", (*STAGES[:-2], added, *STAGES[-2:]))
    for feed in ("tyres", "refused"):
        site.toy_feed(feed)
        site.drop(f"{feed}/a.csv", flights(position=feed))
    with pytest.raises(TailwatchError, match=r"^refused: count failed: it will not be counted$"):
        site.night()
    assert site.value("SELECT summary FROM stages WHERE stage = 'count' AND feed = 'tyres'") == "5 lives"
    assert (
        "refused, count: it will not" in (site.workspace.reports / f"{day(0).date()}/summary.txt").read_text()
    )
