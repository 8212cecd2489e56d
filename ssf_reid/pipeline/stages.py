"""The stages between a camera's capture and the gallery, and the messages between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ssf_reid import records
from ssf_reid.appearance.descriptors import Descriptors
from ssf_reid.pictures import to_jpeg
from ssf_reid.pipeline.runner import Stage
from ssf_reid.pipeline.wire import message
from ssf_reid.records import Batch, Finished, Frame, Moment
from ssf_reid.settings.config import CameraSettings, Pipeline
from ssf_reid.video.masks import inside
from ssf_reid.vision.attention import Attention
from ssf_reid.vision.boxes import centres_xy, covered
from ssf_reid.vision.crops import Cropper, Cut
from ssf_reid.vision.describer import Describer
from ssf_reid.vision.detector import NOBODY, Detections
from ssf_reid.vision.linker import Linker
from ssf_reid.vision.pace import Pace
from ssf_reid.vision.sighting import Evidence
from ssf_reid.vision.tracker import Tracker, Tracks

CROP_JPEG_QUALITY = 80
MOVING_SHARE = 0.04
BOOKMARK_EVERY_S = 10.0

for _record in (Detections, Tracks, Cut, Evidence):
    message(_record)


@message
@dataclass(frozen=True)
class Detected:
    frame: Frame
    people: Detections


@message
@dataclass(frozen=True)
class Tracked:
    frame: Frame
    tracks: Tracks


@message
@dataclass(frozen=True)
class Cropped:
    moment: Moment
    tracks: Tracks
    cuts: tuple[Cut, ...]


@message
@dataclass(frozen=True)
class Described:
    moment: Moment
    tracks: Tracks
    evidence: tuple[Evidence, ...]


class Detect:
    """Gives nothing for a frame that the tracks can do without."""

    def __init__(self, pipeline: Pipeline, camera: CameraSettings) -> None:
        self.ignored = camera.ignore
        detect, self._sure_score = pipeline.detect, pipeline.track.start_score
        self._attention = Attention(
            detect.detector(), detect.min_score, self._sure_score, detect.area_px, detect.closer
        )
        self._pace = Pace(pipeline.capture.fps if pipeline.capture.motion_gate else np.inf)
        self._unseen: Frame | None = None

    def __call__(self, frame: Frame) -> Detected | None:
        moment, unseen, self._unseen = frame.moment, self._unseen, None
        if unseen and not moment.last:
            frame = _caught_up(frame, unseen)
        if frame.pixels is None or frame.motion_xyxy is None:
            return Detected(frame, NOBODY)
        if frame.afresh:
            self._attention.forget()
            self._pace.forget()
        if self._pace.rests(moment.time_s) and not (unseen or moment.finished):
            self._unseen = frame
            return None
        people = self._attention(frame.pixels, frame.motion_xyxy)
        if self.ignored:
            feet = np.stack([centres_xy(people.boxes_xyxy)[:, 0], people.boxes_xyxy[:, 3]], axis=1)
            people = people[~inside(feet, self.ignored, frame.pixels)]
        active = _moving(people, frame.motion_xyxy) & (people.scores >= self._sure_score)
        self._pace.saw(moment.time_s, people.boxes_xyxy, active)
        return Detected(frame, people)


def _caught_up(frame: Frame, unseen: Frame) -> Frame:
    """The frame with the motion of the one before it, and its picture if nothing moved since."""
    if frame.motion_xyxy is None or unseen.motion_xyxy is None:
        return replace(unseen, moment=frame.moment)
    return replace(frame, motion_xyxy=np.vstack([frame.motion_xyxy, unseen.motion_xyxy]))


def _moving(people: Detections, motion_xyxy: np.ndarray) -> np.ndarray:
    return covered(people.boxes_xyxy, motion_xyxy).sum(axis=1) > MOVING_SHARE


class Track:
    def __init__(self, pipeline: Pipeline) -> None:
        self._tracker = Tracker(pipeline.track)

    def __call__(self, detected: Detected) -> Tracked:
        frame, people = detected.frame, detected.people
        if frame.moment.last:
            return Tracked(frame, self._tracker.end())
        if frame.pixels is None or frame.motion_xyxy is None:
            return Tracked(frame, self._tracker.hold(frame.moment.time_s))
        moving = _moving(people, frame.motion_xyxy)
        tracks = self._tracker.update(frame.moment.time_s, people, moving, frame.pixels)
        return Tracked(frame, tracks)


class Crop:
    def __init__(self, pipeline: Pipeline, stills: bool) -> None:
        self._cropper = Cropper(pipeline.crop, stills)

    def __call__(self, tracked: Tracked) -> Cropped:
        cuts = self._cropper(tracked.frame, tracked.tracks)
        return Cropped(tracked.frame.moment, tracked.tracks, cuts)


class Describe:
    def __init__(self, describer: Describer) -> None:
        self._describer = describer

    def __call__(self, cropped: Cropped) -> Described:
        evidence = tuple(
            Evidence(cut.track, _crop(cut, self._describer([cut.pixels])), cut.clear, cut.still)
            for cut in cropped.cuts
        )
        return Described(cropped.moment, cropped.tracks, evidence)


def _crop(cut: Cut, descriptors: Descriptors) -> records.Crop:
    moment = cut.moment
    box = tuple((cut.box_xyxy * (moment.to_source * 2)).tolist())
    jpeg = to_jpeg(cut.pixels, CROP_JPEG_QUALITY)
    return records.Crop(
        moment.time_s,
        moment.recording,
        moment.offset_s,
        box,
        cut.quality,
        cut.grey,
        jpeg,
        descriptors,
    )


class Link:
    """Gives sightings, and tells the gallery how far a recording is done when nobody is in view."""

    def __init__(self, pipeline: Pipeline, describer: Describer, early: bool) -> None:
        self._linker = Linker(describer.model.same_cosine, pipeline.crop.kept, early)
        self._model = describer.fingerprint
        self._finished: list[Finished] = []
        self._bookmarked_s = -np.inf

    def __call__(self, described: Described) -> Batch | None:
        moment = described.moment
        passages = tuple(self._linker(moment, described.tracks, described.evidence))
        self._finished += moment.finished
        due = moment.bookmark and moment.time_s >= self._bookmarked_s + BOOKMARK_EVERY_S
        if self._linker.idle and (due or (moment.last and moment.finished)):
            finished, self._finished = tuple(self._finished), []
            self._bookmarked_s = moment.time_s
            return Batch(moment.camera, self._model, passages, moment.bookmark, finished)
        return Batch(moment.camera, self._model, passages) if passages else None


def camera_stages(pipeline: Pipeline, camera: CameraSettings, live: bool) -> dict[str, Stage]:
    """Fresh stages for one run of frames. Their networks are shared with every other camera's."""
    describer = pipeline.describe.describer()
    return {
        "detect": Detect(pipeline, camera),
        "track": Track(pipeline),
        "crop": Crop(pipeline, stills=live),
        "describe": Describe(describer),
        "link": Link(pipeline, describer, early=live),
    }


def grouped(stages: dict[str, Stage], pipeline: Pipeline) -> Sequence[Sequence[Stage]]:
    return [[stages[name] for name in group] for group in pipeline.wiring.threads]
