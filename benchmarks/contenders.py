"""ssf-reid and the tuned loop behind one interface. Each keeps an index in a folder."""

import contextlib
import io
import json
import subprocess
import sys
import venv
from functools import cached_property
from pathlib import Path
from typing import Protocol
from unittest import mock

import numpy as np

from benchmarks.clips import Tracks, read_mot
from benchmarks.loop.intel import IntelEmbedder
from benchmarks.terrace import FPS
from benchmarks.usage import CHECKOUT, Usage, run
from ssf_reid.pictures import read_picture

BestCrop = tuple[float, np.ndarray]
"""Where a match's best crop lies in its recording: the offset in seconds, and the box."""


class Contender(Protocol):
    name: str

    def index(self, folder: Path, recordings: dict[str, Path]) -> Usage: ...

    def tracks(self, folder: Path, camera: str) -> Tracks:
        """Boxes at every source frame."""

    def first_match(self, folder: Path, crop: Path, camera: str) -> BestCrop | None: ...


class Ours:
    """Driven through the command line alone."""

    name = "ssf-reid"

    def command(self, *arguments: str | Path) -> Usage:
        return run([Path(sys.executable).with_name("ssf-reid"), *arguments])

    def index(self, folder: Path, recordings: dict[str, Path]) -> Usage:
        return self.command("index", *_sources(recordings), "--site", folder)

    def tracks(self, folder: Path, camera: str) -> Tracks:
        listed = self.command("sightings", "--site", folder, "--camera", camera, "--mot")
        return read_mot(listed.output)

    def first_match(self, folder: Path, crop: Path, camera: str) -> BestCrop | None:
        """The `search` command, called in this process to spare a start-up for each probe."""
        from ssf_reid.cli import main

        call = ["ssf-reid", "search", crop, "--crop", "--site", folder, "--camera", camera]
        with (
            mock.patch.object(sys, "argv", [*map(str, call), "--json"]),
            contextlib.redirect_stdout(io.StringIO()) as output,
        ):
            try:
                main()
            except SystemExit as ending:
                if ending.code:
                    raise
        matches = json.loads(output.getvalue())["matches"]
        return (matches[0]["offset_s"], np.array(matches[0]["box"])) if matches else None


class TunedLoop:
    name = "tuned loop"

    def __init__(self, models: Path) -> None:
        self._models = models

    @cached_property
    def _python(self) -> Path:
        """The loop's interpreter. Its environment is made on first use."""
        requirements = CHECKOUT / "benchmarks" / "loop" / "requirements.txt"
        folder = CHECKOUT / ".venv-loop"
        python, installed = folder / "bin" / "python", folder / requirements.name
        if not installed.exists() or installed.read_text() != requirements.read_text():
            print(f"Installing the tuned loop's packages in {folder}", file=sys.stderr)
            venv.create(folder, clear=True, with_pip=True)
            subprocess.run([python, "-m", "pip", "install", "-qr", requirements], check=True)
            installed.write_text(requirements.read_text())
        return python

    @cached_property
    def _embedder(self) -> IntelEmbedder:
        return IntelEmbedder(self._models)

    def index(self, folder: Path, recordings: dict[str, Path]) -> Usage:
        loop: list[str | Path] = [self._python, "-m", "benchmarks.loop.tuned", self._models, folder]
        return run([*loop, *_sources(recordings)], OPENBLAS_NUM_THREADS="1")

    def tracks(self, folder: Path, camera: str) -> Tracks:
        boxes = np.load(folder / f"{camera}.npz")["boxes"]
        parts = [np.empty((0, 6))]
        for track in np.unique(boxes[:, 1]):
            seen = boxes[boxes[:, 1] == track, :6]
            frames = np.arange(seen[0, 0], seen[-1, 0] + 1)
            parts.append(np.stack([np.interp(frames, seen[:, 0], side) for side in seen.T], 1))
        rows = np.vstack(parts)
        frames, tracks = np.rint(rows[:, :2]).astype(int).T
        return Tracks(frames, tracks, rows[:, 2:], np.ones(len(rows), bool))

    def first_match(self, folder: Path, crop: Path, camera: str) -> BestCrop | None:
        """Plain cosine ranking of tracks. A track's best crop is its surest detection."""
        stored = np.load(folder / f"{camera}.npz")
        likeness = stored["embeddings"] @ self._embedder(read_picture(crop))
        boxes = stored["boxes"]
        seen = boxes[boxes[:, 1] == stored["tracks"][likeness.argmax()]]
        best = seen[seen[:, 6].argmax()]
        return (best[0] - 1) / FPS, best[2:6]


def _sources(recordings: dict[str, Path]) -> list[str]:
    return [f"{camera}={path}" for camera, path in recordings.items()]
