"""What a command costs, with every process that it starts. Linux only."""

import contextlib
import os
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
SAMPLE_EVERY_S = 0.02


@dataclass(frozen=True)
class Usage:
    cpu_s: float
    wall_s: float
    peak_mb: float
    output: str


def run(command: Sequence[str | Path], **environment: str) -> Usage:
    """Run a command to its end, and stop the benchmark if it fails."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            cwd=CHECKOUT,
            env=os.environ | environment,
        )
        # wait4's own memory figure is that of one process, and starts from its parent's.
        peaks_kb, ended = [0], threading.Event()

        def watch() -> None:
            while not ended.wait(SAMPLE_EVERY_S):
                peaks_kb.append(_peak_kb(process.pid))

        threading.Thread(target=watch, daemon=True).start()
        _, status, used = os.wait4(process.pid, 0)
        wall_s = time.perf_counter() - started
        ended.set()
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{errors.read()}")
        peak_mb = max(peaks_kb) * 1024 / 1e6
        return Usage(used.ru_utime + used.ru_stime, wall_s, peak_mb, output.read())


def _peak_kb(pid: int) -> int:
    """The sum of the highest resident sizes of a process and its living descendants."""
    total = 0
    with contextlib.suppress(OSError):  # It may end at any moment.
        status = Path(f"/proc/{pid}/status").read_text()
        total += sum(map(int, re.findall(r"VmHWM:\s+(\d+)", status)))
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(_peak_kb(int(child)) for child in listing.read_text().split())
    return total
