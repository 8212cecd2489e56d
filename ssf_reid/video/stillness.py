"""Learn what packets a recording's encoder makes of a scene in which nothing moves."""

import numpy as np

from ssf_reid.records import Anchor
from ssf_reid.video.groups import Group

WINDOW_S = 0.4
LEAST_TOLERANCE_BYTES, MOST_TOLERANCE_BYTES, TOLERANCE_AREA_PX = 8, 32, 800
"""Summed over a window: the least, plus what the keyframe spends on this many pixels, since a
coarse encode spends little on a person too. A fixed 64 lost a faint visit at x264's CRF 38."""
MOST_EXAMPLES = 64


class Stillness:
    """Groups that were decoded and seen to be still. Another looks still if it repeats one.

    Sizes are compared picture by picture and in both directions, with a tolerance that does not
    grow with noise: a person can hide in noise, and in the bits that rate control takes from it.
    """

    def __init__(self, tick_s: float, area_px: int) -> None:
        self._area_px = max(1, area_px)
        self._tick_s = tick_s
        self._examples: dict[int, np.ndarray] | None = {}

    @property
    def places(self) -> tuple[int, ...] | None:
        """Where the examples are in the recording. None once sizes have misled."""
        return None if self._examples is None else tuple(self._examples)

    def learn(self, group: Group, moved: bool) -> None:
        if self._examples is None:
            return
        if group in self:
            if moved:  # It looked still, so sizes prove nothing in this recording.
                self._examples = None
        elif not moved:
            self._examples[group.place] = _sizes(group)
            if len(self._examples) > MOST_EXAMPLES:
                del self._examples[next(iter(self._examples))]

    def recall(self, group: Group | None, start: Anchor) -> Group | None:
        """Follow the chain to an anchor, coming to know what an unbroken run would know there."""
        self._examples = None if start.still is None else {}
        while group and group.place < start.packet:
            if self._examples is not None and group.place in (start.still or ()):
                self._examples[group.place] = _sizes(group)
            group = group.next
        return group

    def __contains__(self, group: Group) -> bool:
        sizes = _sizes(group)
        alike = [known for known in (self._examples or {}).values() if len(known) == len(sizes)]
        if not alike or not len(sizes):
            return False
        stamps_s = np.array([picture.pts for picture in group.pictures]) * self._tick_s
        ends = np.searchsorted(stamps_s, stamps_s + WINDOW_S - 0.002)
        sums = np.pad(np.abs(np.array(alike) - sizes), ((0, 0), (1, 0))).cumsum(axis=1)
        fineness = group.packets[0].size * TOLERANCE_AREA_PX / self._area_px
        tolerance = min(LEAST_TOLERANCE_BYTES + fineness, MOST_TOLERANCE_BYTES)
        return bool((sums[:, ends] - sums[:, :-1]).max(axis=1).min() <= tolerance)


def _sizes(group: Group) -> np.ndarray:
    return np.array([picture.size for picture in group.pictures])
