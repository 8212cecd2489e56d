"""Move a site to another embedder, or to other block features."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ssf_reid.gallery import database
from ssf_reid.gallery.reindex import stage, swap
from ssf_reid.gallery.remembered import pipeline_of, remember
from ssf_reid.ingest.indexing import Progress
from ssf_reid.ingest.upkeep import tidy
from ssf_reid.tables import Tables
from ssf_reid.vision.catalogue import BUILT_IN, default_model


@dataclass(frozen=True)
class ReindexReport:
    model: str
    sightings: int
    """How many were described afresh: none, if the site already used this embedder."""


def reindex(
    folder: Path, model: str | None, tables: Tables, progress: Progress | None
) -> ReindexReport:
    """With no model named, a site on the built-in one takes the default, and any other stays."""
    with database.opened(folder) as db, database.locked(folder, "index"):
        describe = tables.get("describe", {})
        own = pipeline_of(db).describe.model
        unnamed = default_model("embedder").name if own in (None, BUILT_IN) else own
        name = model or describe.get("model") or unnamed
        given = {"describe": describe | {"model": name}}
        settings = pipeline_of(db, given).describe
        describer = settings.describer()
        moving = describer.fingerprint != database.setting(db, "model")
        if moving:
            stage(db, describer, partial(progress or (lambda *_: None), name))
        with database.transaction(db):
            moved = swap(db, describer, settings.blocks.shape) if moving else 0
            remember(db, given)
        tidy(folder)
        return ReindexReport(name, moved)
