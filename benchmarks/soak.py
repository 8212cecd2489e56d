"""Run live streams under random faults for a set time. docs/reliability.md gives the method."""

import argparse
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from benchmarks.environment import (
    built_in_models,
    data_folder,
)
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, timed_table
from benchmarks.rig import LONGEST_OUTAGE_S, Rig, running, sub_stream
from ssf_reid.detection.boxes import iou
from ssf_reid.evaluation.plots import blank_figure
from ssf_reid.storage import database
from ssf_reid.storage.database import Database
from ssf_reid.storage.sightings import path_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PAGE, PICTURE = DOCS / "reliability.md", DOCS / "soak.png"
CLIPS = ["pets09/view1.avi", "venice2/venice2.mp4", "terrace/c0.mp4", "terrace/c1.mp4"]
CLIPS += ["clips/one-by-one.mp4"] * 4
WITNESS = "camera0"
"""Somebody is always in its view, so a time at which it has no sighting was lost."""
LONGEST_GAP_S = 2.0
KILLING_SHARE = 1 / 3
"""After this share of the run no process is made to end, so that a leak has time to show."""
MOST_GROWTH = 0.02
FOOTPRINT_EVERY_S = 2.0
FILLING_S = 300.0
"""SQLite first uses up the room that its log already has."""
DISK_MB, DISK_MB_A_MINUTE = 100, 15
MOUNT = ["unshare", "-Urm", "sh", "-c", 'mount -t tmpfs -o "$0" none "$1" && shift && exec "$@"']
Span = tuple[float, float]
Footprints = dict[float, Counter[str]]
"""By minutes since the start."""


def _stall(rig: Rig, rng: random.Random) -> None:
    camera = rig.cameras[rng.choice([name for name in rig.cameras if name != WITNESS])]
    camera.stalled = True
    rig.watch(rng.uniform(2, 15))
    camera.stalled = False


def _restart_server(rig: Rig, rng: random.Random) -> None:
    rig.server.stop()
    rig.watch(rng.uniform(1, 10))
    rig.server.start()


def _kill(role: str, rig: Rig, _: random.Random) -> None:
    (child,) = (child for child in rig.run.children() if role in child.cmdline())
    child.kill()
    rig.watch(1)


def _fill_disk(rig: Rig, rng: random.Random) -> None:
    """Take all free room until the gallery has failed for lack of it, and for a while after."""
    disk, logged = rig.site.folder.parent, len(rig.log.read_text())
    with tempfile.TemporaryFile(dir=disk) as ballast:

        def keep_full() -> None:
            with suppress(OSError):  # `run` has taken some first, or there is none.
                end = ballast.seek(0, os.SEEK_END)
                os.posix_fallocate(ballast.fileno(), end, shutil.disk_usage(disk).free)
            rig.watch(0.2)

        give_up_s = time.monotonic() + FILLING_S
        while not re.search("the gallery .* the disk is full", rig.log.read_text()[logged:]):
            if time.monotonic() > give_up_s:
                sys.exit(f"the gallery did not meet the full disk:\n{rig.log.read_text()[-2000:]}")
            keep_full()
        end_s = time.monotonic() + rng.uniform(5, 30)
        while time.monotonic() < end_s:
            keep_full()


@dataclass(frozen=True)
class Fault:
    name: str
    cause: Callable[[Rig, random.Random], None]
    ends_a_process: bool
    spares_the_witness: bool


FAULTS = (
    Fault("stalled cameras", _stall, False, True),
    Fault("server restarts", _restart_server, False, False),
    Fault("killed galleries", partial(_kill, "gallery"), True, True),
    Fault("killed workers", partial(_kill, "worker"), True, False),
    Fault("full disks", _fill_disk, True, True),
)


@dataclass(frozen=True)
class Outage:
    fault: Fault
    span: Span
    """By the time of day, from the fault's start until every camera was live again."""
    recovery_s: float


def _outages(rig: Rig, minutes: float) -> Iterator[Outage]:
    """Every fault once, however short the run, and then faults at random."""
    rng, started_s = random.Random(0), time.monotonic()
    first = sorted(FAULTS, key=lambda fault: fault.ends_a_process)
    while (done := (time.monotonic() - started_s) / (60 * minutes)) < 1 or first:
        if rig.run.poll() is not None:
            sys.exit(f"`run` ended by itself:\n{rig.log.read_text()[-2000:]}")
        allowed = [fault for fault in FAULTS if done < KILLING_SHARE or not fault.ends_a_process]
        fault, from_s = first.pop() if first else rng.choice(allowed), time.time()
        fault.cause(rig, rng)
        recovery_s = rig.recovery_s()
        yield Outage(fault, (from_s, time.time()), recovery_s)
        rig.watch(5)
        rig.watch(rng.uniform(5, 20), timed=True)


@contextmanager
def _footprints(rig: Rig) -> Iterator[Footprints]:
    footprints, started_s, ended = {}, time.monotonic(), threading.Event()

    def sample() -> None:
        while not ended.wait(FOOTPRINT_EVERY_S):
            footprints[(time.monotonic() - started_s) / 60] = rig.footprint()

    (thread := threading.Thread(target=sample)).start()
    try:
        yield footprints
    finally:
        ended.set()
        thread.join()


def longest_gap_s(sightings: list[Span], span: Span) -> float:
    """The longest part of a span of time that no sighting covers."""
    (covered_s, until_s), longest_s = span, 0.0
    for start_s, end_s in sorted([*sightings, (until_s, until_s)]):
        longest_s = max(longest_s, min(start_s, until_s) - covered_s)
        covered_s = max(covered_s, end_s)
    return longest_s


def _doubled(db: Database) -> int:
    """Pairs of one camera's sightings that are on the same spot for most of the shorter one."""
    pairs = db.execute(
        "SELECT a.id, a.start, b.id, b.start FROM sightings a JOIN sightings b ON "
        "a.camera = b.camera AND a.id != b.id AND b.start BETWEEN a.start AND a.end"
    ).fetchall()
    doubled = 0
    for first, first_s, second, second_s in pairs:
        earlier, later = path_of(db, first), path_of(db, second)
        same_time = np.abs(earlier[:, :1] - later[:, 0] - (second_s - first_s)) < 0.01
        rows, columns = np.nonzero(same_time)
        alike = iou(earlier[rows, 2:], later[columns, 2:]).diagonal() > 0.9
        doubled += int(alike.sum() > min(len(earlier), len(later)) / 2)
    return doubled


def unexpected_errors(log: str, kills: int) -> int:
    """Tracebacks in the log of `run`, and workers' restarts that do not pair off with the kills."""
    restarts = sum("worker for" in line and "started again" in line for line in log.splitlines())
    return log.count("Traceback") + abs(restarts - kills)


def _row(what: str, measured: str, passed: bool | None = None) -> Row:
    verdicts = {None: "", True: "passed", False: "FAILED"}
    return {"what": what, "measured": measured, "check": verdicts[passed]}


def _record_rows(rig: Rig, outages: list[Outage]) -> Iterator[Row]:
    with database.opened(rig.site.folder) as db:
        stored = dict(db.execute("SELECT key, revision FROM sightings").fetchall())
        sql = "SELECT start, end FROM sightings WHERE camera = ?"
        witnessed = [(start_s, end_s) for start_s, end_s in db.execute(sql, (WITNESS,))]
        (left_open,) = db.execute("SELECT count(*) FROM sightings WHERE open").fetchone()
        doubled, damage = _doubled(db), database.damage(db)
    lost = sum(stored.get(key, -1) < seen for key, seen in rig.revisions.items())
    counts = f"{len(stored)}; {lost}; {doubled}; {left_open}"
    sound = bool(stored) and not (lost or doubled or left_open)
    yield _row("sightings stored; lost; doubled; left open", counts, sound)
    yield _row("the database", damage or "whole", not damage)
    for fault in FAULTS:
        own = [outage for outage in outages if outage.fault is fault]
        recovery_s = max(outage.recovery_s for outage in own)
        gap_s = max(longest_gap_s(witnessed, outage.span) for outage in own)
        measured = f"{len(own)}; live within {recovery_s:.1f} s; longest gap {gap_s:.1f} s"
        missed = fault.spares_the_witness and gap_s > LONGEST_GAP_S
        yield _row(fault.name, measured, recovery_s < LONGEST_OUTAGE_S and not missed)


def footprint_rows(footprints: Footprints) -> Iterator[Row]:
    """The last three sixths of the run. Each figure is level if the last two hardly differ."""
    names = {"MB": "memory in MB", "descriptors": "file descriptors", "threads": "threads"}
    for key, name in names.items():
        sixths = np.array_split([footprint[key] for footprint in footprints.values()], 6)
        medians = [float(np.median(sixth)) for sixth in sixths[3:]]
        level = medians[2] <= medians[1] * (1 + MOST_GROWTH)
        yield _row(name, ", ".join(f"{median:.0f}" for median in medians), level)


def _draw(figure: "Figure", footprints: Footprints) -> None:
    axes, labels = figure.add_subplot(), {"MB": "all of run"}
    for key in "MB", "worker", "gallery", "upkeep", "supervisor":
        sizes_mb = [footprint[key] for footprint in footprints.values()]
        axes.plot(list(footprints), sizes_mb, label=labels.get(key, key), linewidth=1)
    killing = max(footprints) * KILLING_SHARE
    axes.axvspan(0, killing, color="0.92", label="kills and full disks")
    axes.set(xlabel="minutes", ylabel="MB", xlim=(0, max(footprints)), ylim=(0, None))
    figure.legend(loc="outside right upper")


def _soak(scratch: Path, minutes: float, figure: "Figure") -> list[Row]:
    data = data_folder()
    made = {clip: sub_stream(data / clip, scratch / f"{Path(clip).stem}.mp4") for clip in {*CLIPS}}
    with running(scratch, [made[clip] for clip in CLIPS], disk=scratch / "disk") as rig:
        rig.recovery_s()
        rig.watch(5)
        with _footprints(rig) as footprints:
            outages = list(_outages(rig, minutes))
        stopping_s = time.monotonic()
        rig.run.send_signal(signal.SIGTERM)
        status, stop_s = rig.run.wait(60), time.monotonic() - stopping_s
    _draw(figure, footprints)
    median_s, slow_s = np.percentile(rig.delays_s, (50, 95))
    kills = Counter(outage.fault.name for outage in outages)["killed workers"]
    errors = unexpected_errors(rig.log.read_text(), kills)
    return [
        _row("run", f"{len(CLIPS)} streams for {max(footprints):.0f} minutes"),
        *_record_rows(rig, outages),
        _row("unexpected errors", str(errors), not errors),
        _row("first box to searchable", f"median {median_s:.1f} s, 95th percentile {slow_s:.1f} s"),
        *footprint_rows(footprints),
        _row("SIGTERM to exit", f"{stop_s:.1f} s, status {status}", status == 0),
    ]


def _on_a_disk_of_its_own(minutes: float) -> int:
    """Run this command again where it alone sees a small file system, which it may fill."""
    scratch = Path(tempfile.mkdtemp(prefix="ssf-reid-soak-"))
    (scratch / "disk").mkdir()
    size = f"size={DISK_MB + round(DISK_MB_A_MINUTE * minutes)}m"
    again = [sys.executable, "-m", "benchmarks.soak", *sys.argv[1:], "--scratch", scratch]
    if status := subprocess.run([*MOUNT, size, scratch / "disk", *again]).returncode:
        print(
            f"The soak failed. The log of `run` and the picture are in {scratch}", file=sys.stderr
        )
    else:
        shutil.rmtree(scratch)
    return status


def main() -> int:
    parser = Options("benchmarks.soak", __doc__)
    parser.add_argument("--minutes", type=float, default=120)
    parser.add_argument("--scratch", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if not asked.scratch:
        return _on_a_disk_of_its_own(asked.minutes)
    figure = blank_figure(picture := asked.scratch / PICTURE.name, columns=2)
    with built_in_models(asked.scratch):
        rows = _soak(asked.scratch, asked.minutes, figure)
    figure.savefig(picture, dpi=70)
    figures = timed_table(rows)
    if asked.write:
        shutil.copyfile(picture, PICTURE)
        figures += f"\n\n![The memory of each process during the run]({PICTURE.name})"
    publish(PAGE, "soak", figures, asked.write)
    return any(row["check"] == "FAILED" for row in rows)


if __name__ == "__main__":
    sys.exit(main())
