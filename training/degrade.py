"""Make a clean photo look as if a surveillance camera had taken it."""

import cv2
import numpy as np


def relit(picture: np.ndarray, rng: np.random.Generator, strength: float) -> np.ndarray:
    """Another exposure, contrast, white balance and saturation."""
    gamma, gain = np.exp(rng.normal(0, (0.22 * strength, 0.18 * strength)))
    balance = np.exp(rng.normal(0, 0.06 * strength, 3))
    lift = rng.uniform(-0.04, 0.12) * strength
    levels = np.linspace(0, 1, 256)[:, None] ** gamma * gain * balance * (1 - lift) + lift
    picture = cv2.LUT(picture, (levels.clip(0, 1) * 255).astype(np.uint8)[None])
    saturation = np.exp(rng.normal(-0.05, 0.2 * strength))
    return cv2.addWeighted(picture, saturation, grey(picture), 1 - saturation, 0)


def grey(picture: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)


def softened(picture: np.ndarray, rng: np.random.Generator, least_scale: float) -> np.ndarray:
    """Fewer pixels and JPEG blocks, at the same size."""
    scale = rng.uniform(least_scale, 1)
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    _, encoded = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 95))])
    decoded = cv2.imdecode(encoded, cv2.IMREAD_COLOR)
    assert decoded is not None
    return cv2.resize(decoded, picture.shape[1::-1])


def sunlit(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Patches of glare and shade, with the deep shadows and sharpening of a camera outdoors."""
    patches = np.exp(rng.normal(0.15, 0.25, (4, 3))).astype(np.float32)
    light = cv2.resize(patches, picture.shape[1::-1], interpolation=cv2.INTER_CUBIC)[..., None]
    sharpness = rng.uniform(0, 1.2)
    sharp = cv2.addWeighted(picture, 1 + sharpness, cv2.blur(picture, (3, 3)), -sharpness, 0)
    return ((sharp - np.float32(rng.uniform(0, 18))) * light).clip(0, 255).astype(np.uint8)
