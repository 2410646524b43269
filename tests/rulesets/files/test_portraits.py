"""Turning a picture into a portrait."""

import io

import pytest
import pyvips
from PIL import ExifTags, Image

from rulesets.files.portraits import BadPicture, portrait


def test_sixteen_bit_grey_stays_grey():
    half_of_sixteen_bits = 0x8000
    png = io.BytesIO()
    Image.new("I;16", (8, 8), half_of_sixteen_bits).save(png, "PNG")

    jpeg = portrait(png.getvalue())

    pixel = Image.open(io.BytesIO(jpeg)).getpixel((0, 0))
    assert pixel == (128, 128, 128)


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def kept(content):
    return Image.open(io.BytesIO(portrait(content)))


def red_beside_blue():
    picture = Image.new("RGB", (3001, 1500), "blue")
    picture.paste("red", (0, 0, 1500, 1500))
    return picture


def quarter_turn():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return exif


def close_to(*colour):
    return pytest.approx(colour, abs=6)


@pytest.mark.parametrize(
    ("kind", "options"),
    [("JPEG", {}), ("JPEG", {"progressive": True}), ("PNG", {}), ("WEBP", {}), ("WEBP", {"lossless": True})],
)
def test_a_picture_is_kept_small_upright_and_bare(kind, options):
    picture = kept(saved(red_beside_blue(), kind, exif=quarter_turn(), **options))

    assert picture.size == (256, 512)
    assert picture.getpixel((0, 0)) == close_to(255, 0, 0)
    assert picture.getpixel((255, 511)) == close_to(0, 0, 255)
    assert dict(picture.getexif()) == {}


def test_a_png_is_turned_by_exif_that_follows_its_pixels():
    png = saved(red_beside_blue(), "PNG", exif=quarter_turn())
    exif_start = png.index(b"eXIf") - 4
    pixels_start = png.index(b"IDAT") - 4
    end = png.index(b"IEND") - 4

    picture = kept(png[:exif_start] + png[pixels_start:end] + png[exif_start:pixels_start] + png[end:])

    assert picture.size == (256, 512)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "1"), ("PNG", "L"), ("PNG", "LA"), ("PNG", "P"), ("JPEG", "L"), ("JPEG", "CMYK"), ("GIF", "P")],
)
def test_black_stays_black_in_every_mode(kind, mode):
    picture = kept(saved(Image.new("RGB", (2100, 700), "black").convert(mode), kind))

    assert picture.size == (512, 171)
    assert picture.getpixel((511, 170)) == close_to(0, 0, 0)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_what_is_transparent_becomes_white(kind):
    picture = kept(saved(Image.new("RGBA", (2100, 700), (0, 0, 0, 0)), kind))

    assert picture.getpixel((0, 0)) == close_to(255, 255, 255)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = (Image.new("RGB", (2100, 700), colour) for colour in ("red", "blue"))

    picture = kept(saved(first, kind, save_all=True, append_images=[second]))

    assert picture.size == (512, 171)
    assert picture.getpixel((0, 0)) == close_to(255, 0, 0)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
@pytest.mark.parametrize(("size", "kept_size"), [((40, 30), (40, 30)), ((1, 5000), (1, 512))])
def test_a_small_or_thin_picture_keeps_its_shape(kind, size, kept_size):
    assert kept(saved(Image.new("RGB", size), kind)).size == kept_size


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_half_a_file_is_refused(kind):
    content = saved(Image.effect_noise((600, 600), 50), kind)

    with pytest.raises(BadPicture, match="not a picture"):
        portrait(content[: len(content) // 2])


def test_an_interlaced_png_is_read():
    grey = pyvips.Image.black(2100, 700) + 100

    picture = kept(grey.cast("uchar").pngsave_buffer(interlace=True))

    assert picture.getpixel((511, 170)) == close_to(100, 100, 100)


def test_a_picture_may_be_given_as_a_file():
    png = saved(Image.new("RGB", (8, 8), "red"), "PNG")

    assert portrait(io.BytesIO(png)) == portrait(png)


@pytest.mark.parametrize(
    ("kind", "mode", "size", "options", "message"),
    [
        ("JPEG", "RGB", (6000, 4500), {"progressive": True}, "progressive JPEG like this one can have 25 million"),
        ("WEBP", "RGB", (4000, 4000), {"lossless": True, "method": 0}, "WebP like this one can have 12 million"),
        ("GIF", "P", (7000, 7000), {}, "GIF like this one can have 37 million"),
        ("PNG", "RGBA", (20_001, 1), {}, "20,000 pixels wide"),
        ("PNG", "L", (1, 70_000), {}, "65,535 pixels on a side"),
    ],
)
def test_a_kind_with_a_lower_limit_is_refused_with_that_limit(kind, mode, size, options, message):
    content = saved(Image.new(mode, size), kind, **options)

    with pytest.raises(BadPicture, match=message):
        portrait(content)
