"""Sightings by number, and a page at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

from ssf_reid.errors import MissingError, UsageError
from ssf_reid.gallery import reading
from ssf_reid.gallery.database import Database, transaction
from ssf_reid.gallery.reading import Filter, Sighting
from ssf_reid.gallery.remembered import zone_of

LARGEST_PAGE = 200


@dataclass(frozen=True)
class Page:
    sightings: list[Sighting]
    next: str | None
    """Gives the following page as `after`, even if these sightings have gone by then."""


def named_sightings(db: Database, ids: Iterable[int]) -> list[Sighting]:
    """In the order given, each once."""
    wanted = list(dict.fromkeys(ids))
    found = reading.sightings_by_id(db, zone_of(db), wanted)
    if missing := [n for n in wanted if n not in found]:
        raise MissingError(f"there is no sighting {missing[0]}; it may have expired or been erased")
    return [found[n] for n in wanted]


def confirmed_with(db: Database, sighting: int) -> list[int]:
    """It and all that a chain of "same" marks joins it to, but for any marked as not the same."""
    named_sightings(db, [sighting])
    sql = """
    WITH RECURSIVE person(id) AS (
        VALUES (?1) UNION
        SELECT iif(first = id, second, first) AS other FROM person JOIN marks
        ON (first = id OR second = id) AND same AND NOT EXISTS (
            SELECT 1 FROM marks m
            WHERE (m.first, m.second, m.same) = (min(?1, other), max(?1, other), 0)
        )
    ) SELECT id FROM person ORDER BY id
    """
    return [row[0] for row in db.execute(sql, (sighting,))]


def page_of(db: Database, chosen: Filter, after: str | None, limit: int) -> Page:
    """Newest first. Every page costs the same, however deep it lies."""
    if not 1 <= limit <= LARGEST_PAGE:
        raise UsageError(f"a page holds 1 to {LARGEST_PAGE} sightings, not {limit}")
    start_s, last = _place(after)
    where, values = Filter(chosen.cameras, chosen.since_s).sql()
    until_s = start_s if chosen.until_s is None else min(start_s, chosen.until_s)
    with transaction(db, writing=False):
        rows = db.execute(
            f"SELECT id, start FROM sightings s WHERE {where} "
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
