"""What a supervised process runs. It reads a job from standard input, and ends when that closes.

It writes a line of JSON to standard output every second or so, which shows that it is alive.
"""

import json
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import zmq

from ssf_reid.errors import ReidError
from ssf_reid.gallery import database
from ssf_reid.live.jobs import Job
from ssf_reid.live.worker import REPORT_S, Report, work
from ssf_reid.pipeline.sockets import deliveries
from ssf_reid.pipeline.upkeep import take_in, tidy

TIDY_EVERY_S = 60.0
GRACE_S = 2.5
"""How long a process outlives its supervisor, so that open sightings are still stored."""


def _gallery(job: Job, stop: threading.Event, report: Report) -> None:
    folder, reported_s = Path(job.folder), 0.0
    with database.opened(folder) as db, closing(deliveries(zmq.Context(), job.endpoint)) as batches:
        for batch in batches:
            if batch:
                take_in(db, folder, batch)
            if time.monotonic() > reported_s + REPORT_S:
                reported_s = time.monotonic()
                report({})


def _upkeep(job: Job, stop: threading.Event, report: Report) -> None:
    os.nice(10)
    while not stop.is_set():
        tidy(Path(job.folder))
        report({})
        stop.wait(TIDY_EVERY_S)


def _report(news: dict[str, Any]) -> None:
    with suppress(BrokenPipeError):
        print(json.dumps(news), flush=True)


def _await_end(stop: threading.Event) -> None:
    sys.stdin.read()
    stop.set()
    time.sleep(GRACE_S)
    os._exit(1)


def main() -> int:
    job, stop = Job(**json.loads(sys.stdin.readline())), threading.Event()
    # A service manager may signal every process at once. The supervisor stops them in order.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Thread(target=_await_end, args=(stop,), daemon=True).start()
    try:
        {"gallery": _gallery, "worker": work, "upkeep": _upkeep}[job.role](job, stop, _report)
    except ReidError as error:
        _report({"error": str(error)})
        return 1
    except Exception:
        traceback.print_exc()
        return 1
    return 0


if __name__ == "__main__":
    os._exit(main())  # Without waiting for threads that are blocked on a camera.
