"""Reconcile a recorded sighting with what the site already has of the same footage.

Footage is read twice where a folder has grown, a run was interrupted, two exports overlap, or a
recording is indexed again around its holds. What is stored stays as it is, what was erased stays
out, and only the rest is added.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ssf_reid.descriptors import joined, unit
from ssf_reid.records import Crop, SightingUpdate
from ssf_reid.storage import erasures, recordings
from ssf_reid.storage.database import AMONG, Database, listed
from ssf_reid.storage.recordings import StoredRecording
from ssf_reid.storage.sightings import LONGEST_S, descriptors_in, path_of
from ssf_reid.tracking.repeats import (
    LAGS_S,
    SAME_FOR_S,
    STEP_S,
    Comparison,
    EarlierTrack,
    NewStretch,
    Trajectory,
    compare,
    mostly_agree,
)

SAME_COLOURS = 0.8
"""The least cosine between the colours of one person's crops in two exports of the same footage.
On PETS, encoded at two qualities, that was 0.92 or more. Below this, two files with the same times
show different people who took the same way."""


@dataclass(frozen=True)
class _Stored:
    id: int
    update: SightingUpdate
    same_size: bool
    """Its frames are of the size of those being read, so that its path can go on in them."""


def additions(db: Database, camera: str, update: SightingUpdate) -> list[SightingUpdate]:
    """What to store of an update: all of it, parts of it, or stored sightings made longer."""
    assert update.recording is not None
    own = recordings.known(db, id=update.recording)[0]
    path = trajectory_of(update.start_s, update.path)
    near = recordings.during(db, camera, path.start_s - LAGS_S.max(), path.end_s + LAGS_S.max())
    layer = [recording for recording in near if recording.layer == own.layer]
    exports = [
        r for r in near if r not in layer and any(o.overlap_s(r.start, r.end) for o in layer)
    ]
    overlapped = bool(exports)
    repeated_s = max((r.start + r.repeated_s for r in layer if r.repeated_s), default=-math.inf)

    stored: dict[EarlierTrack, _Stored] = {}
    if overlapped or path.start_s <= repeated_s or _closed(db, update.key):
        stored = _stored_tracks(db, own, update, repeated_s, overlapped)
    reach_s = LAGS_S.max() + STEP_S
    erased = [
        EarlierTrack(
            trace.trajectory,
            trace.other_clock or (overlapped and trace.layer != own.layer),
            erased=True,
            split_before=trace.split_before,
            split_after=trace.split_after,
        )
        for trace in erasures.traces(
            db, camera, path.start_s - reach_s, path.end_s + reach_s, own.id
        )
    ]
    erased += _erased_at_join(db, own, path)
    exported_s = (exports[0].start, max(r.end for r in exports)) if exports else (0.0, 0.0)
    found = compare(path, [*stored, *erased], exported_s) if stored or erased else None
    if not (found and found.repeated):
        found = Comparison((), (NewStretch(path.start_s, path.end_s, None, None),), 0.0)

    # Another export counts as read only once a shared person proves that it is the same footage.
    read = [(r.start, r.start + min(r.indexed_s, r.repeated_s)) for r in layer]
    if any(track.other_clock for track in found.repeated):
        read += [(r.start - found.lag_s, r.end - found.lag_s) for r in exports if not r.forgotten]
    kept = (_addition(db, own, layer, update, found, s, stored, read) for s in found.stretches)
    return [addition for addition in kept if addition]


def _erased_at_join(db: Database, own: StoredRecording, path: Trajectory) -> list[EarlierTrack]:
    """Where those who were erased at the end of the segment before would be as a path begins.

    That segment may have been deleted, so that the path cannot be followed from it.
    """
    if path.start_s > own.start + SAME_FOR_S:
        return []
    times_s, tracks = path.start_s + np.array([0, SAME_FOR_S / 2]), []
    for trace in erasures.traces(db, own.camera, own.start - SAME_FOR_S, own.start):
        if trace.layer == own.layer and trace.end_s < times_s[-1] and not trace.split_after:
            before, last = trace.at(trace.end_s - np.array([1.0, 0.0]))
            boxes = last + np.outer(times_s - trace.end_s, np.tile((last - before)[:2], 2))
            tracks.append(EarlierTrack(Trajectory(times_s, boxes), erased=True))
    return tracks


def erased_among(db: Database, sightings: Sequence[int]) -> list[int]:
    """Those sightings that lie in an erased period, or show someone erased under another number.

    A backup may hold such sightings, if they expired or were indexed afresh before the erasure.
    """

    def is_erased(
        sighting: int, recording: int | None, camera: str, start_s: float, end_s: float
    ) -> bool:
        when = (camera, start_s, end_s)
        if recording is None:
            return bool(erasures.erased_periods(db, *when))
        path = trajectory_of(start_s, path_of(db, sighting))
        return bool(erasures.barred_periods(db, *when)) or any(
            mostly_agree(path, trace.trajectory) for trace in erasures.traces(db, *when, recording)
        )

    sql = f"SELECT id, recording, camera, start, end FROM sightings WHERE id {AMONG}"
    return [row[0] for row in db.execute(sql, (listed(sightings),)).fetchall() if is_erased(*row)]


def trajectory_of(start_s: float, path: np.ndarray) -> Trajectory:
    return Trajectory(start_s + path[:, 0].astype(float), path[:, 2:])


def _addition(
    db: Database,
    own: StoredRecording,
    layer: Sequence[StoredRecording],
    update: SightingUpdate,
    found: Comparison,
    stretch: NewStretch,
    stored: dict[EarlierTrack, _Stored],
    read: Sequence[tuple[float, float]],
) -> SightingUpdate | None:
    """What one new stretch adds to the site. `read` has the periods that are fully indexed."""
    if not (piece := _piece(update, stretch, layer) if found.repeated else update):
        return None
    sides = (stretch.continues, stretch.leads_into)
    periods = erasures.barred_periods(db, own.camera, stretch.start_s, stretch.end_s)
    if periods or erasures.has_key(db, piece.key) or any(t and t.erased for t in sides):
        if not _within(stretch, periods, 0):  # So that the next reading knows them too.
            erasures.note_path(db, own.camera, piece)
        return None
    at_old_end = not _within(stretch, read, -SAME_FOR_S)
    before = stretch.continues
    if before and at_old_end and stored[before].same_size and _cut_off(before, found.lag_s, read):
        lag_s = found.lag_s * before.other_clock
        return _lengthened(db, stored[before], update, piece, found, lag_s)
    if _within(stretch, read, STEP_S):
        return None
    if found.repeated:
        brief = stretch.end_s - stretch.start_s < SAME_FOR_S
        if brief or _within(stretch, read, SAME_FOR_S):
            return None
        # Crops are few, and may all lie elsewhere on the path, perhaps on someone erased.
        if not piece.crops and not any(track.erased for track in found.repeated):
            piece = replace(piece, crops=update.crops[:1])
    return piece if piece.crops and not _closed(db, piece.key) else None


def _within(stretch: NewStretch, periods: Sequence[tuple[float, float]], slack_s: float) -> bool:
    """Whether some periods, together, cover a stretch."""
    reached_s = None
    for start_s, end_s in sorted(periods):
        if start_s < end_s and start_s <= (reached_s or stretch.start_s) + max(slack_s, STEP_S):
            reached_s = max(reached_s or stretch.start_s, end_s)
    return reached_s is not None and reached_s >= stretch.end_s - slack_s


def _cut_off(track: EarlierTrack, lag_s: float, read: Sequence[tuple[float, float]]) -> bool:
    """Whether a track ended because its footage did, and is not merely kept through a redo."""
    end_s = min(track.trajectory.end_s, track.until_s) - lag_s * track.other_clock
    return any(start_s < end_s <= to_s + SAME_FOR_S for start_s, to_s in read if start_s < to_s)


def starting_place(
    layer: Sequence[StoredRecording], recording: int | None, frame: int, start_s: float
) -> tuple[int | None, int]:
    """The recording and frame at which a part of a path starts, given as from an earlier one."""
    for earlier, later in pairwise(layer):
        if earlier.id == recording and start_s >= later.start:
            recording, frame = later.id, max(0, frame - earlier.frame_count)
    return recording, frame


def _piece(
    update: SightingUpdate, stretch: NewStretch, layer: Sequence[StoredRecording]
) -> SightingUpdate | None:
    """The rows and crops of a stretch, as a sighting of their own."""
    times_s = update.start_s + update.path[:, 0].astype(float)
    rows = update.path[(times_s > stretch.start_s - STEP_S) & (times_s <= stretch.end_s + 1e-3)]
    if not len(rows):
        return None
    if rows[0, 0] > stretch.start_s - update.start_s + SAME_FOR_S:  # They stood still, or hid.
        first = [np.interp(stretch.start_s, times_s, column) for column in update.path.T]
        rows = np.vstack([np.array(first, np.float32), rows])
    start_s, frame = update.start_s + float(rows[0, 0]), update.first_frame + int(rows[0, 1])
    recording, first_frame = starting_place(layer, update.recording, frame, start_s)
    return replace(
        update,
        key=f"{update.key}+{rows[0, 0]:.1f}",
        open=update.open and stretch.end_s >= times_s[-1] - 1e-3,
        recording=recording,
        first_frame=first_frame,
        start_s=start_s,
        path=rows - np.array([*rows[0, :2], 0, 0, 0, 0], np.float32),
        crops=tuple(c for c in update.crops if start_s - 1e-3 <= c.time_s <= stretch.end_s + 1e-3),
        still=None,
    )


def _lengthened(
    db: Database,
    stored: _Stored,
    update: SightingUpdate,
    piece: SightingUpdate,
    found: Comparison,
    lag_s: float,
) -> SightingUpdate | None:
    """A stored sighting with a piece added to its end. Its start and its boxes stay."""
    old, whole = stored.update, trajectory_of(update.start_s + lag_s, update.path)
    end_s = old.start_s + float(old.path[-1, 0])
    later = whole.times_s > max(end_s, piece.start_s + lag_s - STEP_S) + 1e-3
    later &= whole.times_s <= piece.start_s + lag_s + float(piece.path[-1, 0]) + 1e-3
    if not later.any():
        return None
    rows = update.path[later].copy()
    rows[:, 0] = whole.times_s[later] - old.start_s
    rows[:, 1] += old.path[-1, 1] - round(np.interp(end_s, whole.times_s, update.path[:, 1]))
    fresh = [replace(crop, time_s=crop.time_s + lag_s) for crop in piece.crops]
    fresh = [crop for crop in fresh if crop.time_s > end_s]
    if recordings.pinned(db, [stored.id]):  # An operator has seen and judged these crops.
        crops = (*old.crops, *fresh)[: max(len(old.crops), 2 * len(update.crops))]
    elif old.key == update.key and len(found.repeated) == len(found.stretches) == 1:
        crops = update.crops  # As an unbroken run would have chosen.
    else:
        best = sorted([*old.crops, *fresh], key=lambda crop: -crop.quality)
        crops = tuple(best[: max(len(old.crops), len(update.crops))])
    return replace(old, path=np.vstack([old.path, rows]), crops=crops)


def _closed(db: Database, key: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sightings WHERE key = ? AND NOT open", (key,)).fetchone())


def _stored_tracks(
    db: Database, own: StoredRecording, update: SightingUpdate, repeated_s: float, overlapped: bool
) -> dict[EarlierTrack, _Stored]:
    """The camera's recorded sightings that an update may repeat."""
    reach_s = LAGS_S.max() * overlapped + STEP_S
    start_s, end_s = update.start_s - reach_s, update.start_s + float(update.path[-1, 0]) + reach_s
    rows = db.execute(
        "SELECT s.*, r.layer FROM sightings s CROSS JOIN recordings r ON r.id = s.recording "
        "WHERE s.camera = :camera AND s.end >= :start "
        f"AND s.start BETWEEN :start - {LONGEST_S} AND :end",
        {"camera": own.camera, "start": start_s, "end": end_s},
    )
    tracks = {}
    for row in rows.fetchall():
        other, ours = row["layer"] != own.layer, row["key"].startswith(update.key)
        earlier = row["id"] <= own.newest_before
        if (ours and row["open"]) or not (ours or other or earlier):
            continue
        old = SightingUpdate(
            *(row["key"], row["revision"], False, row["recording"], row["first_frame"]),
            *(row["start"], path_of(db, row["id"]), _crops(db, row["id"], row["start"], update)),
        )
        if not other or _colours_alike(old.crops, update.crops):
            until_s = math.inf if other or ours else repeated_s
            scale = recordings.box_scale(db, row["recording"], own.id)
            trajectory = trajectory_of(old.start_s, old.path * np.r_[1, 1, scale])
            track = EarlierTrack(trajectory, other and overlapped, until_s)
            tracks[track] = _Stored(row["id"], old, same_size=bool((scale == 1).all()))
    return tracks


def _crops(db: Database, sighting: int, start_s: float, like: SightingUpdate) -> tuple[Crop, ...]:
    _, blocks, bins = like.crops[0].descriptors.colour.shape
    rows = db.execute("SELECT * FROM crops WHERE sighting = ? ORDER BY rank", (sighting,))
    return tuple(
        Crop(
            *(start_s + row["after_s"], row["recording"], row["offset_s"]),
            (row["x0"], row["y0"], row["x1"], row["y1"]),
            *(row["quality"], bool(row["grey"]), row["jpeg"]),
            descriptors_in([row], (blocks, bins)),
        )
        for row in rows
    )


def _colours_alike(ours: Sequence[Crop], theirs: Sequence[Crop]) -> bool:
    first, second = (
        unit(joined([crop.descriptors for crop in crops]).colour.reshape(len(crops), -1))
        for crops in (ours, theirs)
    )
    return bool((first @ second.T).max() >= SAME_COLOURS)
