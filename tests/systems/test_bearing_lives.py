"""A life's interval, and what the gate is told of stages and lives."""

import numpy as np
import pandas as pd
import pytest

from benchmarks.bearing_lives import FITTING_SEED, shares_below, simulated_lives, told_lives
from tailwatch.datasets.simulator.bearing import Bearing
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.method import Job
from tests.systems.bearings import (
    LASTS,
    ONSET,
    START,
    drawn_out,
    feed_with,
    history_of,
    simulated,
    sound_moments,
)


def test_the_quantiles_hold_on_other_simulated_bearings_than_those_that_they_were_fitted_on():
    told = simulated_lives(FITTING_SEED + 1, 40)
    by_law = told.groupby("law").apply(shares_below)
    covered = by_law["rul_high"] - by_law["rul_low"]
    assert 0.85 < covered.min() < 0.95
    assert by_law["rul_low"].max() < 0.08
    assert shares_below(told)["rul"] == pytest.approx(0.5, abs=0.06)


def test_the_interval_covers_bearings_simulated_as_waveforms_by_another_law():
    rng = np.random.default_rng(7)
    fleet = [simulated(f"T{tail}", [Bearing.drawn(rng, 30, 60)], 105, rng) for tail in range(10)]
    told = told_lives(BearingMethod(feed_with()), history_of(pd.concat(fleet, ignore_index=True)))
    assert told["part"].nunique() == 10
    assert told["left"].between(told["rul_low"], told["rul_high"]).mean() >= 0.9
    assert 0.5 < (told["rul"] / told["left"]).median() < 2


def test_the_gate_and_the_card_are_told_of_misses_false_alerts_and_coverage():
    failure = START + pd.Timedelta(days=100)
    moments = {
        "worn": sound_moments(40) + list(range(ONSET, ONSET + LASTS + 5)),
        "sudden": sound_moments(60),
        "sound": sound_moments(40) + [ONSET + 10] * 5 + sound_moments(600),
    }
    rows = pd.concat([drawn_out(each).assign(tail=tail) for tail, each in moments.items()], ignore_index=True)
    rows["failed_at"] = pd.Series(failure, rows.index).where(rows["tail"] != "sound")
    labels = pd.DataFrame({"bearing": ["early"]}, rows.index[-1:])
    method, history = BearingMethod(feed_with()), history_of(rows, labels)
    model = method.fit_baseline(history, Job())

    errors = method.evaluate(model, history, rows.index).errors
    wrong, known = (errors.groupby(rows["tail"]).agg(how) for how in ("sum", "count"))
    assert wrong["missed"].to_dict() == {"sound": 1, "sudden": 5, "worn": 0}
    assert wrong["false_alert"].to_dict() == {"sound": 20, "sudden": 0, "worn": 0}
    assert known["false_alert"].to_dict() == {"sound": 644 - 500, "sudden": 0, "worn": 0}
    assert known["uncovered"].sum() == known["uncovered"]["worn"] > 30
    assert wrong["cannot_tell"]["sound"] == 4
    pd.testing.assert_frame_equal(method.evaluate(model, history, rows.index[50:70]).errors, errors[50:70])

    card = method.explain(model, history, rows.index).calibration
    assert "6 of 11 from worn or failing bearings were not flagged; 20 of 144 from sound" in card
    assert "detection is unchecked" in method.explain(model, history, rows.index[:30]).calibration
