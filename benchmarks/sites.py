"""The small and large sites that `scale` and `operations` measure, and the options of both."""

import argparse
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from benchmarks.crowd import EVERY_S, LARGEST, Crowd, fill
from benchmarks.environment import (
    data_folder,
    scratch_folder,
    use_one_thread,
)
from benchmarks.options import Options
from benchmarks.page import DOCS
from benchmarks.terrace import Terrace
from ssf_reid import Site
from ssf_reid.evaluation.datasets import read_market
from ssf_reid.evaluation.features import Features
from ssf_reid.search.refresh import keep_up
from ssf_reid.storage.database import opened

PAGE = DOCS / "large-sites.md"
SIZES = (10_000, 100_000, LARGEST)
TAIL_SHARE = 0.005


def cpu_ms(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.process_time()
    result = work()
    return 1000 * (time.process_time() - started), result


@dataclass
class Sites:
    """Each is made in `folder` when it is first asked for, unless it is already there."""

    asked: argparse.Namespace
    folder: Path
    scratch: Path

    @cached_property
    def features(self) -> Features:
        return Features(read_market(self.asked.market), self.asked.cache)

    @cached_property
    def photo(self) -> Path:
        """A crop to search with."""
        return self.features.dataset.paths[0]

    def small(self) -> Path:
        """Two cameras of real footage."""
        if not (site := self.folder / "small").exists():
            recordings = Terrace(data_folder()).recordings(self.folder)
            start = datetime.fromtimestamp(time.time() - LARGEST * EVERY_S - 3600, UTC)
            Site(draft := self.scratch / "draft").index(recordings, start=start)
            draft.rename(site)
        return site

    def large(self, size: int) -> Path:
        """The small site and a crowd, whose latest few came after the snapshot was written."""
        if not (site := self.folder / str(size)).exists():
            draft = shutil.copytree(self.small(), self.scratch / "draft")
            crowd = Crowd(self.features, size)
            for last in (size - round(TAIL_SHARE * size), size):
                fill(draft, crowd, last)
                with opened(draft) as db:
                    keep_up(db, draft)
            draft.rename(site)
        return site


def site_options(module: str, about: str | None) -> Options:
    parser = Options(module, about)
    parser.add_argument("market", type=Path, help="Market-1501's folder")
    parser.add_argument("--sizes", type=int, nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--cache", type=Path, help="keep Market's features here between runs")
    parser.add_argument("--keep", type=Path, help="keep the sites here, to use again within a day")
    return parser


@contextmanager
def sites_for(asked: argparse.Namespace) -> Iterator[Sites]:
    """The sites that a command line asks for. The work inside runs on one thread."""
    if asked.keep:
        asked.keep.mkdir(parents=True, exist_ok=True)
    use_one_thread()
    with scratch_folder(asked.keep) as scratch:
        yield Sites(asked, (asked.keep or scratch).resolve(), scratch)
