"""A game with the scores, sums, trackers, texts, lists and rolls that a GM has added to it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.by_hand import held_within, rewriting, rolling, usual_for
from rulesets.engine.ask import Ask
from rulesets.engine.bounds import Bound
from rulesets.engine.copying import LABEL, Copy, is_copied
from rulesets.engine.facts import BaseFacts
from rulesets.engine.figures import Figure, Origin, Term, numeral, signed
from rulesets.engine.game import Game, Step
from rulesets.engine.grid import Cell, Grid
from rulesets.engine.inputs import Grant, Inputs
from rulesets.engine.layout import HOUSE_PART
from rulesets.engine.lists import Listing
from rulesets.engine.meanings import Meanings
from rulesets.engine.notation import parse
from rulesets.engine.play import Actor, Play, Scene
from rulesets.engine.questions import Number, Text
from rulesets.engine.rolls import Roll, Rolls
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, list_line, text_line
from rulesets.engine.sheet_parts import NUMBERS, SheetPart, line_key
from rulesets.engine.support.casts import Cast, thrown
from rulesets.engine.trackers import Tracker

from .lists import actions_on, items_in, listing_of

STEP = "house-additions"
LONGEST_TEXT = 500
# The key of the choice that lists what was added to the game after the character was approved, and so is done in play.
LEFT_TO_PLAY = "house-left-to-play"


@lru_cache(maxsize=16)
def with_additions(game: Game[Any], additions: tuple[SheetPart, ...]) -> Game[Any]:
    added = _Added(game, additions)
    step = Step[Any](STEP, "House additions", "Your GM has added these to the game.", added.take_step)
    meanings = {addition.label: addition.about for addition in additions}
    asked = [*added.rolled_scores, *added.typed_scores]
    return replace(
        game,
        steps=[*game.steps, step] if asked or added.of_kind("text") else game.steps,
        derive=added.derive,
        copying=game.copying and replace(game.copying, fill=added.copy_in),
        play=added.play(),
        may_wait=[*game.may_wait, *map(line_key, asked)],
        meanings=Meanings({**meanings, **game.meanings.by_label}),
        written=game.rulebook,
        plain=game,
    )


def left_to_play(inputs: Inputs) -> list[str]:
    keys = inputs.choices.get(LEFT_TO_PLAY)
    return keys if isinstance(keys, list) else []


def leaving_to_play(inputs: Inputs, game: Game[Any]) -> Inputs:
    """The inputs of an approved character, whose steps are closed, in a game that may have new things to ask."""
    if is_copied(inputs.choices):
        # Its page lets each of them be left blank.
        return inputs
    left = left_to_play(inputs)
    new = [key for key in game.may_wait if key not in inputs.rolls and key not in inputs.choices and key not in left]
    return replace(inputs, choices={**inputs.choices, LEFT_TO_PLAY: left + new}) if new else inputs


def _starting_at(start: int) -> Callable[[Any, Rulebook], int]:
    return lambda facts, rules: start


def _text_question(text: SheetPart) -> Text:
    return Text(
        key=line_key(text),
        label=text.label,
        help=text.about,
        origin=Origin.HOUSE,
        limit=LONGEST_TEXT,
        multiline=text.long,
        default="",
    )


def _number_question(score: SheetPart) -> Number:
    low, high = score.ends
    return Number(
        key=line_key(score),
        label=score.label,
        help=score.about,
        origin=Origin.HOUSE,
        low=low,
        high=high,
        default=score.start,
        usual=usual_for(low, high, score.start),
    )


class _Numbers:
    """The figures of the additions on one sheet. Each is worked out when it is first needed."""

    def __init__(self, additions: Sequence[SheetPart], own_lines: Sequence[Line], facts: BaseFacts) -> None:
        self.additions = {line_key(addition): addition for addition in additions if addition.kind in NUMBERS}
        self.own_lines = {line.key: line for line in own_lines if type(line.value) is int}
        self.facts = facts
        self._figures: dict[str, Figure] = {}

    def figure(self, key: str) -> Figure:
        if key not in self._figures:
            # A character's file could hold sums that go round in a circle.
            self._figures[key] = Figure()
            self._figures[key] = self._worked_out(key, self.additions[key])
        return self._figures[key]

    def most(self, tracker: SheetPart) -> int | None:
        return max(0, Figure(self._terms(tracker)).value) if tracker.lines else tracker.most

    def _terms(self, addition: SheetPart) -> tuple[Term, ...]:
        """A line that this character lacks counts for nothing."""
        return tuple(
            Term(self.additions[key].label, self.figure(key).value, Origin.HOUSE)
            if key in self.additions
            else Term(self.own_lines[key].label, self.own_lines[key].value)
            for key in addition.lines
            if key in self.additions or key in self.own_lines
        )

    def _worked_out(self, key: str, addition: SheetPart) -> Figure:
        changes = self.facts.scores.get(key, Figure())
        if addition.kind == "sum":
            terms = self._terms(addition)
            total = Figure(terms).value
            rest = total * addition.times // max(1, addition.divided_by) + addition.plus - total
            return Figure((*terms, *([Term(f"Then{addition.arithmetic}", rest, Origin.HOUSE)] if rest else [])))
        if addition.full:
            return Figure((Term("Full", self.most(addition) or 0, Origin.HOUSE), *changes.terms))
        if addition.dice or addition.typed:
            return changes
        return self.facts.tally(key, addition.start, Origin.HOUSE)


class _Added:
    def __init__(self, game: Game[Any], additions: tuple[SheetPart, ...]) -> None:
        self.game = game
        self.additions = additions
        self.rolled_scores = [score for score in self.of_kind("score") if score.dice]
        self.typed_scores = [score for score in self.of_kind("score") if score.typed]
        # One for each line that a roll can be made with.
        self.rolls = {
            f"house_roll.{roll.key}{f'.{line}' if len(roll.lines) > 1 else ''}": (roll, line)
            for roll in self.of_kind("roll")
            for line in roll.lines or [""]
        }

    def of_kind(self, *kinds: str) -> list[SheetPart]:
        return [addition for addition in self.additions if addition.kind in kinds]

    def take_step(self, facts: BaseFacts, ask: Ask) -> None:
        left = left_to_play(ask.inputs)
        questions = [_number_question(score) for score in self.typed_scores]
        asked = [question for question in questions if question.key not in left]
        answers = ask.by_key(*asked) if asked else {}
        for question in questions:
            number = answers.get(question.key, question.default)
            facts.scores[question.key] = Figure((Term("Chosen", number, Origin.HOUSE),))
        scores = [score for score in self.rolled_scores if line_key(score) not in left]
        casts = [Cast(line_key(score), score.label, parse(score.dice), about=score.about) for score in scores]
        for score, result in zip(scores, thrown(casts, ask), strict=True):
            rolled = result.figure("Rolled", Origin.HOUSE)
            facts.scores[line_key(score)] = held_within(rolled, score.least, score.most, Origin.HOUSE)
        self._offer_texts(facts, ask)

    def _offer_texts(self, facts: BaseFacts, ask: Ask) -> None:
        """Offered, so that a sheet which was approved before they were added is still complete."""
        for text in self.of_kind("text"):
            facts.house_texts[text.key] = ask.offer(replace(_text_question(text), replaces=True))

    def copy_in(self, facts: BaseFacts, copy: Copy) -> None:
        assert self.game.copying
        self.game.copying.fill(facts, copy)
        # Each can be left blank, so that a sheet which was approved before they were added is still complete.
        numbers = [_number_question(score) for score in (*self.typed_scores, *self.rolled_scores)]
        cells = [Cell(each.key, each.label, each.default, each.low, each.high) for each in numbers]
        about = "One that is rolled can be left blank, and rolled in play." if self.rolled_scores else ""
        typed = copy.answer(Grid(key="house", label="House additions", help=about, cells=cells), {}) if cells else {}
        values = {line_key(score): score.start for score in self.typed_scores} | typed
        facts.scores |= {key: Figure.of(LABEL, value) for key, value in values.items()}
        self._offer_texts(facts, copy.ask)

    def derive(self, facts: BaseFacts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
        own_lines = list(self.game.derive(facts, rules, grants))
        yield from own_lines
        numbers = _Numbers(self.additions, own_lines, facts)
        for addition in self.additions:
            key = line_key(addition)
            audience = Audience.OWNER if addition.private else Audience.PARTY
            is_waiting = (addition.dice or addition.typed) and key not in facts.scores
            if addition.kind == "text":
                words = facts.house_texts.get(addition.key, "")
                yield text_line(key, addition.label, words, HOUSE_PART, audience=audience)
            elif addition.kind == "list":
                labels = [item.label for item in items_in(addition, facts)]
                yield list_line(key, addition.label, labels, HOUSE_PART, audience=audience)
            elif addition.kind in NUMBERS and not is_waiting:
                show = signed if addition.signed else numeral
                yield figure_line(key, addition.label, numbers.figure(key), HOUSE_PART, show, audience=audience)
            if addition.kind in ("tracker", "boxes") and (most := numbers.most(addition)) is not None:
                yield Line(f"{key}.most", addition.label, most, numeral(most), audience=audience)

    def play(self) -> Play[Any]:
        play, scores = self.game.play, self.of_kind("score")
        trackers = [
            Tracker(
                line_key(each),
                most=f"{line_key(each)}.most" if each.lines or each.most is not None else None,
                pinned=False,
                origin=Origin.HOUSE,
                start=None if each.full else _starting_at(each.start),
                style="boxes" if each.kind == "boxes" else "number",
            )
            for each in self.of_kind("tracker", "boxes")
        ]
        actions = [
            *(
                rewriting(f"house-{text.key}", _text_question(text), "house_texts", text.key)
                for text in self.of_kind("text")
            ),
            *(
                rolling(line_key(score), score.label, score.dice, score.least, score.most, Origin.HOUSE)
                for score in self.rolled_scores
            ),
            *(action for each in self.of_kind("list") for action in actions_on(each)),
        ]
        bounds = [Bound(line_key(each), each.least, each.most) for each in scores if {each.least, each.most} != {None}]
        rolls = play.rolls
        if self.rolls:
            rolls = (
                replace(rolls, offered=self._offered, offered_by_key=None, offered_at_hand=None, make=self._make)
                if rolls
                else Rolls(self._offered, self._make)
            )
        return replace(
            play,
            actions=[*play.actions, *actions],
            tallies=[*play.tallies, *(line_key(score) for score in scores if not score.dice)],
            by_hand=[*play.by_hand, *(line_key(score) for score in scores if score.by_hand)],
            bounds=[*play.bounds, *bounds],
            trackers=[*play.trackers, *trackers],
            lists=replace(play.lists, own=self._listings),
            rolls=rolls,
        )

    def _listings(self, actor: Actor[Any]) -> list[Listing]:
        added = self.of_kind("list") if actor.kind is Kind.CHARACTER else []
        return [*self.game.play.lists.own(actor), *(listing_of(each, actor.before.facts) for each in added)]

    def _offered(self, actor: Actor[Any]) -> list[Roll]:
        own_rolls = self.game.play.rolls
        offered = list(own_rolls.offered(actor)) if own_rolls else []
        tapped = {roll.line or roll.key for roll in offered}
        for key, (roll, its_line) in self.rolls.items():
            line = actor.sheet.line.get(its_line)
            if not its_line:
                offered.append(Roll(key, roll.label, 0, roll.dice, how=roll.dice))
            # The log shows the line's value to the party.
            elif line and type(line.value) is int and line.audience is Audience.PARTY:
                how = f"{roll.dice} {'under' if roll.under else 'plus'} {line.label}"
                label = f"{line.label} {roll.label}" if len(roll.lines) > 1 else roll.label
                takes_its_line = line.part == HOUSE_PART and line.key not in tapped
                offered.append(Roll(key, label, line.value, line.text, line.key if takes_its_line else "", how))
                tapped.add(line.key)
        return offered

    def _make(self, scene: Scene[Any], roll: Roll, modifier: int) -> None:
        if roll.key not in self.rolls:
            assert self.game.play.rolls
            self.game.play.rolls.make(scene, roll, modifier)
            return
        added, _ = self.rolls[roll.key]
        (result,) = thrown([Cast("dice", added.dice, parse(added.dice))], scene.ask)
        value = roll.value + modifier
        if added.under:
            words, succeeds = f"{numeral(result.total)} against {numeral(value)}", result.total <= value
        else:
            sums = f"{numeral(result.total)} {signed(value)} = " if value else ""
            words = f"{sums}{numeral(result.total + value)}"
            if added.target is None:
                scene.tell(f"{roll.label}: {words}.")
                return
            words, succeeds = f"{words} against {numeral(added.target)}", result.total + value >= added.target
        scene.outcome = "success" if succeeds else "failure"
        scene.tell(f"{roll.label}: {words}. {scene.outcome.capitalize()}.")
