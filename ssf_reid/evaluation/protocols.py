"""Who is trained on, who is searched for, and among whom."""

from dataclasses import dataclass

import numpy as np

from ssf_reid.errors import InputError
from ssf_reid.evaluation.datasets import Dataset

TRIALS = 10


@dataclass(frozen=True, eq=False)
class Trial:
    """Row numbers into a data set."""

    probes: np.ndarray
    gallery: np.ndarray
    training: np.ndarray
    """(2, people): each training person in the probe camera and in the gallery camera."""
    seed: int


def single_shot_trials(dataset: Dataset, trials: int = TRIALS, seed: int = 0) -> list[Trial]:
    """Random halves of the people, with one crop of each in each camera. An odd one trains.

    The gallery is shuffled, so that its order says nothing of which probe matches what.
    """
    views = [np.flatnonzero(dataset.is_probe), np.flatnonzero(~dataset.is_probe)]
    people = np.intersect1d(dataset.people[views[0]], dataset.people[views[1]])
    if len(people) < 4:
        raise InputError(f"only {len(people)} people are in both cameras: a trial needs 4 or more")
    shots = [[view[dataset.people[view] == person] for person in people] for view in views]
    made = []
    for number in range(seed, seed + trials):
        rng = np.random.default_rng(number)
        pairs = np.array([[rng.choice(rows) for rows in view] for view in shots])
        test, training = np.split(rng.permutation(pairs, axis=1), [len(people) // 2], axis=1)
        made.append(Trial(test[0], rng.permutation(test[1]), training, number))
    return made


def fixed_trial(dataset: Dataset, trials: int = 1, seed: int = 0) -> list[Trial]:
    """Market-1501's one split, however many trials are asked for. Nobody is trained on."""
    gallery = np.random.default_rng(seed).permutation(np.flatnonzero(~dataset.is_probe))
    return [Trial(np.flatnonzero(dataset.is_probe), gallery, np.empty((2, 0), int), seed)]


def truth(dataset: Dataset, trial: Trial) -> tuple[np.ndarray, np.ndarray]:
    """Which gallery items (probes, n) are right, and which are ignored.

    Finding a person again in the probe's own camera counts neither for nor against.
    """
    same = dataset.people[trial.probes, None] == dataset.people[trial.gallery]
    ignored = same & (dataset.cameras[trial.probes, None] == dataset.cameras[trial.gallery])
    return same & ~ignored, ignored
