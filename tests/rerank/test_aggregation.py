"""A gallery of five, A to E, worked through the paper's equations on paper.

          ranks of A B C D E     top 3 of A    B    C    D    E
method 1           1 2 3 4 5              ABC  BAC  CBD  DEC  EDC
method 2           2 3 4 1 5              ADE  BAC  CBA  DEA  EDC
"""

from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ssf_reid.errors import InputError
from ssf_reid.rerank.aggregation import Ranking, dra, dsra, frequency, fuse, jaccard, ranks_of, sra
from ssf_reid.rerank.variants import dsra_released, dsra_tuned


def ranking(probe, *lists):
    def ranks(order):
        return [order.index(item) + 1 for item in "ABCDE"]

    return Ranking(np.array([ranks(probe)]), np.array([ranks(order) for order in lists]))


def order(ranks):
    return "".join("ABCDE"[item] for item in ranks[0].argsort())


ONE = ranking("ABCDE", "ABCDE", "BACDE", "CBDAE", "DECBA", "EDCBA")
TWO = ranking("DABCE", "ADEBC", "BACDE", "CBADE", "DEABC", "EDCBA")


def test_equation_2_compares_the_probes_top_with_the_other_methods_neighbours():
    assert np.allclose(jaccard(ONE.probes <= 3, TWO.neighbours(3)), [0.2, 1, 1, 0.2, 0.2])
    assert np.allclose(jaccard(TWO.probes <= 3, ONE.neighbours(3)), [0.5, 0.5, 0.5, 0.2, 0.2])


@pytest.mark.parametrize(("alpha", "expected"), [(0.6, "BADCE"), (0.1, "ABDCE"), (0.9, "BACDE")])
def test_sra_rescores_the_intersection_and_fuses_the_ranks_of_the_rest(alpha, expected):
    # The intersection is A, B. At 0.6, A has 0.8 (0.12 + 0.2) = 0.256 and B has 0.64 (0.6 + 0.2) =
    # 0.512; the fused ranks of C and D are 3.4 and 2.8. At 0.1, A has 0.376 and B 0.352.
    assert order(sra([ONE, TWO], 3, alpha)) == expected


def test_one_method_requeries_with_itself():
    # The top 3 is D, A, B: D has 0.8 x 2/4, A 0.64 x 2/4 and B 0.512 x 2/4.
    assert order(sra([TWO], 3)) == "DABCE"
    # With the top E, A, B: E has 0.8 x 1/5 = 0.16, A 0.64 x 2/4 = 0.32 and B 0.512 x 2/4 = 0.256.
    assert order(sra([Ranking(np.array([[2, 3, 4, 5, 1]]), TWO.gallery)], 3)) == "ABECD"


def test_equation_6_counts_both_methods_neighbours_of_the_union_of_the_bottoms():
    assert frequency([ONE, TWO], 3, 1).tolist() == [[0, 0, 2, 2, 2]]
    # The bottoms are D, E and C, E. Their lists: CBD, DEC, EDC, CBA, DEA, EDC.
    assert frequency([ONE, TWO], 3, 2).tolist() == [[2, 2, 5, 5, 4]]


def test_equation_7_multiplies_ranks_by_the_penalty():
    # With k- of 1, C, D and E are multiplied by e: 3, 5, 2.72, 5.44, 10.9.
    assert order(dra(np.array([[3, 5, 1, 2, 4]]), [ONE, TWO], 3, 1)) == "CABDE"
    # From BADCE with k- of 2: C has 4 e^(5/3) = 21.2, D 3 e^(5/3) = 15.9, and E 5 e^(4/3) = 19.
    assert order(dsra([ONE, TWO], 3, 2)) == "BADEC"


def test_equation_11_is_a_weighted_sum():
    assert np.allclose(fuse([ONE.probes, TWO.probes], [0.6, 0.4]), [1.4, 2.4, 3.4, 2.8, 5])


def test_the_released_form_lets_the_first_method_lead_and_pulls_the_seconds_top():
    # Fused: 1.17, 2.17, 3.17, 3.5, 5. A, B and D all overlap by 2/4, so keep that order, and become
    # 0.58 + 0.25, 1.08 + 0.5 and 1.75 + 0.75. All five are within the 7 that are never pushed.
    assert order(dsra_released([ONE, TWO], 3, 2)) == "ABDCE"


def test_the_tuned_form_pushes_back_an_item_that_is_everyones_neighbour():
    rng = np.random.default_rng(0)
    among = rng.random((100, 100)) + 1 - 2 * np.eye(100)
    probe = np.arange(100.0)[None]
    before = dsra_tuned([Ranking.of(probe, among)])[0, 0]
    among[1:, 0] = 0
    assert before <= 2 < dsra_tuned([Ranking.of(probe, among)])[0, 0]


@settings(max_examples=40)
@given(
    st.sampled_from([partial(dsra, k_plus=8, k_minus=4), dsra_released, dsra_tuned]),
    st.integers(1, 30),
    st.integers(1, 2),
)
def test_each_probe_gets_a_full_ranking_that_no_other_probe_affects(aggregate, size, count):
    rng = np.random.default_rng(size)
    methods = [Ranking.of(rng.random((4, size)), rng.random((size, size))) for _ in range(count)]
    ranks = aggregate(methods)
    assert (np.sort(ranks) == np.arange(1, size + 1)).all()
    assert np.array_equal(
        aggregate([Ranking(m.probes[2:3], m.gallery) for m in methods]), ranks[2:3]
    )


def test_ranks_count_from_one_and_keep_ties_in_order():
    assert ranks_of(np.array([0.5, 0.1, 0.5, 0.2])).tolist() == [3, 1, 4, 2]


def test_rankings_that_do_not_fit_are_refused():
    with pytest.raises(InputError, match="do not fit"):
        Ranking.of(np.ones((2, 3)), np.ones((2, 2)))
    with pytest.raises(InputError, match="one or two"):
        sra([ONE, TWO, ONE], 3)
