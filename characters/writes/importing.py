"""Taking in a character file, and the GM's verdict on what it claims."""

import json
from dataclasses import asdict
from typing import Any
from uuid import UUID, uuid4, uuid5

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Member
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import writing_character
from characters.core.snapshots import refresh_after_change
from characters.models import Character, Entry, EventKind, Grant, Method
from kinroll.web.refusals import Refused
from rulesets.engine.inputs import WithDefaults
from rulesets.engine.replay import Replay, replay
from rulesets.engine.sheet import Audience, Change
from rulesets.engine.words import counted
from rulesets.files import MISFITS, Opened, Unreadable, after_play
from rulesets.files.portraits import BadPicture, from_base64

from . import lifecycle
from .generating import store
from .sharing import set_portrait


def import_character(member: Member, opened: Opened, token: UUID) -> Character:
    own, game = opened.character, member.campaign.game
    if own.game is not game:
        raise Unreadable(f"This is a {own.game.title} character, and this campaign plays {game.title}.")
    try:
        claims, jpeg = _claims(opened), from_base64(opened.file.portrait)
    except BadPicture as fault:
        raise Unreadable(str(fault)) from None
    with writing(member.campaign) as campaign:
        if existing := campaign.characters.filter(token=token, owner=member.user_id).first():
            return existing
        if not (campaign.allow_imports or member.is_gm):
            raise Refused("This campaign does not allow imports.")
        if (
            not member.is_gm
            and campaign.characters.filter(owner=member.user_id, state__in=lifecycle.UNFINISHED, shelved=False).exists()
        ):
            raise Refused("You have a character under way here. It must be approved before you bring another.")
        here = replay(game, campaign.rules, WithDefaults(own.inputs))
        if impossible := own.impossible + here.impossible:
            raise Unreadable(f"The file has impossible dice. {impossible[0].message}")
        character = lifecycle.new_attempt(campaign, member.user, token)
        character.claims = claims
        # Under its own rules too, so that answers beyond a step that these rules refuse are not lost.
        store(Ledger(character), member.user, own, Method.IMPORTED)
        replayed = store(Ledger(character), member.user, here, Method.IMPORTED)
        detail = "" if replayed.complete else f"It is not finished under these rules. {replayed.problems[0].message}"
        record(character, EventKind.IMPORT, member.user, news=True, detail=detail)
        set_portrait(character, jpeg)
        if replayed.complete:
            lifecycle.submit(character, member.user, uuid4())
    return character


def _claims(opened: Opened) -> list[dict[str, Any]]:
    own, claims = opened.character, list[dict[str, Any]]()
    if (kinship := own.game.kinship) and (stage := own.stages.get(kinship.step)) and stage.done:
        for tie in opened.file.ties:
            kept = {
                "id": str(uuid4()),
                "name": tie.get("name", ""),
                kinship.roll: tie[kinship.roll],
                "face": tie["face"],
                "allowed": True,
            }
            label = f"Kin to {kept['name']} ({', '.join(map(str, kept[kinship.roll]))}) through a {kept['face']}"
            claims.append({"label": label, "grant": {"kind": "tie", "key": "ties", "data": kept}})
    for grant in own.inputs.grants:
        facts = ", ".join(f"{key} {value}" for key, value in grant.data.items() if key not in ("id", "after", "origin"))
        claims.append({"label": f"A GM’s {grant.kind} on “{grant.key}”: {facts}", "grant": asdict(grant)})
    if opened.file.log:
        claims.append(
            {"label": f"A play log of {counted(len(opened.file.log), 'entry', 'entries')}", "log": opened.log}
        )
    try:
        if "\\u0000" in json.dumps(claims, allow_nan=False):
            raise ValueError
    except ValueError:
        raise Unreadable("The file’s ties, grants or log hold a value that cannot be stored.") from None
    return claims


def effect_of(log: list[dict[str, Any]], replayed: Replay) -> list[Change] | None:
    """What a claimed log really changes, whatever its words say. None if it does not fit the sheet."""
    try:
        facts = after_play(replayed, log)
        sheet = replayed.game.sheet(facts, replayed.rules, replayed.inputs.grants)
        return (
            sheet.changes_since(replayed.sheet)
            if replayed.complete and len(facts.name) <= 80 and len(facts.fate) <= 20
            else None
        )
    except MISFITS:
        return None


def judge_claim(character: Character, gm: User, place: int, accept: bool) -> None:
    with writing_character(character) as character:
        if not character.claims[place:] or "verdict" in (claim := character.claims[place]):
            return
        if accept and "log" in claim:
            _take_log(character, gm, claim["log"])
        elif accept:
            Grant.objects.create(character=character, by=gm, **claim["grant"])
        character.claims[place] = {"label": claim["label"], "verdict": "accepted" if accept else "turned down"}
        try:
            todo = refresh_after_change(character, even_approved="log" not in claim)
        except MISFITS:
            raise Refused("That claim does not fit this sheet.") from None
        record(
            character,
            EventKind.RULE,
            gm,
            news=True,
            detail=f"{claim['label']}: {character.claims[place]['verdict']}. {todo}",
        )


def _take_log(character: Character, gm: User, log: list[dict[str, Any]]) -> None:
    if effect_of(log, Ledger(character).replay()) is None:
        raise Refused("The log can be taken only by a finished sheet that it fits.")
    night, batch = character.campaign.nights.first(), uuid4()
    Entry.objects.bulk_create(
        Entry(
            campaign=character.campaign,
            character=character,
            action=uuid5(batch, str(number)),
            night=night.number if night else 0,
            by=gm,
            audience=Audience[entry.get("audience", "owner").upper()],
            text=f"{entry['text']} (imported)" if entry.get("text") else "",
            rolls=[{**roll, "how": "imported"} for roll in entry.get("rolls", [])],
            changes=json.dumps(entry["changes"]),
        )
        for number, entry in enumerate(log)
    )
