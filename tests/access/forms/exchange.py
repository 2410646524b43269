"""The forms that share a character, give it a portrait, and import one."""

from django.core.files.uploadedfile import SimpleUploadedFile

from characters.exchange.writes import set_portrait, set_shared
from tests.access.losses import LOSSES
from tests.access.roles import GMS, INSIDERS, MEMBERS
from tests.access.world import as_bytes, picture
from tests.cases import knight

from .case import filled, posts_to


def _import_form(person, campaign):
    upload = SimpleUploadedFile("wulfric.json", as_bytes(knight()))
    return filled(person.open("import", campaign), "Import", {"file": upload})


@posts_to("share", INSIDERS)
def make_a_public_link(world):
    return world.player.open("share", world.begun()).form("Make a link")


# A player who is removed may still revoke their link.
@posts_to("share", INSIDERS, losses=[loss for loss in LOSSES if str(loss) != "player becomes removed"])
def revoke_a_public_link(world):
    character = world.begun()
    set_shared(character, True, world.gm.user)
    return world.player.open("share", character).form("Revoke the link")


@posts_to("share", INSIDERS)
def upload_a_portrait(world):
    upload = SimpleUploadedFile("me.jpg", picture())
    return filled(world.player.open("share", world.begun()), "Upload", {"portrait": upload})


@posts_to("share", INSIDERS)
def remove_a_portrait(world):
    character = world.begun()
    set_portrait(character, picture(), world.gm.user)
    return world.player.open("share", character).form("Remove")


@posts_to("import", GMS)
def import_a_character(world):
    return _import_form(world.gm, world.campaign)


@posts_to("import", MEMBERS)
def import_a_character_where_players_may(world):
    world.set_policies(allow_imports=True)
    return _import_form(world.player, world.campaign)
