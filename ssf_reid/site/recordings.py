"""`Site`'s methods for recordings."""

from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from ssf_reid.config.sources import Sources
from ssf_reid.errors import InputError, UsageError
from ssf_reid.integrations.cluster.connection import joined
from ssf_reid.integrations.cluster.driver import ray_lanes
from ssf_reid.pipeline.replay import corrections, indexer
from ssf_reid.pipeline.replay.corrections import Forgotten
from ssf_reid.pipeline.replay.indexer import IndexReport, IndexRequest, Progress
from ssf_reid.pipeline.replay.plan import Starts
from ssf_reid.pipeline.upkeep import tidy
from ssf_reid.privacy.actors import MOST_LOGGED
from ssf_reid.privacy.removal import purge
from ssf_reid.site.base import FilePath, SiteBase, chosen_sources, own_tables
from ssf_reid.storage import database, recordings
from ssf_reid.storage.database import Database
from ssf_reid.storage.recordings import TimeSource
from ssf_reid.storage.settings import zone_of
from ssf_reid.storage.sightings import check_cameras
from ssf_reid.texts import one_line, printable
from ssf_reid.times import Time, shown


@dataclass(frozen=True)
class SiteRecording:
    recording: int
    camera: str
    path: str
    start: datetime
    time_source: TimeSource
    duration_s: float
    state: str
    """`indexed`, `unfinished`, or `forgotten` but for its holds and erasures."""
    sightings: int


class RecordingMethods(SiteBase):
    """Index recordings, and correct them."""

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
        redo: bool = False,
        reason: str | None = None,
        workers: int | None = None,
    ) -> IndexReport:
        """Index recordings, making the site if need be. What is already indexed is passed over.

        A file that cannot be read is listed in the report's `failures` and the others are indexed;
        if none can be, that is an InputError. With `redo`, files that are already indexed are
        indexed afresh under the names and settings given, and `reason` goes to the audit log.
        `workers` pieces of footage are analysed at once: by default, one for each core.
        """
        if workers is not None and (ray is not None or workers < 1):
            raise UsageError("--workers is 1 or more, and is for this machine and not for --ray")
        tables = own_tables(pipeline)
        chosen = chosen_sources(sources, tables)
        if every_frame:
            tables["capture"] = tables.get("capture", {}) | {"every_frame": True}

        def clear(db: Database, ids: list[int]) -> None:
            if stored := [recordings.known(db, id=number)[0] for number in ids]:
                forgotten = corrections.forget(db, stored, keep_judged=True)
                was = sorted({recording.camera for recording in stored})
                now = [source.camera for source in chosen]
                self._log_forgotten(db, "redo", reason, forgotten, cameras=now, was=was)

        request = IndexRequest(chosen, tables, start, source_fps, clear if redo else None, workers)
        with (
            nullcontext() if ray is None else joined(ray) as cluster,
            database.opened(self.folder, create=True) as db,
            database.locked(self.folder, "index"),
        ):
            elsewhere = cluster and partial(ray_lanes, cluster)
            report = indexer.index(db, self.folder, request, progress, elsewhere)
        if not report.files:
            raise InputError("\n".join(report.failures))
        return report

    def recordings(self, camera: str | None = None) -> list[SiteRecording]:
        """The recordings that the site knows, earliest first."""
        with self._opened() as db:
            check_cameras(db, [camera] if camera else [])
            zone = zone_of(db)
            return [
                SiteRecording(
                    *(r.id, r.camera, printable(r.path), shown(r.start, zone), r.time_source),
                    round(r.duration_s, 3),
                    "forgotten" if r.forgotten else "indexed" if r.done else "unfinished",
                    recordings.count_sightings(db, r.id),
                )
                for r in recordings.known(db, camera=camera or None)
            ]

    def forget(
        self,
        camera: str,
        *,
        file: str | None = None,
        lift_erasures: bool = False,
        reason: str | None = None,
    ) -> Forgotten:
        """Take a camera's recordings, or one file, out of the site, so that they count as new.

        Held sightings stay. Erased people stay out, unless `lift_erasures`, which needs a reason.
        """
        one_line(reason, "a reason for lifting erasures", required=lift_erasures)
        with self._opened() as db, database.locked(self.folder, "index"):
            with database.transaction(db):
                if not (chosen := corrections.chosen_recordings(db, camera, file)):
                    raise InputError(f"{camera} has no recordings; `erase` removes live sightings")
                forgotten = corrections.forget(
                    db, chosen, keep_judged=False, keep_erased=not lift_erasures
                )
                ids = [stored.id for stored in chosen]
                lifted = sum(recordings.lift_erasures(db, n) for n in ids if lift_erasures)
                recordings.drop_unused(db, ids)
                recordings.drop_bare_camera(db, camera)
                said = {"cameras": [camera], "erasures_lifted": lifted or None}
                self._log_forgotten(db, "forget", reason, forgotten, **said)
            purge(db, self.folder)
        return forgotten

    def retime(
        self,
        camera: str,
        *,
        start: Time | None = None,
        file: str | None = None,
        offset: str | float | None = None,
        reason: str | None = None,
    ) -> int:
        """Give a camera's recordings, or one file, a new start; or set its clock's offset.

        Gives the number of recordings moved. People are grouped again by the new times.
        """
        with self._opened() as db, database.locked(self.folder, "index"), database.transaction(db):
            before = recordings.known(db, camera=camera)
            moved = corrections.retime(db, camera, start, file, offset)
            said: dict[str, object] = {"start": start, "file": file, "offset": offset}
            starts_s = {stored.id: stored.start for stored in recordings.known(db, camera=camera)}
            if first := next((old for old in before if old.start != starts_s[old.id]), None):
                was, now = (shown(at_s, zone_of(db)) for at_s in (first.start, starts_s[first.id]))
                said |= {"count": moved, "first": first.name, "was": was, "now": now}
            self.audit.log(db, "setting", reason, retimed=camera, **said)
        tidy(self.folder)
        return moved

    def _log_forgotten(
        self, db: Database, action: str, reason: str | None, done: Forgotten, **said: object
    ) -> None:
        lists = {key: items for key, items in vars(done).items() if len(items) <= MOST_LOGGED}
        self.audit.log(db, action, reason, count=len(done.sightings), **lists, **said)
        for watch in done.watches:
            self.audit.log(db, "watch ended", reason, watch=watch)
