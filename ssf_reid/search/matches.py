"""Search a site's sightings."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ssf_reid.appearance.descriptors import Descriptors
from ssf_reid.gallery import reading
from ssf_reid.gallery.database import Database, transaction
from ssf_reid.gallery.reading import Filter, Sighting
from ssf_reid.pipeline.config import Pipeline
from ssf_reid.pipeline.runner import run_once
from ssf_reid.search.collection import Collection
from ssf_reid.search.stages import Query, query_stages
from ssf_reid.times import zone_named


@dataclass(frozen=True)
class Match(Sighting):
    score: float
    confident: bool


def find_matches(
    db: Database,
    pipeline: Pipeline,
    probe: Descriptors,
    chosen: Filter,
    left_out: Sequence[int],
    top: int,
) -> list[Match]:
    where, values = chosen.sql()
    with transaction(db, writing=False):
        rows = db.execute(
            f"SELECT id, camera, start, end, embedding, colour, {where} AS allowed "
            "FROM sightings s JOIN descriptors ON sighting = id ORDER BY start, camera, key",
            values,
        ).fetchall()
        ids, cameras, starts, ends, allowed = (
            np.array([row[column] for row in rows])
            for column in ("id", "camera", "start", "end", "allowed")
        )
        allowed = allowed.astype(bool) & ~np.isin(ids, left_out)
        if not allowed.any():
            return []
        descriptors = reading.descriptors_in(rows, pipeline.describe.blocks.shape)
        collection = Collection(descriptors, pipeline.vote, cameras, np.stack([starts, ends], 1))
        stages = query_stages(collection, pipeline.score, pipeline.rerank)
        found = run_once(Query(probe, allowed, top), stages)
        best = ids[found.rows].tolist()
        sightings = reading.sightings_by_id(db, zone_named(pipeline.site.timezone), best)
    return [
        Match(**vars(sightings[sighting]), score=round(score, 4), confident=False)
        for sighting, score in zip(best, found.scores.tolist(), strict=True)
    ]
