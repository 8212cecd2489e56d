"""The everyday English words for clothes and their colours, and what each is taken to mean."""

from ssf_reid.models.clothing import COLOURS


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


def _meanings(table: dict[str, str]) -> dict[str, tuple[str, ...]]:
    """Turn lists of words, under meanings with commas between them, into each word's meanings."""
    return {word: tuple(key.split(",")) for key, words in table.items() for word in _words(words)}


SHADES = {colour: (colour,) for colour in COLOURS} | _meanings(
    {
        "black": "jet_black",
        "white": "cream ivory off_white",
        "grey": "gray silver",
        "grey,black": "charcoal",
        "red": "maroon burgundy crimson scarlet wine",
        "orange": "amber",
        "yellow": "gold golden mustard",
        "yellow,orange": "hi_vis hi_viz hivis high_vis high_viz high_visibility",
        "green": "olive lime",
        "green,blue": "teal turquoise aqua cyan",
        "blue": "navy navy_blue sky_blue royal_blue",
        "purple": "violet lilac lavender mauve",
        "pink": "rose salmon",
        "pink,purple": "magenta fuchsia",
        "brown": "tan camel beige",
        "brown,green": "khaki",
    }
)
TONES = _meanings({"black,blue,brown": "dark", "white,grey,yellow,pink": "light pale"})
"""These stand for colours only where no colour is named."""

GARMENTS = _meanings(
    {
        "top": "top shirt blouse vest waistcoat gilet jersey upper upper_body torso dress_shirt",
        "top,long sleeves": "jacket coat hoodie hoody sweater jumper sweatshirt cardigan blazer "
        "parka anorak fleece pullover raincoat overcoat windbreaker suit_jacket tracksuit_top",
        "top,short sleeves": "t_shirt tshirt tee tee_shirt polo polo_shirt tank_top",
        "bottom": "bottom lower lower_body leg",
        "bottom,trousers": "trouser pants jeans slacks chinos leggings joggers sweatpants "
        "long_trouser long_pants long_leg tracksuit_bottom suit_trouser dress_pants",
        "bottom,shorts": "shorts short_trouser short_pants short_leg bare_leg",
        "bottom,dress or skirt": "skirt miniskirt dress_or_skirt",
        "top,bottom,dress or skirt": "dress gown frock",
        "top,bottom": "suit tracksuit overalls uniform outfit clothes clothing",
        "backpack": "backpack back_pack rucksack knapsack schoolbag school_bag",
        "bag": "bag handbag hand_bag purse satchel tote tote_bag briefcase",
        "hat": "hat cap beanie",
    }
)
"""The halves of the body that a garment's colour belongs to, and the feature that it shows."""
SLEEVES = _meanings(
    {
        "long sleeves": "long_sleeve long_sleeved",
        "short sleeves": "short_sleeve short_sleeved sleeveless",
    }
)
USUALLY_BLUE = _words("jeans denim")
STYLES = _words(
    "denim leather wool woollen woolen cotton knitted puffer puffy padded down quilted hooded zip "
    "bomber trench rain winter summer ski sports football baseball running cargo work safety "
    "shoulder shopping plain striped checked plaid baggy skinny tight loose long short mini big "
    "small large thick thin bright neon fluorescent"
)
"""These may stand between a colour and its garment. After any other word, as in "black shoes" or
"white man", a colour is not taken to be that of the next garment."""
LINKS = _words("and or & / coloured colored colour color")
FILLERS = _words(
    "a an the some on over under of is are was were had has dressed carrying "
    "carries holding person someone somebody they their pair"
)
COPULAS = _words("is are was were")
ALL_OVER = _words("in all wearing wears wore")
DENIALS = _words("no not neither nor without never wasn't isn't didn't")
STOPS = frozenset((",", ";", ".", "\n", "with", "but"))
