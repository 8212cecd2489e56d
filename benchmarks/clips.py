"""The benchmark's recordings and their ground truth."""

import io
import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np


@dataclass(frozen=True)
class Tracks:
    """One row for each box. Frames count from 1; `clear` is false for a hidden or doubtful box."""

    frames: np.ndarray
    identities: np.ndarray
    boxes_xyxy: np.ndarray
    clear: np.ndarray

    def __len__(self) -> int:
        return len(self.frames)

    def at(self, frame: int) -> "Tracks":
        rows = self.frames == frame
        return Tracks(
            self.frames[rows], self.identities[rows], self.boxes_xyxy[rows], self.clear[rows]
        )


def read_mot(text: str) -> Tracks:
    """Read MOTChallenge text: frame, identity, left, top, width, height, flag."""
    rows = np.empty((0, 7))
    if text.strip():
        rows = np.loadtxt(io.StringIO(text), delimiter=",", ndmin=2)
    boxes = np.hstack([rows[:, 2:4], rows[:, 2:4] + rows[:, 4:6]])
    return Tracks(rows[:, 0].astype(int), rows[:, 1].astype(int), boxes, rows[:, 6] != 0)


@dataclass(frozen=True)
class Clip:
    path: Path

    @property
    def fps(self) -> float:
        with av.open(self.path) as container:
            return float(container.streams.video[0].average_rate or 0)

    def truth(self) -> Tracks:
        return read_mot(self.path.with_suffix(".gt.txt").read_text())

    def decode(self) -> Iterator[av.VideoFrame]:
        """Every frame, on one thread."""
        with av.open(self.path) as container:
            container.streams.video[0].cctx.thread_count = 1
            yield from container.decode(video=0)

    def pictures(self, frames: Iterable[int]) -> Iterator[tuple[int, np.ndarray]]:
        """The frames with these numbers, as BGR."""
        wanted = set(frames)
        for number, frame in enumerate(self.decode(), start=1):
            if number in wanted:
                yield number, frame.to_ndarray(format="bgr24")

    def looped(self, least_s: float, folder: Path) -> "Clip":
        """The clip, or a copy in `folder` that repeats its packets until it is this long."""
        path = folder / f"looped {self.path.name}"
        with av.open(self.path) as source:
            original = source.streams.video[0]
            assert original.duration and original.time_base
            laps = math.ceil(least_s / (original.duration * original.time_base))
            if laps == 1:
                return self
            with av.open(path, "w") as container:
                stream = container.add_stream_from_template(original)
                for lap in range(laps):
                    source.seek(0)
                    for packet in source.demux(original):
                        if packet.dts is not None and packet.pts is not None:
                            packet.pts += lap * original.duration
                            packet.dts += lap * original.duration
                            packet.stream = stream
                            container.mux(packet)
        return Clip(path)

    def opening(self, frames: int, path: Path) -> Path:
        """Write the first frames to `path`, encoded without loss."""
        with av.open(self.path) as source, av.open(path, "w") as container:
            original = source.streams.video[0]
            stream = container.add_stream(
                "libx264", rate=original.average_rate, options={"qp": "0", "preset": "ultrafast"}
            )
            assert isinstance(stream, av.VideoStream)
            stream.cctx.width, stream.cctx.height = original.cctx.width, original.cctx.height
            for frame in itertools.islice(source.decode(original), frames):
                container.mux(stream.encode(frame))
            container.mux(stream.encode())
        return path


def labelled_clips(data: Path, only: str | None = None) -> dict[str, Clip]:
    """The clips that have ground truth, by name, or those whose name starts with `only`."""
    clips = {
        "terrace c0": Clip(data / "terrace" / "c0.mp4"),
        "Venice-2": Clip(data / "venice2" / "venice2.mp4"),
        "PETS": Clip(data / "pets09" / "view1.avi"),
    }
    return {name: clip for name, clip in clips.items() if name.lower().startswith(only or "")}
