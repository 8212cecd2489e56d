"""Footage of coloured blocks, with a stand-in detector and embedder that cost almost nothing.

Each block has a hue of its own, so a test can tell from any stored crop who it shows.
"""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import EntryPoint

import av
import cv2
import numpy as np
import pytest

from ssf_reid import Site
from ssf_reid.detection.orientation import OrientationCheck
from ssf_reid.models import plugins
from ssf_reid.pictures import read_picture
from ssf_reid.pipeline.replay import workers
from tests.footage import write_video

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
WIDTH, HEIGHT, FPS, HUES = 192, 160, 5, 15
BLOCK_WH = (18, 44)
TOP_LANE = [[[0, 0], [1, 0], [1, 0.35], [0, 0.35]]]
"""A region over the lane of persons 0, 3, 6 and so on."""
SETTINGS = """
site.timezone = "UTC"
detect = { model = "blocks", closer = false }
describe.model = "hues"
"""


@dataclass(frozen=True)
class Block:
    """Someone who crosses the picture in one of three lanes."""

    person: int
    start_s: float
    end_s: float

    def corner(self, time_s):
        share = (time_s - self.start_s) / (self.end_s - self.start_s)
        return round(14 + share * (WIDTH - 46)), 9 + 49 * (self.person % 3)


@cache
def _ground(view):
    """Its sharp edges show at a glance that the camera stands still."""
    rough = np.random.default_rng(view).integers(90, 170, (20, 24), np.uint8)
    return cv2.cvtColor(rough.repeat(8, axis=0).repeat(8, axis=1), cv2.COLOR_GRAY2BGR)


def scene(blocks, time_s, view=0):
    picture = _ground(view).copy()
    for block in blocks:
        if block.start_s <= time_s < block.end_s:
            hsv = np.full((*BLOCK_WH[::-1], 3), (block.person * 180 // HUES, 255, 250), np.uint8)
            hsv[:, ::6, 2] = hsv[:, 1::6, 2] = 130  # Stripes, so that any hue is seen to move.
            x, y = block.corner(time_s)
            picture[y : y + BLOCK_WH[1], x : x + BLOCK_WH[0]] = cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)
    return picture


def film(path, blocks, start_s, end_s, view=0, fps=FPS, **options):
    """A stretch of a camera's day. A mark in one corner makes each stretch's bytes its own."""
    path.parent.mkdir(parents=True, exist_ok=True)
    steps_s = np.arange(round((end_s - start_s) * fps)) / fps
    pictures = [scene(blocks, start_s + step_s, view) for step_s in steps_s]
    for n, bit in enumerate(f"{round(start_s * 10):012b}"):
        pictures[0][:2, 2 * n : 2 * n + 2] = 110 + 30 * int(bit)
    container = {".ts": "mpegts", ".mkv": "matroska"}.get(path.suffix, "mp4")
    return write_video(
        path, zip(steps_s, pictures, strict=True), container=container, fps=fps, **options
    )


def copied(source, path, from_s, to_s, **options):
    """An excerpt with the same packets, as a recorder exports it."""
    with av.open(source) as whole, av.open(path, "w", **options) as part:
        stream = part.add_stream_from_template(whole.streams.video[0])
        for packet in (packet for packet in whole.demux() if packet.size):
            if from_s <= packet.pts * packet.time_base < to_s:
                packet.pts = packet.dts = packet.pts - round(from_s / packet.time_base)
                packet.stream = stream
                part.mux(packet)
    return path


def _coloured(picture):
    hsv = cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)
    return hsv[..., 0], (hsv[..., 1] > 150) & (hsv[..., 2] > 60)


def who(picture):
    hues, coloured = _coloured(read_picture(picture))
    return int(
        np.bincount(np.rint(hues[coloured] / 180 * HUES).astype(int) % HUES, minlength=1).argmax()
    )


class Detector:
    def __call__(self, picture):
        stats = cv2.connectedComponentsWithStats(_coloured(picture)[1].astype(np.uint8))[2][1:]
        return [(x, y, x + w, y + h, 0.95) for x, y, w, h, area in stats if area > 200]


class Embedder:
    version, same_cosine = "1", 0.5

    def __call__(self, crops):
        return np.eye(HUES)[[who(crop) for crop in crops]] + 0.01


def install(monkeypatch):
    points = {
        "detector": {"blocks": EntryPoint("blocks", f"{__name__}:Detector", "")},
        "descriptor": {"hues": EntryPoint("hues", f"{__name__}:Embedder", "")},
    }
    monkeypatch.setattr(plugins, "installed", lambda kind: points.get(kind, {}))
    # A worker process would not have the stand-ins.
    monkeypatch.setattr(workers, "FOOTAGE_PER_PROCESS_S", math.inf)
    # The search for a camera's turn would run the built-in network, and blocks have no way up.
    monkeypatch.setattr(OrientationCheck, "see", lambda check, frame: None)


class BlockSite(Site):
    """A site that indexes with the stand-ins. `settings` are more lines for its pipeline file."""

    def pipeline_file(self, settings=""):
        path = self.folder.with_name(f"{self.folder.name}.toml")
        path.write_text(SETTINGS + settings)
        return path

    def index(self, sources, settings="", **options):
        return super().index(sources, pipeline=self.pipeline_file(settings), **options)

    def seen(self):
        """Each sighting's person, and its start and end in seconds after noon."""
        return {
            s.sighting: (
                who(self.footage.crop(s.sighting)),
                *(round((time - NOON).total_seconds(), 2) for time in (s.start, s.end)),
            )
            for s in self.sightings()
        }

    def counts(self):
        return Counter(person for person, _, _ in self.seen().values())

    def number_of(self, person):
        (number,) = (n for n, (seen, _, _) in self.seen().items() if seen == person)
        return number


@pytest.fixture
def site(tmp_path, monkeypatch):
    install(monkeypatch)
    return BlockSite(tmp_path / "site")


def shows(site, blocks):
    """Whether the site has one sighting of each block, at the right times, and nothing else."""
    wanted = sorted((block.person, block.start_s, block.end_s) for block in blocks)
    found = sorted(site.seen().values())
    print("the site has", found)
    return len(found) == len(wanted) and np.allclose(found, wanted, atol=0.65)
