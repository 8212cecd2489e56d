"""Cut one stored sighting into two."""

import numpy as np

from ssf_reid.storage import recordings
from ssf_reid.storage.crops import renew_mean
from ssf_reid.storage.database import Database, next_change
from ssf_reid.storage.erasures import SPLIT_KEY
from ssf_reid.storage.repeats import starting_place
from ssf_reid.storage.settings import model_of

FINAL_REVISION = 2**62
"""No report from a camera is later than this, so none can undo a split."""
_COPY = f"""
INSERT INTO sightings (key, revision, change, open, camera, recording, first_frame, start, end,
                       quality, grey, fixture, turn, width, height, split_from)
SELECT key || '{SPLIT_KEY}' || ?2, revision, change, open, camera, recording, first_frame,
       start, end, quality, grey, fixture, turn, width, height, coalesce(split_from, id)
FROM sightings WHERE id = ?1 RETURNING id
"""
_NARROW = """
UPDATE sightings SET revision = :revision, first_frame = first_frame + :frames,
                     start = start + :from_s, end = start + :to_s
WHERE id = :id
"""


def split_off(
    db: Database,
    sighting: int,
    paths: tuple[np.ndarray, np.ndarray],
    ranks: list[int],
    shape: tuple[int, int],
) -> int:
    """Move the crops of some `ranks` to a new sighting, and give its number. Holds cover both.

    `paths` are the parts of the old path that the old and the new sighting get.
    """
    new = db.execute(_COPY, (sighting, next_change(db))).fetchall()[0][0]
    db.execute("INSERT INTO held SELECT ?, hold FROM held WHERE sighting = ?", (new, sighting))
    sql = "UPDATE crops SET sighting = ? WHERE sighting = ? AND rank = ?"
    db.executemany(sql, [(new, sighting, rank) for rank in ranks])
    for number, path in zip((sighting, new), paths, strict=True):
        narrow(db, number, path, shape)
    return new


def narrow(db: Database, sighting: int, path: np.ndarray, shape: tuple[int, int]) -> None:
    """Make a sighting a part of what it was, described by the crops that it now has."""
    (from_s, frames), to_s = path[0, :2].tolist(), float(path[-1, 0])
    known = {"id": sighting, "revision": FINAL_REVISION}
    db.execute(_NARROW, known | {"frames": round(frames), "from_s": from_s, "to_s": to_s})
    _note_start(db, sighting)
    boxes = (path - [from_s, frames, 0, 0, 0, 0]).astype("<f4").tobytes()
    db.execute("REPLACE INTO paths VALUES (?, ?)", (sighting, boxes))
    sql = "SELECT rank, quality, grey FROM crops WHERE sighting = ? ORDER BY rank"
    crops = db.execute(sql, (sighting,)).fetchall()
    sql = "UPDATE crops SET rank = ?, after_s = after_s - ? WHERE sighting = ? AND rank = ?"
    db.executemany(sql, [(n, from_s, sighting, crop["rank"]) for n, crop in enumerate(crops)])
    sql = "UPDATE sightings SET quality = ?, grey = ? WHERE id = ?"
    db.execute(sql, (crops[0]["quality"], crops[0]["grey"], sighting))
    renew_mean(db, sighting, model_of(db), shape)


def _note_start(db: Database, sighting: int) -> None:
    """A part may start in a later recording than its whole did, and then belongs to that one."""
    sql = "SELECT recording, first_frame, start FROM sightings WHERE id = ?"
    recording, frame, start_s = db.execute(sql, (sighting,)).fetchone()
    if recording is not None:
        own = recordings.known(db, id=recording)[0]
        near = recordings.during(db, own.camera, own.start, start_s)
        place = starting_place([r for r in near if r.layer == own.layer], recording, frame, start_s)
        sql = "UPDATE sightings SET recording = ?, first_frame = ? WHERE id = ?"
        db.execute(sql, (*place, sighting))
