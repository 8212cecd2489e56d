import numpy as np
import pytest
from scipy.linalg import eigh

from ssf_reid.appearance.fusion import FusedMetric
from ssf_reid.appearance.metric import kissme, squared_l2, whitening, xqda
from ssf_reid.errors import InputError


def two_views(people, size, seed=0):
    """Identity lives in the first half of the dimensions. The second half is loud noise."""
    rng = np.random.default_rng(seed)
    identity = rng.normal(size=(people, size)) * (np.arange(size) < size // 2)
    noise = np.where(np.arange(size) < size // 2, 0.1, 3)
    return identity + noise * rng.normal(size=(2, people, size))


def rank_1(distances):
    return np.mean(distances.argmin(axis=1) == np.arange(len(distances)))


def covariances(first, second):
    """Pair by pair, as the papers write them."""
    differences = first[:, None] - second
    same = np.eye(len(first), dtype=bool)
    return (part.T @ part / len(part) for part in (differences[same], differences[~same]))


def mahalanobis(first, second, matrix):
    differences = first[:, None] - second
    return np.einsum("nmd,de,nme->nm", differences, matrix, differences)


def test_squared_l2_by_hand():
    assert squared_l2(np.array([[0, 0], [3, 0]]), np.array([[3, 4]])).tolist() == [[25], [16]]


def test_kissme_is_the_positive_part_of_the_difference_of_inverse_covariances():
    views = two_views(40, 6)
    same, different = covariances(*views)
    gains, axes = np.linalg.eigh(np.linalg.inv(same) - np.linalg.inv(different))
    expected = mahalanobis(*views, axes * gains.clip(min=0) @ axes.T)
    assert np.allclose(squared_l2(*kissme(*views)(views)), expected, rtol=0.01)


@pytest.mark.parametrize("size", [6, 50], ids=["few dimensions", "more dimensions than rows"])
def test_xqda_is_kissme_on_the_generalised_eigenvectors_above_one(size):
    views, unseen = two_views(12, size), two_views(5, size, seed=1)
    same, different = covariances(*views)
    same += 0.01 * (views[0] ** 2).sum(axis=1).mean() * np.eye(size)
    ratios, axes = eigh(different, same)
    kept = axes[:, ratios > 1]
    inner = np.linalg.inv(kept.T @ same @ kept) - np.linalg.inv(kept.T @ different @ kept)
    expected = mahalanobis(*unseen, kept @ inner @ kept.T)
    assert np.allclose(squared_l2(*xqda(*views, regulariser=0.01)(unseen)), expected)


@pytest.mark.parametrize("learn", [kissme, xqda])
def test_a_learned_metric_matches_unseen_people_better_than_l2(learn):
    unseen = two_views(100, 16, seed=1)
    metric = learn(*two_views(200, 16))
    assert rank_1(squared_l2(*metric(unseen))) > rank_1(squared_l2(*unseen)) + 0.2


def test_whitening_shrinks_what_varies_in_a_person_and_ignores_a_cameras_steady_shift():
    # The variances are 9 and 1, and their mean 5 is added to each.
    changes = np.array([[3, 1], [3, -1], [-3, 1], [-3, -1]])
    metric = whitening(changes + np.array([0, 50]), np.zeros((4, 2)))
    assert np.allclose((metric(np.eye(2)) ** 2).sum(axis=1), [1 / 14, 1 / 6])


def test_fusion_gives_no_weight_to_a_feature_that_only_fits_its_training_pairs():
    def features(people, seed):
        noise = np.random.default_rng(seed + 9).normal(size=(2, people, 200))
        return [two_views(people, 8, seed), noise]

    fused = FusedMetric.learn(features(60, 0), [xqda, xqda])
    assert fused.weights[0] > 10 * fused.weights[1]
    assert rank_1(-fused.similarity(*zip(*features(20, 1), strict=True))) > 0.8


@pytest.mark.parametrize("views", [np.ones((2, 1, 4)), np.ones((2, 5, 4))])
def test_nothing_to_learn_from_is_refused(views):
    with pytest.raises(InputError, match="learned from"):
        xqda(*views)
