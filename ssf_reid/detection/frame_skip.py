"""Leave out every other frame while the people in view are known, and no faster than walkers."""

import numpy as np

from ssf_reid.detection.boxes import centres_xy, sizes_wh

LONGEST_SKIP_S = 0.319
"""Just under eight frames at 25 a second."""
WALKER_HEIGHTS_PER_S = 1.1
JITTER_HEIGHTS = 0.1
LONGEST_KNOWN_S = 2.5
"""Nobody is known from a look longer ago, as when a live camera has waited for its turn."""


class FrameSkip:
    """Decides from each frame's detections whether the tracker can do without the next frame."""

    def __init__(self, fps: float) -> None:
        self._skip_s = min(1.6 / fps, LONGEST_SKIP_S)
        self._time_s = 0.0
        self._centres_xy = np.empty((0, 2))
        self._calm = False

    def skips(self, time_s: float) -> bool:
        """Whether the frame at this time may be left out."""
        return self._calm and time_s - self._time_s < self._skip_s

    def forget(self) -> None:
        """Forget the last frame, unless people are being followed, as a resumed run would have."""
        if not self._calm:
            self._centres_xy = np.empty((0, 2))

    def saw(self, time_s: float, boxes_xyxy: np.ndarray, active: np.ndarray) -> None:
        """Take in a frame's detections. `active` marks those that are surely people, and moving."""
        steps = np.linalg.norm(centres_xy(boxes_xyxy[active, None]) - self._centres_xy, axis=2)
        heights = steps.min(axis=1, initial=np.inf) / sizes_wh(boxes_xyxy[active])[:, 1]
        reach = JITTER_HEIGHTS + WALKER_HEIGHTS_PER_S * (time_s - self._time_s)
        recent = time_s - self._time_s < LONGEST_KNOWN_S
        self._calm = bool(recent and active.any() and (heights < min(reach, 1)).all())
        self._time_s, self._centres_xy = time_s, centres_xy(boxes_xyxy)
