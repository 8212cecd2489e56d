"""An operator's word on which sightings show one person. Marks always win over the site's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ssf_reid.errors import UsageError
from ssf_reid.identity.people import regroup
from ssf_reid.search.probe import Probe
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.marks import confirmed_with, delete_marks, marks_on, put_marks
from ssf_reid.storage.settings import pipeline_of
from ssf_reid.storage.sightings import check_sightings


@dataclass(frozen=True)
class Marks:
    """The sightings that an operator has marked against one."""

    same: tuple[int, ...]
    different: tuple[int, ...]


def mark(db: Database, sighting: int, same: Sequence[int], different: Sequence[int]) -> None:
    """Store marks, and regroup the people they touch. A pair's latest mark replaces any earlier."""
    Probe(sightings=[sighting], same=same, different=different)
    if not (same or different):
        raise UsageError("name a sighting that is the same person, or one that is not")
    with transaction(db):
        check_sightings(db, [sighting, *same, *different])
        put_marks(db, sighting, same, different)
        regroup(db, pipeline_of(db), [sighting, *same, *different])


def unmark(db: Database, sighting: int, others: Sequence[int]) -> None:
    """Take back any marks between a sighting and some others, and regroup their people."""
    if not others:
        raise UsageError("name the sighting whose mark is to be taken back")
    with transaction(db):
        check_sightings(db, [sighting, *others])
        delete_marks(db, sighting, others)
        regroup(db, pipeline_of(db), [sighting, *others])


def marks_of(db: Database, sighting: int) -> Marks:
    """The marks that name a sighting."""
    check_sightings(db, [sighting])
    marks = marks_on(db, [sighting])
    others, same = marks[:, :2].sum(axis=1) - sighting, marks[:, 2] == 1
    return Marks(tuple(sorted(others[same].tolist())), tuple(sorted(others[~same].tolist())))


def with_marks(db: Database, probe: Probe) -> Probe:
    """The probe, with what was once said of its sightings. What is said now comes first."""
    known, said = {*probe.sightings, *probe.same}, {*probe.sightings, *probe.same, *probe.different}
    if not len(marks_on(db, [*known])):
        return probe

    def marked_against(sightings: set[int]) -> set[int]:
        marks = marks_on(db, [*sightings])
        return set(marks[marks[:, 2] == 0, :2].ravel().tolist()) - sightings - said

    same = {*confirmed_with(db, *known)} - said - marked_against(known)
    different = marked_against(known | same)
    return replace(probe, same=[*probe.same, *same], different=[*probe.different, *different])
