"""The forms of the family tree, the year and heirs."""

from uuid import uuid4

from characters.family import turning, writes
from tests.access.roles import FELLOW, GM, GMS, INSIDERS, MEMBERS
from tests.cases import clansman

from .case import filled, posts_to

SHOWN_IN_THE_FORM = (422,)


def _bond(world, bond):
    return world.gm.open("bond", world.campaign, bond)


@posts_to("add-relative", MEMBERS, refused_with=SHOWN_IN_THE_FORM)
def add_a_relative(world):
    page = world.player.open("add-relative", world.campaign, world.approved().page, "parent")
    return filled(page, "Add", {"name": "Osric"})


@posts_to("edit-person", INSIDERS, refused_with=(422,))
def describe_the_players_parent(world):
    page = world.player.open("edit-person", world.campaign, world.bond(world.approved()).other_id)
    return filled(page, "Save", {"born": 1020})


@posts_to("edit-person", INSIDERS, refused_with=(422,))
def give_the_players_character_a_year_of_birth(world):
    return filled(world.player.open("edit-person", world.campaign, world.approved().page), "Save", {"born": 1050})


@posts_to("bond", INSIDERS)
def remove_a_bond(world):
    return _bond(world, world.bond(world.approved())).form("Remove this bond")


@posts_to("bond", INSIDERS)
def make_a_bastard_of_the_players_character(world):
    return filled(_bond(world, world.bond(world.approved())), "Save", {"bastard": "on"})


@posts_to("bond", INSIDERS)
def accept_a_bond(world):
    return _bond(world, world.bond(world.approved(), by=FELLOW)).form("Accept")


@posts_to("bond", GMS, refused_with=(404,))
def reveal_a_bond(world):
    return _bond(world, world.bond(world.approved(), by=GM, secret=True)).form("Reveal it")


@posts_to("year", GMS)
def set_the_year(world):
    return filled(world.gm.open("year", world.campaign), "Set the year", {"year": 1069})


@posts_to("year", GMS)
def open_the_turning(world):
    turning.set_year(world.member(GM), 1069)
    return world.gm.open("year", world.campaign).form("Open its turning")


@posts_to("year", GMS)
def close_the_year(world):
    world.turning()
    return world.gm.open("year", world.campaign).form("Close the year")


@posts_to("undo-year", GMS)
def undo_the_year(world):
    world.turning()
    return world.gm.open("undo-year", world.campaign).form("Undo it all")


@posts_to("year-task", INSIDERS, game="lost-songs")
def learn_the_clans_fortunes(world):
    character = world.approved(clansman("Adalbert", [1, 2, 3]))
    world.turning()
    return world.player.open("year-task", character, "turn-fortunes").form("Roll")


@posts_to("heirs", INSIDERS)
def play_an_heir(world):
    character = world.approved()
    writes.add(world.member(GM), character.page.pk, writes.Addition("child", writes.Life("Wat")), uuid4())
    return world.player.open("heirs", character).form("Play Wat")
