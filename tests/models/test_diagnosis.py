import numpy as np
import pytest
import torch

from tailwatch_models.diagnosis.calibration import blend, fit_blend
from tailwatch_models.diagnosis.ensemble import FOLDS, deal
from tailwatch_models.diagnosis.familiarity import fit_familiarity, trust
from tailwatch_models.diagnosis.lesson import UNLABELLED, Lesson
from tailwatch_models.diagnosis.multitask_cnn import MultiTaskCnn


def cnn(**changes):
    form = {"attention": True, "batch_norm": True, "shared": True, "adaptive": True} | changes
    return MultiTaskCnn(3, 12, (2, 3), filters=2, dense=4, **form)


def test_calibration_tames_an_overconfident_opinion_and_ignores_a_useless_one():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 2, (4000, 3))
    truth = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
    opinions = np.stack([4 * logits, rng.normal(size=logits.shape)], axis=1)
    weights = fit_blend(opinions, truth, np.arange(len(truth)))
    assert weights == pytest.approx([0.25, 0], abs=0.03)
    probabilities = blend(opinions, weights)
    assert probabilities.max(axis=1).mean() == pytest.approx(
        (probabilities.argmax(1) == truth).mean(), abs=0.02
    )


@pytest.mark.parametrize("seed", range(5))
def test_groups_stay_whole_and_a_rare_state_reaches_every_fold(seed):
    groups = np.arange(40).repeat(3)
    truth = np.isin(groups, [3, 11, 19, 27]).astype(int)
    folds = deal(Lesson(np.empty(0), truth[:, None], (2,)), groups, np.random.default_rng(seed))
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
    lesson = Lesson(levels[:, :, None], np.column_stack([episode % 2, real]), (2, 2))
    arrays = fit_familiarity(lesson, np.zeros(len(episode), int))
    known, strange = trust(arrays, lesson.inputs[:1] + np.array([0, 3])[:, None, None])
    assert known.tolist() == [1, 1]
    assert strange[0] < 0.8 < strange[1]
