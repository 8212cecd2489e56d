"""Keep one numbering of tracks while one tracker takes over from another, as at a cut.

A new tracker differs from one that has run all along in two ways, which are both undone here:

- It does not know that someone who stands still with a low score is a person. So such a track is
  carried on by the detections that no track has claimed, until the new tracker confirms it.
- Everything has changed in its first frame, so it starts tracks on furniture. Those are withheld
  until they move.
"""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ssf_reid.detection.boxes import iou
from ssf_reid.records import FrameInfo
from ssf_reid.tracking.assignment import best_pairs
from ssf_reid.tracking.open_sighting import DescribedCrop
from ssf_reid.tracking.repeats import Trajectory
from ssf_reid.tracking.tracker import CONFUSABLE_GAP_S, SLACK_S, Tracks
from ssf_reid.video.panning import step_between, stepped

SAME_IOU = 0.4
"""Two boxes that overlap less are not one person's, or not in one place."""


class _LastSeen(NamedTuple):
    info: FrameInfo
    box_xyxy: np.ndarray
    confirmed: bool
    at_edge: bool

    def box_in(self, now: FrameInfo) -> np.ndarray:
        """The same place in a later frame."""
        box = self.box_xyxy * np.tile(np.divide(self.info.to_source, now.to_source), 2)
        return stepped(box, step_between(self.info.pose, now.pose))


class Handover:
    """Gives each frame's tracks and crops under numbers that run on from tracker to tracker."""

    def __init__(self, lost_s: float) -> None:
        self._lost_s = lost_s
        self._unused = itertools.count()
        self._numbers: dict[int, int] = {}
        """For the present tracker's ids."""
        self._seen: dict[int, _LastSeen] = {}
        """For each number that is alive."""
        self._inherited: set[int] = set()
        """The numbers that an earlier tracker confirmed, and the present one has not."""
        self._withheld: dict[int, np.ndarray] = {}
        """Ids that have no number, and where each began."""
        self._last_views: list[DescribedCrop] = []
        self._latest: FrameInfo | None = None

    @property
    def withholds(self) -> bool:
        return bool(self._withheld)

    def begin(
        self,
        frames: Sequence[tuple[FrameInfo, Tracks]],
        counts: int,
        last_views: Sequence[DescribedCrop],
    ) -> None:
        """Change to another tracker.

        `frames` are its first, up to the one that follows the earlier tracker's last. With `counts`
        added, they are counted as that one's were. `last_views` are what that one cropped last.
        """
        self._last_views += self._renumbered(last_views)
        paths = _paths(frames, counts)
        first = frames[0][0].count + counts
        recent = [(n, seen) for n, seen in self._seen.items() if seen.info.count >= first]
        overlaps = np.zeros((len(recent), len(paths)))
        if paths:
            for row, (_, seen) in enumerate(recent):
                boxes = np.array([path.at(np.array(seen.info.count)) for path in paths.values()])
                scale = np.tile(np.divide(seen.info.to_source, frames[0][0].to_source), 2)
                overlaps[row] = iou((seen.box_xyxy * scale)[None], boxes)
        ids, pairs = list(paths), zip(*best_pairs(overlaps - SAME_IOU), strict=True)
        self._numbers = {ids[column]: recent[row][0] for row, column in pairs}
        self._inherited |= {number for number, seen in self._seen.items() if seen.confirmed}
        born_first = set(frames[0][1].ids.tolist()) & paths.keys()
        self._withheld = {n: paths[n].boxes_xyxy[0] for n in born_first - self._numbers.keys()}

    def __call__(
        self, info: FrameInfo, tracks: Tracks, views: Sequence[DescribedCrop]
    ) -> tuple[Tracks, tuple[DescribedCrop, ...]]:
        ids, alive = tracks.ids.tolist(), set(tracks.alive.tolist())
        followed = {self._numbers[n] for n in alive & self._numbers.keys()}
        self._inherited = {
            number
            for number in self._inherited
            if number in followed or (not info.last and self._may_return(number, info))
        }
        returned, carried = self._carry(info, tracks, sorted(self._inherited - followed))
        for n, box in zip(ids, tracks.boxes_xyxy, strict=True):
            if n in self._withheld and iou(box[None], self._withheld[n][None]) < SAME_IOU:
                del self._withheld[n]
            if n not in self._numbers and n not in self._withheld:
                self._numbers[n] = next(self._unused)
        views = sorted([*self._last_views, *self._renumbered(views)], key=lambda v: v.crop.time_s)
        self._last_views = []
        self._numbers = {n: number for n, number in self._numbers.items() if n in alive}
        self._withheld = {n: box for n, box in self._withheld.items() if n in alive}
        return self._reported(info, tracks, returned, carried), tuple(views)

    def _may_return(self, number: int, info: FrameInfo) -> bool:
        """As for any track: one that was seen in the last frame always gets its chance."""
        seen = self._seen[number].info
        return seen is self._latest or info.time_s - seen.time_s <= self._lost_s + SLACK_S

    def _carry(
        self, info: FrameInfo, tracks: Tracks, orphans: list[int]
    ) -> tuple[list[int], dict[int, np.ndarray]]:
        """Find the inherited numbers that no id has, among new tracks and unclaimed detections.

        Gives the numbers that a track took up after a gap, and the boxes of those that none did.
        """
        if not orphans:
            return [], {}
        rows = [row for row, n in enumerate(tracks.ids.tolist()) if n not in self._numbers]
        boxes = np.vstack([tracks.boxes_xyxy[rows], tracks.unclaimed_xyxy])
        places = np.array([self._seen[number].box_in(info) for number in orphans])
        returned, carried = [], {}
        for orphan, found in zip(*best_pairs(iou(places, boxes) - SAME_IOU), strict=True):
            number = orphans[orphan]
            if found >= len(rows):
                carried[number] = boxes[found]
                continue
            self._numbers[n := int(tracks.ids[rows[found]])] = number
            self._withheld.pop(n, None)
            if info.time_s - self._seen[number].info.time_s > CONFUSABLE_GAP_S:
                returned.append(number)
        return returned, carried

    def _reported(
        self, info: FrameInfo, tracks: Tracks, returned: list[int], carried: dict[int, np.ndarray]
    ) -> Tracks:
        """The numbered tracks, and then the carried ones."""
        rows = [row for row, n in enumerate(tracks.ids.tolist()) if n in self._numbers]
        numbers = [self._numbers[n] for n in tracks.ids[rows].tolist()] + list(carried)
        no, at_edge = [False] * len(carried), [self._seen[n].at_edge for n in carried]
        confirmed = np.array([*tracks.confirmed[rows], *no], bool)
        self._inherited -= set(itertools.compress(numbers, confirmed))
        alive = {*self._numbers.values(), *self._inherited}
        reported = Tracks(
            np.array(numbers, int),
            np.vstack([tracks.boxes_xyxy[rows], *carried.values()]),
            np.array([*tracks.scores[rows], *no], float),
            np.array([*tracks.sound[rows], *no], bool),
            np.array([*tracks.strong[rows], *no], bool),
            confirmed,
            np.array([*tracks.doubtful[rows], *no], bool) | np.isin(numbers, returned),
            np.array([*tracks.at_edge[rows], *at_edge], bool),
            np.array(sorted(alive), int),
        )
        self._latest = info
        self._seen = {number: seen for number, seen in self._seen.items() if number in alive}
        for row, number in enumerate(numbers):
            box, edge = reported.boxes_xyxy[row], reported.at_edge[row]
            self._seen[number] = _LastSeen(info, box, confirmed[row], edge)
        return reported

    def _renumbered(self, views: Sequence[DescribedCrop]) -> list[DescribedCrop]:
        return [replace(v, track=self._numbers[v.track]) for v in views if v.track in self._numbers]


def _paths(frames: Sequence[tuple[FrameInfo, Tracks]], counts: int) -> dict[int, Trajectory]:
    """The boxes of each track that is still alive, by the count of frames."""
    paths = {}
    for n in frames[-1][1].alive.tolist():
        seen = [(info, tracks) for info, tracks in frames if n in tracks.ids]
        boxes = np.vstack([tracks.boxes_xyxy[tracks.ids == n] for _, tracks in seen])
        paths[n] = Trajectory(np.array([info.count + counts for info, _ in seen]), boxes)
    return paths
