"""Floors just under the measured figures, so that no camera stage can collapse unnoticed."""

import itertools

import cv2
import pytest

from benchmarks.clips import Clip, Tracks
from benchmarks.metrics import ap50
from benchmarks.tracking import measure
from ssf_reid import Site
from ssf_reid.detection.detector import Detector
from tests.footage import write_video

pytestmark = pytest.mark.data


@pytest.mark.parametrize(
    ("name", "step", "floor"),
    [("terrace/c0.mp4", 60, 84), ("pets09/view1.avi", 40, 94), ("venice2/venice2.mp4", 60, 58)],
)
def test_the_detectors_ap50(data, name, step, floor):
    clip, detector = Clip(data / name), Detector()
    truth, frames = clip.truth(), []
    for frame, picture in clip.pictures(range(1, truth.frames.max() + 1, step)):
        found = detector(picture, 0.02)
        frames.append((truth.at(frame), found.boxes_xyxy, found.scores))
    assert ap50(frames) >= floor


def test_terraces_sightings_are_pure_and_join_into_its_people(data, tmp_path):
    clip = Clip(data / "terrace" / "c0.mp4")
    figures = measure(clip.path, clip.truth(), 5, tmp_path)
    assert figures.mixed <= 1 and figures.sightings <= 23 and figures.idf1_by_person >= 80, figures


def test_pets_is_not_cut_into_needless_pieces(data, tmp_path):
    clip = Clip(data / "pets09" / "view1.avi")
    whole = clip.truth()
    truth = Tracks(*(column[whole.frames <= 300] for column in vars(whole).values()))
    figures = measure(clip.opening(300, tmp_path / "pets.mp4"), truth, 5, tmp_path)
    assert figures.mixed == 0 and figures.sightings <= 14 and figures.idf1 >= 84, figures


def test_visitors_seen_from_the_chest_up_are_found_by_whole_body_photos(data, tmp_path):
    frames = itertools.islice(Clip(data / "clips" / "one-by-one.mp4").decode(), 60, 300, 2)
    whole = [frame.to_ndarray(format="bgr24") for frame in frames]
    close = (cv2.resize(picture[:144, 330:586], (768, 432)) for picture in whole)
    write_video(tmp_path / "door.mp4", zip(itertools.count(0, 0.2), close), fps=5)
    site = Site(tmp_path / "site")
    site.index({"door": tmp_path / "door.mp4"})
    visitors = [found.sighting for found in site.sightings()]
    assert [site.search(whole[n])[0].sighting for n in (35, 115)] == visitors


def shop_front(data, folder, settings):
    (folder / "pipeline.toml").write_text(settings)
    site = Site(folder / "site")
    for minute, clip in enumerate(sorted((data / "caviar").glob("*front*"))[1:]):
        start = f"2027-03-14 09:{2 * minute:02}"
        site.index({"front": clip}, start=start, pipeline=folder / "pipeline.toml")
    return site


def test_a_shops_coat_rack_is_seldom_taken_for_a_person(data, tmp_path):
    site, rack = shop_front(data, tmp_path, ""), pytest.approx((310, 74, 324, 113), abs=5)
    assert site.sightings() and not site.fixtures()
    assert len([found for found in site.sightings() if found.box == rack]) <= 1


def test_a_rack_that_is_detected_is_learned_across_recordings(data, tmp_path):
    site = shop_front(data, tmp_path, "[track]\nstart_score = 0.3\n")
    learned = site.fixtures()
    for rack in (264, 67, 282, 112), (283, 80, 302, 127):
        assert pytest.approx(rack, abs=5) in [fixture.box for fixture in learned]
    left_out = {sighting for fixture in learned for sighting in fixture.sightings}
    assert len(left_out) >= 12
    assert not left_out & {found.sighting for found in site.sightings()}
