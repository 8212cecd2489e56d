"""What `eval --method` can name. Each gives distances (probes, gallery): lower is nearer."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ssf_reid.appearance.blocks import BlockSettings
from ssf_reid.appearance.fusion import FusedMetric, Learner
from ssf_reid.appearance.metric import xqda
from ssf_reid.evaluation.baselines import BASELINES, Task
from ssf_reid.index.voting import VotingSettings, WeightedIndex
from ssf_reid.rerank import aggregation
from ssf_reid.rerank.aggregation import Ranking
from ssf_reid.rerank.variants import dsra_released, dsra_tuned

Method = Callable[[Task], np.ndarray]
Aggregator = Callable[[Sequence[Ranking]], np.ndarray]

# What Dutra et al. leave unsaid (dead zone, codewords, sigma), and all of the tuned form, was
# chosen on training people of Market-1501 and CUHK03.
PAPER_BLOCKS = BlockSettings(count=32, feature="predominance", dead_zone=3, spread=0, root=False)
PAPER_VOTING = VotingSettings(
    dictionary="global",
    dictionaries=5,
    codewords=20,
    choice="random",
    weights="gaussian",
    sigma=0.5,
    probed=1,
    vote="count",
)
TUNED_BLOCKS = BlockSettings(count=16)
TUNED_VOTING = VotingSettings(
    dictionary="global",
    dictionaries=5,
    codewords=64,
    choice="even",
    weights="learned",
    probed=16,
    sample=3000,
)
ONE_METHOD_K = 60
"""Ye et al. use this for both k+ and k- when there is one method (section V.F)."""


def build_index(task: Task, blocks: BlockSettings, voting: VotingSettings) -> WeightedIndex:
    """The gallery's index. It learns from the training people, or else from the gallery."""
    rows, trial = task.features.blocks(blocks), task.trial
    first, second = rows[trial.training]
    return WeightedIndex.build(
        rows[trial.gallery],
        voting,
        trial.seed,
        training=np.vstack([first, second]) if len(first) else None,
        pairs=(first, second),
        columns=blocks.grid[1],
    )


def weighted_index(task: Task, blocks: BlockSettings, voting: VotingSettings) -> np.ndarray:
    """Votes alone, with no exact score after them."""
    index = build_index(task, blocks, voting)
    votes = [index.votes(probe) for probe in task.features.blocks(blocks)[task.trial.probes]]
    # Sums of the same weights in another order must still tie.
    return -np.round(votes, 6)


def best(task: Task) -> np.ndarray:
    """The embedding and every hand-crafted feature, fused by what the training pairs teach."""
    training, features, trial = task.training, task.features, task.trial
    parts: list[tuple[np.ndarray, Learner]] = [
        (features.embedding(), None),
        (features.embedding(), xqda),
        (features.lomo(), xqda),
        (features.scncd(), xqda),
        (features.blocks(TUNED_BLOCKS).reshape(len(features.dataset.paths), -1), xqda),
    ]
    metric = FusedMetric.learn([x[training] for x, _ in parts], [learner for _, learner in parts])
    return -metric.similarity(
        [x[trial.probes] for x, _ in parts], [x[trial.gallery] for x, _ in parts]
    )


def _sizes(methods: Sequence[Ranking]) -> tuple[int, int]:
    return aggregation.paper_sizes(len(methods[0])) if len(methods) > 1 else (ONE_METHOD_K,) * 2


def _fusion(methods: Sequence[Ranking]) -> np.ndarray:
    ranks = [method.probes for method in methods]
    return aggregation.ranks_of(aggregation.fuse(ranks, aggregation.shares(methods, 0.5)))


AGGREGATORS: dict[str, Aggregator] = {
    "fusion": _fusion,
    "sra": lambda methods: aggregation.sra(methods, _sizes(methods)[0]),
    "dra": lambda methods: aggregation.dra(_fusion(methods), methods, *_sizes(methods)),
    "dsra": lambda methods: aggregation.dsra(methods, *_sizes(methods)),
    "dsra-released": dsra_released,
    "dsra-tuned": dsra_tuned,
}
"""These take the rankings of one or two baselines."""

METHODS: dict[str, Method] = {
    "best": best,
    "weighted-index": partial(weighted_index, blocks=PAPER_BLOCKS, voting=PAPER_VOTING),
    "weighted-index-tuned": partial(weighted_index, blocks=TUNED_BLOCKS, voting=TUNED_VOTING),
    **{name: partial(Task.distances, baseline=name) for name in BASELINES},
}
