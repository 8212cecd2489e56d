import cv2
import numpy as np
import pytest

PEOPLE = 13
NAMES = {
    "viper": ["cam_a/{:03}_45.bmp", "cam_b/{:03}_180.bmp"],
    "prid450s": [f"cam_{c}/{kind}_{{:04}}.png" for c in "ab" for kind in ("img", "man")],
    "cuhk01": [f"campus/{{:04}}00{shot}.png" for shot in (1, 2, 3, 4)],
    "market": [
        "query/{:04}_c1s2_000451_00.jpg",
        "bounding_box_test/{:04}_c1s2_000476_01.jpg",
        "bounding_box_test/{:04}_c3s1_001000_02.jpg.jpg",
        "bounding_box_test/0000_c2s1_{:06}_00.jpg",
        "bounding_box_test/-1_c2s1_{:06}_00.jpg",
        "bounding_box_train/{:04}_c2s1_000001_00.jpg",
    ],
}


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    """A folder in each benchmark's layout, of people who are four bands of colour."""
    root, rng = tmp_path_factory.mktemp("sets"), np.random.default_rng(0)
    outfits = rng.integers(30, 226, (PEOPLE + 1, 4, 1, 3))
    for benchmark, names in NAMES.items():
        for name in names:
            for person in range(1, PEOPLE + 1):
                path = root / benchmark / name.format(person)
                path.parent.mkdir(parents=True, exist_ok=True)
                outfit = outfits[0 if "_c2" in name else person].repeat(16, axis=0)
                cv2.imwrite(str(path), np.uint8(outfit + rng.integers(-25, 26, (64, 24, 3))))
            (path.parent / "Thumbs.db").touch()
    return root
