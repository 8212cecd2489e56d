"""A child process that is started again when it dies or hangs."""

import json
import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from ssf_reid.pipeline.live.jobs import Job, Role
from ssf_reid.threads import ONE_THREAD

FIRST_REPORT_S = 120.0
"""Loading networks and reading through recordings comes before the first report."""
SILENCE_S = {"worker": 8.0, "gallery": 20.0, "spool": 20.0, "upkeep": 6 * 3600.0}
SILENCE_S |= dict.fromkeys(("edges", "hosts", "events"), 90.0)
STUCK_S = 30.0
CRASHES = (signal.SIGSEGV, signal.SIGBUS, signal.SIGABRT, signal.SIGFPE, signal.SIGILL)
FIRST_RETRY_S, LONGEST_RETRY_S, SETTLED_S = 0.2, 10.0, 10.0
ENVIRONMENT = ONE_THREAD | {"MALLOC_ARENA_MAX": "2"}
NAMES: dict[Role, str] = {
    "gallery": "the gallery",
    "upkeep": "upkeep",
    "spool": "the spool",
    "edges": "the port for edges",
    "hosts": "the endpoint for hosts",
    "events": "the sender of events",
}
log = logging.getLogger(__name__)


class Child:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.process: subprocess.Popen[bytes] | None = None
        self.finished = False
        self.heard = False
        self.problem: str | None = None
        """Why it ended, until it is started again."""
        self.fault: str | None = None
        """The same, until it has worked for a while. `failures` counts them until then."""
        self.failures = 0
        self.crashed = False
        """It ended by a fault in a library or with a stage stuck, as one bad input could cause."""
        self.reported_s = 0.0
        self._unread = b""
        self._heard_s = self._started_s = self._deadline_s = self._retry_at_s = 0.0
        self._retry_s = FIRST_RETRY_S

    @property
    def name(self) -> str:
        return NAMES.get(self.job.role) or f"the worker for {', '.join(self.job.sources)}"

    @property
    def due(self) -> bool:
        return not self.process and not self.finished and time.monotonic() >= self._retry_at_s

    def start(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "ssf_reid.pipeline.live.child", self.job.role],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=ENVIRONMENT | dict(os.environ),
            start_new_session=True,  # Ctrl-C is for the supervisor alone.
            bufsize=0,
        )
        assert self.process.stdout
        os.set_blocking(self.process.stdout.fileno(), False)
        self._send_job()
        self._started_s, self._unread, self.problem = time.monotonic(), b"", None
        self.heard = self.crashed = False
        self._deadline_s = self._started_s + max(FIRST_REPORT_S, SILENCE_S[self.job.role])

    def revise(self, job: Job) -> None:
        """Give it other work, without starting it again."""
        if job != self.job:
            self.job = replace(job, revision=job.revision + 1)
            self._send_job()

    def _send_job(self) -> None:
        if self.process and self.process.stdin:
            with suppress(BrokenPipeError):
                self.process.stdin.write(json.dumps(asdict(self.job)).encode() + b"\n")

    def reports(self) -> list[dict[str, Any]]:
        """What it has said since last asked. If it has ended or hung, that is dealt with."""
        if not self.process or not self.process.stdout:
            return []
        status, now_s = self.process.poll(), time.monotonic()
        *lines, self._unread = (self._unread + (self.process.stdout.read() or b"")).split(b"\n")
        reports = [json.loads(line) for line in lines if line.startswith(b"{")]
        for report in reports:
            self._heard_s = self._heard_s if self.heard else now_s
            self.heard, self.reported_s, self.problem = True, now_s, report.get("error")
            self.crashed = report.get("busy_s", 0) >= STUCK_S
            if not self.crashed:
                self._deadline_s = now_s + SILENCE_S[self.job.role]
        if status == 0:
            self.finished = True
            self.kill()
        elif status is not None or now_s > self._deadline_s:
            fault = "it hung" if status is None else f"it ended with status {status}"
            self.problem = self.problem or fault
            self.crashed |= -(status or 0) in CRASHES
            self.fault, self.failures = self.problem, self.failures + 1
            log.error("%s will be started again: %s", self.name, self.problem)
            self.kill()
            settled = now_s - self._started_s > SETTLED_S
            self._retry_s = FIRST_RETRY_S if settled else min(2 * self._retry_s, LONGEST_RETRY_S)
            self._retry_at_s = now_s + self._retry_s
        elif self.heard and not self.problem and now_s > self._heard_s + SETTLED_S:
            self.fault, self.failures = None, 0
        return reports

    def ask_to_stop(self) -> None:
        if self.process and self.process.stdin:
            self.process.stdin.close()

    def kill(self) -> None:
        if self.process:
            with self.process:
                self.process.kill()
            self.process = None
