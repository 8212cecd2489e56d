"""Re-rank a shortlist, at a cost that does not grow with the gallery."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ssf_reid.errors import InputError
from ssf_reid.rerank import aggregation


@dataclass(frozen=True)
class RerankSettings:
    """Which re-ranker runs, and how hard."""

    method: Literal["reciprocal", "sra", "dra", "dsra", "none"] = "reciprocal"
    """`reciprocal` is made for sites, where a person has many sightings or none. `sra`, `dra` and
    `dsra` are the paper's equations over the shortlist. `none` keeps the fused cosine."""
    neighbours: int = 20
    """For `reciprocal`: the size of a neighbourhood."""
    pull: float = 0.7
    """For `reciprocal`: how far neighbours may move a score, from 0 to 1."""
    push: float = 0.5
    """For `reciprocal`: how far likeness to a dissimilar sighting lowers a score, from 0 to 1."""

    def __post_init__(self) -> None:
        if self.neighbours < 1:
            raise InputError(f"neighbours is {self.neighbours}: use 1 or more")
        for name in ("pull", "push"):
            if not 0 <= getattr(self, name) <= 1:
                raise InputError(f"{name} is {getattr(self, name)}: use 0 to 1")


def rerank_shortlist(
    probe: Sequence[np.ndarray],
    shortlist: Sequence[np.ndarray],
    weights: Sequence[float],
    dissimilar: Sequence[np.ndarray],
    settings: RerankSettings,
    apart: np.ndarray | None = None,
) -> np.ndarray:
    """Scores (m,) from 0 to 1, higher is better, on the scale of (1 + cosine) / 2.

    Each sequence has one entry for each descriptor, in unit vectors: the probe (d,), the shortlist
    (m, d), and sightings (k, d) known or presumed not to be the probe, of which there may be none.
    `apart` (m, m) marks pairs in the shortlist that are known to be different people.
    """
    shares = [weight / sum(weights) for weight in weights]
    cosines = [rows @ vector for rows, vector in zip(shortlist, probe, strict=True)]
    scores = aggregation.fuse(cosines, shares)
    if len(scores) > 1 and settings.method in ("sra", "dra", "dsra"):
        methods = [
            aggregation.Ranking.of(-cosine[None], -rows @ rows.T)
            for cosine, rows in zip(cosines, shortlist, strict=True)
        ]
        k_plus, k_minus = aggregation.paper_sizes(len(scores))
        ranks = aggregation.ranks_of(-scores[None])
        if settings.method != "dra":
            ranks = aggregation.sra(methods, k_plus, shares[0])
        if settings.method != "sra":
            ranks = aggregation.dra(ranks, methods, k_plus, k_minus)
        scores = np.sort(scores)[::-1][ranks[0] - 1]
    elif len(scores) > 1 and settings.method == "reciprocal":
        among = aggregation.fuse([rows @ rows.T for rows in shortlist], shares)
        links = (among - 0.6).clip(min=0)
        if apart is not None:
            links[apart] = 0
        scores = scores + settings.pull * (links @ scores / (links.sum(axis=1) + 1e-9) - scores)
        if len(dissimilar) and len(dissimilar[0]):
            away = aggregation.fuse(
                [rows @ far.T for rows, far in zip(shortlist, dissimilar, strict=True)], shares
            )
            scores = scores - settings.push * (away.max(axis=1) - scores.clip(min=0.6)).clip(min=0)
    return ((1 + scores) / 2).clip(0, 1).astype(np.float32)
