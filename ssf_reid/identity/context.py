"""Which stored sightings some are grouped with, so that someone seen all day costs no more.

Grouping compares every pair of its rows. A person with many sightings is therefore read as a
sample, and the rest go wherever the sample goes, unless one of them rules that out.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from ssf_reid.identity.columns import SightingColumns
from ssf_reid.storage import gallery, people
from ssf_reid.storage.database import Database
from ssf_reid.storage.marks import marks_on
from ssf_reid.storage.people import Membership, Placed
from ssf_reid.times import DAY_S


def with_samples(db: Database, ids: Sequence[int], context: int) -> list[int]:
    """These sightings, and about as many others of their people as lie in a context."""
    return people.of_same_people(db, ids, 2 * context)


def around(db: Database, ids: Sequence[int], context: int) -> set[int]:
    """These sightings, those near them in time, those that marks tie in, and their people's."""
    starts_s, near = gallery.starts_of(db, ids), list(ids)
    if len(starts_s):
        near += gallery.ids_around(db, starts_s[0], starts_s[-1], DAY_S, context)
        near += gallery.ids_around(db, starts_s[-1], starts_s[-1], DAY_S, context)
        near += gallery.ids_in_view_with(db, ids, 10 * context)
    near += marks_on(db, [*near, *people.marked_of_same_people(db, near)])[:, :2].ravel().tolist()
    return {*with_samples(db, near, context), *people.marked_of_same_people(db, near)}


def row_weights(db: Database, stored: Placed, unsettled: Collection[int]) -> np.ndarray:
    """How many sightings each of those that were read stands for. The unsettled stand for one."""
    read = Counter(one.person for one in stored.values())
    settled = Counter(one.person for n, one in stored.items() if n not in unsettled)
    sizes = people.sizes_of(db, list(stored))
    unread = {person: sizes.get(person, count) - count for person, count in read.items()}
    return np.array(
        [
            1 if n in unsettled else 1 + unread[one.person] / settled[one.person]
            for n, one in stored.items()
        ]
    )


def followers(stored: Placed, placed: Placed, unsettled: Collection[int]) -> Placed:
    """The `stored` sightings that were not read, each placed with its person's sample."""
    samples: dict[int, list[int]] = defaultdict(list)
    for sighting in placed.keys() & stored.keys() - {*unsettled}:
        if placed[sighting].person != -sighting:  # A fixture has left its person.
            samples[stored[sighting].person].append(sighting)
    leads = {}
    for person, own in samples.items():
        was, now = (max(places[n].confidence for n in own) for places in (stored, placed))
        leads[person] = placed[min(own)]._replace(confidence=now if now < was else 1)
    return {
        n: Membership(lead.person, min(old.confidence, lead.confidence), lead.doubt)
        for n, old in stored.items()
        if n not in placed and (lead := leads.get(old.person))
    }


def objections(
    db: Database, stored: Placed, placed: Placed, unsettled: Collection[int]
) -> set[int]:
    """Sightings that speak against the new groups, and must be among those that are read.

    They are a pair from each two people who were in one view at once, and the first and last
    sighting of each person in a group that lasts more than a day.
    """
    ids, *outlines = gallery.outlines(db, list(placed))
    rows = SightingColumns.outlined(ids, *outlines)
    groups = np.array([placed[n].person for n in ids.tolist()])
    people_were = np.array([-n if n in unsettled else stored[n].person for n in ids.tolist()])
    pairs = rows.together(rows).T
    pairs = pairs[groups[pairs[:, 0]] == groups[pairs[:, 1]]]
    pairs = pairs[people_were[pairs[:, 0]] < people_were[pairs[:, 1]]]
    found = [pairs[np.unique(people_were[pairs], axis=0, return_index=True)[1]].ravel()]
    for group in np.unique(groups):
        own = np.flatnonzero(groups == group)
        if rows.ends_s[own].max() - rows.starts_s[own].min() > DAY_S:
            for key in (rows.starts_s, -rows.ends_s):
                order = own[key[own].argsort(kind="stable")]
                found.append(order[np.unique(people_were[order], return_index=True)[1]])
    return set(ids[np.concatenate(found)].tolist())
