"""Read what is needed to show a sighting: where its crops were cut, and who else was in view."""

import json
from dataclasses import dataclass

import numpy as np

from ssf_reid.storage.database import Database, set_setting, setting
from ssf_reid.storage.sightings import LONGEST_S

Size = tuple[float, float]
_NEAREST_STILLS = """
SELECT t.jpeg, c.jpeg, turn, x0, y0, x1, y1 FROM (
    SELECT * FROM (SELECT id, start, turn FROM sightings WHERE camera = :camera AND start >= :start
                   ORDER BY start LIMIT 50)
    UNION ALL
    SELECT * FROM (SELECT id, start, turn FROM sightings WHERE camera = :camera AND start < :start
                   ORDER BY start DESC LIMIT 50)
) s JOIN stills t ON t.sighting = s.id JOIN crops c ON c.sighting = s.id AND c.rank = 0
ORDER BY abs(s.start - :start) LIMIT 6
"""


@dataclass(frozen=True)
class CropPlace:
    """When and where a crop was cut. A live crop has no recording and no offset."""

    sighting: int
    after_s: float
    recording: int | None
    offset_s: float
    turn: int
    """That of the picture in which the box is."""
    start_s: float
    """Its sighting's."""
    width: int | None
    height: int | None
    """Of that picture, where the sighting states it."""
    box_xyxy: np.ndarray


def _places(db: Database, where: str, value: object) -> list[CropPlace]:
    sql = (
        "SELECT sighting, after_s, c.recording, offset_s, "
        "coalesce((SELECT turn FROM recordings r WHERE r.id = c.recording), s.turn), "
        "s.start, s.width, s.height, x0, y0, x1, y1 "
        f"FROM sightings s CROSS JOIN crops c ON sighting = id WHERE {where} ORDER BY id, rank"
    )
    return [CropPlace(*row[:8], np.array(row[8:])) for row in db.execute(sql, (value,))]  # type: ignore[call-arg]


def crop_places(db: Database, sighting: int) -> list[CropPlace]:
    """Best first."""
    return _places(db, "id = ?", sighting)


def camera_crop_places(db: Database, camera: str) -> list[CropPlace]:
    return _places(db, "camera = ?", camera)


def is_held(db: Database, sighting: int) -> bool:
    return bool(db.execute("SELECT 1 FROM held WHERE sighting = ?", (sighting,)).fetchone())


def in_view(
    db: Database, camera: str, start_s: float, end_s: float
) -> list[tuple[int, float, int | None]]:
    """The number, start and recording of each sighting that a camera had in view in a period."""
    sql = (
        "SELECT id, start, recording FROM sightings WHERE camera = ?1 AND end >= ?2 "
        f"AND start BETWEEN ?2 - {LONGEST_S} AND ?3"
    )
    return [tuple(row) for row in db.execute(sql, (camera, start_s, end_s))]


def recordings_between(db: Database, camera: str, start_s: float, end_s: float) -> list[int]:
    """Earliest first."""
    sql = (
        "SELECT id FROM recordings WHERE camera = ? AND start + duration_s > ? AND start < ? "
        "ORDER BY start, id"
    )
    return [row[0] for row in db.execute(sql, (camera, start_s, end_s))]


def latest_picture(db: Database, camera: str) -> tuple[bytes, np.ndarray] | None:
    """A running camera's latest JPEG, the way up that it was sent, and its boxes from 0 to 1."""
    sql = "SELECT jpeg, boxes FROM latest_pictures WHERE camera = ?"
    row = db.execute(sql, (camera,)).fetchone()
    return row and (row[0], np.array(json.loads(row[1])))


def latest_sightings(db: Database, camera: str, most: int) -> list[int]:
    sql = "SELECT id FROM sightings WHERE camera = ? ORDER BY start DESC LIMIT ?"
    return [row[0] for row in db.execute(sql, (camera, most))]


def stills_near(
    db: Database, camera: str, time_s: float
) -> list[tuple[bytes, bytes, int, np.ndarray]]:
    """A few live stills, nearest in time first, each with its best crop, its turn and the box."""
    rows = db.execute(_NEAREST_STILLS, {"camera": camera, "start": time_s})
    return [(still, crop, turn, np.array(box)) for still, crop, turn, *box in rows]


def unmeasured_recordings(db: Database) -> list[int]:
    sql = "SELECT id FROM recordings WHERE done AND id NOT IN (SELECT recording FROM frame_sizes)"
    return [row[0] for row in db.execute(sql)]


def recording_size(db: Database, recording: int) -> Size | None:
    sql = "SELECT width, height FROM frame_sizes WHERE recording = ? AND width"
    row = db.execute(sql, (recording,)).fetchone()
    return row and (row[0], row[1])


def note_recording_size(db: Database, recording: int, size: Size | None) -> None:
    """None says that the file could not be read."""
    sql = "REPLACE INTO frame_sizes SELECT id, ?, ? FROM recordings WHERE id = ?"
    db.execute(sql, (*(size or (None, None)), recording))


def live_size(db: Database, camera: str) -> Size | None:
    noted = setting(db, f"frame size of {camera}")
    return noted and (noted[0], noted[1])


def note_live_size(db: Database, camera: str, size: Size) -> None:
    set_setting(db, f"frame size of {camera}", size)
