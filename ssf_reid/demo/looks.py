"""What a rendered walker looks like: clothes, hair and build."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

Rgb = tuple[int, int, int]
Pattern = Literal["plain", "stripes", "checks", "band", "open"]
Legwear = Literal["trousers", "shorts", "skirt"]


@dataclass(frozen=True)
class Look:
    """`accent` colours the pattern, or the shirt under an open top. `girth` 1 is a mean build."""

    top: Rgb
    bottom: Rgb
    accent: Rgb = (235, 235, 230)
    shoes: Rgb = (38, 34, 34)
    skin: Rgb = (214, 166, 136)
    hair: Rgb = (48, 36, 30)
    backpack: Rgb | None = None
    pattern: Pattern = "plain"
    legwear: Legwear = "trousers"
    long_sleeves: bool = True
    long_hair: bool = False
    coat: bool = False
    height_m: float = 1.75
    girth: float = 1.0


def random_look(rng: np.random.Generator) -> Look:
    """A look as seen in a street: mostly muted clothes, now and then a bright one."""

    def between(dark: Rgb, light: Rgb, share: float) -> Rgb:
        red, green, blue = (round(a + share * (b - a)) for a, b in zip(dark, light, strict=True))
        return red, green, blue

    def cloth(saturation: float) -> Rgb:
        grey = int(20 + 220 * rng.random() ** 1.5)
        red, green, blue = (int(level) for level in rng.integers(15, 240, 3))
        return between((grey, grey, grey), (red, green, blue), saturation * rng.random())

    return Look(
        top=cloth(1.0),
        bottom=between((24, 30, 48), (96, 124, 160), rng.random())
        if rng.random() < 0.4
        else cloth(0.5),
        accent=cloth(0.8),
        shoes=cloth(0.3),
        skin=between((92, 60, 44), (236, 194, 168), rng.random()),
        hair=between((20, 17, 16), (196, 160, 104), rng.random() ** 3),
        backpack=cloth(1.0) if rng.random() < 0.25 else None,
        pattern=get_args(Pattern)[rng.choice(5, p=[0.4, 0.12, 0.1, 0.1, 0.28])],
        legwear=get_args(Legwear)[rng.choice(3, p=[0.7, 0.15, 0.15])],
        long_sleeves=rng.random() < 0.6,
        long_hair=rng.random() < 0.35,
        coat=rng.random() < 0.15,
        height_m=rng.uniform(1.58, 1.9),
        girth=rng.uniform(0.9, 1.2),
    )
