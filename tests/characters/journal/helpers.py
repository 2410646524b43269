"""Writing in the journal as a member would."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image as Pillow

from characters.journal.writes import Edit, Typed, change
from characters.models import Image, Page
from tests.working import work


def write(person, campaign, title, text="", *, audience="party", **fields):
    fields = {
        f"q.{name}": value for name, value in {"title": title, "text": text, "audience": audience, **fields}.items()
    }
    saved = person.open("new-page", campaign).press("Save", fields)
    return Page.objects.get(pk=saved.url.split("/")[-2])


def editor(person, page):
    return person.open("edit-page", page.campaign_id, page)


def edit(person, page, **fields):
    return editor(person, page).press("Save", {f"q.{name}": value for name, value in fields.items()})


def typed(person, page, field="text"):
    return editor(person, page).find(f"[name='q.{field}']").text().strip()


def read(person, page):
    return person.open("page", page.campaign_id, page)


def titles(person, campaign, **query):
    return [title.text() for title in person.open("journal", campaign, **query).select("#pages b")]


def png(size=(8, 8), colour="red"):
    content = io.BytesIO()
    Pillow.new("RGB", size, colour).save(content, "PNG")
    return content.getvalue()


def an_image():
    """One that has not been through the decoder, which takes long to start."""
    return Image(width=8, height=8, size=20, small=b"small", jpeg=b"large")


def add_picture(person, page, name, content=None, **fields):
    file = SimpleUploadedFile(name, content or png())
    return person.open("page-pictures", page.campaign_id, page).press("Upload", {"pictures": file, **fields})


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, held in files.items():
            archive.writestr(name, held)
    return content.getvalue()


def unzipped(content):
    archive = ZipFile(io.BytesIO(content))
    return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def download(person, campaign, part=1):
    return person.open("journal-download", campaign, part).response.content


def preview(gm, campaign, content):
    return gm.open("journal-files", campaign).press("Preview", {"file": SimpleUploadedFile("vault.zip", content)})


def upload(gm, campaign, files):
    """Returns the preview."""
    shown = preview(gm, campaign, files if isinstance(files, bytes) else zipped(files))
    shown.press("Add it")
    work()
    return shown


def write_gms_notes(character, gm, text):
    change(character.campaign.members.get(user=gm.user), character.page.pk, Edit(secret_text=Typed(text)))
