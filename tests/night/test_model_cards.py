import re

import pandas as pd
import pytest

from tailwatch.orchestration.local_runner import run_training
from tailwatch.systems.method import Explanation
from tests import toy_system
from tests.report.pages import latest_page
from tests.toy_system import day, flights

SCRIPT = "<script>alert(1)</script>"


def card(site, version):
    return site.frame("SELECT * FROM model_cards WHERE model_version = %s", version).iloc[0]


def test_a_card_gives_the_data_the_split_and_what_the_system_says_of_the_held_out_recordings(site):
    site.toy_feed(
        simulated=True, components={"tyre": {"states": ["normal", "cut"], "words": {"cut": "torn"}}}
    )
    site.drop("tyres/a.csv", pd.concat([flights(), flights(["T1"], position="R")]))
    failed = {
        "serial": "A",
        "tail": "T1",
        "position": "L",
        "installed_at": "2020-01-01",
        "removed_at": day(0),
    }
    site.drop("records/installations.csv", pd.DataFrame([failed | {"removal_reason": "failure"}]))
    seen = {"tail": "T2", "position": "L", "component": "tyre", "state": "normal"}
    site.drop("records/inspections.csv", pd.DataFrame([seen | {"from_time": day(-4), "to_time": day(-3)}]))
    run_training(site.workspace, seed=3)

    expected = {
        "standing": "live",
        "simulated": True,
        "recordings": 96,
        "parts": 6,
        "tails": 5,
        "failures": 1,
    }
    expected |= {"groups_are": "tyres", "fitted_groups": 5, "held_out_groups": 1, "held_out_recordings": 16}
    expected |= {"seed": 3, "refitted": True, "labels": "tyre, normal: 4\ntyre, torn: 0"}
    first = card(site, 1)
    assert first[list(expected)].to_dict() == expected
    assert first["last_observed_at"] - first["first_observed_at"] == pd.Timedelta(days=3, hours=12)
    assert first["calibration"].startswith("100 % of flights")
    assert site.value("SELECT sum(share) FROM model_influence") == pytest.approx(1)

    printed = " ".join(site.command("models", "card", "tyres").stdout.split())
    assert "96 simulated recordings of 6 parts on 5 aircraft" in printed
    assert "tyre: normal (4); torn (0)" in printed
    assert "1 of 6 tyres held out (16 recordings), 5 to fit on. Then refitted on all. Seed 3." in printed
    assert re.search(r"this version baseline .* mean error 0\.0\d+ 0\.\d+ .* pressure \d\d %", printed)
    assert re.search(r"loss baseline 6 0\.0\d+ 0\.\d+ passed", printed)


def test_a_rejected_candidate_has_a_card_that_sets_it_beside_the_baseline_and_the_live_model(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    run_training(site.workspace)
    run_training(site.workspace)
    site.toy_feed(model={"bias": 0.15})
    run_training(site.workspace)

    cards = site.frame("SELECT * FROM model_cards ORDER BY model_version")
    assert cards["standing"].to_list() == ["replaced", "live", "rejected"]
    assert cards["refitted"].to_list() == [True, True, False]
    assert cards["fingerprint"].duplicated().to_list() == [False, True, False]
    figures = "SELECT previous_version, previous_value, value, baseline_value FROM model_metrics"
    [(previous_version, previous, own, baseline)] = site.rows(f"{figures} WHERE model_version = 3")
    assert previous_version == 2
    assert previous < 0.05 < own < 0.2 < baseline
    assert "version 2" in site.command("models", "card", "tyres", 3).stdout
    assert "no model version 9" in site.command("models", "card", "tyres", 9).stderr


def test_the_card_of_a_baseline_that_met_no_gate_claims_no_figures(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights(["T1"]))
    site.night()
    assert card(site, 1)[["held_out_groups", "fitted_groups", "refitted"]].to_list() == [0, 1, False]
    assert site.rows("TABLE model_metrics") == []
    assert re.search("too little to hold any tyres out.* Not measured", latest_page(site).text["models"])


def test_each_fit_is_explained_on_recordings_that_it_never_saw_and_the_report_keeps_the_words_as_text(
    site, monkeypatch
):
    def explain(self, model, history, recording_ids):
        assert history.recordings.loc[recording_ids, "part"].nunique() == 1
        rest = history.samples(history.recordings.index.difference(recording_ids))
        assert model.kind == "line" or model.arrays["line"][1] == rest["pressure"].median()
        influence = {SCRIPT: 3, "ambient": 1, "harmful": -2, "unmeasured": float("nan")}
        return Explanation(SCRIPT, f"The {model.kind} {SCRIPT}", influence, SCRIPT)

    monkeypatch.setattr(toy_system.TyreMethod, "explain", explain)
    site.toy_feed(model={"bias": 1.5})
    site.drop("tyres/a.csv", flights())
    site.night()

    assert site.rows("SELECT standing, is_baseline, calibration FROM model_cards ORDER BY model_version") == [
        ("rejected", False, f"The line {SCRIPT}"),
        ("live", True, f"The median {SCRIPT}"),
    ]
    shares = site.rows("SELECT channel, share FROM model_influence WHERE model_version = 2 ORDER BY place")
    assert shares == [(SCRIPT, 0.75), ("ambient", 0.25), ("harmful", 0)]
    page = latest_page(site)
    assert f"Calibration The median {SCRIPT} Most influential sensors {SCRIPT} 75 %" in page.text["models"]
    assert "script" not in page.tags
