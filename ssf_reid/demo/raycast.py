"""A still picture of a set built from blocks and balls, with its shadows and its depth.

Units are metres: x points right, y up and z away from the camera. The ground is y = 0.
"""

import itertools
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ssf_reid.demo.looks import Rgb

Xyz = tuple[float, float, float]
FRAME_WH = (768, 432)
FOCAL_PX = 720.0
SUPERSAMPLING = 2


@dataclass(frozen=True)
class Material:
    """`tile_m` lays slabs or bricks that differ by `variety`; a glowing surface ignores light."""

    colour: Rgb
    tile_m: tuple[float, float] | None = None
    staggered: bool = False
    variety: float = 0.05
    joint: float = 0.72
    grain: float = 0.03
    glows: bool = False


@dataclass(frozen=True)
class Solid:
    """A block between two corners or, if `round`, the ellipsoid inside it."""

    low: Xyz
    high: Xyz
    material: Material
    round: bool = False

    @property
    def centre(self) -> np.ndarray:
        return (np.add(self.high, self.low) / 2).astype(np.float32)[:, None, None]

    @property
    def half_size(self) -> np.ndarray:
        return (np.subtract(self.high, self.low) / 2).astype(np.float32)[:, None, None]

    def reach(self, origin: np.ndarray, direction: np.ndarray) -> np.ndarray:
        """How far each ray goes before it hits, or infinity. Both broadcast to (3, h, w)."""
        start, step = (origin - self.centre) / self.half_size, direction / self.half_size
        if self.round:
            along, speed = (start * step).sum(0), (step * step).sum(0)
            spread = along**2 - speed * ((start * start).sum(0) - 1)
            enters = (-along - np.sqrt(np.maximum(spread, 0))) / speed
            return np.where((spread > 0) & (enters > 0), enters, np.inf)
        middle, half = -start / step, abs(1 / step)
        enters = (middle - half).max(0)
        return np.where((enters < (middle + half).min(0)) & (enters > 0), enters, np.inf)

    def normals(self, points: np.ndarray) -> np.ndarray:
        """At surface points of shape (3, n)."""
        unit = (points - self.centre[:, 0]) / self.half_size[:, 0]
        if self.round:
            return unit / np.linalg.norm(unit, axis=0)
        return np.sign(unit) * (abs(unit) == abs(unit).max(0))

    def distance(self, points: np.ndarray) -> np.ndarray:
        if self.round:
            outside = np.linalg.norm((points - self.centre) / self.half_size, axis=0) - 1
            return np.maximum(outside, 0) * self.half_size.min()
        return np.linalg.norm(np.maximum(abs(points - self.centre) - self.half_size, 0), axis=0)


@dataclass(frozen=True)
class Viewpoint:
    """A pinhole camera; yaw turns it to the right and pitch down."""

    place: Xyz
    yaw_deg: float
    pitch_deg: float

    @cached_property
    def axes(self) -> np.ndarray:
        """Rows: the camera's right, down and forward."""
        yaw, pitch = np.radians([self.yaw_deg, self.pitch_deg])
        right = np.array([np.cos(yaw), 0, -np.sin(yaw)])
        forward = np.array(
            [np.sin(yaw) * np.cos(pitch), -np.sin(pitch), np.cos(yaw) * np.cos(pitch)]
        )
        return np.stack([right, np.cross(right, forward), forward])

    def project(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The pixels, shape (n, 2), and depths of points of shape (n, 3)."""
        seen = (points - self.place) @ self.axes.T
        return FOCAL_PX * seen[:, :2] / seen[:, 2:] + np.divide(FRAME_WH, 2), seen[:, 2]


@dataclass(frozen=True)
class Light:
    """A sun and a sky, each as RGB gains. `softness_px` blurs the edges of shadows."""

    towards_sun: Xyz
    sun: Xyz
    sky: Xyz
    softness_px: float


@dataclass(frozen=True)
class Set:
    """What one camera sees. The first solid is the ground."""

    viewpoint: Viewpoint
    light: Light
    solids: list[Solid]


def backdrop(place: Set) -> tuple[np.ndarray, np.ndarray]:
    """The empty set as BGR, and each pixel's depth (infinite on the ground, which hides no one)."""
    owner, depth, points = _first_hits(place)
    normals, albedo = np.zeros_like(points), np.zeros_like(points)
    for number, solid in enumerate(place.solids):
        pixels = np.flatnonzero(owner == number)
        on_solid = points.reshape(3, -1).take(pixels, 1)
        outwards = solid.normals(on_solid)
        normals.reshape(3, -1)[:, pixels] = outwards
        albedo.reshape(3, -1)[:, pixels] = _texture(solid.material, on_solid, outwards)

    glowing = np.array([solid.material.glows for solid in place.solids])[owner]
    rgb = albedo * np.where(glowing, 1, _illumination(place, points, normals))
    bgr = cv2.resize(cv2.merge(list(rgb[::-1])), FRAME_WH, interpolation=cv2.INTER_AREA)
    depth[owner == 0] = np.inf
    return np.clip(bgr, 0, 255).astype(np.uint8), depth[::SUPERSAMPLING, ::SUPERSAMPLING]


def _first_hits(place: Set) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each ray: the number of the solid that it meets, the depth, and the point."""
    across, down = (
        ((np.arange(size * SUPERSAMPLING) + 0.5) / SUPERSAMPLING - size / 2) / FOCAL_PX
        for size in FRAME_WH
    )
    right, below, forward = place.viewpoint.axes[:, :, None, None]
    rays = (right * across + below * down[:, None] + forward).astype(np.float32)
    rays[rays == 0] = 1e-9
    origin = np.array(place.viewpoint.place, np.float32)[:, None, None]
    depth = np.full(rays.shape[1:], 1000, np.float32)
    owner = np.zeros(depth.shape, np.uint8)
    for number, solid in enumerate(place.solids):
        rows, columns = _window(solid, place.viewpoint)
        reach = solid.reach(origin, rays[:, rows, columns])
        owner[rows, columns][reach < depth[rows, columns]] = number
        np.minimum(depth[rows, columns], reach, out=depth[rows, columns])
    return owner, depth, origin + rays * depth


def _window(solid: Solid, viewpoint: Viewpoint) -> tuple[slice, slice]:
    """The rows and columns outside which a solid cannot appear."""
    corners = np.array(list(itertools.product(*zip(solid.low, solid.high, strict=True))))
    pixels, depths = viewpoint.project(corners)
    if depths.min() <= 0:
        return slice(None), slice(None)
    left, top = np.maximum(pixels.min(0) * SUPERSAMPLING, 0).astype(int)
    right, bottom = np.maximum(pixels.max(0) * SUPERSAMPLING + 1, 0).astype(int)
    return slice(top, bottom), slice(left, right)


def _texture(material: Material, points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    x, y, z = points[0], points[1], points[2]
    u = np.where(abs(normals[0]) > 0.7, z, x)
    v = np.where(abs(normals[1]) > 0.7, z, y)
    gain = 1 + material.grain * (_noise(u * 22, v * 22) + 0.7 * _noise(u * 9, v * 9))
    if material.tile_m:
        v = v / material.tile_m[1]
        u = u / material.tile_m[0] + 0.5 * material.staggered * np.floor(v)
        gain *= 1 + material.variety * _noise(u, v)
        from_edge_m = np.minimum(
            (u - np.floor(u)) * material.tile_m[0], (v - np.floor(v)) * material.tile_m[1]
        )
        gain[from_edge_m < 0.018] *= material.joint
    return np.array(material.colour, np.float32)[:, None] * gain


def _noise(u: np.ndarray, v: np.ndarray) -> np.ndarray:
    """A repeatable value from -1 to 1 for each unit square."""
    table = np.random.default_rng(0).uniform(-1, 1, (128, 128)).astype(np.float32)
    return table[np.floor(u).astype(int) & 127, np.floor(v).astype(int) & 127]


def _illumination(place: Set, points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """RGB gains. Shadows and shaded corners are soft, so they are found on a coarse grid."""
    light = place.light
    sun, sky, towards = np.array([light.sun, light.sky, light.towards_sun], np.float32)[
        ..., None, None
    ]
    towards /= np.linalg.norm(towards)
    just_above = points[:, 1::3, 1::3] + 0.02 * normals[:, 1::3, 1::3]
    well_above = points[:, 3::6, 3::6] + 0.3 * normals[:, 3::6, 3::6]
    sunlit = np.ones(just_above.shape[1:], np.float32)
    clearance_m = np.full(well_above.shape[1:], 0.3, np.float32)
    for solid in place.solids:
        if not solid.material.glows:
            sunlit[np.isfinite(solid.reach(just_above, towards))] = 0
            clearance_m = np.minimum(clearance_m, solid.distance(well_above))

    def enlarged(coarse: np.ndarray, softness_px: float) -> np.ndarray:
        return cv2.resize(cv2.GaussianBlur(coarse, (0, 0), softness_px), points.shape[:0:-1])

    direct = np.maximum((normals * towards).sum(0), 0) * enlarged(sunlit, light.softness_px)
    ambient = (0.9 + 0.1 * normals[1] - 0.06 * abs(normals[0])) * enlarged(0.7 + clearance_m, 1)
    return sky * ambient + sun * direct
