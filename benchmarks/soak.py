"""Run live streams under random faults for a set time. docs/reliability.md gives the method."""

import argparse
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import psutil
from av.video.frame import PictureType

from benchmarks.page import hardware, table, with_figures
from benchmarks.rtsp import Camera, Server
from benchmarks.usage import CHECKOUT
from ssf_reid import Site, SiteError
from ssf_reid.gallery import database
from ssf_reid.gallery.reading import path_of
from ssf_reid.vision.boxes import iou

PAGE = CHECKOUT / "docs" / "reliability.md"
STREAMS, SAMPLE_S, LONGEST_OUTAGE_S = 8, 0.25, 60


@dataclass
class Soak:
    site: Site
    server: Server
    cameras: dict[str, Camera]
    run: psutil.Popen
    revisions: dict[str, int] = field(default_factory=dict)
    """Every sighting ever seen in the database, at its highest revision."""
    delays_s: list[float] = field(default_factory=list)
    calm: bool = False
    _change: int = 0

    def watch(self, seconds: float) -> None:
        end_s = time.monotonic() + seconds
        while time.monotonic() < end_s:
            time.sleep(SAMPLE_S)
            with suppress(SiteError), database.opened(self.site.folder) as db:
                sql = "SELECT key, revision, change, start FROM sightings WHERE change > ?"
                for key, revision, change, start_s in db.execute(sql, (self._change,)):
                    if key not in self.revisions and self.calm:
                        self.delays_s.append(time.time() - start_s)
                    self.revisions[key], self._change = revision, max(self._change, change)

    def recovery_s(self, names: list[str]) -> float:
        """From now until each camera shows a frame that arrived after now."""
        since_s = time.time()
        while names and time.time() < since_s + LONGEST_OUTAGE_S:
            self.watch(SAMPLE_S)
            with suppress(SiteError):
                fresh = {
                    camera.camera
                    for camera in self.site.status().cameras
                    if camera.state == "live" and camera.frame_age_s < time.time() - since_s - 0.2  # type: ignore[operator]
                }
                names = [name for name in names if name not in fresh]
        return time.time() - since_s

    def stall(self, rng: random.Random) -> float:
        name = rng.choice(list(self.cameras))
        self.cameras[name].stalled = True
        self.watch(rng.uniform(2, 15))
        self.cameras[name].stalled = False
        return self.recovery_s([name])

    def restart_server(self, rng: random.Random) -> float:
        self.server.stop()
        self.watch(rng.uniform(1, 10))
        self.server.start()
        return self.recovery_s(list(self.cameras))

    def kill(self, role: str) -> float:
        for child in self.run.children():
            if role in child.cmdline():
                child.kill()
        return self.recovery_s(list(self.cameras))

    def footprint(self) -> tuple[float, int, int]:
        """Megabytes, descriptors and threads, over all of `run`'s processes."""
        family = [self.run, *self.run.children()]
        return (
            sum(process.memory_full_info().pss for process in family) / 1e6,
            sum(process.num_fds() for process in family),
            sum(process.num_threads() for process in family),
        )

    def lost_and_doubled(self) -> tuple[int, int]:
        """Doubled: two sightings of one camera on the same spot for most of the shorter one."""
        with database.opened(self.site.folder) as db:
            stored = dict(db.execute("SELECT key, revision FROM sightings").fetchall())
            pairs = db.execute(
                "SELECT a.id, a.start, b.id, b.start FROM sightings a JOIN sightings b ON "
                "a.camera = b.camera AND a.id != b.id AND b.start BETWEEN a.start AND a.end"
            ).fetchall()
            doubled = 0
            for first, first_s, second, second_s in pairs:
                earlier, later = path_of(db, first), path_of(db, second)
                same_time = np.abs(earlier[:, :1] - later[:, 0] - (second_s - first_s)) < 0.01
                alike = same_time & (iou(earlier[:, 2:], later[:, 2:]) > 0.9)
                doubled += alike.sum() > min(len(earlier), len(later)) / 2
        return sum(stored.get(key, -1) < seen for key, seen in self.revisions.items()), int(doubled)


def _measure(soak: Soak, minutes: float) -> dict[str, str]:
    rng, started_s = random.Random(0), time.monotonic()
    faults = {
        "stalled cameras": soak.stall,
        "server restarts": soak.restart_server,
        "killed galleries": lambda _: soak.kill("gallery"),
        "killed workers": lambda _: soak.kill("worker"),
    }
    recoveries: dict[str, list[float]] = {name: [] for name in faults}
    footprints: list[tuple[float, int, int]] = []
    soak.recovery_s(list(soak.cameras))
    while (done := (time.monotonic() - started_s) / (60 * minutes)) < 1:
        # Nothing is killed after the first third, so that a leak has time to show.
        name = rng.choice(list(faults)[: 4 if done < 1 / 3 else 2])
        recoveries[name].append(faults[name](rng))
        soak.watch(3)
        soak.calm = True
        soak.watch(rng.uniform(5, 20))
        soak.calm = False
        if done >= 1 / 3:
            footprints.append(soak.footprint())

    stopping_s = time.monotonic()
    soak.run.send_signal(signal.SIGTERM)
    status, stop_s = soak.run.wait(60), time.monotonic() - stopping_s
    lost, doubled = soak.lost_and_doubled()
    early, late = (np.median(part, axis=0) for part in np.array_split(footprints, 3)[::2])
    median_s, slow_s = np.percentile(soak.delays_s, (50, 95))
    return {
        "run": f"{STREAMS} streams for {minutes:g} minutes",
        "sightings stored; lost; doubled": f"{len(soak.revisions)}; {lost}; {doubled}",
        **{
            name: f"{len(times_s)}; every camera live within {max(times_s, default=0):.1f} s"
            for name, times_s in recoveries.items()
        },
        "first box to searchable": f"median {median_s:.1f} s, 95th percentile {slow_s:.1f} s",
        **{
            f"{name}, early and late": f"{early[n]:.0f}, {late[n]:.0f}"
            for n, name in enumerate(("memory in MB", "file descriptors", "threads"))
        },
        "SIGTERM to exit": f"{stop_s:.1f} s, status {status}",
    }


def _sub_stream(source: Path, into: Path) -> Path:
    """The clip as a camera's sub-stream: 640x360, 10 frames a second, a keyframe every 2 s."""
    with av.open(source) as clip, av.open(into, "w") as out:
        options = {"preset": "veryfast", "g": "20", "bf": "0"}
        stream = out.add_stream("libx264", 10, options, width=640, height=360)
        for n, frame in enumerate(clip.decode(video=0)):
            small = frame.reformat(640, 360)
            small.pts, small.time_base, small.pict_type = n, Fraction(1, 10), PictureType.NONE
            out.mux(stream.encode(small))
        out.mux(stream.encode())
    return into


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--write", action="store_true", help="put the table in the docs")
    args = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        clip = Path(os.environ["SSF_REID_DATA"], "clips/one-by-one.mp4")
        clip, server = _sub_stream(clip, folder / "clip.mp4"), Server(folder)
        server.start()
        stack.callback(server.stop)
        urls = {f"camera{n}": server.url(f"open/{n}") for n in range(STREAMS)}
        cameras = {name: Camera(clip, url) for name, url in urls.items()}
        for camera in cameras.values():
            stack.callback(camera.stop)
        site, sources = Site(folder / "site"), [f"{name}={url}" for name, url in urls.items()]
        command = [sys.executable, "-m", "ssf_reid", "run", "--site", site.folder, *sources]
        run = stack.enter_context(psutil.Popen(command, stdin=subprocess.DEVNULL))
        stack.callback(lambda: run.poll() is None and run.terminate())
        figures = _measure(Soak(site, server, cameras, run), args.minutes)
    rows = [{"what": name, "measured": value} for name, value in figures.items()]
    print(text := f"{table(rows)}\n\n{hardware()}")
    if args.write:
        PAGE.write_text(with_figures(PAGE.read_text(), "soak", text))


if __name__ == "__main__":
    main()
