import json
from datetime import timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import places as benchmark
from benchmarks.clips import Clip
from ssf_reid import InputError, Site, UsageError
from ssf_reid.cli.app import run
from ssf_reid.pictures import read_picture
from ssf_reid.search import sheet
from ssf_reid.search.places import bridged, parse_area, parse_line
from ssf_reid.search.walks import Walks
from ssf_reid.storage.database import opened
from ssf_reid.storage.paths import StoredPath
from ssf_reid.storage.settings import remember
from tests.footage import Walk

DOWN, LOWER_PART = "0.5,0 0.5,1", "0,0.65 1,0.65 1,1 0,1"
SQUARE = np.array([(0, 0), (10, 0), (10, 10), (0, 10)], float)
POINTS = st.lists(st.tuples(st.integers(-5, 15), st.integers(-5, 15)), min_size=1, max_size=6)


def walks(*paths, height=100):
    """Each takes a step a second."""
    owners = np.repeat(np.arange(len(paths)), [len(path) for path in paths])
    times_s = np.concatenate([np.arange(len(path), dtype=float) for path in paths])
    return Walks(owners, times_s, np.vstack(paths).T.astype(float), np.full(len(owners), height))


def crossed(*feet, line=((0, 0), (0, 100))):
    return walks(feet).crossings(np.array(line, float)).get(0, [])


def test_the_side_reached_is_as_seen_looking_along_the_line():
    assert crossed((-10, 50), (30, 50)) == [(0.25, "left")]
    assert crossed((-10, 50), (30, 50), line=((0, 100), (0, 0))) == [(0.25, "right")]
    assert crossed((50, 10), (50, -10), line=((0, 0), (100, 0))) == [(0.5, "left")]


def test_going_round_the_end_of_a_line_is_not_crossing_it():
    assert crossed((-20, 150), (20, 150), (20, 50), (-20, 50)) == [(2.5, "right")]


@pytest.mark.parametrize(
    ("xs", "sides"),
    [
        ((-20, -1, 1, -1, 1, 20), ["left"]),
        ((-20, -1, 1, -1, -20), []),
        ((-1, 1, -1, 1), []),
        ((-20, 0, 0, 20), ["left"]),
        ((-1, 20), ["left"]),
        ((-20, 20, -20), ["left", "right"]),
        ((5,), []),
    ],
)
def test_wavering_on_a_line_counts_at_most_once(xs, sides):
    assert [to for _, to in crossed(*((x, 50) for x in xs))] == sides


@given(POINTS)
def test_time_in_a_concave_area_agrees_with_dense_sampling(points):
    feet, times_s = np.add(points, (0.3, 0.6)), np.arange(len(points), dtype=float)
    ell = np.array([(0, 0), (10, 0), (10, 4), (4, 4), (4, 10), (0, 10)], float)
    x, y = (np.interp(np.arange(0.0005, times_s[-1], 0.001), times_s, axis) for axis in feet.T)
    inside = (np.minimum(x, y) > 0) & (np.maximum(x, y) < 10) & (np.minimum(x, y) < 4)
    assert walks(feet).dwells_s(ell).get(0, 0) == pytest.approx(inside.sum() / 1000, abs=0.02)


def test_someone_seen_once_in_an_area_was_there():
    assert walks([(15, 5)], [(5, 5)], [(-5, 5)]).dwells_s(SQUARE) == {1: 0}


@given(st.lists(POINTS, min_size=2, max_size=4))
def test_paths_laid_end_to_end_give_what_each_gives_alone(paths):
    line, together = np.array([(5.5, 0), (5.5, 10)]), walks(*paths, height=40)
    for n, alone in enumerate(walks(path, height=40) for path in paths):
        assert together.crossings(line).get(n) == alone.crossings(line).get(0)
        area = np.add(SQUARE, (0.3, 0.123))
        assert together.dwells_s(area).get(n, 0) == pytest.approx(alone.dwells_s(area).get(0, 0))


def test_only_a_short_gap_in_one_persons_path_is_bridged():
    def path(person, start_s, clock=0, x=50):
        rows = np.array([[at_s, 0, x, 0, x + 10, 30] for at_s in (0, 2)], "<f4")
        return StoredPath(
            0, person, "", 1, clock, start_s, start_s + 2, 0, None, None, rows.tobytes()
        )

    def starts(*paths):
        return [one.times_s[0] for one in bridged(paths, lambda _: (100, 100))]

    assert starts(path(1, 0), path(2, 3), path(1, 7), path(1, 20)) == [0, 3, 2, 20]
    assert starts(path(1, 0), path(1, 3, clock=9)) == [0, 3]
    assert starts(path(1, 0, x=0), path(1, 7, x=90)) == [0, 7]


@pytest.mark.parametrize(
    ("parse", "text", "complaint"),
    [
        (parse_line, "100,20 100,300", "not pixels"),
        (parse_line, "nan,0 1,1", "fractions"),
        (parse_line, "0.5,0.5 0.5,0.5", "two different points"),
        (parse_line, "0,0 1,1 0,1", "two different points"),
        (parse_line, "0,5,0 0,5,1", "X,Y points"),
        (parse_area, "", "three or more"),
        (parse_area, "0,0 0.5,0.5 1,1", "not in a row"),
        (parse_area, "0,0 1,0 0,1 1,1", "in order around it"),
        (parse_area, "0,0 " * 101, "up to 100"),
    ],
)
def test_a_bad_line_or_area_is_refused_with_its_cause(parse, text, complaint):
    with pytest.raises(UsageError, match=complaint):
        parse(text)


def test_points_may_be_typed_loosely():
    assert parse_line(" .5, 0 ;0.5 ,1 ").tolist() == parse_line([(0.5, 0), (0.5, 1)]).tolist()
    assert len(parse_area("0,0 1,0 1,1 0,1 0,0")) == 5


@pytest.fixture
def walked(stage):
    """One goes right, one goes left, and one keeps to the left. Each passes x = 0.5 half-way."""
    walks = [Walk(1, 0, 4, 0.2, 0.8), Walk(2, 5, 9, 0.8, 0.2), Walk(3, 10, 12, 0.15, 0.3)]
    stage.ids, _ = stage.recorded("door", walks, 12)
    return stage


@pytest.fixture
def command(walked, capsys):
    def call(*arguments, status=0):
        assert run(["sightings", *map(str, arguments), "--site", str(walked.site.folder)]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out)["sightings"] if "--json" in arguments else "".join(printed)

    return call


def test_crossings_and_dwell_come_from_stored_boxes_as_json_and_as_a_table(walked, command):
    first, second = command("--camera", "door", "--line", DOWN, "--json")
    assert [first["sighting"], second["sighting"]] == walked.ids[:2] and "dwell_s" not in first
    assert [one["crossings"][0]["to"] for one in (first, second)] == ["left", "right"]
    assert first["crossings"][0]["time"][:21] in ("2027-03-14T09:00:02.0", "2027-03-14T09:00:01.9")
    stood = command("--area", "0,0 0.35,0 0.35,1 0,1", "--json")
    assert [one["dwell_s"] for one in stood] == pytest.approx([1, 0.8, 1.8], abs=0.05)
    assert "crossings" not in stood[0]
    assert command("--line", DOWN).startswith("2 people; crossings: 1 to the left, 1 to the right")
    assert command("--area", "0,0 1,0 1,0.2") == "No sightings.\n"


def test_only_what_happened_within_the_period_counts(walked):
    start = walked.site.sighting(walked.ids[0]).start
    period = {"since": start + timedelta(seconds=3), "until": start + timedelta(seconds=8)}
    assert [one.sighting for one in walked.site.sightings_at("door", line=DOWN, **period)] == [2]
    stood = walked.site.sightings_at("door", area="0,0 1,0 1,1 0,1", **period)
    assert [one.dwell_s for one in stood] == pytest.approx([0.8, 3], abs=0.01)


def test_a_page_of_a_place_counts_every_page(walked):
    page = walked.site.sightings_at("door", area="0,0 1,0 1,1 0,1", skip=1, limit=1)
    assert ([one.sighting for one in page], page.total) == ([walked.ids[1]], 3)


def test_live_sightings_are_placed_whatever_the_cameras_size(stage):
    sighting, _ = stage.live(1, scale=4)
    assert [one.sighting for one in stage.site.sightings_at("door", line=DOWN)] == [sighting]
    assert stage.site.sightings_at("door", line="0.95,0 0.95,1") == []


def test_feet_under_a_ceiling_fisheye_are_at_the_inner_end_of_the_box(walked):
    box = np.array([[190.0, 300, 210, 380]])
    under = Walks.of_boxes(np.zeros(1, int), np.zeros(1), box, np.array([200, 200]))
    assert under.feet_xy.ravel() == pytest.approx([200, 300])
    before = [one.dwell_s for one in walked.site.sightings_at("door", area=LOWER_PART)]
    with opened(walked.site.folder) as db:
        remember(db, {"cameras": {"door": {"lens": "ceiling-fisheye"}}})
    after = [one.dwell_s for one in walked.site.sightings_at("door", area=LOWER_PART)]
    assert sum(after) < sum(before)


def test_a_place_needs_one_known_camera(walked, command):
    walked.live(1, camera="hall")
    assert "one --camera" in command("--line", DOWN, status=2)
    assert "--mot" in command("--camera", "door", "--line", DOWN, "--mot", status=2)
    with pytest.raises(InputError, match="no camera 'gate'"):
        walked.site.sightings_at("gate", line=DOWN)


def test_a_sheet_has_a_card_for_each_sighting_listed_up_to_a_limit(command, tmp_path, monkeypatch):
    for asked, cards in (((), 3), (("--line", DOWN), 2)):
        assert len(command(*asked, "--json", "--sheet", tmp_path / "all.png")) == cards
        assert read_picture(tmp_path / "all.png").shape[1] // sheet.CARD_WH[0] == cards
    monkeypatch.setattr(sheet, "MOST_CARDS", 2)
    assert "up to 2 sightings" in command("--sheet", tmp_path / "more.png", status=2)


@pytest.mark.data
def test_crossings_on_pets_are_within_a_tenth_of_the_ground_truths(data, tmp_path):
    clip, site = Clip(data / "pets09/view1.avi"), Site(tmp_path / "site")
    site.index({"pets": clip.path}, start=benchmark.START)
    found = benchmark.figures(site, "pets", clip)
    for counted in (found["found"].split()[0], found["paired"]):
        assert int(counted) == pytest.approx(int(found["true crossings"]), rel=0.1)
