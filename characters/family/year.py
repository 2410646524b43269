"""A year as it turns: what each character has still to do, and the actions that do it."""

from functools import cached_property
from typing import Any
from uuid import UUID, uuid5

from django.db.models import QuerySet

from campaigns.models import Campaign, Member
from characters.core.journal import new_person
from characters.models import Bond, BondKind, Character, Deed, Holder, Page, Turning
from characters.play.holders import holder_of
from characters.play.nights import attendees
from characters.play.running import ActionForm, Run
from rulesets.engine.family import Household, Person
from rulesets.engine.play import Action, Scene

from .shares import follow_change
from .tree import Tree


class Year:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def turning(self) -> Turning | None:
        """The one that is open."""
        return None if self.campaign.year is None else self.campaign.turnings.filter(closed=False).first()

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.campaign)

    @cached_property
    def deeds(self) -> list[Deed]:
        return list(self.turning.deeds.all()) if self.turning else []

    @property
    def taking_part(self) -> QuerySet[Character]:
        return attendees(self.campaign).exclude(owner=None, seat="")

    def undone_by(self, character: Character) -> dict[str, Action[Any]]:
        """The game's actions that neither it nor, where one does for both, its partner has taken."""
        if not (self.turning and character.in_play and character.in_party) or character.fate or character.npc:
            return {}
        generations = character.game.generations
        spouse = self.tree.person_of(character).spouse
        partner = self.tree.character_of(spouse) if spouse else None
        done = {deed.key for deed in self.deeds if deed.character_id == character.pk}
        done |= {deed.key for deed in self.deeds if partner and deed.character_id == partner.pk} & {
            *generations.for_a_couple
        }
        return {action.key: action for action in generations.year if action.key not in done}

    def tasks(self, character: Character) -> list[Action[Any]]:
        """Those of them that it can take just now."""
        holder = holder_of(self.campaign, character.pk) if self.undone_by(character) else None
        if not holder:
            return []
        return list(YearRun(Member(campaign=self.campaign), holder, year=self).open_actions.values())


class YearRun(Run):
    def __init__(
        self, member: Member, holder: Holder, form: ActionForm | None = None, year: Year | None = None
    ) -> None:
        super().__init__(member, holder, form)
        assert holder.character
        self.character = holder.character
        self.year = year or Year(member.campaign)

    @cached_property
    def scene(self) -> Scene[Any]:
        scene = super().scene
        scene.household = Household(self.year.tree.person_of(self.character))
        return scene

    @cached_property
    def _offered(self) -> dict[str, Action[Any]]:
        return self.year.undone_by(self.character) if self.member.may_write else {}

    def follow(self, action: Action[Any], action_id: UUID) -> None:
        assert self.year.turning
        household = self.scene.household
        deed = Deed(action_id, turning=self.year.turning, character=self.character, key=action.key)
        deed.night = self.night.number if self.night else 0
        if spouse := household.weds:
            deed.wed = [self._enter(spouse)]
            self._bind(BondKind.PARTNER, household.me, spouse, year=self.campaign.year)
        for child in household.newborn:
            deed.born.append(self._enter(child))
            for parent in child.parents:
                self._bind(BondKind.PARENT, child, parent, bastard=child.bastard)
        deed.died = [str(each.id) for each in household.deaths]
        Page.objects.filter(pk__in=deed.died, character=None).update(dead=True, died=self.campaign.year)
        deed.save(force_insert=True)
        follow_change(self.member)

    def _enter(self, person: Person) -> str:
        return str(new_person(self.campaign, person.name, id=person.id, sex=person.sex, born=person.born).pk)

    def _bind(self, kind: BondKind, person: Person, other: Person, **fields: Any) -> None:
        ends = {"person_id": person.id, "other_id": other.id}
        bond_id = uuid5(person.id, str(other.id))
        Bond.objects.create(id=bond_id, campaign=self.campaign, kind=kind, by=self.member.user, **ends, **fields)
