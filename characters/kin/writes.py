"""Making and ending ties."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import NamedTuple
from uuid import UUID, uuid5

from django.urls import reverse

from accounts.models import User
from campaigns.chat import markup
from campaigns.chat.writes import announce, drop_waiting
from campaigns.locking import writing_as_member
from campaigns.models import Campaign, Topic
from characters.core.following import Advice, refresh_after_change, tell
from characters.core.history import record
from characters.core.journal import new_person
from characters.core.locking import read_again, writing_as_insider, writing_as_reviewer
from characters.core.roster import Roster
from characters.core.sheets import rebuild
from characters.models import Character, EventKind, State, Tie
from common.refusals import Refused
from rulesets.engine.inputs import GrantKind

from .points import keep_only_spent_points, left_to_spend, points_in_words, where_to_spend
from .ties import PartyTies, bond_of, ties_of


class Offer(NamedTuple):
    """Two characters' ids, and the face that a tie between them would rest on."""

    first: UUID
    second: UUID
    face: int


def _writing(character: Character, by: User, as_gm: bool) -> AbstractContextManager[Character]:
    if as_gm:
        return writing_as_reviewer(character, by)
    return writing_as_insider(character, by)


def propose(
    character: Character, other: UUID, face: int, by: User, token: UUID, as_gm: bool = False, any_number: bool = True
) -> None:
    """Offer a tie on a character's behalf.

    With `as_gm` it needs nobody's consent and, unless `any_number` is false, may pass the limit.
    """
    with _writing(character, by, as_gm) as character:
        if Tie.objects.filter(pk=token).exists():
            return
        party = PartyTies(Roster(character.campaign))
        tie = _tie_for(party, Offer(character.pk, other, face), token, by)
        agreeing = tie.pair if as_gm else [character]
        _agree(party, tie, agreeing, by, beyond_limit=as_gm and any_number)


def propose_all(campaign: Campaign, offers: Iterable[tuple[UUID, UUID, int]], by: User, token: UUID) -> None:
    """Turn a suggestion into proposals. It counts as the proposer's consent for their own characters.

    A pair that has a proposal already, or has declined one, is left alone.
    """
    with writing_as_member(campaign, by) as member:
        for first, second, face in offers:
            tie_id = uuid5(token, f"{first} {second}")
            if Tie.objects.filter(pk=tie_id).exists():
                continue
            # Read afresh each time, since the last offer may have used up someone's room.
            party = PartyTies(Roster(member.campaign))
            if party.has_been_asked(first, second):
                continue
            tie = _tie_for(party, Offer(first, second, face), tie_id, by)
            own = [side for side in tie.pair if side.owner_id == by.pk]
            _agree(party, tie, own, by)


def _tie_for(party: PartyTies, offer: Offer, tie_id: UUID, by: User) -> Tie:
    """The open tie that matches the offer, or else a new and unsaved one. It ends a proposal on another face."""
    pair = [character for character in party.rolled if character.pk in (offer.first, offer.second)]
    if len(pair) != 2:
        raise Refused("A tie joins two different characters of this party who have both rolled.")
    first, second = sorted(pair, key=lambda character: character.pk)
    if offer.face not in [bond.face for bond in party.bonds(first, second)]:
        raise Refused("A tie rests on a face that both have rolled, and neither can descend from the other.")
    existing = party.between(first, second)
    if existing and existing.face == offer.face:
        return existing
    if existing and existing.made:
        raise Refused("These two are already kin. End that tie first.")
    if existing:
        _end(party.campaign, existing, by)
    lineages = [first.lineage, second.lineage]
    return Tie(id=tie_id, campaign=party.campaign, first=first, second=second, face=offer.face, lineages=lineages)


def accept(character: Character, tie_id: UUID, by: User, as_gm: bool = False, any_number: bool = True) -> None:
    with _writing(character, by, as_gm) as character:
        party = PartyTies(Roster(character.campaign))
        tie = next((tie for tie in party.ties if tie.pk == tie_id and tie.joins(character)), None)
        if not tie:
            raise Refused("That proposal is no longer open.")
        if not (tie.made or as_gm or tie.awaits(character)):
            raise Refused("It is for the other player to accept this.")
        agreeing = tie.pair if as_gm else [character]
        _agree(party, tie, agreeing, by, beyond_limit=as_gm and any_number)


def _agree(party: PartyTies, tie: Tie, agreeing: Iterable[Character], by: User, beyond_limit: bool = False) -> None:
    if tie.made:
        return
    why_full = party.why_full(*tie.pair)
    if why_full and not beyond_limit:
        raise Refused(why_full)
    newly_agreed = [str(character.pk) for character in agreeing]
    tie.agreed = sorted({*tie.agreed, *newly_agreed})
    tie.allowed = bool(why_full)
    tie.ancestor = new_person(party.campaign) if tie.made else None
    tie.save()
    for side in tie.pair:
        if tie.awaits(side):
            proposed = f"A tie with {tie.other(side).known_as} is proposed."
            record(side, EventKind.TIE, by, prompts=True, detail=proposed, link=reverse("ties", args=[side.pk]))
        elif not tie.made:
            record(side, EventKind.TIE, by, detail=_still_to_agree(tie.other(side)))
    if tie.made:
        _follow_making(party.campaign, tie, by)


def _still_to_agree(other: Character) -> str:
    who = "the other player" if other.owner_id else "the GM"
    return f"The tie with {other.known_as} is not made until {who} agrees too."


def _follow_making(campaign: Campaign, tie: Tie, by: User) -> None:
    bond = bond_of(tie, campaign)
    if all(side.in_party for side in tie.pair):
        names = " and ".join(markup.bold(side.known_as) for side in tie.pair)
        kinship = markup.plain(f"{bond.kinship.lower()}, by the {bond.line.lower()} line")
        words = f"🌿 {names} are {kinship}{markup.link('family', campaign.get_absolute_url())}"
        announce(campaign, Topic.TIES, words, about=[tie.pk, tie.first_id, tie.second_id])
    for side in tie.pair:
        character = read_again(campaign, side)
        keep_only_spent_points(character, tie)
        advice = refresh_after_change(character)
        left = left_to_spend(character, bond)
        if left and not advice.words:
            advice = where_to_spend(character)
        what = f"{bond.kinship} with {tie.other(side).known_as}: {points_in_words(bond, left)}."
        tell(character, EventKind.TIE, by, what, advice)


def end(character: Character, tie_id: UUID, by: User, as_gm: bool = False) -> None:
    """Decline or withdraw a proposal, or end a tie."""
    with _writing(character, by, as_gm) as character:
        tie = ties_of(character).filter(pk=tie_id, ended=False).first()
        if not tie:
            return
        if tie.made and character.state == State.APPROVED and not as_gm:
            raise Refused("Your character is approved, so only the GM can end this tie.")
        tie.declined = tie.awaits(character)
        _end(character.campaign, tie, by)


def end_all_ties(character: Character, by: User) -> None:
    """The caller holds the campaign's lock."""
    for tie in ties_of(character).filter(ended=False):
        _end(character.campaign, tie, by)


def follow_reroll(character: Character, by: User) -> None:
    """If the character's lineage is to be rolled again, drop every tie that rested on it, even one ended but kept.

    The caller holds the campaign's lock.
    """
    if not character.game.kinship or character.lineage:
        return
    character.grants.filter(kind=GrantKind.TIE).delete()
    for tie in ties_of(character).filter(ended=True):
        tie.kept_by = [pk for pk in tie.kept_by if pk != str(character.pk)]
        tie.save(update_fields=["kept_by"])
    rebuild(character)
    end_all_ties(character, by)


def _end(campaign: Campaign, tie: Tie, by: User) -> None:
    tie.ended = True
    if tie.made:
        drop_waiting(campaign, tie.pk)
        tie.kept_by = [str(side.pk) for side in tie.pair if side.state == State.APPROVED]
    tie.save()
    for side in tie.pair:
        relative = tie.other(side).known_as
        character = read_again(campaign, side)
        if not tie.made:
            what = f"The proposed tie with {relative} is {'declined' if tie.declined else 'off'}."
        elif tie.counts_for(side):
            what = f"The tie with {relative} has ended. An approved sheet keeps its points."
        else:
            what = f"The tie with {relative} has ended, and its points are gone."
        advice = refresh_after_change(character) if tie.made else Advice()
        tell(character, EventKind.TIE, by, what, advice)
