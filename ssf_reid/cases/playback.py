"""Play one or more sightings of a camera, from the recordings that they span or their own clips."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ssf_reid.cases.frames import (
    CLIP_SIDE_PX,
    LEAD_S,
    STILL_SIDE_PX,
    PeopleAt,
    SceneFrame,
    Subject,
    first_frame,
    less_erased_live,
    reading,
    recorded_frames,
)
from ssf_reid.errors import MissingError, UsageError
from ssf_reid.storage import footage, live_clips, recordings, sightings
from ssf_reid.storage.database import Database
from ssf_reid.storage.recordings import StoredRecording
from ssf_reid.storage.settings import pipeline_of, zone_of
from ssf_reid.storage.sightings import Sighting
from ssf_reid.times import shown
from ssf_reid.tracking.repeats import Trajectory
from ssf_reid.video.clips import pictures_in
from ssf_reid.video.turns import turned, turned_size

LEAST_GAP_S = 1.0
"""A shorter break between a recorder's files is not worth a note."""
FRAME_SOUGHT_S = 5.0
_SLACK_S = 0.01


@dataclass(frozen=True, eq=False)
class _TimedPath(Trajectory):
    held: bool

    def covers(self, time_s: float, margin_s: float) -> bool:
        return self.start_s - margin_s <= time_s <= self.end_s + margin_s


def _path(db: Database, sighting: int, start_s: float) -> _TimedPath:
    rows, held = sightings.path_of(db, sighting), footage.is_held(db, sighting)
    return _TimedPath(start_s + rows[:, 0].astype(float), rows[:, 2:], held)


def others_between(
    db: Database, camera: str, own: Collection[int], from_s: float, to_s: float
) -> Callable[[float], list[np.ndarray]]:
    """Gives the boxes, at a time in a period, of all that a camera tracked but some sightings."""
    seen = footage.in_view(db, camera, from_s - LEAD_S, to_s + LEAD_S)
    shown_in = next((recording for n, _, recording in seen if n in own), None)
    paths = [
        (_path(db, n, start_s), recordings.box_scale(db, recording, shown_in))
        for n, start_s, recording in seen
        if n not in own
    ]
    return lambda time_s: [p.at(time_s) * scale for p, scale in paths if p.covers(time_s, LEAD_S)]


class Playback(ABC):
    """The footage of a visit. Times are seconds since 1970."""

    start_s: float
    end_s: float
    best_s: float
    """When the first sighting's best crop was cut."""

    def __init__(self, db: Database, found: Sequence[Sighting]) -> None:
        self._db, self._ids, self.camera = db, {each.sighting for each in found}, found[0].camera
        self.masks = pipeline_of(db).camera(self.camera).masks
        self.notes: list[str] = []
        """What `frames` could not show, and why."""
        self.recordings: list[StoredRecording] = []
        self._paths: list[_TimedPath] = []

    @abstractmethod
    def frame(self, time_s: float) -> SceneFrame:
        """The first frame from a time on, at the size of a still."""

    @abstractmethod
    def _read(self, from_s: float, to_s: float, people_at: PeopleAt) -> Iterator[SceneFrame]: ...

    def frames(self, from_s: float, to_s: float) -> Iterator[SceneFrame]:
        """Whatever can be read of a period. It is a MissingError if that is nothing."""
        self.notes, any_read = [], False
        for frame in self._read(from_s, to_s, self._people(from_s, to_s)):
            any_read = True
            yield frame
        if not any_read:
            raise MissingError(self.notes[0] if self.notes else "no frame of that time can be read")

    def around_best(self, longest_s: float) -> tuple[float, float]:
        """The whole visit, or as much of it as fits around its best moment."""
        from_s = max(self.start_s, min(self.best_s - longest_s / 2, self.end_s - longest_s))
        return from_s, min(self.end_s, from_s + longest_s)

    def _people(self, from_s: float, to_s: float) -> PeopleAt:
        others_at = others_between(self._db, self.camera, self._ids, from_s, to_s)

        def people_at(time_s: float) -> tuple[Subject | None, list[np.ndarray]]:
            own = (Subject(p.at(time_s), p.held) for p in self._paths if p.covers(time_s, _SLACK_S))
            return next(own, None), others_at(time_s)

        return people_at

    def _note_gap(self, from_s: float, to_s: float) -> None:
        if to_s - from_s > LEAST_GAP_S:
            start, end = (shown(time_s, zone_of(self._db)) for time_s in (from_s, to_s))
            self.notes.append(f"{self.camera} has no footage from {start:%T} to {end:%T}")


def playback_of(db: Database, ids: Sequence[int]) -> Playback:
    """The footage of some sightings of one camera: from recordings, or else from live clips."""
    found = sightings.named_sightings(db, ids)
    if len({sighting.camera for sighting in found}) != 1:
        raise UsageError("a clip shows one or more sightings of one camera")
    recorded = [sighting for sighting in found if sighting.offset_s is not None]
    return _RecordedPlayback(db, recorded) if recorded else _LivePlayback(db, found)


class _RecordedPlayback(Playback):
    def __init__(self, db: Database, found: Sequence[Sighting]) -> None:
        super().__init__(db, found)
        self._own: dict[int, StoredRecording] = {}
        for sighting in reversed(found):
            best = footage.crop_places(db, sighting.sighting)[0]
            known = recordings.known(db, id=best.recording)[0]
            self._own[known.id], self.best_s = known, known.start + best.offset_s
            self._paths.append(_path(db, sighting.sighting, self.best_s - best.after_s))
        self._first_s = min(path.times_s[0] for path in self._paths)
        self._last_s = max(path.times_s[-1] for path in self._paths)
        self.recordings = self._spanned()
        ends_s = (known.start + known.duration_s for known in self.recordings)
        self.start_s = float(max(self._first_s - LEAD_S, self.recordings[0].start))
        self.end_s = float(max(self._last_s, min(self._last_s + LEAD_S, max(ends_s))))

    def _spanned(self) -> list[StoredRecording]:
        """The sightings' own recordings, and others for the times that those do not cover."""
        own = list(self._own.values())
        ids = footage.recordings_between(self._db, self.camera, self._first_s, self._last_s)
        others = [recordings.known(self._db, id=n)[0] for n in ids if n not in self._own]

        def adds(other: StoredRecording) -> bool:
            start_s = max(other.start, self._first_s)
            end_s = min(other.start + other.duration_s, self._last_s)
            return not any(k.start <= start_s and end_s <= k.start + k.duration_s for k in own)

        return sorted([*own, *filter(adds, others)], key=lambda known: known.start)

    def frame(self, time_s: float) -> SceneFrame:
        begun = [known for known in self.recordings if known.start <= time_s + _SLACK_S]
        own = [k for k in begun if k.id in self._own and time_s < k.start + k.duration_s]
        known = (own or begun or self.recordings[:1])[-1]
        span_s, people_at = (time_s, time_s + FRAME_SOUGHT_S), self._people(time_s, time_s)
        frames = recorded_frames(self._db, known, span_s, STILL_SIDE_PX, people_at)
        return first_frame(known, frames)

    def _read(self, from_s: float, to_s: float, people_at: PeopleAt) -> Iterator[SceneFrame]:
        reached_s = from_s
        for known in self.recordings:
            end_s = known.start + known.duration_s
            if known.start > to_s or (end_s <= reached_s and known is not self.recordings[-1]):
                continue
            self._note_gap(reached_s, known.start)
            span_s = (reached_s + _SLACK_S * (reached_s > from_s), to_s)
            try:
                with reading(known):
                    for frame in recorded_frames(self._db, known, span_s, CLIP_SIDE_PX, people_at):
                        reached_s = frame.time_s
                        yield frame
            except MissingError as error:
                self.notes.append(str(error))
        self._note_gap(reached_s, min(to_s, self._last_s))


class _LivePlayback(Playback):
    """From the short clips that were stored of live sightings."""

    def __init__(self, db: Database, found: Sequence[Sighting]) -> None:
        super().__init__(db, found)
        stored = [
            (clip, footage.crop_places(db, sighting.sighting)[0].turn)
            for sighting in found
            if (clip := live_clips.clip_of(db, sighting.sighting))
        ]
        self._clips = sorted(stored, key=lambda pair: pair[0].start_s)
        """Each as the camera sent it, and its sighting's turn."""
        if not self._clips:
            first = found[0].sighting
            raise MissingError(f"sighting {first} was seen live, and the site keeps no video of it")
        self._paths = [_path(db, each.sighting, each.start.timestamp()) for each in found]
        self.start_s = self.best_s = self._clips[0][0].start_s
        self.end_s = max(clip.end_s for clip, _ in self._clips)

    def frame(self, time_s: float) -> SceneFrame:
        return next(self.frames(time_s, self.end_s))

    def _read(self, from_s: float, to_s: float, people_at: PeopleAt) -> Iterator[SceneFrame]:
        reached_s = min(path.times_s[0] for path in self._paths)
        due_s = from_s - _SLACK_S
        for clip, turn in self._clips:
            self._note_gap(reached_s, clip.start_s)
            reached_s = max(reached_s, clip.end_s)
            extent = np.array(turned_size((clip.width, clip.height), turn) * 2)
            for after_s, picture in pictures_in(clip.mp4):
                if due_s <= (time_s := clip.start_s + after_s) <= to_s + _SLACK_S:
                    due_s, (subject, others) = time_s + _SLACK_S, people_at(time_s)
                    box = None if subject is None else subject.box_xyxy / extent
                    beside = [other / extent for other in others]
                    frame = SceneFrame(time_s, turned(picture, turn), box, beside, turn=turn)
                    yield less_erased_live(self._db, self.camera, frame)
        self._note_gap(reached_s, max(path.times_s[-1] for path in self._paths))
