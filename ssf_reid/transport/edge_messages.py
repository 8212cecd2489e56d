"""What an edge and its hub say to each other.

A reply starts with `ok`, or with `refused` and then plain text, which every version can read. A
dispatch with amendments may also get `lacking` and then the key of a sighting to send whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Interval

from ssf_reid.errors import ReidError
from ssf_reid.records import Batch, Regions
from ssf_reid.texts import LONGEST_LINE, one_line
from ssf_reid.transport.wire import message

OK, REFUSED, LACKING = b"ok", b"refused", b"lacking"
KNOCK = b"knock"
"""Asks only whether the hub is there and lets this key in."""
Rate = Annotated[float, Interval(ge=0, lt=1e12)]
Count = Annotated[int, Interval(ge=0, lt=2**63)]


@message("CameraHealth")
@dataclass(frozen=True)
class CameraHealth:
    camera: str
    state: Literal["connecting", "live", "down", "replaying", "finished", "stopped"] = "connecting"
    problem: str | None = None
    frame_time_s: Rate | None = None
    fps: Rate = 0.0
    analysed_fps: Rate = 0.0
    frames: Count = 0
    analysed: Count = 0
    drops: Count = 0
    reconnects: Count = 0


@message("Dispatch")
@dataclass(frozen=True)
class Dispatch:
    model: str
    """The fingerprint of the edge's descriptors."""
    model_name: str
    time_s: float
    cameras: tuple[CameraHealth, ...]
    """May be left out when there are batches."""
    batches: tuple[Batch, ...]
    """Each has one sighting or an `Amendment`; or none, when the camera's open sightings end."""
    masks: tuple[tuple[str, Regions], ...] = ()
    """The name of each of `cameras`, and the masks set on the edge. Version 1 has none."""


@message("Receipt")
@dataclass(frozen=True)
class Receipt:
    """Everything in the dispatch is stored, or can never be."""

    rejected: tuple[str, ...]
    retention_days: float
    regions: tuple[tuple[str, Regions, Regions], ...]
    """Each camera's name, masks and ignored zones."""


class Refused(ReidError):
    """The hub answered, and stored nothing."""


def plain(text: str) -> str:
    """Make another machine's words fit for a log."""
    return one_line(text[:LONGEST_LINE], "the text")


def check_reply(reply: Sequence[bytes]) -> None:
    """Raise the hub's refusal, if that is what it replied."""
    if reply[0] in (OK, LACKING):
        return
    cause = plain(reply[-1].decode(errors="replace"))
    if "wire version" in cause:
        raise Refused(f"it runs an earlier release, so upgrade ssf-reid on the hub ({cause})")
    raise Refused(f"it refuses them: {cause}")
