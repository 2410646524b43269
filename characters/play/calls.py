"""A GM's calls for a roll: making one, answering it, and who has yet to."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns.locking import writing_as_gm
from campaigns.models import Campaign, Member
from characters.core.ledger import Ledger
from characters.core.sheets import fresh
from characters.models import Call, Character, Entry
from kinroll.web.refusals import Refused
from rulesets.engine.common_actions import THROW
from rulesets.engine.figures import signed
from rulesets.engine.notation import BadDice, parse
from rulesets.engine.play import Standing
from rulesets.engine.rolls import LARGEST_MODIFIER, MODIFIER, Roll
from rulesets.engine.taps import Tap
from rulesets.engine.words import listed

from .nights import attendees
from .performance import Performance
from .writes import perform

# A new call closes the oldest beyond these.
MOST_OPEN = 5


@dataclass(frozen=True)
class OpenCall:
    call: Call
    # The entry that answers it, by the id of each character that has.
    answers: dict[str, Entry]

    def waits_for(self, character: Character) -> bool:
        return str(character.pk) in self.call.asked and str(character.pk) not in self.answers and not character.fate


def open_calls(campaign: Campaign) -> list[OpenCall]:
    calls = list(campaign.calls.filter(closed=False))
    if not calls:
        return []
    answer_ids = [call.answer_id(character_id) for call in calls for character_id in call.asked]
    entries = {entry.action: entry for entry in campaign.entries.filter(action__in=answer_ids, part=0)}
    return [OpenCall(call, _answers_to(call, entries)) for call in calls]


def _answers_to(call: Call, entries: dict[UUID, Entry]) -> dict[str, Entry]:
    answered = [character_id for character_id in call.asked if call.answer_id(character_id) in entries]
    return {character_id: entries[call.answer_id(character_id)] for character_id in answered}


def rolls_of(character: Character) -> dict[str, Roll]:
    rolls = character.game.play.rolls
    if not rolls:
        return {}
    ledger = Ledger(fresh(character))
    outlook = ledger.look_in_play()
    standing = Standing[Any](outlook.facts, ledger.rules, outlook.sheet, ledger.grants, ledger.inputs.links)
    return {roll.key: roll for roll in rolls.offered(standing)}


def call_for_roll(
    member: Member, character_ids: Collection[UUID], token: UUID, *, roll: str = "", modifier: int = 0, dice: str = ""
) -> None:
    """Ask some characters for one of the game's rolls, by its key, or else for written dice."""
    with writing_as_gm(member.campaign, member.user) as member:
        campaign = member.campaign
        if campaign.calls.filter(pk=token).exists():
            return
        characters = list(attendees(campaign).filter(pk__in=character_ids))
        if not characters:
            raise Refused("Tick at least one character who is in play.")
        label, tap = _game_roll(characters, roll, modifier) if roll else _written_dice(dice, modifier)
        asked = [str(character.pk) for character in characters]
        campaign.calls.create(id=token, label=label[:300], action=tap.action, answers=tap.answers, asked=asked)
        oldest = list(campaign.calls.filter(closed=False).order_by("-at").values_list("pk", flat=True)[MOST_OPEN:])
        campaign.calls.filter(pk__in=oldest).update(closed=True)


def _game_roll(characters: list[Character], key: str, modifier: int) -> tuple[str, Tap]:
    offered = {character: rolls_of(character).get(key) for character in characters}
    unable = [str(character) for character, roll in offered.items() if not roll]
    roll = offered[characters[0]]
    rolls = characters[0].game.play.rolls
    if unable or not (roll and rolls):
        raise Refused(f"{listed(unable)} cannot make that roll. Untick them, or call for another.")
    if abs(modifier) > LARGEST_MODIFIER:
        raise Refused(f"A modifier is {LARGEST_MODIFIER} at most, either way.")
    label = f"{roll.label} {signed(modifier)}" if modifier else roll.label
    return label, rolls.tap(key).answering(MODIFIER, modifier)


def _written_dice(dice: str, modifier: int) -> tuple[str, Tap]:
    try:
        expression = parse(f"{dice}{modifier:+}" if modifier else dice)
    except BadDice as fault:
        raise Refused(str(fault)) from None
    return expression.text, Tap(THROW, {"dice": expression.text, "why": "the GM’s call"})


def answer_call(member: Member, character: Character, call_id: UUID) -> Performance | None:
    """Make the roll that was called for, once. Returns what `perform` does."""
    call = member.campaign.calls.filter(pk=call_id, closed=False).first()
    if not call or str(character.pk) not in call.asked:
        raise Refused("The GM is no longer calling for that roll.")
    return perform(member, character, call.action, call.answers, call.answer_id(character.pk))


def close_call(member: Member, call_id: UUID) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        member.campaign.calls.filter(pk=call_id).update(closed=True)
