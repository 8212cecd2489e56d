"""The stages of `search` as a benchmark method, with no labels and no training people."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ssf_reid.appearance.blocks import BlockSettings
from ssf_reid.appearance.descriptors import Descriptors
from ssf_reid.calibrate.space import Looks, Space
from ssf_reid.evaluation.baselines import Task
from ssf_reid.rerank.shortlist import RerankSettings
from ssf_reid.search.collection import Collection
from ssf_reid.search.loading import COLOUR_WEIGHT
from ssf_reid.search.settings import ScoreSettings, VoteSettings
from ssf_reid.search.stages import Candidates, Query, query_stages


@dataclass(frozen=True)
class ProductSearch:
    voting: VoteSettings = field(default_factory=VoteSettings)
    scoring: ScoreSettings = field(default_factory=ScoreSettings)
    reranking: RerankSettings = field(default_factory=RerankSettings)

    def __call__(self, task: Task) -> np.ndarray:
        """The shortlist in the order that `search` gives, then the rest by embedding alone."""
        distances = task.distances("cosine")
        for row, found in zip(distances, self.searches(task), strict=True):
            row[found.rows] = -1 - found.scores
        return distances

    def searches(self, task: Task) -> Iterator[Candidates]:
        """One search for each probe, each knowing nothing of the others."""
        features, trial = task.features, task.trial
        described = Descriptors(features.embedding(), features.blocks(BlockSettings()))
        looks = Looks.of_photos(described)
        weight = self.scoring.colour_weight
        space = Space.neutral(looks, COLOUR_WEIGHT if weight is None else weight)
        gallery = Collection.of(looks[trial.gallery], space, self.voting)
        stages = query_stages(gallery, self.voting, self.reranking)
        everyone = np.ones(len(gallery), bool)
        for probe in space.place(looks[trial.probes]):
            message: Any = Query(probe, everyone, self.voting.shortlist, gallery.sample[:0])
            for stage in stages:
                message = stage(message)
            yield message
