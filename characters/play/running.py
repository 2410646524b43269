"""One member's run of an action. It stores nothing, so it serves previews and writes alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Literal, cast
from uuid import UUID

from django.utils.functional import SimpleLazyObject

from campaigns.models import Member
from characters.core import dice as server_dice
from characters.core.access import Visit
from characters.core.holders import party_of
from characters.models import Entry, Holder, Night, Phase, State, Status
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import actions_of
from rulesets.engine.actions.scene import DEAL, DEAL_TO, Damage, Turn
from rulesets.engine.ask import Ask, Asked, Problem, Stop
from rulesets.engine.debts import caused
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.inputs import Inputs
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.play import Action, Actor, Scene
from rulesets.engine.questions import MISSING, Question
from rulesets.engine.sheet import Audience
from rulesets.engine.words import listed
from rulesets.forms.data import SEEN_PREFIX, FormData
from rulesets.forms.posted import Posted

from .entries import entries_for, operations_of
from .holders import in_the_fight, loaded, outlook_of
from .tables import roll_table_titles

# A roll of damage can be dealt until its roller has made this many more.
MOST_DAMAGE_ROLLS = 3
# A page is shown every question. A program or a button need not answer one that has a default.
Sender = Literal["page", "button", "program"]


@dataclass(frozen=True)
class Done:
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Needs:
    """The questions that have no answer, or one with a fault. If there are none, only dice are still to be thrown."""

    questions: Sequence[Asked]
    # What is wrong with dice that were typed in, by each roll's key.
    dice_faults: dict[str, str]
    title: str


@dataclass(frozen=True)
class Refusal:
    reason: str


Result = Done | Needs | Refusal


class ActionForm(Posted):
    """An action's answers. Unless it `throws_dice`, as a preview does not, the action stops at its first roll."""

    def __init__(self, data: FormData | None = None, throws_dice: bool = False, sent_by: Sender = "page") -> None:
        super().__init__(Inputs(), data)
        self.throws_dice = throws_dice
        self.sent_by = sent_by

    def _stored(self, question: Question) -> Any:
        """A fact that the answer replaces counts as stored, so that a page which showed an older one clashes."""
        page_showed_it = self.data.get(SEEN_PREFIX + question.key)
        return question.default if question.replaces and page_showed_it else MISSING

    def _answer(self, question: Question, follows_a_change: bool) -> Any:
        answer = super()._answer(question, follows_a_change)
        may_pass = self.sent_by == "program" or (self.sent_by == "button" and not question.always_shown)
        return question.default if answer is MISSING and may_pass else answer

    def faces(self, key: str, dice: Dice) -> Faces | None:
        if self.throws_dice and self.by_hand and not self.errors:
            return self.typed_faces(key, dice)
        return self.server_faces(key, dice)

    def server_faces(self, key: str, dice: Dice) -> Faces | None:
        return server_dice.roll(dice) if self.throws_dice and not self.errors else None


class Run:
    def __init__(self, member: Member, holder: Holder, form: ActionForm | None = None) -> None:
        self.member = member
        self.campaign = member.campaign
        self.holder = holder
        self.form = form or ActionForm()
        # Everyone whom the action has been shown, and how to find each one's holder.
        self._holders: dict[Actor[Any], Callable[[], Holder]] = {}
        self._actors: dict[Holder, Actor[Any]] = {}
        # Once it is done: each holder that it changes, with its outlook before and after.
        self.changed: dict[Holder, tuple[Outlook, Outlook]] = {}

    @cached_property
    def night(self) -> Night | None:
        return self.campaign.nights.first()

    @cached_property
    def scene(self) -> Scene[Any]:
        me = self._actor(self.holder)
        me.party = me if me.kind is Kind.PARTY else self._party()
        # Most actions involve nobody else, and so need not wait for these queries.
        others = _when_needed(self._others)
        return Scene(
            ask=Ask(me.rules, self.form),
            me=me,
            party=me.party,
            others=others,
            present=_when_needed(lambda: [other for other in others if self._is_present(other)]),
            foes=_when_needed(self._foes),
            companions=_when_needed(lambda: [self._actor(each) for each in self._fighting if each.parent]),
            turn=self._turn,
            damage_rolls=self._damage_rolls,
            roll_tables=partial(roll_table_titles, self.campaign),
            pasted_table=lambda key: self.campaign.roll_tables.get(pk=key).table,
            as_gm=self.member.is_gm,
            year=self.campaign.year,
        )

    def _actor(self, holder: Holder) -> Actor[Any]:
        if holder in self._actors:
            return self._actors[holder]
        actor = Actor[Any](str(holder.pk), str(holder), lambda: outlook_of(holder), Kind(holder.kind))
        if holder.owner:
            actor.npc = holder.owner.npc
            actor.alias = "someone" if holder.owner.hidden else ""
        if holder.parent:
            actor.owner, actor.thing = self._actor(holder.parent), holder.thing
        self._actors[holder] = actor
        self._holders[actor] = lambda: holder
        return actor

    def _party(self) -> Actor[Any]:
        actor = Actor[Any](str(self.campaign.pk), "The party", lambda: outlook_of(self._partys_holder), Kind.PARTY)
        self._holders[actor] = lambda: self._partys_holder
        return actor

    @cached_property
    def _partys_holder(self) -> Holder:
        return party_of(self.campaign)

    def _others(self) -> list[Actor[Any]]:
        in_play = self.campaign.holders.filter(character__state=State.APPROVED, character__shelved=False)
        in_play = in_play.filter(character__fate="").exclude(pk=self.holder.pk).order_by("character__created_at")
        if not self.member.is_gm:
            in_play = in_play.filter(character__hidden=False)
        return [self._actor(holder) for holder in loaded(self.campaign, in_play.defer("character__derived"))]

    @cached_property
    def _fighting(self) -> list[Holder]:
        """The others in the encounter under way. A companion needs no place in it, if its owner has one."""
        fighting = loaded(self.campaign, in_the_fight(self.campaign).defer("character__derived"))
        if self.holder.owner and not {self.holder, self.holder.parent} & set(fighting):
            return []
        return [each for each in fighting if each != self.holder]

    def _foes(self) -> list[Actor[Any]]:
        """To a player, a hidden NPC in the fight is one more foe."""
        unknown = [each for each in self._fighting if each.character and each.character.hidden]
        return [
            self._actor(each) for each in self._fighting if each.is_foe or (each in unknown and not self.member.is_gm)
        ]

    def _turn(self) -> Turn | None:
        under_way = self.campaign.encounters.filter(phase=Phase.UNDER_WAY)
        encounter = under_way.filter(combatants__holder=self.holder.pk, combatants__gone=False).first()
        if not encounter:
            return None
        current = encounter.combatants.filter(place=encounter.turn).first()
        return Turn(str(encounter.pk), encounter.round, encounter.turn, str(current.pk) if current else "")

    def _damage_rolls(self) -> list[Damage]:
        standing = self.campaign.entries.filter(status=Status.DONE).order_by("-id")
        own = standing.filter(holder=self.holder.parent_id or self.holder.pk, then__has_key=DEAL_TO)
        if not self.member.is_gm:
            own = own.filter(audience__lte=Audience.OWNER, while_hidden=False)
        rolls = list(own[:MOST_DAMAGE_ROLLS])
        since = standing.filter(key=DEAL, part=0, pk__gt=rolls[-1].pk) if rolls else standing.none()
        dealt: dict[str, list[str]] = {}
        for answers in since.values_list("answers", flat=True):
            dealt.setdefault(answers.get("damage", ""), []).extend(answers.get("to", []))
        return [
            Damage(str(roll.action), int(roll.total.replace(",", "")), roll.text, dealt.get(str(roll.action), ()))
            for roll in rolls
        ]

    def _is_present(self, actor: Actor[Any]) -> bool:
        """Until a game night has been opened, every player's character counts as present."""
        return actor.id in self.night.present if self.night else not actor.npc

    @cached_property
    def open_actions(self) -> dict[str, Action[Any]]:
        """The actions that this member can take just now, by key."""
        return {key: action for key in self._offered if (action := self.open_action(key))}

    @cached_property
    def _offered(self) -> dict[str, Action[Any]]:
        character = self.holder.owner
        if not self.member.may_write or (character and not character.in_play):
            return {}
        return dict(actions_of((character or self.campaign).game, Kind(self.holder.kind)))

    def open_action(self, key: str) -> Action[Any] | None:
        action = self._offered.get(key)
        character = self.holder.character
        if not action or (action.gm_only and not self.member.is_gm):
            return None
        if (character or self.scene.me.before.facts).fate and not action.even_retired:
            return None
        return action if action.when(self.scene) else None

    def waits(self, action: Action[Any]) -> bool:
        """Whether the action takes effect only once the GM approves it."""
        needs_approval = action.consent or (action.advancement and self.campaign.approve_advancement)
        return needs_approval and not self.member.is_gm

    def attempt(self, action: Action[Any]) -> Result:
        """Run the action on copies of the facts. The entries of one that is done are not saved."""
        scene = self.scene
        try:
            if self.waits(action) and self.holder.entries.filter(status=Status.WAITING).exists():
                scene.refuse("Your last request is still waiting for the GM.")
            action.run(scene)
            entries = self._entries(action)
        except Stop as stop:
            return self._unfinished(action, stop.problems)
        return self._unfinished(action, ()) if scene.ask.deferred or self.form.errors else Done(entries)

    def follow(self, action: Action[Any], action_id: UUID) -> None:
        """Store whatever an action that has just been logged does outside the log."""

    def _entries(self, action: Action[Any]) -> list[Entry]:
        """It refuses if anyone would be left owing more."""
        scene = self.scene
        if scene.counted_conditions:
            scene.me.told = f"{scene.me.told} With {listed(map(str, scene.counted_conditions))}.".strip()
        if scene.me.owner:
            scene.then = {label: tap.by(self.holder.pk) for label, tap in scene.then.items()}
        for actor in self._holders:
            if actor.owner and actor.is_involved:
                actor.report_to_its_owner()
        involved = []
        for actor in sorted(self._holders, key=lambda actor: list(Kind).index(actor.kind)):
            if actor.is_involved and not actor.owner:
                holder = self._holders[actor]()
                operations = operations_of(actor, self.scene, self.form.changes.get("why"))
                after = actor.before.after_an_action(operations)
                if after is not actor.before:
                    self._refuse_new_debts(actor, holder, after)
                    self.changed[holder] = actor.before, after
                involved.append((holder, actor, operations, after))
        return entries_for(involved, self.scene, action, by_hand=self.form.by_hand)

    def _refuse_new_debts(self, actor: Actor[Any], holder: Holder, after: Outlook) -> None:
        if after.stored_sheet or not after.debts:
            return
        for debt in caused(actor.before.debts, after.debts):
            if holder.character:
                may_know = debt.audience <= Visit(self.member, holder.character).audience
            else:
                may_know = self.member.is_gm or not actor.foe
            self.scene.refuse(debt.words if may_know else f"That does not fit the sheet of {actor}.")

    def _unfinished(self, action: Action[Any], problems: Sequence[Problem]) -> Needs | Refusal:
        asked = [item for item in self.scene.ask.items if isinstance(item, Asked)]
        asked = [replace(item, fault=self.form.errors.get(item.question.key, item.fault)) for item in asked]
        questions = [item for item in asked if not item.settled]
        reasons = [problem.message for problem in problems if not problem.key]
        if reasons and not questions:
            return Refusal(reasons[0])
        return Needs(questions, self.form.dice_errors, action.title)


def _when_needed(load: Callable[[], list[Actor[Any]]]) -> Sequence[Actor[Any]]:
    return cast("Sequence[Actor[Any]]", SimpleLazyObject(load))
