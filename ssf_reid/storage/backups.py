"""Copy a site's database to a backup file, and from one.

A backup is an SQLite database followed by its SHA-256 digest, since SQLite itself notices no damage
inside a picture or a descriptor.
"""

import hashlib
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ssf_reid.config.secrets import private
from ssf_reid.errors import InputError
from ssf_reid.storage import outbox, recordings
from ssf_reid.storage.database import (
    BACKUP_APPLICATION_ID,
    Database,
    connect,
    migrate,
    next_change,
    set_setting,
    setting,
    transaction,
)
from ssf_reid.storage.footage import note_recording_size, recording_size
from ssf_reid.storage.gallery import count_sightings
from ssf_reid.storage.retention import newest_sighting
from ssf_reid.storage.status import used_bytes
from ssf_reid.storage.turns import move_erased, recording_turn

Progress = Callable[[float], None]
"""Told the share that is done, from 0 to 1. What it raises stops the work."""
NUMBERS_SKIPPED = 1_000_000
"""A site that is gone may have given out more numbers after its backup, so these are not used."""
_DIGEST_BYTES, _CHUNK_BYTES = 32, 2**20
_STEPS_A_REPORT = 20_000
_START = b"SQLite format 3\0"
_KEPT_TABLES = {
    *("audit", "users", "credentials", "attempts", "holds", "held", "clock_jumps"),
    *("erased_sightings", "counters", "health", "latest_pictures", "events", "spool"),
    *("process_faults", "added_cameras", "removed_cameras"),
}
"""What a restore leaves as it is: the record of who did and may do what, and what is running."""
_KEPT_SETTINGS = """
name IN ('clock', 'erasures', 'scraps', 'uplink', 'hub regions', 'former names')
OR name GLOB 'sink *'
"""
_ONLY_WHILE_RUNNING = """
DELETE FROM latest_pictures; DELETE FROM health; DELETE FROM process_faults; DELETE FROM attempts;
DELETE FROM credentials WHERE kind != 'token';
UPDATE sightings SET open = 0 WHERE open;
DELETE FROM calibration; DELETE FROM unpurged;
DELETE FROM settings WHERE name IN ('snapshots', 'scraps');
"""
_CARRIED_OVER = """
INSERT OR IGNORE INTO main.cameras SELECT * FROM site.cameras;
DELETE FROM main.holds;
INSERT INTO main.holds SELECT * FROM site.holds;
INSERT INTO main.held SELECT * FROM site.held WHERE sighting IN (SELECT id FROM main.sightings);
INSERT OR IGNORE INTO main.acknowledgements SELECT * FROM site.acknowledgements
WHERE alert IN (SELECT id FROM main.alerts);
DELETE FROM main.stills
WHERE sighting IN (SELECT id FROM site.sightings EXCEPT SELECT sighting FROM site.stills);
DELETE FROM main.live_clips
WHERE sighting IN (SELECT id FROM site.sightings EXCEPT SELECT sighting FROM site.live_clips)
"""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, which takes the whole from one share to another."""
    return lambda done: progress(start + (end - start) * min(done, 1))


@contextmanager
def _reporting(db: Database, report: Callable[[], None]) -> Iterator[None]:
    """Call a function again and again during a long statement. What it raises stops that."""
    raised: list[BaseException] = []

    def handler() -> bool:
        try:
            report()
        except BaseException as error:  # SQLite would swallow it, even if it is Ctrl-C.
            raised.append(error)
        return bool(raised)

    db.set_progress_handler(handler, _STEPS_A_REPORT)
    try:
        yield
    except sqlite3.OperationalError as error:
        raise (raised[0] if raised else error) from None
    finally:
        db.set_progress_handler(None, 0)


def _chunks(file: BinaryIO, size: int, progress: Progress) -> Iterator[bytes]:
    """The first `size` bytes of a file."""
    while chunk := file.read(min(size - file.tell(), _CHUNK_BYTES)):
        yield chunk
        progress(file.tell() / size)


def write_backup(db: Database, path: Path, progress: Progress) -> tuple[int, int, str]:
    """Copy one moment of a site to an empty file.

    Gives its count of sightings, the highest number among them, and the file's SHA-256.
    """
    size, copying = used_bytes(db), stage(progress, 0, 0.7)
    with _reporting(db, lambda: copying(path.stat().st_size / size)):
        db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(path.absolute()),))
    with closing(connect(path)) as copy:
        copy.execute("PRAGMA journal_mode = MEMORY")
        copy.executescript(f"BEGIN; {_ONLY_WHILE_RUNNING} COMMIT;")
        copy.execute(f"PRAGMA application_id = {BACKUP_APPLICATION_ID}")
        set_setting(copy, "backed up", time.time())
        count, newest = count_sightings(copy), newest_sighting(copy)
    with path.open("r+b") as file:
        digest = hashlib.sha256()
        for chunk in _chunks(file, path.stat().st_size, stage(progress, 0.7, 1)):
            digest.update(chunk)
        file.write(digest.digest())
        file.flush()
        os.fsync(file.fileno())  # Now, and not while the site is locked to log it.
    digest.update(digest.digest())
    return count, newest, digest.hexdigest()


def check_start(file: BinaryIO, path: Path) -> None:
    header = file.read(72)
    if not header.startswith(_START) or int.from_bytes(header[68:]) != BACKUP_APPLICATION_ID:
        raise InputError(f"{path} is not a file that `ssf-reid backup` made")
    file.seek(0)


def unpack(file: BinaryIO, path: Path, draft: Path, progress: Progress) -> str:
    """Make a checked working copy of a backup. Gives the backup's SHA-256."""
    digest, size = hashlib.sha256(), os.fstat(file.fileno()).st_size - _DIGEST_BYTES
    with open(draft, "wb", opener=private) as copy:
        for chunk in _chunks(file, size, progress):
            digest.update(chunk)
            copy.write(chunk)
    if file.read() != digest.digest():
        raise InputError(f"{path} is damaged or cut short, so nothing was restored; try another")
    digest.update(digest.digest())
    return digest.hexdigest()


@contextmanager
def opened_draft(draft: Path) -> Iterator[Database]:
    """A backup's working copy, brought to today's format."""
    with closing(connect(draft)) as db:
        migrate(db)
        yield db


def backup_time_s(backup: Database) -> float:
    return setting(backup, "backed up")


def skip_numbers(backup: Database) -> None:
    """Move on the numbers that other programs keep: of sightings, alerts and events."""
    for table in ("sightings", "alerts", "events"):
        sql = "DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq"
        last = sum(row[0] for row in backup.execute(sql, (table,)))
        backup.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last + NUMBERS_SKIPPED))
    # Sinks count what they have missed by the events' numbers, so waiting events move on too.
    backup.execute("UPDATE events SET id = id + ?", (NUMBERS_SKIPPED,))
    for sink, cursor in outbox.cursors(backup).items():
        outbox.save_cursor(backup, sink, replace(cursor, after=cursor.after + NUMBERS_SKIPPED))


def carry_over(backup: Database, db: Database) -> list[int]:
    """Give a backup's working copy the holds, erasures and deletions that its site has had since.

    Gives the backup's sightings that the site no longer has.
    """
    _attach(backup, db.path, "site")
    with transaction(backup, writing=False):  # It writes only to the copy.
        for sql in _CARRIED_OVER.split(";"):
            backup.execute(sql)
        for (recording,) in backup.execute("SELECT DISTINCT recording FROM site.erased").fetchall():
            _carry_erasures(backup, db, recording)
        sql = "SELECT id FROM main.sightings EXCEPT SELECT id FROM site.sightings"
        returning = [row[0] for row in backup.execute(sql)]
    backup.execute("DETACH site")
    return returning


def _carry_erasures(backup: Database, db: Database, recording: int | None) -> None:
    """Copy the erasures of one of the site's recordings, or with None those of live cameras.

    The recording may since have been given another camera, number, rate or turn.
    """
    from ssf_reid.storage import rates  # These two load the video decoder.
    from ssf_reid.video.turns import turned_boxes, turned_size

    old = recording and _same_footage(backup, db, recording)
    copy = """
    REPLACE INTO main.erased
    SELECT coalesce((SELECT camera FROM main.recordings WHERE id = :old), camera), :old, key,
           start, end, boxes, other_clock, split_before, split_after
    FROM site.erased WHERE recording IS :new EXCEPT SELECT * FROM main.erased
    """
    if not (recording and old):
        backup.execute(copy, {"old": None, "new": None})
        return
    then, now = rates.timing_of(backup, old), rates.timing_of(db, recording)
    turn, later = recording_turn(backup, old), recording_turn(db, recording)
    if (then.fps, turn) != (now.fps, later):  # The site has the backup's too, in its own terms.
        backup.execute("DELETE FROM main.erased WHERE recording = ?", (old,))
    backup.execute(copy, {"old": old, "new": recording})
    if then.fps != now.fps:
        rates.retime_erased(backup, old, rates.retiming(now, then))
    if turn != later and (size_wh := recording_size(db, recording)):
        size_wh = turned_size(size_wh, later)
        move_erased(backup, old, partial(turned_boxes, turn=turn - later, size_wh=size_wh))


def _same_footage(backup: Database, db: Database, recording: int) -> int:
    """The backup's number for one of the site's recordings. A newer one is added to it, unread."""
    from ssf_reid.storage.rates import shared_landmarks, timing_of

    if recordings.known(backup, id=recording):
        return recording
    (own,) = recordings.known(db, id=recording)
    for old in recordings.known(backup, head=own.head):  # It was forgotten, and indexed again.
        marks, _ = shared_landmarks(timing_of(backup, old.id), timing_of(db, recording))
        if old.digest == own.digest or len(marks):
            return old.id
    sql = "INSERT INTO main.recordings SELECT * FROM site.recordings WHERE id = ?"
    backup.execute(sql, (recording,))
    note_recording_size(backup, recording, recording_size(db, recording))
    recordings.unread(backup, recording)
    return recording


def _attach(db: Database, path: Path, name: str) -> None:
    db.execute(f"ATTACH CAST(? AS TEXT) AS {name}", (os.fsencode(path.absolute()),))


@contextmanager
def beside(db: Database, draft: Path) -> Iterator[None]:
    """One transaction on a site, in which the functions below see a backup."""
    _attach(db, draft, "backup")
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        with transaction(db):
            yield
    finally:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DETACH backup")


def newer_sightings(db: Database) -> list[tuple[int, bool]]:
    """The site's sightings that the backup lacks, and whether each is on hold."""
    rows = db.execute(
        "SELECT id, id IN (SELECT sighting FROM main.held) FROM main.sightings "
        "WHERE id NOT IN (SELECT id FROM backup.sightings) ORDER BY id"
    )
    return [(row[0], bool(row[1])) for row in rows]


def moved_recordings(db: Database) -> list[tuple[str, str]]:
    """The camera in the backup, and on the site, of the recordings that have changed camera."""
    sql = """
    SELECT DISTINCT old.camera, new.camera FROM backup.recordings old
    JOIN main.recordings new ON new.id = old.id OR (new.head, new.digest) = (old.head, old.digest)
    WHERE old.camera != new.camera
    """
    return [(row[0], row[1]) for row in db.execute(sql)]


def replace_contents(db: Database, progress: Progress) -> None:
    """Give the site the backup's rows. The site's own counts stay, so no number is reused."""
    schema = db.execute("SELECT type, name, sql FROM main.sqlite_master").fetchall()
    triggers = {name: sql for kind, name, sql in schema if kind == "trigger"}
    tables = {name for kind, name, _ in schema if kind == "table" and "sqlite_" not in name}
    for name in triggers:  # Restored sightings are no news.
        db.execute(f"DROP TRIGGER main.{name}")
    replaced = sorted(tables - _KEPT_TABLES - {"settings", "cameras"})
    for done, table in enumerate(replaced):
        progress(done / len(replaced))
        _replace_rows(db, table)
    db.execute(f"DELETE FROM main.settings WHERE NOT ({_KEPT_SETTINGS})")
    db.execute(f"INSERT INTO settings SELECT * FROM backup.settings WHERE NOT ({_KEPT_SETTINGS})")
    db.execute("REPLACE INTO main.cameras SELECT * FROM backup.cameras")
    for sql in triggers.values():
        db.execute(sql)
    next_change(db)


def _replace_rows(db: Database, table: str) -> None:
    """Only the rows that differ are written, since cameras wait and most rows are the same."""
    columns = db.execute(f"PRAGMA main.table_info({table})").fetchall()
    keys = [f'old."{c["name"]}" = new."{c["name"]}"' for c in columns if c["pk"]] or ["0"]
    alike = [f'old."{c["name"]}" IS new."{c["name"]}"' for c in columns if not c["pk"]]
    db.execute(
        f"DELETE FROM main.{table} AS old WHERE NOT EXISTS "
        f"(SELECT 1 FROM backup.{table} AS new WHERE {' AND '.join(keys + alike)})"
    )
    db.execute(
        f"INSERT INTO main.{table} SELECT * FROM backup.{table} AS new WHERE NOT EXISTS "
        f"(SELECT 1 FROM main.{table} AS old WHERE {' AND '.join(keys)})"
    )
