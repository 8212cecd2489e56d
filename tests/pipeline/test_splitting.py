import time
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from ssf_reid import InputError, UsageError
from ssf_reid.config.stages import DescribeSettings
from ssf_reid.models.describer import load_describer
from ssf_reid.pipeline.upkeep import take_in
from ssf_reid.records import Batch
from ssf_reid.storage.database import opened
from ssf_reid.storage.outbox import enrol
from tests.crowd import Crowd
from tests.footage import Walk
from tests.staging import Stage


@pytest.fixture
def mixed(tmp_path):
    """A 20 s sighting that shows person 1 and then person 2, whose crop is the better."""
    crowd = Crowd(tmp_path)
    crowd.ids = crowd.walk(range(6))
    first, second = (crowd.update(n, "door", at_s).crops for n, at_s in ((1, 503), (2, 515)))
    path = np.array([[0, 0, 0, 0, 16, 32], [20, 100, 100, 0, 116, 32]])
    crowd.report = replace(crowd.update(1, "door", 500), path=path, crops=(*second, *first))
    with opened(tmp_path) as db:
        (crowd.whole,) = take_in(db, tmp_path, Batch("door", crowd.model, (crowd.report,)))
    crowd.tidy()
    return crowd


def test_each_part_goes_to_its_own_person_and_the_pictured_one_keeps_the_number(mixed):
    site, before = mixed.site, mixed.site.sighting(mixed.whole)
    site.holds.add([mixed.whole], reason="theft", expires="1d")
    earlier, later = site.split(mixed.whole, 10, reason="two men")
    assert later.sighting == mixed.whole != earlier.sighting
    assert (earlier.start, later.end) == (before.start, before.end)
    assert (later.start - before.start).total_seconds() == pytest.approx(10, abs=0.01)
    assert (later.start - earlier.end).total_seconds() == pytest.approx(0.2, abs=0.01)
    assert [earlier.person, later.person] == [site.sighting(mixed.ids[n][0]).person for n in (1, 2)]
    assert [len(site.crops(part.sighting)) for part in (earlier, later)] == [2, 2]
    assert earlier.sighting in mixed.sure(mixed.ids[1][0]) - mixed.sure(mixed.ids[2][0])
    assert not site.erase([earlier.sighting], dry_run=True).sightings
    assert site.audit.entries(action="split")[0].reason == "two men"


def test_a_camera_that_reports_the_sighting_again_does_not_undo_the_split(mixed):
    parts = mixed.site.split(mixed.whole, "10s")
    with opened(mixed.site.folder) as db:
        again = replace(mixed.report, revision=99)
        take_in(db, mixed.site.folder, Batch("door", mixed.model, (again,)))
    assert tuple(mixed.site.sighting(part.sighting) for part in parts) == parts


@pytest.mark.parametrize("written", ["{:%T.%f}", "{:%F %T.%f}", "10", " 10.0 "])
def test_the_moment_may_be_a_time_or_seconds(mixed, written):
    at = mixed.site.sighting(mixed.whole).start + timedelta(seconds=10)
    assert mixed.site.split(mixed.whole, written.format(at))[1].start == at


def test_a_split_that_cannot_be_made_changes_nothing(mixed):
    (still_open,) = mixed.add((3, "hall", 900), open=True)
    before = mixed.site.sightings()
    for at in (0, -1, 21, float("nan"), "1999-01-01"):
        with pytest.raises(UsageError, match=r"lasts 20\.0 s"):
            mixed.site.split(mixed.whole, at)
    with pytest.raises(InputError, match=r"no picture.*seen live"):
        mixed.site.split(mixed.whole, 1)
    with pytest.raises(InputError, match="not ended"):
        mixed.site.split(still_open, 2)
    assert mixed.site.sightings() == before and not mixed.site.audit.entries(action="split")


def test_a_part_with_no_crop_gets_one_from_the_recording(tmp_path):
    stage = Stage(tmp_path, load_describer(DescribeSettings()))
    start = time.strftime("%F %T", time.gmtime(time.time() - 600))
    (whole,), _ = stage.recorded("door", [Walk(1, 0, 4)], 5, start=start)
    lines = len(list(stage.site.mot("door")))
    kept, new = stage.site.split(whole, 3)
    assert kept.sighting == whole and new.offset_s == pytest.approx(3.4, abs=0.15)
    old_crop, new_crop = (stage.site.crops(part.sighting)[0].astype(int) for part in (kept, new))
    assert np.abs(old_crop - new_crop)[:, 40:88].mean() < 20
    assert len(list(stage.site.mot("door"))) == lines


def test_sinks_are_told_of_both_parts(mixed):
    with opened(mixed.site.folder) as db:
        enrol(db, ["hook"])
        parts = mixed.site.split(mixed.whole, 10)
        ended = {
            row[0] for row in db.execute("SELECT about FROM events WHERE type = 'sighting.ended'")
        }
    assert ended == {part.sighting for part in parts}


def test_the_parts_are_different_people_again_once_a_same_mark_is_taken_back(mixed):
    site, (earlier, later) = mixed.site, (p.sighting for p in mixed.site.split(mixed.whole, 10))
    site.mark(later, same=[earlier])
    site.unmark(earlier, [later])
    assert site.marks(later).different == (earlier,)
    site.unmark(earlier, [later])
    assert site.marks(later).different == ()
