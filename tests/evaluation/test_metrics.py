import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ssf_reid.errors import InputError
from ssf_reid.evaluation.metrics import measure, over_trials


def marks(*rows):
    return np.array([[mark == "x" for mark in row] for row in rows])


def test_cmc_nauc_and_map_by_hand():
    distances = np.tile([1.0, 2, 3, 4], (3, 1))
    result = measure(distances, marks("x.x.", "...x", "...."), marks("....", ".x..", "...."))
    assert result.cmc.tolist() == [50, 50, 100, 100]
    assert result.nauc == 75
    assert result.map == pytest.approx(100 * ((1 + 2 / 3) / 2 + 1 / 3) / 2)
    assert result.rank(150) == 100


def test_a_method_that_ties_everything_puts_the_true_match_last():
    assert measure(np.zeros((3, 3)), np.eye(3, dtype=bool)).cmc.tolist() == [0, 0, 100]


def test_trials_are_averaged():
    right = np.eye(2, dtype=bool)
    figures = over_trials([measure(1.0 - right, right), measure(1.0 * right, right)]).as_json()
    assert (figures["rank"]["1"], figures["map"], figures["rank_1_deviation"]) == (50, 75, 50)


@settings(max_examples=30)
@given(st.integers(0, 1000))
def test_the_gallerys_order_never_changes_a_figure(seed):
    rng = np.random.default_rng(seed)
    distances, right = rng.integers(0, 4, (5, 12)), rng.random((5, 12)) < 0.3
    shuffle = rng.permutation(12)
    moved = measure(distances[:, shuffle], right[:, shuffle])
    assert moved.as_json() == measure(distances, right).as_json()


def test_what_cannot_be_scored_is_refused():
    with pytest.raises(InputError, match="not numbers"):
        measure(np.array([[np.nan, 1]]), marks("x."))
    with pytest.raises(InputError, match="no probe"):
        measure(np.ones((1, 2)), marks(".."))
