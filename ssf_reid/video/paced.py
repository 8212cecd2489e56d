"""The capture stage for recordings that are played at their own pace, as if they were live."""

import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ssf_reid.records import Frame
from ssf_reid.video.live import Health
from ssf_reid.video.replay import Segment, replay
from ssf_reid.video.sampling import Framer

LONGEST_PAUSE_S = 2.0


class PacedCapture:
    def __init__(
        self, camera: str, takes: Sequence[Sequence[Segment]], framer: Framer, stop: threading.Event
    ) -> None:
        self.health = Health("replaying")
        self._camera = camera
        self._takes = takes
        self._framer = framer
        self._stop = stop

    def frames(self) -> Iterator[Frame]:
        """Nothing is dropped: a slow machine plays the recording slowly."""
        for segments in self._takes:
            self._framer.restart()
            due_s, last, earlier = time.monotonic(), None, self.health.frames
            for frame in replay(self._camera, segments, self._framer):
                step_s = frame.moment.time_s - last.time_s if last else 0
                due_s = max(due_s + min(step_s, LONGEST_PAUSE_S), time.monotonic() - 1)
                if self._stop.wait(due_s - time.monotonic()):
                    if last:
                        yield Frame(replace(last, bookmark=None, finished=(), last=True))
                    return
                last = frame.moment
                self.health.frame_time_s = time.time()
                self.health.frames = earlier + last.count
                self.health.analysed += 1
                yield frame
        self.health.state = "finished"
