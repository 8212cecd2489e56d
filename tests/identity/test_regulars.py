"""People who are seen all day, of whom grouping and watches read only a sample."""

import numpy as np
import pytest

from ssf_reid.cli.app import run
from ssf_reid.identity import people
from ssf_reid.search import alerts, refresh
from ssf_reid.storage import gallery
from ssf_reid.storage.database import opened, set_setting
from ssf_reid.storage.people import of_same_people
from tests.crowd import CAMERAS, Crowd
from tests.identity.test_people import events

HOUR_S = 3600


@pytest.fixture
def crowd(tmp_path, monkeypatch):
    made = Crowd.calibrated(tmp_path / "site", 12)
    for module, name, value in (
        (alerts, "LIVE_CONTEXT", 3),
        (people, "LIVE_CONTEXT", 3),
        (people, "CONTEXT", 3),
        (refresh, "SMALL_SITE", 0),
        (refresh, "GROWTH", 10),
    ):
        monkeypatch.setattr(module, name, value)
    return made


def visits(crowd, person, from_s, count, every_s=60):
    return crowd.add(*((person, CAMERAS[n % 3], from_s + every_s * n) for n in range(count)))


def everyone_with(crowd, sighting):
    return set(crowd.site.person(crowd.site.sighting(sighting).person).sightings)


def put_in_one_person(crowd, ids):
    with opened(crowd.site.folder) as db:
        db.executemany("REPLACE INTO people VALUES (?, ?, 1, 0)", [(n, ids[0]) for n in ids])


def test_a_regular_stays_one_person_and_costs_no_more_as_the_day_goes_on(crowd, monkeypatch):
    first = visits(crowd, 60, 1000, 20)
    watch = crowd.site.watch(sightings=first[:1], reason="test", expires="1d")
    sizes, read = [], gallery.rows_by_id
    monkeypatch.setattr(gallery, "rows_by_id", lambda *a: sizes.append(len(a[2])) or read(*a))
    later = visits(crowd, 60, 3000, 40, every_s=900)
    assert max(sizes) <= 12
    crowd.tidy()
    assert everyone_with(crowd, first[0]) == {*first, *later}
    assert crowd.site.sighting(later[-1]).person == first[0]
    assert [(a.watch, a.match.sighting) for a in crowd.site.alerts()] == [
        (watch.watch, n) for n in later
    ]


def test_the_table_of_people_names_the_first_of_a_regulars_sightings(crowd, capsys):
    put_in_one_person(crowd, own := visits(crowd, 60, 1000, 23))
    assert run(["people", "--site", str(crowd.site.folder)]) == 0
    assert capsys.readouterr().out.endswith(f"{own[18]}, {own[19]} and 3 more\n")


@pytest.mark.parametrize("parted_by", ["one view", "a mark", None])
def test_two_regulars_who_look_alike_are_kept_apart_by_sightings_that_are_not_read(
    crowd, parted_by
):
    one = visits(crowd, 60, 1000, 20)
    other = visits(crowd, 60, 1020, 6)
    other += crowd.add((60, "door", 1361 if parted_by == "one view" else 1380))
    other += visits(crowd, 60, 1440, 13)
    crowd.tidy()
    put_in_one_person(crowd, one)
    put_in_one_person(crowd, other)
    if parted_by == "a mark":
        with opened(crowd.site.folder) as db:
            db.execute("INSERT INTO marks VALUES (?, ?, 0)", (one[5], other[6]))
    new = crowd.add((60, "door", 2300), (60, "hall", 2330))
    crowd.tidy()
    assert everyone_with(crowd, one[0]) - {*new} == ({*one} if parted_by else {*one, *other})
    assert everyone_with(crowd, other[0]) >= {*other}


def test_a_regular_does_not_outlast_a_day_when_their_earliest_sighting_is_not_read(crowd):
    own = visits(crowd, 60, 10 * HOUR_S, 5)
    own += visits(crowd, 60, -13 * HOUR_S, 1) + visits(crowd, 60, 10 * HOUR_S + 400, 15)
    crowd.tidy()
    put_in_one_person(crowd, own)
    (too_late,) = crowd.add((60, "door", 12 * HOUR_S))
    assert everyone_with(crowd, own[0]) == {*own} and everyone_with(crowd, too_late) == {too_late}


def test_a_first_sighting_that_leaves_its_person_takes_none_of_the_unread_along(crowd):
    (stranger,), own = crowd.add((61, "door", 900)), visits(crowd, 60, 1000, 20)
    crowd.tidy()
    put_in_one_person(crowd, [stranger, *own])
    with opened(crowd.site.folder) as db:
        db.execute("UPDATE people SET confidence = 0.6 WHERE sighting = ?", (stranger,))
    crowd.add((61, "door", 900), revision=1)
    assert everyone_with(crowd, stranger) == {stranger} and everyone_with(crowd, own[0]) == {*own}


@pytest.mark.parametrize("seed", range(5))
def test_a_sample_is_shared_out_and_holds_each_persons_first_and_latest(crowd, seed):
    rng, ids = np.random.default_rng(seed), np.ravel(crowd.ids)
    persons = [own.tolist() for own in np.split(ids, np.sort(rng.choice(range(1, 36), 3, False)))]
    for own in persons:
        put_in_one_person(crowd, own)
    given = [int(rng.choice(own)) for own in persons]
    with opened(crowd.site.folder) as db:
        sample = set(of_same_people(db, given, 12))
        assert of_same_people(db, given, 32) == of_same_people(db, given) == ids.tolist()
    assert len(sample) == 12 + len(given)
    assert all({own[0], own[-1]} <= sample for own in persons)


def test_a_mark_on_regulars_regroups_them_a_part_at_a_time_with_one_event(crowd, monkeypatch):
    one, other = visits(crowd, 60, 1000, 20), visits(crowd, 61, 1020, 20)
    crowd.tidy()
    put_in_one_person(crowd, one + other)
    with opened(crowd.site.folder) as db:
        set_setting(db, "sink test", {})
    sizes, read = [], gallery.rows_by_id
    monkeypatch.setattr(people, "AT_ONCE", 7)
    monkeypatch.setattr(gallery, "rows_by_id", lambda *a: sizes.append(len(a[2])) or read(*a))
    crowd.site.mark(one[9], different=[other[14]])
    assert max(sizes) < 25
    assert [everyone_with(crowd, own[0]) for own in (one, other)] == [{*one}, {*other}]
    split = {"person": one[0], "into": other[0], "sightings": other}
    assert events(crowd) == [("person.split", split)]
