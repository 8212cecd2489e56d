"""Find the size of the frames that boxes were measured in, to place masks and areas on them."""

import time
from contextlib import suppress

import cv2
import numpy as np

from ssf_reid.detection.boxes import cut
from ssf_reid.errors import InputError
from ssf_reid.pictures import read_picture
from ssf_reid.storage import footage, recordings, sightings
from ssf_reid.storage.database import Database
from ssf_reid.storage.footage import CropPlace, Size
from ssf_reid.storage.paths import StoredPath
from ssf_reid.video.clips import views_between
from ssf_reid.video.folders import reopened
from ssf_reid.video.turns import turned_size

LEAST_LIKENESS = 0.85
LIVE_SIZE_LASTS_S = 3600
"""Where live sightings state no size, it is worked out from stills, and only this often."""
_SCALES = 1.005 ** np.arange(512)
_STRETCHES = (1.0, 2.0, 0.5)


def measure_frames(db: Database) -> None:
    """Store each camera's frame size, while its files or its stills are there to give it."""
    for camera in sightings.camera_names(db):
        found = _from_stills(db, camera, time.time())
        if found and found != footage.live_size(db, camera):
            footage.note_live_size(db, camera, found)
    for recording in footage.unmeasured_recordings(db):
        footage.note_recording_size(db, recording, _measured(db, recording))


def measure_overlapping(db: Database, known: recordings.StoredRecording) -> None:
    """Store the frame sizes of a recording and of other exports of its time, if there are any.

    Their boxes are compared while it is indexed, and one may be a camera's smaller sub-stream.
    """
    near = recordings.during(db, known.camera, known.start, known.end)
    exports = [each for each in near if each.overlap_s(known.start, known.end)]
    for each in exports if len(exports) > 1 else ():
        if not footage.recording_size(db, each.id) and (size := _measured(db, each.id)):
            footage.note_recording_size(db, each.id, size)


def frame_size(db: Database, camera: str, recording: int | None, time_s: float) -> Size | None:
    """The size, before any turn, of a recording's frames or of a live camera's at about a time."""
    if recording is not None:
        return footage.recording_size(db, recording) or _measured(db, recording)
    return _from_stills(db, camera, time_s) or footage.live_size(db, camera)


class UprightSizes:
    """Gives the size of the picture that a box is in, and remembers what it had to work out."""

    def __init__(self, db: Database, camera: str) -> None:
        self._db, self._camera = db, camera
        self._known: dict[tuple[int | None, float], Size | None] = {}

    def __call__(self, seen: CropPlace | StoredPath) -> Size | None:
        if seen.recording is None and seen.width and seen.height:
            return seen.width, seen.height
        key = seen.recording, 0 if seen.recording else seen.start_s // LIVE_SIZE_LASTS_S
        if key not in self._known:
            self._known[key] = frame_size(self._db, self._camera, seen.recording, seen.start_s)
        return (size := self._known[key]) and turned_size(size, seen.turn)


def _from_stills(db: Database, camera: str, time_s: float) -> Size | None:
    for still, crop, turn, box in footage.stills_near(db, camera, time_s):
        if size := _size_that_fits(read_picture(still), read_picture(crop), box):
            return turned_size(size, -turn)
    return None


def _measured(db: Database, recording: int) -> Size | None:
    known = recordings.known(db, id=recording)[0]
    with suppress(InputError, OSError):
        for _, view in views_between(reopened(known.path, known.head, known.fps), 0, np.inf):
            height, width = view.grey().shape
            return width, height
    return None


def _size_that_fits(still: np.ndarray, crop: np.ndarray, box_xyxy: np.ndarray) -> Size | None:
    """The frame size of a live still: the scale at which the crop's box cuts out that crop."""
    height, width = still.shape[:2]
    wanted = _outline(crop)
    for stretch in _STRETCHES:
        scales = np.outer(_SCALES, (1 / max(stretch, 1), min(stretch, 1)) * 2)
        likeness = [_outline(cut(still, box_xyxy / scale)) @ wanted for scale in scales]
        if max(likeness) > LEAST_LIKENESS:
            across, down = scales[np.argmax(likeness), :2]
            return width * across, height * down
    return None


def _outline(picture: np.ndarray) -> np.ndarray:
    """A picture as a small zero-mean unit vector, for normalised cross-correlation."""
    small = cv2.resize(picture, (8, 16)).astype(np.float32).ravel()
    small -= small.mean()
    return small / (np.linalg.norm(small) + 1)
