"""Index recordings: replay each take through the camera stages into the gallery, losing nothing."""

import queue
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import partial
from pathlib import Path
from typing import Any

from ssf_reid.errors import InputError, UsageError
from ssf_reid.gallery import database, recordings
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.recordings import TimeSource
from ssf_reid.pipeline.config import Pipeline
from ssf_reid.pipeline.planning import Plan, Take, failure, plan_source
from ssf_reid.pipeline.remembered import begin_ingest
from ssf_reid.pipeline.runner import Runner
from ssf_reid.pipeline.sockets import deliver_all, deliveries
from ssf_reid.pipeline.stages import camera_stages, grouped
from ssf_reid.pipeline.upkeep import take_in, tidy
from ssf_reid.tables import Tables
from ssf_reid.times import Time, parse_time, shown, zone_named
from ssf_reid.video.replay import Segment, replay
from ssf_reid.video.sampling import Framer
from ssf_reid.video.sources import Source, printable
from ssf_reid.vision.runtime import CORES

Progress = Callable[[str, float, float], None]
"""Hears a camera's name, the seconds of its footage done, and the seconds in all."""
Starts = Time | Mapping[str | None, Time] | None


@dataclass(frozen=True)
class IndexedFile:
    camera: str
    path: str
    state: str
    """`new`, `resumed`, or `known` if there was nothing to do."""
    start: datetime
    time_source: TimeSource
    duration_s: float
    sightings: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class IndexReport:
    files: tuple[IndexedFile, ...]
    failures: tuple[str, ...]
    """One line for each file that could not be read. The others were indexed."""

    def as_json(self) -> dict[str, Any]:
        files = [vars(file) | {"start": file.start.isoformat()} for file in self.files]
        return {"files": files, "failures": self.failures}


def index(
    folder: Path,
    sources: Sequence[Source],
    tables: Tables,
    starts: Starts,
    source_fps: float | None,
    progress: Progress | None,
    cluster: str | None = None,
) -> IndexReport:
    with database.opened(folder, create=True) as db, database.locked(folder, "index"):
        pipeline = begin_ingest(db, tables)
        plan = plan_sources(db, pipeline, sources, starts, source_fps)
        _run(folder, pipeline, plan.takes, progress or (lambda *_: None))
        tidy(folder)
        return _report(db, plan, zone_named(pipeline.site.timezone))


def plan_sources(
    db: Database,
    pipeline: Pipeline,
    sources: Sequence[Source],
    starts: Starts,
    source_fps: float | None,
) -> Plan:
    zone = zone_named(pipeline.site.timezone)
    given = starts if isinstance(starts, Mapping) else {None: starts} if starts else {}
    starts_s = {camera: parse_time(start, zone) for camera, start in given.items()}
    if unknown := starts_s.keys() - {None, *(source.camera for source in sources)}:
        raise UsageError(f"a start is given for {unknown.pop()!r}, but no source has that name")
    if source_fps is not None and not 0.01 <= source_fps <= 1000:
        raise UsageError(f"a rate of {source_fps} frames a second is not from 0.01 to 1000")
    if live := [source.camera for source in sources if source.live]:
        raise UsageError(f"{live[0]} is a stream, not a recording; use `ssf-reid run` for it")
    plan = Plan()
    for source in sources:
        start_s = starts_s.get(source.camera, starts_s.get(None))
        offset_s = pipeline.camera(source.camera).clock_offset_s
        plan_source(db, plan, source, start_s, offset_s, zone, source_fps)
    return plan


def _run(folder: Path, pipeline: Pipeline, takes: list[Take], progress: Progress) -> None:
    endpoint = pipeline.wiring.gallery or "inproc://gallery"
    waiting: queue.SimpleQueue[Take] = queue.SimpleQueue()
    total_s: dict[str, float] = {}
    done_s: dict[str, float] = {}
    offsets_s: dict[int, float] = {}
    for take in takes:
        waiting.put(take)
        length_s = sum(segment.duration_s for segment in take.segments)
        total_s[take.camera] = total_s.get(take.camera, 0) + length_s

    def reached(camera: str, segment: Segment, offset_s: float) -> None:
        done_s[camera] = done_s.get(camera, 0) + offset_s - offsets_s.get(segment.id, 0)
        offsets_s[segment.id] = offset_s
        progress(camera, min(done_s[camera], total_s[camera]), total_s[camera])

    def gallery() -> None:
        with (
            database.opened(folder) as db,
            closing(deliveries(runner.context, endpoint)) as batches,
        ):
            for batch in filter(None, batches):
                take_in(db, folder, batch)

    def lane() -> None:
        with suppress(queue.Empty):
            while not runner.stopped:
                take = waiting.get_nowait()
                camera, told = pipeline.camera(take.camera), partial(reached, take.camera)
                frames = replay(
                    take.camera, take.segments, Framer(pipeline.capture, camera.masks), told
                )
                stages = grouped(camera_stages(pipeline, camera, live=False), pipeline)
                sink = partial(deliver_all, runner.context, endpoint)
                runner.wait(runner.chain(take.camera, frames, stages, sink))

    with Runner() as runner:
        runner.start("the gallery", gallery)
        runner.wait([runner.start("indexing", lane) for _ in range(min(CORES, len(takes)))])


def _report(db: Database, plan: Plan, zone: tzinfo) -> IndexReport:
    files, failures = [], plan.failures
    for recording, path, state in plan.files:
        known = recordings.known(db, id=recording)[0]
        if not known.done:
            failures.append(failure(path, InputError(known.problem)))
            continue
        notes = [known.problem] if known.problem else []
        if source := plan.fps_sources.get(recording):
            notes.append(
                f"it has no timestamps, so {known.fps:g} frames a second ({source}) is used"
            )
        sql = "SELECT count(*) FROM sightings WHERE recording = ?"
        files.append(
            IndexedFile(
                known.camera,
                printable(path),
                state,
                shown(known.start, zone),
                known.time_source,
                round(known.duration_s, 3),
                db.execute(sql, (recording,)).fetchone()[0],
                tuple(notes),
            )
        )
    return IndexReport(tuple(files), tuple(failures))
