"""Preparing an encounter, running it and ending it. All but the end of a player's own turn is the GM's to do."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID, uuid4, uuid5

from campaigns.locking import keep_secret, writing_as_gm, writing_as_member
from campaigns.models import Campaign, Member
from characters.core import dice as server_dice
from characters.core.holders import party_of
from characters.models import Combatant, Encounter, Holder, Phase
from characters.models.holders import NAME_LIMIT
from characters.play.nights import attendees
from characters.play.recording import note, take
from characters.play.running import Run
from characters.play.turns import Fighter, Order
from common.refusals import Refused
from rulesets.engine.actions.scene import Kind
from rulesets.engine.actions.stat_lines import StatLine, read_foes
from rulesets.engine.fights import FOES
from rulesets.engine.notation import parse
from rulesets.engine.questions import Unfit, tidy_line
from rulesets.engine.words import counted, listed

from . import conditions, loose_ends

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
        if was_secret and not encounter.under_way:
            keep_secret(campaign)


def prepare(
    member: Member, token: UUID, character_ids: Collection[UUID], foes: str, name: str = "", *, begin_now: bool = False
) -> Encounter:
    """Make an encounter of these characters, and of the foes as a GM types them. It is secret until it begins."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if earlier := campaign.encounters.filter(pk=token).first():
            return earlier
        if campaign.encounters.filter(phase=Phase.PREPARED).count() >= MOST_PREPARED:
            raise Refused(f"A campaign can have {MOST_PREPARED} encounters prepared. Discard one first.")
        stat_lines = _read(campaign, foes)
        title = tidy_line(name) or listed(str(foe) for foe in stat_lines) or "An encounter"
        encounter = campaign.encounters.create(id=token, name=title[:NAME_LIMIT])
        _add(campaign, encounter, character_ids, stat_lines, token)
        if begin_now:
            _begin(member, Order(campaign, encounter), roll=bool(campaign.game.play.fight.initiative))
        else:
            keep_secret(campaign)
    return encounter


def add(member: Member, encounter_id: UUID, token: UUID, character_ids: Collection[UUID] = (), foes: str = "") -> None:
    """Add characters and foes at the end of the order."""
    with _changing(member, encounter_id) as order:
        if not Combatant.objects.filter(pk=uuid5(token, "0")).exists():
            _add(order.campaign, order.encounter, character_ids, _read(order.campaign, foes), token)


def _read(campaign: Campaign, foes: str) -> list[StatLine]:
    try:
        return read_foes(foes, campaign.rules.tables[FOES], campaign.game.play.fight.trackers)
    except Unfit as fault:
        raise Refused(str(fault)) from None


def _add(
    campaign: Campaign, encounter: Encounter, character_ids: Collection[UUID], foes: list[StatLine], token: UUID
) -> None:
    earlier = list(encounter.combatants.select_related("holder"))
    present = [combatant.holder_id for combatant in earlier if not combatant.gone]
    characters = attendees(campaign).filter(pk__in=character_ids).exclude(pk__in=present)
    newcomers = list(characters.values_list("pk", flat=True))
    if not (newcomers or foes):
        raise Refused("Tick a character or name a foe.")
    if len(present) + len(newcomers) + sum(foe.count for foe in foes) > MOST_COMBATANTS:
        raise Refused(f"An encounter has room for {MOST_COMBATANTS}.")
    holders = [combatant.holder for combatant in earlier]
    for foe in foes:
        start = campaign.game.facts(stats=dict(foe.stats)).to_text()
        for name in _numbered(foe, taken=[holder.name for holder in holders]):
            newcomers.append(uuid5(token, str(len(newcomers))))
            holders.append(Holder(id=newcomers[-1], campaign=campaign, kind=Kind.FOE, name=name, start=start))
    Holder.objects.bulk_create(holders[len(earlier) :])
    first_place = max((combatant.place + 1 for combatant in earlier), default=0)
    Combatant.objects.bulk_create(
        Combatant(id=uuid5(token, str(number)), encounter=encounter, holder_id=holder_id, place=first_place + number)
        for number, holder_id in enumerate(newcomers)
    )


def _numbered(foe: StatLine, taken: list[str]) -> list[str]:
    """A name for each of them. The numbers go on from those of their kind that came before."""
    of_its_kind = [name for name in taken if re.fullmatch(rf"{re.escape(foe.name)}( \d+)?", name)]
    if foe.count == 1 and not of_its_kind:
        return [foe.name]
    first = len(of_its_kind) + 1
    return [f"{foe.name} {number}" for number in range(first, first + foe.count)]


def remove(member: Member, encounter_id: UUID, combatant_id: UUID) -> None:
    with _changing(member, encounter_id) as order:
        fighter = _fighter(order, combatant_id)
        had_the_turn = fighter is order.current
        if had_the_turn:
            order.next_turn()
        order.encounter.combatants.filter(pk=combatant_id).update(gone=True)
        loose_ends.end_conditions(_locked(member, order), fighter)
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
    """Put a combatant at a position in the order, counted from 0. The turn stays with whoever has it."""
    with _changing(member, encounter_id) as order:
        moved = _fighter(order, combatant_id)
        current = order.current
        fighters = [fighter for fighter in order.fighters if fighter is not moved]
        fighters.insert(max(0, position), moved)
        _put_in_order(order, fighters)
        if current:
            order.encounter.turn = current.combatant.place
            # These name places of the old order.
            order.encounter.counted = []
            order.encounter.save(update_fields=["turn", "counted"])


def _put_in_order(order: Order, fighters: list[Fighter]) -> None:
    """They share out the places that they hold, so none takes that of a character who is away for now."""
    places = sorted(fighter.combatant.place for fighter in fighters)
    for place, fighter in zip(places, fighters, strict=True):
        fighter.combatant.place = place
    Combatant.objects.bulk_update([fighter.combatant for fighter in fighters], ["place"])
    order.fighters = fighters


def roll_order(member: Member, encounter_id: UUID, token: UUID) -> None:
    """Roll the order afresh. In an encounter under way, the round starts again from the top."""
    with _changing(member, encounter_id) as order:
        if order.campaign.entries.filter(action=token).exists():
            return
        _roll(order)
        if order.encounter.under_way:
            order.first_turn()
            note(member, party_of(member.campaign), f"A new order: {_names(order)}.", action=token)


def _roll(order: Order) -> None:
    """Ties are settled by lot, as is the whole order in a game that has no rule for it."""
    chance = server_dice.chance()
    initiative = order.campaign.game.play.fight.initiative
    totals = {}
    for fighter in order.fighters:
        totals[fighter.id] = parse(initiative(fighter.sheet, fighter.rules)).roll(chance) if initiative else 0
    by_lot = chance.sample(order.fighters, len(order.fighters))
    _put_in_order(order, sorted(by_lot, key=lambda fighter: -totals[fighter.id]))


def _names(order: Order) -> str:
    return ", ".join(str(fighter.combatant) for fighter in order.fighters)


def begin(member: Member, encounter_id: UUID, *, roll: bool = False) -> None:
    with _changing(member, encounter_id) as order:
        if not order.encounter.under_way:
            _begin(member, order, roll=roll)


def _begin(member: Member, order: Order, *, roll: bool) -> None:
    if other := order.campaign.encounters.filter(phase=Phase.UNDER_WAY).first():
        raise Refused(f"“{other}” is still under way. End it first.")
    if roll:
        _roll(order)
    order.encounter.phase = Phase.UNDER_WAY
    order.encounter.save(update_fields=["phase"])
    order.first_turn()
    _log(member, f"An encounter begins. The order: {_names(order)}.")


def end(member: Member, encounter_id: UUID) -> None:
    """End an encounter, or discard one that never began."""
    with _changing(member, encounter_id) as order:
        encounter = order.encounter
        was_under_way = encounter.under_way
        encounter.phase = Phase.OVER
        encounter.save(update_fields=["phase"])
        for fighter in order.fighters:
            loose_ends.end_conditions(_locked(member, order), fighter)
        if was_under_way:
            _tie_up(member, order)
            _log(member, f"The encounter is over, after {counted(encounter.round, 'round')}.")


def _log(member: Member, text: str) -> None:
    note(member, party_of(member.campaign), text)


def end_turn(member: Member, encounter_id: UUID, moment: str) -> None:
    """End the turn that the member was shown, unless it has passed. A player can end only their own character's."""
    with writing_as_member(member.campaign, member.user) as member:
        order = Order.under_way(member.campaign)
        if not order or order.encounter.pk != encounter_id or order.encounter.moment != moment:
            return
        character = order.current.character if order.current else None
        if not (member.is_gm or (character and character.owner_id == member.user_id)):
            raise Refused("It is not your turn.")
        order.next_turn()


def step_back(member: Member, encounter_id: UUID, moment: str) -> None:
    with _changing(member, encounter_id) as order:
        if order.encounter.under_way and order.encounter.moment == moment:
            order.previous_turn()


def set_condition(
    member: Member, encounter_id: UUID, combatant_id: UUID, text: str, rounds: int | None, token: UUID
) -> None:
    with _changing(member, encounter_id) as order:
        fighter = _fighter(order, combatant_id)
        if order.campaign.entries.filter(action=token).exists():
            return
        words = tidy_line(text)
        if not 0 < len(words) <= conditions.LONGEST:
            raise Refused(f"Name the condition, in {conditions.LONGEST} characters at most.")
        if rounds is not None and not 0 < rounds <= conditions.MOST_ROUNDS:
            raise Refused(f"A condition lasts from 1 to {conditions.MOST_ROUNDS} rounds. Leave it blank for no end.")
        if len(conditions.conditions_of(order.encounter, fighter)) >= conditions.MOST_AT_ONCE:
            raise Refused(f"A combatant can have {conditions.MOST_AT_ONCE} conditions.")
        run = Run(_locked(member, order), fighter.combatant.holder)
        take(run, conditions.setting(order.encounter, token, words, rounds), token)


def lift_condition(member: Member, encounter_id: UUID, combatant_id: UUID, condition_id: UUID) -> None:
    with _changing(member, encounter_id) as order:
        fighter = _fighter(order, combatant_id)
        for condition in fighter.conditions:
            if condition.id == str(condition_id):
                run = Run(_locked(member, order), fighter.combatant.holder)
                take(run, conditions.lifting(order.encounter, condition), uuid4())
