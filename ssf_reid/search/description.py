"""Read a witness's description of someone's clothes into attributes that can be searched for."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from ssf_reid.errors import UsageError
from ssf_reid.models.clothing import COLOURED, COLOURS
from ssf_reid.search import clothing_words as words

__all__ = ["COLOURS", "FEATURES", "Description", "Term", "parse_description"]
LONGEST_TEXT = 500
FEATURES = {
    "long sleeves": ("long sleeves", True),
    "short sleeves": ("long sleeves", False),
    "trousers": ("bare legs", False),
    "shorts": ("bare legs", True),
    "dress or skirt": ("dress or skirt", True),
    "backpack": ("backpack", True),
    "bag": ("bag", True),
    "hat": ("hat", True),
}
"""All that can be asked for besides colours, each with its attribute and whether that holds."""
_HALVES = ("top", "bottom")
_PHRASES = {*words.SHADES, *words.GARMENTS, *words.SLEEVES}


@dataclass(frozen=True)
class Term:
    """One thing that a description says: that one of these attributes holds, or that none does."""

    name: str
    attributes: tuple[str, ...]
    present: bool = True
    implied: bool = False
    """Set if it only follows from a word, as long sleeves do from "jacket". It counts for less."""


@dataclass(frozen=True)
class Description:
    """What was understood of a description, and the words that were not used."""

    terms: tuple[Term, ...]
    unused: list[str]

    @property
    def used(self) -> list[str]:
        """What is searched for, in the site's own words."""
        return [term.name for term in self.terms]

    @property
    def has_colours(self) -> bool:
        """Whether it names any, which grey footage cannot show."""
        return any(term.attributes[0] in COLOURED for term in self.terms)

    def as_json(self) -> dict[str, list[str]]:
        return {"used": self.used, "unused": self.unused}


@dataclass
class _Item:
    """A garment, and the words that went with it."""

    garment: str = ""
    colours: list[str] = field(default_factory=list)
    styles: list[str] = field(default_factory=list)
    denied: bool = False


def parse_description(text: str) -> Description:
    """Read text such as "red jacket, jeans, backpack". It is an error if none of it can be used."""
    if len(text) > LONGEST_TEXT:
        raise UsageError(f"a description has up to {LONGEST_TEXT} characters, not {len(text)}")
    items, unused = _items(_punctuated(_phrases(text)))
    terms = _merged([term for item in items for term in _terms(item, unused)])
    if not terms:
        raise UsageError(
            f"nothing in the description {text.strip()!r} can be searched for. Name clothes, as in "
            '"red top, blue trousers, backpack"; age, sex and ethnicity are never used'
        )
    return Description(terms, list(dict.fromkeys(unused)))


def _phrases(text: str) -> list[str]:
    """A text's words and stops, with known phrases joined and known plurals made singular."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    left, phrases = re.findall(r"\w+(?:'\w+)?|[,;.&/\n]", plain), []
    while left:
        for count in (3, 2, 1):
            said = " ".join(left[:count])
            forms = (said, said.removesuffix("s"), said.removesuffix("es"))
            if (known := next((form for form in forms if form in _PHRASES), None)) or count == 1:
                phrases.append(known or said)
                del left[:count]
                break
    return phrases


def _punctuated(phrases: list[str]) -> list[str]:
    """The phrases with the stops that the grammar implies, so that each clause is one garment's."""
    kinds = {"g": words.GARMENTS, "c": {*words.SHADES, *words.TONES}, "v": words.COPULAS}
    kinds |= {"n": words.DENIALS, "a": ("and", "&"), "o": ("or", "/"), ",": ",", "t": ("a", "an")}
    shape = "".join(next((k for k in kinds if word in kinds[k]), ".") for word in phrases)
    stopped = [[word] for word in phrases]
    for found in re.finditer(r"nt?c*g(,t?c*g)+,?o", shape):  # "no hat, bag or backpack"
        for n in range(*found.span()):
            stopped[n] = ["or"] if shape[n] == "," else stopped[n]
    ends = (
        r"(?<=g)vn?c([ao]?c)*(?![ao]?c)",  # "the jacket was red trousers were black"
        r"(?<=g)c(?=a[^c])",  # "jacket red and trousers black"
        r"nt?c*g(?=[cg])",  # "no hat red jacket"
    )
    for found in (found for end in ends for found in re.finditer(end, shape)):
        stopped[found.end() - 1].append(",")
    return [word for clause in stopped for word in clause]


def _items(phrases: list[str]) -> tuple[list[_Item], list[str]]:
    """The garments that are named, each with its colours, and the words that belong to none."""
    items: list[_Item] = []
    unused: list[str] = []
    item = _Item()
    # Colours that no garment follows go to this, as in "the jacket is red" or "all in black".
    only_colours = {*phrases} <= {*words.SHADES, *words.TONES, *words.LINKS}
    earlier = _Item("clothes") if only_colours else None
    previous = ""
    for word in [*phrases, "."]:
        if word in words.SHADES and previous and unused and unused[-1].endswith(previous):
            item.denied = False  # As in "no beard red top".
        previous = word
        if word in words.SHADES or word in words.TONES:
            item.colours.append(word)
        elif word in words.STYLES:
            item.styles.append(word)
        elif word in words.SLEEVES:
            items.append(_Item(word, denied=item.denied))
        elif word in words.GARMENTS:
            items.append(replace(item, garment=word))
            earlier = None if item.colours else items[-1]
            item = _Item(denied=item.denied)
        elif word in words.LINKS:
            item.denied &= word == "or" or bool(item.colours)
        elif word in words.FILLERS | words.ALL_OVER and not item.colours:
            if word in words.ALL_OVER and earlier is None:
                earlier = _Item("clothes", denied=item.denied)
        else:
            ends = word in words.STOPS | words.DENIALS | words.FILLERS | words.ALL_OVER
            ends &= word not in ("person", "someone", "somebody")
            if ends and earlier and item.colours:
                earlier.colours, earlier.denied = item.colours, item.denied
                items += [earlier] * (earlier not in items)
                item.colours = []
            if stray := [*item.colours, *item.styles, *[word] * (not ends)]:
                unused.append(" ".join(["no"] * item.denied + stray))
            # A denial lasts over unknown words, so "no visible backpack" does not ask for one.
            item = _Item(denied=word in words.DENIALS or (item.denied and not ends))
            earlier = earlier if word in words.DENIALS and earlier and not earlier.colours else None
    return items, unused


def _terms(item: _Item, unused: list[str]) -> list[Term]:
    """What a garment says. Its words that say nothing are added to `unused`."""
    meanings = words.GARMENTS.get(item.garment) or words.SLEEVES[item.garment]
    halves = [half for half in meanings if half in _HALVES]
    shades = [word for word in item.colours if word in words.SHADES]
    said = (shades or item.colours) if halves else []
    colours = [colour for word in said for colour in (words.SHADES | words.TONES)[word]]
    assumed = (
        not said and not item.denied and bool({item.garment, *item.styles} & words.USUALLY_BLUE)
    )
    colours = list(dict.fromkeys(["blue"] if assumed else colours))
    no = "no " * item.denied
    terms = [
        Term(
            f"{no}{' or '.join(colours)} {half}",
            tuple(f"{colour} {half}" for colour in colours),
            not item.denied,
            (assumed and item.garment != "jeans") or (item.garment, half) == ("clothes", "bottom"),
        )
        for half in halves
        if colours
    ]
    for feature in meanings:
        if feature in FEATURES and not (item.denied and colours):
            attribute, present = FEATURES[feature]
            implied = bool((halves and "sleeves" in feature) or (colours and feature == "trousers"))
            terms.append(Term(no + feature, (attribute,), present != item.denied, implied))
    unused += [word for word in item.colours if word not in said]
    unused += [word for word in item.styles if not (assumed and word in words.USUALLY_BLUE)]
    unused += [] if terms else [item.garment]
    return terms


def _merged(terms: list[Term]) -> tuple[Term, ...]:
    """Each thing once. With two layers, as in "red jacket, white shirt", either colour may show."""
    kept: list[Term] = []
    for term in terms:
        if term in kept:
            continue
        for n, other in enumerate(kept):
            if term.attributes == other.attributes:
                if term.present != other.present and not (term.implied or other.implied):
                    raise UsageError(f"the description says both {other.name} and {term.name}")
                kept[n] = term if other.implied > term.implied else other
                break
            half = term.attributes[0].split()[-1]
            if half in _HALVES and other.name.endswith(half) and term.present and other.present:
                both = tuple(dict.fromkeys(other.attributes + term.attributes))
                kept[n] = Term(f"{' or '.join(name.split()[0] for name in both)} {half}", both)
                break
        else:
            kept.append(term)
    return tuple(kept)
