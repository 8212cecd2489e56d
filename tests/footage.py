"""Small rendered clips with known walkers. They test plumbing, and say nothing of accuracy."""

import subprocess
import sys
import time
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import av
import cv2
import numpy as np

from ssf_reid.demo.figures import random_figure

WIDTH, HEIGHT, PERSON_PX = 256, 160, 110
OPEN_GROUPS = {"preset": "fast", "bf": "2", "x264-params": "open-gop=1:scenecut=0:b-adapt=0"}
COMMAND = (sys.executable, "-m", "ssf_reid")


@dataclass(frozen=True)
class Walk:
    """A person who goes from one x to another, each a share of the width."""

    person: int
    start_s: float
    end_s: float
    from_x: float = 0.12
    to_x: float = 0.88

    def box(self, time_s, size=(WIDTH, HEIGHT), height=PERSON_PX):
        share = (time_s - self.start_s) / (self.end_s - self.start_s)
        width = figure(self.person, height).shape[1]
        x = round((self.from_x + share * (self.to_x - self.from_x)) * size[0] - width / 2)
        y = (size[1] - height) // 2 + 3 * self.person % 12
        return x, y, x + width, y + figure(self.person, height).shape[0]


@cache
def figure(person, height=PERSON_PX):
    return random_figure(np.random.default_rng(100 + person), height)


@cache
def ground(size):
    rough = np.random.default_rng(0).integers(120, 175, (5, 8, 3), np.uint8)
    return cv2.resize(rough, size, interpolation=cv2.INTER_CUBIC)


def scene(walks, time_s, size=(WIDTH, HEIGHT), height=PERSON_PX):
    picture = ground(size).copy()
    for walk in walks:
        if walk.start_s <= time_s < walk.end_s:
            x0, y0, x1, y1 = walk.box(time_s, size, height)
            person = figure(walk.person, height)
            alpha = person[..., 3:] / 255
            picture[y0:y1, x0:x1] = person[..., :3] * alpha + picture[y0:y1, x0:x1] * (1 - alpha)
    return picture


def portrait(person):
    """A tight crop of a person, on the same ground."""
    walk = Walk(person, 0, 2)
    x0, y0, x1, y1 = walk.box(1)
    return scene([walk], 1)[y0:y1, x0:x1]


def write_video(path, timed, codec="libx264", container=None, prepare=None, fps=10, **options):
    """Encode pairs of seconds and BGR pictures. `prepare` may adjust the container and stream."""
    quick = {
        "libx264": {"preset": "ultrafast", "crf": "20", "threads": "1"},
        "libx265": {"preset": "ultrafast", "x265-params": "log-level=none:pools=none:bframes=0"},
    }
    with path.open("wb") as file, av.open(file, "w", container or path.suffix[1:]) as out:
        stream = out.add_stream(codec, fps, {"g": "10"} | quick.get(codec, {}) | options)
        timed = list(timed)
        stream.cctx.height, stream.cctx.width = timed[0][1].shape[:2]
        step = Fraction(1, fps if container in ("avi", "h264", "hevc") else 1000)
        stream.codec_context.time_base = step
        if prepare:
            prepare(out, stream)
        for time_s, picture in timed:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "bgr24")
            frame.pts, frame.time_base = round(time_s / step), step
            out.mux(stream.encode(frame))
        out.mux(stream.encode())
    return path


def film(path, walks, end_s, start_s=0, fps=10, **options):
    steps = np.arange(round((end_s - start_s) * fps)) / fps
    timed = ((step, scene(walks, start_s + step)) for step in steps)
    return write_video(path, timed, fps=fps, **options)


def command(*arguments, **options):
    arguments = [*COMMAND, *map(str, arguments)]
    return subprocess.run(arguments, capture_output=True, text=True, timeout=180, **options)


def eventually(condition, patience_s=90):
    """The condition's first true value. The limit only keeps a failure from hanging."""
    deadline_s = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < deadline_s, "it never happened"
        time.sleep(0.1)
    return value
