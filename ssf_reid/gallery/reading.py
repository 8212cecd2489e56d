"""Read sightings, their pictures and their descriptors."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from operator import itemgetter
from typing import Any

import numpy as np

from ssf_reid.appearance.descriptors import Descriptors, unit
from ssf_reid.errors import InputError
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.links import link_to
from ssf_reid.gallery.recordings import TimeSource
from ssf_reid.times import shown

LONGEST_S = "(SELECT max(end - start) FROM sightings)"
"""The index is on starts, so the longest sighting says how far before a period to look."""
_SELECT = """
SELECT s.id, s.camera, s.start, s.end, s.open, s.quality, s.grey, c.offset_s,
       round(10 * c.x0) / 10, round(10 * c.y0) / 10, round(10 * c.x1) / 10, round(10 * c.y1) / 10,
       r.name, r.time_source, json_extract(k.json, '$.link')
FROM sightings s
CROSS JOIN crops c ON c.sighting = s.id AND c.rank = 0
CROSS JOIN cameras k ON k.name = s.camera
LEFT JOIN recordings r ON r.id = c.recording
"""


@dataclass(frozen=True)
class Sighting:
    """One person's passage through one camera. `offset_s` and `box` locate its best crop."""

    sighting: int
    camera: str
    start: datetime
    end: datetime
    source: str
    offset_s: float | None
    box: tuple[float, float, float, float]
    time_source: TimeSource
    open: bool
    quality: float
    grey: bool
    link: str | None

    def as_json(self) -> dict[str, Any]:
        values = vars(self)
        times = {name: values[name].isoformat(timespec="milliseconds") for name in ("start", "end")}
        return values | times | {"box": list(self.box)}


@dataclass(frozen=True)
class Filter:
    """Sightings of any of these cameras, in view at some time in this period."""

    cameras: tuple[str, ...] = ()
    since_s: float | None = None
    until_s: float | None = None

    def sql(self) -> tuple[str, list[object]]:
        """A condition on `sightings s`, and its parameters."""
        terms: dict[str, Sequence[object]] = {"1": ()}
        if self.cameras:
            terms[f"s.camera IN ({', '.join('?' * len(self.cameras))})"] = self.cameras
        if self.since_s is not None:
            terms[f"s.end >= ? AND s.start >= ? - {LONGEST_S} - 1"] = [self.since_s] * 2
        if self.until_s is not None:
            terms["s.start <= ?"] = [self.until_s]
        return " AND ".join(terms), [value for values in terms.values() for value in values]


def _sighting(row: sqlite3.Row, zone: tzinfo) -> Sighting:
    number, camera, start_s, end_s, is_open, quality, grey, offset_s, *box = row[:-3]
    name, time_source, link = row[-3:]
    start, end = shown(start_s, zone), shown(end_s, zone)
    return Sighting(
        sighting=number,
        camera=camera,
        start=start,
        end=end,
        source=name or camera,
        offset_s=None if offset_s is None else round(offset_s, 3),
        box=tuple(box),
        time_source=time_source or "live",
        open=bool(is_open),
        quality=round(quality, 3),
        grey=bool(grey),
        link=link and link_to(link, camera, start, end),
    )


def sightings(db: Database, zone: tzinfo, chosen: Filter) -> Iterator[Sighting]:
    where, values = chosen.sql()
    sql = f"{_SELECT} WHERE {where} ORDER BY s.start, s.camera, s.key"
    return (_sighting(row, zone) for row in db.execute(sql, values))


def sightings_by_id(db: Database, zone: tzinfo, ids: Sequence[int]) -> dict[int, Sighting]:
    """Those of the sightings that exist."""
    sql = f"{_SELECT} WHERE s.id IN (SELECT value FROM json_each(?))"
    rows = db.execute(sql, (json.dumps([int(n) for n in ids]),))
    return {row["id"]: _sighting(row, zone) for row in rows}


def cameras(db: Database) -> list[str]:
    return [row[0] for row in db.execute("SELECT name FROM cameras ORDER BY name")]


def check_cameras(db: Database, names: Sequence[str]) -> None:
    known = cameras(db)
    for name in names:
        if name not in known:
            present = ", ".join(known) or "none yet"
            raise InputError(f"there is no camera {name!r}; the site has {present}")


def _one(db: Database, sql: str, sighting: int) -> list[sqlite3.Row]:
    rows = db.execute(sql, (sighting,)).fetchall() if 0 < sighting < 2**63 else []
    if not rows:
        raise InputError(f"there is no sighting {sighting}; `ssf-reid sightings` lists them")
    return rows


def crop_jpegs(db: Database, sighting: int) -> list[bytes]:
    """Best first."""
    sql = "SELECT jpeg FROM crops WHERE sighting = ? ORDER BY rank"
    return [row[0] for row in _one(db, sql, sighting)]


def still_jpeg(db: Database, sighting: int) -> bytes | None:
    sql = "SELECT jpeg FROM sightings LEFT JOIN stills ON sighting = id WHERE id = ?"
    return _one(db, sql, sighting)[0][0]


def path_of(db: Database, sighting: int) -> np.ndarray:
    """Rows of seconds and frames since the sighting's start, then x0, y0, x1, y1."""
    boxes = _one(db, "SELECT boxes FROM paths WHERE sighting = ?", sighting)[0][0]
    return np.frombuffer(boxes, "<f4").reshape(-1, 6)


def values_of(rows: Sequence[sqlite3.Row], column: str) -> list[Any]:
    """The column's name is looked up once, since that is slow. The rows have the same columns."""
    return list(map(itemgetter(rows[0].keys().index(column)), rows)) if rows else []


def descriptors_in(rows: Sequence[sqlite3.Row], colour_shape: tuple[int, int]) -> Descriptors:
    """The `embedding` and `colour` columns of one or more rows."""
    embedding, colour = (
        np.frombuffer(b"".join(values_of(rows, column)), "<f2")
        for column in ("embedding", "colour")
    )
    return Descriptors(
        unit(embedding.reshape(len(rows), -1)),
        colour.reshape(len(rows), *colour_shape).astype(np.float32),
    )


def descriptors_of(db: Database, sighting: int, colour_shape: tuple[int, int]) -> Descriptors:
    sql = "SELECT embedding, colour FROM descriptors WHERE sighting = ?"
    return descriptors_in(_one(db, sql, sighting), colour_shape)
