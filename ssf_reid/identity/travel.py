"""How long people take between cameras, learned from the people that a site is sure of."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LEAST_TRIPS = 12
MOST_BINS = 12
UNUSUAL_SHARE = 0.2
"""This share of people is taken to keep no timetable, so a time alone never rules anyone out."""
MOST_EVIDENCE = 3.0
"""In log odds. Whoever walks beside the person keeps the same timetable."""


@dataclass(frozen=True, eq=False)
class Route:
    """The time from the middle of a sighting in `first` to that of one in `second`.

    It is negative when the person goes the other way.
    """

    first: str
    second: str
    trips: int
    edges_s: np.ndarray
    """(k + 1,): each bin holds as many trips as any other."""
    ratios: np.ndarray
    """(k,): how much likelier one person is than two strangers to show a time in each bin."""

    @property
    def usual_s(self) -> int:
        """The median time, whichever way."""
        return round(float(np.median(np.abs(self.edges_s))))

    def evidence(self, gaps_s: np.ndarray) -> np.ndarray:
        """The log of the likelihood ratio of each gap."""
        ratios = np.r_[0, self.ratios, 0][self.edges_s.searchsorted(gaps_s)]
        return np.log(UNUSUAL_SHARE + (1 - UNUSUAL_SHARE) * ratios)


def trips(people: np.ndarray, cameras: np.ndarray, times_s: np.ndarray) -> np.ndarray:
    """Pairs (p, 2) of rows: each sighting, with its person's nearest in each other camera."""
    same = (people[:, None] == people) & (cameras[:, None] != cameras)
    one, other = np.nonzero(same)
    order = np.argsort(np.abs(times_s[one] - times_s[other]), kind="stable")
    codes = np.unique(cameras, return_inverse=True)[1]
    nearest = order[np.unique((one * len(cameras) + codes[other])[order], return_index=True)[1]]
    return np.c_[one[nearest], other[nearest]]


def learn_routes(cameras: np.ndarray, times_s: np.ndarray, pairs: np.ndarray) -> tuple[Route, ...]:
    """Learn routes from each sighting's camera and time, and `pairs` (p, 2) of one person's rows.

    A sighting whose time cannot be trusted has an empty name for its camera.
    """
    pairs = np.unique(np.vstack([pairs, pairs[:, ::-1]]), axis=0)
    origins, ends = cameras[pairs].T
    routes = []
    for first, second in itertools.combinations(sorted(set(cameras.tolist()) - {""}), 2):
        own = pairs[(origins == first) & (ends == second)]
        count = min(len(np.unique(side)) for side in own.T)
        if count < LEAST_TRIPS:
            continue
        gaps_s = times_s[own[:, 1]] - times_s[own[:, 0]]
        bins = min(MOST_BINS, math.isqrt(count))
        edges_s = np.quantile(gaps_s, np.linspace(0.02, 0.98, bins + 1))
        edges_s += np.linspace(-1, 1, bins + 1)  # No bin is empty, even if all trips are alike.
        left_s, arrived_s = times_s[cameras == first], np.sort(times_s[cameras == second])
        anyone = np.diff(arrived_s.searchsorted(left_s[:, None] + edges_s).sum(axis=0))
        ratios = len(left_s) * len(arrived_s) / bins / (anyone + 1)
        routes.append(Route(first, second, count, edges_s, ratios))
    return tuple(routes)


def time_evidence(
    routes: Sequence[Route], cameras: np.ndarray, times_s: np.ndarray, first: int | None = None
) -> np.ndarray:
    """What the times of each two of n sightings say for their being the same person.

    In log odds (n, n), and 0 where no route is known. With `first`, only so many rows are given.
    """
    evidence = np.zeros((len(cameras[:first]), len(cameras)))
    rows = {name: np.flatnonzero(cameras == name) for name in {*cameras.tolist()}}
    for route in routes:
        for start, end, sign in ((route.first, route.second, 1), (route.second, route.first, -1)):
            if start in rows and end in rows:
                left, arrived = rows[start][rows[start] < len(evidence), None], rows[end]
                evidence[left, arrived] = route.evidence(sign * (times_s[arrived] - times_s[left]))
    return evidence
