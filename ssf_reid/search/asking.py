"""Who is asked for: pictures, stored sightings, and an operator's word on earlier matches."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ssf_reid.appearance.descriptors import mirrored
from ssf_reid.calibrate.rows import BY_ID, SELECT, listed, looks_in
from ssf_reid.calibrate.space import Looks
from ssf_reid.errors import InputError, UsageError
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.remembered import check_model
from ssf_reid.settings.config import Pipeline
from ssf_reid.vision.crops import is_grey


@dataclass(frozen=True)
class Probe:
    crops_bgr: Sequence[np.ndarray] = ()
    sightings: Sequence[int] = ()
    same: Sequence[int] = ()
    different: Sequence[int] = ()

    def __post_init__(self) -> None:
        if not (self.crops_bgr or self.sightings):
            raise UsageError("give a picture of the person, or one of their sightings")
        if both := {*self.sightings, *self.same} & {*self.different}:
            raise UsageError(f"sighting {min(both)} cannot be both this person and someone else")


def check_sightings(db: Database, ids: Sequence[int]) -> None:
    for sighting in missing(db, ids):
        raise InputError(f"there is no sighting {sighting}; `ssf-reid sightings` lists them")


def missing(db: Database, ids: Sequence[int] | np.ndarray) -> list[int]:
    sql = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM sightings)"
    return [row[0] for row in db.execute(sql, (listed(ids),))]


def photo_looks(db: Database, pipeline: Pipeline, crops_bgr: Sequence[np.ndarray]) -> Looks:
    describer = pipeline.describe.describer()
    check_model(db, describer.fingerprint)
    described = describer(crops_bgr).either_way(describer(mirrored(crops_bgr)).embedding)
    return Looks.of_photos(described, [is_grey(crop) for crop in crops_bgr])


def stored_looks(db: Database, pipeline: Pipeline, ids: Sequence[int]) -> Looks:
    found = db.execute(f"{SELECT} WHERE {BY_ID}", (listed(ids),)).fetchall()
    return looks_in(found, pipeline.describe.blocks.shape)


def looks_of(db: Database, pipeline: Pipeline, probe: Probe) -> Looks:
    """Everything that shows the person."""
    check_sightings(db, [*probe.sightings, *probe.same, *probe.different])
    parts = [photo_looks(db, pipeline, probe.crops_bgr)] if probe.crops_bgr else []
    if ids := [*probe.sightings, *probe.same]:
        parts.append(stored_looks(db, pipeline, ids))
    return Looks.joined(parts)
