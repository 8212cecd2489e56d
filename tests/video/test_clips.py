import io

import numpy as np
import pytest

from ssf_reid.pictures import write_picture
from ssf_reid.video.clips import Mp4Writer, views_between
from ssf_reid.video.folders import recordings_in, reopened
from tests.footage import Walk, film, scene, write_video
from tests.staging import frames_of

WALKS = [Walk(1, 0, 4)]


def check_seeking(path, shares=(0, 0.6)):
    """Reading from part-way must give the very frames that indexing saw at those offsets."""
    indexed = recordings_in(path, None)[0]
    survey, offsets_s = indexed.survey(), [shot.offset_s for shot in indexed.shots()]
    wanted_s = [offsets_s[int(share * len(offsets_s))] for share in shares]
    truth = {s.offset_s: s.view.bgr() for s in indexed.shots() if s.offset_s in wanted_s and s.view}
    assert len(truth) == len(shares), path.name
    recording = reopened(path, survey.digests[1], survey.fps)
    for offset_s, pixels in truth.items():
        found_s, view = next(views_between(recording, offset_s, offset_s + 1))
        assert found_s == pytest.approx(offset_s, abs=0.003), path.name
        assert np.abs(view.bgr().astype(int) - pixels).mean() < 0.05, path.name
    return recording


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("reordered.mp4", {"preset": "veryfast", "bf": "2"}),
        ("stream.ts", {"container": "mpegts"}),
        ("raw.h264", {"container": "h264"}),
        ("hevc.mkv", {"codec": "libx265", "container": "matroska"}),
        ("old.avi", {"codec": "mpeg4", "container": "avi"}),
    ],
)
def test_a_moment_is_found_without_decoding_what_comes_before(tmp_path, name, options):
    recording = check_seeking(film(tmp_path / name, WALKS, 4, **options))
    assert recording.anchor_before(3.5).offset_s > 1


def test_a_recorders_pause_does_not_shift_the_moment(tmp_path):
    timed = [(n / 10 + 600 * (n >= 15), scene(WALKS, n / 10)) for n in range(40)]
    check_seeking(write_video(tmp_path / "paused.mp4", timed))


def test_a_folder_of_frames_is_a_recording_too(tmp_path):
    for n in range(5):
        write_picture(tmp_path / f"{n}.png", scene(WALKS, n / 2))
    check_seeking(tmp_path)


@pytest.mark.data
def test_moments_are_found_in_real_recorders_formats(data):
    paths = [*(data / "formats").iterdir(), data / "caviar" / "OneLeaveShopReenter1cor.mpg"]
    for path in paths:
        check_seeking(path, (0, 0.5, 0.9))


def test_a_clip_of_odd_size_keeps_its_timing(tmp_path):
    with Mp4Writer(file := io.BytesIO()) as video:
        for time_s in (7, 7.1, 8.5):
            video.add(time_s, np.zeros((33, 47, 3), np.uint8))
    clip = file.getvalue()
    assert [time_s for time_s, _ in frames_of(clip, tmp_path)] == pytest.approx([0, 0.1, 1.5])
