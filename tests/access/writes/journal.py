"""The journal's writes."""

from pathlib import PurePosixPath
from uuid import uuid4

from characters.journal import pictures, showing, writes
from characters.journal.folders import writes as folders
from characters.journal.folders.planning import Placed
from characters.journal.folders.reading import Archive
from characters.journal.writes import Edit, Typed
from characters.models import Readers
from characters.play.lines import write_line
from tests.access.losses import CHANGES_OF_MEMBERSHIP
from tests.access.roles import GM, GMS, MEMBERS, PLAYER
from tests.characters.journal.helpers import an_image, zipped

from .case import calls


@calls(writes.create, MEMBERS)
def write_a_page(world, write):
    return lambda member: write(member, uuid4(), Edit("Odo"))


@calls(writes.create, GMS)
def write_a_page_with_a_secret_part(world, write):
    return lambda member: write(member, uuid4(), Edit("Odo", secret_text=Typed("A spy.")))


@calls(writes.change, MEMBERS)
def change_a_page(world, write):
    page = world.page()
    return lambda member: write(member, page.pk, Edit("Young Odo"))


@calls(writes.change, GMS)
def make_a_page_secret(world, write):
    page = world.page()
    return lambda member: write(member, page.pk, Edit(audience=Readers.GM))


@calls(writes.change, {PLAYER}, losses=CHANGES_OF_MEMBERSHIP)
def take_ones_own_page_back(world, write):
    page = world.page()
    return lambda member: write(member, page.pk, Edit(audience=Readers.AUTHOR))


@calls(writes.change, GMS)
def change_a_page_that_was_only_shown(world, write):
    page = world.page(GM, Readers.GM)
    showing.show_page(world.member(GM), page.pk, [world.member(PLAYER).pk])
    return lambda member: write(member, page.pk, Edit("Young Odo"))


@calls(writes.restore, MEMBERS)
def restore_a_version(world, write):
    page = world.page()
    return lambda member: write(member, page.pk, page.versions.last().pk)


@calls(writes.set_deleted, {PLAYER}, losses=CHANGES_OF_MEMBERSHIP)
def delete_a_page_of_ones_own(world, write):
    page = world.page(PLAYER, Readers.AUTHOR)
    return lambda member: write(member, page.pk, True)


@calls(writes.destroy, GMS)
def delete_a_page_for_good(world, write):
    page = world.page()
    writes.set_deleted(world.member(GM), page.pk, True)
    return lambda member: write(member, page.pk)


@calls(writes.set_pinned, GMS)
def pin_a_page(world, write):
    page = world.page()
    return lambda member: write(member, page.pk, True)


@calls(pictures.add, GMS)
def add_a_secret_picture(world, write):
    page = world.page()
    return lambda member: write(member, page.pk, uuid4(), "a.jpg", an_image(), secret=True)


@calls(pictures.remove, MEMBERS)
def remove_a_picture(world, write):
    picture = world.page().pictures.get()
    return lambda member: write(member, picture.page_id, picture.pk)


@calls(showing.show_page, GMS)
def show_a_page(world, write):
    page = world.page()
    return lambda member: write(member, page.pk)


@calls(showing.show_picture, GMS)
def show_a_picture(world, write):
    picture = world.page().pictures.get()
    return lambda member: write(member, picture.pk, uuid4(), "A face")


@calls(showing.take_back, GMS)
def take_back_what_was_shown(world, write):
    page = world.page(GM, Readers.GM)
    showing.show_page(world.member(GM), page.pk, [world.member(PLAYER).pk])
    return lambda member: write(member, page.pk)


@calls(folders.keep, GMS)
def keep_an_upload(world, write):
    return lambda member: write(member, uuid4(), b"PK")


@calls(folders.take_pages, GMS)
def take_a_folders_pages(world, write):
    folder = Archive(zipped({"Odo.md": "A cook."})).folder()
    return lambda member: write(member, folder)


@calls(folders.take_picture, GMS)
def take_a_folders_picture(world, write):
    place = Placed(PurePosixPath("map.png"), world.page(GM, Readers.GM).pk, "map", False)
    return lambda member: write(member, an_image(), [place])


@calls(write_line, MEMBERS)
def write_a_line(world, write):
    return lambda member: write(member, "We sleep.", uuid4())
