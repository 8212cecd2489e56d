"""Read, resize and encode still pictures. In memory they are uint8 BGR."""

import io
import os
import tempfile
import warnings
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from anyascii import anyascii
from PIL import Image, ImageOps

from ssf_reid.errors import InputError

MOST_PIXELS = 110_000_000
PIXELS_AT_ONCE = 2**22
GREY_SPREAD = 1.5
"""Infrared pictures vary less than this in colour, in levels out of 255."""
FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "AVIF", "PPM")
Picture = str | os.PathLike[str] | bytes | np.ndarray
Colour = tuple[int, int, int]


def name_of(picture: Picture) -> str:
    """What to call a picture in a message."""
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
            _opened(source) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            return _as_bgr(image)
    except MemoryError:
        raise InputError(f"there is not enough memory to read {name}; scale it down") from None
    except Image.DecompressionBombError:
        limit = f"{MOST_PIXELS // 10**6} megapixels"
        raise InputError(f"{name} is larger than {limit}; scale it down") from None
    except Image.UnidentifiedImageError:
        raise InputError(f"{name} is not a readable picture; save it as JPEG or PNG") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error).strip()
        raise InputError(f"cannot read {name}: {cause}") from None


def _opened(source: Path | io.BytesIO) -> Image.Image:
    try:
        return Image.open(source, formats=FORMATS)
    except Image.UnidentifiedImageError:
        import pillow_heif  # Only now, so that other pictures do not pay for loading it.

        pillow_heif.register_heif_opener()
        return Image.open(source, formats=["HEIF"])


def _as_bgr(image: Image.Image) -> np.ndarray:
    """A band of rows at a time, since each step of the conversion makes a copy."""
    (width, height), rows = image.size, max(1, PIXELS_AT_ONCE // image.width)
    pixels = np.empty((height, width, 3), np.uint8)
    for top in range(0, height, rows):
        band = image.crop((0, top, width, min(top + rows, height))) if rows < height else image
        if band.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
            band = Image.fromarray((np.asarray(band) >> 8).astype(np.uint8))
        if band.has_transparency_data:
            band = Image.alpha_composite(Image.new("RGBA", band.size, "grey"), band.convert("RGBA"))
        cv2.cvtColor(np.asarray(band.convert("RGB")), cv2.COLOR_RGB2BGR, pixels[top : top + rows])
    return pixels


def resized(picture: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    """Scale a picture to a size. It is halved first, which is far quicker than area resampling."""
    while picture.shape[1] >= 2 * size_wh[0] and picture.shape[0] >= 2 * size_wh[1]:
        half = (picture.shape[1] // 2, picture.shape[0] // 2)
        picture = cv2.resize(picture, half, interpolation=cv2.INTER_LINEAR)
    return cv2.resize(picture, size_wh, interpolation=cv2.INTER_LINEAR)


def fitted(picture: np.ndarray, longest_px: int) -> np.ndarray:
    """Shrink a picture, if need be, until its longer side is `longest_px`."""
    height, width = picture.shape[:2]
    scale = min(1, longest_px / max(height, width))
    return resized(picture, (max(1, round(width * scale)), max(1, round(height * scale))))


def is_grey(picture_bgr: np.ndarray) -> bool:
    """Whether a picture has no colour but, at most, one tint."""
    step = max(1, min(picture_bgr.shape[:2]) // 24)
    blue, green, red = picture_bgr[::step, ::step].reshape(-1, 3).T.astype(np.float32)
    lit = green > 8  # Privacy masks are black.
    tints = (blue - green)[lit], (red - green)[lit]
    return not lit.any() or all(tint.std() < GREY_SPREAD for tint in tints)


def to_jpeg(picture: np.ndarray, quality: int = 85) -> bytes:
    """Encode a BGR picture as a JPEG file."""
    options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return cv2.imencode(".jpg", picture, options)[1].tobytes()


def write_text(
    picture: np.ndarray, text: str, at_xy: tuple[int, int], ink: Colour, size_px: int
) -> None:
    """Draw one line from the left end of its baseline. What the font lacks is romanised."""
    _draw("".join(c if _in_font(c) else anyascii(c) for c in text), picture, at_xy, ink, size_px)


def _draw(
    text: str, picture: np.ndarray, at_xy: tuple[int, int], ink: Colour, size_px: int
) -> None:
    if hasattr(cv2, "FontFace"):
        weight = 600 if size_px > 12 else 400
        cv2.putText(picture, text, at_xy, ink, cv2.FontFace("sans"), size_px, weight)
    else:  # OpenCV 4 has only its line font.
        font, scale = cv2.FONT_HERSHEY_SIMPLEX, size_px / 35
        cv2.putText(picture, text, at_xy, font, scale, ink, lineType=cv2.LINE_AA)


@cache
def _in_font(character: str) -> bool:
    """OpenCV draws a question mark for what it lacks, and its line font has only ASCII."""
    if character.isascii() or not hasattr(cv2, "FontFace"):
        return character.isascii()
    drawn, lacking = np.zeros((2, 32, 32, 3), np.uint8)
    _draw(character, drawn, (4, 24), (255, 255, 255), 20)
    _draw("?", lacking, (4, 24), (255, 255, 255), 20)
    return not np.array_equal(drawn, lacking)


def write_picture(path: Path, picture: np.ndarray) -> None:
    """Save a picture in the format that its name ends in, readable by its owner alone.

    A new file takes the name, so it has neither the mode nor the links of an old one.
    """
    if path.suffix.lower() not in (".jpg", ".jpeg", ".png", ".webp"):
        raise InputError(f"cannot write {path}: end its name in .jpg, .png or .webp")
    encoded, content = cv2.imencode(path.suffix.lower(), picture)
    if not encoded:
        raise InputError(f"cannot write {path}: it is too large for that format; use .png")
    try:
        replace_privately(path, content.tobytes())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def replace_privately(path: Path, content: bytes) -> None:
    """Put a file in place whole or not at all, readable by its owner alone."""
    handle, draft = tempfile.mkstemp(prefix=".partial-", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
