"""Choose the frames that are analysed, and make pixels only for those in which something moves."""

import math
from dataclasses import replace

from ssf_reid.config.stages import CaptureSettings
from ssf_reid.pictures import resized
from ssf_reid.records import UNMOVED, Frame, FrameInfo, Regions
from ssf_reid.video.decoding import LazyFrame
from ssf_reid.video.mask_follower import MaskFollower, blacked_out_widely
from ssf_reid.video.masks import blacked_out
from ssf_reid.video.motion import MotionGate
from ssf_reid.video.panning import after_step
from ssf_reid.video.turns import TurnedFrame, turned_regions

REFRESH_S = 2.0
"""A frame is analysed this often even if nothing moves."""
LONGEST_SIDE_PX, SHORTEST_SIDE_PX = 2560, 1440
"""A frame is shrunk until one of these is met, so that a very wide one keeps its height."""


class Ticker:
    """Fires once in each period of a fixed grid, so that it does not matter where reading began."""

    def __init__(self, period_s: float) -> None:
        self._period_s = period_s
        self._last: int | None = None

    def __call__(self, time_s: float) -> bool:
        last, self._last = self._last, math.floor((time_s + 0.002) / self._period_s)
        return last != self._last


class FrameSampler:
    """Makes one camera's frames: upright, masked, with square pixels, and all of one size."""

    def __init__(
        self,
        settings: CaptureSettings,
        masks: Regions = (),
        turn: int = 0,
        follower: MaskFollower | None = None,
    ) -> None:
        self.masks = masks
        """On the picture as the camera sends it."""
        self.turn = turn
        """Change it only together with `restart`."""
        self.fps = settings.fps
        self._gated = settings.motion_gate
        self._follower = follower or MaskFollower()
        self.restart()

    def restart(self) -> None:
        """The next frame does not follow from the last."""
        self._gate = MotionGate(steadied=True)
        self._pose = UNMOVED
        self._refreshed = True
        self._size_wh: tuple[int, int] | None = None
        self._to_source = (1.0, 1.0)

    def __call__(self, view: LazyFrame, info: FrameInfo, refresh: bool) -> Frame:
        view, masks = TurnedFrame(view, self.turn), turned_regions(self.masks, self.turn)
        grey = view.grey()
        info = replace(info, turn=self.turn, pose=self._pose, source_wh=(grey.shape[1], len(grey)))
        motion = self._gate(grey, masks, info.time_s, refresh)
        step = self._gate.step
        if self._gated and not (refresh or len(motion) or step):
            return Frame(replace(info, to_source=self._to_source))
        moved = self._follower(view.sent.grey(), self.masks)
        pixels = blacked_out_widely(view.bgr(), turned_regions(moved, self.turn))
        height, width = pixels.shape[:2]
        if self._size_wh is None:
            stretch = view.stretch if abs(view.stretch - 1) > 0.12 else 1
            square = (width * max(stretch, 1), height / min(stretch, 1))
            scale = min(1, max(LONGEST_SIDE_PX / max(square), SHORTEST_SIDE_PX / min(square)))
            self._size_wh = (max(1, round(square[0] * scale)), max(1, round(square[1] * scale)))
        if (width, height) != self._size_wh:
            pixels = resized(pixels, self._size_wh)
        self._to_source = (width / self._size_wh[0], height / self._size_wh[1])
        # A run that resumes at a refresh does not know its people, so the next look is whole.
        afresh, self._refreshed = self._refreshed or not self._gated, refresh
        if step:
            step = step[0], step[1] * self._size_wh[0], step[2] * self._size_wh[1]
            self._pose, afresh = after_step(self._pose, step), True
        return Frame(
            replace(info, to_source=self._to_source, pose=self._pose),
            blacked_out(pixels, masks),
            motion * (self._size_wh * 2),
            afresh,
        )
