"""Read the detector's training sets as photos with boxes, and as cut-out people."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
from scipy.io import loadmat

from ssf_reid.demo.figures import random_figure
from training.label import read_labels

LONGEST_SIDE_PX = 720
SURE_SCORE = 0.9
RENDERED_FIGURES = 40


@dataclass(frozen=True)
class Photo:
    pixels: np.ndarray
    boxes_xyxy: np.ndarray
    doubtful_xyxy: np.ndarray
    """Maybe people: these count neither for nor against a detection."""


def _photo(pixels: np.ndarray, given: list[list[float]], guessed: list[list[float]]) -> Photo:
    """A set's own boxes come first; DETR's stand in where it has none, and mark doubt elsewhere."""
    scale = min(1, LONGEST_SIDE_PX / max(pixels.shape))
    guesses = np.reshape(guessed, (-1, 5))
    boxes = np.reshape(given, (-1, 4)) if given else guesses[guesses[:, 4] >= SURE_SCORE, :4]
    pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return Photo(pixels, boxes * scale, guesses[:, :4] * scale)


def read_picture(path: Path) -> np.ndarray:
    pixels = cv2.imread(str(path))
    if pixels is None:
        raise ValueError(f"{path} is not a picture")
    return pixels


def _voc(sets: Path, name: str, guesses: dict[str, list[list[float]]]) -> list[Photo]:
    photos = []
    for path in sorted(sets.glob(f"hazy/dataset/{name}/*/PICTURES/*")):
        notes = ElementTree.parse(path.parents[1] / "ANOTATION" / f"{path.stem}.xml")
        pixels = read_picture(path)
        sides = ("xmin", "ymin", "xmax", "ymax")
        boxes = [[float(box.findtext(s, "0")) for s in sides] for box in notes.iter("bndbox")]
        if any(x1 - x0 > y1 - y0 for x0, y0, x1, y1 in boxes):  # The photo lies on its side.
            continue
        photos.append(_photo(pixels, boxes, guesses.get(path.relative_to(sets).as_posix(), [])))
    return photos


def _coco(sets: Path) -> list[Photo]:
    """Only files with COCO's own names: the rest of that folder is of unknown origin."""
    paths = sorted(sets.glob("coco/Capston2-11/*/images/*.jpg"))
    photos = []
    for path in {p.name[:12]: p for p in paths if re.match(r"0{6}\d{6}_jpg", p.name)}.values():
        pixels = read_picture(path)
        lines = (path.parents[1] / "labels" / f"{path.stem}.txt").read_text().splitlines()
        rows = np.array([line.split()[1:5] for line in lines], float).reshape(-1, 4)
        boxes = np.hstack([rows[:, :2] - rows[:, 2:] / 2, rows[:, :2] + rows[:, 2:] / 2])
        photos.append(_photo(pixels, (boxes * np.tile(pixels.shape[1::-1], 2)).tolist(), []))
    return photos


def read_photos(sets: Path) -> dict[str, list[Photo]]:
    guesses = read_labels(sets)
    groups = {
        "inria": _voc(sets, "inria_person", guesses),
        "hazy": _voc(sets, "hazy_person", guesses),
        "coco": _coco(sets),
    }
    for name, rows in guesses.items():
        group = name.split("/")[0]
        if group != "hazy":
            photo = _photo(read_picture(sets / name), [], rows)
            groups.setdefault(group if len(photo.boxes_xyxy) else "empty", []).append(photo)
    return groups


def read_cutouts(sets: Path) -> list[np.ndarray]:
    """CCP's people, and a few of the demo's rendered ones, as tight BGRA pictures."""
    rng = np.random.default_rng(0)
    cutouts = [random_figure(rng, 320) for _ in range(RENDERED_FIGURES)]
    for path in sorted(sets.glob("ccp/annotations/pixel-level/*.mat")):
        mask = (loadmat(path)["groundtruth"] > 0).astype(np.uint8) * 255
        x, y, width, height = cv2.boundingRect(mask)
        if height <= 1.5 * width:  # A few masks are empty or hold no standing person.
            continue
        whole = np.dstack([read_picture(sets / "ccp/photos" / f"{path.stem}.jpg"), mask])
        size = (round(width * 320 / height), 320)
        tight = whole[y : y + height, x : x + width]
        cutouts.append(cv2.resize(tight, size, interpolation=cv2.INTER_AREA))
    return cutouts
