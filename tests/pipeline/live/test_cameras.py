import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from benchmarks.rtsp import PASSWORD
from ssf_reid import InputError, Site
from ssf_reid.config.pipeline import SECRET_KEYS, CameraSettings
from ssf_reid.config.sources import parse_sources
from ssf_reid.pictures import read_picture
from ssf_reid.pipeline.live.camera_list import CameraList
from ssf_reid.storage import database
from ssf_reid.storage.cameras import connections
from ssf_reid.storage.claims import claimed
from ssf_reid.storage.settings import pipeline_of, remember
from tests.crowd import Crowd
from tests.footage import Walk, eventually
from tests.released.copies import copy_released
from tests.staging import LEFT_HALF, left_is_black

STREAM = "rtsp://192.0.2.10/live?key=canary"


def stored_url(site, camera):
    with database.opened(site.folder) as db:
        return connections(db, site.folder)[camera].url


def listed(site):
    return {camera.camera: camera.state for camera in site.status().cameras}


def test_a_password_is_in_one_private_file_and_in_no_reply_until_its_camera_is_removed(tmp_path):
    site = Site(tmp_path / "site")
    added = site.add_camera("door", STREAM, username="viewer", password="c@nary/canary")
    assert (added.address, added.has_password) == ("rtsp://192.0.2.10:554", True)
    replies = [added, site.added_cameras(), site.status(), site.audit.entries()]
    assert "canary" not in repr(replies) and listed(site) == {"door": "stopped"}
    (holder,) = (file for file in site.folder.iterdir() if b"canary" in file.read_bytes())
    assert (holder.name, holder.stat().st_mode & 0o777) == ("cameras.json", 0o600)
    site.remove_camera("door")
    assert b"canary" not in holder.read_bytes() and not listed(site) and not site.added_cameras()
    assert [next(iter(entry.details)) for entry in site.audit.entries(action="camera")] == [
        "removed",
        "added",
    ]


def test_a_password_stays_with_its_address_and_passes_to_no_other(tmp_path):
    site = Site(tmp_path / "site")
    site.add_camera("door", "rtsp://viewer:p@ss@192.0.2.10/main")
    site.change_camera("door", source="rtsp://192.0.2.10:554/sub@1", transport="udp")
    assert stored_url(site, "door") == "rtsp://viewer:p%40ss@192.0.2.10:554/sub@1"
    for other in ("rtsp://192.0.2.66/sub", "rtsp://192.0.2.10:555/sub", "http://192.0.2.10:554/"):
        with pytest.raises(InputError, match="password again"):
            site.change_camera("door", source=other)
    assert site.change_camera("door", password="new").transport == "udp"
    assert stored_url(site, "door") == "rtsp://viewer:new@192.0.2.10:554/sub@1"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"source": "/etc/hosts"}, "give the camera's stream"),
        ({"source": ""}, "give the camera's stream"),
        ({"source": "file:///etc/hosts"}, "file:// streams cannot be read"),
        ({"source": f"{STREAM}\r\nX: 1"}, "not printable"),
        ({"name": "door"}, "named door already"),
        ({"name": " "}, "1 to 100 characters"),
        ({"transport": "quic"}, "'tcp' or 'udp'"),
        ({"certificate_sha256": "12"}, "64 hex digits"),
        ({"password": "canary"}, "no user name"),
    ],
)
def test_a_bad_camera_is_refused_and_changes_nothing(tmp_path, keys, cause):
    site = Site(tmp_path / "site")
    site.add_camera("door", STREAM)
    with pytest.raises(InputError, match=cause) as caught:
        site.add_camera(**{"name": "hall", "source": STREAM} | keys)
    assert "canary" not in str(caught.value) and list(listed(site)) == ["door"]


def test_a_site_copied_without_its_addresses_asks_for_them(tmp_path):
    Site(tmp_path / "old").add_camera("door", STREAM)
    shutil.copytree(tmp_path / "old", tmp_path / "new", ignore=shutil.ignore_patterns("*.json"))
    site = Site(tmp_path / "new")
    assert "give door's" in site.status().problems[0]
    site.change_camera("door", source=STREAM)
    assert not site.status().problems


def test_sightings_masks_and_watches_follow_a_renamed_camera(tmp_path):
    crowd = Crowd.calibrated(tmp_path / "site", 12)
    site, ids = crowd.site, crowd.ids
    with database.opened(site.folder) as db:
        remember(db, {"cameras": {"door": {"masks": LEFT_HALF}}})
    site.watch(sightings=ids[2][:1], reason="lost child", expires="1h", camera="door")
    before = [match.sighting for match in site.search(sightings=ids[2][1:2], camera="door")]
    with pytest.raises(InputError, match="choose another name"):
        site.rename_camera("door", next(name for name in listed(site) if name != "door"))
    with claimed(site.folder, "camera", "door"), pytest.raises(InputError, match="is running"):
        site.rename_camera("door", "porch")

    site.rename_camera("door", "porch")
    after = site.search(sightings=ids[2][1:2], camera="porch")
    assert before and [(m.sighting, m.camera) for m in after] == [(n, "porch") for n in before]
    assert list(site.watches()[0].cameras) == ["porch"] and "door" not in listed(site)
    with database.opened(site.folder) as db:
        assert pipeline_of(db).camera("porch").masks


def test_a_removed_camera_is_listed_only_while_it_has_sightings(stage):
    sighting, _ = stage.live(1)
    stage.site.remove_camera("door")
    assert listed(stage.site) == {"door": "recorded"}
    stage.site.erase([sighting])
    assert not listed(stage.site)


@pytest.mark.parametrize("key", [*SECRET_KEYS, "PassWord", "access_token", "bypass", "recToken"])
def test_a_link_with_a_secret_is_refused_and_leaves_a_released_site(tmp_path, key):
    link, harmless = f"https://recorder.example/?{key}=canary", key in ("bypass", "recToken")
    if not harmless:
        with pytest.raises(InputError, match="may not hold a password"):
            CameraSettings(link=link)
    folder = copy_released(tmp_path).site
    with closing(sqlite3.connect(folder / "site.db")) as db, db:
        db.execute("UPDATE cameras SET json = json_set(json, '$.link', ?)", (link,))
    with database.opened(folder) as db:
        links = {camera.link for camera in pipeline_of(db).cameras.values()}
    assert links == {link if harmless else None}
    assert (b"canary" in (folder / "site.db").read_bytes()) == harmless


def test_a_table_in_other_capitals_applies_and_a_stray_one_is_named(stage, tmp_path, caplog):
    (file := tmp_path / "my.toml").write_text(
        f"cameras.Door.masks = {LEFT_HALF}\ncameras.dor.ignore = {LEFT_HALF}"
    )
    cameras = CameraList(parse_sources({"door": STREAM}), file)
    with database.opened(stage.site.folder) as db:
        cameras.match_tables(db, stage.site.folder)
    assert cameras.tables["cameras"]["door"]["masks"] == LEFT_HALF
    assert "'dor', which is not there" in caplog.text


@pytest.mark.server
def test_cameras_come_change_and_go_while_the_others_run_on(server, publish, run, tmp_path):
    publish("open/hall", [Walk(1, 0, 12)])
    publish("locked/door", [Walk(n, 3 * n, 3 * n + 2, 0.88, 0.62) for n in range(4)])
    (file := tmp_path / "my.toml").write_text("")
    running = run(file, "--web", "--port", "0")
    site = running.site
    eventually(lambda: "running the site" in running.log.read_text())
    file.write_text(hall := f'cameras.hall.source = "{server.url("open/hall")}"\n')
    running.camera("hall", "live")

    site.add_camera("door", server.url("locked/door"), username="viewer", password="wrong")
    assert "wrong password" in running.camera("door", "down").problem
    with database.opened(site.folder) as db:
        remember(db, {"cameras": {"door": {"masks": LEFT_HALF}}})
    preview = site.preview_camera("door", password=PASSWORD)
    assert read_picture(preview.jpeg).shape == (160, 256, 3) and left_is_black(preview.jpeg)
    site.change_camera("door", password=PASSWORD)
    eventually(lambda: site.sightings(camera="door"))

    site.rename_camera("door", "porch")
    kept = len(site.sightings(camera="porch"))
    eventually(lambda: len(site.sightings(camera="porch")) > kept)
    eventually(lambda: listed(site) == {"hall": "live", "porch": "live"})
    site.remove_camera("porch")
    assert listed(site)["porch"] == "recorded"
    assert not any(sighting.open for sighting in site.sightings(camera="porch"))

    for text, words in (
        (f"{hall}[site", "not valid"),
        (f"{hall}site.retention_days = 1", "restart"),
    ):
        file.write_text(text)
        eventually(lambda words=words: words in json.dumps(site.status().problems))
    assert running.camera("hall", "live").reconnects == 0 and len(running.children("worker")) == 1
    file.write_text("")
    running.camera("hall", "recorded")
    eventually(lambda: not running.children("worker") and not site.status().problems)
    assert running.end() == 0 and "started again" not in running.log.read_text()
    with database.opened(site.folder) as db:
        assert pipeline_of(db).site.retention_days == 30
