import os
import shutil
import stat

import av
import cv2
import numpy as np
import pytest

from ssf_reid import InputError, ReidError, Site, SiteError, UsageError
from ssf_reid.detection.boxes import iou
from ssf_reid.pipeline import stages
from ssf_reid.storage import database
from ssf_reid.video.decoding import Decoded
from tests.blocks import NOON
from tests.footage import Walk, film, portrait, scene, write_video

VISITS = [Walk(1, 0.5, 3), Walk(2, 14, 17, 0.88, 0.12), Walk(1, 26, 29)]


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return film(tmp_path_factory.mktemp("clip") / "door.ts", VISITS, 30, container="mpegts")


@pytest.fixture(scope="module")
def indexed(clip, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("indexed") / "site")
    site.index([clip], start=NOON)
    return site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")


def facts(site):
    return [(s.camera, s.start, s.end, s.offset_s, s.box, s.open) for s in site.sightings()]


def test_each_visit_is_one_sighting_at_the_right_time_and_place(indexed):
    for sighting, walk in zip(indexed.sightings(), VISITS, strict=True):
        assert (sighting.start - NOON).total_seconds() == pytest.approx(walk.start_s, abs=0.45)
        assert (sighting.end - NOON).total_seconds() == pytest.approx(walk.end_s, abs=0.45)
        assert iou(np.array([sighting.box]), np.array([walk.box(sighting.offset_s)])) > 0.6


def test_one_search_finds_both_visits_of_a_person(indexed):
    first, other, second = (sighting.sighting for sighting in indexed.sightings())
    found = [match.sighting for match in indexed.search(portrait(1), crop=True)]
    assert set(found[:2]) == {first, second} and found[2] == other


def test_mot_lines_cover_every_frame_of_a_visit(indexed):
    rows = np.array([line.split(",") for line in indexed.mot()], float)
    second = rows[rows[:, 1] == indexed.sightings()[1].sighting]
    assert (np.diff(rows[:, 0]) >= 0).all() and (np.diff(second[:, 0]) == 1).all()
    boxes = np.hstack([second[:, 2:4], second[:, 2:4] + second[:, 4:6]])
    truth = np.array([VISITS[1].box((frame - 1) / 10) for frame in second[:, 0]])
    assert len(second) > 22 and iou(boxes, truth).diagonal().mean() > 0.7


def test_a_site_is_private(indexed):
    for path in (indexed.folder, *indexed.folder.rglob("*")):
        assert not stat.S_IMODE(path.stat().st_mode) & 0o077, path


def test_a_file_is_known_by_its_content_not_its_name(indexed, clip, site, tmp_path):
    shutil.copytree(indexed.folder, site.folder)
    renamed = shutil.copy(clip, tmp_path / "other name.bin")
    assert [file.state for file in site.index([renamed]).files] == ["known"]
    assert facts(site) == facts(indexed)
    newer = film(tmp_path / clip.name, [Walk(3, 0.5, 3)], 3, container="mpegts")
    assert [(file.state, file.sightings) for file in site.index([newer]).files] == [("new", 1)]


@pytest.mark.parametrize("batches", [1, 2, 3])
def test_an_interrupted_run_picks_up_with_the_same_result(
    indexed, clip, site, power_cut_after, batches
):
    with power_cut_after(batches):
        site.index([clip], start=NOON)
    assert site.index([clip]).files[0].state == "resumed"
    assert facts(site) == facts(indexed)


def test_a_file_that_has_grown_is_picked_up_where_it_ended(indexed, clip, site, tmp_path):
    growing, whole = tmp_path / "door.ts", clip.read_bytes()
    growing.write_bytes(whole[: len(whole) // 2])
    site.index([growing], start=NOON)
    before = site.sightings()
    assert len(before) == 2 and before[1].end < indexed.sightings()[1].end
    growing.write_bytes(whole)
    reached = []
    site.index([growing], progress=lambda camera, done, total: reached.append(done))
    assert facts(site) == facts(indexed) and reached[0] >= 10
    assert [s.sighting for s in site.sightings()[:2]] == [s.sighting for s in before]


def test_a_track_carries_across_segments_and_a_bad_one_is_reported(site, tmp_path):
    folder = tmp_path / "gate"
    folder.mkdir()
    for start_s in (0, 2, 4):
        name = f"ch1_20260314_12000{start_s}.mp4"
        film(folder / name, [Walk(1, 0.5, 5.5)], start_s + 2, start_s)
    (folder / "ch1_20260314_130000.mp4").write_bytes(b"junk" * 500)
    (folder / "notes.txt").write_text("not footage")
    report = site.index([folder])
    (sighting,) = site.sightings()
    assert [file.time_source for file in report.files] == ["name"] * 3
    assert len(report.failures) == 1 and "130000" in report.failures[0]
    assert sighting.camera == "gate" and (sighting.end - sighting.start).total_seconds() > 4.4
    assert int(list(site.mot())[-1].split(",")[0]) > 50


@pytest.mark.parametrize(("later", "count"), [(Walk(1, 0.5, 5.5), 1), (Walk(1, 2.5, 8), 2)])
def test_undated_files_are_one_run_only_if_the_picture_runs_on(site, tmp_path, later, count):
    film(tmp_path / "gate1.mp4", [Walk(1, 0.5, 5.5)], 3)
    film(tmp_path / "gate2.mp4", [later], 6, 3)
    (tmp_path / "other.mp4").write_bytes(b"junk")
    report = site.index({"gate": tmp_path / "gate*"})
    assert not report.failures and len(report.files) == 2
    assert len(site.sightings()) == count


def test_a_copy_in_another_container_or_cut_short_adds_nothing(indexed, clip, site, tmp_path):
    shutil.copytree(indexed.folder, site.folder)
    with av.open(clip) as source, av.open(tmp_path / "copy.mp4", "w") as copy:
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in (packet for packet in source.demux() if packet.size):
            packet.stream = stream
            copy.mux(packet)
    (tmp_path / "short.ts").write_bytes(clip.read_bytes()[: clip.stat().st_size // 2])
    for name in ("copy.mp4", "short.ts"):
        assert [file.state for file in site.index([tmp_path / name]).files] == ["known"]
    assert facts(site) == facts(indexed)


def test_a_growing_segment_does_not_double_a_sighting_from_the_one_before(site, tmp_path):
    folder, walks = tmp_path / "gate", [Walk(1, 0.5, 7.5)]
    folder.mkdir()
    film(folder / "20260314_120000.ts", walks, 3, container="mpegts")
    last = film(folder / "20260314_120003.ts", walks, 8, 3, container="mpegts")
    whole = last.read_bytes()
    last.write_bytes(whole[: len(whole) // 2])
    site.index([folder])
    last.write_bytes(whole)
    site.index([folder])
    (sighting,) = site.sightings()
    assert (sighting.end - sighting.start).total_seconds() > 6.4


def test_a_folder_of_frames_is_read_in_number_order_at_the_given_rate(site, tmp_path):
    (tmp_path / "frames").mkdir()
    for n in range(15):
        cv2.imwrite(tmp_path / "frames" / f"{n}.jpg", scene([Walk(1, 0, 3)], n / 5))
    (file,) = site.index([tmp_path / "frames"], source_fps=5).files
    assert (file.duration_s, file.sightings) == (3, 1) and "5 frames a second" in file.notes[0]


@pytest.mark.parametrize("stage", [stages.DetectStage, stages.CropStage, stages.LinkStage])
def test_a_failing_stage_ends_the_run_with_its_cause(clip, site, monkeypatch, stage):
    monkeypatch.setattr(stage, "__call__", lambda self, item: 1 / 0)
    with pytest.raises(ReidError, match=f"{stage.__name__.lower()} stage.*ZeroDivision"):
        site.index([clip])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (b"Dear Sir,\n" * 900, "not a video"),
        (b"#EXTM3U\n#EXT-X-TARGETDURATION:9\n#EXTINF:9,\nother.ts\n", "not a video"),
        (cv2.imencode(".jpg", portrait(1))[1].tobytes(), "not a video"),
    ],
    ids=["missing", "empty", "text", "playlist", "photo"],
)
def test_what_is_not_a_video_gets_one_line(indexed, tmp_path, content, cause):
    before, path = facts(indexed), tmp_path / "bad.mp4"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=rf"^cannot index .*bad\.mp4: .*{cause}[^\n]*$"):
        indexed.index([path])
    assert facts(indexed) == before and indexed.cameras() == ["door"]


def test_two_sources_with_one_name_are_refused(site):
    with pytest.raises(UsageError, match="both be named 'door'"):
        site.index(["a/door.mp4", "b/door.avi"])
    assert not site.folder.exists()


def test_any_file_name_will_do(site, tmp_path):
    name = os.fsdecode(b"rtsp:%03d=[x] \xff\n\xe9\x96\x80.mp4")
    path = film(tmp_path / "plain.mp4", [Walk(1, 0, 2)], 2).rename(tmp_path / name)
    site.index([path])
    assert site.sightings()[0].source.endswith("門.mp4")


def test_a_still_scene_is_not_converted_or_analysed(site, tmp_path, monkeypatch):
    calls, bgr = [], Decoded.bgr
    monkeypatch.setattr(Decoded, "bgr", lambda self: calls.append(1) or bgr(self))
    site.index([film(tmp_path / "empty.mp4", [], 10)])
    assert len(calls) == 5 and not site.sightings()


def test_masks_hide_people_and_zones_ignore_them(site, tmp_path):
    left = "[[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]"
    (tmp_path / "p.toml").write_text(f"cameras.a.masks = {left}\ncameras.b.ignore = {left}")
    for camera, person in (("a", 1), ("b", 2)):
        clip = film(tmp_path / f"{camera}.mp4", [Walk(person, 0, 4)], 4)
        site.index([clip], start=NOON, pipeline=tmp_path / "p.toml" if camera == "a" else None)
    assert [s.camera for s in site.sightings()] == ["a", "b"]
    assert all((s.start - NOON).total_seconds() > 1.6 for s in site.sightings())


def test_infrared_switching_on_makes_no_false_sightings_and_marks_grey_ones(site, tmp_path):
    def seen(time_s):
        picture = scene([Walk(1, 0, 2), Walk(2, 5, 7)], time_s)
        return picture if time_s < 3.5 else cv2.convertScaleAbs(picture[..., [1, 1, 1]], alpha=1.3)

    site.index([write_video(tmp_path / "night.mp4", ((n / 10, seen(n / 10)) for n in range(75)))])
    assert [sighting.grey for sighting in site.sightings()] == [False, True]


def test_a_small_person_in_a_large_frame_is_found(site, tmp_path):
    walk, size = Walk(1, 0, 3, 0.4, 0.47), (1920, 1080)
    timed = ((n / 5, scene([walk], n / 5, size, 60)) for n in range(12))
    site.index([write_video(tmp_path / "wide.mp4", timed, fps=5)])
    (sighting,) = site.sightings()
    assert iou(np.array([sighting.box]), np.array([walk.box(sighting.offset_s, size, 60)])) > 0.5


def test_times_are_corrected_without_indexing_again(site, tmp_path):
    site.index({"door": film(tmp_path / "2026-03-14T12.00.00Z.mp4", [Walk(1, 0, 2)], 2)})
    assert site.sightings()[0].start == NOON
    for offset, seconds in (("-1h30m", -5400), ("90s", 90)):
        site.retime("door", offset=offset)
        assert (site.sightings()[0].start - NOON).total_seconds() == seconds
    site.retime("door", start="2026-03-15 12:00Z")
    sighting = site.sightings(since="2026-03-15 11:00Z")[0]
    assert ((sighting.start - NOON).days, sighting.time_source) == (1, "given")


def test_descriptors_of_different_kinds_never_mix(indexed, clip, tmp_path):
    (tmp_path / "p.toml").write_text("describe.blocks.count = 4")
    with pytest.raises(SiteError, match="reindex"):
        indexed.index([clip], pipeline=tmp_path / "p.toml")
    assert indexed.search(portrait(1), crop=True)


def test_a_site_from_a_later_release_is_refused(indexed, site):
    shutil.copytree(indexed.folder, site.folder)
    with database.opened(site.folder) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(SiteError, match=r"format 99.*upgrade"):
        site.sightings()


def test_a_full_disk_gives_a_clear_message_and_harms_nothing(indexed, clip, site, monkeypatch):
    connect = database.connect

    def cramped(path):
        db = connect(path)
        if path.name == database.FILE_NAME:
            db.execute("PRAGMA max_page_count = 1")  # As many as it has now.
        return db

    with monkeypatch.context() as patch, pytest.raises(SiteError, match="disk is full"):
        patch.setattr(database, "connect", cramped)
        site.index([clip], start=NOON)
    site.index([clip], start=NOON)
    assert facts(site) == facts(indexed)
