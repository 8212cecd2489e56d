"""What a sighting from an edge costs its hub. docs/scaling.md gives the method."""

import select
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil

from benchmarks.environment import (
    data_folder,
    scratch_folder,
)
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, timed_table
from benchmarks.rig import sub_stream
from benchmarks.rtsp import free_port
from ssf_reid.config.pipeline import CameraSettings, Pipeline
from ssf_reid.integrations.edge.uplink import DISPATCH_BYTES, Uplink
from ssf_reid.pipeline.runner import Runner
from ssf_reid.pipeline.spool import put
from ssf_reid.pipeline.stages import camera_stages
from ssf_reid.pipeline.upkeep import begin_ingest
from ssf_reid.records import Batch
from ssf_reid.storage import database, spool
from ssf_reid.storage.database import Database
from ssf_reid.transport.keys import make_keys
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.replay import Segment, replay
from ssf_reid.video.sampling import FrameSampler

PAGE = DOCS / "scaling.md"
CAMERAS = 10


class _Meter:
    """Relays connections to a port on loopback, and counts the bytes that pass either way."""

    def __init__(self, port: int) -> None:
        self.bytes, self._port = 0, port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"tcp://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._relay, daemon=True).start()

    def _relay(self) -> None:
        while True:
            with (
                self._listener.accept()[0] as edge,
                suppress(ConnectionError),
                socket.create_connection(("127.0.0.1", self._port)) as hub,
            ):
                for end in edge, hub:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while data := (end := select.select([edge, hub], [], [])[0][0]).recv(2**20):
                    self.bytes += len(data)
                    (hub if end is edge else edge).sendall(data)


def _revisions(clip: Path, pipeline: Pipeline) -> list[Batch]:
    """What a live camera would report of the clip, one passage to a batch."""
    segment = Segment(1, VideoFile(clip), time.time() - 3600, 0)
    frames = replay("camera", [segment], FrameSampler(pipeline.capture))
    stages = camera_stages(pipeline, CameraSettings(), live=True)
    with Runner() as runner:
        batches = list(runner.staged(list(stages.values()), frames))
    return [Batch(b.camera, b.model, (update,)) for b in batches for update in b.updates]


def _sent(
    db: Database, uplink: Uplink, hub: psutil.Process, meter: _Meter, rounds: list[list[Batch]]
) -> Row:
    """Each round is spooled whole, and then sent. `hub` is the process that stores it."""
    before_s, elapsed_s, sent = sum(hub.cpu_times()[:2]), 0.0, []
    meter.bytes = 0
    for batches in rounds:
        for batch in batches:
            put(db, batch)
        started_s = time.perf_counter()
        while waiting := spool.oldest(db, DISPATCH_BYTES):
            if not uplink.send(waiting):
                sys.exit("the hub refused a sighting")
            sent += [one.batch for one in waiting]
        elapsed_s += time.perf_counter() - started_s
    count = len({(batch.camera, batch.updates[0].key) for batch in sent})
    return {
        "revisions sent": f"{len(sent) / count:.1f}",
        "KB on the link": f"{meter.bytes / count / 1000:.0f}",
        "hub's CPU-ms": f"{1000 * (sum(hub.cpu_times()[:2]) - before_s) / count:.0f}",
        "sightings a second": f"{count / elapsed_s:.0f}",
    }


def _measure(folder: Path, clip: Path) -> Iterator[Row]:
    meter, site = _Meter(number := free_port()), folder / "hub"
    address = f"tcp://127.0.0.1:{number}"
    make_keys(folder / "keys", ["edge"])
    (folder / "hub.toml").write_text(f'hub.edges = "{address}"\nhub.keys = "keys/hub"\n')
    command = [sys.executable, "-m", "ssf_reid", "run", folder / "hub.toml", "--site", site]
    with (
        database.opened(folder / "edge", create=True) as db,
        psutil.Popen(command, stderr=subprocess.DEVNULL) as run,
    ):
        try:
            db.execute("PRAGMA synchronous = OFF")  # The edge's disk is not the hub's.
            edge = {"hub": meter.address, "keys": f"{folder}/keys/edge"}
            pipeline = begin_ingest(db, {"edge": edge})
            batches = _revisions(clip, pipeline)
            (receiver,) = (child for child in run.children() if "edges" in child.cmdline())
            live, late = (
                [replace(batch, camera=f"{name}{n}") for n in range(CAMERAS) for batch in batches]
                for name in ("live", "late")
            )
            with closing(Uplink(db, folder / "edge", pipeline)) as uplink:
                sent = partial(_sent, db, uplink, receiver, meter)
                sent([[replace(batches[0], camera="warming")]])
                singly = [[batch] for batch in live]
                yield {"for a sighting": "keeping up"} | sent(singly)
                yield {"for a sighting": "catching up"} | sent([late])
        finally:
            run.terminate()


def main() -> None:
    asked = Options("benchmarks.hub", __doc__).parse_args()
    with scratch_folder() as scratch:
        clip = sub_stream(data_folder() / "pets09/view1.avi", scratch / "clip.mp4")
        rows = list(_measure(scratch, clip))
    publish(PAGE, "hub", timed_table(rows), asked.write)


if __name__ == "__main__":
    main()
