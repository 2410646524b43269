"""Steps that the tests of files, PDFs, links and portraits share."""

import io
import json

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.models import Campaign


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


def as_upload(file):
    """`file` is a character file, or the bytes to send in place of one."""
    content = file if isinstance(file, bytes) else json.dumps(file).encode()
    return SimpleUploadedFile("character.json", content)


def import_file(person, campaign, file):
    Campaign.objects.filter(pk=campaign.pk).update(allow_imports=True)
    return person.open("import", campaign).press("Import", {"file": as_upload(file)})


def accept_a_claim(gm, character):
    gm.open("review", character).press("Accept the claim")


def download_pdf(person, subject, query=""):
    """The response with the PDF of a character, or of a campaign's party."""
    return person.open(f"{subject.get_absolute_url()}pdf/{query}").response
