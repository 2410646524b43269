"""Making and ending family ties."""

from collections.abc import Iterable
from uuid import UUID, uuid5

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign
from characters.family import Family
from characters.links import ties_of
from characters.models import Act, Character, State, Tie
from characters.party import Party
from kinroll.web.refusals import Refused
from rulesets.engine.sheet import Audience
from rulesets.engine.words import counted

from .base import pass_the_move, record
from .snapshots import reconsider


def propose(character: Character, other: UUID, face: int, by: User, token: UUID, as_gm: bool = False) -> None:
    """Offer a tie on a character's behalf. The GM's needs nobody's consent, and may pass the limit."""
    with writing(character.campaign) as campaign:
        family = Family(Party(campaign))
        if not Tie.objects.filter(pk=token).exists():
            tie = _offer(family, character.pk, other, face, token)
            _agree(family, tie, [character.pk, other] if as_gm else [character.pk], by, as_gm)


def propose_all(campaign: Campaign, offers: Iterable[tuple[UUID, UUID, int]], by: User, token: UUID) -> None:
    """Turn a suggestion into proposals. It counts as its proposer's consent to their own."""
    with writing(campaign) as campaign:
        for one, other, face in offers:
            family, own_token = Family(Party(campaign)), uuid5(token, f"{one} {other}")
            if not Tie.objects.filter(pk=own_token).exists():
                tie = _offer(family, one, other, face, own_token)
                _agree(family, tie, [side.pk for side in tie.pair if side.owner_id == by.pk], by)


def _offer(family: Family, one: UUID, other: UUID, face: int, token: UUID) -> Tie:
    pair = sorted((side for side in family.rolled if side.pk in (one, other)), key=lambda side: side.pk)
    if len(pair) != 2:
        raise Refused("A tie joins two different characters of this party who have both rolled.")
    if all(bond.face != face for bond in family.bonds(*pair)):
        raise Refused("A tie rests on a face that both have rolled.")
    if tie := family.between(*pair):
        if tie.face == face:
            return tie
        if tie.made:
            raise Refused("These two are already kin. End that tie first.")
        Tie.objects.filter(pk=tie.pk).update(ended=True)
    lineages = [side.lineage for side in pair]
    return Tie(id=token, campaign=family.campaign, first=pair[0], second=pair[1], face=face, lineages=lineages)


def accept(character: Character, tie_id: UUID, by: User, as_gm: bool = False) -> None:
    with writing(character.campaign) as campaign:
        family = Family(Party(campaign))
        tie = next((tie for tie in family.ties if tie.pk == tie_id and tie.joins(character)), None)
        if not tie:
            raise Refused("That proposal is no longer open.")
        if not (tie.made or as_gm or tie.awaits(character)):
            raise Refused("It is for the other player to accept this.")
        _agree(family, tie, [side.pk for side in tie.pair] if as_gm else [character.pk], by, as_gm)


def _agree(family: Family, tie: Tie, sides: Iterable[UUID], by: User, beyond_limit: bool = False) -> None:
    if tie.made:
        return
    if (full := family.full(*tie.pair)) and not beyond_limit:
        raise Refused(full)
    tie.agreed, tie.allowed = sorted({*tie.agreed, *map(str, sides)}), bool(full)
    tie.save()
    for side in tie.pair:
        if tie.awaits(side):
            pass_the_move(side, Audience.OWNER, by, f"a tie with {tie.other(side).known_as} is proposed")
    if tie.made:
        # Otherwise ending and remaking a tie would give an approved character its points twice.
        Tie.objects.filter(first=tie.first, second=tie.second, ended=True).update(kept_by=[])
        bond = family.bond(tie)
        _tell(tie, by, f"{bond.kinship} with {{}}: {counted(bond.points, f'{bond.line.lower()} point')} to spend.")


def end(character: Character, tie_id: UUID, by: User, as_gm: bool = False) -> None:
    """Decline or withdraw a proposal, or end a tie."""
    with writing(character.campaign):
        if tie := ties_of(character).filter(pk=tie_id, ended=False).first():
            approved = any(side == character and side.state == State.APPROVED for side in tie.pair)
            if tie.made and approved and not as_gm:
                raise Refused("Your character is approved, so only the GM can end this tie.")
            _end(tie, by)


def end_all_ties(character: Character, by: User) -> None:
    """For a character that leaves the party. The caller holds the campaign's lock."""
    for tie in ties_of(character).filter(ended=False):
        _end(tie, by)


def forget_lineage(character: Character, by: User) -> None:
    """After a reroll, no tie can rest on the old dice: not even one that had ended and was kept."""
    character.grants.filter(kind="tie").delete()
    for tie in ties_of(character).filter(ended=True):
        Tie.objects.filter(pk=tie.pk).update(kept_by=[pk for pk in tie.kept_by if pk != str(character.pk)])
    end_all_ties(character, by)


def _end(tie: Tie, by: User) -> None:
    tie.ended = True
    tie.kept_by = [str(side.pk) for side in tie.pair if tie.made and side.state == State.APPROVED]
    tie.save()
    _tell(tie, by, "The tie with {} has ended." if tie.made else "The proposed tie with {} is off.")


def _tell(tie: Tie, by: User, what: str) -> None:
    for side in tie.pair:
        character = Character.objects.select_related("campaign__revision").get(pk=side.pk)
        todo = reconsider(character) if tie.made else ""
        detail = f"{what.replace('{}', tie.other(side).known_as)} {todo}"
        record(character, Act.TIE, by, news=by.pk != character.owner_id, detail=detail)
