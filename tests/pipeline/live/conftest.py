import pytest

from benchmarks.rtsp import Camera, Server
from tests.footage import Walk, eventually, film
from tests.running import program

WALKS = [Walk(person, 2 * person, 2 * person + 1.7, 0.12, 0.5) for person in range(6)]


@pytest.fixture
def server(tmp_path):
    program("mediamtx")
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
