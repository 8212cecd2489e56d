"""Apply the masks that are set on an edge to what its hub already has of those cameras."""

from ssf_reid.config.merging import as_regions
from ssf_reid.pipeline.upkeep import warn_of_masked
from ssf_reid.privacy.actors import Actor
from ssf_reid.privacy.settings import change_settings
from ssf_reid.records import Regions
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.settings import pipeline_of
from ssf_reid.storage.spool import masks_from_edge, note_masks_from_edge


def adopt_masks(db: Database, edge: str, camera: str, stated: Regions) -> bool:
    """Give the hub's camera the masks that its edge states. True if that changed any.

    An edge can take away only the masks that it added, and never one that was drawn on the hub.
    """
    if not (stated or masks_from_edge(db, camera)):
        return False
    with transaction(db):
        added, present = (
            as_regions(masks_from_edge(db, camera)),
            pipeline_of(db).camera(camera).masks,
        )
        kept = [mask for mask in present if mask in stated or mask not in added]
        new = [mask for mask in stated if mask not in present]
        if (own := (*(mask for mask in added if mask in stated and mask in kept), *new)) != added:
            note_masks_from_edge(db, camera, own)
        if (*kept, *new) == present:
            return False
        change_settings(db, Actor(edge, "edge"), {"cameras": {camera: {"masks": kept + new}}}, None)
    warn_of_masked(db, camera)
    return True
