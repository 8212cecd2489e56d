import gc
import io
from dataclasses import replace
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from benchmarks.encoding import constant_rate, encode
from ssf_reid.video import groups
from ssf_reid.video.decoding import Decoder
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.sampling import Ticker
from ssf_reid.video.skimming import Skim
from tests.stillness import Visit, pictures

SIZE, SKIM = (192, 112), Skim(5)
# A keyframe comes every 2 s, and sees neither of them.
BRIEF = [Visit(8.6, 9.6, 30), Visit(14.95, 15.95, 44, 2, opacity=0.5)]
OPEN = {"x264-params": "open-gop=1:b-adapt=0"}


def clip(path, visits=BRIEF, noise=0, fps=10, seconds=18, codec="libx264", **options):
    frames = pictures(visits, seconds, SIZE, fps, noise)
    return encode(path, frames, fps, codec, {"g": str(2 * fps)} | options)


@pytest.fixture(scope="module")
def quiet(tmp_path_factory):
    return clip(tmp_path_factory.mktemp("quiet") / "a.ts", **OPEN)


def skipped_s(path, skim=SKIM):
    """Checks on the way that frames are numbered, timed and shown as when all are decoded."""
    due, skipped = Ticker(1 / skim.fps), []
    for whole, shot in zip(VideoFile(path).shots(), VideoFile(path).shots(None, skim), strict=True):
        assert (shot.number, shot.offset_s) == (whole.number, whole.offset_s)
        analysed = whole.view and (due(shot.offset_s) or (shot.still and shot.view))
        if shot.still and not shot.view:
            assert not whole.view.frame.key_frame
            skipped.append(shot.offset_s)
        elif analysed:
            assert (shot.view.grey() == whole.view.grey()).all()
    return np.array(skipped)


def during(offsets_s, from_s, to_s):
    return ((offsets_s >= from_s) & (offsets_s < to_s)).any()


@pytest.mark.parametrize(
    ("name", "options", "skips"),
    [
        ("b-frames.mp4", {"fps": 25}, True),
        ("open.mkv", OPEN, True),
        ("coarse.mp4", {"crf": "38", "noise": 1}, True),
        ("hevc.mp4", {"codec": "libx265"}, True),
        ("raw.h264", {"bf": "0"}, True),
        ("filler.ts", constant_rate(2000, filler=True) | {"bf": "0"}, True),
        ("adapting.mp4", constant_rate(20, filler=False) | {"noise": 2}, True),
        ("noisy.mp4", {"noise": 3}, True),
        ("refresh.mp4", {"x264-params": "intra-refresh=1"}, False),
        ("interlaced.ts", {"x264-params": "tff=1"}, False),
        ("reordered.h264", {}, False),
        ("reordered.avi", {}, False),
    ],
)
def test_still_groups_are_skipped_and_those_with_a_visit_are_not(tmp_path, name, options, skips):
    skipped = skipped_s(clip(tmp_path / name, **options))
    assert during(skipped, 6, 8) if skips else not len(skipped)
    assert not any(during(skipped, visit.start_s, visit.end_s) for visit in BRIEF)


def test_a_group_is_decoded_if_the_next_keyframe_differs(tmp_path):
    arrives = Visit(8, 18, 60, standing_s=(8, 18))
    skipped = skipped_s(clip(tmp_path / "a.mp4", [arrives], bf="0"))
    assert during(skipped, 4, 6) and not during(skipped, 6, 8)


@pytest.mark.parametrize(
    ("fps", "group_s", "b_frames"), [(25, 1, 0), (25, 2, 0), (12, 4, 3), (30, 1.2, 2), (3, 4, 3)]
)
def test_a_visit_of_a_second_is_not_skipped_wherever_it_falls(tmp_path, fps, group_s, b_frames):
    """The visitors are faint, appear at once, and do not move, which is the hardest to see."""
    phases_s = [*np.random.default_rng(fps).uniform(0, group_s, 3), group_s - 1]
    starts_s = [5 * group_s * (n + 0.6) + phase_s for n, phase_s in enumerate(phases_s)]
    visits = [Visit(at, at + 1, 30, standing_s=(at, at + 1), opacity=0.5) for at in starts_s]
    options = {"g": str(round(group_s * fps)), "bf": str(b_frames)} | constant_rate(200, False)
    skipped = skipped_s(clip(tmp_path / "a.mp4", visits, 2, fps, 21 * group_s, **options))
    assert len(skipped) and not any(during(skipped, at, at + 1) for at in starts_s)


@pytest.mark.parametrize(("group_s", "most_share"), [(1, 0.15), (2, 0.6)])
def test_the_last_second_of_a_still_group_is_not_decoded(
    tmp_path, monkeypatch, group_s, most_share
):
    path, views = clip(tmp_path / "a.mp4", [], 2, seconds=60, g=f"{group_s}0", bf="0"), []
    decode = Decoder.__call__
    monkeypatch.setattr(Decoder, "__call__", lambda *a: (views.append(1) or v for v in decode(*a)))
    assert len(list(VideoFile(path).shots(None, SKIM))) == 600
    assert 0 < len(views) < most_share * 600


def test_keyframes_of_a_skipped_stretch_are_turned_as_the_container_says(tmp_path):
    with av.open(clip(tmp_path / "a.mp4")) as source, av.open(tmp_path / "b.mp4", "w") as out:
        stream = out.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(90)
        for packet in filter(lambda packet: packet.size, source.demux()):
            packet.stream = stream
            out.mux(packet)
    assert next(VideoFile(tmp_path / "b.mp4").shots()).view.grey().shape == SIZE
    assert during(skipped_s(tmp_path / "b.mp4"), 4, 8)


def test_nothing_is_skipped_without_the_motion_gate(quiet):
    assert not len(skipped_s(quiet, replace(SKIM, motion_only=False)))


def with_counter(path, step_s, visits=()):
    """Footage with a number in its top left corner, which goes up every `step_s`."""

    def frames():
        for number, planes in enumerate(pictures(visits, 24, (384, 216), 10)):
            cv2.putText(planes, f"{int(number / 10 / step_s + 0.35):02}", (30, 20), 0, 0.5, 255)
            yield planes

    return encode(path, frames(), 10, "libx264", {"g": "20"})


def test_an_on_screen_clock_does_not_prevent_skipping_or_hide_a_visit(tmp_path):
    skipped = skipped_s(with_counter(tmp_path / "a.mp4", 1, [Visit(16.5, 17.5, 30)]))
    assert all(during(skipped, at, at + 2) for at in (8, 10, 12, 14))
    assert not during(skipped, 16, 18)


def test_what_changes_at_another_pace_than_a_clock_prevents_skipping_unless_masked(tmp_path):
    path, corner = (
        with_counter(tmp_path / "a.mp4", 0.5),
        (((0, 0), (0.2, 0), (0.2, 0.2), (0, 0.2)),),
    )
    assert not len(skipped_s(path)) and len(skipped_s(path, replace(SKIM, masks=corner)))


@pytest.mark.parametrize(
    ("options", "least"), [(OPEN, 31), ({"bf": "0"}, 8), ({"codec": "libx265"}, 31)]
)
def test_busy_footage_loses_only_frames_that_nothing_needs(tmp_path, options, least):
    path = clip(tmp_path / "a.mp4", [Visit(0, 8, 20)], fps=25, seconds=8, **options)
    assert not len(skipped_s(path))
    assert sum(not shot.view for shot in VideoFile(path).shots(None, SKIM)) >= least


def test_reading_from_any_anchor_skips_what_an_unbroken_reading_does(quiet):
    def facts(shots):
        return [(s.number, round(s.offset_s, 6), s.anchor.packet, s.still) for s in shots][1:]

    whole = list(VideoFile(quiet).shots(None, SKIM))
    for anchor in {shot.anchor for shot in whole}:
        assert facts(VideoFile(quiet).shots(anchor, SKIM)) == facts(whole[anchor.number :])


def test_timestamps_may_start_again_in_a_still_stretch(quiet, tmp_path):
    (tmp_path / "twice.ts").write_bytes(quiet.read_bytes() * 2)
    assert during(skipped_s(tmp_path / "twice.ts"), 20, 26)


def test_a_group_with_a_broken_packet_is_decoded(tmp_path):
    path, harmed = clip(tmp_path / "a.mp4", [], seconds=14, bf="0"), io.BytesIO()
    with av.open(path) as source, av.open(harmed, "w", "mp4") as out:
        stream = out.add_stream_from_template(source.streams.video[0])
        for n, packet in enumerate(source.demux()):
            if data := b"\xff" + bytes(packet)[1:] if n == 75 else bytes(packet):
                copy = av.Packet(data)
                copy.stream, copy.time_base, copy.pts, copy.dts = stream, Fraction(1, 10), n, n
                copy.is_keyframe = packet.is_keyframe
                out.mux(copy)
    path.write_bytes(harmed.getvalue())
    skipped = skipped_s(path)
    assert during(skipped, 4, 6) and not during(skipped, 6, 8) and during(skipped, 10, 12)


def test_a_group_too_long_to_hold_is_decoded(quiet, monkeypatch):
    monkeypatch.setattr(groups, "MOST_PACKETS", 15)
    assert not len(skipped_s(quiet))


def test_groups_that_have_been_passed_are_not_kept(tmp_path):
    path, held = clip(tmp_path / "a.mp4", [], seconds=60), []
    for shot in VideoFile(path).shots(None, SKIM):
        if shot.number == 550:
            gc.collect()
            held = [thing for thing in gc.get_objects() if type(thing) is groups.Group]
            assert shot.still
    assert 0 < len(held) < 6
