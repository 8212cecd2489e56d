"""Index recordings: replay each take through the camera stages into the gallery, losing nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import partial
from pathlib import Path
from typing import Any

from ssf_reid.config.pipeline import Pipeline
from ssf_reid.config.sources import Source
from ssf_reid.config.toml_files import Tables
from ssf_reid.errors import InputError
from ssf_reid.models.describer import load_describer
from ssf_reid.pipeline.redescribe import catch_up
from ssf_reid.pipeline.replay.cautions import nothing_found, with_cameras_matched
from ssf_reid.pipeline.replay.cuts import LONGEST_S, pieces_of
from ssf_reid.pipeline.replay.joining import Joiner
from ssf_reid.pipeline.replay.lanes import Lane, Lanes
from ssf_reid.pipeline.replay.orientation import Orienter, Verdict, of_other_turns
from ssf_reid.pipeline.replay.pieces import Finding, LostPieceError, Piece
from ssf_reid.pipeline.replay.plan import Plan, Redo, Starts, complete, failure, find_files
from ssf_reid.pipeline.replay.regions import inherit_regions
from ssf_reid.pipeline.replay.resuming import Take
from ssf_reid.pipeline.replay.workers import local_lanes, usual_workers
from ssf_reid.pipeline.runner import Runner
from ssf_reid.pipeline.stages import LinkStage
from ssf_reid.pipeline.upkeep import begin_ingest, take_in, tidy
from ssf_reid.privacy.removal import purge
from ssf_reid.records import Batch, Finished, FrameInfo
from ssf_reid.storage import database, recordings
from ssf_reid.storage.database import Database
from ssf_reid.storage.recordings import TimeSource
from ssf_reid.storage.settings import pipeline_of
from ssf_reid.texts import printable
from ssf_reid.times import shown, zone_named
from ssf_reid.transport.sockets import deliver_all, deliveries

Progress = Callable[[str, float, float], None]
"""Hears a camera's name, the seconds of its footage done, and the seconds in all."""
Cluster = Callable[[Database, list[Take]], AbstractContextManager[list[Lane[Piece]]]]
"""Gives lanes on other machines, for the pieces of these takes."""


@dataclass(frozen=True)
class IndexedFile:
    camera: str
    path: str
    state: str
    """`new`, `resumed`, or `known` if there was nothing to do."""
    start: datetime
    time_source: TimeSource
    duration_s: float
    skipped_s: float
    """How much of it this run passed over as still, without decoding."""
    sightings: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class IndexReport:
    files: tuple[IndexedFile, ...]
    failures: tuple[str, ...]
    """One line for each file that could not be read. The others were indexed."""
    warnings: tuple[str, ...] = ()
    """What was asked for and not done, or looks like a mistake."""

    def as_json(self) -> dict[str, Any]:
        files = [vars(file) | {"start": file.start.isoformat()} for file in self.files]
        return {"files": files, "failures": self.failures, "warnings": self.warnings}


@dataclass(frozen=True)
class IndexRequest:
    sources: Sequence[Source]
    tables: Tables
    starts: Starts = None
    source_fps: float | None = None
    redo: Redo | None = None
    workers: int | None = None
    """How many pieces are analysed at once on this machine."""


def index(
    db: Database,
    folder: Path,
    request: IndexRequest,
    progress: Progress | None,
    cluster: Cluster | None = None,
) -> IndexReport:
    """The caller holds the site's lock on indexing."""
    plan, redo = Plan(), request.redo
    zone = zone_named(pipeline_of(db, request.tables).site.timezone)
    found = find_files(db, plan, request.sources, request.source_fps, zone, bool(redo))
    cameras = [group.camera for group in found] or [source.camera for source in request.sources]
    divided = {group.source.camera for group in found}
    tables, plan.warnings[:0] = with_cameras_matched(db, request.tables, cameras, divided)
    plan.warnings += inherit_regions(db, tables, found, bool(redo))
    pipeline = begin_ingest(db, tables)
    catch_up(db, folder)
    complete(db, plan, pipeline, tables, found, request.starts, redo)
    if redo:
        purge(db, folder)
    orienter, tally = Orienter(db, pipeline, plan.takes), Tally(progress)
    takes, workers = orienter.takes, request.workers or usual_workers()
    while takes:
        tally.expect(takes)
        footage_s = sum(segment.duration_s for take in takes for segment in take.segments)
        with cluster(db, takes) if cluster else local_lanes(workers, footage_s) as lanes:
            _Pass(db, pipeline, orienter, tally).run(folder, lanes)
        takes = orienter.settle(db, watched=True)
    plan.warnings += orienter.notes(db) + of_other_turns(db, pipeline, plan.notes)
    tidy(folder)
    return _report(db, plan, tally, zone)


class Tally:
    """How much of each camera's footage is done, and what this run made of each recording."""

    def __init__(self, progress: Progress | None) -> None:
        self.finished: dict[int, Finished] = {}
        self._with_people: set[str] = set()
        self._progress = progress or (lambda *_: None)
        self._cameras: dict[int, str] = {}
        self._total_s: defaultdict[str, float] = defaultdict(float)
        self._done_s: defaultdict[str, float] = defaultdict(float)
        self._offsets_s: dict[int, float] = {}
        self._durations_s: dict[int, float] = {}

    def expect(self, takes: list[Take]) -> None:
        """Add the footage of these takes to what is to be done, unless it is already counted."""
        new = [(t.camera, s) for t in takes for s in t.segments if s.id not in self._cameras]
        for camera, segment in new:
            self._cameras[segment.id], self._offsets_s[segment.id] = camera, segment.from_s
            self._durations_s[segment.id] = segment.duration_s
            self._total_s[camera] += segment.duration_s - segment.from_s

    def saw(self, info: FrameInfo) -> None:
        """Count the footage up to a frame as done."""
        for finished in info.finished:
            self._reached(finished.recording, self._durations_s[finished.recording])
        if info.recording is not None and info.offset_s is not None:
            self._reached(info.recording, info.offset_s)

    def _reached(self, recording: int, offset_s: float) -> None:
        camera = self._cameras[recording]
        if offset_s < self._offsets_s[recording]:
            return
        self._done_s[camera] += offset_s - self._offsets_s[recording]
        self._offsets_s[recording], total_s = offset_s, self._total_s[camera]
        self._progress(camera, min(self._done_s[camera], total_s), total_s)

    def stored(self, batch: Batch) -> None:
        self.finished |= {finished.recording: finished for finished in batch.finished}
        if batch.updates:
            self._with_people.add(batch.camera)

    def camera_of(self, recording: int) -> str | None:
        return self._cameras.get(recording)

    def moving_without_people(self) -> dict[str, float]:
        """For each camera that reported nobody, the seconds in which something moved."""
        moving_s: defaultdict[str, float] = defaultdict(float)
        for recording, finished in self.finished.items():
            moving_s[self._cameras[recording]] += finished.moving_s
        return {c: seconds for c, seconds in moving_s.items() if c not in self._with_people}


class _Pass:
    """Indexes the takes that are left, until they end or a view's turn is doubted.

    Pieces are analysed side by side, and then linked and stored strictly in order. So neither the
    sightings nor their numbers depend on how many lanes there are, or on which is quickest.
    """

    def __init__(self, db: Database, pipeline: Pipeline, orienter: Orienter, tally: Tally) -> None:
        self._db, self._pipeline, self._orienter, self._tally = db, pipeline, orienter, tally
        cameras = {take.camera for take in orienter.takes}
        self._origins_s = {name: recordings.known(db, camera=name)[0].start for name in cameras}
        self._lost: dict[int, str] = {}
        """Why each recording of a take that was given up is unfinished."""
        self._runner = Runner()

    def run(self, folder: Path, lanes: Sequence[Lane[Piece]]) -> None:
        runner, endpoint = self._runner, self._pipeline.wiring.gallery or "inproc://gallery"
        room = round(len(lanes) * LONGEST_S * self._pipeline.capture.fps)

        def gallery() -> None:
            with (
                database.opened(folder) as db,
                closing(deliveries(runner.context, endpoint)) as batches,
            ):
                for batch in filter(None, batches):
                    take_in(db, folder, batch)
                    self._tally.stored(batch)

        with runner, Lanes[Piece, Finding](self._pieces(), lanes, room) as found:
            runner.start("the gallery", gallery)
            link = partial(deliver_all, runner.context, endpoint, self._batches(found))
            runner.wait([runner.start("indexing", link)])
        for recording, problem in self._lost.items():
            if not recordings.known(self._db, id=recording)[0].done:
                recordings.update(self._db, recording, problem=problem)

    def _pieces(self) -> Iterator[Piece]:
        for take in self._orienter.takes:
            for part in pieces_of(take, self._origins_s[take.camera]):
                if part.segments[0].cut_in and take.segments[-1].id in self._lost:
                    break
                watches = self._orienter.watches(part)
                yield Piece(part, self._pipeline, watches, take.segments[0].recording)

    def _batches(self, found: Lanes[Piece, Finding]) -> Iterator[Batch]:
        pipeline, takes = self._pipeline, iter(self._orienter.takes)
        for piece, findings in found:
            if not piece.continues:
                take, joiner = next(takes), Joiner(pipeline.track)
                link = LinkStage(pipeline, load_describer(pipeline.describe), early=False)
            elif take.segments[-1].id in self._lost:
                continue
            joiner.begin(piece.take.segments[0])
            try:
                for finding in findings:
                    if isinstance(finding, Verdict):
                        if not self._orienter.hear(finding):
                            return
                    elif frame := self._runner.call(joiner, finding):
                        self._tally.saw(frame.info)
                        yield from filter(None, [self._runner.call(link, frame)])
            except LostPieceError as error:
                self._lost |= {segment.id: str(error) for segment in take.segments}


def _report(db: Database, plan: Plan, tally: Tally, zone: tzinfo) -> IndexReport:
    files, failures = [], plan.failures
    for camera, moving_s in tally.moving_without_people().items():
        last = next(n for n, _, _ in reversed(plan.files) if tally.camera_of(n) == camera)
        plan.notes[last] += nothing_found(camera, moving_s)
    for recording, path, state in plan.files:
        known = recordings.known(db, id=recording)[0]
        if not known.done:
            failures.append(failure(path, InputError(known.problem)))
            continue
        finished = tally.finished.get(recording) if state != "known" else None
        files.append(
            IndexedFile(
                known.camera,
                printable(path),
                state,
                shown(known.start, zone),
                known.time_source,
                round(known.duration_s, 3),
                round(finished.skipped_s, 3) if finished else 0.0,
                recordings.count_sightings(db, recording),
                tuple(filter(None, [known.problem, *plan.notes[recording]])),
            )
        )
    return IndexReport(tuple(files), tuple(failures), tuple(plan.warnings))
