"""Indexing again adds to a site, and changes nothing that is in it."""

import os
import shutil
from datetime import timedelta

import av
import pytest

from ssf_reid import Site
from ssf_reid.pipeline import stages
from ssf_reid.storage import database
from ssf_reid.video import recordings
from tests.blocks import FPS, NOON, Block, copied, film, shows
from tests.footage import write_video
from tests.released.copies import copy_released

BUSY = [Block(n, 4 * n + 0.4, 4 * n + 11) for n in range(8)]
"""Forty seconds in which the picture is never empty."""


def segment(folder, start_s, length_s=10, blocks=BUSY, name=None):
    name = name or f"{NOON + timedelta(seconds=start_s):%Y%m%d_%H%M%S}.ts"
    return film(folder / name, blocks, start_s, start_s + length_s)


def cut_short(path, share=0.5):
    whole = path.read_bytes()
    path.write_bytes(whole[: int(len(whole) * share) // 188 * 188])
    return whole


def pictures(site, sighting):
    with database.opened(site.folder) as db:
        sql = "SELECT jpeg FROM crops WHERE sighting = ? ORDER BY rank"
        return [row[0] for row in db.execute(sql, (sighting,))]


@pytest.fixture
def analysed(monkeypatch):
    """The times of the frames that reach the detector's stage."""
    times_s, call = [], stages.DetectStage.__call__

    def counting(self, frame):
        times_s.append(frame.info.time_s - NOON.timestamp())
        return call(self, frame)

    monkeypatch.setattr(stages.DetectStage, "__call__", counting)
    return times_s


@pytest.mark.parametrize("one_by_one", [False, True])
@pytest.mark.parametrize("length_s", [2, 10])
def test_a_busy_folder_indexed_as_it_fills_is_not_read_again_nor_cut_at_the_joins(
    site, tmp_path, analysed, one_by_one, length_s
):
    for start_s in range(0, 40 if length_s == 10 else 16, length_s):
        path = segment(tmp_path / "door", start_s, length_s)
        analysed.clear()
        site.index({"door": path if one_by_one else path.parent})
        assert start_s - 8 <= min(analysed) and len(analysed) <= FPS * (length_s + 8) + 1
    end_s = start_s + length_s
    seen = [Block(b.person, b.start_s, min(b.end_s, end_s)) for b in BUSY if b.start_s < end_s - 1]
    assert shows(site, seen)


def test_a_busy_file_that_grows_is_read_from_near_its_old_end(site, tmp_path, analysed):
    path = segment(tmp_path, 0, 40)
    whole = cut_short(path, 0.7)
    end_s = site.index({"door": path}).files[0].duration_s
    path.write_bytes(whole)
    analysed.clear()
    assert site.index({"door": path}).files[0].state == "resumed"
    assert min(analysed) >= end_s - 8 > 15 and shows(site, BUSY)


def test_a_folder_that_grows_keeps_holds_marks_and_erasures(site, tmp_path):
    folder = tmp_path / "door"
    segment(folder, 0)
    whole = cut_short(last := segment(folder, 10))
    site.index([folder])
    held, erased, other = map(site.number_of, (3, 2, 0))
    site.holds.add([held], "a case")
    site.mark(held, different=[other])
    site.erase([erased], reason="asked")
    before, crops = site.seen(), pictures(site, held)

    last.write_bytes(whole)
    for start_s in (20, 30):
        site.index([folder])
        segment(folder, start_s)
    site.index([folder])
    assert shows(site, [block for block in BUSY if block.person != 2])
    assert all(site.seen()[n][:2] == facts[:2] for n, facts in before.items())
    assert pictures(site, held)[: len(crops)] == crops
    with database.opened(site.folder) as db:
        assert db.execute("SELECT count(*) FROM marks").fetchone()[0] == 1


@pytest.mark.parametrize("by_period", [False, True])
def test_someone_erased_stays_out_for_as_long_as_they_stay_in_view(site, tmp_path, by_period):
    blocks = [Block(0, 1, 29), Block(1, 13, 27)]
    site.index([segment(tmp_path / "door", 0, blocks=blocks).parent])
    site.erase(camera="door", reason="asked") if by_period else site.erase([1], reason="asked")
    for start_s in (10, 20):
        site.index([segment(tmp_path / "door", start_s, blocks=blocks).parent])
    assert shows(site, blocks[1:])


@pytest.mark.parametrize("dated", [True, False])
def test_the_same_start_on_a_folder_that_gains_and_loses_files_moves_nothing(site, tmp_path, dated):
    def arrives(start_s):  # The recorder's clock is a day slow.
        name = f"20260313_1200{start_s:02}.ts" if dated else f"part{start_s}.ts"
        return segment(tmp_path / "door", start_s, name=name)

    def index():
        report = site.index([tmp_path / "door"], start=NOON)
        assert not report.warnings
        return [(file.start - NOON).total_seconds() for file in report.files]

    first, second = arrives(0), arrives(10)
    assert index() == pytest.approx([0, 10])
    first.unlink()
    third = arrives(20)
    assert index() == pytest.approx([10, 20])
    second.unlink(), third.unlink(), arrives(30)
    assert index() == pytest.approx([30])
    firsts_s = {person: start_s for person, start_s, _ in reversed(site.seen().values())}
    assert firsts_s == pytest.approx({block.person: block.start_s for block in BUSY}, abs=0.3)


def test_an_earlier_file_goes_before_the_given_start(site, tmp_path):
    site.index([segment(tmp_path / "door", 10).parent], start=NOON)
    before = site.seen()
    report = site.index([segment(tmp_path / "door", 0).parent], start=NOON)
    assert [(file.start - NOON).total_seconds() for file in report.files] == [-10, 0]
    assert before and before.items() <= site.seen().items()


def test_another_start_for_a_known_file_moves_nothing_and_says_so(site, tmp_path):
    path = segment(tmp_path, 0, 4)
    site.index({"door": path})
    before = site.seen()
    (warning,) = site.index({"door": path}, start=NOON + timedelta(hours=1)).warnings
    assert "not applied" in warning and "retime" in warning and site.seen() == before != {}


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("named_s", [12, 14])
def test_overlapping_exports_store_each_person_once(site, tmp_path, together, named_s):
    """The second is encoded again, and its name may be late by a group of pictures."""
    first = segment(tmp_path / "door", 0, 26)
    if not together:
        site.index({"door": first})
    second = film(tmp_path / "door" / f"20260314_1200{named_s}.mp4", BUSY, 12, 40, crf="26")
    (warning,) = site.index({"door": second.parent if together else second}).warnings
    assert "overlap by" in warning and site.counts() == dict.fromkeys(range(8), 1)
    assert named_s != 12 or shows(site, BUSY)


def test_an_undated_excerpt_is_placed_by_the_footage_that_it_shares(site, tmp_path):
    whole = film(tmp_path / "whole.mp4", BUSY, 0, 40)
    site.index({"door": copied(whole, tmp_path / "a.mp4", 0, 26)}, start=NOON)
    site.erase([site.number_of(3)], reason="asked")
    (file,) = site.index({"door": copied(whole, tmp_path / "b.mp4", 12, 40)}).files
    assert (file.start - NOON).total_seconds() == pytest.approx(12)
    assert shows(site, [block for block in BUSY if block.person != 3])


def test_an_erased_period_stays_erased_in_an_overlapping_export(site, tmp_path):
    blocks = [Block(n, 6 * n + 1, 6 * n + 5) for n in range(5)]
    site.index({"door": segment(tmp_path, 0, 18, blocks)})
    since, until = (NOON + timedelta(seconds=at_s) for at_s in (6, 24))
    site.erase(camera="door", since=since, until=until, reason="asked")
    (file,) = site.index({"door": segment(tmp_path, 4, 26, blocks)}).files
    assert shows(site, [blocks[0], blocks[4]]) and "stay erased" in file.notes[0]


def test_other_people_who_take_the_same_way_at_the_same_stated_time_are_kept(site, tmp_path):
    for person in (0, 6):
        site.index(
            {"door": film(tmp_path / f"{person}.mp4", [Block(person, 0, 5)], 0, 6)}, start=NOON
        )
    assert site.counts() == {0: 1, 6: 1}


@pytest.mark.parametrize("container", ["ts", "fragmented mp4"])
def test_footage_written_into_a_preallocated_file_is_found(site, tmp_path, monkeypatch, container):
    monkeypatch.setattr(recordings, "SETTLING_S", 0)
    path = segment(tmp_path, 0, 40)
    if container != "ts":  # A fragment's header lists pictures that are still zeros.
        plain = segment(tmp_path, 0, 40, name="plain.mp4")
        flags = {"movflags": "frag_keyframe+empty_moov"}
        path = copied(plain, path.with_suffix(".mp4"), 0, 40, options=flags)
    whole, written, states = path.read_bytes(), path.stat(), []
    for size in (int(len(whole) * 0.6), len(whole)):
        path.write_bytes(whole[:size].ljust(2**22, b"\0"))
        os.utime(path, ns=(written.st_atime_ns, written.st_mtime_ns))
        states.append(site.index({"door": path}).files[0].state)
    assert shows(site, BUSY) and states == ["new", "resumed"]


@pytest.mark.parametrize("source", ["", "now.mp4"])
def test_a_rotated_file_is_followed_to_its_new_name(site, tmp_path, source):
    now = segment(tmp_path / "door", 0, 4, name="now.mp4")
    site.index({"door": now.parent / source})
    now.rename(now.with_name("old.mp4"))
    segment(now.parent, 20, 4, name="now.mp4")
    site.index({"door": now.parent / source})
    assert site.sightings()[0].source == "old.mp4" and site.footage.still(1)
    assert {sighting.source for sighting in site.sightings()[1:]} == {"now.mp4"}


def test_files_that_have_not_changed_are_not_opened(site, tmp_path, monkeypatch):
    monkeypatch.setattr(recordings, "SETTLING_S", 0)
    folder = segment(tmp_path / "door", 0, 4).parent
    site.index([folder])
    monkeypatch.setattr(recordings.VideoFile, "_open", None)
    assert [file.state for file in site.index([folder]).files] == ["known"]


def test_a_copy_that_was_left_unfinished_beside_its_file_adds_nothing(site, tmp_path):
    path = segment(tmp_path / "door", 0, name="b.ts")
    cut_short(shutil.copy(path, tmp_path / "door" / "a.ts"))
    assert [file.path for file in site.index([path.parent]).files] == [str(path)]


@pytest.mark.parametrize("later_s", [0, 64])
def test_a_sighting_is_lengthened_whatever_the_time_of_day(site, tmp_path, later_s):
    """Paths are float32, in which today's times have steps of 128 s."""
    for start_s in (0, 3):
        segment(tmp_path / "door", start_s, 3, [Block(0, 0, 6)])
        site.index([tmp_path / "door"], start=NOON + timedelta(seconds=later_s))
    assert shows(site, [Block(0, later_s, later_s + 6)])


def test_an_operators_split_outlasts_growing_and_a_redo(site, tmp_path):
    blocks = [Block(0, 0.4, 15)]
    site.index([folder := segment(tmp_path / "door", 0, blocks=blocks).parent])
    first, second = (part.sighting for part in site.split(1, 5))
    segment(folder, 10, blocks=blocks)
    for redo in (False, True):
        site.index([folder], redo=redo)
        assert shows(site, [Block(0, 0.4, 5), Block(0, 5, 15)])
        assert list(site.seen()) == [first, second]


def test_a_released_sites_times_stay_where_its_names_are_now_read_better(tmp_path):
    released = copy_released(tmp_path)
    site, (yard,) = Site(released.site), released.footage.glob("yard*")
    before = [(s.sighting, s.start, s.end) for s in site.sightings()]
    renamed = yard.rename(yard.with_name("yard_2026-05-04_09-02-00 PM.mp4"))
    sources = {"door": released.footage / "door.mp4", "yard": renamed}
    report = site.index(sources)
    assert [file.state for file in report.files] == ["known", "known"] and not report.warnings
    assert any("its name means 2026-05-04 21:02:00" in note for note in report.files[1].notes)
    assert [(s.sighting, s.start, s.end) for s in site.sightings()] == before


@pytest.mark.data
def test_real_footage_indexed_as_it_is_written_gives_about_the_whole_files_result(data, tmp_path):
    with av.open(data / "pets09" / "view1.avi") as source:
        frames = zip(range(150), source.decode(video=0), strict=False)
        timed = [
            (n / 10, frame.to_ndarray(width=512, height=384, format="bgr24")) for n, frame in frames
        ]
    whole = write_video(path := tmp_path / "door.ts", timed, container="mpegts").read_bytes()
    at_once, in_steps, held = Site(tmp_path / "at once"), Site(tmp_path / "in steps"), set()
    at_once.index([path], start=NOON)
    for share in (0.3, 0.7, 1):
        path.write_bytes(whole[: int(len(whole) * share) // 188 * 188])
        in_steps.index([path], start=NOON)
        starts = {(s.sighting, s.start) for s in in_steps.sightings()}
        assert held <= starts
        held = starts
        in_steps.holds.add([number for number, _ in held], "a case")
    assert len(held) == pytest.approx(len(at_once.sightings()), abs=2)
    assert len(list(in_steps.mot())) == pytest.approx(len(list(at_once.mot())), rel=0.1)


def test_the_same_person_at_another_moment_with_the_same_stated_time_is_kept(site, tmp_path):
    """The two walks cross, so at some lag their boxes overlap for more than a second."""
    for n, block in enumerate([Block(0, 0, 30), Block(0, -4, 44)]):
        site.index({"door": film(tmp_path / f"{n}.mp4", [block], 0, 30)}, start=NOON)
    assert shows(site, [Block(0, 0, 30)] * 2)
