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
