"""Erase people from a site, for good."""

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from ssf_reid.errors import SiteError, UsageError
from ssf_reid.privacy import clock, removal
from ssf_reid.privacy.access import SiteAccess
from ssf_reid.privacy.actors import MOST_LOGGED, Actor, write
from ssf_reid.search.purge import blank
from ssf_reid.search.watches import photo_matches
from ssf_reid.storage import audit, cases, database, erasures, live_clips, people, removals
from ssf_reid.storage.database import Database, if_room, transaction
from ssf_reid.storage.disk import keep_reserve, locked
from ssf_reid.storage.removals import Removable
from ssf_reid.storage.settings import zone_of
from ssf_reid.storage.sightings import Filter, camera_names, check_sightings
from ssf_reid.storage.split_parts import with_wholes
from ssf_reid.texts import one_line, printable
from ssf_reid.times import shown

LOG_PATIENCE_S = 30.0


@dataclass(frozen=True)
class PastExport:
    time: datetime
    user: str
    sha256: str


@dataclass(frozen=True)
class Erasure:
    """What went, or would go; and what is out of reach."""

    sightings: list[int]
    cameras: dict[str, int]
    first: datetime | None
    last: datetime | None
    stills: int
    """Other sightings' stills that may show these people, and go with them."""
    watches: list[int]
    """Those that were for these sightings, or whose photo they matched."""
    held: list[int]
    """Chosen, but kept by a hold."""
    sources: list[str]
    """Recordings that still show these people."""
    exports: list[PastExport]
    scrubbed: bool = False
    """Whether the site's files have been cleared of every leftover byte."""
    backups: list[str] = field(default_factory=list)
    """Files that `backup` wrote or `restore` set aside, and that may still hold these people."""
    cases: list[int] = field(default_factory=list)
    """Those whose confirmed sightings all go, and that go with them."""
    unreviewed: list[int] = field(default_factory=list)
    """Chosen, but left alone because they were not among those reviewed."""
    left: list[int] = field(default_factory=list)
    """Not reached before the erasure was stopped."""
    same_people: list[int] = field(default_factory=list)
    """Not chosen, though the site believes that they show the same people."""
    clips: list[int] = field(default_factory=list)
    """Other sightings whose stored clips may show these people, and go with them."""


@dataclass(frozen=True)
class ErasureRequest:
    """Either sightings or a period, and optionally the sightings that a dry run showed."""

    sightings: Sequence[int]
    period: Filter
    reviewed: Sequence[int] | None = None

    def __post_init__(self) -> None:
        if bool(len(self.sightings)) == (self.period != Filter()):
            raise UsageError("choose what to erase: either sightings, or a camera or period")


def plan(db: Database, request: ErasureRequest) -> Erasure:
    """What an erasure would take. Nothing is changed."""
    with transaction(db, writing=False):
        if request.reviewed is None:
            check_sightings(db, request.sightings)
        chosen = removals.removable(db, request.sightings or request.period)
        going = chosen if request.reviewed is None else removals.removable(db, request.reviewed)
        held = {row.sighting for row in (*chosen, *going) if row.held}
        going = [row for row in going if not row.held]
        ids, zone = [row.sighting for row in going], zone_of(db)
        wholes, sources = with_wholes(db, ids), removals.source_paths(db, ids)
        unreviewed = sorted({row.sighting for row in chosen} - held - set(ids))
        period = None if request.sightings or unreviewed else request.period
        return Erasure(
            **_summary(db, going),
            stills=len(_stills(db, going)),
            clips=sorted({*live_clips.clips_showing(db, ids, period)} - {*ids}),
            watches=_watches(db, ids, photo_matches(db)),
            held=sorted(held),
            sources=list(map(printable, sources)),
            exports=[
                PastExport(shown(entry.time_s, zone), entry.user, entry.details.get("sha256", ""))
                for entry in audit.exports_of(db, wholes)
            ],
            backups=_backups(db, min(wholes), bool(sources)) if ids else [],
            cases=cases.cases_resting_on(db, ids),
            unreviewed=unreviewed,
            same_people=sorted(
                {*people.of_same_people(db, ids)} - {*ids} - {row.sighting for row in chosen}
            ),
        )


def erase(
    access: SiteAccess,
    request: ErasureRequest,
    reason: str | None,
    stop: threading.Event | None = None,
) -> Erasure:
    """Erase in lots. Each lot and its count in the audit log are one transaction."""
    reason = one_line(reason, "the reason")
    with access.opened() as db, locked(access.folder, "remove"):
        planned = plan(db, request)
        # A period is not erased as a whole while it holds people whom nobody reviewed.
        whole = not (request.sightings or planned.unreviewed)
        period = request.period if whole else None
        lots = _Lots(db, access.actor, reason, planned, period, photo_matches(db))
        gone, reached, steps = [], 0, removals.in_lots(db, planned.sightings, lots.erase)
        while not (stop and stop.is_set()) and (lot := next(steps, None)) is not None:
            gone += lot
            reached = lots.reached
        large, purged = removal.is_large(db), False
        with if_room():
            database.empty_log(db, 0)
            removal.close_erasures(db, access.folder)
            if large:
                blank(db, access.folder, gone)
            else:
                removal.purge(db, access.folder)
            purged = True
        patience_s = 0 if large else LOG_PATIENCE_S
        cleared = removal.clear_leftovers(db, access.folder, patience_s, purged and not large)
        return replace(
            planned,
            **_summary(db, [lots.rows[n] for n in gone]),
            held=sorted({*planned.held, *lots.held}),
            watches=sorted(lots.watches),
            cases=sorted(lots.cases),
            scrubbed=cleared,
            left=planned.sightings[reached:],
        )


def scrub(access: SiteAccess) -> None:
    """Finish what `erase` leaves undone on a large site or a full disk."""
    with access.opened() as db, locked(access.folder, "remove"):
        removal.close_erasures(db, access.folder)
        removal.purge(db, access.folder)
        database.rewrite(db)
        if not database.empty_log(db, LOG_PATIENCE_S):
            raise SiteError("another program keeps reading the site; stop it and scrub again")
        removals.note_scraps(db, False)
    keep_reserve(access.folder)


def wipe(db: Database, going: list[Removable], period: Filter | None = None) -> list[int]:
    """In a transaction, delete sightings with all that shows them, and bar their return.

    Those that lie wholly in `period` are barred by its own record. Gives those that went.
    """
    ids = [row.sighting for row in going]
    for row in going:
        if row.open or not (period and _inside(row, period)):
            erasures.note_sighting(db, row.sighting)
    removals.delete_stills(db, _stills(db, going))
    removals.end_watches(db, removals.watches_showing(db, ids))
    cases.delete_cases(db, cases.cases_resting_on(db, ids))
    cameras = {row.camera for row in going}.union(period.cameras if period else ())
    removals.delete_latest_pictures(db, sorted(cameras))
    return removals.delete_sightings(db, ids)


@dataclass
class _Lots:
    """An erasure in progress. A lot may be rolled back and tried again with fewer sightings."""

    db: Database
    actor: Actor
    reason: str
    planned: Erasure
    period: Filter | None
    matched: dict[int, set[int]]
    """What each watch's photos matched before anything was erased."""
    entry: int = 0
    reached: int = 0
    rows: dict[int, Removable] = field(default_factory=dict)
    held: set[int] = field(default_factory=set)
    watches: set[int] = field(default_factory=set)
    cases: set[int] = field(default_factory=set)

    def erase(self, lot: Sequence[int], first: int) -> list[int]:
        db, everyone = self.db, self.planned.sightings
        if not first:
            self._begin()
        found = removals.removable(db, lot)  # A hold may have come since the plan.
        self.held |= {row.sighting for row in found if row.held}
        going = [row for row in found if not row.held]
        self.rows |= {row.sighting: row for row in going}
        removals.note_erased(db, [row.sighting for row in going], self.entry)
        self._note_losses([row.sighting for row in going])
        gone = set(wipe(db, going, self.period))
        self.reached, count = first + len(lot), removals.count_erased(db, self.entry)
        listed = removals.erased_by(db, self.entry) if 0 < count <= MOST_LOGGED else None
        remaining = len(everyone) - self.reached or None
        audit.amend(db, self.entry, {"count": count, "sightings": listed, "remaining": remaining})
        return [n for n in lot if n in gone]

    def _note_losses(self, going: list[int]) -> None:
        """Log the cases and watches that go with these sightings, and end the watches."""
        db, actor = self.db, self.actor
        for case in cases.cases_resting_on(db, going):
            reasons = (heading.reason for heading in cases.headings(db, zone_of(db), case))
            write(db, actor, "case deleted", next(reasons, None), case=case, erasure=self.entry)
            self.cases.add(case)
        for watch in _watches(db, going, self.matched):
            if removals.end_watches(db, [watch]):
                write(db, actor, "watch ended", self.reason, watch=watch, erasure=self.entry)
                self.watches.add(watch)

    def _begin(self) -> None:
        db, period, zone = self.db, self.period or Filter(), zone_of(self.db)
        if self.period:
            for camera in period.cameras or camera_names(db):
                erasures.note_period(db, camera, *period.span_s, clock.read_clocks().wall_s)
        since, until = (at_s and shown(at_s, zone) for at_s in (period.since_s, period.until_s))
        cameras = period.cameras or list(self.planned.cameras)
        said = {"count": 0, "cameras": cameras, "since": since, "until": until}
        remaining = len(self.planned.sightings)
        self.entry = write(db, self.actor, "erase", self.reason, **said, remaining=remaining)


def _watches(db: Database, going: list[int], matched: dict[int, set[int]]) -> list[int]:
    """The watches for these sightings, and those whose photos show the same people."""
    by_photo = (watch for watch, sightings in matched.items() if sightings.intersection(going))
    return sorted({*removals.watches_showing(db, going), *by_photo})


def _backups(db: Database, earliest: int, recorded: bool) -> list[str]:
    aside = db.path.absolute().with_name(removal.DAMAGED_NAME)
    return audit.backups_reaching(db, earliest, recorded) + [printable(aside)] * aside.exists()


def _inside(row: Removable, period: Filter) -> bool:
    since_s, until_s = period.span_s
    chosen = not period.cameras or row.camera in period.cameras
    return chosen and since_s <= row.start_s and row.end_s <= until_s


def _summary(db: Database, rows: list[Removable]) -> dict:
    zone = zone_of(db)
    return {
        "sightings": [row.sighting for row in rows],
        "cameras": dict(Counter(row.camera for row in rows)),
        "first": shown(min(row.start_s for row in rows), zone) if rows else None,
        "last": shown(max(row.end_s for row in rows), zone) if rows else None,
    }


def _stills(db: Database, going: list[Removable]) -> list[int]:
    """The other sightings whose stills may show these people."""
    spans: list[Removable] = []
    for row in going:
        last = spans[-1] if spans and spans[-1].camera == row.camera else None
        if last and row.start_s <= last.end_s + erasures.IN_VIEW_MARGIN_S:
            spans[-1] = replace(last, end_s=max(last.end_s, row.end_s))
        else:
            spans.append(row)
    showing = {n for s in spans for n in erasures.stills_from(db, s.camera, s.start_s, s.end_s)}
    return sorted(showing - {row.sighting for row in going})
