"""Fit the two constants of confidence: `python -m benchmarks.constants --sets DIR --cache DIR`.

Staged sites of many sizes are searched by photos and by sightings, half of them for absent people.
Each row of the output leaves one set out of the fit, and tests on it.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.labelled import LabelledCrops
from benchmarks.page import table
from benchmarks.staged import (
    Episode,
    LabelledSite,
    labelled_sets,
    set_options,
    sizes_of,
    staging_folder,
)
from ssf_reid.identity import confidence
from ssf_reid.identity.calibration import load
from ssf_reid.identity.calibration_file import CalibrationFile
from ssf_reid.identity.columns import SightingColumns
from ssf_reid.identity.confidence import ALWAYS, NEVER, chances, fisher, log_prior
from ssf_reid.identity.space import Observations
from ssf_reid.storage.database import opened
from ssf_reid.storage.gallery import rows_by_id

FITTED_ON = ("CUHK03", "WARD", "PETS", "Venice-2")
EPISODES, PHOTOS = 20, 60
BAR, MOST_FALSE = CalibrationFile().confident_from, 0.045


@dataclass(frozen=True)
class Searches:
    """One site's searches, with scores in standard deviations above its impostors."""

    probes: np.ndarray
    """(p, k): each probe against each of the site's people."""
    firsts: np.ndarray
    """(p, k): each probe's first match against them, and minus infinity for those beside it."""
    right: np.ndarray
    present: np.ndarray

    def confidences(self, slope: float, even_at: float) -> np.ndarray:
        prior, best = log_prior(self.probes.shape[1]), self.probes.argmax(axis=1)
        probes, firsts = (slope * (z - even_at) + prior for z in (self.probes, self.firsts))
        firsts = firsts.clip(NEVER, ALWAYS - 1)
        firsts[np.arange(len(best)), best] = ALWAYS
        return chances(probes.max(axis=1), probes, firsts)


def searches(crops: LabelledCrops, scratch: Path) -> Iterator[Searches]:
    rng = np.random.default_rng(0)
    for n, size in zip(range(EPISODES), itertools.cycle(sizes_of(crops.name))):
        episode = Episode.drawn(crops, rng, size)
        staged = LabelledSite(crops, scratch / f"{crops.name} {crops.embedder} {n}")
        photos = np.array(episode.with_photos(staged, rng, PHOTOS))
        with opened(staged.site.folder) as db:
            learned, stored = load(db), rows_by_id(db, (8, 64), [*staged.people])
        assert learned and learned.odds and stored
        rows, impostors = SightingColumns.stored(stored, learned.space), learned.odds.colour
        described = crops.described(photos)
        for k, row in list(enumerate(photos))[::2]:  # Every other probe has a sighting's crops.
            whole = next(rows for rows in episode.seconds if row in rows)
            described.embedding[k] = crops.described(whole[:4]).mean().embedding
        probes = learned.space.place(Observations.of_photos(described))
        asked, among = (
            (fisher(vectors @ rows.vectors.T) - impostors.mean) / impostors.spread
            for vectors in (probes, rows.vectors)
        )
        among[rows.apart(rows)] = -np.inf
        people, best = np.array([staged.people[k] for k in rows.ids]), asked.argmax(axis=1)
        truth = crops.labels[0, photos]
        yield Searches(asked, among[best], people[best] == truth, np.isin(truth, people))


def _verdicts(sites: list[Searches], constants: np.ndarray) -> list[np.ndarray]:
    parts = [(one.confidences(*constants), one.right, one.present) for one in sites]
    return [np.hstack(column) for column in zip(*parts, strict=True)]


def fitted(sets: dict[tuple[str, str], list[Searches]]) -> np.ndarray:
    """The likeliest slope and even point that seldom give an absent person a confident match.

    Each set counts equally. PETS is not held to the bound: it has too few people, two of whom the
    built-in embedder cannot tell apart.
    """

    def loss(constants: np.ndarray) -> float:
        total = 0.0
        for (name, _), sites in sets.items():
            chance, right, present = _verdicts(sites, constants)
            if name != "PETS" and (chance[~present] >= BAR).mean() > MOST_FALSE:
                return np.inf
            total -= np.log(np.where(right, chance, 1 - chance).clip(1e-4)).mean()
        return total

    grid = itertools.product(np.arange(1.2, 2.6, 0.1), np.arange(1, 3, 0.05))
    best = min(map(np.array, grid), key=loss)
    if np.isinf(loss(best)):
        raise SystemExit(f"no constants keep false matches within {MOST_FALSE:.1%}; widen the grid")
    return best


def _rates(sites: list[Searches], constants: np.ndarray) -> str:
    chance, right, present = _verdicts(sites, constants)
    sure = chance >= BAR
    return f"{(sure & right)[present].mean():.0%}, {sure[~present].mean():.1%}"


def main() -> None:
    asked = set_options("benchmarks.constants", __doc__, writes=False).parse_args()
    with staging_folder(asked) as scratch:
        sets = {
            (crops.name, crops.embedder): list(searches(crops, scratch))
            for crops in labelled_sets(asked, FITTED_ON)
        }
    now, rows = np.array([confidence.SLOPE, confidence.EVEN_AT]), []
    without = {
        name: fitted({key: sites for key, sites in sets.items() if key[0] != name})
        for name in {name for name, _ in sets}
    }
    for name, embedder in sets:
        others = without[name]
        rows.append(
            {
                "left out": f"{name}, {embedder}",
                "SLOPE, EVEN_AT": ", ".join(f"{value:.2f}" for value in others),
                "found, falsely found": _rates(sets[name, embedder], others),
                "with today's constants": _rates(sets[name, embedder], now),
            }
        )
    slope, even_at = fitted(sets)
    print(f"{table(rows)}\n\nOn all of them: SLOPE {slope:.2f}, EVEN_AT {even_at:.2f}")


if __name__ == "__main__":
    main()
