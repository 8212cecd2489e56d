"""The three stages of a query."""

from dataclasses import dataclass

import numpy as np

from ssf_reid.appearance.descriptors import Descriptors
from ssf_reid.pipeline.runner import Stage
from ssf_reid.pipeline.wire import message
from ssf_reid.rerank.shortlist import RerankSettings, rerank_shortlist
from ssf_reid.search.collection import Collection, blocks, vectors
from ssf_reid.search.settings import ScoreSettings

FAR_SHARE = 0.2


@message
@dataclass(frozen=True)
class Query:
    probe: Descriptors
    allowed: np.ndarray
    """Which rows of the collection may be returned."""
    top: int


@message
@dataclass(frozen=True)
class Candidates:
    query: Query
    rows: np.ndarray
    scores: np.ndarray


def _best(query: Query, rows: np.ndarray, scores: np.ndarray, count: int) -> Candidates:
    order = np.argsort(-scores, kind="stable")[:count]
    return Candidates(query, rows[order], scores[order])


@dataclass(frozen=True, eq=False)
class Vote:
    collection: Collection

    def __call__(self, query: Query) -> Candidates:
        rows, lists = np.flatnonzero(query.allowed), self.collection.lists
        if lists is None:
            return Candidates(query, rows, np.zeros(len(rows), np.float32))
        settings = self.collection.settings
        votes = lists.votes(blocks(query.probe, settings)[0])
        return _best(query, rows, votes[rows], max(settings.shortlist, query.top))


@dataclass(frozen=True, eq=False)
class Score:
    collection: Collection
    settings: ScoreSettings

    @property
    def weights(self) -> tuple[float, float]:
        return 1 - self.settings.colour_weight, self.settings.colour_weight

    def similarity(self, probe: Descriptors, rows: np.ndarray) -> np.ndarray:
        parts = zip(self.weights, self.collection.vectors, vectors(probe), strict=True)
        return np.sum([weight * (stored[rows] @ own[0]) for weight, stored, own in parts], axis=0)

    def __call__(self, found: Candidates) -> Candidates:
        scores = self.similarity(found.query.probe, found.rows)
        count = max(self.collection.settings.shortlist, found.query.top)
        return _best(found.query, found.rows, scores, count)


@dataclass(frozen=True, eq=False)
class Rerank:
    score: Score
    settings: RerankSettings

    def __call__(self, found: Candidates) -> Candidates:
        collection, probe = self.score.collection, found.query.probe
        far = collection.sample[self.score.similarity(probe, collection.sample).argsort()]
        far = far[: int(FAR_SHARE * len(far))]
        scores = rerank_shortlist(
            [own[0] for own in vectors(probe)],
            [stored[found.rows] for stored in collection.vectors],
            self.score.weights,
            [stored[far] for stored in collection.vectors],
            self.settings,
            collection.apart(found.rows),
        )
        return _best(found.query, found.rows, scores, found.query.top)


def query_stages(
    collection: Collection, scoring: ScoreSettings, reranking: RerankSettings
) -> list[Stage]:
    score = Score(collection, scoring)
    return [Vote(collection), score, Rerank(score, reranking)]
