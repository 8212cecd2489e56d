"""Lanes with made-up cameras and stages."""

import threading
from contextlib import closing

from ssf_reid.config.pipeline import Wiring
from ssf_reid.pipeline.live.lane import Lane
from ssf_reid.pipeline.runner import Runner
from ssf_reid.records import Batch, Frame, FrameInfo
from ssf_reid.transport.sockets import deliveries
from tests.footage import eventually


class Eager:
    """A camera that has a frame for each of so many turns, and logs its stages' calls."""

    def __init__(self, name, turns, calls):
        self.name, self.turns, self.calls = name, turns, calls
        self.drained, self.ended = False, threading.Event()

    def frames(self):
        self.turns -= 1
        yield Frame(FrameInfo(self.name, 0.0, self.turns))
        self.drained = not self.turns

    def step(self, stage, frame):
        self.calls.append((self.name, stage))
        return Batch(self.name, "", finished=(frame.info.count,)) if stage == "link" else frame


def test_cameras_take_equal_turns_with_one_frame_in_hand_and_end_once_all_is_stored():
    calls, wiring = [], Wiring()
    with Runner() as runner:
        lane = Lane(runner, wiring, "inproc://gallery")
        cameras = {name: Eager(name, 3, calls) for name in "abc"}
        lane.cameras |= cameras
        eventually(lambda: len(calls) == 45)
        stages = sum(wiring.groups, ())
        assert calls == [(name, stage) for name in "abc" * 3 for stage in stages]
        assert not any(camera.ended.is_set() for camera in cameras.values())
        with closing(deliveries(runner.context, "inproc://gallery", 0.01)) as batches:
            stored = set()
            while lane.cameras:
                for batch in next(batches) or ():
                    stored |= {(batch.camera, n) for n in batch.finished}
                for name in (name for name in cameras if cameras[name].ended.is_set()):
                    assert (name, 0) in stored
    assert stored == {(name, n) for name in "abc" for n in range(3)}
