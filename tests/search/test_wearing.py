import json
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.clips import Clip
from ssf_reid import UsageError
from ssf_reid.cli.app import run
from ssf_reid.config.query import VoteSettings
from ssf_reid.descriptors import Descriptors, unit
from ssf_reid.detection.boxes import cut
from ssf_reid.identity.space import Observations, Space
from ssf_reid.models.catalogue import built_in_model
from ssf_reid.models.clothing import ATTRIBUTES, built_in_clothing_model
from ssf_reid.models.describer import Embedder
from ssf_reid.pictures import read_picture, to_jpeg
from ssf_reid.search import wearing
from ssf_reid.search.collection import Collection
from ssf_reid.search.description import parse_description
from ssf_reid.storage.database import opened
from tests.crowd import FIRST_S, Crowd
from tests.footage import Walk

MODEL = built_in_clothing_model()
OUTFITS = {
    0: ("red top", "blue bottom", "backpack"),
    1: ("red top", "black bottom"),
    2: ("green top", "blue bottom", "backpack"),
    3: ("white top", "black bottom", "hat"),
}


class Dressed(Crowd):
    """The first few people's embeddings lean towards the attributes of their outfits."""

    def update(self, person, *place, **options):
        update = super().update(person, *place, **options)
        worn = np.isin(ATTRIBUTES, OUTFITS.get(person, ("grey top", "grey bottom")))
        lean = unit((10 * worn - 5 - MODEL.biases) @ np.linalg.pinv(MODEL.weights))
        crops = [
            replace(crop, descriptors=replace(own, embedding=unit(own.embedding + lean)))
            for crop in update.crops
            for own in [crop.descriptors]
        ]
        return replace(update, crops=tuple(crops))


@pytest.fixture
def dressed(tmp_path):
    return Dressed.calibrated(tmp_path / "site", 8)


def people_found(crowd, text, **options):
    return [crowd.people[match.sighting] for match in crowd.site.search(wearing=text, **options)]


def test_the_weights_were_fitted_on_the_built_in_embedder():
    assert MODEL.embedder == built_in_model("embedder").fingerprint, "run training.clothing again"


def test_those_who_fit_all_of_a_description_come_first(dressed):
    assert people_found(dressed, "red jacket, jeans, backpack", top=3) == [0] * 3
    assert people_found(dressed, "red top, no backpack", top=3) == [1] * 3
    assert {*people_found(dressed, "green or white top", top=6)} == {2, 3}
    matches = dressed.site.search(wearing="hat", top=1000)
    assert len(matches) == 24 and not any(match.confident or match.confidence for match in matches)
    assert [match.score for match in matches] == sorted((m.score for m in matches), reverse=True)


def test_filters_marks_and_erasures_apply_to_a_description(dressed):
    door, hall, yard = dressed.ids[3]
    assert dressed.found(wearing="hat", camera="hall", top=1) == [hall]
    dressed.site.erase(sightings=[yard], reason="asked to")
    found = dressed.found(wearing="hat", different=[door], top=100)
    assert found[0] == hall and not {door, yard} & {*found}
    assert dressed.sure(wearing="hat", same=[door]) == {door, hall}
    assert dressed.site.search_with_journey(wearing="hat")[1] == []


def test_a_grey_sighting_is_judged_on_all_but_colour():
    chances = np.tile(np.isin(ATTRIBUTES, ("grey top", "backpack")), (2, 1)).astype(float)

    def fits(text):
        return wearing.fit_of(parse_description(text), chances, np.array([False, True]))

    assert fits("grey top")[1] == fits("red top")[1]
    assert fits("red top")[0] < fits("red top")[1] < 0.2 < fits("grey top")[0]
    assert fits("backpack").tolist() == [1, 1]


def test_a_description_reorders_a_probes_candidates_but_not_ahead_of_confident_matches(dressed):
    probe, *own = dressed.ids[7]
    for text, person in (("hat, white top", 3), ("green top", 2)):
        found = dressed.found(probe, wearing=text, top=3)
        assert {*found[:2]} == {*own} and dressed.people[found[2]] == person


def test_unused_words_are_reported_and_only_the_used_ones_are_logged(dressed, capsys, tmp_path):
    with pytest.warns(UserWarning, match="not used in the search: young, woman"):
        dressed.site.search(wearing="young woman, hat")
    (grey,) = dressed.add((0, "door", 900), grey=True)
    asked = ["search", "--site", str(dressed.site.folder), "--wearing", "old man in a red top"]
    assert run([*asked, "--json", "--top", "7", "--sheet", str(tmp_path / "fits.png")]) == 0
    printed = capsys.readouterr()
    found = json.loads(printed.out)
    assert found["wearing"] == {"used": ["red top"], "unused": ["old", "man"]}
    assert found["matches"][6]["sighting"] == grey and read_picture(tmp_path / "fits.png").std()
    assert "Not used: old, man." in printed.err and f"none were judged in: {grey}." in printed.err
    assert run(asked) == 0 and capsys.readouterr().out.startswith("fit ")
    assert run([*asked[:-1], "purple skirt"]) == 0 and "Nobody fits" in capsys.readouterr().out
    assert run([*asked, "--journey"]) == 2
    logged = repr(list(dressed.site.audit.entries(action="search")))
    assert "red top" in logged and "woman" not in logged


def test_an_empty_site_has_no_matches_and_a_search_needs_something_to_go_on(tmp_path):
    site = Crowd(tmp_path / "site").site
    assert site.search(wearing="hat") == []
    with pytest.raises(UsageError, match="give a picture"):
        site.search()


def test_a_large_gallery_gives_up_its_best_after_few_are_judged():
    embeddings = unit(np.random.default_rng(0).normal(size=(20_000, 256)))
    observed = Observations.of_photos(Descriptors(embeddings, np.ones((20_000, 1, 1), "f4")))
    voting = VoteSettings(exact_below=10**6)
    collection = Collection.of(observed, Space.neutral(observed, 0), voting)
    described = parse_description("red top, blue trousers, backpack")
    truth = wearing.fit_of(described, MODEL(embeddings), observed.grey)
    rows, fits = wearing.best_rows(collection, np.arange(1, 20_000), truth.__getitem__, 250)
    assert len({*rows}) == 1000 and 0 not in rows and (fits == truth[rows]).all()
    assert {*np.argsort(-truth[1:])[:10] + 1} <= {*rows}


def test_a_site_with_another_embedder_has_each_sightings_crops_read_once(
    stage, monkeypatch, caplog
):
    def store(person, top_bgr, revision=1):
        pixels = np.full((256, 128, 3), 140, np.uint8)
        pixels[10:45, 48:80], pixels[45:135, 24:104] = (110, 140, 190), top_bgr
        pixels[135:250, 34:60] = pixels[135:250, 68:94] = 25
        update = stage.update(Walk(person, 0, 2), origin_s + 10 * person)
        crops = (replace(update.crops[0], jpeg=to_jpeg(pixels)),)
        return stage.store("door", replace(update, crops=crops, revision=revision, open=True))[0]

    def best(text):
        return stage.site.search(wearing=text, top=1)[0].sighting

    origin_s, calls, embed = FIRST_S, [], Embedder.__call__
    monkeypatch.setattr(Embedder, "__call__", lambda *given: calls.append(1) or embed(*given))
    red, green, blue = store(1, (30, 30, 200)), store(2, (40, 160, 40)), store(3, (200, 80, 30))
    assert [best("red top"), best("green top"), best("blue top")] == [red, green, blue]
    assert len(calls) == 3 and "research" in caplog.text
    assert store(2, (30, 220, 235), revision=2) == best("yellow top") == green and len(calls) == 4
    stage.site.erase(sightings=[red], reason="asked to")
    with opened(stage.site.folder) as db:
        assert [row[0] for row in db.execute("SELECT sighting FROM clothing")] == [green, blue]


@pytest.mark.data
@pytest.mark.parametrize("gains_bgr", [(1, 1, 1), (0.7, 0.95, 1.2), (1.2, 1, 0.75)])
def test_the_one_red_jacket_in_pets_is_found_under_any_cast(data, gains_bgr):
    clip = Clip(data / "pets09/view1.avi")
    ((frame, picture),) = clip.pictures([470])
    now = clip.truth().at(frame)
    crops = [cut(picture, box) for box in now.boxes_xyxy]
    tinted = [(crop * gains_bgr).clip(0, 255).astype(np.uint8) for crop in crops]
    chances = MODEL(Embedder(built_in_model("embedder"))(tinted))
    fits = wearing.fit_of(parse_description("red jacket, jeans"), chances, np.zeros(len(now), bool))
    assert len(now) > 2 and now.identities[fits.argmax()] == 10
