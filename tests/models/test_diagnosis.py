import numpy as np
import pytest
import torch

from tailwatch_models.classification.calibration import fit_pool, pool
from tailwatch_models.classification.diagnoser import debounce
from tailwatch_models.classification.discriminant import LinearPath
from tailwatch_models.classification.markov import fit_chain, forward_filter
from tailwatch_models.classification.multitask_cnn import MultiTaskCnn
from tailwatch_models.classification.out_of_distribution import discount, fit_discount
from tailwatch_models.classification.training_set import FOLDS, UNLABELLED, TrainingSet


def cnn(**changes):
    form = {"attention": True, "batch_norm": True, "shared": True, "adaptive": True} | changes
    return MultiTaskCnn(3, 12, (2, 3), filters=2, dense=4, **form)


def test_calibration_tames_an_overconfident_opinion_and_ignores_a_useless_one():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 2, (4000, 3))
    truth = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
    opinions = np.stack([4 * logits, rng.normal(size=logits.shape)], axis=1)
    weights = fit_pool(opinions, truth, np.arange(len(truth)))
    assert weights == pytest.approx([0.25, 0], abs=0.03)
    probabilities = pool(opinions, weights)
    assert probabilities.max(axis=1).mean() == pytest.approx(
        (probabilities.argmax(1) == truth).mean(), abs=0.02
    )


@pytest.mark.parametrize("seed", range(5))
def test_groups_stay_whole_and_a_rare_state_reaches_every_fold(seed):
    groups = np.arange(40).repeat(3)
    truth = np.isin(groups, [3, 11, 19, 27]).astype(int)
    folds = TrainingSet(np.empty(0), truth[:, None], (2,)).folds(groups, np.random.default_rng(seed))
    assert np.ptp(folds.reshape(40, 3), axis=1).max() == 0
    assert set(folds[truth == 1]) == set(range(FOLDS))


@pytest.mark.parametrize(("adaptive", "expected"), [(True, [0.18, 0.82]), (False, [0.5, 0.5])])
def test_adaptive_weights_go_to_the_task_that_is_still_wrong(adaptive, expected):
    network = cnn(adaptive=adaptive)
    for _ in range(400):
        network.combine(torch.tensor([0.04, 1.0]))
    assert network.task_weights().tolist() == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("form", [{}, {"shared": False}, {"attention": False}])
def test_a_task_without_labels_teaches_its_head_nothing(form):
    network = cnn(**form)
    network.loss(torch.randn(4, 3, 12), torch.tensor([[1, UNLABELLED]] * 4)).backward()
    assert [bool(head.bias.grad.abs().sum() > 0) for head in network.heads] == [True, False]


def test_a_state_known_only_by_its_circumstances_is_not_trusted_in_new_ones():
    rng = np.random.default_rng(0)
    episode = np.arange(8).repeat(30)
    circumstances, real = rng.normal(0, 5, (8, 10))[episode], rng.integers(2, size=len(episode))
    levels = np.column_stack([circumstances, 9 * real]) + rng.normal(0, 0.1, (len(episode), 11))
    training = TrainingSet(levels[:, :, None], np.column_stack([episode % 2, real]), (2, 2))
    groups, parts = np.arange(len(episode)) // 5, np.zeros(len(episode), int)
    arrays = [fit_discount(training, task, groups, parts) for task in range(2)]
    moved = training.inputs.copy()
    moved[:, :10, 0] = rng.normal(0, 5, (len(episode), 10))

    def usual(task, inputs):
        return np.median(discount(arrays[task], inputs, training.targets[:, task]))

    assert min(usual(0, training.inputs), usual(1, training.inputs), usual(1, moved)) > 0.95
    assert usual(0, moved) < 0.6


def test_the_main_axis_names_a_grade_of_wear_in_circumstances_that_went_with_another():
    rng = np.random.default_rng(0)
    grade = np.arange(3).repeat(100)

    def curves(temperatures):
        return (np.column_stack([grade, temperatures]) + rng.normal(0, 0.1, (300, 2)))[:, :, None]

    learned = LinearPath().fit(TrainingSet(curves(grade == 1), grade[:, None], (3,)), 0, print)
    [logits] = LinearPath().logits(learned, curves(2 * (grade != 1)), (3,))
    full, *_, main = (logits.argmax(axis=2) == grade[:, None]).mean(axis=0)
    assert full < 0.5 < 0.95 < main


def test_earlier_recordings_settle_a_doubtful_one_but_never_outweigh_a_clear_one():
    chain = fit_chain(np.arange(2).repeat(5000), np.zeros(10_000, int), 2)
    alone = np.array([[1e-6, 1 - 1e-6], [0.7, 0.3], [0.95, 0.05]])
    first, doubtful, clear = forward_filter(chain, alone, np.array([[-1, -1, 1], [0, 0, 1], [0, 0, 2]]))
    assert first == pytest.approx(alone[1])
    assert (doubtful.argmax(), clear.argmax()) == (1, 0)


def test_states_that_did_not_last_in_training_make_earlier_recordings_no_evidence():
    chain = fit_chain(np.arange(100) % 2, np.zeros(100, int), 2)
    assert forward_filter(chain, np.array([[0.01, 0.99], [0.6, 0.4]]), np.array([[0, 1]]))[
        0
    ] == pytest.approx([0.6, 0.4])


def test_a_slight_departure_counts_only_when_it_repeats_or_nothing_came_before():
    now, before = np.array([[1.1, 0.5], [1.1, 1.1], [1.1, np.nan], [2, 0.5], [0.5, 9]]).T
    assert list(debounce(now, before) > 1) == [False, True, True, True, False]
