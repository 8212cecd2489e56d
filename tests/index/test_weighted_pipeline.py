from pathlib import Path

import numpy as np

from ssf_reid import Site
from ssf_reid.evaluation.votes import PAPER
from ssf_reid.index.voting import WeightedIndex
from ssf_reid.pipeline.config import Pipeline
from ssf_reid.tables import read_tables, settings_from
from tests.footage import Walk, film, portrait

FILE = Path(__file__).parents[2] / "pipelines" / "weighted-index.toml"


def test_the_file_holds_the_configuration_that_eval_measures():
    pipeline = settings_from(Pipeline, read_tables(FILE), FILE)
    assert (pipeline.describe.blocks, pipeline.vote.lists) == (PAPER.blocks, PAPER.voting)


def test_it_finds_each_walker_in_video_by_the_votes_of_stripes(tmp_path, monkeypatch):
    asked, votes = [], WeightedIndex.votes

    def watched(index, probe):
        asked.append((index.codewords.shape, votes(index, probe)))
        return asked[-1][1]

    monkeypatch.setattr(WeightedIndex, "votes", watched)
    people = {"door": 0, "hall": 1, "yard": 2}
    clips = [film(tmp_path / f"{name}.mp4", [Walk(n, 0, 2)], 2) for name, n in people.items()]
    site = Site(tmp_path / "site")
    site.index(clips, pipeline=FILE)
    for name, person in people.items():
        (best,) = site.search(portrait(person), crop=True, top=1)
        assert best.camera == name
    shapes, cast = zip(*asked, strict=True)
    assert set(shapes) == {(1, 5, 20, 27)}
    # Votes only make a shortlist, so they need be right only on the whole.
    right = np.array([[s.camera == name for s in site.sightings()] for name in people])
    assert np.array(cast)[right].mean() > 2 * np.array(cast)[~right].mean()
