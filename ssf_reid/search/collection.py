"""A gallery as arrays, whether it comes from a site or from a benchmark."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ssf_reid.appearance.descriptors import Descriptors, unit
from ssf_reid.index.voting import WeightedIndex
from ssf_reid.search.settings import VoteSettings

SAMPLE_SIZE = 256


def vectors(descriptors: Descriptors) -> tuple[np.ndarray, np.ndarray]:
    """Both descriptors as unit rows."""
    return descriptors.embedding, unit(descriptors.colour.reshape(len(descriptors), -1))


def blocks(descriptors: Descriptors, settings: VoteSettings) -> np.ndarray:
    """What votes: shape (n, blocks, size)."""
    if settings.on == "colour":
        return descriptors.colour
    return descriptors.embedding.reshape(len(descriptors), settings.slices, -1)


@dataclass(frozen=True, eq=False)
class Collection:
    descriptors: Descriptors
    settings: VoteSettings
    cameras: np.ndarray | None = None
    spans_s: np.ndarray | None = None
    """Shape (n, 2): each sighting's start and end."""

    def __len__(self) -> int:
        return len(self.descriptors)

    @cached_property
    def vectors(self) -> tuple[np.ndarray, np.ndarray]:
        return vectors(self.descriptors)

    @cached_property
    def lists(self) -> WeightedIndex | None:
        if len(self) < self.settings.exact_below:
            return None
        return WeightedIndex.build(blocks(self.descriptors, self.settings), self.settings.lists)

    @cached_property
    def sample(self) -> np.ndarray:
        """A fixed random few rows, whose far end stands for who the probe is not."""
        return np.random.default_rng(0).permutation(len(self))[:SAMPLE_SIZE]

    def apart(self, rows: np.ndarray) -> np.ndarray | None:
        """Which pairs were in one view at once, and so are different people."""
        if self.cameras is None or self.spans_s is None:
            return None
        cameras, (starts, ends) = self.cameras[rows], self.spans_s[rows].T
        together_s = np.minimum.outer(ends, ends) - np.maximum.outer(starts, starts)
        return (cameras[:, None] == cameras) & (together_s > 0.5) & ~np.eye(len(rows), dtype=bool)
