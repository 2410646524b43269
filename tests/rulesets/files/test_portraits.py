"""Turning a picture into a portrait. Most tests decode it here, since a process of its own takes longer to start."""

import io

import pillow_heif
import pytest
from PIL import ExifTags, Image

from rulesets import pictures
from rulesets.pictures import BadPicture, shrunk
from rulesets.pictures.decoding import display_p3, jpegs_of

pillow_heif.register_heif_opener()

RED = (230, 40, 30)
# As libvips converts it, with a profile of its own.
RED_IN_DISPLAY_P3 = (211, 61, 45)


def portrait_of(content):
    return jpegs_of(content, [512])[0].content


def test_sixteen_bit_grey_stays_grey():
    half_of_sixteen_bits = 0x8000
    png = io.BytesIO()
    Image.new("I;16", (8, 8), half_of_sixteen_bits).save(png, "PNG")

    jpeg = portrait_of(png.getvalue())

    pixel = Image.open(io.BytesIO(jpeg)).getpixel((0, 0))
    assert pixel == (128, 128, 128)


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def kept(content):
    return Image.open(io.BytesIO(portrait_of(content)))


def red_beside_blue():
    picture = Image.new("RGB", (1201, 600), "blue")
    picture.paste("red", (0, 0, 600, 600))
    return picture


def quarter_turn():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "A camera"
    return exif.tobytes()


def close_to(*colour):
    return pytest.approx(colour, abs=6)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        ("PNG", {}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
        ("HEIF", {"enc_params": {"preset": "ultrafast"}}),
        ("AVIF", {"speed": 10}),
    ],
)
def test_a_picture_is_kept_small_upright_and_bare(kind, options):
    picture = kept(saved(red_beside_blue(), kind, exif=quarter_turn(), **options))

    assert picture.size == (256, 512)
    assert picture.getpixel((0, 0)) == close_to(255, 0, 0)
    assert picture.getpixel((255, 511)) == close_to(0, 0, 255)
    assert dict(picture.getexif()) == {}


def test_a_picture_for_the_press_is_turned_from_inks_to_light():
    black_ink = Image.new("CMYK", (64, 64), (0, 0, 0, 255))

    assert max(kept(saved(black_ink, "JPEG")).getpixel((0, 0))) < 50


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "1"), ("PNG", "L"), ("PNG", "LA"), ("PNG", "P"), ("JPEG", "L"), ("GIF", "P")],
)
def test_black_stays_black_in_every_mode(kind, mode):
    picture = kept(saved(Image.new("RGB", (1050, 350), "black").convert(mode), kind))

    assert picture.size == (512, 171)
    assert picture.getpixel((511, 170)) == close_to(0, 0, 0)


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        *[(kind, "RGBA", {}) for kind in ("PNG", "WEBP", "GIF", "HEIF", "AVIF")],
        ("PNG", "LA", {}),
        ("PNG", "RGB", {"transparency": (0, 0, 0)}),
        ("PNG", "RGBA", {"icc_profile": display_p3()}),
    ],
)
def test_what_is_transparent_becomes_white(kind, mode, options):
    picture = kept(saved(Image.new(mode, (600, 64)), kind, **options))

    assert picture.getpixel((0, 0)) == close_to(255, 255, 255)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = (Image.new("RGB", (1050, 350), colour) for colour in ("red", "blue"))

    picture = kept(saved(first, kind, save_all=True, append_images=[second]))

    assert picture.size == (512, 171)
    assert picture.getpixel((0, 0)) == close_to(255, 0, 0)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
@pytest.mark.parametrize(("size", "kept_size"), [((40, 30), (40, 30)), ((1, 5000), (1, 512))])
def test_a_small_or_thin_picture_keeps_its_shape(kind, size, kept_size):
    assert kept(saved(Image.new("RGB", size), kind)).size == kept_size


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF"])
def test_half_a_file_is_refused(kind):
    content = saved(Image.effect_noise((200, 200), 50), kind)

    with pytest.raises(BadPicture, match="not a picture"):
        portrait_of(content[: len(content) // 2])


def test_a_photo_of_fifty_megapixels_is_taken_by_the_decoders_process():
    photo = saved(Image.new("L", (8160, 6144)), "JPEG")

    assert Image.open(io.BytesIO(shrunk(photo, 512)[0].content)).size == (512, 386)


def test_the_decoders_process_passes_on_its_reason():
    with pytest.raises(BadPicture, match="52 million pixels"):
        shrunk(saved(Image.new("1", (8_000, 8_000)), "PNG"), 512)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        *[(kind, {"icc_profile": display_p3()}) for kind in ("JPEG", "PNG", "WEBP", "HEIF", "AVIF")],
        pytest.param("HEIF", {"color_primaries": 12}, id="only named"),
    ],
)
def test_wide_colours_are_kept(kind, options):
    portrait = kept(saved(Image.new("RGB", (64, 64), RED_IN_DISPLAY_P3), kind, **options))

    assert portrait.getpixel((0, 0)) == close_to(*RED)
    assert "icc_profile" not in portrait.info


def test_an_avif_that_only_names_its_wide_colours_keeps_them():
    as_srgb = saved(Image.new("RGB", (64, 64), RED_IN_DISPLAY_P3), "AVIF")

    portrait = kept(as_srgb.replace(b"nclx\x00\x01", b"nclx\x00\x0c"))

    assert portrait.getpixel((0, 0)) == close_to(*RED)


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "HEIF", "AVIF"])
def test_damaged_metadata_is_ignored(kind):
    whole = saved(Image.new("RGB", (64, 64), "red"), kind, exif=quarter_turn())
    damaged = whole.replace(b"MM\x00*\x00\x00\x00\x08", b"MM\x00*\x00\x00\x00\x0b")

    assert damaged != whole
    assert kept(damaged).getpixel((0, 0)) == close_to(255, 0, 0)


def test_metadata_that_is_no_exif_at_all_is_ignored():
    png = saved(Image.new("RGB", (64, 64), "red"), "PNG", exif=b"not Exif at all")

    assert kept(png).getpixel((0, 0)) == close_to(255, 0, 0)


def test_a_damaged_colour_profile_is_ignored():
    jpeg = saved(Image.new("RGB", (64, 64), "red"), "JPEG", icc_profile=b"no profile at all")

    assert kept(jpeg).getpixel((0, 0)) == close_to(255, 0, 0)


def test_a_drawing_is_no_photo():
    with pytest.raises(BadPicture, match="not a picture"):
        portrait_of(b'<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>')


def test_a_picture_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_SECONDS", 0)

    with pytest.raises(BadPicture, match="too heavy"):
        shrunk(saved(Image.new("RGB", (8, 8)), "PNG"), 512)
