"""What a benchmark runs in: its data, a scratch folder, the built-in models and one thread."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import cv2
from threadpoolctl import threadpool_limits


def data_folder() -> Path:
    """The folder of the public recordings and crops."""
    return _folder("SSF_REID_DATA")


def intel_folder() -> Path:
    """The folder of Intel's models, which ours are measured against."""
    return _folder("SSF_REID_TEST_MODELS")


def _folder(variable: str) -> Path:
    if not os.environ.get(variable) or not Path(os.environ[variable]).is_dir():
        sys.exit(f"set {variable} to a folder laid out as docs/performance.md describes")
    return Path(os.environ[variable]).resolve()


@contextmanager
def built_in_models(scratch: Path) -> Iterator[None]:
    """Hide the user's models, here and in child processes. Once pulled, Intel's are the default."""
    with mock.patch.dict(os.environ, SSF_REID_MODELS=str(scratch / "no models")):
        yield


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A temporary folder. While it lasts, the built-in models are the only ones."""
    with tempfile.TemporaryDirectory(prefix="ssf-reid-benchmark-", dir=parent) as name:
        scratch = Path(name).resolve()
        with built_in_models(scratch):
            yield scratch


def use_one_thread() -> None:
    """Hold OpenCV and BLAS to one thread, so that idle threads add nothing to CPU times."""
    cv2.setNumThreads(1)
    threadpool_limits(1)
