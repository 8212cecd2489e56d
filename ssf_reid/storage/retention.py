"""How old live sightings are, by a clock that leaves out its own jumps, and which are due."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from ssf_reid.storage.database import AMONG, Database, listed, set_setting, setting
from ssf_reid.storage.holds import LAPSED

PICTURE_KEPT_S = 60
"""How long a camera's latest picture outlasts the `run` that took it."""
_LIVE = "FROM sightings INDEXED BY live_sightings_by_end WHERE recording IS NULL"
_HELD = f"id IN (SELECT sighting FROM held JOIN holds h ON h.id = hold WHERE NOT ({LAPSED}))"
_STALE_PICTURES = """
FROM latest_pictures WHERE camera IN (
    SELECT camera FROM health
    WHERE abs(updated - ?) > ? OR coalesce(json_extract(json, '$.frame_time_s'), 0) < ?)
"""


@dataclass(frozen=True)
class ClockReading:
    wall_s: float
    boot: str | None = None
    uptime_s: float = 0.0
    synchronised: bool = False
    """Whether the kernel says that a time server keeps the clock right."""


@dataclass(frozen=True)
class ClockCheck:
    """What the site noted when it last looked at the clock."""

    reading: ClockReading
    newest: int
    """The highest sighting number then."""
    breaks: tuple[int, ...] = ()
    """Jumps across restarts since the clock was last synchronised, if there was no other jump."""


@dataclass(frozen=True)
class Due:
    sighting: int
    end_s: float
    held: bool


def last_clock_check(db: Database) -> ClockCheck | None:
    kept = setting(db, "clock")
    return kept and ClockCheck(
        ClockReading(**kept["reading"]), kept["newest"], tuple(kept.get("breaks", ()))
    )


def save_clock_check(db: Database, check: ClockCheck) -> None:
    set_setting(db, "clock", asdict(check))


def newest_sighting(db: Database) -> int:
    return db.execute("SELECT coalesce(max(id), 0) FROM sightings").fetchone()[0]


def add_jump(db: Database, checked: int, expected_s: float, now_s: float) -> int:
    """Record that the clock jumped after sighting `checked` was stored. Gives the jump's number.

    Of the sightings stored since then, those dated nearer to now came after the jump.
    """
    # The + keeps SQLite from the index on recordings, which would have it read every live sighting.
    sql = (
        "SELECT min(id) - 1 FROM sightings "
        "WHERE id > ? AND +recording IS NULL AND split_from IS NULL AND abs(end - ?) < abs(end - ?)"
    )
    last_before = db.execute(sql, (checked, now_s, expected_s)).fetchone()[0]
    return db.execute(
        "INSERT INTO clock_jumps (last_sighting, by_s) VALUES (?, ?) RETURNING id",
        (newest_sighting(db) if last_before is None else last_before, now_s - expected_s),
    ).fetchall()[0][0]


def remove_jumps(db: Database, jumps: tuple[int, ...] | None = None) -> None:
    """These, or all."""
    if jumps is None:
        db.execute("DELETE FROM clock_jumps")
    else:
        db.execute(f"DELETE FROM clock_jumps WHERE id {AMONG}", (listed(jumps),))


def doubted_s(db: Database) -> float:
    """The jumps forward that the first live sighting has not aged by."""
    sql = (
        "SELECT total(by_s) FROM clock_jumps "
        "WHERE last_sighting >= (SELECT min(id) FROM sightings WHERE +recording IS NULL)"
    )
    return max(0, db.execute(sql).fetchone()[0])


def due(db: Database, now_s: float, kept_s: float) -> list[Due]:
    """The live sightings that have aged by more than `kept_s`, held ones among them."""
    sql = "SELECT last_sighting, total(by_s) FROM clock_jumps GROUP BY 1 ORDER BY 1 DESC"
    jumps = [(math.inf, 0.0), *map(tuple, db.execute(sql)), (0, 0.0)]
    sql = f"""SELECT id, end, {_HELD} {_LIVE} AND end < :before
              AND coalesce(split_from, id) > :low AND coalesce(split_from, id) <= :high"""
    found, before_s = [], now_s - kept_s
    for (high, by_s), (low, _) in itertools.pairwise(jumps):
        before_s -= by_s
        rows = db.execute(sql, {"now": now_s, "before": before_s, "low": low, "high": high})
        found += [Due(sighting, end_s, bool(held)) for sighting, end_s, held in rows]
    return found


def count_dated_before(db: Database, now_s: float, kept_s: float) -> int:
    """The live sightings, other than held ones, that would be due if the clock were trusted."""
    sql = f"SELECT count(*) {_LIVE} AND end < :before AND NOT {_HELD}"
    return db.execute(sql, {"now": now_s, "before": now_s - kept_s}).fetchone()[0]


def earliest_end_s(db: Database, sightings: Sequence[int], now_s: float) -> float | None:
    """When the first of these ended that retention will remove: those seen live and not held."""
    sql = f"""
    SELECT min(end) FROM sightings
    WHERE id IN (SELECT value FROM json_each(:ids)) AND +recording IS NULL AND NOT {_HELD}
    """
    return db.execute(sql, {"ids": listed(sightings), "now": now_s}).fetchone()[0]


def drop_stale_pictures(db: Database, now_s: float, kept_s: float) -> bool:
    """Drop the latest pictures that a killed `run` left, or that are overdue. True if any went."""
    values = (now_s, PICTURE_KEPT_S, now_s - kept_s)
    if found := db.execute(f"SELECT 1 {_STALE_PICTURES}", values).fetchall():
        db.execute(f"DELETE {_STALE_PICTURES}", values)
    return bool(found)


def last_sweep_s(db: Database) -> float:
    return setting(db, "swept", 0)


def note_sweep(db: Database, now_s: float) -> None:
    set_setting(db, "swept", now_s)
