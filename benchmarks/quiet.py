"""What quiet footage costs, and whether skipping loses visits. See docs/quiet-footage.md."""

import argparse
import json
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import av
import cv2

from benchmarks import usage
from benchmarks.clips import Clip
from benchmarks.page import hardware, table, with_figures
from benchmarks.stillness import Visit, constant_rate, encode, pictures
from ssf_reid import Sighting, Site

PAGE = usage.CHECKOUT / "docs" / "quiet-footage.md"
FPS, FULL_HD, SMALL = 25, (1920, 1080), (640, 360)
EVERY_2_S = {"g": str(2 * FPS)}
STILL_S, STILL_PIECES, BUSY_S = 8, 7, 4
HOURLY_VISITS = [Visit(0.5, 3.5, height_px, n) for n, height_px in enumerate((400, 200, 70))]
# Each begins and ends between two keyframes.
BRIEF_VISITS = [
    Visit(20.3, 21.7, 32),
    Visit(24.6, 25.6, 44, 2, opacity=0.5),
    Visit(32.6, 33.2, 90, 3),
    Visit(36.4, 37.6, 150, 4),
]
ENCODES: dict[str, tuple[float, str, dict[str, str]]] = {
    "H.264, no noise": (0, "libx264", {}),
    "noise 2, CRF 32": (2, "libx264", {"crf": "32"}),
    "noise 2, CRF 38, no B-frames": (2, "libx264", {"crf": "38", "bf": "0"}),
    "noise 2, H.265, open groups": (2, "libx265", {}),
    "no noise, a keyframe every 10 s": (0, "libx264", {"g": str(10 * FPS)}),
    "noise 1": (1, "libx264", {}),
    "noise 3": (3, "libx264", {}),
    "noise 2, constant 500 kbit/s with filler": (2, "libx264", constant_rate(500, filler=True)),
    "noise 2, constant 100 kbit/s without": (2, "libx264", constant_rate(100, filler=False)),
}
REAL = ("clips/one-by-one.mp4", "caviar/OneStopEnter1front.mp4")


def _joined(path: Path, pieces: Sequence[Path]) -> Path:
    """The pieces' packets, one after another, with their timestamps running on."""
    with av.open(path, "w") as out:
        with av.open(pieces[0]) as first:
            stream = out.add_stream_from_template(first.streams.video[0])
        start = 0
        for piece in pieces:
            with av.open(piece) as source:
                for packet in source.demux(video=0):
                    if packet.pts is not None and packet.dts is not None:
                        packet.pts, packet.dts = packet.pts + start, packet.dts + start
                        packet.stream = stream
                        out.mux(packet)
                start += source.streams.video[0].duration or 0
    return path


def _found(sightings: Sequence[Sighting], visits: Sequence[tuple[float, float]]) -> set[int]:
    offsets_s = [sighting.offset_s or 0 for sighting in sightings]
    return {n for n, (a, b) in enumerate(visits) if any(a <= at_s <= b for at_s in offsets_s)}


def _decoding_s(path: Path) -> float:
    started_s = time.process_time()
    for _ in Clip(path).decode():
        pass
    return time.process_time() - started_s


def _hour(folder: Path, minutes: int) -> dict[str, str]:
    def piece(name: str, visits: list[Visit], seconds: int) -> Path:
        frames = pictures(visits, seconds, FULL_HD, FPS)
        return encode(folder / f"{name}.mp4", frames, FPS, "libx264", EVERY_2_S)

    still = [piece("still", [], STILL_S)] * STILL_PIECES
    busy = [piece(f"busy{n}", [visit], BUSY_S) for n, visit in enumerate(HOURLY_VISITS)]
    pieces = [p for minute in range(minutes) for p in (*still, busy[minute % len(busy)])]
    path, site = _joined(folder / "hour.mp4", pieces), folder / "hour"
    used = usage.run([sys.executable, "-m", "ssf_reid", "index", path, "--site", site, "--json"])
    (file,) = json.loads(used.output)["files"]
    visits = [(60 * minute - BUSY_S, 60 * minute) for minute in range(1, minutes + 1)]
    return {
        "1080p, 25 fps": f"{minutes} minutes without noise, people in 5%",
        "decoding alone": f"{_decoding_s(path):.1f} s",
        "`index`": f"{used.cpu_s:.1f} s",
        "skipped": f"{file['skipped_s'] / file['duration_s']:.0%}",
        "visits found": f"{len(_found(Site(site).sightings(), visits))} of {minutes}",
    }


def _noisy(folder: Path) -> dict[str, str]:
    """Too short to bear the start-up, so it is indexed in this process, which is warm."""
    frames = pictures([], 16, FULL_HD, FPS, noise=3)
    path = encode(folder / "noisy.mp4", frames, FPS, "libx264", EVERY_2_S)
    started_s = time.process_time()
    (file,) = Site(folder / "noisy").index([path]).files
    used_s = time.process_time() - started_s
    return {
        "1080p, 25 fps": "16 s with noise 3, empty, start-up aside",
        "decoding alone": f"{_decoding_s(path):.1f} s",
        "`index`": f"{used_s:.1f} s",
        "skipped": f"{file.skipped_s / file.duration_s:.0%}",
    }


def _compared(name: str, path: Path, visits: Sequence[Visit] = ()) -> dict[str, str]:
    """Without known visits, each sighting of `--every-frame` stands for one."""
    with tempfile.TemporaryDirectory() as folder:
        whole, skimmed = Site(Path(folder, "whole")), Site(Path(folder, "skimmed"))
        start = whole.index([path], every_frame=True).files[0].start
        (file,) = skimmed.index([path]).files
        spans_s = [(visit.start_s, visit.end_s) for visit in visits] or [
            ((s.start - start).total_seconds() - 0.01, (s.end - start).total_seconds() + 0.01)
            for s in whole.sightings()
        ]
        wanted, found = _found(whole.sightings(), spans_s), _found(skimmed.sightings(), spans_s)
    return {
        "footage": name,
        "skipped": f"{file.skipped_s / file.duration_s:.0%}",
        "visits found with `--every-frame`": str(len(wanted)),
        "of those, lost by default": str(len(wanted - found)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--write", action="store_true", help="put the tables in the docs")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        folder, safety = Path(scratch), []
        os.environ["SSF_REID_MODELS"] = scratch  # So that the built-in models are the default.
        for name, (noise, codec, options) in ENCODES.items():
            frames = pictures(BRIEF_VISITS, 42, SMALL, FPS, noise)
            path = encode(folder / "brief.mp4", frames, FPS, codec, EVERY_2_S | options)
            safety.append(_compared(name, path, BRIEF_VISITS))
        safety += [_compared(name, Path(os.environ["SSF_REID_DATA"], name)) for name in REAL]
        costs = [_hour(folder, args.minutes), _noisy(folder)]
    print(text := f"{table(costs)}\n\n{table(safety)}\n\n{hardware()}")
    if args.write:
        PAGE.write_text(with_figures(PAGE.read_text(), "quiet", text))


if __name__ == "__main__":
    main()
