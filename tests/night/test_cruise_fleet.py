"""The simulated fleet that shows engine trends, through whole nights and onto the report."""

import re

from tailwatch.datasets.simulator import simulate
from tests.report.pages import Page, latest_page

_PROBLEMS = "SELECT tail, position, state_words FROM worklist"


def cards(site):
    """Each alert card's plots, by tail."""
    found = re.findall(r'<article id="alert-.*?</article>', latest_page(site).html, re.DOTALL)
    return {
        re.search(r"SIM-C\d+", card)[0]: [
            Page(each).text[None] for each in re.findall(r"<figure.*?</figure>", card, re.DOTALL)
        ]
        for card in found
    }


def test_the_fleet_shows_its_faults_with_their_plots_and_carries_on(site):
    simulate(site.workspace, aircraft=6, nights=2, systems=["cruise"])
    site.night()
    assert site.rows("SELECT path, reason FROM problems") == []
    assert site.rows("SELECT * FROM removals WHERE removal_reason = 'failure'") == []
    assert set(site.rows(_PROBLEMS)) == {
        ("SIM-C001", "2", "nearing limit"),
        ("SIM-C002", "1", "gas path"),
        ("SIM-C003", "2", "probe"),
        ("SIM-C004", None, "air data"),
    }
    assert site.value("SELECT due_date FROM worklist WHERE tail = 'SIM-C001'")
    assert 3 < site.value("SELECT avg(gain) FROM washes WHERE parameter = 'EGTM'") < 7

    plots = cards(site)
    [egt] = [plot for plot in plots["SIM-C002"] if plot.startswith("EGT less expected , °C")]
    assert all(label in egt for label in ("onset", "wash", "position 2, aligned"))
    assert sorted(plot.partition(" less")[0] for plot in plots["SIM-C003"]) == ["EGT", "EGT margin"]
    assert plots["SIM-C004"]
    assert all("position 1" in plot and "position 2" in plot for plot in plots["SIM-C004"])

    latest, problems = site.value("SELECT max(last_data_at) FROM fleet_status"), set(site.rows(_PROBLEMS))
    simulate(site.workspace, nights=1)
    site.night(train=False)
    assert site.value("SELECT max(last_data_at) FROM fleet_status") > latest
    assert set(site.rows(_PROBLEMS)) == problems
    assert site.rows("SELECT path, reason FROM problems") == []
