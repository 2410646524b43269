"""Preparing an encounter, running it and ending it. All but the end of a player's own turn is the GM's to do."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID, uuid5

from campaigns.locking import keep_secret, writing_as_gm, writing_as_member
from campaigns.models import Campaign, Member
from characters.core import dice as server_dice
from characters.core.holders import companion_holders, facts_in, party_of
from characters.models import Combatant, Encounter, Entry, Holder, Phase, State
from characters.models.holders import NAME_LIMIT
from characters.play import conditions
from characters.play.holders import loaded
from characters.play.recording import note
from characters.play.turns import Fighter, Order, turn_key
from common.refusals import Refused
from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.stat_lines import StatLine, read_foes
from rulesets.engine.fights import FOES
from rulesets.engine.questions import Unfit, tidy_line
from rulesets.engine.words import counted, listed

from . import initiative, loose_ends
from .keeping import keep_foes

MOST_COMBATANTS = 100
MOST_PREPARED = 50


@contextmanager
def _changing(member: Member, encounter_id: UUID) -> Iterator[Order]:
    """Lock for a GM's change to an encounter. Players' open pages are not refreshed for one that is only prepared."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        encounter = campaign.encounters.exclude(phase=Phase.OVER).filter(pk=encounter_id).first()
        if not encounter:
            raise Refused("That encounter is over.")
        was_secret = not encounter.under_way
        yield Order(campaign, encounter)
        if encounter.under_way:
            conditions.end_those_due(member, Order(campaign, encounter))
        if was_secret and not encounter.under_way:
            keep_secret(campaign)


def could_fight(campaign: Campaign) -> list[Holder]:
    """Each character, followed by its companions. Hidden NPCs too, whom the party knows only as someone."""
    in_play = campaign.holders.filter(character__state=State.APPROVED, character__shelved=False, character__fate="")
    able = []
    for holder in loaded(campaign, in_play.order_by("character__created_at")):
        facts = facts_in(holder, holder.facts)
        is_hidden = holder.character and holder.character.hidden
        companions = [] if is_hidden else companion_holders(holder, facts)
        able += [holder, *(each for each in companions if not facts.companion(each.thing).fate)]
    return able


def prepare(
    member: Member,
    token: UUID,
    character_ids: Collection[UUID],
    foes: str,
    name: str = "",
    *,
    begin_now: bool = False,
    keep: bool = False,
) -> Encounter:
    """Make an encounter of these characters, and of the foes as a GM types them. It is secret until it begins."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if earlier := campaign.encounters.filter(pk=token).first():
            return earlier
        if campaign.encounters.filter(phase=Phase.PREPARED).count() >= MOST_PREPARED:
            raise Refused(f"A campaign can have {MOST_PREPARED} encounters prepared. Discard one first.")
        stat_lines = read(campaign, foes)
        keep_foes(member, stat_lines if keep else ())
        title = tidy_line(name) or listed(str(foe) for foe in stat_lines) or "An encounter"
        encounter = campaign.encounters.create(id=token, name=title[:NAME_LIMIT])
        _add(campaign, encounter, character_ids, stat_lines, token)
        if begin_now:
            _begin(member, Order(campaign, encounter), roll=bool(campaign.game.play.fight.initiative))
        else:
            keep_secret(campaign)
    return encounter


def add(
    member: Member,
    encounter_id: UUID,
    token: UUID,
    character_ids: Collection[UUID] = (),
    foes: str = "",
    *,
    keep: bool = False,
) -> None:
    """Add characters and foes at the end of the order or, if that was rolled, where their own dice put them."""
    with _changing(member, encounter_id) as order:
        if not Combatant.objects.filter(pk=uuid5(token, "0")).exists():
            stat_lines = read(order.campaign, foes)
            keep_foes(_locked(member, order), stat_lines if keep else ())
            _add(order.campaign, order.encounter, character_ids, stat_lines, token)
            initiative.roll_for_newcomers(member, order)


def read(campaign: Campaign, foes: str) -> list[StatLine]:
    try:
        return read_foes(foes, campaign.rules.tables[FOES], campaign.game.play.fight.needed_stats)
    except Unfit as fault:
        raise Refused(str(fault)) from None


def _add(
    campaign: Campaign, encounter: Encounter, character_ids: Collection[UUID], foes: list[StatLine], token: UUID
) -> None:
    earlier = list(encounter.combatants.select_related("holder"))
    present = [combatant.holder_id for combatant in earlier if not combatant.gone]
    newcomers = [each.pk for each in could_fight(campaign) if each.pk in character_ids and each.pk not in present]
    if not (newcomers or foes):
        raise Refused("Tick a character or name a foe.")
    chance = server_dice.chance()
    counts = [foe.rolled_count(chance) for foe in foes]
    if len(present) + len(newcomers) + sum(counts) > MOST_COMBATANTS:
        raise Refused(f"An encounter has room for {MOST_COMBATANTS}.")

    holders = [combatant.holder for combatant in earlier]
    for foe, count in zip(foes, counts, strict=True):
        for which, name in enumerate(_numbered(foe.name, count, taken=[holder.name for holder in holders])):
            start = campaign.game.facts(stats=foe.rolled_stats(campaign.rules.tables[FOES], chance, which)).to_text()
            newcomers.append(uuid5(token, str(len(newcomers))))
            holders.append(Holder(id=newcomers[-1], campaign=campaign, kind=Kind.FOE, name=name, start=start))
    Holder.objects.bulk_create(holders[len(earlier) :])
    first_place = max((combatant.place + 1 for combatant in earlier), default=0)
    Combatant.objects.bulk_create(
        Combatant(id=uuid5(token, str(number)), encounter=encounter, holder_id=holder_id, place=first_place + number)
        for number, holder_id in enumerate(newcomers)
    )


def _numbered(name: str, count: int, taken: list[str]) -> list[str]:
    """A name for each of them. The numbers go on from the highest that their kind has had."""
    matches = (re.fullmatch(rf"{re.escape(name)}(?: (\d{{1,9}}))?", other, re.I) for other in taken)
    highest = max((int(match[1] or 1) for match in matches if match), default=0)
    if count == 1 and not highest:
        return [name]
    return [f"{name} {number}" for number in range(highest + 1, highest + 1 + count)]


def remove(member: Member, encounter_id: UUID, combatant_id: UUID) -> None:
    with _changing(member, encounter_id) as order:
        fighter = _fighter(order, combatant_id)
        had_the_turn = fighter is order.current
        if had_the_turn:
            order.next_turn()
        conditions.end_all_timed(_locked(member, order), order, [fighter])
        order.encounter.combatants.filter(pk=combatant_id).update(gone=True)
        if order.encounter.under_way:
            _tie_up(member, order)


def _locked(member: Member, order: Order) -> Member:
    """With the campaign as it stands inside the lock."""
    return order.campaign.members.get(pk=member.pk)


def _tie_up(member: Member, order: Order) -> None:
    gm = _locked(member, order)
    for fighter in order.fighters:
        if fighter.character:
            loose_ends.tie_up(gm, fighter.id)


def _fighter(order: Order, combatant_id: UUID) -> Fighter:
    for fighter in order.fighters:
        if fighter.combatant.pk == combatant_id:
            return fighter
    raise Refused("That one is no longer in the encounter.")


def move(member: Member, encounter_id: UUID, combatant_id: UUID, position: int) -> None:
    """Put a combatant at a position in the order, counted from 0. Its turn passes to the first whom it lets by."""
    with _changing(member, encounter_id) as order:
        moved = _fighter(order, combatant_id)
        fighters = [fighter for fighter in order.fighters if fighter is not moved]
        fighters.insert(max(0, position), moved)
        order.rearrange(fighters)
        if moved is order.current and any(place < moved.combatant.place for place in order.still_to_act()):
            order.next_turn()


def roll_order(member: Member, encounter_id: UUID, token: UUID) -> None:
    """Roll the order afresh. In an encounter under way, the round starts again from the top."""
    with _changing(member, encounter_id) as order:
        if order.campaign.entries.filter(action=token).exists():
            return
        initiative.roll_for_all(member, order)
        if order.encounter.under_way:
            order.first_turn()
            note(member, party_of(member.campaign), f"A new order: {_names(order)}.", action=token)


def _names(order: Order) -> str:
    return ", ".join(str(fighter.combatant) for fighter in order.fighters)


def begin(member: Member, encounter_id: UUID, *, roll: bool = False) -> None:
    with _changing(member, encounter_id) as order:
        if not order.encounter.under_way:
            _begin(member, order, roll=roll)


def _begin(member: Member, order: Order, *, roll: bool) -> None:
    if other := order.campaign.encounters.filter(phase=Phase.UNDER_WAY).first():
        raise Refused(f"“{other}” is still under way. End it first.")
    order.encounter.phase = Phase.UNDER_WAY
    order.encounter.save(update_fields=["phase"])
    if roll:
        initiative.roll_for_all(member, order)
    order.first_turn()
    _log(member, order, f"An encounter begins. The order: {_names(order)}.")


def end(member: Member, encounter_id: UUID) -> None:
    """End an encounter, or discard one that never began."""
    with _changing(member, encounter_id) as order:
        encounter = order.encounter
        was_under_way = encounter.under_way
        encounter.phase = Phase.OVER
        encounter.save(update_fields=["phase"])
        conditions.end_all_timed(_locked(member, order), order, order.fighters)
        if was_under_way:
            _tie_up(member, order)
            _log(member, order, f"The encounter is over, after {counted(encounter.round, 'round')}.")


def _log(member: Member, order: Order, text: str) -> None:
    """It names the foes for the night's digest, as the party knows them."""
    combatants = order.encounter.combatants.select_related("holder__character").defer("holder__character__derived")
    foes = [str(each) for each in combatants if each.holder.is_foe or each.is_hidden]
    answers = {"encounter": str(order.encounter.pk), "foes": foes}
    note(member, party_of(member.campaign), text, key=Entry.FIGHT, answers=answers)


def end_turn(member: Member, encounter_id: UUID, moment: str) -> None:
    """End the turn that the member was shown, unless it has passed. A player can end only one of their own."""
    with writing_as_member(member.campaign, member.user) as member:
        order = Order.under_way(member.campaign)
        if not order or order.encounter.pk != encounter_id or order.encounter.moment != moment:
            return
        character = order.current.owner if order.current else None
        if not (member.is_gm or (character and character.owner_id == member.user_id)):
            raise Refused("It is not your turn.")
        order.next_turn()
        conditions.end_those_due(member, order)


def step_back(member: Member, encounter_id: UUID, moment: str) -> None:
    with _changing(member, encounter_id) as order:
        if order.encounter.under_way and order.encounter.moment == moment:
            left = turn_key(order.encounter)
            order.previous_turn()
            conditions.bring_back(_locked(member, order), [left])
