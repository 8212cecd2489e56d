"""Search among up to a million sightings: `python -m benchmarks.scale MARKET --write`.

Market-1501's 19,000 test crops are used as they are. Beyond those, each made-up person is a random
blend of two real people's mean descriptors, and each of their sightings adds one real crop's
difference from its own person's mean. A made-up person has 8 sightings on average.
"""

import argparse
import importlib.util
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.page import hardware, table, with_figures
from benchmarks.setting import Row
from benchmarks.usage import CHECKOUT, run
from ssf_reid import Site
from ssf_reid.appearance.blocks import BlockSettings
from ssf_reid.appearance.descriptors import Descriptors, joined, unit
from ssf_reid.calibrate.keeping import keep_up
from ssf_reid.calibrate.space import Looks
from ssf_reid.evaluation.datasets import read_market
from ssf_reid.evaluation.features import Features
from ssf_reid.gallery.database import opened, setting, transaction
from ssf_reid.gallery.reading import Filter
from ssf_reid.gallery.writing import blobs
from ssf_reid.pipeline.remembered import begin_ingest, pipeline_of
from ssf_reid.pipeline.runner import run_once
from ssf_reid.search.collection import Collection
from ssf_reid.search.loading import change_of, loaded, unload
from ssf_reid.search.stages import Query, query_stages

PAGE = CHECKOUT / "docs" / "scale.md"
SIZES = (10_000, 100_000, 1_000_000)
CAMERAS, FIRST_S, EVERY_S = 16, 1.7e9, 2.5
PROBES, SIGHTINGS_EACH, CHUNK, TAIL_SHARE = 100, 8, 10_000, 0.005
FAISS_LISTS = 1024
SEARCHING = """
import sys, ssf_reid
for n in range(1, 201):
    ssf_reid.Site(sys.argv[1]).search(sightings=[n * int(sys.argv[2]) // 201])
"""


class Crowd:
    """Real crops first, then made-up people without end."""

    def __init__(self, features: Features) -> None:
        dataset, self._rng = features.dataset, np.random.default_rng(0)
        real = Descriptors(features.embedding(), features.blocks(BlockSettings()))
        order = self._rng.permutation(len(real))
        self._real_probes = real[order[dataset.is_probe[order]][:PROBES]]
        self.real = real[order[~dataset.is_probe[order]]]
        people = np.unique(dataset.people[dataset.people > 0])
        self._means = joined([real[dataset.people == person].mean() for person in people])
        own, means = (
            real[dataset.people > 0],
            people.searchsorted(dataset.people[dataset.people > 0]),
        )
        self._differences = Descriptors(
            own.embedding - self._means.embedding[means], own.colour - self._means.colour[means]
        )
        self._parents = self._rng.integers(len(people), size=(max(SIZES) // SIGHTINGS_EACH, 2))
        self._blends = self._rng.random(len(self._parents), np.float32)

    def sightings(self, first: int, count: int, size: int) -> Descriptors:
        real = self.real[first : first + count]
        return joined([real, self._made_up(count - len(real), size)])

    def probes(self, size: int) -> Descriptors:
        """Half real and half made up, where the gallery has both. None is in the gallery."""
        made_up = PROBES // 2 * (size > len(self.real))
        return joined([self._real_probes[made_up:], self._made_up(made_up, size)])

    def _made_up(self, count: int, size: int) -> Descriptors:
        people = self._rng.integers(size // SIGHTINGS_EACH, size=count)
        one, other = (self._means[parents] for parents in self._parents[people].T)
        blend = self._blends[people, None]
        difference = self._differences[self._rng.integers(len(self._differences), size=count)]
        embedding = unit(blend * one.embedding + (1 - blend) * other.embedding)
        colour = blend[..., None] * one.colour + (1 - blend[..., None]) * other.colour
        return Descriptors(unit(embedding + difference.embedding), colour + difference.colour)


def fill(folder: Path, crowd: Crowd, first: int, last: int, size: int) -> None:
    """Store sightings with no pictures. Only the latest have crops that calibration can read."""
    with opened(folder, create=True) as db:
        begin_ingest(db, {})
        db.execute("PRAGMA synchronous = OFF")
        names, model = [f"camera{n}" for n in range(CAMERAS)], setting(db, "model")
        db.executemany("INSERT OR IGNORE INTO cameras (name) VALUES (?)", [(n,) for n in names])
        for start in range(first, last, CHUNK):
            looks = crowd.sightings(start, min(CHUNK, last - start), size)
            ids, stored = range(start + 1, start + 1 + len(looks)), []
            for n, sighting in enumerate(ids):
                stored.append((sighting, *blobs(looks[n : n + 1])))
            with transaction(db):
                db.executemany(
                    "INSERT INTO sightings (id, key, revision, change, open, camera, first_frame, "
                    "start, end, quality, grey) "
                    "VALUES (?1, ?1, 1, ?1, 0, ?2, 0, ?3, ?3 + 8, 0.7, 0)",
                    [(n, names[n % CAMERAS], FIRST_S + n * EVERY_S) for n in ids],
                )
                sql = "INSERT INTO descriptors VALUES (?, ?, ?, ?)"
                db.executemany(sql, [(n, model, *both) for n, *both in stored])
                db.executemany(
                    "INSERT INTO crops (sighting, rank, after_s, x0, y0, x1, y1, quality, grey, "
                    "embedding, colour, jpeg) VALUES (?, 0, 0, 0, 0, 64, 128, 0.7, 0, ?, ?, x'')",
                    [row if row[0] > last - CHUNK else (row[0], b"", b"") for row in stored],
                )
                db.execute("UPDATE counters SET value = ? WHERE name = 'change'", (ids[-1],))


def _cpu_ms(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.process_time()
    result = work()
    return 1000 * (time.process_time() - started), result


def _vectors(collection: Collection) -> Iterator[np.ndarray]:
    for rows in (collection.settled, collection.tail):
        for start in range(0, len(rows), CHUNK):
            yield rows[start : start + CHUNK].vectors


def _recall(found: list[np.ndarray], exact: np.ndarray) -> float:
    return float(np.mean([np.isin(best, rows) for rows, best in zip(found, exact, strict=True)]))


def searching(folder: Path, probes: Descriptors) -> Iterator[tuple[str, str]]:
    looks = Looks.of_photos(probes)
    with opened(folder) as db:
        pipeline, size = pipeline_of(db), change_of(db)
        collection = loaded(db, folder, pipeline, looks).collection
    vectors, nobody = collection.space.place(looks), np.empty(0, int)
    cosines = np.hstack([vectors @ chunk.T for chunk in _vectors(collection)])
    stages = query_stages(collection, pipeline.vote, pipeline.rerank)
    filters = {
        "everything": Filter(),
        "half of the time": Filter(since_s=FIRST_S + size * EVERY_S / 2),
        "one camera of 16": Filter(("camera3",)),
        "one hour": Filter((), FIRST_S + 3600, FIRST_S + 7200),
    }
    for name, chosen in filters.items():

        def search(vector: np.ndarray, chosen: Filter = chosen) -> np.ndarray:
            query = Query(vector, collection.allowed(chosen, nobody), 10, vectors[:0])
            return run_once(query, stages).rows

        times_ms, found = zip(*(_cpu_ms(lambda v=v: search(v)) for v in vectors), strict=True)
        allowed = np.flatnonzero(collection.allowed(chosen, nobody))
        exact = np.array([allowed[row[allowed].argpartition(-10)[-10:]] for row in cosines])
        recall = _recall(list(found), exact)
        middle_ms, slow_ms = np.percentile(times_ms, (50, 95))
        yield f"{name}: ms at 50% and 95%, recall", f"{middle_ms:.1f}, {slow_ms:.1f}, {recall:.1%}"
        if name == "everything" and importlib.util.find_spec("faiss"):
            yield from _faiss(collection, vectors, exact, recall)


def _faiss(
    collection: Collection, vectors: np.ndarray, exact: np.ndarray, recall: float
) -> Iterator[tuple[str, str]]:
    """The same vectors as float32, on one thread, with no re-ranking."""
    import faiss

    faiss.omp_set_num_threads(1)
    size, lists = vectors.shape[1], min(FAISS_LISTS, len(collection) // 40)
    flat = faiss.IndexFlatIP(size)
    for chunk in _vectors(collection):
        flat.add(chunk)
    times_ms = [_cpu_ms(lambda v=v: flat.search(v[None], 10))[0] for v in vectors[:20]]
    yield "faiss exact scan: ms at 50%", f"{np.median(times_ms):.1f}"
    flat.reset()
    ivf = faiss.index_factory(size, f"IVF{lists},Flat", faiss.METRIC_INNER_PRODUCT)
    ivf.train(collection.settled[-40 * lists :].vectors)
    for chunk in _vectors(collection):
        ivf.add(chunk)
    for ivf.nprobe in (*(round(2 ** (n / 2)) for n in range(2, 20)), lists):
        timed = [_cpu_ms(lambda v=v: ivf.search(v[None], 10)[1][0]) for v in vectors]
        if _recall([rows for _, rows in timed], exact) >= recall - 1e-3:
            break
    slow_ms = np.percentile([time_ms for time_ms, _ in timed], 95)
    yield "faiss IVF at equal recall: ms at 95%", f"{slow_ms:.1f}"


def measure(folder: Path, crowd: Crowd, size: int, photo: Path) -> Iterator[tuple[str, str]]:
    settled = size - round(TAIL_SHARE * size)
    fill(folder, crowd, 0, settled, size)
    with opened(folder) as db:
        upkeep_ms, _ = _cpu_ms(lambda: keep_up(db, folder))
    yield "calibrating and writing the snapshot: CPU s", f"{upkeep_ms / 1000:.1f}"
    fill(folder, crowd, settled, size, size)
    yield "snapshot MB", f"{sum(p.stat().st_size for p in folder.glob('snapshot-*')) / 1e6:.0f}"
    yield from searching(folder, crowd.probes(size))
    site, asked = Site(folder), np.linspace(1, size, PROBES, dtype=int).tolist()
    times_ms = [_cpu_ms(lambda n=n: site.search(sightings=[n]))[0] for n in asked]
    yield "all of `Site.search`: ms at 95%", f"{np.percentile(times_ms, 95):.1f}"
    unload()
    command = [sys.executable, "-m", "ssf_reid", "search", photo, "--crop", "--site", folder]
    cold = min((run(command) for _ in range(2)), key=lambda usage: usage.cpu_s)
    yield "cold `search`: CPU s, peak MB", f"{cold.cpu_s:.2f}, {cold.peak_mb:.0f}"
    many = run([sys.executable, "-c", SEARCHING, folder, str(size)], OPENBLAS_NUM_THREADS="1")
    yield "peak MB after 200 searches", f"{many.peak_mb:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.scale", description=__doc__)
    parser.add_argument("market", type=Path, help="Market-1501's folder")
    parser.add_argument("--sizes", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--cache", type=Path, help="keep Market's features here between runs")
    parser.add_argument("--write", action="store_true", help="put the figures in the docs")
    asked = parser.parse_args()
    rows: dict[str, Row] = {}
    with tempfile.TemporaryDirectory(prefix="ssf-reid-benchmark-") as scratch, threadpool_limits(1):
        os.environ["SSF_REID_MODELS"] = str(Path(scratch, "no models"))
        features = Features(read_market(asked.market), asked.cache)
        for size in asked.sizes:
            folder, photo = Path(scratch, str(size)), features.dataset.paths[0]
            for name, value in measure(folder, Crowd(features), size, photo):
                print(f"{size}: {name}: {value}", file=sys.stderr)
                rows.setdefault(name, {"sightings": name})[f"{size:,}"] = value
    figures = f"{table(list(rows.values()))}\n\n{hardware()}"
    print(figures)
    if asked.write:
        PAGE.write_text(with_figures(PAGE.read_text(), "scale", figures))


if __name__ == "__main__":
    main()
