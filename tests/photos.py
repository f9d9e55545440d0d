"""Pictures as cameras make them."""

from io import BytesIO

from PIL import ExifTags, Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="JPEG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def photo(kind="JPEG", size=(80, 40), turn=1, colour=BLUE, **options):
    """Red on the left as it is stored, with where it was taken."""
    image = Image.new("RGB", size, colour)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = turn, "SECRET-NAME"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "SECRET-PLACE"
    return saved(image, kind, exif=exif, **options)
