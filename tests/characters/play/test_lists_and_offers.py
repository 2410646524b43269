"""A game file's lists, offers and party's sheet, through the pages, the log and the API."""

import json
from uuid import uuid4

import pytest

from characters.exchange.exporting import file_content
from characters.models import Holder
from characters.play import calls
from characters.play.running import Done
from characters.play.undoing import plan_undo
from rulesets.engine.sheet import Audience
from rulesets.files import open_file
from tests.api import Caller
from tests.characters.exchange.helpers import download_pdf
from tests.characters.things.helpers import about, attempt, do, facts, take_back
from tests.factories import approve, build, move, values
from tests.fights import fight, foe_values, member_of
from tests.pdfs import text_of

ROAD = pytest.mark.parametrize("game", ["cinder-road"])
MARSH = pytest.mark.parametrize("game", ["salt-marsh"])
CHOICES = {"name": "Ada", "shares": {"grit": 3, "guile": 2, "grace": 1}, "truth": ["Early", "Late"], "oath": "The sea"}
WADER = {"name": "Ada", "dice_bought": {"might": 2, "sense": 1}, "practice": {"boats": 30, "diving": 10}}


@pytest.fixture
def ada(game, campaign, player):
    file = {"rolls": {"give": [2]}, "choices": CHOICES if game == "cinder-road" else WADER}
    return approve(build(campaign, player.user, file))


def failed_dare(player, ada, dice):
    dice += [2, 5, 8]
    return do(player, ada, "roll", on="dare.guile")


@ROAD
def test_an_offer_is_a_second_entry_and_the_first_dice_stay_in_the_log(ada, campaign, player, dice):
    failed_dare(player, ada, dice)
    assert facts(campaign)["storm"] == 1

    player.open("character", ada).press("Call on a truth").press("Early")

    first, second = ada.entries.exclude(text="").order_by("id")
    assert ([roll["faces"] for roll in first.rolls], first.outcome) == ([[2], [5, 8]], "failure")
    assert (second.total, second.rolls, facts(campaign)["storm"], values(ada)["spark"]) == ("6", [], 0, 0)
    assert "Call on a truth" not in player.open("character", ada, tab="party").text("#log button")


@ROAD
def test_undoing_an_offer_brings_the_first_result_back_and_undoing_the_roll_takes_both(ada, campaign, player, gm, dice):
    roll = failed_dare(player, ada, dice)
    take_back(gm, do(player, ada, "take-offer", take="call", truth_called="own"))
    assert (facts(campaign)["storm"], values(ada)["spark"]) == (1, 2)
    do(player, ada, "take-offer", take="call", truth_called="own")
    assert plan_undo(member_of(campaign, player), roll).obstacle

    take_back(gm, roll)

    assert (facts(campaign)["storm"], values(ada)["spark"], facts(ada).open_roll) == (0, 2, None)


@ROAD
def test_a_character_file_holds_the_lists_and_never_an_open_roll(ada, player, dice):
    do(player, ada, "mark-in-oaths", option="own", mark="progress", by=9)
    failed_dare(player, ada, dice)
    file = json.loads(file_content(ada, Audience.OWNER))
    assert "open_roll" not in str(file)
    forged = {"id": "a", "key": "dare", "label": "Dare", "line": "", "value": 9, "modifier": 0}
    file["log"].append({"operations": [{"do": "set", "name": "open_roll", "value": forged}]})

    opened = open_file(json.dumps(file).encode(), {}).character

    assert (opened.sheet.values["oaths"], opened.facts.open_roll) == (["The sea (Heavy, progress 9 of 40)"], None)
    assert "progress 9 of 40" in text_of(download_pdf(player, ada).content)


@ROAD
def test_undoing_an_entry_of_a_list_takes_its_marks_along(ada, player, gm):
    added = do(player, ada, "add-to-oaths", name="The well")
    do(player, ada, "mark-in-oaths", option=facts(ada).held[-1].id, mark="progress")

    take_back(gm, added)

    assert (len(values(ada)["oaths"]), ada.entries.filter(undoable=True, status="done").count()) == (1, 0)


@ROAD
def test_any_player_changes_the_partys_sheet_and_none_sees_its_secret(ada, campaign, player, gm):
    player.open("character", ada, tab="party").press("Lose 1 Water")
    player.open("character", ada, tab="party").follow("Add to Signs").press("Add it", {"q.name": "Smoke"})
    assert "Smoke" in gm.open("screen", campaign).text("#list-signs")
    do(player, ada, "move_on")
    caller = Caller.of(campaign, player.user)

    pages = [player.open("character", ada, tab="party"), *(player.open(view, campaign) for view in ("log", "party"))]
    pages.append(player.open("act", ada, "track-party"))
    shown = " ".join([*(page.html for page in pages), str([caller.read(path) for path in ("/party", "/log")])])

    assert [(each["key"], each["value"]) for each in caller.read("/party")["trackers"]] == [("water", 4), ("storm", 0)]
    assert "ursuit" not in shown + file_content(ada, Audience.OWNER).decode()
    assert "Pursuit 1" in gm.open("screen", campaign).text(".trackers.partys")
    assert not isinstance(attempt(player, ada, "track-party", tracker="pursuit", way="lose"), Done)


@ROAD
def test_a_called_roll_that_asks_is_answered_on_its_form(ada, campaign, player, gm, dice):
    calls.call_for_roll(member_of(campaign, gm), [ada.pk], uuid4(), roll="forage")
    dice += [1, 4, 5]

    player.open("character", ada).press("#prompts button").press("#go", {"q.way": "grit", "q.by_night": "True"})

    (called,) = calls.open_calls(campaign)
    assert called.answers[str(ada.pk)].total == "5"


@ROAD
def test_a_program_reads_a_list_and_its_marks(ada, campaign, player):
    lists = Caller.of(campaign, player.user).read(f"/characters/{ada.pk}")["lists"]

    assert lists[1]["entries"] == [{"id": "own", "label": "The sea", "marks": {"weight": "Heavy", "progress": 0}}]


@MARSH
def test_harm_overflows_for_characters_foes_and_hirelings_who_make_the_games_own_test(ada, campaign, player, gm, dice):
    dice += [2]
    do(player, ada, "hire", called="Tib")
    tib = Holder.objects.get(name="Tib")
    fight(campaign, [ada, tib], "Conger")
    conger = Holder.objects.get(name="Conger")
    dice += [5]
    do(gm, campaign, "throw", dice="d6")

    do(gm, campaign, "deal-harm", to=[str(each.pk) for each in (ada, tib, conger)])

    assert [values(ada)[key] for key in ("guard", "flesh")] == [0, 5]
    assert [foe_values(campaign, "Conger")[f"current.{key}"] for key in ("guard", "flesh")] == [0, 1]
    assert about(ada, "Tib")[:2] == ["Guard 0 of 2", "Flesh 1 of 4"]
    dice += [2]
    assert attempt(player, tib, "roll", on="might").entries[0].text == "(Tib) Might: 2 against 2. Success."


@MARSH
def test_an_urgent_action_is_prompted_for_while_it_is_needed(ada, player):
    do(player, ada, "track", tracker="guard", way="lose", amount=99)

    assert "Take a scar" in player.open("character", ada).text("#prompts")
    do(player, ada, "scar")
    assert not player.open("character", ada).text("#prompts")


@MARSH
def test_a_things_wear_goes_with_it_to_another_owner(ada, campaign, player, fellow):
    bea = approve(build(campaign, fellow.user))
    gaff = next(thing for thing in facts(ada).things if thing.name == "Gaff")
    do(player, ada, "mark-in-gear", option=gaff.id, mark="wear", by=2)

    do(player, ada, "give", item=gaff.id, target=str(bea.pk))

    assert "Gaff (wear 2 of 3)" in values(bea)["gear"]


@MARSH
def test_a_character_keeps_its_values_when_a_score_and_a_table_are_renamed(ada, campaign, player, gm):
    do(gm, ada, "adjust", fact="might", amount=1, why="A gift")
    before, text = values(ada), campaign.rules.definition
    for old, new in (("might", "brawn"), ("crafts", "arts"), ("goods", "wares")):
        page = gm.open("edit-game", campaign).press("Rename", {"text": text, "old_name": old, "new_name": new})
        text = page.form("Check").data["text"][0]

    page.press("Preview and save", {"text": text.replace("label: Might", "label: Brawn")}).press("Save these rules")
    move(gm, ada)

    assert values(ada) == before
    assert "Brawn" in player.open("character", ada).text("#scores")


@ROAD
def test_a_call_shows_its_answer_as_an_offer_has_left_it(ada, campaign, player, gm, dice):
    calls.call_for_roll(member_of(campaign, gm), [ada.pk], uuid4(), roll="dare.guile")
    dice += [2, 5, 8]
    player.open("character", ada).press("#prompts button")

    do(player, ada, "take-offer", take="call", truth_called="own")
    failed_dare(player, ada, dice)

    (called,) = calls.open_calls(campaign)
    assert called.answers[str(ada.pk)].total == "6"
