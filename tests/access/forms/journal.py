"""The journal's forms."""

from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile

from characters.journal import showing, writes
from characters.journal.folders.writes import keep
from characters.models import Readers
from tests.access.losses import CHANGES_OF_MEMBERSHIP
from tests.access.roles import GM, GMS, MEMBERS, PLAYER
from tests.access.world import picture
from tests.characters.journal.helpers import zipped

from .case import filled, posts_to

SHOWN_IN_THE_FORM = (422,)


def _open(world, view, page):
    return world.gm.open(view, world.campaign, page)


@posts_to("new-page", MEMBERS, refused_with=SHOWN_IN_THE_FORM)
def write_a_page(world):
    return filled(world.player.open("new-page", world.campaign), "Save", {"q.title": "Odo"})


@posts_to("new-page", GMS, refused_with=SHOWN_IN_THE_FORM)
def write_a_secret_page(world):
    return filled(world.gm.open("new-page", world.campaign), "Save", {"q.title": "Odo"})


@posts_to("edit-page", MEMBERS, refused_with=SHOWN_IN_THE_FORM)
def edit_a_page(world):
    return filled(_open(world, "edit-page", world.page()), "Save", {"q.text": "An innkeeper."})


@posts_to("edit-page", GMS, refused_with=(404, 422))
def edit_a_secret_page(world):
    return filled(_open(world, "edit-page", world.page(GM, Readers.GM)), "Save", {"q.text": "A spy."})


@posts_to("edit-page", {PLAYER}, refused_with=(404, 422), losses=CHANGES_OF_MEMBERSHIP)
def edit_a_page_of_ones_own(world):
    page = world.page(PLAYER, Readers.AUTHOR)
    return filled(world.player.open("edit-page", world.campaign, page), "Save", {"q.text": "I fear him."})


@posts_to("page-history", MEMBERS)
def restore_a_version(world):
    return _open(world, "page-history", world.page()).form("Restore this")


@posts_to("change-page", MEMBERS)
def delete_a_page(world):
    return _open(world, "page", world.page()).form("Delete")


@posts_to("change-page", GMS)
def delete_a_page_for_good(world):
    page = world.page()
    writes.set_deleted(world.member(GM), page.pk, True)
    return _open(world, "page", page).form("Delete for good")


@posts_to("change-page", GMS)
def pin_a_page(world):
    return _open(world, "page", world.page()).form("Pin")


@posts_to("change-page", GMS, refused_with=(404, 409))
def take_back_what_was_shown(world):
    page = world.page(GM, Readers.GM)
    showing.show_page(world.member(GM), page.pk, [world.member(PLAYER).pk])
    return _open(world, "page", page).form("Take it back")


@posts_to("page-pictures", MEMBERS)
def add_a_picture(world):
    return filled(
        _open(world, "page-pictures", world.page()), "Upload", {"pictures": SimpleUploadedFile("a.jpg", picture())}
    )


@posts_to("page-pictures", MEMBERS)
def remove_a_picture(world):
    return _open(world, "page-pictures", world.page()).form("Remove")


@posts_to("show-page", GMS, refused_with=SHOWN_IN_THE_FORM)
def show_a_page(world):
    return _open(world, "show-page", world.page(GM, Readers.GM)).form("Show everyone")


@posts_to("show-picture", GMS, refused_with=SHOWN_IN_THE_FORM)
def show_a_picture(world):
    return _open(world, "page-pictures", world.page(GM, Readers.GM)).follow("Show the table").form("Show everyone")


@posts_to("journal-files", GMS)
def upload_a_folder(world):
    file = SimpleUploadedFile("a.zip", zipped({"Odo.md": "A cook."}))
    return filled(world.gm.open("journal-files", world.campaign), "Preview", {"file": file})


@posts_to("journal-upload", {GM}, refused_with=(302,), losses=())
def take_in_ones_own_upload(world):
    upload_id = uuid4()
    keep(world.member(GM), upload_id, zipped({"Odo.md": "A cook."}))
    return world.gm.open("journal-upload", world.campaign, upload_id).form("Add it")


@posts_to("line", MEMBERS)
def write_a_line(world):
    return filled(world.player.open("log", world.campaign), "Write", {"text": "We sleep."})


@posts_to("line", GMS)
def write_a_line_in_secret(world):
    return filled(world.gm.open("log", world.campaign), "In secret", {"text": "They are followed."})
