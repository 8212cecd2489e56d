"""A dressed body as dense coloured points, in rigid parts that hang from its joints.

Units are metres on a body 1.75 m tall: x points sideways, y up and z forwards.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ssf_reid.demo.looks import Look, Rgb

HEIGHT_M = 1.75
THIGH_M = 0.43
SHIN_M = 0.41
ANKLE_M = 0.08
UPPER_ARM_M = 0.29

Ring = tuple[float, float, float, float]
"""An elliptical cross-section: its y, half width, half depth, and its centre's z."""

# The torso and what it carries are measured from the hips, a limb from its own joint.
TORSO: list[Ring] = [
    (0.585, 0.04, 0.04, -0.012), (0.555, 0.095, 0.068, -0.012), (0.515, 0.178, 0.088, -0.008),
    (0.46, 0.19, 0.11, 0), (0.37, 0.176, 0.124, 0.008), (0.2, 0.158, 0.112, 0.008),
    (0.08, 0.172, 0.12, 0), (0, 0.184, 0.128, -0.006), (-0.06, 0.172, 0.112, -0.008),
    (-0.11, 0.06, 0.05, 0),
]  # fmt: skip
HEAD: list[Ring] = [
    (0.83, 0.004, 0.004, 0.005), (0.818, 0.045, 0.055, 0.005), (0.785, 0.074, 0.092, 0.008),
    (0.735, 0.081, 0.101, 0.01), (0.68, 0.074, 0.093, 0.018), (0.63, 0.058, 0.075, 0.026),
    (0.605, 0.049, 0.053, 0.002), (0.54, 0.052, 0.056, -0.004),
]  # fmt: skip
LONG_HAIR: list[Ring] = [
    (0.8, 0.05, 0.05, -0.02), (0.74, 0.092, 0.085, -0.022), (0.62, 0.1, 0.075, -0.042),
    (0.52, 0.105, 0.05, -0.08), (0.42, 0.07, 0.015, -0.118),
]  # fmt: skip
BACKPACK: list[Ring] = [
    (0.51, 0.02, 0.01, -0.14), (0.48, 0.1, 0.05, -0.15), (0.38, 0.138, 0.078, -0.172),
    (0.16, 0.146, 0.095, -0.185), (0.1, 0.125, 0.07, -0.175), (0.09, 0.02, 0.02, -0.17),
]  # fmt: skip
SKIRT: list[Ring] = [(0.02, 0.184, 0.128, -0.006), (-0.12, 0.2, 0.16, 0), (-0.38, 0.21, 0.24, 0.05)]
COAT: list[Ring] = [(0.2, 0.16, 0.114, 0.008), (0, 0.194, 0.14, 0), (-0.25, 0.21, 0.2, 0.02)]
UPPER_ARM: list[Ring] = [
    (0.035, 0.004, 0.004, 0), (0.02, 0.032, 0.04, 0), (-0.04, 0.054, 0.06, 0),
    (-0.15, 0.05, 0.055, 0), (-0.29, 0.043, 0.045, 0), (-0.325, 0.01, 0.01, 0),
]  # fmt: skip
FOREARM: list[Ring] = [
    (0.03, 0.02, 0.02, 0), (0, 0.042, 0.044, 0), (-0.07, 0.043, 0.046, 0), (-0.23, 0.03, 0.034, 0),
    (-0.26, 0.02, 0.026, 0), (-0.32, 0.023, 0.042, 0.004), (-0.38, 0.018, 0.032, 0.004),
    (-0.405, 0.004, 0.008, 0),
]  # fmt: skip
THIGH: list[Ring] = [
    (0.04, 0.05, 0.06, 0), (-0.04, 0.092, 0.102, 0), (-0.2, 0.084, 0.092, 0.004),
    (-0.42, 0.062, 0.066, 0), (-0.47, 0.03, 0.035, 0),
]  # fmt: skip
TROUSER_SHIN: list[Ring] = [
    (0.04, 0.03, 0.03, 0), (0, 0.061, 0.065, 0), (-0.13, 0.061, 0.068, -0.006),
    (-0.33, 0.049, 0.054, 0), (-0.41, 0.048, 0.056, 0),
]  # fmt: skip
BARE_SHIN: list[Ring] = [
    (0.04, 0.03, 0.03, 0), (0, 0.055, 0.058, 0), (-0.12, 0.056, 0.063, -0.012),
    (-0.32, 0.033, 0.036, 0), (-0.42, 0.032, 0.038, 0),
]  # fmt: skip
SHOE: list[Ring] = [
    (0.01, 0.034, 0.042, 0), (-0.02, 0.042, 0.078, 0.024), (-0.048, 0.05, 0.132, 0.066),
    (-0.078, 0.05, 0.138, 0.068), (-0.08, 0.004, 0.01, 0.066),
]  # fmt: skip


@dataclass(frozen=True)
class Surface:
    """Points, their outward normals and their RGB colours, each of shape (n, 3)."""

    points: np.ndarray
    normals: np.ndarray
    colours: np.ndarray

    def paint(self, where: np.ndarray, colour: Rgb) -> None:
        self.colours[where] = colour


@dataclass(frozen=True)
class Body:
    """One of each part: the left and right limbs are the same surface."""

    trunk: Surface
    upper_arm: Surface
    forearm: Surface
    thigh: Surface
    shin: Surface
    shoe: Surface
    girth: float


def dress(look: Look, spacing_m: float) -> Body:
    """Build a look's body, with points no further apart than `spacing_m`."""

    def part(rings: list[Ring], colour: Rgb, creases: float = 0.3) -> Surface:
        return _loft(rings, colour, spacing_m, look.girth, creases)

    torso = _patterned(part(TORSO, look.top), look, opens=True)
    torso.paint(torso.points[:, 1] < 0.04, look.bottom)
    trunk = [torso, _head(look, spacing_m)]
    if look.long_hair:
        trunk.append(_loft(LONG_HAIR, look.hair, spacing_m, 1, 0.3))
    if look.legwear == "skirt":
        trunk.append(part(SKIRT, look.bottom))
    if look.coat:
        trunk.append(_patterned(part(COAT, look.top), look, opens=True))
    if look.backpack:
        trunk.append(part(BACKPACK, look.backpack))
        x, y, _ = torso.points.T
        torso.paint((abs(abs(x) - 0.115) < 0.02) & (y > 0.27), look.backpack)

    upper_arm = _patterned(part(UPPER_ARM, look.top), look, opens=False)
    if look.long_sleeves:
        forearm = _patterned(part(FOREARM, look.top), look, opens=False)
        forearm.paint(forearm.points[:, 1] < -0.245, look.skin)
    else:
        upper_arm.paint(upper_arm.points[:, 1] < -0.17, look.skin)
        forearm = part(FOREARM, look.skin, creases=0)

    thigh = part(THIGH, look.bottom)
    if look.legwear == "trousers":
        shin = part(TROUSER_SHIN, look.bottom)
    else:
        thigh.paint(thigh.points[:, 1] < -0.36, look.skin)
        shin = part(BARE_SHIN, look.skin, creases=0)
    shoe = _loft(SHOE, look.shoes, spacing_m, 1, 0)
    return Body(_joined(trunk), upper_arm, forearm, thigh, shin, shoe, look.girth)


def _patterned(cloth: Surface, look: Look, opens: bool) -> Surface:
    x, y, z = cloth.points.T
    if look.pattern == "stripes":
        cloth.paint(y % 0.09 < 0.04, look.accent)
    elif look.pattern == "checks":
        for line in (y % 0.08 < 0.03, (x + 0.5 * z) % 0.08 < 0.03):
            cloth.colours[line] = (cloth.colours[line] + np.array(look.accent)) / 2
    elif look.pattern == "band" and opens:
        cloth.paint(abs(y - 0.33) < 0.055, look.accent)
    elif look.pattern == "open" and opens:
        cloth.paint((z > 0) & (abs(x) < 0.045 + 0.12 * abs(y - 0.25)), look.accent)
    return cloth


def _head(look: Look, spacing_m: float) -> Surface:
    head = _loft(HEAD, look.skin, spacing_m, 1, 0)
    x, y, z = head.points.T
    head.paint(y > np.interp(z, [-0.05, 0, 0.03, 0.07], [0.645, 0.7, 0.735, 0.778]), look.hair)
    eyes = np.exp(-(((abs(x) - 0.032) / 0.017) ** 2) - ((y - 0.727) / 0.011) ** 2)
    mouth = np.exp(-((x / 0.024) ** 2) - ((y - 0.657) / 0.006) ** 2)
    head.colours[:] *= (1 - (z > 0.05) * (0.6 * eyes + 0.35 * mouth))[:, None]
    return head


def _joined(surfaces: Sequence[Surface]) -> Surface:
    return Surface(
        np.concatenate([surface.points for surface in surfaces]),
        np.concatenate([surface.normals for surface in surfaces]),
        np.concatenate([surface.colours for surface in surfaces]),
    )


def _loft(
    rings: list[Ring], colour: Rgb, spacing_m: float, girth: float, creases: float
) -> Surface:
    """The smooth skin over rings listed from top to bottom. `creases` roughens it like cloth."""
    profile = np.array(rings) * (1, girth, girth, girth)
    steps = np.diff(profile, axis=0)
    reach = np.maximum(abs(steps[:, 1]), abs(steps[:, 2]) + abs(steps[:, 3]))
    along = np.concatenate([[0], np.cumsum(np.hypot(steps[:, 0], reach))])
    rows = np.linspace(0, along[-1], int(along[-1] / spacing_m) + 2)
    sampled = np.stack([np.interp(rows, along, column) for column in profile.T], axis=1)
    sampled = cv2.GaussianBlur(
        sampled, (1, 0), 0, sigmaY=0.012 / spacing_m, borderType=cv2.BORDER_REPLICATE
    )
    y, half_width, half_depth, centre = sampled.astype(np.float32).T[:, :, None]
    columns = int(2 * np.pi * profile[:, 1:3].max() / spacing_m) + 4
    angle = np.linspace(0.5 * np.pi, 2.5 * np.pi, columns, dtype=np.float32)  # seam at the side
    points = np.stack(
        np.broadcast_arrays(half_width * np.sin(angle), y, centre + half_depth * np.cos(angle)), -1
    )
    normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-12
    folds = np.random.default_rng(sum(colour)).normal(0, creases, (int(along[-1] * 28) + 2, 9, 3))
    normals += 0.6 * cv2.resize(folds, (columns, len(rows)), interpolation=cv2.INTER_CUBIC)
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-12
    colours = np.tile(np.array(colour, np.float32), (len(rows) * columns, 1))
    return Surface(points.reshape(-1, 3), normals.reshape(-1, 3), colours)
