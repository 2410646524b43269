"""A character and a party that play with nothing stored, to try a game out."""

from dataclasses import dataclass, field
from typing import Any

from .actions.actors import Kind
from .actions.common import actions_of
from .ask import Ask, Problem, Stop
from .debts import caused
from .game import Game
from .inputs import Inputs, Stored
from .outlooks.outlook import Outlook, look_at
from .play import Action, Actor, Scene
from .rulebook import Rulebook


@dataclass
class Attempt:
    scene: Scene[Any]
    # Why it was not done. If it was, there are none.
    problems: tuple[Problem, ...] = ()

    @property
    def told(self) -> str:
        actors = dict.fromkeys([self.scene.me, self.scene.party])
        return " ".join(filter(None, (words for each in actors for words in (each.told, each.told_to_gms))))


@dataclass
class Sandbox:
    """Whoever plays in it is a GM."""

    game: Game[Any]
    facts: Any
    party_facts: Any = None
    # Without them, the game's own.
    rules: Rulebook | None = None
    # By their kind, as they now stand.
    _outlooks: dict[Kind, Outlook] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.party_facts = self.party_facts or self.game.play.party_facts()

    def copy(self) -> "Sandbox":
        other = Sandbox(self.game, self.facts, self.party_facts, self.rules)
        other._outlooks = dict(self._outlooks)
        return other

    def outlook(self, kind: Kind = Kind.CHARACTER) -> Outlook:
        facts = self.party_facts if kind is Kind.PARTY else self.facts
        if kind not in self._outlooks:
            self._outlooks[kind] = look_at(self.game, self.rules or self.game.rulebook, kind, facts)
        return self._outlooks[kind]

    def scene(self, source: Stored | None = None) -> Scene[Any]:
        character, whole_party = self.outlook(), self.outlook(Kind.PARTY)
        party = Actor[Any]("party", "The party", lambda: whole_party, Kind.PARTY)
        me = Actor[Any]("character", self.facts.name, lambda: character, party=party)
        return Scene(Ask(character.rules, source or Stored(Inputs())), me, party, as_gm=True)

    def open_actions(self) -> list[Action[Any]]:
        scene = self.scene()
        return [action for action in actions_of(self.game).values() if action.when(scene)]

    def act(self, key: str, source: Stored) -> Attempt:
        return self.do(actions_of(self.game).get(key), source)

    def do(self, action: Action[Any] | None, source: Stored) -> Attempt:
        """If it is done, the facts are replaced with what it leaves."""
        scene = self.scene(source)
        try:
            if not (action and action.when(scene)):
                scene.refuse("That is not open to this character.")
            action.run(scene)
            if scene.ask.deferred:
                raise Stop(*scene.ask.deferred)
            self._outlooks = {actor.kind: _after(actor, scene) for actor in (scene.me, scene.party)}
            self.facts, self.party_facts = (outlook.played for outlook in self._outlooks.values())
        except Stop as stop:
            return Attempt(scene, stop.problems or tuple(scene.ask.deferred))
        return Attempt(scene)


def _after(actor: Actor[Any], scene: Scene[Any]) -> Outlook:
    before = actor.before
    if not (operations := actor.operations()):
        return before
    after = before.after_an_action(operations)
    for debt in caused(before.debts, after.debts):
        scene.refuse(debt.words)
    return after
