"""Taking in pictures as people have them."""

import struct
import zlib
from io import BytesIO

import pytest
from photos import BLUE, RED, photo, saved
from PIL import Image

from sixside._storage.photos import MAX_PHOTO_BYTES, prepared
from sixside.rules import BadInput


def taken(content):
    return Image.open(BytesIO(prepared(content, "it.jpg")))


def near(pixel, colour):
    return all(abs(a - b) < 30 for a, b in zip(pixel, colour, strict=True))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "MPO"])
def test_a_photo_is_turned_upright_and_loses_its_place(kind):
    more = {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]} if kind == "MPO" else {}
    content = photo(kind, turn=6, **more)
    image = taken(content)
    assert (Image.open(BytesIO(content)).format, image.format, image.size) == (kind, "JPEG", (40, 80))
    assert near(image.getpixel((20, 10)), RED) and near(image.getpixel((20, 70)), BLUE)
    assert b"SECRET-PLACE" in content and b"SECRET" not in prepared(content, "it") and not image.getexif()


def test_a_large_one_is_scaled_down_and_a_small_one_is_not_scaled_up():
    assert (taken(photo(size=(4000, 3000))).size, taken(photo()).size) == ((1600, 1200), (80, 40))


@pytest.mark.parametrize(
    ("mode", "value", "kind", "colour"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("LA", (0, 0), "PNG", (255, 255, 255)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("1", 0, "PNG", (0, 0, 0)),
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
    ],
)
def test_what_scanners_and_drawing_programs_make_keeps_its_look(mode, value, kind, colour):
    assert near(taken(saved(Image.new(mode, (8, 8), value), kind)).getpixel((4, 4)), colour)


def claiming(width, height):
    png = bytearray(saved(Image.new("1", (1, 1)), "PNG"))
    png[16:24] = struct.pack(">II", width, height)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


REFUSED = {
    "HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "an SVG": b'<?xml version="1.0"?><svg><script>alert(1)</script></svg>',
    "a GIF": saved(Image.new("P", (2, 2)), "GIF"),
    "a TIFF": saved(Image.new("L", (2, 2)), "TIFF"),
    "a PDF": b"%PDF-1.7",
    "empty": b"",
    "damaged": photo(size=(800, 800))[:2000],
    "60 million pixels": claiming(9000, 9000),
    "million pixels": claiming(60_000, 60_000),
    "25 MB": bytes(MAX_PHOTO_BYTES + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_anything_else_is_refused_by_name(cause):
    with pytest.raises(BadInput, match=f"it.jpg is .*{cause}"):
        prepared(REFUSED[cause], "it.jpg")
