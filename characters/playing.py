"""A play action laid over a form: previewed as often as wished, and rolled only when it is performed."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.http import QueryDict
from pydantic import TypeAdapter

from campaigns.models import Campaign, Member
from characters.core import dice as dice_source
from characters.core.facts import facts_of, standing_changes
from characters.core.ledger import Ledger
from rulesets.engine import changes
from rulesets.engine.ask import Ask, Problem, Stop
from rulesets.engine.common_actions import actions_of, party_actions_of
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.inputs import Inputs
from rulesets.engine.play import Action, Actor, PartyFacts, Scene, Standing
from rulesets.engine.sheet import Sheet
from rulesets.forms.posted import Posted

from .models import Character, State, Status

PARTY_FACTS = TypeAdapter(PartyFacts)


def party_facts(campaign: Campaign) -> PartyFacts:
    start = PARTY_FACTS.dump_python(PartyFacts(), mode="json")
    return PARTY_FACTS.validate_python(
        changes.applied(start, standing_changes(campaign.entries.filter(character=None)))
    )


class Throwing(Posted):
    def __init__(self, data: QueryDict | None, live: bool) -> None:
        super().__init__(Inputs(), data)
        self.live = live

    def faces(self, key: str, dice: Dice) -> Faces | None:
        if not self.live:
            return None
        return self.typed_faces(key, dice) if self.by_hand else dice.roll(dice_source.chance())


@dataclass
class Performance:
    """One member's view of play, for a character or for the party."""

    member: Member
    campaign: Campaign
    character: Character | None
    form: Throwing = field(default_factory=lambda: Throwing(None, live=False))
    problems: tuple[Problem, ...] = ()
    # Each character that the action looked at: its record, and its facts before the action.
    before: dict[Actor[Any], tuple[Character, Any]] = field(default_factory=dict)
    after: dict[Actor[Any], Sheet] = field(default_factory=dict)

    @cached_property
    def night(self) -> Any:
        return self.campaign.nights.first()

    @cached_property
    def scene(self) -> Scene[Any]:
        in_play = self.campaign.characters.filter(state=State.APPROVED, shelved=False, fate="").defer("derived")
        visible = in_play if self.member.is_gm else in_play.filter(hidden=False)
        others = [self._actor(one) for one in visible if one != self.character]
        me = self._actor(self.character) if self.character else None
        there = self.night.present if self.night else [one.id for one in others if not one.npc]
        ask = Ask(me.standing.rules if me else self.campaign.rules, self.form)
        return Scene(
            ask, party_facts(self.campaign), me, others, [one for one in others if one.id in there], self.member.is_gm
        )

    def _actor(self, character: Character) -> Actor[Any]:
        actor = Actor[Any](
            str(character.pk), str(character), lambda: load(), character.npc, "someone" * character.hidden
        )

        def load() -> Standing[Any]:
            ledger, game = Ledger(character), character.game
            facts = facts_of(ledger)
            sheet = game.sheet(facts, ledger.rules, ledger.grants)
            self.before[actor] = (character, game.dump_facts(facts))
            return Standing(facts, ledger.rules, sheet, ledger.grants, ledger.inputs.links)

        return actor

    @cached_property
    def open_actions(self) -> dict[str, Action[Any]]:
        offered = (actions_of if self.character else party_actions_of)(self.campaign.game)
        retired = self.character and self.character.fate
        return {
            key: action
            for key, action in offered.items()
            if (self.member.is_gm or not action.gm_only)
            and (action.even_retired or not retired)
            and action.when(self.scene)
        }

    def waits(self, action: Action[Any]) -> bool:
        return not self.member.is_gm and (action.consent or (action.advancement and self.campaign.approve_advancement))

    def run(self, action: Action[Any]) -> None:
        scene, mine = self.scene, self.character
        try:
            if mine and self.waits(action) and mine.entries.filter(status=Status.WAITING).exists():
                scene.refuse("Your last request is still waiting for the GM.")
            action.run(scene)
            for actor in dict.fromkeys([*self.before, *filter(None, scene.told)]):
                standing = actor.standing
                self.after[actor] = sheet = self.campaign.game.sheet(standing.facts, standing.rules, standing.grants)
                if fault := self.campaign.game.play.fault(standing.sheet.line, sheet.line):
                    scene.refuse(fault)
        except Stop as stop:
            self.problems = stop.problems
        self.problems = (*scene.ask.deferred, *self.problems)
