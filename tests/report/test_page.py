import csv
import re
from dataclasses import replace

import openpyxl
import pandas as pd
import pytest

from tailwatch.errors import TailwatchError
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import open_run
from tailwatch.stages.report import fleet, stage, worklist
from tailwatch.stages.report.archive import latest_report
from tests import toy_system
from tests.report.pages import latest_file, latest_page
from tests.toy_system import day, flights

SCRIPT, FORMULA = "<script>alert(1)</script>", "=SUM(A1)"


def soft(tail, days):
    return flights([tail], days).assign(pressure=9.0)


def news(site):
    """The tails under each heading of the first screen."""
    changes = latest_page(site).text["news"].partition("cannot wait")[0]
    parts = re.split(r"\d+ (new|worse|cleared|sent no data|not judged) ", changes)
    return {
        title: re.findall(r"\b[A-Z]{4,}\b", text)
        for title, text in zip(parts[1::2], parts[2::2], strict=True)
    }


def report_again(site):
    run_stage(site.workspace, site.value("SELECT max(run_id) FROM runs"), "report")
    return latest_page(site)


def test_the_first_screen_has_each_change_once_and_a_second_run_loses_none(site):
    site.toy_feed(alerts={"life_below": 20, "clear_after": 4})
    early, late = range(-6, -3), range(-3, -1)
    before = [flights(days=range(-6, 1)), flights(["QUIET", "FLAT"], early), soft("MENDED", early)]
    site.drop("tyres/a.csv", pd.concat([*before, soft("CLOSED", early), flights(["WORN"], early, tread=2.9)]))
    site.night(as_of=day(-4).date())
    assert news(site) == {"new": ["CLOSED", "MENDED", "WORN"], "worse": [], "cleared": [], "sent no data": []}

    site.rows("SELECT close_alert(alert_id, 'no_fault_found') FROM alerts WHERE tail = 'CLOSED'")
    after = [soft("FLAT", late), flights(["MENDED", "CLOSED"], late), flights(["WORN"], late, tread=1.0)]
    site.drop("tyres/b.csv", pd.concat(after))
    expected = {
        "new": ["FLAT"],
        "worse": ["WORN"],
        "cleared": ["CLOSED", "MENDED"],
        "sent no data": ["QUIET"],
        "not judged": ["QUIET"],
    }
    site.night(as_of=day(-2).date())
    assert news(site) == expected

    first = site.workspace.reports / str(day(-4).date()) / "index.html"
    as_written = first.read_bytes()
    site.night(as_of=day(-4).date())
    assert first.read_bytes() == as_written
    site.night(as_of=day(-2).date())
    assert news(site) == expected

    site.night(as_of=day(-1).date())
    assert news(site) == expected | {"new": [], "worse": [], "cleared": []}


def test_work_is_set_against_visits_and_stock_and_long_lists_say_what_is_left_out(site, monkeypatch):
    site.toy_feed(alerts={"life_below": 20})
    wearing = [flights(["LATE"], tread=3.5), flights(["SAFE"], tread=3.5), flights(["NONE"], tread=7.0)]
    site.drop("tyres/a.csv", pd.concat([flights(), *wearing]))
    visits = {"tail": ["LATE", "SAFE", "SAFE"], "starts_at": [day(9), day(1), day(2)], "visit": "A-check"}
    site.drop("records/visits.csv", pd.DataFrame(visits))
    site.drop(
        "records/installations.csv", "serial,part_number,tail,position,installed_at\nS,TY,LATE,L,2020-01-01"
    )
    site.drop("records/stock.csv", "part_number,quantity\nTY,0")
    site.night()

    page = latest_page(site)
    due, safe = (f"{day(offset).day} {day(offset):%b}" for offset in (3, 2))
    assert re.search(
        f"Cannot wait.* LATE .*20 cycles 16 to 24 {due} in 3 days .*over 99 % risk by then TY none in stock "
        f"At a planned visit.* SAFE .*{safe} the last safe one"
        ".*No visit planned 1 Forecast NONE .*more than 50 cycles 44 to more than 50",
        page.text["worklist"],
    )
    assert "T1 more than 50 cycles" in page.text["fleet"]
    assert re.search("TY 1 0 1.0 .*short", page.text["spares"])
    assert page.tags.count("figure") == 2
    assert {"due", "next", "visit"} <= set(page.text["alerts"].split())
    assert page.text[None].count("never extends a mandatory limit") == 1
    assert "simulated" not in page.text[None]

    monkeypatch.setattr(worklist, "MOST_JOBS", 1)
    monkeypatch.setattr(fleet, "MOST_TAILS", 3)
    monkeypatch.setattr(stage, "PLOT_BYTES", 0)
    page = report_again(site)
    assert "2 more left out" in page.text["worklist"]
    assert "2 more left out" in page.text["alerts"]
    assert re.search("LATE .*NONE .*SAFE .*5 more left out", page.text["fleet"])
    assert sorted(pd.read_csv(latest_file(site, "worklist.csv"))["tail"]) == ["LATE", "NONE", "SAFE"]


def test_failures_quarantine_baselines_lone_faults_and_simulated_data_are_plain_to_see(site):
    site.toy_feed("sim", simulated=True, model={"bias": 1.5})
    blip = flights(["BLIP"]).assign(pressure=lambda rows: rows["pressure"].mask(rows.index == 15, 9))
    site.drop("sim/a.csv", pd.concat([flights(), blip, soft("FLAT", range(-1, 0))]))
    site.toy_feed("real")
    site.drop("real/empty.csv", "")
    (site.workspace.feeds / "broken.toml").write_text("system = ")
    with pytest.raises(TailwatchError):
        site.night()

    text = latest_page(site).text
    assert re.match(r"The night failed.*broken\.toml cannot be read", text["news"])
    for remark in ("1 file in quarantine", "A simple baseline serves sim", "No model yet for real"):
        assert remark in text["news"]
    assert f"real/empty.csv {site.value('SELECT reason FROM files WHERE feed = %s', 'real')}" in text["data"]
    assert re.search("FLAT simulated .*baseline.* no alert yet BLIP .*simulated tyre: soft", text["worklist"])
    assert all("simulated" in text[section] for section in ("news", "fleet", "alerts", "data", "models"))
    assert "real simulated" not in text[None]
    assert pd.read_csv(latest_file(site, "worklist.csv"))["simulated"].all()


def test_text_stays_text_in_the_page_its_plots_and_the_spreadsheets(site, monkeypatch):
    score = toy_system.TyreMethod.score
    names = {"title": SCRIPT, "x_label": SCRIPT}
    charts = [
        {"kind": "lines", **names, "y_label": SCRIPT, "x": [0, 1], "series": {SCRIPT: [1, None]}, "mark": 1},
        {"kind": "bars", "title": '"><img src=x>', "values": {"<img src=x>": 1}},
        {"kind": "heatmap", **names, "rows": ["<img src=x>"], "columns": ["<img src=x>"], "values": [[1]]},
    ]

    def with_charts(*arguments):
        results = score(*arguments)
        faults = results.faults.assign(charts=[charts] * len(results.faults), evidence=f"{SCRIPT}\x0b")
        return replace(results, faults=faults)

    monkeypatch.setattr(toy_system.TyreMethod, "score", with_charts)
    site.toy_feed(alerts={"action": FORMULA})
    site.drop("tyres/a.csv", pd.concat([flights(), soft(SCRIPT, range(-1, 0)), soft(FORMULA, range(-1, 0))]))
    site.drop("tyres/<img src=x>.csv", "")
    record = {"serial": ["007", FORMULA], "part_number": SCRIPT, "tail": [FORMULA, SCRIPT], "position": "L"}
    site.drop("records/installations.csv", pd.DataFrame(record).assign(installed_at="2020-01-01"))
    site.night()

    page = latest_page(site)
    assert page.tags.count("figure") == 6
    assert all(SCRIPT in page.text[section] for section in ("news", "fleet", "worklist", "spares", "alerts"))
    assert "tyres/<img src=x>.csv" in page.text["data"]
    assert not {"script", "img", "link"} & set(page.tags)
    assert all(
        link.startswith(("#", "worklist.")) for name, link in page.attributes if name in ("href", "src")
    )
    assert "url(" not in page.html

    with latest_file(site, "worklist.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["tail"]: (row["serial"], row["action"]) for row in csv.DictReader(file)}
    assert rows == {SCRIPT: (f"'{FORMULA}", f"'{FORMULA}"), f"'{FORMULA}": ("007", f"'{FORMULA}")}
    cells = [
        cell for row in openpyxl.load_workbook(latest_file(site, "worklist.xlsx")).active for cell in row
    ]
    assert [cell.data_type for cell in cells if cell.value in (FORMULA, "007")] == ["s"] * 5


def test_an_empty_workspace_gets_a_page_that_says_how_to_begin(site):
    assert latest_report(site.workspace) is None
    site.night()
    assert latest_file(site).parent.name == str(day(0).date())
    assert re.match("Nothing is monitored yet.*tailwatch feeds new", latest_page(site).text["news"])
    assert pd.read_excel(latest_file(site, "worklist.xlsx")).empty


def test_a_stage_that_never_ran_shows_as_a_failure(site):
    run = open_run(site.workspace, "night")
    run_stage(site.workspace, run.run_id, "take_records")
    assert re.match("The night failed.* plan stage It never ran", report_again(site).text["news"])
