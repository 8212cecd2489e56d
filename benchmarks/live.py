"""What busy live cameras cost, and what happens when there are too many."""

import itertools
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.contenders import Ours
from benchmarks.page import Row
from benchmarks.rig import Rig, running, sub_stream
from benchmarks.setting import Setting
from ssf_reid.storage import database

SETTLING_S, MEASURED_S = 10, 60
TRIALS = (("Intel's", 8), ("built-in", 16), ("built-in", 24), ("built-in", 64))


def live(setting: Setting) -> Iterator[Row]:
    sources = [clip.path for clip in setting.clips.values()]
    clips = [sub_stream(path, setting.scratch / f"{n}.mp4") for n, path in enumerate(sources)]
    for n, (models, streams) in enumerate(TRIALS):
        folder = setting.scratch / f"trial {n}"
        folder.mkdir()
        options = () if models == "built-in" else ("--pipeline", _intel(setting.models, folder))
        played = list(itertools.islice(itertools.cycle(clips), streams))
        with running(folder, played, *options) as rig:
            row = _measure(rig)
        yield {"models": models, "streams": str(streams), **row}


def _measure(rig: Rig) -> Row:
    rig.recovery_s()
    rig.watch(SETTLING_S)
    cpu_s, started_s, stored = rig.cpu_s(), time.monotonic(), _stored_bytes(rig)
    analysed = rig.analysed()
    rig.watch(MEASURED_S, timed=True)
    elapsed_s = time.monotonic() - started_s
    cores, stored = (rig.cpu_s() - cpu_s) / elapsed_s, _stored_bytes(rig) - stored
    frames, spans_s = np.subtract(rig.analysed(), analysed).T
    rates = frames / spans_s.clip(1)
    return {
        "cores": f"{cores:.2f}",
        "MB": str(rig.footprint()["MB"]),
        "frames a second": f"{rates.min():.1f} to {rates.max():.1f}",
        "slowest of the mean": f"{rates.min() / rates.mean():.2f}",
        "searchable s": ", ".join(f"{s:.1f}" for s in np.percentile(rig.delays_s, (50, 95))),
        "sightings an hour": f"{len(rig.delays_s) / len(rig.cameras) * 3600 / elapsed_s:.0f}",
        "KB each": f"{stored / len(rig.delays_s) / 1000:.0f}",
        "warns": "yes" if "cannot keep up" in rig.log.read_text() else "no",
    }


def _stored_bytes(rig: Rig) -> int:
    with database.opened(rig.site.folder) as db:
        sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return db.execute(sql).fetchone()[0]


def _intel(models: Path, folder: Path) -> Path:
    """A pipeline file that names Intel's pair, added from the benchmark's own copies."""
    add = ("models", "add", "--name")
    Ours().command(*add, "d", models / "person-detection-0202.xml", "--layout", "ssd")
    raw = ("--channels", "bgr", "--scaling", "raw")
    Ours().command(*add, "e", models / "person-reidentification-retail-0277.xml", *raw)
    (folder / "intel.toml").write_text('detect.model = "d"\ndescribe.model = "e"\n')
    return folder / "intel.toml"
