"""Open a site's database: private, versioned, checked, and with errors in users' words.

SQLite before 3.51.3 can lose a commit when one connection starts a checkpoint just as another
restarts the write-ahead log (sqlite.org/wal.html, "The WAL-Reset Bug"). Only a writer restarts the
log, so automatic checkpoints are off, and `_checkpoint` runs one while it holds the write lock.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from ssf_reid.errors import SiteError
from ssf_reid.storage.disk import jobs_in_progress, keep_reserve, locked, network_file_system

FILE_NAME = "site.db"
FORMAT_VERSION = 2
APPLICATION_ID, BACKUP_APPLICATION_ID = 0x53534652, 0x53534642
LEAST_SQLITE = (3, 35)
"""For RETURNING, and upserts that name no column."""
BUSY_TIMEOUT_S = 60
LONGEST_LOG_BYTES = 2**22
LARGEST_IN_MEMORY_BYTES = 2**28
AMONG = "IN (SELECT value FROM json_each(?))"
"""A test of a column against the parameter that `listed` makes."""


class Database(sqlite3.Connection):
    """A connection that knows its file."""

    path: Path


class DiskFullError(SiteError):
    """The site's disk has no room, or is failing."""


class DamagedSiteError(SiteError):
    def __init__(self, folder: Path, fault: object) -> None:
        super().__init__(
            f"{folder / FILE_NAME} is damaged or is not a site's database ({fault}); copy the "
            "whole folder again from where it came, or use `ssf-reid restore` with a backup"
        )


def exists(folder: Path) -> bool:
    return (folder / FILE_NAME).is_file()


@contextmanager
def opened(folder: Path, create: bool = False) -> Iterator[Database]:
    """A connection for one thread. Outside `transaction`, each statement commits by itself."""
    if not exists(folder):
        if not create:
            raise SiteError(
                f"there is no site in {folder.absolute()}; name yours with --site, "
                "or make one with `ssf-reid index` or `ssf-reid run`"
            )
        _create(folder)
    with explained(folder), closing(connect(folder / FILE_NAME)) as db:
        _check(db, folder)
        yield db
        if db.total_changes and not db.in_transaction:
            _shorten_log(db)


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turn SQLite's errors into ones that say what to do."""
    try:
        yield
    except sqlite3.Error as error:
        if is_disk_full(error):
            raise DiskFullError(
                f"cannot write to {folder}: the disk is full or failing ({error}). "
                "What was stored is safe; free some space and run this again"
            ) from error
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedSiteError(folder, error) from error
        raise SiteError(f"cannot use the site in {folder}: {error}") from error


def is_disk_full(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def if_room() -> Iterator[None]:
    """For work that can wait until a full disk has room."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        if not (isinstance(error, OSError) or is_disk_full(error)):
            raise


@contextmanager
def transaction(db: Database, writing: bool = True) -> Iterator[None]:
    """All or nothing; or for a reader, one unchanging view. Within another, it joins that one."""
    if db.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with db:
        yield
    if writing:
        _shorten_log(db)


@contextmanager
def rehearsal(db: Database) -> Iterator[None]:
    """Within a transaction, take back whatever is written here. An error ends the transaction."""
    db.execute("SAVEPOINT rehearsal")
    yield
    db.execute("ROLLBACK TO rehearsal")
    db.execute("RELEASE rehearsal")


def setting(db: Database, name: str, default: Any = None) -> Any:
    row = db.execute("SELECT json FROM settings WHERE name = ?", (name,)).fetchone()
    return json.loads(row[0]) if row else default


def set_setting(db: Database, name: str, value: Any) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


def next_change(db: Database) -> int:
    """Count a change to the sightings, so that whatever is derived from them can catch up."""
    sql = "UPDATE counters SET value = value + 1 WHERE name = 'change' RETURNING value"
    return db.execute(sql).fetchall()[0][0]


def listed(ids: Sequence[int] | np.ndarray) -> str:
    """Numbers as one parameter, for `AMONG` or `json_each`."""
    is_array = isinstance(ids, np.ndarray)
    return json.dumps(np.asarray(ids, np.int64).tolist() if is_array else [int(n) for n in ids])


def plain_rows(db: Database, sql: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
    """A query's rows as tuples, which are quicker to make and to unpack than named ones."""
    cursor = db.cursor()
    cursor.row_factory = None
    return cursor.execute(sql, values)


def connect(path: Path) -> Database:
    """A connection to any file, with none of `opened`'s checks."""
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        raise SiteError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and a site needs "
            "{}.{} or later; use a newer Python or system".format(*LEAST_SQLITE)
        )
    db = sqlite3.connect(path, BUSY_TIMEOUT_S, isolation_level=None, factory=Database)
    db.path, db.row_factory = path.absolute(), sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    db.execute("PRAGMA temp_store = MEMORY")
    db.execute("PRAGMA wal_autocheckpoint = 0")
    db.execute(f"PRAGMA journal_size_limit = {LONGEST_LOG_BYTES}")
    return db


def make_folder(folder: Path) -> None:
    """A private folder for a new site, on a disk that can hold one."""
    if kind := network_file_system(folder):
        raise SiteError(
            f"{folder} is on a network file system ({kind}), where SQLite's locks and log are "
            "not safe; name a folder on this machine's own disk with --site"
        )
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        folder.chmod(0o700)


def _create(folder: Path) -> None:
    """The database is made aside and moved into place, so that nobody sees half of one."""
    draft = folder / f".{FILE_NAME}.{os.urandom(6).hex()}"
    try:
        make_folder(folder)
        draft.touch(0o600)
        try:
            with closing(connect(draft)) as db:
                db.execute("PRAGMA auto_vacuum = INCREMENTAL")
                migrate(db)
                make_site(db)
            with locked(folder, "create"):
                if not exists(folder):
                    draft.rename(folder / FILE_NAME)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise SiteError(f"cannot make a site in {folder}: {cause}") from error
    keep_reserve(folder)


def make_site(db: Database) -> None:
    """Mark a finished draft as a site's database."""
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA journal_mode = WAL")


def _check(db: Database, folder: Path) -> None:
    with transaction(db, writing=False):
        kind = _pragma(db, "application_id")
        if kind == BACKUP_APPLICATION_ID:
            raise DamagedSiteError(folder, "it is a backup")
        if kind != APPLICATION_ID:
            raise DamagedSiteError(folder, "it does not start as one")
        # SQLite reads the missing end of a file as zeros. The log is measured first, since its
        # pages only ever move to the file.
        if _log_bytes(db) + db.path.stat().st_size < size_bytes(db):
            raise DamagedSiteError(folder, "it is cut short")
    if _pragma(db, "user_version") != FORMAT_VERSION:
        with locked(folder, "create"):
            _check_stopped(db, folder)
            migrate(db)
        keep_reserve(folder)


def _check_stopped(db: Database, folder: Path) -> None:
    """An earlier release's `run` could store nothing more in a converted site."""
    claims = [job for job in jobs_in_progress(folder) if "-" in job]  # See `claims.claimed`.
    if claims and _pragma(db, "user_version") < FORMAT_VERSION:
        raise SiteError(
            f"an earlier release is running on {folder}; stop it, and then run this "
            "again, which converts the site"
        )


def _pragma(db: Database, name: str) -> int:
    return db.execute(f"PRAGMA {name}").fetchone()[0]


def migrate(db: Database) -> None:
    """Bring a database, new or old, to today's format in one transaction.

    `schema/N/` holds the scripts that make format N of format N - 1. They run in order of name.
    """
    if (found := _pragma(db, "user_version")) > FORMAT_VERSION:
        raise SiteError(
            f"{db.path.parent} is in format {found}, and this release reads formats up to "
            f"{FORMAT_VERSION}; upgrade ssf-reid"
        )
    scripts = [
        script.read_text(encoding="utf-8")
        for version in range(found + 1, FORMAT_VERSION + 1)
        for script in sorted((Path(__file__).parent / "schema" / str(version)).glob("*.sql"))
    ]
    stamp = f"PRAGMA user_version = {FORMAT_VERSION};"
    db.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts, stamp, "COMMIT;"]))


def damage(db: Database) -> str | None:
    """The first fault that SQLite finds on reading every page and index, which takes a while."""
    verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return None if verdict == "ok" else verdict.splitlines()[-1]


def size_bytes(db: Database) -> int:
    return _pragma(db, "page_count") * _pragma(db, "page_size")


def rewrite(db: Database) -> None:
    """Copy the database over itself, leaving out every byte that is no longer in use.

    Deleting zeroes a row, but not the scraps left where SQLite once moved it between pages.
    """
    if size_bytes(db) > LARGEST_IN_MEMORY_BYTES:
        db.execute("PRAGMA temp_store = FILE")
    db.execute("PRAGMA auto_vacuum = INCREMENTAL")
    db.execute("VACUUM")


def shrink(db: Database, pages_at_once: int = 128) -> None:
    """Give unused pages back to the disk, a few at a time, which needs almost no room."""
    unused = _pragma(db, "freelist_count") if _pragma(db, "auto_vacuum") else 0
    for _ in range(0, unused, pages_at_once):
        db.executescript(f"PRAGMA incremental_vacuum({pages_at_once})")
        _checkpoint(db)


def empty_log(db: Database, patience_s: float) -> bool:
    """Cut the write-ahead log, which keeps old pages. False if a long read prevented it."""
    give_up_s, one_commit_bytes = time.monotonic() + patience_s, 2 * _pragma(db, "page_size")
    db.execute("PRAGMA journal_size_limit = 0")
    try:
        while True:
            if _checkpoint(db):  # The next write restarts the log, and cuts it to that write.
                db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
                if _log_bytes(db) < one_commit_bytes:
                    return _checkpoint(db)
            if time.monotonic() > give_up_s:
                return False
            time.sleep(0.02)
    finally:
        db.execute(f"PRAGMA journal_size_limit = {LONGEST_LOG_BYTES}")


def _log_bytes(db: Database) -> int:
    try:
        return Path(f"{db.path}-wal").stat().st_size
    except FileNotFoundError:
        return 0


def _shorten_log(db: Database) -> None:
    if _log_bytes(db) > LONGEST_LOG_BYTES:
        with suppress(sqlite3.OperationalError):  # The commit stands, and the next one tries again.
            _checkpoint(db)


def _checkpoint(db: Database) -> bool:
    """Copy the log into the file, while nobody can write. True if all of it could be copied."""
    db.execute("BEGIN IMMEDIATE")
    with db, closing(connect(db.path)) as other:
        busy, logged, copied = other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return not busy and logged == copied
