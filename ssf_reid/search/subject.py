"""Whom a search or a watch is for, and the chance that each of some sightings shows them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ssf_reid.config.pipeline import Pipeline
from ssf_reid.identity.columns import SightingColumns
from ssf_reid.identity.confidence import (
    ALWAYS,
    NEVER,
    SUREST,
    Appearances,
    Odds,
    chances,
    log_prior,
    probe_prior,
)
from ssf_reid.identity.grouping import SURE_FROM, Groups
from ssf_reid.identity.space import Observations, Space
from ssf_reid.search.probe import Photos
from ssf_reid.storage import gallery
from ssf_reid.storage.database import Database
from ssf_reid.storage.people import memberships, of_same_people, searchable_members

MOST_BESIDE = 200
LEAST_RETURN_ODDS = 0.1
"""A search must still find the first person ever to come back."""


class SearchSubject:
    """The person who is looked for, from photos, stored sightings or both, in a site's space."""

    def __init__(
        self,
        db: Database,
        pipeline: Pipeline,
        space: Space,
        photos: Photos | None,
        same: Sequence[int],
        different: Sequence[int],
    ) -> None:
        self._db, self._shape, self._different = db, pipeline.describe.blocks.shape, different
        stored = gallery.rows_by_id(db, self._shape, same) if same else None
        parts = [photos.observed] if photos else []
        observed = Observations.joined(parts + ([Observations.of(stored)] if stored else []))
        self._views = space.place(observed)
        self.space, self.vector = space, space.blend(self._views)
        self._grey, self._heights_px = observed.grey.all(), photos.heights_px if photos else ()
        self.own = (
            SightingColumns.stored(stored, space)
            if stored
            else SightingColumns.of(observed, space)[:0]
        )
        """The sightings that are known to show the person."""

    def columns(self, ids: Sequence[int] | np.ndarray) -> SightingColumns:
        """Stored sightings in the subject's space."""
        rows = gallery.rows_by_id(self._db, self._shape, ids) if len(ids) else None
        return SightingColumns.stored(rows, self.space) if rows else self.own[:0]

    @cached_property
    def others(self) -> SightingColumns:
        """The sightings that are someone else: marked so, or in one view with the person."""
        near = gallery.ids_in_view_with(self._db, self.own.ids, MOST_BESIDE)
        beside = self.columns(np.setdiff1d([*near, *self._different], self.own.ids))
        return beside[beside.apart(self.own).any(axis=1) | np.isin(beside.ids, self._different)]

    def grouped_with(self, most: int | None) -> np.ndarray:
        """The other sightings of the people whom the subject is, or was marked as not being."""
        everyone = of_same_people(self._db, [*self.own.ids, *self._different], most)
        return np.setdiff1d(everyone, self.own.ids)

    def log_ratios(self, odds: Odds, others: Appearances) -> np.ndarray:
        """How much likelier each appearance is to be the subject than not, as a logarithm.

        Views that differ, as when a coat comes off, blend badly. So each also counts alone.
        """
        quality = max([*map(odds.photo_quality, self._heights_px), *self.own.quality])
        vectors = np.vstack([self.vector, self._views])
        own = Appearances(
            vectors, np.full(len(vectors), self._grey), np.full(len(vectors), quality)
        )
        ratios = odds.predicted().log_ratios(own, others)
        return np.maximum(ratios[0], ratios[1:].max(axis=0) - np.log(len(self._views)))


class Rivals:
    """The sightings that a subject is compared with, grouped into the people that are sure.

    Those that the site groups with the subject, and those known to be someone else, are added.
    Fixtures, erased sightings and the subject's own are left out. With `most`, the sightings
    that are grouped with the subject are a sample of about so many.
    """

    def __init__(
        self, db: Database, subject: SearchSubject, *parts: SightingColumns, most: int | None = None
    ) -> None:
        given = np.concatenate([part.ids for part in parts])
        rest = subject.columns(np.setdiff1d(subject.grouped_with(most), given))
        rows = SightingColumns.joined([*parts, rest, subject.others])
        once = np.sort(np.unique(rows.ids, return_index=True)[1])
        once = once[~np.isin(rows.ids[once], subject.own.ids)]
        places, people, belongs = searchable_members(db, rows.ids[once]).T
        self.rows = rows = rows[once[places.astype(int)]]
        self._subject, self._ruled_out = subject, np.isin(rows.ids, subject.others.ids)
        self.links = np.zeros(len(rows))
        """The chance that each is the subject, by how the site has grouped them."""
        stored = memberships(db, subject.own.ids)
        for person, confidence, _ in map(stored.__getitem__, subject.own.ids.tolist()):
            own = people == person
            if self._ruled_out[own].any():  # The grouping is disputed, so it counts for nothing.
                belongs[own] = self.links[own] = 0
            self.links[own] = np.maximum(self.links[own], np.minimum(belongs[own], confidence))
        self._people, self._belongs = people, belongs
        self.groups = Groups(np.where(belongs >= SURE_FROM, people, -rows.ids))

    def confidences(self, wanted: np.ndarray, odds: Odds, people: np.ndarray | float) -> np.ndarray:
        """The chance that each `wanted` row shows the subject.

        `people` says how many different people each row was picked from.
        """
        if not len(wanted):
            return np.zeros(0)
        groups, subject = self.groups, self._subject
        appearances, apart = (
            groups.appearances(self.rows, subject.space),
            self.rows.apart(self.rows),
        )
        people = groups.reduced(np.minimum, np.broadcast_to(people, len(self.rows)))
        # Whoever has been in one of the subject's cameras is the subject only by coming back to it.
        returning = groups.reduced(np.maximum, np.isin(self.rows.cameras, subject.own.cameras))
        to_probe = probe_prior(people, bool(subject.own)) + returning * np.log(
            max(odds.return_odds, LEAST_RETURN_ODDS)
        )
        to_probe = (to_probe + subject.log_ratios(odds, appearances)).clip(NEVER + 1, ALWAYS - 1)
        to_probe = np.maximum(to_probe, _log_odds(groups.reduced(np.maximum, self.links)))
        ruled_out = self._ruled_out | apart[self.links >= SURE_FROM].any(axis=0) & (self.links == 0)
        to_probe[groups.reduced(np.maximum, ruled_out)] = NEVER

        barred, of_wanted = groups.greatest(apart), groups.of_row[wanted]
        asked = np.union1d(of_wanted, np.flatnonzero(barred[of_wanted].any(axis=0)))
        between = odds.log_ratios(appearances[asked], appearances) + log_prior(people.max(), True)
        person, belongs = (groups.reduced(np.maximum, x) for x in (self._people, self._belongs))
        joined = (person[asked, None] == person) * np.minimum.outer(belongs[asked], belongs)
        between = np.maximum(between, _log_odds(joined))
        between[barred[asked]] = NEVER
        between[np.arange(len(asked)), asked] = ALWAYS
        found = chances(to_probe[asked], to_probe[None], between)
        if len(subject.own) > 1:
            # Sightings marked as one may look unlike, so a match need not resemble all of them.
            rest = np.where(groups.reduced(np.maximum, self.links) >= SURE_FROM, NEVER, to_probe)
            found = np.maximum(found, chances(to_probe[asked], rest[None], between))
        found = _shared(found, barred[np.ix_(asked, asked)])[asked.searchsorted(of_wanted)]
        in_company = groups.sizes[of_wanted] > 1
        found = np.where(in_company, np.minimum(found, self._belongs[wanted]), found)
        links = self.links[wanted].clip(max=SUREST)
        return np.maximum(found, np.where(links >= SURE_FROM, links, 0))


def _shared(chances: np.ndarray, apart: np.ndarray) -> np.ndarray:
    """Scale down the chances of two who cannot be one person, so that they add up to 1 at most."""
    rivals = (apart * chances).max(axis=1)
    odds, rival_odds = chances / (1 - chances), rivals / (1 - rivals)
    return np.where(chances + rivals > 1, odds / (odds + rival_odds).clip(min=1e-12), chances)


def _log_odds(chances: np.ndarray) -> np.ndarray:
    chances = chances.clip(np.exp(NEVER + 1), SUREST)
    return np.log(chances / (1 - chances))
