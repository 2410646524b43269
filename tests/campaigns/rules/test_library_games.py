"""A campaign of a library game: its GM's changes, the library's corrections, and the publishers' own words."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.rules import writes
from characters.models import Character
from rulesets.engine.figures import Origin
from rulesets.gamefiles import read_game
from tests.characters.exchange.helpers import download_file
from tests.factories import CampaignFactory, act, approve, build, paste_table, values
from tests.rulesets.tables.open_data import creature, datasworn, open5e, oracle, record, spell

pytestmark = pytest.mark.usefixtures("one_trial")

FIRST = """
format: kinroll.game
version: 2
key: fen
title: Fen
settings: {purse: {label: Purse, default: 5}}
scores: {wit: {label: Wits, start: 3}}
figures: {guard: {label: Guard, is: wit + 1}}
tables:
  spells:
    columns: {level: integer, damage: text}
    rows: [{label: Glim, level: 1, damage: d4}, {label: Hush, level: 2}]
  omens: {dice: d100, origin: stand-in, rows: [Crows, Fog]}
  foes: {columns: {hp: integer, cha: integer, attack: text}, rows: [{label: Rat, hp: 1}]}
lists: {spells: {label: Spells, from: spells}}
steps: [{title: Learn, do: [{find: known, from: spells, into: spells}]}]
actions: {ask: {label: Ask, do: [{draw: omen, from: omens}, {say: "{omen}"}]}}
"""
CORRECTED = FIRST.replace("wit + 1", "wit + 2").replace("level: 1, damage: d4", "level: 0, damage: d6")
OFFER = "Preview the corrections"


@pytest.fixture
def library(monkeypatch):
    files = {"fen": FIRST}
    monkeypatch.setattr(writes, "LIBRARY", files)
    monkeypatch.setattr(writes, "library_file", files.get)
    return files


@pytest.fixture
def campaign(gm, player, library):
    rules = replace(read_game(FIRST).rulebook, original=FIRST)
    return CampaignFactory(owner=gm.user, players=[player.user], rules=rules)


def save(preview, campaign):
    preview.press("Save these rules")
    campaign.refresh_from_db()


def upload(gm, campaign, table, *contents):
    files = [SimpleUploadedFile("open.json", content) for content in contents]
    save(gm.open("import-table", campaign, table).press("Preview", {"file": files}), campaign)


def test_a_correction_is_offered_and_keeps_what_the_gm_changed(campaign, gm, player, library):
    character = approve(build(campaign, player.user))
    paste_table(gm, campaign, "spells", "Name,Level,Damage\nGlim,1,d12\nHush,2,\nMire,3,")
    save(gm.open("house-rules", campaign).press("Preview changes", {"q.purse": "9"}), campaign)
    assert OFFER not in gm.open("house-rules", campaign).text()
    library["fen"] = CORRECTED

    assert OFFER not in player.open("house-rules", campaign).text()
    save(gm.open("house-rules", campaign).press(OFFER), campaign)

    spells = {row.label: (row.get("level"), row.get("damage")) for row in campaign.rules["spells"]}
    assert spells == {"Glim": (0, "d12"), "Hush": (2, None), "Mire": (3, None)}
    assert campaign.rules.settings["purse"] == 9
    assert "wit + 2" in campaign.rules.definition
    assert values(Character.objects.get(pk=character.pk))["guard"] == 4
    assert OFFER not in gm.open("house-rules", campaign).text()


def test_a_correction_that_the_gms_table_does_not_fit_is_refused_with_the_cause(campaign, gm, library):
    paste_table(gm, campaign, "omens", "1-100 Rain")
    library["fen"] = FIRST.replace('say: "{omen}"', "say: Caw, if: \"omen == 'Crows'\"")

    page = gm.open("house-rules", campaign).press(OFFER)

    assert "do not fit the corrected game" in page.text()
    assert campaign.revisions.count() == 2


def test_a_changed_table_is_a_house_rule_until_it_is_reset(campaign, gm):
    assert campaign.rules["omens"].standing is Origin.STAND_IN
    paste_table(gm, campaign, "omens", "1-100 Rain")
    assert campaign.rules["omens"].standing is Origin.HOUSE

    save(gm.open("table", campaign, "omens").press("Reset to the default"), campaign)

    assert campaign.rules["omens"].standing is Origin.STAND_IN
    assert [row.label for row in campaign.rules["omens"]] == ["Crows", "Fog"]


def test_an_edited_copy_is_offered_nothing(campaign, gm, library):
    editor = gm.open("house-rules", campaign).follow("Edit a copy’s file")
    save(editor.press("Preview and save", {"text": FIRST.replace("Wits", "Cunning")}), campaign)
    library["fen"] = CORRECTED

    page = gm.open("house-rules", campaign).text()

    assert OFFER not in page
    assert "Edit the game" in page


def test_a_publishers_words_are_shown_in_play_and_stay_out_of_character_files(campaign, gm, player, dice):
    upload(gm, campaign, "spells", open5e(spell("Glim", "Zebra light. " * 200, level=7), spell("Mire", "Zebra mud.")))
    upload(
        gm,
        campaign,
        "omens",
        datasworn(oracles=[oracle("Omens", (1, 99, "Zebra crossing"), (100, 100, "Zebra stripes"))]),
    )
    character = approve(build(campaign, player.user))

    assert campaign.rules["spells"]["glim"].cells.items() >= {"level": 1, "damage": "d4"}.items()
    assert "Zebra light." in player.open("character", character).follow("Glim").text()
    assert "Zebra mud." in player.open("character", character, tab="find").follow("Spells", within="#find").text()
    dice.append(1)
    act(player, character, "ask")
    assert "Zebra crossing" in campaign.entries.latest("pk").text
    for person in (gm, player):
        file = str(download_file(person, character))
        assert "Glim" in file
        assert not any(words in file for words in ("Zebra light", "Zebra mud", "Zebra stripes"))


def test_creatures_become_foes_with_their_attacks(campaign, gm):
    attack = record("creatureactionattack", "a", parent="ours_eel_nip", name="Nip attack", to_hit_mod=2, damage_bonus=1)
    action = record("creatureaction", "b", parent="ours_eel", name="Nip", desc="It nips.")

    upload(gm, campaign, "foes", open5e(creature("Eel", ability_score_charisma=-3)), open5e(attack, action))

    [eel] = campaign.rules.tables["foes"]
    assert [eel.get(key) for key in ("hp", "cha", "attack", "notes")] == [9, -3, "Nip +2, 1", "Nip: It nips."]
