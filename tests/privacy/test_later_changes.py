"""Erasures, masks and watches hold through splits, renames, new times and restores."""

import time
from dataclasses import replace
from datetime import timedelta

import pytest

from ssf_reid import Case
from ssf_reid.config.stages import DescribeSettings
from ssf_reid.identity.calibration_file import stated_of
from ssf_reid.models.describer import load_describer
from ssf_reid.privacy import removal
from ssf_reid.search import refresh
from ssf_reid.storage import database, gallery, reindex
from tests.blocks import NOON, TOP_LANE, Block, film, shows
from tests.footage import Walk, portrait
from tests.staging import LEFT_HALF, found_in, left_is_black


def two_in_one(stage):
    """A live sighting whose first 4 s show one person, and its last 4 s another."""
    origin_s = time.time() - 600
    walks = (Walk(1, 0, 8), Walk(1, 0, 3), Walk(2, 5, 8))
    whole, first, second = (stage.update(walk, origin_s) for walk in walks)
    (number,) = stage.store("door", replace(whole, crops=first.crops + second.crops))
    return number, second.crops[0].jpeg


def test_a_restore_leaves_out_the_erased_part_of_a_sighting_that_was_split_since(stage):
    (number, jpeg), site = two_in_one(stage), stage.site
    site.backup(saved := stage.folder / "b")
    kept, other = site.split(number, 4)
    site.holds.add([number], "case 7")
    assert found_in(site.folder, [jpeg[-200:]])
    site.erase([other.sighting])
    for _ in range(2):
        site.restore(saved)
        assert [(s.sighting, s.start, s.end) for s in site.sightings()] == [
            (1, kept.start, kept.end)
        ]
        assert len(site.crops(number)) == 1 and not found_in(site.folder, [jpeg[-200:]])


def test_a_restore_to_a_new_folder_leaves_out_a_sighting_whose_part_was_erased(stage):
    (number, _), site = two_in_one(stage), stage.site
    site.backup(saved := stage.folder / "b")
    site.erase([site.split(number, 4)[1].sighting])
    (site.folder / database.FILE_NAME).write_bytes(b"damaged" * 999)
    assert site.restore(saved).erased == 1 and not site.sightings()


def test_erasing_a_part_lists_the_backups_and_exports_of_the_whole(stage):
    (number, _), site = two_in_one(stage), stage.site
    site.backup(saved := stage.folder / "b")
    site.export(stage.folder / "a.zip", Case([number], blur=False))
    part = site.split(number, 4)[1].sighting
    assert [entry.action for entry in site.audit.entries(sighting=part)] == ["split"]
    erasure = site.erase([part])
    assert (erasure.backups, len(erasure.exports)) == ([str(saved)], 1)


def test_a_restore_keeps_a_cameras_new_name_with_its_masks_and_erasures(stage):
    site, (held, _), (gone, _) = stage.site, stage.live(1), stage.live(2)
    site.holds.add([held], "case 7")
    site.backup(saved := stage.folder / "b")
    site.rename_camera("door", "gate")
    site.footage.set_regions("gate", masks=LEFT_HALF, ignore=[])
    site.erase([gone])
    still = site.footage.still(held)
    for _ in range(2):
        site.restore(saved)
        assert site.cameras() == ["gate"] and site.footage.still(held) == still


def test_a_restore_keeps_the_masks_of_a_recording_that_went_to_another_camera(site, tmp_path):
    door = film(tmp_path / "a.mp4", [Block(0, 0, 5)], 0, 6)
    site.index({"wrong": door}, start=NOON)
    site.backup(saved := tmp_path / "b")
    site.index({"door": door}, start=NOON, redo=True)
    site.footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    site.restore(saved)
    assert left_is_black(site.footage.still(1, box=False))


def test_a_restore_does_not_bring_expired_sightings_back_into_an_erased_period(stage):
    site, at_s = stage.site, time.time() - 5 * 86400
    stage.live(1, at_s), stage.live(2)
    site.backup(saved := stage.folder / "b")
    site.retention.set_days(2)
    site.erase(camera="door")
    site.restore(saved)
    assert not site.sightings()


def test_a_case_that_goes_with_an_erasure_is_logged_and_is_not_restored(stage):
    site, (number, _) = stage.site, stage.live(1)
    case = site.cases.open("case 7", wearing="red top").case
    site.cases.add_note(case, "Comes every Monday")
    site.backup(saved := stage.folder / "b")
    site.cases.mark(case, same=[number])
    site.erase([number], reason="asked")
    site.restore(saved)
    assert not site.cases.all()
    (entry,) = site.audit.entries(action="case deleted")
    assert (entry.reason, entry.details["case"]) == ("case 7", case)


def test_an_erasure_names_the_persons_other_sightings_and_logs_the_watch_that_it_ends(stage):
    site, (first, second) = stage.site, (stage.live(1, time.time() - s)[0] for s in (900, 600))
    site.mark(first, same=[second])
    watched(stage, first)
    assert site.erase([first]).same_people == [second]
    assert [entry.details["watch"] for entry in site.audit.entries(action="watch ended")] == [1]


def test_erasing_after_a_redo_lists_the_backups_from_before_it(site, tmp_path):
    door = film(tmp_path / "a.mp4", [Block(0, 0, 3)], 0, 4)
    site.index({"door": door}, start=NOON)
    site.backup(saved := tmp_path / "b")
    site.index({"door": door}, redo=True)
    assert site.erase([site.number_of(0)]).backups == [str(saved)]


def test_someone_erased_stays_out_of_the_next_segment_when_theirs_was_deleted(site, tmp_path):
    blocks, folder = [Block(0, 1, 11), Block(1, 2, 11), Block(2, 6, 12)], tmp_path / "door"
    first = film(folder / "20250101_000000.mp4", blocks, 0, 6)
    site.index({"door": folder}, start=NOON)
    site.erase([site.number_of(0)])
    first.unlink()
    film(folder / "20250101_000006.mp4", blocks, 6, 12)
    for redo in (False, True):
        site.index({"door": folder}, start=NOON, redo=redo)
        assert site.counts() == {1: 2, 2: 1}


def watched(stage, *sightings):
    """A watch for these, and a later sighting that has raised its alert."""
    later, _ = stage.live(9)
    watch = stage.site.watch(sightings=sightings, reason="lost", expires="7d").watch
    with database.opened(stage.site.folder) as db:
        sql = "INSERT INTO alerts VALUES (NULL, ?, ?, ?, 1, 1, 1)"
        db.execute(sql, (watch, later, time.time()))


def test_a_watch_goes_on_when_one_of_its_sightings_expires_and_its_alerts_outlast_it(stage):
    site = stage.site
    old, newer = (stage.live(1, time.time() - days * 86400)[0] for days in (20, 10))
    watched(stage, old, newer)
    site.retention.set_days(15)
    assert [list(watch.sightings) for watch in site.watches()] == [[newer]]
    site.retention.set_days(5)
    site.retention.sweep()
    assert not site.watches() and len(site.alerts()) == 1


def test_forgetting_a_recording_keeps_the_alerts_of_a_watch_for_someone_in_it(stage):
    ids, _ = stage.recorded("hall", [Walk(1, 0, 2)], 3)
    watched(stage, *ids)
    stage.site.forget("hall")
    assert not stage.site.watches() and len(stage.site.alerts()) == 1


def test_a_renamed_cameras_folder_keeps_its_times(site, tmp_path):
    blocks, folder = [Block(0, 0, 3), Block(1, 6, 9)], tmp_path / "door"
    first = film(folder / "20250101_000000.mp4", blocks, 0, 5)
    site.index({"door": folder}, start=NOON)
    site.rename_camera("door", "gate")
    first.unlink()
    film(folder / "20250101_000005.mp4", blocks, 5, 10)
    site.index({"gate": folder}, start=NOON)
    assert shows(site, blocks)


@pytest.mark.parametrize("move", ["retime", "camera"])
def test_someone_erased_across_two_files_stays_out_of_the_second_when_it_moves(
    site, tmp_path, move
):
    blocks, folder = [Block(0, 1, 11), Block(1, 7, 11)], tmp_path / "door"
    film(folder / "20250101_000000.mp4", blocks, 0, 6)
    second = film(folder / "20250101_000006.mp4", blocks, 6, 12)
    site.index({"door": folder}, start=NOON)
    site.erase([site.number_of(0)])
    if move == "retime":
        site.retime("door", start=NOON + timedelta(hours=1), file=second.name)
    site.index({"door" if move == "retime" else "hall": second}, redo=True)
    assert site.counts() == {1: 1}


def test_someone_erased_across_two_files_stays_out_when_an_offset_moves_only_one(site, tmp_path):
    blocks, folder = [Block(0, 1, 11), Block(1, 7, 11)], tmp_path / "door"
    film(folder / "20260314_120000.mp4", blocks, 0, 6)
    site.index({"door": folder})
    second = film(folder / "20260314_120006.mp4", blocks, 6, 12)
    site.index({"door": second}, start=NOON + timedelta(seconds=6))
    site.erase([site.number_of(0)])
    assert site.retime("door", offset="-1h") == 1
    site.index({"door": second}, redo=True)
    assert site.counts() == {1: 1}


def test_an_erased_period_bars_footage_of_it_that_comes_later(site, tmp_path):
    blocks, folder = [Block(0, 0, 3), Block(1, 21, 24)], tmp_path / "door"
    film(folder / "20250101_000000.mp4", blocks, 0, 5)
    site.index({"door": folder}, start=NOON)
    since, until = (NOON + timedelta(seconds=at_s) for at_s in (15, 30))
    site.erase(camera="door", since=since, until=until)
    film(folder / "20250101_000020.mp4", blocks, 20, 25)
    site.index({"door": folder}, start=NOON)
    assert shows(site, blocks[:1])


@pytest.mark.parametrize("erased", [0, 1])
def test_the_part_of_a_split_that_was_not_erased_outlasts_indexing_again(site, tmp_path, erased):
    blocks, folder = [Block(0, 1, 15)], tmp_path / "door"
    film(folder / "20250101_000000.mp4", blocks, 0, 10)
    site.index({"door": folder}, start=NOON)
    parts = site.split(1, 4)
    site.erase([parts[erased].sighting])
    film(folder / "20250101_000010.mp4", blocks, 10, 16)
    wanted = [Block(0, 1, 5)] if erased else [Block(0, 5, 15)]
    site.index({"door": folder}, start=NOON)
    assert shows(site, wanted)
    site.index({"door": folder}, start=NOON, redo=True)
    assert shows(site, wanted)


@pytest.fixture
def split_in_second_file(site, tmp_path):
    """The backup of a site from before its one sighting was split, and the two parts."""
    for start_s in (0, 6):
        film(
            tmp_path / "door" / f"20250101_0000{start_s:02}.mp4",
            [Block(0, 1, 12)],
            start_s,
            start_s + 6,
        )
    site.index({"door": tmp_path / "door"}, start=NOON)
    site.backup(tmp_path / "b")
    return tmp_path / "b", site.split(1, 6)


def test_a_part_belongs_to_the_recording_that_it_starts_in(site, split_in_second_file):
    later = split_in_second_file[1][1].sighting
    frames = [int(line.split(",")[0]) for line in site.mot("door")]
    assert frames == list(range(6, 6 + len(frames))) and len(frames) > 50
    site.forget("door", file="20250101_000000.mp4")
    assert list(site.seen()) == [later]


def test_a_recorded_sighting_is_restored_as_cut_and_at_its_old_time(site, split_in_second_file):
    (saved, parts), before = split_in_second_file, site.seen()
    site.retime("door", start=NOON + timedelta(hours=1))
    site.erase([part.sighting for part in parts if part.sighting != 1])
    site.restore(saved)
    assert site.seen() == {1: before[1]}


def test_over_a_damaged_site_someone_erased_after_a_redo_stays_out(site, tmp_path):
    door = film(tmp_path / "a.mp4", [Block(0, 0, 3), Block(1, 0, 3)], 0, 4)
    site.index({"door": door}, start=NOON)
    site.backup(saved := tmp_path / "b")
    site.index({"door": door}, redo=True)
    site.erase([site.number_of(0)])
    (site.folder / database.FILE_NAME).write_bytes(b"damaged" * 999)
    site.restore(saved)
    assert site.counts() == {1: 1}
    assert site.erase([site.number_of(1)]).backups[-1] == str(site.folder / "damaged-site.db")


def test_restoring_an_older_backup_and_then_a_newer_one_loses_no_photo_and_no_watch(stage):
    site, (number, _) = stage.site, stage.live(1)
    site.backup(older := stage.folder / "older")
    case = site.cases.open("case 7", photos=[portrait(1)])
    watch = site.watch(sightings=[number], reason="lost", expires="7d")
    site.backup(newer := stage.folder / "newer")
    site.restore(older)
    assert not site.cases.all() and not site.watches()
    site.restore(newer)
    assert site.cases.get(case.case).photos == case.photos
    assert [found.watch for found in site.watches()] == [watch.watch]


def test_a_restore_brings_back_no_deleted_photo_and_no_ended_watch(stage):
    site, (number, _) = stage.site, stage.live(1)
    trimmed, deleted = (site.cases.open("case", photos=[portrait(1)] * 2) for _ in range(2))
    watched(stage, number)
    site.backup(saved := stage.folder / "b")
    site.cases.remove_photo(trimmed.case, trimmed.photos[0])
    site.cases.delete(deleted.case)
    site.unwatch(1)
    site.restore(saved)
    assert [case.photos for case in site.cases.all()] == [[], trimmed.photos[1:]]
    assert not site.watches() and len(site.alerts()) == 1


def test_someone_erased_after_their_recording_was_turned_is_not_restored(site, tmp_path):
    door = film(tmp_path / "a.mp4", [Block(0, 0, 3), Block(1, 0, 3)], 0, 4)
    site.index({"door": door}, "cameras.door.rotate = 0", start=NOON)
    site.backup(saved := tmp_path / "b")
    site.index({"door": door}, "cameras.door.rotate = 180", redo=True)
    site.erase([site.number_of(0)])
    for _ in range(2):
        site.restore(saved)
        assert site.counts() == {1: 1}
    site.index({"door": door}, redo=True)
    assert site.counts() == {1: 1}


def test_expired_sightings_that_a_restore_brings_back_are_found(stage, monkeypatch):
    monkeypatch.setattr(refresh, "LEAST_TAIL", 1)
    monkeypatch.setattr(removal, "LARGE_SITE_SIGHTINGS", 0)
    site, now_s = stage.site, time.time()
    old, _ = stage.live(1, now_s - 5 * 86400)
    probe, *_ = (stage.live(person, now_s - 900 + 30 * person)[0] for person in range(1, 5))
    monkeypatch.setattr(gallery, "latest_ids", lambda *_: [probe, probe + 1, probe + 2])
    site.backup(saved := stage.folder / "b")
    site.retention.set_days(2)
    assert len(site.sightings()) == 4
    site.restore(saved)
    site.retention.sweep()
    assert site.search(sightings=[probe])[0].sighting == old


@pytest.mark.parametrize("change", ["restore", "split"])
def test_an_unfinished_reindex_holds_up_no_other_change(stage, change):
    (number, _), site = two_in_one(stage), stage.site
    site.backup(saved := stage.folder / "b")
    with database.opened(site.folder) as db:
        reindex.stage(db, load_describer(DescribeSettings()), lambda *_: None)
    site.restore(saved) if change == "restore" else site.split(number, 4)
    assert len(site.sightings()) == (1 if change == "restore" else 2)


def test_a_removed_cameras_recordings_can_be_forgotten(stage):
    stage.recorded("hall", [Walk(1, 0, 2)], 3)
    stage.site.remove_camera("hall")
    stage.site.forget("hall")
    assert not stage.site.cameras()


def test_footage_that_comes_under_a_cameras_old_name_is_still_masked(site, tmp_path):
    site.index({"door": film(tmp_path / "a.mp4", [Block(0, 0, 3)], 0, 4)}, start=NOON)
    site.footage.set_regions("door", masks=TOP_LANE, ignore=[])
    site.backup(saved := tmp_path / "b")
    site.rename_camera("door", "gate")
    site.restore(saved)
    assert site.cameras() == ["gate"]
    later = film(tmp_path / "b.mp4", [Block(3, 10, 13), Block(1, 10, 13)], 10, 14)
    site.index({"door": later}, start=NOON + timedelta(hours=1))
    assert len(site.sightings(camera="door")) == 1


def test_people_and_the_log_follow_a_recording_that_is_moved_in_time(stage):
    site, walks = stage.site, [Walk(n, n - 1, n) for n in range(1, 5)]
    stage.recorded("hall", walks, 4)
    stage.recorded(
        "yard", [Walk(n, 4 - n, 5 - n) for n in range(1, 5)], 4, start="2027-03-01 09:00"
    )
    site.calibrate()
    assert len(site.people()) == 8
    site.retime("yard", start="2027-03-14 09:01", reason="its clock was reset")
    assert len(site.people()) == 4
    (entry,) = site.audit.entries(reason="clock was reset")
    assert (entry.details["was"], entry.details["now"]) == (
        "2027-03-01 09:00:00+00:00",
        "2027-03-14 09:01:00+00:00",
    )


def test_stated_travel_times_follow_a_renamed_camera(stage):
    stage.live(1), stage.live(1, camera="hall")
    (file := stage.folder / "c.toml").write_text('travel = [{cameras=["door","hall"], least_s=9}]')
    stage.site.calibrate(file)
    stage.site.rename_camera("door", "gate")
    with database.opened(stage.site.folder) as db:
        assert stated_of(db).between("gate", "hall").least_s == 9
