"""Remake the tables of docs/papers.md, and the example of docs/evaluating.md."""

import argparse
import copy
import io
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.environment import (
    intel_folder,
    scratch_folder,
    use_one_thread,
)
from benchmarks.k_reciprocal import Graph, k_reciprocal
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, table, timed_table
from ssf_reid.cli.app import run
from ssf_reid.errors import ReidError
from ssf_reid.evaluation.baselines import MATCHERS, Task
from ssf_reid.evaluation.benchmarks import PictureBenchmark, RankBenchmark
from ssf_reid.evaluation.datasets import read_ranks
from ssf_reid.evaluation.methods import RERANKERS
from ssf_reid.evaluation.metrics import Result, measure, over_trials
from ssf_reid.evaluation.plots import plot_cmc
from ssf_reid.evaluation.product import ProductSearch
from ssf_reid.evaluation.protocols import Trial, truth
from ssf_reid.evaluation.votes import PAPER, TUNED, Votes
from ssf_reid.models.catalogue import BUILT_IN, Model, find_model, intel_model
from ssf_reid.rerank.aggregation import ranks_of

PAGE, EXAMPLE_PAGE = DOCS / "papers.md", DOCS / "evaluating.md"
TIMED_SEARCHES = 200
MARKET_SHARE = 0.1
"""Of Market-1501's test people. The text beside the tables states it."""
USUAL_RANKS = (1, 5, 10, 25)
RANKS = {
    **dict.fromkeys(("indexing", "ablations"), (1, 25, 150)),
    **dict.fromkeys(("pairs", "directions", "small"), (1,)),
}

BASELINES = {
    "l2": "10.70, 19.78",
    "sdalf": "19.87, 38.89",
    "kissme": "22.63, 50.13",
    "sdc": "23.32, 43.73",
    "scncd-kissme": "",
    "scncd": "37.09, 64.21",
    "lomo-xqda": "40.00, 64.40",
}
"""Ye et al., Table II, at ranks 1 and 5."""
NEVER_TESTED = [*range(247, 339), 439, 486, 539, 553, 590, 631]
"""Places among VIPeR's people, from 0, of those whom the released SDC and SDALF leave out."""
PAIRS = {
    "sdalf,l2": "19.92",
    "kissme,l2": "22.98",
    "kissme,sdalf": "25.42",
    "sdc,sdalf": "27.56",
    "scncd,sdalf": "37.32",
    "lomo-xqda,sdalf": "42.37",
    "kissme,sdc": "39.07",
    "scncd,kissme": "37.85",
    "lomo-xqda,kissme": "45.60",
    "scncd,sdc": "43.58",
    "lomo-xqda,sdc": "43.32",
    "lomo-xqda,scncd": "52.37",
}
"""Table II, at rank 1. The paper gives the better baseline the larger weight, so it comes first."""
RERANKED = [
    ("kissme", "", "22.63, 50.13, 63.40, 82.12"),
    ("sdc", "", "23.32, 43.73, 54.32, 68.45"),
    ("fusion", "kissme,sdc", "31.23, 58.54, 69.03, 82.34"),
    ("graph-fusion", "kissme,sdc", "29.13, 58.51, 74.15, 84.52"),
    ("random-walk", "kissme,sdc", "34.18, 62.71, 74.02, 85.13"),
    ("sra", "kissme,sdc", "about 35"),
    ("dra", "kissme,sdc", ""),
    ("dsra", "kissme,sdc", "39.07, 68.29, 79.82, 90.82"),
    ("dsra-released", "kissme,sdc", ""),
    ("dsra-tuned", "kissme,sdc", ""),
    ("random-walk", "kissme", "23.56, 53.24, 67.05, 84.23"),
    ("bi-ranking", "kissme", "24.56, 54.46, 68.67, 85.34"),
    ("soft-biometrics", "kissme", "23.75, 52.47, 66.73, 83.84"),
    ("dsra", "kissme", "25.32, 56.78, 70.03, 86.40"),
    ("dsra-tuned", "kissme", ""),
]
"""Table III: a method, what it takes, and ranks 1, 5, 10 and 25."""


@dataclass(frozen=True)
class Line:
    """One line of a table. `published` is what the paper prints, and `more` is further columns."""

    name: str
    result: Result
    published: str = ""
    more: Row | None = None

    def row(self, ranks: Sequence[int]) -> Row:
        figures = {f"rank {k}": self.result.rank(k) for k in ranks}
        figures |= {"nAUC": self.result.nauc} if 150 in ranks else {"mAP": self.result.map}
        row = {"method": self.name, **{key: f"{value:.1f}" for key, value in figures.items()}}
        return row | (self.more or {}) | ({"published": self.published} if self.published else {})


class Sets:
    """The benchmarks, each opened when a table first needs it."""

    def __init__(self, asked: argparse.Namespace) -> None:
        self._asked = asked

    @cached_property
    def viper(self) -> PictureBenchmark:
        return self.pictures("viper")

    @cached_property
    def cuhk01(self) -> PictureBenchmark:
        return self.pictures("cuhk01")

    def ranks(self) -> RankBenchmark:
        return RankBenchmark(self.folder("dsra-ranks"))

    def pictures(self, name: str, model: Model | None = None) -> PictureBenchmark:
        model = model or find_model("embedder", BUILT_IN)
        share = self._asked.market_share if name == "market" else 1
        folder, cache = self.folder(name), self._asked.cache
        return PictureBenchmark(name, folder, cache=cache, model=model, share=share)

    def folder(self, name: str) -> Path:
        return getattr(self._asked, name, None) or self._asked.data / name


def _votes(sets: Sets, name: str, votes: Votes, published: str = "") -> Line:
    index, probes = votes.prepare(sets.viper.tasks[0])
    read = np.mean([index.share_read(probe) for probe in probes])
    return Line(name, sets.viper.score(votes), published, {"postings read": f"{read:.0%}"})


def _cut(**changes: Any) -> Votes:
    return replace(PAPER, blocks=replace(PAPER.blocks, **changes))


def _filed(votes: Votes, **changes: Any) -> Votes:
    return replace(votes, voting=replace(votes.voting, **changes))


def indexing(sets: Sets) -> Iterator[Line]:
    yield _votes(sets, "`weighted-index`", PAPER, "87.5")
    yield _votes(sets, "with even lists", _filed(PAPER, choice="even"))
    yield _votes(sets, "`weighted-index-tuned`", TUNED)
    yield _votes(sets, "without whitening", replace(TUNED, whitened=False))
    yield _votes(sets, "with random codewords", _filed(TUNED, choice="random"))


def ablations(sets: Sets) -> Iterator[Line]:
    for count in (4, 8, 16, 32, 64):
        yield _votes(sets, f"(a) {count} horizontal blocks", _cut(count=count))
    yield _votes(sets, "(a) 32 vertical blocks", _cut(layout="vertical"))
    yield _votes(sets, "(a) 32 square blocks", _cut(layout="square", count=8))
    yield _votes(sets, "(b) colour histogram", _cut(feature="histogram"))
    equal = _filed(PAPER, weights="uniform")
    per_block = _filed(equal, dictionary="per-block", dictionaries=1)
    yield _votes(sets, "(c) a dictionary for each block", per_block, "82.4")
    for count, published in ((1, "83.5"), (2, ""), (3, ""), (5, "85.1"), (10, ""), (20, "")):
        yield _votes(sets, f"(c) {count} global", _filed(equal, dictionaries=count), published)
    for weights, published in (("gaussian", "87.5"), ("distance", ""), ("learned", "")):
        yield _votes(sets, f"(d) {weights} weights", _filed(PAPER, weights=weights), published)


def _line(
    benchmark: PictureBenchmark | RankBenchmark, method: str, of: str = "", published: str = ""
) -> Line:
    name = f"`{method} --of {of}`" if of else f"`{method}`"
    return Line(name, benchmark.run(method, of.split(",") if of else ()), published)


def baselines(sets: Sets) -> Iterator[Line]:
    for method, published in BASELINES.items():
        yield _line(sets.viper, method, published=published)
    fewer = copy.copy(sets.viper)
    fewer.tasks = [_among_released_people(task) for task in fewer.tasks]
    for method in MATCHERS:
        yield Line(f"`{method}`, on its authors' people", fewer.run(method), BASELINES[method])


def _among_released_people(task: Task) -> Task:
    """A trial of the same size, drawn from the people that SDC's and SDALF's authors test on."""
    people, rng = len(task.features.dataset.paths) // 2, np.random.default_rng(task.trial.seed)
    probes = rng.choice(np.delete(np.arange(people), NEVER_TESTED), people // 2, replace=False)
    untrained = task.trial.training[:, :0]
    return Task(task.features, Trial(probes, rng.permutation(probes + people), untrained, 0))


def pairs(sets: Sets) -> Iterator[Line]:
    for of, published in PAIRS.items():
        names = of.split(",")
        others = {"better alone": max(sets.viper.run(name).rank(1) for name in names)}
        others |= {f"`{m}`": sets.viper.run(m, names).rank(1) for m in ("fusion", "dsra-tuned")}
        more = {column: f"{figure:.1f}" for column, figure in others.items()}
        yield replace(_line(sets.viper, "dsra", of, published), more=more)


def rerankers(sets: Sets) -> Iterator[Line]:
    lists = sets.ranks()
    for method, of, published in RERANKED:
        names, more = of.split(",") if of else (), {"on the authors' lists": ""}
        if method not in RERANKERS:
            listed = lists.run(method, names)
            more = dict.fromkeys(more, ", ".join(f"{listed.rank(k):.1f}" for k in USUAL_RANKS))
        yield replace(_line(sets.viper, method, of, published), more=more)


def directions(sets: Sets) -> Iterator[Line]:
    """Whether two lists search the same way. In each, probe i's true match is item i."""
    for pair in ("kissme", "sdc"), ("sdalf", "ldfv"):
        listed = (read_ranks(sets.folder("dsra-ranks"), name) for name in pair)
        trials = [(first.probes, second.probes) for first, second in zip(*listed, strict=True)]
        yield _agreement(f"the authors' `{pair[0]}` and `{pair[1]}`", trials)
    ours = []
    for task in sets.viper.tasks:
        matches = truth(sets.viper.dataset, task.trial)[0].argmax(axis=1)
        ours.append([task.distances(name)[:, matches] for name in ("kissme", "sdc")])
    yield _agreement("our `kissme` and `sdc`", [(ranks_of(a), ranks_of(b)) for a, b in ours])
    yield _agreement("ours, with `sdc` reversed", [(ranks_of(a), ranks_of(b.T)) for a, b in ours])


def _agreement(name: str, trials: Sequence[tuple[np.ndarray, np.ndarray]]) -> Line:
    """Two lists' sum of ranks, and how many wrong matches both have among a probe's first five."""
    right = np.eye(len(trials[0][0]), dtype=bool)
    firsts, seconds = (np.array(own) <= 5 for own in zip(*trials, strict=True))
    sides = {"wrong matches shared": seconds, "with one list transposed": seconds.swapaxes(1, 2)}
    shared = {k: f"{(firsts & own & ~right).sum(axis=2).mean():.2f}" for k, own in sides.items()}
    return Line(
        name, over_trials([measure(ranks_of(a + b), right) for a, b in trials]), more=shared
    )


def ranks(sets: Sets) -> Iterator[Line]:
    lists = sets.ranks()
    for method in ("sdalf", "ldfv"):
        yield _line(lists, method)
    for method in ("dsra", "dsra-tuned"):
        yield _line(lists, method, "sdalf,ldfv")


def cuhk01(sets: Sets) -> Iterator[Line]:
    for method in ("lomo-xqda", "scncd", "fusion", "dsra", "dsra-tuned"):
        yield _line(sets.cuhk01, method)


def embedder(sets: Sets) -> Iterator[Line]:
    runs = [("VIPeR", sets.viper, method) for method in ("best", "cosine", "no-rerank", "default")]
    runs += [("CUHK01", sets.cuhk01, method) for method in ("cosine", "no-rerank", "default")]
    for name, benchmark, method in runs:
        yield Line(f"{name}, `{method}`", benchmark.run(method), "52.37" * (method == "best"))


def intel(sets: Sets) -> Iterator[Line]:
    pulled = intel_model("embedder")
    theirs = replace(pulled, path=intel_folder() / pulled.path.name)
    for name, title in {"viper": "VIPeR", "cuhk01": "CUHK01", "market": "Market-1501"}.items():
        for model in find_model("embedder", BUILT_IN), theirs:
            yield Line(f"{title}, {model.name}", sets.pictures(name, model).run("cosine"))


def small(sets: Sets) -> Iterator[Line]:
    for name, whole in (("VIPeR", sets.viper), ("CUHK01", sets.cuhk01)):
        for size in (2, 5, 20):
            benchmark = copy.copy(whole)
            benchmark.tasks = [part for task in whole.tasks[:3] for part in _cut_up(task, size)]
            cosine = {"rank 1 by `cosine`": f"{benchmark.run('cosine').rank(1):.1f}"}
            yield Line(f"{name}, `default` among {size}", benchmark.run("default"), more=cosine)


def _cut_up(task: Task, size: int) -> Iterator[Task]:
    """A trial as many with small galleries."""
    trial, people = task.trial, task.features.dataset.people
    for gallery in trial.gallery[: len(trial.gallery) // size * size].reshape(-1, size):
        probes = trial.probes[np.isin(people[trial.probes], people[gallery])]
        yield Task(task.features, replace(trial, probes=probes, gallery=gallery))


def market(sets: Sets) -> Iterator[Line]:
    benchmark = sets.pictures("market")
    (task,) = benchmark.tasks
    product = ProductSearch()
    collection = product.gallery(task)
    probes, gallery = product.probes(task, collection), np.float32(collection.settled.vectors)
    plain = benchmark.score(lambda _: -probes @ gallery.T)

    def line(name: str, result: Result, query_s: float) -> Line:
        more = {"mAP gained": f"{result.map - plain.map:.1f}", "ms a query": f"{1e3 * query_s:.1f}"}
        return Line(name, result, more=more)

    yield _line(benchmark, "cosine")
    yield Line("normalised, not re-ranked", plain)
    searches = product.searches(task)
    next(searches)
    search_s = _cpu_s(lambda: next(searches), TIMED_SEARCHES)
    yield line("`default`", benchmark.run("default"), search_s)
    together = benchmark.score(lambda _: k_reciprocal(probes, gallery))
    started_s = time.process_time()
    graph = Graph(gallery)
    graph_s = time.process_time() - started_s
    attach_s = _cpu_s(lambda: graph.attached(1 - gallery @ probes[0]), TIMED_SEARCHES)
    yield line("k-reciprocal as published", together, graph_s + attach_s)
    alone = benchmark.score(lambda _: np.array(list(map(graph.attached, 1 - probes @ gallery.T))))
    yield line("k-reciprocal on a stored graph", alone, attach_s)


def folder_example(folder: Path, cache: Path | None) -> str:
    """What `eval folder` prints, as docs/evaluating.md shows it."""
    options, kept = ["--trials", "3"], ["--cache", str(cache)] if cache else []
    with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
        status = run(["eval", "folder", str(folder), *options, *kept])
    if status:
        sys.exit(printed.getvalue())
    return f"```\n$ ssf-reid eval folder {folder.name} {' '.join(options)}\n{printed.getvalue()}```"


def _cpu_s(action: Callable[[], object], repeats: int) -> float:
    started_s = time.process_time()
    for _ in range(repeats):
        action()
    return (time.process_time() - started_s) / repeats


PARTS = {
    part.__name__: part
    for part in (
        *(indexing, ablations, baselines, pairs, rerankers, directions, ranks),
        *(cuhk01, embedder, intel, small, market),
    )
}


def main() -> None:
    parser = Options("benchmarks.papers", __doc__)
    parser.add_parts([*PARTS, "folder"])
    data = os.environ.get("SSF_REID_DATA", "data")
    parser.add_argument("--data", type=Path, default=data, help="holds viper/, dsra-ranks/, ward/")
    parser.add_argument("--cuhk01", type=Path, help="default: cuhk01/ in the data folder")
    parser.add_argument("--market", type=Path, help="default: market/ in the data folder")
    parser.add_argument(
        "--market-share", type=float, default=MARKET_SHARE, help="of its test people"
    )
    parser.add_argument("--cache", type=Path, help="a folder to keep features in between runs")
    parser.add_argument("--plots", type=Path, help="a folder for each table's CMC curves")
    asked = parser.parse_args()
    other_share = asked.market_share != MARKET_SHARE and bool({"intel", "market"} & {*asked.parts})
    parser.refuse_partial_write(asked, other_share, "leave out --market-share")
    use_one_thread()
    sets = Sets(asked)
    for part in asked.parts:
        if part == "folder":
            with scratch_folder():
                example = folder_example(asked.data / "ward", asked.cache)
            publish(EXAMPLE_PAGE, part, example, asked.write)
            continue
        lines = list(PARTS[part](sets))
        shown = RANKS.get(part, USUAL_RANKS)
        rows = [line.row(shown) for line in lines]
        print(f"{part}, after {time.process_time():.0f} CPU seconds")
        publish(PAGE, part, timed_table(rows) if part == "market" else table(rows), asked.write)
        if asked.plots:
            asked.plots.mkdir(parents=True, exist_ok=True)
            curves = {line.name.replace("`", ""): line.result for line in lines}
            plot_cmc({part: curves}, asked.plots / f"{part}.png")


if __name__ == "__main__":
    try:
        main()
    except ReidError as error:
        sys.exit(str(error))
