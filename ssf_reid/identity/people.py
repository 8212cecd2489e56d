"""A site's people: keep them up as sightings and marks arrive, and list them."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any

import numpy as np

from ssf_reid.config.pipeline import Pipeline
from ssf_reid.errors import MissingError
from ssf_reid.identity.calibration import Calibration, load
from ssf_reid.identity.calibration_file import stated_of
from ssf_reid.identity.columns import TOGETHER_S
from ssf_reid.identity.context import around, followers, objections, row_weights
from ssf_reid.identity.evidence import read_window
from ssf_reid.identity.grouping import MERGE_THRESHOLDS, Grouping, Groups, group
from ssf_reid.identity.space import Observations, Space
from ssf_reid.storage import gallery, outbox, people
from ssf_reid.storage.calibration import era_of, token_of
from ssf_reid.storage.database import Database, rehearsal, transaction
from ssf_reid.storage.gallery import Ids
from ssf_reid.storage.marks import mark_edits, marked_labels
from ssf_reid.storage.people import MemberRow, Membership, Placed
from ssf_reid.storage.reindex import has_old_descriptors
from ssf_reid.storage.sightings import Filter
from ssf_reid.times import shown, with_iso_times

AT_ONCE = 1000
"""Sightings that are grouped together."""
CONTEXT, LIVE_CONTEXT = 500, 150
"""How many earlier and later sightings they are compared with: in the background, and while a
camera waits. These bound the work for each sighting, whatever the size of the site."""
RANGE_SPREADS, DOUBT_ODDS = 2, 10
"""A count's range reaches so many standard deviations. Its lower end supposes that people are so
many times likelier to be seen twice than grouping dares to."""
FEW = 2000
"""With more sightings, the range's lower end is far above the most who were ever in one view."""


@dataclass(frozen=True)
class SitePerson:
    """The sightings that the site believes to show one person in one outfit."""

    person: int
    sightings: tuple[int, ...]
    """Earliest first."""
    cameras: tuple[str, ...]
    """In the order in which they first saw the person."""
    start: datetime
    end: datetime

    def as_json(self) -> dict[str, Any]:
        return with_iso_times(self)


@dataclass(frozen=True)
class People(Sequence[SitePerson]):
    """A list of people, earliest first, with the range in which their true number likely lies."""

    people: list[SitePerson]
    total: int
    """How many there are, if the list is only a page of them."""
    fewest: int
    most: int

    def __len__(self) -> int:
        return len(self.people)

    def __getitem__(self, index: Any) -> Any:
        return self.people[index]

    def as_json(self) -> dict[str, Any]:
        counts = {"count": self.total, "fewest": self.fewest, "most": self.most}
        return {"people": [person.as_json() for person in self.people]} | counts


def people_in(db: Database, zone: tzinfo, chosen: Filter, page: slice = slice(None)) -> People:
    """A page of the people who have a sighting that passes a filter, each with those sightings."""
    with transaction(db, writing=False):
        numbers, confidence, doubt = people.membership_columns(db, chosen)
        if not len(numbers):
            return People([], 0, 0, 0)
        groups = Groups(numbers)
        wanted = numbers[np.sort(groups.reduced(np.minimum, np.arange(len(numbers))))][page]
        listed = _listed(db, zone, chosen, wanted if len(wanted) < len(groups) else None)
        at_once = _most_at_once(people.members_in(db, chosen, None)) if len(numbers) < FEW else 1
    doubts = groups.reduced(np.maximum, doubt)
    doubts = DOUBT_ODDS * doubts / (1 - doubts + DOUBT_ODDS * doubts)
    # Sightings that joined a person together share a confidence. The surest are the person.
    joined = np.sort(2 * groups.of_row + confidence)
    is_join = (np.diff(joined) > 0) & (joined[1:] // 2 == joined[:-1] // 2)
    count, joins = len(groups), 1 - joined[:-1][is_join] % 2
    return People(listed, count, max(count - _at_most(doubts), at_once), count + _at_most(joins))


def person_numbered(db: Database, zone: tzinfo, person: int) -> SitePerson:
    """One person, with all of their sightings."""
    for found in _listed(db, zone, Filter(), [person]) if 0 < person < 2**63 else ():
        return found
    raise MissingError(
        f"there is no person {person}; they may have been merged with another or erased, "
        "and `ssf-reid people` lists those who are stored"
    )


def _listed(db: Database, zone: tzinfo, chosen: Filter, wanted: Ids | None) -> list[SitePerson]:
    members: dict[int, list[MemberRow]] = defaultdict(list)
    for row in people.members_in(db, chosen, wanted):
        members[row[0]].append(row)
    return [_person(own, zone) for own in members.values()]


def _person(own: Sequence[MemberRow], zone: tzinfo) -> SitePerson:
    numbers, sightings, cameras, starts_s, ends_s = zip(*own, strict=True)
    start, end = shown(starts_s[0], zone), shown(max(ends_s), zone)
    return SitePerson(numbers[0], sightings, tuple(dict.fromkeys(cameras)), start, end)


def _most_at_once(members: Iterable[MemberRow]) -> int:
    """The most people who were in one view together, from sightings in order of start."""
    most, in_view = 1, defaultdict[str, dict[int, float]](dict)
    for person, _, camera, start_s, end_s in members:
        ends_s = in_view[camera] | {person: max(end_s, in_view[camera].get(person, end_s))}
        in_view[camera] = {n: at_s for n, at_s in ends_s.items() if at_s > start_s + TOGETHER_S}
        most = max(most, len(in_view[camera]))
    return most


def _at_most(chances: np.ndarray) -> int:
    """An upper bound on how many of some events happen, given the chance of each."""
    spread = math.sqrt(chances @ (1 - chances))
    return min(len(chances), math.floor(chances.sum() + RANGE_SPREADS * spread + 0.3))


def group_live(db: Database, pipeline: Pipeline, changed: Sequence[int]) -> None:
    """Give live sightings their people, in the transaction that stores them.

    One that has surely joined someone stays with them until `catch_up` looks at it again.
    """
    ids = people.unsettled(db, gallery.live_among(db, changed), MERGE_THRESHOLDS[0])
    if ids and not has_old_descriptors(db) and (calibration := load(db)) and calibration.odds:
        placed = _grouped(db, pipeline, calibration, ids, LIVE_CONTEXT)
        _store(db, placed, unannounced=people.unplaced(db, ids))


def regroup(db: Database, pipeline: Pipeline, sightings: Sequence[int]) -> None:
    """Group these sightings' people afresh, in the transaction that marked or split them."""
    with transaction(db):
        ids = people.of_same_people(db, sightings)
        learned = None if has_old_descriptors(db) else load(db)
        if len(ids) <= AT_ONCE:
            _store(db, _grouped(db, pipeline, learned, ids, CONTEXT))
            return
        # Each part builds on the last, but numbers and events follow only from the outcome.
        touched, waiting = set(ids), set(ids)
        with rehearsal(db):
            people.ungroup(db, ids)
            for part in np.array_split(gallery.in_order(db, ids)[0], -(-len(ids) // AT_ONCE)):
                waiting -= {*part.tolist()}
                placed = _grouped(db, pipeline, learned, part.tolist(), CONTEXT, waiting)
                touched.update(placed)
                _store(db, placed)
            outcome = people.memberships(db, people.of_same_people(db, [*touched]))
        _store(db, outcome)


def catch_up(db: Database, pipeline: Pipeline, calibration: Calibration, anew: bool) -> None:
    """Group the sightings that changed since this last ran, and with `anew` the latest as well.

    The work is done outside any write transaction, so that cameras do not wait for it.
    """
    with transaction(db, writing=False):
        change, through = gallery.change_of(db), people.grouped_through(db)
        latest = np.array(gallery.latest_ids(db, AT_ONCE) if anew else [], np.int64)
        changed, starts_s = gallery.changed_in_order(db, through)
        older = ~np.isin(changed, latest)
        chunks = [*_chunks(db, changed[older], starts_s[older]), *([latest] if len(latest) else [])]
    while chunks:
        with transaction(db, writing=False):
            began = era_of(db), mark_edits(db)
            if token_of(db) != calibration.token:
                return  # Whoever replaced or deleted the calibration groups these.
            placed = _grouped(db, pipeline, calibration, chunks[0].tolist(), CONTEXT)
        with transaction(db):
            if (era_of(db), mark_edits(db)) == began:
                _store(db, placed)
                del chunks[0]
    if through != change or people.awaits_first_grouping(db):
        with transaction(db):
            people.set_grouped_through(db, change)


def _chunks(db: Database, ids: np.ndarray, starts_s: np.ndarray) -> Iterator[np.ndarray]:
    """Some sightings, in runs short enough for the context to hold all that lies among them."""
    while len(ids):
        until_s = gallery.start_after(db, starts_s[0], 2 * CONTEXT)
        count = np.clip(starts_s.searchsorted(until_s, "right"), 1, AT_ONCE)
        yield ids[:count]
        ids, starts_s = ids[count:], starts_s[count:]


def _grouped(
    db: Database,
    pipeline: Pipeline,
    learned: Calibration | None,
    ids: Sequence[int],
    context: int,
    waiting: Collection[int] = (),
) -> Placed:
    """Take some sightings out of their people, and group them again with those around them.

    Gives the sightings of every person that this touches, with a label in place of the number.
    Those `waiting` for their own turn are left out, since a person would take them one a round.
    """
    read, unsettled = around(db, ids, context).difference(waiting), set(ids)
    while True:
        placed = _grouped_among(db, pipeline, learned, ids, read)
        if read.issuperset(everyone := people.of_same_people(db, list(placed))):
            return placed
        stored = people.memberships(db, everyone)
        placed |= followers(stored, placed, unsettled)
        if read >= (against := objections(db, stored, placed, unsettled)):
            return placed
        read |= against


def _grouped_among(
    db: Database,
    pipeline: Pipeline,
    learned: Calibration | None,
    ids: Sequence[int],
    read: set[int],
) -> Placed:
    """As `_grouped`, as if the site held only the sightings in `read`."""
    fixtures = {n: Membership(-n, 1, 0) for n in gallery.unsearchable(db, [*read])}
    rows = gallery.rows_by_id(db, pipeline.describe.blocks.shape, [*read - {*fixtures}])
    if rows is None:
        return fixtures
    space = learned.space if learned else Space.neutral(Observations.of(rows), 0)
    window, stored = read_window(db, rows, space), people.memberships(db, rows.ids)
    stored = {n: stored[n] for n in rows.ids.tolist()}
    labels, confidence, doubt = np.array([*stored.values()], float).T
    unsettled = np.isin(rows.ids, ids)
    before = labels.astype(int)
    labels = marked_labels(np.where(unsettled, -rows.ids, before), window.marks)
    found = Grouping(labels, np.where(unsettled, 1, confidence), np.where(unsettled, 0, doubt))
    if learned and learned.odds:
        links = learned.cues.links(
            window, stated_of(db), learned.odds.people_share * len(labels), unsettled
        )
        anchors = window.marks[window.marks[:, 2] == 1, :2].ravel()
        weights = row_weights(db, stored, set(ids))
        found = group(window.rows, space, learned.odds, links, found, unsettled, anchors, weights)
    left = people.people_of(db, ids).values()
    touched = np.isin(before, [*left])
    # A mark or a new sighting can also join two people who were settled.
    grown = Groups(found.labels)
    touched |= (grown.reduced(np.minimum, before) != grown.reduced(np.maximum, before))[
        grown.of_row
    ]
    touched = grown.reduced(np.maximum, touched)[grown.of_row]
    columns = (found.labels, found.confidence.round(4), found.doubt.round(4))
    placed = map(Membership, *(column[touched].tolist() for column in columns))
    return fixtures | dict(zip(rows.ids[touched].tolist(), placed, strict=True))


def _store(db: Database, placed: Placed, unannounced: Collection[int] = ()) -> None:
    """Number the groups, write what has changed, and tell the sinks of merges and splits."""
    before = people.memberships(db, people.of_same_people(db, list(placed)))
    after = _numbered(before, placed)
    unplaced = set(people.unplaced(db, list(after)))
    people.put_memberships(
        db, ((n, m) for n, m in after.items() if m != before[n] or n in unplaced)
    )
    if people.awaits_first_grouping(db):
        return  # No sink has heard of any person yet.
    moves: dict[tuple[int, int], list[int]] = defaultdict(list)
    for sighting, new in sorted(after.items()):
        if new.person != before[sighting].person and sighting not in unannounced:
            moves[before[sighting].person, new.person].append(sighting)
    remaining = {new.person for new in after.values()}
    for (old, new_person), moved in moves.items():
        if old in remaining:
            outbox.add(db, "person.split", person=old, into=new_person, sightings=moved)
        else:
            outbox.add(db, "person.merged", person=new_person, merged=[old], sightings=moved)


def _numbered(before: Placed, placed: Placed) -> Placed:
    """Each stored sighting's new membership, under its person's lasting number.

    A number stays with its person's first stored sighting, and of two that meet the lower is kept.
    A group that inherits none takes the id of its own first sighting, which no other can hold.
    """
    founders: dict[int, int] = {}
    for sighting in (considered := sorted(before.keys() & placed.keys())):
        founders.setdefault(before[sighting].person, sighting)
    numbers: dict[int, int] = {}
    for number, sighting in sorted([*founders.items(), *((n, n) for n in considered)]):
        numbers.setdefault(placed[sighting].person, number)
    after = {}
    for sighting, old in before.items():
        # A sighting that joined someone while the groups were being made goes where they go.
        label = placed[sighting if sighting in placed else founders[old.person]].person
        after[sighting] = placed.get(sighting, old)._replace(person=numbers[label])
    return after
