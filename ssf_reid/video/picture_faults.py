"""Notice a camera that sends frames and shows nothing: its picture is blank, or frozen."""

import zlib
from collections import deque

import cv2
import numpy as np

from ssf_reid.video.decoding import LazyFrame
from ssf_reid.video.sampling import Ticker

THUMBNAIL_WH = (48, 27)
BLANK_LEVELS, BLACK_LEVEL = 4, 32
"""A blank picture spans few grey levels, apart from a caption or a clock."""
STILL_LEVELS = 1
"""x264 moves a frozen PETS frame's thumbnail by 1 level, and one with sensor noise by 2 to 5."""
REFINED_LEVELS = 3
"""An encoder may go on refining a frozen picture by this much after each identical keyframe."""
BLANK_S, REPEATED_S, STILL_S = 3.0, 10.0, 300.0


class PictureMonitor:
    """Looks at about one frame a second.

    A quiet scene can be nearly as still as a frozen picture. But a sensor's noise never makes the
    same keyframe twice, so a repeated keyframe settles it soon. Otherwise it takes minutes.
    """

    def __init__(self) -> None:
        self.problem: str | None = None
        self.suspicious = True
        """Whether the last frame was blank, or like the one before."""
        self._frame_due, self._keyframe_due = Ticker(1.0), Ticker(1.0)
        self._reference: np.ndarray | None = None
        self._changed_s = self._shown_s = 0.0
        self._keyframes: deque[int] = deque(maxlen=int(STILL_S))
        self._repeating = self._repeated = False
        """Whether the latest keyframe came before, and whether any did since the last change."""

    def __call__(self, view: LazyFrame, time_s: float, keyframe: bool) -> None:
        keyframe = keyframe and self._keyframe_due(time_s)
        if not (self._frame_due(time_s) or keyframe):
            return
        grey = view.grey()
        thumbnail = cv2.resize(grey, THUMBNAIL_WH, interpolation=cv2.INTER_AREA).astype(np.int16)
        darkest, lightest = np.percentile(thumbnail, (3, 97))
        blank = lightest - darkest <= BLANK_LEVELS
        if self._reference is None or not blank:
            self._shown_s = time_s
        change = 255 if self._reference is None else np.abs(thumbnail - self._reference).max()
        if change > REFINED_LEVELS:
            self._keyframes.clear()
            self._repeating = False
        if keyframe:
            checksum = zlib.crc32(np.ascontiguousarray(grey).data)
            self._repeating = checksum in self._keyframes
            self._keyframes.append(checksum)
        if change > STILL_LEVELS and not self._repeating:
            self._reference, self._changed_s, self._repeated = thumbnail, time_s, False
        self._repeated |= self._repeating
        self.suspicious = bool(blank) or time_s > self._changed_s
        self.problem = self._verdict(time_s, black=lightest < BLACK_LEVEL)

    def _verdict(self, time_s: float, black: bool) -> str | None:
        if time_s >= self._shown_s + BLANK_S:
            if black:
                return "its picture is black; check its lens, its night light and the room's light"
            return "its picture is blank; check its lens, and any recorder's input"
        if self._repeated and time_s >= self._changed_s + REPEATED_S:
            return "its picture is frozen; restart the camera, or what restreams it"
        if time_s >= self._changed_s + STILL_S:
            return f"its picture has not changed for {STILL_S / 60:g} minutes, and may be frozen"
        return None
