"""Every entry in the play log."""

import json
from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID, uuid5

from django.http import QueryDict

from campaigns.locking import writing
from campaigns.models import Campaign, Member
from characters.core.history import pass_the_move
from characters.core.sheets import rebuild
from characters.models import Character, Entry, Status
from characters.playing import PARTY_FACTS, Performance, Throwing, party_facts
from kinroll.web.refusals import Refused
from rulesets.engine import changes
from rulesets.engine.ask import Thrown
from rulesets.engine.play import Action
from rulesets.engine.sheet import Audience, Line

MOST_ENTRIES = 20_000


def perform(member: Member, character: Character | None, key: str, data: QueryDict, token: UUID) -> Performance | None:
    """Returns the performance if its form needs more, and None once it is in the log."""
    with writing(member.campaign) as campaign:
        if Entry.objects.filter(action=token).exists():
            return None
        character = character and campaign.characters.get(pk=character.pk)
        show = Performance(member, campaign, character, Throwing(data, live=True))
        action = show.open_actions.get(key) if not character or character.in_play else None
        if not action:
            raise Refused("That is no longer open to this character.")
        if show.form.by_hand and not campaign.typed_play_dice:
            raise Refused("In this campaign, dice in play are rolled here and cannot be typed in.")
        if campaign.entries.filter(character=character).count() >= MOST_ENTRIES:
            raise Refused(f"A log holds {MOST_ENTRIES:,} entries at most.")
        return None if log_action(show, action, token) else show


def log_action(show: Performance, action: Action[Any], token: UUID) -> bool:
    scene, campaign = show.scene, show.campaign
    party_before = PARTY_FACTS.dump_python(scene.party, mode="json")
    show.run(action)
    if show.problems or show.form.errors:
        return False
    entries = [_character_entry(show, action, actor) for actor in show.after]
    party_changes = changes.between(party_before, PARTY_FACTS.dump_python(scene.party, mode="json"))
    entries.append(Entry(text=scene.told.get(None, ""), changes=json.dumps(party_changes), audience=Audience.PARTY))
    entries = [entry for entry in entries if entry.text or entry.changes != "[]"]
    waits = show.waits(action)
    for part, entry in enumerate(entries):
        entry.campaign, entry.action, entry.part, entry.by_id = campaign, token, part, show.member.user_id
        entry.night, entry.status = show.night.number if show.night else 0, Status.WAITING if waits else Status.DONE
        entry.audience = Audience.GM if scene.secret else entry.audience
    thrown = [item for item in scene.ask.items if isinstance(item, Thrown) and item.faces]
    for entry in entries[:1]:
        how = "typed in" * show.form.by_hand
        entry.rolls = [
            {"label": one.throw.label, "dice": str(one.throw.dice), "faces": one.faces, "how": how} for one in thrown
        ]
    Entry.objects.bulk_create(entries)
    if waits and show.character:
        pass_the_move(show.character, Audience.GM, show.member.user, f"{show.character} asks to advance")
    else:
        _follow(campaign, entries)
    return True


def _character_entry(show: Performance, action: Action[Any], actor: Any) -> Entry:
    standing, game = actor.standing, show.campaign.game
    character, before = show.before[actor]
    made = changes.between(before, game.dump_facts(standing.facts))
    was, now = standing.sheet.line, show.after[actor].line
    # An entry is as secret as the most secret line that it moves.
    moved = [line.audience for key, line in (was | now).items() if was.get(key) != now.get(key)]
    audience = max(moved, default=Audience.OWNER if action.gm_only else Audience.PARTY)
    return Entry(character=character, text=show.scene.told.get(actor, ""), changes=json.dumps(made), audience=audience)


def _require_bounds(campaign: Campaign, was: Mapping[str, Line], now: Mapping[str, Line]) -> None:
    if fault := campaign.game.play.fault(was, now):
        raise Refused(fault)


def _follow(campaign: Campaign, entries: Iterable[Entry]) -> None:
    """Derive again the sheets that these entries change, and refuse if one would be out of bounds."""
    changed = {entry.character_id for entry in entries if entry.changes != "[]"}
    for character in campaign.characters.filter(pk__in=changed - {None}):
        was = character.sheet_for(Audience.GM).line
        rebuild(character)
        _require_bounds(campaign, was, character.sheet_for(Audience.GM).line)
    if None in changed and (lines := campaign.game.play.party_lines):
        _require_bounds(campaign, {}, {line.key: line for line in lines(party_facts(campaign))})


def may_undo(member: Member, entry: Entry) -> bool:
    """A player may take back their own act, unless it threw dice, which would let them fish."""
    own = entry.by_id == member.user_id and not entry.rolls and not entry.part
    return entry.undoable and entry.status in (Status.DONE, Status.WAITING) and (member.is_gm or own)


def undo(member: Member, action: UUID) -> None:
    with writing(member.campaign) as campaign:
        entries = list(campaign.entries.filter(action=action))
        if entries and entries[0].status == Status.UNDONE:
            return
        if not (entries and may_undo(member, entries[0])):
            raise Refused("Only the GM can undo that.")
        for entry in entries:
            _require_footing(campaign, entry, strictly=not member.is_gm and entry.status == Status.DONE)
        conclude(member, campaign, entries, Status.UNDONE, "Undid")


def _require_footing(campaign: Campaign, entry: Entry, strictly: bool = False) -> None:
    """Strictly, any later roll or change may rest on it: a player could buy a bonus, use it, and take it back."""
    later = campaign.entries.filter(character=entry.character_id, pk__gt=entry.pk, status=Status.DONE).order_by("-id")
    own = json.loads(entry.changes)
    for one in later if own else []:
        made = json.loads(one.changes)
        if strictly and (made or one.rolls):
            raise Refused("Something has happened since that entry, so only the GM can undo it now.")
        if changes.builds_on(made, own):
            raise Refused(f"A later entry builds on that one, and must be undone first. {one.text}")


def decide(member: Member, action: UUID, approve: bool) -> None:
    with writing(member.campaign) as campaign:
        if entries := list(campaign.entries.filter(action=action, status=Status.WAITING)):
            for entry in entries if approve else []:
                _require_footing(campaign, entry)
            conclude(
                member, campaign, entries, *((Status.DONE, "Approved") if approve else (Status.DECLINED, "Declined"))
            )


def conclude(member: Member, campaign: Campaign, entries: list[Entry], status: Status, verb: str) -> None:
    """Give an action's entries their new status, and say so in further entries."""
    campaign.entries.filter(action=entries[0].action).update(status=status)
    night = campaign.nights.first()
    Entry.objects.bulk_create(
        Entry(
            campaign=campaign,
            character_id=entry.character_id,
            action=uuid5(entry.action, status),
            part=entry.part,
            night=night.number if night else 0,
            by_id=member.user_id,
            audience=entry.audience,
            text=f"{verb}: {entry.text}",
            undoable=False,
        )
        for entry in entries
        if entry.text
    )
    _follow(campaign, entries)
