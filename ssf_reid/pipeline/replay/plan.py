"""Decide what of the sources is still to be indexed, and enter new recordings in the site."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path
from typing import Any

from ssf_reid.cases.frame_sizes import measure_overlapping
from ssf_reid.config.pipeline import Pipeline
from ssf_reid.config.sources import Source
from ssf_reid.config.toml_files import Tables
from ssf_reid.errors import InputError, UsageError
from ssf_reid.pipeline.replay import cautions, recognition
from ssf_reid.pipeline.replay.cameras import by_camera
from ssf_reid.pipeline.replay.orientation import Orienter
from ssf_reid.pipeline.replay.recognition import FoundFile
from ssf_reid.pipeline.replay.registration import Registration, own_start_of, register
from ssf_reid.pipeline.replay.resuming import Take, takes_of
from ssf_reid.pipeline.replay.starts import Start
from ssf_reid.storage import recordings
from ssf_reid.storage.database import Database, transaction
from ssf_reid.texts import counted, printable
from ssf_reid.times import Time, parse_time, zone_named
from ssf_reid.video.folders import recordings_in
from ssf_reid.video.names import frigate_camera

Starts = Time | Mapping[str | None, Time] | None
Redo = Callable[[Database, list[int]], None]
"""Clears stored recordings, so that they are indexed again. It runs in the plan's transaction."""


@dataclass(frozen=True)
class SourceFiles:
    """One camera's files in one source, in order of name."""

    source: Source
    camera: str
    own_starts: dict[FoundFile, Start]
    lead_s: float = 0.0
    """How much later than the source's first file its first one begins."""


@dataclass
class Plan:
    takes: list[Take] = field(default_factory=list)
    files: list[tuple[int, Path, str]] = field(default_factory=list)
    """Each recording, the file that it was found in, and its state: new, resumed or known."""
    notes: dict[int, list[str]] = field(default_factory=dict)
    """For each recording."""
    warnings: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def failure(path: Path, error: Exception) -> str:
    return f"cannot index {printable(path)}: {getattr(error, 'strerror', None) or error}"


def plan_sources(
    db: Database,
    pipeline: Pipeline,
    sources: Sequence[Source],
    starts: Starts,
    source_fps: float | None,
) -> Plan:
    """The plan for sources that are each one camera, as `run` plays them."""
    plan, zone = Plan(), zone_named(pipeline.site.timezone)
    found = find_files(db, plan, sources, source_fps, zone, redo=False, divide=False)
    complete(db, plan, pipeline, {}, found, starts, None)
    plan.takes = Orienter(db, pipeline, plan.takes).settle(db, watched=False)
    return plan


def find_files(
    db: Database,
    plan: Plan,
    sources: Sequence[Source],
    source_fps: float | None,
    zone: tzinfo,
    redo: bool,
    divide: bool = True,
) -> list[SourceFiles]:
    """Read the sources, changing nothing. With `divide`, one source may hold several cameras."""
    if source_fps is not None and not 0.01 <= source_fps <= 1000:
        raise UsageError(f"a rate of {source_fps} frames a second is not from 0.01 to 1000")
    if live := [source.camera for source in sources if source.live]:
        raise UsageError(f"{live[0]} is a stream, not a recording; use `ssf-reid run` for it")
    found = []
    for source in sources:
        files = _files_of(db, plan, source, source_fps, redo)
        if not divide and (tracks := [file for file in files if file.recording.track]):
            plan.warnings.append(f"only the first track of {printable(tracks[0].path)} is played")
            files = [file for file in files if not file.recording.track]
        own = {file: own_start_of(file, zone) for file in files}
        cameras = by_camera(source, own) if divide else {source.camera: files}
        first_s = min((start.time_s for start in own.values()), default=0)
        dated = all(start.stated for start in own.values())
        for camera, group in cameras.items():
            if group:
                lead_s = min(own[file].time_s for file in group) - first_s if dated else 0
                found.append(SourceFiles(source, camera, {f: own[f] for f in group}, lead_s))
    return found


def _files_of(
    db: Database, plan: Plan, source: Source, source_fps: float | None, redo: bool
) -> list[FoundFile]:
    try:
        found = recordings_in(Path(source.location), source_fps)
    except (InputError, OSError) as error:
        plan.failures.append(failure(Path(source.location), error))
        return []
    segments = [recording for recording in found if frigate_camera(recording.path)]
    if 0 < len(segments) < len(found):
        plan.warnings.append(
            f"{printable(source.location)} is Frigate's store, so only its recordings are read; "
            f"{counted(len(found) - len(segments), 'other file')}, such as exports, passed over"
        )
    files = []
    for recording in segments or found:
        try:
            same = None if redo else recognition.unchanged(db, recording)
            for track in [] if same else recording.tracks():
                try:
                    known = None if redo else recognition.unchanged(db, track)
                    files.append(known or recognition.recognised(db, track, redo))
                except InputError as error:
                    which = "" if track.track is None else f"track {track.track + 1}: "
                    plan.failures.append(failure(track.path, InputError(f"{which}{error}")))
            files += [same] if same else []
        except (InputError, OSError) as error:
            plan.failures.append(failure(recording.path, error))
    for file in files:
        cautions.note_rate(file, source_fps, redo)
    return recognition.without_copies(files)


def complete(
    db: Database,
    plan: Plan,
    pipeline: Pipeline,
    tables: Tables,
    found: Sequence[SourceFiles],
    starts: Starts,
    redo: Redo | None,
) -> None:
    """Enter the files in the site, and add what is left to do to the plan."""
    zone = zone_named(pipeline.site.timezone)
    starts_s = _starts_s(starts, found, zone, lenient=bool(plan.failures))
    files = [file for group in found for file in group.own_starts]
    homes = {
        file for file in files if file.stored and file.survey and recognition.is_new_home(file)
    }
    moved = recognition.rotated(db, files)
    entries: dict[int, Registration] = {}
    with transaction(db):
        for stored, path in moved:
            recordings.update(db, stored.id, path=path)
        if redo:
            redo(db, sorted({file.stored.id for file in files if file.stored}))
        for group in found:
            start_s = starts_s.get(group.source.camera, starts_s.get(None))
            start_s = starts_s.get(
                group.camera, None if start_s is None else start_s + group.lead_s
            )
            settings = _settings(pipeline, tables, group.camera)
            offset_s = pipeline.camera(group.camera).clock_offset_s
            ours = register(
                *(db, group.source, group.camera, group.own_starts),
                *(start_s, offset_s, settings, homes),
            )
            plan.warnings += cautions.of_unapplied(db, group.camera, ours, settings, start_s, zone)
            cautions.note_erasures(db, group.camera, ours)
            for entry in ours:
                cautions.note_misread_name(entry, group.own_starts[entry.file], offset_s, zone)
                repeated = entries.setdefault(entry.stored.id, entry) is not entry
                state = "known" if repeated else entry.state
                plan.files.append((entry.stored.id, entry.file.path, state))
                plan.notes.setdefault(entry.stored.id, entry.file.notes)
        plan.takes = takes_of(db, [(e.stored, e.file.recording) for e in entries.values()])
    for entry in entries.values():
        if not entry.stored.done:
            measure_overlapping(db, entry.stored)
    plan.warnings += cautions.of_mixed_cameras(db, list(entries.values()))


def _starts_s(
    starts: Starts, found: Sequence[SourceFiles], zone: tzinfo, lenient: bool
) -> dict[str | None, float]:
    """`lenient` is for when some source could not be read, and its name may be the one meant."""
    given = starts if isinstance(starts, Mapping) else {None: starts} if starts else {}
    names = {None, *(name for group in found for name in (group.camera, group.source.camera))}
    if (unknown := given.keys() - names) and not lenient:
        raise UsageError(f"a start is given for {unknown.pop()!r}, but no source has that name")
    return {camera: parse_time(start, zone) for camera, start in given.items()}


def _settings(pipeline: Pipeline, tables: Tables, camera: str) -> dict[str, Any]:
    """What decides which people are found, as far as the operator has stated it."""
    regions = {key: getattr(pipeline.camera(camera), key) for key in cautions.REGIONS}
    if pipeline.camera(camera).fisheye:
        regions["lens"] = pipeline.camera(camera).lens
    return regions | {name: tables[name] for name in cautions.STAGE_TABLES if name in tables}
