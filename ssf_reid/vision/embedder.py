"""Turn crops of people into unit vectors that lie close for the same person."""

from collections.abc import Sequence

import numpy as np

from ssf_reid.appearance.descriptors import unit
from ssf_reid.pictures import resized
from ssf_reid.vision import catalogue


class Embedder:
    def __init__(self, model: catalogue.Model | None = None, device: str = "CPU") -> None:
        self.model = model or catalogue.default_model("embedder")
        self._network = catalogue.load(self.model, device)

    def __call__(self, crops_bgr: Sequence[np.ndarray] | np.ndarray) -> np.ndarray:
        """Shape (len(crops), embedding size). The crops may be of any size."""
        assert self.model.size_wh
        outputs = [self._network(resized(crop, self.model.size_wh)).ravel() for crop in crops_bgr]
        return unit(np.stack(outputs))
