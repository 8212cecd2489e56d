"""What commands cost as new processes, on a site so small that starting up is most of it."""

import statistics
from collections.abc import Iterator
from pathlib import Path

import cv2

from benchmarks.contenders import Ours
from benchmarks.page import Row
from benchmarks.setting import Setting
from ssf_reid import Site
from ssf_reid.pictures import resized

RUNS = 5
CLIP, PHOTO_AT, PHOTO_WH = "caviar/EnterExitCrossingPaths1cor.mpg", "0:10", (1536, 1152)


def startup(setting: Setting) -> Iterator[Row]:
    """Medians of several runs, after one that fills the cache of compiled networks."""
    ours, folder, clip = Ours(), setting.scratch / "site", setting.data / CLIP
    ours.index(folder, {"corridor": clip})
    site, crop, photo = Site(folder), setting.scratch / "crop.jpg", setting.scratch / "photo.jpg"
    cv2.imwrite(str(crop), site.crops(1)[0])
    cv2.imwrite(str(photo), resized(site.frame_at(clip, PHOTO_AT), PHOTO_WH))
    commands: dict[str, list[str | Path]] = {
        "`--help`": ["--help"],
        "`status`": ["status"],
        "`sightings`": ["sightings"],
        "`search --sighting`": ["search", "--sighting", "1"],
        "`search --crop`": ["search", crop, "--crop"],
        "`search`, a cropped photo": ["search", crop],
        "`search`, a whole scene": ["search", photo, "--person", "1"],
        "`index`, with nothing new": ["index", f"corridor={clip}"],
    }
    for name, words in commands.items():
        on_site = [] if "--help" in words else ["--site", str(folder)]
        runs = [ours.command(*words, *on_site) for _ in range(RUNS + 1)][1:]
        yield {
            "command": name,
            "CPU s": f"{statistics.median(run.cpu_s for run in runs):.2f}",
            "elapsed s": f"{statistics.median(run.wall_s for run in runs):.2f}",
            "peak MB": f"{max(run.peak_mb for run in runs):.0f}",
        }
