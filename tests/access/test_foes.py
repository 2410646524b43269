"""A foe's numbers, and an encounter that is only prepared, reach no player's browser."""

import re
from uuid import uuid4

import pytest
from django.urls import reverse

from characters.encounters import writes
from characters.models import Entry, Holder
from characters.play.writes import perform
from rulesets.engine.fights import FOES
from rulesets.games import GAMES
from rulesets.library import LIBRARY
from tests.factories import approve, build, paste_table
from tests.fights import fight, member_of, prepare

from .roles import GM, PLAYER
from .routes import PARAMETERS, READERS

# Each number of the foe's is this, give or take what dice and wounds add. No page has such a number of its own.
STAT = 7350
SECRET_NUMBERS = r"(?<![\w.-])[-−]?73\d\d(?![\w-])"
SECRET_NOTE = "Fears the bell"
NOT_PAGES = ("stream", "pdf", "party-pdf", "blank-pdf", "family-chart", "tree-pdf", "chronicle-pdf")


def grendel(campaign):
    columns = campaign.rules.tables[FOES].columns
    stats = [f"{column.label} {STAT}" for column in columns if column.type in ("integer", "change")]
    return f"Grendel: {', '.join(stats)}, Notes {SECRET_NOTE}"


def all_that_a_player_can_read(player, character):
    """Every page and partial about the campaign or the character, and the undo page of every entry."""
    ids = {"campaign_id": character.campaign_id, "character_id": character.pk}
    urls = [reverse("home")]
    for route, parameters in PARAMETERS.items():
        if PLAYER in READERS[route] and parameters and set(parameters) <= set(ids) and route not in NOT_PAGES:
            urls.append(reverse(route, kwargs={name: ids[name] for name in parameters}))
    urls += [reverse("act", args=[character.pk, key]) for key in ("attack", "defend", "give")]
    urls += [reverse(route, args=[character.campaign_id, FOES]) for route in ("table", "export-table")]
    foes = Holder.objects.filter(kind="foe").values_list("pk", flat=True)
    urls += [reverse("table-row", args=[character.campaign_id, foe]) for foe in foes]
    urls += [reverse("change", args=[character.campaign_id, foe, "current.toughness"]) for foe in foes]
    urls += [reverse("undo", args=[entry.campaign_id, entry.action]) for entry in Entry.objects.all()]
    pages = [player.open(url) for url in urls]
    partials = {part.attrs["hx-get"] for page in pages for part in page.select("[hx-get]")}
    partials |= {page.url for page in pages if page.select("[hx-post]")}
    return "\n".join(page.html for page in [*pages, *(player.open(url, htmx=True) for url in partials)])


def press_every_button(person, page, selector):
    """Returns the answers."""
    taps = page.find("#taps")
    fields = {field.attrs["name"]: field.attrs["value"] for field in taps.css("input")}
    buttons = page.select(selector)
    return [
        person.post(taps.attrs["action"], {**fields, "tap": button.attrs["value"]}, htmx=True).html
        for button in buttons
    ]


@pytest.mark.parametrize("game", [*GAMES, *LIBRARY])
def test_a_foes_numbers_stay_with_the_gm_through_a_fight(world):
    campaign = world.campaign
    gm = world.gm
    player = world.player
    character = approve(build(campaign, player.user))
    fight(campaign, [character], grendel(campaign))
    screen = gm.open("screen", campaign).press("Next")
    assert re.search(SECRET_NUMBERS, screen.html)

    press_every_button(gm, screen, "#order li:last-child :is([data-by], .roll), #options button")
    answers = press_every_button(player, player.open("character", character), "#targets button")
    before_defending = all_that_a_player_can_read(player, character)
    answers += press_every_button(player, player.open("character", character), "#prompts button:first-of-type")
    seen = "\n".join([*answers, before_defending, all_that_a_player_can_read(player, character)])

    assert Entry.objects.filter(holder__kind="foe").exists()
    assert "Grendel" in seen
    assert SECRET_NOTE not in seen
    assert not re.findall(SECRET_NUMBERS, seen)


def test_a_prepared_encounter_leaves_no_trace_for_a_player(world):
    campaign = world.campaign
    character = world.approved()
    pasted = paste_table(world.gm, campaign, FOES, f"Name\tToughness\tNotes\nGrendel\t40\t{SECRET_NOTE}")
    assert pasted.status == 200
    pulse = member_of(campaign, world.player).pulse

    encounter = prepare(campaign, [character], "Grendel")
    writes.roll_order(member_of(campaign, world.gm), encounter.pk, uuid4())

    # A player's stream and polls follow their pulse, so neither stirs.
    assert member_of(campaign, world.player).pulse == pulse
    assert "Grendel" not in all_that_a_player_can_read(world.player, character)


def test_a_foes_secret_roll_does_not_stir_a_players_stream(world):
    wolf = world.fight().combatants.last()
    pulse = member_of(world.campaign, world.player).pulse

    perform(world.member(GM), wolf.pk, "throw", {"dice": "d20", "secret": True}, uuid4())

    assert wolf.holder.entries.exists()
    assert member_of(world.campaign, world.player).pulse == pulse
