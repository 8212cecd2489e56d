"""Search and store in sites of up to a million sightings: `python -m benchmarks.scale MARKET`."""

import importlib.util
import sys
import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.crowd import CAMERAS, PROBES, Crowd
from benchmarks.page import Row, publish, timed_table
from benchmarks.sites import PAGE, SIZES, Sites, cpu_ms, site_options, sites_for
from benchmarks.usage import run
from ssf_reid import Site
from ssf_reid.descriptors import Descriptors
from ssf_reid.identity.space import Observations
from ssf_reid.pipeline.upkeep import take_in
from ssf_reid.search.collection import Collection
from ssf_reid.search.site_collection import loaded, unload
from ssf_reid.search.stages import Query, run_query
from ssf_reid.site.base import filter_of
from ssf_reid.storage.database import opened
from ssf_reid.storage.settings import model_of, pipeline_of

FAISS_LISTS, FEW, CHUNK = 1024, 20, 10_000
SEARCHING = """
import sys, ssf_reid
for n in range(1, 101):
    ssf_reid.Site(sys.argv[1]).search(sightings=[n * int(sys.argv[2]) // 101])
"""
Figures = Iterator[tuple[str, str]]


def _percentiles(times_ms: Any) -> str:
    return "{:.1f}, {:.1f}".format(*np.percentile(times_ms, (50, 95)))


def _filters(site: Site, size: int) -> dict[str, dict[str, Any]]:
    middle = site.sighting(size // 2).start
    return {
        "everything": {},
        "half of the time": {"since": middle},
        "one hour": {"since": middle, "until": middle + timedelta(hours=1)},
        "one camera of 16": {"camera": CAMERAS[3]},
        "one camera, half of the time": {"camera": CAMERAS[3], "since": middle},
        "15 cameras, a period": {
            "camera": CAMERAS[1:],
            "since": middle,
            "until": site.page().sightings[0].end,
        },
    }


def _vectors(collection: Collection) -> Iterator[np.ndarray]:
    for rows in (collection.settled, collection.tail):
        for start in range(0, len(rows), CHUNK):
            yield rows[start : start + CHUNK].vectors


def _recall(found: list[np.ndarray], exact: np.ndarray) -> float:
    return float(np.mean([np.isin(best, rows) for rows, best in zip(found, exact, strict=True)]))


def searching(folder: Path, size: int, probes: Descriptors, peers: bool) -> Figures:
    """The time of whole searches for stored sightings, and the stages' recall for some photos."""
    site, observed, nobody = Site(folder), Observations.of_photos(probes), np.empty(0, int)
    filters, asked = _filters(site, size), np.linspace(FEW, size - FEW, PROBES, dtype=int).tolist()
    with opened(folder) as db:
        pipeline = pipeline_of(db)
        collection = loaded(db, folder, pipeline, observed).collection
        chosen = {
            name: filter_of(db, pipeline, *map(given.get, ("camera", "since", "until")))
            for name, given in filters.items()
        }
    vectors = collection.space.place(observed)
    cosines = np.hstack([vectors @ chunk.T for chunk in _vectors(collection)])

    def timed(search: Callable[..., object], every: int = 1, **given: object) -> np.ndarray:
        """Rows of CPU time and of elapsed time, in ms."""
        clocks_s = [(time.process_time(), time.monotonic())]
        for n in asked[::every]:
            search(sightings=[n], **given)
            clocks_s.append((time.process_time(), time.monotonic()))
        return 1000 * np.diff(clocks_s, axis=0).T

    def stages(vector: np.ndarray, allowed: np.ndarray) -> np.ndarray:
        query = Query(vector, allowed, 10, vectors[:0])
        return run_query(query, collection, pipeline.vote, pipeline.rerank).rows

    for n in asked[::2]:  # Other sightings, to bring the files into the page cache.
        site.search(sightings=[n + 1])
    for name, given in filters.items():
        times_ms, elapsed_ms = timed(site.search, **given)
        allowed = collection.allowed(chosen[name], nobody)
        stages_ms, found = zip(
            *(cpu_ms(lambda v=v, a=allowed: stages(v, a)) for v in vectors), strict=True
        )
        rows = np.flatnonzero(allowed)
        exact = np.array([rows[row[rows].argpartition(-10)[-10:]] for row in cosines])
        recall = _recall(list(found), exact)
        yield name, f"{_percentiles(times_ms)} ({recall:.1%})"
        if not given:
            yield "everything, in elapsed time", _percentiles(elapsed_ms)
            alone = _percentiles(stages_ms), exact, recall
    yield "with a journey", _percentiles(timed(site.journey, 4)[0])
    yield "vote, score and rerank alone", alone[0]
    if peers:
        yield from _faiss(collection, vectors, *alone[1:])


def storing(folder: Path, crowd: Crowd) -> str:
    """Store new live sightings and find their people, then take them back out."""
    with opened(folder) as db:
        batches = list(
            crowd.arrivals(model_of(db), Site(folder).page().sightings[0].end.timestamp())
        )
        db.execute("BEGIN IMMEDIATE")
        times_ms = [cpu_ms(lambda batch=batch: take_in(db, folder, batch))[0] for batch in batches]
        db.rollback()
    return _percentiles(times_ms)


def _faiss(
    collection: Collection, vectors: np.ndarray, exact: np.ndarray, recall: float
) -> Figures:
    """The same vectors as float32, on one thread, with no re-ranking."""
    import faiss

    faiss.omp_set_num_threads(1)
    size, lists = vectors.shape[1], min(FAISS_LISTS, len(collection) // 40)
    flat = faiss.IndexFlatIP(size)
    for chunk in _vectors(collection):
        flat.add(chunk)
    times_ms = [cpu_ms(lambda v=v: flat.search(v[None], 10))[0] for v in vectors[:FEW]]
    yield "faiss exact scan", _percentiles(times_ms)
    flat.reset()
    ivf = faiss.index_factory(size, f"IVF{lists},Flat", faiss.METRIC_INNER_PRODUCT)
    ivf.train(collection.settled[-40 * lists :].vectors)
    for chunk in _vectors(collection):
        ivf.add(chunk)
    for ivf.nprobe in (*(round(2 ** (n / 2)) for n in range(2, 20)), lists):
        timed = [cpu_ms(lambda v=v: ivf.search(v[None], 10)[1][0]) for v in vectors]
        if _recall([rows for _, rows in timed], exact) >= recall - 1e-3:
            break
    yield "faiss IVF at equal recall", _percentiles([time_ms for time_ms, _ in timed])


def measure(sites: Sites, size: int, peers: bool) -> Figures:
    folder, crowd = sites.large(size), Crowd(sites.features, size)
    yield from searching(folder, size, crowd.probes(), peers)
    unload()
    yield "storing a live sighting, and grouping it", storing(folder, crowd)
    command = [sys.executable, "-m", "ssf_reid", "search", sites.photo, "--crop", "--site", folder]
    cold = min((run(command) for _ in range(2)), key=lambda usage: usage.cpu_s)
    yield "`search` by photo: CPU s, peak MB", f"{cold.cpu_s:.2f}, {cold.peak_mb:.0f}"
    many = run([sys.executable, "-c", SEARCHING, folder, str(size)], OPENBLAS_NUM_THREADS="1")
    yield "peak MB after 100 searches", f"{many.peak_mb:.0f}"
    yield "snapshot MB", f"{sum(p.stat().st_size for p in folder.glob('snapshot-*')) / 1e6:.0f}"


def main() -> None:
    parser, rows = site_options("benchmarks.scale", __doc__), dict[str, Row]()
    parser.add_argument("--no-faiss", action="store_true", help="leave out the two comparisons")
    asked = parser.parse_args()
    peers = not asked.no_faiss and importlib.util.find_spec("faiss") is not None
    parser.refuse_partial_write(asked, set(asked.sizes) != set(SIZES), "leave out --sizes")
    parser.refuse_partial_write(asked, not peers, "install faiss-cpu, and leave out --no-faiss")
    with sites_for(asked) as sites:
        for size in sorted(asked.sizes):
            for name, value in measure(sites, size, peers):
                print(f"{size}: {name}: {value}", file=sys.stderr)
                rows.setdefault(name, {"ms at 50% and 95% (recall)": name})[f"{size:,}"] = value
    publish(PAGE, "scale", timed_table(list(rows.values())), asked.write)


if __name__ == "__main__":
    main()
