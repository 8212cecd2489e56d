import sys

import numpy as np
import pytest

from benchmarks.clips import Clip, Tracks, read_mot
from benchmarks.metrics import ap50, frames_of_a_second_person, idf1, most_pairs
from benchmarks.page import table, with_figures
from benchmarks.terrace import FPS, Terrace
from benchmarks.usage import run


def walk(identities, left=0):
    return read_mot("\n".join(f"{n},{i},{left},0,10,20,1" for n, i in enumerate(identities, 1)))


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (walk([7, 7, 7, 7]), 100),
        (walk([7, 7, 7, 8]), 75),
        (walk([7]), 40),
        (walk([7, 7, 7, 7], left=4), 0),
        (walk([]), 0),
    ],
)
def test_idf1_pairs_each_person_with_one_track(found, expected):
    assert idf1(walk([1, 1, 1, 1]), found) == expected


def crowd(seed):
    """Six people who jostle, and tracks that miss them, stray, swap and start again."""
    random = np.random.RandomState(seed)  # Its stream is frozen, unlike a Generator's.
    frames, people = np.divmod(np.arange(6 * 80), 6)
    lefts = (6 * np.arange(6) + random.normal(0, 1, (80, 6)).cumsum(axis=0)).ravel()
    boxes = lefts[:, None] * [1, 0, 1, 0] + [0, 0, 20, 50]
    names = np.concatenate([random.permutation(9)[:6] for _ in range(4)]).reshape(4, 6)
    tracks, strayed = names[frames // 20, people], boxes + random.normal(0, 3, boxes.shape)
    true, seen = random.rand(2, len(frames)) < [[0.9], [0.8]]
    return (
        Tracks(frames[true] + 1, people[true], boxes[true], true[true]),
        Tracks(frames[seen] + 1, tracks[seen], strayed[seen], seen[seen]),
    )


@pytest.mark.parametrize(
    ("seed", "expected"), list(enumerate([45.762712, 47.445255, 41.119221, 43.532338, 53.284672]))
)
def test_idf1_equals_trackevals(seed, expected):
    """The figures are from `trackeval.metrics.Identity` 1.3.0, which needs a second OpenCV."""
    assert idf1(*crowd(seed)) == pytest.approx(expected, abs=1e-6)


def test_a_track_is_charged_with_the_frames_of_its_second_person():
    truth = walk([1, 1, 1, 2, 2, 3, 4, 4])
    assert frames_of_a_second_person(truth, walk([7] * 6 + [8] * 2)).tolist() == [2, 0]
    assert frames_of_a_second_person(truth, walk([7] * 8, left=4)).tolist() == [0]


@pytest.mark.parametrize(
    ("lefts", "expected"),
    [
        ([0, 50], 100),
        ([0], 50),
        ([100, 0, 50], 100),  # The hidden person is no error.
        ([200, 0, 50], 200 / 3),
        ([0, 0, 50], 250 / 3),  # A second box on one person is.
        ([], 0),
    ],
)
def test_ap50_of_boxes_in_falling_order_of_score(lefts, expected):
    truth = read_mot("1,1,0,0,10,20,1\n1,2,50,0,10,20,1\n1,3,100,0,10,20,0")
    boxes = np.reshape([[left, 0, left + 10, 20] for left in lefts], (-1, 4))
    assert ap50([(truth, boxes, -np.arange(len(lefts)))]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("allowed", "pairs"), [([[1, 0], [1, 0]], 1), ([[1, 1], [1, 0]], 2), ([[], []], 0), ([], 0)]
)
def test_each_row_needs_a_column_of_its_own(allowed, pairs):
    assert most_pairs(np.array(allowed, bool)) == pairs


def test_only_one_part_of_the_page_is_rewritten():
    page = "a\n<!-- x -->\nold\n<!-- /x -->\n<!-- y -->\nkept\n<!-- /y -->\n"
    figures = table([{"one": "1"}, {"two": "2"}])
    assert figures == "| one | two |\n| --- | --- |\n| 1   |     |\n|     | 2   |"
    assert with_figures(page, "x", figures) == page.replace("old", figures)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_command_is_charged_for_its_children_and_its_failure_is_not_hidden():
    child = "import time; held = b'x' * 100_000_000; time.sleep(0.3); print('done')"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    usage = run([sys.executable, "-c", parent])
    assert 100 < usage.peak_mb < 160
    assert usage.output == "done\n"
    with pytest.raises(SystemExit, match="the cause"):
        run([sys.executable, "-c", "raise SystemExit('the ' + 'cause')"])


@pytest.mark.data
def test_the_terrace_test_has_64_probes_and_judges_by_the_true_box(data):
    terrace = Terrace(data)
    probes = terrace.probes()
    assert len(probes) == 64
    probe = probes[0]
    people = Clip(data / "terrace" / f"{probe.searched_camera}.mp4").truth().at(1200)
    verdicts = [terrace.is_right(probe, 1199 / FPS, box) for box in people.boxes_xyxy]
    assert any(verdicts)
    assert verdicts == list(people.identities == probe.identity)
