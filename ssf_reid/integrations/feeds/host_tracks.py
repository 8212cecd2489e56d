"""The people that a host has found for itself, made into what our own stages would have given."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ssf_reid.config.pipeline import CameraSettings
from ssf_reid.detection.boxes import centres_xy, iou, sizes_wh
from ssf_reid.detection.detector import Detections
from ssf_reid.errors import InputError
from ssf_reid.tracking.tracker import CONFUSABLE_GAP_S, CONFUSABLE_IOU, Tracks, at_edge
from ssf_reid.video.masks import inside

MOST_PEOPLE, LONGEST_ID = 1000, 100
_STEPS = (np.arange(6) + 0.5) / 6
_GRID_XY = np.stack(np.meshgrid(_STEPS, _STEPS), axis=-1).reshape(-1, 2)


@dataclass(frozen=True)
class HostDetections:
    """The boxes that a host gave with a frame, and its track ids if it has any."""

    people: Detections
    ids: Sequence[Hashable] | None

    @classmethod
    def of(cls, boxes: Any, scores: Any, ids: Any) -> "HostDetections":
        """From lists or arrays, checked."""
        corners = _numbers(boxes, "boxes")
        corners = corners if corners.size else corners.reshape(0, 4)
        if corners.shape[1:] != (4,) or len(corners) > MOST_PEOPLE:
            raise InputError(f"boxes must be up to {MOST_PEOPLE} rows of x0, y0, x1, y1")
        if (sizes_wh(corners) < 0).any():
            raise InputError(
                "a box ends before it starts; give x0, y0, x1, y1, not width and height"
            )
        if len(corners) and 0 < corners.max() <= 1:
            raise InputError("boxes must be in the frame's pixels, not from 0 to 1")
        sure = np.ones(len(corners), np.float32) if scores is None else _numbers(scores, "scores")
        if sure.shape != (len(corners),) or ((sure < 0) | (sure > 1)).any():
            raise InputError("scores must be one number from 0 to 1 for each box")
        return cls(Detections(corners, sure), None if ids is None else _ids(ids, len(corners)))

    def within(
        self, pixels: np.ndarray, to_source: tuple[float, float], camera: CameraSettings
    ) -> "HostDetections":
        """In the analysed frame, less those who are mostly masked or stand in an ignored zone."""
        extent = np.tile(pixels.shape[1::-1], 2)
        boxes = (self.people.boxes_xyxy / (to_source * 2)).clip(0, extent).astype(np.float32)
        spots = boxes[:, None, :2] + _GRID_XY * sizes_wh(boxes)[:, None]
        masked = inside(spots.reshape(-1, 2), camera.masks, pixels).reshape(-1, len(_GRID_XY))
        feet = np.stack([centres_xy(boxes)[:, 0], boxes[:, 3]], axis=1)
        kept = (sizes_wh(boxes).min(axis=1) >= 2) & (masked.mean(axis=1) < 0.5)
        kept &= ~inside(feet, camera.ignore, pixels)
        ids = None if self.ids is None else [self.ids[n] for n in np.flatnonzero(kept).tolist()]
        return HostDetections(Detections(boxes, self.people.scores)[kept], ids)


class HostTracks:
    """Stands in for the tracker. Tracks that meet are flagged, as a host's may swap too."""

    def __init__(self, lost_s: float) -> None:
        self._lost_s = lost_s
        self._seen: dict[Hashable, tuple[int, float]] = {}
        self._count = 0
        self._last_s = 0.0

    @property
    def names(self) -> dict[int, Hashable]:
        return {number: name for name, (number, _) in self._seen.items()}

    def __call__(self, time_s: float, given: HostDetections, frame: np.ndarray) -> Tracks:
        ids, boxes, returned = given.ids or (), given.people.boxes_xyxy, []
        for name in ids:
            number, seen_s = self._seen.get(name, (self._count, time_s))
            returned.append(seen_s < self._last_s and time_s - seen_s > CONFUSABLE_GAP_S)
            self._seen[name], self._count = (number, time_s), self._count + 1
        self._seen = {k: v for k, v in self._seen.items() if time_s - v[1] <= self._lost_s}
        self._last_s = time_s
        near = (iou(boxes, boxes) > CONFUSABLE_IOU).sum(axis=1) > 1
        return Tracks(
            np.array([self._seen[name][0] for name in ids], int),
            boxes,
            given.people.scores,
            sound=np.ones(len(ids), bool),
            strong=np.ones(len(ids), bool),
            confirmed=np.ones(len(ids), bool),
            doubtful=near | np.array(returned, bool),
            at_edge=at_edge(boxes, frame),
            alive=np.array(list(self.names), int),
        )

    def end(self) -> None:
        self._seen.clear()


def _numbers(values: Any, what: str) -> np.ndarray:
    try:
        numbers = np.asarray(values, float)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{what} must be numbers, in rows of one length") from None
    if not (np.abs(numbers) < 1e6).all():
        raise InputError(f"{what} hold a number that is not finite, or is over a million")
    return numbers.astype(np.float32)


def _ids(given: Any, count: int) -> list[Hashable]:
    listed = given.tolist() if hasattr(given, "tolist") else given
    listed = listed if isinstance(listed, Iterable) else [None]
    ids = [i.item() if isinstance(i, np.generic) else i for i in listed]
    plain = all(isinstance(i, int | float | str) and len(str(i)) <= LONGEST_ID for i in ids)
    if not plain or not len(ids) == len(set(ids)) == count:
        raise InputError("ids must be one number or short text for each box, no two alike")
    return ids
