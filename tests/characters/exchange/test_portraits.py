"""Uploading a character's portrait."""

import io

from PIL import ExifTags, Image

from tests.pdfs import pages_of

from .helpers import download_pdf, photo, upload_portrait

# The Exif orientation of a photo that was taken with the camera on its side.
QUARTER_TURN = 6


def test_a_portrait_is_turned_upright_scaled_and_stripped(wulfric, player):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = QUARTER_TURN
    exif[ExifTags.Base.Make] = "A camera"

    upload_portrait(player, wulfric, photo(exif=exif, comment="Home"))

    jpeg = player.open("portrait", wulfric).response.content
    kept = Image.open(io.BytesIO(jpeg))
    assert kept.size == (256, 512)
    assert dict(kept.getexif()) == {}
    assert "comment" not in kept.info


def test_a_portrait_is_printed_on_the_first_page(wulfric, player):
    upload_portrait(player, wulfric, photo())

    pdf = download_pdf(player, wulfric).content

    assert pages_of(pdf)[0].images


def test_an_upload_with_no_file_asks_for_one(wulfric, player):
    page = player.open("share", wulfric).press("Upload")

    assert page.text(".fault") == "Choose a picture."


def test_a_file_that_is_only_named_like_a_picture_is_refused(wulfric, player):
    page = upload_portrait(player, wulfric, b"<svg/>", "drawing.png")

    assert "not a picture" in page.text(".fault")
