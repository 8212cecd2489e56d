"""Blur everyone in a scene but its subject, and leave the rest readable.

A bystander is whatever any of three sources points to: the site's own tracks, the detector run
again at a low threshold, and motion. Each misses people that the others find.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ssf_reid.cases import redaction
from ssf_reid.cases.frames import SceneFrame
from ssf_reid.detection.boxes import iou
from ssf_reid.detection.detector import NOBODY, Detector
from ssf_reid.pictures import fitted, resized

LEAST_SCORE = 0.15
DETECT_EVERY_S, DETECT_AREA_PX = 0.3, 960 * 544
WINDOW_S = 0.5
"""A detection blurs the frames this long before it and after it."""
MARGIN = (0.25, 0.12)
"""Around a bystander's box, as shares of its width and height."""
HEAD_MARGIN = (0.1, 0.04)
"""The same for someone inside the subject's box, of whom only the head is blurred."""
SUBJECT_IOU, OTHER_FEET_SHARE = 0.5, 0.05
"""A detection is the subject if it overlaps them so much, unless its feet are lower by this share
of their height: whoever hides the subject overlaps them too."""
MOTION_SIDE_PX, MOTION_LEVELS = 480, 20
_THINNEST = np.ones((4, 4), np.uint8)
"""Motion that is thinner than this is noise, or the digits of a burnt-in clock."""
_AROUND = np.ones((15, 15), np.uint8)


@dataclass(frozen=True)
class _Examined:
    frame: SceneFrame
    grey: np.ndarray
    bystanders: list[np.ndarray]


def _below_feet(box_xyxy: np.ndarray, heights: float) -> float:
    return box_xyxy[3] + heights * (box_xyxy[3] - box_xyxy[1])


def _enlarged(picture: np.ndarray) -> tuple[np.ndarray, float]:
    """A small picture at up to twice its size, so that distant people are found; and how much."""
    height, width = picture.shape[:2]
    times = float(np.clip((DETECT_AREA_PX / (width * height)) ** 0.5, 1, 2))
    return resized(picture, (round(times * width), round(times * height))), times


def _examined(frame: SceneFrame, boxes_px: np.ndarray = NOBODY.boxes_xyxy) -> _Examined:
    boxes = boxes_px / (frame.picture.shape[1::-1] * 2)
    if frame.subject is not None and len(boxes):
        overlaps = iou(redaction.in_pixels(frame.subject, frame.picture)[None], boxes_px)[0]
        overlaps[boxes[:, 3] > _below_feet(frame.subject, OTHER_FEET_SHARE)] = 0
        if overlaps.max() >= SUBJECT_IOU:
            boxes = np.delete(boxes, overlaps.argmax(), axis=0)
    grey = cv2.cvtColor(fitted(frame.picture, MOTION_SIDE_PX), cv2.COLOR_BGR2GRAY)
    return _Examined(frame, grey, list(boxes))


def blurred_in_still(
    frame: SceneFrame, detector: Detector, around: Iterable[SceneFrame] = ()
) -> SceneFrame:
    """`around` are any frames from just before it to just after it, which show what moved."""
    picture, times = _enlarged(frame.picture)
    still = _examined(frame, detector.in_photo(picture, LEAST_SCORE).boxes_xyxy / times)
    window = sorted([still, *map(_examined, around)], key=lambda each: each.frame.time_s)
    return _blurred(still, window)


def blurred_in_crop(crop: np.ndarray, sharp: SceneFrame, blurred: SceneFrame) -> np.ndarray:
    """The subject's crop of a still, with what was blurred inside their box."""
    if sharp.subject is None:
        return crop
    before, after = (redaction.inside(each.picture, sharp.subject) for each in (sharp, blurred))
    size_wh = crop.shape[1], crop.shape[0]
    hidden = resized((before != after).any(axis=2) * np.uint8(255), size_wh)
    return cv2.copyTo(resized(after, size_wh), hidden, crop.copy())


def blurred_in_clip(frames: Iterable[SceneFrame], detector: Detector) -> Iterator[SceneFrame]:
    """Each frame is given out once the frames just after it have been examined."""
    window: deque[_Examined] = deque()
    waiting: deque[_Examined] = deque()
    due_s = 0.0
    for frame in frames:
        boxes = NOBODY.boxes_xyxy
        if frame.time_s >= due_s:
            due_s = frame.time_s + DETECT_EVERY_S
            picture, times = _enlarged(frame.picture)
            boxes = detector(picture, LEAST_SCORE, DETECT_AREA_PX).boxes_xyxy / times
        waiting.append(_examined(frame, boxes))
        window.append(waiting[-1])
        while waiting[0].frame.time_s < frame.time_s - WINDOW_S:
            yield _blurred(waiting.popleft(), window)
        while window[0].frame.time_s < waiting[0].frame.time_s - WINDOW_S:
            window.popleft()
    yield from (_blurred(examined, window) for examined in waiting)


def _moving(now: _Examined, near: Sequence[_Examined]) -> np.ndarray:
    """Where the picture differs from those at the ends of the window.

    The subject's own motion counts, since it cannot be told from that of someone beside them.
    """
    moving = np.zeros_like(now.grey)
    for other in (near[0], near[-1]):
        change = cv2.absdiff(now.grey, resized(other.grey, now.grey.shape[::-1]))
        changed = (change > MOTION_LEVELS).astype(np.uint8)
        moving |= cv2.morphologyEx(changed, cv2.MORPH_OPEN, _THINNEST)
    size_wh = now.frame.picture.shape[1::-1]
    return cv2.resize(cv2.dilate(moving, _AROUND), size_wh, interpolation=cv2.INTER_NEAREST)


def _blurred(now: _Examined, window: Iterable[_Examined]) -> SceneFrame:
    frame = now.frame
    near = [other for other in window if abs(other.frame.time_s - frame.time_s) <= WINDOW_S]
    hidden = _moving(now, near)
    people = [*frame.others, *(box for other in near for box in other.bystanders)]
    for box in people:
        redaction.inside(hidden, redaction.grown(box, MARGIN))[:] = 1
    if frame.subject is not None:
        # Within the subject's box only heads are blurred, and in its middle only those there now.
        redaction.inside(hidden, frame.subject)[:] = 0
        _hide_heads(hidden, people)
        redaction.inside(hidden, redaction.grown(frame.subject, (-0.25, 0)))[:] = 0
        at_once = [*frame.others, *_nearest_detected(now, near)]
        _hide_heads(hidden, [redaction.grown(box, HEAD_MARGIN) for box in at_once])
    picture = cv2.copyTo(redaction.blurred(frame.picture), hidden, frame.picture.copy())
    return replace(frame, picture=picture)


def _nearest_detected(now: _Examined, near: Sequence[_Examined]) -> list[np.ndarray]:
    """The bystanders that were detected nearest in time to a frame."""
    found = [other for other in near if other.bystanders]
    return min(found or [now], key=lambda e: abs(e.frame.time_s - now.frame.time_s)).bystanders


def _hide_heads(hidden: np.ndarray, boxes_xyxy: Iterable[np.ndarray]) -> None:
    for x0, y0, x1, y1 in boxes_xyxy:
        redaction.inside(hidden, np.array([x0, y0, x1, y0 + (y1 - y0) / 4]))[:] = 1
