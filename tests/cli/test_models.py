import io
import json
import sqlite3
import sys
from contextlib import closing

import pytest

from ssf_reid.cli import models
from ssf_reid.cli.app import run
from ssf_reid.models import catalogue, download
from tests.released.copies import copy_released
from tests.running import Terminal


@pytest.fixture(autouse=True)
def on_offer(release, monkeypatch):
    """Every test here can reach the stand-in server only."""
    monkeypatch.setattr(models, "RELEASES", {release.name: release})


def offer(monkeypatch, site, keyboard):
    """What a person sees when about to index into a site."""
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdin", keyboard)
        patched.setattr(sys, "stderr", screen := Terminal())
        models.offer_intel(site)
    return screen.getvalue()


def test_an_added_model_is_listed_and_a_damaged_one_does_not_hide_the_rest(
    models_folder, capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    path = str(catalogue.built_in_model("embedder").path)
    stated = ["--size", "64x128", "--channels", "bgr", "--scaling", "raw", "--licence", "MIT"]
    assert run(["models", "add", path, "--name", "mine", *stated]) == 0
    added = capsys.readouterr().out
    assert "reindex mine" in added and "order was not checked" in added
    (models_folder / "broken").mkdir()
    (models_folder / "broken" / "model.json").write_text("{")
    assert run(["models", "--json"]) == 1
    said = capsys.readouterr()
    listed = {m["name"]: m for m in json.loads(said.out)["models"] if m["kind"] == "embedder"}
    assert {name: (m["state"], m["licence"]) for name, m in listed.items()} == {
        "built-in": ("default", "research and evaluation only"),
        "intel-0277": ("not pulled", "Apache-2.0"),
        "mine": ("ready", "MIT"),
    }
    assert listed["mine"]["ms"] is not None
    assert said.err.count("\n") == 1
    assert "broken" in said.err


@pytest.mark.parametrize(
    ("call", "status", "said"),
    [
        (["pull", "yolo"], 2, "choose from intel-0277"),
        (["pull", "--from", "nowhere"], 1, "nowhere is not a folder"),
        (["add", "missing.onnx"], 1, "no file missing.onnx"),
        (["--device", "GPU.7"], 1, "no device 'GPU.7'"),
    ],
)
def test_a_wrong_call_gets_one_line(call, status, said, capsys):
    assert run(["models", *call]) == status
    [line] = capsys.readouterr().err.splitlines()
    assert said in line


def test_pull_downloads_once(release, zoo, capsys):
    for _ in range(2):
        assert run(["models", "pull", "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == {"pulled": [release.name], "failures": []}
        (zoo / release.files[0].name).unlink(missing_ok=True)


@pytest.mark.parametrize(("answer", "pulled"), [("y\n", True), ("n\n", False), ("\n", False)])
def test_the_offer_is_made_once_and_only_a_yes_downloads(
    answer, pulled, release, tmp_path, monkeypatch
):
    assert "Download them" in offer(monkeypatch, tmp_path / "site", Terminal(answer))
    assert not offer(monkeypatch, tmp_path / "site", Terminal("y\n"))
    assert download.is_pulled(release) == pulled


def test_a_script_is_not_asked(release, tmp_path, monkeypatch):
    assert not offer(monkeypatch, tmp_path / "site", io.StringIO("y\n"))
    assert not download.is_pulled(release)


def test_a_failed_download_does_not_stop_the_indexing(release, zoo, tmp_path, monkeypatch):
    (zoo / release.files[1].name).unlink()
    assert "Going on" in offer(monkeypatch, tmp_path / "site", Terminal("y\n"))


@pytest.mark.data
@pytest.mark.parametrize(("channels", "doubted"), [("bgr", False), ("rgb", True)])
def test_a_wrong_channel_order_shows_on_the_sites_own_crops(
    channels, doubted, data, tmp_path, capsys
):
    """The released site's sightings are given two crops each of a real person."""
    site = copy_released(tmp_path).site
    with closing(sqlite3.connect(site / "site.db")) as db, db:
        for best in db.execute("SELECT * FROM crops").fetchall():
            shots = sorted(data.glob(f"ward/{best[0]:04}_c1_*.jpg"))
            for rank, shot in enumerate((shots[0], shots[-1])):
                crop = (best[0], rank, *best[2:-1], shot.read_bytes())
                db.execute(f"REPLACE INTO crops VALUES (?{', ?' * 13})", crop)
    path = str(catalogue.built_in_model("embedder").path)
    stated = ["--size", "64x128", "--channels", channels, "--scaling", "raw"]
    assert run(["models", "add", path, *stated, "--site", str(site)]) == 0
    said = capsys.readouterr().out
    assert "separates 13 of the site's sightings" in said
    assert ("add it again with --channels bgr" in said) == doubted
