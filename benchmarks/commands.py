"""What the commands cost, and how well they do. Each function yields the rows of one table."""

import itertools
import statistics
import time
from collections.abc import Iterator

import cv2
import numpy as np

from benchmarks.contenders import Contender, Ours, TunedLoop
from benchmarks.metrics import idf1
from benchmarks.page import Row
from benchmarks.setting import Setting
from benchmarks.terrace import Terrace
from benchmarks.usage import Usage

COLD_SEARCHES = 5
LEAST_S, ROUNDS = 60, 2


def indexing(setting: Setting) -> Iterator[Row]:
    """The cost of indexing each clip, and how well the tracks follow its people."""
    for name, clip in setting.clips.items():
        long = clip.looped(LEAST_S, setting.scratch)
        started = time.process_time()
        frames = sum(1 for _ in long.decode())
        decoding_ms = 1000 * (time.process_time() - started) / frames
        yield {"clip": name, "run": "decoding alone", "CPU-ms a frame": f"{decoding_ms:.2f}"}
        folder = setting.scratch / name
        runs: dict[Contender, list[Usage]] = {contender: [] for contender in setting.contenders}
        for n, contender in itertools.product(range(ROUNDS), runs):
            runs[contender] += [contender.index(folder / f"{contender.name} {n}", {"c": long.path})]
        best = {contender: min(runs[contender], key=lambda run: run.cpu_s) for contender in runs}
        loop = next((best[one] for one in best if isinstance(one, TunedLoop)), None)
        for contender, usage in best.items():
            once = folder / f"{contender.name} {0 if long is clip else 'once'}"
            if long is not clip:
                contender.index(once, {"c": clip.path})
            tracks = contender.tracks(once, "c")
            yield {
                "clip": name,
                "run": contender.name,
                "CPU-ms a frame": f"{1000 * usage.cpu_s / frames:.2f}",
                "of the loop's": f"{usage.cpu_s / loop.cpu_s:.2f}" if loop else "",
                "elapsed s": f"{usage.wall_s:.1f}",
                "cores busy": f"{usage.cpu_s / usage.wall_s:.1f}",
                "peak MB": f"{usage.peak_mb:.0f}",
                "IDF1": f"{idf1(clip.truth(), tracks):.1f}",
                "tracks": str(len(np.unique(tracks.identities))),
            }


def search(setting: Setting) -> Iterator[Row]:
    """The terrace search test, the memory that its two cameras take, and a search from cold."""
    terrace = Terrace(setting.data)
    recordings, probes = terrace.recordings(setting.scratch), terrace.probes()
    crops = [setting.scratch / f"probe{number}.png" for number in range(len(probes))]
    for probe, crop in zip(probes, crops, strict=True):
        cv2.imwrite(str(crop), probe.crop_bgr)
    for contender in setting.contenders:
        folder = setting.scratch / contender.name
        usage = contender.index(folder, recordings)
        right = 0
        for probe, crop in zip(probes, crops, strict=True):
            match = contender.first_match(folder, crop, probe.searched_camera)
            right += match is not None and terrace.is_right(probe, *match)
        row = {
            "run": contender.name,
            "first match right": f"{right} of {len(probes)} ({right / len(probes):.0%})",
            "peak MB, two cameras": f"{usage.peak_mb:.0f}",
        }
        if isinstance(contender, Ours):
            elapsed_s = statistics.median(
                contender.command("search", crop, "--crop", "--site", folder).wall_s
                for crop in crops[:COLD_SEARCHES]
            )
            row["cold `search` s"] = f"{elapsed_s:.2f}"
        yield row


def demo(setting: Setting) -> Iterator[Row]:
    usage = Ours().command("demo", "--folder", setting.scratch / "demo")
    yield {
        "command": "`ssf-reid demo`",
        "elapsed s": f"{usage.wall_s:.1f}",
        "CPU s": f"{usage.cpu_s:.1f}",
        "peak MB": f"{usage.peak_mb:.0f}",
    }
