"""Follow people from frame to frame, and say when two of them could have been mixed up."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from ssf_reid.config.stages import TrackSettings
from ssf_reid.detection.boxes import body_heights, covered, cut, iou, margins, sizes_wh
from ssf_reid.detection.detector import Detections
from ssf_reid.records import Pose
from ssf_reid.tracking import kalman
from ssf_reid.tracking.assignment import best_pairs
from ssf_reid.video.panning import stepped

GATE = 18.5
"""The 99.9th percentile of chi-squared with four degrees of freedom."""
GREY_LEVELS_PER_COST = 3.3
"""A colour difference that costs as much as 1 of squared Mahalanobis distance. Fitted on CAVIAR."""
WEAK_COST, UNCONFIRMED_COST = 6, 4
"""So that strong detections and confirmed tracks are paired first."""
CONFUSABLE_IOU, CONFUSABLE_COVER = 0.2, 0.6
"""Two boxes that overlap more than either may have exchanged their people."""
CONFUSABLE_GAP_S = 0.5
"""So may a track that was not seen for longer: a walker covers their own width in this time."""
LONGEST_FRAME_GAP_S = 3.0
"""No track outlives a longer break between frames, unless `lost_s` says so."""
LONGEST_TENTATIVE_S = 5.0
CONFIRMING_HITS = 2
MOVED_HEIGHTS = 0.2
UNMOVED_SCORE_SHARE = 0.4
"""Until a track has moved, its hits must score this share of the way from `start_score` to 1."""
CLOSE_FRAME_HEIGHTS = 1.25
EDGE_HEIGHTS = 0.15
SOUND_SHARE = 0.7
"""A detection that scores this share of `start_score` is good enough to be cropped."""
STRIPES = 6
PAN_PAUSE_S = 1.5
"""A camera that has moved within this time counts as panning."""
SLACK_S = 0.001
"""Limits in seconds often fall exactly on a frame. With this added, rounding cannot decide them."""


@dataclass(frozen=True)
class Tracks:
    """The tracks that were seen in one frame, a row for each."""

    ids: np.ndarray
    boxes_xyxy: np.ndarray
    scores: np.ndarray
    sound: np.ndarray
    """Scoring well enough to be cropped."""
    strong: np.ndarray
    """Scoring well enough to have started a track."""
    confirmed: np.ndarray
    """Detected well enough, and often enough, to be taken for a person."""
    doubtful: np.ndarray
    """It overlaps another or was just lost from view, so it may have passed to someone else."""
    at_edge: np.ndarray
    """Near a side of the picture, where people come and go."""
    alive: np.ndarray
    """The ids of all tracks that have not ended, whether or not they were seen in this frame."""
    unclaimed_xyxy: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))
    """The detections that belong to no track."""


_TRACK = np.dtype(
    [
        ("id", int),
        ("state", kalman.STATE),
        ("colours", float, 3 * STRIPES),
        ("box", float, 4),
        ("first_box", float, 4),
        ("score", float),
        ("hits", int),
        ("born_s", float),
        ("seen_s", float),
        ("visible", bool),
        ("occluded", bool),
        ("at_edge", bool),
    ]
)


class Tracker:
    """Assigns each frame's detections to tracks, by their predicted motion and their colours."""

    def __init__(self, settings: TrackSettings) -> None:
        self._settings = settings
        self._tracks = np.zeros(0, _TRACK)
        self._time_s = 0.0
        self._next_id = 0
        self._unclaimed_xyxy = np.empty((0, 4))
        self._panned_s = -np.inf

    def update(
        self, time_s: float, found: Detections, moving: np.ndarray, frame_bgr: np.ndarray
    ) -> Tracks:
        """Take in a frame's detections. Only one that is `moving` can start a track."""
        self._advance(time_s)
        tracks, boxes = self._tracks, found.boxes_xyxy
        colours = np.array([_colours(frame_bgr, box) for box in boxes]).reshape(-1, 3 * STRIPES)
        strong = found.scores >= self._settings.start_score
        rows, columns = _assign(tracks, boxes, colours, strong)
        # Wider than the usual slack, since a live camera's two frames a second are not even.
        returned = time_s - tracks["seen_s"] > CONFUSABLE_GAP_S + 0.02
        tracks["state"][rows] = kalman.correct(tracks["state"][rows], boxes[columns])
        # Colours are learned from a person alone, so that they still tell two apart afterwards.
        alone = (iou(boxes[columns], boxes[strong]) > 0.1).sum(axis=1) <= 1
        rates = np.where(alone, 0.3, 0.08)[:, None]
        tracks["colours"][rows] += rates * (colours[columns] - tracks["colours"][rows])

        free = np.ones(len(boxes), bool)
        free[columns] = False
        starting = np.flatnonzero(free & strong & moving)
        self._unclaimed_xyxy = boxes[free & ~(strong & moving)]
        rows = np.concatenate([rows, len(tracks) + np.arange(len(starting))])
        if len(starting):
            born = self._born(boxes[starting], colours[starting])
            self._tracks = tracks = np.concatenate([tracks, born])

        seen = found[np.concatenate([columns, starting])]
        tracks["visible"] = False
        tracks["visible"][rows] = True
        tracks["box"][rows], tracks["score"][rows] = seen.boxes_xyxy, seen.scores
        tracks["hits"][rows] += _is_hit(tracks, self._settings.start_score, len(frame_bgr))[rows]
        tracks["seen_s"][rows] = time_s
        # While the camera pans, it is the picture's edge that comes and goes.
        steady = time_s - self._panned_s > PAN_PAUSE_S
        tracks["at_edge"][rows] = at_edge(seen.boxes_xyxy, frame_bgr) & steady
        return self._report(np.concatenate([returned, np.zeros(len(starting), bool)]))

    def follow_camera(self, step: Pose) -> None:
        """Move the tracks with the picture, before a frame into which the camera has panned."""
        tracks, self._panned_s = self._tracks, self._time_s
        for boxes in ("box", "first_box"):
            tracks[boxes] = stepped(tracks[boxes], step)
        tracks["state"]["mean"] *= step[0]
        tracks["state"]["mean"][:, 0, :2] += step[1:]
        tracks["state"]["covariance"] *= step[0] ** 2

    def hold(self, time_s: float) -> Tracks:
        """Take in a frame in which nothing moved: whoever was in view is still where they were."""
        self._tracks["state"]["mean"][:, 1] = 0
        self._tracks["seen_s"][self._tracks["visible"]] = self._time_s = time_s
        self._advance(time_s)
        return self._report(np.zeros(len(self._tracks), bool))

    def end(self) -> Tracks:
        """End every track, because the footage breaks off."""
        self._tracks, self._unclaimed_xyxy = self._tracks[:0], self._unclaimed_xyxy[:0]
        return self._report(np.zeros(0, bool))

    def _born(self, boxes_xyxy: np.ndarray, colours: np.ndarray) -> np.ndarray:
        born = np.zeros(len(boxes_xyxy), _TRACK)
        born["id"] = self._next_id + np.arange(len(born))
        born["state"], born["colours"] = kalman.initiate(boxes_xyxy), colours
        born["born_s"], born["first_box"] = self._time_s, boxes_xyxy
        self._next_id += len(born)
        return born

    def _advance(self, time_s: float) -> None:
        step_s, self._time_s = time_s - self._time_s, time_s
        tracks = self._tracks
        confirmed = _confirmed(tracks)
        patience_s = np.where(confirmed, self._settings.lost_s, CONFUSABLE_GAP_S)
        waiting = time_s - tracks["seen_s"] <= patience_s + SLACK_S
        # A track that was seen in the last frame gets its chance in this one, at any frame rate.
        waiting |= tracks["visible"] & (step_s < LONGEST_FRAME_GAP_S + SLACK_S)
        tentative = time_s - tracks["born_s"] < LONGEST_TENTATIVE_S + SLACK_S
        self._tracks = tracks.compress(waiting & (confirmed | tentative))
        self._tracks["state"] = kalman.predict(self._tracks["state"], step_s)

    def _report(self, returned: np.ndarray) -> Tracks:
        tracks = self._tracks
        visible, confirmed = tracks["visible"], _confirmed(tracks)
        boxes = np.where(visible[:, None], tracks["box"], kalman.expected_boxes(tracks["state"]))
        near = (iou(boxes, boxes) > CONFUSABLE_IOU) | (covered(boxes, boxes) > CONFUSABLE_COVER)
        np.fill_diagonal(near, False)
        doubtful = returned | (near & confirmed).any(axis=1) | tracks["occluded"]
        tracks["occluded"] = doubtful & ~visible
        seen = tracks.compress(visible)
        return Tracks(
            seen["id"],
            seen["box"],
            seen["score"],
            sound=seen["score"] >= SOUND_SHARE * self._settings.start_score,
            strong=seen["score"] >= self._settings.start_score,
            confirmed=confirmed[visible],
            doubtful=doubtful[visible],
            at_edge=seen["at_edge"],
            alive=tracks["id"].copy(),
            unclaimed_xyxy=self._unclaimed_xyxy,
        )


def at_edge(boxes_xyxy: np.ndarray, picture: np.ndarray) -> np.ndarray:
    """Which boxes are near a side of the picture, where people come and go."""
    return margins(boxes_xyxy, picture) < EDGE_HEIGHTS * sizes_wh(boxes_xyxy)[:, 1]


def _is_hit(tracks: np.ndarray, start_score: float, frame_height_px: int) -> np.ndarray:
    """Which detections count towards confirming a track. One that stays put must score higher."""
    shifts = (tracks["box"] - tracks["first_box"]).reshape(-1, 2, 2)
    # Opposite sides must both shift: a box that only changes size has not gone anywhere.
    travel = np.maximum(shifts.min(axis=1), -shifts.max(axis=1)).max(axis=1)
    heights = body_heights(sizes_wh(tracks["box"]))
    moved = travel > MOVED_HEIGHTS * heights
    # Someone too close to fit in the picture, as at a doorbell, has no room to be seen moving.
    raised = np.where(heights > CLOSE_FRAME_HEIGHTS * frame_height_px, 0, UNMOVED_SCORE_SHARE)
    sure = tracks["score"] >= start_score + raised * (1 - start_score)
    return sure | (moved & (tracks["score"] >= SOUND_SHARE * start_score))


def _confirmed(tracks: np.ndarray) -> np.ndarray:
    return tracks["hits"] >= CONFIRMING_HITS


def _colours(frame_bgr: np.ndarray, box_xyxy: np.ndarray) -> np.ndarray:
    """The mean colour of each stripe down the middle of the box."""
    person = cv2.resize(cut(frame_bgr, box_xyxy), (16, 48), interpolation=cv2.INTER_NEAREST)
    return cv2.resize(person[:, 4:12], (1, STRIPES), interpolation=cv2.INTER_AREA).ravel()


def _assign(
    tracks: np.ndarray, boxes_xyxy: np.ndarray, colours: np.ndarray, strong: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Pair tracks with detections. A weak detection must fit more closely."""
    distances = kalman.mahalanobis(tracks["state"], boxes_xyxy)
    unlike = np.abs(colours - tracks["colours"][:, None]).mean(axis=2) / GREY_LEVELS_PER_COST
    per_track = kalman.uncertainty(tracks["state"]) + UNCONFIRMED_COST * ~_confirmed(tracks)
    costs = distances + unlike + per_track[:, None] + WEAK_COST * ~strong
    # Leaving a pair apart has a price too, so that one good match is not traded for two bad ones.
    return best_pairs(np.where(distances < np.where(strong, GATE, GATE / 2), 1.8 * GATE - costs, 0))
