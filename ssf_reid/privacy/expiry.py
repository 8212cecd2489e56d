"""Remove live sightings that are older than the retention period, unless they are on hold."""

import time
from collections.abc import Sequence
from pathlib import Path

from ssf_reid.privacy import clock, removal
from ssf_reid.privacy.actors import Actor, write
from ssf_reid.storage import audit, cases, erasures, holds, removals, retention, watches
from ssf_reid.storage.database import Database, if_room, transaction
from ssf_reid.storage.disk import keep_reserve, locked
from ssf_reid.storage.settings import retention_days, zone_of
from ssf_reid.times import DAY_S, shown

SWEEP_EVERY_S = 3600
"""A sweep has the search index made again, so it is not done for each sighting."""
_ITSELF = Actor("ssf-reid", "retention")


def catch_up(db: Database, folder: Path) -> None:
    """Remove what is overdue, and finish what was cut off. It writes nothing if nothing is.

    A large site's purge is slow, and is left to `keep_retention`.
    """
    expire(db)
    if _purge_is_due(db) and not removal.is_large(db):
        with if_room():  # That includes finding another process at it.
            _finish(db, folder, wait=False)


def keep_retention(db: Database, folder: Path) -> None:
    """Call this every minute. It watches the clock, removes what is due, and sweeps hourly."""
    expire(db)
    now_s = clock.lapse_holds(db)
    if abs(now_s - retention.last_sweep_s(db)) >= SWEEP_EVERY_S or removals.purge_is_urgent(db):
        _finish(db, folder)
    keep_reserve(folder)


def sweep(db: Database, folder: Path) -> int:
    """Remove all that is due from every file. Gives the number of sightings."""
    count = expire(db)
    _finish(db, folder)
    return count


def expire(db: Database) -> int:
    """Delete what is due: holds, watches, cases, sightings, and pictures left by a killed `run`."""
    days, now_s = retention_days(db), clock.read_clocks().wall_s
    with if_room():
        retention.drop_stale_pictures(db, now_s, days * DAY_S)
        watches.delete_expired(db, time.time())
        if holds.any_lapsed(db, now_s):
            clock.lapse_holds(db)
        if cases.expired_cases(db, now_s):
            _expire_cases(db)
    if all(due.held for due in retention.due(db, now_s, days * DAY_S)):
        return 0

    def overdue(*_: object) -> list[int]:
        found = retention.due(db, clock.lapse_holds(db), retention_days(db) * DAY_S)
        return [due.sighting for due in found if not due.held]

    def delete(lot: Sequence[int], _: int) -> list[int]:
        if gone := removals.delete_sightings(db, lot, urgent=False):
            _log(db, f"older than {days:g} days", len(gone))
        return gone

    (sightings,) = removals.in_lots(db, [], overdue)  # It writes too, so may need the reserve.
    return sum(map(len, removals.in_lots(db, sightings, delete)))


def _expire_cases(db: Database) -> None:
    with transaction(db):
        if expired := cases.expired_cases(db, clock.note_time(db)):
            cases.delete_cases(db, expired)
            write(db, _ITSELF, "expire", "past the case's expiry", cases=expired)


def _log(db: Database, reason: str, count: int) -> None:
    """Sightings come due all the time, so those of one hour share an entry, up to any restore."""
    for last in audit.entries(db, audit.EntryFilter(action="expire"), 1):
        restored = audit.entries(db, audit.EntryFilter(action="restore", since_s=last.time_s), 1)
        if (
            last.reason == reason
            and not restored
            and 0 <= time.time() - last.time_s < SWEEP_EVERY_S
        ):
            until = shown(time.time(), zone_of(db)).isoformat(timespec="seconds")
            grown = {"count": last.details["count"] + count, "until": until}
            return audit.amend(db, last.entry, grown)
    write(db, _ITSELF, "expire", reason, count=count)


def _purge_is_due(db: Database) -> bool:
    late = abs(clock.read_clocks().wall_s - retention.last_sweep_s(db)) >= SWEEP_EVERY_S
    return removals.purge_is_urgent(db) or (
        late and (removals.has_scraps(db) or bool(removals.unpurged(db)))
    )


def _finish(db: Database, folder: Path, wait: bool = True) -> None:
    with locked(folder, "remove", wait):  # An erasure in progress will purge by itself.
        removal.close_erasures(db, folder)
    any_went = bool(removals.unpurged(db))
    removal.purge(db, folder, wait)
    with locked(folder, "remove", wait):
        with transaction(db):
            now_s = clock.lapse_holds(db)
            erasures.expire(db, now_s - retention_days(db) * DAY_S)
            retention.note_sweep(db, now_s)
        unpurged = removals.purge_is_urgent(db)
        rewrite = removals.has_scraps(db) and not (unpurged or removal.is_large(db))
        if any_went or rewrite:
            removal.clear_leftovers(db, folder, patience_s=1, rewrite=rewrite)
