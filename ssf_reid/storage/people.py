"""Which person each sighting belongs to."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ssf_reid.storage.database import Database, listed, plain_rows, set_setting, setting
from ssf_reid.storage.gallery import AMONG, Ids
from ssf_reid.storage.sightings import Filter


class Membership(NamedTuple):
    """A sighting's place in a person."""

    person: int
    confidence: float
    """The chance that the sighting belongs with the rest of this person."""
    doubt: float
    """The chance that this person is also another of the site's people."""


Placed = dict[int, Membership]
"""By sighting."""
MemberRow = tuple[int, int, str, float, float]
"""A sighting's person, its own number, its camera, its start and its end."""
_PARTS, _PART_BITS = 10_000, 14
"""Chances are stored in so many parts of 1, which fit in so many bits."""
_MEMBERSHIP = "coalesce(p.person, s.id), coalesce(p.confidence, 1), coalesce(p.doubt, 0)"
_JOINED = "FROM sightings s LEFT JOIN people p ON p.sighting = s.id"
_THEIRS = f"person IN (SELECT person FROM people WHERE sighting {AMONG})"


def memberships(db: Database, ids: Ids) -> Placed:
    """The membership of each of these sightings that exists."""
    found = db.execute(f"SELECT s.id, {_MEMBERSHIP} {_JOINED} WHERE s.id {AMONG}", (listed(ids),))
    return {sighting: Membership(*rest) for sighting, *rest in found}


def searchable_members(db: Database, ids: Ids) -> np.ndarray:
    """Rows (n, 3) for those that exist and are not fixtures: place in `ids`, person, confidence."""
    sql = """
    SELECT j.key, coalesce(p.person, s.id), coalesce(p.confidence, 1)
    FROM json_each(?) j CROSS JOIN sightings s ON s.id = j.value
    LEFT JOIN people p ON p.sighting = s.id WHERE s.fixture IS NULL ORDER BY j.rowid
    """
    values = itertools.chain.from_iterable(plain_rows(db, sql, [listed(ids)]))
    return np.fromiter(values, float).reshape(-1, 3)


def people_of(db: Database, ids: Ids) -> dict[int, int]:
    """The person of each of these sightings that exists."""
    return {sighting: one.person for sighting, one in memberships(db, ids).items()}


def of_same_people(db: Database, ids: Ids, most: int | None = None) -> list[int]:
    """Those of these sightings that exist, and the other sightings of their people.

    With `most`, the people share about so many others, each their first and their latest.
    """
    given = f"SELECT id FROM sightings WHERE id {AMONG}"
    if most is None or sum(sizes_of(db, ids).values()) <= most + len(set(ids)):
        sql = f"{given} UNION SELECT sighting FROM people WHERE {_THEIRS}"
        return [row[0] for row in db.execute(sql, (listed(ids),))]
    sql = f"""SELECT group_concat(sighting) FROM people
              WHERE {_THEIRS} AND +sighting NOT {AMONG} GROUP BY person"""
    others = [np.fromstring(row[0], np.int64, sep=",") for row in db.execute(sql, (listed(ids),))]
    found = [row[0] for row in db.execute(given, (listed(ids),))]
    for served, own in enumerate(sorted(map(np.sort, others), key=len)):
        share = max(2, most // (len(others) - served))
        found += (taken := [*own[:1].tolist(), *own[1:][1 - share :].tolist()])
        most -= len(taken)
    return sorted(found)


def sizes_of(db: Database, ids: Ids) -> dict[int, int]:
    """How many sightings each of these sightings' people has, if they have been grouped."""
    sql = f"SELECT person, count(*) FROM people WHERE {_THEIRS} GROUP BY person"
    return dict(plain_rows(db, sql, [listed(ids)]))


def marked_of_same_people(db: Database, ids: Ids) -> list[int]:
    """The sightings of these sightings' people that a mark names."""
    sql = f"""SELECT sighting FROM (SELECT first AS id FROM marks UNION SELECT second FROM marks)
              CROSS JOIN people ON sighting = id WHERE +{_THEIRS}"""
    return [row[0] for row in db.execute(sql, (listed(ids),))]


def members_in(db: Database, chosen: Filter, people: Ids | None) -> Iterator[MemberRow]:
    """The sightings that pass a filter, earliest first: of some people, or with None of all."""
    (where, values), tables = chosen.sql(), _JOINED
    if people is not None:
        tables = f"""
        FROM (SELECT sighting AS member FROM people WHERE person {AMONG} UNION
              SELECT value FROM json_each(?1) WHERE value NOT IN (SELECT sighting FROM people))
        CROSS JOIN sightings s ON s.id = member LEFT JOIN people p ON p.sighting = s.id
        """
        values = [listed(people), *values]
    sql = f"""SELECT coalesce(p.person, s.id), s.id, s.camera, s.start, s.end {tables}
              WHERE {where} AND s.fixture IS NULL ORDER BY s.start, s.id"""
    return plain_rows(db, sql, values)


def membership_columns(db: Database, chosen: Filter) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The person, confidence and doubt of each sighting that passes a filter, earliest first.

    SQLite packs them into one text, which takes a fraction of the time of a row for each.
    """
    where, values = chosen.sql()
    confidence, doubt = (
        f"CAST(coalesce({column}) * {_PARTS} + 0.5 AS INTEGER)"
        for column in ("p.confidence, 1", "p.doubt, 0")
    )
    packed = f"(coalesce(p.person, s.id) << {_PART_BITS} | {confidence}) << {_PART_BITS} | {doubt}"
    # Reading in order of time is quicker than sorting what several cameras' indexes give.
    index = "INDEXED BY sightings_by_start" * (len(chosen.cameras) > 1)
    sql = f"""SELECT group_concat(packed) FROM (SELECT {packed} AS packed
              FROM sightings s {index} LEFT JOIN people p ON p.sighting = s.id
              WHERE {where} AND s.fixture IS NULL ORDER BY s.start, s.id)"""
    numbers = np.fromstring(db.execute(sql, values).fetchone()[0] or "", np.int64, sep=",")
    chances = ((numbers >> bits & 2**_PART_BITS - 1) / _PARTS for bits in (_PART_BITS, 0))
    return numbers >> 2 * _PART_BITS, next(chances), next(chances)


def unplaced(db: Database, ids: Ids) -> list[int]:
    """Those of these sightings that have never been grouped."""
    sql = f"SELECT s.id {_JOINED} WHERE s.id {AMONG} AND p.person IS NULL"
    return [row[0] for row in db.execute(sql, (listed(ids),))]


def unsettled(db: Database, ids: Ids, below: float) -> list[int]:
    """Those of these sightings that are alone, or joined their person at a confidence `below`."""
    sql = f"""
    SELECT s.id {_JOINED} WHERE s.id {AMONG} AND (p.confidence < ?2 OR NOT EXISTS (
        SELECT 1 FROM people o WHERE o.person = p.person AND o.sighting != s.id
    ))
    """
    return [row[0] for row in db.execute(sql, (listed(ids), below))]


def put_memberships(db: Database, rows: Iterable[tuple[int, Membership]]) -> None:
    """Store each sighting's membership in place of its last."""
    db.executemany("REPLACE INTO people VALUES (?, ?, ?, ?)", ((n, *one) for n, one in rows))


def ungroup(db: Database, ids: Ids) -> None:
    """Make each of these sightings a person of its own."""
    db.execute(f"DELETE FROM people WHERE sighting {AMONG}", (listed(ids),))


def grouped_through(db: Database) -> int:
    """The count of changes up to which every sighting has been grouped."""
    return setting(db, "grouped", -1)


def set_grouped_through(db: Database, change: int) -> None:
    """Record that every sighting up to a count of changes has been grouped."""
    set_setting(db, "grouped", change)
    db.execute("DELETE FROM settings WHERE name = 'ungrouped'")


def awaits_first_grouping(db: Database) -> bool:
    """Whether the site's sightings were stored by a release that had no people."""
    return setting(db, "ungrouped", False)
