"""How many bystanders an export's blur hides. See docs/cases.md.

The site's own tracks are left out, so these are the figures for people whom indexing missed.
"""

import itertools
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.clips import Clip, labelled_clips
from benchmarks.environment import (
    data_folder,
)
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, table
from ssf_reid.cases import bystanders, redaction
from ssf_reid.cases.frames import CLIP_SIDE_PX, SceneFrame
from ssf_reid.detection.boxes import iou
from ssf_reid.detection.detector import Detector
from ssf_reid.models.catalogue import built_in_model
from ssf_reid.pictures import fitted, write_picture

PAGE = DOCS / "cases.md"
SECONDS, FPS = 10, 12
HIDDEN_SHARE = 0.9


def head_of(box_xyxy: np.ndarray) -> np.ndarray:
    x0, y0, x1, y1 = redaction.grown(box_xyxy, (-0.25, 0))
    return np.array([x0, y0, x1, y0 + (y1 - y0) / 6])


def frames_of(clip: Clip, others: dict[float, np.ndarray]) -> Iterator[SceneFrame]:
    """The middle of a clip. Whoever is labelled most often there is the subject."""
    truth, fps = clip.truth(), clip.fps
    first = max(1, int(np.median(truth.frames) - SECONDS * fps / 2))
    numbers = range(first, first + int(SECONDS * fps), max(1, round(fps / FPS)))
    subject = np.bincount(truth.identities[np.isin(truth.frames, numbers)]).argmax()
    for number, picture in itertools.islice(clip.pictures(numbers), len(numbers)):
        seen = truth.at(number)
        boxes = seen.boxes_xyxy / (picture.shape[1::-1] * 2)
        others[number / fps] = boxes[(seen.identities != subject) & seen.clear]
        own = next(iter(boxes[seen.identities == subject]), None)
        yield SceneFrame(number / fps, fitted(picture, CLIP_SIDE_PX), own)


def measured(clip: Clip, sample: Path | None) -> Row:
    others: dict[float, np.ndarray] = {}
    originals, inputs = itertools.tee(frames_of(clip, others))
    clear, in_front, behind, own, areas = [], [], [], [], []
    detector = Detector(built_in_model("detector"))
    for before, after in zip(originals, bystanders.blurred_in_clip(inputs, detector), strict=True):
        blurred = (after.picture == redaction.blurred(before.picture)).all(axis=2)
        in_box = np.zeros_like(blurred)
        if before.subject is not None:
            redaction.inside(in_box, before.subject)[:] = True
            nearer = others[before.time_s][others[before.time_s][:, 3] >= before.subject[3]]
            if not iou(before.subject[None], nearer).any():
                own.append(redaction.inside(blurred, head_of(before.subject)).mean() < 0.5)
        areas.append(blurred.mean())
        for box in others[before.time_s]:
            if (head := head_of(box)).min() < 0 or head.max() > 1:
                continue
            hidden = redaction.inside(blurred, head).mean() >= HIDDEN_SHARE
            if before.subject is None or not redaction.inside(in_box, head).any():
                clear.append(hidden)
            else:
                (in_front if box[3] >= before.subject[3] else behind).append(hidden)
        if sample and len(areas) == 40:
            write_picture(sample, after.finished((), box=True))
    return {
        "heads hidden, clear of the box": f"{np.mean(clear):.1%} of {len(clear):,}",
        "in the box, in front": f"{sum(in_front)} of {len(in_front)}",
        "in the box, behind": f"{sum(behind)} of {len(behind)}",
        "own head left sharp": f"{sum(own)} of {len(own)}",
        "picture left sharp": f"{1 - np.mean(areas):.0%}",
    }


def main() -> None:
    parser = Options("benchmarks.bystanders", __doc__)
    parser.add_argument("--samples", type=Path, help="a folder for one blurred frame of each clip")
    asked = parser.parse_args()
    rows = [
        {"clip": name} | measured(clip, asked.samples and asked.samples / f"{name}.jpg")
        for name, clip in labelled_clips(data_folder()).items()
    ]
    publish(PAGE, "bystanders", table(rows), asked.write)


if __name__ == "__main__":
    main()
