"""What a pipeline file can say. docs/pipeline-file.md describes each key."""

import math
from dataclasses import dataclass, field
from typing import Any, Literal

from ssf_reid.appearance.blocks import BlockSettings
from ssf_reid.errors import InputError
from ssf_reid.plugins.loading import check_options
from ssf_reid.plugins.vision import PluginDetector, PluginModel, plugin_describer, plugin_model
from ssf_reid.rerank.shortlist import RerankSettings
from ssf_reid.settings.machines import EdgeSettings, HubSettings, check_keys
from ssf_reid.settings.query import ScoreSettings, VoteSettings
from ssf_reid.settings.sinks import SinkSettings
from ssf_reid.times import zone_named
from ssf_reid.video.addresses import Address
from ssf_reid.video.masks import Regions
from ssf_reid.video.sampling import CaptureSettings
from ssf_reid.video.sources import Source
from ssf_reid.vision import catalogue
from ssf_reid.vision.crops import CropSettings
from ssf_reid.vision.describer import Describer
from ssf_reid.vision.detector import Detector
from ssf_reid.vision.tracker import TrackSettings

STAGES = ("detect", "track", "crop", "describe", "link")


def _model(kind: catalogue.Kind, name: str | None) -> catalogue.Model:
    """Plug-ins come last, so installing a package never changes what a name already means."""
    try:
        return catalogue.find_model(kind, name) if name else catalogue.default_model(kind)
    except InputError:
        if name and (plugin := plugin_model(kind, name)):
            return plugin
        raise


@dataclass(frozen=True)
class SiteSettings:
    timezone: str | None = None
    retention_days: float = 30
    """How long live sightings are kept."""

    def __post_init__(self) -> None:
        if not 0.04 <= self.retention_days <= 3650:
            raise InputError(f"retention_days is {self.retention_days:g}: use 0.04 to 3650")
        if self.timezone is not None:
            zone_named(self.timezone)


@dataclass(frozen=True)
class Wiring:
    threads: tuple[tuple[str, ...], ...] = (STAGES[:1], STAGES[1:])
    """The stages after capture, in groups that share a thread. ZeroMQ joins the groups."""
    gallery: str | None = None
    """Where the gallery takes sightings. By default, a private endpoint."""
    cameras_per_worker: int = 8

    def __post_init__(self) -> None:
        if sum(self.threads, ()) != STAGES or not all(self.threads):
            raise InputError(f"threads must group {', '.join(STAGES)}, in that order")
        if self.gallery and not self.gallery.startswith(("inproc://", "ipc://")):
            raise InputError("gallery must be an inproc:// or ipc:// endpoint")
        if self.cameras_per_worker < 1:
            raise InputError("cameras_per_worker must be 1 or more")


@dataclass(frozen=True)
class DetectSettings:
    model: str | None = None
    device: str = "CPU"
    min_score: float = 0.15
    area_px: int | None = None
    closer: bool = True
    options: dict[str, Any] = field(default_factory=dict, hash=False)
    """For a plug-in."""

    def __post_init__(self) -> None:
        if not 0.01 <= self.min_score < 1:
            raise InputError(f"min_score is {self.min_score}: use a score from 0.01 to 1")
        if self.area_px is not None and not 64 * 64 <= self.area_px <= 1920 * 1088:
            raise InputError(f"area_px is {self.area_px}: use {64 * 64} to {1920 * 1088}")

    def detector(self) -> Detector:
        if isinstance(model := self.chosen(), PluginModel):
            return PluginDetector(model, self.options)
        return Detector(model, self.device)

    def chosen(self) -> catalogue.Model:
        return _model("detector", self.model)


@dataclass(frozen=True)
class DescribeSettings:
    model: str | None = None
    device: str = "CPU"
    blocks: BlockSettings = field(default_factory=BlockSettings)
    options: dict[str, Any] = field(default_factory=dict, hash=False)
    """For a plug-in."""

    def describer(self) -> Describer:
        if isinstance(model := self.chosen(), PluginModel):
            return plugin_describer(model, self.options, self.blocks)
        return Describer(model, self.blocks, self.device)

    def chosen(self) -> catalogue.Model:
        return _model("embedder", self.model)


@dataclass(frozen=True)
class CameraSettings:
    source: str | None = field(default=None, repr=False)
    username: str | None = None
    password_env: str | None = None
    password_file: str | None = None
    transport: Literal["tcp", "udp"] = "tcp"
    masks: Regions = ()
    ignore: Regions = ()
    clock_offset_s: float = 0.0
    link: str | None = None

    def __post_init__(self) -> None:
        for polygon in self.masks + self.ignore:
            if len(polygon) < 3 or not all(0 <= value <= 1 for xy in polygon for value in xy):
                raise InputError("a region needs three or more [x, y] corners, each from 0 to 1")
        if not math.isfinite(self.clock_offset_s) or abs(self.clock_offset_s) > 4e9:
            raise InputError(f"clock_offset_s is {self.clock_offset_s}: use a number of seconds")
        if self.link and not self.link.startswith(("http://", "https://", "rtsp://")):
            raise InputError("link must start with http://, https:// or rtsp://")
        if self.link and "@" in self.link.split("/")[2]:
            raise InputError("link is shown to every user, so it may not hold a password")


@dataclass(frozen=True)
class Pipeline:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    site: SiteSettings = field(default_factory=SiteSettings)
    wiring: Wiring = field(default_factory=Wiring)
    capture: CaptureSettings = field(default_factory=CaptureSettings)
    detect: DetectSettings = field(default_factory=DetectSettings)
    track: TrackSettings = field(default_factory=TrackSettings)
    crop: CropSettings = field(default_factory=CropSettings)
    describe: DescribeSettings = field(default_factory=DescribeSettings)
    vote: VoteSettings = field(default_factory=VoteSettings)
    score: ScoreSettings = field(default_factory=ScoreSettings)
    rerank: RerankSettings = field(default_factory=RerankSettings)
    cameras: dict[str, CameraSettings] = field(default_factory=dict)
    hub: HubSettings = field(default_factory=HubSettings)
    edge: EdgeSettings = field(default_factory=EdgeSettings)
    sinks: dict[str, SinkSettings] = field(default_factory=dict)

    def check_together(self) -> None:
        """What no one table can tell by itself."""
        for options in (self.detect.options, self.describe.options, self.rerank.options):
            check_options(options)
        if self.edge.hub and (self.hub.edges or self.hub.hosts):
            raise InputError("an edge cannot be a hub too; keep either [edge] or [hub]")
        for name, sink in self.sinks.items():
            if not (name.isprintable() and 1 <= len(name) <= 100):
                raise InputError("a sink's name must have 1 to 100 printable characters")
            check_options(sink.options)
            check_keys(sink.to, self.hub.keys, "hub.keys")

    @property
    def serves(self) -> bool:
        """Whether `run` has work to do without cameras of its own."""
        return bool(self.hub.edges or self.hub.hosts or self.sinks)

    def camera(self, name: str) -> CameraSettings:
        return self.cameras.get(name, CameraSettings())

    def location(self, source: Source) -> str:
        """A source's path, or its URL with the camera's password in it."""
        if not source.live:
            return source.location
        camera, address = self.camera(source.camera), Address.parse(source.location)
        return address.secret_url(camera.username, camera.password_env, camera.password_file)
