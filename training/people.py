"""Read the embedder's training people, and vary their crops as other cameras would."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from training import degrade
from training.collage import posed
from training.photos import RENDERED_FIGURES, read_cutouts, read_picture

SIZE_WH = (64, 128)
FOLDERS = {
    "market/Market-1501-v15.09.15/bounding_box_train": "market",
    "cuhk03/labeled/train": "cuhk03",
    "cuhk03/detected/train": "cuhk03",
}
_X, _Y = np.meshgrid(np.linspace(-1, 1, SIZE_WH[0]), np.linspace(0, 1, SIZE_WH[1]))
_HALF_WIDTH = np.interp(_Y, (0, 0.08, 0.22, 0.55, 1), (0.4, 0.45, 0.8, 0.8, 0.7))
_BODY = ((_HALF_WIDTH - abs(_X)) / 0.25 + 0.5).clip(0, 1).astype(np.float32)
"""Where a boxed person usually is: 1 inside, falling to 0 beside them."""


@dataclass(frozen=True)
class Person:
    source: str
    cameras: list[list[np.ndarray]]
    """The crops that each camera took. Someone from CCP has one BGRA cut-out."""


def read_people(sets: Path) -> list[Person]:
    crops: dict[tuple[str, str], dict[int, list[np.ndarray]]] = defaultdict(dict)
    for folder, source in FOLDERS.items():
        for path in sorted((sets / folder).glob("*.jpg")):
            camera = int(path.name[6]) if source == "market" else int(path.name[5:7]) // 5
            crop = cv2.resize(read_picture(path), SIZE_WH, interpolation=cv2.INTER_AREA)
            crops[source, path.name[:4]].setdefault(camera, []).append(crop)
    people = [Person(source, list(cameras.values())) for (source, _), cameras in crops.items()]
    return people + [Person("ccp", [[cutout]]) for cutout in read_cutouts(sets)[RENDERED_FIGURES:]]


def read_backdrops(sets: Path) -> list[np.ndarray]:
    paths = sorted(sets.glob("scenes/ade20k/*"))[::4]
    return [cv2.resize(read_picture(p), (320, 320), interpolation=cv2.INTER_AREA) for p in paths]


def _scenery(backdrops: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    width = rng.integers(24, 100)
    left, top = rng.integers(0, (320 - width, 320 - 2 * width))
    backdrop = backdrops[rng.integers(len(backdrops))]
    return cv2.resize(backdrop[top : top + 2 * width, left : left + width], SIZE_WH)


def _placed(cutout: np.ndarray, scenery: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The cut-out before the scenery, with each height pulled sideways as if in another pose."""
    person = posed(cutout, 122, rng)
    knots = np.linspace(0, 1, 5)
    widths, shifts = (np.interp(_Y, knots, rng.normal(m, s, 5)) for m, s in ((1, 0.13), (0, 0.06)))
    columns = (_X * widths + shifts) * 26 + person.shape[1] / 2
    rows = np.interp(_Y, knots, knots + rng.normal(0, 0.015, 5)) * 128 - 3
    person = cv2.remap(
        person, columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_LINEAR
    )
    alpha = person[..., 3].astype(np.float32) / 255
    return cv2.blendLinear(person[..., :3].copy(), scenery, alpha, 1 - alpha)


def crops_of(
    person: Person, count: int, backdrops: list[np.ndarray], rng: np.random.Generator
) -> list[np.ndarray]:
    """From different cameras where there are enough, and sometimes before other scenery."""
    crops = []
    for camera in np.resize(rng.permutation(len(person.cameras)), count):
        crop = person.cameras[camera][rng.integers(len(person.cameras[camera]))]
        if person.source == "ccp":
            crop = _placed(crop, _scenery(backdrops, rng), rng)
        elif rng.random() < 0.3:
            crop = cv2.blendLinear(crop, _scenery(backdrops, rng), _BODY, 1 - _BODY)
        crops.append(crop)
    return crops


def recoloured(crops: list[np.ndarray], rng: np.random.Generator) -> list[np.ndarray]:
    """New people: below the head, every crop has its hues turned by the same angle."""
    turn = cv2.Rodrigues(np.full(3, rng.uniform(0.7, 2 * np.pi - 0.7) / 3**0.5))[0]
    to_grey = np.full((3, 3), 1 / 3)
    matrix = to_grey + rng.uniform(1, 1.6) * (turn - to_grey)
    clothes = _BODY * ((_Y - 0.13) / 0.05).clip(0, 1).astype(np.float32)
    return [cv2.blendLinear(cv2.transform(c, matrix), c, clothes, 1 - clothes) for c in crops]


def varied(crop: np.ndarray, stranger: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The crop with another box, other light, fewer pixels, and sometimes someone in front."""
    zoom = np.exp(rng.normal((0.03, 0), (0.12, 0.05))) * (rng.choice((-1, 1)), 1)
    centre = np.array(SIZE_WH) / 2
    shift = centre - zoom * centre + rng.normal(0, (3.5, 3.5))
    warp = np.array([[zoom[0], rng.normal(0, 0.03), shift[0]], [0, zoom[1], shift[1]]])
    warp[0, 2] -= warp[0, 1] * centre[1]
    crop = cv2.warpAffine(crop, warp, SIZE_WH, borderMode=cv2.BORDER_REPLICATE)
    if rng.random() < 0.15:
        width, top = rng.integers(10, 26), rng.integers(0, 70)
        left = rng.choice((0, SIZE_WH[0] - width))
        crop[top:, left : left + width] = stranger[: SIZE_WH[1] - top, 20 : 20 + width]
    if rng.random() < 0.3:
        crop = degrade.sunlit(crop, rng)
    if rng.random() < 0.8:
        crop = degrade.relit(crop, rng, strength=0.9)
    if rng.random() < 0.3:
        crop = degrade.softened(crop, rng, least_scale=0.4)
    return degrade.grey(crop) if rng.random() < 0.02 else crop
