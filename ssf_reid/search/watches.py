"""Standing searches. Each has a reason and an expiry, and keeps its pictures no longer."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from typing import Any

from ssf_reid.config.pipeline import Pipeline
from ssf_reid.errors import InputError
from ssf_reid.identity.calibration import load
from ssf_reid.identity.confidence import CLEAR_HEIGHT_PX
from ssf_reid.identity.space import Observations
from ssf_reid.models.describer import load_describer
from ssf_reid.pictures import read_picture, resized, to_jpeg
from ssf_reid.records import CROP_WH
from ssf_reid.search.matches import find_matches
from ssf_reid.search.probe import Photos, Probe
from ssf_reid.storage import watches as stored
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.reindex import has_old_descriptors
from ssf_reid.storage.settings import pipeline_of
from ssf_reid.storage.sightings import Filter, check_sightings
from ssf_reid.texts import one_line
from ssf_reid.times import Expiry, expiry_s, shown, with_iso_times

LONGEST_DAYS, MOST_MATCHES = 366, 400


@dataclass(frozen=True)
class Watch:
    """A standing search, which live sightings are checked against."""

    watch: int
    reason: str
    created: datetime
    expires: datetime
    cameras: tuple[str, ...]
    """Empty for all of them."""
    sightings: tuple[int, ...]
    alerts: int
    armed: bool
    """False while the site is too new to be confident of anyone."""

    def as_json(self) -> dict[str, Any]:
        return with_iso_times(self, "seconds")


def add_watch(
    db: Database,
    pipeline: Pipeline,
    probe: Probe,
    reason: str,
    expires: Expiry,
    cameras: Sequence[str],
    zone: tzinfo,
) -> Watch:
    """Store a watch for a probe's person, on some cameras or on all."""
    reason = one_line(reason, "a reason for the watch", required=True)
    expires_s = expiry_s(expires, zone, LONGEST_DAYS)
    with transaction(db):
        check_sightings(db, probe.sightings)
        photos = [(to_jpeg(resized(crop, CROP_WH), 95), len(crop)) for crop in probe.crops_bgr]
        now_s = time.time()
        made = stored.insert_watch(db, reason, (now_s, expires_s), cameras, probe.sightings, photos)
        describe_photos(db, pipeline)
        return next(watch for watch in active_watches(db, zone, now_s) if watch.watch == made)


def describe_photos(db: Database, pipeline: Pipeline) -> None:
    """Describe the watched photos that are new, or were described by another embedder."""
    for photo, jpeg in stored.undescribed_photos(db):
        observed = Photos.described(db, pipeline, [read_picture(jpeg)]).observed
        model = load_describer(pipeline.describe).fingerprint
        stored.describe_photo(db, photo, model, bool(observed.grey[0]), observed.descriptors)


def photos_of(db: Database, pipeline: Pipeline, watch: int) -> Photos | None:
    """A watch's photos, if it has any that the site's embedder has described."""
    if not (found := stored.watched_photos(db, watch, pipeline.describe.blocks.shape)):
        return None
    observed = Observations.of_photos(found.descriptors, found.grey.tolist())
    return Photos(observed, [height or CLEAR_HEIGHT_PX for height in found.heights_px])


def photo_matches(db: Database) -> dict[int, set[int]]:
    """For each watch that has photos, the stored sightings that those match confidently."""
    own, matched = pipeline_of(db), {}
    # A plug-in that fails must not stop an erasure.
    pipeline = replace(own, rerank=replace(own.rerank, plugin=""))
    for watch in [] if has_old_descriptors(db) else stored.watches_active_at(db, time.time()):
        if photos := photos_of(db, pipeline, watch.watch):
            probe = Probe(photos=photos)
            found = find_matches(db, db.path.parent, pipeline, probe, Filter(), MOST_MATCHES)
            matched[watch.watch] = {match.sighting for match in found if match.confident}
    return matched


def active_watches(db: Database, zone: tzinfo, now_s: float | None = None) -> list[Watch]:
    """The watches that have not expired."""
    active = stored.watches_active_at(db, now_s or time.time())
    armed = bool((calibration := load(db)) and calibration.odds)
    return [
        Watch(n, reason, shown(made_s, zone), shown(ends_s, zone), cameras, ids, alerts, armed)
        for n, reason, made_s, ends_s, cameras, ids, alerts in active
    ]


def end_watch(db: Database, watch: int) -> None:
    """End a watch now. Its pictures go, and its alerts stay."""
    with transaction(db):
        if not stored.expire_watch(db, watch, time.time()):
            raise InputError(f"there is no watch {watch}; `ssf-reid watches` shows them")
        stored.delete_expired(db, time.time())
