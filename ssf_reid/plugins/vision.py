"""Plug-ins in the place of the detector and of the embedder."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ssf_reid.appearance.blocks import BlockSettings
from ssf_reid.appearance.descriptors import unit
from ssf_reid.pictures import resized
from ssf_reid.plugins import loading
from ssf_reid.plugins.loading import Options
from ssf_reid.vision import catalogue
from ssf_reid.vision.crops import CROP_WH
from ssf_reid.vision.describer import Describer
from ssf_reid.vision.detector import Detections, Detector

_KINDS: dict[catalogue.Kind, loading.Kind] = {"detector": "detector", "embedder": "descriptor"}


@dataclass(frozen=True)
class PluginModel(catalogue.Model):
    """It has no files of its own, so it is known by its name, its version and its options."""

    edition: str = ""

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(f"{self.name} {self.edition}".encode()).hexdigest()[:16]


def plugin_model(kind: catalogue.Kind, name: str) -> PluginModel | None:
    """The plug-in of this name, if there is one. None of its code is run."""
    if not (point := loading.installed(_KINDS[kind]).get(name)):
        return None
    stated = dict(point.dist.metadata.json) if point.dist else {}
    licence = stated.get("license_expression") or "see its package"
    return PluginModel(name, kind, Path(), str(licence))


class PluginDetector(Detector):
    def __init__(self, model: PluginModel, options: Options) -> None:
        self.model = model
        self._plugin = loading.shared("detector", model.name, options)

    def __call__(
        self, picture_bgr: np.ndarray, min_score: float, area_px: int | None = None
    ) -> Detections:
        rows = self._plugin.array(self._plugin(_read_only(picture_bgr)), -1, 5)
        boxes = rows[:, :4].clip(0, np.tile(picture_bgr.shape[1::-1], 2)).astype(np.float32)
        people = Detections(boxes, rows[:, 4].clip(0, 1))
        return people[people.scores >= min_score].without_slivers()

    def scale(self, picture: np.ndarray, area_px: int | None) -> float:
        """It is given the whole picture, so there is nothing to look closer at."""
        return 1.0

    def in_photo(self, picture_bgr: np.ndarray, min_score: float) -> Detections:
        return self(picture_bgr, min_score)


def plugin_describer(model: PluginModel, options: Options, blocks: BlockSettings) -> Describer:
    plugin = loading.shared("descriptor", model.name, options)
    with plugin.blamed("must state its `version` and its `same_cosine`"):
        edition = f"{plugin.made.version} {loading.options_text(options)}"
        model = replace(model, edition=edition, same_cosine=float(plugin.made.same_cosine))

    def embed(crops_bgr: Sequence[np.ndarray] | np.ndarray) -> np.ndarray:
        crops = np.stack([resized(crop, CROP_WH) for crop in crops_bgr])
        return unit(plugin.array(plugin(crops), len(crops), -1))

    return Describer(model, blocks, embedder=embed)


def _read_only(picture: np.ndarray) -> np.ndarray:
    """Crops are cut from the same pixels afterwards."""
    view = picture.view()
    view.flags.writeable = False
    return view
