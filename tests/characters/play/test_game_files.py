"""Secrets, conditions and changing rules, in a game that is written in a file."""

import json

import pytest

from campaigns.rules.writes import propose
from characters.core.ledger import Ledger
from characters.desk.rules.impact import impact
from characters.play.log import readable
from characters.review.writes import grant_reroll
from rulesets.engine.sheet import Audience
from rulesets.gamefiles import read_game
from tests.cases import replayed
from tests.characters.exchange.helpers import download_file, import_file
from tests.factories import CampaignFactory, act, adopt, approve, build, move, send_back, track, values
from tests.games import VIGIL

from .undoing import entry, undo, undo_page

SMITH = {"rolls": {"past": [1]}, "choices": {"name": "Wat", "basket": [{"entry": "leather"}], "spells": []}}


@pytest.fixture
def campaign(gm, player):
    return CampaignFactory(owner=gm.user, players=[player.user], rules=read_game(VIGIL).rulebook)


@pytest.fixture
def wat(campaign, player):
    return approve(build(campaign, player.user, SMITH))


def edit(campaign, character, *replacements):
    """Change the game's file, and return what the preview says of the character."""
    campaign.refresh_from_db()
    text = campaign.rules.definition
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    proposal = propose(campaign, campaign.owner, "Edited.", definition=text)
    effect = impact(campaign.characters.get(pk=character.pk), proposal.applied_to(campaign.rules), Audience.GM).effect
    adopt(campaign, proposal)
    return effect


def changes_in(effect):
    return {change.label: (change.before, change.after) for change in effect.changes}


def log_of(person, campaign):
    return [
        (each.text, [roll["faces"] for roll in each.rolls]) for each in readable(campaign.members.get(user=person.user))
    ]


def last_told(character):
    return character.events.filter(told=character.owner).latest("pk").detail


SAVINGS = ("  - {title: Lore,", "  - {title: Savings, do: [{roll: {coin: d6}}]}\n  - {title: Lore,")
NO_SMITH = ("      - {label: Smith, give: Hammer, add: {might: 1}}\n", "")


def test_a_player_sees_their_roll_without_the_secret_tracker_that_it_moved(campaign, wat, gm, player, dice):
    dice += [14, 3]

    act(player, wat, "roll", on="dare")

    assert log_of(player, campaign) == [("Dare: 14 against 10. Success.", [[14]])]
    assert log_of(gm, campaign)[0] == ("Dare. Gmsecret doom +1. Gmsecret doom +3.", [[3]])
    assert entry("Dare: 14").outcome == "success"
    assert values(wat)["doom"] == 4


def test_a_gms_action_shows_a_player_only_what_it_changed_on_their_sheet(campaign, wat, gm, player, dice):
    dice += [3]

    act(gm, wat, "curse")
    act(gm, wat, "brood")

    assert log_of(player, campaign) == [("Hit points 10 to 7.", [])]
    assert last_told(wat) == "Hit points 10 to 7."
    assert "Gmsecret" not in player.open("sheet-poll", wat).html


def test_a_players_file_holds_nothing_of_the_gms_and_still_gives_their_sheet(wat, gm, player):
    act(player, wat, "roll", on="dare")
    act(gm, wat, "curse")

    file = download_file(player, wat)

    assert not [word for word in ("Gmsecret", "doom", "4242", "bite") if word in json.dumps(file)]
    assert replayed(file).sheet.values["hp"] == values(wat)["hp"]
    assert replayed(download_file(gm, wat)).sheet.values["doom"] == values(wat)["doom"]


def test_a_renamed_row_still_counts_however_its_thing_was_come_by(campaign, wat, gm, player):
    act(player, wat, "gain", item="leather", count=1, why="")

    edit(campaign, wat, ("{label: Leather,", "{key: leather, label: Boiled hide,"))
    move(gm, wat)

    assert (values(wat)["armour"], values(wat)["gear"]) == (2, ["Hammer", "Boiled hide × 2"])


def test_undoing_a_level_takes_along_what_needed_it_and_no_more(wat, gm, player):
    act(player, wat, "rise")
    act(player, wat, "master")
    act(player, wat, "learn", new="ward")
    act(player, wat, "learn", new="spark")

    undo(gm, "Gain a level")

    assert (values(wat)["gear"], values(wat)["spells"]) == (["Hammer", "Leather"], ["Spark"])


def test_a_condition_that_still_holds_keeps_its_entry(wat, gm, player):
    act(player, wat, "rise")
    act(player, wat, "rise")
    act(player, wat, "master")

    assert not undo_page(gm, "Gain a level").select("#going-along")


def test_one_verbs_condition_takes_only_that_verb(wat, gm, player):
    track(player, wat, "hp", -3)
    track(player, wat, "nerve", -2)
    act(player, wat, "sleep")

    undo(gm, "Nerve")

    assert (values(wat)["hp"], values(wat)["nerve"]) == (8, 9)


def test_a_tracker_stays_where_play_left_it_until_the_game_resets_it(campaign, wat, gm, player):
    act(gm, wat, "adjust", fact="might", amount=3, why="A potion")
    assert (values(wat)["nerve"], values(wat)["hp"]) == (9, 13)

    effect = edit(campaign, wat, ("start: might,", "start: might + 1,"))
    move(gm, wat)
    assert (effect.changes, values(wat)["nerve"]) == ([], 9)

    act(player, wat, "rally")
    assert values(wat)["nerve"] == 13


def test_a_preview_is_whole_although_a_new_step_waits(campaign, wat):
    send_back(wat)

    effect = edit(campaign, wat, SAVINGS, NO_SMITH, ("might + level}", "might + level + 2}"))

    assert changes_in(effect) == {"Hit points": ("10", "12"), "Hit points: its most": ("10", "12")}
    assert "Back to Savings" in effect.faults[0]
    assert effect.remarks == ["Not yet known, until the step that waits is done: Coin."]
    assert last_told(wat) == str(effect)


def test_a_new_price_is_shown_while_a_sheet_waits_on_a_step(campaign, wat):
    send_back(wat)
    edit(campaign, wat, ("  - {title: Market,", "  - {title: Age, do: [{number: age}]}\n  - {title: Market,"))

    effect = edit(campaign, wat, ("Leather, price: 10", "Leather, price: 15"))

    assert changes_in(effect) == {"Coin": ("20", "15")}


def test_a_trackers_end_a_things_die_and_a_roll_are_shown_and_told(campaign, wat, gm):
    strike = "  strike: {label: Strike with, each: gear, dice: d6, plus: level}\n"

    effect = edit(campaign, wat, ('most: "20"', 'most: "15"'), ("1, die: d2", "1, die: d4"), (strike, ""))
    move(gm, wat)

    assert changes_in(effect) == {
        "Nerve: its most": ("20", "15"),
        "Leather: die": ("d2", "d4"),
        "Rolling Strike with Hammer": ("d6 plus level", ""),
        "Rolling Strike with Leather": ("d6 plus level", ""),
    }
    assert all(str(change) in last_told(wat) for change in effect.changes)


def test_sending_back_under_newer_rules_is_shown_to_the_gm_and_told_to_the_player(campaign, wat, gm):
    edit(campaign, wat, ("Leather, price: 10", "Leather, price: 15"))
    assert "Sending it back" in gm.open("review", wat).text()
    assert gm.open("review", wat).text(".changes tbody") == "Coin 20 15"

    send_back(wat)

    assert wat.events.get(act="rules", told=wat.owner).detail == "Coin 20 to 15."


@pytest.mark.parametrize("change", [NO_SMITH, ("      - {label: Smith,", "      - Page\n      - {label: Smith,")])
def test_a_drawn_row_stays_drawn_until_it_is_rolled_again(campaign, wat, gm, player, change):
    assert not edit(campaign, wat, change)
    move(gm, wat)
    assert values(wat)["past"] == replayed(download_file(player, wat)).sheet.values["past"] == "smith"
    assert values(send_back(wat))["past"] == "smith"

    grant_reroll(wat, gm.user, ["past"], "Again.", wat.pk)

    wat.refresh_from_db()
    assert Ledger(wat).inputs.drawn == {}


def test_a_players_file_fits_its_own_game_although_some_scripts_are_all_secret(campaign, wat, gm, player, outsider):
    secret = "do: [{add: doom, amount: 2}]"
    edit(
        campaign,
        wat,
        ("rolls:\n", f"rolls:\n  snoop: {{dice: 2d6, {secret}}}\n"),
        ("actions:\n", f"actions:\n  gossip: {{label: Gossip, {secret}}}\n"),
    )
    move(gm, wat)
    campaign.refresh_from_db()
    elsewhere = CampaignFactory(owner=gm.user, players=[outsider.user], rules=campaign.rules)
    file = download_file(player, wat)

    page = import_file(outsider, elsewhere, file)

    assert elsewhere.characters.get().name == "Wat"
    assert "differs from its file" not in page.text()
    assert '"false"' not in json.dumps(file).partition('"snoop"')[2].partition("}")[0]


def test_an_undo_may_bring_back_the_debt_that_its_entry_paid(campaign, wat, gm, player):
    track(player, wat, "nerve", 6)
    edit(campaign, wat, ('most: "20"', 'most: "10"'))
    send_back(wat)
    approve(wat)
    track(player, wat, "nerve", -1)

    page = undo_page(player, wat.entries.last().text)
    page.press("Undo it")

    assert "To settle — Nerve comes to 15" in page.text("#undo")
    assert values(wat)["nerve"] == 15


def test_an_action_that_only_sells_is_not_taken_with_an_empty_basket(campaign, wat, gm, player):
    edit(campaign, wat, ("actions:\n", "actions:\n  buy: {label: Buy, do: [{shop: more, from: kit}]}\n"))
    move(gm, wat)

    assert "Choose something to buy" in act(player, wat, "buy", more=[]).text()
    assert not wat.entries.filter(key="buy")


def test_a_thing_that_is_given_by_its_rows_old_name_is_previewed_by_that_row(campaign, wat, gm):
    edit(
        campaign,
        wat,
        ("      - {label: Rope,", "      - {key: hammer, label: Mallet, price: 1, die: d4}\n      - {label: Rope,"),
    )
    move(gm, wat)

    effect = edit(campaign, wat, ("price: 1, die: d4", "price: 1, die: d6"))

    assert changes_in(effect) == {"Mallet: die": ("d4", "d6")}


def test_an_undo_that_lets_a_drafts_steps_finish_shows_what_they_then_give(campaign, wat, gm, player):
    act(gm, wat, "adjust", fact="coin", amount=-20, why="Robbed")
    edit(campaign, wat, ("{label: Leather, price: 10", "{label: Leather, price: 14"))
    send_back(wat)

    page = undo_page(gm, wat.entries.get(key="adjust").text)
    page.press("Undo it")

    assert values(wat)["coin"] == 16
    assert "Coin 0 16" in page.text("#undo")


def test_money_that_has_no_coins_is_named_in_the_log(campaign, wat, gm):
    act(gm, campaign, "award", award="=money", coin1=100)

    assert entry("Awarded").text == "Awarded 100 Coin."
