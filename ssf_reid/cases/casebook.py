"""Cases: operators' investigations, kept in the site so that anyone can take one up again."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from ssf_reid.cases.verdicts import anchor, judge
from ssf_reid.errors import MissingError, UsageError
from ssf_reid.pictures import Picture, fitted, read_picture, to_jpeg
from ssf_reid.privacy import audit
from ssf_reid.search import marks
from ssf_reid.search.description import parse_description
from ssf_reid.storage import cases, retention
from ssf_reid.storage.cases import CaseHeading, CaseMark, Note, Verdict
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.marks import confirmed_with
from ssf_reid.storage.settings import retention_days, zone_of
from ssf_reid.texts import one_line, printable
from ssf_reid.times import DAY_S, Expiry, kept_until_s, shown

MOST_PHOTOS, PHOTO_SIDE_PX, LONGEST_NOTE = 8, 512, 4000
DEFAULT_EXPIRY = "90d"


@dataclass(frozen=True)
class MarkedPerson:
    """The sightings that are marked as one person, and those marked as someone else."""

    confirmed: list[int]
    rejected: list[int]


@dataclass(frozen=True)
class SavedCase(MarkedPerson, CaseHeading):
    """A case, with the sightings confirmed or rejected in it or by any other marks in the site."""

    photos: list[int]
    marks: list[CaseMark]
    """Its probes, and the marks that were made in it, earliest first."""
    notes: list[Note]
    overruled: list[int]
    """Confirmed in this case, and since marked elsewhere as someone else."""
    first_loss: datetime | None
    """When retention first removes a confirmed sighting, if that is before the case expires."""

    @property
    def probes(self) -> list[int]:
        return [mark.sighting for mark in self.marks if mark.verdict == "probe"]


class Casebook(audit.SiteAccess):
    """Open, read and change cases. Each change is logged, and gives back the case as it then is."""

    def open(
        self,
        reason: str,
        *,
        title: str = "",
        sightings: Sequence[int] = (),
        photos: Sequence[Picture] = (),
        wearing: str = "",
        expires: Expiry = DEFAULT_EXPIRY,
    ) -> SavedCase:
        """Start a case. Photos must be cut to the person, as `Site.probe` cuts them."""
        words, jpegs = _words(title, reason, wearing), _jpegs(photos)
        with self._changing() as db:
            case = cases.add_case(db, *words, self.actor.name, kept_until_s(expires, zone_of(db)))
            judge(db, case, self.actor.name, {"probe": sightings})
            _add_photos(db, case, jpegs)
            said = {"case": case, "sightings": list(sightings), "pictures": len(jpegs) or None}
            audit.write(db, self.actor, "case opened", reason, **said)
            return _read(db, case)

    def get(self, case: int) -> SavedCase:
        with self.opened() as db, transaction(db, writing=False):
            return _read(db, case)

    def all(self, sighting: int | None = None) -> list[SavedCase]:
        """Every case, newest first; or only those in which a sighting is confirmed."""
        with self.opened() as db, transaction(db, writing=False):
            found = [_whole(db, heading) for heading in cases.headings(db, zone_of(db))]
        return [case for case in found if sighting is None or sighting in case.confirmed]

    def marked_person(self, sightings: Sequence[int]) -> MarkedPerson:
        """All that marks confirm or reject for the person in these sightings, with no case."""
        with self.opened() as db, transaction(db, writing=False):
            confirmed = list(dict.fromkeys([*sightings, *confirmed_with(db, *sightings)]))
            return MarkedPerson(confirmed, _rejected(db, confirmed))

    def change(
        self,
        case: int,
        *,
        title: str | None = None,
        reason: str | None = None,
        wearing: str | None = None,
        expires: Expiry | None = None,
    ) -> SavedCase:
        """Set a case's title, reason, description or expiry. What is None stays as it is."""
        given = {"title": title, "reason": reason, "wearing": wearing}
        with self._editing(case, "case changed") as (db, old, said):
            words = (vars(old)[key] if text is None else text for key, text in given.items())
            cases.set_words(db, case, *_words(*words))
            if expires is not None:
                cases.set_expiry(db, case, kept_until_s(expires, zone_of(db)))
            said["changed"] = [key for key, text in given.items() if text is not None]
            said["expires"] = expires and _read(db, case).expires
        return self.get(case)

    def mark(
        self,
        case: int,
        *,
        same: Sequence[int] = (),
        different: Sequence[int] = (),
        probes: Sequence[int] = (),
    ) -> SavedCase:
        """Confirm or reject sightings, or add them to the probe. The site learns it at once."""
        if not (named := [*{*same}, *{*different}, *{*probes}]):
            raise UsageError("name a sighting that is the same person, or one that is not")
        if len(named) > len(set(named)):
            raise UsageError("a sighting can have only one verdict")
        with self._editing(case, "mark") as (db, _, said):
            verdicts: dict[Verdict | None, Sequence[int]]
            verdicts = {"probe": probes, "same": same, "different": different}
            judge(db, case, self.actor.name, verdicts)
            said.update(sighting=anchor(db, case), sightings=list(probes), same=list(same))
            said.update(different=list(different))
        return self.get(case)

    def unmark(self, case: int, sightings: Sequence[int]) -> SavedCase:
        """Take back what was said of sightings, or take them out of the probe."""
        with self._changing() as db:
            reason, first = _heading(db, case).reason, anchor(db, case)
            if judge(db, case, self.actor.name, {None: sightings}):
                said = {"case": case, "sighting": first, "sightings": list(sightings)}
                audit.write(db, self.actor, "mark undone", reason, **said)
            return _read(db, case)

    def add_photos(self, case: int, photos: Sequence[Picture]) -> SavedCase:
        """Add photos, each already cut to the person, to a case's probe."""
        jpegs = _jpegs(photos)
        with self._editing(case, "case changed") as (db, _, said):
            _add_photos(db, case, jpegs)
            said["pictures_added"] = len(jpegs)
        return self.get(case)

    def remove_photo(self, case: int, photo: int) -> SavedCase:
        with self._editing(case, "case changed") as (db, old, said):
            _check_part(case, "photo", photo, old.photos)
            cases.drop_photos(db, [photo])
            said.update(pictures_removed=1, photo=photo)
        return self.get(case)

    def photos(self, case: int) -> dict[int, bytes]:
        """A case's photos as JPEGs, by their numbers."""
        with self.opened() as db:
            _heading(db, case)
            return cases.photo_jpegs(db, case)

    def add_note(self, case: int, text: str) -> SavedCase:
        """Add a note. Its words stay out of the audit log, so that they go with the case."""
        if not 0 < len(text := text.strip()) <= LONGEST_NOTE:
            raise UsageError(f"a note has 1 to {LONGEST_NOTE:,} characters, not {len(text):,}")
        lines = text.expandtabs(4).encode(errors="replace").decode().splitlines()
        with self._editing(case, "case changed") as (db, _, said):
            cases.add_note(db, case, self.actor.name, "\n".join(map(printable, lines)))
            said["notes_added"] = 1
        return self.get(case)

    def remove_note(self, case: int, note: int) -> SavedCase:
        with self._editing(case, "case changed") as (db, old, said):
            _check_part(case, "note", note, [known.note for known in old.notes])
            cases.drop_note(db, note)
            said["notes_removed"] = 1
        return self.get(case)

    def delete(self, case: int, reason: str | None = None) -> None:
        """Delete a case with its photos and notes. Its sightings and their marks stay."""
        with self._changing() as db:
            heading = _heading(db, case)
            if heading.held:
                raise UsageError(f"case {case} has sightings on hold; release the hold first")
            cases.delete_cases(db, [case])
            audit.write(db, self.actor, "case deleted", reason or heading.reason, case=case)

    @contextmanager
    def _editing(
        self, case: int, action: str
    ) -> Iterator[tuple[Database, SavedCase, dict[str, object]]]:
        """Gives the case as it was, and a place for the details of the change's audit entry."""
        with self._changing() as db:
            said: dict[str, object] = {"case": case}
            yield db, _read(db, case), said
            audit.write(db, self.actor, action, _heading(db, case).reason, **said)


def _rejected(db: Database, confirmed: Sequence[int], own: Sequence[int] = ()) -> list[int]:
    """A case's `own` rejections, and then all that are marked as not one of its confirmed."""
    denied = {other for sighting in confirmed for other in marks.marks_of(db, sighting).different}
    return [*own, *sorted(denied - {*confirmed, *own})]


def _heading(db: Database, case: int) -> CaseHeading:
    if not (0 < case < 2**63 and (found := cases.headings(db, zone_of(db), case))):
        raise MissingError(
            f"there is no case {case}; it may have expired, or been deleted or erased"
        )
    return found[0]


def _read(db: Database, case: int) -> SavedCase:
    return _whole(db, _heading(db, case))


def _whole(db: Database, heading: CaseHeading) -> SavedCase:
    zone, case = zone_of(db), heading.case
    made = cases.case_marks(db, zone, case)
    different = [mark.sighting for mark in made if mark.verdict == "different"]
    confirmed = cases.confirmed_in(db, case)
    return SavedCase(
        **vars(heading),
        confirmed=confirmed,
        rejected=_rejected(db, confirmed, different),
        overruled=sorted({mark.sighting for mark in made} - {*different, *confirmed}),
        first_loss=_first_loss(db, heading, confirmed),
        photos=cases.photo_numbers(db, case),
        marks=made,
        notes=cases.notes(db, zone, case),
    )


def _first_loss(db: Database, heading: CaseHeading, confirmed: list[int]) -> datetime | None:
    if (end_s := retention.earliest_end_s(db, confirmed, time.time())) is None:
        return None
    due = shown(end_s + retention_days(db) * DAY_S, zone_of(db))
    return due if heading.held or due < heading.expires else None


def _words(title: str, reason: str, wearing: str) -> tuple[str, str, str]:
    why = one_line(reason, "a reason for the case", required=True)
    if wearing.strip():  # Stored unchecked, it could fail every search of the case.
        parse_description(wearing)
    return one_line(title, "the title"), why, one_line(wearing, "the description")


def _jpegs(photos: Sequence[Picture]) -> list[bytes]:
    """Photos as a case stores them: scaled down, and encoded afresh to drop their metadata."""
    return [to_jpeg(fitted(read_picture(photo), PHOTO_SIDE_PX), 95) for photo in photos]


def _add_photos(db: Database, case: int, jpegs: Sequence[bytes]) -> None:
    if len(cases.photo_numbers(db, case)) + len(jpegs) > MOST_PHOTOS:
        raise UsageError(f"a case holds at most {MOST_PHOTOS} photos")
    for jpeg in jpegs:
        cases.add_photo(db, case, jpeg)


def _check_part(case: int, kind: str, number: int, known: Sequence[int]) -> None:
    if number not in known:
        raise MissingError(f"case {case} has no {kind} {number}")
