"""The forms that begin a character, answer its steps, hand it in and comment on it."""

from django.urls import reverse

from tests.access.roles import INSIDERS, MEMBERS, PLAYER
from tests.cases import knight
from tests.web import Form

from .case import filled, posts_to


def _shows_the_new_name(response):
    return response.status_code == 200 and b"Osbert" in response.content


def _waiting_to_roll_agility(world):
    return world.draft(knight(without=["agility"]))


@posts_to("begin", MEMBERS)
def begin_a_character(world):
    return world.player.open("party", world.campaign).form("Create your character")


@posts_to("begin", MEMBERS)
def begin_a_character_from_the_home_page(world):
    return world.player.open("home").form(f"Begin in {world.campaign}")


@posts_to("step", INSIDERS)
def answer_a_step(world):
    return filled(world.player.open("step", world.draft(), "who"), "Continue", {"q.name": "Osbert"})


@posts_to("step", INSIDERS, worked=_shows_the_new_name, losses=())
def preview_a_step(world):
    fields = {"q.name": "Osbert", "action": "preview"}
    return filled(world.player.open("step", world.draft(), "who"), "Continue", fields)


@posts_to("step", INSIDERS)
def roll_a_steps_dice(world):
    return world.player.open("build", _waiting_to_roll_agility(world)).form("Roll the dice")


@posts_to("step", INSIDERS)
def type_in_a_steps_dice(world):
    world.set_policies(typed_dice=True)
    page = world.player.open("build", _waiting_to_roll_agility(world))
    return filled(page, "Keep these dice", {"dice.agility": "6 6 6"})


@posts_to("copy", INSIDERS, game="cairn")
def copy_in_instead(world):
    return Form(world.player, reverse("copy", args=[world.begun().pk]), {})


@posts_to("finish", INSIDERS)
def finish_at_random(world):
    return world.player.open("build", world.begun()).form("Finish the rest")


@posts_to("submit", INSIDERS)
def submit_a_sheet(world):
    return world.player.open("submit", world.draft()).form("Submit")


@posts_to("withdraw", {PLAYER})
def withdraw_a_sheet(world):
    return world.player.open("character", world.submitted()).form("Withdraw")


@posts_to("start-over", {PLAYER})
def start_over(world):
    return world.player.open("start-over", world.begun()).form("Abandon it")


@posts_to("comment", INSIDERS)
def comment(world):
    return filled(world.player.open("character", world.begun()), "Add comment", {"text": "Horses."})
