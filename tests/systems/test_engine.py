import numpy as np
import pandas as pd
import pytest

from tailwatch.errors import NotEnoughDataError, TailwatchError
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.engine import flights
from tailwatch.systems.engine.method import RMSE, EngineMethod
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tailwatch.systems.results import CANNOT_TELL, JUDGED

HORIZON = 40
CHANNELS = {"load": {"condition": True}, "egt": {"unit": "degC"}, "n2": {}, "fuel": {}, "oil": {}, "flat": {}}
BRIEF = Job(tuned={"steps": 10, "members": 1})


def method_for(channels=CHANNELS, **model):
    model = {"horizon": HORIZON, "members": 2, "steps": 300, "width": 16} | model
    return EngineMethod(parse_feed("engines", {"system": "engine", "channels": channels, "model": model}))


def fleet(engines, seed=0, censored=0):
    """A row per flight, with the true cycles `left`. The first `censored` engines stop short of failure."""
    rng, frames = np.random.default_rng(seed), []
    for number in range(engines):
        life = rng.integers(100, 220)
        cycle = np.arange(1, rng.integers(20, life - 10) if number < censored else life + 1)
        load, wear = rng.normal(size=len(cycle)), np.exp((cycle - life) / 25)
        sensors = np.outer(load, [20, 10, 30, 1]) + np.outer(wear, [15, -8, 6, 0]) + rng.normal(0, 0.5, 4)
        frame = pd.DataFrame(sensors + rng.normal(size=sensors.shape), columns=["egt", "n2", "fuel", "oil"])
        time = pd.Timestamp("2030-01-01", tz="UTC") + pd.to_timedelta(cycle * 6, unit="h")
        frame = frame.assign(load=load, flat=7.0, cycle=cycle, left=life - cycle, observed_at=time)
        frame["failed_at"] = pd.Series(pd.NaT if number < censored else time[-1], frame.index, time.dtype)
        frames.append(frame.assign(tail=f"{seed}-{number:02d}", position="1"))
    return pd.concat(frames, ignore_index=True)


def history_of(rows):
    recordings = rows[["tail", "position", "observed_at", "failed_at"]]
    return History.in_memory(recordings, rows[["cycle", *CHANNELS]].astype(float))


def scored(model, rows, wanted=None):
    wanted = rows.index if wanted is None else wanted
    lives = method_for().score(model, history_of(rows), wanted).lives.set_index("recording_id")
    lives["truth"] = rows["left"].clip(upper=HORIZON)
    return lives.assign(covered=lives["truth"].between(lives["rul_low"], lives["rul_high"]))


def rmse(lives):
    return ((lives["rul"] - lives["truth"]) ** 2).mean() ** 0.5


def width(lives):
    return (lives["rul_high"] - lives["rul_low"]).mean()


@pytest.fixture(scope="module")
def training():
    return history_of(fleet(50, censored=25))


@pytest.fixture(scope="module")
def network(training):
    return method_for().fit(training, Job())


@pytest.fixture(scope="module")
def unseen():
    return fleet(15, seed=1)


@pytest.fixture(scope="module")
def ending(unseen):
    return unseen.index[unseen["left"] < HORIZON]


def test_the_network_beats_age_alone_on_engines_it_never_saw(training, network, unseen):
    method, history = method_for(), history_of(unseen)
    ours = method.evaluate(network, history, unseen.index)
    baseline = method.evaluate(method.fit_baseline(training, Job()), history, unseen.index)
    assert ours.losses.index.equals(baseline.losses.index)
    assert ours.metrics[RMSE] < baseline.metrics[RMSE] / 2


def test_intervals_hold_most_true_lives_and_censored_engines_do_not_shorten_them(network, unseen, ending):
    lives = scored(network, unseen, ending)
    assert lives["covered"].mean() > 0.85
    assert width(lives) < HORIZON / 2
    assert abs((lives["rul"] - lives["truth"]).mean()) < 2


def test_a_sound_engine_reads_exactly_the_horizon_and_a_worn_one_says_why(network, unseen):
    lives = scored(network, unseen)
    sound = lives[(unseen["left"] > 3 * HORIZON) & (unseen["cycle"] > 10)]
    quiet = (sound[["rul", "rul_low", "rul_high"]] == HORIZON).all(axis=1) & sound["evidence"].isna()
    assert quiet.mean() > 0.99
    assert sound["rul_low"].min() > 0.85 * HORIZON
    assert lives["evidence"][unseen["left"] == 3].str.match(r"Over \d+ flights: egt up [\d.]+ degC").all()
    assert lives["use_per_day"].to_numpy() == pytest.approx(4)


def test_an_engine_that_joins_mid_life_is_still_estimated(network, unseen):
    joined = unseen[unseen["left"].between(10, 25)]
    lives = scored(network, joined, joined.index[joined["left"] == 10])
    assert rmse(lives) < 5


def test_an_overhauled_engine_starts_afresh(network, unseen):
    worn, new = unseen[unseen["tail"] == "1-00"], unseen[unseen["tail"] == "1-01"].head(15)
    new = new.assign(tail="1-00", observed_at=new["observed_at"] + pd.Timedelta(days=100))
    lives = scored(network, pd.concat([worn, new]).assign(failed_at=new["failed_at"].max()))
    assert lives["rul"][worn.index[-1]] < 5
    assert (lives["rul"][new.index] > HORIZON - 3).all()


def test_an_unrecorded_change_of_engine_is_seen_by_a_count_that_leaps(network, unseen):
    young = unseen[unseen["tail"] == "1-00"].head(20)
    worn = unseen[(unseen["tail"] == "1-01") & (unseen["left"] < 30)]
    times = young["observed_at"].max() + pd.to_timedelta(6 * np.arange(1, 31), unit="h")
    worn = worn.assign(tail="1-00", observed_at=times, cycle=worn["cycle"] + 200)
    young = young.assign(failed_at=worn["failed_at"].max())
    after, alone = (scored(network, rows, worn.index[1:]) for rows in (pd.concat([young, worn]), worn[1:]))
    pd.testing.assert_frame_equal(after, alone, atol=0.11)


@pytest.mark.parametrize("counted_up_to", [0, 60])
def test_flights_without_a_cycle_count_are_counted(network, unseen, ending, counted_up_to):
    uncounted = unseen.assign(cycle=unseen["cycle"].where(unseen["cycle"] <= counted_up_to))
    pd.testing.assert_frame_equal(scored(network, uncounted, ending), scored(network, unseen, ending))


def test_a_result_is_the_same_alone_without_later_flights_and_in_a_batch(network, unseen):
    longest = unseen[unseen["tail"] == unseen["tail"][unseen["cycle"].idxmax()]]
    flight = longest.index[-20:-19]
    alone = scored(network, longest.loc[: flight[0]], flight)
    together = scored(network, unseen).loc[flight].rename_axis("recording_id")
    pd.testing.assert_frame_equal(alone, together, atol=0.11)


def test_a_lost_sensor_or_a_thin_record_widens_the_interval(network, unseen, ending):
    wanted = ending[unseen["cycle"][ending] % 4 == 0]
    whole = scored(network, unseen, wanted)
    for damaged in (unseen.assign(egt=np.nan), unseen[unseen["cycle"] % 4 == 0]):
        lives = scored(network, damaged, wanted)
        assert width(lives) > 1.2 * width(whole)
        assert lives["covered"].mean() > 0.85


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (dict.fromkeys(["egt", "n2", "fuel", "oil"], np.nan), "no reading of egt, n2, fuel, oil"),
        ({"load": 50.0}, "conditions beyond those of training, load most"),
        ({"egt": -900.0}, "unlike any in training, egt most"),
        ({"oil": 300.0}, "unlike any in training, oil most"),
    ],
)
def test_blank_or_unheard_of_readings_give_no_verdict_and_name_the_channel(network, unseen, damage, reason):
    young = unseen[unseen["cycle"] <= 20].copy()
    young.loc[young["cycle"] > 15, list(damage)] = list(damage.values())
    lives = scored(network, young, young.index[young["cycle"] == 20])
    assert (lives["rul_low"] == 0).all()
    assert (lives["rul_high"] == HORIZON).all()
    assert (lives["status"] == CANNOT_TELL).all()
    assert lives["evidence"].str.contains(reason).all()


def test_only_the_baseline_says_that_it_goes_by_age(training, network, unseen, ending):
    by_age = scored(method_for().fit_baseline(training, Job()), unseen, ending)
    assert by_age["by_age"].all()
    assert (by_age["status"] == JUDGED).all()
    assert not scored(network, unseen, ending)["by_age"].any()


@pytest.mark.parametrize(
    "fault",
    [
        lambda egt, late: egt - 5 * late,
        lambda egt, late: egt.mask(late).ffill(),
        lambda egt, late: egt - 7,
        lambda egt, late: egt * 1.8 + 32,
    ],
    ids=["stepped", "stuck", "miscalibrated", "in another unit"],
)
def test_a_faulty_sensor_does_not_hide_wear_behind_a_narrow_interval(network, unseen, fault):
    faulty = unseen.assign(egt=fault(unseen["egt"], unseen["left"] < 50))
    assert scored(network, faulty, unseen.index[unseen["left"].between(10, 30)])["covered"].mean() > 0.85


def test_where_it_cannot_tell_the_figure_is_that_of_age_alone(training, network, unseen, ending):
    lives = scored(network, unseen.assign(load=50.0), ending)
    assert lives["rul"].equals(scored(method_for().fit_baseline(training, Job()), unseen, ending)["rul"])


def test_flights_somewhat_beyond_the_conditions_of_training_are_estimated_with_wider_intervals(
    network, unseen, ending
):
    beyond = unseen.copy()
    beyond[["load", "egt", "n2", "fuel", "oil"]] += 4 * np.array([1, 20, 10, 30, 1])
    lives, usual = scored(network, beyond, ending), scored(network, unseen, ending)
    assert lives["rul"][lives["status"] != CANNOT_TELL].sub(lives["truth"]).abs().mean() < 4
    assert (lives["status"] == CANNOT_TELL).mean() < 0.1
    assert width(lives) > 1.3 * width(usual)
    assert lives["covered"].mean() > 0.9


def test_sound_sensors_are_not_doubted(network, unseen):
    assert (scored(network, unseen)["status"] == CANNOT_TELL).mean() < 0.002


def test_the_card_names_the_sensors_that_show_wear_and_how_the_intervals_held(training, network, unseen):
    method, history = method_for(), history_of(unseen)
    card = method.explain(network, history, unseen.index)
    assert max(card.influence, key=card.influence.get) == "egt"
    assert card.influence["oil"] < card.influence["egt"] / 10
    assert "15 held-out engines" in card.calibration
    by_age = method.explain(method.fit_baseline(training, Job()), history, unseen.index[:0])
    assert list(by_age.influence) == ["cycle"]
    assert "could not be checked" in by_age.calibration


def test_one_wild_reading_leaves_no_trace(network, unseen):
    spiked = unseen.assign(egt=unseen["egt"].mask(unseen["left"] == 25, 1e4))
    wanted = unseen.index[unseen["left"] == 20]
    assert (scored(network, spiked, wanted)["rul"] - scored(network, unseen, wanted)["rul"]).abs().max() < 1.5


def test_a_feed_that_marks_no_conditions_does_as_well(training, network, unseen, ending):
    unmarked = method_for(CHANNELS | {"load": {}}).fit(training, Job())
    assert rmse(scored(unmarked, unseen, ending)) < 1.3 * rmse(scored(network, unseen, ending))


def test_the_published_form_learns(training, unseen, ending):
    model = method_for(published=True, members=1, steps=150).fit(training, Job())
    assert model.arrays["member0.embed.weight"].shape[1] == 4
    assert rmse(scored(model, unseen, ending)) < 8


def test_a_seed_gives_one_model_and_tuned_choices_are_used(training):
    first, second = (method_for().fit(training, BRIEF) for _ in range(2))
    assert first.facts["design"]["members"] == 1
    assert all(np.array_equal(first.arrays[name], second.arrays[name]) for name in first.arrays)


def test_tuning_leaves_what_the_feed_states(training, monkeypatch):
    searched = []
    monkeypatch.setattr(
        "tailwatch.systems.engine.method.search", lambda *arguments: searched.extend(arguments[4])
    )
    method_for(blur=2).tune(training, Job(), 1)
    assert searched == ["learning_rate", "stretch"]


def test_a_fleet_too_large_to_load_is_sampled_with_weights_that_undo_it(training, monkeypatch):
    monkeypatch.setattr(flights, "_MOST_ROWS", 1000)
    sample = flights.EngineFlights.to_learn_from(training, seed=0)
    assert len(sample.samples) < 2500
    assert sample.recordings.groupby("part")["weight"].first().sum() == pytest.approx(50)


def test_without_failures_no_life_is_given_and_with_few_only_age_serves():
    sound = history_of(fleet(5, censored=5))
    trends_alone = method_for().fit_baseline(sound, Job())
    assert method_for().score(trends_alone, sound, sound.recordings.index).lives.empty
    rows = fleet(5, censored=3)
    with pytest.raises(NotEnoughDataError, match="has 2"):
        method_for().fit(history_of(rows), BRIEF)
    lives = scored(method_for().fit_baseline(history_of(rows), Job()), rows)
    assert lives["covered"].mean() > 0.85
    assert lives["rul"].min() < HORIZON


def test_sensors_that_never_vary_are_reported_as_such():
    with pytest.raises(NotEnoughDataError, match="no sensor varies"):
        method_for().fit(history_of(fleet(5).assign(egt=1.0, n2=np.nan, fuel=1.0, oil=1.0)), BRIEF)


@pytest.mark.parametrize("channels", [{"cycle": {}, "egt": {}}, {"load": {"condition": True}}])
def test_a_feed_that_cannot_work_is_refused(channels):
    with pytest.raises(TailwatchError, match=r"cycle|condition"):
        method_for(channels)
