"""Group sightings into people, by agglomerative clustering under constraints."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ssf_reid.identity.columns import SightingColumns
from ssf_reid.identity.confidence import ALWAYS, NEVER, Appearances, Odds, chances, log_prior
from ssf_reid.identity.space import Space
from ssf_reid.times import DAY_S

MERGE_THRESHOLDS = (0.97, 0.9, 0.75, 0.5)
"""Merges are made in rounds, surest first. The last is the least chance that joins two."""
SURELY_KNOWN, LEAST_SHARE = 0.9, 0.35
"""Someone who is surely one of a few look-alikes joins the likeliest, from this chance up. Left
alone, they would be counted as one more."""
USUAL_RETURNS, MOST_SHARED = 0.3, 3
"""Where fewer than this share of sightings are a return to a camera, a return is that much less
likely. That counts once for each camera, up to so many."""
SURE_FROM = 0.75
"""A search treats the sightings that joined a person at this confidence as one."""
HOPELESS = 0.05
"""To save time, a group whose best chance is under this waits until the others have settled."""
LEAST_WEIGHT = 0.05
"""A sighting counts in its person's vector by its quality, and never for less than this."""


@dataclass(frozen=True, eq=False)
class PairConstraints:
    """Cannot-link constraints and prior odds between n sightings. Both are (n, n)."""

    apart: np.ndarray
    """True for the pairs that cannot be one person."""
    cues: np.ndarray
    """The odds that time and place add to a pair's prior odds of being one person."""


@dataclass(frozen=True, eq=False)
class Grouping:
    """Each of n sightings' person."""

    labels: np.ndarray
    """Equal for the sightings of one person."""
    confidence: np.ndarray
    """The chance that each belongs with the rest of its person."""
    doubt: np.ndarray
    """The chance that each one's person is also another of these people."""

    @classmethod
    def separate(cls, count: int) -> Self:
        """Every sighting as a person of its own."""
        return cls(np.arange(count), np.ones(count), np.zeros(count))


class Groups:
    """The rows that share each label. Groups are numbered in order of their labels."""

    def __init__(self, labels: np.ndarray) -> None:
        _, self.of_row, self.sizes = np.unique(labels, return_inverse=True, return_counts=True)
        self._order = self.of_row.argsort(kind="stable")
        self._firsts = self.sizes.cumsum() - self.sizes

    def __len__(self) -> int:
        return len(self.sizes)

    def reduced(self, how: np.ufunc, values: np.ndarray) -> np.ndarray:
        """One value for each group from one for each row, as by `np.maximum`."""
        return how.reduceat(values[self._order], self._firsts)

    def greatest(self, pairs: np.ndarray) -> np.ndarray:
        """The greatest value (k, k) between each two groups, from a sparse matrix of the rows'."""
        rows, columns = np.divmod(np.flatnonzero(pairs), len(pairs))
        between = np.zeros((len(self), len(self)), pairs.dtype)
        np.maximum.at(between, (self.of_row[rows], self.of_row[columns]), pairs[rows, columns])
        return between

    def appearances(self, rows: SightingColumns, space: Space) -> Appearances:
        """Each group as the mean of its sightings, weighted by quality."""
        weights = rows.quality.clip(min=LEAST_WEIGHT)
        sums = self.reduced(np.add, weights[:, None] * rows.vectors)
        grey = self.reduced(np.minimum, rows.grey)
        return Appearances(space.rescaled(sums), grey, self.reduced(np.maximum, rows.quality))


def group(
    rows: SightingColumns,
    space: Space,
    odds: Odds,
    links: PairConstraints,
    start: Grouping,
    unsettled: np.ndarray,
    anchors: Sequence[int] | np.ndarray | None = None,
    weights: np.ndarray | None = None,
) -> Grouping:
    """Merge the people of `start` for as long as two are likelier one person than not.

    Only people who hold an `unsettled` sighting look for a partner. Nobody is joined across more
    than a day. `anchors` are the rows that an operator has marked: a person whom marks have carried
    across days takes sightings within a day of these. With None, days do not matter.
    `weights` say how many sightings each row stands for, where some people are a sample.
    """
    labels, confidence, doubt = (values.copy() for values in vars(start).values())
    returns, seeking, threshold = ReturnRate(rows.cameras), unsettled, MERGE_THRESHOLDS[0]
    while len(groups := Groups(labels)) > 1 and seeking.any():
        seekers = np.flatnonzero(groups.reduced(np.maximum, seeking))
        barred, spans = groups.greatest(links.apart), _Spans(rows, groups, anchors)
        priors = returns.priors(groups) + groups.greatest(links.cues)
        people = groups.appearances(rows, space)
        sizes = groups.sizes if weights is None else groups.reduced(np.add, weights).round()
        partners, chance, known = _partners(odds, people, seekers, priors, barred, spans, sizes)
        sought = np.isin(groups.of_row, seekers)
        doubt[sought] = known[seekers.searchsorted(groups.of_row[sought])]
        claims = np.maximum(
            chance, MERGE_THRESHOLDS[-1] * ((known >= SURELY_KNOWN) & (chance >= LEAST_SHARE))
        )
        if claims.max() < MERGE_THRESHOLDS[-1]:
            if seeking is unsettled:
                return Grouping(labels, confidence, doubt)
            seeking = unsettled  # The merges may have given the hopeless a partner.
            continue
        threshold = max(
            lower for lower in MERGE_THRESHOLDS if lower <= min(threshold, claims.max())
        )
        surest = np.lexsort((-chance, -claims))[: np.count_nonzero(claims >= threshold)]
        into, joined_at = _merges(
            seekers[surest], partners[surest], chance[surest], sizes, barred, spans
        )
        returns.note(into, sizes)
        labels = into[groups.of_row]
        confidence = np.minimum(confidence, joined_at[groups.of_row])
        seeking = np.isin(groups.of_row, seekers[chance > HOPELESS])
    return Grouping(labels, confidence, doubt * (len(groups) > 1))


class ReturnRate:
    """How often people come back to a camera: seldom on a one-way route, often in a room."""

    def __init__(self, cameras: np.ndarray) -> None:
        self._cameras = np.unique(cameras, return_inverse=True)[1]
        self._seen = np.zeros((0, 0), np.float32)
        self._doubtful = 0.0

    def odds(self, groups: Groups) -> float:
        """From 0 to 1: how the share of returns among some groups compares with the usual."""
        self._seen = np.zeros((len(groups), self._cameras.max() + 1), np.float32)
        self._seen[groups.of_row, self._cameras] = 1
        count = len(self._cameras)
        returns = count - float(self._seen.sum()) - self._doubtful
        return min(1, (returns + 1) / (count + 2) / USUAL_RETURNS)

    def priors(self, groups: Groups) -> np.ndarray:
        """The prior odds (k, k) that two groups are one person, given the cameras that saw both."""
        by_shared = self.odds(groups) ** np.arange(MOST_SHARED + 1)
        by_shared, seen = (
            by_shared * np.exp(log_prior(len(groups) - 1, of_sighting=True)),
            self._seen,
        )
        return by_shared.astype(np.float32)[(seen @ seen.T).clip(max=MOST_SHARED).astype(np.uint8)]

    def note(self, into: np.ndarray, sizes: np.ndarray) -> None:
        """Stop counting the returns that a merge of two multi-sighting groups implies.

        If the two are look-alikes, counting those would make each such mistake invite the next.
        """
        whole = (into != np.arange(len(into))) & (sizes > 1)
        self._doubtful += float((self._seen[whole] * self._seen[into[whole]]).sum())


class _Spans:
    """Each group's first and last moment, to keep a person within a day."""

    def __init__(
        self, rows: SightingColumns, groups: Groups, anchors: Sequence[int] | np.ndarray | None
    ) -> None:
        self._matters = anchors is not None and np.ptp([rows.starts_s, rows.ends_s]) > DAY_S
        self._starts_s = groups.reduced(np.minimum, rows.starts_s)
        self._ends_s = groups.reduced(np.maximum, rows.ends_s)
        self._anchors_s: dict[int, list[float]] = {}
        for row in () if anchors is None else anchors:
            own = int(groups.of_row[row])
            if self._ends_s[own] - self._starts_s[own] > DAY_S:
                self._anchors_s.setdefault(own, []).append(rows.starts_s[row])

    def too_long(self, some: np.ndarray, others: np.ndarray) -> np.ndarray:
        """Which pairs (some, others) would make one person last more than a day."""
        if not self._matters:
            return np.zeros((len(some), len(others)), bool)
        long = self._over_a_day(self._starts_s[some], self._ends_s[some], others)
        for own, times_s in self._anchors_s.items():
            at_s = np.array(times_s)
            long[some == own] = self._over_a_day(at_s, at_s, others).all(axis=0)
            long.T[others == own] = self._over_a_day(at_s, at_s, some).all(axis=0)
        return long

    def join(self, kept: int, ended: int) -> None:
        """Widen one group's span to take in another's."""
        self._starts_s[kept] = self._starts_s[[kept, ended]].min()
        self._ends_s[kept] = self._ends_s[[kept, ended]].max()

    def _over_a_day(self, starts_s: np.ndarray, ends_s: np.ndarray, of: np.ndarray) -> np.ndarray:
        last_s = np.maximum.outer(ends_s, self._ends_s[of])
        return last_s - np.minimum.outer(starts_s, self._starts_s[of]) > DAY_S


def _partners(
    odds: Odds,
    people: Appearances,
    seekers: np.ndarray,
    priors: np.ndarray,
    barred: np.ndarray,
    spans: _Spans,
    sizes: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The likeliest partner of each group in `seekers`, and the chance that the two are one.

    That chance is the lesser of the two directions. Third comes the chance that the seeker is any
    larger group, so that each uncertain pair counts once.
    """

    def log_odds(some: np.ndarray) -> np.ndarray:
        values = odds.log_ratios(people[some], people) + np.log(priors[some])
        values = values.clip(NEVER + 1, ALWAYS - 1)
        values[barred[some]] = NEVER
        values[np.arange(len(some)), some] = NEVER
        return values

    each, everyone = np.arange(len(seekers)), np.arange(len(people))
    forward = log_odds(seekers)
    joinable = np.where(spans.too_long(seekers, everyone), np.float32(NEVER), forward)
    partners = joinable.argmax(axis=1)
    own = joinable[each, partners]
    precedence = sizes - everyone / len(people)
    larger = np.exp(joinable).sum(axis=1, where=precedence > precedence[seekers, None], dtype=float)
    chance = np.zeros(len(seekers))
    # The chance of a pair at such low odds is too small to matter, and most pairs are so.
    hopeful = np.flatnonzero(own > -5)
    each, own, forward = np.arange(len(hopeful)), own[hopeful], forward[hopeful]
    backward, sides = log_odds(partners[hopeful]), []
    for probes, candidates, selves in (
        (forward, backward, partners[hopeful]),
        (backward, forward, seekers[hopeful]),
    ):
        candidates = candidates.copy()
        candidates[each, selves] = ALWAYS
        sides.append(chances(own, probes, candidates))
    chance[hopeful] = np.minimum(*sides)
    return partners, chance, larger / (1 + larger)


def _merges(
    seekers: np.ndarray,
    partners: np.ndarray,
    chance: np.ndarray,
    sizes: np.ndarray,
    barred: np.ndarray,
    spans: _Spans,
) -> tuple[np.ndarray, np.ndarray]:
    """The group that each group goes into, and the chance at which it went, for one round.

    The smaller of a pair goes into the larger. A group that has gone into another takes no further
    part in the round, so that no chain of resemblances joins its two unlike ends.
    """
    into, joined_at, grown = np.arange(len(sizes)), np.ones(len(sizes)), set()
    for pair, at in zip(np.c_[seekers, partners].tolist(), chance.tolist(), strict=True):
        kept, ended = sorted(pair, key=lambda n: (n not in grown, -sizes[n], n))
        if into[kept] != kept or into[ended] != ended or ended in grown or barred[kept, ended]:
            continue
        if not spans.too_long(np.array([kept]), np.array([ended])).item():
            into[ended], joined_at[ended] = kept, at
            barred[kept] |= barred[ended]
            spans.join(kept, ended)
            grown.add(kept)
    return into, joined_at
