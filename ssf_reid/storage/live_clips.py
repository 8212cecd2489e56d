"""The short clips that a site keeps of live sightings, and its policy for keeping them."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from ssf_reid.storage.database import AMONG, Database, listed, set_setting, setting, transaction
from ssf_reid.storage.erasures import IN_VIEW_MARGIN_S
from ssf_reid.storage.sightings import Filter, camera_names

ClipsKept = Literal["none", "alerts", "all"]


@dataclass(frozen=True)
class ClipPolicy:
    keep: ClipsKept = "alerts"
    cap_mb: float = 500.0


@dataclass(frozen=True)
class LiveClip:
    start_s: float
    end_s: float
    width: float
    height: float
    """Of the source's frames."""
    mp4: bytes


@dataclass(frozen=True)
class Unfilmed:
    """A live sighting that should have a clip and has none."""

    sighting: int
    start_s: float
    end_s: float
    open: bool
    alerted_s: float | None


def clip_policy(db: Database) -> ClipPolicy:
    return ClipPolicy(**setting(db, "live clips", {}))


def set_clip_policy(db: Database, policy: ClipPolicy) -> None:
    set_setting(db, "live clips", asdict(policy))
    _trim(db, policy)


def clips_wanted(db: Database) -> bool:
    """Whether any sighting that comes now could need a clip."""
    keep, sql = clip_policy(db).keep, "SELECT 1 FROM watches WHERE expires > ?"
    return keep == "all" or (keep == "alerts" and bool(db.execute(sql, (time.time(),)).fetchone()))


def unfilmed(db: Database, camera: str, since_s: float) -> list[Unfilmed]:
    """Of those that began after a time, if every sighting is filmed, or that alerted after it."""
    sql = """
    SELECT id, start, end, open, (SELECT min(time) FROM alerts WHERE sighting = s.id AND raised)
    FROM sightings s WHERE id IN (
        SELECT id FROM sightings WHERE :every AND camera = :camera AND start > :since
        UNION SELECT sighting FROM alerts WHERE raised AND time > :since
    ) AND +camera = :camera AND recording IS NULL
    AND NOT EXISTS (SELECT 1 FROM live_clips WHERE sighting = s.id)
    """
    values = {"camera": camera, "since": since_s, "every": clip_policy(db).keep == "all"}
    return [Unfilmed(*row) for row in db.execute(sql, values)]


def add_clip(db: Database, sighting: int, clip: LiveClip) -> None:
    """Unless the sighting has gone, or the clip may show someone who was erased."""
    sql = """
    REPLACE INTO live_clips
    SELECT id, camera, :start_s, :end_s, :width, :height, length(:mp4), :mp4 FROM sightings s
    WHERE id = :sighting AND NOT EXISTS (
        SELECT 1 FROM erased e WHERE e.camera = s.camera AND e.recording IS NULL
        AND e.end >= :start_s - :margin AND e.start <= :end_s + :margin
    )
    """
    with transaction(db):
        db.execute(sql, vars(clip) | {"sighting": sighting, "margin": IN_VIEW_MARGIN_S})
        _trim(db, clip_policy(db))


def clips_showing(db: Database, sightings: Sequence[int], period: Filter | None) -> list[int]:
    """The sightings whose clips go when these are erased, with any period that is erased whole."""
    sql = f"""
    SELECT DISTINCT c.sighting FROM (
        SELECT camera, start, end FROM sightings WHERE id {AMONG} AND recording IS NULL
        UNION ALL SELECT value, ?, ? FROM json_each(?)
    ) e CROSS JOIN live_clips c
    WHERE c.camera = e.camera AND c.end >= e.start - {IN_VIEW_MARGIN_S}
    AND c.start <= e.end + {IN_VIEW_MARGIN_S} AND c.sighting NOT IN (SELECT sighting FROM held)
    """
    cameras = (period.cameras or camera_names(db)) if period else []
    values = listed(sightings), *(period or Filter()).span_s, json.dumps(cameras)
    return [row[0] for row in db.execute(sql, values)]


def _trim(db: Database, policy: ClipPolicy) -> None:
    """Past the cap, the oldest clips go: first those with no alert, and never those on hold."""
    sql = """
    DELETE FROM live_clips WHERE sighting IN (
        SELECT sighting FROM (
            SELECT sighting, total(size) OVER (
                ORDER BY sighting IN (SELECT sighting FROM held) DESC,
                         sighting IN (SELECT sighting FROM alerts) DESC, end DESC, sighting
            ) AS so_far FROM live_clips
        ) WHERE so_far > ?
    ) AND sighting NOT IN (SELECT sighting FROM held)
    """
    db.execute(sql, (policy.cap_mb * 1e6,))


def clip_of(db: Database, sighting: int) -> LiveClip | None:
    sql = "SELECT start, end, width, height, mp4 FROM live_clips WHERE sighting = ?"
    row = db.execute(sql, (sighting,)).fetchone()
    return row and LiveClip(*row)


def has_clip(db: Database, sighting: int) -> bool:
    return bool(db.execute("SELECT 1 FROM live_clips WHERE sighting = ?", (sighting,)).fetchone())


def clips_stored(db: Database) -> tuple[int, int]:
    """How many there are, and their bytes."""
    return tuple(db.execute("SELECT count(*), coalesce(sum(size), 0) FROM live_clips").fetchone())
