"""Both descriptors of a crop, made in the same way for sightings and for probes."""

import hashlib
from collections.abc import Callable, Sequence

import numpy as np

from ssf_reid.appearance.blocks import BlockSettings, block_features
from ssf_reid.appearance.descriptors import Descriptors
from ssf_reid.pictures import resized
from ssf_reid.vision.catalogue import Model
from ssf_reid.vision.embedder import Embedder

COLOUR_WH = (64, 128)
Embed = Callable[[Sequence[np.ndarray] | np.ndarray], np.ndarray]


def fingerprint(model: Model, blocks: BlockSettings) -> str:
    """Descriptors can be compared only if this is equal."""
    return hashlib.sha256(f"{model.fingerprint} {blocks}".encode()).hexdigest()[:16]


class Describer:
    def __init__(
        self,
        model: Model,
        blocks: BlockSettings,
        device: str = "CPU",
        embedder: Embed | None = None,
    ) -> None:
        self.model = model
        self.fingerprint = fingerprint(model, blocks)
        self._blocks = blocks
        self._embedder = embedder or Embedder(model, device)

    def __call__(self, crops_bgr: Sequence[np.ndarray] | np.ndarray) -> Descriptors:
        small = [resized(crop, COLOUR_WH) for crop in crops_bgr]
        return Descriptors(self._embedder(crops_bgr), block_features(small, self._blocks))
