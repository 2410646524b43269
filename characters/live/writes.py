"""Keeping dice as a button of the live screens, and pinning to the Play tab."""

from uuid import UUID

from campaigns.locking import writing_as_member
from campaigns.models import Member
from characters.play.holders import holder_for
from common.refusals import Refused
from rulesets.engine.notation import BadDice
from rulesets.engine.questions import tidy_line
from rulesets.engine.typed_dice import parse_typed

MOST_KEPT_DICE = 20
LONGEST_LABEL = 200
MOST_PINS = 200


def keep_dice(member: Member, dice: str, label: str = "", *, secret: bool = False) -> None:
    """They belong to the member, and show on each of their screens in this campaign."""
    try:
        expression = parse_typed(dice)
    except BadDice as fault:
        raise Refused(str(fault)) from None
    label = tidy_line(label)
    if len(label) > LONGEST_LABEL:
        raise Refused(f"Say what they are for in {LONGEST_LABEL} characters at most.")
    with writing_as_member(member.campaign, member.user) as member:
        others = member.kept_dice.exclude(dice=expression.text, label=label)
        if others.count() >= MOST_KEPT_DICE:
            raise Refused(f"You can keep {MOST_KEPT_DICE} sets of dice. Remove one first.")
        defaults = {"secret": secret and member.is_gm}
        member.kept_dice.update_or_create(dice=expression.text, label=label, defaults=defaults)


def forget_dice(member: Member, kept_id: int) -> None:
    with writing_as_member(member.campaign, member.user) as member:
        member.kept_dice.filter(pk=kept_id).delete()


def set_pin(member: Member, character_id: UUID, key: str, is_pinned: bool) -> None:
    with writing_as_member(member.campaign, member.user) as member:
        character = holder_for(member, character_id).character
        if (
            not character
            or not key.startswith(("roll ", "action "))
            or len(key) > LONGEST_LABEL
            or not key.isprintable()
        ):
            raise Refused("That cannot be pinned.")
        character.pins[key] = is_pinned
        if len(character.pins) > MOST_PINS:
            raise Refused(f"A sheet keeps {MOST_PINS} pins at most.")
        character.save(update_fields=["pins"])
