"""`ssf-reid run` attached to cameras on loopback, and what can be seen of it from outside."""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import av
import psutil
from av.video.frame import PictureType

from benchmarks.rtsp import Camera, Server
from ssf_reid import Site, SiteError
from ssf_reid.storage import database
from ssf_reid.storage.health import current_health

SAMPLE_S, LONGEST_OUTAGE_S = 0.1, 60


@dataclass
class Rig:
    site: Site
    server: Server
    cameras: dict[str, Camera]
    run: psutil.Popen
    log: Path
    revisions: dict[str, int] = field(default_factory=dict)
    """Every sighting ever seen in the database, at its highest revision."""
    delays_s: list[float] = field(default_factory=list)
    _change: int = 0

    def watch(self, seconds: float, timed: bool = False) -> None:
        end_s = time.monotonic() + seconds
        while time.monotonic() < end_s:
            time.sleep(SAMPLE_S)
            with suppress(SiteError), database.opened(self.site.folder) as db:
                sql = "SELECT key, revision, change, start FROM sightings WHERE change > ?"
                for key, revision, change, start_s in db.execute(sql, (self._change,)):
                    if key not in self.revisions and timed:
                        self.delays_s.append(time.time() - start_s)
                    self.revisions[key] = max(revision, self.revisions.get(key, revision))
                    self._change = max(self._change, change)

    def recovery_s(self, names: Sequence[str] = ()) -> float:
        """From now until each camera, or each one named, shows a frame that arrived after now."""
        since_s, names = time.time(), names or list(self.cameras)
        while names and time.time() < since_s + LONGEST_OUTAGE_S:
            self.watch(2 * SAMPLE_S)
            with suppress(SiteError):
                fresh = {
                    camera.camera
                    for camera in self.site.status().cameras
                    if camera.state == "live" and camera.frame_age_s < time.time() - since_s - 0.2  # type: ignore[operator]
                }
                names = [name for name in names if name not in fresh]
        return time.time() - since_s

    def analysed(self) -> list[tuple[int, float]]:
        """For each camera, how many frames have gone to the detect stage, and by what time."""
        with database.opened(self.site.folder) as db:
            known = {h.camera: (h.analysed, h.frame_time_s or 0.0) for h in current_health(db)}
        return [known[name] for name in self.cameras]

    def footprint(self) -> Counter[str]:
        """The `MB`, `descriptors` and `threads` of all of `run`, and each role's megabytes."""
        total: Counter[str] = Counter()
        for process in self.run, *self.run.children():
            with suppress(psutil.Error, IndexError):  # It has just ended.
                role = "supervisor" if process is self.run else process.cmdline()[-1]
                size_mb = round(process.memory_full_info().pss / 1e6)
                total.update({role: size_mb}, MB=size_mb)
                total.update(descriptors=process.num_fds(), threads=process.num_threads())
        return total

    def cpu_s(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in (self.run, *self.run.children()))


@contextmanager
def running(
    folder: Path, clips: Sequence[Path], *options: str | Path, disk: Path | None = None
) -> Iterator[Rig]:
    """A camera for each clip, each from another place in it. The site is in `folder` or `disk`."""
    with ExitStack() as stack:
        server = Server(folder)
        server.start()
        stack.callback(server.stop)
        cameras, sources, site = {}, [], Site((disk or folder) / "site")
        for n, clip in enumerate(clips):
            url = server.url(f"open/{n}")
            cameras[f"camera{n}"] = camera = Camera(clip, url, start_share=n / len(clips))
            sources.append(f"camera{n}={url}")
            stack.callback(camera.stop)
        command = [sys.executable, "-m", "ssf_reid", "run", "--site", site.folder, *options]
        with (log := folder / "run.log").open("w") as file:
            run = psutil.Popen([*command, *sources], stdin=subprocess.DEVNULL, stderr=file)
        stack.enter_context(run)
        stack.callback(lambda: run.poll() is None and run.terminate())
        yield Rig(site, server, cameras, run, log)


def sub_stream(source: Path, into: Path) -> Path:
    """The clip as a camera's sub-stream: 640x360, 10 frames a second, a keyframe every 2 s."""
    with av.open(source) as clip, av.open(into, "w") as out:
        options = {"preset": "veryfast", "g": "20", "bf": "0"}
        stream = out.add_stream("libx264", 10, options, width=640, height=360)
        rate, count = clip.streams.video[0].average_rate or 10, 0
        for n, frame in enumerate(clip.decode(video=0)):
            if n * 10 >= count * rate:
                small = frame.reformat(640, 360)
                small.pts, small.time_base = count, Fraction(1, 10)
                small.pict_type, count = PictureType.NONE, count + 1
                out.mux(stream.encode(small))
        out.mux(stream.encode())
    return into
