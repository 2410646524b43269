"""Seeded random characters, and seeded random play, for the contract suite to examine."""

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from rulesets.engine.ask import Ask, Stop
from rulesets.engine.common_actions import actions_of, party_actions_of
from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.play import Action, Actor, PartyFacts, Scene, Standing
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
    stored = json.dumps(game.dump_facts(facts))
    return game.load_facts(json.loads(stored))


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
        self.party = PartyFacts()
        self.attempts = Counter()

    def take_turn(self):
        """Try an action for one character or for the party, as its player or as the GM."""
        loaded = []
        actors = [self._actor(seat, loaded) for seat in self.facts]
        scene = self._scene(actors)
        turn = Turn(self._least_tried_action(scene), scene)
        try:
            turn.action.run(scene)
            for actor in loaded:
                self._check_bounds(turn, actor)
        except Stop:
            return Turn(turn.action, scene, refused=True)
        self.party = scene.party
        for actor in loaded:
            self.facts[actor.id] = actor.facts
        return turn

    def _actor(self, seat, loaded):
        """An actor with a copy of its facts, which adds itself to `loaded` once an action looks at it."""

        def load():
            loaded.append(actor)
            rules = self.game.rulebook
            facts = through_storage(self.game, self.facts[seat])
            return Standing(facts, rules, self.game.sheet(facts, rules, []))

        actor = Actor(seat, self.facts[seat].name, load)
        return actor

    def _scene(self, actors):
        me = self.rng.choice([*actors, None])
        others = [actor for actor in actors if actor is not me]
        ask = Ask(self.game.rulebook, ModestPlayer(Inputs(), self.rng))
        party = replace(self.party, scores=dict(self.party.scores))
        as_gm = me is None or self.rng.random() < 0.5
        return Scene(ask, party, me, others, present=others, as_gm=as_gm)

    def _least_tried_action(self, scene):
        """Of the open actions, the one tried least, so that a rare action is taken when its chance comes."""
        offered = actions_of(self.game) if scene.actor else party_actions_of(self.game)
        allowed = [action for action in offered.values() if scene.as_gm or not action.gm_only]
        open_actions = [action for action in allowed if action.when(scene)]
        action = min(open_actions, key=lambda action: self.attempts[action.title])
        self.attempts[action.title] += 1
        return action

    def _check_bounds(self, turn, actor):
        sheet = self.game.sheet(actor.facts, self.game.rulebook, [])
        if fault := self.game.play.fault(actor.standing.sheet.line, sheet.line):
            turn.scene.refuse(fault)
        turn.facts.append(actor.facts)
        turn.sheets.append(sheet)
