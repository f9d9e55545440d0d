"""Pictures as phones and scanners make them, as small upright JPEGs that do not say where they were taken."""

import warnings
from contextlib import suppress
from io import BytesIO

from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.pictures import MAX_JPEG_BYTES

MAX_PHOTO_BYTES = 25_000_000
MAX_PIXELS = 60_000_000
# The longer side, in pixels.
SCENE, PORTRAIT = 1600, 320
# Pillow's JPEG reader also opens what it calls MPO, which is a phone's JPEG with a depth map after it.
_FORMATS = ("JPEG", "PNG", "WEBP")
_OTHERS = {
    (
        4,
        b"ftyphei",
    ): "HEIC, as an iPhone saves photos. Choose Most Compatible in its camera's settings, or export it as JPEG",
    (4, b"ftypmif1"): "HEIF. Export it as JPEG",
    (4, b"ftypavif"): "AVIF. Export it as JPEG",
    (0, b"GIF8"): "a GIF. Export it as PNG",
    (0, b"%PDF"): "a PDF. Export the page as JPEG",
    (0, b"II*\0"): "a TIFF. Export it as JPEG",
    (0, b"MM\0*"): "a TIFF. Export it as JPEG",
    (0, b"BM"): "a BMP. Export it as PNG",
}


def _what_it_is(content: bytes) -> str:
    if b"<svg" in content[:2000]:
        return "an SVG, which can hold a script. Export it as PNG"
    found = (what for (at, mark), what in _OTHERS.items() if content.startswith(mark, at))
    return next(found, "damaged, or is not a JPEG, PNG or WebP picture" if content else "empty")


def prepared(content: bytes, name: str, side: int = SCENE) -> bytes:
    """It goes by the content, whatever the `name` says."""
    # Imported here so that a game without pictures does not load it.
    from PIL import Image, ImageCms, ImageOps

    if len(content) > MAX_PHOTO_BYTES:
        raise BadInput(f"{name} is too large: a picture can be {MAX_PHOTO_BYTES // 10**6} MB at most.")
    too_many = BadInput(f"{name} is too large: a picture can have {MAX_PIXELS // 10**6} million pixels at most.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=_FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise too_many
            opened.draft(None, (side, side))
            profile, image = opened.info.get("icc_profile"), ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):
                # A scanner's 16 bits of grey would otherwise be clipped to white.
                image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_many from None
    except BadInput:
        raise
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadInput(f"{name} is {_what_it_is(content)}.") from None
    image.thumbnail((side, side))
    # A new image has none of the old one's metadata.
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image.getchannel("A") if image.mode == "RGBA" else None)
    if profile:
        # A phone's colours would look washed out without their profile.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(flat, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    flat.info.clear()
    for quality in (82, 60, 30):
        flat.save(jpeg := BytesIO(), "JPEG", quality=quality, optimize=True)
        if jpeg.tell() <= MAX_JPEG_BYTES:
            break
    return jpeg.getvalue()
