import json
from dataclasses import replace

import numpy as np
import pytest

from ssf_reid import InputError, Site
from ssf_reid.cli import output
from ssf_reid.cli.app import run
from ssf_reid.identity import people
from ssf_reid.search import refresh
from ssf_reid.storage import gallery
from ssf_reid.storage.database import opened, set_setting
from tests.crowd import CAMERAS, Crowd
from tests.released.copies import copy_released

HOUR_S = 3600


@pytest.fixture
def crowd(tmp_path):
    made = Crowd.calibrated(tmp_path / "site", 8)
    with opened(made.site.folder) as db:
        set_setting(db, "sink test", {})
    return made


def groups(crowd, **only):
    return {one.person: set(one.sightings) for one in crowd.site.people(**only)}


def person(crowd, sighting):
    return crowd.site.sighting(sighting).person


def events(crowd):
    with opened(crowd.site.folder) as db:
        rows = db.execute("DELETE FROM events WHERE type GLOB 'person.*' RETURNING type, json")
        return [(kind, json.loads(details)) for kind, details in rows.fetchall()]


def test_each_walker_is_one_person_across_the_cameras(crowd):
    assert groups(crowd) == {own[0]: set(own) for own in crowd.ids}
    found = crowd.site.people()
    assert found.fewest <= 8 <= found.most <= 9
    assert found[0].cameras == CAMERAS and (found[0].end - found[0].start).total_seconds() == 64
    assert crowd.site.person(crowd.ids[2][0]) == found[2]
    assert groups(crowd, camera="hall") == {own[0]: {own[1]} for own in crowd.ids}
    for number in (crowd.ids[2][1], 0, 10**30):
        with pytest.raises(InputError, match="no person"):
            crowd.site.person(number)


def test_a_page_of_people_is_that_part_of_the_whole_list_with_the_same_counts(crowd):
    crowd.add((40, "hall", 3))  # Stored last, and not yet grouped.
    for period in ({}, {"camera": "hall"}, {"camera": ["door", "hall"]}):
        whole = crowd.site.people(**period)
        assert [one.start for one in whole] == sorted(one.start for one in whole)
        for skip in (0, 3, 8, 20):
            page = crowd.site.people(skip=skip, limit=3, **period)
            assert page == replace(whole, people=whole[skip : skip + 3])
    with pytest.raises(InputError, match="limit"):
        crowd.site.people(limit=0)


def test_a_long_list_of_people_prints_each_once(crowd, capsys, monkeypatch):
    monkeypatch.setattr(output, "LINES_AT_ONCE", 3)
    assert run(["people", "--site", str(crowd.site.folder)]) == 0
    heading, _, *lines = capsys.readouterr().out.splitlines()
    assert heading.startswith("8 people")
    assert [int(line.split()[0]) for line in lines] == [one.person for one in crowd.site.people()]


def test_a_live_sighting_has_its_person_as_soon_as_it_is_stored(crowd):
    known, new = crowd.add((3, "door", 500), (50, "door", 510), open=True)
    assert [person(crowd, known), person(crowd, new)] == [crowd.ids[3][0], new]
    crowd.tidy()
    assert not events(crowd)


def test_calibrating_again_keeps_every_number(crowd):
    before = groups(crowd)
    crowd.site.calibrate()
    assert groups(crowd) == before and not events(crowd)


def test_twins_in_one_view_at_once_are_never_one(crowd):
    twins = crowd.add((60, "door", 500), (60, "door", 501), (60, "hall", 530), (60, "hall", 531))
    crowd.tidy()
    numbers = [person(crowd, twin) for twin in twins]
    assert numbers[0] != numbers[1] and numbers[2] != numbers[3]


def test_a_stated_travel_time_parts_look_alikes(crowd, tmp_path):
    left, too_soon = crowd.add((60, "door", 500), (60, "hall", 506))
    assert person(crowd, too_soon) == left
    (tmp_path / "times.toml").write_text("[[travel]]\ncameras = ['door', 'hall']\nleast_s = 20")
    crowd.site.calibrate(tmp_path / "times.toml")
    assert person(crowd, too_soon) == too_soon and len(groups(crowd)) == 10


def test_marks_win_at_once_and_for_good_until_they_are_taken_back(crowd):
    (a, b, c), (x, y, z), before = crowd.ids[0], crowd.ids[1], groups(crowd)
    crowd.site.mark(a, same=[y])
    crowd.site.mark(b, different=[c])
    for _ in range(2):
        assert person(crowd, a) == person(crowd, y) and person(crowd, b) != person(crowd, c)
        crowd.site.calibrate()
    assert (crowd.site.marks(y).same, crowd.site.marks(c).different) == ((a,), (b,))
    crowd.site.unmark(y, [a])
    crowd.site.unmark(b, [c, x, z])
    crowd.tidy()
    assert groups(crowd) == before


def test_a_chain_of_marks_never_joins_two_marked_as_different(crowd):
    a, b, c = crowd.add(*((60 + n, "door", 500 + 100 * n) for n in range(3)))
    crowd.site.mark(b, same=[a, c])
    assert person(crowd, c) == a
    crowd.site.mark(a, different=[c])
    assert person(crowd, a) != person(crowd, c)


def test_merges_and_splits_are_events(crowd):
    a, b = crowd.add((60, "door", 500), (61, "hall", 900))
    crowd.site.mark(b, same=[a])
    assert events(crowd) == [("person.merged", {"person": a, "merged": [b], "sightings": [b]})]
    crowd.site.unmark(a, [b])
    assert events(crowd) == [("person.split", {"person": a, "into": b, "sightings": [b]})]


def test_nobody_is_joined_across_a_day_unless_an_operator_says_so(crowd):
    first, middle, last = crowd.add(*((60, "door", hours * HOUR_S) for hours in (-40, -25, -10)))
    crowd.tidy()
    assert person(crowd, first) != person(crowd, last)
    assert crowd.sure(first) == {middle, last}
    crowd.site.mark(first, same=[last])
    soon, days_later = crowd.add((60, "hall", -9 * HOUR_S), (60, "hall", 19 * HOUR_S))
    crowd.tidy()
    assert (
        {person(crowd, n) for n in (middle, last, soon)} == {first} != {person(crowd, days_later)}
    )


def test_a_person_goes_with_their_sightings_and_keeps_their_number_until_then(crowd):
    first, *rest = crowd.ids[0]
    crowd.site.erase([first])
    crowd.tidy()
    assert groups(crowd)[first] == set(rest)
    crowd.site.erase(rest)
    with opened(crowd.site.folder) as db:
        assert not db.execute("SELECT * FROM people WHERE person = ?", (first,)).fetchall()


def test_a_fixture_is_nobody_and_is_never_found(crowd):
    rack, *rest = crowd.ids[0]
    crowd.site.mark_not_a_person([rack])
    assert rack not in set().union(*groups(crowd).values(), crowd.found(rest[0], top=99))
    assert person(crowd, rest[0]) == person(crowd, rest[1]) != person(crowd, rack)


def test_a_new_sighting_is_compared_with_no_more_in_a_site_four_times_the_size(crowd, monkeypatch):
    sizes, read = [], gallery.rows_by_id
    monkeypatch.setattr(people, "LIVE_CONTEXT", 9)
    monkeypatch.setattr(gallery, "rows_by_id", lambda *a: sizes.append(len(a[2])) or read(*a))
    crowd.walk(range(100, 124), every_s=100)
    assert len(sizes) == 72 and max(sizes[-9:]) <= max(sizes[9:18]) <= 13


def test_a_backlog_is_grouped_a_part_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(people, "AT_ONCE", 7)
    crowd = Crowd.calibrated(tmp_path, 12)
    assert groups(crowd) == {own[0]: set(own) for own in crowd.ids}


def test_a_camera_that_is_added_later_is_grouped_with_all_that_it_overlaps(tmp_path, monkeypatch):
    for name, value in (("AT_ONCE", 40), ("CONTEXT", 4), ("LIVE_CONTEXT", 0)):
        monkeypatch.setattr(people, name, value)
    monkeypatch.setattr(refresh, "SMALL_SITE", 0)
    monkeypatch.setattr(refresh, "GROWTH", 1)
    crowd = Crowd(tmp_path)
    doors = crowd.add(*((n, "door", 100 * n) for n in range(19)))
    crowd.tidy()
    halls = crowd.add(*((n, "hall", 100 * n + 30) for n in range(19)))
    crowd.tidy()
    assert [person(crowd, n) for n in halls] == doors


def test_a_sighting_that_joins_while_its_person_is_regrouped_goes_with_them():
    stored = {n: people.Membership(2, 1, 0) for n in (2, 3, 9)} | {1: people.Membership(1, 1, 0)}
    placed = {n: people.Membership(label, 1, 0) for n, label in ((1, 0), (2, 0), (3, 1))}
    numbers = {n: one.person for n, one in people._numbered(stored, placed).items()}
    assert numbers == {1: 1, 2: 1, 9: 1, 3: 3}


def test_a_search_lists_a_persons_sightings_together(crowd):
    numbers = [match.person for match in crowd.site.search(sightings=[crowd.ids[0][0]], top=99)]
    assert np.count_nonzero(np.diff(numbers)) == 7 and numbers[:2] == crowd.ids[0][:1] * 2


def test_a_released_site_gets_its_people_by_itself(tmp_path):
    site = Site(copy_released(tmp_path).site)
    listed = site.sightings()
    assert 1 < len({one.person for one in listed}) == len(site.people()) < len(listed)
    assert all(
        len({site.sighting(n).person for n in site.confirmed(s.sighting)}) == 1 for s in listed
    )


def test_the_range_never_goes_below_those_who_were_in_one_view_together(tmp_path):
    crowd = Crowd(tmp_path)
    ids = crowd.add((1, "door", 0), (2, "door", 1), (3, "door", 2), (4, "door", 9), (5, "hall", 2))
    with opened(tmp_path) as db:
        db.executemany("REPLACE INTO people VALUES (?1, ?1, 1, 0.49)", [(n,) for n in ids])
    found = crowd.site.people()
    assert (len(found), found.fewest) == (5, 3)
