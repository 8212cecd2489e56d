"""A site learns its racks and mannequins, and keeps the people who merely stand still."""

import json
import time
from dataclasses import replace

import pytest

from ssf_reid import Site
from ssf_reid.cli.app import run
from ssf_reid.errors import MissingError
from tests.footage import Walk

RACK, CLERK, VISITOR = 1, 2, 3
MINUTE_S = 60


@pytest.fixture
def shop(stage):
    return Shop(stage)


class Shop:
    def __init__(self, staged):
        self.stage, self.site, self.count = staged, staged.site, 0
        self.opened_s = time.time() - 300 * MINUTE_S

    def update(self, who, minute, from_x=0.5, to_x=0.5):
        """A sighting of two seconds. A detector never gives exactly the same box twice."""
        self.count += 1
        update = self.stage.update(Walk(who, 0, 2, from_x, to_x), self.opened_s + minute * MINUTE_S)
        box = tuple(side + self.count / 100 for side in update.crops[0].box_xyxy)
        return replace(update, crops=(replace(update.crops[0], box_xyxy=box),))

    def see(self, who, minute, *path, camera="shop"):
        return self.stage.store(camera, self.update(who, minute, *path))[0]

    def listed(self):
        return [found.sighting for found in Site(self.site.folder).sightings()]


def test_what_looks_exactly_the_same_ten_minutes_later_is_a_fixture(shop):
    first, second = shop.see(RACK, 0), shop.see(RACK, 5)
    assert shop.listed() == [first, second]
    third, visitor = shop.see(RACK, 11), shop.see(VISITOR, 12, 0.1, 0.9)
    fourth = shop.see(RACK, 13)
    (fixture,) = shop.site.fixtures()
    assert (fixture.sightings, fixture.marked) == ((first, second, third, fourth), ())
    assert shop.listed() == [visitor]
    assert [person.sightings for person in shop.site.people()] == [(visitor,)]
    assert [match.sighting for match in shop.site.search(sightings=[first])] == [visitor]


def test_a_fixture_does_not_hide_others_in_its_place_or_its_like_elsewhere(shop):
    shop.site.mark_not_a_person([shop.see(RACK, 0)])
    kept = [
        shop.see(VISITOR, 1),
        shop.see(RACK, 2, 0.2, 0.2),
        shop.see(RACK, 3, camera="hall"),
        shop.see(RACK, 4, 0.1, 0.9),
    ]
    assert shop.listed() == kept


@pytest.mark.parametrize("walk", [(0, 0.1, 0.5), (1, 0.5, 0.1)])
def test_someone_who_was_seen_walking_there_is_no_fixture_however_still(shop, walk):
    seen = [shop.see(CLERK, *walk), *(shop.see(CLERK, minute) for minute in (2, 20, 120))]
    assert shop.listed() == seen


def test_the_same_footage_given_twice_teaches_nothing(shop):
    for minute in (0, 20, 40):
        shop.count = 0
        shop.see(CLERK, minute)
    assert len(shop.listed()) == 3


def test_an_open_sighting_comes_back_when_it_walks_away(shop):
    shop.site.mark_not_a_person([shop.see(CLERK, 0)])
    (sighting,) = shop.stage.store("shop", replace(shop.update(CLERK, 1), open=True))
    assert shop.listed() == []
    shop.stage.store("shop", replace(shop.update(CLERK, 1, 0.5, 0.9), revision=2))
    assert shop.listed() == [sighting]


def test_what_is_held_or_in_a_case_is_never_left_out_by_the_site_itself(shop):
    held, probe = shop.see(RACK, 0), shop.see(RACK, 0.5)
    shop.site.holds.add([held], reason="case 7", expires="30d")
    shop.site.cases.open("case 8", sightings=[probe])
    for minute in (1, 20):
        shop.see(RACK, minute)
    assert shop.listed() == [held, probe]


def test_not_a_person_teaches_is_audited_and_can_be_taken_back(shop):
    first, second = shop.see(RACK, 0), shop.see(RACK, 1)
    assert shop.site.mark_not_a_person([second], reason="a rack") == [first, second]
    third = shop.see(RACK, 2)
    assert shop.listed() == [] and len(shop.site.crops(first)) == 1
    assert shop.site.acting_as("ann").mark_a_person([second]) == [first, second, third]
    later = [shop.see(RACK, minute) for minute in (30, 60)]
    assert shop.listed() == [first, second, third, *later]
    undone, done = shop.site.audit.entries(limit=2)
    assert (done.action, done.reason) == ("not a person", "a rack")
    assert done.details == {"sightings": [second], "others": [first]}
    assert (undone.action, undone.user) == ("a person", "ann")


def test_the_latest_word_on_a_thing_decides_its_new_sightings(shop):
    first, second = shop.see(RACK, 0), shop.see(RACK, 1)
    shop.site.mark_a_person([first])
    shop.site.mark_not_a_person([second])
    shop.see(RACK, 2)
    assert shop.listed() == [first]


def test_a_mark_with_an_unknown_sighting_changes_nothing(shop):
    first = shop.see(RACK, 0)
    with pytest.raises(MissingError, match="no sighting 99"):
        shop.site.mark_not_a_person([first, 99])
    assert shop.listed() == [first] and not shop.site.audit.entries(action="not a person")


def test_a_fixtures_sightings_are_erased_like_any_other(shop):
    shop.site.mark_not_a_person([shop.see(RACK, 0)])
    (fixture,) = shop.site.fixtures()
    assert shop.site.erase(camera="shop", reason="closing").sightings == list(fixture.sightings)
    assert shop.site.fixtures() == []


def test_the_commands_mark_list_and_undo(shop, capsys):
    sighting, site = shop.see(RACK, 0), ["--site", str(shop.site.folder)]
    assert run(["not-a-person", str(sighting), *site]) == 0
    assert capsys.readouterr().out == f"Left out: {sighting}.\n"
    assert run(["fixtures", "--json", *site]) == 0
    (fixture,) = json.loads(capsys.readouterr().out)["fixtures"]
    assert (fixture["camera"], fixture["marked"]) == ("shop", [sighting])
    assert run(["not-a-person", str(sighting), "--undo", *site]) == 0
    assert run(["fixtures", *site]) == 0
    assert capsys.readouterr().out == f"Brought back: {sighting}.\nNo fixtures.\n"
