"""A play action laid over a form: previewed as often as wished, and rolled only when it is performed."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from campaigns.models import Campaign, Member
from characters.core import dice as server_dice
from characters.core.facts import facts_of, standing_changes
from characters.core.ledger import Ledger
from characters.models import Character, Night, State, Status
from rulesets.engine import changes
from rulesets.engine.ask import Ask, Problem, Stop
from rulesets.engine.common_actions import actions_of, party_actions_of
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.inputs import Inputs
from rulesets.engine.play import Action, Actor, PartyFacts, Scene, Standing
from rulesets.engine.sheet import Sheet
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted

_PARTY_FACTS = TypeAdapter(PartyFacts)


def dump_party_facts(facts: PartyFacts) -> changes.Json:
    dumped: changes.Json = _PARTY_FACTS.dump_python(facts, mode="json")
    return dumped


def party_facts(campaign: Campaign) -> PartyFacts:
    """What belongs to the party as a whole, as its entries have left it."""
    party_changes = standing_changes(campaign.entries.filter(character=None))
    as_played = changes.applied(dump_party_facts(PartyFacts()), party_changes)
    return _PARTY_FACTS.validate_python(as_played)


class ActionForm(Posted):
    """An action's answers. Unless it `throws_dice`, as a preview does not, the action stops at its first roll."""

    def __init__(self, data: FormData | None = None, throws_dice: bool = False) -> None:
        super().__init__(Inputs(), data)
        self.throws_dice = throws_dice

    def faces(self, key: str, dice: Dice) -> Faces | None:
        if not self.throws_dice:
            return None
        if self.by_hand:
            return self.typed_faces(key, dice)
        return server_dice.roll(dice)


@dataclass(frozen=True)
class Before:
    """A character that an action has looked at, and its facts before the action, as JSON."""

    character: Character
    facts: changes.Json


@dataclass
class Performance:
    """One member's run of an action, for a character or, if that is None, for the party. It stores nothing."""

    member: Member
    campaign: Campaign
    character: Character | None
    form: ActionForm = field(default_factory=ActionForm)
    problems: tuple[Problem, ...] = ()
    before: dict[Actor[Any], Before] = field(default_factory=dict)
    after: dict[Actor[Any], Sheet] = field(default_factory=dict)

    @cached_property
    def night(self) -> Night | None:
        return self.campaign.nights.first()

    @cached_property
    def scene(self) -> Scene[Any]:
        actor = self._actor(self.character) if self.character else None
        others = [self._actor(character) for character in self._others_in_play()]
        rules = actor.standing.rules if actor else self.campaign.rules
        return Scene(
            ask=Ask(rules, self.form),
            party=party_facts(self.campaign),
            actor=actor,
            others=others,
            present=[other for other in others if self._is_present(other)],
            as_gm=self.member.is_gm,
        )

    def _others_in_play(self) -> list[Character]:
        in_play = self.campaign.characters.filter(state=State.APPROVED, shelved=False, fate="").defer("derived")
        if not self.member.is_gm:
            in_play = in_play.filter(hidden=False)
        return [character for character in in_play if character != self.character]

    def _is_present(self, actor: Actor[Any]) -> bool:
        """Until a game night has been opened, every player's character counts as present."""
        if self.night:
            return actor.id in self.night.present
        return not actor.npc

    def _actor(self, character: Character) -> Actor[Any]:
        def load() -> Standing[Any]:
            ledger = Ledger(character)
            facts = facts_of(ledger)
            sheet = character.game.sheet(facts, ledger.rules, ledger.grants)
            self.before[actor] = Before(character, character.game.dump_facts(facts))
            return Standing(facts, ledger.rules, sheet, ledger.grants, ledger.inputs.links)

        alias = "someone" if character.hidden else ""
        actor = Actor[Any](str(character.pk), str(character), load, npc=character.npc, alias=alias)
        return actor

    @cached_property
    def open_actions(self) -> dict[str, Action[Any]]:
        """The actions that this member can take just now, by key."""
        if self.member.gone or (self.character and not self.character.in_play):
            return {}
        game = self.campaign.game
        offered = actions_of(game) if self.character else party_actions_of(game)
        return {key: action for key, action in offered.items() if self._is_open(action)}

    def _is_open(self, action: Action[Any]) -> bool:
        if action.gm_only and not self.member.is_gm:
            return False
        if self.character and self.character.fate and not action.even_retired:
            return False
        return bool(action.when(self.scene))

    def waits(self, action: Action[Any]) -> bool:
        """Whether the action takes effect only once the GM approves it."""
        if self.member.is_gm:
            return False
        return action.consent or (action.advancement and self.campaign.approve_advancement)

    def run(self, action: Action[Any]) -> None:
        """Run the action on the scene's copies of the facts. Whatever stops it is left in `problems`."""
        stopped_by: tuple[Problem, ...] = ()
        try:
            self._refuse_a_second_request(action)
            action.run(self.scene)
            self._derive_sheets()
        except Stop as stop:
            stopped_by = stop.problems
        self.problems = (*self.scene.ask.deferred, *stopped_by)

    def _refuse_a_second_request(self, action: Action[Any]) -> None:
        if self.character and self.waits(action) and self.character.entries.filter(status=Status.WAITING).exists():
            self.scene.refuse("Your last request is still waiting for the GM.")

    def _derive_sheets(self) -> None:
        """Derive the sheet of everyone whom the action involved, and refuse if it took a line out of bounds."""
        game = self.campaign.game
        only_told_of = [actor for actor in self.scene.told if actor and actor not in self.before]
        for actor in [*self.before, *only_told_of]:
            standing = actor.standing
            sheet = game.sheet(standing.facts, standing.rules, standing.grants)
            self.after[actor] = sheet
            if fault := game.play.fault(standing.sheet.line, sheet.line):
                self.scene.refuse(fault)
