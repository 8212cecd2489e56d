"""Say where indexing does not do what its operator probably expects."""

import json
from collections.abc import Collection, Sequence
from datetime import tzinfo
from itertools import pairwise
from typing import Any

import numpy as np

from ssf_reid.config.toml_files import Tables
from ssf_reid.detection.boxes import LEAST_HEIGHT_PX
from ssf_reid.detection.orientation import FISHEYE_ADVICE
from ssf_reid.pipeline.replay.recognition import FoundFile
from ssf_reid.pipeline.replay.registration import Registration
from ssf_reid.pipeline.replay.starts import Start
from ssf_reid.storage import erasures, recordings
from ssf_reid.storage.database import Database
from ssf_reid.storage.recordings import SEAM_S, StoredRecording
from ssf_reid.texts import counted
from ssf_reid.times import shown
from ssf_reid.video.folders import still_at
from ssf_reid.video.names import labels_of
from ssf_reid.video.views import view_of, views_differ

REGIONS = {"masks": "masks", "ignore": "ignored zones"}
STAGE_TABLES = ("detect", "track", "crop")
MOST_COMPARED = 16
"""Pairs of a camera's recordings whose pictures are compared in one run."""
LEAST_MOVING_S = 2.5
"""Less is a light going on, or a bird."""
_REDO = "`index --redo`"


def with_cameras_matched(
    db: Database, tables: Tables, cameras: Collection[str], sources: Collection[str] = ()
) -> tuple[Tables, list[str]]:
    """A pipeline file's tables, and warnings of those that name no camera.

    A mask must not lapse for a capital letter, so `[cameras.Door]` is taken to mean `door`.
    The regions for one of the `sources` pass to the cameras that it is divided into.
    """
    stated, warnings = dict(tables.get("cameras", {})), []
    for name, keys in list(stated.items()):
        if name in cameras or "source" in keys or recordings.has_footage(db, name):
            continue
        meant = [c for c in cameras if c.casefold() == name.casefold() and c not in stated]
        if len(meant) == 1:
            stated[meant[0]] = stated.pop(name)
            warnings.append(
                f"the pipeline file names a camera {name!r}, which is not there; "
                f"its settings are applied to {meant[0]!r}"
            )
        elif lost := [key for key in keys if key not in REGIONS or name not in sources]:
            warnings.append(
                f"the pipeline file sets {', '.join(lost)} for a camera {name!r}, which is not "
                f"there, so they are not applied; the sources are {', '.join(cameras)}"
            )
    return (tables | {"cameras": stated} if stated else tables), warnings


def note_rate(file: FoundFile, source_fps: float | None, redo: bool) -> None:
    stored, survey = file.stored, file.survey
    if stored and not (redo or stored.forgotten):
        if source_fps and source_fps != stored.fps:
            file.notes.append(f"it is indexed at another rate; {_REDO} applies --source-fps")
    elif survey and survey.fps_source == "given":
        file.notes.append(f"it is timed at {survey.fps:g} frames a second (given)")
    elif survey and survey.fps:
        rate = f"{survey.fps:g} frames a second ({survey.fps_source})"
        file.notes.append(f"it has no timestamps, so {rate} is used")


def of_unapplied(
    db: Database,
    camera: str,
    entries: Sequence[Registration],
    settings: dict[str, Any],
    start_s: float | None,
    zone: tzinfo,
) -> list[str]:
    """What was asked for one camera's files, and does not reach those that are already indexed."""
    old = [entry.stored for entry in entries if entry.state != "new"]
    warnings = []
    for other in sorted({stored.camera for stored in old} - {camera}):
        files = _listed([stored for stored in old if stored.camera == other])
        warnings.append(
            f"{files} already indexed as the camera {other!r}; {_REDO} moves footage to {camera!r}"
        )
    old = [stored for stored in old if stored.camera == camera]
    stated = json.loads(json.dumps(settings))
    for key, value in stated.items():
        if stale := [stored for stored in old if stored.settings.get(key, type(value)()) != value]:
            what = (REGIONS | {"lens": "lens settings"}).get(key, f"[{key}] settings")
            warnings.append(
                f"{camera}'s {what} are not applied to the people already found: {_listed(stale)} "
                f"indexed without them; {_REDO} applies them"
            )
    near = recordings.during(db, camera, start_s - 1, start_s + 1) if start_s else []
    if old and start_s and not any(abs(stored.start - start_s) < 1 for stored in near):
        warnings.append(
            f"the start given for {camera} is not applied: {old[0].name} is already indexed from "
            f"{shown(old[0].start, zone):%Y-%m-%d %H:%M:%S}; `retime` moves recordings"
        )
    return warnings


def _listed(stored: Sequence[StoredRecording]) -> str:
    others = f" and {counted(len(stored) - 1, 'other file')} were" if stored[1:] else " was"
    return stored[0].name + others


def nothing_found(camera: str, moving_s: float) -> list[str]:
    if moving_s < LEAST_MOVING_S:
        return []
    return [
        f"nobody was found by {camera}, though something moved for {moving_s:.0f} s. If people are "
        f"there, check that they are at least {LEAST_HEIGHT_PX} pixels tall and that no mask or "
        "zone covers them; `detect` on a still shows what the detector sees. If the picture is not "
        f"upright, set the camera's `rotate`; {FISHEYE_ADVICE}. Else try a lower "
        f"track.start_score or another detector. Then use {_REDO}"
    ]


def note_erasures(db: Database, camera: str, entries: Sequence[Registration]) -> None:
    """On the first of a camera's files from whose period someone was erased."""
    whole = (camera, min(e.stored.start for e in entries), max(e.stored.end for e in entries))
    spans_s = [(trace.start_s, trace.end_s) for trace in erasures.traces(db, *whole)]
    since_s, until_s = np.reshape(spans_s + erasures.barred_periods(db, *whole), (-1, 2)).T
    for entry in entries:
        if ((since_s < entry.stored.end) & (until_s > entry.stored.start)).any():
            entry.file.notes.append(f"people who were erased from {camera}'s footage stay erased")
            return


def note_misread_name(entry: Registration, own: Start, offset_s: float, zone: tzinfo) -> None:
    """For a recording that an earlier release timed, which understood fewer names."""
    file, stored = entry.file, entry.file.stored
    if not stored or stored.own_start or stored.time_source == "given" or own.source != "name":
        return
    if file.survey and abs(own.time_s + offset_s - entry.stored.start) > SEAM_S:
        meant = f"{shown(own.time_s + offset_s, zone):%Y-%m-%d %H:%M:%S}"
        file.notes.append(f"its name means {meant}; it keeps its stored time until you `retime` it")


def of_mixed_cameras(db: Database, entries: Sequence[Registration]) -> list[str]:
    """For each camera whose new files overlap others in time, or show another view."""
    warnings = []
    new = [entry.stored for entry in entries if entry.state == "new"]
    for camera in dict.fromkeys(stored.camera for stored in new):
        ours = [stored for stored in new if stored.camera == camera]
        overlaps = [
            (other, stored)
            for stored in ours
            for other in recordings.during(db, camera, stored.start, stored.end)
            if other.layer != stored.layer and not other.forgotten
            if other.overlap_s(stored.start, stored.end)
        ]
        pairs = [*overlaps[:MOST_COMPARED], *_differently_named(db, camera, ours)]
        cure = f"give each its own NAME=, with {_REDO}"
        if mixed := next((pair for pair in pairs if _views_differ(*pair)), None):
            when = " at the same time" if mixed in overlaps else ""
            warnings.append(
                f"{mixed[0].name} and {mixed[1].name} show different views{when}, yet both are "
                f"indexed as the camera {camera!r}; if they are two cameras, {cure}"
            )
        elif overlaps:
            first, second = overlaps[0]
            warnings.append(
                f"{first.name} and {second.name} overlap by "
                f"{first.overlap_s(second.start, second.end):.0f} s as the camera {camera!r}, and "
                f"whoever is in both is stored once; if they are two cameras, {cure}"
            )
    return warnings


def _differently_named(
    db: Database, camera: str, new: Sequence[StoredRecording]
) -> list[tuple[StoredRecording, StoredRecording]]:
    """Neighbours in time whose paths differ in more than their times."""

    def label(stored: StoredRecording) -> object:
        return labels_of(stored.path) if stored.own_start else stored.path

    ids = {stored.id for stored in new}
    every = [stored for stored in recordings.known(db, camera=camera) if not stored.forgotten]
    pairs = (pair for pair in pairwise(every) if ids & {s.id for s in pair})
    return [pair for pair in pairs if label(pair[0]) != label(pair[1])][:MOST_COMPARED]


def _views_differ(*pair: StoredRecording) -> bool:
    files = [still_at(stored.path, stored.head, stored.fps) for stored in pair]
    return views_differ(*(view_of(file) if file else None for file in files))
