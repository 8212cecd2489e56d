"""The peer for re-ranking: k-reciprocal encoding (Zhong, Zheng, Cao and Li 2017).

It is written to be quick: sparse throughout, and no n x n matrix is ever held whole.
"""

import numpy as np
from scipy import sparse

K1, K2, BLEND = 20, 6, 0.3
CHUNK_ROWS = 512


def k_reciprocal(probes: np.ndarray, gallery: np.ndarray) -> np.ndarray:
    """Distances (probes, gallery) between unit vectors, as published: all share one new graph."""
    points = np.vstack([probes, gallery])
    graph = Graph(points)
    distances = 1 - probes @ points.T
    for row, plain in enumerate(distances):
        distances[row] = graph.blended(plain, graph.codes[[row]].toarray()[0])
    return distances[:, len(probes) :]


class Graph:
    """Each point's code: weights on its expanded k-reciprocal neighbours."""

    def __init__(self, points: np.ndarray) -> None:
        nearest, self._near, farthest = _neighbours(points)
        self._narrow = _reciprocal(nearest[:, : K1 // 2 + 1])
        self._raw = self._expanded(_reciprocal(nearest))
        for row, point in enumerate(points):
            span = slice(*self._raw.indptr[row : row + 2])
            distances = 1 - points[self._raw.indices[span]] @ point
            self._raw.data[span] = _weights(distances / farthest[row])
        self.codes = (_marks(nearest[:, :K2]) @ self._raw / K2).tocsr()
        self._postings = self.codes.T.tocsr()

    def attached(self, distances: np.ndarray) -> np.ndarray:
        """Re-rank the cosine distances of a probe that joins the graph and changes none of it."""
        nearest = np.argpartition(distances, K1)[:K1]
        nearest = nearest[distances[nearest].argsort()]
        wide = np.zeros((1, len(distances)), np.float32)
        wide[0, nearest] = distances[nearest] <= self._near[nearest, -1]
        members = self._expanded(sparse.csr_array(wide)).indices
        code = self._raw[nearest[: K2 - 1]].sum(axis=0)
        code[members] += _weights(distances[members] / distances.max())
        return self.blended(distances, code / code.sum())

    def blended(self, plain: np.ndarray, code: np.ndarray) -> np.ndarray:
        """The Jaccard distance between codes, blended with the plain cosine distance."""
        members = np.flatnonzero(code)
        lists = self._postings[members]
        least = np.minimum(lists.data, np.repeat(code[members], np.diff(lists.indptr)))
        shared = np.bincount(lists.indices, least, len(plain)).astype(np.float32)
        return (1 - BLEND) * (1 - shared / (2 - shared)) + BLEND * plain / plain.max()

    def _expanded(self, wide: sparse.csr_array) -> sparse.csr_array:
        """A neighbour brings its narrow set along if over two thirds of that is in the wide set."""
        inside = ((wide @ self._narrow) * wide).tocoo()
        sizes = np.diff(self._narrow.indptr)[inside.col]
        inside.data = (inside.data > 2 / 3 * sizes).astype(np.float32)
        return (wide + inside @ self._narrow).tocsr()


def _weights(distances: np.ndarray) -> np.ndarray:
    weights = np.exp(-distances)
    return weights / weights.sum()


def _neighbours(points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each point with its nearest K1 in order, their distances, and the greatest distance."""
    nearest, near, farthest = [], [], []
    for start in range(0, len(points), CHUNK_ROWS):
        distances = 1 - points[start : start + CHUNK_ROWS] @ points.T
        few = np.argpartition(distances, K1, axis=1)[:, : K1 + 1]
        found = np.take_along_axis(distances, few, axis=1)
        nearest.append(np.take_along_axis(few, found.argsort(axis=1), axis=1))
        near.append(np.sort(found, axis=1))
        farthest.append(distances.max(axis=1))
    return np.vstack(nearest), np.vstack(near), np.hstack(farthest)


def _marks(nearest: np.ndarray) -> sparse.csr_array:
    rows, count = nearest.shape
    ones, starts = np.ones(nearest.size, np.float32), count * np.arange(rows + 1)
    return sparse.csr_array((ones, nearest.flatten(), starts), (rows, rows))


def _reciprocal(nearest: np.ndarray) -> sparse.csr_array:
    marks = _marks(nearest)
    return marks * marks.T
