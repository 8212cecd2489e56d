"""There is a way back from a mistake, and a warning where one is likely."""

import json
from datetime import timedelta

import pytest

from ssf_reid import UsageError
from ssf_reid.cli.app import run
from tests.blocks import NOON, TOP_LANE, Block, film, shows

DOOR, HALL = [Block(0, 0, 5), Block(1, 1, 6), Block(2, 2, 7)], [Block(3, 0, 4), Block(4, 3, 7)]


@pytest.fixture
def door(tmp_path):
    return film(tmp_path / "both" / "a.mp4", DOOR, 0, 8)


@pytest.fixture
def hall(tmp_path):
    return film(tmp_path / "both" / "b.mp4", HALL, 0, 8, view=1)


def cameras(site):
    return {site.seen()[s.sighting][0]: s.camera for s in site.sightings()}


@pytest.mark.parametrize("same_start", [False, True])
def test_two_cameras_under_one_name_are_warned_of_and_can_be_parted(site, door, hall, same_start):
    if same_start:
        site.index({"all": door}, start=NOON)
    report = site.index({"all": hall if same_start else hall.parent}, start=NOON)
    assert "different views" in report.warnings[0] and len(site.seen()) == 5
    held = site.number_of(3)
    site.holds.add([held], "a case")
    site.erase([site.number_of(4)], reason="asked")

    report = site.index({"door": door, "hall": hall}, start=NOON)
    assert any("as the camera 'all'" in w and "--redo" in w for w in report.warnings)
    report = site.index({"door": door, "hall": hall}, start=NOON, redo=True, reason="wrong name")
    assert cameras(site) == {0: "door", 1: "door", 2: "door", 3: "hall"} and not report.warnings
    assert shows(site, [*DOOR, HALL[0]]) and site.number_of(3) == held
    assert site.cameras() == ["door", "hall"]
    (entry,) = site.audit.entries(action="redo")
    assert (entry.reason, entry.details["count"], entry.details["kept"]) == (
        "wrong name",
        3,
        [held],
    )


def test_one_cameras_files_get_no_warning(site, tmp_path):
    for start_s in (0, 4):
        film(tmp_path / "door" / f"{start_s}.mp4", DOOR, start_s, start_s + 4)
    assert not site.index([tmp_path / "door"]).warnings


def test_new_zones_are_said_not_to_apply_until_a_redo_which_keeps_marked_sightings(site, door):
    site.index({"door": door}, start=NOON)
    marked = [site.number_of(person) for person in (1, 2)]
    site.mark(marked[0], different=marked[1:])
    zones = f"cameras.door.ignore = {TOP_LANE}"
    (warning,) = site.index({"door": door}, zones).warnings
    assert "ignored zones are not applied" in warning and shows(site, DOOR)
    assert not site.index({"door": door}, zones, redo=True).warnings
    assert shows(site, DOOR[1:]) and sorted(site.seen()) == sorted(marked)
    assert not site.index({"door": door}, zones).warnings


def test_a_mask_for_a_camera_that_is_not_there_is_never_dropped_in_silence(site, door):
    masks = f"cameras.Door.masks = {TOP_LANE}\ncameras.gate.masks = {TOP_LANE}"
    misspelt, absent = site.index({"door": door}, masks, start=NOON).warnings
    assert "'Door'" in misspelt and "applied to 'door'" in misspelt
    assert "'gate'" in absent and "not applied" in absent
    assert shows(site, DOOR[1:]) and "Door" not in site.cameras()


def test_a_redo_of_one_segment_keeps_those_who_cross_its_ends_whole(site, tmp_path):
    blocks = [Block(0, 1, 7), Block(1, 6, 13)]
    names = [tmp_path / "door" / f"20260314_1200{at_s:02}.mp4" for at_s in (0, 5, 10)]
    for n, name in enumerate(names):
        film(name, blocks, 5 * n, 5 * n + 5)
    site.index([names[0].parent])
    site.index({"door": names[1]}, redo=True)
    assert shows(site, blocks)


def test_a_forgotten_recording_is_new_again(site, door):
    site.index({"dor": door}, start=NOON - timedelta(days=1))
    assert site.forget("dor").sightings == [1, 2, 3]
    assert not (site.sightings() or site.recordings() or site.cameras())
    assert site.index({"door": door}, start=NOON).files[0].state == "new" and shows(site, DOOR)


def test_forgetting_respects_holds_and_erasures_unless_told_to_lift_those(site, door):
    site.index({"door": door}, start=NOON)
    held = site.number_of(0)
    site.holds.add([held], "a case")
    site.erase([site.number_of(1)], reason="asked")
    assert site.forget("door", file="a.mp4").kept == [held] == list(site.seen())
    assert [recording.state for recording in site.recordings()] == ["forgotten"]
    site.index({"door": door})
    assert shows(site, [DOOR[0], DOOR[2]])

    with pytest.raises(UsageError, match="reason"):
        site.forget("door", lift_erasures=True)
    site.forget("door", lift_erasures=True, reason="the wrong person was erased")
    site.index({"door": door})
    assert shows(site, DOOR) and site.number_of(0) == held
    assert site.audit.entries(action="forget")[0].details["erasures_lifted"] == 1


def test_the_commands_list_redo_and_forget(site, door, capsys):
    def command(*words):
        return run([*map(str, words), "--site", str(site.folder)]), *capsys.readouterr()

    settings = ("--pipeline", site.pipeline_file())
    command("index", f"dor={door}", *settings)
    assert "warning: a.mp4 was already indexed as" in command("index", f"door={door}", *settings)[2]
    command("index", f"door={door}", "--redo", *settings)
    (listed,) = json.loads(command("recordings", "--json")[1])["recordings"]
    assert (listed["camera"], listed["state"], listed["sightings"]) == ("door", "indexed", 3)
    assert command("forget", "door")[0] == 2 and site.sightings()
    assert command("forget", "door", "--yes")[1] == "Forgot 1 recording of door, and 3 sightings.\n"


@pytest.mark.parametrize("parting", ["retime the first", "retime the second", "rename both"])
def test_someone_erased_stays_out_of_an_overlapping_export_that_is_moved(site, tmp_path, parting):
    """The second export's name is a second late, so the erasure's times are not quite its own."""
    people = [Block(0, 3, 7), Block(1, 4, 8)]
    first = film(tmp_path / "door" / "20260314_120000.mp4", people, 0, 9)
    second = film(tmp_path / "door" / "20260314_120003.mp4", people, 2, 10, crf="26")
    site.index([first.parent])
    site.erase([site.number_of(0)], reason="asked")
    if parting == "rename both":
        site.index({"a": first, "b": second}, redo=True)
    else:
        moved = first if "first" in parting else second
        site.retime("door", file=moved.name, start=NOON + timedelta(hours=1))
        site.index({"door": second}, redo=True)
    assert site.counts() == {1: 2}


@pytest.mark.parametrize("erased", [0, 1])
def test_the_unerased_part_of_a_split_sighting_is_found_again(site, tmp_path, erased):
    parts = [Block(0, 0.4, 5.4), Block(0, 5.4, 11)]
    site.index([path := film(tmp_path / "door.mp4", [Block(0, 0.4, 11)], 0, 12)], start=NOON)
    site.erase([site.split(1, 5)[erased].sighting], reason="asked")
    for _ in range(2):
        site.forget("door")
        site.index([path])
        assert shows(site, [parts[1 - erased]])


def test_forgetting_names_and_logs_the_watches_and_cases_that_it_affects(site, door, hall):
    site.index({"door": door, "hall": hall}, start=NOON)
    ids = [[site.number_of(person)] for person in (0, 3)]
    case, _ = (site.cases.open("theft", sightings=one).case for one in ids)
    ended, kept = (site.watch(sightings=one, reason="theft", expires="1d").watch for one in ids)
    done = site.forget("door", reason="wrong folder")
    assert (done.watches, done.cases) == ([ended], [case])
    assert [watch.watch for watch in site.watches()] == [kept]
    (entry,) = site.audit.entries(action="watch ended")
    assert (entry.reason, entry.details["watch"]) == ("wrong folder", ended)
