import json
import os
import signal
import sqlite3
import time
from contextlib import closing
from urllib.parse import quote

import av
import numpy as np
import psutil
import pytest

from benchmarks.rtsp import PASSWORD, free_port
from ssf_reid.pictures import read_picture
from ssf_reid.storage import database, sightings
from ssf_reid.storage.settings import remember
from tests.footage import Walk, command, eventually, film, portrait

pytestmark = pytest.mark.server
LINGERS = [Walk(1, 0, 30, 0.4, 0.6)]


def count(site, camera=None):
    return len(site.sightings(camera=camera))


@pytest.mark.parametrize(
    ("codec", "interrupt"), [("libx264", signal.SIGINT), ("libx265", signal.SIGTERM)]
)
def test_a_person_is_found_while_in_view_and_stored_on_stopping(
    server, publish, run, codec, interrupt
):
    publish("open/door", LINGERS, 30, codec=codec)
    running = run(f"door={server.url('open/door')}")
    running.camera("door", "live")
    (match,) = eventually(lambda: running.site.search(portrait(1), crop=True))
    assert (match.open, match.offset_s, match.time_source) == (True, None, "live")

    children = running.children()
    running.process.send_signal(interrupt)
    assert running.process.wait(60) == 0, running.log.read_text()
    assert not psutil.wait_procs(children, 30)[1]
    stored = running.site.sightings()[0]
    assert stored.sighting == match.sighting and not stored.open and stored.end >= match.end
    assert running.site.status().cameras[0].state == "stopped"
    with database.opened(running.site.folder) as db:
        assert 500 < len(sightings.still_jpeg(db, stored.sighting)) < 30_000


def test_an_awkward_password_works_and_is_never_shown(server, publish, run, tmp_path):
    publish("locked/door")
    locked = server.url("locked/door")
    typed = locked.replace("//", f"//viewer:{quote(PASSWORD, safe='')}@")
    (tmp_path / "secret").write_text(f"{PASSWORD}\r\n")
    (tmp_path / "live.toml").write_text(f"""
        cameras.variable = {{source = "{locked}", username = "viewer", password_env = "SECRET"}}
        cameras.file = {{source = "{locked}", username = "viewer", password_file = "secret"}}
        cameras.typed = {{source = "{typed}"}}
        cameras.wrong = {{source = "{locked.replace("//", "//viewer:c@narybird-wrong@")}"}}
        cameras.absent = {{source = "{typed.replace(str(server.port), str(free_port()))}"}}
    """)
    running = run(tmp_path / "live.toml", env=os.environ | {"SECRET": PASSWORD})
    for camera in ("variable", "file", "typed"):
        running.camera(camera, "live")
    assert "wrong password" in running.camera("wrong", "down").problem
    assert "refused" in running.camera("absent", "down").problem

    shown = [" ".join(child.cmdline()).encode() for child in running.children()]
    shown.append(command("status", "--json", "--site", running.site.folder).stdout.encode())
    running.end()
    files = [running.log, *(p for p in running.site.folder.rglob("*") if p.is_file())]
    assert not any(b"narybird" in text for text in [*shown, *(file.read_bytes() for file in files)])


def test_cameras_come_back_after_absence_a_stall_and_a_restart(server, publish, run):
    publish("open/hall")
    running = run(f"door={server.url('open/door')}", f"hall={server.url('open/hall')}")
    assert running.camera("door", "down").problem
    door = publish("open/door")
    running.camera("door", "live")

    door.stalled = True
    assert running.camera("door", "down").frame_age_s > 3
    eventually(lambda: not any(s.open for s in running.site.sightings(camera="door")))
    frozen, before = count(running.site, "door"), count(running.site, "hall")
    eventually(lambda: count(running.site, "hall") > before)
    assert count(running.site, "door") == frozen
    assert running.camera("hall", "live").reconnects == 0
    door.stalled = False
    running.camera("door", "live")

    server.stop()
    running.camera("hall", "down")
    (worker,) = running.children("worker")
    # Each of the two networks gains two threads whenever two lanes first call it at once.
    threads, descriptors = worker.num_threads() + 4, worker.num_fds()
    for restarts in (1, 2, 3):
        server.start()
        running.camera("door", "live")
        assert running.camera("hall", "live").reconnects == restarts
        server.stop()
        running.camera("hall", "down")
    eventually(lambda: worker.num_threads() <= threads)
    eventually(lambda: worker.num_fds() <= descriptors)


@pytest.mark.parametrize(
    ("role", "blow"),
    [("gallery", signal.SIGKILL), ("worker", signal.SIGKILL), ("worker", signal.SIGSTOP)],
)
def test_a_stage_that_dies_or_hangs_is_started_again(server, publish, run, role, blow):
    publish("open/door")
    running = run(f"door={server.url('open/door')}")
    running.camera("door", "live")
    before = {sighting.sighting for sighting in eventually(running.site.sightings)}
    (victim,) = running.children(role)
    victim.send_signal(blow)
    eventually(lambda: "will be started again" in running.log.read_text())
    stored = count(running.site)
    eventually(lambda: count(running.site) > stored)
    assert running.end() == 0
    after = running.site.sightings()
    assert before <= {sighting.sighting for sighting in after}
    assert len({sighting.start for sighting in after}) == len(after)
    assert not any(sighting.open for sighting in after)


def test_a_worker_that_crashes_is_replaced_by_two_with_half_of_its_cameras(server, publish, run):
    publish("open/door")
    running = run(*(f"{name}={server.url('open/door')}" for name in ("door", "hall")))
    for name in "door", "hall":
        running.camera(name, "live")
    (victim,) = running.children("worker")
    victim.rlimit(psutil.RLIMIT_CORE, (0, 0))
    victim.send_signal(signal.SIGSEGV)
    eventually(lambda: all(running.camera(name, "live").reconnects for name in ("door", "hall")))
    first, _ = running.children("worker")
    first.kill()
    eventually(lambda: running.log.read_text().count("will be started again") == 2)
    assert sum(f"for {name} will be" in running.log.read_text() for name in ("door", "hall")) == 1


def test_after_kill_9_the_site_is_whole_and_runs_again(server, publish, run):
    publish("open/door", LINGERS, 30)
    source = f"door={server.url('open/door')}"
    running = run(source)
    running.camera("door", "live")
    first = eventually(running.site.sightings)[0]
    assert "already has the camera" in command("run", source, "--site", running.site.folder).stderr
    for process in (*running.children(), running.process):
        process.kill()
    running.process.wait()
    with closing(sqlite3.connect(running.site.folder / "site.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)

    again = run(source)
    eventually(lambda: count(again.site) > 1)
    kept = again.site.sightings()[0]
    assert kept.sighting == first.sighting and not kept.open


def test_children_do_not_outlive_a_killed_supervisor(server, publish, run):
    publish("open/door")
    running = run(f"door={server.url('open/door')}")
    running.camera("door", "live")
    children = running.children()
    assert children
    running.process.kill()
    eventually(lambda: all(not c.is_running() or c.status() == "zombie" for c in children))


def test_a_mask_drawn_meanwhile_applies_and_index_can_share_the_site(
    server, publish, run, tmp_path
):
    publish("open/door")
    running = run(f"door={server.url('open/door')}")
    running.camera("door", "live")
    report = running.site.index({"yard": film(tmp_path / "yard.mp4", [Walk(2, 0, 3)], 3)})
    assert report.files[0].sightings == 1

    def top_is_black():
        row = db.execute("SELECT jpeg FROM latest_pictures").fetchone()
        picture = row and read_picture(row[0])
        return row and picture[:12].max() < 30 and picture[40:].mean() > 80

    with database.opened(running.site.folder) as db:
        remember(db, {"cameras": {"door": {"masks": [[[0, 0], [1, 0], [1, 0.12], [0, 0.12]]]}}})
        eventually(top_is_black)
        running.end()
        assert not db.execute("SELECT * FROM latest_pictures").fetchall()


def test_doctor_names_each_fault(server, publish, tmp_path):
    with av.open(tmp_path / "sound.mp4", "w") as out:
        stream = out.add_stream("aac", 16000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 32000), np.float32), "fltp", "mono")
        frame.sample_rate = 16000
        out.mux([*stream.encode(frame), *stream.encode()])
    publish("open/sound", clip=tmp_path / "sound.mp4")
    publish("open/door")
    publish("locked/door")
    result = command(
        *("doctor", "--json", f"good={server.url('open/door')}"),
        f"sound={server.url('open/sound')}",
        f"path={server.url('open/nothing')}",
        f"login={server.url('locked/door').replace('//', '//viewer:guess@')}",
        f"port=rtsp://127.0.0.1:{free_port()}/door",
    )
    report = json.loads(result.stdout)
    found = {camera["camera"]: camera for camera in report["cameras"]}
    assert result.returncode == 1 and report["cores_needed"] > 0
    assert [found["good"][key] for key in ("problem", "width", "fps")] == [None, 256, 10]
    words = {"sound": "no video track", "path": "path", "login": "password", "port": "refused"}
    assert all(word in found[camera]["problem"] for camera, word in words.items()), found


def test_a_typed_password_a_long_tmpdir_and_an_ascii_locale_do_no_harm(
    server, publish, run, tmp_path
):
    publish("locked/door")
    (long := tmp_path / ("x" * 120)).mkdir()
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment = os.environ | ascii_only | {"TMPDIR": str(long)}
    typed = server.url("locked/door").replace("//", f"//viewer:{quote(PASSWORD, safe='')}@")
    running = run(f"Zoë={typed}", env=environment)
    running.camera("Zoë", "live")
    eventually(lambda: count(running.site))
    assert "narybird" not in " ".join(psutil.Process(running.process.pid).cmdline())
    assert not any("narybird" in str(child.environ()) for child in running.children())
    assert "Zoë" in command("status", "--site", running.site.folder, env=environment).stdout


def test_a_black_and_a_frozen_camera_are_down_and_fail_the_doctor(server, publish, run, tmp_path):
    with av.open(tmp_path / "black.mp4", "w") as out:
        stream = out.add_stream("libx264", 10, {"g": "10"}, width=64, height=48)
        frame = av.VideoFrame.from_ndarray(np.zeros((48, 64, 3), np.uint8), "bgr24")
        for frame.pts in range(20):
            out.mux(stream.encode(frame))
        out.mux(stream.encode())
    publish("open/black", clip=tmp_path / "black.mp4")
    publish("open/frozen", [], 2)
    sources = [f"{name}={server.url(f'open/{name}')}" for name in ("black", "frozen")]
    running = run(*sources)
    black, frozen = running.site.doctor(sources).cameras
    assert "is black" in black.problem and "is frozen" in frozen.problem
    assert all(name in running.camera(name, "down").problem for name in ("black", "frozen"))


def test_run_goes_on_storing_after_reindex_and_status_shows_a_failing_gallery(
    server, publish, run, tmp_path
):
    publish("open/door")
    (tmp_path / "before.toml").write_text("describe.blocks.count = 8")
    (tmp_path / "after.toml").write_text("describe.blocks.count = 4")
    running = run(tmp_path / "before.toml", f"door={server.url('open/door')}")
    running.camera("door", "live")
    eventually(lambda: count(running.site))
    assert running.site.reindex(pipeline=tmp_path / "after.toml").sightings
    before = count(running.site)
    eventually(
        lambda: count(running.site) > before + 1 and running.camera("door", "live").reconnects
    )
    assert "started again" not in running.log.read_text()
    assert running.site.search(portrait(1), crop=True)

    with database.opened(running.site.folder) as db:
        db.execute("CREATE TRIGGER t BEFORE INSERT ON crops BEGIN SELECT RAISE(FAIL, 'ouch'); END")
        assert "nothing is being stored" in running.camera("door", "down").problem
        assert "ouch" in running.site.status().problems[0]
        db.execute("DROP TRIGGER t")
    running.camera("door", "live")
    assert not running.site.status().problems


def test_stopping_waits_for_a_gallery_that_is_slow(server, publish, run):
    publish("open/door", LINGERS, 30)
    running = run(f"door={server.url('open/door')}")
    running.camera("door", "live")
    eventually(running.site.sightings)
    (gallery,) = running.children("gallery")
    gallery.suspend()
    running.process.terminate()
    time.sleep(4)
    gallery.resume()
    assert running.process.wait(60) == 0, running.log.read_text()
    assert {sighting.open for sighting in running.site.sightings()} == {False}
