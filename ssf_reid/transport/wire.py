"""The wire format: a versioned msgpack header, then a frame of raw bytes for each array."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, TypeVar

import msgpack
import numpy as np

from ssf_reid import records
from ssf_reid.descriptors import Descriptors
from ssf_reid.errors import ReidError

VERSION, NEWEST_VERSION = 1, 2
"""Version 2 only adds to 1. Edges state it, so that an earlier hub says why it refuses them."""
MOST_HEADER_BYTES = 16 * 2**20
MOST_FRAME_BYTES = 128 * 2**20
_DTYPES = {name: np.dtype(name) for name in ("|b1", "|u1", "<i4", "<i8", "<f2", "<f4", "<f8")}
_KIND = "$"
_records: dict[str, tuple[type, dict[str, str]]] = {}
"""By tag: the dataclass, and its field for each key."""
_tags: dict[type, str] = {}

Record = TypeVar("Record", bound=type)


class WireError(ReidError):
    """A message is not in the wire format."""


def message(tag: str, **keys: str) -> Callable[[Record], Record]:
    """Let a dataclass cross the wire. Nothing else is ever constructed from a message.

    The tag and the keys are what edges send and spools store, so they outlive the names in the
    code. `keys` gives the key of each field that is not sent under its own name.
    """

    def register(record: Record) -> Record:
        names = {keys.get(field.name, field.name): field.name for field in fields(record)}
        _records[tag], _tags[record] = (record, names), tag
        return record

    return register


message("Anchor")(records.Anchor)
message("Bookmark")(records.Bookmark)
message("Finished")(records.Finished)
message("Moment")(records.FrameInfo)
message("Frame", info="moment")(records.Frame)
message("Crop")(records.Crop)
message("Passage")(records.SightingUpdate)
message("Batch", updates="passages")(records.Batch)
message("Descriptors")(Descriptors)


def encode(item: object, version: int = VERSION) -> list[Any]:
    """Frames to send. Contiguous arrays are not copied."""
    arrays: list[np.ndarray] = []

    def plain(value: object) -> object:
        if isinstance(value, np.ndarray):
            arrays.append(np.ascontiguousarray(value).reshape(-1).view(np.uint8))
            shape, dtype = value.shape, value.dtype.str
            return {_KIND: "array", "frame": len(arrays), "dtype": dtype, "shape": shape}
        if isinstance(value, np.generic):
            return value.item()
        tag = _tags[type(value)]
        return {_KIND: tag} | {key: getattr(value, name) for key, name in _records[tag][1].items()}

    return [msgpack.packb([version, item], default=plain), *arrays]


def decode(frames: Sequence[Any]) -> Any:
    """The item in a message. Its arrays are views of the frames."""

    def revived(values: dict[str, Any]) -> object:
        kind = values.pop(_KIND, None)
        if kind == "array":
            flat = np.frombuffer(frames[values["frame"]], _DTYPES[values["dtype"]])
            return flat.reshape(values["shape"])
        if kind is None:
            return values
        record, names = _records[kind]
        return record(**{names[key]: value for key, value in values.items()})

    try:
        if len(frames[0]) > MOST_HEADER_BYTES:
            raise WireError(f"a message's header is over {MOST_HEADER_BYTES // 2**20} MB")
        reader = msgpack.Unpacker(
            object_hook=revived, use_list=False, max_buffer_size=max(len(frames[0]), 64)
        )
        reader.feed(frames[0])
        reader.read_array_header()
        if (version := reader.unpack()) not in (VERSION, NEWEST_VERSION):
            raise WireError(
                f"a message is in wire version {version!r:.20}, and not {NEWEST_VERSION}"
            )
        return reader.unpack()
    except (ValueError, TypeError, LookupError, OverflowError, msgpack.UnpackException) as error:
        raise WireError(f"a message is malformed ({type(error).__name__})") from None
