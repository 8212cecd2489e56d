import io
import json
import time

import pytest

from ssf_reid.cli.app import run
from ssf_reid.times import DAY_S
from tests.footage import Walk
from tests.running import Terminal
from tests.staging import LEFT_HALF, PASSWORD


@pytest.fixture
def ssf(stage, capsys):
    """Runs a command on a site of three sightings, and gives its status, output and complaints."""
    for person in (1, 2, 1):
        stage.live(person)

    def command(*arguments):
        return run([*map(str, arguments), "--site", str(stage.site.folder)]), *capsys.readouterr()

    return command


@pytest.mark.parametrize(
    ("stdin", "status", "left"),
    [(io.StringIO("y\n"), 2, 3), (Terminal("\n"), 1, 3), (Terminal("y\n"), 0, 1)],
)
def test_erase_shows_what_will_go_and_asks(ssf, stage, monkeypatch, stdin, status, left):
    stage.site.mark(1, same=[3])
    monkeypatch.setattr("sys.stdin", stdin)
    ended, _, said = ssf("erase", "--same-as", 1)
    assert "Would erase 2 sightings" in said
    assert "Out of reach: source files" in said
    assert (ended, len(stage.site.sightings())) == (status, left)


def test_erase_fails_when_a_hold_keeps_part_of_it(ssf):
    assert "case 7" in ssf("holds", "--sighting", 2, "--reason", "case 7")[1]
    status, printed, _ = ssf("erase", "--camera", "door", "--yes", "--json")
    assert (status, json.loads(printed)["held"]) == (1, [2])


def test_commands_are_logged_with_their_reasons(ssf, stage):
    commands = {
        "search": ("search", "--sighting", 1),
        "watch": ("watch", "--sighting", 1, "--expires", "1h"),
        "export": ("export", stage.folder / "case.zip", "--confirmed", 1),
        "setting": ("retention", 7),
        "erase": ("erase", "--sighting", 1, "--yes"),
    }
    for action, arguments in commands.items():
        assert ssf(*arguments, "--reason", f"to {action}")[0] == 0
    entries = json.loads(ssf("audit", "--json")[1])["entries"][::-1]
    wanted = [*((action, f"to {action}") for action in commands), ("watch ended", "to erase")]
    assert [(e["action"], e["reason"]) for e in entries] == wanted
    assert {entry["via"] for entry in entries} == {"local"}


def test_users_and_tokens_are_made_and_revoked(ssf, stage, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"short\n{PASSWORD}\n"))
    assert [ssf("users", "add", "ada", "--role", "operator")[0] for _ in range(2)] == [2, 0]
    assert stage.site.credentials.sign_in("ada", PASSWORD)
    token = ssf("tokens", "add", "ada")[1].strip()
    assert stage.site.credentials.holder(token, "token").role == "operator"
    ssf("tokens", "revoke", json.loads(ssf("tokens", "--json")[1])["tokens"][0]["token"])
    assert stage.site.credentials.holder(token, "token") is None


def test_erase_takes_only_what_it_showed(ssf, stage, monkeypatch):
    monkeypatch.setattr("sys.stdin", Terminal())
    monkeypatch.setattr("typer.confirm", lambda *_, **__: stage.live(5))
    status, _, said = ssf("erase", "--camera", "door")
    assert (status, [sighting.sighting for sighting in stage.site.sightings()]) == (0, [4])
    assert "as you were not shown them: 4" in said


def test_erase_finds_what_lies_under_a_mask(ssf, stage):
    (under, _), _ = stage.recorded("hall", [Walk(1, 0, 1, 0.2, 0.25), Walk(2, 0, 1, 0.7, 0.8)], 1)
    assert "No sighting lies" in ssf("erase", "--masked", "--yes")[2]
    stage.site.footage.set_regions("hall", masks=LEFT_HALF, ignore=[])
    assert json.loads(ssf("erase", "--masked", "--yes", "--json")[1])["sightings"] == [under]


def test_a_shorter_retention_says_what_goes_and_asks_at_a_terminal(ssf, stage, monkeypatch):
    stage.live(5, time.time() - 10 * DAY_S)
    assert json.loads(ssf("retention", 7, "--dry-run", "--json")[1])["sightings"] == 1
    monkeypatch.setattr("sys.stdin", Terminal("n\ny\n"))
    status, _, said = ssf("retention", 7)
    assert (status, stage.site.retention.days()) == (1, 30) and "removes 1 sighting" in said
    assert "Removed 1 sighting" in ssf("retention", 7)[1]


def test_restore_asks_only_when_something_would_be_lost(ssf, stage, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    file = stage.folder / "Zoë's backup"
    assert "Backed up 3 sightings" in ssf("backup", file)[1]
    assert ssf("restore", file)[0] == 0
    stage.live(5)
    status, _, said = ssf("restore", file)
    assert (status, len(stage.site.sightings())) == (2, 4) and "1 newer sighting: 4" in said
    assert json.loads(ssf("restore", file, "--yes", "--json")[1])["dropped"] == [4]
