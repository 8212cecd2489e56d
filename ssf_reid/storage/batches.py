"""Store what cameras report."""

import numpy as np

from ssf_reid.descriptors import joined
from ssf_reid.errors import SiteError
from ssf_reid.records import Batch, SightingUpdate
from ssf_reid.storage import erasures, recordings, repeats
from ssf_reid.storage.crops import add_crop, store_mean
from ssf_reid.storage.database import Database, next_change, transaction
from ssf_reid.storage.settings import model_of

LOOKAHEAD_S = 600.0
_INSERT = """
INSERT INTO sightings (key, revision, change, open, camera, recording, first_frame, start, end,
                       quality, grey, turn, width, height)
VALUES (:key, :revision, :change, :open, :camera, :recording, :first_frame, :start, :end,
        :quality, :grey, :turn, :width, :height)
"""
_UPDATE = """
UPDATE sightings SET revision = :revision, change = :change, open = :open, start = :start,
                     end = :end, quality = :quality, grey = :grey, width = :width, height = :height
WHERE key = :key
"""


def store(db: Database, batch: Batch) -> list[int]:
    """Store a batch whole or not at all. Gives the sightings that it changed."""
    with transaction(db):
        if batch.model != model_of(db):
            raise SiteError("the site moved to another embedder meanwhile; run this again")
        changed = [
            _write(db, batch, addition)
            for update in batch.updates
            for addition in _additions(db, batch.camera, update)
        ]
        if batch.bookmark:
            recordings.place_bookmark(db, batch.bookmark)
        for finished in batch.finished:
            recordings.finish(db, finished)
    return changed


def close_live(db: Database, cameras: list[str]) -> None:
    """Close the sightings that a worker left open when it died."""
    sql = "UPDATE sightings SET open = 0 WHERE open AND camera = ?"
    db.executemany(sql, [(camera,) for camera in cameras])


def _additions(db: Database, camera: str, update: SightingUpdate) -> list[SightingUpdate]:
    sql = "SELECT revision, open FROM sightings WHERE key = ?"
    known = db.execute(sql, (update.key,)).fetchone()
    if known and (known["open"] or update.recording is None):
        return [update] if update.revision > known["revision"] else []
    if update.recording is None:
        return [] if erasures.refuses_live(db, camera, update) else [update]
    if update.open and erasures.traces(db, camera, update.start_s, update.start_s + LOOKAHEAD_S):
        return []  # Only its whole path can show whether it leads into someone erased.
    return repeats.additions(db, camera, update)


def _write(db: Database, batch: Batch, update: SightingUpdate) -> int:
    known = db.execute("SELECT 1 FROM sightings WHERE key = ?", (update.key,)).fetchone()
    best, (width, height) = update.crops[0], update.source_wh or (None, None)
    row = {
        "key": update.key,
        "revision": update.revision,
        "change": next_change(db),
        "open": update.open,
        "camera": batch.camera,
        "recording": update.recording,
        "first_frame": update.first_frame,
        "start": update.start_s,
        "end": update.start_s + float(update.path[-1, 0]),
        "quality": best.quality,
        "grey": best.grey,
        "turn": update.turn,
        "width": width,
        "height": height,
    }
    sighting = db.execute(f"{_UPDATE if known else _INSERT} RETURNING id", row).fetchall()[0][0]

    described = joined([crop.descriptors for crop in update.crops])
    store_mean(db, sighting, batch.model, described, [crop.quality for crop in update.crops])
    db.execute(
        "REPLACE INTO paths VALUES (?, ?)", (sighting, np.asarray(update.path, "<f4").tobytes())
    )
    db.execute("DELETE FROM crops WHERE sighting = ?", (sighting,))
    for rank, crop in enumerate(update.crops):
        add_crop(db, sighting, rank, crop.time_s - update.start_s, crop)
    if update.still:
        db.execute("DELETE FROM stills WHERE sighting = ?", (sighting,))
        if not erasures.shows_erased(db, batch.camera, best.time_s):
            db.execute("INSERT INTO stills VALUES (?, ?)", (sighting, update.still))
    return sighting
