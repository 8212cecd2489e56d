"""People who sit, or are seen from the waist up, are tracked and cropped like anyone else."""

import numpy as np

from ssf_reid.config.stages import CropSettings, TrackSettings
from ssf_reid.detection.detector import Detections
from ssf_reid.records import Frame, FrameInfo
from ssf_reid.tracking.crops import Cropper
from ssf_reid.tracking.tracker import Tracker

PICTURE = np.zeros((200, 900, 3), np.uint8)


def follow(frames, score=0.8):
    """The ids of the tracks, and the crops, from each frame's boxes at five frames a second."""
    tracker, cropper, ids, crops = Tracker(TrackSettings()), Cropper(CropSettings()), set(), []
    for n, boxes in enumerate(frames):
        found = Detections(np.array(boxes, float), np.full(len(boxes), score))
        tracks = tracker.update(n / 5, found, found.scores > 0, PICTURE)
        ids |= set(tracks.ids.tolist())
        crops += cropper(Frame(FrameInfo("c", n / 5, n), PICTURE), tracks)
    return ids, crops


def test_head_and_shoulders_that_pass_at_a_walkers_pace_are_one_track():
    # Shoulders 60 wide belong to someone about 220 tall, who covers 180 in a second.
    ids, _ = follow([[[36 * n, 160, 36 * n + 60, 200]] for n in range(20)])
    assert ids == {0}


def test_someone_seated_gives_clear_crops_and_is_described_no_more_often_than_anyone():
    _, seated = follow([[[100, 100, 160, 170]]] * 100)
    _, standing = follow([[[100, 40, 140, 170]]] * 100)
    assert all(crop.clear for crop in seated) and len(seated) == len(standing) > 0


def test_of_two_whose_feet_are_out_of_the_picture_the_smaller_is_the_hidden_one():
    _, crops = follow([[[100, 40, 220, 200], [150, 90, 230, 200]]] * 10)
    assert {crop.track for crop in crops} == {0}


def test_a_visitor_who_fills_the_picture_is_believed_without_walking():
    _, close = follow([[[100, 20, 300, 200]]] * 10, score=0.6)
    _, distant = follow([[[100, 20, 130, 100]]] * 10, score=0.6)
    assert close and not distant
