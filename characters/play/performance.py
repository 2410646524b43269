"""A play action laid over a form: previewed as often as wished, and rolled only when it is performed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from django.utils.functional import SimpleLazyObject

from campaigns.models import Campaign, Member
from characters.core import dice as server_dice
from characters.core.access import Visit
from characters.core.ledger import Ledger
from characters.core.log import dump_party_facts, party_facts
from characters.core.sheets import fresh
from characters.models import Character, Combatant, Night, State, Status
from rulesets.engine import changes
from rulesets.engine.ask import Ask, Problem, Stop
from rulesets.engine.changes import Json
from rulesets.engine.common_actions import actions_of, foe_actions_of, party_actions_of
from rulesets.engine.debts import caused
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.inputs import Inputs
from rulesets.engine.outlook import Outlook
from rulesets.engine.play import Action, Actor, Scene, Standing
from rulesets.engine.questions import MISSING, Question
from rulesets.forms.data import SEEN_PREFIX, FormData
from rulesets.forms.posted import Posted

from .foes import FoeInScene, combatants_in_the_fight, foes_in_the_fight


class ActionForm(Posted):
    """An action's answers. Unless it `throws_dice`, as a preview does not, the action stops at its first roll."""

    def __init__(self, data: FormData | None = None, throws_dice: bool = False) -> None:
        super().__init__(Inputs(), data)
        self.throws_dice = throws_dice

    def _stored(self, question: Question) -> Any:
        """A fact that the answer replaces counts as stored, so that a page which showed an older one clashes."""
        page_showed_it = self.data.get(SEEN_PREFIX + question.key)
        return question.default if question.replaces and page_showed_it else MISSING

    def _answer(self, question: Question, follows_a_change: bool) -> Any:
        """A program need not answer a question that has a default. A page is shown every question."""
        answer = super()._answer(question, follows_a_change)
        return question.default if answer is MISSING and self._answers_by_key else answer

    def faces(self, key: str, dice: Dice) -> Faces | None:
        if self.throws_dice and self.by_hand and not self.errors:
            return self.typed_faces(key, dice)
        return self.server_faces(key, dice)

    def server_faces(self, key: str, dice: Dice) -> Faces | None:
        return server_dice.roll(dice) if self.throws_dice and not self.errors else None


@dataclass(frozen=True)
class Before:
    """A character that an action has looked at, as it stood."""

    character: Character
    outlook: Outlook
    facts: Json


@dataclass(frozen=True)
class After:
    """What an action would add to a character's log, and the outlook that this gives."""

    changes: list[Json]
    outlook: Outlook


def _when_needed(load: Callable[[], list[Actor[Any]]]) -> Sequence[Actor[Any]]:
    return cast("Sequence[Actor[Any]]", SimpleLazyObject(load))


@dataclass
class Performance:
    """One member's run of an action, for a character, a foe or else the party. It stores nothing."""

    member: Member
    campaign: Campaign
    character: Character | None
    form: ActionForm = field(default_factory=ActionForm)
    problems: tuple[Problem, ...] = ()
    before: dict[Actor[Any], Before] = field(default_factory=dict)
    after: dict[Actor[Any], After] = field(default_factory=dict)
    party_changes: list[Json] = field(default_factory=list)
    foe: Combatant | None = None
    # The foes that the action has been shown.
    foes: list[FoeInScene] = field(default_factory=list)

    @cached_property
    def night(self) -> Night | None:
        return self.campaign.nights.first()

    @cached_property
    def scene(self) -> Scene[Any]:
        actor = self._own_actor()
        rules = actor.standing.rules if actor else self.campaign.rules
        # Most actions involve nobody else, and so need not wait for these queries.
        others = _when_needed(lambda: [self._actor(character) for character in self._others_in_play()])
        return Scene(
            ask=Ask(rules, self.form),
            party=party_facts(self.campaign),
            actor=actor,
            others=others,
            present=_when_needed(lambda: [other for other in others if self._is_present(other)]),
            foes=_when_needed(self._other_foes),
            as_gm=self.member.is_gm,
        )

    def _own_actor(self) -> Actor[Any] | None:
        if self.foe:
            return self._foe_actor(self.foe)
        return self._actor(self.character) if self.character else None

    def _other_foes(self) -> list[Actor[Any]]:
        if self.character and not combatants_in_the_fight(self.campaign).filter(character=self.character).exists():
            return []
        return [self._foe_actor(foe) for foe in foes_in_the_fight(self.campaign) if foe != self.foe]

    def _foe_actor(self, combatant: Combatant) -> Actor[Any]:
        foe = FoeInScene(self.campaign, combatant)
        self.foes.append(foe)
        return foe.actor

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
            ledger = Ledger(fresh(character))
            outlook = ledger.look_in_play()
            self.before[actor] = Before(ledger.character, outlook, character.game.dump_facts(outlook.facts))
            return Standing(outlook.facts, ledger.rules, outlook.sheet, ledger.grants, ledger.inputs.links)

        alias = "someone" if character.hidden else ""
        actor = Actor[Any](str(character.pk), str(character), load, npc=character.npc, alias=alias)
        return actor

    @cached_property
    def open_actions(self) -> dict[str, Action[Any]]:
        """The actions that this member can take just now, by key."""
        return {key: action for key, action in self._offered().items() if self._is_open(action)}

    def open_action(self, key: str) -> Action[Any] | None:
        action = self._offered().get(key)
        return action if action and self._is_open(action) else None

    def _offered(self) -> dict[str, Action[Any]]:
        if not self.member.may_write or (self.character and not self.character.in_play):
            return {}
        game = (self.character or self.campaign).game
        if self.foe:
            return foe_actions_of(game)
        return actions_of(game) if self.character else party_actions_of(game)

    def _is_open(self, action: Action[Any]) -> bool:
        if (action.gm_only or self.foe) and not self.member.is_gm:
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
        party_before = dump_party_facts(self.scene.party)
        try:
            self._refuse_a_second_request(action)
            action.run(self.scene)
            self._look_ahead()
        except Stop as stop:
            stopped_by = stop.problems
        self.party_changes = changes.between(party_before, dump_party_facts(self.scene.party))
        self.problems = (*self.scene.ask.deferred, *stopped_by)

    def _refuse_a_second_request(self, action: Action[Any]) -> None:
        if self.character and self.waits(action) and self.character.entries.filter(status=Status.WAITING).exists():
            self.scene.refuse("Your last request is still waiting for the GM.")

    def _look_ahead(self) -> None:
        """Find the outlook of everyone whom the action involved, and refuse if it would leave one owing more."""
        only_told_of = [actor for actor in self.scene.told if actor and not actor.foe and actor not in self.before]
        for actor in [*self.before, *only_told_of]:
            facts = self.campaign.game.dump_facts(actor.facts)
            before = self.before[actor]
            logged = actor.changes_since(before.facts, facts)
            if before.character.hidden:
                self._keep_reason_off_the_sheet(logged)
            outlook = before.outlook.after(logged) if logged else before.outlook
            self.after[actor] = After(logged, outlook)
            for debt in caused(before.outlook.debts, outlook.debts):
                may_know = debt.audience <= Visit(self.member, before.character).audience
                self.scene.refuse(debt.words if may_know else f"That does not fit the sheet of {actor}.")
        for foe in self.foes:
            for debt in foe.look_ahead():
                self.scene.refuse(debt.words if self.member.is_gm else f"That cannot be done to {foe.actor}.")

    def _keep_reason_off_the_sheet(self, logged: list[Json]) -> None:
        """A hidden NPC may be handed to a player, who then reads the terms of its figures, but not its log."""
        reason = self.form.changes.get("why")
        terms = [term for change in logged if change["do"] == changes.ADD for term in change["value"]]
        for term in terms:
            if term["label"] == reason:
                term["label"] = "In play"
