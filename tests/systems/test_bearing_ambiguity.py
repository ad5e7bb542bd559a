"""What is not wear, what cannot be told from it, and what is beyond doubt."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from tailwatch.datasets.simulator.bearing import RATE_HZ, Bearing, shaft_snapshot
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.bearing.snapshot import AMPLITUDES, LINES, resample
from tailwatch.systems.method import Job
from tailwatch.systems.recording import Recording, Signal
from tests.systems.bearings import (
    LASTS,
    ONSET,
    SAMPLES,
    START,
    drawn_out,
    feed_with,
    history_of,
    scored,
    shaft,
    simulated,
    sound_moments,
    stages,
    without_lines,
)

WORN, AT_LIMIT = ONSET + 15, ONSET + LASTS + 4


def flagged(rows):
    return rows["healthy"].eq(False).fillna(False)


def with_gain(rows, gain):
    return rows.assign(**rows[AMPLITUDES].mul(gain, axis=0))


@pytest.mark.parametrize("louder", [1, 1.15, 3])
def test_the_quieter_of_two_bearings_with_one_defect_is_never_healthy(louder):
    rng = np.random.default_rng(3)
    quieter = replace(Bearing.drawn(rng, 30, 30), defect="outer", first_spall=1, gentleness=0.3)
    rows = scored(simulated("A", [replace(quieter, rms=louder * quieter.rms), quieter], 55, rng))
    front, rear = (rows.query(f"position == '{position}' and number >= 40") for position in "12")
    assert flagged(front).all()
    assert not rear["healthy"].any()
    assert flagged(rear).all() == (louder < 1.4)
    assert rear["evidence"].str.contains("osition 1").any()


def test_a_neighbour_that_is_no_longer_recorded_explains_nothing():
    both = shaft(front=("outer", ONSET - 30), rear=("outer", ONSET + 30))
    assert flagged(scored(both.query(f"position == '2' or number < {ONSET + 25}"))).iloc[-1]


@pytest.mark.parametrize("seed", range(3))
def test_bursts_of_impulses_with_no_growth_are_not_wear_and_hide_none(seed):
    rows = drawn_out(sound_moments(200, seed) + [WORN] * 10)
    bursts = (rows["number"] % 40).between(25, 35) & (rows["number"] < 200)
    rows.loc[bursts, "kurtosis"] = np.random.default_rng(seed).uniform(8, 80, bursts.sum())
    for found in (scored(rows), scored(without_lines(rows))):
        assert list(found["number"][flagged(found)]) == list(range(204, 210))
        assert "Impulses alone are not wear" in found["evidence"][35]
        assert found["healthy"][36:65].all(skipna=False)


def test_impulses_with_a_little_growth_are_wear():
    rows = without_lines(drawn_out(sound_moments(130)))
    rows.loc[rows["number"] >= 120, ["rms", "kurtosis"]] *= [1.38, 4]
    assert flagged(scored(rows)).iloc[-1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "gain",
    [
        lambda number: np.interp(number, [120, 220], [1, 3]),
        lambda number: np.interp(number, [0, 220], [1, 3]),
        lambda number: np.where(number < 150, 1, 9.81),
        lambda number: np.where(number < 150, 1, 0.5),
        lambda number: np.where(number < 12, 1, 9.81),
        lambda number: np.where(number < 130, 1, np.where(number < 170, 2, 20)),
    ],
    ids=["drift", "drift from new", "step up", "step down", "step in run-in", "two steps"],
)
def test_a_changed_gain_is_neither_wear_nor_health(gain, seed):
    rows = drawn_out(sound_moments(240, seed))
    rows.loc[150, "kurtosis"] = 30
    found = scored(with_gain(rows, gain(rows["number"])))
    assert not flagged(found).any()
    assert set(found["status"][200:]) == {"cannot tell"}
    assert found["evidence"][200:].str.contains("check the sensor").all()


def test_wear_after_a_step_in_gain_gets_its_own_stage_and_no_life():
    rows = drawn_out(sound_moments(120) + list(range(ONSET, AT_LIMIT)))
    plain, stepped = scored(rows), scored(with_gain(rows, np.where(rows["number"] < 105, 1, 3)))
    turned = [found.query("state == 'severe'").index[0] for found in (plain, stepped)]
    assert rows["rms"][turned[1]] == pytest.approx(rows["rms"][turned[0]], rel=0.2)
    assert set(stepped.query("state == 'early'")["life_status"]) == {"cannot tell"}


@pytest.mark.parametrize("gain", [3, 9.81])
def test_a_step_in_a_worn_bearings_gain_leaves_its_stage_and_withholds_its_life_until_it_is_undone(gain):
    rng = np.random.default_rng(2)
    bearing = replace(Bearing.drawn(rng, 30, 1000), first_spall=0.8, gentleness=0.05, sharpness=20)
    rows = simulated("A", [bearing], 85, rng)
    found = scored(with_gain(rows, np.where(rows["number"].between(55, 69), gain, 1)))
    assert set(found["state"][40:]) == {"early"}
    assert set(found["life_status"][55:70]) == {"cannot tell"}
    assert found["evidence"][55:70].str.contains("check the sensor's gain").all()
    assert set(found["life_status"][75:]) == {"judged"}


def test_a_bearing_at_rest_is_not_judged_and_clears_no_flag():
    rows = drawn_out(sound_moments(60) + [WORN] * 10 + sound_moments(30))
    at_rest = rows["number"].between(30, 59) | (rows["number"] >= 70)
    rows.loc[at_rest] = with_gain(without_lines(rows), 0.1).assign(shaft_rpm=0.0)
    found = scored(rows)
    assert set(found["status"][30:60]) == {"not judged"}
    assert found["evidence"][30:60].str.contains("0 rpm").all()
    assert flagged(found)[64:].all()
    assert set(found["life_status"][70:]) == {"cannot tell"}


@pytest.mark.parametrize("doubles_in", [15, 40, 100, 300])
def test_a_bearing_that_wears_from_its_first_snapshot_does_not_become_its_own_normal(doubles_in):
    rows = without_lines(drawn_out(sound_moments(2 * doubles_in + 25)))
    level = 2 ** (rows["number"] / doubles_in)
    rows = with_gain(rows, level).assign(spectrum_entropy=rows["spectrum_entropy"] - 0.3 * (1 - level**-2))
    found = scored(rows, limit_rms=100 * rows["rms"][0])
    assert not found["healthy"][level > 1.9].any()
    assert flagged(found).iloc[-1]


def test_a_flag_is_not_cleared_by_a_normal_learned_from_the_worn_bearing_at_another_speed():
    rows = without_lines(drawn_out(sound_moments(110) + [WORN + 10] * 400))
    rows.loc[rows["number"] >= 130, "shaft_rpm"] *= 1.3
    assert flagged(scored(rows))[115:].all()
    assert flagged(scored(rows, rows.index[-1:])).all()


def test_a_bearing_that_arrives_damaged_stays_flagged_when_its_line_fades():
    rows = drawn_out([WORN] * 330)
    rows.loc[rows["number"] >= 30, ["envelope_outer", "envelope_inner", "envelope_roller"]] = rows[
        "envelope_floor"
    ][0]
    assert flagged(scored(rows))[4:].all()
    assert flagged(scored(rows, rows.index[-1:])).all()


def test_a_bearing_fitted_beside_a_failing_one_learns_its_normal_once_that_is_gone():
    loud = shaft(front=("inner", ONSET)).query("number >= 90")
    calm = shaft().assign(observed_at=lambda rows: rows["observed_at"] + pd.Timedelta(hours=120))
    both = pd.concat([loud.assign(part="old"), calm.assign(part="new")], ignore_index=True)
    found = scored(both.assign(part=both["part"].where(both["position"] == "1", "fitted")))
    assert stages(found.query("part == 'fitted'")) == ["unknown", "run-in", "steady"]


@pytest.mark.parametrize("lines", [lambda rows: rows, without_lines])
def test_a_flag_stands_on_the_reference_and_the_latest_snapshots_alone(lines):
    rows = lines(drawn_out(sound_moments(300) + [WORN + 10] * 300))
    method = BearingMethod(feed_with())
    reach = method.reach(method.fit_baseline(history_of(rows), Job()))
    assert reach.latest is None
    left = pd.concat([rows.iloc[: reach.earliest], rows.iloc[-5:]])
    assert scored(left, rows.index[-1:])["state"].item() == scored(rows)["state"].iloc[-1] == "early"


def ending_with(change, onset=np.inf):
    """A bearing whose last waveform is changed."""
    rng = np.random.default_rng(1)
    bearing = replace(Bearing.drawn(rng, onset, 1000), first_spall=0.8, gentleness=0.05, sharpness=20)
    rows, (wave,) = simulated("A", [bearing], 41, rng), shaft_snapshot([bearing], 40, rng, SAMPLES)
    signal = Signal(np.arange(SAMPLES) / RATE_HZ, change(wave))
    row, _ = resample(Recording("A", "", START, {"front": signal, "rear": signal}), feed_with())
    rows.loc[40, list(row.columns)] = np.concatenate(list(row.columns.values()))
    return rows


def knocked(decay):
    since = np.arange(SAMPLES) - 1000.0
    ringing = np.sin(1.2 * since) * np.exp(-np.abs(since) / decay) * (since > 0)
    return lambda wave: wave + 6 * wave.std() * ringing / ringing.std()


@pytest.mark.parametrize("limit_rms", [None, 0.4])
@pytest.mark.parametrize(
    "change",
    [knocked(10), knocked(100), knocked(250), lambda wave: 9.81 * wave],
    ids=["tap", "knock", "bang", "gain"],
)
def test_a_knock_or_a_gain_that_passes_the_limit_is_not_grave(change, limit_rms):
    last = scored(ending_with(change), limit_rms=limit_rms).iloc[-1]
    assert last["rms"] > 0.4
    assert (last["state"], last["grave"]) == ("unknown", False)


@pytest.mark.parametrize("limit_rms", [None, 0.4])
def test_a_knock_on_a_worn_bearing_is_not_grave(limit_rms):
    thump = np.sin(np.arange(SAMPLES) / 20) * np.exp(-(((np.arange(SAMPLES) - 1000) / 150) ** 2))
    rows = ending_with(lambda wave: wave + 6 * wave.std() * thump / thump.std(), onset=25)
    last = scored(rows, limit_rms=limit_rms).iloc[-1]
    assert last["envelope_floor"] * 6 < last[LINES].max()
    assert (last["state"], last["grave"]) == ("early", False)


def test_one_snapshot_at_the_limit_is_grave_with_a_defect_line_or_past_the_feeds_own_limit():
    rows = drawn_out([*sound_moments(110), AT_LIMIT])
    limit = 0.9 * rows["rms"].iloc[-1]
    for found in (
        scored(rows),
        scored(without_lines(rows), limit_rms=limit),
        scored(rows[-1:], limit_rms=limit),
    ):
        assert found.iloc[-1][["state", "grave", "rul_high"]].tolist() == ["severe", True, 0]
        assert found["grave"].sum() == 1
    assert not scored(without_lines(rows))["grave"].any()
    assert not scored(rows, limit_rms=1.5 * limit)["grave"].any()


def test_a_bearing_that_only_hears_a_grave_one_is_not_grave():
    found = scored(shaft(front=("inner", ONSET)), limit_rms=0.14)
    assert found.query("position == '2'")["rms"].max() > 0.14
    assert set(found["position"][found["grave"]]) == {"1"}


def test_a_bearing_with_its_own_defect_gets_no_life_from_a_neighbours_vibration():
    found = scored(shaft(front=("inner", ONSET - 30), rear=("outer", ONSET)), limit_rms=0.2)
    last = found.query("position == '2'").iloc[-1]
    assert last["rms"] > 0.2
    assert (last["healthy"], last["grave"], last["life_status"]) == (False, False, "cannot tell")


def test_every_result_without_a_verdict_gives_its_reason_and_sound_bearings_have_few():
    rng = np.random.default_rng(5)
    fleet = [simulated(f"T{tail}", [Bearing.drawn(rng, np.inf, 1)], 120, rng) for tail in range(4)]
    assert scored(pd.concat(fleet, ignore_index=True))["healthy"].fillna(False).mean() > 0.99
    rows = drawn_out(rng.choice([*range(ONSET), WORN, AT_LIMIT - 10], 400))
    rows = with_gain(rows, rng.choice([1, 0.1, 2], 400, p=[0.9, 0.05, 0.05]))
    found = scored(rows.assign(shaft_rpm=rng.choice([2400, 3000, np.nan], 400)))
    unjudged = found[found["healthy"].isna()]
    assert len(unjudged) > 50
    assert unjudged["evidence"].notna().all()
    assert not unjudged["evidence"].str.contains("nan").any()
    assert (found["status"] != "judged").equals(found["healthy"].isna())
