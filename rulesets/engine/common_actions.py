"""The play actions that every game has, and the list of all those that one game offers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .ask import Ask
from .belongings import (
    bequeath,
    gain_gear,
    give_gear,
    has_belongings,
    lose_gear,
    move_money,
    strike_note,
    write_note,
)
from .game import Game
from .gm_actions import adjust_fact, award
from .inputs import Inputs, Stored
from .outlook import Outlook
from .play import Action, Actor, PartyFacts, Play, Scene, Standing, because, reason
from .questions import Option, PickOne
from .rolls import AT_THE_TABLE
from .table_actions import roll_on_table, roll_written_dice, track
from .trackers import Tracker

# The keys of the actions that the live sheet has controls for.
TRACK = "track"
THROW = "throw"
MONEY = "money"
ROLL_ON_TABLE = "table"
# The key of each action that a character can have in any game.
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
    scene.facts.fate = fate
    scene.tell(because(fates.describe(fate), why))


def return_to_play(scene: Scene[Any]) -> None:
    scene.me.rests_on("fate")
    scene.facts.fate = ""
    why = scene.ask.offer(reason())
    scene.tell(because("Returned to play", why))


def _has_gear(scene: Scene[Any]) -> bool:
    return bool(scene.facts.gear)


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


def _common_actions(play: Play[Any]) -> list[Action[Any]]:
    actions = [_THROW]
    if play.rolls:
        actions.append(play.rolls.action())
    if play.trackers:
        actions.append(_tracking(play.trackers))
    if play.money:
        actions.append(Action(MONEY, "Money", _BELONGINGS, partial(move_money, play.money)))
    actions += [
        Action("gain", "Gain an item", _BELONGINGS, gain_gear),
        Action("lose", "Lose or use an item", _BELONGINGS, lose_gear, when=_has_gear),
        Action("give", "Give an item", _BELONGINGS, give_gear, when=_has_gear, even_retired=True),
        Action("note", "Write a note", _BELONGINGS, write_note, even_retired=True),
        Action("strike", "Strike out a note", _BELONGINGS, strike_note, when=_has_notes, even_retired=True),
        Action("adjust", "Adjust any fact", _THE_GMS, partial(adjust_fact, play), gm_only=True, even_retired=True),
        Action("leave", "Retire or die", _LEAVING, leave_play, advancement=True),
        passing_on(partial(bequeath, play.money), partial(has_belongings, play.money)),
        RETURN,
    ]
    return actions


def actions_of(game: Game[Any]) -> dict[str, Action[Any]]:
    """A character's actions by key: the game's own, then the common ones that it has not replaced."""
    actions = {action.key: action for action in game.play.actions}
    for action in _common_actions(game.play):
        actions.setdefault(action.key, action)
    return actions


def foe_actions_of(game: Game[Any]) -> dict[str, Action[Any]]:
    """The actions that a GM takes for a foe, by key."""
    play = game.play
    actions = [_THROW, _tracking(play.fight.trackers), *play.fight.foe_actions]
    if play.rolls:
        actions.append(play.rolls.action(play.fight.foe_rolls))
    return {action.key: action for action in actions}


def urgent_actions(outlook: Outlook) -> list[Action[Any]]:
    """The actions that others are waiting for a character to take."""
    record = outlook.record
    standing = Standing(outlook.facts, record.rules, outlook.sheet, record.inputs.grants, record.inputs.links)
    actor = Actor[Any]("", outlook.facts.name, lambda: standing)
    scene = Scene[Any](Ask(record.rules, Stored(Inputs())), PartyFacts(), actor)
    urgent = [action for action in record.game.play.actions if action.urgent]
    return [action for action in urgent if (action.even_retired or not outlook.facts.fate) and action.when(scene)]


def party_actions_of(game: Game[Any]) -> dict[str, Action[Any]]:
    """The actions that a GM takes for the whole table, by key."""
    common: list[Action[Any]] = [
        Action("award", "Award those present", _THE_GMS, partial(award, game.play), gm_only=True),
        Action(THROW, "Roll dice", _THE_GMS, roll_written_dice, gm_only=True),
        Action(ROLL_ON_TABLE, "Roll on a table", _THE_GMS, roll_on_table, gm_only=True),
    ]
    return {action.key: action for action in (*common, *game.play.party_actions)}
