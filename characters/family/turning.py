"""What a GM does with the year: set it, open its turning, close that, and undo it."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid5

from django.db.models import Q
from django.urls import reverse

from campaigns.feed.writes import note
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign, Member
from characters.core.history import record
from characters.core.holders import party_of
from characters.models import Deed, Entry, EventKind, State, Turning
from characters.play import recording
from characters.play.holders import loaded
from characters.play.running import Refusal, Run
from characters.play.undoing import STANDING, plan_undo
from characters.play.writes import undo
from common.refusals import Outdated, Refused
from rulesets.engine.family import Person
from rulesets.engine.play import Action, Scene
from rulesets.forms.posted import digest

from .dates import renumber
from .shares import Shares, follow_change
from .tree import Tree, by_birth
from .undoing import take_back, why_it_stands
from .year import Year

OLDER = "turn-older"


def _store_year(campaign: Campaign, year: int | None) -> None:
    campaign.year = year
    campaign.save(update_fields=["year"])


def _log(member: Member, words: str) -> None:
    recording.note(member, party_of(member.campaign), words)


def set_year(member: Member, year: int | None) -> None:
    """A correction, by which nobody ages."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if Year(campaign).turning:
            raise Refused("The year is turning. Close that, or undo it, first.")
        if year == campaign.year:
            return
        if year is not None and campaign.year is not None and campaign.turnings.exists():
            renumber(campaign, year - campaign.year)
        else:
            # Until a year has turned, the tree's dates are as they were typed, and only these follow from the count.
            misnumbered = Q() if campaign.turnings.exists() else Q(year=campaign.year)
            campaign.nights.filter(Q(year=None) | misnumbered).update(year=year)
            if year is not None:
                dead = campaign.pages.filter(Q(died=None) | Q(died=campaign.year), dead=True)
                dead.exclude(character=None).update(died=year)
        _store_year(campaign, year)
        note(campaign, member.user, "stopped counting the years" if year is None else f"set the year to {year}")
        follow_change(member)


def open_turning(member: Member, seen: int) -> None:
    """`seen` is the year that the GM was shown."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if seen != campaign.year or Year(campaign).turning:
            return
        campaign.turnings.create(year=seen)
        _log(member, f"The year {seen} draws to its end.")
        year = Year(campaign)
        for character in year.taking_part.exclude(owner=member.user).exclude(owner=None):
            if year.tasks(character):
                words, link = f"The year {seen} is turning.", reverse("year", args=[campaign.pk])
                record(character, EventKind.YEAR, member.user, prompts=True, detail=words, link=link)
        follow_change(member)


def close_turning(member: Member, seen: int) -> None:
    """Everyone ages, and whoever comes of age takes their share. What a character has left undone is passed over."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        turning = Year(campaign).turning
        if not turning or turning.year != seen:
            return
        _age_the_characters(member, turning)
        _store_year(campaign, seen + 1)
        turning.closed = True
        turning.save(update_fields=["closed"])
        shares = Shares(Tree(campaign))
        for child in come_of_age(shares.tree):
            shares.take(member, child, turning)
            _tell_parents(member, shares.tree, child)
        _log(member, f"It is the year {seen + 1}.")
        follow_change(member)


def _age_the_characters(member: Member, turning: Turning) -> None:
    """All who have been approved and still live, in play or not."""
    campaign = member.campaign
    approved = campaign.characters.filter(Q(state=State.APPROVED) | Q(events__act=EventKind.APPROVE))
    living = approved.exclude(fate="dead").exclude(state=State.ABANDONED)
    night = recording.tonight(campaign)
    for holder in loaded(campaign, campaign.holders.filter(character__in=living).order_by("character__created_at")):
        assert holder.character
        if not holder.character.game.generations.grow_older:
            continue
        action_id = uuid5(turning.pk, str(holder.pk))
        result = recording.take(Run(member, holder), Action(OLDER, title="", group="", run=_grow_older), action_id)
        if isinstance(result, Refusal):
            raise Refused(f"{holder} cannot grow older: {result.reason}")
        Deed.objects.create(id=action_id, turning=turning, character=holder.character, key=OLDER, night=night)


def _grow_older(scene: Scene[Any]) -> None:
    grow_older = scene.me.before.game.generations.grow_older
    assert grow_older
    grow_older(scene)
    scene.tell("A year older.")


def come_of_age(tree: Tree) -> list[Person]:
    """Those without a sheet who do so in the campaign's year."""
    people = (each for each in tree.people.values() if not (each.dead or tree.character_of(each)))
    return sorted((each for each in people if each.age == tree.generations.of_age), key=by_birth)


def _tell_parents(member: Member, tree: Tree, child: Person) -> None:
    for character in filter(None, map(tree.character_of, child.parents)):
        if character.owner_id:
            fields = {"detail": f"{child} is of age, and can be played.", "link": reverse("heirs", args=[character.pk])}
            record(character, EventKind.YEAR, member.user, news=True, **fields)


def latest_turning(campaign: Campaign) -> Turning | None:
    """The one that can be undone. None can once the year has been set to another."""
    turning = campaign.turnings.last()
    return turning if turning and campaign.year == turning.year + turning.closed else None


@dataclass(frozen=True)
class Unturning:
    """What undoing a turning would do."""

    turning: Turning
    # Its own, newest first, and the later ones that rest on those.
    entries: list[Entry]
    going_along: list[Entry]
    obstacle: str

    @property
    def digest(self) -> str:
        return digest(
            [str(self.turning.pk), self.turning.closed, [each.pk for each in self.entries + self.going_along]]
        )


def plan_unturning(member: Member, turning: Turning) -> Unturning:
    deeds, shares = list(turning.deeds.all()), list(turning.shares.all())
    actions = {each.pk for each in (*deeds, *shares)}
    standing = member.campaign.entries.filter(action__in=actions, part=0, status__in=STANDING)
    entries = list(standing.select_related("holder__character").order_by("-id"))
    later = [each for entry in entries for each in plan_undo(member, entry.action).going_along]
    going_along = list({each.pk: each for each in later if each.action not in actions}.values())
    obstacle = why_it_stands(member.campaign, deeds, shares) or _why_too_late(member.campaign, turning)
    return Unturning(turning, entries, going_along, obstacle)


def _why_too_late(campaign: Campaign, turning: Turning) -> str:
    """An heir who was approved in the new year has that year's age, and no birthday to take back."""
    if not (turning.closed and campaign.game.generations.grow_older):
        return ""
    heirs = campaign.characters.filter(heir=True, events__act=EventKind.APPROVE, events__at__gt=turning.at)
    earlier = campaign.characters.filter(events__act=EventKind.APPROVE, events__at__lte=turning.at)
    aged = turning.deeds.filter(key=OLDER).values("character")
    late = heirs.exclude(pk__in=aged).exclude(pk__in=earlier).first()
    return f"{late} has come into play since, so this cannot be undone." if late else ""


def undo_turning(member: Member, seen: str) -> None:
    """`seen` is the digest of the plan that the GM was shown."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        turning = latest_turning(campaign)
        plan = plan_unturning(member, turning) if turning else None
        if not (turning and plan) or plan.digest != seen:
            raise Outdated("Something has happened since you opened this.")
        if plan.obstacle:
            raise Refused(plan.obstacle)
        for entry in plan.entries:
            undo(member, entry.action, plan_undo(member, entry.action).digest)
        campaign.refresh_from_db(fields=["pulse", "secret_writes"])
        rest: list[UUID] = [*turning.deeds.values_list("pk", flat=True), *turning.shares.values_list("pk", flat=True)]
        take_back(campaign, rest)
        campaign.nights.filter(year=turning.year + 1, at__gt=turning.at).update(year=turning.year)
        campaign.pages.filter(died=turning.year + 1).exclude(character=None).update(died=turning.year)
        _store_year(campaign, turning.year)
        _log(member, f"The turning of the year {turning.year} is undone.")
        turning.delete()
        follow_change(member)
