import numpy as np

from tailwatch_models.splits import deal_folds, hashed_order, stratified_order


def test_groups_are_dealt_whole_and_in_turn():
    assert deal_folds(["b", "a", "c", "b", "d"], ["c", "a", "d", "b"], 3).tolist() == [0, 1, 0, 0, 2]


def test_the_hashed_order_is_fixed_and_survives_a_growing_fleet():
    few, many = hashed_order("ABCDE", 0), hashed_order("ABCDEFGHIJ", 0)
    assert "".join(few) == "EDACB"
    assert [name for name in many if name in few] == few
    assert hashed_order("ABCDE", 0, last=few[:1]) == [*few[1:], few[0]]


def test_every_fold_gets_its_share_of_a_rare_stratum():
    groups = np.arange(40).repeat(3)
    rare, common = groups % 10 == 0, groups % 3 == 0
    for seed in range(5):
        folds = deal_folds(groups, stratified_order(groups, [rare, common], np.random.default_rng(seed)), 4)
        assert np.bincount(folds[rare]).tolist() == [3, 3, 3, 3]
        assert np.bincount(folds).tolist() == [30, 30, 30, 30]
