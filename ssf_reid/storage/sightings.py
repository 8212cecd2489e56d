"""Read sightings, their pictures and their descriptors: by number, by filter or by page."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from operator import itemgetter
from typing import Any

import numpy as np

from ssf_reid.descriptors import Descriptors, unit
from ssf_reid.errors import InputError, MissingError, UsageError
from ssf_reid.storage.database import AMONG, Database, listed, transaction
from ssf_reid.storage.links import link_to
from ssf_reid.storage.recordings import TimeSource
from ssf_reid.storage.settings import zone_of
from ssf_reid.times import shown

LONGEST_S = "(SELECT max(end - start) FROM sightings)"
"""The index is on starts, so the longest sighting says how far before a period to look."""
_SELECT = """
SELECT s.id, s.camera, s.start, s.end, s.open, s.quality, s.grey, c.offset_s,
       round(10 * c.x0) / 10, round(10 * c.y0) / 10, round(10 * c.x1) / 10, round(10 * c.y1) / 10,
       r.name, r.time_source, json_extract(k.json, '$.link'), coalesce(p.person, s.id),
       s.fixture
FROM sightings s
CROSS JOIN crops c ON c.sighting = s.id AND c.rank = 0
CROSS JOIN cameras k ON k.name = s.camera
LEFT JOIN recordings r ON r.id = c.recording
LEFT JOIN people p ON p.sighting = s.id
"""

LARGEST_PAGE = 200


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
    person: int
    """The number of the person whom the site believes it to show."""
    fixture: int | None
    """Set if it shows a thing, such as a coat rack, and not a person."""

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

    @property
    def span_s(self) -> tuple[float, float]:
        """The period's two ends, which are infinite where it is open."""
        return (
            -np.inf if self.since_s is None else self.since_s,
            np.inf if self.until_s is None else self.until_s,
        )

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
    number, camera, start_s, end_s, is_open, quality, grey, offset_s, *box = row[:-5]
    name, time_source, link, person, fixture = row[-5:]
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
        person=person,
        fixture=fixture,
    )


def sightings_in(db: Database, zone: tzinfo, chosen: Filter) -> Iterator[Sighting]:
    """The sightings that pass a filter, earliest first, without fixtures."""
    where, values = chosen.sql()
    sql = f"{_SELECT} WHERE {where} AND s.fixture IS NULL ORDER BY s.start, s.camera, s.key"
    return (_sighting(row, zone) for row in db.execute(sql, values))


def sightings_by_id(db: Database, zone: tzinfo, ids: Sequence[int]) -> dict[int, Sighting]:
    """Those of the sightings that exist."""
    rows = db.execute(f"{_SELECT} WHERE s.id {AMONG}", (listed(ids),))
    return {row["id"]: _sighting(row, zone) for row in rows}


def camera_names(db: Database) -> list[str]:
    """The site's cameras, in order of name."""
    return [row[0] for row in db.execute("SELECT name FROM cameras ORDER BY name")]


def check_cameras(db: Database, names: Sequence[str]) -> None:
    """Raise an InputError unless the site has all of these cameras."""
    known = camera_names(db)
    for name in names:
        if name not in known:
            present = ", ".join(known) or "none yet"
            raise InputError(f"there is no camera {name!r}; the site has {present}")


def _one(db: Database, sql: str, sighting: int) -> list[sqlite3.Row]:
    rows = db.execute(sql, (sighting,)).fetchall() if 0 < sighting < 2**63 else []
    if not rows:
        raise _no_such(sighting)
    return rows


def crop_jpegs(db: Database, sighting: int) -> list[bytes]:
    """A sighting's stored crops, best first."""
    sql = "SELECT jpeg FROM crops WHERE sighting = ? ORDER BY rank"
    return [row[0] for row in _one(db, sql, sighting)]


def still_jpeg(db: Database, sighting: int) -> bytes | None:
    """A live sighting's whole frame, if one was kept."""
    sql = "SELECT jpeg FROM sightings LEFT JOIN stills ON sighting = id WHERE id = ?"
    return _one(db, sql, sighting)[0][0]


def path_of(db: Database, sighting: int) -> np.ndarray:
    """Rows of seconds and frames since the sighting's start, then x0, y0, x1, y1."""
    boxes = _one(db, "SELECT boxes FROM paths WHERE sighting = ?", sighting)[0][0]
    return np.frombuffer(boxes, "<f4").reshape(-1, 6)


def values_of(rows: Sequence[sqlite3.Row], column: str) -> list[Any]:
    """One column of some rows. Its name is looked up only once, since that is slow."""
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
    """A sighting's descriptors: the mean of its crops'."""
    sql = "SELECT embedding, colour FROM descriptors WHERE sighting = ?"
    return descriptors_in(_one(db, sql, sighting), colour_shape)


@dataclass(frozen=True)
class Page:
    """One page of a list of sightings."""

    sightings: list[Sighting]
    next: str | None
    """Gives the following page as `after`, even if these sightings have gone by then."""


def named_sightings(db: Database, ids: Iterable[int]) -> list[Sighting]:
    """The numbered sightings, in the order given and each once. All must exist."""
    wanted = list(dict.fromkeys(ids))
    found = sightings_by_id(db, zone_of(db), wanted)
    for sighting in wanted:
        if sighting not in found:
            raise _no_such(sighting)
    return [found[n] for n in wanted]


def page_of(db: Database, chosen: Filter, after: str | None, limit: int) -> Page:
    """One page of sightings, newest first. Every page costs the same, however deep it lies."""
    if not 1 <= limit <= LARGEST_PAGE:
        raise UsageError(f"a page holds 1 to {LARGEST_PAGE} sightings, not {limit}")
    start_s, last = _place(after)
    where, values = Filter(chosen.cameras, chosen.since_s).sql()
    until_s = start_s if chosen.until_s is None else min(start_s, chosen.until_s)
    with transaction(db, writing=False):
        rows = db.execute(
            f"SELECT id, start FROM sightings s WHERE {where} AND fixture IS NULL "
            "AND start <= ? AND (start < ? OR id < ?) ORDER BY start DESC, id DESC LIMIT ?",
            [*values, until_s, start_s, last, limit + 1],
        ).fetchall()
        following = "{1!r}_{0}".format(*rows[limit - 1]) if len(rows) > limit else None
        return Page(named_sightings(db, (row[0] for row in rows[:limit])), following)


def _place(after: str | None) -> tuple[float, float]:
    try:
        start_s, last = map(float, (after or "inf_0").split("_"))
    except ValueError:
        raise UsageError("`after` must be the `next` of the page before") from None
    return start_s, last


def check_sightings(db: Database, ids: Sequence[int]) -> None:
    """Raise a MissingError unless all of these sightings are stored."""
    for sighting in missing(db, ids):
        raise _no_such(sighting)


def _no_such(sighting: int) -> MissingError:
    return MissingError(
        f"there is no sighting {sighting}; it may have expired or been erased, "
        "and `ssf-reid sightings` lists those that are stored"
    )


def missing(db: Database, ids: Sequence[int] | np.ndarray) -> list[int]:
    """Those of these numbers that no stored sighting has."""
    sql = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM sightings)"
    return [row[0] for row in db.execute(sql, (listed(ids),))]
