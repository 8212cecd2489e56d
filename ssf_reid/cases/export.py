"""Hand a case over as one zip: a report, a table, pictures, clips and their checksums."""

import hashlib
import io
import os
import shutil
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO

from ssf_reid.cases import bystanders
from ssf_reid.cases.frames import SceneFrame
from ssf_reid.cases.playback import Playback, playback_of
from ssf_reid.cases.report import Cover, Exhibit, SourceFile, report_html, table_csv
from ssf_reid.cases.route_video import RouteVideo
from ssf_reid.cases.scenes import SightingScene
from ssf_reid.detection.detector import Detector
from ssf_reid.detection.loading import load_detector
from ssf_reid.errors import InputError, MissingError, UsageError
from ssf_reid.pictures import Picture, read_picture, to_jpeg
from ssf_reid.privacy import audit
from ssf_reid.storage import database
from ssf_reid.storage.cases import Note
from ssf_reid.storage.database import Database
from ssf_reid.storage.disk import drafted, put_in_place
from ssf_reid.storage.erasures import erased_near
from ssf_reid.storage.live_clips import has_clip
from ssf_reid.storage.marks import confirmed_with
from ssf_reid.storage.recordings import StoredRecording
from ssf_reid.storage.settings import pipeline_of, zone_of
from ssf_reid.storage.sightings import Sighting, missing, named_sightings
from ssf_reid.texts import one_line
from ssf_reid.times import shown
from ssf_reid.video.clips import Mp4Writer
from ssf_reid.video.folders import reopened

EXPORTED_CLIP_S = 300.0
MANIFEST, ROUTE_VIDEO = "SHA256SUMS", "route.mp4"
ExportProgress = Callable[[float], None]
"""Told the share that is done, from 0 to 1. What it raises stops the export."""


@dataclass(frozen=True)
class Case:
    """What to export, and how.

    A candidate counts as confirmed if it is marked as the same person as one that is.
    """

    candidates: Sequence[int] = ()
    confirmed: Sequence[int] = ()
    title: str = ""
    reason: str = ""
    blur: bool = True
    """Blur bystanders."""
    clips: bool = True
    blur_scene: bool = False
    """Blur everything outside the person's box, which does not rely on finding bystanders."""
    probes: Sequence[int] = ()
    """The sightings that the search began from."""
    photos: Sequence[Picture] = ()
    """The photos that it began from."""
    wearing: str = ""
    notes: Sequence[Note] = ()
    number: int | None = None
    """Of the saved case that this is."""


@dataclass(frozen=True)
class Exported:
    """What an export wrote."""

    sightings: int
    sha256: str
    """Of the whole zip. The audit log has it too."""
    left_out: list[str]
    """Why each missing still, clip or part of a clip is missing."""


class Redactions:
    """What masks and erasures hide in a case's pictures at the time when its export begins."""

    def __init__(self, db: Database, case: Case) -> None:
        self._ids = [*case.confirmed, *case.candidates]
        self._applied = self._now(db)

    def check(self, db: Database) -> None:
        """Raise if the export shows anything that has been erased or masked since."""
        if gone := missing(db, self._ids):
            raise MissingError(f"the export is withdrawn: there is no sighting {gone[0]} any more")
        if self._now(db) - self._applied:
            raise MissingError(
                "the export is withdrawn, since its footage has had a new mask or an erasure; "
                "export again"
            )

    def _now(self, db: Database) -> set[object]:
        pipeline, hidden = pipeline_of(db), set[object]()
        for found in named_sightings(db, self._ids):
            period_s = found.start.timestamp(), found.end.timestamp()
            hidden |= {(found.camera, mask) for mask in pipeline.camera(found.camera).masks}
            hidden |= erased_near(db, found.camera, *period_s)
        return hidden


def export(
    access: audit.SiteAccess,
    case: Case,
    target: Path | IO[bytes],
    progress: ExportProgress | None = None,
) -> Exported:
    """Write a case as a zip, to a new path or to a file that is open for update.

    The zip is built in an unnamed file, so that it cannot be read before the export is logged.
    """
    if not isinstance(target, Path):
        return _write(access, case, target, progress)
    _check_free(target)
    with tempfile.TemporaryFile(dir=target.parent) as unnamed:
        done = _write(access, case, unnamed, progress)
        unnamed.seek(0)
        try:
            _copy_whole(unnamed, target)
        except BaseException:
            with access.opened() as db:
                audit.write(db, access.actor, "export failed", case.reason, sha256=done.sha256)
            raise
    return done


def _check_free(target: Path) -> None:
    if os.path.lexists(target):
        raise InputError(f"{target} already exists; give the export another name")
    if not os.access(target.parent, os.W_OK):
        raise InputError(f"cannot write {target}: its folder is missing, or closed to you")


def _copy_whole(source: IO[bytes], target: Path) -> None:
    with drafted(target) as draft:
        with draft.open("wb") as file:
            shutil.copyfileobj(source, file)
        _check_free(target)
        put_in_place(draft, target)


def _write(
    access: audit.SiteAccess, case: Case, file: IO[bytes], progress: ExportProgress | None
) -> Exported:
    if not (ids := list(dict.fromkeys([*case.confirmed, *case.candidates]))):
        raise UsageError("name at least one sighting to export")
    if case.blur_scene and not case.blur:
        raise UsageError("an export cannot both blur the scene and blur nothing")
    title, reason = one_line(case.title, "the title"), one_line(case.reason, "the reason")
    with access.opened() as db:
        redactions = Redactions(db, case)
        sightings = sorted(named_sightings(db, ids), key=lambda found: found.start.timestamp())
        with zipfile.ZipFile(file, "w") as zipped:
            archive = _CaseArchive(db, zipped, case, sightings, progress or (lambda _: None))
            left_out = archive.fill(title, reason, access.actor.name, access.folder)
        file.seek(0)
        digest = hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]
        archive.progress(1)
        with database.transaction(db):
            redactions.check(db)
            said = {"title": title, "confirmed": sorted(archive.confirmed), "case": case.number}
            said |= {"blurred": case.blur, "sightings": ids, "sha256": digest}
            audit.write(db, access.actor, "export", reason, **said)
    return Exported(len(ids), digest, left_out)


def _around(playback: Playback | None, time_s: float) -> Iterator[SceneFrame]:
    """Whatever footage there is just before and after a moment, masked."""
    if playback:
        with suppress(MissingError):
            for frame in playback.frames(
                time_s - bystanders.WINDOW_S, time_s + bystanders.WINDOW_S
            ):
                yield frame.masked(playback.masks)


class _CaseArchive:
    """Fills a zip. Files are named by number alone, since a camera's name could be any text."""

    def __init__(
        self,
        db: Database,
        zipped: zipfile.ZipFile,
        case: Case,
        sightings: list[Sighting],
        progress: ExportProgress,
    ) -> None:
        self._db, self._zipped, self._case, self._sightings = db, zipped, case, sightings
        self.progress, self._done = progress, 0.0
        self._made = shown(time.time(), zone_of(db))
        self._sums = ""
        self._recordings: dict[int, StoredRecording] = {}
        self._blurs_bystanders = case.blur and not case.blur_scene
        exported = {sighting.sighting for sighting in sightings}
        self.confirmed = exported.intersection(confirmed_with(db, *case.confirmed))

    @cached_property
    def _detector(self) -> Detector:
        return load_detector(pipeline_of(self._db).detect)

    def fill(self, title: str, reason: str, user: str, scratch: Path) -> list[str]:
        """Write every file of the zip. Gives the reasons why anything was left out."""
        case = self._case
        with tempfile.TemporaryFile(dir=scratch) as joined:
            with Mp4Writer(joined) as video:
                route = RouteVideo(video, zone_of(self._db))
                exhibits = [self._exhibit(sighting, route) for sighting in self._sightings]
            route_name = self._add(ROUTE_VIDEO, joined) if video.frames else ""
        jpegs = (to_jpeg(read_picture(photo), 95) for photo in case.photos)
        photos = [self._add(f"probe/{n}.jpg", jpeg) for n, jpeg in enumerate(jpegs, 1)]
        sources = list(map(self._source, self._recordings.values()))
        blur = "scene" if case.blur_scene else "bystanders" if case.blur else "nothing"
        cover = Cover(
            *(title, reason, user, self._made, blur, case.number),
            *(photos, case.probes, case.wearing, case.notes, route_name, sources),
        )
        self._add("report.html", report_html(cover, exhibits).encode())
        self._add("sightings.csv", table_csv(exhibits).encode("utf-8-sig"))
        self._add(MANIFEST, self._sums.encode())
        return list(dict.fromkeys(why for exhibit in exhibits for why in exhibit.left_out))

    def _add(self, name: str, content: bytes | IO[bytes]) -> str:
        source = io.BytesIO(content) if isinstance(content, bytes) else content
        info = zipfile.ZipInfo(name, max(self._made.timetuple()[:6], (1980, 1, 1, 0, 0, 0)))
        info.external_attr, info.file_size = 0o100600 << 16, source.seek(0, os.SEEK_END)
        source.seek(0)
        digest = hashlib.sha256()
        with self._zipped.open(info, "w") as member:
            while chunk := source.read(2**20):
                digest.update(chunk)
                member.write(chunk)
        self._sums += f"{digest.hexdigest()}  {name}\n"
        return name

    def _exhibit(self, sighting: Sighting, route: RouteVideo) -> Exhibit:
        self._advance(0)
        number, scene = sighting.sighting, SightingScene(self._db, sighting.sighting)
        crop = scene.crops(1)[0]
        offset_s = pipeline_of(self._db).camera(sighting.camera).clock_offset_s
        exhibit = Exhibit(sighting, number in self.confirmed, f"crops/{number}.jpg", offset_s)
        # A route of confirmed sightings is not mixed with candidates, who may be anyone.
        on_route = self._case.clips and (exhibit.confirmed or not self.confirmed)
        label = f"{sighting.camera}, sighting {number}, {exhibit.status}"
        if sighting.time_source == "guess":
            label = f"(guessed)    {label}"  # It follows the clock.
        filmed = sighting.offset_s is not None or has_clip(self._db, number)
        playback = playback_of(self._db, [number]) if filmed else None
        try:
            frame = scene.still()
            if self._blurs_bystanders:
                sharp, around = frame.masked(scene.masks), _around(playback, frame.time_s)
                frame = bystanders.blurred_in_still(sharp, self._detector, around)
                crop = bystanders.blurred_in_crop(crop, sharp, frame)
            still = frame.finished(scene.masks, True, self._case.blur_scene)
            exhibit.still = self._add(f"stills/{number}.jpg", to_jpeg(still, 92))
            exhibit.covered = frame.covered
            if on_route and not filmed:
                route.add_still(frame.time_s, still, label)
        except MissingError as error:
            exhibit.left_out.append(str(error))
        self._add(exhibit.crop, to_jpeg(crop, 95))
        if playback:
            self._recordings |= {known.id: known for known in playback.recordings}
            if self._case.clips:
                self._film(exhibit, playback, route if on_route else None, label)
        elif self._case.clips:
            exhibit.left_out.append(
                f"a clip of sighting {number}, which was seen live: none was stored, or it has gone"
            )
        self._done += 1
        return exhibit

    def _film(
        self, exhibit: Exhibit, playback: Playback, route: RouteVideo | None, label: str
    ) -> None:
        from_s, to_s = playback.around_best(EXPORTED_CLIP_S)
        frames, clip = playback.frames(from_s, to_s), io.BytesIO()
        if self._blurs_bystanders:
            masked = (frame.masked(playback.masks) for frame in frames)
            frames = bystanders.blurred_in_clip(masked, self._detector)
        try:
            with Mp4Writer(clip) as video:
                for frame in frames:
                    picture = frame.finished(playback.masks, True, self._case.blur_scene)
                    video.add(frame.time_s, picture)
                    if route:
                        route.add(frame.time_s, picture, label)
                    exhibit.covered |= frame.covered
                    self._advance((frame.time_s - from_s) / max(to_s - from_s, 1))
        except MissingError as error:
            exhibit.left_out.append(str(error))
            return
        number = exhibit.sighting.sighting
        exhibit.clip = self._add(f"clips/{number}.mp4", clip)
        exhibit.clip_start = shown(video.first_s, self._made.tzinfo)  # type: ignore[arg-type]
        exhibit.left_out += playback.notes
        if (whole_s := playback.end_s - playback.start_s) > EXPORTED_CLIP_S:
            shows = f"{EXPORTED_CLIP_S:.0f} s of {whole_s:.0f}"
            exhibit.left_out.append(f"the clip of sighting {number} shows {shows}")

    def _advance(self, share_of_one: float) -> None:
        self.progress(min(0.99, (self._done + share_of_one) / len(self._sightings)))

    def _source(self, known: StoredRecording) -> SourceFile:
        try:
            reopened(known.path, known.head, known.fps)
            if known.path.is_dir():
                return SourceFile(known.camera, known.name, problem="it is a folder of pictures")
            digest = hashlib.sha256()
            with known.path.open("rb") as file:
                while chunk := file.read(2**22):
                    digest.update(chunk)
                    self._advance(0)
                return SourceFile(known.camera, known.name, file.tell(), digest.hexdigest())
        except (InputError, OSError) as error:
            problem = getattr(error, "strerror", None) or str(error)
            return SourceFile(known.camera, known.name, problem=problem)
