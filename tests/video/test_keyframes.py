import numpy as np
import pytest

from ssf_reid.video import recordings
from ssf_reid.video.recordings import VideoFile
from tests.footage import OPEN_GROUPS, Walk, film

WINDOWS = [(0.5, 1.5), (2.5, 3.5)]
OPEN_HEVC = {"x265-params": "log-level=none:pools=none:bframes=2:b-adapt=0:scenecut=0"}
FORMS = {
    "mp4": {"container": "mp4", "preset": "fast"},
    "open groups": {"container": "mp4"} | OPEN_GROUPS,
    "mkv": {"container": "matroska"},
    "ts": {"container": "mpegts"} | OPEN_GROUPS,
    "avi": {"container": "avi", "codec": "msmpeg4"},
    "mjpeg": {"container": "avi", "codec": "mjpeg", "pixel_format": "yuvj420p", "strict": "-1"},
    "raw": {"container": "h264"},
    "raw with open groups": {"container": "h264"} | OPEN_GROUPS,
    "raw hevc": {"container": "hevc", "codec": "libx265"} | OPEN_HEVC,
}


def filmed(tmp_path, **options):
    return film(tmp_path / "clip", [Walk(1, 0, 4)], 4, **options)


def pictures(shots):
    return [(round(shot.offset_s, 3), shot.view.grey().tobytes()) for shot in shots]


@pytest.mark.parametrize("form", FORMS)
def test_reading_from_a_keyframe_seeks_and_gives_the_same_frames(tmp_path, monkeypatch, form):
    recording = VideoFile(filmed(tmp_path, **FORMS[form]))
    whole, keys = pictures(recording.shots()), list(recording.keyframes(WINDOWS))
    assert len(keys) == 2
    sought, seek = [], recordings.packets_from
    monkeypatch.setattr(
        recordings, "packets_from", lambda *a: sought.append(seek(*a)) or sought[-1]
    )
    for key in keys:
        assert pictures(recording.shots(key)) == whole[round(key.anchor.offset_s * 10) :]
        assert sought[-1] is not None and not recording.damaged and not recording.problem


def test_keyframes_are_found_where_timestamps_start_again(tmp_path):
    (tmp_path / "twice").write_bytes(filmed(tmp_path, container="mpegts").read_bytes() * 2)
    recording = VideoFile(tmp_path / "twice")
    (key,) = recording.keyframes([(5.5, 6.5)])
    assert pictures(recording.shots(key)) == pictures(recording.shots())[60:]


def test_a_keyframe_that_cannot_be_sought_is_read_up_to(tmp_path, monkeypatch):
    recording = VideoFile(filmed(tmp_path, container="h264"))
    key = next(recording.keyframes(WINDOWS))
    monkeypatch.setattr(recordings, "packets_from", lambda *_: None)
    assert pictures(recording.shots(key)) == pictures(recording.shots())[10:]


def test_there_is_no_keyframe_to_start_from_with_intra_refresh(tmp_path):
    path = filmed(tmp_path, container="mp4", **{"x264-params": "intra-refresh=1"})
    assert not list(VideoFile(path).keyframes(WINDOWS))


def test_a_damaged_keyframe_is_passed_over(tmp_path):
    path = filmed(tmp_path, container="mp4")
    first, second = VideoFile(path).keyframes(WINDOWS)
    data = bytearray(path.read_bytes())
    data[first.position + 200 : first.position + 500] = np.random.default_rng(0).bytes(300)
    path.write_bytes(data)
    assert list(VideoFile(path).keyframes(WINDOWS)) == [second]
