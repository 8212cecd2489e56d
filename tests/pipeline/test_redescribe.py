"""A site on the first release's embedder is described again with no step from its owner."""

import json
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from ssf_reid import Site, SiteError
from ssf_reid.config.stages import BlockSettings, DescribeSettings
from ssf_reid.models.describer import is_retired, load_describer
from ssf_reid.pictures import read_picture, write_picture
from ssf_reid.pipeline.redescribe import catch_up
from ssf_reid.storage import database, reindex
from tests.footage import COMMAND, Walk, eventually, portrait, scene
from tests.released.copies import REPORTED, copy_released
from tests.released.test_stored import assert_whole

WANTED = 1
"""The walker whose photo the released site watches for."""


@pytest.fixture
def released(tmp_path, monkeypatch):
    monkeypatch.setattr(reindex, "SIGHTINGS_AT_ONCE", 4)
    return copy_released(tmp_path)


def execute(folder, sql):
    with closing(sqlite3.connect(folder / "site.db")) as db, db:
        return db.execute(sql).fetchall()


def assert_described_again(folder, but="0"):
    describer = load_describer(DescribeSettings("built-in"))
    models = "SELECT model FROM descriptors UNION SELECT model FROM watched_photos"
    assert execute(folder, models) == [(describer.fingerprint,)]
    sql = f"SELECT jpeg, embedding FROM crops WHERE sighting IN (1, 8, 15) AND NOT {but}"
    crops = execute(folder, sql)
    assert crops
    for jpeg, stored in crops:
        assert np.frombuffer(stored, "<f2") @ describer([read_picture(jpeg)]).embedding[0] > 0.999
    [entry] = Site(folder).audit.entries(user="ssf-reid", action="setting")
    return entry.details["count"]


def test_only_the_releases_built_in_weights_count_as_retired():
    stored, other = (
        REPORTED["fingerprints"],
        BlockSettings("square", 3, "predominance", 5, 0.0, False),
    )
    built_in = DescribeSettings("built-in")
    assert is_retired(stored["built-in"], built_in)
    assert is_retired(stored["built-in, other blocks"], DescribeSettings("built-in", blocks=other))
    assert not is_retired(stored["built-in"], DescribeSettings("a copy of them"))
    assert not is_retired(stored["any"], built_in)
    assert not is_retired(load_describer(built_in).fingerprint, built_in)


def test_a_search_by_photo_finds_whom_the_release_found_and_the_site_stays_whole(released, caplog):
    matches = Site(released.site).search(portrait(WANTED), crop=True)
    assert {m.sighting for m in matches if m.confident} == {*REPORTED["found by photo"]}
    assert "0 of 13 sightings" in caplog.text
    assert assert_described_again(released.site) == 13
    assert_whole(released)


def test_an_interrupted_site_goes_on_from_where_it_was(released):
    def interrupt(done, total):
        if done == 8:
            raise KeyboardInterrupt

    heard = []
    with database.opened(released.site) as db:
        with pytest.raises(KeyboardInterrupt):
            catch_up(db, released.site, progress=interrupt)
        assert reindex.has_old_descriptors(db)
        assert catch_up(db, released.site, progress=lambda done, total: heard.append(done))
        assert not reindex.has_old_descriptors(db)
    assert sorted({*heard}) == [8, 12, 13]
    assert assert_described_again(released.site) == 13


def test_a_server_is_told_how_far_it_has_got_and_need_not_wait(released):
    with pytest.raises(SiteError, match="4 of 13 sightings so far"):
        Site(released.site).catch_up(patience_s=0)


def test_threads_that_open_it_together_describe_each_crop_once(released, monkeypatch):
    described, counted = reindex._described, []
    monkeypatch.setattr(
        reindex, "_described", lambda by, crops: counted.extend(crops) or described(by, crops)
    )
    with ThreadPoolExecutor(3) as threads:
        found = list(threads.map(lambda _: Site(released.site).search(sightings=[7]), range(3)))
    assert found[0] and found[0] == found[1] == found[2]
    assert len(counted) == sum(REPORTED["inventory"]["crop counts"].values())


@pytest.mark.server
def test_commands_that_open_it_together_both_answer(released, tmp_path):
    write_picture(photo := tmp_path / "photo.png", portrait(WANTED))
    call = [*COMMAND, "search", photo, "--crop", "--site", released.site, "--top", "3", "--json"]
    for process in [subprocess.Popen(call, stdout=subprocess.PIPE) for _ in range(2)]:
        matches = json.loads(process.communicate(timeout=180)[0])["matches"]
        assert {match["sighting"] for match in matches} == {*REPORTED["found by photo"]}
    assert assert_described_again(released.site) == 13


def test_a_camera_stores_meanwhile_and_its_alert_is_raised_at_the_end(released):
    site, began_s = Site(released.site), time.time() - 60
    with database.locked(released.site, "redescribe"):  # Another process is slow about it.
        feed = site.feed("gate")
        for step in range(15):
            feed.send(scene([Walk(WANTED, 0, 2.5)], step / 5), began_s + step / 5)
        assert site.status().sightings == 13 + 1
        assert site.alerts(after=1) == []
    feed.close()
    [new] = site.sightings(since="2m")
    assert [(alert.watch, alert.match.sighting) for alert in site.alerts(after=1)] == [
        (1, new.sighting)
    ]
    assert_described_again(released.site)


def test_erasing_half_way_and_a_damaged_crop_hold_nothing_up(released):
    execute(released.site, "UPDATE crops SET jpeg = x'ffd8' WHERE sighting = 15")
    site = Site(released.site)
    with pytest.raises(SiteError, match="4 of 13"):
        site.catch_up(patience_s=0)
    site.erase([1, 10])
    assert {m.sighting for m in site.search(sightings=[7], top=2)} == {3, 12}
    assert assert_described_again(released.site, but="sighting = 15") == 12


def test_indexing_its_recordings_again_adds_nothing_and_brings_nobody_back(released):
    starts = REPORTED["starts"]
    Site(released.site).index({c: released.footage / f"{c}.mp4" for c in starts}, start=starts)
    assert assert_described_again(released.site) == 13
    assert_whole(released)


def test_reindex_does_the_same_with_its_own_progress(released):
    heard = []
    report = Site(released.site).reindex(progress=lambda *said: heard.append(said))
    assert (report.sightings, heard[-1]) == (13, ("built-in", 13, 13))
    assert_described_again(released.site)


@pytest.mark.server
def test_run_stores_footage_while_it_describes_the_site_again(released, run, tmp_path):
    (hub := tmp_path / "hub.toml").write_text('hub.hosts = "ipc://h"')  # So that `run` goes on.
    with database.locked(released.site, "redescribe"):  # Another process is slow about it.
        running = run(f"porch={released.footage / 'porch.mp4'}", "--pipeline", hub)
        running.camera("porch", "finished")
        assert running.site.status().sightings == 13 + 3
    eventually(lambda: running.site.audit.entries(user="ssf-reid", action="setting"))
    assert running.end() == 0
    assert assert_described_again(released.site) == 13
