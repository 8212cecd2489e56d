"""Enter one camera's files in the site's table of recordings."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import tzinfo
from pathlib import Path
from typing import Any, Literal

from ssf_reid.config.sources import Source
from ssf_reid.pipeline.replay.recognition import FoundFile
from ssf_reid.pipeline.replay.starts import Start, Timing, laid_out, own_start
from ssf_reid.storage import rates, recordings
from ssf_reid.storage.database import Database
from ssf_reid.storage.recordings import SEAM_S, Columns, StoredRecording


@dataclass(frozen=True)
class Registration:
    file: FoundFile
    stored: StoredRecording
    state: Literal["new", "resumed", "known"]


def own_start_of(file: FoundFile, zone: tzinfo) -> Start:
    """The start that a file gives for itself, before any correction of the camera's clock."""
    if file.survey:
        delay_s = file.survey.delay_s
        start = own_start(file.path, file.survey.created, delay_s + file.duration_s, zone)
        return replace(start, time_s=start.time_s + delay_s)
    assert file.stored
    return _own_start(file.stored)


def _own_start(stored: StoredRecording) -> Start:
    stated = stored.own_start is not None
    return Start(stored.own_start or stored.start, stored.time_source, stated=stated)


def register(
    db: Database,
    source: Source,
    camera: str,
    own_starts: Mapping[FoundFile, Start],
    first_s: float | None,
    offset_s: float,
    settings: dict[str, Any],
    homes: Collection[FoundFile],
) -> list[Registration]:
    """Gives the entries, earliest first. Stored recordings are read from `homes` from now on."""
    files = list(own_starts)
    for file in files:  # An earlier source, or a redo, may have changed them.
        if file.survey and not file.stored:
            same = recordings.known(db, head=file.survey.digests[1])
            digest = file.survey.digests[file.survey.settled]
            file.stored = next((stored for stored in same if stored.digest == digest), None)
        elif file.stored:
            file.stored = recordings.known(db, id=file.stored.id)[0]
    origin = None
    if first_s is not None and not Path(source.location).is_file():
        origin = json.dumps([str(Path(source.location).absolute()), camera, first_s])
    starts = _starts(db, camera, own_starts, first_s, offset_s, origin)
    entries = []
    for file in sorted(files, key=lambda file: starts[file].time_s):
        start, own, stored = starts[file], own_starts[file], file.stored
        fresh = not stored or stored.forgotten
        columns = _content(file, own) if fresh or file in homes else Columns()
        if fresh:
            layer = _free_layer(db, camera, start.time_s, file)
            columns |= Columns(layer=layer, settings=settings, forgotten=False, done=False)
            file.notes += filter(None, [start.note])
        if origin and not (stored and stored.origin):
            columns["origin"] = origin
        if not stored:
            timing = Columns(camera=camera, start=start.time_s, time_source=start.source)
            number = recordings.add(db, **columns | timing)
        elif stored.forgotten:
            _renew(db, stored, columns)
            _move(db, stored, camera, start)
        else:
            recordings.update(db, stored.id, **columns)
        now = recordings.known(db, id=stored.id if stored else number)[0]
        entries.append(
            Registration(file, now, "new" if fresh else "known" if now.done else "resumed")
        )
    return entries


def _starts(
    db: Database,
    camera: str,
    own_starts: Mapping[FoundFile, Start],
    first_s: float | None,
    offset_s: float,
    origin: str | None,
) -> dict[FoundFile, Start]:
    """`origin` stands for a folder and the start that was given for it."""
    places = {file: _place(file.stored, camera, first_s, origin) for file in own_starts}
    if all(places.values()):
        return {file: place for file, place in places.items() if place}
    undated = any(not (own.stated or places[file]) for file, own in own_starts.items())
    landmarks = recordings.landmarks_of(db, camera) if undated else {}

    def timing(own: Start, duration_s: float, place: Start | None, marks: bytes) -> Timing:
        own = replace(own, time_s=own.time_s + offset_s)
        return Timing(own, duration_s, place, marks)

    # A file that another camera keeps says nothing of this one's clock.
    ours = [f for f in own_starts if not (f.stored and places[f] and f.stored.camera != camera)]
    timings = [
        timing(
            *(own_starts[file], file.duration_s, places[file]),
            file.survey.landmarks if file.survey else landmarks.get(_id(file), b""),
        )
        for file in ours
    ]
    present = set(map(_id, ours))
    absent = [
        (s, timing(_own_start(s), s.duration_s, _start(s), landmarks.get(s.id, b"")))
        for s in recordings.known(db, camera=camera)
        if s.id not in present and not s.forgotten
    ]
    # The folder's earlier files may all have gone since the same start was given for it.
    gone = [other for stored, other in absent if origin and stored.origin == origin][-1:]
    starts = laid_out([*gone, *timings], first_s, [other for _, other in absent])[len(gone) :]
    kept = {file: place for file, place in places.items() if place}
    return kept | dict(zip(ours, starts, strict=True))


def _id(file: FoundFile) -> int:
    return file.stored.id if file.stored else 0


def _start(stored: StoredRecording) -> Start:
    return Start(stored.start, stored.time_source)


def _place(
    stored: StoredRecording | None, camera: str, first_s: float | None, origin: str | None
) -> Start | None:
    """Where a stored recording stays. One that is redone moves for a new start or a new camera."""
    if stored and stored.forgotten:
        new_start = first_s is not None and not (origin and origin == stored.origin)
        if new_start or (stored.camera != camera and stored.time_source != "given"):
            return None
    return _start(stored) if stored else None


def _content(file: FoundFile, own: Start) -> Columns:
    survey, stored = file.survey, file.stored
    assert survey
    columns = Columns(path=file.path, fingerprint=file.fingerprint)
    if own.stated and (not stored or stored.forgotten or stored.own_start is None):
        columns["own_start"] = own.time_s
    if not stored or survey.settled >= stored.settled:
        columns["landmarks"] = survey.landmarks
    if not stored or stored.forgotten or file.grown:
        columns |= Columns(
            head=survey.digests[1],
            settled=survey.settled,
            digest=survey.digests[survey.settled],
            duration_s=survey.duration_s,
            fps=survey.fps,
            done=False,
        )
    return columns


def _free_layer(db: Database, camera: str, start_s: float, file: FoundFile) -> int:
    """That of a recording which it continues, or else the lowest in which it overlaps none."""
    end_s = start_s + file.duration_s
    near = recordings.during(db, camera, start_s - SEAM_S, end_s)
    near = [stored for stored in near if not stored.forgotten and stored.id != _id(file)]
    taken = {stored.layer for stored in near if stored.overlap_s(start_s, end_s)}
    continued = sorted(stored.layer for stored in near if abs(stored.end - start_s) <= SEAM_S)
    return next(layer for layer in (*continued, *range(len(near) + 1)) if layer not in taken)


def _renew(db: Database, stored: StoredRecording, columns: Columns) -> None:
    """Enter a forgotten recording again. At a new rate, what was kept stays on its frames."""
    old = rates.timing_of(db, stored.id)
    recordings.update(db, stored.id, **columns)
    if (new := rates.timing_of(db, stored.id)).fps != old.fps:
        moved = rates.retiming(old, new)
        rates.retime_erased(db, stored.id, moved)
        rates.retime_sightings(db, stored.id, stored.start, moved)


def _move(db: Database, stored: StoredRecording, camera: str, start: Start) -> None:
    """Its holds and erasures go with it."""
    if stored.camera != camera:
        recordings.reassign(db, stored, camera)
        recordings.drop_bare_camera(db, stored.camera)
    if (stored.start, stored.time_source) != (start.time_s, start.source):
        recordings.shift(db, stored, start.time_s - stored.start, start.source)
