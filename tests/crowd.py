"""A site filled with made-up descriptors, so that the truth is known and no network runs."""

import time

import numpy as np

from ssf_reid import Site
from ssf_reid.descriptors import Descriptors, unit
from ssf_reid.pictures import to_jpeg
from ssf_reid.pipeline.upkeep import begin_ingest, take_in, tidy
from ssf_reid.records import Batch, Crop, SightingUpdate
from ssf_reid.storage.database import opened, setting

CAMERAS = ("door", "hall", "yard")
JPEG = to_jpeg(np.full((32, 16, 3), (40, 90, 160), np.uint8))
FIRST_S = round(time.time()) - 20 * 3600


def direction(*seed):
    return unit(np.random.default_rng(seed).normal(size=256 + 512))


class Crowd:
    """A look is a person's direction, a camera's, grey's, and noise for the sighting and crop."""

    def __init__(self, folder, tint=0.3, noise=0.5, **tables):
        self.site, self.tint, self.noise = Site(folder), tint, noise
        self.rng, self.people = np.random.default_rng(0), {}
        with opened(folder, create=True) as db:
            begin_ingest(db, tables | {"cameras": {name: {} for name in CAMERAS}})
            self.model = setting(db, "model")

    @classmethod
    def calibrated(cls, folder, people):
        """So many people who each passed every camera. `ids[person][camera]` are the sightings."""
        crowd = cls(folder)
        crowd.ids = crowd.walk(range(people))
        crowd.tidy()
        return crowd

    def update(self, person, camera, at_s, lasts_s=4, grey=False, quality=0.8, **fields):
        look = direction(1, person) + self.tint * direction(2, CAMERAS.index(camera))
        look = look + 1.5 * grey * direction(3) + self.noise * unit(self.rng.normal(size=768))
        crops = []
        for crop in look + 0.4 * unit(self.rng.normal(size=(2, 768))):
            described = Descriptors(unit(crop[None, :256]), crop[256:].reshape(1, 8, 64))
            place = (FIRST_S + at_s, None, None, (0, 0, 16, 32))
            crops.append(Crop(*place, quality, grey, JPEG, described))
        path = np.array([[0, 0, 0, 0, 16, 32], [lasts_s, 1, 0, 0, 16, 32]])
        fields = {"key": f"{camera} {person} {at_s}", "revision": 0, "open": False} | fields
        start_s = FIRST_S + at_s
        return SightingUpdate(
            **fields, recording=None, first_frame=0, start_s=start_s, path=path, crops=tuple(crops)
        )

    def add(self, *seen, **options):
        """Store (person, camera, seconds) as live sightings, and give their ids."""
        updates = [self.update(*one, **options) for one in seen]
        with opened(self.site.folder) as db:
            for (_, camera, *_), update in zip(seen, updates, strict=True):
                take_in(db, self.site.folder, Batch(camera, self.model, (update,)))
            by_key = dict(db.execute("SELECT key, id FROM sightings").fetchall())
        ids = [by_key[update.key] for update in updates]
        self.people |= {sighting: one[0] for sighting, one in zip(ids, seen, strict=True)}
        return ids

    def walk(self, people, every_s=3, **options):
        """Each person passes the cameras in turn, 30 s apart. Gives ids by person and camera."""
        seen = [(p, name, every_s * p + 30 * n) for p in people for n, name in enumerate(CAMERAS)]
        return np.reshape(self.add(*seen, **options), (-1, len(CAMERAS))).tolist()

    def tidy(self):
        tidy(self.site.folder)

    def found(self, *sightings, **options):
        return [m.sighting for m in self.site.search(sightings=sightings, **options)]

    def sure(self, *sightings, **options):
        return {m.sighting for m in self.site.search(sightings=sightings, **options) if m.confident}
