"""The accuracy of tracks and of detections against ground truth."""

from collections.abc import Iterable

import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks.clips import Tracks
from ssf_reid.detection.boxes import iou

SAME_BOX_IOU = 0.5


def idf1(truth: Tracks, found: Tracks) -> float:
    """The F1 of boxes, in percent, under the best pairing of identities. Hidden boxes count."""
    people, tracks = np.unique(truth.identities), np.unique(found.identities)
    together = np.zeros((len(people), len(tracks)))
    for frame in np.intersect1d(truth.frames, found.frames):
        true, given = truth.at(frame), found.at(frame)
        rows, columns = np.nonzero(iou(true.boxes_xyxy, given.boxes_xyxy) >= SAME_BOX_IOU)
        pairs = (
            people.searchsorted(true.identities[rows]),
            tracks.searchsorted(given.identities[columns]),
        )
        together[pairs] += 1
    paired = together[linear_sum_assignment(together, maximize=True)].sum()
    return float(200 * paired / (len(truth) + len(found)))


def frames_of_a_second_person(truth: Tracks, found: Tracks) -> np.ndarray:
    """For each identity found, in how many frames it is on the true person it is on second most.

    In each frame, found and true boxes are paired one to one, at an IoU of 0.5 or more.
    """
    people, tracks = np.unique(truth.identities), np.unique(found.identities)
    frames = np.zeros((len(tracks), len(people) + 1), int)
    for frame in np.intersect1d(truth.frames, found.frames):
        true, given = truth.at(frame), found.at(frame)
        overlaps = iou(given.boxes_xyxy, true.boxes_xyxy)
        overlaps[overlaps < SAME_BOX_IOU] = 0
        rows, columns = linear_sum_assignment(overlaps, maximize=True)
        pairs = (
            tracks.searchsorted(given.identities[rows]),
            people.searchsorted(true.identities[columns]),
        )
        frames[pairs] += overlaps[rows, columns] > 0
    return np.sort(frames, axis=1)[:, -2]


def most_pairs(allowed: np.ndarray) -> int:
    """How many rows can each have a column of their own, given the allowed pairs, shape (m, n)."""
    if not allowed.size:
        return 0
    return int(allowed[linear_sum_assignment(allowed, maximize=True)].sum())


def ap50(frames: Iterable[tuple[Tracks, np.ndarray, np.ndarray]]) -> float:
    """Average precision in percent, from each frame's truth, detected boxes and scores.

    A hidden or doubtful box need not be found, and finding it is no error.
    """
    judged: list[tuple[float, bool]] = []
    people = 0
    for truth, boxes_xyxy, scores in frames:
        people += truth.clear.sum()
        overlaps = iou(boxes_xyxy, truth.boxes_xyxy)
        free = truth.clear.copy()
        for row in np.argsort(-scores):
            close = overlaps[row] >= SAME_BOX_IOU
            if (close & free).any():
                free[(overlaps[row] * free).argmax()] = False
                judged.append((scores[row], True))
            elif not (close & ~truth.clear).any():
                judged.append((scores[row], False))
    # Among equal scores the errors come first, so that ties never flatter.
    right = np.array([hit for _, hit in sorted(judged, key=lambda j: (-j[0], j[1]))], bool)
    precision = right.cumsum() / np.arange(1, len(right) + 1)
    envelope = np.maximum.accumulate(precision[::-1])[::-1]
    return float(100 * envelope[right].sum() / people)
