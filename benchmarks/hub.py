"""What a sighting from an edge costs its hub. docs/scaling.md gives the method."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psutil

from benchmarks.page import hardware, table, with_figures
from benchmarks.rig import sub_stream
from benchmarks.rtsp import free_port
from benchmarks.setting import Row
from benchmarks.usage import CHECKOUT
from ssf_reid import Site
from ssf_reid.edge.uplink import Uplink
from ssf_reid.gallery import database
from ssf_reid.gallery.database import Database
from ssf_reid.gallery.remembered import begin_ingest
from ssf_reid.ingest import spool
from ssf_reid.network.keys import make_keys
from ssf_reid.pipeline import wire
from ssf_reid.pipeline.runner import Runner
from ssf_reid.pipeline.stages import camera_stages, grouped
from ssf_reid.records import Batch
from ssf_reid.settings.config import CameraSettings, Pipeline
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.replay import Segment, replay
from ssf_reid.video.sampling import Framer

PAGE = CHECKOUT / "docs" / "scaling.md"
CAMERAS = 20


def _revisions(clip: Path, pipeline: Pipeline) -> list[Batch]:
    """What a live camera would report of the clip, one passage to a batch."""
    segment = Segment(1, VideoFile(clip), time.time() - 3600, 0)
    frames = replay("camera", [segment], Framer(pipeline.capture))
    stages = grouped(camera_stages(pipeline, CameraSettings(), live=True), pipeline)
    batches: list[Batch] = []
    with Runner() as runner:
        runner.wait(runner.chain("camera", frames, stages, batches.extend))
    return [Batch(b.camera, b.model, (passage,)) for b in batches for passage in b.passages]


def _sending_s(db: Database, uplink: Uplink, batches: list[Batch]) -> Iterator[float]:
    for camera in range(CAMERAS):
        for batch in batches:
            spool.put(db, replace(batch, camera=f"camera{camera}"))
            started_s = time.perf_counter()
            if not uplink.send(spool.oldest(db, 0)):
                sys.exit("the hub refused a sighting")
            yield time.perf_counter() - started_s


def _measure(folder: Path, clip: Path) -> Row:
    address, hub = f"tcp://127.0.0.1:{free_port()}", Site(folder / "hub")
    make_keys(folder / "keys", ["edge"])
    (folder / "hub.toml").write_text(f'hub.edges = "{address}"\nhub.keys = "keys/hub"\n')
    command = [sys.executable, "-m", "ssf_reid", "run", folder / "hub.toml", "--site", hub.folder]
    with (
        database.opened(folder / "edge", create=True) as db,
        psutil.Popen(command, stderr=subprocess.DEVNULL) as run,
    ):
        try:
            db.execute("PRAGMA synchronous = OFF")  # The edge's disk is not the hub's.
            pipeline = begin_ingest(db, {"edge": {"hub": address, "keys": f"{folder}/keys/edge"}})
            batches = _revisions(clip, pipeline)
            (port,) = (child for child in run.children() if "edges" in child.cmdline())
            with closing(Uplink(db, pipeline)) as uplink:
                before_s = sum(port.cpu_times()[:2])
                elapsed_s = sum(_sending_s(db, uplink, batches))
                cpu_s, status = sum(port.cpu_times()[:2]) - before_s, hub.status()
        finally:
            run.terminate()
    sent = CAMERAS * sum(len(part) for batch in batches for part in wire.encode(batch))
    return {
        "sightings": str(status.sightings),
        "messages each": f"{CAMERAS * len(batches) / status.sightings:.1f}",
        "KB sent for each": f"{sent / status.sightings / 1000:.0f}",
        "KB stored": f"{status.size_bytes / status.sightings / 1000:.0f}",
        "hub's CPU-ms": f"{1000 * cpu_s / status.sightings:.0f}",
        "sightings a second": f"{status.sightings / elapsed_s:.0f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="put the table in the docs")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SSF_REID_MODELS"] = scratch  # So that the built-in models are the default.
        source = Path(os.environ["SSF_REID_DATA"], "pets09/view1.avi")
        row = _measure(Path(scratch), sub_stream(source, Path(scratch, "clip.mp4")))
    print(text := f"{table([row])}\n\n{hardware()}")
    if args.write:
        PAGE.write_text(with_figures(PAGE.read_text(), "hub", text))


if __name__ == "__main__":
    main()
