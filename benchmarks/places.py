"""Compare crossings and time in areas with the ground truth's: `python -m benchmarks.places`.

docs/questions.md has the method.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from benchmarks.clips import Clip
from benchmarks.environment import (
    data_folder,
    scratch_folder,
)
from benchmarks.metrics import most_pairs
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, table
from ssf_reid import Site
from ssf_reid.search.walks import Walks

PAGE = DOCS / "questions.md"
CLIPS = {"c0": "terrace/c0.mp4", "c1": "terrace/c1.mp4", "pets": "pets09/view1.avi"}
START = datetime(2027, 1, 1, 9, tzinfo=UTC)
LINES = [
    *([(x, 0), (x, 1)] for x in (0.3, 0.4, 0.5, 0.6, 0.7)),
    *([(0, y), (1, y)] for y in (0.5, 0.6, 0.7)),
]
AREA = [(0.3, 0.4), (0.7, 0.4), (0.7, 0.9), (0.3, 0.9)]
WITHIN_S = 2


def paired(true: list[tuple[float, str]], found: list[tuple[float, str]]) -> int:
    """How many crossings pair off one to one, in direction and to within `WITHIN_S`."""
    close = np.array([[to == way and abs(a - b) <= WITHIN_S for b, way in found] for a, to in true])
    return most_pairs(close)


def figures(site: Site, camera: str, clip: Clip) -> Row:
    """A row of the table, for a clip that the site has indexed from `START`."""
    truth, first, fps = clip.truth(), next(clip.decode()), clip.fps
    size, order = np.array([first.width, first.height]), truth.identities.argsort(kind="stable")
    times_s = START.timestamp() + (truth.frames[order] - 1) / fps
    walks = Walks.of_boxes(truth.identities[order], times_s, truth.boxes_xyxy[order])
    counts = []
    for line in LINES:
        true = [one for own in walks.crossings(np.array(line) * size).values() for one in own]
        seen = site.sightings_at(camera, line=line)
        found = [(time.timestamp(), to) for one in seen for time, to in one.crossings or ()]
        counts.append((len(true), len(found), paired([*true], [*found])))
    each_true, each_found, each_paired = np.array(counts).T
    errors = np.abs(each_found / each_true - 1)
    true_s = sum(walks.dwells_s(np.array(AREA) * size).values())
    found_s = sum(one.dwell_s or 0 for one in site.sightings_at(camera, area=AREA))
    return {
        "clip": f"{clip.path.parent.name} {clip.path.stem}",
        "true crossings": str(each_true.sum()),
        "found": f"{each_found.sum()} ({each_found.sum() / each_true.sum() - 1:+.0%})",
        "paired": str(each_paired.sum()),
        "lines within 10%": f"{np.count_nonzero(errors <= 0.1 + 1e-9)} of {len(LINES)}",
        "worst line": f"{errors.max():.0%}",
        "time in area": f"{found_s / true_s - 1:+.0%}",
    }


def rows(data: Path) -> Iterator[Row]:
    for cameras in (("c0", "c1"), ("pets",)):
        with scratch_folder() as scratch:
            site = Site(scratch / "site")
            site.index({name: data / CLIPS[name] for name in cameras}, start=START)
            yield from (figures(site, name, Clip(data / CLIPS[name])) for name in cameras)


def main() -> None:
    asked = Options("benchmarks.places", __doc__).parse_args()
    publish(PAGE, "places", table(list(rows(data_folder()))), asked.write)


if __name__ == "__main__":
    main()
