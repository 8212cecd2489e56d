"""Delete sightings, and keep the list of what is still to be purged from derived files."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ssf_reid.storage import marks
from ssf_reid.storage.database import (
    AMONG,
    Database,
    empty_log,
    is_disk_full,
    listed,
    next_change,
    set_setting,
    setting,
    transaction,
)
from ssf_reid.storage.disk import spend_reserve
from ssf_reid.storage.sightings import Filter

ROWS_AT_ONCE = 500
"""Cameras wait while one lot is deleted."""
_FOR_THEM = f"SELECT watch FROM watched_sightings WHERE sighting {AMONG}"


@dataclass(frozen=True)
class Removable:
    sighting: int
    camera: str
    start_s: float
    end_s: float
    open: bool
    held: bool


def removable(db: Database, chosen: Filter | Sequence[int]) -> list[Removable]:
    """The sightings that pass a filter, or those of some numbers, by camera and then by start."""
    where, values = (
        chosen.sql() if isinstance(chosen, Filter) else (f"s.id {AMONG}", [listed(chosen)])
    )
    rows = db.execute(
        "SELECT id, camera, start, end, open, id IN (SELECT sighting FROM held) "
        f"FROM sightings s WHERE {where} ORDER BY camera, start",
        values,
    )
    return [Removable(*row) for row in rows]


def in_lots(
    db: Database, sightings: Sequence[int], step: Callable[[Sequence[int], int], list[int]]
) -> Iterator[list[int]]:
    """Call `step(lot, place of the lot)` in one transaction after another; once if there are none.

    Yields what each step gave, once it is committed. On a full disk the reserve is spent, and the
    lots shrink until one fits.
    """
    first, size = 0, ROWS_AT_ONCE
    while True:
        lot = sightings[first : first + size]
        try:
            with transaction(db):
                gone = step(lot, first)
        except sqlite3.OperationalError as error:
            if size == 1 or not is_disk_full(error):
                raise
            size = max(1, size // 5)
            spend_reserve(db.path.parent)
            empty_log(db, patience_s=5)
            continue
        yield gone
        if (first := first + len(lot)) == len(sightings):
            return
        if size < ROWS_AT_ONCE:
            empty_log(db, patience_s=5)


def delete_sightings(db: Database, sightings: Sequence[int], urgent: bool = True) -> list[int]:
    """Delete those that are not on hold. Gives those that went.

    A watch with nobody left to look for ends, and its alerts stay.
    Call it in a transaction, and `privacy.removal.purge` after that.
    """
    gone = sorted(row.sighting for row in removable(db, sightings) if not row.held)
    if gone:
        marks.pass_on(db, gone)
        db.execute(f"DELETE FROM sightings WHERE id {AMONG}", (listed(gone),))
        _leave_watches(db, gone)
        db.executemany("REPLACE INTO unpurged VALUES (?, ?)", [(n, urgent) for n in gone])
        next_change(db)
    return gone


def _leave_watches(db: Database, sightings: Sequence[int]) -> None:
    db.execute(f"DELETE FROM watched_sightings WHERE sighting {AMONG}", (listed(sightings),))
    _end_idle_watches(db)


def _end_idle_watches(db: Database) -> None:
    """End those that have nobody left to look for."""
    db.execute(
        "UPDATE watches SET expires = ?1 WHERE expires > ?1 AND id NOT IN "
        "(SELECT watch FROM watched_sightings UNION SELECT watch FROM watched_photos)",
        (time.time(),),
    )


def watches_showing(db: Database, sightings: Sequence[int]) -> list[int]:
    """The watches that are for these sightings, or whose photo raised an alert on one."""
    matched = f"SELECT watch FROM alerts JOIN watched_photos USING (watch) WHERE sighting {AMONG}"
    return [row[0] for row in db.execute(f"{_FOR_THEM} UNION {matched}", [listed(sightings)] * 2)]


def source_paths(db: Database, sightings: Sequence[int]) -> list[str]:
    """The recordings that these sightings were found in."""
    rows = db.execute(
        "SELECT path FROM recordings WHERE id IN ("
        f"SELECT recording FROM sightings WHERE id {AMONG} UNION "
        f"SELECT recording FROM crops WHERE sighting {AMONG})",
        [listed(sightings)] * 2,
    )
    return [os.fsdecode(row[0]) for row in rows]


def end_watches(db: Database, watches: Sequence[int]) -> bool:
    """Delete whom they are for. Their alerts stay. False if all had ended already."""
    rows = sum(
        db.execute(f"DELETE FROM {table} WHERE watch {AMONG}", (listed(watches),)).rowcount
        for table in ("watched_photos", "watched_sightings")
    )
    _end_idle_watches(db)
    return bool(rows)


def delete_stills(db: Database, sightings: Sequence[int]) -> None:
    db.execute(f"DELETE FROM stills WHERE sighting {AMONG}", (listed(sightings),))


def delete_latest_pictures(db: Database, cameras: Sequence[str]) -> None:
    db.execute(f"DELETE FROM latest_pictures WHERE camera {AMONG}", (json.dumps(list(cameras)),))


def delete_calibration(db: Database) -> None:
    db.execute("DELETE FROM calibration")


def note_erased(db: Database, sightings: Sequence[int], entry: int) -> None:
    """Before they are deleted, note which entry of the audit log erases them."""
    sql = f"REPLACE INTO erased_sightings SELECT id, key, ? FROM sightings WHERE id {AMONG}"
    if db.execute(sql, (entry, listed(sightings))).rowcount:
        note_scraps(db, True)


def count_erased(db: Database, entry: int) -> int:
    sql = "SELECT count(*) FROM erased_sightings WHERE entry = ?"
    return db.execute(sql, (entry,)).fetchone()[0]


def erased_by(db: Database, entry: int) -> list[int]:
    sql = "SELECT sighting FROM erased_sightings WHERE entry = ? ORDER BY sighting"
    return [row[0] for row in db.execute(sql, (entry,))]


def erased_keys(db: Database) -> list[tuple[int, str]]:
    """The number and key of every sighting that was erased."""
    return [(row[0], row[1]) for row in db.execute("SELECT sighting, key FROM erased_sightings")]


def add_erased_keys(db: Database, keys: Sequence[tuple[int, str]], entry: int) -> None:
    sql = "INSERT OR IGNORE INTO erased_sightings VALUES (?, ?, ?)"
    db.executemany(sql, [(*numbered, entry) for numbered in keys])


def stored_among(db: Database, keys: Sequence[tuple[int, str]]) -> list[int]:
    """The sightings that have some numbered keys, also under a number from before a redo.

    One with a later number was indexed after its erasure was lifted.
    """
    sql = "SELECT id FROM sightings WHERE id <= ? AND key = ?"
    return [row[0] for numbered in keys for row in db.execute(sql, numbered)]


def unpurged(db: Database) -> list[int]:
    return [row[0] for row in db.execute("SELECT sighting FROM unpurged")]


def purge_is_urgent(db: Database) -> bool:
    return bool(db.execute("SELECT 1 FROM unpurged WHERE urgent").fetchone())


def note_purged(db: Database, sightings: Sequence[int]) -> None:
    db.execute(f"DELETE FROM unpurged WHERE sighting {AMONG}", (listed(sightings),))


def has_scraps(db: Database) -> bool:
    """Whether anything was erased since the database was last rewritten."""
    return setting(db, "scraps", False)


def note_scraps(db: Database, any_left: bool) -> None:
    set_setting(db, "scraps", any_left)


def erasure_count(db: Database) -> int:
    """Whoever is calibrating when this changes used sightings that have gone, and starts again."""
    return setting(db, "erasures", 0)


def count_erasure(db: Database) -> None:
    set_setting(db, "erasures", erasure_count(db) + 1)


def snapshot_checksums(db: Database) -> list[int]:
    """The CRC-32 of each snapshot file that this database vouches for."""
    return setting(db, "snapshots", [])


def snapshot_stamp(db: Database) -> list[int]:
    """The snapshot file's checksum, then its inode, size and time, when it was last proven."""
    return setting(db, "snapshot stamp", [])


def set_snapshot_stamp(db: Database, stamp: Sequence[int]) -> None:
    set_setting(db, "snapshot stamp", list(stamp))


def vouch_for_snapshots(db: Database, checksums: Sequence[int]) -> None:
    set_setting(db, "snapshots", list(checksums))
