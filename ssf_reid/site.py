"""The public API. The command line and the console are thin layers over it."""

import copy
import os
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import numpy as np

from ssf_reid.calibrate import calibration
from ssf_reid.calibrate.report import CalibrationReport
from ssf_reid.calibrate.stated import stated_of
from ssf_reid.errors import InputError, SiteError, UsageError
from ssf_reid.gallery import database, listing, reading
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.mot import mot_lines
from ssf_reid.gallery.reading import Filter, Sighting
from ssf_reid.gallery.remembered import pipeline_of, read_pipeline, zone_of
from ssf_reid.ingest import indexing
from ssf_reid.ingest.indexing import IndexReport, Progress, Starts
from ssf_reid.ingest.reindexing import ReindexReport, reindex
from ssf_reid.ingest.retiming import retime
from ssf_reid.ingest.spool import edge_status
from ssf_reid.live.doctor import Diagnosis, diagnose
from ssf_reid.live.status import Status, status_of
from ssf_reid.live.supervisor import supervise
from ssf_reid.pictures import Picture, read_picture
from ssf_reid.privacy import erasing
from ssf_reid.privacy.accounts import Accounts
from ssf_reid.privacy.audit import Actor, Audit
from ssf_reid.privacy.credentials import Credentials
from ssf_reid.privacy.erasing import Erasure
from ssf_reid.privacy.holds import Holds
from ssf_reid.privacy.retention import Retention
from ssf_reid.review.export import Case, Exported, export
from ssf_reid.review.footage import Footage
from ssf_reid.review.scenes import Scene
from ssf_reid.search import feedback, probes, watches
from ssf_reid.search.alerts import Alert, alerts_after
from ssf_reid.search.asking import Probe
from ssf_reid.search.journeys import CANDIDATES, Visit, find_journey
from ssf_reid.search.keeping import calibrate
from ssf_reid.search.matches import Match, find_matches
from ssf_reid.search.sheet import contact_sheet
from ssf_reid.search.timeline import timeline
from ssf_reid.search.watches import Expiry, Watch
from ssf_reid.settings.config import Pipeline
from ssf_reid.tables import Tables, settings_from
from ssf_reid.times import Time, parse_time, zone_named
from ssf_reid.video.sources import Source, Sources, parse_sources

if TYPE_CHECKING:
    from ssf_reid.feeding.feed import Feed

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
        self._seat(Actor.local())

    def _seat(self, actor: Actor) -> None:
        self.audit = Audit(self.folder, actor)
        self.accounts = Accounts(self.folder, actor)
        self.credentials = Credentials(self.folder, actor)
        self.holds = Holds(self.folder, actor)
        self.retention = Retention(self.folder, actor)
        self.footage = Footage(self.folder, actor)

    def acting_as(self, user: str, via: str = "python") -> "Site":
        """The same site, with the audit log naming this user and not the system's account."""
        site = copy.copy(self)
        site._seat(Actor(user, via))
        return site

    def index(
        self,
        sources: Sources = (),
        *,
        start: Starts = None,
        source_fps: float | None = None,
        every_frame: bool = False,
        ray: str | None = None,
        pipeline: FilePath | None = None,
        progress: Progress | None = None,
    ) -> IndexReport:
        """Index recordings, making the site if need be. What is already indexed is passed over.

        A file that cannot be read is listed in the report's `failures` and the others are indexed;
        if none can be, that is an InputError.
        """
        tables = _own_tables(pipeline)
        chosen = _sources(sources, tables)
        if every_frame:
            tables["capture"] = tables.get("capture", {}) | {"every_frame": True}
        report = indexing.index(self.folder, chosen, tables, start, source_fps, progress, ray)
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
        chosen = _sources(sources, tables, settings_from(Pipeline, tables, pipeline).serves)
        supervise(self.folder, chosen, tables, stop or threading.Event())

    def feed(self, camera: str, *, matches: int = 0, pipeline: FilePath | None = None) -> "Feed":
        """A camera whose frames you `send`, with any boxes or tracks that you have. Close it.

        Each sighting that comes back carries its best `matches` in the site.
        """
        from ssf_reid.feeding.feed import Feed

        return Feed(self.audit, camera, _own_tables(pipeline), matches)

    def doctor(self, sources: Sources = (), *, pipeline: FilePath | None = None) -> Diagnosis:
        """Try each source, and estimate the load. Nothing is stored."""
        tables = read_pipeline(Path(pipeline) if pipeline else None)
        return diagnose(settings_from(Pipeline, tables, pipeline), _sources(sources, tables))

    def status(self) -> Status:
        with database.opened(self.folder) as db:
            return status_of(db, self.folder)

    def metrics(self) -> str:
        """The status, in Prometheus's text format."""
        from ssf_reid.live.metrics import exposition

        return exposition(self.status())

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
        same: Sequence[int] = (),
        different: Sequence[int] = (),
    ) -> list[Match]:
        """The sightings most like one person, shown in pictures or stored sightings, best first.

        `same` and `different` refine a search: earlier matches that are, or are not, the person.
        """
        if not 1 <= top <= MOST_MATCHES:
            raise UsageError(f"top is {top}: use 1 to {MOST_MATCHES}")
        with database.opened(self.folder) as db:
            pipeline = pipeline_of(db)
            chosen = _filter(db, pipeline, camera, since, until)
            probe = Probe(self._crops(pictures, crop, person, box), sightings, same, different)
            return find_matches(db, self.folder, pipeline, probe, chosen, top)

    def journey(
        self,
        pictures: Picture | Sequence[Picture] = (),
        *,
        sightings: Sequence[int] = (),
        **options: Any,
    ) -> list[Visit]:
        """One person's likeliest visits, earliest first. It takes `search`'s arguments."""
        same = [*sightings, *options.pop("same", ())]
        options |= {"top": CANDIDATES, "same": same}
        matches = self.search(pictures, sightings=sightings, **options)
        with database.opened(self.folder) as db:
            learned = calibration.load(db)
            return find_journey(matches, learned.routes if learned else (), stated_of(db))

    def timeline(self, visits: Sequence[Visit]) -> np.ndarray:
        """A BGR picture of a journey."""
        return timeline(visits, [self.crops(visit.matches[0].sighting)[0] for visit in visits])

    def calibrate(self, file: FilePath | None = None) -> CalibrationReport:
        """Learn the calibration afresh and write its report. A file's statements are kept."""
        with database.opened(self.folder) as db:
            return calibrate(db, self.folder, Path(file) if file else None)

    def mark(
        self, sighting: int, *, same: Sequence[int] = (), different: Sequence[int] = ()
    ) -> None:
        """Say which sightings show this one's person, and which do not. Calibration learns it."""
        with database.opened(self.folder) as db:
            feedback.mark(db, sighting, same, different)

    def watch(
        self,
        pictures: Picture | Sequence[Picture] = (),
        *,
        reason: str,
        expires: Expiry,
        sightings: Sequence[int] = (),
        crop: bool = False,
        person: int | None = None,
        box: probes.Box | None = None,
        camera: Cameras = None,
    ) -> Watch:
        """Raise an alert when this person is seen live, until a time or for a span such as `2h`."""
        with database.opened(self.folder) as db:
            pipeline = pipeline_of(db)
            zone = zone_named(pipeline.site.timezone)
            cameras = _filter(db, pipeline, camera, None, None).cameras
            probe = Probe(self._crops(pictures, crop, person, box), sightings)
            return watches.add_watch(db, pipeline, probe, reason, expires, cameras, zone)

    def watches(self) -> list[Watch]:
        """Those that have not expired."""
        with database.opened(self.folder) as db:
            return watches.active_watches(db, zone_of(db))

    def unwatch(self, watch: int) -> None:
        with database.opened(self.folder) as db:
            watches.end_watch(db, watch)

    def alerts(self, after: int = 0) -> list[Alert]:
        """Those numbered above `after`, oldest first."""
        with database.opened(self.folder) as db:
            return alerts_after(db, zone_of(db), after)

    def _crops(
        self,
        pictures: Picture | Sequence[Picture],
        crop: bool,
        person: int | None,
        box: probes.Box | None,
    ) -> list[np.ndarray]:
        several: Sequence[Any] = pictures if isinstance(pictures, list | tuple) else [pictures]
        return [self.probe(picture, crop=crop, person=person, box=box) for picture in several]

    def sightings(
        self, *, camera: Cameras = None, since: Time | None = None, until: Time | None = None
    ) -> list[Sighting]:
        """Earliest first."""
        return list(self.each_sighting(camera=camera, since=since, until=until))

    def each_sighting(
        self, *, camera: Cameras = None, since: Time | None = None, until: Time | None = None
    ) -> Iterator[Sighting]:
        """Earliest first, one at a time, so that a site of any size fits in memory."""
        with database.opened(self.folder) as db:
            pipeline = pipeline_of(db)
            chosen = _filter(db, pipeline, camera, since, until)
            yield from reading.sightings(db, zone_named(pipeline.site.timezone), chosen)

    def page(
        self,
        *,
        camera: Cameras = None,
        since: Time | None = None,
        until: Time | None = None,
        after: str | None = None,
        limit: int = 60,
    ) -> listing.Page:
        """Sightings newest first. `after` is the `next` of the page before."""
        with database.opened(self.folder) as db:
            chosen = _filter(db, pipeline_of(db), camera, since, until)
            return listing.page_of(db, chosen, after, limit)

    def sighting(self, sighting: int) -> Sighting:
        with database.opened(self.folder) as db:
            return listing.named_sightings(db, [sighting])[0]

    def confirmed(self, sighting: int) -> list[int]:
        """A sighting, and all that are marked as the same person."""
        with database.opened(self.folder) as db:
            return listing.confirmed_with(db, sighting)

    def export(self, target: FilePath | IO[bytes], case: Case) -> Exported:
        """Write a case as a zip: report, table, stills, clips and checksums."""
        named = isinstance(target, str | os.PathLike)
        return export(self.audit, case, Path(target) if named else target)  # type: ignore[arg-type]

    def erase(
        self,
        sightings: Sequence[int] = (),
        *,
        camera: Cameras = None,
        since: Time | None = None,
        until: Time | None = None,
        reason: str | None = None,
        dry_run: bool = False,
    ) -> Erasure:
        """Erase sightings, or all in a camera or period, for good. Those on hold stay."""
        with database.opened(self.folder) as db:
            period = _filter(db, pipeline_of(db), camera, since, until)
        return erasing.erase(self.audit, sightings, period, reason, dry_run)

    def scrub(self) -> None:
        """Rewrite the database without leftover bytes, where `erase` could not. Cameras wait."""
        erasing.scrub(self.audit)

    def cameras(self) -> list[str]:
        with database.opened(self.folder) as db:
            return reading.cameras(db)

    def crops(self, sighting: int) -> list[np.ndarray]:
        """A sighting's stored crops as BGR arrays, best first, less what masks cover."""
        with database.opened(self.folder) as db:
            return Scene(db, sighting).crops()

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


def _own_tables(pipeline: FilePath | None) -> Tables:
    """For work that is stored in this site, and so would never reach an edge's hub."""
    tables = read_pipeline(Path(pipeline) if pipeline else None)
    if tables.get("edge", {}).get("hub"):
        raise UsageError(f"{pipeline} is an edge's file, and only `run` sends sightings to a hub")
    return tables


def _sources(given: Sources, tables: Tables, optional: bool = False) -> list[Source]:
    """Those given, or else those that the pipeline file names."""
    cameras = tables.get("cameras", {})
    named = {name: keys["source"] for name, keys in cameras.items() if "source" in keys}
    sources = parse_sources(given) or parse_sources(named)
    if not (sources or optional):
        raise UsageError("give at least one source, such as door=door.mp4")
    return sources


def _filter(
    db: Database, pipeline: Pipeline, camera: Cameras, since: Time | None, until: Time | None
) -> Filter:
    if (edge := edge_status(db)) and not db.execute("SELECT 1 FROM sightings").fetchone():
        raise SiteError(f"this site is an edge: its sightings are on the hub at {edge.hub}")
    cameras = (camera,) if isinstance(camera, str) else tuple(camera or ())
    reading.check_cameras(db, cameras)
    zone = zone_named(pipeline.site.timezone)
    since_s = None if since is None else parse_time(since, zone)
    until_s = None if until is None else parse_time(until, zone, end_of_day=True)
    if since_s is not None and until_s is not None and until_s < since_s:
        raise UsageError(f"the period ends ({until}) before it starts ({since})")
    return Filter(cameras, since_s, until_s)
