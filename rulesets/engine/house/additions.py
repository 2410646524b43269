"""A game with the scores, trackers, texts and rolls that a GM has added to it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.copying import Copy
from rulesets.engine.facts import BaseFacts
from rulesets.engine.figures import Origin, numeral, signed
from rulesets.engine.game import Game, Step
from rulesets.engine.grid import Cell
from rulesets.engine.inputs import Grant, Inputs
from rulesets.engine.layout import HOUSE_PART
from rulesets.engine.meanings import Meanings
from rulesets.engine.notation import parse
from rulesets.engine.play import Action, Actor, Play, Scene
from rulesets.engine.questions import Text
from rulesets.engine.rolls import Roll, Rolls
from rulesets.engine.rulebook import Addition, Rulebook
from rulesets.engine.sheet import Audience, Line, figure_line, text_line
from rulesets.engine.support.casts import Cast, thrown
from rulesets.engine.trackers import Tracker

STEP = "house-additions"
LONGEST_TEXT = 500
# The key of the choice that lists the scores which were added after the character was approved. It rolls those in play.
LEFT_TO_PLAY = "house-left-to-play"


def line_key(addition: Addition) -> str:
    return f"house.{addition.key}"


@lru_cache(maxsize=16)
def with_additions(game: Game[Any], additions: tuple[Addition, ...]) -> Game[Any]:
    added = _Added(game, additions)
    step = Step[Any](STEP, "House additions", "Your GM has added these to the game.", added.take_step)
    meanings = {addition.label: addition.about for addition in additions}
    return replace(
        game,
        steps=[*game.steps, step] if added.rolled_scores or added.of_kind("text") else game.steps,
        derive=added.derive,
        copying=game.copying and replace(game.copying, fill=added.copy_in),
        play=added.play(),
        meanings=Meanings({**meanings, **game.meanings.by_label}),
        written=game.rulebook,
        plain=game,
    )


def _left_to_play(inputs: Inputs) -> list[str]:
    keys = inputs.choices.get(LEFT_TO_PLAY)
    return keys if isinstance(keys, list) else []


def leaving_to_play(inputs: Inputs, rules: Rulebook) -> Inputs:
    """The inputs of an approved character, whose steps are closed, under rules that may have new scores to roll."""
    rolled = [line_key(score) for score in rules.additions if score.kind == "score" and score.dice]
    left = _left_to_play(inputs)
    had = {*inputs.rolls, *left, *(inputs.choices.get("copy.house") or ())}
    new = [key for key in rolled if key not in had]
    return replace(inputs, choices={**inputs.choices, LEFT_TO_PLAY: left + new}) if new else inputs


def rolling_key(score: Addition) -> str:
    """The key of the action that rolls it in play."""
    return f"house-roll-{score.key}"


def _rolling(score: Addition) -> Action[Any]:
    key = line_key(score)

    def roll(scene: Scene[Any]) -> None:
        (result,) = thrown([Cast(key, score.label, parse(score.dice), about=score.about)], scene.ask)
        scene.facts.add_terms(key, result.figure("Rolled", Origin.HOUSE).terms)
        scene.tell(f"Rolled {score.label}: {numeral(result.total)}.")

    def is_unrolled(scene: Scene[Any]) -> bool:
        return key not in scene.facts.scores

    return Action(rolling_key(score), f"Roll {score.label}", "House additions", roll, is_unrolled, urgent=True)


def _starting_at(start: int) -> Callable[[Any, Rulebook], int]:
    return lambda facts, rules: start


def _text_question(addition: Addition, facts: BaseFacts) -> Text:
    held = facts.house_texts.get(addition.key, "")
    return Text(
        key=line_key(addition),
        label=addition.label,
        help=addition.about,
        origin=Origin.HOUSE,
        limit=LONGEST_TEXT,
        default=held,
        replaces=True,
    )


def _rewrite(addition: Addition, scene: Scene[Any]) -> None:
    scene.facts.set_in("house_texts", addition.key, to=scene.ask.choice(_text_question(addition, scene.facts)))
    scene.tell(f"Rewrote “{addition.label}”.")


class _Added:
    def __init__(self, game: Game[Any], additions: tuple[Addition, ...]) -> None:
        self.game = game
        self.additions = additions
        self.rolled_scores = [score for score in self.of_kind("score") if score.dice]
        self.rolls = {f"house_roll.{roll.key}": roll for roll in self.of_kind("roll")}

    def of_kind(self, kind: str) -> list[Addition]:
        return [addition for addition in self.additions if addition.kind == kind]

    def take_step(self, facts: BaseFacts, ask: Ask) -> None:
        scores = [score for score in self.rolled_scores if line_key(score) not in _left_to_play(ask.inputs)]
        casts = [Cast(line_key(score), score.label, parse(score.dice), about=score.about) for score in scores]
        for cast, result in zip(casts, thrown(casts, ask), strict=True):
            facts.scores[cast.key] = result.figure("Rolled", Origin.HOUSE)
        # Offered, so that a sheet which was approved before they were added is still complete.
        for text in self.of_kind("text"):
            facts.house_texts[text.key] = ask.offer(_text_question(text, facts))

    def copy_in(self, facts: BaseFacts, copy: Copy) -> None:
        assert self.game.copying
        self.game.copying.fill(facts, copy)
        # Each can be left blank, so that a sheet which was approved before they were added is still complete.
        cells = [Cell(line_key(score), score.label) for score in self.rolled_scores]
        copy.scores(
            "house", "House additions", [cell for cell in cells if cell.key not in _left_to_play(copy.ask.inputs)]
        )
        for text in self.of_kind("text"):
            facts.house_texts[text.key] = copy.ask.offer(_text_question(text, facts))

    def derive(self, facts: BaseFacts, rules: Rulebook, grants: Sequence[Grant]) -> Iterator[Line]:
        yield from self.game.derive(facts, rules, grants)
        for addition in self.additions:
            key = line_key(addition)
            audience = Audience.OWNER if addition.private else Audience.PARTY
            if addition.kind == "text":
                words = facts.house_texts.get(addition.key, "")
                yield text_line(key, addition.label, words, HOUSE_PART, audience=audience)
            elif addition in self.rolled_scores:
                if key in facts.scores:
                    yield figure_line(key, addition.label, facts.scores[key], HOUSE_PART, audience=audience)
            elif addition.kind != "roll":
                figure = facts.tally(key, addition.start, Origin.HOUSE)
                yield figure_line(key, addition.label, figure, HOUSE_PART, audience=audience)
            if addition.most is not None:
                yield Line(f"{key}.most", addition.label, addition.most, numeral(addition.most), audience=audience)

    def play(self) -> Play[Any]:
        play = self.game.play
        trackers = []
        for tracker in self.of_kind("tracker"):
            most = None if tracker.most is None else f"{line_key(tracker)}.most"
            start = _starting_at(tracker.start)
            trackers.append(Tracker(line_key(tracker), most=most, pinned=False, origin=Origin.HOUSE, start=start))
        rewriting = [
            Action[Any](f"house-{text.key}", f"Rewrite “{text.label}”", "House additions", partial(_rewrite, text))
            for text in self.of_kind("text")
        ]
        rolls = play.rolls
        if self.rolls:
            rolls = (
                replace(rolls, offered=self._offered, offered_by_key=None, offered_at_hand=None, make=self._make)
                if rolls
                else Rolls(self._offered, self._make)
            )
        return replace(
            play,
            actions=[*play.actions, *rewriting, *map(_rolling, self.rolled_scores)],
            tallies=[*play.tallies, *(line_key(score) for score in self.of_kind("score") if not score.dice)],
            trackers=[*play.trackers, *trackers],
            rolls=rolls,
        )

    def _offered(self, actor: Actor[Any]) -> list[Roll]:
        own_rolls = self.game.play.rolls
        offered = list(own_rolls.offered(actor)) if own_rolls else []
        tapped = {roll.line or roll.key for roll in offered}
        for key, roll in self.rolls.items():
            line = actor.sheet.line.get(roll.line)
            how = f"{roll.dice} {'under' if roll.under else 'plus'} {line.label}" if line else roll.dice
            if not roll.line:
                offered.append(Roll(key, roll.label, 0, roll.dice, how=how))
            # The log shows the line's value to the party.
            elif line and type(line.value) is int and line.audience is Audience.PARTY:
                takes_its_line = line.part == HOUSE_PART and line.key not in tapped
                offered.append(Roll(key, roll.label, line.value, line.text, line.key if takes_its_line else "", how))
                tapped.add(line.key)
        return offered

    def _make(self, scene: Scene[Any], roll: Roll, modifier: int) -> None:
        added = self.rolls.get(roll.key)
        if not added:
            assert self.game.play.rolls
            self.game.play.rolls.make(scene, roll, modifier)
            return
        (result,) = thrown([Cast("dice", added.dice, parse(added.dice))], scene.ask)
        value = roll.value + modifier
        if added.under:
            scene.outcome = "success" if result.total <= value else "failure"
            verdict = scene.outcome.capitalize()
            scene.tell(f"{roll.label}: {numeral(result.total)} against {numeral(value)}. {verdict}.")
        else:
            sums = f"{numeral(result.total)} {signed(value)} = " if value else ""
            scene.tell(f"{roll.label}: {sums}{numeral(result.total + value)}.")
