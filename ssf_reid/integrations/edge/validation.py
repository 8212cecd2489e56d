"""Check what an edge sends before any of it is stored. The wire format checks no types."""

import io
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, Self, TypeVar

import numpy as np
from PIL import Image
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from ssf_reid.config.sources import camera_name
from ssf_reid.descriptors import Descriptors
from ssf_reid.errors import InputError
from ssf_reid.records import Batch, Crop, Regions, SightingUpdate
from ssf_reid.times import DAY_S
from ssf_reid.transport.amendments import Amendment, amended, checksum
from ssf_reid.transport.edge_messages import CameraHealth, Dispatch, plain

MOST_CAMERAS, MOST_BATCHES, MOST_CROPS, MOST_BOXES = 256, 64, 32, 100_000
LONGEST_KEY, LONGEST_SIDE_PX, MOST_JPEG_BYTES = 500, 1024, 2**20
LARGEST_NUMBER, LARGEST_FEATURE = 1e12, 1e4


def _printable(name: str) -> str:
    if name != camera_name(name):
        raise ValueError("it is not printable")
    return name


def _whole_jpeg(jpeg: bytes) -> bytes:
    try:
        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
            if max(image.size) > LONGEST_SIDE_PX:
                raise ValueError("it has too many pixels")
            image.draft("L", (1, 1))  # Reads it to the end, at an eighth of the size.
            image.load()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("it is not a whole JPEG") from None
    return jpeg


def _below(limit: float) -> AfterValidator:
    def checked(values: np.ndarray) -> np.ndarray:
        if not (np.abs(values.astype(float)) < limit).all():
            raise ValueError("a number is out of range")
        return values.astype(np.float32)

    return AfterValidator(checked)


Number = Annotated[float, Field(gt=-LARGEST_NUMBER, lt=LARGEST_NUMBER)]
Line = Annotated[str, AfterValidator(plain)]
Name = Annotated[str, AfterValidator(_printable)]
Jpeg = Annotated[bytes, Field(max_length=MOST_JPEG_BYTES), AfterValidator(_whole_jpeg)]


Side = Annotated[int, Field(gt=0, lt=LARGEST_NUMBER)]


class _Sent(BaseModel):
    model_config = ConfigDict(
        from_attributes=True, arbitrary_types_allowed=True, revalidate_instances="always"
    )


class _SentBatch(_Sent):
    camera: Name
    updates: Annotated[tuple[Any, ...], Field(max_length=1)]


class _SentDispatch(_Sent):
    model: Line
    model_name: Line
    time_s: Number
    cameras: Annotated[tuple[CameraHealth, ...], Field(max_length=MOST_CAMERAS)]
    batches: Annotated[tuple[_SentBatch, ...], Field(max_length=MOST_BATCHES)]
    masks: Annotated[tuple[tuple[Name, Regions], ...], Field(max_length=MOST_CAMERAS)]

    @model_validator(mode="after")
    def _plain_cameras(self) -> Self:
        self.cameras = tuple(
            replace(one, camera=_printable(one.camera), problem=plain(one.problem or "") or None)
            for one in self.cameras
        )
        return self


class _SentDescriptors(_Sent):
    embedding: Annotated[np.ndarray, _below(LARGEST_FEATURE)]
    colour: Annotated[np.ndarray, _below(LARGEST_FEATURE)]


class _SentCrop(_Sent):
    time_s: Number
    box_xyxy: tuple[Number, Number, Number, Number]
    quality: Annotated[float, Field(ge=0, le=1)]
    grey: bool
    jpeg: Jpeg
    descriptors: _SentDescriptors

    def record(self) -> Crop:
        crop = Crop(recording=None, offset_s=None, **dict(self))
        return replace(crop, descriptors=Descriptors(**dict(self.descriptors)))


class _SentKey(_Sent):
    key: Annotated[str, Field(max_length=LONGEST_KEY)]


class _SentUpdate(_SentKey):
    revision: Annotated[int, Field(ge=0, lt=LARGEST_NUMBER)]
    open: bool
    start_s: Annotated[Number, Field(ge=0)]
    path: Annotated[np.ndarray, _below(LARGEST_NUMBER)]
    crops: Annotated[tuple[_SentCrop, ...], Field(min_length=1, max_length=MOST_CROPS)]
    still: Jpeg | None
    turn: Literal[0, 90, 180, 270]
    source_wh: tuple[Side, Side] | None

    @model_validator(mode="after")
    def _sound_path(self) -> Self:
        if self.path.shape[1:] != (6,) or not 1 <= len(self.path) <= MOST_BOXES:
            raise ValueError("its boxes are misshapen")
        if (np.diff(self.path[:, 0], prepend=0) < 0).any():
            raise ValueError("its boxes are out of order")
        if self.start_s + float(self.path[-1, 0]) > time.time() + DAY_S:
            raise ValueError("it is dated over a day ahead")
        return self


Sent = TypeVar("Sent", bound=_Sent)


def _validated(model: type[Sent], item: object) -> Sent:
    try:
        return model.model_validate(item)
    except ValidationError as invalid:
        error = invalid.errors()[0]
    cause = error["msg"].removeprefix("Value error, ")
    raise InputError(plain(f"{'.'.join(map(str, error['loc']))}: {cause}".removeprefix(": ")))


def checked_dispatch(item: object) -> Dispatch:
    """Check all of a message but its sightings, so that one bad sighting holds up no other."""
    sent = _validated(_SentDispatch, item)
    batches = tuple(Batch(batch.camera, sent.model, batch.updates) for batch in sent.batches)
    return replace(Dispatch(**dict(sent)), batches=batches)


def stored_key(camera: str, key: str) -> str:
    """The key under which the hub stores a sighting, which no other camera's can have."""
    return f"edge:{len(camera)}:{camera}:{key}"


def amended_key(change: Amendment) -> str:
    """The edge's key for the sighting that it amends."""
    return _validated(_SentKey, change.news).key


def completed(path: np.ndarray, crops: Sequence[Crop], change: Amendment) -> SightingUpdate | None:
    """What an amendment makes of a stored revision, unchecked. None if it amends another."""
    try:
        return amended(path, crops, change) if change.base == checksum(path, crops) else None
    except (TypeError, ValueError, LookupError):
        raise InputError("its amendment is malformed") from None


def checked_update(camera: str, update: object, like: Descriptors | None) -> SightingUpdate:
    """Rebuild a sighting from checked values, under its `stored_key`.

    Its descriptors must have the shapes of `like`, unless they are to be made again.
    """
    sent = _validated(_SentUpdate, update)
    crops = tuple(crop.record() for crop in sent.crops)
    if like and any(_shapes(crop.descriptors) != _shapes(like) for crop in crops):
        raise InputError("its descriptors are not of the hub's size")
    checked = SightingUpdate(recording=None, first_frame=0, **dict(sent))
    return replace(checked, key=stored_key(camera, sent.key), crops=crops)


def _shapes(descriptors: Descriptors) -> tuple[object, object]:
    return descriptors.embedding.shape, descriptors.colour.shape
