"""The models that can be named in a pipeline file."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from ssf_reid.errors import InputError
from ssf_reid.vision.runtime import Network

Kind = Literal["detector", "embedder"]
BUILT_IN = "built-in"
_WEIGHTS = Path(__file__).parent / "weights"
_RESEARCH_ONLY = "research and evaluation only"


@dataclass(frozen=True)
class Model:
    name: str
    kind: Kind
    path: Path
    licence: str
    size_wh: tuple[int, int] | None = None
    """None for a network that takes any size."""
    rgb: bool = False
    mean: tuple[float, ...] = (0.0, 0.0, 0.0)
    spread: tuple[float, ...] = (1.0, 1.0, 1.0)

    @property
    def fingerprint(self) -> str:
        """Changes whenever the model's outputs may."""
        return _fingerprint(self)


_MODELS = (
    Model(BUILT_IN, "detector", _WEIGHTS / "detector.xml", _RESEARCH_ONLY),
    Model(BUILT_IN, "embedder", _WEIGHTS / "embedder.xml", _RESEARCH_ONLY, (64, 128)),
)


def find_model(kind: Kind, name: str) -> Model:
    models = {model.name: model for model in _MODELS if model.kind == kind}
    if name not in models:
        raise InputError(f"there is no {kind} named {name!r}; choose from {', '.join(models)}")
    return models[name]


def default_model(kind: Kind) -> Model:
    """What a new site uses unless told otherwise."""
    return find_model(kind, BUILT_IN)


@cache
def load(model: Model, device: str) -> Network:
    """One network for the whole process, shared between cameras."""
    return Network(model.path, device, model.rgb, model.mean, model.spread, model.size_wh)


@cache
def _fingerprint(model: Model) -> str:
    weights = model.path.with_suffix(".bin") if model.path.suffix == ".xml" else model.path
    digest = hashlib.sha256(weights.read_bytes())
    digest.update(repr((model.size_wh, model.rgb, model.mean, model.spread)).encode())
    return digest.hexdigest()[:16]
