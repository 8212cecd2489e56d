"""Watches, whom they are for, and the alerts that they have raised."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ssf_reid.descriptors import Descriptors
from ssf_reid.storage.crops import blobs
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.settings import model_of
from ssf_reid.storage.sightings import descriptors_in

STANDING = "raised AND (SELECT fixture FROM sightings WHERE id = sighting) IS NULL"
"""A test of an alert: it was raised, and its sighting is still taken for a person."""
_RECORD_ALERT = """
INSERT INTO alerts (watch, sighting, time, score, confidence, raised)
SELECT :watch, new.id, :now, :score, :confidence, NOT EXISTS (
    SELECT 1 FROM alerts a CROSS JOIN sightings s ON s.id = a.sighting
    WHERE a.watch = :watch AND s.camera = new.camera
      AND s.end + :gap >= new.start AND new.end + :gap >= s.start
) FROM sightings new WHERE new.id = :sighting
ON CONFLICT DO UPDATE SET score = max(score, :score), confidence = max(confidence, :confidence)
"""


class WatchRow(NamedTuple):
    """A watch as it is stored, with its number of raised alerts."""

    watch: int
    reason: str
    created_s: float
    expires_s: float
    cameras: tuple[str, ...]
    sightings: tuple[int, ...]
    alerts: int


class AlertRow(NamedTuple):
    """A raised alert as it is stored, with its watch's reason."""

    alert: int
    watch: int
    reason: str
    time_s: float
    sighting: int
    score: float
    confidence: float


class WatchedPhotos(NamedTuple):
    """A watch's photos, with one row of each field for each."""

    descriptors: Descriptors
    grey: np.ndarray
    heights_px: list[int | None]
    """None for a photo that was stored before heights were."""


def insert_watch(
    db: Database,
    reason: str,
    period_s: tuple[float, float],
    cameras: Sequence[str],
    sightings: Sequence[int],
    photos: Sequence[tuple[bytes, int]],
) -> int:
    """Store a watch, with each photo as a JPEG and its first height in pixels. Gives its number."""
    sql = "INSERT INTO watches (reason, created, expires, cameras) VALUES (?, ?, ?, ?) RETURNING id"
    watch = db.execute(sql, (reason, *period_s, json.dumps(cameras))).fetchall()[0][0]
    rows = [(watch, int(sighting)) for sighting in set(sightings)]
    db.executemany("INSERT INTO watched_sightings VALUES (?, ?)", rows)
    sql = "INSERT INTO watched_photos (watch, jpeg, height) VALUES (?, ?, ?)"
    db.executemany(sql, [(watch, *photo) for photo in photos])
    return watch


def watches_active_at(db: Database, time_s: float) -> list[WatchRow]:
    """The watches that expire after a time, oldest first."""
    sql = f"""
    SELECT id, reason, created, expires, cameras,
           (SELECT json_group_array(sighting) FROM watched_sightings WHERE watch = w.id),
           (SELECT count(*) FROM alerts WHERE watch = w.id AND {STANDING})
    FROM watches w WHERE expires > ? ORDER BY id
    """
    return [
        WatchRow(n, why, made, ends, tuple(json.loads(cameras)), tuple(json.loads(ids)), alerts)
        for n, why, made, ends, cameras, ids, alerts in db.execute(sql, (time_s,))
    ]


def undescribed_photos(db: Database) -> list[tuple[int, bytes]]:
    """The number and JPEG of each watched photo that the site's embedder has not described."""
    sql = "SELECT id, jpeg FROM watched_photos WHERE model IS NULL OR model != ?"
    return [tuple(row) for row in db.execute(sql, (model_of(db),))]


def describe_photo(db: Database, photo: int, model: str, grey: bool, row: Descriptors) -> None:
    """Store a watched photo's descriptors."""
    sql = "UPDATE watched_photos SET model = ?, grey = ?, embedding = ?, colour = ? WHERE id = ?"
    db.execute(sql, (model, grey, *blobs(row), photo))


def watched_photos(db: Database, watch: int, shape: tuple[int, int]) -> WatchedPhotos | None:
    """A watch's photos as the site's embedder described them. None if it has none."""
    sql = "SELECT grey, height, embedding, colour FROM watched_photos WHERE watch = ? AND model = ?"
    if not (rows := db.execute(sql, (watch, model_of(db))).fetchall()):
        return None
    grey = np.array([row["grey"] for row in rows], bool)
    return WatchedPhotos(descriptors_in(rows, shape), grey, [row["height"] for row in rows])


def first_photo(db: Database, watch: int, now_s: float) -> bytes | None:
    """A JPEG of a watch's first photo. None if it has none, or has expired."""
    sql = (
        "SELECT jpeg FROM watched_photos p JOIN watches w ON w.id = watch "
        "WHERE watch = ? AND expires > ? ORDER BY p.id"
    )
    row = db.execute(sql, (watch, now_s)).fetchone()
    return row and row[0]


def expire_watch(db: Database, watch: int, now_s: float) -> bool:
    """Make a watch expire now. False if there is no such watch, or it has expired."""
    sql = "UPDATE watches SET expires = ?1 WHERE id = ?2 AND expires > ?1"
    return 0 < watch < 2**63 and bool(db.execute(sql, (now_s, watch)).rowcount)


def delete_expired(db: Database, now_s: float) -> None:
    """Drop whom expired watches were for, and the watches themselves if they raised nothing."""
    expired = "SELECT id FROM watches WHERE expires <= ?"
    cleared = (
        "id IN (SELECT watch FROM alerts EXCEPT SELECT watch FROM watched_photos "
        "EXCEPT SELECT watch FROM watched_sightings)"
    )
    if not db.execute(f"{expired} AND NOT {cleared}", (now_s,)).fetchall():
        return
    with transaction(db):
        for table in ("watched_photos", "watched_sightings"):
            db.execute(f"DELETE FROM {table} WHERE watch IN ({expired})", (now_s,))
        sql = "DELETE FROM watches WHERE expires <= ? AND id NOT IN (SELECT watch FROM alerts)"
        db.execute(sql, (now_s,))


def record_alert(
    db: Database, watch: int, sighting: int, score: float, confidence: float, **times_s: float
) -> None:
    """Record a match at time `now`. It is raised unless another lies within `gap` in its camera."""
    match = {"watch": watch, "sighting": sighting, "score": score, "confidence": confidence}
    db.execute(_RECORD_ALERT, match | times_s)


def raised_after(db: Database, after: int) -> list[AlertRow]:
    """The alerts numbered above `after`, oldest first."""
    sql = f"""
    SELECT a.id, watch, reason, a.time, sighting, score, confidence
    FROM alerts a JOIN watches w ON w.id = watch WHERE a.id > ? AND {STANDING} ORDER BY a.id
    """
    return [AlertRow(*row) for row in db.execute(sql, (min(max(after, 0), 2**62),))]
