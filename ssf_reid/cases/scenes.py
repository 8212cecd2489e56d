"""A sighting's crops and its still, less whatever masks and erasures hide."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from ssf_reid.cases import redaction
from ssf_reid.cases.frame_sizes import UprightSizes
from ssf_reid.cases.frames import SceneFrame, less_erased_live
from ssf_reid.cases.playback import others_between, playback_of
from ssf_reid.detection.fisheye import upright_cut
from ssf_reid.errors import MissingError
from ssf_reid.pictures import read_picture, resized
from ssf_reid.storage import footage, sightings
from ssf_reid.storage.database import Database
from ssf_reid.storage.settings import pipeline_of
from ssf_reid.video.masks import blacked_out
from ssf_reid.video.turns import turned_boxes, turned_regions

WHOLLY_MASKED, PARTLY_MASKED = 0.9, 0.25
"""Shares of a crop's area."""


class SightingScene:
    """The pictures of one sighting."""

    def __init__(self, db: Database, sighting: int) -> None:
        self._db, self._id = db, sighting
        found = sightings.named_sightings(db, [sighting])[0]
        self._camera, self._start_s = found.camera, found.start.timestamp()
        self._places = footage.crop_places(db, sighting)
        settings = pipeline_of(db).camera(found.camera)
        self.masks, self._fisheye = settings.masks, settings.fisheye
        self._size_of = UprightSizes(db, found.camera)

    def crop_jpegs_as_stored(self) -> list[bytes] | None:
        """The crops with no decoding. None if the camera has masks, which must be applied."""
        return None if self.masks else sightings.crop_jpegs(self._db, self._id)

    def crops(self, most: int | None = None) -> list[np.ndarray]:
        """The masked crops, best first. One is black if its frame's size cannot be found."""
        crops = list(map(read_picture, sightings.crop_jpegs(self._db, self._id)[:most]))
        if not self.masks:
            return crops
        return list(map(self._masked, crops, self._places))

    def _masked(self, crop: np.ndarray, place: footage.CropPlace) -> np.ndarray:
        if not (size := self._size_of(place)):
            return np.zeros_like(crop)
        masks = turned_regions(self.masks, place.turn)
        if self._fisheye:  # Both ways, since it may have been cut before the lens was set.
            width, height = map(round, size)
            unmasked = blacked_out(np.full((height, width), 255, np.uint8), masks)
            clear = resized(upright_cut(unmasked, place.box_xyxy), (crop.shape[1], crop.shape[0]))
            crop = crop * (clear == 255)[..., None]
        return redaction.masked_crop(crop, _box(place, size), masks)

    def still(self) -> SceneFrame:
        """The frame of the best crop."""
        best = self._places[0]
        if best.recording is not None:
            playback = playback_of(self._db, [self._id])
            return playback.frame(playback.best_s)
        if not (jpeg := sightings.still_jpeg(self._db, self._id)):
            cause = "it showed someone erased, or was split from another"
            raise MissingError(f"sighting {self._id} has no still: {cause}")
        picture, size, time_s = (
            read_picture(jpeg),
            self._size_of(best),
            self._start_s + best.after_s,
        )
        frame = SceneFrame(time_s, picture, turn=best.turn)
        if size:
            others = others_between(self._db, self._camera, [self._id], time_s, time_s)(time_s)
            others = [box / (size * 2) for box in others]
            frame = replace(frame, subject=_box(best, size), others=others)
        return less_erased_live(self._db, self._camera, frame)


def _box(place: footage.CropPlace, size: footage.Size) -> np.ndarray:
    """A crop's box in its upright picture, from 0 to 1."""
    return place.box_xyxy / (size * 2)


@dataclass(frozen=True)
class UnderMasks:
    """Stored sightings that a camera's masks hide from view, but that searches still find."""

    wholly: list[int]
    partly: list[int]


def under_masks(db: Database, camera: str) -> UnderMasks:
    """Sort a camera's sightings by how much of their crops its masks cover."""
    if not (masks := pipeline_of(db).camera(camera).masks):
        return UnderMasks([], [])
    size_of = UprightSizes(db, camera)
    placed = [
        (place.sighting, turned_boxes(_box(place, size)[None], -place.turn))
        for place in footage.camera_crop_places(db, camera)
        if (size := size_of(place))
    ]
    boxes = np.array([box for _, box in placed]).reshape(-1, 4)
    shares = defaultdict(list)
    for (sighting, _), share in zip(placed, redaction.masked_shares(boxes, masks), strict=True):
        shares[sighting].append(share)
    return UnderMasks(
        [n for n, own in shares.items() if min(own) >= WHOLLY_MASKED],
        [n for n, own in shares.items() if min(own) < WHOLLY_MASKED and max(own) >= PARTLY_MASKED],
    )
