"""Measure the purity of sightings, and IDF1: `python -m benchmarks.tracking`.

Each labelled clip is indexed as filmed and in altered forms. docs/tracking.md has the method.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from unittest import mock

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
from ssf_reid.tracking import link_odds, linker

PAGE = DOCS / "tracking.md"
MIXED_S = 2
TALLEST_PX = 540
"""Of an altered clip."""
Constants = tuple[float, float]
SHIPPED = (linker.SURE_ODDS, link_odds.CAUTION)
GRID = list(product((1.4, linker.SURE_ODDS, 3.0), (0.07, link_odds.CAUTION, 0.27)))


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


def _each_form(
    clips: dict[str, Clip], grid: Sequence[Constants]
) -> Iterator[tuple[str, Form, list[Figures]]]:
    """The figures for each form of each clip, under each pair of the linker's constants."""
    for name, clip in clips.items():
        for form in FORMS:
            with scratch_folder() as folder:
                footage, figures = altered(clip, form, folder / "clip.mp4"), []
                for sure_odds, caution in grid:
                    with (
                        mock.patch.object(linker, "SURE_ODDS", sure_odds),
                        mock.patch.object(link_odds, "CAUTION", caution),
                        scratch_folder() as own,
                    ):
                        figures.append(measure(*footage, form.fps, own))
            yield name, form, figures


def tracking(clips: dict[str, Clip]) -> Iterator[Row]:
    for name, form, (figures,) in _each_form(clips, [SHIPPED]):
        yield {
            "clip": name,
            "form": form.name,
            "sightings": str(figures.sightings),
            "mixed": str(figures.mixed),
            "people": str(figures.people),
            "IDF1": f"{figures.idf1:.1f}",
            "IDF1 by person": f"{figures.idf1_by_person:.1f}",
        }


def unseen(clips: dict[str, Clip]) -> Iterator[Row]:
    """Each scene under the constants that give the other scenes fewest mixed, then best IDF1."""
    measured = [(name.split()[0], figures) for name, _, figures in _each_form(clips, GRID)]
    for scene in dict.fromkeys(name for name, _ in measured):
        own = [figures for name, figures in measured if name == scene]
        others = zip(*(figures for name, figures in measured if name != scene), strict=True)
        costs = [(sum(f.mixed for f in each), -sum(f.idf1 for f in each)) for each in others]
        chosen = costs.index(min(costs))
        row = {"scene left out": scene, "chosen": "{:g} and {:g}".format(*GRID[chosen])}
        for label, n in (("with those", chosen), ("as shipped", GRID.index(SHIPPED))):
            mixed, sightings = np.sum([(f[n].mixed, f[n].sightings) for f in own], axis=0)
            mean = np.mean([figures[n].idf1 for figures in own])
            row[label] = f"{mixed} of {sightings} mixed, IDF1 {mean:.1f}"
        yield row


def main() -> None:
    parts, parser = (
        {"tracking": tracking, "unseen": unseen},
        Options("benchmarks.tracking", __doc__),
    )
    parser.add_parts(parts)
    asked, data = parser.parse_args(), data_folder()
    clips = labelled_clips(data) | {"terrace c1": Clip(data / "terrace" / "c1.mp4")}
    for part in asked.parts:
        publish(PAGE, part, table(list(parts[part](dict(sorted(clips.items()))))), asked.write)


if __name__ == "__main__":
    main()
