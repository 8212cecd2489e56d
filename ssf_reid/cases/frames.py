"""Frames of a camera's footage with erased people blacked out, and their finishing for display."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace

import numpy as np

from ssf_reid.cases import redaction
from ssf_reid.errors import InputError, MissingError
from ssf_reid.pictures import fitted, resized
from ssf_reid.records import Regions
from ssf_reid.storage import erasures, recordings
from ssf_reid.storage.database import Database
from ssf_reid.storage.recordings import StoredRecording
from ssf_reid.storage.settings import pipeline_of
from ssf_reid.storage.turns import recording_turn
from ssf_reid.times import DAY_S
from ssf_reid.video.clips import views_between
from ssf_reid.video.folders import reopened
from ssf_reid.video.mask_follower import blacked_out_widely
from ssf_reid.video.masks import blacked_out
from ssf_reid.video.recordings import Recording
from ssf_reid.video.turns import TurnedFrame, turned_regions
from ssf_reid.video.views import mask_follower_of

STILL_SIDE_PX, CLIP_SIDE_PX = 1920, 960
LEAD_S = 1.0
"""People are in the picture for about this long before they are tracked, and after."""


@dataclass(frozen=True)
class Subject:
    """The person that a frame is shown for. The box is in the source's pixels."""

    box_xyxy: np.ndarray
    held: bool


PeopleAt = Callable[[float], tuple[Subject | None, list[np.ndarray]]]
"""Gives the subject at a time, and the boxes of the others who were tracked then."""


@dataclass(frozen=True)
class SceneFrame:
    """One picture of a scene. Its boxes run from 0 to 1."""

    time_s: float
    picture: np.ndarray
    subject: np.ndarray | None = None
    others: list[np.ndarray] = field(default_factory=list)
    """The stored boxes of whoever else was tracked then."""
    covered: bool = False
    """Whether erased people were blacked out of it."""
    turn: int = 0
    """Degrees clockwise from the picture as the camera sent it, on which masks are kept."""

    def masked(self, masks: Regions) -> "SceneFrame":
        """The frame with masks blacked out. Mask before blurring, or they would tint the blur."""
        return replace(self, picture=blacked_out(self.picture, turned_regions(masks, self.turn)))

    def finished(self, masks: Regions, box: bool, blur: bool = False) -> np.ndarray:
        """Masked, with the subject outlined if `box`, and with all else blurred if `blur`."""
        picture = np.array(self.masked(masks).picture)
        if blur:
            picture = redaction.restored(redaction.blurred(picture), picture, self.subject)
        if box and self.subject is not None:
            redaction.draw_boxes(picture, self.subject)
        return replace(self, picture=picture).masked(masks).picture


@contextmanager
def reading(known: StoredRecording) -> Iterator[None]:
    """Turn a failure to read a recording into a MissingError that names it."""
    try:
        yield
    except (InputError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise MissingError(f"the recording {known.name} cannot be shown: {cause}") from None


def _opening(db: Database, known: StoredRecording) -> list[Recording]:
    """The first of the segments that run on into a recording, if there is one that can be read."""
    first = known
    for before in reversed(recordings.during(db, known.camera, known.start - DAY_S, known.start)):
        if before.start < first.start <= before.end + recordings.SEAM_S:
            first = before
    with suppress(InputError, OSError):
        return [] if first is known else [reopened(first.path, first.head, first.fps)]
    return []


def recorded_frames(
    db: Database,
    known: StoredRecording,
    span_s: tuple[float, float],
    longest_px: int,
    people_at: PeopleAt = lambda _: (None, []),
) -> Iterator[SceneFrame]:
    """A recording's frames between two times, in seconds since 1970.

    Where a period was erased, all is black but the subject, since people who were never tracked
    are erased too. Someone erased by name is covered, except within a held subject's box.
    """
    around_s = (span_s[0] - LEAD_S, span_s[1] + LEAD_S)
    tracks = erasures.traces(db, known.camera, *around_s, known.id)
    periods = erasures.erased_periods(db, known.camera, *around_s)
    offsets_s = (max(0, span_s[0] - known.start), span_s[1] - known.start)
    turn = recording_turn(db, known.id)
    recording = reopened(known.path, known.head, known.fps)
    masks = pipeline_of(db).camera(known.camera).masks
    follower = mask_follower_of(recording, masks, *(_opening(db, known) if masks else ()))
    for offset_s, sent in views_between(recording, *offsets_s):
        view = TurnedFrame(sent, turn)
        source, time_s = view.bgr(), known.start + offset_s
        height, width = source.shape[:2]
        whole = fitted(resized(source, (round(width * view.stretch), height)), longest_px)
        whole = blacked_out_widely(whole, turned_regions(follower(sent.grey(), masks), turn))
        extent, (subject, others) = np.array([width, height] * 2), people_at(time_s)
        box = None if subject is None else subject.box_xyxy / extent
        emptied = any(start_s - LEAD_S <= time_s <= end_s + LEAD_S for start_s, end_s in periods)
        erased = [
            track.at(np.array(time_s)) / extent
            for track in tracks
            if track.start_s - LEAD_S <= time_s <= track.end_s + LEAD_S
        ]
        picture = redaction.restored(np.zeros_like(whole), whole, box) if emptied else whole
        picture = redaction.covered(picture, erased)
        if subject and subject.held:
            picture = redaction.restored(picture, whole, box)
        beside = [other / extent for other in others]
        yield SceneFrame(time_s, picture, box, beside, emptied or bool(erased), turn)


def less_erased_live(db: Database, camera: str, frame: SceneFrame) -> SceneFrame:
    """A live frame that a hold has kept. If it may show someone erased, only its subject is left.

    The boxes of people who are erased live are not kept, so they cannot be covered one by one.
    """
    if not erasures.shows_erased(db, camera, frame.time_s):
        return frame
    picture = redaction.restored(np.zeros_like(frame.picture), frame.picture, frame.subject)
    return replace(frame, picture=picture, covered=True)


def first_frame(known: StoredRecording, frames: Iterator[SceneFrame]) -> SceneFrame:
    """The first of a recording's frames. It is a MissingError if none can be read."""
    with reading(known):
        for frame in frames:
            return frame
        raise InputError("it ends before that moment")
