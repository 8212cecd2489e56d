"""Cutting a take into pieces shows neither in its sightings nor in their numbers."""

import sys
import threading
from datetime import timedelta

import numpy as np
import pytest

from ssf_reid import InputError, ReidError, Site, UsageError
from ssf_reid.pipeline.replay import cuts, indexer, pieces, workers
from ssf_reid.pipeline.replay.resuming import Take
from ssf_reid.records import Anchor, Bookmark
from ssf_reid.storage import database, recordings
from ssf_reid.video.recordings import VideoFile
from ssf_reid.video.replay import Segment
from ssf_reid.video.turns import turned
from tests import blocks, footage
from tests.blocks import NOON, Block, BlockSite, film, shows
from tests.footage import OPEN_GROUPS, eventually

BUSY = [Block(n, 4 * n + 0.4, 4 * n + 11) for n in range(5)]
SPARSE = [Block(0, 1, 5), Block(1, 13, 18), Block(2, 26, 30)]


@pytest.fixture
def cut(monkeypatch):
    """Cut every 4 s. Gives the pieces that are analysed in this process."""
    monkeypatch.setattr(cuts, "SHORTEST_S", 4.0)
    monkeypatch.setattr(
        cuts, "_windows", lambda end_s: [(n, n + 1) for n in range(4, round(end_s) - 1, 4)]
    )
    analysed, analyse = [], pieces.Piece.analyse
    monkeypatch.setattr(
        pieces.Piece, "analyse", lambda piece, put: analysed.append(piece) or analyse(piece, put)
    )
    return analysed


@pytest.fixture
def other(site, tmp_path):
    return BlockSite(tmp_path / "other")


def uncut(site, *arguments, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(indexer, "pieces_of", lambda take, origin_s: [take])
        return site.index(*arguments, **options)


def everything(site):
    """Every box of every sighting with its number, and what is noted of the recordings."""
    with database.opened(site.folder) as db:
        known = [(r.frames, r.done, r.problem) for r in recordings.known(db)]
    cameras = sorted({sighting.camera for sighting in site.sightings()})
    listed = [(s.sighting, s.camera, s.start, s.end) for s in site.sightings()]
    return listed, [list(site.mot(camera)) for camera in cameras], known


def frames_of(site):
    """For each sighting, the frames in which it has a box."""
    rows = np.array([line.split(",")[:2] for line in site.mot()], int)
    return [rows[rows[:, 1] == number, 0].tolist() for number in np.unique(rows[:, 1])]


def alike(site, other):
    """Whether two sites have the same people in the same frames, to within one at either end."""
    ends = [[(f[0], f[-1], len(f)) for f in frames_of(each)] for each in (site, other)]
    same = np.shape(ends[0]) == np.shape(ends[1]) and np.allclose(*ends, atol=1)
    return same and everything(site)[2] == everything(other)[2]


@pytest.mark.parametrize(
    ("duration_s", "count"), [(0, 1), (89, 1), (90, 2), (400, 8), (3600, 16), (8 * 3600, 96)]
)
def test_a_short_clip_is_not_cut_and_a_long_one_is_cut_evenly(duration_s, count):
    cuts_s = [from_s for from_s, _ in cuts._windows(duration_s)]
    assert cuts_s == pytest.approx(np.arange(1, count) * duration_s / count)


@pytest.mark.parametrize(
    "form", [{}, OPEN_GROUPS, {"container": "h264"}, {"container": "h264"} | OPEN_GROUPS]
)
def test_whoever_crosses_a_cut_stays_one_sighting(site, other, tmp_path, cut, form):
    steps_s = np.arange(150) / 5
    timed = [(step_s, blocks.scene(BUSY, step_s)) for step_s in steps_s]
    path = footage.write_video(tmp_path / "door.mp4", timed, fps=5, **form)
    site.index([path], start=NOON)
    assert len(cut) == 8 and shows(site, BUSY)
    uncut(other, [path], start=NOON)
    assert alike(site, other)


def test_cuts_that_nobody_crosses_change_nothing(site, other, tmp_path, cut):
    path = film(tmp_path / "door.mp4", [Block(0, 5.2, 7.8), Block(1, 13.4, 15.8)], 0, 20)
    site.index([path], start=NOON)
    uncut(other, [path], start=NOON)
    assert len(site.seen()) == 2 and everything(site) == everything(other)


def test_any_number_of_workers_gives_the_same_sightings_and_numbers(site, other, tmp_path, cut):
    paths = [film(tmp_path / f"{n}.mp4", BUSY[n:], 0, 24 - 8 * n, view=n) for n in range(3)]
    site.index(paths, start=NOON, workers=1)
    other.index(paths, start=NOON, workers=4)
    assert len(site.seen()) > 6 and everything(site) == everything(other)
    with pytest.raises(UsageError, match="--workers"):
        site.index(paths, workers=0)


def test_a_worker_process_finds_what_a_thread_does(tmp_path, cut, monkeypatch):
    path = footage.film(tmp_path / "door.mp4", [footage.Walk(1, 2.5, 5.5)], 6)
    (here := Site(tmp_path / "here")).index([path], start=NOON)
    monkeypatch.setattr(workers, "FEWEST_THREADS", 0)
    monkeypatch.setattr(workers, "FOOTAGE_PER_PROCESS_S", 1)
    (apart := Site(tmp_path / "apart")).index([path], start=NOON, workers=1)
    assert len(cut) == 2 and len(here.sightings()) == 1 and everything(here) == everything(apart)


@pytest.mark.parametrize("length_s", [2, 6])
def test_a_folder_is_cut_between_its_files_too(site, other, tmp_path, cut, length_s):
    for start_s in range(0, 18, length_s):
        name = f"{NOON + timedelta(seconds=start_s):%Y%m%d_%H%M%S}.ts"
        film(tmp_path / "door" / name, BUSY[:2], start_s, start_s + length_s)
    site.index([tmp_path / "door"])
    assert len(cut) >= 5 and shows(site, BUSY[:2])
    uncut(other, [tmp_path / "door"])
    assert alike(site, other)


@pytest.mark.parametrize("container", ["mpegts", "h264"])
def test_frames_that_damage_takes_are_counted_as_without_cuts(
    site, other, tmp_path, cut, container
):
    timed = [(n / 5, blocks.scene(BUSY[2:], n / 5)) for n in range(150)]
    path = footage.write_video(tmp_path / "door", timed, container=container, fps=5)
    data = bytearray(path.read_bytes())
    starts = [n for n in range(len(data)) if data[n : n + 4] == b"\0\0\1\x41"]
    for start in starts[5:8]:
        data[start + 4 : start + 10] = b"\xff\x00\x07" * 2
    path.write_bytes(data)
    site.index([path], start=NOON)
    uncut(other, [path], start=NOON)
    assert len(cut) > 5 and "damaged" in everything(site)[2][0][2] and alike(site, other)


@pytest.mark.parametrize(("people", "batches"), [(BUSY, 2), (SPARSE, 1), (SPARSE, 3)])
def test_an_interrupted_run_picks_up_with_the_same_result(
    site, other, tmp_path, cut, power_cut_after, people, batches
):
    path = film(tmp_path / "door.mp4", people, 0, 32)
    other.index([path], start=NOON)
    threads = threading.active_count()
    with power_cut_after(batches):
        site.index([path], start=NOON)
    eventually(lambda: threading.active_count() <= threads)  # One may be on its way out.
    site.index([path])
    assert everything(site) == everything(other)


def test_holds_and_erasures_outlast_growing_and_a_redo_across_cuts(site, tmp_path, cut):
    whole = film(path := tmp_path / "door.ts", BUSY[:3], 0, 20).read_bytes()
    path.write_bytes(whole[: len(whole) // 188 // 2 * 188])
    site.index([path], start=NOON)
    site.holds.add([held := site.number_of(0)], "a case")
    site.erase([site.number_of(1)], reason="asked")
    path.write_bytes(whole)
    for redo in (False, True):
        site.index([path], redo=redo)
        assert shows(site, BUSY[:3:2]) and site.number_of(0) == held
    analysed = len(cut)
    assert site.index([path]).files[0].state == "known" and len(cut) == analysed > 10


def test_a_turn_that_only_a_later_piece_shows_applies_to_all_of_them(tmp_path, cut):
    walks = [footage.Walk(1, 5, 8.6)]
    timed = [(n / 5, turned(footage.scene(walks, n / 5), -90)) for n in range(50)]
    site = Site(tmp_path / "site")
    (warning,) = site.index([footage.write_video(tmp_path / "a.mp4", timed, fps=5)]).warnings
    ((left, top, right, bottom),) = (sighting.box for sighting in site.sightings())
    assert "turned 90 degrees" in warning and bottom - top > right - left
    assert [piece.take.segments[0].turn for piece in cut[-3:]] == [90] * 3


def test_progress_runs_forward_to_the_end(site, tmp_path, cut):
    heard = []
    site.index([film(tmp_path / "a.mp4", BUSY, 0, 14)], progress=lambda *news: heard.append(news))
    done_s = [done_s for _, done_s, _ in heard]
    assert done_s == sorted(done_s) and max(np.diff(done_s)) < 1
    assert heard[-1] == pytest.approx(("a", 14, 14))


@pytest.mark.parametrize("replaced", [False, True])
def test_a_file_that_is_rotated_meanwhile_is_left_unfinished(
    site, tmp_path, cut, monkeypatch, replaced
):
    path, analyse = film(tmp_path / "door.mp4", SPARSE[:1], 0, 10), pieces.Piece.analyse

    def rotating(piece, put):
        if len(cut) == 1:
            path.rename(tmp_path / "door.1.mp4")
            if replaced:
                film(path, [Block(5, 4, 9)], 0, 10, view=1)
        analyse(piece, put)

    with monkeypatch.context() as patch, pytest.raises(InputError, match="moved or changed"):
        patch.setattr(pieces.Piece, "analyse", rotating)
        site.index([path], start=NOON, workers=1)
    site.index({"door": tmp_path / "door.1.mp4"})
    assert shows(site, SPARSE[:1])


@pytest.mark.parametrize("anchor", [Anchor(45, 45, 9.0), None])
def test_a_resumed_run_has_only_the_cuts_after_its_bookmark(tmp_path, cut, anchor):
    recording = VideoFile(film(tmp_path / "door.mp4", [], 0, 18))
    take = Take("door", (Segment(1, recording, 0.0, 18.0, Bookmark(1, 48, anchor)),))
    later = [piece.segments[0].cut_in for piece in cuts.pieces_of(take, 0.0)][1:]
    assert [key.anchor.offset_s for key in later] == pytest.approx([12, 16])


def test_a_worker_that_dies_ends_the_run_and_loses_nothing(site, tmp_path, cut, monkeypatch):
    path, exchange = film(tmp_path / "door.mp4", SPARSE[:1], 0, 7), workers._Worker._exchange

    def killing(process, piece, put):
        process.kill()
        exchange(process, piece, put)

    with monkeypatch.context() as patch, pytest.raises(ReidError, match="run this again"):
        patch.setattr(workers, "FEWEST_THREADS", 0)
        patch.setattr(workers, "FOOTAGE_PER_PROCESS_S", 1)
        patch.setattr(workers._Worker, "_exchange", staticmethod(killing))
        site.index([path], start=NOON, workers=1)
    site.index([path])
    assert shows(site, SPARSE[:1])


@pytest.mark.parametrize(
    ("program", "count", "footage_s", "threads", "processes"),
    [
        ("python3", 2, 200, 2, 0),
        ("python3", 2, 3600, 1, 1),
        ("python3", 1, 3600, 1, 0),
        ("python3", 16, 3600, 1, 15),
        ("python3", 16, 400, 4, 2),
        ("uwsgi", 2, 3600, 2, 0),
    ],
)
def test_only_much_footage_gets_processes(
    monkeypatch, program, count, footage_s, threads, processes
):
    monkeypatch.setattr(sys, "executable", f"/usr/bin/{program}")
    with workers.local_lanes(count, footage_s) as lanes:
        assert (lanes.count(pieces.Piece.analyse), len(lanes)) == (threads, threads + processes)
