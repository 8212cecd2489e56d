import io
import tracemalloc

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from ssf_reid import InputError, Site, detect, pictures
from ssf_reid.detection.boxes import iou
from ssf_reid.pictures import read_picture, write_picture, write_text
from ssf_reid.search.probe import SeveralPeople
from tests.footage import Walk, portrait, scene

PHOTO = scene([Walk(1, 0, 2)], 0.5)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def heic(image, **options):
    file = io.BytesIO()
    pillow_heif.from_bytes("RGB", image.size, image.tobytes()).save(file, quality=95, **options)
    return file.getvalue()


@pytest.mark.parametrize("pixels_at_once", [pictures.PIXELS_AT_ONCE, 7 * PHOTO.shape[1]])
def test_pictures_read_alike_however_they_were_saved(pixels_at_once, monkeypatch):
    monkeypatch.setattr(pictures, "PIXELS_AT_ONCE", pixels_at_once)
    image, turned = Image.fromarray(PHOTO[..., ::-1]), Image.Exif()
    turned[0x0112] = 6
    for content in (
        saved(image.rotate(90, expand=True), "JPEG", exif=turned, quality=95),
        saved(image.convert("RGBA"), "PNG"),
        saved(image.convert("CMYK"), "JPEG", quality=95),
        saved(image, "WEBP", quality=95),
        saved(image.rotate(90, expand=True), "TIFF", exif=turned),
        heic(image),
        heic(image.rotate(90, expand=True), exif=turned.tobytes()),
        cv2.imencode(".png", PHOTO.astype(np.uint16) * 257)[1].tobytes(),
    ):
        assert cv2.absdiff(read_picture(content), PHOTO).mean() < 2
    deep = cv2.imencode(".png", PHOTO[..., 1].astype(np.uint16) * 257)[1].tobytes()
    assert (read_picture(deep) == PHOTO[..., 1:2]).all()


def test_unusable_pictures_name_their_fault(tmp_path):
    faults = {
        "No such file": tmp_path / "absent.jpg",
        "not a readable picture": b"hello",
        "truncated": cv2.imencode(".jpg", PHOTO)[1].tobytes()[:2000],
        "cannot read the picture: .*end of file": heic(Image.fromarray(PHOTO))[:-300],
        "110 megapixels": b"P5 11000 11000 255 ",
    }
    for cause, picture in faults.items():
        with pytest.raises(InputError, match=cause):
            read_picture(picture)


def test_a_large_picture_is_converted_without_whole_copies(monkeypatch):
    monkeypatch.setattr(pictures, "PIXELS_AT_ONCE", 10**5)
    content = saved(Image.new("P", (2000, 1000)), "PNG", transparency=0)
    tracemalloc.start()
    pixels = read_picture(content)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 1.3 * pixels.nbytes
    assert (pixels == 128).all()


def test_a_picture_that_memory_cannot_hold_is_refused_in_words(monkeypatch):
    monkeypatch.setattr(pictures, "_as_bgr", lambda image: np.empty(2**60, np.uint8))
    with pytest.raises(InputError, match="not enough memory"):
        read_picture(saved(Image.new("L", (9, 9)), "PNG"))


def test_a_picture_written_over_a_public_file_is_private(tmp_path):
    (sheet := tmp_path / "sheet.png").write_text("old")
    sheet.chmod(0o644)
    (tmp_path / "published.png").hardlink_to(sheet)
    write_picture(sheet, PHOTO)
    assert sheet.stat().st_mode & 0o777 == 0o600
    assert (read_picture(sheet) == PHOTO).all()
    assert (tmp_path / "published.png").read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2
    with pytest.raises(InputError, match=r"cannot write .*absent/a\.png: No such"):
        write_picture(tmp_path / "absent" / "a.png", PHOTO)


@pytest.mark.parametrize("like_opencv_4", [False, True])
def test_text_is_drawn_above_its_baseline_at_its_size(like_opencv_4, monkeypatch):
    if like_opencv_4:
        monkeypatch.delattr(cv2, "FontFace", raising=False)
    write_text(page := np.zeros((60, 200, 3), np.uint8), "Zoë 09:30", (10, 40), (255,) * 3, 15)
    left, top, width, height = cv2.boundingRect(page[..., 0])
    assert (left, top + height) == pytest.approx((10, 41), abs=2)
    assert 9 <= height <= 15 and 55 <= width <= 80


@pytest.mark.parametrize("height", [60, 300, 1000])
def test_a_person_of_any_size_is_found_in_a_photo(height):
    walk, size = Walk(1, 0, 2), (1920, 1080)
    (person,) = detect(scene([walk], 1, size, height))
    assert iou(np.array([person.box]), np.array([walk.box(1, size, height)])) > 0.55


def test_a_tight_crop_is_used_whole_and_a_photo_is_cut_to_its_person():
    assert Site().probe(portrait(1)).shape == portrait(1).shape
    assert Site().probe(PHOTO).shape[:2] == pytest.approx(portrait(1).shape[:2], abs=14)


def test_among_several_people_the_user_picks_from_the_left():
    photo = scene([Walk(1, 0, 2), Walk(2, 0, 2, 0.88, 0.12)], 0.2)
    with pytest.raises(SeveralPeople, match=r"2 people.*--person") as several:
        Site().probe(photo)
    left, (x0, y0, x1, y1) = several.value.boxes
    assert left[0] < x0
    assert Site().probe(photo, person=2).shape[:2] == pytest.approx((y1 - y0, x1 - x0), abs=1)


@pytest.mark.parametrize("size", [(256, 160), (90, 200), (1, 1), (3000, 4)])
def test_a_photo_of_nobody_is_refused(size):
    with pytest.raises(InputError, match="nobody was found"):
        Site().probe(scene([], 0, size))


@pytest.mark.parametrize(("name", "romanised"), [("Είσοδος", "Eisodos"), ("入口", "RuKou")])
def test_a_name_that_the_font_lacks_is_romanised(name, romanised):
    pages = np.zeros((2, 60, 200, 3), np.uint8)
    for page, text in zip(pages, (name, romanised), strict=True):
        write_text(page, text, (10, 40), (255,) * 3, 15)
    assert pages.any() and np.array_equal(*pages)
