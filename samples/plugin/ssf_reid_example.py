"""One plug-in of each kind. They show what is called and how; none is meant to be accurate.

Each is made once, with the pipeline file's `options` as keywords. None imports ssf_reid.
"""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np


class OrangeOveralls:
    """A detector: each run of columns with bright orange in it is a worker."""

    def __init__(self, least_width_px: int = 8) -> None:
        self._least_width_px = least_width_px

    def __call__(self, picture_bgr: np.ndarray) -> list[list[float]]:
        """Rows of x0, y0, x1, y1 in the picture's pixels, and a score from 0 to 1."""
        blue, green, red = np.moveaxis(picture_bgr, 2, 0)
        orange = (red > 200) & (green > 70) & (green < 170) & (blue < 70)
        edges = np.flatnonzero(np.diff(orange.any(axis=0), prepend=False, append=False))
        people = []
        for x0, x1 in edges.reshape(-1, 2):
            if x1 - x0 >= self._least_width_px:
                rows = np.flatnonzero(orange[:, x0:x1].any(axis=1))
                people.append([x0, rows[0], x1, rows[-1] + 1, 0.9])
        return people


class Stripes:
    """A descriptor: the mean colour of horizontal stripes down the middle of a crop."""

    version = "1"
    """Change it whenever the vectors change, so that old and new are never compared."""
    same_cosine = 0.8
    """Two crops from one camera that are this alike are as likely one person as two."""

    def __init__(self, count: int = 8) -> None:
        self._count = count

    def __call__(self, crops_bgr: np.ndarray) -> np.ndarray:
        """From uint8 (n, 256, 128, 3) to (n, any fixed length)."""
        stripes = np.array_split(crops_bgr[:, :, 40:88], self._count, axis=1)
        return np.hstack([stripe.mean(axis=(1, 2)) for stripe in stripes]) - 128


class ExpandQuery:
    """A re-ranker: score again, against the mean of the probe and its best matches."""

    def __init__(self, best: int = 2) -> None:
        self._best = best

    def __call__(self, probe: np.ndarray, shortlist: np.ndarray, scores: np.ndarray) -> np.ndarray:
        """From unit vectors (d,) and (m, d), and scores (m,), to new scores from 0 to 1."""
        expanded = probe + shortlist[np.argsort(-scores)[: self._best]].sum(axis=0)
        return (1 + shortlist @ expanded / np.linalg.norm(expanded)) / 2


class JsonLines:
    """A sink: append each event to a file. If it raises, the event is sent again later."""

    def __init__(self, path: str) -> None:
        self._file = Path(path).open("a", encoding="utf-8")  # noqa: SIM115
        os.fchmod(self._file.fileno(), 0o600)

    def __call__(self, event: dict[str, Any]) -> None:
        print(json.dumps(event), file=self._file, flush=True)

    def close(self) -> None:
        self._file.close()
