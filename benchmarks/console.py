"""The console under load: `python -m benchmarks.console TERRACE [--write]`.

It runs both terrace cameras in real time, and then has ten clients search by photo without pause.
`benchmarks.operations` times the console's pages.
"""

import base64
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np

from benchmarks.environment import (
    scratch_folder,
)
from benchmarks.options import Options
from benchmarks.page import DOCS, Row, publish, timed_table
from ssf_reid import Site
from ssf_reid.web import serving

PAGE = DOCS / "console.md"
SEARCHERS, PHASE_S = 10, 20


def _search_until(end_s: float, url: str, token: str, photo: bytes) -> list[float]:
    asked, waits_s = {"pictures": [base64.b64encode(photo).decode()], "crop": True}, []
    headers = {"Authorization": f"Bearer {token}"}
    with httpx.Client(headers=headers, timeout=300, trust_env=False) as client:
        while (started_s := time.monotonic()) < end_s:
            client.post(f"{url}/api/search", json=asked).raise_for_status()
            waits_s.append(time.monotonic() - started_s)
    return waits_s


def searchers(folder: Path, terrace: Path) -> Iterator[Row]:
    site, stop = Site(folder), threading.Event()
    with serving(site, 0) as console, ThreadPoolExecutor(SEARCHERS + 1) as threads:
        running = threads.submit(site.run, sorted(terrace.glob("*.mp4")), stop=stop)
        try:
            while not site.sightings() and not running.done():
                time.sleep(1)
            token, photo = site.credentials.new_token("owner"), site.footage.crop(1)
            _search_until(time.monotonic() + 0.1, console.url, token, photo)
            for count in (0, SEARCHERS):
                asking = (time.monotonic() + PHASE_S, console.url, token, photo)
                clients = [threads.submit(_search_until, *asking) for _ in range(count)]
                time.sleep(PHASE_S)
                after = site.status().cameras
                waits_s = [wait_s for client in clients for wait_s in client.result()]
                yield {
                    "clients searching": str(count),
                    "frames analysed a second": ", ".join(f"{c.analysed_fps:g}" for c in after),
                    f"searches in {PHASE_S} s": str(len(waits_s)),
                    "median wait, s": f"{np.median(waits_s):.2f}" if waits_s else "",
                }
        finally:
            stop.set()
        running.result()


def main() -> None:
    parser = Options("benchmarks.console", __doc__)
    parser.add_argument("terrace", type=Path, help="the folder of the two terrace recordings")
    asked = parser.parse_args()
    with scratch_folder() as scratch:
        rows = list(searchers(scratch / "site", asked.terrace))
    publish(PAGE, "console", timed_table(rows), asked.write)


if __name__ == "__main__":
    main()
