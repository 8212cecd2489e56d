"""What quiet footage costs, and whether skipping loses visits. See docs/quiet-footage.md."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks import visits
from benchmarks.clips import Clip
from benchmarks.encoding import constant_rate
from benchmarks.environment import (
    data_folder,
    scratch_folder,
    use_one_thread,
)
from benchmarks.metrics import most_pairs
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, hardware, publish, table
from benchmarks.visits import FPS, VISITS, Visit, pavement, shop, shop_at_night
from ssf_reid import Site
from ssf_reid.config.stages import CaptureSettings
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.skimming import Skim

PAGE = DOCS / "quiet-footage.md"
REAL = ("clips/one-by-one.mp4", "caviar/OneStopEnter1front.mp4")
TIMED_S = 8
"""Decoding alone is timed on this much of a recording, since its empty pieces are all alike."""


@dataclass(frozen=True)
class Footage:
    name: str
    scene: Callable[[Path], list[np.ndarray]]
    group_s: int
    options: Mapping[str, str]
    codec: str = "libx264"
    clock: bool = False


CONSTANT = constant_rate(4000, filler=False) | {"bf": "0"}
FOOTAGE = (
    Footage("pavement, constant 4 Mbit/s", pavement, 1, CONSTANT),
    Footage("pavement, constant 4 Mbit/s, with a clock", pavement, 2, CONSTANT, clock=True),
    Footage("shop, variable rate", shop, 1, {"bf": "0"}),
    Footage("shop, variable rate, B-frames", shop, 2, {}),
    Footage("shop at night, constant 4 Mbit/s", shop_at_night, 4, CONSTANT),
    Footage("shop, H.265, variable rate", shop, 2, {"bf": "0"}, "libx265"),
)


def _found(site: Site, made: list[tuple[Visit, float]]) -> list[str]:
    """The name of each visit in which some sighting's best crop lies.

    Fixtures count, since a pasted walker has the same pixels each time, as no real one does.
    """
    repeated = [site.sighting(n) for fixture in site.fixtures() for n in fixture.sightings]
    offsets_s = [sighting.offset_s or 0 for sighting in [*site.sightings(), *repeated]]
    return [
        visit.name
        for visit, start_s in made
        if any(0 <= at_s - start_s + 0.01 <= visit.end_s - visit.start_s for at_s in offsets_s)
    ]


def _passed_over(pieces: Path, folder: Path) -> int:
    """How many kinds of visit lose a frame to skipping, whether or not the detector finds them."""
    made = visits.join(path := folder / "short.mp4", pieces, len(VISITS), apart=4)
    shots = VideoFile(path).shots(None, Skim(CaptureSettings().fps))
    skipped_s = [shot.offset_s for shot in shots if shot.still and not shot.view]
    return sum(
        any(0 <= at_s - start_s + 0.01 < visit.end_s - visit.start_s for at_s in skipped_s)
        for visit, start_s in made
    )


def _cost(footage: Footage, pieces: Path, minutes: int, folder: Path) -> Row:
    """`--every-frame` gets only the first minutes, which have each kind of visit once."""
    whole, site = Site(folder / "whole"), Site(folder / "site")
    once = visits.join(opening := folder / "opening.mp4", pieces, len(VISITS))
    whole.index([opening], every_frame=True)
    made = visits.join(path := folder / "long.mp4", pieces, minutes)
    findable = _found(whole, once)
    before_ms = _decoding_ms(path)
    started_s = time.process_time()
    (file,) = site.index([path], workers=1).files  # So that no other process takes a share.
    index_ms = 1000 * (time.process_time() - started_s) / (file.duration_s * FPS)
    decoding_ms = (before_ms + _decoding_ms(path)) / 2
    return {
        "footage": footage.name,
        "keyframes": f"{footage.group_s} s",
        "decoding alone": f"{decoding_ms:.2f}",
        "`index`": f"{index_ms:.2f}",
        "of decoding": f"{index_ms / decoding_ms:.2f}",
        "skipped": f"{file.skipped_s / file.duration_s:.0%}",
        "visits skipped": str(_passed_over(pieces, folder)),
        "found": f"{len(_found(site, made))} of {len(made)}",
        "with `--every-frame`": str(sum(visit.name in findable for visit, _ in made)),
    }


def _decoding_ms(path: Path) -> float:
    started_s = time.process_time()
    frames = sum(1 for _ in islice(Clip(path).decode(), TIMED_S * FPS))
    return 1000 * (time.process_time() - started_s) / frames


def _as_filmed(name: str, path: Path, folder: Path) -> Row:
    """Each sighting of `--every-frame` stands for a visit, and needs one of its own by default."""
    whole, site = Site(folder / "whole"), Site(folder / "site")
    start = whole.index([path], every_frame=True).files[0].start
    (file,) = site.index([path], start=start).files
    wanted, found = whole.sightings(), site.sightings()
    together = np.array([[s.start <= w.end and w.start <= s.end for s in found] for w in wanted])
    return {
        "as filmed": name,
        "skipped": f"{file.skipped_s / file.duration_s:.0%}",
        "sightings with `--every-frame`": str(len(wanted)),
        "by default": str(len(found)),
        "lost by skipping": str(len(wanted) - most_pairs(together)),
    }


def main() -> None:
    parser = Options("benchmarks.quiet", __doc__)
    parser.add_argument("--minutes", type=int, default=60, help="the length of each recording")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the encodes for next time")
    asked, data = parser.parse_args(), data_folder()
    use_one_thread()
    with scratch_folder() as scratch:
        costs = []
        for n, footage in enumerate(FOOTAGE):
            (folder := scratch / str(n)).mkdir()
            pieces = _encoded(footage, data, asked.keep or folder)
            costs.append(_cost(footage, pieces, asked.minutes, folder))
            (folder / "long.mp4").unlink()
        filmed = [_as_filmed(name, data / name, scratch / Path(name).stem) for name in REAL]
    length = f"Each recording of the first table lasts {asked.minutes} minutes."
    figures = f"{table(costs)}\n\n{table(filmed)}\n\n{length} {hardware()}"
    publish(PAGE, "quiet", figures, asked.write)


def _encoded(footage: Footage, data: Path, folder: Path) -> Path:
    path = folder / f"{FOOTAGE.index(footage)}.mp4"
    if not path.exists():
        options = {"g": str(footage.group_s * FPS), **footage.options}
        scene, poses, draft = footage.scene(data), visits.walker(data), folder / "draft.mp4"
        visits.encode_pieces(draft, scene, poses, footage.codec, options, footage.clock).rename(
            path
        )
    return path


if __name__ == "__main__":
    main()
