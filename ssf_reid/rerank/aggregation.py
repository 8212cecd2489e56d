"""Similarity and dissimilarity ranking aggregation, equation by equation. Ye et al. 2016.

Every function ranks each probe alone, and returns ranks (probes, n) that count from 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Self

import numpy as np

from ssf_reid.errors import InputError

DECAY = 0.8
ALPHA = 0.6
SIMILAR_SHARE, DISSIMILAR_SHARE = 0.4, 0.2


def ranks_of(distances: np.ndarray) -> np.ndarray:
    """Ranks from 1 along the last axis. Equal distances keep their order."""
    order = np.argsort(distances, axis=-1, kind="stable")
    ranks = np.empty(order.shape, np.int32)
    np.put_along_axis(ranks, order, np.arange(1, order.shape[-1] + 1), axis=-1)
    return ranks


@dataclass(frozen=True, eq=False)
class Ranking:
    """One method's ranks of a gallery of n, from 1."""

    probes: np.ndarray
    """(probes, n)"""
    gallery: np.ndarray
    """(n, n): the backward requery of each gallery item. It needs no probe, so it is made once."""

    def __post_init__(self) -> None:
        if self.probes.ndim != 2 or self.gallery.shape != (self.probes.shape[1],) * 2:
            raise InputError(
                f"rankings shaped {self.probes.shape} and {self.gallery.shape} do not fit: "
                "give (probes, n) and (n, n)"
            )

    @classmethod
    def of(cls, probe_distances: np.ndarray, gallery_distances: np.ndarray) -> Self:
        """From any distances, or ranks: lower is nearer."""
        return cls(ranks_of(probe_distances), ranks_of(gallery_distances))

    def __len__(self) -> int:
        return len(self.gallery)

    def neighbours(self, k: int) -> np.ndarray:
        """The offline neighbour lists: row g marks g's top k with ones, (n, n)."""
        return (self.gallery <= k).astype(np.float32)


def jaccard(tops: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
    """Overlap (probes, n) of each probe's top with each item's, both as marks. Equation 2."""
    shared = tops.astype(np.float32) @ neighbours.T
    either = tops.sum(axis=1)[:, None] + neighbours.sum(axis=1) - shared
    return shared / np.maximum(either, 1)


def shares(methods: Sequence[Ranking], alpha: float) -> tuple[float, ...]:
    """The weight of each of one or two methods."""
    if len(methods) not in (1, 2) or len({method.probes.shape for method in methods}) != 1:
        raise InputError("aggregation takes one or two rankings of the same probes and gallery")
    return (alpha, 1 - alpha) if len(methods) == 2 else (1.0,)


def fuse(scores: Sequence[np.ndarray], weights: Sequence[float]) -> np.ndarray:
    """The weighted sum of scores, distances or ranks. Equation 11, the baseline."""
    return reduce(np.add, (weight * score for weight, score in zip(weights, scores, strict=True)))


def sra(methods: Sequence[Ranking], k_plus: int, alpha: float = ALPHA) -> np.ndarray:
    """Pull forward the items whose neighbourhood is the probe's. Equations 1 to 4, 8 and 9.

    Items in every method's top `k_plus` lead, by their new score. The rest follow by fused rank.
    """
    weights = shares(methods, alpha)
    tops = [method.probes <= k_plus for method in methods]
    strong = np.logical_and.reduce(tops)
    fused = fuse([method.probes for method in methods], weights)
    overlaps = [
        jaccard(top, other.neighbours(k_plus))
        for top, other in zip(tops, reversed(methods), strict=True)
    ]
    damping = DECAY ** ranks_of(np.where(strong, fused, np.inf))
    similarity = strong * damping * fuse(overlaps, weights)
    return np.lexsort((fused, -similarity, ~strong)).argsort(axis=1) + 1


def bottom(methods: Sequence[Ranking], k_minus: int) -> np.ndarray:
    """Marks (probes, n) on the items in any method's last `k_minus`. Equations 5 and 10."""
    return np.logical_or.reduce([method.probes > len(method) - k_minus for method in methods])


def frequency(methods: Sequence[Ranking], k_plus: int, k_minus: int) -> np.ndarray:
    """How often each item is in the top `k_plus` of the probe's bottom items. Equation 6."""
    neighbours = np.sum([method.neighbours(k_plus) for method in methods], axis=0)
    return bottom(methods, k_minus).astype(np.float32) @ neighbours


def dra(ranks: np.ndarray, methods: Sequence[Ranking], k_plus: int, k_minus: int) -> np.ndarray:
    """Push back, within `ranks`, the neighbours of what is least like the probe. Equation 7."""
    return ranks_of(np.log(ranks) + frequency(methods, k_plus, k_minus) / (k_minus + 1))


def paper_sizes(gallery_size: int) -> tuple[int, int]:
    """The paper's k+ and k- for a gallery."""
    return max(1, round(SIMILAR_SHARE * gallery_size)), round(DISSIMILAR_SHARE * gallery_size)


def dsra(methods: Sequence[Ranking], k_plus: int, k_minus: int, alpha: float = ALPHA) -> np.ndarray:
    """Pull, then push. Algorithm 2."""
    return dra(sra(methods, k_plus, alpha), methods, k_plus, k_minus)
