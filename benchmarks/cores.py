"""Measure how one long file uses the cores: `python -m benchmarks.cores`. See docs/scaling.md."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.clips import Clip, labelled_clips
from benchmarks.contenders import Ours
from benchmarks.environment import (
    data_folder,
    scratch_folder,
)
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, timed_table
from ssf_reid.pipeline.replay.workers import usual_workers

PAGE = DOCS / "scaling.md"


def rows(name: str, clip: Clip, minutes: int, folder: Path) -> Iterator[Row]:
    """The clip, repeated, with one worker and with as many as this machine has by default."""
    ours, long = Ours(), clip.looped(60 * minutes, folder)
    boxes = []
    for workers in sorted({1, usual_workers()}):
        site = folder / f"site {workers}"
        usage = ours.command("index", long.path, "--site", site, "--workers", str(workers))
        boxes.append(ours.command("sightings", "--site", site, "--mot").output)
        if boxes[-1] != boxes[0]:
            raise SystemExit(f"{name} gave other sightings with {workers} workers than with one")
        yield {
            "clip": f"{name}, {minutes} minutes",
            "workers": str(workers),
            "elapsed s": f"{usage.wall_s:.1f}",
            "CPU s": f"{usage.cpu_s:.1f}",
            "cores": f"{usage.cpu_s / usage.wall_s:.2f}",
            "peak MB": f"{usage.peak_mb:.0f}",
        }


def main() -> None:
    parser = Options("benchmarks.cores", __doc__)
    parser.add_argument("--minutes", type=int, default=30, help="the least length of each file")
    parser.add_clip()
    asked = parser.parse_args()
    parser.refuse_partial_write(asked, bool(asked.clip), "leave out --clip")
    measured: list[Row] = []
    for name, clip in labelled_clips(data_folder(), asked.clip).items():
        with scratch_folder() as scratch:
            measured += rows(name, clip, asked.minutes, scratch)
    publish(PAGE, "cores", timed_table(measured), asked.write)


if __name__ == "__main__":
    main()
