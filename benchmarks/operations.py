"""What each operation costs by command, Python and HTTP: `python -m benchmarks.operations MARKET`.

It measures the small site and the largest of `--sizes`, and changes both a little.
"""

import base64
import re
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from fastapi.testclient import TestClient

from benchmarks.page import Row, hardware, publish, table
from benchmarks.sites import PAGE, Sites, cpu_ms, site_options, sites_for
from benchmarks.usage import Usage, run
from ssf_reid import Case, Site, detect
from ssf_reid.storage import database
from ssf_reid.storage.database import Database, opened
from ssf_reid.web.app import console_app

REPEATS, REPEAT_UNDER_MS, WRITE_EVERY_S, PAGE_SIZE = 3, 100, 0.2, 60
COLUMNS = ("command: s", "Python: ms", "HTTP: ms")
LINE, AREA, WEARING = "0.5,0 0.5,1", "0.3,0.4 0.7,0.4 0.7,0.9 0.3,0.9", "red top, backpack"
Words = list[str | int | Path]


@dataclass(frozen=True)
class Operation:
    name: str
    command: Words | None = None
    call: Callable[[], object] | None = None
    route: str | None = None
    body: dict[str, Any] | None = None
    """With one, the route is posted to."""


def _looking(site: Site) -> Iterator[Operation]:
    """Sighting 1 is real, and has a recording. A day is the site's latest."""
    newest = site.page().sightings[0]
    camera, day = newest.camera, (newest.start - timedelta(days=1)).isoformat()
    middle, paged = (
        f"{site.sighting(newest.sighting // 2).start.timestamp()}_0",
        {"limit": PAGE_SIZE},
    )
    yield Operation("start-up alone", ["--version"])
    yield Operation("status", ["status"], site.status, "status")
    for route in ("pulse", "cameras", "recordings", "fixtures"):
        yield Operation(f"the console's {route}", route=route)
    yield Operation("a camera's picture", route="cameras/picture.jpg?camera=c0")
    yield Operation("a page of sightings", None, site.page, "sightings")
    yield Operation(
        "a page half way down", None, lambda: site.page(after=middle), f"sightings?after={middle}"
    )
    yield Operation("one sighting", None, lambda: site.sighting(1), "sightings/1")
    yield Operation("its crop", None, lambda: site.footage.crop(1), "sightings/1/crop.jpg")
    yield Operation("its still", None, lambda: site.footage.still(1), "sightings/1/still.jpg")
    yield Operation("its clip", None, lambda: site.footage.clip(1), "sightings/1/clip.mp4")
    yield Operation(
        "one person", None, lambda: site.person(newest.person), f"people/{newest.person}"
    )
    questions: list[tuple[str, str, Callable[..., object], str, dict[str, Any]]] = [
        ("people", "people", site.people, "people", {}),
        ("a line", "sightings", site.sightings_at, "places", {"camera": camera, "line": LINE}),
        ("an area", "sightings", site.sightings_at, "places", {"camera": camera, "area": AREA}),
    ]
    for name, command, call, route, asked in questions:
        whole, first = asked | {"since": day}, asked | paged
        words: Words = [command, *(f"--{key}={value}" for key, value in whole.items())]
        yield Operation(
            f"{name}: all of a day", words, partial(call, **whole), f"{route}?{urlencode(whole)}"
        )
        yield Operation(
            f"{name}: the count and first page of all time",
            None,
            partial(call, **first),
            f"{route}?{urlencode(first)}",
        )


def _searching(site: Site, photo: Path) -> Iterator[Operation]:
    picture, one = base64.b64encode(photo.read_bytes()).decode(), {"sightings": [1]}
    case = site.cases.open("timing", sightings=[1]).case
    yield Operation(
        "detect", ["detect", photo], lambda: detect(photo), "detect", {"picture": picture}
    )
    yield Operation(
        "search by photo",
        ["search", photo, "--crop"],
        lambda: site.search(photo, crop=True),
        "search",
        {"pictures": [picture], "crop": True},
    )
    yield Operation(
        "search by sighting",
        ["search", "--sighting", 1],
        lambda: site.search(sightings=[1]),
        "search",
        one,
    )
    yield Operation(
        "journey",
        ["search", "--sighting", 1, "--journey"],
        lambda: site.journey(sightings=[1]),
        "journey",
        one,
    )
    yield Operation(
        "search by description",
        ["search", "--wearing", WEARING],
        lambda: site.search(wearing=WEARING),
        "search",
        {"wearing": WEARING},
    )
    yield Operation(
        "companions", ["companions", 1], lambda: site.companions(1), "companions", {"sighting": 1}
    )
    yield Operation(
        "search for a case",
        ["cases", "search", case],
        lambda: site.search_case(case),
        "review",
        {"case": case},
    )


def _recording(site: Site, scratch: Path) -> Iterator[Operation]:
    """What operators decide. The marks are on recent sightings, among the most neighbours."""
    newest, other = (one.sighting for one in site.page().sightings[:2])
    one, reasoned = (
        {"sightings": [1], "reason": "timing"},
        ["--sighting", "1", "--reason", "timing"],
    )
    case, zip_file = site.cases.open("timing", sightings=[newest]).case, scratch / "case.zip"

    def export() -> None:
        zip_file.unlink(missing_ok=True)
        site.export(zip_file, Case([1]))

    yield Operation(
        "open a case",
        ["cases", "open", *reasoned],
        lambda: site.cases.open("timing", sightings=[1]),
        "cases",
        one,
    )
    yield Operation(
        "mark in a case",
        ["cases", "mark", case, "--different", other],
        lambda: site.cases.mark(case, different=[other]),
        f"cases/{case}/marks",
        {"different": [other]},
    )
    yield Operation("cases", ["cases"], site.cases.all, "cases")
    yield Operation(
        "feedback",
        ["feedback", newest, "--different", other],
        lambda: site.mark(newest, different=[other]),
        "marks",
        {"sighting": newest, "different": [other]},
    )
    yield Operation(
        "add a watch",
        ["watch", *reasoned, "--expires", "1h"],
        lambda: site.watch(sightings=[1], reason="timing", expires="1h"),
        "watches",
        one | {"expires": "1h"},
    )
    yield Operation("watches", ["watches"], site.watches, "watches")
    yield Operation("alerts", ["alerts"], site.alerts, "alerts")
    zip_file.unlink(missing_ok=True)
    yield Operation(
        "export one sighting",
        ["export", zip_file, "--sighting", 1],
        export,
        "export",
        {"candidates": [1]},
    )
    yield Operation(
        "add a hold", ["holds", *reasoned], lambda: site.holds.add([1], "timing"), "holds", one
    )
    yield Operation("retention", ["retention"], site.retention.policy, "retention")
    yield Operation("retention's sweep, with nothing due", None, site.retention.sweep)
    yield Operation("audit", ["audit"], site.audit.entries, "audit")
    yield Operation("retime a camera", ["retime", "c0", "--offset", "1s"])
    yield Operation(
        "erase, as a dry run",
        ["erase", "--sighting", 2, "--dry-run"],
        lambda: site.erase([2], dry_run=True),
        "erase",
        {"sightings": [2]},
    )
    yield Operation("erase a recent sighting", ["erase", "--sighting", newest, "--yes"])


def _command(*words: str | int | Path) -> Usage:
    return run([sys.executable, "-m", "ssf_reid", *map(str, words)])


def _figure(value: float, places: int) -> str:
    return f"{value:.{places if value < 10 else 0}f}"


def _least_ms(work: Callable[[], object]) -> str:
    times_ms = [cpu_ms(work)[0], cpu_ms(work)[0]]
    if times_ms[-1] < REPEAT_UNDER_MS:
        times_ms += [cpu_ms(work)[0] for _ in range(REPEATS)]
    return _figure(min(times_ms), 1)


def _timed(site: Site, client: TestClient, operation: Operation) -> Iterator[tuple[str, str]]:
    if words := operation.command:
        where = [] if words[0] in ("--version", "detect") else ["--site", site.folder]
        yield "command: s", _figure(_command(*words, *where).cpu_s, 2)
    if operation.call:
        yield "Python: ms", _least_ms(operation.call)
    if operation.route:
        request = "POST" if operation.body else "GET", f"/api/{operation.route}"
        yield (
            "HTTP: ms",
            _least_ms(lambda: client.request(*request, json=operation.body).raise_for_status()),
        )


def costs(sites: Sites, folder: Path) -> Iterator[tuple[str, Row]]:
    """Each operation that `--only` allows, with its times."""
    site = Site(folder)
    site.accounts.add(user := f"timer{time.time_ns()}", "admin")
    headers = {"Authorization": f"Bearer {site.credentials.new_token(user)}"}
    with TestClient(console_app(site), "http://127.0.0.1", headers=headers) as client:
        for kind in _looking(site), _searching(site, sites.photo), _recording(site, sites.scratch):
            for one in kind:
                if re.search(sites.asked.only, one.name):
                    print(one.name, row := dict(_timed(site, client, one)), file=sys.stderr)
                    yield one.name, row


def quick(sites: Sites) -> Iterator[Row]:
    """What an operator waits for, on the small site and on a large one."""
    large = sites.large(max(sites.asked.sizes))
    small = dict(costs(sites, shutil.copytree(sites.small(), sites.scratch / "timed")))
    for name, row in costs(sites, large):
        cells = {column: f"{small[name][column]}, {figure}" for column, figure in row.items()}
        yield {"operation": name} | dict.fromkeys(COLUMNS, "") | cells


def _longest_wait_s(folder: Path, ended: threading.Event) -> float:
    """How long a writer, such as a camera, is kept from the database at worst."""
    waits_s = [0.0]
    with opened(folder) as db:
        db.execute(f"PRAGMA busy_timeout = {2**30}")
        while not ended.wait(WRITE_EVERY_S):
            started_s = time.monotonic()
            db.execute("BEGIN IMMEDIATE")
            db.rollback()
            waits_s.append(time.monotonic() - started_s)
    return max(waits_s)


def slow(sites: Sites) -> Iterator[Row]:
    """The commands whose work is in proportion to the site."""
    large, backup = sites.large(max(sites.asked.sizes)), sites.scratch / "site.backup"
    commands: dict[str, Words] = {
        "sightings": [],
        "people": [],
        "calibrate": [],
        "backup": [backup],
        "restore": [backup, "--yes"],
    }
    for name in filter(partial(re.search, sites.asked.only), commands):
        with ThreadPoolExecutor(1) as writer:
            waited = writer.submit(_longest_wait_s, large, ended := threading.Event())
            try:
                usage = _command(name, *commands[name], "--site", large)
            finally:
                ended.set()
        figures = {"CPU s": _figure(usage.cpu_s, 1), "peak MB": f"{usage.peak_mb:.0f}"}
        yield {"command": f"`{name}`"} | figures | {"cameras wait, s": f"{waited.result():.1f}"}


def storage(sites: Sites) -> Iterator[Row]:
    """What the small site's crops take to describe again, and its sightings take to store."""
    folder = shutil.copytree(sites.small(), sites.scratch / "stored")
    (file := sites.scratch / "reindex.toml").write_text("[describe.blocks]\ncount = 6")
    copy = Site(shutil.copytree(folder, sites.scratch / "reindexed"))
    spent_ms, _ = cpu_ms(lambda: copy.reindex(pipeline=file))
    with opened(folder) as db:
        sightings, crops = (_count(db, table) for table in ("sightings", "crops"))
        sizes = []
        for emptied in ("stills", "sightings"):
            db.execute(f"DELETE FROM {emptied}")
            database.rewrite(db)
            sizes.append(database.size_bytes(db))
    yield {
        "sightings": str(sightings),
        "crops each": f"{crops / sightings:.1f}",
        "KB each": f"{(sizes[0] - sizes[1]) / sightings / 1000:.1f}",
        "`reindex`: CPU ms a crop": f"{spent_ms / crops:.1f}",
    }


def _count(db: Database, table: str) -> int:
    return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


PARTS = {part.__name__: part for part in (quick, slow, storage)}


def main() -> None:
    parser = site_options("benchmarks.operations", __doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--only", default="", help="a pattern for the names of the operations")
    asked = parser.parse_args()
    parser.refuse_partial_write(asked, bool(asked.only), "leave out --only")
    with sites_for(asked) as sites:
        for part in asked.parts:
            figures = table(list(PARTS[part](sites)))
            if part != "storage":
                figures += f"\n\nThe large site has {max(asked.sizes):,} sightings. {hardware()}"
            publish(PAGE, part, figures, asked.write)


if __name__ == "__main__":
    main()
