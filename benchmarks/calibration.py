"""Remake the figures of calibration.md and people.md: `python -m benchmarks.calibration`."""

import argparse
import itertools
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from benchmarks.ablation import ablation_of
from benchmarks.constants import FITTED_ON
from benchmarks.environment import (
    built_in_models,
    data_folder,
)
from benchmarks.labelled import VARIANTS, LabelledCrops
from benchmarks.page import DOCS, Row, publish, table
from benchmarks.staged import (
    Episode,
    LabelledSite,
    labelled_sets,
    set_options,
    sizes_of,
    staging_folder,
)
from benchmarks.terrace import Terrace
from ssf_reid import Site
from ssf_reid.evaluation.plots import blank_figure
from ssf_reid.evaluation.staged_site import Verdicts
from ssf_reid.models.catalogue import BUILT_IN

SETS = ("WARD", "CUHK03", "PETS", "Venice-2", "VIPeR", "CUHK01", "Market-1501")
PEER = "intel-0287"
"""The embedder that the docs show beside the built-in one."""
EPISODES, SEARCHES = 5, 60
START = "2026-05-04 09:00Z"


@dataclass
class Run:
    asked: argparse.Namespace
    scratch: Path
    verdicts: dict[str, dict[str, Verdicts]] = field(default_factory=dict)
    """For each set and embedder, the first matches that the reliability diagrams show."""

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def drawn(self, name: str, embedder: str) -> Verdicts:
        return self.verdicts.setdefault(name, {}).setdefault(embedder, Verdicts())


def _shares(verdicts: Verdicts) -> str:
    return "{:.0%}, {:.0%}, {:.1%}".format(*verdicts.shares)


def _searched(run: Run, crops: LabelledCrops, episodes: Iterator[Episode]) -> Row:
    by_sighting, by_photo, rng = Verdicts(), Verdicts(), np.random.default_rng(1)
    for episode in episodes:
        staged = LabelledSite(crops, run.folder())
        firsts, seconds = episode.with_sightings(staged, rng)
        staged.by_sightings(seconds[:SEARCHES], firsts, by_sighting)
        staged = LabelledSite(crops, run.folder())
        staged.by_photos(episode.with_photos(staged, rng, SEARCHES), by_photo)
    run.drawn(crops.name, crops.embedder).extend(by_sighting, by_photo)
    figures = {"from a sighting": _shares(by_sighting), "from a photo": _shares(by_photo)}
    return {"embedder": crops.embedder} | figures


def staged(run: Run) -> Iterator[Row]:
    """Searches of staged sites: WARD's whole, then each set's at several sizes."""
    rng = np.random.default_rng(1)
    for crops in labelled_sets(run.asked, SETS):
        if crops.name == "WARD":
            for camera in (2, 3):
                whole = (Episode.drawn(crops, rng, 70, (1, camera)) for _ in range(3))
                named = {"set": f"WARD, camera {camera} against 1", "fitted on": "yes"}
                yield named | _searched(run, crops, whole)
            continue
        sizes = itertools.islice(itertools.cycle(sizes_of(crops.name)), EPISODES)
        episodes = (Episode.drawn(crops, rng, size) for size in sizes)
        named = {"set": crops.name, "fitted on": "yes" if crops.name in FITTED_ON else "no"}
        yield named | _searched(run, crops, episodes)


def poor(run: Run) -> Iterator[Row]:
    """WARD searched by poor photos, and with all of its footage in grey."""
    crops = next(labelled_sets(run.asked, ["WARD"]))
    for stored, asked in [*(("plain", variant) for variant in VARIANTS), ("grey", "grey")]:
        verdicts, rng = Verdicts(), np.random.default_rng(1)
        for camera in (2, 3):
            site, episode = (
                LabelledSite(crops, run.folder(), stored),
                Episode.drawn(crops, rng, 70, (1, camera)),
            )
            site.by_photos(episode.with_photos(site, rng, 70), verdicts, asked)
        yield {"site": stored, "photo": asked, "from a photo": _shares(verdicts)}


def watch(run: Run) -> Iterator[Row]:
    """Watches on people from WARD's first camera, while everyone passes the other two live."""
    for crops in labelled_sets(run.asked, ["WARD"]):
        for by_photo in (False, True):
            visits, strangers = watched(crops, run.folder(), by_photo, np.random.default_rng(1))
            yield {
                "embedder": crops.embedder,
                "watch for": "a photo" if by_photo else "a sighting",
                "visits that alert": f"{sum(visits)} of {len(visits)} ({np.mean(visits):.0%})",
                "passers-by who alert": f"{sum(strangers)} of {len(strangers):,}",
            }


def watched(
    crops: LabelledCrops, folder: Path, by_photo: bool, rng: np.random.Generator, count: int = 20
) -> tuple[list[bool], list[bool]]:
    """Whether each visit of a watched person alerted, and whether each other passer-by did."""
    site, people = LabelledSite(crops, folder), crops.crowd(rng).tolist()
    firsts, wanted = [crops.passes[person][0] for person in people], {}
    ids = site.add(firsts[count * by_photo :])
    site.keep_up()
    for n, person in enumerate(people[:count]):
        if by_photo:
            with site.photo(rng.choice(firsts[n])) as picture:
                made = site.site.watch(picture, crop=True, reason="test", expires="1h")
        else:
            made = site.site.watch(sightings=[ids[n]], reason="test", expires="1h")
        wanted[made.watch] = person
    passes, passed = [rows for person in people for rows in crops.passes[person][1:]], []
    for part in np.array_split(rng.permutation(len(passes)), 4):
        passed += site.add([passes[n] for n in part], crop_by_crop=True)
        site.keep_up()
    raised = {(alert.watch, alert.match.sighting) for alert in site.site.alerts()}
    visits, strangers = [], []
    for (number, person), n in itertools.product(wanted.items(), passed):
        (visits if site.people[n] == person else strangers).append((number, n) in raised)
    return visits, strangers


def groups(run: Run) -> Iterator[Row]:
    """Every pass of each of up to 100 people is stored, in random order, and grouped."""
    for crops in labelled_sets(run.asked, [name for name in SETS if name != "PETS"]):
        site, rng = LabelledSite(crops, run.folder()), np.random.default_rng(1)
        people = crops.crowd(rng)[:100].tolist()
        passes = [rows for person in people for rows in crops.passes[person]]
        site.add([passes[n] for n in rng.permutation(len(passes))])
        site.keep_up()
        (right, joined, same), found = site.pairs(), site.site.people()
        yield {
            "set": crops.name,
            "embedder": crops.embedder,
            "sightings": str(len(passes)),
            "precision": f"{right / joined:.1%}",
            "recall": f"{right / same:.1%}",
            "people": str(len(people)),
            "counted": f"{len(found)} ({found.fewest} to {found.most})",
        }


def terrace(run: Run) -> Iterator[Row]:
    """Real video, indexed from its frames and searched by photos."""
    test, folder = Terrace(data_folder()), run.folder()
    site = Site(folder / "site")
    with built_in_models(folder):
        site.index(test.recordings(folder), start=START)
    site.calibrate()
    shown = {
        one.sighting: test.identity_at(one.camera, one.offset_s or 0, np.array(one.box))
        for one in site.sightings()
    }
    probes, verdicts, erased = test.probes(), Verdicts(), Counter[int]()
    for person in sorted({probe.identity for probe in probes}):
        without = Site(shutil.copytree(site.folder, run.folder() / "site"))
        without.erase([sighting for sighting in shown if shown[sighting] == person])
        without.calibrate()
        for probe, where in itertools.product(probes, (site, without)):
            if probe.identity == person:
                found = where.search(probe.crop_bgr, crop=True, camera=probe.searched_camera)
                verdicts.add(where is site, shown[found[0].sighting] == person, found)
                erased[person] += where is without and verdicts.any_confident[-1]
    strangers = sorted((data_folder() / "viper" / "cam_a").glob("*.bmp"))[::6]
    fooled = [any(m.confident for m in site.search(path, crop=True)) for path in strangers]
    run.drawn("terrace", BUILT_IN).extend(verdicts)
    people, (right, sure, false) = site.people(), verdicts.shares
    figures = {
        "sightings": str(len(shown)),
        "people, and people counted": f"{len({*shown.values()} - {None})}, and "
        f"{len(people)} ({people.fewest} to {people.most})",
        f"first match right, of {len(probes)} photos": f"{right:.0%}",
        "right and confident": f"{sure:.0%}",
        "confident once the person is erased": f"{false:.0%}",
        "erased people who are ever matched confidently": f"{len(+erased)} of {len(erased)}",
        f"confident, of {len(fooled)} strangers from VIPeR": f"{np.mean(fooled):.0%}",
    }
    yield from ({"measure": name, BUILT_IN: value} for name, value in figures.items())


def ablation(run: Run) -> Iterator[Row]:
    """What each of the papers' methods adds, when it is fed by a site's sure groups."""
    rows: dict[str, Row] = {}
    for crops in labelled_sets(run.asked, ("WARD", "CUHK03", "CUHK01", "Market-1501", "terrace")):
        name = crops.name if crops.embedder == BUILT_IN else f"{crops.name}, {crops.embedder}"
        for method, figures in ablation_of(crops, run.folder).items():
            rows.setdefault(method, {"ranking": method})[name] = figures
    yield from rows.values()


def draw_reliability(verdicts: dict[str, dict[str, Verdicts]], path: Path) -> None:
    figure = blank_figure(path, 3, 2)
    for place, (name, by_embedder) in enumerate(verdicts.items(), 1):
        axes = figure.add_subplot(2, 4, place)
        axes.plot((0, 1), (0, 1), ":", color="grey")
        for embedder, own in by_embedder.items():
            confidences, right = np.array(own.confidence), np.array(own.right)
            bins, counts = np.unique(of_search := (5 * confidences).astype(int), return_counts=True)
            x, y = ([v[of_search == n].mean() for n in bins] for v in (confidences, right))
            (line,) = axes.plot(x, y, label=f"{embedder}, {len(right)} searches")
            axes.scatter(
                x, y, 15 + 400 * counts / len(right), color=line.get_color(), clip_on=False
            )
        axes.set(title=f"{name} ({'fitted on' if name in FITTED_ON else 'not fitted on'})")
        axes.set(
            xlabel="confidence of the first match", ylabel="share right", xlim=(0, 1), ylim=(0, 1)
        )
        axes.legend(loc="upper left", fontsize="small")
    figure.savefig(path, dpi=70)


PARTS: dict[str, Callable[[Run], Iterator[Row]]] = {
    part.__name__: part for part in (staged, poor, watch, terrace, ablation, groups)
}


def main() -> None:
    parser = set_options("benchmarks.calibration", __doc__)
    parser.add_parts(PARTS)
    asked = parser.parse_args()
    of_all_sets = {"staged", "ablation", "groups"}.intersection(asked.parts)
    lacks_peer = PEER not in (asked.embedder or ()) and bool(of_all_sets or "watch" in asked.parts)
    parser.refuse_partial_write(asked, bool(of_all_sets) and not asked.sets, "give --sets")
    parser.refuse_partial_write(asked, lacks_peer, f"give --embedder {PEER}")
    with staging_folder(asked) as scratch:
        run = Run(asked, scratch)
        for part in asked.parts:
            page = DOCS / ("people.md" if part == "groups" else "calibration.md")
            publish(page, part, table(list(PARTS[part](run))), asked.write)
        if asked.write and {"staged", "terrace"} <= set(asked.parts):
            draw_reliability(run.verdicts, DOCS / "reliability.png")
        elif asked.write and run.verdicts:
            print("reliability.png is unchanged: it needs both staged and terrace", file=sys.stderr)


if __name__ == "__main__":
    main()
