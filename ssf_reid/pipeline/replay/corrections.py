"""Correct mistakes in what is indexed: move recordings in time, or take them out again."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ssf_reid.errors import InputError, UsageError
from ssf_reid.pipeline.replay.starts import Start, Timing, laid_out
from ssf_reid.storage import recordings
from ssf_reid.storage.cases import cases_with
from ssf_reid.storage.database import Database, transaction
from ssf_reid.storage.recordings import StoredRecording
from ssf_reid.storage.removals import delete_sightings, removable
from ssf_reid.storage.settings import remember, zone_of
from ssf_reid.storage.sightings import check_cameras
from ssf_reid.storage.split_parts import parts_among
from ssf_reid.storage.watches import watches_active_at
from ssf_reid.times import Time, parse_span, parse_time


@dataclass(frozen=True)
class Forgotten:
    recordings: list[str]
    """Their files' names."""
    sightings: list[int]
    """Those that went."""
    kept: list[int]
    """Those that stay: on hold or, in a redo, also marked, split, watched or in a case."""
    watches: list[int]
    """Those that ended, since they had nobody left to look for."""
    cases: list[int]
    """Those that lost a sighting."""


def chosen_recordings(db: Database, camera: str, file: str | None) -> list[StoredRecording]:
    """A camera's recordings, or the one with a name or a path."""
    check_cameras(db, [camera])
    known = recordings.known(db, camera=camera)
    if file:
        known = [r for r in known if file == r.name or Path(file).absolute() == r.path]
        if len(known) != 1:
            raise InputError(f"{camera} has {len(known)} recordings named {file}; give a path")
    return known


def forget(
    db: Database, chosen: Sequence[StoredRecording], keep_judged: bool, keep_erased: bool = True
) -> Forgotten:
    """Delete recordings' sightings without barring their return, and mark the recordings unread.

    With `keep_judged`, all that an operator has said something of stay, and not only held ones.
    Call it in a transaction, and purge afterwards.
    """
    if keep_erased:
        recordings.copy_shared_erasures(db, [stored.id for stored in chosen])
    ids = [n for stored in chosen for n in recordings.sightings_of(db, stored.id)]
    judged = recordings.pinned(db, ids) | parts_among(db, ids) if keep_judged else set()
    for stored in chosen:
        # Its last sightings may reach into the next recording, which is then read again.
        reached_s = recordings.last_end_s(db, stored.id) or stored.end
        for later in recordings.during(db, stored.camera, stored.end, reached_s):
            if later.layer == stored.layer and stored.start < later.start < reached_s - 0.01:
                recordings.unread(db, later.id)
        recordings.unread(db, stored.id)
        recordings.update(db, stored.id, forgotten=True)
    going = [row.sighting for row in removable(db, [*{*ids} - judged]) if not row.held]
    cases, watches = cases_with(db, going), _active_watches(db)
    gone, names = delete_sightings(db, going), [stored.name for stored in chosen]
    ended = sorted(watches - _active_watches(db))
    return Forgotten(names, gone, sorted({*ids} - {*gone}), ended, cases)


def _active_watches(db: Database) -> set[int]:
    return {row.watch for row in watches_active_at(db, time.time())}


def retime(
    db: Database, camera: str, start: Time | None, file: str | None, offset: str | float | None
) -> int:
    """Gives the number of recordings moved."""
    if (start is None) == (offset is None) or (file and start is None):
        raise UsageError("give either --start, perhaps with --file, or --offset")
    with transaction(db):
        known = chosen_recordings(db, camera, file)
        if start is None:
            remember(db, {"cameras": {camera: {"clock_offset_s": _seconds(offset)}}})
            return len(recordings.on_camera_clock(db, camera))
        moved = laid_out([_timing(stored) for stored in known], parse_time(start, zone_of(db)))
        shifts_s = [new.time_s - old.start for old, new in zip(known, moved, strict=True)]
        if file:
            known = next(run for run in recordings.joined_runs(db, camera) if known[0] in run)
            shifts_s *= len(known)
        recordings.copy_shared_erasures(db, [stored.id for stored in known])
        for recording, by_s in zip(known, shifts_s, strict=True):
            recordings.shift(db, recording, by_s, "given")
        return len(known)


def _timing(stored: StoredRecording) -> Timing:
    """Undated files close up behind the ones before them. An excerpt keeps its place."""
    stated = stored.time_source != "guess" or stored.own_start is not None or stored.layer > 0
    return Timing(Start(stored.start, stored.time_source, stated=stated), stored.duration_s)


def _seconds(offset: str | float | None) -> float:
    if isinstance(offset, int | float):
        return offset
    text = str(offset).strip()
    span_s = 0 if text == "0" else parse_span(text.lstrip("+-"))
    if span_s is None:
        raise UsageError(f"{offset!r} is not a span of time; write it as 90s, -1h or 1h30m")
    return -span_s if text.startswith("-") else span_s
