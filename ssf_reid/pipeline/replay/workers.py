"""This machine's lanes: threads for a little footage, and worker processes for much.

Threads wait for each other's Python, which on two cores was measured to cost an eighth more.
"""

import math
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import msgpack

from ssf_reid.errors import ReidError
from ssf_reid.models.runtime import CORES
from ssf_reid.pipeline.replay.lanes import Lane
from ssf_reid.pipeline.replay.pieces import Piece, Put
from ssf_reid.threads import ONE_THREAD
from ssf_reid.transport import wire

FEWEST_THREADS, MOST_THREADS = 1, 4
"""Lanes in this process."""
FOOTAGE_PER_PROCESS_S = 120.0
"""Less than this for each process would not repay them for loading the networks."""
MOST_BY_DEFAULT = 32
"""The one linker keeps up with about this many."""
BYTES_PER_LANE = 1e9
"""About twice what a lane needs for 1080p."""
_LIMITS = Path("/sys/fs/cgroup")


def usual_workers() -> int:
    """One for each core, as far as the memory and a container's limits allow."""
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    cores = float(CORES)
    with suppress(OSError, ValueError):
        quota, period = (_LIMITS / "cpu.max").read_text().split()
        cores = min(cores, int(quota) / int(period))
    with suppress(OSError, ValueError):
        memory = min(memory, int((_LIMITS / "memory.max").read_text()))
    return max(1, min(math.ceil(cores), round(memory / BYTES_PER_LANE), MOST_BY_DEFAULT))


@contextmanager
def local_lanes(workers: int, footage_s: float) -> Iterator[list[Lane[Piece]]]:
    """Up to `workers` lanes, of which only so many are processes as the footage repays."""
    repaid = int(footage_s / FOOTAGE_PER_PROCESS_S) - 1 if _has_interpreter() else 0
    processes = max(0, min(workers - FEWEST_THREADS, repaid))
    own: list[Lane[Piece]] = [Piece.analyse] * min(workers - processes, MOST_THREADS)
    with ExitStack() as stack:
        yield own + [stack.enter_context(closing(_Worker())) for _ in range(processes)]


def _has_interpreter() -> bool:
    """Not so where Python is built into another program, which `sys.executable` then names."""
    return Path(sys.executable or "").name.startswith("python")


class _Worker:
    """A lane in a process of its own, which starts with its first piece.

    Pieces are pickled to its standard input. Findings come back in the wire format.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def __call__(self, piece: Piece, put: Put) -> None:
        self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**ONE_THREAD, **os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            start_new_session=True,  # Ctrl-C is for this process, which then ends the workers.
        )
        try:
            self._exchange(self._process, piece, put)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(BrokenPipeError), process:
                process.kill()

    @staticmethod
    def _exchange(process: subprocess.Popen[bytes], piece: Piece, put: Put) -> None:
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError):
            pickle.dump(piece, process.stdin)
            process.stdin.flush()
        messages = msgpack.Unpacker()
        while received := os.read(process.stdout.fileno(), 1 << 16):
            messages.feed(received)
            for finding in map(wire.decode, messages):
                if finding is None:
                    return
                if isinstance(finding, str):
                    raise ReidError(finding)
                put(finding)
        raise ReidError(
            f"a worker process ended with status {process.wait()}, perhaps for want of memory; "
            "run this again to pick up from there, with fewer --workers"
        )


def _serve() -> None:
    """Analyse pieces until either pipe closes. Text is a failure, and None ends a piece."""
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A plug-in may print.

    def send(finding: object) -> None:
        pipe.write(msgpack.packb([bytes(frame) for frame in wire.encode(finding)]))
        pipe.flush()

    with suppress(EOFError, BrokenPipeError):
        while True:
            try:
                pickle.load(sys.stdin.buffer).analyse(send)
                send(None)
            except ReidError as error:
                send(str(error))


if __name__ == "__main__":
    _serve()
    os._exit(0)  # Flushing a pipe that has closed would print an error.
