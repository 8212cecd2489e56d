import shutil
import threading
import time
from dataclasses import replace

import pytest

from ssf_reid import InputError, Site, SiteError
from ssf_reid.pipeline.upkeep import tidy
from ssf_reid.privacy.checks import check_site
from ssf_reid.storage import backups, database
from ssf_reid.storage.disk import locked
from ssf_reid.storage.outbox import enrol
from ssf_reid.storage.removals import delete_sightings
from tests.footage import Walk
from tests.privacy.test_erasure import scraps_of
from tests.released.copies import copy_released
from tests.released.inventory import inventory
from tests.staging import LEFT_HALF, PASSWORD, found_in

NEWS = "SELECT * FROM events WHERE type GLOB 'sighting.*'"


@pytest.fixture
def saved(stage):
    """The backup of a site with sightings 1 to 4."""
    for person in range(4):
        stage.live(person % 2, time.time() - 900 + 30 * person)
    stage.site.accounts.add("ada", "operator", PASSWORD)
    stage.site.backup(stage.folder / "site.backup", reason="nightly")
    return stage.folder / "site.backup"


def numbers(site):
    with database.opened(site.folder) as db:
        assert not db.execute("PRAGMA foreign_key_check").fetchall()
    return sorted(sighting.sighting for sighting in site.sightings())


def test_a_backup_is_private_logged_and_never_overwrites(stage, saved):
    assert saved.stat().st_mode & 0o777 == 0o600
    for place, fault in ((saved, "already there"), (saved.parent / "no" / "b", "cannot write")):
        with pytest.raises(InputError, match=fault):
            stage.site.backup(place)
    (entry,) = stage.site.audit.entries(action="backup")
    assert (entry.reason, entry.details["count"]) == ("nightly", 4)
    assert sorted(path.name for path in stage.folder.iterdir()) == ["site", "site.backup"]


@pytest.mark.parametrize("place", ["site", "moved"])
def test_all_that_a_released_site_holds_comes_back(tmp_path, place):
    site, restored = Site(copy_released(tmp_path).site), Site(tmp_path / place)
    before = inventory(site)
    site.backup(tmp_path / "b")
    restored.restore(tmp_path / "b")
    assert inventory(restored) == before
    assert restored.audit.entries()[0].action == "restore"
    assert check_site(restored.folder) == []
    assert {path.stat().st_mode & 0o077 for path in restored.folder.iterdir()} == {0}


def test_backups_made_while_cameras_write_hold_all_that_was_stored_before(stage):
    stored, ended = [stage.live(0)[0]], threading.Event()

    def write():
        while not ended.is_set():
            stored.append(stage.live(1, time.time() - 5000 + len(stored))[0])

    with database.opened(stage.site.folder):  # So that the log is never merged on closing.
        (camera := threading.Thread(target=write)).start()
        try:
            for n in range(3):
                before = list(stored)
                stage.site.backup(stage.folder / f"{n}.backup")
                (copy := Site(stage.folder / str(n))).restore(stage.folder / f"{n}.backup")
                assert numbers(copy)[: len(before)] == before
        finally:
            ended.set()
            camera.join()


def test_a_restore_undoes_no_erasure_and_reuses_no_number(stage, saved):
    site, scraps = stage.site, scraps_of(stage.site, 2)
    newer = stage.live(0)[0]
    site.mark(1, same=[3])
    assert site.erase([newer], dry_run=True).backups == []
    assert site.erase([2], reason="request 31").backups == [str(saved)]
    tidy(site.folder)
    site.search(sightings=[1])
    with database.opened(site.folder) as running:
        enrol(running, ["a sink"])
        assert site.restore(saved, dry_run=True).dropped == [newer] == numbers(site)[-1:]
        done = site.restore(saved)
        assert not running.execute(NEWS).fetchall()
        assert not found_in(site.folder, scraps)
        assert (done.sightings, done.erased, numbers(site)) == (3, 1, [1, 3, 4])
        newest = stage.live(0)[0]
        assert running.execute(NEWS).fetchall()
    assert newest > newer and site.confirmed(1) == [1]
    assert {match.sighting for match in site.search(sightings=[1])} == {3, 4, newest}
    assert site.audit.entries(sighting=2)[0].reason == "request 31"


def test_a_restore_keeps_todays_users_holds_masks_and_the_longer_retention(stage, saved):
    site, token = stage.site, stage.site.credentials.new_token("ada")
    site.accounts.remove("ada")
    site.holds.add([1], "case 7")
    site.footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    site.retention.set_days(1)
    assert len(site.restore(saved).notes) == 2
    assert site.accounts.users() == [] and site.credentials.holder(token, "token") is None
    assert site.holds.active()[0].sightings == [1]
    assert site.footage.regions()["door"].masks and site.retention.policy().days == 30


def test_a_still_that_went_with_a_newer_sighting_does_not_come_back(stage, saved):
    stage.site.erase([stage.live(5, stage.site.sighting(4).start.timestamp() + 3)[0]])
    stage.site.restore(saved)
    with database.opened(stage.site.folder) as db:
        assert [row[0] for row in db.execute("SELECT sighting FROM stills")] == [1, 2, 3]


def test_a_person_erased_under_a_later_number_does_not_come_back(stage):
    (old, kept), updates = stage.recorded("hall", [Walk(1, 0, 1), Walk(2, 2, 3)], 3)
    stage.site.backup(stage.folder / "b")
    with database.opened(stage.site.folder) as db:
        delete_sightings(db, [old])
    stage.site.erase(stage.store("hall", replace(updates[0], key="found again")))
    assert stage.site.restore(stage.folder / "b").erased == 1
    assert numbers(stage.site) == [kept]


def test_a_person_erased_from_a_newer_recording_stays_barred(stage, saved):
    (gone, _), updates = stage.recorded("hall", [Walk(1, 0, 1), Walk(2, 2, 3)], 3)
    stage.site.erase([gone])
    stage.site.restore(saved)
    assert numbers(stage.site) == [1, 2, 3, 4]
    erased, other = stage.store("hall", *(replace(u, key=f"new {u.key}") for u in updates))
    assert erased is None and other


def test_a_restore_is_refused_where_it_would_destroy_a_held_sighting_or_another_site(stage, saved):
    stage.site.holds.add([stage.live(5)[0]], "case 7")
    with pytest.raises(SiteError, match="a hold keeps 1 sighting newer"):
        stage.site.restore(saved)
    with locked(stage.site.folder, "index"), pytest.raises(SiteError, match="is at work"):
        stage.site.restore(saved)
    other = Site(copy_released(stage.folder / "other").site)
    with pytest.raises(SiteError, match="is not the site"):
        other.restore(saved)
    assert numbers(stage.site) == [1, 2, 3, 4, 5]
    assert not stage.site.audit.entries(action="restore")
    assert not list(stage.site.folder.glob(".restoring*"))


@pytest.mark.parametrize(
    "spoil",
    [lambda b: b[:-5000], lambda b: b[:-900] + b"\x55" + b[-899:], lambda b: b"", lambda b: b[:80]],
)
def test_a_damaged_backup_changes_nothing(stage, saved, spoil):
    saved.write_bytes(spoil(saved.read_bytes()))
    with pytest.raises(InputError, match=r"damaged|not a file that"):
        stage.site.restore(saved)
    assert numbers(stage.site) == [1, 2, 3, 4]


@pytest.mark.parametrize("lost_bytes", [1, 4096, 50_000, 10**9])
def test_a_database_cut_short_is_noticed_and_restored_without_the_erased(stage, saved, lost_bytes):
    site, path = stage.site, stage.site.folder / "site.db"
    newer = stage.live(0)[0]
    site.erase([2])
    path.write_bytes(path.read_bytes()[:-lost_bytes])
    with pytest.raises(SiteError, match=r"damaged.*ssf-reid restore"):
        site.sightings()
    assert "damaged" in check_site(site.folder)[0]
    site.restore(saved)
    assert numbers(site) == [1, 3, 4] and stage.live(0)[0] > newer
    assert "damaged-site.db is beyond erasure" in check_site(site.folder)[0]


def test_a_backup_put_in_the_databases_place_says_what_it_is(stage, saved):
    shutil.copy(saved, stage.site.folder / "site.db")
    with pytest.raises(SiteError, match="it is a backup"):
        stage.site.sightings()


def test_a_restore_over_the_site_puts_back_rows_that_were_changed_or_added(stage, saved):
    before = stage.site.sightings()
    with database.opened(stage.site.folder) as db:
        db.execute("UPDATE sightings SET quality = quality / 2 WHERE id = 2")
    stage.site.mark(1, different=[3])
    stage.site.restore(saved)
    assert stage.site.sighting(2).quality == before[1].quality
    assert stage.site.marks(1).different == () and numbers(stage.site) == [1, 2, 3, 4]


@pytest.mark.parametrize("stop_at", [0, 0.55])
def test_progress_rises_and_what_it_raises_stops_the_work(stage, saved, monkeypatch, stop_at):
    def progress(done):
        heard.append(done)
        if done > stop_at:
            raise KeyboardInterrupt

    monkeypatch.setattr(backups, "_STEPS_A_REPORT", 50)
    stage.live(1)
    for work, file in ((stage.site.backup, stage.folder / "new"), (stage.site.restore, saved)):
        heard = []
        with pytest.raises(KeyboardInterrupt):
            work(file, progress=progress)
        assert heard == sorted(heard) and heard[-1] <= 1
    assert sorted(path.name for path in stage.folder.iterdir()) == ["site", "site.backup"]
    assert numbers(stage.site) == [1, 2, 3, 4, 5]
