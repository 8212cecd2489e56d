"""The product's search, with travel times that the gallery teaches without its labels."""

import itertools

import numpy as np

from ssf_reid.errors import UsageError
from ssf_reid.evaluation.baselines import Task
from ssf_reid.evaluation.datasets import Dataset
from ssf_reid.evaluation.product import ProductSearch
from ssf_reid.identity.columns import SightingColumns
from ssf_reid.identity.confidence import ImpostorScores, log_prior
from ssf_reid.identity.travel import MOST_EVIDENCE, learn_routes, time_evidence

MARKET_FPS = 25


def journey(task: Task) -> np.ndarray:
    """Each probe's camera and time move its matches' scores, as a visit's do in a journey."""
    dataset, trial, search = task.features.dataset, task.trial, ProductSearch()
    if not dataset.frames.any():
        raise UsageError("journey needs each crop's camera and time, which only market gives")
    gallery, names, times_s = search.gallery(task), dataset.cameras.astype(str), _times_s(dataset)
    cosines = gallery.sample @ gallery.sample.T
    cosines = cosines[np.triu_indices(len(cosines), 1)]
    impostors = ImpostorScores.learn(cosines, np.ones(len(cosines)), len(gallery.sample), 0)
    sure = _mutual_best(gallery.settled, impostors)
    routes = learn_routes(names[trial.gallery], times_s[trial.gallery], sure)
    distances = task.distances("cosine")
    for probe, row, found in zip(trial.probes, distances, search.searches(task), strict=True):
        both = np.r_[probe, trial.gallery[found.rows]]
        evidence = time_evidence(routes, names[both], times_s[both], first=1)[0, 1:]
        odds = impostors.log_ratios(2 * found.scores - 1)
        odds += evidence.clip(max=MOST_EVIDENCE)
        row[found.rows] = odds.min() - odds - 1
    return distances


def _mutual_best(rows: SightingColumns, impostors: ImpostorScores) -> np.ndarray:
    """Pairs (p, 2) of crops that are each other's best in two cameras, and likelier than not."""
    cameras = [np.flatnonzero(rows.cameras == code) for code in np.unique(rows.cameras)]
    vectors, pairs = rows.vectors, [np.empty((0, 2), int)]
    for here, there in itertools.combinations(cameras, 2):
        cosines = vectors[here] @ vectors[there].T
        best = cosines.argmax(axis=1)
        sure = impostors.log_ratios(cosines.max(axis=1)) + log_prior(len(there)) >= 0
        mutual = cosines.argmax(axis=0)[best] == np.arange(len(here))
        pairs.append(np.c_[here, there[best]][sure & mutual])
    return np.vstack(pairs)


def _times_s(dataset: Dataset) -> np.ndarray:
    """A camera's recordings follow one another, and each lasts until its last known frame."""
    lengths = np.zeros((dataset.cameras.max() + 1, dataset.sequences.max() + 1))
    np.maximum.at(lengths, (dataset.cameras, dataset.sequences), dataset.frames)
    starts = lengths.cumsum(axis=1) - lengths
    return (starts[dataset.cameras, dataset.sequences] + dataset.frames) / MARKET_FPS
