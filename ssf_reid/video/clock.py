"""Turn timestamps, which may be missing, jump or run back, into times that stay in order."""

from dataclasses import dataclass

REORDERING_S = 1.0
"""Timestamps may run back this far merely because frames are stored out of order."""
LONGEST_GAP_S = 12 * 3600
LIVE_SLACK_S = 1.5


@dataclass
class RecordingClock:
    """Seconds into a recording. A forward gap is kept: recorders pause when nothing moves."""

    step_s: float
    first_s: float = 0.0
    _last_s: float | None = None
    _shift_s: float | None = None

    def __call__(self, stamp_s: float | None) -> float:
        expected_s = self.first_s if self._last_s is None else self._last_s + self.step_s
        if stamp_s is None:
            self._last_s = expected_s
            return expected_s
        if self._shift_s is None or self.foretell(stamp_s) is None:
            self._shift_s = expected_s - stamp_s
        self._last_s = max(stamp_s + self._shift_s, self._last_s or 0.0)
        return self._last_s

    def foretell(self, stamp_s: float) -> float | None:
        """The offset of a timestamp that follows on from those so far, without moving the clock."""
        if self._shift_s is None or self._last_s is None:
            return None
        offset_s = stamp_s + self._shift_s
        jump_s = offset_s - (self._last_s + self.step_s)
        return offset_s if -REORDERING_S < jump_s < LONGEST_GAP_S else None


@dataclass
class LiveClock:
    """The time of day of a live frame: paced by its timestamps, held near its time of arrival."""

    _time_s: float | None = None
    _stamp_s: float | None = None
    _ticks_s: float = 0.0

    def __call__(self, stamp_s: float | None, wall_s: float, monotonic_s: float) -> float:
        step_s = monotonic_s - self._ticks_s
        if stamp_s is not None and self._stamp_s is not None and 0 < stamp_s - self._stamp_s < 1:
            step_s = stamp_s - self._stamp_s
        self._stamp_s, self._ticks_s = stamp_s, monotonic_s
        if self._time_s is None or wall_s > self._time_s + step_s + LIVE_SLACK_S:
            self._time_s = wall_s
        else:
            # Ahead of the wall clock, which may have been set back, time runs at half speed.
            self._time_s += step_s / 2 if self._time_s > wall_s else step_s
        return self._time_s
