import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tailwatch_models.reliability.risk import RISK_COLUMNS, failure_risk
from tailwatch_models.reliability.weibull import fit_weibull
from tests import toy_system
from tests.planning.fleet import at, flown, installations, plan_night
from tests.toy_system import day, flights


def probability(days, low, middle, high, **more):
    part = {
        "rul_low": low,
        "rul": middle,
        "rul_high": high,
        "horizon": 125,
        "use_per_day": 5,
        "days_since_estimate": 0,
    }
    part |= dict.fromkeys(["age_days", "shape", "scale_days"], np.nan) | more
    return failure_risk(pd.DataFrame([part] * len(days))[RISK_COLUMNS], days).probability()


def reference_fit(days, failed):
    shape, _, scale = stats.weibull_min.fit(stats.CensoredData.right_censored(days, ~failed), floc=0)
    return shape, scale


def test_the_probability_of_failure_agrees_with_the_interval():
    assert probability([4, 6, 10], 20, 30, 50) == pytest.approx([0.05, 0.5, 0.95], abs=1e-4)
    assert probability([3], 20, 30, 50, days_since_estimate=3) == pytest.approx([0.5])


def test_past_the_horizon_the_probability_is_weibulls_or_unknown_and_never_zero():
    inside, beyond = probability([20, 60], 125, 125, 125)
    assert 0 < inside < 0.05
    assert np.isnan(beyond)
    life = stats.weibull_min(3, scale=900)
    assert probability([60], 125, 125, 125, age_days=400, shape=3, scale_days=900) == pytest.approx(
        [1 - life.sf(460) / life.sf(400)]
    )


@given(
    st.lists(st.floats(0, 125) | st.just(125.0), min_size=3, max_size=3), st.floats(0, 20), st.floats(-3, 90)
)
def test_the_probability_of_failure_rises_with_time(life, rate, unseen):
    weibull = {"age_days": 100, "shape": 2, "scale_days": 300}
    found = probability(
        np.arange(100), *sorted(life), use_per_day=rate, days_since_estimate=unseen, **weibull
    )
    assert ((found >= 0) & (found <= 1)).all()
    assert (np.diff(found) >= -1e-12).all()


def test_a_weibull_fit_counts_censored_lives_and_needs_three_failures():
    rng = np.random.default_rng(0)
    lives, watched = 500 * rng.weibull(2.5, 200), rng.uniform(1, 600, 200)
    days, failed = np.minimum(lives, watched), lives < watched
    assert fit_weibull(days, failed)[:2] == pytest.approx(reference_fit(days, failed), rel=1e-3)
    assert np.isnan(fit_weibull(days, failed & (failed.cumsum() <= 2))).all()
    assert np.isnan(fit_weibull(np.full(5, 100.0), np.full(5, True))).all()


def test_spares_and_removal_rates_follow_from_the_records_alone(site):
    rng, rows = np.random.default_rng(1), []
    for tail in range(30):
        since = -700
        while (until := since + 1 + int(200 * rng.weibull(2))) < 0:
            rows.append((f"S{len(rows)}", f"T{tail}", day(since), day(until), "failure"))
            since = until
        rows.append((f"S{len(rows)}", f"T{tail}", day(since)))
    records = installations(*rows)
    site.drop("records/installations.csv", records)
    site.drop("records/stock.csv", "part_number,quantity\nP,10\n")
    site.drop("records/utilisation.csv", pd.DataFrame({"tail": records["tail"].unique(), "hours_per_day": 8}))
    plan_night(site)

    failed = records["removed_at"].notna().to_numpy()
    days = (records["removed_at"].fillna(day(0)) - records["installed_at"]).dt.days.to_numpy()
    shape, scale = reference_fit(days, failed)
    life = stats.weibull_min(shape, scale=scale)
    assert site.value("SELECT b10_days FROM weibull_lives") == pytest.approx(life.ppf(0.1), rel=1e-3)
    spares = site.frame("SELECT * FROM spares ORDER BY within_days")
    for row in spares.itertuples():
        chances = 1 - life.sf(days[~failed] + row.within_days) / life.sf(days[~failed])
        assert row.expected == pytest.approx(chances.sum(), rel=1e-3)
        assert [row.expected_low, row.expected_high] == pytest.approx(
            stats.poisson_binom(chances).ppf([0.05, 0.95]), abs=1
        )
    assert spares["cover"].to_list() == ["covered", "at risk", "short"]
    assert site.value("SELECT mtbur_hours / mtbur_days FROM reliability WHERE months = 12") == pytest.approx(
        8
    )

    months = pd.period_range(end=day(0).tz_localize(None), periods=14, freq="M")[:-1]
    removed = records["removed_at"].dt.tz_localize(None).dt.to_period("M").value_counts()
    rates = 1000 * removed.reindex(months, fill_value=0) / (30 * months.days_in_month)
    earlier = rates.iloc[:-1]
    assert site.rows(
        "SELECT rate, alert_level FROM removal_rates WHERE month = %s", months[-1].start_time.date()
    ) == [pytest.approx((rates.iloc[-1], earlier.mean() + 2 * earlier.std()))]


def test_a_part_with_a_standing_fault_counts_as_a_removal(site):
    site.toy_feed()
    site.drop("tyres/a.csv", pd.concat([flights(), flown("X", "xxxx", -1)]))
    site.drop("records/installations.csv", installations(("S", "X", at(-99))))
    plan_night(site)
    assert set(site.rows("SELECT expected, expected_low, basis FROM spares")) == {(1, 1, "alerts")}


def test_a_moved_date_is_put_down_to_new_data_or_to_a_new_model_when_both_arrive(site, monkeypatch):
    score = toy_system.TyreMethod.score

    def gloomier_about_one_tail(self, model, history, recording_ids):
        results = score(self, model, history, recording_ids)
        doubted = results.lives["recording_id"].map(history.recordings["tail"]) == "MODEL"
        if model.arrays["line"][1] > 13.005:
            results.lives.loc[doubted, "rul_low"] /= 4
        return results

    monkeypatch.setattr(toy_system.TyreMethod, "score", gloomier_about_one_tail)
    site.toy_feed(model={"bias": -0.01})
    rows = pd.concat([flights(), flights(["DATA", "MODEL", "STEADY"], tread=6)])
    site.drop(
        "tyres/a.csv",
        rows.assign(tread=rows["tread"].mask((rows["tail"] == "DATA") & (rows["time"] > day(-1)), 1)),
    )
    plan_night(site, -2)
    site.toy_feed(model={"bias": 0.01})
    plan_night(site, -1)
    assert site.rows(
        "SELECT tail, moved_days, moved_by FROM due_dates WHERE moved_days IS NOT NULL ORDER BY 1"
    ) == [
        ("DATA", -7, "new data"),
        ("MODEL", -6, "new model"),
    ]


def test_a_moved_part_is_dated_by_its_new_aircrafts_flying(site, monkeypatch):
    score = toy_system.TyreMethod.score

    def by_tail(self, model, history, recording_ids):
        results = score(self, model, history, recording_ids)
        tails = results.lives["recording_id"].map(history.recordings["tail"])
        results.lives["use_per_day"] = np.where(tails == "T1", 8, 1)
        return results

    monkeypatch.setattr(toy_system.TyreMethod, "score", by_tail)
    site.toy_feed()
    site.drop("tyres/a.csv", pd.concat([flights(), flights(["SLOW"], tread=3.5)]))
    site.drop(
        "records/installations.csv",
        installations(("S", "SLOW", at(-99), day(0), "other"), ("S", "T1", day(0))),
    )
    plan_night(site)
    assert site.rows("SELECT tail, due_date FROM worklist") == [("T1", day(1).date())]


def test_bad_planning_rows_are_refused_and_the_last_good_ones_stay(site):
    site.drop("records/stock.csv", "part_number,quantity\nP,3\nQ,1\n")
    plan_night(site)
    site.drop("records/stock.csv", "part_number,quantity\nP,2.5\nQ,4\n")
    site.drop("records/utilisation.csv", "tail,hours_per_day\nA,9\nB,25\nC,\n")
    site.drop("records/visits.csv", "tail,starts_at\nA,2031-05-01\nB,03/04/2031\n")
    plan_night(site)
    assert site.rows("SELECT part_number, quantity FROM stock ORDER BY 1") == [("P", 3), ("Q", 4)]
    assert site.rows("SELECT path, source_row, column_name FROM problems ORDER BY 1, 2") == [
        ("stock.csv", 2, "quantity"),
        ("utilisation.csv", 3, "hours_per_day"),
        ("utilisation.csv", 4, "cycles_per_day"),
        ("visits.csv", 3, "starts_at"),
    ]


def test_drift_of_the_fleet_makes_training_due_and_one_odd_part_does_not(site):
    def delivered(offset, hotter):
        rows = flights(days=[offset - 1, offset], seed=-offset).assign(tread=15)
        site.drop(f"tyres/{offset}.csv", rows.assign(brake=rows["brake"] + 900 * rows["tail"].isin(hotter)))
        plan_night(site)
        return site.rows("SELECT channel FROM drift WHERE is_current AND drifted")

    site.toy_feed()
    site.drop("tyres/a.csv", flights(days=range(-30, -10)).assign(tread=15))
    plan_night(site)
    assert delivered(-7, ["T1"]) == []
    assert delivered(-3, ["T1", "T2", "T3", "T4", "T5"]) == [("brake",)]
    plan_night(site)
    assert site.value("SELECT count(*) FROM trainings") == 1, "the same night, run again"
    delivered(-1, [])
    assert site.rows("SELECT cause FROM trainings ORDER BY training_id") == [
        ("no model yet",),
        ("input drift in brake",),
    ]
