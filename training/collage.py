"""Cut training views from photos, and paste groups of people into them."""

import cv2
import numpy as np

from training import degrade
from training.photos import Photo

SIDE_PX = 256
LEAST_HEIGHT_PX = 18
SHARES = {
    "inria": 0.27,
    "hazy": 0.05,
    "coco": 0.14,
    "brt": 0.17,
    "camvid": 0.03,
    "scenes": 0.09,
    "empty": 0.25,
}


def _person_height(rng: np.random.Generator) -> float:
    return float(np.exp(rng.uniform(np.log(26), np.log(330 if rng.random() < 0.3 else 170))))


def _window(photo: Photo, backdrop: Photo, rng: np.random.Generator) -> Photo:
    """A square view, usually around one person shown at a random height."""
    size = np.array(photo.pixels.shape[1::-1])
    scale, centre = rng.uniform(0.45, 1.3), rng.uniform(0.3, 0.7, 2) * size
    if len(photo.boxes_xyxy) and rng.random() < 0.9:
        box = rng.choice(photo.boxes_xyxy)
        scale = np.clip(_person_height(rng) / max(box[3] - box[1], 1), 190 / size.max(), 2.5)
        centre = (box[:2] + box[2:]) / 2 + rng.uniform(-100, 100, 2) / scale
    zoom = scale * np.array([np.exp(rng.normal(0, 0.1)), 1])
    slack = SIDE_PX - size * zoom
    shift = np.clip(SIDE_PX / 2 - centre * zoom, np.minimum(slack, 0), np.maximum(slack, 0))
    pixels = cv2.pyrDown(photo.pixels) if scale < 0.55 else photo.pixels
    step = zoom * size / pixels.shape[1::-1]
    warp = np.array([[step[0], 0, shift[0]], [0, step[1], shift[1]]])
    view = cv2.resize(backdrop.pixels, (SIDE_PX, SIDE_PX))
    if rng.random() < 0.15:
        view[:] = rng.integers(0, 140)
    cv2.warpAffine(pixels, warp, (SIDE_PX, SIDE_PX), view, borderMode=cv2.BORDER_TRANSPARENT)
    zoom, shift = np.tile(zoom, 2), np.tile(shift, 2)
    return Photo(view, photo.boxes_xyxy * zoom + shift, photo.doubtful_xyxy * zoom + shift)


def posed(cutout: np.ndarray, height: float, rng: np.random.Generator) -> np.ndarray:
    """The cut-out at a height, leaning and foreshortened as from a high camera."""
    width = cutout.shape[1] * height / cutout.shape[0] * np.exp(rng.normal(0.08, 0.13))
    w, h = max(4, round(width)), round(height)
    person = cv2.resize(cutout[:, :: rng.choice((-1, 1))], (w, h), interpolation=cv2.INTER_AREA)
    taper, lean, margin = rng.uniform(0, 0.15) * w, rng.normal(0, 0.04) * h, h // 5
    corners = np.array([[0, 0], [w, 0], [w, h], [0, h]], np.float32)
    moved = corners + [[margin + dx, 0] for dx in (lean, lean, -taper, taper)]
    warp = cv2.getPerspectiveTransform(corners, moved.astype(np.float32))
    person = cv2.warpPerspective(person, warp, (w + 2 * margin, h))
    person[..., :3] = degrade.relit(person[..., :3].copy(), rng, 1.0) * rng.uniform(0.55, 1)
    x, _, w, _ = cv2.boundingRect((person[..., 3] > 100).astype(np.uint8))
    return person[:, x : x + max(w, 2)]


def _with_crowd(view: Photo, cutouts: list[np.ndarray], rng: np.random.Generator) -> Photo:
    """Paste people far to near. Whoever ends up mostly hidden becomes doubtful."""
    height, centre = _person_height(rng), rng.uniform(30, SIDE_PX - 30, 2)
    spread = (0.5 * height, 0.22 * height) if rng.random() < 0.6 else (90, 50)
    places = centre + rng.normal(0, spread, (rng.integers(1, 8 if height < 130 else 5), 2))
    boxes = list(view.boxes_xyxy)
    owner = np.full((SIDE_PX, SIDE_PX), -1)
    shown = []
    for x, y in places[places[:, 1].argsort()]:
        nearness = np.clip(1 + 0.3 * (y - centre[1]) / height, 0.7, 1.3) * rng.uniform(0.9, 1.1)
        person = posed(cutouts[rng.integers(len(cutouts))], height * nearness, rng)
        h, w = person.shape[:2]
        left, top = round(x - w / 2), round(y - h / 2)
        part = person[max(-top, 0) : max(SIDE_PX - top, 0), max(-left, 0) : max(SIDE_PX - left, 0)]
        if part.size == 0:
            continue
        where = np.s_[max(top, 0) : top + h, max(left, 0) : left + w]
        alpha = part[..., 3:].astype(np.float32) / 255
        view.pixels[where] = part[..., :3] * alpha + view.pixels[where] * (1 - alpha)
        owner[where][alpha[..., 0] > 0.5] = len(boxes)
        boxes.append(np.array([left, top, left + w, top + h]))
        shown.append(max((part[..., 3] > 127).sum(), 1))
    regions = [owner[y0:y1, x0:x1] for x0, y0, x1, y1 in view.boxes_xyxy.clip(0).astype(int)]
    visible = [(region < 0).sum() / max(region.size, 1) for region in regions]
    visible += [(owner == len(regions) + n).sum() / area for n, area in enumerate(shown)]
    every, seen = np.reshape(boxes, (-1, 4)), np.array(visible)
    doubtful = np.vstack([view.doubtful_xyxy, every[(seen > 0.1) & (seen <= 0.3)]])
    return Photo(view.pixels, every[seen > 0.3], doubtful)


def training_view(
    photos: dict[str, list[Photo]], cutouts: list[np.ndarray], rng: np.random.Generator
) -> Photo:
    group, empty = photos[rng.choice(list(SHARES), p=list(SHARES.values()))], photos["empty"]
    photo = group[rng.integers(len(group))]
    view = _window(photo, empty[rng.integers(len(empty))], rng)
    if rng.random() < (0.3 if len(photo.boxes_xyxy) else 0.7):
        view = _with_crowd(view, cutouts, rng)
    pixels = degrade.relit(view.pixels, rng, strength=1.3)
    if rng.random() < 0.12:
        pixels = cv2.convertScaleAbs(degrade.grey(pixels), alpha=rng.uniform(0.35, 1.1))
    if rng.random() < 0.2:
        noise = rng.standard_normal((SIDE_PX, SIDE_PX, 1), np.float32) * rng.uniform(2, 9)
        pixels = (pixels + noise).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.5:
        pixels = degrade.softened(pixels, rng, least_scale=0.55)

    boxes, doubtful = view.boxes_xyxy.clip(0, SIDE_PX), view.doubtful_xyxy
    sizes, whole = boxes[:, 2:] - boxes[:, :2], view.boxes_xyxy[:, 2:] - view.boxes_xyxy[:, :2]
    clear = (sizes.prod(1) > 0.3 * whole.prod(1)) & (sizes[:, 1] >= LEAST_HEIGHT_PX)
    boxes, doubtful = boxes[clear], np.vstack([doubtful, boxes[~clear]])
    if rng.random() < 0.5:
        pixels = pixels[:, ::-1]
        boxes, doubtful = (
            b[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (SIDE_PX, 0, SIDE_PX, 0)
            for b in (boxes, doubtful)
        )
    return Photo(pixels, boxes, doubtful)
