"""Seeded random characters, and seeded random play, for the contract suite to examine."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import actions_of
from rulesets.engine.ask import Ask, Stop
from rulesets.engine.debts import caused
from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.outlooks.outlook import look_at
from rulesets.engine.play import Action, Actor, Scene
from rulesets.engine.questions import Number, Text, Texts
from rulesets.engine.replay import generate
from rulesets.engine.sheet import Sheet

# The chance that a die shows its lowest face, if negative, or its highest.
LEANS = (0, 0, 0, 0, -0.6, 0.6, -1, 1)


class SkewedDice(Random):
    """Dice that lean to their lowest or highest face, where the rules' edges are."""

    def __init__(self, seed, lean):
        super().__init__(seed)
        self.lean = lean

    def randint(self, low, high):
        if self.random() >= abs(self.lean):
            return super().randint(low, high)
        return low if self.lean < 0 else high


def random_characters(game, count):
    return [generate(game, game.rulebook, SkewedDice(seed, LEANS[seed % len(LEANS)])) for seed in range(count)]


def through_storage(game, facts):
    """A copy of some facts, as the database would give them back."""
    return game.facts.from_text(facts.to_text())


def made_rich(game, facts):
    """A copy of some facts with plenty of money and of every award, so that costly actions go through."""
    facts = through_storage(game, facts)
    for key in game.play.awards:
        facts.add(key, "A windfall", 20)
    if game.play.money:
        facts.add(game.play.money.key, "A windfall", 10_000_000)
    return facts


class ModestPlayer(AtRandom):
    """Answers at random, but fills in every text and keeps numbers small, so that most actions go through."""

    def answers(self, questions):
        for question in questions:
            if isinstance(question, Text):
                self.inputs.choices[question.key] = "Something"
            elif isinstance(question, Texts):
                self.inputs.choices[question.key] = ["Something"]
            elif isinstance(question, Number):
                self.inputs.choices[question.key] = self.rng.randint(1, 9)
        return super().answers(questions)


@dataclass
class Turn:
    """One attempt at a play action."""

    action: Action
    scene: Scene
    refused: bool = False
    # The facts and the sheets that it left, for the characters that it touched.
    facts: list = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)


class GameNight:
    """Some characters at a table, taking random actions. Only an action that is not refused changes them."""

    def __init__(self, game, characters, rng):
        self.game = game
        self.rng = rng
        self.facts = {str(seat): made_rich(game, character.facts) for seat, character in enumerate(characters)}
        self.party = game.play.party_facts()
        self.attempts = Counter()

    def take_turn(self):
        """Try an action for one character or for the party, as its player or as the GM."""
        actors = [self._actor(seat, Kind.CHARACTER) for seat in self.facts]
        scene = self._scene(actors)
        turn = Turn(self._least_tried_action(scene), scene)
        try:
            turn.action.run(scene)
            involved = [actor for actor in actors if actor.is_involved]
            for actor in involved:
                self._check_bounds(turn, actor)
        except Stop:
            return Turn(turn.action, scene, refused=True)
        self.party = scene.party.before.after(scene.party.operations()).played
        for actor, facts in zip(involved, turn.facts, strict=True):
            self.facts[actor.id] = facts
        return turn

    def _actor(self, seat, kind):
        facts = self.facts.get(seat, self.party)
        return Actor(seat, facts.name, lambda: look_at(self.game, self.game.rulebook, kind, facts), kind)

    def _scene(self, actors):
        party = self._actor("party", Kind.PARTY)
        me = self.rng.choice([*actors, party])
        me.party = party
        others = [actor for actor in actors if actor is not me]
        ask = Ask(self.game.rulebook, ModestPlayer(Inputs(), self.rng))
        as_gm = me is party or self.rng.random() < 0.5
        return Scene(ask, me, party, others, present=others, as_gm=as_gm)

    def _least_tried_action(self, scene):
        """Of the open actions, the one tried least, so that a rare action is taken when its chance comes."""
        offered = actions_of(self.game, scene.me.kind)
        allowed = [action for action in offered.values() if scene.as_gm or not action.gm_only]
        open_actions = [action for action in allowed if action.when(scene)]
        action = min(open_actions, key=lambda action: self.attempts[action.title])
        self.attempts[action.title] += 1
        return action

    def _check_bounds(self, turn, actor):
        after = actor.before.after(actor.operations())
        for debt in caused(actor.before.debts, after.debts):
            turn.scene.refuse(debt.words)
        turn.facts.append(after.played)
        turn.sheets.append(after.sheet)
