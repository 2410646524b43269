"""What children take from their parents, and what an heir has from the tree. Writes need the campaign's lock held."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.db.models import F

from campaigns.models import Campaign, Member
from characters.core.following import refresh_after_change, tell
from characters.models import Character, EventKind, Share, State, Turning
from characters.play.holders import holder_of
from characters.play.recording import take
from characters.play.running import Done, Run
from rulesets.engine.family import FAMILY, Birthright, Gift, Person
from rulesets.engine.inputs import GrantKind
from rulesets.engine.play import Action, Scene
from rulesets.engine.words import listed

from .tree import Tree

SHARE = "turn-share"
# Through so many forebears who have no sheet, a late share is traced.
_MOST_REMOVES = 4


class Shares:
    """Reading them gives each person in the tree what they hold."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._taken = {(share.child_id, share.parent_id): share for share in tree.campaign.shares.all()}
        for person in tree.people.values():
            self._count(person)

    def _count(self, person: Person) -> None:
        """A share counts while its parent is still in the child's life, as a fosterer after a reveal is."""
        taken = [self._taken.get((person.id, each.id)) for each in dict.fromkeys(person.parents + person.fosterers)]
        given = [self._taken.get((each.id, person.id)) for each in dict.fromkeys(person.children + person.fosterlings)]
        lost = Counter[str]()
        for gift in (Gift(**gift) for share in given if share and share.lost for gift in share.gifts):
            lost[gift.score] += gift.amount
        person.held = [Gift(**gift) for share in taken if share for gift in share.gifts]
        person.held += [Gift(score=score, label="To their children", amount=-amount) for score, amount in lost.items()]

    def take(self, member: Member, child: Person, turning: Turning | None = None) -> None:
        """From each parent, once, and after their elders. At a turning even nothing counts as their share."""
        for parent in (each for each in child.parents if (child.id, each.id) not in self._taken):
            for elder in parent.children[: parent.children.index(child)]:
                if not (elder.dead or self.tree.character_of(elder) or (elder.id, parent.id) in self._taken):
                    self._take_from(member, parent, elder, turning)
            self._take_from(member, parent, child, turning)

    def _take_from(self, member: Member, parent: Person, child: Person, turning: Turning | None) -> None:
        generations, rules = self.tree.generations, member.campaign.rules
        gifts = list(generations.gifts(child, parent, rules))
        if not (gifts or turning):
            return
        share = Share(campaign=member.campaign, child_id=child.id, parent_id=parent.id, turning=turning)
        share.gifts, share.lost = [gift.model_dump() for gift in gifts], generations.parents_lose(rules)
        if gifts and parent.load and share.lost:
            share.lost = self._lose(member, parent, child, gifts, share.pk)
        share.save(force_insert=True)
        self._taken[child.id, parent.id] = share
        self._count(parent)
        self._count(child)

    def take_late(self, member: Member, heir: Person, removes: int = 0) -> None:
        """For one who came of age outside a turning year. A parent who has no sheet takes their own first."""
        for parent in heir.parents if removes < _MOST_REMOVES else ():
            if not self.tree.character_of(parent) and parent.is_grown(self.tree.generations.of_age):
                self.take_late(member, parent, removes + 1)
        self.take(member, heir)

    def _lose(self, member: Member, parent: Person, child: Person, gifts: list[Gift], action_id: UUID) -> bool:
        """False if the parent's sheet cannot bear it."""

        def lose(scene: Scene[Any]) -> None:
            lines = scene.me.sheet.line
            for gift in gifts:
                scene.add(gift.score, -gift.amount, f"To {child}")
            amounts = [f"{gift.amount:,} {lines[gift.score].label}" for gift in gifts if gift.score in lines]
            scene.tell(f"{child} is of age, and takes {listed(amounts) or 'a share'}.")

        character = self.tree.character_of(parent)
        holder = holder_of(member.campaign, character.pk) if character else None
        assert holder
        result = take(Run(member, holder), Action(SHARE, title="", group="", run=lose), action_id)
        # Their next child's share is of what is left.
        vars(parent).pop("sheet", None)
        return isinstance(result, Done)


def grant_birthright(member: Member, shares: Shares, heir: Character) -> bool:
    """Bring what an heir has from the tree up to date. Returns whether that changed."""
    tree = shares.tree
    person = tree.people.get(heir.page.pk)
    if not person:
        return False
    shares.take_late(member, person)
    birthright = tree.generations.birthright(person, member.campaign.rules)
    birthright.gifts = person.held
    grant = heir.grants.filter(kind=GrantKind.FAMILY).first()
    if grant and heir.lineage:
        # Other parents' dice would be a new roll.
        birthright.dice = Birthright.model_validate(grant.data).dice
    if grant and grant.data == birthright.model_dump():
        return False
    fields = {"data": birthright.model_dump(), "by": member.user}
    heir.grants.update_or_create(kind=GrantKind.FAMILY, key=FAMILY, defaults=fields)
    return True


def follow_change(member: Member) -> None:
    """After a change to the tree or the year that players may know of."""
    campaign = member.campaign
    heirs = campaign.characters.filter(heir=True).exclude(state__in=[State.APPROVED, State.ABANDONED])
    if unapproved := list(heirs.exclude(events__act=EventKind.APPROVE).select_related("page")):
        shares = Shares(Tree(campaign, also=[heir.page.pk for heir in unapproved]))
        for heir in unapproved:
            if grant_birthright(member, shares, heir):
                what = "What this heir has from their family has changed."
                tell(heir, EventKind.FAMILY, member.user, what, refresh_after_change(heir))
    # A part of the write may have been secret, such as a hidden NPC's ageing, but the whole is not.
    counts = {"family_writes": F("family_writes") + 1, "secret_writes": campaign.secret_writes}
    Campaign.objects.filter(pk=campaign.pk).update(**counts)
