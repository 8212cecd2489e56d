"""Store live sightings, whichever embedder described them.

An edge may have other weights than its hub, and `reindex` may move a site while its cameras run.
A sighting carries its crops, so they are described again and nothing is lost.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ssf_reid.descriptors import Descriptors
from ssf_reid.errors import SiteError
from ssf_reid.models.describer import load_describer
from ssf_reid.pictures import read_picture
from ssf_reid.pipeline.upkeep import take_in
from ssf_reid.records import Batch, SightingUpdate
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.settings import model_of, pipeline_of

CACHED_CROPS = 512
"""An open sighting is sent many times, with mostly the same crops."""


class Intake:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._describing: dict[str, Callable[[bytes], Descriptors]] = {}

    def store(self, db: Database, *batches: Batch) -> list[int]:
        """Store some batches together, and give the sightings that they changed."""
        described = [self.current(db, batch) for batch in batches]  # The slow part holds no lock.
        with transaction(db):
            return take_in(db, self._folder, *(self.current(db, batch) for batch in described))

    def current(self, db: Database, batch: Batch) -> Batch:
        """The batch as the site's embedder describes it."""
        if batch.model == (model := model_of(db)):
            return batch
        updates = tuple(self._described(db, model, update) for update in batch.updates)
        return replace(batch, model=model, updates=updates)

    def _described(self, db: Database, model: str, update: SightingUpdate) -> SightingUpdate:
        if model not in self._describing:
            describer = load_describer(pipeline_of(db).describe)
            if describer.fingerprint != model:
                raise SiteError("the site's embedder has changed on disk; run `ssf-reid reindex`")
            describe = lru_cache(CACHED_CROPS)(lambda jpeg: describer([read_picture(jpeg)]))
            self._describing = {model: describe}
        crops = (replace(c, descriptors=self._describing[model](c.jpeg)) for c in update.crops)
        return replace(update, crops=tuple(crops))
