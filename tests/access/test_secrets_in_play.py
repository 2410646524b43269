"""What a GM keeps secret of things, loot and clocks reaches no player."""

import json

import pytest

from characters.exchange.exporting import file_content
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import actions_of
from rulesets.engine.sheet import Audience
from tests.api import Caller
from tests.characters.things.helpers import attempt, do, facts, held, made

SECRET = "Gmsecret"


@pytest.fixture
def wulfric(world):
    """He holds a ring with a secret, which has been through the hoard, and has a secret clock."""
    gm, player, campaign = world.gm, world.player, world.campaign
    wulfric = world.approved()
    do(gm, campaign, "prepare-loot", loot=f"{SECRET} cave", items="Ring", coin1=5)
    do(gm, campaign, "edit-thing", item=held(campaign, "Ring")[0].id, secret=f"{SECRET} curse", uses=2)
    do(gm, campaign, "hand-out", loot=f"{SECRET} cave")
    do(player, wulfric, "take-thing", item=held(campaign, "Ring")[0].id)
    do(gm, wulfric, "edit-thing", item=held(wulfric, "Ring")[0].id, secret=f"{SECRET} worse", note="Gold")
    do(player, wulfric, "give", item=made(gm, wulfric, "Cup", secret=f"{SECRET} poison"), target="party")
    do(gm, campaign, "prepare-loot", loot="Tomb", items=f"{SECRET} crown", coin1=7)
    do(gm, campaign, "edit-thing", item=held(campaign, f"{SECRET} crown")[0].id, note=f"{SECRET} note")
    for subject in (wulfric, campaign):
        do(gm, subject, "new-clock", name=f"{SECRET} doom", size=4, secret=True)
        do(gm, subject, "tick-clock", clock=facts(subject).secret_clocks[0].id)
    return wulfric


def all_that_is_shown(person, caller, character):
    campaign = character.campaign
    ring, cup = held(character, "Ring")[0].id, held(campaign, "Cup")[0].id
    pages = [person.open("character", character, tab=tab) for tab in ("play", "full", "gear", "party", "find")]
    pages += [person.open(view, character) for view in ("sheet-poll", "character-log", "comment", "share")]
    pages += [person.open(view, campaign) for view in ("log", "party")]
    pages += [person.open("home"), person.open("thing", character, ring)]
    pages += [person.open("act", character, key) for key in ("tick-clock", "take-thing")]
    pages.append(person.open("act", character, "edit-thing", **{"q.item": ring}))
    pages += [person.open("hoard-thing", campaign, character, each.id) for each in facts(campaign).things]
    pages += [person.open("undo", campaign, entry.action) for entry in campaign.entries.filter(part=0)]
    answers = [caller.read(path) for path in ("/party", "/log", "/feed", f"/characters/{character.pk}")]
    assert cup in str(answers)
    return " ".join([*(page.html for page in pages), str(answers)])


def test_a_player_is_shown_none_of_it(world, wulfric):
    shown = all_that_is_shown(world.player, Caller.of(world.campaign, world.player.user), wulfric)
    file = file_content(wulfric, Audience.OWNER).decode()

    assert SECRET not in shown + file
    assert "Tomb" not in shown
    assert "secret" not in str(json.loads(file)["log"])


def test_the_gm_is_shown_it_and_keeps_it_in_their_file(world, wulfric):
    shown = all_that_is_shown(world.gm, Caller.of(world.campaign, world.gm.user), wulfric)

    assert all(f"{SECRET} {word}" in shown for word in ("worse", "poison", "crown", "doom"))
    assert f"{SECRET} worse".encode() in file_content(wulfric, Audience.GM)


def test_a_player_can_neither_take_loot_nor_tick_a_secret_clock(world, wulfric):
    crown = held(world.campaign, f"{SECRET} crown")[0].id
    doom = facts(wulfric).secret_clocks[0].id

    assert attempt(world.player, wulfric, "take-thing", item=crown).reason == "That is no longer there."
    assert attempt(world.player, wulfric, "tick-clock", clock=doom).reason == "There is nothing to choose from."


def test_what_is_revealed_is_shown(world, wulfric):
    world.gm.open("thing", wulfric, held(wulfric, "Ring")[0].id).press("Reveal it")
    world.gm.open("screen", world.campaign).press(f"Reveal {SECRET} doom")

    party = world.player.open("character", wulfric, tab="party")
    assert f"Gold {SECRET} worse" in world.player.open("character", wulfric, tab="gear").text("#gear")
    assert party.attribute(".clocks .dots", "aria-label") == "1 of 4 filled"


def test_a_gms_token_for_a_stream_is_asked_about_none_of_it(world, wulfric):
    world.roll_table()
    caller = Caller.of(world.campaign, world.gm.user, sees_secrets=False)
    paths = [f"/party/actions/{key}" for key in actions_of(world.campaign.game, Kind.PARTY)]
    paths += [f"/characters/{wulfric.pk}/actions/{key}" for key in actions_of(world.campaign.game)]

    answers = " ".join(caller.post(path).content.decode() for path in paths)

    assert [word for word in (SECRET, "Tomb", "Road") if word in answers] == []
