"""Cameras on their side or upside down, in recordings and live."""

import time
from itertools import islice

import av
import numpy as np
import pytest

from ssf_reid import Site
from ssf_reid.config.stages import CaptureSettings
from ssf_reid.detection import orientation as rules
from ssf_reid.detection.detector import Detector
from ssf_reid.detection.orientation import Orientation, OrientationCheck
from ssf_reid.pictures import read_picture
from ssf_reid.pipeline.live.orientation import kept_upright
from ssf_reid.pipeline.replay import orientation
from ssf_reid.records import FrameInfo
from ssf_reid.storage import database, erasures, sightings, turns
from ssf_reid.video.decoding import Still
from ssf_reid.video.sampling import FrameSampler
from ssf_reid.video.turns import turned
from tests.footage import HEIGHT, WIDTH, Walk, scene, write_video
from tests.staging import LEFT_HALF, Stage, frames_of, left_is_black

WALKS = [Walk(1, 0.4, 4)]
TOP_HALF = [[[0, 0], [1, 0], [1, 0.5], [0, 0.5]]]


def write(path, pictures, turn, crf="0"):
    """By default without loss, as a camera sends them whose picture needs this turn."""
    timed = ((n / 5, turned(picture, -turn)) for n, picture in enumerate(pictures))
    return f"door={write_video(path, timed, fps=5, crf=crf)}"


def mounted(path, turn, walks=WALKS):
    return write(path, [scene(walks, n / 5) for n in range(22)], turn)


def settings(folder, text):
    (file := folder / "pipeline.toml").write_text(f"[cameras.door]\n{text}\n")
    return file


def paths(site):
    with database.opened(site.folder) as db:
        return [sightings.path_of(db, each.sighting) for each in site.sightings()]


def alike(a, b):
    return a.shape == b.shape and np.abs(a.astype(float) - b).mean() < 3


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    site = Site(folder / "site")
    assert site.index([mounted(folder / "a.mp4", 0)]).warnings == ()
    return site


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_turned_camera_gives_the_clean_result_and_says_so(clean, tmp_path, turn):
    source = mounted(tmp_path / "a.mp4", turn)
    (warning,) = Site(tmp_path / "site").index([source]).warnings
    assert f"turned {turn} degrees clockwise" in warning
    site = Site(tmp_path / "site")
    assert site.index([source]).files[0].state == "known"
    assert len(paths(site)) == 1 and alike(paths(site)[0], paths(clean)[0])
    shown = [s.footage.still(1) for s in (site, clean)]
    assert alike(*map(read_picture, shown))
    (_, first), *_ = frames_of(site.footage.clip(1), tmp_path)
    assert first.shape[:2] == read_picture(site.footage.latest("door")).shape[:2] == (HEIGHT, WIDTH)


def test_doctor_says_that_a_camera_is_on_its_side(tmp_path):
    source = mounted(tmp_path / "a.mp4", 90, [Walk(1, 0, 3)])
    (finding,) = Site(tmp_path / "site").doctor([source]).cameras
    assert "on its side" in finding.note and not finding.problem


def test_the_setting_overrules_and_stored_sightings_stay_until_a_redo(clean, tmp_path):
    site, source = Site(tmp_path / "site"), mounted(tmp_path / "a.mp4", 180)
    assert site.index([source], pipeline=settings(tmp_path, "rotate = 0")).warnings == ()
    before = paths(site)
    assert alike(read_picture(site.footage.latest("door", boxes=False))[:8], _sent_top(180))
    (warning,) = site.index([source], pipeline=settings(tmp_path, "rotate = 180")).warnings
    assert "`rotate` is not applied to 1 recording" in warning
    assert before and np.array_equal(paths(site), before)
    assert site.index([source], redo=True).warnings == ()
    assert alike(paths(site)[0], paths(clean)[0])


def _sent_top(turn):
    return turned(scene([], 0), -turn)[:8]


def test_a_mask_keeps_its_place_when_the_picture_is_turned(tmp_path):
    site, source = Site(tmp_path / "site"), mounted(tmp_path / "a.mp4", 270, [Walk(1, 0, 4, 0.62)])
    file = settings(tmp_path, f"masks = {TOP_HALF}\nrotate = 270")
    site.index([source], pipeline=file)
    clip = [frame for _, frame in frames_of(site.footage.clip(1), tmp_path)]
    assert all(map(left_is_black, [*clip, site.footage.still(1), site.footage.latest("door")]))
    (shown,) = site.footage.regions()["door"].masks
    assert set(shown) == {(0, 0), (0.5, 0), (0.5, 1), (0, 1)}
    assert site.footage.under_masks("door").wholly == []


def test_a_mask_drawn_on_the_upright_picture_covers_what_it_was_drawn_on(tmp_path):
    site = Site(tmp_path / "site")
    site.index([mounted(tmp_path / "a.mp4", 90, [Walk(1, 0, 4, 0.12, 0.36)])])
    site.footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    assert left_is_black(site.footage.still(1)) and left_is_black(site.footage.latest("door"))
    assert not read_picture(site.footage.crop(1)).any()
    assert site.footage.under_masks("door").wholly == [1]


def test_someone_erased_stays_erased_and_covered_when_a_redo_turns_the_picture(tmp_path):
    site, source = Site(tmp_path / "site"), mounted(tmp_path / "a.mp4", 90)
    site.index([source])
    site.erase([1])

    def erased_after(rotate):
        site.index([source], pipeline=settings(tmp_path, f"rotate = {rotate}"), redo=True)
        with database.opened(site.folder) as db:
            return erasures.traces(db, "door", 0, 4e9)[0].boxes_xyxy[0]

    upright, upside_down = erased_after(90), erased_after(270)
    assert list(upside_down) == list([WIDTH, HEIGHT] * 2 - upright[[2, 3, 0, 1]])
    assert list(erased_after('"auto"')) == list(upright) and not site.sightings()


def test_a_remounted_camera_is_checked_again_and_its_old_footage_stays(clean, tmp_path):
    site = Site(tmp_path / "site")
    site.index([mounted(tmp_path / "2026-01-01_10-00-00.mp4", 90)])
    assert site.index([mounted(tmp_path / "2026-01-02_10-00-00.mp4", 0)]).warnings == ()
    for sighting in (1, 2):
        assert alike(*map(read_picture, (site.footage.still(sighting), clean.footage.still(1))))


def test_someone_who_lies_in_one_place_does_not_turn_the_camera(tmp_path):
    rocking = [Walk(1, n, n + 1, *[(0.5, 0.53), (0.53, 0.5)][n % 2]) for n in range(5)]
    assert Site(tmp_path / "site").index([mounted(tmp_path / "a.mp4", 90, rocking)]).warnings == ()


def test_an_upright_cameras_empty_footage_is_read_once(tmp_path, monkeypatch):
    read = []
    monkeypatch.setattr(orientation, "replay", lambda *given, **_: read.append(given) or [])
    late = [Walk(1, 2, 4.4)]
    assert Site(tmp_path / "site").index([mounted(tmp_path / "a.mp4", 0, late)]).files[0].sightings
    assert not read


def test_files_before_the_first_person_are_turned_too(tmp_path):
    (folder := tmp_path / "door").mkdir()
    for hour, walks in enumerate([[], WALKS, [Walk(2, 0.4, 4)]]):
        mounted(folder / f"2026-01-01_1{hour}-00-00.mp4", 180, walks)
    site = Site(tmp_path / "site")
    assert [file.sightings for file in site.index([str(folder)]).files] == [0, 1, 1]
    with database.opened(site.folder) as db:
        assert [turns.recording_turn(db, n) for n in (1, 2, 3)] == [180] * 3


def test_consecutive_files_with_different_turns_are_each_made_upright(tmp_path):
    (folder := tmp_path / "door").mkdir()
    for name, turn in (("a", 90), ("b", 0), ("c", 180)):
        mounted(folder / f"{name}.mp4", turn)
    site = Site(tmp_path / "site")
    assert [file.sightings for file in site.index([f"door={folder}"]).files] == [1, 1, 1]
    with database.opened(site.folder) as db:
        assert [turns.recording_turn(db, n) for n in (1, 2, 3)] == [90, 0, 180]


def test_a_camera_whose_two_sides_score_alike_is_left_with_a_warning(tmp_path):
    pictures = [scene(WALKS, n / 5) for n in range(22)]
    both = [np.vstack([picture, turned(picture, 180)]) for picture in pictures]
    (warning,) = Site(tmp_path / "site").index([write(tmp_path / "a.mp4", both, 90)]).warnings
    assert "which side is unclear" in warning


def live(turn, usual):
    sampler = FrameSampler(CaptureSettings(), turn=usual)
    pictures = (turned(scene(WALKS, n / 5), -turn) for n in range(20))
    sent = (sampler(Still(p), FrameInfo("door", n / 5, n), False) for n, p in enumerate(pictures))
    return list(kept_upright(sent, sampler))


@pytest.mark.parametrize(("turn", "usual"), [(90, 0), (180, 0), (0, 270)])
def test_a_live_camera_is_turned_before_anyone_is_tracked_the_wrong_way_up(caplog, turn, usual):
    frames = live(turn, usual)
    (change,) = [n for n, frame in enumerate(frames) if frame.info.last]
    assert sum(frame.pixels is not None for frame in frames[1:change]) <= 1
    assert frames[-1].info.turn == turn and np.array_equal(frames[-1].pixels, scene(WALKS, 3.8))
    assert "`rotate`" in caplog.text


def test_an_upright_camera_costs_a_few_looks(monkeypatch, caplog):
    looks, look = [], Detector.__call__
    monkeypatch.setattr(Detector, "__call__", lambda *given: looks.append(1) or look(*given))
    frames = live(0, 0)
    assert all(frame.pixels is not None for frame in frames[2:]) and not caplog.text
    assert 0 < len(looks) <= 8


@pytest.mark.data
def test_real_footage_on_its_side_gives_the_clean_result(data, tmp_path):
    with av.open(data / "pets09/view1.avi") as file:
        frames = islice(file.decode(video=0), 0, 50, 2)
        pictures = [frame.to_ndarray(format="bgr24") for frame in frames]
    found = []
    for turn in (0, 270):
        site = Site(tmp_path / f"site{turn}")
        assert len(site.index([write(tmp_path / f"{turn}.mp4", pictures, turn)]).warnings) == bool(
            turn
        )
        found.append(sorted(path[0, 2:].round(-1).tolist() for path in paths(site)))
    assert len(found[0]) == len(found[1]) >= 4 and np.abs(np.subtract(*found)).max() <= 10


def test_a_live_sighting_keeps_its_turn_and_its_masks_when_the_camera_is_remounted(tmp_path):
    stage = Stage(tmp_path)
    (old, _), (new, _) = stage.live(1, time.time() - 600), stage.live(2, turn=180)
    footage = stage.site.footage
    footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    assert all(map(left_is_black, [footage.still(new), footage.crop(new), footage.latest("door")]))
    assert left_is_black(turned(read_picture(footage.still(old)), 180))
    assert left_is_black(turned(read_picture(footage.crop(old)), 180))


@pytest.mark.data
def test_people_who_score_better_upside_down_while_they_stand_are_judged_as_they_walk(data):
    sampler, check = FrameSampler(CaptureSettings()), OrientationCheck()
    with av.open(data / "clips/one-by-one.mp4") as file:
        for n, frame in enumerate(islice(file.decode(video=0), 0, 700, 4)):
            picture = turned(frame.to_ndarray(format="bgr24"), 180)
            check.see(sampler(Still(picture), FrameInfo("door", 0.4 * n, n), False))
            if check.over:
                break
    assert check.orientation() == Orientation(180, sure=True)


def test_a_camera_that_may_be_upside_down_is_not_left_in_silence(monkeypatch):
    monkeypatch.setattr(rules, "TURNING_LEAD", np.inf)
    sampler, check = FrameSampler(CaptureSettings()), OrientationCheck()
    for n in range(20):
        picture = turned(scene(WALKS, n / 5), 180)
        check.see(sampler(Still(picture), FrameInfo("door", n / 5, n), False))
    assert check.orientation().turn == 0
    assert check.orientation().note("door") == "door may be upside down; set its `rotate`"


@pytest.mark.parametrize("turn", [90, 180])
def test_lines_and_areas_are_drawn_on_the_upright_picture(clean, tmp_path, turn):
    site = Site(tmp_path / "site")
    site.index([mounted(tmp_path / "a.mp4", turn)])
    place = {"line": "0.7,0.5 0.7,1", "area": "0,0.7 0.5,0.7 0.5,1 0,1"}
    (found,), (right,) = (each.sightings_at("door", **place) for each in (site, clean))
    assert found.dwell_s == pytest.approx(right.dwell_s, abs=0.2) and len(found.crossings) == 1
