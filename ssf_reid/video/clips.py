"""Read a stretch of an indexed recording, and write frames as a clip that any browser plays."""

import hashlib
import io
from collections.abc import Iterable, Iterator
from contextlib import closing
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import numpy as np

from ssf_reid.errors import InputError
from ssf_reid.records import Anchor
from ssf_reid.video.clock import RecordingClock
from ssf_reid.video.decoding import Decoded, View
from ssf_reid.video.recordings import FrameFolder, Recording, VideoFile
from ssf_reid.video.sources import recordings_in

CLIP_FPS = 15
_MILLISECOND = Fraction(1, 1000)
_SLACK_S = 0.002


class _SeekableFile(VideoFile):
    def head(self) -> str:
        with self._open() as (container, stream):
            return hashlib.sha256(next(self._packets(container, stream), b"")).hexdigest()

    def anchor_before(self, offset_s: float) -> Anchor | None:
        """Found by the clock that indexing used: a container's own index knows nothing of gaps."""
        with closing(self.shots()) as shots:  # type: ignore[type-var]
            view = next((shot.view for shot in shots), None)
        if not isinstance(view, Decoded):
            return None
        with self._open() as (container, stream):
            fps, _, stamped = self._rate(container, stream)
            context = stream.codec_context
            if not (context.extradata or context.codec.intra_only):
                return None
            clock, anchor, begun = RecordingClock(1 / fps), None, False
            for place, packet in enumerate(self._packets(container, stream)):
                # Packets before the first that decodes take no time.
                if not (begun := begun or not stamped or packet.pts == view.frame.pts):
                    continue
                timed = stamped and packet.pts is not None
                at_s = clock(float(packet.pts * packet.time_base) if timed else None)  # type: ignore[operator]
                if at_s > offset_s + _SLACK_S:
                    break
                if packet.is_keyframe and timed == stamped and at_s:
                    anchor = Anchor(place, place, at_s)
            return anchor


def reopened(path: Path, head: str, fps: float | None) -> Recording:
    """A recording as it was indexed. A recorder may since have put other footage under its name."""
    if path.is_dir():
        folders = [found for found in recordings_in(path, fps) if found.path == path]
        if folders and folders[0].survey().digests[1] == head:
            return folders[0]
    elif not path.is_file():
        raise InputError("it has been moved or deleted")
    elif (file := _SeekableFile(path, fps)).head() == head:
        return file
    raise InputError("it has been replaced since it was indexed")


def views_between(recording: Recording, from_s: float, to_s: float) -> Iterator[tuple[float, View]]:
    """Undamaged frames with their offsets, at no more than `CLIP_FPS`."""
    anchor = None if isinstance(recording, FrameFolder) else recording.anchor_before(from_s)  # type: ignore[attr-defined]
    due_s = from_s
    for shot in recording.shots(anchor):
        if shot.offset_s > to_s + _SLACK_S:
            return
        if shot.view and shot.offset_s >= due_s - _SLACK_S:
            due_s = shot.offset_s + 1 / CLIP_FPS
            yield shot.offset_s, shot.view


def to_mp4(frames: Iterable[tuple[float, np.ndarray]]) -> bytes:
    """H.264, from BGR pictures with their times in seconds. It never touches the disk."""
    frames = iter(frames)
    if (first := next(frames, None)) is None:
        raise InputError("none of its frames from that moment can be decoded")
    clip, (height, width) = io.BytesIO(), first[1].shape[:2]
    with av.open(clip, "w", format="mp4") as container:
        options = {"preset": "superfast", "crf": "23", "bf": "0", "g": str(2 * CLIP_FPS)}
        stream = container.add_stream("libx264", rate=CLIP_FPS, options=options)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height = width + width % 2, height + height % 2
        stream.codec_context.time_base, stream.thread_count = _MILLISECOND, 1
        for time_s, pixels in chain([first], frames):
            frame = av.VideoFrame.from_ndarray(pixels, format="bgr24")
            frame.pts, frame.time_base = round(1000 * (time_s - first[0])), _MILLISECOND
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return clip.getvalue()
