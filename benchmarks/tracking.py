"""Measure the purity of sightings, and IDF1: `python -m benchmarks.tracking`.

Each labelled clip is indexed as filmed and in altered forms. docs/tracking.md has the method.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.clips import Clip, Tracks, labelled_clips, read_mot
from benchmarks.environment import (
    data_folder,
    scratch_folder,
)
from benchmarks.metrics import frames_of_a_second_person, idf1
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, table
from ssf_reid import Site

PAGE = DOCS / "tracking.md"
MIXED_S = 2
TALLEST_PX = 540
"""Of an altered clip."""


@dataclass(frozen=True)
class Form:
    """A way to alter a clip, and how many of its frames a second are analysed."""

    name: str
    fps: float = 5
    scale: float = 1
    mirrored: bool = False
    grey: bool = False


FORMS = (
    Form("as filmed"),
    Form("mirrored, smaller, 3 fps", fps=3, scale=0.8, mirrored=True),
    Form("mirrored, grey, 7 fps", fps=7, mirrored=True, grey=True),
)


@dataclass(frozen=True)
class Figures:
    sightings: int
    mixed: int
    """Sightings that hold `MIXED_S` or more of a second person."""
    people: int
    idf1: float
    idf1_by_person: float


def altered(clip: Clip, form: Form, path: Path) -> tuple[Path, Tracks]:
    """The clip in this form, written to `path` unless it is unchanged, and its ground truth."""
    truth = clip.truth()
    if (form.scale, form.mirrored, form.grey) == (1, False, False):
        return clip.path, truth
    first = next(clip.decode())
    scale = min(form.scale, TALLEST_PX / first.height)
    width, height = (2 * round(side * scale / 2) for side in (first.width, first.height))
    with av.open(path, "w") as container:
        options = {"crf": "18", "preset": "ultrafast"}
        stream = container.add_stream("libx264", rate=round(clip.fps), options=options)
        assert isinstance(stream, av.VideoStream)
        stream.cctx.width, stream.cctx.height = width, height
        for frame in clip.decode():
            pixels = frame.to_ndarray(width=width, height=height, format="bgr24")
            if form.mirrored:
                pixels = cv2.flip(pixels, 1)
            if form.grey:
                pixels = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="bgr24")))
        container.mux(stream.encode())
    boxes = truth.boxes_xyxy * ((width / first.width, height / first.height) * 2)
    if form.mirrored:
        boxes[:, [0, 2]] = width - boxes[:, [2, 0]]
    return path, replace(truth, boxes_xyxy=boxes)


def measure(recording: Path, truth: Tracks, fps: float, folder: Path) -> Figures:
    """Index a recording into a new site in `folder`, analysing `fps` frames a second."""
    settings = folder / "pipeline.toml"
    settings.write_text(f"[capture]\nfps = {fps}\n")
    site = Site(folder / "site")
    site.index({"camera": recording}, pipeline=settings)
    found = read_mot("\n".join(site.mot()))
    people = {sighting.sighting: sighting.person for sighting in site.sightings()}
    joined = replace(found, identities=np.array([people[n] for n in found.identities.tolist()]))
    mixed = frames_of_a_second_person(truth, found) >= MIXED_S * Clip(recording).fps
    counts = len(people), int(mixed.sum()), len(set(people.values()))
    return Figures(*counts, idf1(truth, found), idf1(truth, joined))


def rows(clips: dict[str, Clip]) -> Iterator[Row]:
    for name, clip in clips.items():
        for form in FORMS:
            with scratch_folder() as folder:
                figures = measure(*altered(clip, form, folder / "clip.mp4"), form.fps, folder)
            yield {
                "clip": name,
                "form": form.name,
                "sightings": str(figures.sightings),
                "mixed": str(figures.mixed),
                "people": str(figures.people),
                "IDF1": f"{figures.idf1:.1f}",
                "IDF1 by person": f"{figures.idf1_by_person:.1f}",
            }


def main() -> None:
    asked, data = Options("benchmarks.tracking", __doc__).parse_args(), data_folder()
    clips = labelled_clips(data) | {"terrace c1": Clip(data / "terrace" / "c1.mp4")}
    publish(PAGE, "tracking", table(list(rows(dict(sorted(clips.items()))))), asked.write)


if __name__ == "__main__":
    main()
