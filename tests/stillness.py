"""Frames of a still scene with sensor noise, in which rendered people pay short visits.

The people slide without moving a limb, which costs an encoder less than a real walker does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from tests import footage

HEIGHTS_PER_S = 0.8
_SPARE_NOISE = 1 << 20


@dataclass(frozen=True)
class Visit:
    start_s: float
    end_s: float
    height_px: int
    person: int = 1
    standing_s: tuple[float, float] = (0, 0)
    """From when to when the person stands still."""
    opacity: float = 1
    """Below 1 the person takes on the colours of the ground."""

    def draw(self, picture: np.ndarray, time_s: float) -> None:
        figure = footage.figure(self.person, self.height_px)
        stood_s = np.clip(time_s, *self.standing_s) - self.standing_s[0]
        walked_px = (time_s - self.start_s - stood_s) * HEIGHTS_PER_S * self.height_px
        x, y = round(picture.shape[1] / 8 + walked_px), (len(picture) - len(figure)) // 2
        patch = picture[y : y + len(figure), x : x + figure.shape[1]]
        alpha = figure[..., 3:] / 255 * self.opacity
        patch[:] = figure[..., :3] * alpha + patch * (1 - alpha)


def _ground(size_wh: tuple[int, int]) -> np.ndarray:
    """Patches of colour with grain at every scale."""
    rng, (width, height) = np.random.default_rng(0), size_wh
    ground = cv2.resize(rng.uniform(120, 175, (5, 8, 3)), size_wh, interpolation=cv2.INTER_CUBIC)
    for step in (2, 6, 18):
        grain = rng.normal(0, 4, (height // step, width // step))
        ground += cv2.resize(grain, size_wh, interpolation=cv2.INTER_CUBIC)[..., None]
    return ground.astype(np.uint8)


def pictures(
    visits: Sequence[Visit],
    seconds: float,
    size_wh: tuple[int, int],
    fps: int,
    noise: float = 0,
    seed: int = 0,
) -> Iterator[np.ndarray]:
    """YUV 4:2:0 frames. `noise` is a standard deviation in grey levels, fresh in each frame."""
    rng, ground = np.random.default_rng(seed), _ground(size_wh)
    empty = cv2.cvtColor(ground, cv2.COLOR_BGR2YUV_I420)
    specks = np.rint(rng.normal(0, noise, empty.size + _SPARE_NOISE)).astype(np.int8)
    for time_s in np.arange(round(seconds * fps)) / fps:
        planes = empty
        if present := [visit for visit in visits if visit.start_s <= time_s < visit.end_s]:
            picture = ground.copy()
            for visit in present:
                visit.draw(picture, time_s)
            planes = cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)
        fresh = specks[rng.integers(_SPARE_NOISE) :][: empty.size].reshape(empty.shape)
        yield cv2.add(planes, fresh, dtype=cv2.CV_8U)
