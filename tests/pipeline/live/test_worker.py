"""A worker in this process, whose two cameras share one lane and play a recording as a stream."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
import zmq

from ssf_reid.errors import StageError
from ssf_reid.pipeline import stages
from ssf_reid.pipeline.live import worker
from ssf_reid.pipeline.live.jobs import Job
from ssf_reid.pipeline.upkeep import begin_ingest
from ssf_reid.storage import database
from ssf_reid.transport.sockets import deliveries
from ssf_reid.video.recordings import VideoFile
from tests.footage import Walk, film


class Site:
    """Stands for the supervisor and the gallery."""

    def __init__(self, batches):
        self.reports, self.updates, self._batches = [], {"good": [], "bad": []}, batches

    def until(self, condition):
        for batches in itertools.islice(self._batches, 2000):
            for batch in batches or ():
                self.updates[batch.camera] += batch.updates
            if condition():
                return
        pytest.fail("it never happened")

    def health(self, camera, key):
        return [report["cameras"][camera][key] for report in self.reports]


@pytest.fixture
def working(tmp_path, monkeypatch):
    """Gives the site. `before(camera, place)` is called before each frame and each stage."""
    clip = film(tmp_path / "a.mp4", [Walk(1, 0, 2, 0.4, 0.6), Walk(1, 2, 4, 0.6, 0.4)], 4)
    views, stop = [shot.view for shot in VideoFile(clip).shots()], threading.Event()
    with database.opened(tmp_path / "site", create=True) as db:
        begin_ingest(db, {})
    sources = {name: f"rtsp://{name}" for name in ("good", "bad")}
    job = Job("worker", "", str(tmp_path / "site"), f"ipc://{tmp_path}/g", {}, sources)

    @contextmanager
    def working(before):
        def played(camera):
            for view in itertools.takewhile(lambda _: not stop.wait(0.1), itertools.cycle(views)):
                before(camera, "capture")
                yield replace(view, time_base=None)

        @contextmanager
        def connection(url, _):
            yield None, played(url.removeprefix("rtsp://"))

        def watched(name, call):
            def stage(self, item):
                before(getattr(item, "frame", item).info.camera, name)
                return call(self, item)

            return stage

        monkeypatch.setattr(worker, "connection", connection)
        for name, kind in ("detect", stages.DetectStage), ("link", stages.LinkStage):
            monkeypatch.setattr(kind, "__call__", watched(name, kind.__call__))
        with zmq.Context() as context, closing(deliveries(context, job.endpoint, 0.05)) as batches:
            site = Site(batches)
            ending = ThreadPoolExecutor(1).submit(worker.work, job, stop, site.reports.append)
            try:
                yield site
            finally:
                stop.set()
                site.until(ending.done)
            ending.result()

    return working


@pytest.mark.parametrize(
    ("place", "error", "words"),
    [
        ("capture", ValueError("rtsp://viewer:canary@bad"), "capture stage met an unexpected Val"),
        ("detect", StageError("the plug-in failed"), "the plug-in failed"),
        ("link", KeyError(7), "link stage met an unexpected KeyError"),
    ],
)
def test_a_camera_that_fails_is_down_alone_and_is_started_again(
    working, monkeypatch, place, error, words
):
    faults = []

    def before(*at):
        if at == ("bad", place) and faults:
            raise faults.pop()

    monkeypatch.setattr(worker, "RETRY_S", 1000)
    with working(before) as site:
        site.until(lambda: site.updates["bad"])
        faults.append(error)
        site.until(lambda: "down" in site.health("bad", "state"))
        assert words in site.health("bad", "problem")[-1] and "canary" not in repr(site.reports)
        site.until(lambda: not site.updates["bad"][-1].open)
        good, bad = map(len, site.updates.values())
        site.until(lambda: len(site.updates["good"]) > good)
        assert len(site.updates["bad"]) == bad

        monkeypatch.setattr(worker, "RETRY_S", 0)
        site.until(lambda: len(site.updates["bad"]) > bad)
    assert [name for report in site.reports for name in report["failed"]] == ["bad"]
    assert not any(site.health("good", "problem")) and not any(site.health("good", "reconnects"))


def test_a_camera_that_stalls_holds_up_no_other_and_does_not_keep_the_worker_from_ending(working):
    release = threading.Event()
    with working(lambda *at: at == ("bad", "capture") and release.wait()) as site:
        site.until(lambda: len(site.updates["good"]) > 1)
    release.set()
    assert not site.updates["bad"] and not site.updates["good"][-1].open
