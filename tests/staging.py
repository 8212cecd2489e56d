"""Sites filled with known sightings, with no detector involved."""

import time
from dataclasses import dataclass, field, replace
from pathlib import Path

import av
import numpy as np
import pytest

from ssf_reid import Site
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.config.sources import Source
from ssf_reid.descriptors import Descriptors, unit
from ssf_reid.pictures import fitted, read_picture, resized, to_jpeg
from ssf_reid.pipeline.replay.plan import plan_sources
from ssf_reid.pipeline.upkeep import take_in
from ssf_reid.privacy import passwords
from ssf_reid.records import Batch, Crop, Finished, SightingUpdate
from ssf_reid.storage import database, recordings
from ssf_reid.storage.settings import remember
from tests.footage import HEIGHT, PERSON_PX, WIDTH, Walk, film, scene

START = "2027-03-14 09:00"
LEFT_HALF = [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]
PASSWORD = "correct horse battery"


@dataclass
class Stage:
    """With a `describer`, crops are truly described; otherwise each person gets random numbers."""

    folder: Path
    describer: object = None
    random: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))

    def __post_init__(self):
        self.site = Site(self.folder / "site")
        self.model = self.describer.fingerprint if self.describer else "staged"
        with database.opened(self.site.folder, create=True) as db:
            database.set_setting(db, "model", self.model)
            remember(db, {"site": {"timezone": "UTC"}})

    def _described(self, person, crop):
        if self.describer:
            return self.describer([crop])
        own, shape = np.random.default_rng(person), Pipeline().describe.blocks.shape
        embedding = unit(own.normal(size=(1, 64)) + 0.2 * self.random.normal(size=(1, 64)))
        return Descriptors(embedding, own.random((1, *shape)) + 0.1 * self.random.random(shape))

    def update(self, walk, origin_s, recording=None, others=(), scale=1):
        """Its crop is taken half-way, and is unlike any other, byte for byte."""
        size, height = (scale * WIDTH, scale * HEIGHT), scale * PERSON_PX
        times_s = np.arange(walk.start_s, walk.end_s - 0.05, 0.2)
        path = [[t - walk.start_s, n, *walk.box(t, size, height)] for n, t in enumerate(times_s)]
        best_s = float(times_s[len(times_s) // 2])
        frame = scene([walk, *others], best_s, size, height)
        frame += self.random.integers(0, 2, frame.shape, np.uint8) * (frame < 255)
        x0, y0, x1, y1 = box = walk.box(best_s, size, height)
        pixels = resized(frame[y0:y1, x0:x1], (128, 256))
        place = (origin_s + best_s, recording, recording and best_s, box)
        crop = Crop(*place, 0.9, False, to_jpeg(pixels), self._described(walk.person, pixels))
        return SightingUpdate(
            *(f"{recording}:{origin_s + walk.start_s}:{walk.person}", 1, False, recording, 0),
            *(origin_s + walk.start_s, np.array(path, np.float32), (crop,)),
            None if recording else to_jpeg(fitted(frame, 640), 55),
        )

    def store(self, camera, *updates, finished=()):
        """The passages' numbers, or None for those that were refused."""
        with database.opened(self.site.folder) as db:
            db.execute("INSERT OR IGNORE INTO cameras (name) VALUES (?)", (camera,))
            take_in(db, self.site.folder, Batch(camera, self.model, updates, None, finished))
            numbers = dict(db.execute("SELECT key, id FROM sightings").fetchall())
        return [numbers.get(update.key) for update in updates]

    def live(self, person, at_s=None, camera="door", scale=1, **changes):
        origin_s = time.time() - 60 if at_s is None else at_s
        update = replace(self.update(Walk(person, 0, 2), origin_s, scale=scale), **changes)
        return self.store(camera, update)[0], update

    def recorded(self, camera, walks, end_s, name=None, start=START, **options):
        path = film(
            self.folder / (name or f"{self.random.integers(1e9)}.mp4"), walks, end_s, **options
        )
        with database.opened(self.site.folder) as db:
            plan = plan_sources(db, Pipeline(), [Source(camera, str(path))], start, None)
            known = recordings.known(db, id=plan.files[0][0])[0]
        updates = [self.update(walk, known.start, known.id, walks) for walk in walks]
        done = (Finished(known.id, round(10 * end_s), None),)
        return self.store(camera, *updates, finished=done), updates


@pytest.fixture
def stage(tmp_path, monkeypatch):
    monkeypatch.setattr(passwords, "COST", (16, 8, 1))
    return Stage(tmp_path)


def frames_of(clip, folder):
    """Each frame's time and pixels."""
    (folder / "clip.mp4").write_bytes(clip)
    with av.open(folder / "clip.mp4") as container:
        assert container.streams.video[0].codec_context.name == "h264"
        frames = [(f.time, f.to_ndarray(format="bgr24")) for f in container.decode(video=0)]
    assert frames
    return frames


def found_in(folder, scraps):
    """Those of the byte strings that some file under the folder holds."""
    content = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    return {scrap for scrap in scraps if scrap in content}


def left_is_black(picture):
    """And the right is not. Compression rings for a few pixels on either side of the edge."""
    pixels = read_picture(picture)
    middle, ring = pixels.shape[1] // 2, pixels.shape[1] // 10
    return pixels[:, : middle - ring].max() < 16 and pixels[:, middle + ring :].mean() > 40
