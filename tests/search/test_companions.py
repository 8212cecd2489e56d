import json
import time

import numpy as np
import pytest

from ssf_reid.cli.app import run
from ssf_reid.errors import MissingError
from ssf_reid.search.companions import together_s
from ssf_reid.storage.paths import StoredPath
from tests.footage import Walk


def path(from_x, to_x, y=200, height=100, clock=0):
    """Six seconds in a straight line."""
    rows = [(at_s, 0, x - 20, y - height, x + 20, y) for at_s, x in ((0, from_x), (6, to_x))]
    return StoredPath(
        0, 0, "door", None, clock, 0, 6, 0, None, None, np.array(rows, "<f4").tobytes()
    )


def test_walking_side_by_side_counts_even_with_a_child():
    assert together_s(path(0, 480), path(40, 520)) == pytest.approx(6, abs=0.3)
    assert together_s(path(0, 480), path(30, 510, height=60)) > 5


@pytest.mark.parametrize(
    "other",
    [path(480, 0), path(-300, 780), path(240, 240), path(200, 680), path(0, 480, y=120),
     path(40, 520, clock=7)],
    ids=["meets", "overtakes", "stands", "is far ahead", "is far behind", "is on another clock"],
)  # fmt: skip
def test_a_passer_by_is_no_companion(other):
    assert together_s(path(0, 480), other) == 0


def test_two_who_only_stand_near_each_other_are_not_companions():
    assert together_s(path(0, 2), path(40, 42)) == 0


def test_company_in_several_cameras_comes_before_longer_company_in_one(stage, capsys):
    def walk(camera, at_s, lasts_s, *people):
        walks = [Walk(p, 0, lasts_s, 0.1 + 0.15 * n, 0.7 + 0.15 * n) for n, p in enumerate(people)]
        origin_s = time.time() - 900 + at_s
        return stage.store(camera, *(stage.update(one, origin_s) for one in walks))

    door, hall, yard = (
        walk("door", 0, 3, 1, 2),
        walk("hall", 60, 3, 1, 2),
        walk("yard", 99, 8, 1, 3),
    )
    stage.site.mark(door[0], same=[hall[0], yard[0]])
    stage.site.mark(door[1], same=[hall[1]])
    asked = ["companions", str(hall[0]), "--site", str(stage.site.folder), "--reason", "theft"]
    assert run([*asked, "--json"]) == 0
    first, second = json.loads(capsys.readouterr().out)["companions"]
    assert (first["sightings"], first["cameras"]) == ([door[1], hall[1]], ["door", "hall"])
    assert second["sightings"] == [yard[1]] and second["together_s"] > first["together_s"]
    assert run(asked) == 0 and "door, hall" in capsys.readouterr().out
    assert [entry.reason for entry in stage.site.audit.entries(action="search")] == ["theft"] * 2
    with pytest.raises(MissingError):
        stage.site.companions(999)
