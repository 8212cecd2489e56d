"""Let several cameras take turns on one chain of threads.

A lane has one frame in hand at a time. So it keeps one core busy, needs one copy of each network,
and serves its cameras equally however far behind it is.
"""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from ssf_reid.config.pipeline import Wiring
from ssf_reid.pipeline.live.backlog import Backlog
from ssf_reid.pipeline.runner import Runner
from ssf_reid.records import Batch, Frame
from ssf_reid.transport.sockets import deliver_all
from ssf_reid.transport.wire import message

POLL_S = 0.1


class Camera(Protocol):
    """What a lane needs of a camera. It keeps its failures to itself."""

    name: str
    drained: bool
    """It has given its last frame."""
    ended: threading.Event
    """The lane sets this once the camera's last sighting is stored."""

    def frames(self) -> Iterable[Frame]:
        """Those that it has for this turn."""

    def step(self, stage: str, item: Any) -> Any:
        """Put an item through the camera's own stage of that name."""


@message("CameraItem")
@dataclass(frozen=True)
class CameraItem:
    camera: str
    item: Any
    """None follows the camera's last item."""


class Lane:
    """Takes each of its `cameras` in turn from capture to the gallery at `endpoint`."""

    def __init__(self, runner: Runner, wiring: Wiring, endpoint: str) -> None:
        self.cameras: dict[str, Camera] = {}
        self.arrived = threading.Event()
        """Cameras set this when they have a frame."""
        self._runner, self._backlog = runner, Backlog(lambda: runner.stopped)
        groups = [[partial(self._step, stage) for stage in group] for group in wiring.groups]
        runner.chain("a lane", self._frames(), groups, self._keep, window=1)
        runner.start("delivery", partial(deliver_all, runner.context, endpoint, self._batches()))

    def _frames(self) -> Iterator[CameraItem]:
        while not self._runner.stopped:
            self.arrived.wait(POLL_S)
            self.arrived.clear()
            for camera in [camera for camera in [*self.cameras.values()] if not camera.drained]:
                yield from (CameraItem(camera.name, frame) for frame in camera.frames())
                if camera.drained:
                    yield CameraItem(camera.name, None)

    def _step(self, stage: str, given: CameraItem) -> CameraItem | None:
        if given.item is None:
            return given
        item = self.cameras[given.camera].step(stage, given.item)
        return None if item is None else CameraItem(given.camera, item)

    def _keep(self, items: Iterator[CameraItem]) -> None:
        self._backlog.fill((given.camera, given.item) for given in items)

    def _batches(self) -> Iterator[tuple[Batch, ...]]:
        for entries in self._backlog:
            if batches := tuple(batch for _, batch in entries if batch):
                yield batches
            for camera, batch in entries:
                if not batch:  # This is reached only when its last batch was acknowledged.
                    self.cameras.pop(camera).ended.set()
