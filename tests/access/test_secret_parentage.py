"""A secret bond changes nothing that a player can fetch, down to where each card of the drawing stands."""

import json
import re
from uuid import uuid4

import pytest
from django.urls import reverse

from characters.desk.npcs.writes import make_npcs
from characters.family import turning
from characters.family.writes import ROLES, Addition, Life, add, amend, describe, remove
from characters.journal import showing
from characters.journal import writes as journal
from characters.models import Bond, Page, PageKind
from rulesets.printing import typesetting
from tests.api import Caller
from tests.characters.family.helpers import grow, knight

from .roles import GM, PLAYER

MARK = "zqxsecret"
_EVER_NEW = re.compile(r'name="(?:csrfmiddlewaretoken|token|pulse\.[^"]*)" value="[^"]*"|<time.*?</time>')


@pytest.fixture
def game():
    return "crowns-of-blood"


@pytest.fixture(autouse=True)
def pdfs_as_their_data(few_random_characters, monkeypatch):
    monkeypatch.setattr(
        typesetting, "_compile", lambda document, **options: json.dumps(document, default=typesetting._as_json).encode()
    )


@pytest.fixture
def aldric(world):
    """With kin, in a year that is counted."""
    character = knight(world.campaign, world.player, "Aldric")
    people = grow(world.member(GM), 9)
    add(world.member(GM), character.page.pk, Addition("parent", people[-1]), uuid4())
    turning.set_year(world.member(GM), 280)
    return character


def fetched(world, person, character):
    campaign = world.campaign
    paths = [
        reverse(view, args=[campaign.pk]) for view in ("family", "whole-tree", "gedcom", "year", "chronicle", "party")
    ]
    paths += [reverse(view, args=[character.pk]) for view in ("heirs", "character", "comment")]
    paths += [reverse(view, args=[campaign.pk, page.pk]) for page in Page.objects.all() for view in ("person", "page")]
    paths += [reverse("edit-page", args=[campaign.pk, page.pk]) for page in Page.objects.all()]
    paths += [reverse("add-relative", args=[campaign.pk, character.page.pk, role]) for role in ROLES]
    paths += ["/", *(reverse("bond", args=[campaign.pk, bond.pk]) for bond in Bond.objects.all())]
    pages = {path: person.open(path) for path in paths}
    seen = {path: _EVER_NEW.sub("", page.html) for path, page in pages.items() if page.status != 404}
    return seen | {"api": Caller.of(campaign, person.user).read("/family")} | handed_round(world, person)


def handed_round(world, person):
    pdfs = {view: person.open(view, world.campaign).html for view in ("tree-pdf", "chronicle-pdf")}
    return pdfs | {"gedcom": person.open("gedcom", world.campaign).html}


def plant(world, aldric):
    gm, own = world.member(GM), aldric.page.pk
    known = list(world.campaign.pages.filter(character=None).order_by("created_at").values_list("pk", flat=True))
    make_npcs(world.campaign, gm.user, {}, 1, uuid4())
    king, wife, mistake = uuid4(), uuid4(), uuid4()
    add(gm, own, Addition("parent", Life(f"{MARK} king", "male", 240), secret=True, bastard=True), king)
    add(gm, king, Addition("child", Life(f"{MARK} prince", born=262)), uuid4())
    add(gm, own, Addition("partner", known[0], secret=True), wife)
    add(gm, known[1], Addition("fosterer", world.campaign.characters.get(hidden=True).page.pk), uuid4())
    add(gm, own, Addition("partner", known[-2], secret=True), mistake)
    describe(gm, king, {"died": 279})
    amend(gm, wife, parted=True)
    remove(gm, mistake)
    return king


def test_secret_bonds_change_nothing_that_a_player_can_fetch(world, aldric):
    loner = journal.create(world.member(PLAYER), uuid4(), journal.Edit("Odo", PageKind.PERSON))
    # Which marks the news as read.
    world.player.open("comment", aldric)
    before = fetched(world, world.player, aldric)

    plant(world, aldric)
    add(world.member(GM), aldric.page.pk, Addition("fosterer", loner.pk, secret=True), uuid4())

    assert fetched(world, world.player, aldric) == before
    assert MARK in world.gm.open("whole-tree", world.campaign).text("#tree")


def test_what_a_gm_hands_round_has_no_secret_and_nor_has_a_page_that_was_only_shown(world, aldric):
    king = plant(world, aldric)
    showing.show_page(world.member(GM), king, [world.member(PLAYER).pk])

    seen = handed_round(world, world.gm)
    seen["chronicle"] = world.gm.open("chronicle", world.campaign).html
    seen["a plain token"] = Caller.of(world.campaign, world.gm.user, sees_secrets=False).read("/family")
    seen["a player's tree"] = world.player.open("whole-tree", world.campaign).text("main #tree")

    assert [name for name, content in seen.items() if MARK in str(content)] == []


def test_a_year_in_which_a_hidden_npc_ages_still_reaches_the_players_pages(world, aldric):
    make_npcs(world.campaign, world.gm.user, {}, 1, uuid4())
    turning.open_turning(world.member(GM), 280)
    pulse = world.player.open("year", world.campaign).attribute("#pulse", "value")

    turning.close_turning(world.member(GM), 280)

    page = world.player.open("year", world.campaign, htmx=True, pulse=pulse)
    assert "The year 281" in page.text()
    assert world.campaign.characters.get(hidden=True).name not in page.html
