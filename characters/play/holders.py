"""Loading holders for play, and storing what play leaves them with."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404

from campaigns.models import Campaign, Member
from characters.core.access import Visit
from characters.core.holders import facts_in, look_at_companion, look_at_foe_or_party, new_party
from characters.core.ledger import Ledger, look_in_play
from characters.core.sheets import fresh, store_sheet
from characters.models import Holder, Phase
from common.refusals import Refused
from rulesets.engine.actions.actors import Kind
from rulesets.engine.outlooks.outlook import Outlook

from .replacements import renumber_replacements


class NotTheirs(Refused):
    """A view may catch it, so that whoever asks does not learn that the holder exists."""


def loaded(campaign: Campaign, holders: QuerySet[Holder]) -> list[Holder]:
    """The holders with their characters or owners, which are up to date. A companion that has gone is left out."""
    found = list(holders.select_related("character"))
    parent_ids = [holder.parent_id for holder in found if holder.parent_id]
    parents = loaded(campaign, campaign.holders.filter(pk__in=parent_ids)) if parent_ids else []
    for holder in found:
        holder.campaign = campaign
        if holder.parent_id:
            holder.parent = next(parent for parent in parents if parent.pk == holder.parent_id)
        if holder.character:
            holder.character.campaign = campaign
            if holder.character.stale:
                holder.character = fresh(holder.character)
                holder.refresh_from_db(fields=["facts", "start", "start_under"])
    return [holder for holder in found if not holder.parent or look_at_companion(holder)]


def holder_of(campaign: Campaign, pk: UUID) -> Holder | None:
    found = loaded(campaign, Holder.objects.filter(campaign=campaign.pk, pk=pk))
    if found:
        return found[0]
    if pk == campaign.pk:
        return new_party(campaign)
    # One that has never been complete has no log yet, and can do nothing.
    draft = campaign.characters.filter(pk=pk).first()
    return Holder(id=pk, campaign=campaign, kind=Kind.CHARACTER, character=draft) if draft else None


def holder_for(member: Member, pk: UUID) -> Holder:
    """One for whom the member may act."""
    holder = holder_of(member.campaign, pk)
    if not holder:
        raise NotTheirs("That character is not in this campaign.")
    if holder.owner and not Visit(member, holder.owner).inside:
        raise NotTheirs("Only this character’s player or a GM can do that.")
    if not (holder.owner or member.is_gm):
        raise NotTheirs("Only a GM of this campaign can do that.")
    if holder.is_foe and not in_the_fight(member.campaign).filter(pk=pk).exists():
        raise Refused("That foe is in no encounter under way.")
    return holder


def holder_or_404(member: Member, pk: UUID) -> Holder:
    try:
        return holder_for(member, pk)
    except NotTheirs:
        raise Http404 from None


def in_the_fight(campaign: Campaign) -> QuerySet[Holder]:
    """In the order of the encounter under way."""
    holders = campaign.holders.filter(combatants__encounter__phase=Phase.UNDER_WAY, combatants__gone=False)
    return holders.order_by("combatants__place")


def outlook_of(holder: Holder) -> Outlook:
    character = holder.character
    if holder.parent and (outlook := look_at_companion(holder)):
        return outlook
    if not character:
        return look_at_foe_or_party(holder)
    return look_in_play(character, holder.facts) if character.handed_in and holder.facts else Ledger(character).look()


def facts_before(holder: Holder, entry_id: int) -> tuple[Any, int]:
    """Its facts at some point shortly before an entry, and the id of the last entry that they include."""
    if checkpoint := holder.checkpoints.filter(after__lt=entry_id).order_by("-after").first():
        return facts_in(holder, checkpoint.facts), checkpoint.after
    character = holder.character
    if character and character.snapshot and (character.handed_in or not holder.start):
        return facts_in(holder, character.snapshot.facts), 0
    return facts_in(holder, holder.start), 0


def store(holder: Holder, outlook: Outlook) -> None:
    """Save what its log now comes to. The caller holds the campaign's lock."""
    holder.facts = outlook.played.to_text()
    holder.save(update_fields=None if holder._state.adding else ["facts"])
    if (character := holder.character) and not outlook.stored_sheet:
        had_left_play = bool(character.fate)
        store_sheet(character, outlook)
        if had_left_play and not character.fate:
            renumber_replacements(character)
