import cv2
import numpy as np
import pytest

from ssf_reid.video.decoding import Still
from ssf_reid.video.picture_faults import PictureMonitor
from tests.footage import Walk, scene

ROOM = scene([], 0)


def noisy(picture, second):
    noise = np.random.default_rng(second).normal(0, 1, picture.shape)
    return (picture + noise).clip(0, 255).astype(np.uint8)


def with_clock(picture, second):
    picture = picture.copy()
    cv2.putText(picture, f"{second:02}", (4, 12), cv2.FONT_HERSHEY_PLAIN, 0.8, (255, 255, 255))
    return picture


def problems(frame_at, seconds):
    monitor = PictureMonitor()
    for second in range(seconds):
        monitor(Still(frame_at(second)), second, keyframe=second % 2 == 0)
        yield monitor.problem


@pytest.mark.parametrize(
    ("frame_at", "word"),
    [
        (lambda s: with_clock(noisy(ROOM * 0, s), s), "black"),
        (lambda s: np.full_like(ROOM, (255, 120, 0)), "blank"),
        (lambda s: ROOM, "is frozen"),
    ],
)
def test_a_picture_that_shows_nothing_is_named_until_it_recovers(frame_at, word):
    found = list(problems(lambda s: frame_at(s) if s < 12 else scene([Walk(1, 0, 20)], s), 13))
    assert found[0] is None and word in found[11] and found[12] is None


def test_a_quiet_or_dim_room_is_not_taken_for_one():
    assert not any(problems(lambda s: noisy(ROOM, s), 60))
    assert not any(problems(lambda s: noisy(ROOM // 5, s), 60))


def test_a_frozen_picture_whose_encoding_varies_is_named_in_the_end():
    def encoded(second):
        picture = ROOM.copy()
        picture[second // 200, second % 200] += 2
        return picture

    found = list(problems(encoded, 302))
    assert not any(found[:299]) and "may be frozen" in found[-1]


def test_a_frozen_picture_that_is_refined_after_each_keyframe_is_named_until_it_thaws():
    def refined(second):
        return ROOM // 2 + 2 * (second % 2) if second < 15 else noisy(ROOM // 2, second)

    found = list(problems(refined, 20))
    assert "is frozen" in found[14] and found[-1] is None
