"""Playing the editor's trial character. Its page holds all that there is of it, and nothing is stored."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from random import SystemRandom
from typing import Any

from django.core import signing

from rulesets.engine.actions import handling
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import TRACK, TRACK_THE_PARTY
from rulesets.engine.actions.scene import DEAL
from rulesets.engine.actions.table import GAIN, LOSE
from rulesets.engine.ask import Asked, Thrown
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.figures import signed
from rulesets.engine.game import Game
from rulesets.engine.house.variants import game_under
from rulesets.engine.inputs import Inputs
from rulesets.engine.layout import HOUSE_PART
from rulesets.engine.lists import EDIT_IN, ENTRY, REMOVE_FROM, Item
from rulesets.engine.questions import MISSING, Question
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sandbox import Sandbox
from rulesets.engine.sheet import Sheet
from rulesets.engine.taps import Tap
from rulesets.engine.trackers import readings
from rulesets.engine.words import short_digest
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted
from rulesets.forms.screens import Block, ShownRoll, blocks
from rulesets.gamefiles import compile_text

_SALT = "trial character"
_LINES_OF_LOG = 6
# These need other characters, or say nothing about the game.
_NOT_OFFERED = ("roll", "throw", TRACK, "note", "strike", "leave", "bequeath", "return", "new-clock")

Buttons = dict[str, Tap]


def mark_of(text: str) -> str:
    return short_digest(text, length=16)


def mark_of_additions(rules: Rulebook) -> str:
    return mark_of(repr([rules.definition, rules.additions]))


# Apart from the campaigns' own games, which a GM's many drafts must not push out.
@lru_cache(maxsize=2)
def game_of(text: str) -> Game[Any]:
    return compile_text(text).game


class _Form(Posted):
    """A button passes over the questions that have a default, as on the live sheet."""

    def __init__(self, data: FormData, is_a_button: bool) -> None:
        super().__init__(Inputs(), data)
        self.is_a_button = is_a_button

    def _answer(self, question: Question, follows_a_change: bool) -> Any:
        answer = super()._answer(question, follows_a_change)
        return question.default if answer is MISSING and self.is_a_button and not question.always_shown else answer

    def faces(self, key: str, dice: Dice) -> Faces | None:
        return None if self.errors else dice.roll(SystemRandom())


@dataclass
class Asking:
    title: str
    tap: Tap
    blocks: list[Block]


@dataclass
class Trial:
    # Of the text that its game was read from, or of the house additions that it has.
    mark: str
    box: Sandbox
    log: list[str] = field(default_factory=list)
    # What the latest tap came to.
    dice: list[Thrown] = field(default_factory=list)
    follow_ups: Buttons = field(default_factory=dict)
    refusal: str = ""
    asking: Asking | None = None
    of_additions: bool = False

    @property
    def state(self) -> str:
        """It is signed, so that no facts are read that play did not make."""
        parts = [self.mark, self.box.facts.to_text(), self.box.party_facts.to_text(), self.log]
        return signing.dumps(parts, salt=_SALT, compress=True)

    @classmethod
    def from_state(cls, state: str, texts: list[str], added: Rulebook, plain: Game[Any]) -> "Trial | None":
        """Its game is one of these texts, or `plain` under the `added` rules. None if neither. Raises BadSignature."""
        mark, facts, party_facts, log = signing.loads(state, salt=_SALT)
        text = next((text for text in texts if mark_of(text) == mark), None)
        if not text and mark != mark_of_additions(added):
            return None
        game, rules = (game_of(text), None) if text else (game_under(plain, added), added)
        box = Sandbox(game, game.facts.from_text(facts), game.play.party_facts.from_text(party_facts), rules)
        return cls(mark, box, log, of_additions=not text)

    def take(self, tap: Tap, data: FormData) -> None:
        form = _Form({**data, **tap.answers}, is_a_button=bool(tap.answers) and not data)
        attempt = self.box.act(tap.action, form)
        items = attempt.scene.ask.items
        self.refusal = next((problem.message for problem in attempt.problems if not problem.key), "")
        if not attempt.problems:
            self.log = [*self.log, attempt.told][-_LINES_OF_LOG:]
            self.dice = [item for item in items if isinstance(item, Thrown) and item.faces]
            self.follow_ups = {label: each for label, each in attempt.scene.then.items() if each.action != DEAL}
        elif any(isinstance(item, Asked) and item.question.key not in tap.answers for item in items):
            unanswered = [item for item in items if not (isinstance(item, Asked) and item.question.key in tap.answers)]
            shown = blocks(unanswered, form, not data, lambda thrown: ShownRoll.of(thrown, form))
            self.asking = Asking(self._titles.get(tap.action, "Roll"), tap, shown)

    @cached_property
    def _titles(self) -> dict[str, str]:
        return {action.key: action.title for action in self.box.open_actions()}

    @property
    def sheet(self) -> Sheet:
        lines = self.box.outlook().sheet.lines
        if self.of_additions:
            lines = tuple(line for line in lines if line.part in ("name", HOUSE_PART))
        return Sheet(tuple(map(self.box.game.meanings.added_to, lines)))

    @property
    def rolls(self) -> list[tuple[str, Tap]]:
        rolls = self.box.game.play.rolls
        offered = rolls.offered(self.box.scene().me) if rolls else ()
        offered = [roll for roll in offered if roll.key.startswith(HOUSE_PART) or not self.of_additions]
        return [(f"{roll.label} {roll.text}", rolls.tap(roll.key)) for roll in offered if rolls]

    @property
    def actions(self) -> Buttons:
        listed = [action for action in self.box.open_actions() if action.listed and action.key not in _NOT_OFFERED]
        return {action.title: Tap(action.key) for action in listed}

    @property
    def rows(self) -> Iterator[tuple[str, Buttons]]:
        """Each tracker, entry and thing, in words and with its buttons."""
        box, play = self.box, self.box.game.play
        me, party = box.scene().me, box.outlook(Kind.PARTY).sheet
        for action, trackers, sheet in (
            (TRACK, play.trackers, me.sheet),
            (TRACK_THE_PARTY, play.party_trackers, party),
        ):
            for reading in readings(trackers, sheet):
                tap = Tap(action, {"tracker": reading.tracker.key})
                words = f"{reading.label} {reading.value}{'' if reading.full is None else f' of {reading.full}'}"
                yield words, {"−1": tap.answering("way", LOSE), "+1": tap.answering("way", GAIN)}
        for listing in (*play.lists.own(me), *play.lists.of_the_party(me)):
            for item in listing.items:
                by_hand = {"Edit": EDIT_IN, "Remove": REMOVE_FROM}
                buttons = {label: Tap(key.format(listing.key), {ENTRY: item.id}) for label, key in by_hand.items()}
                yield f"{listing.label}: {_with_marks(item.label, item)}", _buttons_of(item) | buttons
        items = play.lists.of_things(me)
        for thing in box.facts.things:
            item, its = items.get(thing.id, Item(thing.id, thing.name)), {"item": thing.id}
            places = [each for each in handling.places_for(thing, me) if not each.closed]
            moving = {each.label: Tap(handling.PLACE, {**its, "place": each.key}) for each in places}
            words = f"{play.at_hand.heading_of(thing)}: {_with_marks(str(thing), item)}"
            yield words, _buttons_of(item) | moving | {"Drop one": Tap("lose", {**its, "count": 1})}


def _with_marks(label: str, item: Item) -> str:
    marks = [f"{mark.label.lower()} {mark.options[mark.value] if mark.options else mark.value}" for mark in item.marks]
    return f"{label} ({', '.join(marks)})" if marks else label


def _buttons_of(item: Item) -> Buttons:
    steps = [(mark, by) for mark in item.marks for by in (-1, 1) if mark.value + by >= mark.least]
    open_steps = [(mark, by) for mark, by in steps if mark.most is None or mark.value + by <= mark.most]
    marking = {f"{mark.label} {signed(by)}": mark.tap.answering("by", by) for mark, by in open_steps if mark.tap}
    return {**item.actions, **marking}
