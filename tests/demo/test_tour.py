import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ssf_reid import Site
from ssf_reid.cli.app import run
from ssf_reid.demo import scene, tour
from ssf_reid.errors import InputError
from ssf_reid.pictures import read_picture

SCENE = scene.load_scene()


def brief_scene():
    """Two walkers who cross in every camera at once."""
    walkers = tuple(
        replace(walker, route=tuple((camera, lane, -1.5) for camera in SCENE.cameras))
        for walker, lane in zip(SCENE.walkers, ("in", "out"), strict=False)
    )
    return replace(SCENE, duration_s=3, fps=5, walkers=walkers)


def test_the_demo_finds_its_walker_runs_again_and_spares_real_footage(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(scene, "load_scene", brief_scene)
    assert run(["demo", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert {match["camera"] for match in result["matches"][:3]} == set(SCENE.cameras)
    assert {match["walker"] for match in result["matches"]} == {"red jacket", "yellow coat"}
    assert read_picture(result["picture"]).shape[1] > 1000
    assert [path.name for path in tmp_path.iterdir()] == ["demo"]

    real = brief_scene()
    elsewhere = replace(real, cameras={"yard": real.cameras["yard"]})
    with pytest.raises(InputError, match="did not make"):
        tour.take_tour(elsewhere, Path("demo"))
    assert len(Site("demo/site").sightings()) == len(result["matches"])

    hiding = replace(real.walkers[0], route=real.walkers[0].route[:2])
    monkeypatch.setattr(
        scene, "load_scene", lambda: replace(real, walkers=(hiding,), duration_s=1.6)
    )
    assert run(["demo"]) == 1
    said = capsys.readouterr()
    assert "Found: entrance at 09:00:00, hall at 09:00:00." in said.out
    assert "not the walker in yard" in said.err


def test_a_folder_that_the_demo_did_not_make_is_left_alone(tmp_path):
    (tmp_path / "probe.jpg").write_text("mine")
    with pytest.raises(InputError, match="--folder"):
        tour.take_tour(SCENE, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_sample_probe_is_the_demos():
    sample = read_picture(Path(__file__).parents[2] / "samples" / "probe.jpg")
    assert np.abs(sample.astype(int) - tour.snapshot(SCENE)).mean() < 4
