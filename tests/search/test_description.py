import pytest
from hypothesis import given
from hypothesis import strategies as st

from ssf_reid import UsageError
from ssf_reid.models.clothing import ATTRIBUTES
from ssf_reid.search import clothing_words as words
from ssf_reid.search.description import COLOURS, FEATURES, parse_description


@pytest.mark.parametrize(
    ("text", "used", "unused"),
    [
        ("red top, blue trousers, backpack", "red top,blue bottom,trousers,backpack", ""),
        ("  RED\u00a0Top;Gray  shorts\nrucksack. ", "red top,grey bottom,shorts,backpack", ""),
        ("maroon hoodie and jeans", "red top,long sleeves,blue bottom,trousers", ""),
        ("black jeans", "black bottom,trousers", ""),
        ("navy long-sleeved shirt", "long sleeves,blue top", ""),
        ("a light blue dress", "blue top,blue bottom,dress or skirt", "light"),
        ("red and white T\u2011shirt", "red or white top,short sleeves", ""),
        ("red shirt over a white vest", "red or white top", ""),
        ("top: red; skirt: black", "red top,black bottom,dress or skirt", ""),
        ("all in black with a red handbag", "black top,black bottom,bag", "red"),
        ("green", "green top,green bottom", ""),
        ("red leather jacket", "red top,long sleeves", "leather"),
        ("black shoes and shorts", "shorts", "black shoes"),
        ("no hat or bag and a green top", "no hat,no bag,green top", ""),
        ("wasn\u2019t carrying a backpack", "no backpack", ""),
        ("no visible backpack", "no backpack", "no visible"),
        ("no beard red top", "red top", "no beard"),
        ("the shirt was not red", "no red top", ""),
        ("shirt was red and skirt was black", "red top,black bottom,dress or skirt", ""),
        (
            "shirt was red and white skirt was black",
            "red or white top,black bottom,dress or skirt",
            "",
        ),
        ("shirt red and the shorts black", "red top,black bottom,shorts", ""),
        ("shirt and red and black shorts", "red or black bottom,shorts", "shirt"),
        ("neither hat nor bag", "no hat,no bag", ""),
        ("no hat red top", "no hat,red top", ""),
        ("no hat, bag or backpack", "no hat,no bag,no backpack", ""),
        ("no hat, backpack", "no hat,backpack", ""),
        ("no hat, red or blue top", "no hat,red or blue top", ""),
        ("jacket, t-shirt", "long sleeves", ""),
        ("shirt, cap", "hat", "shirt"),
    ],
)
def test_everyday_words_are_understood_and_the_rest_are_named(text, used, unused):
    found = parse_description(text)
    assert (",".join(found.used), ",".join(found.unused)) == (used, unused)


@pytest.mark.parametrize(
    "who",
    ["young white man", "black woman", "black person", "he is black,", "elderly Asian lady",
     "brown-skinned boy", "white, 30s,", "a black teenager wearing", "dark male in"],
)  # fmt: skip
def test_age_sex_and_ethnicity_change_nothing_and_are_said_to_be_unused(who):
    for clothes in ("red top", "jacket", "shorts"):
        found = parse_description(f"{who} {clothes}")
        assert found.terms == parse_description(clothes).terms and found.unused


def test_every_choice_that_the_console_offers_is_used_whole():
    for text in [*FEATURES, *(f"{c} {half}" for c in COLOURS for half in ("top", "bottom"))]:
        assert parse_description(text).as_json() == {"used": [text], "unused": []}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "nothing in the description"),
        ("tall young man", "never used"),
        ("hat, no hat", "both hat and no hat"),
        ("red top " * 100, "up to 500 characters"),
    ],
)
def test_a_description_that_cannot_be_searched_for_is_refused(text, complaint):
    with pytest.raises(UsageError, match=complaint):
        parse_description(text)


KNOWN = (words.SHADES, words.TONES, words.GARMENTS, words.SLEEVES, words.STYLES, words.LINKS)
GRAMMAR = (words.FILLERS, words.ALL_OVER, words.DENIALS, words.STOPS, ["zebra"] * 20)


@given(
    st.lists(st.one_of(*(st.sampled_from(sorted(kind)) for kind in KNOWN + GRAMMAR)), max_size=9)
)
def test_any_run_of_words_gives_known_attributes_and_loses_no_unknown_word(said):
    try:
        found = parse_description(" ".join([*said, ", long sleeves"]))
    except UsageError as error:
        assert "says both" in str(error)
    else:
        assert {name for term in found.terms for name in term.attributes} <= {*ATTRIBUTES}
        assert ("zebra" in said) == ("zebra" in " ".join(found.unused))
