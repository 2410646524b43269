"""Steps that the tests of files, PDFs, links and portraits share."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def photo(**jpeg_options):
    """A JPEG that is 1,200 pixels wide and 600 high."""
    jpeg = io.BytesIO()
    Image.new("RGB", (1200, 600), "red").save(jpeg, "JPEG", **jpeg_options)
    return jpeg.getvalue()


def upload_portrait(person, character, content, file_name="me.jpg"):
    file = SimpleUploadedFile(file_name, content)
    return person.open("share", character).press("Upload", {"portrait": file})


def download_file(person, character):
    return person.open("character-file", character).response.json()


def download_pdf(person, subject, query=""):
    """The response with the PDF of a character, or of a campaign's party."""
    return person.open(f"{subject.get_absolute_url()}pdf/{query}").response
