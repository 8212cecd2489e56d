"""The linker alone, on tracks and embeddings that are scripted frame by frame."""

import pickle
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ssf_reid.descriptors import Descriptors, unit
from ssf_reid.records import Crop, FrameInfo
from ssf_reid.tracking.link_odds import LONGEST_GAP_S
from ssf_reid.tracking.linker import Linker
from ssf_reid.tracking.open_sighting import DescribedCrop
from ssf_reid.tracking.tracker import Tracks

ANN, BOB, CAT = np.eye(3)
FPS = 5


class Script:
    """Feeds a linker, and stores its updates as the gallery does: by key, the latest revision."""

    def __init__(self, early=False, kept=4):
        self.linker, self.count, self.updates = Linker(0.46, kept, early), 0, []
        self.strong = True

    def frame(self, lefts, looks=None, doubtful=(), lost=(), clear=True, quality=1, last=False):
        """`lefts` gives each track's left edge, and `looks` the embeddings of those cropped now."""
        self.count += 1
        info = FrameInfo("c", self.count / FPS, self.count, last=last)
        ids = np.array(list(lefts), int)
        boxes = np.reshape([[x, 0, x + 20, 60] for x in lefts.values()], (-1, 4)).astype(float)
        yes = ids >= 0
        alive = np.array([*ids, *lost], int)
        strong, doubtful = yes & self.strong, np.isin(ids, doubtful)
        tracks = Tracks(ids, boxes, yes * 0.8, yes, strong, yes, doubtful, ~yes, alive)
        views = []
        for track, look in (looks or {}).items():
            described = Descriptors(unit([look]), np.zeros((1, 1, 1)))
            crop = Crop(info.time_s, None, None, (), quality, False, b"", described)
            views.append(DescribedCrop(track, crop, clear, b"%d" % self.count))
        self.updates += self.linker(info, tracks, views)

    def walk(self, seconds, lefts, looks, **how):
        """So many seconds at 10 pixels a second, with crops at the end of each."""
        for n in range(1, seconds * FPS + 1):
            now = {track: x + 2 * n for track, x in lefts.items()}
            self.frame(now, None if n % FPS else looks, **how)

    def end(self):
        self.frame({}, last=True)
        stored = {u.key: u for u in sorted(self.updates, key=lambda update: update.revision)}
        assert self.linker.idle and not any(update.open for update in stored.values())
        return sorted(stored.values(), key=lambda update: (update.start_s, update.path[0, 2]))


def people_in(update):
    return {int(crop.descriptors.embedding.argmax()) for crop in update.crops}


def test_tracks_that_exchange_their_people_are_given_back_to_them():
    script = Script()
    script.walk(3, {0: 100, 1: 105}, {0: ANN, 1: BOB})
    script.walk(1, {0: 130, 1: 135}, {}, doubtful=(0, 1))
    script.walk(3, {0: 140, 1: 145}, {0: BOB, 1: ANN})
    stored = script.end()
    assert [people_in(update) for update in stored] == [{0}, {1}]
    assert [update.path[-1, 2] for update in stored] == [175, 170]


def test_look_alikes_who_meet_are_split_and_not_guessed():
    script = Script()
    script.walk(3, {0: 100, 1: 105}, {0: ANN, 1: ANN})
    script.walk(1, {0: 130, 1: 135}, {}, doubtful=(0, 1))
    script.walk(6, {0: 140, 1: 145}, {0: ANN, 1: ANN})
    assert [round(update.start_s) for update in script.end()] == [0, 0, 4, 4]


def test_a_track_that_passes_to_another_person_with_no_sign_of_doubt_is_split():
    script = Script()
    script.walk(3, {0: 100}, {0: ANN})
    script.walk(3, {0: 130}, {0: BOB})
    assert [people_in(update) for update in script.end()] == [{0}, {1}]


def test_one_crop_of_a_passer_by_neither_splits_a_sighting_nor_makes_one():
    script = Script()
    script.walk(3, {0: 100}, {0: ANN})
    script.walk(1, {0: 130}, {0: BOB}, doubtful=(0,), clear=False)
    script.walk(6, {0: 140}, {0: ANN})
    (update,) = script.end()
    assert people_in(update) == {0} and update.path[-1, 0] == pytest.approx(9.8)


def test_a_runner_who_passes_behind_a_sign_stays_one_sighting():
    script = Script()
    for n in range(1, 50):
        look = BOB if n == 20 else ANN
        script.frame({0: 30 * n}, None if n % 5 else {0: look}, clear=n != 20)
    (update,) = script.end()
    assert people_in(update) == {0}


def test_someone_who_is_never_seen_clearly_is_not_lost():
    script = Script()
    for second, look in enumerate([ANN, BOB, CAT]):
        script.walk(1, {0: 100 + 10 * second}, {0: look}, doubtful=(0,), clear=False)
    assert len(script.end()) == 1


def drift(script):
    for second, angle in enumerate(np.linspace(0, np.pi, 40)):
        script.walk(1, {0: 10 * second}, {0: np.cos(angle) * ANN + np.sin(angle) * BOB})


def test_a_slow_drift_from_one_look_to_another_is_cut_when_the_sighting_closes():
    script = Script()
    drift(script)
    stored = script.end()
    assert len(stored) > 1 and sum(len(update.path) for update in stored) == 40 * FPS
    for update in stored:
        embeddings = np.vstack([crop.descriptors.embedding for crop in update.crops])
        assert (embeddings @ embeddings.T).min() > 0


def test_closing_does_not_take_back_boxes_that_were_reported():
    script = Script(early=True)
    drift(script)
    reported = script.updates[-1]
    assert reported.open and len(script.end()[0].path) >= len(reported.path) > 30 * FPS


@pytest.mark.parametrize(("gap_s", "sightings"), [(2, 1), (5, 2), (64, 2)])
@pytest.mark.parametrize("same_track", [True, False])
def test_a_long_gap_starts_a_new_sighting_even_on_one_track(gap_s, sightings, same_track):
    script = Script()
    script.walk(2, {0: 100}, {0: ANN})
    script.walk(gap_s, {}, {}, lost=(0,) * same_track)
    script.walk(2, {1 - same_track: 120}, {1 - same_track: ANN})
    assert len(script.end()) == sightings


def test_a_newcomer_is_reported_with_their_first_crop():
    script = Script(early=True)
    script.walk(1, {7: 100}, {7: ANN})
    (update,) = script.updates
    assert update.open and script.linker.keys_by_track() == {7: update.key}
    script.frame({7: 112}, doubtful=(7,))
    assert script.linker.keys_by_track() == {}


def test_a_live_sighting_that_stays_in_doubt_is_reported_within_two_seconds():
    script = Script(early=True)
    script.walk(3, {0: 100, 1: 105}, {0: ANN, 1: ANN})
    script.walk(1, {0: 130, 1: 135}, {}, doubtful=(0, 1))
    script.walk(2, {0: 140, 1: 145}, {0: ANN, 1: ANN})
    script.frame({0: 162, 1: 167})
    assert len({update.key for update in script.updates if update.start_s > 4}) == 2


@pytest.mark.parametrize(("quality", "still"), [(0.6, b"5"), (0.9, b"10")])
def test_a_reported_still_gives_way_only_to_a_much_better_one(quality, still):
    script = Script(early=True)
    script.walk(1, {0: 100}, {0: ANN}, quality=0.5)
    script.walk(1, {0: 110}, {0: ANN}, quality=quality)
    (update,) = script.end()
    assert (update.still, len(update.crops)) == (still, 2)


def test_a_sighting_is_shown_by_a_typical_crop_and_its_still():
    script = Script()
    for quality, look in (0.8, [1, 0.2, 0]), (0.85, [1, 1, 0]), (0.75, [1, 0.1, 0]):
        script.walk(1, {0: 2 * script.count}, {0: look}, quality=quality)
    (update,) = script.end()
    assert (update.crops[0].quality, update.still, len(update.crops)) == (0.8, b"5", 3)


def test_someone_who_stays_takes_no_more_memory_as_time_passes():
    script, sizes = Script(), []
    for n in range(1, 3001):
        script.frame({0: 100}, {0: ANN} if n % 10 == 0 else None)
        if n % 1000 == 0:
            sizes.append(len(pickle.dumps(script.linker)))
    (update,) = script.end()
    assert len(update.path) == 2 and update.path[-1, 0] > 599 and sizes[-1] < 1.1 * sizes[0]


TRACK = st.tuples(st.booleans(), st.booleans(), st.sampled_from([None, None, 0, 1, 2]))


@settings(max_examples=40)
@given(st.lists(st.tuples(TRACK, TRACK, TRACK, st.booleans()), min_size=20, max_size=50))
def test_whatever_the_tracks_do_a_reported_sighting_only_grows(frames):
    script = Script(early=True)
    for *tracks, clear in frames:
        lefts = {n: 4 * n + 2 * script.count for n, (seen, _, _) in enumerate(tracks) if seen}
        looks = {n: np.eye(3)[tracks[n][2]] for n in lefts if tracks[n][2] is not None}
        doubtful = [n for n in lefts if tracks[n][1]]
        script.frame(lefts, looks, doubtful, lost={0, 1, 2} - set(lefts), clear=clear)
        script.frame({}, lost=(0, 1, 2))
    stored = script.end()
    boxes = [(round(u.start_s * FPS + row[1]), row[2]) for u in stored for row in u.path]
    assert len(boxes) == len(set(boxes))
    for update in stored:
        steps_s = np.diff(update.path[:, 0])
        assert ((steps_s > 0) & (steps_s < LONGEST_GAP_S + 1e-3)).all()
        assert len(people_in(update)) == 1
        for before, after in pairwise(u for u in script.updates if u.key == update.key):
            assert before.open and before.revision < after.revision
            assert np.array_equal(before.path, after.path[: len(before.path)])


def stand(script, seconds, left, look):
    for n in range(1, seconds * FPS + 1):
        script.frame({1: left}, None if n % FPS else {1: look})


@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize(
    ("strong", "walks", "look", "seen_s"),
    [
        (False, False, BOB, [3]),
        (False, False, ANN, [11]),
        (True, False, BOB, [3, 8]),
        (False, True, BOB, [3, 8]),
    ],
    ids=["a post", "the same person", "someone clearly seen", "someone walking"],
)
def test_what_a_track_stays_on_with_weak_detections_is_no_new_sighting(
    early, strong, walks, look, seen_s
):
    script = Script(early)
    script.walk(3, {1: 0}, {1: ANN})
    script.strong = strong
    script.walk(8, {1: 30}, {1: look}) if walks else stand(script, 8, 30, look)
    assert [update.path[-1, 0] for update in script.end()] == pytest.approx(seen_s, abs=0.7)


@pytest.mark.parametrize("early", [False, True])
def test_someone_who_sits_down_and_is_then_detected_only_weakly_is_stored(early):
    script = Script(early)
    script.walk(3, {1: 0}, {1: ANN})
    script.strong = False
    stand(script, 60, 30, BOB)
    assert [update.path[-1, 0] for update in script.end()] == pytest.approx([3, 60], abs=0.7)


def test_someone_who_is_clearly_seen_only_in_a_dropped_first_crop_is_still_stored():
    script = Script()
    script.frame({1: 0}, {1: CAT}, clear=False, quality=0.1)
    script.strong = False
    stand(script, 8, 0, ANN)
    assert [people_in(update) for update in script.end()] == [{0}]
