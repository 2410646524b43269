"""Turning a picture into a portrait."""

import io

from PIL import Image

from rulesets.files.portraits import portrait


def test_sixteen_bit_grey_stays_grey():
    half_of_sixteen_bits = 0x8000
    png = io.BytesIO()
    Image.new("I;16", (8, 8), half_of_sixteen_bits).save(png, "PNG")

    jpeg = portrait(png.getvalue())

    pixel = Image.open(io.BytesIO(jpeg)).getpixel((0, 0))
    assert pixel == (128, 128, 128)
