"""Keep NumPy and OpenCV to one thread each.

Cameras and pieces already run side by side, so idle library threads that spin only take cores.
"""

import os

ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
"""The environment for it, which those libraries read as they are imported."""


def default_to_one_thread() -> None:
    """For this process, unless the user has chosen otherwise. Call it before those imports."""
    for variable, value in ONE_THREAD.items():
        os.environ.setdefault(variable, value)
