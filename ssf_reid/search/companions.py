"""Who was with someone: the people who moved beside them, in step."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ssf_reid.search.walks import Walks
from ssf_reid.storage.database import Database
from ssf_reid.storage.gallery import ids_in_view_with
from ssf_reid.storage.marks import confirmed_with
from ssf_reid.storage.paths import StoredPath, paths_in
from ssf_reid.storage.people import of_same_people

STEP_S, STRIDE_STEPS = 0.2, 5
"""Paths are compared this often, and a velocity is taken over this many steps."""
BESIDE_HEIGHTS, DEPTH_FACTOR, HEIGHT_RATIO = 1.0, 2.0, 2.0
"""Two people are side by side within about a body's height. The ground is foreshortened, so a gap
up the picture counts for more than one across it. A child may be half as tall as an adult."""
WALKING_HEIGHTS_PER_S, IN_STEP = 0.15, 0.5
"""Both must move this fast, and their velocities differ by less than this share of their speed."""
LEAST_S, LEAST_SHARE = 2.0, 0.4
"""They must keep that up for this long in a view, and for this share of the time that either of
them moves while both are in it. Someone who overtakes does not."""
MOST_IN_VIEW = 5000


@dataclass(frozen=True)
class Companion:
    """A person who moved beside the one asked about, with the sightings in which they did."""

    person: int
    sightings: list[int]
    cameras: list[str]
    together_s: float


def together_s(first: StoredPath, second: StoredPath) -> float:
    """For how long two paths in one view moved side by side, or 0 if that looks like chance."""
    times_s = np.arange(max(first.start_s, second.start_s), min(first.end_s, second.end_s), STEP_S)
    if len(times_s) <= STRIDE_STEPS or first.clock != second.clock:
        return 0
    places = np.array([_places(path, times_s) for path in (first, second)])
    ground, heights = places[..., :2] * (1, DEPTH_FACTOR), places[..., 2].clip(min=1)
    height = heights.mean(axis=0)
    near = np.linalg.norm(ground[0] - ground[1], axis=1) < BESIDE_HEIGHTS * height
    near &= heights.max(axis=0) < HEIGHT_RATIO * heights.min(axis=0)

    moves = ground[:, STRIDE_STEPS:] - ground[:, :-STRIDE_STEPS]
    lengths = np.linalg.norm(moves, axis=2)
    walking = lengths > WALKING_HEIGHTS_PER_S * STEP_S * STRIDE_STEPS * height[STRIDE_STEPS:]
    in_step = np.linalg.norm(moves[0] - moves[1], axis=1) < IN_STEP * lengths.mean(axis=0)
    strides = near[STRIDE_STEPS:] & near[:-STRIDE_STEPS] & walking.all(axis=0) & in_step
    if not strides.any() or strides.sum() < LEAST_SHARE * walking.any(axis=0).sum():
        return 0
    seconds = STEP_S * np.count_nonzero(np.convolve(strides, np.ones(STRIDE_STEPS)))
    return float(seconds) if seconds >= LEAST_S else 0


def _places(path: StoredPath, times_s: np.ndarray) -> np.ndarray:
    """Rows of the feet's x and y, and the height, at these times."""
    walk = Walks.of([path])
    columns = (*walk.feet_xy, walk.heights)
    return np.column_stack([np.interp(times_s, walk.times_s, column) for column in columns])


def companions_of(db: Database, sighting: int) -> list[Companion]:
    """Those who moved beside a sighting's person: first by cameras shared, then by time."""
    own = of_same_people(db, confirmed_with(db, sighting))
    shared: dict[int, list[tuple[StoredPath, float]]] = defaultdict(list)
    for path in list(paths_in(db, own)):
        others = np.setdiff1d(ids_in_view_with(db, [path.sighting], MOST_IN_VIEW), own)
        for other in paths_in(db, others):
            if beside_s := together_s(path, other):
                shared[other.person].append((other, beside_s))
    found = [
        Companion(
            person,
            sorted({path.sighting for path, _ in spells}),
            sorted({path.camera for path, _ in spells}),
            round(sum(seconds for _, seconds in spells), 1),
        )
        for person, spells in shared.items()
    ]
    return sorted(found, key=lambda one: (-len(one.cameras), -one.together_s, one.person))
