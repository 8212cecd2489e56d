"""The public API. The command line and the console are thin layers over it."""

import os
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ssf_reid.appearance.descriptors import joined
from ssf_reid.errors import InputError, UsageError
from ssf_reid.gallery import database, reading
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.mot import mot_lines
from ssf_reid.gallery.reading import Filter, Sighting
from ssf_reid.live.doctor import Diagnosis, diagnose
from ssf_reid.live.status import Status, status_of
from ssf_reid.live.supervisor import supervise
from ssf_reid.pictures import Picture, read_picture
from ssf_reid.pipeline import indexing
from ssf_reid.pipeline.config import Pipeline
from ssf_reid.pipeline.indexing import IndexReport, Progress, Starts
from ssf_reid.pipeline.reindexing import ReindexReport, reindex
from ssf_reid.pipeline.remembered import check_model, pipeline_of, read_pipeline
from ssf_reid.pipeline.retiming import retime
from ssf_reid.search import probes
from ssf_reid.search.matches import Match, find_matches
from ssf_reid.search.sheet import contact_sheet
from ssf_reid.tables import Tables, settings_from
from ssf_reid.times import Time, parse_time, zone_named
from ssf_reid.video.sources import Source, Sources, parse_sources

MOST_MATCHES = 1000
Cameras = str | Sequence[str] | None
FilePath = str | os.PathLike[str]


@dataclass(frozen=True)
class Person:
    box: probes.Box
    score: float


def detect(picture: Picture, min_score: float = probes.PERSON_SCORE) -> list[Person]:
    """The people in a still picture, left to right."""
    if not 0 <= min_score <= 1:
        raise UsageError(f"a score of {min_score} is not from 0 to 1")
    pixels = read_picture(picture)
    found = probes.people_in(pixels, Pipeline().detect.detector(), max(min_score, 0.01))
    boxes, scores = found.boxes_xyxy.astype(float).round(1).tolist(), found.scores.tolist()
    return [Person(tuple(box), round(score, 4)) for box, score in zip(boxes, scores, strict=True)]


class Site:
    """A folder that holds everything stored for a set of cameras. Any thread may use it."""

    def __init__(self, folder: FilePath = "site") -> None:
        self.folder = Path(folder).expanduser()

    def index(
        self,
        sources: Sources = (),
        *,
        start: Starts = None,
        source_fps: float | None = None,
        pipeline: FilePath | None = None,
        progress: Progress | None = None,
    ) -> IndexReport:
        """Index recordings, making the site if need be. What is already indexed is passed over.

        A file that cannot be read is listed in the report's `failures` and the others are indexed;
        if none can be, that is an InputError.
        """
        tables = read_pipeline(Path(pipeline) if pipeline else None)
        chosen = _sources(sources, tables)
        report = indexing.index(self.folder, chosen, tables, start, source_fps, progress)
        if not report.files:
            raise InputError("\n".join(report.failures))
        return report

    def reindex(
        self,
        model: str | None = None,
        *,
        pipeline: FilePath | None = None,
        progress: Progress | None = None,
    ) -> ReindexReport:
        """Move the site to another embedder. It can be searched meanwhile, and stopped safely."""
        tables = read_pipeline(Path(pipeline) if pipeline else None)
        return reindex(self.folder, model, tables, progress)

    def run(
        self,
        sources: Sources = (),
        *,
        pipeline: FilePath | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        """Attach to live streams until `stop` is set. Recordings are played at their own pace."""
        tables = read_pipeline(Path(pipeline) if pipeline else None)
        supervise(self.folder, _sources(sources, tables), tables, stop or threading.Event())

    def doctor(self, sources: Sources = (), *, pipeline: FilePath | None = None) -> Diagnosis:
        """Try each source, and estimate the load. Nothing is stored."""
        tables = read_pipeline(Path(pipeline) if pipeline else None)
        return diagnose(settings_from(Pipeline, tables, pipeline), _sources(sources, tables))

    def status(self) -> Status:
        with database.opened(self.folder) as db:
            return status_of(db, self.folder)

    def retime(
        self,
        camera: str,
        *,
        start: Time | None = None,
        file: str | None = None,
        offset: str | float | None = None,
    ) -> int:
        """Give a camera's recordings, or one file, a new start; or set its clock's offset."""
        with database.opened(self.folder) as db:
            return retime(db, camera, start, file, offset)

    def probe(
        self,
        picture: Picture,
        *,
        crop: bool = False,
        person: int | None = None,
        box: probes.Box | None = None,
    ) -> np.ndarray:
        """The part of a picture that `search` would look for."""
        if box:
            return probes.boxed(picture, box)
        if crop:
            return read_picture(picture)
        return probes.person_in(picture, Pipeline().detect.detector(), person)

    def search(
        self,
        pictures: Picture | Sequence[Picture] = (),
        *,
        sightings: Sequence[int] = (),
        crop: bool = False,
        person: int | None = None,
        box: probes.Box | None = None,
        camera: Cameras = None,
        since: Time | None = None,
        until: Time | None = None,
        top: int = 10,
    ) -> list[Match]:
        """The sightings most like one person, shown in pictures or stored sightings, best first."""
        several = pictures if isinstance(pictures, list | tuple) else [pictures]
        if not several and not sightings:
            raise UsageError("give a picture of the person, or one of their sightings")
        if not 1 <= top <= MOST_MATCHES:
            raise UsageError(f"top is {top}: use 1 to {MOST_MATCHES}")
        with database.opened(self.folder) as db:
            pipeline = pipeline_of(db)
            chosen = _filter(db, pipeline, camera, since, until)
            shape = pipeline.describe.blocks.shape
            parts = [reading.descriptors_of(db, sighting, shape) for sighting in sightings]
            if crops := [self.probe(p, crop=crop, person=person, box=box) for p in several]:
                describer = pipeline.describe.describer()
                check_model(db, describer.fingerprint)
                parts.append(describer(crops))
            return find_matches(db, pipeline, joined(parts).mean(), chosen, sightings, top)

    def sightings(
        self, *, camera: Cameras = None, since: Time | None = None, until: Time | None = None
    ) -> list[Sighting]:
        """Earliest first."""
        with database.opened(self.folder) as db:
            pipeline = pipeline_of(db)
            chosen = _filter(db, pipeline, camera, since, until)
            return list(reading.sightings(db, zone_named(pipeline.site.timezone), chosen))

    def cameras(self) -> list[str]:
        with database.opened(self.folder) as db:
            return reading.cameras(db)

    def crops(self, sighting: int) -> list[np.ndarray]:
        """A sighting's stored crops as BGR arrays, best first."""
        with database.opened(self.folder) as db:
            return [read_picture(jpeg) for jpeg in reading.crop_jpegs(db, sighting)]

    def mot(self, camera: str | None = None) -> Iterator[str]:
        """A camera's boxes as MOTChallenge lines. A site's only camera need not be named."""
        with database.opened(self.folder) as db, database.transaction(db, writing=False):
            names = [camera] if camera else reading.cameras(db)
            if len(names) > 1:
                raise UsageError(f"name one camera with --camera: {', '.join(names)}")
            reading.check_cameras(db, names)
            for name in names:
                yield from mot_lines(db, name)

    def sheet(self, probes_bgr: Sequence[np.ndarray], matches: Sequence[Match]) -> np.ndarray:
        """A BGR picture of the probe's crops beside its matches."""
        crops = [self.crops(match.sighting)[0] for match in matches]
        return contact_sheet(probes_bgr, matches, crops)


def _sources(given: Sources, tables: Tables) -> list[Source]:
    """Those given, or else those that the pipeline file names."""
    cameras = tables.get("cameras", {})
    named = {name: keys["source"] for name, keys in cameras.items() if "source" in keys}
    sources = parse_sources(given) or parse_sources(named)
    if not sources:
        raise UsageError("give at least one source, such as door=door.mp4")
    return sources


def _filter(
    db: Database, pipeline: Pipeline, camera: Cameras, since: Time | None, until: Time | None
) -> Filter:
    cameras = (camera,) if isinstance(camera, str) else tuple(camera or ())
    reading.check_cameras(db, cameras)
    zone = zone_named(pipeline.site.timezone)
    since_s = None if since is None else parse_time(since, zone)
    until_s = None if until is None else parse_time(until, zone, end_of_day=True)
    if since_s is not None and until_s is not None and until_s < since_s:
        raise UsageError(f"the period ends ({until}) before it starts ({since})")
    return Filter(cameras, since_s, until_s)
