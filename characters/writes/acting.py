"""What a GM does for a player, or apart from the rules."""

from typing import Any
from uuid import UUID, uuid4

from django.http import QueryDict

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign
from characters.core.history import already_recorded, record
from characters.core.ledger import Ledger
from characters.core.locking import writing_character
from characters.core.sheets import rebuild
from characters.core.snapshots import refresh_after_change
from characters.crews.writes import sign_off, sign_on
from characters.kin.writes import end_all_ties
from characters.models import Character, Choice, EventKind, Grant, Note, State
from kinroll.web.refusals import Refused
from rulesets.engine.questions import Question
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience
from rulesets.forms.posted import Posted

from .generating import require_room

EXCEPTIONS = ("waiver", "adjustment")


def texts(replayed: Replay) -> list[Question]:
    crews = replayed.game.crews
    shared = {one.key for one in crews.shared(replayed.rules, {})} if crews else set()
    return [
        one.question
        for key, one in replayed.asked.items()
        if one.question.kind in ("text", "texts") and key not in shared
    ]


def fix_texts(character: Character, gm: User, data: QueryDict) -> Posted:
    with writing_character(character) as character:
        ledger = Ledger(character)
        form, before = Posted(ledger.inputs, data), character.sheet_for(Audience.OWNER)
        form.answers(texts(ledger.replay()))
        if form.errors or not form.changes:
            return form
        for key, value in form.changes.items():
            Choice.objects.update_or_create(character=character, key=key, defaults={"value": value})
        if character.handed_in and (problems := Ledger(character).replay().problems):
            raise Refused(f"That would leave the sheet unfinished. {problems[0].message}")
        refresh_after_change(character, even_approved=True)
        if changes := character.sheet_for(Audience.OWNER).changes_since(before):
            detail = " ".join(f"{one.label}: from “{one.before[:200]}” to “{one.after[:200]}”." for one in changes)
            record(character, EventKind.EDIT, gm, news=True, detail=detail)
    return form


def make_exception(character: Character, gm: User, kind: str, key: str, data: dict[str, Any], token: UUID) -> None:
    """`data` holds the `label` and `reason`, and a waiver's `option` or an adjustment's `amount`."""
    with writing_character(character) as character:
        if not already_recorded(character, token):
            done = [key for key, stage in Ledger(character).replay().stages.items() if stage.done]
            data = {**data, "id": str(uuid4()), "after": done[-1] if done and character.editable else ""}
            was = character.sheet_for(Audience.GM).line
            Grant.objects.create(character=character, kind=kind, key=key, data=data, by=gm)
            what = f"{data['label']} {data['amount']:+}" if "amount" in data else f"Allowed: {data['label']}"
            detail = f"{what}. {refresh_after_change(character)}"
            if fault := character.game.play.fault(was, character.sheet_for(Audience.GM).line):
                raise Refused(fault)
            record(character, EventKind.EXCEPT, gm, news=True, detail=detail, text=data["reason"], token=token)


def withdraw_exception(character: Character, gm: User, grant_id: int) -> None:
    with writing_character(character) as character:
        if grant := character.grants.filter(pk=grant_id, kind__in=EXCEPTIONS).first():
            grant.delete()
            if character.state == State.APPROVED and (problems := Ledger(character).replay().problems):
                raise Refused(f"The approved sheet depends on that. Send it back first. {problems[0].message}")
            advice = refresh_after_change(character, even_approved=True)
            detail = f"Withdrew the exception for {grant.data['label']}. {advice}"
            record(character, EventKind.EXCEPT, gm, news=True, detail=detail)


def keep_seat(campaign: Campaign, gm: User, name: str, token: UUID) -> Character:
    with writing(campaign) as campaign:
        if not (character := campaign.characters.filter(token=token).first()):
            require_room(campaign, 1)
            rebuild(character := campaign.characters.create(token=token, seat=name, revision=campaign.current))
            campaign.activities.create(by=gm, text=f"kept a seat for {name}")
    return character


def hand_over(character: Character, gm: User, member_id: int) -> None:
    with writing_character(character) as character:
        member = character.campaign.members.present().filter(pk=member_id).first()
        if not member or character.state == State.ABANDONED:
            raise Refused("A character can go only to a member of this campaign, and not once it is abandoned.")
        if member.user_id != character.owner_id:
            character.campaign.activities.create(by=gm, text=f"handed {character} to {member}")
            detail = f"From {character.player or 'the GM'} to {member}."
            character.owner, character.seat = member.user, ""
            place(character, gm, hidden=False, shelved=False)
            record(character, EventKind.HAND, gm, news=True, detail=detail)


def set_place(character: Character, gm: User, change: str) -> None:
    with writing_character(character) as character:
        hidden = {"hide": character.npc, "show": False}.get(change, character.hidden)
        shelved = {"shelve": True, "restore": False}.get(change, character.shelved)
        if (hidden, shelved) != (character.hidden, character.shelved):
            place(character, gm, hidden, shelved)
            record(
                character,
                EventKind.SHELVE,
                gm,
                news=True,
                detail="In the party." if character.in_party else "Out of the party.",
            )


def place(character: Character, by: User, hidden: bool, shelved: bool) -> None:
    """Bring a character into the party or take it out. The caller holds the campaign's lock."""
    character.hidden, character.shelved = hidden, shelved
    character.save()
    if character.in_party:
        sign_on(character, Ledger(character).replay(), by)
        rebuild(character)
    else:
        sign_off(character)
        end_all_ties(character, by)


def add_note(character: Character, gm: User, text: str, token: UUID) -> None:
    with writing_character(character):
        Note.objects.get_or_create(token=token, defaults={"character": character, "by": gm, "text": text})
