"""The forms of play: actions, the log's entries, and game nights."""

from uuid import uuid4

from characters.core.holders import look_at_foe_or_party, party_of
from characters.play.writes import perform
from tests.access.roles import GM, GMS, INSIDERS, PLAYER
from tests.cases import clansman, example
from tests.characters.things.helpers import facts
from tests.factories import adopt, approve, thing

from .case import filled, posts_to


def _action(person, character, key, button="#go", **answers):
    return _answered(person.open("act", character, key), button, answers)


def _party_action(world, key, button="#go", **answers):
    return _answered(world.gm.open("act-for-party", world.campaign, key), button, answers)


def _answered(page, button, answers):
    """An action's form with these answers, even to questions that its page would ask only after the first."""
    fields = {}
    for key, answer in answers.items():
        fields[f"q.{key}"] = answer
        fields[f"seen.{key}"] = ""
    return filled(page, button, fields)


def _priest(world):
    return world.approved(example("a priest of Delaquain"))


def _shows_the_reason(response):
    return response.status_code == 200 and b"Climbing" in response.content


@posts_to("act", INSIDERS)
def roll_plain_dice(world):
    return _action(world.player, world.approved(), "throw", dice="d6", why="Climbing")


@posts_to("act", INSIDERS, worked=_shows_the_reason, losses=())
def preview_an_action(world):
    page = world.player.open("act", world.approved(), "throw")
    form = _answered(page, "#go", {"dice": "d6", "why": "Climbing"})
    form.data["action"] = "preview"
    return form


@posts_to("act", INSIDERS)
def type_in_an_actions_dice(world):
    world.set_policies(typed_play_dice=True)
    form = _action(world.player, world.approved(), "throw", dice="d6")
    form.data |= {"action": "type", "dice.dice": "6"}
    return form


@posts_to("act", INSIDERS)
def gain_a_level(world):
    return _action(world.player, world.approved(), "level", calling="warrior")


@posts_to("act", GMS, refused_with=(409, 422))
def change_piety_that_is_secret(world):
    adopt(world.campaign, world.proposal())
    return _action(world.gm, world.approved(), "track", tracker="piety", way="lose", amount=3, why="Blasphemy")


@posts_to("act", GMS, gms_action="adjust")
def adjust_a_fact(world):
    return _action(world.gm, world.approved(), "adjust", fact="faith", amount=1, why="A vision")


@posts_to("act", GMS, game="lost-songs", gms_action="teach")
def teach_a_skill(world):
    character = world.approved(clansman("Hagen", [1, 2, 3]))
    return _action(world.gm, character, "teach", kind="skill", name="Rowing", why="A summer")


@posts_to("act", GMS, game="majestic-realms", gms_action="aspect")
def give_an_aspect(world):
    return _action(world.gm, _priest(world), "aspect", aspect="Witch")


@posts_to("act", GMS, game="majestic-realms", gms_action="lose-aspect")
def take_an_aspect_away(world):
    priest = _priest(world)
    world.entry(GM, priest, "aspect", aspect="Witch", opens="arcane", gifts="", complications="")
    return _action(world.gm, priest, "lose-aspect", aspect="Witch")


@posts_to("act", GMS, game="swift-swords", gms_action="flaw")
def reward_a_flaw(world):
    return _action(world.gm, approve(world.founder()), "flaw", flaw="Rash")


@posts_to("act", GMS, game="swift-swords", gms_action="against")
def incite_a_passion_against_a_character(world):
    character = approve(world.founder())
    world.entry(GM, None, "bad-luck", amount=1, why="Omens")
    return _action(world.gm, character, "against", passion="I hate raiders")


@posts_to("act-for-party", GMS, gms_action="throw")
def roll_dice_for_the_table(world):
    return _party_action(world, "throw", dice="d6", why="Ambush")


@posts_to("act-for-party", GMS, gms_action="throw")
def roll_written_dice_for_the_table(world):
    return _party_action(world, "throw", dice="2d6+1")


@posts_to("act-for-party", GMS, gms_action="table")
def roll_on_a_table(world):
    world.roll_table()
    return _party_action(world, "table", table=world.campaign.roll_tables.get().pk)


@posts_to("act-for-party", GMS, gms_action="award")
def award_those_present(world):
    world.approved()
    return _party_action(world, "award", award="mana", amount=3, why="The shrine")


@posts_to("act-for-party", GMS, game="swift-swords", gms_action="down-time")
def declare_down_time(world):
    return _party_action(world, "down-time")


@posts_to("act-for-party", GMS, game="swift-swords", gms_action="bad-luck")
def change_bad_luck(world):
    return _party_action(world, "bad-luck", amount=2, why="Omens")


@posts_to("act-for-party", GMS, game="swift-swords", gms_action="question")
def put_a_question_to_the_players(world):
    approve(world.founder())
    return _party_action(world, "question", question="Whom did you leave?")


@posts_to("entry", GMS)
def approve_the_players_advancement(world):
    world.waiting_advancement()
    return world.gm.open("log", world.campaign).form("Approve")


@posts_to("entry", GMS)
def decline_the_players_advancement(world):
    world.waiting_advancement()
    return world.gm.open("log", world.campaign).form("Decline")


@posts_to("undo", INSIDERS)
def undo_the_players_entry(world):
    character = world.approved()
    world.entry(PLAYER, character, "level", calling="warrior")
    return world.player.open("character-log", character).follow("Undo").form("Undo")


@posts_to("undo", GMS)
def undo_the_players_dice(world):
    world.entry(PLAYER, world.approved(), "throw", dice="d6")
    return world.gm.open("log", world.campaign).follow("Undo").form("Undo")


@posts_to("night", GMS)
def open_a_night(world):
    return world.gm.open("log", world.campaign).form("Open game night")


@posts_to("night", GMS)
def correct_who_is_present(world):
    latecomer = world.approved()
    world.night_that_nobody_attends()
    return filled(world.gm.open("log", world.campaign), "Correct night", {"present": latecomer.pk})


@posts_to("night", GMS)
def cancel_a_night(world):
    world.night_that_nobody_attends()
    return world.gm.open("log", world.campaign).form("Opened by mistake")


def _hoard(world):
    """Rope with a secret and two uses, some money, some loot, a secret clock and a roll of damage."""
    world.approved()

    def do(key, **answers):
        perform(world.member(GM), world.campaign.pk, key, answers, uuid4())
        return look_at_foe_or_party(party_of(world.campaign)).facts

    rope = do("make-thing", name="Rope", uses=2, secret="Cursed").things[0].id
    do("use-thing", item=rope)
    do("money", way="gain", coin1=9)
    do("prepare-loot", loot="Cave", items="Ring")
    do("throw", dice="d6")
    return {"item": rope, "clock": do("new-clock", name="Doom", secret=True).secret_clocks[0].id}


def _for_the_party(key, about="", **answers):
    """`about` is the key of the question that asks for the thing or the clock."""

    def fill_in(world):
        meant = _hoard(world)
        character = str(world.campaign.characters.get().pk)
        filled_in = {name: character if answer is _THE_CHARACTER else answer for name, answer in answers.items()}
        return _party_action(world, key, **({about: meant[about]} if about else {}), **filled_in)

    fill_in.__name__ = f"{key} for the party"
    return posts_to("act-for-party", GMS, gms_action=key)(fill_in)


_THE_CHARACTER = object()
make_a_thing = _for_the_party("make-thing", name="Lamp")
drop_a_thing = _for_the_party("lose", "item")
give_a_thing = _for_the_party("give", "item", target=_THE_CHARACTER)
edit_a_thing = _for_the_party("edit-thing", "item", note="Frayed")
reveal_a_thing = _for_the_party("reveal-thing", "item")
use_a_thing = _for_the_party("use-thing", "item")
refill_a_thing = _for_the_party("refill-thing", "item")
sell_a_thing = _for_the_party("sell-thing", "item", coin1=3)
pay_from_the_hoard = _for_the_party("money", way="spend", coin1=3)
split_the_hoard = _for_the_party("split-money")
prepare_loot = _for_the_party("prepare-loot", loot="Tomb", items="Cup")
hand_out_loot = _for_the_party("hand-out", loot="Cave")
start_a_clock = _for_the_party("new-clock", name="Dawn")
tick_a_clock = _for_the_party("tick-clock", "clock")
end_a_clock = _for_the_party("end-clock", "clock")
reveal_a_clock = _for_the_party("reveal-clock", "clock")
deal_damage = _for_the_party("deal-harm", to=_THE_CHARACTER)


@posts_to("act", GMS, gms_action="reveal-thing")
def reveal_a_characters_thing(world):
    character = world.approved()
    perform(world.member(GM), character.pk, "make-thing", {"name": "Ring", "secret": "Cursed"}, uuid4())
    return _action(world.gm, character, "reveal-thing", item=thing(character, "Ring"))


@posts_to("act", GMS, gms_action="reveal-clock")
def reveal_a_characters_clock(world):
    character = world.approved()
    perform(world.member(GM), character.pk, "new-clock", {"name": "Doom", "secret": True}, uuid4())
    return _action(world.gm, character, "reveal-clock", clock=facts(character).secret_clocks[0].id)
