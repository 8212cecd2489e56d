"""Detectors on whole views, and on the hard views that real cameras have.

Each hard view is made from the labelled clips' frames, so it shows real people, altered. No
detector was trained on these clips. docs/models.md gives the method and the figures.
"""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.clips import Clip, Tracks, labelled_clips
from benchmarks.environment import (
    data_folder,
    intel_folder,
    use_one_thread,
)
from benchmarks.loop.intel import IntelDetector
from benchmarks.metrics import ap50
from benchmarks.networks import AP_MIN_SCORE, Detect, one_look
from benchmarks.options import Options
from benchmarks.page import Row, table
from ssf_reid.detection.boxes import iou, sizes_wh
from ssf_reid.models.catalogue import built_in_model
from ssf_reid.pictures import read_picture
from training.sets import coco_boxes, coco_photos, is_held_out

Frame = tuple[np.ndarray, Tracks]
View = Callable[[np.ndarray, Tracks, np.random.Generator], Frame | None]
FRAMES_A_CLIP, HARD_VIEWS_EVERY = 117, 4
"""Whole views get more frames: on PETS, two samples of 30 and 40 differed by 9 points."""
CLOSE_UP_WH = (768, 432)
LEAST_CLOSE_UP_PX = 120
"""Nobody smaller is enlarged into a close-up."""
SEATED = {
    23899, 25096, 38678, 51610, 65288, 68093, 69224, 73533, 85157, 87144, 113720, 144984,
    150417, 209530, 240250, 271116, 272566, 303893, 306139, 327601, 345361, 356531, 376322,
    386912, 435208, 481567, 484978, 529762, 553776,
}  # fmt: skip
"""The held-out COCO photos in which most people sit. This list is model-labelled."""


def _tallest_in_the_open(people: Tracks) -> int | None:
    """The tallest person whom nobody nearer overlaps much, if there is one."""
    boxes = people.boxes_xyxy
    nearer = boxes[None, :, 3] > boxes[:, None, 3]
    free = people.clear & ((iou(boxes, boxes) * nearer).max(axis=1, initial=0) < 0.1)
    return int((sizes_wh(boxes)[:, 1] * free).argmax()) if free.any() else None


def _only(people: Tracks, person: int, boxes_xyxy: np.ndarray) -> Tracks:
    """The new boxes, of which one must be found and the rest may be."""
    return replace(people, boxes_xyxy=boxes_xyxy, clear=np.arange(len(people)) == person)


def close_up(share: float) -> View:
    """The top `share` of one person, enlarged to fill nine tenths of the picture's height."""

    def view(picture: np.ndarray, people: Tracks, _: np.random.Generator) -> Frame | None:
        if (person := _tallest_in_the_open(people)) is None:
            return None
        x0, y0, x1, y1 = people.boxes_xyxy[person]
        if y1 - y0 < LEAST_CLOSE_UP_PX:
            return None
        width, height = CLOSE_UP_WH
        scale = 0.9 * height / (share * (y1 - y0))
        shift = np.array([width / 2 - scale * (x0 + x1) / 2, 0.1 * height - scale * y0])
        warp = np.column_stack([scale * np.eye(2), shift])
        boxes = (people.boxes_xyxy * scale + np.tile(shift, 2)).clip(0, CLOSE_UP_WH * 2)
        enlarged = cv2.warpAffine(picture, warp, CLOSE_UP_WH, borderMode=cv2.BORDER_REPLICATE)
        return enlarged, _only(people, person, boxes)

    return view


def behind_a_counter(picture: np.ndarray, people: Tracks, _: np.random.Generator) -> Frame | None:
    """A plain slab hides everything below one person's waist. Boxes end at its top."""
    if (person := _tallest_in_the_open(people)) is None:
        return None
    top = round(people.boxes_xyxy[person, 1::2].mean())
    hidden = picture.copy()
    hidden[top:] = (70, 100, 140)
    hidden[top : top + len(picture) // 60] = (150, 170, 190)
    boxes = np.minimum(people.boxes_xyxy, (np.inf, top, np.inf, top))
    return hidden, _only(people, person, boxes)


def warped(matrix: np.ndarray) -> View:
    """The picture through a linear map about its centre. Whoever leaves it need not be found."""

    def view(picture: np.ndarray, people: Tracks, _: np.random.Generator) -> Frame:
        size_wh = np.array(picture.shape[1::-1])
        shift = size_wh / 2 - matrix @ size_wh / 2
        centres = (people.boxes_xyxy[:, :2] + people.boxes_xyxy[:, 2:]) / 2 @ matrix.T + shift
        # A person is nearer to an ellipse than to a box, whose corners would swing far out.
        halves = np.sqrt((sizes_wh(people.boxes_xyxy) / 2) ** 2 @ matrix.T**2)
        boxes = np.hstack([centres - halves, centres + halves]).clip(0, np.tile(size_wh, 2))
        inside = sizes_wh(boxes).prod(axis=1) > 0.7 * (2 * halves).prod(axis=1)
        moved = cv2.warpAffine(picture, np.column_stack([matrix, shift]), size_wh.tolist())
        return moved, replace(people, boxes_xyxy=boxes, clear=people.clear & inside)

    return view


def grey(picture: np.ndarray, people: Tracks, _: np.random.Generator) -> Frame:
    """The red channel alone, with lifted shadows: the nearest that daylight comes to infrared."""
    lifted = (255 * (picture[..., 2] / 255) ** 0.7).astype(np.uint8)
    return cv2.cvtColor(lifted, cv2.COLOR_GRAY2BGR), people


def dim_and_noisy(picture: np.ndarray, people: Tracks, rng: np.random.Generator) -> Frame:
    noise = 6 * rng.standard_normal(picture.shape, np.float32)
    return (picture / np.float32(4) + noise).clip(0, 255).astype(np.uint8), people


VIEWS: dict[str, View] = {
    "whole": lambda picture, people, _: (picture, people),
    "from the waist up": close_up(0.5),
    "from the chest up": close_up(0.3),
    "behind a counter": behind_a_counter,
    "foreshortened": warped(np.diag([1, 0.55])),
    "turned 25 degrees": warped(cv2.getRotationMatrix2D((0, 0), 25, 1)[:, :2]),
    "grey": grey,
    "dim and noisy": dim_and_noisy,
}


def _frames(clip: Clip) -> Iterator[Frame]:
    people = clip.truth()
    numbers = np.linspace(1, people.frames.max(), FRAMES_A_CLIP).astype(int)
    for number, picture in clip.pictures(numbers):
        yield picture, people.at(number)


def compare(detectors: dict[str, Detect], clips: dict[str, Clip]) -> Iterator[Row]:
    """A row for each clip whole, and one for each view with its mean over the clips."""
    precisions = defaultdict(list)
    for clip_name, clip in clips.items():
        found, rng = defaultdict(list), np.random.default_rng(0)
        for n, frame in enumerate(_frames(clip)):
            for view_name, view in VIEWS.items():
                due = view_name == "whole" or n % HARD_VIEWS_EVERY == 0
                if not due or (made := view(*frame, rng)) is None:
                    continue
                for name, detect in detectors.items():
                    found[view_name, name].append((made[1], *detect(made[0], AP_MIN_SCORE)))
        for key, frames in found.items():
            precisions[key].append(ap50(frames))
        wholes = {name: f"{precisions['whole', name][-1]:.1f}" for name in detectors}
        yield {"AP50": f"{clip_name}, whole", **wholes}
    for view_name in VIEWS:
        means = {name: f"{statistics.mean(precisions[view_name, name]):.1f}" for name in detectors}
        yield {"AP50": view_name, **means}


def compare_on_photos(detectors: dict[str, Detect], sets: Path) -> Iterator[Row]:
    """Rows for the COCO photos that training holds out, and for those of seated people."""
    found = defaultdict(list)
    for path in coco_photos(sets):
        if not is_held_out(sets, path):
            continue
        photo = read_picture(path)
        boxes, clear = coco_boxes(path, photo.shape[1::-1])
        people = Tracks(np.ones(len(boxes)), np.arange(len(boxes)), boxes, clear)
        for name, detect in detectors.items():
            judged = (people, *detect(photo, AP_MIN_SCORE))
            found["everyday photos", name].append(judged)
            if int(path.stem) in SEATED:
                found["seated", name].append(judged)
    for row in "everyday photos", "seated":
        yield {"AP50": row, **{name: f"{ap50(found[row, name]):.1f}" for name in detectors}}


def main() -> None:
    parser = Options("benchmarks.views", __doc__, writes=False)
    parser.add_argument("exports", nargs="*", type=Path, help="other .xml files to compare")
    parser.add_argument("--sets", type=Path, help="the training sets, for their held-out photos")
    asked, ours = parser.parse_args(), built_in_model("detector")
    use_one_thread()
    detectors = {"built-in": one_look(ours)}
    detectors |= {export.stem: one_look(replace(ours, path=export)) for export in asked.exports}
    detectors["Intel 0202"] = IntelDetector(intel_folder())
    rows = list(compare(detectors, labelled_clips(data_folder())))
    if asked.sets:
        rows += compare_on_photos(detectors, asked.sets)
    print(table(rows))


if __name__ == "__main__":
    main()
