"""The models that can be named in a pipeline file: built in, pulled from Intel, or added.

Each pulled or added model is one folder, named after it, in the user's models folder.
"""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from ssf_reid.errors import InputError
from ssf_reid.models import plugins
from ssf_reid.models.intel import DETECTOR, EMBEDDER
from ssf_reid.models.runtime import Network, files_of

Kind = Literal["detector", "embedder"]
Layout = Literal["ssd", "yolov8"]
BUILT_IN = "built-in"
WEIGHTS = Path(__file__).parent / "weights"
DESCRIPTION = "model.json"
_RESEARCH_ONLY = "research and evaluation only"

_KINDS: dict[Kind, plugins.Kind] = {"detector": "detector", "embedder": "descriptor"}


@dataclass(frozen=True)
class Model:
    """A network's file, and how to feed it and read its output."""

    name: str
    kind: Kind
    path: Path
    licence: str
    size_wh: tuple[int, int] | None = None
    """None for a network that takes any size."""
    rgb: bool = False
    mean: tuple[float, ...] = (0.0, 0.0, 0.0)
    spread: tuple[float, ...] = (1.0, 1.0, 1.0)
    layout: Layout | None = None
    """How a detector that is not our own lays out its output."""
    person_class: int = 0
    same_cosine: float = 0.46
    """For an embedder: two crops from one camera, seconds apart and this alike, are as likely
    one person as two. docs/tracking.md says how it was chosen."""

    @property
    def files(self) -> list[Path]:
        return files_of(self.path)

    @property
    def present(self) -> bool:
        return all(file.is_file() for file in self.files)

    @property
    def fingerprint(self) -> str:
        """Changes whenever the model's outputs may."""
        return _fingerprint(self)


def models_folder() -> Path:
    """Where pulled and added models are kept."""
    if chosen := os.environ.get("SSF_REID_MODELS"):
        return Path(chosen).expanduser()
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "ssf-reid/models")


def built_in_model(kind: Kind) -> Model:
    """The model of this kind that comes with the package."""
    size_wh = (64, 128) if kind == "embedder" else None
    return Model(BUILT_IN, kind, WEIGHTS / f"{kind}.xml", _RESEARCH_ONLY, size_wh)


def intel_model(kind: Kind) -> Model:
    """Intel's model of this kind, whether or not it has been pulled."""
    release = DETECTOR if kind == "detector" else EMBEDDER
    path = models_folder() / release.name / release.files[0].name
    model = Model(release.name, kind, path, "Apache-2.0", release.size_wh)
    if kind == "detector":
        return replace(model, layout="ssd")
    return replace(model, same_cosine=0.37)  # Fitted as the built-in one is.


def added_names() -> list[str]:
    """The names of the models that the user has added."""
    folders = (path.parent.name for path in models_folder().glob(f"*/{DESCRIPTION}"))
    return sorted(name for name in folders if not name.startswith("."))


def added_model(name: str) -> Model:
    """Read the description that `models add` stored."""
    from pydantic import TypeAdapter, ValidationError  # Slow to import, and seldom needed.

    folder = models_folder() / name
    try:
        model = TypeAdapter(Model).validate_json((folder / DESCRIPTION).read_bytes())
    except (OSError, ValidationError):
        raise InputError(
            f"{folder / DESCRIPTION} cannot be read; delete its folder and add the model again"
        ) from None
    return replace(model, name=name, path=folder / model.path.name)


def find_model(kind: Kind, name: str) -> Model:
    """The built-in, pulled or added model of this name, or an error that says how to get it."""
    known = {model.name: model for model in (built_in_model(kind), intel_model(kind))}
    model = added_model(name) if name in added_names() else known.get(name)
    if model is None or model.kind != kind:
        raise InputError(f"there is no {kind} named {name!r}; `ssf-reid models` lists them")
    if name != BUILT_IN and not model.present:
        fix = "run `ssf-reid models pull`" if name in known else "delete that and add it again"
        raise InputError(f"the files of {name} are not in {model.path.parent}; {fix}")
    return model


def default_model(kind: Kind) -> Model:
    """What a new site uses unless told otherwise: Intel's once pulled, else the built-in one."""
    intel = intel_model(kind)
    return intel if intel.present else built_in_model(kind)


@contextmanager
def installing(name: str) -> Iterator[Path]:
    """An empty folder that becomes the named model's in one step, unless the block fails."""
    folder = models_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
            staged = Path(scratch, "new")
            staged.mkdir()
            yield staged
            for file in staged.iterdir():
                with file.open("r+b") as written:
                    os.fsync(written.fileno())
            if (folder / name).exists():
                (folder / name).rename(Path(scratch, "damaged"))
            staged.rename(folder / name)
    except OSError as error:
        raise InputError(
            f"cannot put {name} in {folder}: {error.strerror}; "
            "SSF_REID_MODELS can name another folder"
        ) from None


@cache
def load(model: Model, device: str) -> Network:
    """Compile a model's network, once for the whole process. Cameras share it."""
    pixels = (model.rgb, model.mean, model.spread, model.size_wh)
    return Network(model.path, device, *pixels, cached=model.name == BUILT_IN)


@cache
def _fingerprint(model: Model) -> str:
    digest = hashlib.sha256()
    for file in model.files:
        digest.update(file.read_bytes())
    digest.update(repr((model.size_wh, model.rgb, model.mean, model.spread)).encode())
    return digest.hexdigest()[:16]


def chosen_model(kind: Kind, name: str | None) -> Model:
    """The named model, or the default one.

    Plug-ins come last, so installing a package never changes what a name already means.
    """
    try:
        return find_model(kind, name) if name else default_model(kind)
    except InputError:
        if name and (plugin := plugin_model(kind, name)):
            return plugin
        raise


@dataclass(frozen=True)
class PluginModel(Model):
    """A model that a plug-in provides. With no files, it goes by its name, version and options."""

    edition: str = ""

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(f"{self.name} {self.edition}".encode()).hexdigest()[:16]


def plugin_model(kind: Kind, name: str) -> PluginModel | None:
    """The plug-in of this name, if there is one. None of its code is run."""
    if not (point := plugins.installed(_KINDS[kind]).get(name)):
        return None
    stated = dict(point.dist.metadata.json) if point.dist else {}
    licence = stated.get("license_expression") or "see its package"
    return PluginModel(name, kind, Path(), str(licence))
