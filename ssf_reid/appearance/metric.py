"""Distances between features: plain, or learned from two views of the same people."""

from dataclasses import dataclass

import numpy as np

from ssf_reid.errors import InputError


def squared_l2(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Squared Euclidean distances (n, m) between the rows of (n, d) and (m, d)."""
    lengths = [np.einsum("nd,nd->n", rows, rows) for rows in (first, second)]
    return (lengths[0][:, None] + lengths[1] - 2 * first @ second.T).clip(min=0)


@dataclass(frozen=True, eq=False)
class Metric:
    """A Mahalanobis distance, held as the linear map after which it is Euclidean."""

    projection: np.ndarray
    """(d, kept)"""

    def __call__(self, features: np.ndarray) -> np.ndarray:
        """Features (n, d) as points (n, kept), to be compared by `squared_l2`."""
        return features @ self.projection


def kissme(first: np.ndarray, second: np.ndarray, dimensions: int = 70) -> Metric:
    """KISSME (Köstinger et al. 2012) on the leading principal components.

    Row i of `first` and of `second`, both (n, d), show the same person. The metric is the
    difference of the inverse covariances, less its negative directions.
    """
    points, mixture = _principal(first, second, dimensions)
    same, different = _covariances(*np.split(points, 2))
    same += 1e-6 * np.trace(different) / len(same) * np.eye(len(same))
    gains, axes = np.linalg.eigh(np.linalg.inv(same) - np.linalg.pinv(different, hermitian=True))
    return _metric(first, second, mixture @ (axes * np.sqrt(gains.clip(min=0))))


def xqda(first: np.ndarray, second: np.ndarray, regulariser: float = 1e-3 / 3) -> Metric:
    """XQDA (Liao et al. 2015): KISSME in the subspace where strangers differ more than pairs do.

    Row i of `first` and of `second`, both (n, d), show the same person. `regulariser` is a share of
    a feature's squared length: the default is the published 0.001 for LOMO, where that is 3.
    """
    points, mixture = _principal(first, second, 2 * len(first))
    same, different = _covariances(*np.split(points, 2))
    same += regulariser * np.vdot(first, first) / len(first) * np.eye(len(same))
    white = np.linalg.inv(np.linalg.cholesky(same)).T
    ratios, axes = np.linalg.eigh(white.T @ different @ white)
    # On these axes the covariances are 1 and the ratio, so their inverses differ by 1 - 1 / ratio.
    kept = ratios > 1
    return _metric(
        first, second, mixture @ (white @ (axes[:, kept] * np.sqrt(1 - 1 / ratios[kept])))
    )


def whitening(first: np.ndarray, second: np.ndarray) -> Metric:
    """Shrink the directions in which two views (n, ..., d) of one person differ most.

    Blocks share the one map. Half of the covariance is replaced by its mean variance.
    """
    changes = first - second
    changes = (changes - changes.mean(axis=0)).reshape(-1, first.shape[-1])
    variances, axes = np.linalg.eigh(changes.T @ changes / len(changes))
    return Metric(axes / np.sqrt(variances + variances.mean() + 1e-12))


def _principal(first: np.ndarray, second: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray]:
    """Both views on their principal axes, and each axis as a mixture of the 2n rows.

    Going through the rows' Gram matrix avoids any d x d matrix: LOMO has 26,960 dimensions.
    """
    if first.shape != second.shape or len(first) < 2:
        raise InputError("a metric is learned from two views of the same people, two or more")
    rows = np.vstack([first, second])
    rows = rows - rows.mean(axis=0)
    variances, vectors = np.linalg.eigh((rows @ rows.T).astype(np.float64))
    kept = np.flatnonzero(variances > 1e-6 * variances[-1])[::-1][:most]
    if not len(kept):
        raise InputError("all the training features are equal: no metric can be learned from them")
    vectors, lengths = vectors[:, kept], np.sqrt(variances[kept])
    return vectors * lengths, (vectors - vectors.mean(axis=0)) / lengths


def _covariances(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Of the cross-view differences of the n true pairs, and of all n(n - 1) false ones."""
    n = len(first)
    same = (first - second).T @ (first - second)
    crossed = np.outer(first.sum(axis=0), second.sum(axis=0))
    every = n * (first.T @ first + second.T @ second) - crossed - crossed.T
    return same / n, (every - same) / (n * (n - 1))


def _metric(first: np.ndarray, second: np.ndarray, mixture: np.ndarray) -> Metric:
    of_first, of_second = np.split(mixture.astype(np.result_type(first, np.float32)), 2)
    return Metric(first.T @ of_first + second.T @ of_second)
