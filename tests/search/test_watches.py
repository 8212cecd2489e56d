import time
from datetime import timedelta

import numpy as np
import pytest

from ssf_reid import InputError, UsageError
from ssf_reid.pictures import resized
from ssf_reid.pipeline.upkeep import take_in
from ssf_reid.records import Batch
from ssf_reid.storage.database import opened
from tests.crowd import FIRST_S, Crowd
from tests.footage import portrait


def watch(crowd, person, **options):
    options = {"reason": "lost child", "expires": "1h"} | options
    return crowd.site.watch(sightings=crowd.ids[person][:1], **options)


def raised(crowd, after=0):
    return [alert.match.sighting for alert in crowd.site.alerts(after)]


def test_a_watch_raises_one_alert_for_each_visit(crowd):
    made = watch(crowd, 2)
    crowd.add((3, "door", 1000), (77, "door", 1010))
    (first,) = crowd.add((2, "door", 1020), open=True)
    crowd.add((2, "door", 1020, 8), revision=1)
    crowd.add(*((2, "door", at_s) for at_s in range(1030, 1100, 9)))
    later = crowd.add((2, "hall", 1100), (2, "door", 1400))
    assert raised(crowd) == [first, *later]
    alert = crowd.site.alerts()[0]
    assert (alert.watch, alert.reason, alert.match.confident) == (made.watch, "lost child", True)
    assert raised(crowd, after=alert.alert) == later
    assert crowd.site.watches()[0].alerts == 3


def test_a_watch_keeps_to_its_cameras(crowd):
    watch(crowd, 2, camera="yard")
    _, in_yard = crowd.add((2, "door", 1000), (2, "yard", 1060))
    assert raised(crowd) == [in_yard]


def test_an_ended_or_expired_watch_raises_nothing_more(crowd, monkeypatch):
    ended, _ = watch(crowd, 2), watch(crowd, 3, expires=timedelta(minutes=1))
    before = crowd.add((2, "door", 1000))
    crowd.site.unwatch(ended.watch)
    later_s = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later_s)
    crowd.add((2, "hall", 1100), (3, "hall", 1110))
    assert raised(crowd) == before and not crowd.site.watches()
    with pytest.raises(InputError, match="no watch"):
        crowd.site.unwatch(ended.watch)


def test_a_photo_is_watched_for_and_goes_with_its_watch(crowd):
    made = crowd.site.watch(portrait(1), crop=True, reason="missing", expires="2h")
    update = crowd.update(90, "door", 1000)
    with opened(crowd.site.folder) as db:
        embedding, colour = db.execute("SELECT embedding, colour FROM watched_photos").fetchone()
        for crop in update.crops:
            crop.descriptors.embedding.flat = np.frombuffer(embedding, "<f2")
            crop.descriptors.colour.flat = np.frombuffer(colour, "<f2")
        take_in(db, crowd.site.folder, Batch("door", crowd.model, (update,)))
        crowd.add((91, "hall", 1000))
        crowd.site.unwatch(made.watch)
        assert not db.execute("SELECT * FROM watched_photos").fetchall()
    assert [alert.match.camera for alert in crowd.site.alerts()] == ["door"]


def test_a_watch_on_a_new_site_says_that_it_is_not_armed(tmp_path, crowd):
    new = Crowd(tmp_path / "new")
    new.ids = [new.add((0, "door", 0))]
    new.tidy()
    assert watch(crowd, 0).armed and not watch(new, 0).armed
    new.add((0, "door", 1000))
    assert not raised(new)


def test_someone_who_passed_before_a_watch_was_armed_raises_it_once_it_is(tmp_path):
    new, now_s = Crowd(tmp_path / "new", noise=0.2), time.time() - FIRST_S
    new.ids = [new.add((0, "door", now_s - 900), (0, "hall", now_s - 600))]
    watch(new, 0)
    missed = new.add((0, "door", now_s + 30))
    assert not raised(new)
    for person in range(1, 9):
        new.add((person, "door", now_s + 30 + 20 * person))
        new.tidy()
    assert raised(new) == missed


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"reason": " "}, "give a reason"),
        ({"reason": "\x1b[2J"}, "printable"),
        ({"expires": "yesterday"}, "must expire within"),
        ({"expires": "99w"}, "must expire within"),
        ({"expires": "soon"}, "not a time"),
    ],
)
def test_a_watch_needs_a_reason_and_an_expiry(crowd, options, cause):
    with pytest.raises(UsageError, match=cause):
        watch(crowd, 0, **options)
    assert not crowd.site.watches()


@pytest.mark.parametrize(("height_px", "sure"), [(128, True), (10, False)])
def test_a_watch_and_a_search_agree_on_a_small_photo(crowd, height_px, sure):
    photo = resized(portrait(1), (height_px // 2, height_px))
    crowd.site.watch(photo, crop=True, reason="missing", expires="2h")
    with opened(crowd.site.folder) as db:
        (embedding,) = db.execute("SELECT embedding FROM watched_photos").fetchone()
        passage = crowd.update(90, "door", 1000)
        for crop in passage.crops:
            crop.descriptors.embedding[:] += 3 * np.frombuffer(embedding, "<f2")
        (seen,) = take_in(db, crowd.site.folder, Batch("door", crowd.model, (passage,)))
    (match,) = crowd.site.search(photo, crop=True, top=1)
    assert (match.sighting, match.confident, raised(crowd)) == (seen, sure, [seen] * sure)


def test_a_watch_follows_a_sighting_that_is_marked_as_its_person(crowd):
    watch(crowd, 2)
    (coat_off,) = crowd.add((80, "hall", 1200))
    crowd.site.mark(crowd.ids[2][0], same=[coat_off])
    later = crowd.add((80, "yard", 1500))
    assert raised(crowd) == later


def test_an_erasure_takes_a_watch_whose_photo_shows_the_person_though_it_never_alerted(crowd):
    site = crowd.site
    first = site.watch(portrait(1), crop=True, reason="to describe it", expires="2h").watch
    passage = crowd.update(90, "door", 1000)
    with opened(site.folder) as db:
        (embedding,) = db.execute("SELECT embedding FROM watched_photos").fetchone()
        site.unwatch(first)
        for crop in passage.crops:
            crop.descriptors.embedding.flat = np.frombuffer(embedding, "<f2")
        (seen,) = take_in(db, site.folder, Batch("door", crowd.model, (passage,)))
    made = site.watch(portrait(1), crop=True, reason="missing", expires="2h").watch
    assert site.erase(crowd.ids[0]).watches == site.alerts() == []
    assert site.erase([seen], dry_run=True).watches == [made] == site.erase([seen]).watches
    assert site.watches() == [] and site.audit.entries(action="watch ended")[0].details["erasure"]


def test_erasing_one_sighting_ends_its_watch_and_keeps_the_alerts_on_the_others(crowd):
    made = watch(crowd, 2)
    seen = crowd.add((2, "door", 1000), (2, "yard", 1060))
    assert crowd.site.erase(made.sightings).watches == [made.watch]
    assert raised(crowd) == seen and len(crowd.site.waiting_alerts()) == 2
    assert not crowd.site.watches()


def test_the_log_credits_only_whoever_changed_an_alert(crowd):
    watch(crowd, 2)
    crowd.add((2, "door", 1000), (2, "yard", 1060))
    first, second = crowd.site.waiting_alerts()
    crowd.site.acknowledge([first], undo=True)
    for user, alerts in (("ada", [first]), ("bo", [first]), ("cy", [first, second])):
        crowd.site.acting_as(user).acknowledge(alerts)
    log = [(e.user, e.details["alerts"]) for e in crowd.site.audit.entries() if "alert" in e.action]
    assert log == [("cy", [second]), ("ada", [first])]


def test_an_alert_on_what_is_not_a_person_stops_waiting(crowd):
    watch(crowd, 2)
    rack, person = crowd.add((2, "door", 1000), (2, "yard", 1060))
    crowd.site.mark_not_a_person([rack])
    assert raised(crowd) == [person] and len(crowd.site.waiting_alerts()) == 1
