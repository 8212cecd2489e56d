import json
import time

import pytest

from ssf_reid import InputError
from ssf_reid.cli.app import run
from ssf_reid.errors import MissingError
from ssf_reid.pictures import read_picture
from ssf_reid.storage import cases, database
from ssf_reid.times import DAY_S
from tests.footage import portrait
from tests.staging import found_in


@pytest.fixture
def site(stage):
    """Sightings 1, 2 and 3 are one person, and 4 and 5 are others."""
    for n, person in enumerate((1, 1, 1, 2, 3)):
        stage.live(person, time.time() - 600 + 60 * n)
    return stage.site


def test_a_colleague_finds_the_marks_and_notes_and_can_undo_a_mark(site):
    ada, bo = site.acting_as("ada"), site.acting_as("bo")
    case = ada.cases.open("theft", sightings=[1]).case
    ada.cases.mark(case, same=[2], different=[4])
    ada.cases.add_note(case, "Red coat\r\nLeft by the door")
    found = bo.cases.get(case)
    assert (found.confirmed, found.rejected, site.confirmed(1)) == ([1, 2], [4], [1, 2])
    assert [(note.user, note.text) for note in found.notes] == [
        ("ada", "Red coat\nLeft by the door")
    ]
    assert 4 not in [match.sighting for match in bo.search_case(case)[0]]

    bo.cases.unmark(case, [2, 4])
    assert site.confirmed(1) == [1]
    assert 4 in [match.sighting for match in site.search(sightings=[1])]
    log = [(e.user, e.action, e.reason) for e in site.audit.entries() if "case" in e.details]
    assert log[::-1] == [
        *(("ada", action, "theft") for action in ("case opened", "mark", "case changed")),
        *(("bo", action, "theft") for action in ("search", "mark undone")),
    ]


def test_a_second_case_from_the_same_sighting_knows_the_marks_and_can_reverse_them(site):
    site.cases.mark(site.cases.open("first", sightings=[1]).case, same=[2], different=[3])
    second = site.cases.open("second", sightings=[2])
    assert (second.confirmed, second.rejected) == ([2, 1], [3])
    assert site.cases.mark(second.case, same=[3]).rejected == []
    assert site.confirmed(1) == [1, 2, 3]


def test_undoing_the_first_mark_of_a_photos_case_keeps_the_others_joined(site):
    case = site.cases.open("theft", photos=[portrait(1)]).case
    for sighting in (4, 1, 2):
        site.cases.mark(case, same=[sighting])
    site.cases.mark(case, different=[5])
    assert site.cases.unmark(case, [4]).confirmed == [1, 2]
    assert (site.confirmed(4), site.confirmed(2)) == ([4], [1, 2])
    assert (site.cases.marked_person([1]).rejected, site.cases.marked_person([4]).rejected) == (
        [5],
        [],
    )


def test_a_marked_sighting_that_is_erased_leaves_the_case_working(site):
    case = site.cases.open("theft", sightings=[1]).case
    site.cases.mark(case, same=[2], different=[4])
    site.erase([1, 4])
    assert [match.sighting for match in site.search_case(case)[0]][:2] == [2, 3]


def test_a_failed_mark_changes_nothing(site):
    case = site.cases.open("theft", sightings=[1]).case
    with pytest.raises(InputError, match="no sighting 99"):
        site.cases.mark(case, same=[2], different=[99])
    assert (site.cases.get(case).confirmed, site.audit.entries(action="mark")) == ([1], [])


def test_a_case_expires_unless_a_hold_keeps_it(site):
    plain, held = (site.cases.open("theft", sightings=[n], expires="1h").case for n in (1, 4))
    site.holds.add([4], "court")
    with database.opened(site.folder) as db:
        for case in (plain, held):
            cases.set_expiry(db, case, time.time() - 1)
        assert cases.expired_cases(db, time.time()) == [plain]
    assert [found.case for found in site.cases.all()] == [held]
    with pytest.raises(InputError, match="on hold"):
        site.cases.delete(held)


def test_a_wrong_photo_is_removed_and_a_blank_reason_refused(site):
    saved = site.cases.open("theft", photos=[portrait(1), portrait(2)])
    assert site.cases.remove_photo(saved.case, saved.photos[0]).photos == saved.photos[1:]
    with pytest.raises(InputError, match="a reason"):
        site.cases.change(saved.case, reason="  ")


def test_a_case_by_command(site, capsys, tmp_path):
    def command(*words):
        assert run([*map(str, words), "--site", str(site.folder), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    case = command("cases", "open", "--sighting", 1, "--reason", "theft")["case"]
    assert command("cases", "search", case)["matches"][1]["sighting"] in (2, 3)
    command("cases", "mark", case, "--same", 2, "--same", 4)
    for name, *options in (["matches.png"], ["journey.png", "--journey"]):
        command("cases", "search", case, "--sheet", tmp_path / name, *options)
        assert read_picture(tmp_path / name).std() > 10
    assert run(["cases", "search", str(case), "--journey", "--site", str(site.folder)]) == 0
    assert capsys.readouterr().out.split()[:3] == ["camera", "from", "until"]
    command("cases", "add", case, "--note", "Red coat")
    assert command("cases", "unmark", case, 4)["confirmed"] == [1, 2]
    assert command("export", tmp_path / "a.zip", "--case", case, "--no-blur")["sightings"] == 2
    command("cases", "delete", case)
    assert command("cases") == {"cases": []}


def test_a_case_goes_with_the_last_of_its_person_and_leaves_no_bytes(site):
    case = site.cases.open("theft", sightings=[1], photos=[portrait(1)]).case
    site.cases.mark(case, same=[2], different=[4])
    site.cases.add_note(case, "a tattoo of a heron")
    (jpeg,) = site.cases.photos(case).values()
    scraps = {jpeg[-300:-200], b"heron"}
    assert found_in(site.folder, scraps) == scraps
    assert (site.erase([1]).cases, site.erase([2]).cases, site.cases.all()) == ([], [case], [])
    assert not found_in(site.folder, scraps)


def test_a_case_says_when_retention_will_take_a_confirmed_sighting_until_it_is_held(stage):
    site, now_s = stage.site, time.time()
    (old, _), (new, _) = stage.live(1, now_s - 20 * DAY_S), stage.live(1, now_s - DAY_S)
    case = site.cases.open("case 7", sightings=[new, old])

    def days_left():
        due = site.cases.get(case.case).first_loss
        return due and round((due.timestamp() - now_s) / DAY_S)

    assert days_left() == 10
    site.holds.add([old], "case 7", expires="90d")
    assert days_left() == 29
    site.holds.add([new], "case 7", expires="90d")
    assert days_left() is None


def test_a_mark_can_be_changed_or_undone_while_no_other_sighting_is_confirmed(site):
    case = site.cases.open("theft", photos=[portrait(1)]).case
    site.cases.mark(case, different=[1])
    assert site.cases.mark(case, same=[1]).confirmed == [1]
    assert site.cases.unmark(case, [1]).marks == []


def test_the_site_keeps_a_cases_marks_when_its_first_sighting_goes(site):
    case = site.cases.open("theft", sightings=[1]).case
    site.cases.mark(case, same=[2, 3], different=[4])
    site.erase([1])
    assert (site.confirmed(2), site.cases.marked_person([3]).rejected) == ([2, 3], [4])


@pytest.mark.parametrize("slip", ["confirmed", "probed"])
def test_a_slip_that_is_undone_leaves_a_colleagues_marks_as_they_were(site, slip):
    site.mark(1, same=[2, 3], different=[5])
    if slip == "confirmed":
        case = site.cases.mark(site.cases.open("other", sightings=[4]).case, same=[1])
    else:
        case = site.cases.open("other", sightings=[1])
    assert site.cases.unmark(case.case, [1]).confirmed == [4] * (slip == "confirmed")
    assert vars(site.marks(1)) == {"same": (2, 3), "different": (5,)}


def test_a_hold_on_a_sighting_that_was_confirmed_elsewhere_keeps_the_case(site):
    site.mark(1, same=[2])
    case = site.cases.add_note(site.cases.open("theft", sightings=[1]).case, "Red coat").case
    site.holds.add([2], "court")
    assert [found.held for found in site.cases.all(sighting=2)] == [True]
    assert site.erase([1]).cases == []
    kept = site.cases.get(case)
    assert (kept.confirmed, kept.probes, len(kept.notes), kept.held) == ([2], [], 1, True)


def test_marks_cases_and_watches_outlast_the_sighting_that_they_began_from(site, stage):
    old, older = (stage.live(1, time.time() - days * DAY_S)[0] for days in (8, 9))
    site.mark(old, same=[older, 1], different=[4])
    site.mark(older, same=[2, 3])
    case = site.cases.open("theft", sightings=[old]).case
    site.watch(sightings=[older], reason="theft", expires="7d")
    site.retention.set_days(7)
    assert site.confirmed(3) == sorted(site.cases.get(case).confirmed) == [1, 2, 3]
    assert site.cases.get(case).rejected == [4]
    assert [watch.sightings for watch in site.watches()] == [(1,)]


def test_a_mark_on_a_sighting_that_does_not_exist_cannot_be_taken_back(site):
    with pytest.raises(MissingError, match="no sighting 99"):
        site.cases.unmark(site.cases.open("theft", sightings=[1]).case, [99])


def test_confirming_one_sighting_and_rejecting_another_at_once_parts_them(site):
    site.mark(2, same=[1, 3])
    site.cases.mark(site.cases.open("theft", sightings=[1]).case, same=[2], different=[3])
    assert site.confirmed(2) == [1, 2]


def test_a_cases_search_names_the_words_that_it_did_not_use(site, capsys, monkeypatch):
    case = site.cases.open("theft", wearing="red top, limping").case
    monkeypatch.setattr("ssf_reid.site.search.find_wearing", lambda *_: [])
    assert run(["cases", "search", str(case), "--site", str(site.folder)]) == 0
    assert "Not used: limping" in capsys.readouterr().err


def test_a_description_that_would_fail_every_search_is_refused(site):
    case = site.cases.open("theft", sightings=[1]).case
    with pytest.raises(InputError, match="Name clothes"):
        site.cases.change(case, wearing="a tall man")
    assert site.search_case(case)[0]


@pytest.mark.parametrize("months", ["6m", "6M", " 3 m"])
def test_what_may_mean_months_is_not_taken_as_minutes(site, months):
    for keep in (
        lambda: site.cases.open("theft", sightings=[1], expires=months),
        lambda: site.holds.add([1], "court", expires=months),
        lambda: site.sightings(since=months.upper()),
    ):
        with pytest.raises(InputError, match="minutes or months"):
            keep()
    assert site.cases.open("theft", sightings=[1], expires="6min").confirmed == [1]
    assert len(site.sightings(since="30m")) == 5
