"""The acts of a campaign that change its tree, turn its year and begin its heirs."""

from contextlib import suppress
from uuid import uuid4

from characters.building import attempts
from characters.building.generating import finish_at_random
from characters.desk.writes import set_place
from characters.family import heirs, turning, writes
from characters.family.standing import houses_of
from characters.family.tree import Tree
from characters.family.year import Year, YearRun
from characters.models import State
from characters.play.writes import perform
from common.refusals import Refused
from rulesets.engine.family import birthright_in
from tests.factories import approve, build

from . import checks
from .answering import answers_to
from .machine import MOST_CHARACTERS, act


def _anyone(self):
    return self.member(self.rng.choice([self.gm, *self.players]).user)


def _tree(self, with_secrets=False):
    self.campaign.refresh_from_db()
    return Tree(self.campaign, with_secrets)


def _as_it_stands(self):
    tree = _tree(self)
    people = {(each.id, each.name, each.born, each.died, each.dead) for each in tree.shown}
    sheets = {each.pk: self.sheet(each).values for each in self.campaign.characters.filter(state=State.APPROVED)}
    return self.campaign.year, people, {edge.bond.pk for edge in tree.edges}, sheets


@act
def change_the_tree(self):
    for _ in range(5):
        member = _anyone(self)
        people = [each.id for each in _tree(self, member.is_gm).shown]
        secret = member.is_gm and self.rng.random() < 0.3
        born = self.rng.choice([None, 260, 285, 286])
        new = writes.Life(checks.GMS_SECRET if secret else f"Kin {born}", self.rng.choice(["male", "female"]), born)
        who = self.one_of(people) if self.rng.random() < 0.4 else new
        addition = writes.Addition(self.rng.choice([*writes.ROLES, "child"]), who, secret=secret)
        with suppress(Refused):
            writes.add(member, self.one_of(people), addition, uuid4())
    bond = self.one_of(self.campaign.bonds.all())
    if bond.awaits:
        writes.accept(_anyone(self), bond.pk)
    elif self.rng.random() < 0.5:
        others = set(self.campaign.bonds.exclude(pk=bond.pk))
        writes.remove(self.member(self.gm.user), bond.pk)
        assert others <= set(self.campaign.bonds.all())


@act
def turn_the_year(self):
    gm = self.member(self.gm.user)
    if self.campaign.year is None:
        turning.set_year(gm, 300)
    before = _as_it_stands(self)
    year = self.campaign.year
    turning.open_turning(gm, year)
    for character in Year(self.campaign).taking_part:
        member = self.member(character.owner if character.owner and self.rng.random() < 0.7 else self.gm.user)
        for _ in range(4):
            for task in Year(self.campaign).tasks(character)[-1:]:
                answers = answers_to(member, self.holder(character), task, self.rng, YearRun)
                perform(member, character.pk, task.key, answers, uuid4(), run_as=YearRun)
    ages = {each.id: each.age for each in _tree(self).shown if not each.dead and each.age is not None}
    glory = sum(house.total for house in houses_of(_tree(self)))

    turning.close_turning(gm, year)

    tree = _tree(self)
    assert {pk: tree.people[pk].age - 1 for pk in ages} == ages
    if self.campaign.rules.settings.get("parents_lose_glory") and all(
        each.load for each in tree.shown if tree.character_of(each)
    ):
        assert sum(house.total for house in houses_of(tree)) <= glory + _from_the_dead(self, tree)
    if self.rng.random() < 0.5:
        self.stays_true()
        turning.undo_turning(gm, turning.plan_unturning(gm, self.campaign.turnings.last()).digest)
        assert _as_it_stands(self) == before


def _from_the_dead(self, tree):
    """What this year's children took from parents who are in no house's total."""
    counted = {person.id for house in houses_of(tree) for person, _ in house.members}
    shares = self.campaign.turnings.last().shares.exclude(parent__in=counted)
    return sum(gift["amount"] for share in shares for gift in share.gifts)


@act
def play_an_heir(self):
    if self.campaign.characters.count() > MOST_CHARACTERS and self.campaign.characters.filter(heir=True).exists():
        return
    player = self.one_of(self.players).user
    member = self.member(player)
    for draft in attempts.under_way(self.campaign, player):
        set_place(draft, self.gm.user, "shelve")
    in_play = self.campaign.characters.filter(owner=player, state=State.APPROVED, shelved=False)
    character = self.one_of(in_play or [approve(build(self.campaign, player, seed=self.rng.random()))])
    writes.add(member, character.page.pk, writes.Addition("child", writes.Life("Wat", "male")), uuid4())
    chosen = self.one_of(each for each in heirs.heirs_of(_tree(self), character) if not each.closed)

    heir = heirs.begin(member, character, chosen.person.id, uuid4())

    finish_at_random(heir, character.owner)
    record = self.record(heir)
    assert heir.page.pk == chosen.person.id
    assert checks.GMS_SECRET not in str(birthright_in(record.inputs.links))
