import os
import shutil
import subprocess

import psutil
import pytest

from benchmarks.rtsp import Camera, Server
from ssf_reid import Site, SiteError
from tests.footage import COMMAND, Walk, eventually, film

WALKS = [Walk(person, 2 * person, 2 * person + 1.7, 0.12, 0.5) for person in range(6)]


@pytest.fixture
def server(tmp_path):
    if not shutil.which("mediamtx"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("MediaMTX is not on the PATH")
    server = Server(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def publish(server, tmp_path):
    cameras = []

    def publish(path, walks=WALKS, end_s=12, clip=None, **options):
        clip = clip or film(tmp_path / f"{len(cameras)}.mp4", walks, end_s, **options)
        cameras.append(Camera(clip, server.url(path)))
        eventually(lambda: cameras[-1].sending_since_s)
        return cameras[-1]

    yield publish
    for camera in cameras:
        camera.stop()


class Run:
    """`ssf-reid run` in a process of its own."""

    def __init__(self, folder, arguments, **options):
        self.site, self.log = Site(folder / "site"), folder / "run.log"
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*COMMAND, "run", "--site", self.site.folder, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **options,
            )

    def camera(self, name, state):
        """Waits until the camera is in the state."""

        def found():
            assert self.process.poll() is None, self.log.read_text()
            try:
                cameras = self.site.status().cameras
            except SiteError:
                return None
            return next((c for c in cameras if (c.camera, c.state) == (name, state)), None)

        return eventually(found)

    def children(self, role=None):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if role is None or role in child.cmdline()]

    def end(self):
        if self.process.poll() is None:
            children = self.children()
            self.process.terminate()
            self.process.wait(60)
            psutil.wait_procs(children, 30)
        return self.process.returncode


@pytest.fixture
def run(tmp_path):
    runs = []

    def run(*arguments, **options):
        runs.append(Run(tmp_path, arguments, **options))
        return runs[-1]

    yield run
    for started in runs:
        started.end()
