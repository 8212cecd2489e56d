"""Keep what is stored of a recording on the same frames when it is given another frame rate."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ssf_reid.storage.database import Database, next_change
from ssf_reid.storage.sightings import path_of
from ssf_reid.tracking.repeats import Trajectory
from ssf_reid.video.survey import LANDMARK

Retiming = Callable[[np.ndarray], np.ndarray]
"""Takes offsets into a recording at one rate to the offsets of the same frames at another."""


class Timing(NamedTuple):
    """How a recording's frames lie in time."""

    fps: float | None
    duration_s: float
    packets: int
    landmarks: bytes


def timing_of(db: Database, recording: int) -> Timing:
    sql = "SELECT fps, duration_s, settled + 2, landmarks FROM recordings WHERE id = ?"
    return Timing(*db.execute(sql, (recording,)).fetchone())


def shared_landmarks(old: Timing, new: Timing) -> tuple[np.ndarray, np.ndarray]:
    """The offsets, in each of two recordings, of the groups of pictures that both have."""
    before, after = (np.frombuffer(timing.landmarks, LANDMARK) for timing in (old, new))
    _, here, there = np.intersect1d(before["digest"], after["digest"], return_indices=True)
    return before["offset_s"][here], after["offset_s"][there]


def retiming(old: Timing, new: Timing) -> Retiming:
    """Exact at the keyframes that both know, so that it allows for gaps in a file's timestamps.

    Times before the recording or after it keep their distance from it.
    """
    shared = min(old.packets, new.packets)  # The file may have grown between the two.
    old_s, new_s = (
        np.sort(np.r_[0, marks_s, timing.duration_s * shared / timing.packets])
        for marks_s, timing in zip(shared_landmarks(old, new), (old, new), strict=True)
    )
    return lambda offsets_s: offsets_s + np.interp(offsets_s, old_s, new_s - old_s)


def retime_erased(db: Database, recording: int, moved: Retiming) -> None:
    """Move a recording's erased tracks and periods."""
    sql = "SELECT rowid, start, end, boxes FROM erased WHERE recording = ?"
    for row, start_s, end_s, blob in db.execute(sql, (recording,)).fetchall():
        from_s, to_s = moved(np.array([start_s, end_s])).tolist()
        if blob:
            boxes = np.frombuffer(blob, "<i2").reshape(-1, 4)
            track = Trajectory(moved(np.linspace(start_s, end_s, len(boxes))), boxes)
            blob = track.at(np.linspace(from_s, to_s, len(boxes))).round().astype("<i2").tobytes()
        sql = "UPDATE erased SET start = ?, end = ?, boxes = ? WHERE rowid = ?"
        db.execute(sql, (from_s, to_s, blob, row))


def retime_sightings(db: Database, recording: int, origin_s: float, moved: Retiming) -> None:
    """Move the sightings that start in a recording, and the crops that were cut from it."""
    sql = "SELECT id, start - ? FROM sightings WHERE recording = ?"
    for sighting, from_s in db.execute(sql, (origin_s, recording)).fetchall():
        path = path_of(db, sighting).copy()
        offsets_s = moved(from_s + path[:, 0].astype(float))
        path[:, 0] = offsets_s - offsets_s[0]
        db.execute("REPLACE INTO paths VALUES (?, ?)", (sighting, path.tobytes()))
        db.execute(
            "UPDATE sightings SET start = ?, end = ?, change = ? WHERE id = ?",
            (*(origin_s + offsets_s[[0, -1]]).tolist(), next_change(db), sighting),
        )
        sql = "SELECT rank, after_s FROM crops WHERE sighting = ?"
        for rank, after_s in db.execute(sql, (sighting,)).fetchall():
            after_s = float(moved(from_s + after_s) - offsets_s[0])
            sql = "UPDATE crops SET after_s = ? WHERE sighting = ? AND rank = ?"
            db.execute(sql, (after_s, sighting, rank))
    sql = "SELECT sighting, rank, offset_s FROM crops WHERE recording = ?"
    for sighting, rank, offset_s in db.execute(sql, (recording,)).fetchall():
        sql = "UPDATE crops SET offset_s = ? WHERE sighting = ? AND rank = ?"
        db.execute(sql, (float(moved(offset_s)), sighting, rank))
