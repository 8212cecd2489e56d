"""Where and when sightings were erased, so that they are not stored or shown again.

A row holds a period of one camera and, for one person in a recording, a box each second. It holds
nothing of how anyone looked. Its times count from its recording's start, which may yet be moved.
"""

import math
from dataclasses import dataclass

import numpy as np

from ssf_reid.records import SightingUpdate
from ssf_reid.storage.database import Database
from ssf_reid.storage.recordings import box_scale
from ssf_reid.storage.sightings import LONGEST_S, path_of
from ssf_reid.tracking.repeats import Trajectory

IN_VIEW_MARGIN_S = 5.0
"""People are in the picture a little before they are tracked, and a little after."""
SPLIT_KEY = ":split:"
"""A part's key is its whole's, then this, then a number."""


@dataclass(frozen=True)
class ErasedTrack:
    start_s: float
    end_s: float
    boxes_xyxy: np.ndarray
    """Evenly spaced from start to end."""
    layer: int = 0
    """That of its recording."""
    other_clock: bool = False
    """It was copied from an overlapping export, so its times may lag."""
    split_before: bool = False
    split_after: bool = False
    """An operator said that the path goes on, at that end, with someone else."""

    @property
    def trajectory(self) -> Trajectory:
        steps_s = np.linspace(self.start_s, self.end_s, len(self.boxes_xyxy))
        return Trajectory(steps_s, self.boxes_xyxy.astype(float))

    def at(self, times_s: np.ndarray) -> np.ndarray:
        return self.trajectory.at(times_s)


def _box_each_second(path: np.ndarray) -> bytes:
    steps_s = np.linspace(0, path[-1, 0], int(path[-1, 0]) + 2)
    return Trajectory(path[:, 0], path[:, 2:]).at(steps_s).round().astype("<i2").tobytes()


def note_sighting(db: Database, sighting: int) -> None:
    db.execute(
        "INSERT OR IGNORE INTO erased "
        "(camera, recording, key, start, end, boxes, split_before, split_after) "
        "SELECT s.camera, s.recording, key, s.start - coalesce(r.start, 0), "
        "s.end - coalesce(r.start, 0), iif(r.id, ?, NULL), ?, ? "
        "FROM sightings s LEFT JOIN recordings r ON r.id = s.recording WHERE s.id = ?",
        (_box_each_second(path_of(db, sighting)), *_split_ends(db, sighting), sighting),
    )


def _split_ends(db: Database, sighting: int) -> tuple[bool, bool]:
    """Whether a part that was split from the same sighting lies before it, and one after it."""
    sql = "SELECT key, start FROM sightings WHERE id = ?"
    key, own_s = db.execute(sql, (sighting,)).fetchone()
    sql = "SELECT start FROM sightings WHERE key = ?1 OR key BETWEEN ?1 || ?2 AND ?1 || ?2 || '~'"
    starts_s = [row[0] for row in db.execute(sql, (key.partition(SPLIT_KEY)[0], SPLIT_KEY))]
    return min(starts_s, default=own_s) < own_s, max(starts_s, default=own_s) > own_s


def note_path(db: Database, camera: str, update: SightingUpdate) -> None:
    """Note where an erased person went in footage that was indexed after the erasure."""
    end_s, boxes = update.start_s + float(update.path[-1, 0]), _box_each_second(update.path)
    db.execute(
        "INSERT INTO erased (camera, recording, key, start, end, boxes) "
        "SELECT ?, id, ?, ? - start, ? - start, ? FROM recordings WHERE id = ? "
        "ON CONFLICT (key) DO UPDATE SET end = excluded.end, boxes = excluded.boxes "
        "WHERE excluded.end > erased.end",
        (camera, update.key, update.start_s, end_s, boxes, update.recording),
    )


def has_key(db: Database, key: str) -> bool:
    return bool(db.execute("SELECT 1 FROM erased WHERE key = ?", (key,)).fetchone())


def note_period(db: Database, camera: str, since_s: float, until_s: float, now_s: float) -> None:
    """Bar a camera's period. One with an open end covers only the footage that the site has had.

    A closed period that no recording touches goes by the clock of the nearest one. A live camera's
    period is barred whole: an edge may still hold sightings from it.
    """
    period = {"camera": camera, "since": since_s, "until": until_s, "now": now_s}
    period["closed"] = math.isfinite(since_s + until_s)
    db.execute(
        "INSERT INTO erased (camera, recording, start, end) "
        "SELECT camera, id, iif(:closed, :since - start, max(:since - start, 0)), "
        "iif(:closed, min(:until, max(:now, start + duration_s)), "
        "min(:until, start + duration_s)) - start FROM recordings "
        "WHERE camera = :camera AND start <= :until AND start + duration_s >= :since "
        "OR :closed AND :since <= :now AND id = (SELECT id FROM recordings WHERE camera = :camera "
        "ORDER BY max(start - :until, :since - start - duration_s) LIMIT 1)",
        period,
    )
    db.execute(
        "INSERT INTO erased (camera, start, end) SELECT :camera, max(:since, 0), min(:until, :now) "
        "WHERE :camera IN (SELECT camera FROM health) OR EXISTS (SELECT 1 FROM sightings "
        "WHERE camera = :camera AND recording IS NULL AND start <= :until AND end >= :since)",
        period,
    )


def traces(
    db: Database, camera: str, start_s: float, end_s: float, seen_in: int | None = None
) -> list[ErasedTrack]:
    """The people erased from a camera's recordings who were in view in a period.

    Boxes from another export are scaled to the frames of the recording `seen_in`.
    """
    rows = db.execute(
        "SELECT r.id, r.start + e.start, r.start + e.end, boxes, layer, "
        "other_clock, split_before, split_after FROM erased e "
        "JOIN recordings r ON r.id = e.recording WHERE e.camera = ? AND e.recording > 0 "
        "AND boxes IS NOT NULL AND r.start + e.end >= ? AND r.start + e.start <= ?",
        (camera, start_s, end_s),
    )
    tracks = []
    for recording, since_s, until_s, blob, *facts in rows.fetchall():
        boxes = np.frombuffer(blob, "<i2").reshape(-1, 4) * box_scale(db, recording, seen_in)
        tracks.append(ErasedTrack(since_s, until_s, boxes, *facts))
    return tracks


def erased_periods(
    db: Database, camera: str, start_s: float, end_s: float
) -> list[tuple[float, float]]:
    """The periods that touch this one, in which everyone was erased: live or from any recording."""
    rows = db.execute(
        "SELECT coalesce(r.start, 0) + e.start AS since, coalesce(r.start, 0) + e.end AS until "
        "FROM erased e LEFT JOIN recordings r ON r.id = e.recording "
        "WHERE e.camera = ? AND e.key IS NULL AND until >= ? AND since <= ? ORDER BY since",
        (camera, start_s, end_s),
    )
    return [(row[0], row[1]) for row in rows]


def erased_near(db: Database, camera: str, start_s: float, end_s: float) -> set[tuple[object, ...]]:
    """Every erasure, of a person or a period, that may affect pictures from between two times."""
    rows = db.execute(
        "SELECT key, recording, e.start, iif(key IS NULL, e.end, NULL) "
        "FROM erased e LEFT JOIN recordings r ON r.id = e.recording WHERE e.camera = ? "
        "AND coalesce(r.start, 0) + e.end >= ? AND coalesce(r.start, 0) + e.start <= ?",
        (camera, start_s - 2 * IN_VIEW_MARGIN_S, end_s + 2 * IN_VIEW_MARGIN_S),
    )
    return set(map(tuple, rows))


def barred_periods(
    db: Database, camera: str, start_s: float, end_s: float
) -> list[tuple[float, float]]:
    """The erased periods that keep people in a recording out of the site.

    Erasing all that a live camera has seen does not bar its recordings since 1970.
    """
    return [period for period in erased_periods(db, camera, start_s, end_s) if period[0] != 0]


def expire(db: Database, before_s: float) -> None:
    """Drop the live erasures that ended before this, unless a remaining sighting is near one."""
    db.execute(
        "DELETE FROM erased WHERE recording IS NULL AND end < :before AND NOT EXISTS ("
        "SELECT 1 FROM sightings s WHERE s.camera = erased.camera AND s.recording IS NULL "
        "AND s.start <= erased.end + :margin AND s.end >= erased.start - :margin)",
        {"before": before_s, "margin": IN_VIEW_MARGIN_S},
    )


def refuses_live(db: Database, camera: str, update: SightingUpdate) -> bool:
    """Whether a live sighting that the site does not hold is one that was erased."""
    end_s = update.start_s + float(update.path[-1, 0])
    if not has_key(db, update.key):
        return bool(erased_periods(db, camera, update.start_s, end_s))
    # They are still in view, and so in others' stills.
    db.execute("UPDATE erased SET end = max(end, ?) WHERE key = ?", (end_s, update.key))
    drop_stills(db, camera, update.start_s, end_s)
    return True


def shows_erased(db: Database, camera: str, time_s: float) -> bool:
    """Whether a live frame from this time may show someone who was erased."""
    sql = "SELECT 1 FROM erased WHERE camera = ? AND recording IS NULL AND end >= ? AND start <= ?"
    around = (time_s - IN_VIEW_MARGIN_S, time_s + IN_VIEW_MARGIN_S)
    return bool(db.execute(sql, (camera, *around)).fetchone())


def stills_from(db: Database, camera: str, start_s: float, end_s: float) -> list[int]:
    """The sightings, other than held ones, whose stills may show whoever was in view then."""
    rows = db.execute(
        "SELECT s.id FROM sightings s CROSS JOIN stills t ON t.sighting = s.id "
        "CROSS JOIN crops c ON c.sighting = s.id AND c.rank = 0 "
        "WHERE s.camera = :camera AND s.start + c.after_s BETWEEN :start AND :end "
        f"AND s.start BETWEEN :start - {LONGEST_S} AND :end "
        "AND s.id NOT IN (SELECT sighting FROM held)",
        {"camera": camera, "start": start_s - IN_VIEW_MARGIN_S, "end": end_s + IN_VIEW_MARGIN_S},
    )
    return [row[0] for row in rows]


def drop_stills(db: Database, camera: str, start_s: float, end_s: float) -> None:
    shown = stills_from(db, camera, start_s, end_s)
    db.executemany("DELETE FROM stills WHERE sighting = ?", [(n,) for n in shown])
