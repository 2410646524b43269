"""The forms of game night: the live sheet's buttons, the GM's screen, and encounters."""

from django.urls import reverse

from characters.encounters.writes import end_turn
from tests.access.roles import GM, GMS, INSIDERS, MEMBERS, PLAYER

from .case import filled, posts_to

# A button that is someone else's must seem not to exist. One that was theirs until the lock is refused.
NOT_THEIRS = (404,)
# These pages show a refusal in their form, so that what was typed is kept.
SHOWN_IN_THE_FORM = (422,)


def _screen(world):
    return world.gm.open("screen", world.campaign)


def _row(world, name):
    return _screen(world).follow(f"More of {name}")


def _wolf(fight):
    return fight.combatants.get(holder__name="Wolf 1")


@posts_to("tap", INSIDERS, refused_with=NOT_THEIRS)
def take_harm(world):
    return world.player.open("character", world.approved()).form("Take 1 Harm")


@posts_to("tap", INSIDERS, refused_with=NOT_THEIRS)
def answer_a_call(world):
    character, _ = world.called_for_dice()
    return world.player.open("character", character).form("Roll 2d6")


@posts_to("tap", GMS, refused_with=NOT_THEIRS)
def harm_a_foe(world):
    world.fight()
    return _screen(world).form("Lose 1 Toughness")


@posts_to("tap", GMS, refused_with=NOT_THEIRS)
def roll_on_a_table_in_secret(world):
    world.roll_table()
    return _screen(world).form("In secret")


@posts_to("take-back", {PLAYER}, refused_with=(302, 404), losses=())
def take_back_a_slip(world):
    character = world.approved()
    world.entry(PLAYER, character, "level", calling="warrior")
    return world.player.open("character", character).form("Undo")


@posts_to("pin", INSIDERS)
def pin_an_action(world):
    return world.player.open("character", world.approved(), tab="find").form("Pin Write a note")


@posts_to("kept-dice", MEMBERS)
def keep_dice(world):
    return filled(world.player.open("character", world.approved()), "Keep as a button", {"q.dice": "3d6"})


@posts_to("call", GMS, refused_with=SHOWN_IN_THE_FORM)
def call_for_a_roll(world):
    world.approved()
    return filled(world.gm.open("call", world.campaign), "Call for it", {"dice": "d20"})


@posts_to("call", GMS)
def close_a_call(world):
    world.called_for_dice()
    return _screen(world).form("Done")


@posts_to("new-encounter", GMS, refused_with=SHOWN_IN_THE_FORM)
def prepare_an_encounter(world):
    return filled(world.gm.open("new-encounter", world.campaign), "Prepare it", {"foes": "Wolf"})


@posts_to("encounter", GMS, refused_with=SHOWN_IN_THE_FORM)
def add_a_foe(world):
    return filled(world.gm.open("encounter", world.campaign, world.fight()), "Add them", {"foes": "Wolf"})


@posts_to("run-encounter", GMS)
def begin_an_encounter(world):
    world.fight(begun=False)
    return _screen(world).form("Begin")


@posts_to("run-encounter", GMS)
def roll_the_order(world):
    world.fight()
    return _screen(world).form("Roll the order")


@posts_to("run-encounter", GMS)
def end_an_encounter(world):
    world.fight()
    return _screen(world).form("End it")


@posts_to("turn", INSIDERS)
def end_the_players_turn(world):
    character = world.fight().combatants.first().holder.character
    return world.player.open("character", character).form("End turn")


@posts_to("turn", GMS, refused_with=NOT_THEIRS)
def step_back(world):
    fight = world.fight()
    end_turn(world.member(GM), fight.pk, fight.moment)
    return _screen(world).form("Back")


@posts_to("combatant", GMS)
def move_a_combatant(world):
    world.fight()
    return _row(world, "Wolf 1").form("Later")


@posts_to("combatant", GMS)
def take_a_combatant_out(world):
    world.fight()
    return _row(world, "Wolf 1").form("Take out Wolf 1")


@posts_to("act-for-other", GMS)
def set_a_condition(world):
    world.fight()
    return filled(_row(world, "Wolf 1").follow("Condition"), "Add a condition", {"q.text": "Prone"})


@posts_to("preview-foes", GMS, worked=lambda response: b"Toughness: 6" in response.content, losses=())
def preview_foes(world):
    form = filled(world.gm.open("new-encounter", world.campaign), "Begin now", {"foes": "Wolf"})
    form.url = reverse("preview-foes", args=[world.campaign.pk])
    return form
