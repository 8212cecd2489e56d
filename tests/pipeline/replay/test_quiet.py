import json

import pytest

from benchmarks.encoding import encode
from ssf_reid import ReidError, Site
from ssf_reid.cli.app import run
from ssf_reid.pipeline.replay import indexer
from tests.blocks import NOON
from tests.stillness import Visit, pictures

VISITS = [Visit(12.5, 14.5, 100), Visit(29, 50, 100, 2, standing_s=(30, 49))]


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """With a keyframe every 4 s, one visit falls between two, and one stands through five."""
    path = tmp_path_factory.mktemp("clip") / "door.ts"
    return encode(path, pictures(VISITS, 53, (320, 160), 10), 10, "libx264", {"g": "40"})


@pytest.fixture(scope="module")
def indexed(clip, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("indexed") / "site")
    return site, site.index([clip], start=NOON).files[0]


def facts(site):
    return [(s.start, s.end, s.offset_s, s.box) for s in site.sightings()]


def test_skipping_loses_neither_a_brief_visit_nor_someone_who_stands_still(indexed):
    site, file = indexed
    assert file.skipped_s > 20  # More than lies between the visits.
    for sighting, visit in zip(site.sightings(), VISITS, strict=True):
        assert (sighting.start - NOON).total_seconds() == pytest.approx(visit.start_s, abs=0.45)
        assert (sighting.end - NOON).total_seconds() == pytest.approx(visit.end_s, abs=0.45)
    last_frame = int(list(site.mot())[-1].split(",")[0])
    assert last_frame == round((sighting.end - NOON).total_seconds() * 10) + 1


def test_every_frame_skips_nothing(clip, tmp_path, capsys):
    assert run(["index", str(clip), "--every-frame", "--json", "--site", str(tmp_path / "s")]) == 0
    (file,) = json.loads(capsys.readouterr().out)["files"]
    assert (file["skipped_s"], file["sightings"]) == (0, 2)


def test_a_run_interrupted_in_a_skipped_stretch_picks_up_with_the_same_result(
    indexed, clip, tmp_path, monkeypatch
):
    site, take_in, stopped = Site(tmp_path / "site"), indexer.take_in, []

    def failing(db, folder, batch):
        take_in(db, folder, batch)
        if batch.bookmark and batch.bookmark.number > 200:
            stopped.append(batch.bookmark)
            raise OSError("the power went")

    with monkeypatch.context() as patch, pytest.raises(ReidError, match="the power went"):
        patch.setattr(indexer, "take_in", failing)
        site.index([clip], start=NOON)
    (file,) = site.index([clip]).files
    assert stopped[0].anchor.still and facts(site) == facts(indexed[0])
    assert 0 < file.skipped_s < indexed[1].skipped_s


def test_a_file_that_grows_in_a_still_stretch_gives_the_same_result(indexed, clip, tmp_path):
    site, growing, whole = Site(tmp_path / "site"), tmp_path / "door.ts", clip.read_bytes()
    growing.write_bytes(whole[: len(whole) * 45 // 100])
    assert 20 < site.index([growing], start=NOON).files[0].duration_s < 29
    growing.write_bytes(whole)
    site.index([growing])
    assert facts(site) == facts(indexed[0])


def test_stages_on_threads_of_their_own_give_the_same_result(indexed, clip, tmp_path):
    site, settings = Site(tmp_path / "site"), tmp_path / "pipeline.toml"
    settings.write_text('wiring.threads = [["detect", "track"], ["crop", "describe"], ["link"]]')
    site.index([clip], start=NOON, pipeline=settings)
    assert facts(site) == facts(indexed[0])
