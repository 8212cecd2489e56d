"""Back a site up to one file, and restore it without undoing an erasure."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from ssf_reid.config.merging import merged_regions
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.errors import InputError, SiteError
from ssf_reid.identity.calibration import REPORT_NAME
from ssf_reid.privacy import removal
from ssf_reid.privacy.access import SiteAccess
from ssf_reid.privacy.actors import write
from ssf_reid.privacy.clock import lapse_holds, read_clocks
from ssf_reid.privacy.erasure import LOG_PATIENCE_S, wipe
from ssf_reid.privacy.removal import DAMAGED_NAME
from ssf_reid.search.refresh import keep_up
from ssf_reid.search.snapshot import remove_snapshots
from ssf_reid.storage import (
    audit,
    backups,
    cases,
    database,
    disk,
    gallery,
    holds,
    removals,
    watches,
)
from ssf_reid.storage.backups import Progress, stage
from ssf_reid.storage.cameras import rename_camera
from ssf_reid.storage.database import DamagedSiteError, Database, if_room, transaction
from ssf_reid.storage.repeats import erased_among
from ssf_reid.storage.settings import pipeline_of, remember, zone_of
from ssf_reid.storage.sightings import camera_names
from ssf_reid.storage.split_parts import narrow_as_on, wholes_in
from ssf_reid.texts import counted, one_line, printable
from ssf_reid.times import shown

_JOBS = ("remove", "purge")


@dataclass(frozen=True)
class Backup:
    path: str
    time: datetime
    sightings: int
    size_bytes: int
    sha256: str


@dataclass(frozen=True)
class Restoration:
    """What a restore did, or would do."""

    time: datetime
    """When the backup was made."""
    sha256: str
    sightings: int
    erased: int
    """The backup's sightings that were erased since, and are left out."""
    dropped: list[int] = field(default_factory=list)
    """The site's sightings that are newer than the backup, and go."""
    later_entries: int = 0
    """How many deeds the audit log has recorded since the backup."""
    notes: list[str] = field(default_factory=list)


def back_up(access: SiteAccess, path: Path, reason: str | None, progress: Progress) -> Backup:
    """Write a backup under another name, which becomes `path` as the backup is logged."""
    reason = one_line(reason, "the reason")
    with access.opened() as db, disk.locked(access.folder, "backup"):
        if os.path.lexists(path):
            raise InputError(f"{path} is already there; name a new file for the backup")
        if path.resolve().is_relative_to(access.folder.resolve()):
            raise InputError(f"{path} is in the site's own folder; keep a backup somewhere else")
        try:
            with disk.drafted(path) as draft:
                now = shown(read_clocks().wall_s, zone_of(db))
                with database.explained(path.absolute().parent):
                    count, newest, sha256 = backups.write_backup(db, draft, progress)
                made = Backup(printable(path.absolute()), now, count, draft.stat().st_size, sha256)
                with transaction(db):
                    said = {"file": made.path, "count": count, "newest": newest, "sha256": sha256}
                    write(db, access.actor, "backup", reason, **said)
                    disk.put_in_place(draft, path)
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from None
    return made


def restore(
    access: SiteAccess, path: Path, reason: str | None, dry_run: bool, progress: Progress
) -> Restoration:
    """Check a backup and prepare it in a working copy, and then put that in place in one step."""
    reason, folder = one_line(reason, "the reason"), access.folder
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from None
        backups.check_start(file, path)
        try:
            if not database.exists(folder):
                database.make_folder(folder)
            for job in _JOBS:  # No erasure can come between.
                stack.enter_context(disk.locked(folder, job))
            removal.remove_restore_draft(folder)
            stack.callback(removal.remove_restore_draft, folder)
            draft = folder / removal.RESTORE_DRAFT_NAME
            stack.enter_context(database.explained(folder))
            sha256 = backups.unpack(file, path, draft, stage(progress, 0, 0.2))
        except OSError as error:
            raise SiteError(f"cannot restore to {folder}: {error.strerror}") from None
        work = _Restore(access, draft, sha256, printable(path.absolute()), reason, dry_run)
        done = (
            work.over_site(stage(progress, 0.5, 0.7)) if _is_sound(folder) else work.as_new_site()
        )
    if not dry_run:
        with access.opened() as db, disk.locked(folder, "remove"), if_room():
            removal.save_erased_list(db, folder)
            keep_up(db, folder)
            if (overdue := done.sightings - gallery.count_sightings(db)) > 0:
                note = f"Retention has removed {overdue:,} of them, which are past its period."
                done = replace(done, notes=[*done.notes, note])
    return done


def _is_sound(folder: Path) -> bool:
    if not database.exists(folder):
        return False
    try:
        with database.opened(folder) as db:
            return not database.damage(db)
    except DamagedSiteError:
        return False


@dataclass(frozen=True)
class _Restore:
    access: SiteAccess
    draft: Path
    sha256: str
    source: str
    reason: str
    dry_run: bool

    def over_site(self, progress: Progress) -> Restoration:
        """One transaction, which readers and cameras see as any other."""
        folder = self.access.folder
        if "index" in disk.jobs_in_progress(folder):  # It would go on from a place that is gone.
            raise SiteError(f"`index` or `reindex` is at work on {folder}; restore once it ends")
        with database.opened(folder) as db:
            if (entry := audit.entry_of_backup(db, self.sha256)) is None:
                raise SiteError(
                    f"{folder} is not the site that {self.source} was made from, and is left as it "
                    "is; restore to a new folder with --site"
                )
            lapse_holds(db)
            with backups.opened_draft(self.draft) as backup:
                done = self._without(backup, _bring_up_to_date(backup, db))
            with backups.beside(db, self.draft):
                newer = backups.newer_sightings(db)
                if held := [n for n, is_held in newer if is_held]:
                    raise SiteError(
                        f"a hold keeps {counted(len(held), 'sighting')} newer than the backup, "
                        f"such as {held[0]}; release it, or restore to a new folder with --site"
                    )
                later = audit.count_after(db, entry)
                done = replace(done, dropped=[n for n, _ in newer], later_entries=later)
                if self.dry_run:
                    return done
                before, moved = pipeline_of(db), backups.moved_recordings(db)
                backups.replace_contents(db, progress)
                done = replace(done, notes=_keep_safer_settings(db, before, moved))
                self._log(db, done)
                removals.count_erasure(db)
                _remove_derived_files(folder)
            removal.clear_leftovers(db, folder, LOG_PATIENCE_S, rewrite=False)
        return done

    def as_new_site(self) -> Restoration:
        """For a folder with no database, or with a damaged one."""
        folder = self.access.folder
        erased, damaged = removal.read_erased_list(folder), database.exists(folder)
        if damaged and disk.jobs_in_progress(folder) - {*_JOBS}:
            raise SiteError(f"{folder} is damaged and still in use; stop `run`, then restore it")
        notes = [
            "Users, tokens, holds, watches and the audit log are as they were at the backup. "
            "Repeat any erasure made since"
            + (" of a period: its sightings stay erased, but it is not barred." if erased else ".")
        ]
        if damaged:
            notes.append(f"The damaged database is kept as {folder / DAMAGED_NAME}; delete it.")
        with backups.opened_draft(self.draft) as backup:
            again = {*removals.stored_among(backup, erased or []), *wholes_in(backup, erased or [])}
            done = replace(self._without(backup, sorted(again)), notes=notes)
            if self.dry_run:
                return done
            with transaction(backup):
                backups.skip_numbers(backup)
                removals.add_erased_keys(backup, erased or [], self._log(backup, done))
            if done.erased:
                database.rewrite(backup)
            database.make_site(backup)
        with disk.locked(folder, "create"):
            for ending in ("", "-wal", "-shm"):  # An old log must not meet the new database.
                old = folder / f"{database.FILE_NAME}{ending}"
                if damaged and old.exists():
                    old.replace(folder / f"{DAMAGED_NAME}{ending}")
                old.unlink(missing_ok=True)
            _remove_derived_files(folder)
            disk.put_in_place(self.draft, folder / database.FILE_NAME)
        disk.keep_reserve(folder)
        return done

    def _without(self, backup: Database, again: list[int]) -> Restoration:
        """Erase again, from the working copy, the sightings that were erased since."""
        with transaction(backup):
            holds.let_go(backup, again)  # They could be erased, so their holds had ended.
            removals.note_purged(backup, wipe(backup, removals.removable(backup, again)))
        made = shown(backups.backup_time_s(backup), zone_of(backup))
        return Restoration(made, self.sha256, gallery.count_sightings(backup), len(again))

    def _log(self, db: Database, done: Restoration) -> int:
        said = {"file": self.source, "sha256": self.sha256, "made": done.time}
        counts = {"count": done.sightings, "erased": done.erased, "dropped": len(done.dropped)}
        return write(db, self.access.actor, "restore", self.reason, **said, **counts)


def _bring_up_to_date(backup: Database, db: Database) -> list[int]:
    """Do to a backup's working copy what a restore may not undo. Gives the sightings to erase."""
    made, erased = audit.newest_entry(backup), removals.erased_keys(db)
    with transaction(backup):
        for said in audit.details_after(db, made, "camera"):
            if said.get("renamed") in (names := camera_names(backup)) and said["to"] not in names:
                rename_camera(backup, said["renamed"], said["to"])
        _repeat_deletions(backup, partial(audit.details_after, db, made))
        mixed = [n for n in wholes_in(backup, erased) if not narrow_as_on(backup, db, n)]
    renumbered = erased_among(backup, backups.carry_over(backup, db))
    return sorted({*removals.stored_among(backup, erased), *renumbered, *mixed})


def _repeat_deletions(backup: Database, since: Callable[[str], list[dict[str, Any]]]) -> None:
    """Delete the photos, and end the watches, that the audit log says have gone since a backup.

    That the site lacks one proves nothing: restoring an older backup may have dropped it.
    """

    def numbers(action: str, key: str, only_with: str | None = None) -> list[int]:
        return [said[key] for said in since(action) if key in said and (only_with or key) in said]

    cases.delete_cases(backup, numbers("case deleted", "case", only_with="erasure"))
    removals.end_watches(backup, numbers("watch ended", "watch", only_with="erasure"))
    expired = [case for said in since("expire") for case in said.get("cases", ())]
    for case in (*numbers("case deleted", "case"), *expired):
        cases.drop_photos(backup, cases.photo_numbers(backup, case))
    cases.drop_photos(backup, numbers("case changed", "photo"))
    now_s = time.time()
    for watch in numbers("watch ended", "watch"):
        watches.expire_watch(backup, watch, now_s)
    watches.delete_expired(backup, now_s)


def _keep_safer_settings(db: Database, before: Pipeline, moved: list[tuple[str, str]]) -> list[str]:
    """A restore takes away no mask, and does not shorten retention.

    `moved` has the restored and the later camera of recordings, whose masks go back with them.
    """
    restored, notes = pipeline_of(db), []
    for name, drawn_on in (*((name, name) for name in before.cameras), *moved):
        own = pipeline_of(db).camera(name).masks
        if (masks := merged_regions((), own, before.camera(drawn_on).masks)) != own:
            remember(db, {"cameras": {name: {"masks": masks}}})
            notes.append(f"The masks drawn on {drawn_on} since the backup are kept.")
    days = before.site.retention_days, restored.site.retention_days
    if days[0] != days[1]:
        remember(db, {"site": {"retention_days": max(days)}})
        notes.append(f"Retention is {max(days):g} days, the longer of the site's and the backup's.")
    return notes


def _remove_derived_files(folder: Path) -> None:
    remove_snapshots(folder)
    (folder / REPORT_NAME).unlink(missing_ok=True)
