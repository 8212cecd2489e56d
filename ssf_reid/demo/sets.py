"""The three places that the demo's cameras watch."""

from collections.abc import Callable

import numpy as np

from ssf_reid.demo.looks import Rgb
from ssf_reid.demo.raycast import Light, Material, Set, Solid, Viewpoint

STEEL = Material((58, 62, 68), grain=0.01)
STONE = Material((190, 184, 172))
WOOD = Material((168, 116, 70), tile_m=(9, 0.13), variety=0.1)
GLASS = Material((84, 116, 136), tile_m=(1.1, 2.3), variety=0.14, joint=0.35, grain=0)


def entrance() -> Set:
    """A brick front with glass doors, in morning sun."""
    brick = Material((170, 98, 76), (0.3, 0.1), staggered=True, variety=0.13, joint=1.25)
    solids = [
        _ground(Material((172, 168, 160), (0.9, 0.6), staggered=True)),
        Solid((-9, 0, 11), (22, 7, 12), brick),
        Solid((-9, 0, 10.93), (22, 0.35, 11), STONE),
        Solid((2.08, 0, 10.85), (6.72, 3.05, 11), STEEL),
        Solid((2.2, 0.08, 10.82), (6.6, 2.95, 11), GLASS),
        Solid((4.27, 0.8, 10.74), (4.31, 1.5, 10.78), STONE),
        Solid((4.49, 0.8, 10.74), (4.53, 1.5, 10.78), STONE),
        Solid((1.6, 3.05, 9.7), (7.2, 3.25, 11), Material((226, 224, 218))),
        Solid((1.8, 0, 10), (7, 0.09, 11), STONE),
    ]
    for x in (-2.2, 8.8, 13.2):
        solids += _window(x, 11)
    for x in (0.9, 7.9):
        solids += _planter(x, 10.2, STEEL)
    return Set(
        Viewpoint((0, 3.0, 0), yaw_deg=20, pitch_deg=12),
        Light((-0.6, 0.75, -0.45), sun=(0.6, 0.55, 0.46), sky=(0.6, 0.63, 0.7), softness_px=0.7),
        solids,
    )


def hall() -> Set:
    """A lobby with a desk, lifts and pictures, in warm lamplight."""
    plaster = Material((226, 220, 206), grain=0.006)
    lift = Material((164, 170, 176), (0.65, 9), joint=0.4, grain=0.008)
    solids = [
        _ground(Material((204, 194, 178), (0.8, 0.8), variety=0.035, joint=0.8, grain=0.012)),
        Solid((-20, 0, 11.5), (9, 6, 12), plaster),
        Solid((-10.5, 0, 2), (-10, 6, 12), plaster),
        Solid((-20, 0, 11.46), (9, 0.14, 11.5), STEEL),
        Solid((-9.6, 0, 11.4), (-5.2, 6, 11.5), Material(WOOD.colour, (0.14, 9), variety=0.12)),
        Solid((-8.8, 0, 10.1), (-5.9, 1.02, 10.7), Material((238, 236, 230), grain=0.004)),
        Solid((-8.9, 1.02, 10), (-5.8, 1.08, 10.8), STEEL),
        Solid((-8.4, 2.1, 11.34), (-6.4, 2.55, 11.4), Material((250, 240, 214), glows=True)),
    ]
    for x in (-4.55, -2.6):
        solids += [
            Solid((x - 0.1, 0, 11.42), (x + 1.4, 2.3, 11.5), STEEL),
            Solid((x, 0.02, 11.4), (x + 1.3, 2.2, 11.5), lift),
            Solid((x + 0.5, 2.42, 11.46), (x + 0.8, 2.54, 11.5), _lamp((255, 170, 70))),
        ]
    picture = Material((86, 140, 150), (0.45, 0.3), staggered=True, variety=0.45, joint=1)
    solids += [
        Solid((-0.55, 1.35, 11.44), (1.35, 2.45, 11.5), STEEL),
        Solid((-0.5, 1.4, 11.42), (1.3, 2.4, 11.5), picture),
        *_bench(-0.5, 10.9),
        *_planter(-5.15, 10.7, STONE),
    ]
    return Set(
        Viewpoint((0, 3.1, 0.4), yaw_deg=-21, pitch_deg=13),
        Light((0.25, 1, -0.5), sun=(0.3, 0.27, 0.21), sky=(0.8, 0.78, 0.74), softness_px=3),
        solids,
    )


def yard() -> Set:
    """A path past a lawn, trees and a fence, under a hazy sky."""
    solids = [
        _ground(Material((150, 146, 142), (0.4, 0.25), staggered=True, variety=0.08)),
        Solid((-30, 0, 10), (30, 0.08, 10.15), STONE),
        Solid((-30, 0, 10.15), (30, 0.05, 40), Material((104, 140, 72), grain=0.08)),
        Solid((-30, 0, 17), (30, 1.9, 17.1), Material((160, 130, 98), (0.18, 9), variety=0.12)),
        Solid((-30, 0, 24), (4.4, 9, 25), Material((214, 206, 190), (2.4, 1.2), variety=0.02)),
        Solid((-60, 0, 39), (60, 30, 40), _lamp((204, 220, 236))),
        *_bench(2.6, 10.6),
        Solid((4.9, 0.05, 10.5), (5.35, 0.85, 10.95), Material((52, 84, 70), (0.09, 9))),
    ]
    for x in (-8.8, -4.4, 0):
        solids += _window(x, 24, sill_m=2.3)
    for x, z in ((-2.2, 13), (7.2, 14.5)):
        solids.append(Solid((x - 0.12, 0, z - 0.12), (x + 0.12, 3, z + 0.12), _bark()))
        solids += _foliage(x, 3.3, z, 1.5)
    for x in (1.2, 3.4, 10.5):
        solids += _foliage(x, 0.5, 16, 0.9)
    return Set(
        Viewpoint((0, 3.0, 0.2), yaw_deg=9, pitch_deg=12),
        Light((0.45, 0.7, -0.75), sun=(0.5, 0.5, 0.47), sky=(0.68, 0.72, 0.78), softness_px=1.5),
        solids,
    )


SETS: dict[str, Callable[[], Set]] = {"entrance": entrance, "hall": hall, "yard": yard}


def _ground(material: Material) -> Solid:
    return Solid((-60, -1, -5), (60, 0, 40), material)


def _lamp(colour: Rgb) -> Material:
    return Material(colour, grain=0, glows=True)


def _bark() -> Material:
    return Material((96, 76, 58), grain=0.15)


def _window(x: float, wall_z: float, sill_m: float = 1.1) -> list[Solid]:
    frame = Material((232, 230, 224), grain=0)
    return [
        Solid((x - 0.08, sill_m - 0.1, wall_z - 0.08), (x + 2.28, sill_m + 1.88, wall_z), frame),
        Solid((x, sill_m, wall_z - 0.09), (x + 2.2, sill_m + 1.8, wall_z), GLASS),
    ]


def _bench(x: float, z: float) -> list[Solid]:
    return [
        Solid((x, 0.42, z), (x + 1.8, 0.48, z + 0.45), WOOD),
        Solid((x, 0.58, z + 0.42), (x + 1.8, 0.92, z + 0.47), WOOD),
        *(Solid((at, 0, z), (at + 0.06, 0.42, z + 0.47), STEEL) for at in (x + 0.1, x + 1.64)),
    ]


def _planter(x: float, z: float, pot: Material) -> list[Solid]:
    return [Solid((x - 0.4, 0, z - 0.3), (x + 0.4, 0.5, z + 0.3), pot), *_foliage(x, 0.75, z, 0.5)]


def _foliage(x: float, y: float, z: float, radius_m: float) -> list[Solid]:
    rng = np.random.default_rng(round(abs(x) * 100))
    clumps = []
    for _ in range(9):
        cx, cy, cz = (x, y, z) + rng.uniform(-1, 1, 3) * (0.65, 0.35, 0.4) * radius_m
        size = rng.uniform(0.35, 0.55) * radius_m
        leaves = Material((int(rng.integers(58, 92)), int(rng.integers(106, 130)), 56), grain=0.2)
        low, high = (cx - size, cy - size, cz - size), (cx + size, cy + size, cz + size)
        clumps.append(Solid(low, high, leaves, round=True))
    return clumps
