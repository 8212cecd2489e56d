"""Find the person that a probe picture shows."""

from collections.abc import Sequence

import numpy as np

from ssf_reid.errors import InputError
from ssf_reid.pictures import Picture, name_of, read_picture
from ssf_reid.vision.boxes import areas, cut
from ssf_reid.vision.detector import Detections, Detector

PERSON_SCORE = 0.5
TIGHT_SCORE = 0.2
TIGHT_ASPECT = 1.6
Box = tuple[float, float, float, float]


class SeveralPeople(InputError):
    """A photo shows more than one person. `boxes` are theirs, left to right."""

    def __init__(self, name: str, boxes: Sequence[Box]) -> None:
        listed = "; ".join(
            f"{n} at {','.join(f'{side:.0f}' for side in box)}" for n, box in enumerate(boxes, 1)
        )
        super().__init__(f"{name} shows {len(boxes)} people; pick one with --person N: {listed}")
        self.boxes = boxes


def people_in(pixels: np.ndarray, detector: Detector, min_score: float) -> Detections:
    """Left to right."""
    found = detector.in_photo(pixels, min_score)
    return found[found.boxes_xyxy[:, 0].argsort(kind="stable")]


def boxed(picture: Picture, box: Box) -> np.ndarray:
    pixels = read_picture(picture)
    height, width = pixels.shape[:2]
    x0, y0, x1, y1 = box
    if not (min(x1, width) - max(x0, 0) >= 4 and min(y1, height) - max(y0, 0) >= 4):
        raise InputError(f"the box covers nothing of {name_of(picture)}, which is {width}x{height}")
    return cut(pixels, np.clip(box, 0, (width, height, width, height)))


def person_in(picture: Picture, detector: Detector, person: int | None) -> np.ndarray:
    """The crop of the one person in a picture, or of the chosen one, counted from the left."""
    pixels, name = read_picture(picture), name_of(picture)
    if _is_tight(pixels, detector):
        return pixels
    boxes = people_in(pixels, detector, PERSON_SCORE).boxes_xyxy
    if not len(boxes):
        raise InputError(f"nobody was found in {name}; if it is cut to one person, add --crop")
    if len(boxes) == 1:
        return cut(pixels, boxes[0])
    if person is None or not 1 <= person <= len(boxes):
        raise SeveralPeople(name, [tuple(box) for box in boxes.tolist()])
    return cut(pixels, boxes[person - 1])


def _is_tight(pixels: np.ndarray, detector: Detector) -> bool:
    """Whether one person fills the picture."""
    height, width = pixels.shape[:2]
    if height < TIGHT_ASPECT * width:
        return False
    boxes = detector.framed(pixels, TIGHT_SCORE).boxes_xyxy
    tall = boxes[:, 3] - boxes[:, 1] > 0.75 * height
    return bool((tall & (areas(boxes) > height * width / 2)).any())
