import shutil
import signal
import subprocess
from fractions import Fraction
from functools import partial

import av
import cv2
import numpy as np
import pytest

from ssf_reid import InputError, Site
from ssf_reid.config.stages import CaptureSettings
from ssf_reid.detection.boxes import iou
from ssf_reid.records import FrameInfo
from ssf_reid.video import decoding
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.replay import Segment, replay
from ssf_reid.video.sampling import FrameSampler
from tests.footage import COMMAND, Walk, eventually, film, scene, write_video

WALK = Walk(1, 0, 2)


def offsets(path, **options):
    return [shot.offset_s for shot in VideoFile(path, **options).shots()]


def first_frame(path):
    shots = VideoFile(path).shots()
    return FrameSampler(CaptureSettings())(next(shots).view, FrameInfo("c", 0, 0), refresh=True)


@pytest.mark.parametrize("container", ["mp4", "matroska", "mpegts"])
def test_times_follow_uneven_timestamps_from_a_late_start(tmp_path, container):
    stamps = 500 + np.cumsum([0, 0.04, 0.04, 0.3, 0.1, 7, 0.04, 0.5, 0.04])
    timed = ((stamp, scene([], 0)) for stamp in stamps)
    path = write_video(tmp_path / "uneven.avi", timed, container=container, fps=2000)
    assert offsets(path) == pytest.approx(stamps - 500, abs=0.002)


def test_timestamps_that_start_again_keep_times_in_order(tmp_path):
    part = film(tmp_path / "a.ts", [], 3, container="mpegts").read_bytes()
    (tmp_path / "joined.ts").write_bytes(part * 2)
    assert offsets(tmp_path / "joined.ts") == pytest.approx(np.arange(60) / 10, abs=0.11)


@pytest.mark.parametrize(
    ("codec", "container", "name"),
    [
        ("libx264", "h264", "raw.264"),
        ("libx265", "hevc", "raw.dav"),
        ("libx264", "mp4", "wrong.txt"),
        ("mpeg4", "avi", "no extension"),
    ],
)
def test_a_file_is_read_by_its_content(tmp_path, codec, container, name):
    path = film(tmp_path / name, [WALK], 2, codec=codec, container=container)
    assert offsets(path) == pytest.approx(np.arange(20) / 10, abs=0.002)


def test_hevc_in_avi_is_read(tmp_path):
    with av.open(film(tmp_path / "raw", [WALK], 2, codec="libx265", container="hevc")) as raw:
        frames = [bytes(packet) for packet in raw.demux() if packet.size]
    path = tmp_path / "a.avi"
    with av.open(path, "w") as out:  # FFmpeg will not write it, so the tag is changed afterwards.
        stream = out.add_stream("libx264", 10, width=256, height=160)
        for n, frame in enumerate(frames):
            packet = av.Packet(frame)
            packet.stream, packet.time_base, packet.pts, packet.dts = stream, Fraction(1, 10), n, n
            out.mux(packet)
    path.write_bytes(path.read_bytes().replace(b"H264", b"HEVC"))
    assert offsets(path) == pytest.approx(np.arange(20) / 10, abs=0.002)


def test_a_given_rate_overrules_timestamps(tmp_path):
    raw = film(tmp_path / "raw.h264", [], 1, container="h264")
    assert offsets(raw, source_fps=2)[-1] == pytest.approx(4.5)
    assert offsets(film(tmp_path / "a.mp4", [], 1), source_fps=2)[-1] == pytest.approx(4.5)


def test_a_dahua_file_is_read(tmp_path):
    with av.open(film(tmp_path / "raw.h264", [WALK], 2, container="h264")) as raw:
        packets = [(bytes(p), p.is_keyframe) for p in raw.demux() if p.size]
    date = 26 << 26 | 3 << 22 | 14 << 17 | 12 << 12
    with (tmp_path / "a.dav").open("wb") as file:
        for n, (data, key) in enumerate(packets):
            extra = bytes([0x80, 0, 256 // 8, 160 // 8, 0x81, 0, 0x08, 10])
            size = (24 + len(extra) + len(data) + 8).to_bytes(4, "little")
            head = b"DHAV" + bytes([0xFD if key else 0xFC, 0, 0, 0]) + n.to_bytes(4, "little")
            clock = (date + n // 10).to_bytes(4, "little") + (n * 100).to_bytes(2, "little")
            file.write(head + size + clock + bytes([len(extra), 0]) + extra + data + b"dhav" + size)
    assert offsets(tmp_path / "a.dav") == pytest.approx(np.arange(20) / 10, abs=0.002)


def problem_of(recording):
    """What is noted of it once it has been replayed."""
    *_, last = replay("door", [Segment(1, recording, 0, 8)], FrameSampler(CaptureSettings()))
    return last.info.finished[0].problem


@pytest.mark.parametrize("container", ["avi", "matroska"])
def test_a_cut_file_gives_what_it_holds_and_says_how_far_it_got(tmp_path, container):
    path = film(tmp_path / "a", [Walk(1, 0, 8)], 8, container=container)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    recording = VideoFile(path)
    last_s = list(recording.shots())[-1].offset_s
    assert 2 < last_s < 5 and f"to {last_s:.1f} s" in problem_of(recording)


def test_reading_goes_on_past_damage(tmp_path):
    path = film(tmp_path / "a.ts", [Walk(1, 0, 8)], 8, container="mpegts")
    data = bytearray(path.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 3000] = np.random.default_rng(0).bytes(3000)
    path.write_bytes(data)
    recording = VideoFile(path)
    assert list(recording.shots())[-1].offset_s == pytest.approx(7.9)
    assert "damaged" in problem_of(recording)


def test_decoding_from_an_anchor_gives_the_same_frames(tmp_path):
    recording = VideoFile(film(tmp_path / "a.mp4", [Walk(1, 0, 4)], 4, preset="fast", bf="2"))
    whole = list(recording.shots())
    anchor = whole[25].anchor
    rest = list(recording.shots(anchor))
    assert anchor.number > 10
    for again, shot in zip(rest, whole[anchor.number :], strict=True):
        assert (again.number, again.offset_s) == (shot.number, pytest.approx(shot.offset_s))
        assert (again.view.bgr() == shot.view.bgr()).all()


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_rotation_flag_is_obeyed(tmp_path, quarters):
    upright = scene([WALK], 0.2)
    timed = [(n / 10, np.rot90(upright, -quarters)) for n in range(3)]
    path = write_video(
        tmp_path / "a.mp4", timed, prepare=lambda _, s: s.set_display_rotation(90 * quarters)
    )
    assert cv2.absdiff(first_frame(path).pixels, upright).mean() < 4


def test_narrow_pixels_are_widened_and_boxes_stay_in_source_pixels(tmp_path):
    def wide(out, stream):
        stream.codec_context.sample_aspect_ratio = Fraction(2)

    timed = ((n / 10, cv2.resize(scene([WALK], n / 10), (128, 160))) for n in range(20))
    path = write_video(tmp_path / "a.mp4", timed, prepare=wide)
    assert first_frame(path).pixels.shape == (160, 256, 3)
    site = Site(tmp_path / "site")
    site.index([path])
    (sighting,) = site.sightings()
    truth = np.array([WALK.box(sighting.offset_s)]) / (2, 1, 2, 1)
    assert iou(np.array([sighting.box]), truth) > 0.6


def test_interlaced_fields_do_not_comb(tmp_path):
    combed = np.full((160, 256, 3), 40, np.uint8)
    combed[1::2] = 200
    timed = [(n / 10, combed) for n in range(3)]
    path = write_video(tmp_path / "a.mp4", timed, **{"x264-params": "tff=1"})
    assert first_frame(path).pixels.std() < 5


def test_boxes_and_masks_follow_a_change_of_resolution(tmp_path):
    walk, parts = Walk(1, 0, 4), []
    for start, zoom in ((0, 1), (20, 2)):
        pictures = (scene([walk], n / 10) for n in range(start, start + 20))
        timed = ((n / 10, cv2.resize(p, None, fx=zoom, fy=zoom)) for n, p in enumerate(pictures))
        parts.append(write_video(tmp_path / "part", timed, container="h264").read_bytes())
    (tmp_path / "a.264").write_bytes(b"".join(parts))
    site = Site(tmp_path / "site")
    site.index([tmp_path / "a.264"])
    frame, _, *box = map(float, list(site.mot())[-1].split(",")[:6])
    assert len(site.sightings()) == 1
    assert box[:2] == pytest.approx(2 * np.array(walk.box((frame - 1) / 10)[:2]), abs=20)

    framer = FrameSampler(CaptureSettings(), (((0, 0), (0.5, 0), (0.5, 1), (0, 1)),))
    for shot in list(VideoFile(tmp_path / "a.264").shots())[::20]:
        pixels = framer(shot.view, FrameInfo("c", 0, 0), refresh=True).pixels
        assert not pixels[:, :128].any() and pixels[:, 132:].mean() > 80


def test_frames_past_the_limit_are_refused_before_decoding(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "MOST_FRAME_PIXELS", 1000)
    with pytest.raises(InputError, match=r"256x160.*limit"):
        VideoFile(film(tmp_path / "a.mp4", [], 1)).survey()


def test_ctrl_c_during_a_decode_ends_the_process(tmp_path):
    busy = film(tmp_path / "a.h264", [WALK], 9, container="h264").read_bytes()
    (tmp_path / "long.264").write_bytes(busy * 150)
    site = Site(tmp_path / "site")
    arguments = [*COMMAND, "index", tmp_path / "long.264", "--site", site.folder]
    # A shell's background jobs, such as these tests may be, ignore Ctrl-C and pass that on.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, preexec_fn=heed) as process:
        eventually(lambda: (site.folder / "site.db").exists() and site.sightings())
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130 and site.sightings()


@pytest.mark.data
def test_every_real_format_is_read_to_its_end(data, tmp_path):
    for path in [*(data / "formats").iterdir(), *(data / "caviar").iterdir()]:
        recording = VideoFile(shutil.copy(path, tmp_path / "nameless"))
        survey, times_s = recording.survey(), [shot.offset_s for shot in recording.shots()]
        assert len(times_s) >= survey.packets - 2 and times_s == sorted(times_s), path
        assert times_s[-1] == pytest.approx(survey.duration_s, abs=0.15), path
    portrait = first_frame(data / "formats/androidx_portrait_4k60.mp4").pixels
    assert portrait.shape[0] > portrait.shape[1]


def test_the_gaps_between_frames_are_the_same_whenever_a_recording_starts(tmp_path):
    blank = np.zeros((32, 32, 3), np.uint8)
    write_video(path := tmp_path / "a.mp4", ((n / 25, blank) for n in range(75)), fps=25)

    def gaps_s(start_s):
        segment, sampler = Segment(1, VideoFile(path), start_s, 3), FrameSampler(CaptureSettings())
        return np.diff([frame.info.time_s for frame in replay("door", [segment], sampler)]).tolist()

    assert gaps_s(0.0) == gaps_s(1e9) == gaps_s(1.8e9 + 0.137) != []
