"""A GM's calls for a roll: making one, answering it, and who has yet to."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import takewhile
from typing import Any
from uuid import UUID, uuid5

from campaigns.locking import writing_as_gm
from campaigns.models import Campaign, Member
from characters.models import Call, Character, Entry, Status
from common.refusals import Refused
from rulesets.engine.actions.common import THROW
from rulesets.engine.figures import signed
from rulesets.engine.notation import BadDice
from rulesets.engine.play import Actor
from rulesets.engine.rolls import MODIFIER, OFFER, Roll
from rulesets.engine.taps import Tap
from rulesets.engine.typed_dice import parse_typed
from rulesets.engine.words import listed
from rulesets.forms.data import FormData

from .holders import holder_for, holder_of, outlook_of
from .nights import attendees
from .running import Result, Sender
from .writes import perform

# A new call closes the oldest beyond these.
MOST_OPEN = 5
# Far more than are ever taken on one roll.
MOST_OFFERS = 30


@dataclass(frozen=True)
class OpenCall:
    call: Call
    # The entry that answers it, by the id of each character that has.
    answers: dict[str, Entry]

    def waits_for(self, character: Character) -> bool:
        return str(character.pk) in self.call.asked and str(character.pk) not in self.answers and not character.fate


def open_calls(*campaigns: Campaign) -> list[OpenCall]:
    calls = Call.objects.filter(campaign__in=campaigns, closed=False)
    answers: dict[Call, dict[str, Entry]] = {call: {} for call in calls}
    wanted = {call.answer_id(asked): (call, asked) for call in calls for asked in call.asked}
    while wanted:
        entries = list(Entry.objects.filter(action__in=wanted, part=0))
        for entry in entries:
            call, asked = wanted[entry.action]
            if entry.status != Status.UNDONE:
                answers[call][asked] = entry
        wanted = {_again(entry.action): wanted[entry.action] for entry in entries if entry.status == Status.UNDONE}
    return [
        OpenCall(call, {asked: _as_it_stands(entry) for asked, entry in its_answers.items()})
        for call, its_answers in answers.items()
    ]


def _as_it_stands(answer: Entry) -> Entry:
    """An offer that is taken gives the roll a new result."""
    if not any(Tap.from_text(tap).action == OFFER for tap in answer.then.values()):
        return answer
    later = Entry.objects.filter(
        holder=answer.holder_id, pk__gt=answer.pk, key__in=[OFFER, answer.key], status=Status.DONE
    )
    return [answer, *takewhile(lambda entry: entry.key == OFFER, later[:MOST_OFFERS])][-1]


def _again(undone: UUID) -> UUID:
    """The id of the answer that takes the place of one that was undone."""
    return uuid5(undone, "again")


def rolls_of(character: Character) -> dict[str, Roll]:
    rolls = character.game.play.rolls
    holder = holder_of(character.campaign, character.pk) if rolls else None
    if not (rolls and holder):
        return {}
    return {roll.key: roll for roll in rolls.offered(Actor[Any]("", "", lambda: outlook_of(holder)))}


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
    if abs(modifier) > rolls.largest_modifier:
        raise Refused(f"A modifier is {rolls.largest_modifier} at most, either way.")
    label = f"{roll.label} {signed(modifier)}" if modifier else roll.label
    return label, rolls.tap(key).answering(MODIFIER, modifier)


def _written_dice(dice: str, modifier: int) -> tuple[str, Tap]:
    try:
        expression = parse_typed(dice)
        if modifier:
            expression = parse_typed(f"{expression}{modifier:+}")
    except BadDice as fault:
        raise Refused(str(fault)) from None
    return expression.text, Tap(THROW, {"dice": expression.text, "why": "the GM’s call"})


def answer_call(
    member: Member, holder_id: UUID, call_id: UUID, data: FormData | None = None, sent_by: Sender = "button"
) -> Result:
    """Make the roll that was called for, once. `data` answers whatever the roll itself asks."""
    call = member.campaign.calls.filter(pk=call_id, closed=False).first()
    if not call or str(holder_id) not in call.asked:
        holder_for(member, holder_id)
        raise Refused("The GM is no longer calling for that roll.")
    answer_id = call.answer_id(holder_id)
    while Entry.objects.filter(action=answer_id, status=Status.UNDONE).exists():
        answer_id = _again(answer_id)
    return perform(
        member, holder_id, call.action, {**(data or {}), **call.answers}, answer_id, once=True, sent_by=sent_by
    )


def close_call(member: Member, call_id: UUID) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        member.campaign.calls.filter(pk=call_id).update(closed=True)
