"""Read sightings as arrays, for searching, calibrating and grouping."""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ssf_reid.descriptors import Descriptors
from ssf_reid.storage.database import Database, listed, plain_rows
from ssf_reid.storage.sightings import LONGEST_S, descriptors_in, values_of

ROWS_AT_ONCE = 2048
Ids = Sequence[int] | np.ndarray
ColourShape = tuple[int, int]
AMONG = "IN (SELECT value FROM json_each(?1))"
_CLOCK = "CASE r.time_source WHEN 'guess' THEN r.id ELSE 0 END AS clock"
_OUTLINE = {"id": np.int64, "camera": str, "clock": np.int32, "start": float, "end": float}
_SELECT = f"""
SELECT s.id, s.camera, s.start, s.end, {{0}}.quality, {{0}}.grey, d.embedding, d.colour, {_CLOCK}
FROM sightings s CROSS JOIN {{1}} d ON d.sighting = s.id
LEFT JOIN recordings r ON r.id = s.recording
"""
_SIGHTINGS, _CROPS = _SELECT.format("s", "descriptors"), _SELECT.format("d", "crops")
_CHANGED = "FROM sightings INDEXED BY sightings_by_change WHERE change > ?"


@dataclass(frozen=True, eq=False)
class GalleryRows:
    """Sightings, or their crops, with one row of each array for each."""

    ids: np.ndarray
    cameras: np.ndarray
    clocks: np.ndarray
    """0 where the time is trusted. A guessed time can be compared only within its recording."""
    starts_s: np.ndarray
    ends_s: np.ndarray
    quality: np.ndarray
    grey: np.ndarray
    descriptors: Descriptors


def _columns(found: Sequence[sqlite3.Row], types: dict[str, type]) -> list[np.ndarray]:
    return [np.array(values_of(found, name), dtype) for name, dtype in types.items()]


def _rows(found: Sequence[sqlite3.Row], shape: ColourShape) -> GalleryRows:
    columns = _columns(found, _OUTLINE | {"quality": np.float32, "grey": bool})
    return GalleryRows(*columns, descriptors_in(found, shape))  # type: ignore[call-arg,arg-type]


def _chunks(cursor: sqlite3.Cursor, shape: ColourShape) -> Iterator[GalleryRows]:
    while found := cursor.fetchmany(ROWS_AT_ONCE):
        yield _rows(found, shape)


def rows_by_id(db: Database, shape: ColourShape, ids: Ids) -> GalleryRows | None:
    """Those of these sightings that exist, earliest first. None if none does."""
    sql = f"{_SIGHTINGS} WHERE s.id {AMONG} ORDER BY s.start, s.camera, s.key"
    found = db.execute(sql, (listed(ids),)).fetchall()
    return _rows(found, shape) if found else None


def outlines(db: Database, ids: Ids) -> list[np.ndarray]:
    """The first five columns of `GalleryRows` for these stored sightings, in order of id."""
    sql = f"""SELECT s.id, s.camera, s.start, s.end, {_CLOCK} FROM sightings s
              LEFT JOIN recordings r ON r.id = s.recording WHERE s.id {AMONG} ORDER BY s.id"""
    return _columns(db.execute(sql, (listed(ids),)).fetchall(), _OUTLINE)


def crop_rows(db: Database, shape: ColourShape, ids: Ids) -> GalleryRows:
    """Every crop of these stored sightings, in the order of `rows_by_id`, best crop first."""
    sql = f"{_CROPS} WHERE s.id {AMONG} ORDER BY s.start, s.camera, s.key, d.rank"
    return _rows(db.execute(sql, (listed(ids),)).fetchall(), shape)


def rows_changed_since(db: Database, shape: ColourShape, change: int) -> Iterator[GalleryRows]:
    """The sightings stored or revised after a count of changes, a few thousand at a time."""
    return _chunks(db.execute(f"{_SIGHTINGS} WHERE s.change > ?", (change,)), shape)


def rows_from(db: Database, shape: ColourShape, first: int) -> Iterator[GalleryRows]:
    """The sightings numbered `first` and up, in order, a few thousand at a time."""
    return _chunks(db.execute(f"{_SIGHTINGS} WHERE s.id >= ? ORDER BY s.id", (first,)), shape)


def paths_of(db: Database, ids: Ids) -> list[np.ndarray]:
    """Each sighting's rows of seconds and frames since its start, then x0, y0, x1, y1."""
    sql = "SELECT boxes FROM json_each(?) j CROSS JOIN paths ON sighting = j.value ORDER BY j.key"
    return [np.frombuffer(row[0], "<f4").reshape(-1, 6) for row in db.execute(sql, (listed(ids),))]


def _ids(db: Database, sql: str, *values: object) -> list[int]:
    return [row[0] for row in plain_rows(db, sql, values)]


def latest_ids(db: Database, most: int, camera: str | None = None) -> list[int]:
    """The sightings that started last, in the site or in one camera."""
    if camera is None:
        return _ids(
            db, "SELECT id FROM sightings WHERE fixture IS NULL ORDER BY start DESC LIMIT ?", most
        )
    sql = (
        "SELECT id FROM sightings WHERE camera = ? AND fixture IS NULL ORDER BY start DESC LIMIT ?"
    )
    return _ids(db, sql, camera, most)


def ids_around(db: Database, start_s: float, end_s: float, reach_s: float, most: int) -> list[int]:
    """Up to `most` sightings that start on each side of `start_s`, within reach of the period."""
    sql = """SELECT id FROM sightings WHERE start BETWEEN ? AND ? AND fixture IS NULL
             ORDER BY start {} LIMIT ?"""
    return [
        *_ids(db, sql.format("DESC"), start_s - reach_s, start_s, most),
        *_ids(db, sql.format("ASC"), start_s, end_s + reach_s, most),
    ]


def ids_in_view_with(db: Database, ids: Ids, most: int) -> list[int]:
    """Sightings whose time in a camera overlaps that of one of these, which are among them."""
    sql = f"""
    SELECT DISTINCT o.id FROM json_each(?) j CROSS JOIN sightings k ON k.id = j.value
    CROSS JOIN sightings o ON o.camera = k.camera AND o.end > k.start
                          AND o.start BETWEEN k.start - {LONGEST_S} AND k.end
    WHERE o.fixture IS NULL LIMIT ?
    """
    return _ids(db, sql, listed(ids), most)


def live_among(db: Database, ids: Ids) -> list[int]:
    """Those of these sightings that came from a live camera or a feed, not a recording."""
    sql = f"SELECT id FROM sightings WHERE id {AMONG} AND +recording IS NULL AND +fixture IS NULL"
    return _ids(db, sql, listed(ids))


def unsearchable(db: Database, ids: Ids) -> list[int]:
    """Those of these sightings that are no longer stored, or that show a fixture."""
    sql = """SELECT j.value FROM json_each(?) j LEFT JOIN sightings s ON s.id = j.value
             WHERE s.id IS NULL OR s.fixture IS NOT NULL"""
    return _ids(db, sql, listed(ids))


def withdrawn_since(db: Database, change: int | None) -> np.ndarray:
    """The deleted sightings that a snapshot may still hold, and the fixtures.

    Given a count of changes, it leaves out the fixtures that have not changed since then.
    """
    changed = "FROM sightings WHERE ? IS NULL" if change is None else _CHANGED
    sql = f"""SELECT sighting FROM unpurged WHERE sighting NOT IN (SELECT id FROM sightings)
              UNION ALL SELECT id {changed} AND fixture IS NOT NULL"""
    return np.array(_ids(db, sql, change), np.int64)


def ids_below(db: Database, first: int) -> np.ndarray:
    """The ids of the sightings numbered below `first`."""
    sql = "SELECT id FROM sightings INDEXED BY sightings_by_change WHERE +id < ?"
    return np.fromiter((row[0] for row in db.execute(sql, (first,))), np.int64)


def starts_of(db: Database, ids: Ids) -> np.ndarray:
    """When each of these sightings starts, in order of time."""
    return in_order(db, ids)[1]


def count_sightings(db: Database) -> int:
    """How many sightings the site holds, fixtures included."""
    return db.execute("SELECT count(*) FROM sightings").fetchone()[0]


def count_started(db: Database, ids: Ids, within_s: float) -> int:
    """The most sightings that started in the camera of one of these, in the time up to it."""
    sql = f"""
    SELECT max((SELECT count(*) FROM sightings o
                WHERE o.camera = s.camera AND o.start BETWEEN s.start - ?2 AND s.start))
    FROM sightings s WHERE s.id {AMONG}
    """
    return db.execute(sql, (listed(ids), within_s)).fetchone()[0] or 0


def change_of(db: Database) -> int:
    """The site's count of changes to its sightings, by which derived data knows its age."""
    return db.execute("SELECT value FROM counters WHERE name = 'change'").fetchone()[0]


def changed_in_order(db: Database, change: int) -> tuple[np.ndarray, np.ndarray]:
    """The ids and starts of the sightings changed after a count of changes, earliest first."""
    return _in_order(db, _CHANGED, change)


def in_order(db: Database, ids: Ids) -> tuple[np.ndarray, np.ndarray]:
    """The ids and starts of these sightings, earliest first."""
    return _in_order(db, f"FROM sightings WHERE id {AMONG}", listed(ids))


def _in_order(db: Database, chosen: str, value: object) -> tuple[np.ndarray, np.ndarray]:
    found = db.execute(f"SELECT id, start {chosen} ORDER BY start", (value,))
    both = np.fromiter(map(tuple, found), [("id", np.int64), ("start_s", float)])
    return both["id"], both["start_s"]


def start_after(db: Database, start_s: float, count: int) -> float:
    """The start of the sighting that comes `count` after a time. Infinite if there are fewer."""
    sql = "SELECT start FROM sightings WHERE start >= ? ORDER BY start LIMIT 1 OFFSET ?"
    return next((row[0] for row in db.execute(sql, (start_s, count)).fetchall()), np.inf)


def changes_by_camera(db: Database, change: int) -> dict[str, int]:
    """How many sightings each camera has stored or revised after a count of changes."""
    return dict(db.execute(f"SELECT camera, count(*) {_CHANGED} GROUP BY camera", (change,)))


def changed_since(db: Database, change: int) -> tuple[int, int | None]:
    """How many sightings were stored or revised after a count of changes, and the lowest id."""
    return tuple(db.execute(f"SELECT count(*), min(id) {_CHANGED}", (change,)).fetchone())
