"""What a camera's stages hand on, and the gallery stores. Times are seconds since 1970, UTC."""

from dataclasses import dataclass

import numpy as np

from ssf_reid.descriptors import Descriptors

CROP_WH = (128, 256)
"""The size at which crops are stored."""
Polygon = tuple[tuple[float, float], ...]
Regions = tuple[Polygon, ...]
Pose = tuple[float, float, float]
"""A zoom, then a shift across and down, that take points of an earlier frame to a later one."""
UNMOVED: Pose = (1.0, 0.0, 0.0)


@dataclass(frozen=True)
class Anchor:
    """A keyframe from which a recording can be decoded without what comes before it."""

    packet: int
    number: int
    offset_s: float
    still: bool = False
    """The footage was quiet up to here, so its group may be skipped."""


@dataclass(frozen=True)
class Bookmark:
    """A frame after which indexing can pick up, if nobody is in view there."""

    recording: int
    number: int
    anchor: Anchor | None


@dataclass(frozen=True)
class Finished:
    """A recording has been read to its end."""

    recording: int
    frames: int
    problem: str | None
    skipped_s: float = 0.0
    """How much of it this run passed over as still, without decoding."""
    moving_s: float = 0.0
    """For how much of it, in this run, something moved."""


@dataclass(frozen=True)
class FrameInfo:
    """Where a frame comes from. A live frame has no recording and no offset."""

    camera: str
    time_s: float
    count: int
    """Source frames so far, running on through consecutive recordings."""
    recording: int | None = None
    number: int = 0
    """The frame's place in its recording, from 0."""
    offset_s: float | None = None
    to_source: tuple[float, float] = (1.0, 1.0)
    """Source pixels for each analysed pixel, across and down."""
    bookmark: Bookmark | None = None
    finished: tuple[Finished, ...] = ()
    last: bool = False
    """The footage breaks off here, so every track ends."""
    turn: int = 0
    """Degrees clockwise by which the picture was turned. Source pixels are of the turned one."""
    pose: Pose = UNMOVED
    """How the camera has panned and zoomed since the footage began, in analysed pixels."""
    source_wh: tuple[int, int] | None = None
    """The size of the upright source picture."""


@dataclass(frozen=True)
class Frame:
    info: FrameInfo
    pixels: np.ndarray | None = None
    """BGR. None when nothing has moved since the last frame that had pixels."""
    motion_xyxy: np.ndarray | None = None
    afresh: bool = True
    """It is to be searched whole, with no regard to the frames before it."""


@dataclass(frozen=True)
class Crop:
    time_s: float
    recording: int | None
    offset_s: float | None
    box_xyxy: tuple[float, ...]
    """In source pixels."""
    quality: float
    """From 0 to 1: large, sharp, whole and unoccluded."""
    grey: bool
    jpeg: bytes
    descriptors: Descriptors


@dataclass(frozen=True)
class SightingUpdate:
    """A sighting as a camera reports it. Storing it twice, or out of order, is harmless."""

    key: str
    revision: int
    open: bool
    recording: int | None
    first_frame: int
    start_s: float
    path: np.ndarray
    """Rows of seconds and frames since the start, then the box in source pixels."""
    crops: tuple[Crop, ...]
    """Best first."""
    still: bytes | None = None
    """A small JPEG of the whole frame."""
    turn: int = 0
    """That of its frames."""
    source_wh: tuple[int, int] | None = None
    """Their upright size. None if it changed meanwhile, or if release 0.1.0 sent this."""


@dataclass(frozen=True)
class Batch:
    """What the gallery stores in one transaction."""

    camera: str
    model: str
    """The fingerprint of whatever made the descriptors."""
    updates: tuple[SightingUpdate, ...] = ()
    bookmark: Bookmark | None = None
    finished: tuple[Finished, ...] = ()
