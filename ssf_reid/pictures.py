"""Read, resize and encode still pictures. In memory they are uint8 BGR."""

import io
import os
import warnings
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from ssf_reid.errors import InputError

MOST_PIXELS = 110_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "AVIF", "PPM")
Picture = str | os.PathLike[str] | bytes | np.ndarray


def name_of(picture: Picture) -> str:
    return "the picture" if isinstance(picture, bytes | np.ndarray) else os.fspath(picture)


def read_picture(picture: Picture) -> np.ndarray:
    """A file, its bytes or a BGR array as a viewer would show it: upright, on a grey ground."""
    name = name_of(picture)
    if isinstance(picture, np.ndarray):
        if picture.dtype != np.uint8 or picture.shape[2:] != (3,) or not picture.size:
            raise InputError("a picture array must be uint8 BGR, shaped (height, width, 3)")
        return picture
    source = io.BytesIO(picture) if isinstance(picture, bytes) else Path(picture)
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(source, formats=FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return _as_bgr(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        limit = f"{MOST_PIXELS // 10**6} megapixels"
        raise InputError(f"{name} is larger than {limit}; scale it down") from None
    except Image.UnidentifiedImageError:
        raise InputError(f"{name} is not a readable picture; save it as JPEG or PNG") from None
    except (OSError, ValueError, SyntaxError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {name}: {cause}") from None


def _as_bgr(image: Image.Image) -> np.ndarray:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image.convert("RGBA"))
    return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)


def resized(picture: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    """Halving first, which is far quicker than area resampling at an odd ratio."""
    while picture.shape[1] >= 2 * size_wh[0] and picture.shape[0] >= 2 * size_wh[1]:
        half = (picture.shape[1] // 2, picture.shape[0] // 2)
        picture = cv2.resize(picture, half, interpolation=cv2.INTER_LINEAR)
    return cv2.resize(picture, size_wh, interpolation=cv2.INTER_LINEAR)


def fitted(picture: np.ndarray, longest_px: int) -> np.ndarray:
    height, width = picture.shape[:2]
    scale = min(1, longest_px / max(height, width))
    return resized(picture, (max(1, round(width * scale)), max(1, round(height * scale))))


def to_jpeg(picture: np.ndarray, quality: int = 85) -> bytes:
    options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return cv2.imencode(".jpg", picture, options)[1].tobytes()


def write_picture(path: Path, picture: np.ndarray) -> None:
    """In the format that the name ends in, readable by its owner alone."""
    if path.suffix.lower() not in (".jpg", ".jpeg", ".png", ".webp"):
        raise InputError(f"cannot write {path}: end its name in .jpg, .png or .webp")
    path.touch(0o600)
    path.write_bytes(cv2.imencode(path.suffix.lower(), picture)[1].tobytes())
