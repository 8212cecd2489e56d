"""Start the gallery and the workers, keep them alive, and stop them in order."""

import hashlib
import logging
import math
import sqlite3
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from ssf_reid.errors import InputError, SiteError
from ssf_reid.gallery import database
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.writing import close_live
from ssf_reid.live.board import Board
from ssf_reid.live.jobs import Job
from ssf_reid.live.processes import Child
from ssf_reid.pipeline.config import Pipeline
from ssf_reid.pipeline.indexing import plan_sources
from ssf_reid.pipeline.remembered import begin_ingest, remember
from ssf_reid.tables import Tables
from ssf_reid.video.sources import Source

POLL_S, SAVE_S, STOP_S = 0.1, 1.0, 2.4
log = logging.getLogger(__name__)


def supervise(
    folder: Path, sources: Sequence[Source], tables: Tables, stop: threading.Event
) -> None:
    """Until `stop` is set, or every source is a recording and has ended."""
    with database.opened(folder, create=True) as db, ExitStack() as stack:
        pipeline = begin_ingest(db, tables)
        locations = {source.camera: pipeline.location(source) for source in sources}
        for source in sources:
            _claim(stack, folder, source.camera)
        _check_recordings(db, pipeline, [source for source in sources if not source.live])
        remember(db, {"cameras": {name: {} for name in locations}})
        _announce(pipeline, folder, len(sources))

        sockets = stack.enter_context(tempfile.TemporaryDirectory(prefix="ssf-reid-"))
        endpoint = pipeline.wiring.gallery or f"ipc://{sockets}/gallery"
        if not endpoint.startswith("ipc://"):
            raise InputError("`run` has several processes, so wiring.gallery must be ipc://")
        place, names = str(folder.absolute()), list(locations)
        count = math.ceil(len(names) / pipeline.wiring.cameras_per_worker)
        workers = [
            Child(
                f"the worker for {', '.join(names[n::count])}",
                Job("worker", place, endpoint, tables, {c: locations[c] for c in names[n::count]}),
            )
            for n in range(count)
        ]
        services = [
            Child("the gallery", Job("gallery", place, endpoint)),
            Child("upkeep", Job("upkeep", place, endpoint)),
        ]
        for child in (*workers, *services):
            stack.callback(child.kill)
        # Watching over processes matters more than noting their health.
        db.execute("PRAGMA busy_timeout = 200")
        db.execute("PRAGMA synchronous = NORMAL")
        board = Board(names)
        try:
            _watch(db, board, workers, services, stop)
        finally:
            _stop(db, board, workers, services[0])


def _claim(stack: ExitStack, folder: Path, camera: str) -> None:
    job = f"camera-{hashlib.sha256(camera.encode()).hexdigest()[:16]}"
    try:
        stack.enter_context(database.locked(folder, job, wait=False))
    except BlockingIOError:
        raise SiteError(f"another `run` already has the camera {camera} on this site") from None


def _check_recordings(db: Database, pipeline: Pipeline, sources: list[Source]) -> None:
    if not sources:
        return
    plan = plan_sources(db, pipeline, sources, None, None)
    if plan.failures:
        raise InputError("\n".join(plan.failures))
    for _, path, state in plan.files:
        if state == "known":
            log.info("%s is already indexed, so it is not played", path.name)


def _announce(pipeline: Pipeline, folder: Path, cameras: int) -> None:
    log.info("running %d camera%s into %s; Ctrl-C stops", cameras, "s" * (cameras > 1), folder)
    log.info("live sightings are erased after %g days", pipeline.site.retention_days)


def _watch(
    db: Database, board: Board, workers: list[Child], services: list[Child], stop: threading.Event
) -> None:
    saved_s = 0.0
    while not stop.is_set() and not all(worker.finished for worker in workers):
        for child in (*services, *workers):
            cameras = list(child.job.sources)
            if child.due:
                with suppress(sqlite3.OperationalError):
                    close_live(db, cameras)
                board.carry_over(cameras)
                child.start()
            for report in child.reports():
                board.hear(report)
            if child.problem:
                board.mark(cameras, "down", f"its worker failed: {child.problem}")
        if time.monotonic() > saved_s + SAVE_S:
            saved_s = time.monotonic()
            with suppress(sqlite3.OperationalError):  # The gallery reports a full disk.
                board.save(db)
        time.sleep(POLL_S)


def _stop(db: Database, board: Board, workers: list[Child], gallery: Child) -> None:
    if not gallery.process:
        gallery.start()
    running = [worker for worker in workers if worker.process]
    for worker in running:
        worker.ask_to_stop()
    deadline_s = time.monotonic() + STOP_S
    late = [worker for worker in running if not worker.ended_well(deadline_s) and worker.heard]
    gallery.reports()
    gallery.kill()
    cameras = [camera for worker in workers for camera in worker.job.sources]
    board.mark(cameras, "stopped")
    with suppress(sqlite3.OperationalError):
        close_live(db, cameras)
        board.save(db, keep_pictures=False)
    if late:
        cause = gallery.problem or f"{late[0].name} did not stop in time"
        raise SiteError(f"the last moments of some sightings may not be stored: {cause}")
