import csv
import hashlib
import io
import subprocess
import sys
import time
import zipfile
from contextlib import nullcontext

import cv2
import numpy as np
import pytest

from ssf_reid import Case, InputError
from ssf_reid.cases import bystanders, route_video
from ssf_reid.cases.frames import SceneFrame
from ssf_reid.detection.detector import NOBODY, Detections, Detector
from ssf_reid.pictures import read_picture
from ssf_reid.storage import database
from tests.footage import HEIGHT, WIDTH, Walk, scene
from tests.staging import LEFT_HALF, frames_of, left_is_black

HOSTILE = '=1+1 <img src=x onerror="alert(1)">/../$title'


def _detail(picture):
    return cv2.Laplacian(picture, cv2.CV_32F).var()


def exported(stage, case):
    path = stage.folder / f"{case.blur}-{case.blur_scene}.zip"
    done = stage.site.export(path, case)
    assert done.sha256 == hashlib.sha256(path.read_bytes()).hexdigest()
    assert path.stat().st_mode & 0o077 == 0
    with zipfile.ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def test_an_export_says_what_was_confirmed_and_keeps_names_as_text(stage):
    (sure,), _ = stage.recorded(HOSTILE, [Walk(1, 0, 1)], 1)
    maybe, _ = stage.live(1, 2e9)
    files = exported(stage, Case([maybe, sure], [sure], HOSTILE, HOSTILE))
    assert set(files) == {
        *("report.html", "sightings.csv", "SHA256SUMS", "clips/1.mp4", "route.mp4"),
        *("crops/1.jpg", "crops/2.jpg", "stills/1.jpg", "stills/2.jpg"),
    }
    sums = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    rows = csv.DictReader(io.StringIO(files["sightings.csv"].decode("utf-8-sig")))
    said = [(row["status"], row["camera"]) for row in rows]
    assert said == [("confirmed", f"'{HOSTILE}"), ("candidate", "door")]
    report = files["report.html"].decode()
    assert "appearance-based candidates" in report
    assert report.count("Confirmed by an operator") == report.count("not confirmed") == 1
    assert "<img src=x" not in report


@pytest.mark.parametrize("blur_scene", [False, True])
def test_bystanders_are_blurred_and_the_subject_is_not(stage, blur_scene):
    walks = [Walk(1, 0, 2, 0.2, 0.2), Walk(2, 0, 2, 0.8, 0.8)]
    (subject, _), _ = stage.recorded("hall", walks, 2)

    def detail(case):
        """Of the subject and the bystander, in the still and in the clip."""
        files = exported(stage, case)
        clip = frames_of(files["clips/1.mp4"], stage.folder)
        return [
            _detail(picture[y0 + 3 : y1 - 3, x0 + 3 : x1 - 3])
            for x0, y0, x1, y1 in (walk.box(1) for walk in walks)
            for picture in (read_picture(files["stills/1.jpg"]), clip[10][1])
        ]

    sharp, blurred = (
        detail(Case([subject], blur=False)),
        detail(Case([subject], blur_scene=blur_scene)),
    )
    assert blurred[:2] == pytest.approx(sharp[:2], rel=0.4)
    assert max(blurred[2:]) < 0.05 * min(sharp[2:])


@pytest.mark.parametrize("blur", [True, False])
def test_masks_apply_to_every_exported_picture(stage, blur):
    ids, _ = stage.recorded("hall", [Walk(1, 0, 2)], 2)
    stage.site.footage.set_regions("hall", masks=LEFT_HALF, ignore=[])
    files = exported(stage, Case(ids, blur=blur))
    clip = [frame for _, frame in frames_of(files["clips/1.mp4"], stage.folder)]
    assert all(map(left_is_black, [files["crops/1.jpg"], files["stills/1.jpg"], *clip]))


def test_the_report_says_that_a_cameras_clock_was_corrected(stage):
    ids, _ = stage.recorded("hall", [Walk(1, 0, 1)], 1, "20260314_120000.mp4", start=None)
    stage.site.retime("hall", offset="-1h")
    report = exported(stage, Case(ids, blur=False, clips=False))["report.html"].decode()
    assert "2026-03-14 11:00:00" in report and "file name, with -3,600 s added" in report


def test_a_missing_recording_is_owned_up_to(stage):
    ids, _ = stage.recorded("hall", [Walk(1, 0, 1)], 1, name="hall.mp4")
    (stage.folder / "hall.mp4").unlink()
    files = exported(stage, Case(ids))
    assert b"hall.mp4 cannot be shown: it has been moved" in files["report.html"]
    assert "crops/1.jpg" in files


def test_a_failed_export_replaces_nothing_and_leaves_nothing(stage):
    sighting, _ = stage.live(1)
    (taken := stage.folder / "taken.zip").write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        stage.site.export(taken, Case([sighting]))
    with pytest.raises(InputError, match="no sighting 99"):
        stage.site.export(stage.folder / "new.zip", Case([sighting, 99]))
    assert [path.read_text() for path in stage.folder.glob("*.zip")] == ["mine"]


def test_a_killed_export_leaves_no_file_and_does_not_block_the_retry(stage):
    ids, _ = stage.recorded("hall", [Walk(1, 0, 1)], 1)
    (folder := stage.folder / "out").mkdir()
    killed = (
        "import os, sys; from ssf_reid import Case, Site; Site(sys.argv[1]).export("
        "sys.argv[2], Case([1], blur=False), lambda done: done > 0.5 and os.kill(os.getpid(), 9))"
    )
    ended = subprocess.run([sys.executable, "-c", killed, stage.site.folder, folder / "a.zip"])
    assert (ended.returncode, list(folder.iterdir())) == (-9, [])
    assert stage.site.audit.entries(action="export") == []
    stage.site.export(folder / "a.zip", Case(ids, blur=False))
    assert list(folder.iterdir()) == [folder / "a.zip"]


def test_someone_erased_during_an_export_is_not_handed_over(stage):
    sighting, _ = stage.live(1)
    with pytest.raises(InputError, match="no sighting"):
        stage.site.export(
            stage.folder / "a.zip",
            Case([sighting], blur=False),
            lambda done: done == 1 and stage.site.erase([sighting]),
        )
    assert not (stage.folder / "a.zip").exists()


@pytest.mark.parametrize("recorded", [False, True])
@pytest.mark.parametrize("change", ["mask", "bystander", "someone an hour later"])
def test_an_export_is_withdrawn_if_it_shows_what_was_hidden_meanwhile(stage, recorded, change):
    if recorded:
        (subject, beside), _ = stage.recorded("door", [Walk(1, 0, 1), Walk(2, 1, 2)], 2)
    else:
        subject, beside = (stage.live(person, time.time() - 3600)[0] for person in (1, 2))
    site, later = stage.site, stage.live(3)[0]

    def meanwhile(done):
        if done == 1 and change == "mask":
            site.footage.set_regions("door", masks=[[(0, 0), (1, 0), (1, 0.2)]], ignore=[])
        elif done == 1:
            site.erase([beside if change == "bystander" else later])

    stands = change == "someone an hour later"
    with nullcontext() if stands else pytest.raises(InputError, match="export again"):
        site.export(stage.folder / "a.zip", Case([subject], blur=False), meanwhile)
    assert (stage.folder / "a.zip").exists() == stands


def test_someone_who_was_never_found_is_blurred_by_their_motion_but_a_clock_is_not():
    walk, random = Walk(2, 0, 4, 0.15, 0.85), np.random.default_rng(0)

    def frame(time_s):
        picture = cv2.resize(scene([walk], time_s), None, fx=2, fy=2)
        picture += random.integers(0, 8, picture.shape, np.uint8) * (picture < 240)
        cv2.putText(picture, f"09:00:0{time_s:.0f}", (8, 16), 0, 0.5, (255, 255, 255))
        return SceneFrame(100 + time_s, picture)

    frames = [frame(time_s) for time_s in np.arange(1, 3, 0.1)]
    shown = list(bystanders.blurred_in_clip(frames, lambda *_: NOBODY))
    assert [each.time_s for each in shown] == [each.time_s for each in frames]
    for before, after in zip(frames, shown, strict=True):
        x0, y0, x1, y1 = (2 * side for side in walk.box(before.time_s - 100, (WIDTH, HEIGHT)))
        changed = (before.picture != after.picture).any(axis=2)
        assert changed[y0:y1, (3 * x0 + x1) // 4 : (x0 + 3 * x1) // 4].mean() > 0.9
        assert not changed[:20, :100].any()


def test_a_still_hides_someone_who_was_never_found_but_moved(stage, monkeypatch):
    monkeypatch.setattr(Detector, "in_photo", lambda *_: NOBODY)
    subject, passer = Walk(1, 0, 2, 0.15, 0.15), Walk(2, 0, 2, 0.4, 0.9)
    (kept, missed), _ = stage.recorded("hall", [subject, passer], 2)
    with database.opened(stage.site.folder) as db:
        db.execute("DELETE FROM sightings WHERE id = ?", (missed,))
    x0, y0, x1, y1 = passer.box(1)
    sharp, blurred = (
        _detail(read_picture(exported(stage, case)["stills/1.jpg"])[y0:y1, x0:x1])
        for case in (Case([kept], blur=False, clips=False), Case([kept], clips=False))
    )
    assert blurred < 0.05 * sharp


def test_a_live_still_and_its_crop_hide_the_head_of_someone_tracked_in_front(stage, monkeypatch):
    monkeypatch.setattr(Detector, "in_photo", lambda *_: NOBODY)
    walks, now_s = [Walk(1, 0, 2, 0.5, 0.5), Walk(2, 0, 2, 0.55, 0.55)], time.time() - 60
    subject, _ = stage.store("door", *(stage.update(w, now_s, others=walks) for w in walks))
    sharp, blurred = (exported(stage, Case([subject], blur=blur)) for blur in (False, True))
    (x0, y0, _, y1), right = walks[1].box(1), walks[0].box(1)[2]
    head = np.s_[y0 + 4 : y0 + (y1 - y0) // 5, x0 + 2 : right - 4]
    for name, part in (("stills/1.jpg", head), ("crops/1.jpg", np.s_[8:56, -40:])):
        before, after = (_detail(read_picture(files[name])[part]) for files in (sharp, blurred))
        assert after < 0.2 * before


def test_a_head_in_front_of_the_subject_or_behind_is_blurred_though_only_the_detector_saw_it():
    picture = np.random.default_rng(0).integers(0, 255, (200, 200, 3), np.uint8)
    frame = SceneFrame(0, picture, np.array([0.4, 0.1, 0.6, 0.8]))
    for feet_px in (165, 130):
        found = Detections(2 * np.array([[90.0, 100, 110, feet_px]]), np.ones(1))  # Enlarged.
        (shown,) = bystanders.blurred_in_clip([frame], lambda *_, found=found: found)
        assert (shown.picture != picture)[101:106, 92:108].any(axis=2).mean() > 0.9
        assert (shown.picture == picture)[22:90, 82:118].all()


def test_the_route_says_which_of_its_times_are_guessed(stage, monkeypatch):
    captions = set()
    monkeypatch.setattr(route_video, "write_text", lambda _, text, *__: captions.add(text))
    (given,), _ = stage.recorded("hall", [Walk(1, 0, 1)], 1)
    (guessed,), _ = stage.recorded("yard", [Walk(1, 0, 1, 0.8, 0.2)], 1, "y.mp4", None)
    exported(stage, Case([given, guessed], blur=False))
    said = {("yard" in text, "(guessed)" in text) for text in captions}
    assert said == {(True, True), (False, False)}


def test_a_case_file_has_the_route_probe_notes_and_the_sources_hashes(stage):
    (late,), _ = stage.recorded("yard", [Walk(1, 0, 1, 0.8, 0.2)], 1, "y.mp4", "2027-03-14 09:05")
    (early, other), _ = stage.recorded("hall", [Walk(1, 0, 1), Walk(2, 1, 2)], 2, "h.mp4")
    site = stage.site
    case = site.cases.open("case 7", sightings=[late], photos=[site.crops(late)[0]]).case
    site.cases.mark(case, same=[early])
    site.cases.add_note(case, "Carries <b>a bag</b>")
    files = exported(stage, site.gathered(Case([other], blur=False), case=case))
    report = files["report.html"].decode()
    route = report[report.index("<h2>Route") : report.index("<h2>Notes")]
    assert route.index("hall") < route.index("yard") and f"<td>{other}</td>" not in route
    assert "Carries &lt;b&gt;a bag" in report and "probe/1.jpg" in files
    for name in ("y.mp4", "h.mp4"):
        assert hashlib.sha256((stage.folder / name).read_bytes()).hexdigest() in report
    lengths = {name: len(frames_of(files[name], stage.folder)) for name in files if "mp4" in name}
    assert lengths["route.mp4"] == lengths[f"clips/{early}.mp4"] + lengths[f"clips/{late}.mp4"]


def test_a_hold_of_any_size_is_exported_with_what_was_confirmed(stage):
    ids = stage.store("door", *(stage.update(Walk(1, 0, 1), 2e9 + 9 * n) for n in range(101)))
    stage.site.mark(ids[0], same=ids[1:3])
    hold = stage.site.holds.add(ids, "case 7").hold
    whole = stage.site.gathered(Case(blur=False, clips=False), hold=hold)
    assert b"101 sightings, 3 confirmed" in exported(stage, whole)["report.html"]
