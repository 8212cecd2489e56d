import threading
from contextlib import contextmanager, suppress
from dataclasses import replace

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ssf_reid import InputError, Site
from ssf_reid.config.addresses import StreamAddress
from ssf_reid.config.sources import parse_sources
from ssf_reid.config.stages import CaptureSettings
from ssf_reid.video import live_capture, streams
from ssf_reid.video.clock import LiveClock, RecordingClock
from ssf_reid.video.decoding import Decoder
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.sampling import FrameSampler
from ssf_reid.video.stream_faults import StreamError
from tests.footage import Walk, eventually, film, scene

STAMPS = st.lists(st.none() | st.floats(-1e9, 1e9), min_size=2)


@given(STAMPS, st.lists(st.floats(-4000, 4000), min_size=1))
def test_times_stay_in_order_whatever_the_timestamps_and_the_wall_clock_do(stamps, jumps):
    offsets = list(map(RecordingClock(0.04), stamps))
    assert offsets == sorted(offsets) and offsets[0] == 0
    clock, walls = LiveClock(), 1e9 + np.resize(jumps, len(stamps))
    times = [clock(stamp, walls[n], n / 10) for n, stamp in enumerate(stamps)]
    assert times == sorted(times)


def test_live_time_stays_near_the_wall_clock_when_a_cameras_clock_drifts():
    for pace in (0.9, 1.1):
        clock = LiveClock()
        assert all(abs(clock(pace * n / 10, n / 10, n / 10) - n / 10) < 1.7 for n in range(9000))


@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_frames_after_a_late_start_or_a_loss_are_left_out_until_a_keyframe(tmp_path, codec):
    walks = [Walk(1, 0, 4)]
    with av.open(film(tmp_path / "a.mp4", walks, 4, codec=codec)) as clip:
        stream = clip.streams.video[0]
        packets = list(clip.demux(stream))
        if codec == "libx264":  # The end of a frame is lost, or else a whole one.
            size = packets[23].size
            packets[23].update(bytes(packets[23])[: size // 2].ljust(size, b"\0"))
        else:
            del packets[23]
        del packets[:4]
        views = list(streams.sound_frames(Decoder(stream), packets))
        numbers = [round(view.stamp_s * 10) for view in views]
        assert numbers == [*range(10, 23), *range(30, 40)]
        for view in views:
            assert np.abs(view.bgr().astype(int) - scene(walks, view.stamp_s)).mean() < 4


@pytest.fixture
def capture(tmp_path):
    """Its stream sends a frame every 5 ms."""
    view = next(VideoFile(film(tmp_path / "a.mp4", [], 1)).shots()).view
    stop = threading.Event()

    def views():
        while not stop.wait(0.005):
            yield replace(view, time_base=None)

    @contextmanager
    def connect():
        yield None, views()

    sampler = FrameSampler(CaptureSettings(60))
    yield live_capture.LiveCapture("c", connect, sampler, stop, threading.Event())
    stop.set()


def test_a_slow_consumer_gets_the_two_newest_frames_and_drops_are_counted(capture):
    frames = capture.frames()
    early = list(iter(frames.__next__, None))
    eventually(lambda: capture.health.drops >= 5)
    decoded = capture.health.frames
    earlier, later = iter(frames.__next__, None)
    assert decoded - 10 < earlier.info.count < later.info.count
    assert capture.health.analysed == len(early) + 2


def test_retries_go_on_with_a_capped_back_off():
    waits = []

    class Stop(threading.Event):
        def wait(self, timeout):
            waits.append(timeout)
            if len(waits) == 500:
                self.set()

    def connect():
        raise StreamError("refused")

    sampler = FrameSampler(CaptureSettings())
    camera = live_capture.LiveCapture("c", connect, sampler, Stop(), threading.Event())
    assert not any(camera.frames())
    assert waits[:5] == [0.25, 0.5, 1, 2, 2] and max(waits) == 2 and len(waits) == 500
    assert (camera.health.state, camera.health.problem) == ("down", "refused")


@pytest.mark.parametrize("typed", ["p@ss:w/o?r#d", "p%40ss%3Aw%2Fo%3Fr%23d"])
def test_a_password_may_be_typed_raw_or_encoded(typed):
    (source,) = parse_sources([f"rtsp://admin:{typed}@cam.example:554/live?ch=1"])
    address = StreamAddress.parse(source.location)
    assert source.camera == "cam.example" and address.url == "rtsp://cam.example:554/live?ch=1"
    assert address.secret_url().startswith("rtsp://admin:p%40ss%3Aw%2Fo%3Fr%23d@cam")


@given(st.text("@:/?#%= a1", max_size=8), st.sampled_from(["rtsp://", "a=rtsp://", "rtsp:/"]))
def test_no_password_reaches_a_name_a_repr_or_an_error(awkward, start):
    try:
        shown = repr(parse_sources([f"{start}admin:canary{awkward}canary@cam.example/live"]))
    except InputError as error:
        shown = str(error)
    assert "canary" not in shown


@given(st.text(max_size=30))
def test_no_text_breaks_the_source_parser(text):
    for source in (text, f"rtsp://{text}"):
        with suppress(InputError):
            assert parse_sources([source])[0].camera


def test_run_plays_a_file_at_its_own_pace_and_it_counts_as_a_recording(tmp_path):
    clip, site = film(tmp_path / "door.mp4", [Walk(1, 0, 2)], 2), Site(tmp_path / "site")
    site.run([clip])
    (sighting,) = site.sightings()
    assert not sighting.open and sighting.offset_s is not None and sighting.source == "door.mp4"
    assert site.index([clip]).files[0].state == "known"


def test_run_on_a_longer_export_stores_nothing_of_someone_erased_from_its_end(tmp_path):
    walks, site = [Walk(1, 0, 5)], Site(tmp_path / "site")
    site.index({"door": film(tmp_path / "2026-03-14_12-00-03.mp4", walks, 5, 3)})
    site.erase([1])
    site.run({"door": film(tmp_path / "2026-03-14_12-00-00.mp4", walks, 5)})
    assert not site.sightings()
