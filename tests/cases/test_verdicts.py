"""What one case says of a sighting never costs another case, or a colleague, their marks."""

import random
import time

import pytest

from ssf_reid import UsageError

EVERYONE = range(1, 7)


@pytest.fixture
def site(stage):
    for n in EVERYONE:
        stage.live(n % 2, time.time() - 600 + 60 * n)
    return stage.site


def beliefs(site):
    people = [site.cases.marked_person([n]) for n in EVERYONE]
    return people, [(case.confirmed, case.rejected) for case in site.cases.all()]


@pytest.mark.parametrize("seed", range(8))
def test_any_slip_that_is_undone_leaves_the_site_as_it_was(site, seed):
    rng = random.Random(seed)
    a, b, c, d, e, f = rng.sample(EVERYONE, 6)
    site.cases.mark(site.cases.open("first", sightings=[a]).case, same=[b, c], different=[d])
    site.mark(rng.choice([a, b, c]), same=[e])
    site.mark(f, same=[d])
    probe = rng.choice(EVERYONE)
    case = site.cases.open("second", sightings=[probe]).case
    before = beliefs(site)
    for slip in rng.sample([n for n in EVERYONE if n != probe], 3):
        wrong = "different" if slip in site.confirmed(probe) else "same"
        site.cases.mark(case, **{wrong: [slip]})
        assert beliefs(site) != before
        site.cases.unmark(case, [slip])
        assert beliefs(site) == before


def test_a_slip_outside_any_case_that_is_undone_gives_the_case_its_mark_back(site):
    site.cases.mark(site.cases.open("first", sightings=[1]).case, same=[3])
    site.mark(1, different=[3])
    site.unmark(1, [3])
    assert site.confirmed(1) == [1, 3]


def test_only_a_case_takes_back_its_own_mark_and_then_it_stays_away(site):
    first, second = (site.cases.open(name, sightings=[1]).case for name in ("first", "second"))
    site.cases.mark(first, same=[3])
    for undo in (lambda: site.cases.unmark(second, [3]), lambda: site.unmark(1, [3])):
        with pytest.raises(UsageError, match=f"marked in case {first}"):
            undo()
    assert site.confirmed(1) == [1, 3] and not site.audit.entries(action="mark undone")
    site.cases.mark(second, different=[3])
    site.cases.unmark(first, [3])
    assert site.cases.marked_person([1]).rejected == [3]
    site.cases.unmark(second, [3])
    assert vars(site.marks(3)) == {"same": (), "different": ()}


def test_a_deleted_cases_mark_can_be_traced_from_either_sighting_and_taken_back(site):
    kept, deleted = (site.cases.open("theft", sightings=[n]).case for n in (1, 2))
    site.cases.mark(deleted, same=[1])
    site.cases.delete(deleted)
    assert site.audit.entries(action="mark", sighting=2)[0].details["same"] == [1]
    assert site.cases.unmark(kept, [2]).confirmed == [1]


@pytest.mark.parametrize("seed", range(8))
def test_cases_marks_and_people_agree_whatever_colleagues_say(site, seed):
    rng = random.Random(seed)
    opened = [site.cases.open("theft", sightings=[n]).case for n in rng.sample(EVERYONE, 2)]
    for _ in range(10):
        one, other = rng.sample(EVERYONE, 2)
        said, case = {rng.choice(["same", "different"]): [one]}, rng.choice([*opened, None])
        if case:
            saved = site.cases.mark(case, **said)
            assert (one in saved.confirmed) == ("same" in said)
        else:
            site.mark(other, **said)
        people = {n: site.confirmed(n) for n in EVERYONE}
        for group in [*people.values(), *(saved.confirmed for saved in site.cases.all())]:
            assert not any({*site.marks(n).different} & {*group} for n in group)
        for n, group in people.items():
            assert {tuple(people[m]) for m in group} == {tuple(group)}
            assert {site.sighting(m).person for m in group} == {site.sighting(n).person}


def test_an_overruled_confirmation_is_named_and_stays_out_until_it_is_made_again(site):
    ada = site.cases.mark(site.cases.open("first", sightings=[1]).case, same=[3, 2]).case
    site.cases.mark(site.cases.open("second", sightings=[3]).case, different=[2])
    saved = site.cases.mark(ada, same=[5])
    assert (saved.confirmed, saved.overruled, site.confirmed(1)) == ([1, 3, 5], [2], [1, 3, 5])
    assert site.erase([1, 3, 5], dry_run=True).cases == [1, 2]
    assert site.cases.mark(ada, same=[2]).overruled == [] and site.confirmed(3) == [1, 2, 3, 5]


def test_confirming_a_strangers_sighting_does_not_join_the_two_people(site):
    site.cases.mark(site.cases.open("first", sightings=[2]).case, same=[4, 3])
    bo = site.cases.mark(site.cases.open("second", sightings=[1]).case, same=[5], different=[2])
    site.cases.mark(bo.case, same=[3])
    assert (site.confirmed(5), site.confirmed(4)) == ([1, 3, 5], [2, 4])
    assert site.cases.get(1).overruled == [3]


def test_undoing_a_slip_brings_back_a_colleagues_verdict_in_the_same_case(site):
    ada, bo = (site.acting_as(name).cases for name in ("ada", "bo"))
    case = ada.mark(ada.open("theft", sightings=[1]).case, same=[3]).case
    bo.mark(case, different=[3])
    *_, back = bo.unmark(case, [3]).marks
    assert (back.sighting, back.verdict, back.user, site.confirmed(1)) == (3, "same", "ada", [1, 3])
    assert ada.unmark(case, [3]).confirmed == [1]


def test_an_undo_that_changes_nothing_is_not_logged(site):
    site.cases.unmark(site.cases.open("theft", sightings=[1]).case, [2])
    site.unmark(1, [2])
    assert [entry.action for entry in site.audit.entries(limit=1)] == ["case opened"]


def test_a_cases_watch_leaves_a_first_match_that_proves_wrong(site):
    case = site.cases.mark(site.cases.open("theft", wearing="red top").case, same=[2, 1]).case
    site.watch(sightings=[2], reason="another matter", expires="1h")
    assert site.watch(case=case, reason="theft", expires="1h").sightings == (2,)
    site.cases.mark(case, different=[2])
    assert [watch.sightings for watch in site.watches()] == [(2,), (1,)]
