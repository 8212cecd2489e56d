import time

import numpy as np
import pytest

from ssf_reid import InputError, Site, SiteError, UsageError
from ssf_reid.integrations.feeds import feed as feeding
from ssf_reid.pictures import read_picture
from ssf_reid.pipeline import upkeep
from ssf_reid.pipeline.live import intake
from ssf_reid.pipeline.stages import DetectStage, TrackStage
from ssf_reid.storage import database, sightings
from tests.footage import Walk, scene
from tests.staging import LEFT_HALF, left_is_black

START_S = round(time.time()) - 3600
BOX = [[100, 20, 140, 130]]


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")


def play(feed, walks, end_s, give=(), start_s=START_S, **sizes):
    """Everything that comes back. The frame's buffer is reused, as a decoder's would be."""
    seen, buffer = [], scene([], 0, **sizes)
    for at_s in np.arange(0, end_s, 0.2):
        here = [walk for walk in walks if walk.start_s <= at_s < walk.end_s]
        known = {
            "boxes": [walk.box(at_s, **sizes) for walk in here],
            "ids": [f"walker {walk.person}" for walk in here],
        }
        buffer[:] = scene(walks, at_s, **sizes)
        seen += feed.send(buffer, start_s + at_s, **{name: known[name] for name in give})
        buffer[:] = 0
    return seen


@pytest.mark.parametrize(
    ("give", "skipped"),
    [((), ()), (("boxes",), [DetectStage]), (("boxes", "ids"), [DetectStage, TrackStage])],
)
def test_a_host_replaces_the_stages_whose_work_it_gives(site, monkeypatch, give, skipped):
    feed = site.feed("door")
    with monkeypatch.context() as patched:
        for stage in skipped:
            patched.setattr(stage, "__call__", None)
        seen = play(feed, [Walk(1, 0.2, 3)], 3, give)
    (ended,) = feed.close()
    assert seen[0].open and not ended.open and seen[0].sighting == ended.sighting
    assert ended.ids == (("walker 1",) if "ids" in give else ())
    (stored,) = site.sightings()
    assert not stored.grey
    assert stored.start.timestamp() == pytest.approx(START_S + 0.2, abs=0.45)
    assert site.footage.still(stored.sighting) and site.crops(stored.sighting)[0].mean() > 30
    assert read_picture(site.footage.still(stored.sighting)).mean() > 80
    assert site.status().cameras[0].state == "stopped"


def test_a_new_site_is_tidied_sooner_than_one_that_knows_its_people(site, monkeypatch):
    monkeypatch.setattr(upkeep, "NEW_SITE_SIGHTINGS", 1)
    dues_s = []
    for people in ([1], [2, 3, 4, 5]):
        with site.feed("door") as door:
            walks = [Walk(person, 4 * n, 4 * n + 2) for n, person in enumerate(people)]
            play(door, walks, 4 * len(people), ("boxes", "ids"), START_S + 60 * len(people))
        dues_s.append(upkeep.tidy(site.folder))
    assert dues_s == [upkeep.NEW_SITE_EVERY_S, upkeep.TIDY_EVERY_S]


def test_sightings_come_back_with_their_matches(site):
    with site.feed("door") as door:
        walks = [Walk(1, 0, 2, 0.15, 0.3), Walk(2, 0, 2, 0.7, 0.85)]
        first = {seen.ids: seen.sighting for seen in play(door, walks, 2, ("boxes", "ids"))}
    with site.feed("hall", matches=1) as hall:
        seen = play(hall, [Walk(2, 0, 2)], 2, ("boxes", "ids"), START_S + 60)
    assert [match.sighting for match in seen[-1].matches] == [first["walker 2",]]
    assert site.audit.entries(action="feed")[0].details == {"camera": "hall", "matches": 1}


def test_boxes_are_in_the_pixels_of_a_frame_too_large_to_analyse_whole(site, monkeypatch):
    monkeypatch.setattr("ssf_reid.video.sampling.LONGEST_SIDE_PX", 128)
    walk = Walk(1, 0, 2, 0.5, 0.5)
    with site.feed("door") as feed:
        play(feed, [walk], 1.4, ("boxes", "ids"))
    assert site.sightings()[0].box == pytest.approx(walk.box(1), abs=1)


def test_regions_drawn_meanwhile_hide_pixels_and_the_hosts_own_boxes(site, monkeypatch):
    monkeypatch.setattr(feeding, "SYNC_S", 0)
    masked, shown, ignored = (Walk(n, 0, 2, x, x) for n, x in enumerate((0.2, 0.62, 0.86)))
    with site.feed("door") as feed:
        right = [[[0.8, 0], [1, 0], [1, 1], [0.8, 1]]]
        site.footage.set_regions("door", masks=LEFT_HALF, ignore=right)
        seen = play(feed, [masked, shown, ignored], 1.4, ("boxes", "ids"))
    assert {one.ids for one in seen} == {("walker 1",)} and len(site.sightings()) == 1
    with database.opened(site.folder) as db:
        assert left_is_black(sightings.still_jpeg(db, seen[0].sighting))


def test_someone_erased_while_in_view_stays_erased(site):
    with site.feed("door") as feed:
        walk = Walk(1, 0, 9, 0.4, 0.6)
        site.erase([play(feed, [walk], 1.2, ("boxes", "ids"))[0].sighting])
        assert not play(feed, [walk], 3, ("boxes", "ids"), START_S + 1.2)
    assert not site.sightings()


def test_a_gap_in_the_frames_ends_a_sighting_though_the_id_returns(site):
    with site.feed("door") as feed:
        for start_s in (START_S, START_S + 100):
            play(feed, [Walk(1, 0, 2, 0.5, 0.5)], 1.2, ("boxes", "ids"), start_s)
    assert [(s.end - s.start).seconds for s in site.sightings()] == [1, 1]


def test_a_sighting_that_could_not_be_stored_is_stored_later(site, monkeypatch):
    def full(*_):
        raise SiteError("the disk is full")

    with site.feed("door") as feed:
        play(feed, [Walk(1, 0, 2)], 1.2, ("boxes", "ids"))
        with monkeypatch.context() as patched, pytest.raises(SiteError):
            patched.setattr(intake, "take_in", full)
            feed.send(scene([], 0), START_S + 60, boxes=[])
        assert [one.open for one in feed.send(scene([], 0), START_S + 61, boxes=[])] == [False]


def test_mistakes_are_named_and_leave_the_feed_usable(site):
    frame = scene([], 0)
    with site.feed("door") as feed:
        feed.send(frame, START_S, boxes=BOX, ids=np.array([7]))
        for arguments, cause in [
            ({"time": 12.4}, "seconds since 1970"),
            ({"time": 1000 * time.time()}, "seconds since 1970"),
            ({"time": float("nan")}, "seconds since 1970"),
            ({"time": START_S - 1}, "1.000 s older"),
            ({"frame": frame[..., 0]}, "uint8 BGR"),
            ({"boxes": [[100, 20, 40, 110]]}, "not width and height"),
            ({"boxes": [[0.1, 0.1, 0.3, 0.9]]}, "not from 0 to 1"),
            ({"boxes": [[1, 2, 3]]}, "rows of x0"),
            ({"boxes": [[1, 2, 3, np.nan]]}, "not finite"),
            ({"boxes": BOX, "scores": [90]}, "from 0 to 1 for each"),
            ({"boxes": BOX * 2, "ids": [1, 1]}, "no two alike"),
            ({"boxes": BOX, "ids": [None]}, "no two alike"),
            ({"boxes": BOX, "ids": 7}, "no two alike"),
            ({"boxes": BOX}, "with every frame"),
            ({"ids": [1]}, "need boxes"),
        ]:
            with pytest.raises(InputError, match=cause):
                feed.send(**{"frame": frame, "time": START_S + 1} | arguments)
        with pytest.raises(SiteError, match="already has the camera door"):
            site.feed("door")
        assert feed.send(frame, START_S + 1, boxes=BOX, ids=[7])[0].ids == (7,)
    with pytest.raises(UsageError, match="closed"):
        feed.send(frame)


@pytest.mark.parametrize("give", [(), ("boxes",), ("boxes", "ids")])
def test_each_box_of_an_analysed_frame_has_its_track_sighting_and_person(site, give):
    walks, analysed = [Walk(1, 0, 4, 0.12, 0.3), Walk(2, 0, 4, 0.88, 0.7)], []
    with site.feed("door") as feed:
        for step in range(39):
            here, at_s = walks[:: (-1) ** (step // 2)], step / 10  # The host's order changes.
            known = {"boxes": [w.box(at_s) for w in here], "ids": [w.person for w in here]}
            feed.send(scene(walks, at_s), START_S + at_s, **{name: known[name] for name in give})
            if feed.analysed:
                analysed.append(sorted(feed.tracks, key=lambda box: box.box))
                assert all(
                    np.allclose(box.box, known["boxes"][box.index], atol=8)
                    if give
                    else box.index is None
                    for box in feed.tracks
                )
    assert len(analysed) == 20 if give else 8 < len(analysed) <= 20
    stored = sorted(site.sightings(), key=lambda sighting: sighting.box)
    assert [(b.sighting, b.person) for b in analysed[-1]] == [
        (s.sighting, s.person) for s in stored
    ]
    assert len({s.person for s in stored}) == 2
    assert len({tuple(box.track for box in frame) for frame in analysed[-6:]}) == 1


def test_a_camera_that_is_to_be_turned_cannot_be_fed(site, tmp_path):
    (file := tmp_path / "site.toml").write_text("cameras.hall.rotate = 90")
    with pytest.raises(InputError, match="send them upright"):
        site.feed("hall", pipeline=file)
    file.write_text("cameras.hall.rotate = 0")
    site.feed("hall", pipeline=file).close()


def test_a_mask_covers_the_same_people_after_the_frames_change_their_size(site):
    walks = [Walk(1, 0, 2, 0.1, 0.35), Walk(2, 0, 2, 0.65, 0.9)]
    for after_s, size in ((0, (256, 160)), (60, (640, 400))):
        with site.feed("door") as door:
            play(door, walks, 2, ("boxes", "ids"), START_S + after_s, size=size)
    site.footage.set_regions("door", masks=LEFT_HALF, ignore=[])
    numbers = sorted(each.sighting for each in site.sightings())
    black = [n for n in numbers if not read_picture(site.footage.crop(n)).any()]
    on_the_left = sorted(s.sighting for s in site.sightings_at("door", area=LEFT_HALF[0]))
    assert len(numbers) == 4 and black[0] <= 2 < black[1]
    assert black == on_the_left == site.footage.under_masks("door").wholly
