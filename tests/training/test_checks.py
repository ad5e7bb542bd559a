import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.stages.training.checks import compare, objection, within_limits
from tailwatch.stages.training.cross_validation import FOLDS, hold_out, hold_out_stratified


def rows(loss, each=1, **errors):
    """A value per group, which each of its recordings has."""
    groups = pd.DataFrame({"loss": loss, **errors}, dtype=float).rename_axis("group").reset_index()
    return groups.loc[groups.index.repeat(each)].reset_index(drop=True)


def against(own, rival):
    return objection(compare(own, rival, "rival") + within_limits(own))


@given(st.lists(st.integers(0, 30), min_size=1, max_size=200), st.integers(0, 99))
def test_groups_are_held_out_whole_and_the_same_ones_again(names, seed):
    groups = pd.Series(names)
    held_out = hold_out(groups, pd.Index([]), seed)
    rest = groups.index.difference(held_out)
    assert not set(groups[held_out]) & set(groups[rest])
    assert len(rest)
    assert bool(len(held_out)) == (groups.nunique() > 1)
    assert hold_out(groups, rest, seed + 1).equals(held_out)


@pytest.mark.parametrize("failures", [0, 1, 2, 6, 23])
def test_the_folds_hold_out_each_recording_once(failures):
    groups = pd.Series(np.repeat(np.arange(31), 3))
    folds = [hold_out_stratified(groups, groups < failures, pd.Index([]), 0, fold) for fold in range(FOLDS)]
    assert sorted(np.concatenate(folds)) == groups.index.to_list()


@pytest.mark.parametrize("seed", range(5))
def test_the_gate_always_holds_out_a_failure_and_leaves_one_to_learn_from(seed):
    groups = pd.Series(np.repeat(np.arange(50), 3))
    held_out = groups[hold_out_stratified(groups, groups < 2, pd.Index([]), seed)]
    assert (held_out[held_out < 2].nunique(), held_out.nunique()) == (1, 11)


@pytest.mark.parametrize(("bad", "groups"), [(2, 10), (1, 10), (1, 4), (1, 200)])
def test_a_candidate_that_is_slightly_better_on_most_groups_and_far_worse_on_a_few_is_refused(bad, groups):
    assert "in loss" in against(rows([1000] * bad + [0.99] * (groups - bad)), rows([1] * groups))


def test_a_better_mean_does_not_excuse_a_much_worse_tail():
    assert "worst groups" in against(rows([3] * 10 + [0.1] * 90), rows([1] * 100))


@pytest.mark.parametrize("groups", range(4))
def test_an_empty_comparison_or_too_few_groups_promote_nothing(groups):
    assert "cannot be judged" in against(rows([0] * groups, each=500), rows([1] * groups, each=500))


@pytest.mark.parametrize("loss", [np.nan, np.inf])
def test_a_candidate_cannot_pass_by_giving_no_loss_where_the_rival_has_one(loss):
    assert "no finite loss" in against(rows([loss] + [0] * 9), rows([1] * 10))


def test_noise_is_judged_by_groups_and_not_by_rows():
    assert "not shown" in against(rows([1.3, 0.8] * 3, each=500), rows([1] * 6, each=500))
    assert not against(rows([1.3, 0.8] * 100), rows([1] * 200))


@pytest.mark.parametrize("seed", range(5))
def test_a_candidate_as_good_as_its_rival_passes_and_one_a_quarter_worse_does_not(seed):
    rng = np.random.default_rng(seed)
    rival = rng.lognormal(0, 0.5, 12)
    own = rival * rng.normal(1, 0.05, 12)
    assert not against(rows(own), rows(rival))
    assert "in loss" in against(rows(1.25 * own), rows(rival))


@pytest.mark.parametrize(
    ("error", "words"),
    [("missed", "faults missed"), ("false_alert", "false alerts"), ("cannot_tell", "cannot tell")],
)
def test_a_lower_loss_does_not_excuse_more_of_the_errors_that_users_act_on(error, words):
    assert words in against(rows([0.5] * 10, **{error: 0.2}), rows([1] * 10, **{error: 0}))


@pytest.mark.parametrize("error", ["uncovered", "cannot_tell"])
def test_coverage_and_cannot_tell_have_limits_even_where_the_rival_is_as_bad(error):
    assert "over the limit" in against(rows([0.5] * 10, **{error: 0.6}), rows([1] * 10, **{error: 0.6}))
