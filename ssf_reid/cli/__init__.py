"""The `ssf-reid` command. Each command imports what it needs when it runs, to start quickly."""

import os
import sys


def main() -> None:
    # Cameras run side by side; idle library threads that spin would only take their cores.
    for variable in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(variable, "1")
    from ssf_reid.cli.app import run

    sys.exit(run(sys.argv[1:]))
