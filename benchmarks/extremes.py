"""The built-in detector with nobody in view, and with people who are very large or very small."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from benchmarks.clips import Clip, read_mot
from benchmarks.encoding import encode
from benchmarks.page import Row
from benchmarks.setting import Setting
from benchmarks.terrace import Terrace
from ssf_reid import Site, detect
from ssf_reid.detection.boxes import iou, sizes_wh

FPS, EMPTY_S = 10, 30
SCENES = (
    *("terrace/c0.mp4", "terrace/c1.mp4", "pets09/view1.avi"),
    *("caviar/OneLeaveShopReenter1cor.mpg", "caviar/OneStopEnter1front.mp4"),
)
SMALL_PX, SMALL_FRAMES = 60, 300


def extremes(setting: Setting) -> Iterator[Row]:
    for name in SCENES:
        site = _indexed(setting.scratch / Path(name).stem, _emptied(Clip(setting.data / name)))
        yield {"case": f"`{name}`, emptied", "result": f"{len(site.sightings())} false sightings"}
    yield {"case": "a person who fills the picture", "result": _large(setting)}
    yield {"case": f"people {SMALL_PX} pixels tall in 1080p", "result": _small(setting)}


def _indexed(folder: Path, pictures_bgr: Iterable[np.ndarray]) -> Site:
    planes = (cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420) for picture in pictures_bgr)
    site = Site(folder)
    site.index([encode(folder.with_suffix(".mp4"), planes, FPS, "libx264", {"g": "20"})])
    return site


def _emptied(clip: Clip) -> Iterator[np.ndarray]:
    """The clip's median picture, shaken and in changing light so that it is searched."""
    scene = np.median([p for _, p in clip.pictures(range(1, 2000, 15))], axis=0).astype(np.uint8)
    rng = np.random.default_rng(0)
    for n in range(EMPTY_S * FPS):
        shaken = np.roll(scene, rng.integers(-1, 2, 2), (0, 1))
        yield cv2.convertScaleAbs(shaken, alpha=0.85 + 0.25 * np.sin(n / 20))


def _large(setting: Setting) -> str:
    crops = [cv2.resize(p.crop_bgr, None, fx=6, fy=6) for p in Terrace(setting.data).probes()]
    found = [
        any(person.box[3] - person.box[1] > 0.7 * len(crop) for person in detect(crop))
        for crop in crops
    ]
    return f"`detect` finds {sum(found)} of {len(found)}"


def _small(setting: Setting) -> str:
    clip = Clip(setting.data / "pets09/view1.avi")
    truth = clip.truth()
    scale = SMALL_PX / float(np.median(sizes_wh(truth.boxes_xyxy)[:, 1]))
    warp = np.diag([scale, scale, 1])[:2]
    pictures = (
        cv2.warpAffine(picture, warp, (1920, 1080), borderValue=(128, 128, 128))
        for _, picture in clip.pictures(range(1, SMALL_FRAMES + 1))
    )
    found = read_mot("\n".join(_indexed(setting.scratch / "small", pictures).mot()))
    hits = [
        iou(true.boxes_xyxy[true.clear] * scale, found.at(n).boxes_xyxy).max(axis=1, initial=0)
        for n in range(1, SMALL_FRAMES + 1)
        if (true := truth.at(n))
    ]
    return f"`index` covers {(np.hstack(hits) >= 0.5).mean():.0%} of their boxes"
