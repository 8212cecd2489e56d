import multiprocessing
import os
import signal
import sqlite3
import threading
import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from ssf_reid import Case, InputError, Site, UsageError
from ssf_reid.identity.calibration import load
from ssf_reid.pictures import read_picture
from ssf_reid.pipeline.upkeep import tidy
from ssf_reid.privacy import removal
from ssf_reid.privacy.checks import notices
from ssf_reid.search import purge, refresh
from ssf_reid.search.snapshot import proven_snapshot, read_snapshot
from ssf_reid.storage import database, removals
from ssf_reid.storage.disk import locked
from ssf_reid.storage.outbox import enrol
from tests.footage import Walk, film
from tests.released.copies import copy_released
from tests.staging import found_in

SCRAP_BYTES = 24


def scraps_of(site, sighting):
    """Pieces from all through everything that is stored about how someone looked."""
    sql = (
        "SELECT c.jpeg, t.jpeg, c.embedding, c.colour, d.embedding, d.colour FROM crops c "
        "JOIN descriptors d USING (sighting) LEFT JOIN stills t USING (sighting) WHERE sighting = ?"
    )
    with database.opened(site.folder) as db:
        blobs = [blob for blob in db.execute(sql, (sighting,)).fetchone() if blob]
        others = db.execute(sql.replace("= ?", "!= ?"), (sighting,)).fetchall()
    elsewhere = b"".join(blob for row in others for blob in row if blob)
    scraps = {b[n : n + SCRAP_BYTES] for b in blobs for n in range(0, len(b) - SCRAP_BYTES, 97)}
    own = {scrap for scrap in scraps if scrap not in elsewhere and len(set(scrap)) > 12}
    assert found_in(site.folder, own)
    return own


def test_no_byte_of_an_erased_sighting_is_left_in_any_file(stage, monkeypatch):
    monkeypatch.setattr(refresh, "LEAST_TAIL", 1)  # So that there is a snapshot.
    site, now_s = stage.site, time.time()
    with database.opened(site.folder) as running:  # An open connection keeps the log alive.
        running.execute("SELECT * FROM sightings").fetchall()
        ids = [stage.live(n % 6, now_s - 1000 + 30 * n)[0] for n in range(12)]
        tidy(site.folder)
        site.watch(sightings=[ids[4]], reason="a test", expires="1h")
        scraps = scraps_of(site, ids[4])
        derived = {path: path.read_bytes() for path in site.folder.glob("[!.]*")}
        derived = {path: content for path, content in derived.items() if "site.db" not in path.name}
        assert derived
        assert len(found_in(site.folder, scraps)) > 0.9 * len(scraps) > 20

        erasure = site.erase([ids[4]])

        assert erasure.scrubbed
        assert not found_in(site.folder, scraps)
    assert not any(path.exists() and path.read_bytes() == old for path, old in derived.items())
    assert (len(erasure.watches), site.watches()) == (1, [])
    assert {m.sighting for m in site.search(sightings=ids[:1], top=50)} == {*ids[1:]} - {ids[4]}


def test_a_dry_run_tells_all_and_changes_nothing(stage):
    (gone, _), _ = stage.recorded("hall", [Walk(1, 0, 1), Walk(2, 1, 2)], 2, name="hall.mp4")
    exported = stage.site.export(stage.folder / "case.zip", Case([gone], clips=False))
    plan = stage.site.erase([gone], dry_run=True)
    assert (plan.cameras, plan.sources) == ({"hall": 1}, [str(stage.folder / "hall.mp4")])
    assert [past.sha256 for past in plan.exports] == [exported.sha256]
    assert len(stage.site.sightings()) == 2
    assert not stage.site.audit.entries(action="erase")


@pytest.mark.parametrize("chosen", [{}, {"sightings": [1], "camera": "door"}])
def test_an_unclear_choice_erases_nothing(stage, chosen):
    stage.live(1)
    with pytest.raises(UsageError, match="choose what to erase"):
        stage.site.erase(**chosen)
    assert len(stage.site.sightings()) == 1


def test_stills_that_may_show_them_go_and_are_not_stored_again(stage):
    now_s = time.time()
    gone, _ = stage.live(1, now_s - 100)
    beside, update = stage.live(2, now_s - 99, open=True)
    later, elsewhere = stage.live(3, now_s - 50)[0], stage.live(4, now_s - 99, "yard")[0]
    with database.opened(stage.site.folder) as db:
        db.execute("INSERT INTO latest_pictures VALUES ('door', '[]', ?)", (update.still,))
        assert stage.site.erase([gone]).stills == 1
        stage.store("door", replace(update, revision=2))
        assert {row[0] for row in db.execute("SELECT sighting FROM stills")} == {later, elsewhere}
        assert not db.execute("SELECT * FROM latest_pictures").fetchall()
    assert stage.site.sighting(beside)


@pytest.mark.parametrize("by_camera", [False, True])
def test_a_sighting_that_is_still_open_does_not_come_back(stage, by_camera):
    gone, update = stage.live(1, open=True)
    stage.site.erase(**{"camera": "door"} if by_camera else {"sightings": [gone]})
    longer = replace(update, revision=2, path=update.path * [100, 1, 1, 1, 1, 1])
    assert stage.store("door", update, longer) == [None, None]
    newcomer, _ = stage.live(2, time.time() + 30)
    with pytest.raises(InputError, match="has no still"):  # The erased person is still in view.
        stage.site.footage.still(newcomer)


def test_other_settings_do_not_find_an_erased_person_again_even_after_retiming(stage):
    walks = [Walk(1, 0, 3), Walk(2, 0, 3, 0.88, 0.12)]
    (gone, _), updates = stage.recorded("hall", walks, 3)
    stage.site.erase([gone])
    stage.site.retime("hall", start="2027-03-14 10:00")
    shifted = np.array([0, 0, 2, 3, 2, 3], np.float32)
    again = [
        replace(p, key=f"other {p.key}", start_s=p.start_s + 3600, path=p.path + shifted)
        for p in updates
    ]
    erased_one, passer_by = stage.store("hall", *again)
    assert erased_one is None
    assert passer_by


def test_indexing_the_file_again_brings_nobody_back(tmp_path):
    site, path = Site(tmp_path / "site"), tmp_path / "door.ts"
    walks = [Walk(1, 0, 3), Walk(2, 4, 7)]
    site.index([film(path, walks, 3, container="mpegts")])
    erased = site.erase([sighting.sighting for sighting in site.sightings()])
    assert erased.sightings
    assert site.index([film(path, walks, 7, container="mpegts")]).files[0].state == "resumed"
    assert site.sightings()
    assert min(sighting.offset_s for sighting in site.sightings()) > 3.5


def test_a_period_is_erased_from_one_camera_and_bars_only_its_own_footage(stage):
    (early, late), updates = stage.recorded("hall", [Walk(1, 0, 1), Walk(2, 2, 3)], 3)
    (other,), _ = stage.recorded("yard", [Walk(3, 0, 1)], 1)
    erasure = stage.site.erase(camera="hall", until="2027-03-14 09:00:01", reason="asked to")
    assert erasure.sightings == [early]
    assert [sighting.sighting for sighting in stage.site.sightings()] == [other, late]
    assert stage.store("hall", replace(updates[0], key="found anew")) == [None]
    assert stage.recorded("hall", [Walk(4, 0, 1)], 1, start="2027-03-13 09:00")[0] != [None]
    assert stage.site.audit.entries(action="erase")[0].reason == "asked to"


def test_a_period_takes_sightings_that_were_thought_not_to_be_people(stage):
    thing = stage.live(1)[0]
    with database.opened(stage.site.folder) as db:
        db.execute("UPDATE sightings SET fixture = 1")
    assert stage.site.erase(camera="door").sightings == [thing]


def test_an_erased_person_is_covered_in_others_frames(stage):
    walks = [Walk(1, 0, 2, 0.2, 0.25), Walk(2, 0, 2, 0.7, 0.8)]
    (gone, kept), _ = stage.recorded("hall", walks, 2)
    x0, y0, x1, y1 = walks[0].box(1)
    assert read_picture(stage.site.footage.still(kept))[y0:y1, x0:x1].mean() > 50
    stage.site.erase([gone])
    assert read_picture(stage.site.footage.still(kept))[y0:y1, x0:x1].mean() < 3


def test_confirmed_matches_follow_marks_but_not_through_a_denial(stage):
    a, b, c, d, e = (stage.live(n)[0] for n in range(5))
    stage.site.mark(a, same=[b], different=[d])
    stage.site.mark(b, same=[c, d])
    stage.site.mark(d, same=[e])
    assert stage.site.confirmed(a) == [a, b, c]


def test_a_large_site_is_erased_at_once_and_cleared_by_scrub(stage, monkeypatch):
    monkeypatch.setattr(refresh, "LEAST_TAIL", 1)
    monkeypatch.setattr(removal, "LARGE_SITE_BYTES", 0)
    site, ids = stage.site, [stage.live(n % 4, time.time() - 30 * n)[0] for n in range(1, 9)]
    tidy(site.folder)
    (path,), scraps = site.folder.glob("snapshot-*"), scraps_of(site, ids[2])
    vector = read_snapshot(path).rows.codes[2].tobytes()
    with monkeypatch.context() as patch, locked(site.folder, "purge"):
        patch.setattr(refresh, "learn", None)  # The user waits for no learning, nor for another's.
        assert not site.erase([ids[2]]).scrubbed
        assert ids[2] not in [match.sighting for match in site.search(sightings=[ids[6]])]
    with database.opened(site.folder) as db:
        assert proven_snapshot(db, path) and vector not in path.read_bytes()
        assert "erase --scrub" in notices(db, site.folder)[0]
        site.scrub()
        assert ids[2] not in load(db).sightings and not notices(db, site.folder)
    assert not found_in(site.folder, scraps)


def erased_by_log(site):
    return [n for entry in site.audit.entries(action="erase") for n in entry.details["sightings"]]


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.parametrize(
    ("module", "function", "calls", "gone"),
    [(removals, "next_change", 1, 0), (removals, "next_change", 2, 2), (purge, "forget", 1, 5)],
)
@pytest.mark.filterwarnings("ignore:.*fork")
def test_the_log_is_true_wherever_an_erasure_is_cut_off(
    stage, monkeypatch, ending, module, function, calls, gone
):
    monkeypatch.setattr(removals, "ROWS_AT_ONCE", 2)
    site, ids = stage.site, [stage.live(n, time.time() - 900 + 30 * n)[0] for n in range(5)]
    kept = stage.live(7, camera="yard")[0]
    tidy(site.folder)
    scraps = [scraps_of(site, n) for n in ids]

    def cut_off():
        real, made = getattr(module, function), iter(range(1, 9))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        fatal = lambda *a: real(*a) if next(made) < calls else os.kill(os.getpid(), ending)  # noqa: E731
        setattr(module, function, fatal)
        site.erase(camera="door")

    (child := multiprocessing.get_context("fork").Process(target=cut_off)).start()
    child.join()
    assert child.exitcode
    assert [s.sighting for s in site.sightings()] == [*ids[gone:], kept]
    assert erased_by_log(site) == ids[:gone]
    for entry in site.audit.entries(action="erase"):
        assert (entry.details["count"], entry.details.get("left", 0)) == (gone, 5 - gone)
    with database.opened(site.folder) as db:
        assert not set(load(db).sightings) & set(ids[:gone])
    assert not found_in(site.folder, set().union(*scraps[:gone]))
    site.erase(camera="door")
    assert [s.sighting for s in site.sightings()] == [kept]


def test_a_stopped_erasure_says_what_is_left_and_sinks_are_told_once(stage, monkeypatch):
    monkeypatch.setattr(removals, "ROWS_AT_ONCE", 2)
    site, ids = stage.site, [stage.live(n, time.time() - 900 + 30 * n)[0] for n in range(7)]
    with database.opened(site.folder) as db:
        enrol(db, ["a sink"])
        (stop := threading.Event()).set()
        assert site.erase(ids, stop=stop).left == ids
        site.cases.open("case 7", sightings=ids[-1:])
        stopped = site.erase(ids, stop=SimpleNamespace(is_set=lambda: len(site.sightings()) < 7))
        assert (stopped.sightings, stopped.left, stopped.cases) == (ids[:2], ids[2:], [])
        assert site.erase(ids[2:]).cameras == {"door": 5}
        told = db.execute("SELECT json_extract(json, '$.count') FROM events").fetchall()
    assert [row[0] for row in told] == [2, 5]


def test_confirming_erases_only_what_was_reviewed(stage):
    site, now_s = stage.site, time.time()
    shown, held_then, held_now = (stage.live(n, now_s - 900 + 30 * n)[0] for n in range(3))
    hold = site.holds.add([held_then], "case 7")
    review = site.erase(camera="door", dry_run=True)
    site.holds.release(hold.hold)
    site.holds.add([held_now], "case 8")
    later = stage.live(4, now_s - 500)[0]
    erasure = site.erase(camera="door", reviewed=review.sightings)
    assert (erasure.sightings, erasure.held) == ([shown], [held_now])
    assert erasure.unreviewed == [held_then, later]
    assert site.footage.still(later) and stage.live(5, now_s - 400)[0]


def test_an_erasure_that_the_release_logged_but_did_not_finish_is_finished(tmp_path):
    released = copy_released(tmp_path)
    with closing(sqlite3.connect(released.site / "site.db")) as db, db:
        sql = "SELECT max(id) FROM sightings WHERE id NOT IN (SELECT sighting FROM held)"
        (logged,) = db.execute(sql).fetchone()
        db.execute("REPLACE INTO settings VALUES ('removing', ?)", (f"[{logged}]",))
    assert logged not in [sighting.sighting for sighting in Site(released.site).sightings()]
