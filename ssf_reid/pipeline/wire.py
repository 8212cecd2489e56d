"""The wire format: a versioned msgpack header, then a frame of raw bytes for each array."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, TypeVar

import msgpack
import numpy as np

from ssf_reid import records
from ssf_reid.appearance.descriptors import Descriptors
from ssf_reid.errors import ReidError

VERSION = 1
MOST_HEADER_BYTES = 16 * 2**20
MOST_FRAME_BYTES = 128 * 2**20
_DTYPES = {name: np.dtype(name) for name in ("|b1", "|u1", "<i4", "<i8", "<f2", "<f4", "<f8")}
_KIND = "$"
_records: dict[str, type] = {}
_fields: dict[type, tuple[str, ...]] = {}
Record = TypeVar("Record", bound=type)


class WireError(ReidError):
    """A message is not in the wire format."""


def message(record: Record) -> Record:
    """Let a dataclass cross the wire. Nothing else is ever constructed from a message."""
    _records[record.__name__] = record
    _fields[record] = tuple(field.name for field in fields(record))
    return record


for _record in (
    *(records.Anchor, records.Bookmark, records.Finished, records.Moment, records.Frame),
    *(records.Crop, records.Passage, records.Batch, Descriptors),
):
    message(_record)


def encode(item: object) -> list[Any]:
    """Frames to send. Contiguous arrays are not copied."""
    arrays: list[np.ndarray] = []

    def plain(value: object) -> object:
        if isinstance(value, np.ndarray):
            arrays.append(np.ascontiguousarray(value).reshape(-1).view(np.uint8))
            shape, dtype = value.shape, value.dtype.str
            return {_KIND: "array", "frame": len(arrays), "dtype": dtype, "shape": shape}
        if isinstance(value, np.generic):
            return value.item()
        names = _fields[type(value)]
        return {_KIND: type(value).__name__} | {name: getattr(value, name) for name in names}

    return [msgpack.packb([VERSION, item], default=plain), *arrays]


def decode(frames: Sequence[Any]) -> Any:
    """The item in a message. Its arrays are views of the frames."""

    def revived(values: dict[str, Any]) -> object:
        kind = values.pop(_KIND, None)
        if kind == "array":
            flat = np.frombuffer(frames[values["frame"]], _DTYPES[values["dtype"]])
            return flat.reshape(values["shape"])
        return values if kind is None else _records[kind](**values)

    try:
        if len(frames[0]) > MOST_HEADER_BYTES:
            raise WireError(f"a message's header is over {MOST_HEADER_BYTES // 2**20} MB")
        reader = msgpack.Unpacker(
            object_hook=revived, use_list=False, max_buffer_size=max(len(frames[0]), 64)
        )
        reader.feed(frames[0])
        reader.read_array_header()
        if (version := reader.unpack()) != VERSION:
            raise WireError(f"a message is in wire version {version!r:.20}, and not {VERSION}")
        return reader.unpack()
    except (ValueError, TypeError, LookupError, OverflowError, msgpack.UnpackException) as error:
        raise WireError(f"a message is malformed ({type(error).__name__})") from None
