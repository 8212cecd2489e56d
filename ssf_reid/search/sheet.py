"""A contact sheet: the probe beside its matches, each with its camera and time."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from ssf_reid.pictures import resized
from ssf_reid.search.matches import Match

CROP_WH, CARD_WH, MARGIN_PX, COLUMNS = (128, 256), (152, 340), 16, 10
PAPER, INK, FAINT, SURE = (250, 248, 246), (40, 30, 24), (125, 112, 104), (80, 140, 20)
RULE = (222, 216, 212)
Colour = tuple[int, int, int]


def contact_sheet(
    probes_bgr: Sequence[np.ndarray], matches: Sequence[Match], crops_bgr: Sequence[np.ndarray]
) -> np.ndarray:
    columns = max(1, min(COLUMNS, len(matches)))
    rows = max(math.ceil(len(matches) / columns), len(probes_bgr), 1)
    left = CARD_WH[0] + 2 * MARGIN_PX
    size = (rows * CARD_WH[1] + MARGIN_PX, left + columns * CARD_WH[0] + MARGIN_PX, 3)
    sheet = np.full(size, PAPER, np.uint8)
    sheet[:, left - MARGIN_PX - 1 : left - MARGIN_PX + 1] = RULE
    for row, probe in enumerate(probes_bgr):
        card(sheet, MARGIN_PX, row, probe, [("Probe", INK)])
    for n, (match, crop) in enumerate(zip(matches, crops_bgr, strict=True)):
        guessed = "~" if match.time_source == "guess" else ""
        verdict = "confident" if match.confident else "possible"
        lines = [
            (f"{n + 1}. {match.camera}", INK),
            (f"{guessed}{match.start:%Y-%m-%d %H:%M:%S}", FAINT),
            (
                f"#{match.sighting}  {match.confidence:.0%} {verdict}",
                SURE if match.confident else FAINT,
            ),
        ]
        card(sheet, left + MARGIN_PX // 2 + n % columns * CARD_WH[0], n // columns, crop, lines)
    return sheet


def card(
    sheet: np.ndarray, x: int, row: int, crop: np.ndarray, lines: list[tuple[str, Colour]]
) -> None:
    y, (width, height) = MARGIN_PX + row * CARD_WH[1], CROP_WH
    sheet[y : y + height, x : x + width] = resized(crop, CROP_WH)
    caption = sheet[y + height : y + CARD_WH[1] - MARGIN_PX, x : x + CARD_WH[0] - 6].copy()
    for n, (text, colour) in enumerate(lines):
        write(caption, text, (0, 20 + 18 * n), colour, 12 if n else 15)
    sheet[y + height : y + height + len(caption), x : x + caption.shape[1]] = caption


def write(picture: np.ndarray, text: str, at_xy: tuple[int, int], ink: Colour, size: int) -> None:
    cv2.putText(picture, text, at_xy, ink, cv2.FontFace("sans"), size, 600 if size > 12 else 400)
