"""Which recordings a site knows, when they began, and how far each is indexed."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

import numpy as np

from ssf_reid.records import Anchor, Bookmark, Finished
from ssf_reid.storage.database import Database, listed, next_change
from ssf_reid.texts import printable

TimeSource = Literal["given", "name", "metadata", "guess", "live"]
SEAM_S = 2.0
"""A segment that starts this close to the end of another continues it."""
_PINNING = (
    *(("held", "sighting"), ("marks", "first"), ("marks", "second")),
    *(("watched_sightings", "sighting"), ("case_marks", "sighting"), ("verdicts", "sighting")),
)
"""The tables and columns in which an operator has said something of a sighting."""


@dataclass(frozen=True)
class StoredRecording:
    """A row of `recordings`. The schema describes each column."""

    id: int
    camera: str
    path: Path
    name: str
    fingerprint: str
    head: str
    settled: int
    digest: str
    start: float
    time_source: TimeSource
    duration_s: float
    fps: float | None
    frames: int
    bookmark: Bookmark | None
    done: bool
    problem: str | None
    layer: int
    indexed_s: float
    repeated_s: float
    newest_before: int
    own_start: float | None
    origin: str | None
    settings: dict[str, Any]
    forgotten: bool

    @property
    def end(self) -> float:
        return self.start + self.duration_s

    def overlap_s(self, start_s: float, end_s: float) -> float:
        """The time that it shares with a period; 0 if one merely runs into the other."""
        shared_s = min(self.end, end_s) - max(self.start, start_s)
        shorter_s = min(self.duration_s, end_s - start_s)
        return shared_s if shared_s > min(SEAM_S, 0.75 * shorter_s) else 0.0

    @property
    def frame_count(self) -> int:
        """As counted by indexing, or else as its packets suggest."""
        return self.frames if self.done and self.frames else self.settled + 2


class Columns(TypedDict, total=False):
    """What can be set of a recording. Its name follows its path."""

    camera: str
    path: Path
    fingerprint: str
    head: str
    settled: int
    digest: str
    landmarks: bytes
    start: float
    time_source: TimeSource
    duration_s: float
    fps: float | None
    done: bool
    problem: str | None
    layer: int
    own_start: float | None
    origin: str | None
    settings: dict[str, Any]
    forgotten: bool


_SELECT = f"SELECT {', '.join(field.name for field in fields(StoredRecording))} FROM recordings"


def known(
    db: Database,
    *,
    id: int | None = None,
    camera: str | None = None,
    head: str | None = None,
    fingerprint: str | None = None,
) -> list[StoredRecording]:
    """The recordings that have all of the values given, earliest first."""
    given = {"id": id, "camera": camera, "head": head, "fingerprint": fingerprint}
    terms = [f"{column} = :{column}" for column, value in given.items() if value is not None]
    rows = db.execute(f"{_SELECT} WHERE {' AND '.join(terms) or 1} ORDER BY start, id", given)
    return [_stored(dict(row)) for row in rows]


def during(db: Database, camera: str, start_s: float, end_s: float) -> list[StoredRecording]:
    """A camera's recordings that touch a period, earliest first."""
    rows = db.execute(
        f"{_SELECT} WHERE camera = :camera AND start + duration_s >= :start AND start "
        "BETWEEN :start - (SELECT max(duration_s) FROM recordings) AND :end ORDER BY start, id",
        {"camera": camera, "start": start_s, "end": end_s},
    )
    return [_stored(dict(row)) for row in rows]


def _stored(row: dict[str, Any]) -> StoredRecording:
    if row["bookmark"]:
        mark = json.loads(row["bookmark"])
        anchor = Anchor(**mark["anchor"]) if mark["anchor"] else None
        row["bookmark"] = Bookmark(row["id"], mark["number"], anchor)
    row.update(path=Path(os.fsdecode(row["path"])), settings=json.loads(row["settings"]))
    row.update(done=bool(row["done"]), forgotten=bool(row["forgotten"]))
    return StoredRecording(**row)


def box_scale(db: Database, source: int | None, target: int | None) -> np.ndarray:
    """The factors (4,) that take a box in one export of some footage to its place in another.

    They are 1 between recordings that only follow each other.
    """
    sql = """
    SELECT 1.0 * new.width / old.width, 1.0 * new.height / old.height, turn
    FROM frame_sizes old, frame_sizes new JOIN recordings ON id = new.recording
    WHERE old.recording = ? AND new.recording = ?
    AND (old.width != new.width OR old.height != new.height)
    """
    for across, down, turn in db.execute(sql, (source, target)).fetchall():
        (old,), (new,) = known(db, id=source), known(db, id=target)
        if old.overlap_s(new.start, new.end):
            return np.tile((down, across) if turn % 180 else (across, down), 2)
    return np.ones(4)


def any_at(db: Database, path: Path) -> bool:
    sql = "SELECT 1 FROM recordings WHERE path = ?"
    return bool(db.execute(sql, (os.fsencode(path),)).fetchone())


def landmarks_of(db: Database, camera: str) -> dict[int, bytes]:
    sql = "SELECT id, landmarks FROM recordings WHERE camera = ?"
    return dict(db.execute(sql, (camera,)).fetchall())


def add(db: Database, **columns: Unpack[Columns]) -> int:
    row = _row(db, columns)
    names, marks = ", ".join(row), ", ".join(f":{column}" for column in row)
    sql = f"INSERT INTO recordings ({names}) VALUES ({marks}) RETURNING id"
    return db.execute(sql, row).fetchall()[0][0]


def update(db: Database, recording: int, **columns: Unpack[Columns]) -> None:
    if row := _row(db, columns):
        changes = ", ".join(f"{column} = :{column}" for column in row)
        db.execute(f"UPDATE recordings SET {changes} WHERE id = :id", row | {"id": recording})


def _row(db: Database, columns: Columns) -> dict[str, object]:
    row: dict[str, object] = dict(columns)
    if "camera" in columns:
        db.execute("INSERT OR IGNORE INTO cameras (name) VALUES (?)", (columns["camera"],))
    if "path" in columns:
        path = Path(os.fsdecode(columns["path"])).absolute()
        row |= {"path": os.fsencode(path), "name": printable(path.name)}
    if "settings" in columns:
        row["settings"] = json.dumps(columns["settings"])
    return row


def count_sightings(db: Database, recording: int) -> int:
    sql = "SELECT count(*) FROM sightings WHERE recording = ?"
    return db.execute(sql, (recording,)).fetchone()[0]


def sightings_of(db: Database, recording: int) -> list[int]:
    """Those that start in it."""
    sql = "SELECT id FROM sightings WHERE recording = ? ORDER BY id"
    return [row[0] for row in db.execute(sql, (recording,))]


def last_end_s(db: Database, recording: int) -> float | None:
    """When the last of the sightings that start in it ends."""
    sql = "SELECT max(end) FROM sightings WHERE recording = ?"
    return db.execute(sql, (recording,)).fetchone()[0]


def joined_runs(db: Database, camera: str) -> list[list[StoredRecording]]:
    """A camera's recordings, grouped where sightings run on from one segment into the next."""
    runs: list[list[StoredRecording]] = []
    reached_s: dict[int, float] = {}
    for stored in sorted(known(db, camera=camera), key=lambda stored: stored.layer):
        before_s = reached_s.get(stored.layer, stored.start)
        if stored.start >= before_s - 0.01:
            runs.append([])
        runs[-1].append(stored)
        reached_s[stored.layer] = max(before_s, last_end_s(db, stored.id) or before_s)
    return runs


def on_camera_clock(db: Database, camera: str) -> list[StoredRecording]:
    """The recordings that a camera's clock offset moves.

    A given start stays, unless it fits a segment on that clock so well that they share a sighting.
    """
    runs = joined_runs(db, camera)
    return [r for run in runs if any(r.time_source != "given" for r in run) for r in run]


def last_seen_s(db: Database, camera: str, since_s: float, until_s: float) -> list[float]:
    """When each person left who was in a camera's recordings in a period, stored or erased."""
    rows = db.execute(
        "SELECT end FROM sightings WHERE camera = :camera AND recording IS NOT NULL "
        "AND end >= :since AND start BETWEEN :since - (SELECT max(end - start) FROM sightings) "
        "AND :until UNION ALL "
        "SELECT r.start + e.end FROM erased e JOIN recordings r ON r.id = e.recording "
        "WHERE e.camera = :camera AND r.start + e.end >= :since AND r.start + e.start <= :until",
        {"camera": camera, "since": since_s, "until": until_s},
    )
    return [row[0] for row in rows]


def pinned(db: Database, sightings: Sequence[int]) -> set[int]:
    """Those that an operator has held, marked, watched or put in a case."""
    among = "IN (SELECT value FROM json_each(?1))"
    sql = " UNION ".join(f"SELECT {c} FROM {table} WHERE {c} {among}" for table, c in _PINNING)
    return {row[0] for row in db.execute(sql, (listed(sightings),))}


def begin_reading(db: Database, recording: StoredRecording) -> None:
    """Note what earlier runs have left of a recording, which this one may find again."""
    seen_s = last_seen_s(db, recording.camera, recording.start, recording.end)
    repeated_s = max([recording.indexed_s, *(time_s - recording.start for time_s in seen_s)])
    db.execute(
        "UPDATE recordings SET repeated_s = ?, "
        "newest_before = (SELECT coalesce(max(id), 0) FROM sightings) WHERE id = ?",
        (repeated_s, recording.id),
    )


def place_bookmark(db: Database, bookmark: Bookmark) -> None:
    sql = "UPDATE recordings SET bookmark = ? WHERE id = ?"
    db.execute(sql, (json.dumps(asdict(bookmark)), bookmark.recording))


def finish(db: Database, finished: Finished) -> None:
    """Note that a recording was read to its end. One that gave no frames at all stays undone."""
    db.execute(
        "UPDATE recordings SET problem = :problem, done = :frames > 0, "
        "frames = iif(:frames, :frames, frames), indexed_s = iif(:frames, duration_s, indexed_s) "
        "WHERE id = :recording AND NOT done",
        asdict(finished),
    )


def unread(db: Database, recording: int) -> None:
    """Have the next `index` read a recording from its start. What is stored of it stays."""
    sql = "UPDATE recordings SET bookmark = NULL, frames = 0, done = 0, indexed_s = 0 WHERE id = ?"
    db.execute(sql, (recording,))


def copy_shared_erasures(db: Database, moving: Sequence[int]) -> None:
    """Keep erasures in force when the `moving` recordings get another time or camera.

    An erasure is stored with one recording. If it reaches into another, or an overlapping export
    shows the same moments, that other gets a copy.
    """
    sql = """
    WITH moving AS (SELECT value FROM json_each(:moving))
    SELECT r.id, o.camera, o.id, e.key || '@' || o.id, r.start + e.start - o.start,
           r.start + e.end - o.start, e.boxes,
           e.other_clock OR o.layer != r.layer, e.split_before, e.split_after
    FROM erased e JOIN recordings r ON r.id = e.recording
    JOIN recordings o ON o.camera = r.camera AND o.id != r.id
        AND o.start < r.start + e.end - :slack
        AND o.start + o.duration_s > r.start + e.start + :slack
    WHERE (r.id IN moving OR o.id IN moving)
    AND NOT EXISTS (
        SELECT 1 FROM erased own WHERE own.recording = o.id
        AND (own.boxes IS e.boxes OR e.key = own.key || '@' || r.id)
        AND abs(o.start + own.end - r.start - e.end) < :slack
        AND abs(o.start + own.start - r.start - e.start) < :slack
    )
    """
    for source, *copy in db.execute(sql, {"moving": listed(moving), "slack": 0.01}).fetchall():
        if copy[5]:
            boxes = np.frombuffer(copy[5], "<i2").reshape(-1, 4) * box_scale(db, source, copy[1])
            copy[5] = boxes.round().astype("<i2").tobytes()
        db.execute(f"INSERT OR IGNORE INTO erased VALUES (?{', ?' * 8})", copy)


def shift(db: Database, recording: StoredRecording, by_s: float, time_source: TimeSource) -> None:
    """Move a recording, and the sightings that start in it, in time."""
    update(db, recording.id, start=recording.start + by_s, time_source=time_source)
    db.execute(
        "UPDATE sightings SET start = start + :by, end = end + :by, change = :change "
        "WHERE recording = :id",
        {"by": by_s, "change": next_change(db), "id": recording.id},
    )


def reassign(db: Database, recording: StoredRecording, camera: str) -> None:
    """Give a recording, with its sightings and erasures, to another camera."""
    update(db, recording.id, camera=camera)
    sql = "UPDATE sightings SET camera = ?, change = ? WHERE recording = ?"
    db.execute(sql, (camera, next_change(db), recording.id))
    db.execute("UPDATE erased SET camera = ? WHERE recording = ?", (camera, recording.id))


def lift_erasures(db: Database, recording: int) -> int:
    """Let the people who were erased from a recording be stored again. Gives how many bars went."""
    return db.execute("DELETE FROM erased WHERE recording = ?", (recording,)).rowcount


def drop_unused(db: Database, recording_ids: Sequence[int]) -> None:
    """Delete those of these recordings to which no sighting and no erasure refers."""
    db.execute(
        "DELETE FROM recordings WHERE id IN (SELECT value FROM json_each(?) "
        "EXCEPT SELECT recording FROM sightings EXCEPT SELECT recording FROM crops "
        "EXCEPT SELECT recording FROM erased)",
        (listed(recording_ids),),
    )


def has_footage(db: Database, camera: str) -> bool:
    """Whether the site has had anything from a camera, or only knows its name."""
    tables = ("recordings", "sightings", "health")
    sql = " UNION ALL ".join(f"SELECT 1 FROM {table} WHERE camera = ?1" for table in tables)
    return bool(db.execute(sql, (camera,)).fetchone())


def drop_bare_camera(db: Database, camera: str) -> None:
    """Delete a camera that has neither footage nor settings."""
    if not has_footage(db, camera):
        db.execute("DELETE FROM latest_pictures WHERE camera = ?", (camera,))
        db.execute("DELETE FROM cameras WHERE name = ? AND json = '{}'", (camera,))
