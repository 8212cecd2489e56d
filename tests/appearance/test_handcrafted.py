import numpy as np
import pytest

from ssf_reid.appearance.blocks import colour_cells
from ssf_reid.appearance.lomo import lomo, maximal_occurrence, retinex, siltp
from ssf_reid.appearance.scncd import NAMES, foreground, name_shares, scncd


def test_siltp_marks_neighbours_over_30_percent_lighter_or_darker_at_any_brightness():
    grey = np.array([[0, 131, 0], [69, 100, 129], [0, 71, 0]], np.float32)
    right, above, left, below = 1, 2, 0, 1
    assert siltp(grey, 1)[1, 1] == 27 * right + 9 * above + 3 * left + below
    assert siltp(grey / 4, 1)[1, 1] == siltp(grey, 1)[1, 1]


def test_maximal_occurrence_is_the_best_of_the_windows_in_a_row():
    codes = np.random.default_rng(0).integers(0, 4, (23, 27))
    expected = [
        np.max(
            [np.bincount(codes[y : y + 10, x : x + 10].ravel()) for x in range(0, 18, 5)], axis=0
        )
        for y in range(0, 14, 5)
    ]
    assert np.array_equal(maximal_occurrence(codes, 4), expected)


def test_retinex_undoes_dim_light():
    crop = np.random.default_rng(0).integers(80, 256, (128, 48, 3), np.uint8)
    assert np.abs(retinex(crop).astype(int) - retinex(crop // 2)).mean() < 2


def test_there_are_16_names_and_a_colour_goes_mostly_to_its_own():
    assert len(np.unique(NAMES, axis=0)) == 16
    shares = name_shares()[colour_cells((255 * NAMES).astype(np.uint8), 32)]
    assert shares.argmax(axis=1).tolist() == list(range(16))
    assert np.allclose(shares.sum(axis=1), 1)
    assert ((shares > 0).sum(axis=1) == 5).all()


def test_the_foreground_follows_the_clothes_off_the_centre():
    crop = np.full((128, 48, 3), 150, np.uint8)
    crop[:, 18:38] = (20, 20, 200)
    mask = foreground(crop)
    # These two columns are equally far from the middle.
    assert mask[60, 34] > 0.8 and mask[60, 13] < 0.5


@pytest.mark.parametrize(("describe", "size", "length"), [(lomo, 26960, 3**0.5), (scncd, 5376, 1)])
def test_features_have_their_size_and_length_even_for_blank_crops(describe, size, length):
    noise = np.random.default_rng(0).integers(0, 256, (160, 60, 3), np.uint8)
    features = describe([noise, np.zeros((9, 4, 3), np.uint8), np.full_like(noise, 255)])
    assert features.shape == (3, size)
    assert np.allclose(np.linalg.norm(features, axis=1), length, atol=1e-3)
