"""Sites staged from public sets of labelled crops, and the searches that are made on them."""

import argparse
import itertools
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.environment import (
    data_folder,
    use_one_thread,
)
from benchmarks.labelled import CLIPS, SMALL_PX, LabelledCrops
from benchmarks.options import Options
from ssf_reid import Site
from ssf_reid.evaluation.protocols import kept_crops
from ssf_reid.evaluation.staged_site import Pass, StagedSite, Verdicts
from ssf_reid.identity.space import Observations
from ssf_reid.models.catalogue import BUILT_IN
from ssf_reid.search.probe import Photos

PHOTO_PX = 128
IN_SETS_FOLDER = ("CUHK01", "CUHK03", "Market-1501")
LARGEST_SETS = ("CUHK01", "Market-1501")


class LabelledSite(StagedSite):
    """A staged site whose passes and photos are rows of a labelled set."""

    def __init__(self, crops: LabelledCrops, folder: Path, variant: str = "plain") -> None:
        super().__init__(folder, crops.embedder, np.unique(crops.labels[1]))
        self.crops, self.site, self._variant = crops, Site(folder), variant

    def add(self, passes: Sequence[np.ndarray], crop_by_crop: bool = False) -> list[int]:
        """Store passes, each given as its rows. Gives their sightings."""
        return self.store([self._pass(kept_crops(rows)) for rows in passes], crop_by_crop)

    def _pass(self, rows: np.ndarray) -> Pass:
        person, camera = self.crops.labels[:2, rows[0]].tolist()
        grey = [self._variant == "grey"] * len(rows)
        return Pass(person, camera, self.crops.described(rows, self._variant), grey)

    def photos(self, row: int, variant: str = "plain") -> Photos:
        """A crop as a probe, with its descriptors from the cache."""
        described = self.crops.described(np.array([row]), variant)
        height_px = SMALL_PX.get(variant, PHOTO_PX)
        return Photos(Observations.of_photos(described, [variant == "grey"]), [height_px])

    @contextmanager
    def photo(self, row: int) -> Iterator[np.ndarray]:
        """A picture that stands for a crop, for those of `Site`'s methods that need one."""
        with patch.object(Photos, "described", return_value=self.photos(row)):
            yield np.zeros((PHOTO_PX, 8, 3), np.uint8)

    def by_photos(self, rows: Sequence[int], verdicts: Verdicts, variant: str = "plain") -> None:
        """Search the whole site for each of some crops."""
        for row in rows:
            self.judge_photo(self.photos(row, variant), self.crops.labels[0, row], verdicts)

    def by_sightings(self, ids: Sequence[int], searched: Sequence[int], verdicts: Verdicts) -> None:
        """Search from each of some sightings in the cameras of some others."""
        for sighting in ids:
            self.judge_sighting(sighting, {self.cameras[n] for n in searched}, verdicts)

    def pairs(self) -> np.ndarray:
        """The pairs of sightings that are rightly grouped, grouped, and truly one person."""
        listed = self.site.sightings()
        grouped, truth = np.array([(s.person, self.people[s.sighting]) for s in listed]).T
        joined, same = (np.triu(x[:, None] == x, 1) for x in (grouped, truth))
        return np.array([(joined & same).sum(), joined.sum(), same.sum()])


@dataclass(frozen=True)
class Episode:
    """Two passes of each of some people, on two sides: cameras, or stretches of a track."""

    firsts: list[np.ndarray]
    seconds: list[np.ndarray]

    @classmethod
    def drawn(
        cls, crops: LabelledCrops, rng: np.random.Generator, most: int, sides: Sequence[int] = ()
    ) -> "Episode":
        """Up to `most` people, between two given cameras or two at random."""
        cameras = crops.labels[1]
        sides, pairs = sides or rng.permutation(np.unique(cameras))[:2].tolist(), []
        for person in crops.crowd(rng).tolist():
            own = [crops.passes[person][n] for n in rng.permutation(len(crops.passes[person]))]
            if len(sides) == 2:
                by_camera = {cameras[rows[0]]: rows for rows in own}
                own = [by_camera[side] for side in sides if side in by_camera]
            pairs += [own[:2]] if len(own) > 1 else []
        return cls([pair[0] for pair in pairs[:most]], [pair[1] for pair in pairs[:most]])

    def with_sightings(
        self, staged: LabelledSite, rng: np.random.Generator
    ) -> tuple[list[int], list[int]]:
        """A third of the people pass on both sides, and a third on each side alone."""
        third = len(self.firsts) // 3
        sides = self.firsts[: len(self.firsts) - third], self.seconds[third:]
        firsts, seconds = ([side[n] for n in rng.permutation(len(side))] for side in sides)
        ids = staged.add(firsts + seconds)
        staged.keep_up()
        return ids[: len(firsts)], ids[len(firsts) :]

    def with_photos(self, staged: LabelledSite, rng: np.random.Generator, most: int) -> list[int]:
        """Half of the people pass on the first side. Gives crops of both halves from the second."""
        half = max(3, len(self.firsts) // 2)
        staged.add(self.firsts[:half])
        staged.keep_up()
        sides = self.seconds[:half], self.seconds[half:]
        return [rng.choice(side[n % len(side)]) for side in sides for n in range(most // 2)]


def sizes_of(name: str) -> Sequence[int]:
    """How many people a set's episodes draw."""
    return (10,) if name in CLIPS else (8, 24, 70, 70, 300)


def set_options(module: str, about: str | None, writes: bool = True) -> Options:
    """A command line with the options that `labelled_sets` reads."""
    parser = Options(module, about, writes)
    parser.add_argument("--sets", type=Path, help="the folder of CUHK01, CUHK03 and Market-1501")
    parser.add_argument("--cache", type=Path, help="keep descriptors here between runs")
    parser.add_argument("--embedder", action="append", help="also measure this one, by its name")
    return parser


@contextmanager
def staging_folder(asked: argparse.Namespace) -> Iterator[Path]:
    """A temporary folder, which is also the cache unless one was asked for.

    Unlike `scratch_folder`, it leaves the user's models in reach, for `--embedder`.
    """
    use_one_thread()
    with tempfile.TemporaryDirectory(prefix="ssf-reid-benchmark-") as scratch:
        asked.cache = asked.cache or Path(scratch)
        asked.cache.mkdir(parents=True, exist_ok=True)
        yield Path(scratch)


def labelled_sets(asked: argparse.Namespace, names: Sequence[str]) -> Iterator[LabelledCrops]:
    """The named sets that are at hand, under each embedder. Other embedders skip the largest."""
    lacking = [] if asked.sets else [name for name in names if name in IN_SETS_FOLDER]
    if lacking:
        print(f"Without --sets, this leaves out {', '.join(lacking)}", file=sys.stderr)
    for embedder, name in itertools.product([BUILT_IN, *(asked.embedder or ())], names):
        if name not in lacking and (embedder == BUILT_IN or name not in LARGEST_SETS):
            yield LabelledCrops(name, embedder, data_folder(), asked.sets, asked.cache)
