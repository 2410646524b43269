"""The play actions that every game has, and the list of all those that one game offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.game import Game
from rulesets.engine.inputs import Inputs, Stored
from rulesets.engine.outlooks.outlook import Outlook, look_at
from rulesets.engine.play import Action, Actor, Money, Play, Scene, because, reason
from rulesets.engine.questions import Option, PickOne
from rulesets.engine.rolls import AT_THE_TABLE, Roll
from rulesets.engine.trackers import Tracker

from . import clocks, companions, handling, hoard, making
from .actors import Kind
from .belongings import (
    bequeath,
    gain_gear,
    give_gear,
    has_belongings,
    lose_gear,
    move_money,
    sell_gear,
    strike_note,
    write_note,
)
from .by_hand import CHANGE_SCORE, YOUR_SHEET, change_score
from .conditions import LIFT_CONDITION, SET_CONDITION, lift_condition, set_condition
from .gm import adjust_fact, award
from .harm import deal
from .scene import DEAL
from .table import roll_on_table, roll_written_dice, track

# The keys of the actions that the live sheet has controls for.
TRACK = "track"
TRACK_THE_PARTY = "track-party"
THROW = "throw"
MONEY = "money"
ROLL_ON_TABLE = "table"
SELL = "sell-thing"
# The keys of the common actions that a game file could use by mistake. The others have a hyphen, which no name has.
COMMON_KEYS = (
    *(TRACK, THROW, MONEY, "roll", "gain", "lose", "give"),
    *("note", "strike", "adjust", "leave", "bequeath", "return"),
)

_BELONGINGS = "Belongings"
_LEAVING = "Leaving play"
_THE_GMS = "The GM’s"


def leave_play(scene: Scene[Any]) -> None:
    scene.ask.say("The sheet and its log are kept, and this can be undone. A replacement costs no attempt.")
    fates = PickOne(key="fate", label="What happened?", options=[Option("retired", "Retired"), Option("dead", "Died")])
    fate, why = scene.ask.choices(fates, reason())
    scene.facts.set(fate=fate)
    scene.tell(because(fates.describe(fate), why))


def return_to_play(scene: Scene[Any]) -> None:
    scene.me.rests_on("fate")
    scene.facts.set(fate="")
    why = scene.ask.offer(reason())
    scene.tell(because("Returned to play", why))


def _has_gear(scene: Scene[Any]) -> bool:
    return bool(scene.facts.things)


def _has_notes(scene: Scene[Any]) -> bool:
    return bool(scene.facts.notes)


def _has_left_play(scene: Scene[Any]) -> bool:
    return bool(scene.facts.fate)


RETURN = Action[Any](
    "return", "Return to play", _LEAVING, return_to_play, when=_has_left_play, consent=True, even_retired=True
)


def passing_on(run: Callable[[Scene[Any]], object], has_any: Callable[[Scene[Any]], bool]) -> Action[Any]:
    """The action by which a character that has left play passes on its belongings, while it has any."""

    def is_open(scene: Scene[Any]) -> bool:
        return _has_left_play(scene) and has_any(scene)

    return Action("bequeath", "Pass on belongings", _LEAVING, run, when=is_open, even_retired=True)


_THROW = Action[Any](THROW, "Roll dice", AT_THE_TABLE, roll_written_dice)


def _tracking(trackers: Sequence[Tracker]) -> Action[Any]:
    return Action(TRACK, "Lose or gain, with a reason", AT_THE_TABLE, partial(track, trackers))


def _tracking_the_party(play: Play[Any]) -> list[Action[Any]]:
    tracking = partial(track, play.party_trackers, of_the_party=True)
    action = Action[Any](TRACK_THE_PARTY, "Lose or gain, for the party", AT_THE_TABLE, tracking, listed=False)
    return [action] if play.party_trackers else []


def _on_conditions(rolls_of: Callable[[Actor[Any]], Sequence[Roll]]) -> list[Action[Any]]:
    return [
        Action(SET_CONDITION, "Add a condition", AT_THE_TABLE, partial(set_condition, rolls_of)),
        Action(
            LIFT_CONDITION,
            "Lift a condition",
            AT_THE_TABLE,
            lift_condition,
            lambda scene: scene.facts.conditions,
            listed=False,
        ),
    ]


def _on_things(play: Play[Any]) -> list[Action[Any]]:
    """A character's, and a GM's for the hoard."""
    of_one = partial(Action[Any], group=_BELONGINGS, when=_has_gear, listed=False)
    actions = [
        Action(making.MAKE, "Make a thing", _BELONGINGS, partial(making.make_thing, play)),
        of_one("lose", "Lose or use an item", run=lose_gear),
        of_one("give", "Give an item", run=give_gear, even_retired=True),
        of_one(making.EDIT, "Edit a thing", run=partial(making.edit_thing, play), button="Save"),
        of_one(making.REVEAL, "Reveal a thing’s secret", run=making.reveal_thing, gm_only=True),
        of_one(handling.USE, "Use a charge", run=handling.use_thing),
        of_one(handling.REFILL, "Refill a thing", run=handling.refill_thing),
    ]
    return actions + ([of_one(SELL, "Sell a thing", run=partial(sell_gear, play.money))] if play.money else [])


def _gaining_companions(play: Play[Any]) -> list[Action[Any]]:
    adding, turning = partial(companions.add_companion, play), partial(companions.bring_to_life, play)
    return [
        Action(companions.ADD_COMPANION, "Add a companion", _BELONGINGS, adding),
        Action(companions.BRING_TO_LIFE, "Make it a companion", _BELONGINGS, turning, _has_gear, listed=False),
    ]


def _on_the_hoard(money: Money | None) -> list[Action[Any]]:
    actions = [Action[Any](hoard.TAKE, "Take from the hoard", _BELONGINGS, hoard.take_thing, listed=False)]
    if money:
        taking = partial(hoard.take_money, money)
        actions += [Action(hoard.TAKE_MONEY, "Take money", _BELONGINGS, taking, listed=False), _splitting(money)]
    return actions


def _splitting(money: Money) -> Action[Any]:
    return Action(hoard.SPLIT, "Split the money", _BELONGINGS, partial(hoard.split_money, money), listed=False)


def _on_clocks() -> list[Action[Any]]:
    of_one = partial(Action[Any], group=AT_THE_TABLE, listed=False)
    return [
        Action(clocks.NEW_CLOCK, "Start a clock", AT_THE_TABLE, clocks.new_clock),
        of_one(clocks.TICK, "Tick a clock", run=clocks.tick),
        of_one(clocks.END_CLOCK, "Put a clock away", run=clocks.end_clock),
        of_one(clocks.REVEAL_CLOCK, "Reveal a clock", run=clocks.reveal_clock, gm_only=True),
    ]


def _dealing(play: Play[Any]) -> list[Action[Any]]:
    """A game that has its own rule for an attack deals harm by that."""
    return [] if play.fight.attack else [Action(DEAL, "Deal damage", AT_THE_TABLE, partial(deal, play), listed=False)]


def _common_actions(play: Play[Any]) -> list[Action[Any]]:
    actions = [_THROW]
    if play.rolls:
        actions.append(play.rolls.action())
    if play.trackers:
        actions.append(_tracking(play.trackers))
    if play.by_hand:
        actions.append(Action(CHANGE_SCORE, "Change a score", YOUR_SHEET, partial(change_score, play.by_hand)))
    actions += _on_conditions(play.rolls.offered if play.rolls else lambda actor: ())
    if play.money:
        actions.append(Action(MONEY, "Money", _BELONGINGS, partial(move_money, play.money), button="Count it"))
    actions += [
        Action("gain", "Gain an item", _BELONGINGS, partial(gain_gear, play.thing_tables)),
        *_on_things(play),
        Action(
            handling.PLACE, "Move a thing", _BELONGINGS, partial(handling.place_thing, play), _has_gear, listed=False
        ),
        *_gaining_companions(play),
        *_on_the_hoard(play.money),
        *_tracking_the_party(play),
        *_on_clocks(),
        *_dealing(play),
        Action("note", "Write a note", _BELONGINGS, write_note, even_retired=True),
        Action("strike", "Strike out a note", _BELONGINGS, strike_note, when=_has_notes, even_retired=True),
        Action("adjust", "Adjust any fact", _THE_GMS, partial(adjust_fact, play), gm_only=True, even_retired=True),
        Action("leave", "Retire or die", _LEAVING, leave_play, advancement=True, button="Leave play"),
        passing_on(partial(bequeath, play.money), partial(has_belongings, play.money)),
        RETURN,
    ]
    return actions


@lru_cache(maxsize=64)
def actions_of(game: Game[Any], kind: Kind = Kind.CHARACTER) -> Mapping[str, Action[Any]]:
    """By key. One of the game's own replaces the common one that has its key."""
    play = game.play
    if kind is Kind.CHARACTER:
        own = {action.key: action for action in play.actions}
        return own | {action.key: action for action in _common_actions(play) if action.key not in own}
    if kind is Kind.COMPANION:
        return {action.key: action for action in _companions_actions(play)}
    befriending = Action[Any](companions.BEFRIEND, "Make it a companion", _THE_GMS, companions.befriend)
    actions = [*_by_a_stat_line(play), befriending] if kind is Kind.FOE else _partys_actions(play)
    return {action.key: replace(action, gm_only=True) for action in actions}


def _companions_actions(play: Play[Any]) -> list[Action[Any]]:
    return [
        *_by_a_stat_line(play),
        Action(companions.DIE, "It dies", _LEAVING, companions.die),
        Action(companions.REVIVE, "It lives again", _LEAVING, companions.revive, _has_left_play, even_retired=True),
    ]


def _by_a_stat_line(play: Play[Any]) -> list[Action[Any]]:
    rolling = [play.rolls.action(play.fight.foe_rolls)] if play.rolls else []
    return [
        _THROW,
        _tracking(play.fight.trackers),
        *play.fight.foe_actions,
        *rolling,
        *_on_conditions(play.fight.foe_rolls),
        *_dealing(play),
    ]


def _partys_actions(play: Play[Any]) -> list[Action[Any]]:
    money = play.money
    on_money = (
        [Action(MONEY, "Money", _BELONGINGS, partial(move_money, money), button="Count it"), _splitting(money)]
        if money
        else []
    )
    with_own_controls = [
        *_on_things(play),
        *on_money,
        *_tracking_the_party(play),
        Action(hoard.PREPARE_LOOT, "Prepare loot", _THE_GMS, partial(hoard.prepare_loot, play)),
        Action(hoard.HAND_OUT, "Hand out loot", _THE_GMS, partial(hoard.hand_out, money)),
        *_on_clocks(),
        *_dealing(play),
        Action(THROW, "Roll dice", _THE_GMS, roll_written_dice),
        Action(ROLL_ON_TABLE, "Roll on a table", _THE_GMS, roll_on_table),
    ]
    return [
        Action("award", "Award those present", _THE_GMS, partial(award, play)),
        *play.party_actions,
        *(replace(action, listed=False) for action in with_own_controls),
    ]


def open_actions(outlook: Outlook, only_urgent: bool = False) -> list[Action[Any]]:
    """Those that are open to a character, as far as its own sheet decides. Others are waiting for an urgent one."""
    actor = Actor[Any]("", outlook.facts.name, lambda: outlook)
    game = outlook.game
    party = Actor[Any]("", "", lambda: look_at(game, outlook.rules, Kind.PARTY, game.play.party_facts()))
    scene = Scene[Any](Ask(outlook.rules, Stored(Inputs())), actor, party)
    actions = [action for action in actions_of(outlook.game).values() if action.urgent or not only_urgent]
    return [action for action in actions if (action.even_retired or not outlook.facts.fate) and action.when(scene)]
