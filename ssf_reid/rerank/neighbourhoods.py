"""Pulling and pushing for a site, where a person may have many sightings, one, or none.

The paper's thresholds are shares of a gallery with one true match. Here they are ratios of cosine
distances, which hold for any model and any size of gallery. The constants were chosen on training
people of Market-1501 and on CUHK03.
"""

import numpy as np

ROUNDS = 3
REACH = 0.2
"""A link weakens by e over this share of the mean distance."""
ONE_WAY = 0.7
"""The strength of a link to a neighbour that does not return it."""
PROBE_HOLD = 2.0
CENTRING = 0.5
GROUPED, SCATTERED = 0.33, 0.43
"""Nearest over mean distance: under 0.32 where people recur, over 0.5 where nobody does."""
FEWEST, ENOUGH = 20, 60
ROWS_IN_CACHE = 16


def evidence(among: np.ndarray) -> float:
    """From 0 to 1, how clearly a shortlist's cosines (m, m) show people seen more than once.

    Where they do not, a sighting's neighbours are strangers, and pulling would only do harm.
    """
    if len(among) <= FEWEST:
        return 0.0
    nearest = 1 - np.median(np.partition(among, -2, axis=1)[:, -2])
    grouped = np.interp(nearest / _spread(among), (GROUPED, SCATTERED), (1, 0))
    return float(grouped * np.interp(len(among), (FEWEST, ENOUGH), (0, 1)))


def pulled(
    cosines: np.ndarray, among: np.ndarray, neighbours: int, apart: np.ndarray | None = None
) -> np.ndarray:
    """The probe's cosines (m,) after it and each sighting have moved towards their neighbours.

    Every new vector is a mixture of the old ones, so the cosines (m, m) are all that is needed.
    """
    graph = np.block([[np.float32(1), cosines], [cosines[:, None], among]])
    reach = REACH * _spread(graph)
    allowed = np.ones(graph.shape, bool)
    if apart is not None:
        allowed[1:, 1:] = ~apart | np.eye(len(apart), dtype=bool)
    for number in range(ROUNDS):
        links = _links(np.where(allowed, graph, -np.inf), neighbours, reach)
        # What the whole shortlist has in common tells none of it apart.
        centring = CENTRING if number == 0 else 0
        graph = _mixed(_mixed(graph, *links, centring).T.copy(), *links, centring)
        shrink = graph.diagonal().clip(min=1e-12) ** -0.5
        graph *= np.outer(shrink, shrink)
    return graph[0, 1:]


def pushed(
    cosines: np.ndarray, away: np.ndarray, probe_away: np.ndarray, recurring: float
) -> np.ndarray:
    """How much (m,) nearer each sighting is to someone who is not the probe than to the probe.

    `away` (m, k) and `probe_away` (k,) are cosines to the dissimilar sightings. A rejected
    look-alike claims all that is nearer to it. One far from the probe claims only its own close
    copies, and only as far as `recurring`, the `evidence`, says that there are any.
    """
    distances = 1 - cosines[:, None]
    claims = distances * np.minimum(1, distances / (1 - probe_away).clip(min=1e-6))
    trust = np.where(probe_away > np.median(cosines), 1, recurring)
    return (trust * (claims - (1 - away))).max(axis=1, initial=0)


def _spread(cosines: np.ndarray) -> float:
    return max(1 - float(cosines.mean()), 1e-3)


def _links(graph: np.ndarray, neighbours: int, reach: float) -> tuple[np.ndarray, np.ndarray]:
    """Each row's nearest (m, k), itself among them, and their weights, which sum to 1."""
    count, rows = min(neighbours, len(graph)), np.arange(len(graph))[:, None]
    nearest = np.argpartition(graph, -count, axis=1)[:, -count:]
    cosines = graph[rows, nearest]
    weights = np.exp((cosines - cosines.max(axis=1, keepdims=True)) / reach)
    weights[graph[nearest, rows] < cosines.min(axis=1)[nearest]] *= ONE_WAY
    weights[0, nearest[0] == 0] *= PROBE_HOLD
    return nearest, weights / weights.sum(axis=1, keepdims=True)


def _mixed(
    graph: np.ndarray, nearest: np.ndarray, weights: np.ndarray, centring: float
) -> np.ndarray:
    """Each row as the weighted sum of its nearest, less a share of the mean row."""
    mixed = np.empty_like(graph)
    for start in range(0, len(graph), ROWS_IN_CACHE):
        some = slice(start, start + ROWS_IN_CACHE)
        np.matmul(weights[some, None], graph.take(nearest[some], axis=0), out=mixed[some, None])
    return mixed - centring * graph.mean(axis=0) if centring else mixed
