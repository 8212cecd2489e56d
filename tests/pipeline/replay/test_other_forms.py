"""Erasures, holds and masks stay on their footage when it comes again at another rate or size."""

from datetime import timedelta

import cv2
import numpy as np
import pytest

from ssf_reid.pictures import read_picture
from ssf_reid.storage import recordings
from ssf_reid.storage.database import opened
from tests.blocks import FPS, NOON, TOP_LANE, Block, film, scene, shows, who
from tests.footage import write_video

PEOPLE = [Block(0, 1, 5), Block(1, 2, 7), Block(2, 8, 12)]


@pytest.fixture
def door(tmp_path):
    return film(tmp_path / "door.mp4", PEOPLE, 0, 13)


@pytest.fixture
def larger(tmp_path):
    """The footage of `door`, twice as tall and three times as wide."""
    timed = ((at_s, scene(PEOPLE, at_s).repeat(2, 0).repeat(3, 1)) for at_s in np.arange(65) / FPS)
    return write_video(tmp_path / "larger.mp4", timed, fps=FPS)


def erase_first(site, how):
    if how == "by name":
        site.erase([site.number_of(0)])
    else:
        site.erase(camera="door", since=NOON, until=NOON + timedelta(seconds=7.5))


def shown_beside(site, sighting, person):
    """Whether someone can be seen in another's still."""
    hsv = cv2.cvtColor(read_picture(site.footage.still(sighting, box=False)), cv2.COLOR_BGR2HSV)
    return ((np.abs(hsv[..., 0] - 12.0 * person) < 4) & (hsv[..., 1] > 150)).mean() > 0.003


@pytest.mark.parametrize("slower", [0.5, 1.25])
@pytest.mark.parametrize("how", ["by name", "by period"])
def test_erasures_and_holds_follow_their_frames_to_another_rate(site, door, how, slower):
    site.index({"door": door}, start=NOON)
    erase_first(site, how)
    site.holds.add([held := site.number_of(2)], "a case")
    site.index({"door": door}, redo=True, source_fps=FPS / slower)
    left = PEOPLE[1:] if how == "by name" else PEOPLE[2:]
    assert shows(site, [Block(b.person, slower * b.start_s, slower * b.end_s) for b in left])
    assert site.number_of(2) == held == site.number_of(who(site.footage.still(held, box=False)))
    assert how == "by period" or not shown_beside(site, site.number_of(1), 0)


def test_a_gap_in_the_timestamps_is_allowed_for_at_another_rate(site, tmp_path):
    times_s = np.arange(13 * FPS) / FPS
    timed = ((at_s + 60 * (at_s >= 6), scene([PEOPLE[0], PEOPLE[2]], at_s)) for at_s in times_s)
    site.index({"door": (path := write_video(tmp_path / "a.mp4", timed, fps=FPS))}, start=NOON)
    site.erase([site.number_of(0)])
    site.holds.add([site.number_of(2)], "a case")
    site.index({"door": path}, redo=True, source_fps=FPS)
    assert shows(site, PEOPLE[2:])


@pytest.mark.parametrize("between", ["nothing", "forget", "retime"])
def test_a_larger_export_of_the_same_footage_doubles_nobody_and_brings_nobody_back(
    site, door, larger, between
):
    site.index({"door": door}, start=NOON)
    site.erase([site.number_of(0)])
    if between == "forget":
        site.forget("door")
    site.index({"door": larger}, start=NOON)
    if between == "retime":
        site.retime("door", file="door.mp4", start=NOON - timedelta(hours=1))
        site.forget("door", file="door.mp4")
        site.index({"door": larger}, redo=True)
    assert shows(site, PEOPLE[1:]) and not shown_beside(site, site.number_of(1), 0)


@pytest.mark.parametrize("again", ["as another camera", "at another rate", "both"])
@pytest.mark.parametrize("how", ["by name", "by period"])
def test_a_restore_keeps_out_whoever_was_erased_from_the_footage_in_another_form(
    site, door, tmp_path, how, again
):
    site.index({"gate" if again != "at another rate" else "door": door}, start=NOON)
    site.backup(tmp_path / "backup")
    if again != "at another rate":
        site.forget("gate")
    rate = FPS if again == "as another camera" else FPS / 2
    site.index({"door": door}, start=NOON, redo=True, source_fps=rate)
    if how == "by name":
        site.erase([site.number_of(2)])
    else:
        site.erase(camera="door", since=NOON + timedelta(seconds=7.6 * FPS / rate))
    site.restore(tmp_path / "backup")
    assert shows(site, PEOPLE[:2])
    site.index({site.sightings()[0].camera: door}, redo=True)
    assert shows(site, PEOPLE[:2])


def test_a_redo_under_a_new_name_keeps_the_mask_unless_it_is_taken_off(site, door):
    site.index({"door": door}, f"cameras.door.masks = {TOP_LANE}", start=NOON)
    (warning,) = site.index({"gate": door}, redo=True).warnings
    assert "gate takes over the masks of door" in warning and shows(site, PEOPLE[1:])
    assert site.audit.entries(action="regions changed")[0].details["camera"] == "gate"
    assert not site.index({"yard": door}, "cameras.yard.masks = []", redo=True).warnings
    assert shows(site, PEOPLE)


def test_the_cameras_of_a_store_get_the_masks_that_were_set_for_its_name(site, tmp_path):
    for view, name in enumerate(("door", "hall")):
        film(tmp_path / "nvr" / "2026-03-14" / "12" / name / "00.00.mp4", PEOPLE, 0, 6, view)
    report = site.index({"nvr": tmp_path / "nvr"}, f"cameras.nvr.masks = {TOP_LANE}")
    assert site.counts() == {1: 2} and len(report.warnings) == 2
    assert all("takes over the masks of nvr" in warning for warning in report.warnings)


def test_a_mask_that_is_set_later_for_a_stores_name_reaches_its_cameras(site, tmp_path):
    def record(minute):
        for view, name in enumerate(("door", "hall")):
            path = tmp_path / "nvr" / "2026-03-14" / "12" / name / f"0{minute}.00.mp4"
            film(path, PEOPLE, minute / 5, 6, view)
        return {"nvr": tmp_path / "nvr"}

    site.index(record(0))
    site.index(record(1), f"cameras.nvr.masks = {TOP_LANE}")
    assert all(site.footage.regions()[each.camera].masks for each in site.sightings())
    assert sorted(person for person, start_s, _ in site.seen().values() if start_s > 30) == [1, 1]


def test_a_redo_under_a_new_name_keeps_an_ignored_zone(site, door):
    site.index({"door": door}, f"cameras.door.ignore = {TOP_LANE}", start=NOON)
    (warning,) = site.index({"gate": door}, redo=True).warnings
    assert "gate takes over" in warning and shows(site, PEOPLE[1:])


def test_a_restore_keeps_out_whoever_was_erased_from_a_larger_export(site, door, larger, tmp_path):
    site.index({"door": door}, start=NOON)
    site.backup(tmp_path / "backup")
    site.forget("door")
    site.index({"door": larger}, start=NOON)
    site.erase([site.number_of(0)])
    site.restore(tmp_path / "backup")
    assert shows(site, PEOPLE[1:])


def test_a_segment_is_retimed_with_the_one_that_its_sighting_runs_on_into(site, tmp_path):
    for start_s, end_s in ((0, 4), (4, 8), (8, 13)):
        film(tmp_path / "door" / f"2026-03-14_12-00-0{start_s}.mp4", PEOPLE, start_s, end_s)
    site.index({"door": tmp_path / "door"})
    site.holds.add([held := site.number_of(1)], "a case")
    early = NOON - timedelta(seconds=96)
    assert site.retime("door", file="2026-03-14_12-00-04.mp4", start=early) == 2
    site.index({"door": tmp_path / "door"}, redo=True)
    moved = [Block(b.person, b.start_s - 100, b.end_s - 100) for b in PEOPLE[:2]]
    assert shows(site, [*moved, PEOPLE[2]]) and site.number_of(1) == held


@pytest.mark.parametrize("given", [0, 1])
def test_a_clock_offset_moves_a_given_segment_with_the_one_that_shares_its_sighting(
    site, tmp_path, given
):
    for start_s, end_s in ((0, 4), (4, 8), (8, 13)):
        film(tmp_path / "door" / f"2026-03-14_12-00-0{start_s}.mp4", PEOPLE, start_s, end_s)
    site.index({"door": tmp_path / "door"})
    with opened(site.folder) as db:
        for stored in (recordings.known(db)[n] for n in (given, 2)):
            recordings.update(db, stored.id, time_source="given")
    for offset_s in (-100, 0):
        assert site.retime("door", offset=offset_s) == 2
        site.index({"door": tmp_path / "door"}, redo=True)
        moved = [Block(b.person, b.start_s + offset_s, b.end_s + offset_s) for b in PEOPLE[:2]]
        assert shows(site, [*moved, PEOPLE[2]])
