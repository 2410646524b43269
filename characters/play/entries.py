"""Adding an action's entries to the log, and changing their status. The caller holds the campaign's lock."""

import json
from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID, uuid5

from campaigns.models import Campaign, Member
from characters.core.history import pass_the_move
from characters.core.sheets import rebuild
from characters.models import Entry, Status
from kinroll.web.refusals import Refused
from rulesets.engine import changes
from rulesets.engine.ask import Thrown
from rulesets.engine.play import Action, Actor
from rulesets.engine.sheet import Audience, Line

from .performance import Performance, dump_party_facts, party_facts

_VERBS = {Status.DONE: "Approved", Status.DECLINED: "Declined", Status.UNDONE: "Undid"}


def tonight(campaign: Campaign) -> int:
    """The number of the latest game night, or 0 before the first."""
    night = campaign.nights.first()
    return night.number if night else 0


def log_action(performance: Performance, action: Action[Any], token: UUID) -> bool:
    """Run an action and store what it did. Returns False, having stored nothing, if it could not finish."""
    party_before = dump_party_facts(performance.scene.party)
    performance.run(action)
    if performance.problems or performance.form.errors:
        return False
    entries = [_character_entry(performance, action, actor) for actor in performance.after]
    entries.append(_party_entry(performance, party_before))
    entries = [entry for entry in entries if entry.text or entry.changes != Entry.NO_CHANGES]
    waits = performance.waits(action)
    _store(performance, entries, token, Status.WAITING if waits else Status.DONE)
    character = performance.character
    if waits and character:
        pass_the_move(character, Audience.GM, performance.member.user, f"{character} asks to advance")
    else:
        _update_sheets(performance.campaign, entries)
    return True


def _character_entry(performance: Performance, action: Action[Any], actor: Actor[Any]) -> Entry:
    before = performance.before[actor]
    facts_now = performance.campaign.game.dump_facts(actor.facts)
    return Entry(
        character=before.character,
        text=performance.scene.told.get(actor, ""),
        changes=json.dumps(changes.between(before.facts, facts_now)),
        audience=_audience(action, actor.standing.sheet.line, performance.after[actor].line),
    )


def _audience(action: Action[Any], was: Mapping[str, Line], now: Mapping[str, Line]) -> Audience:
    """An entry is as secret as the most secret line that it changes."""
    lines = {**was, **now}
    changed = [line for key, line in lines.items() if was.get(key) != now.get(key)]
    if changed:
        return max(line.audience for line in changed)
    return Audience.OWNER if action.gm_only else Audience.PARTY


def _party_entry(performance: Performance, before: changes.Json) -> Entry:
    scene = performance.scene
    party_changes = changes.between(before, dump_party_facts(scene.party))
    return Entry(text=scene.told.get(None, ""), changes=json.dumps(party_changes), audience=Audience.PARTY)


def _store(performance: Performance, entries: list[Entry], token: UUID, status: Status) -> None:
    for part, entry in enumerate(entries):
        entry.campaign = performance.campaign
        entry.action = token
        entry.part = part
        entry.by_id = performance.member.user_id
        entry.night = performance.night.number if performance.night else 0
        entry.status = status
        if performance.scene.secret:
            entry.audience = Audience.GM
    if entries:
        entries[0].rolls = _rolls(performance)
    Entry.objects.bulk_create(entries)


def _rolls(performance: Performance) -> list[dict[str, Any]]:
    how = "typed in" if performance.form.by_hand else ""
    thrown = [item for item in performance.scene.ask.items if isinstance(item, Thrown) and item.faces]
    return [
        {"label": item.throw.label, "dice": str(item.throw.dice), "faces": item.faces, "how": how} for item in thrown
    ]


def conclude(member: Member, entries: list[Entry], status: Status) -> None:
    """Give one action's entries their new status, and say so in further entries."""
    campaign = member.campaign
    action = entries[0].action
    campaign.entries.filter(action=action).update(status=status)
    night = tonight(campaign)
    Entry.objects.bulk_create(
        Entry(
            campaign=campaign,
            character_id=entry.character_id,
            action=uuid5(action, status),
            part=entry.part,
            night=night,
            by_id=member.user_id,
            audience=entry.audience,
            text=f"{_VERBS[status]}: {entry.text}",
            undoable=False,
        )
        for entry in entries
        if entry.text
    )
    _update_sheets(campaign, entries)


def _update_sheets(campaign: Campaign, entries: Iterable[Entry]) -> None:
    """Derive again the sheets that these entries change, and refuse if one would be out of bounds."""
    with_changes = [entry for entry in entries if entry.changes != Entry.NO_CHANGES]
    character_ids = [entry.character_id for entry in with_changes if entry.character_id]
    for character in campaign.characters.filter(pk__in=character_ids):
        was = character.sheet_for(Audience.GM).line
        rebuild(character)
        _require_bounds(campaign, was, character.sheet_for(Audience.GM).line)
    party_changed = any(entry.character_id is None for entry in with_changes)
    party_lines = campaign.game.play.party_lines
    if party_changed and party_lines:
        now = {line.key: line for line in party_lines(party_facts(campaign))}
        _require_bounds(campaign, {}, now)


def _require_bounds(campaign: Campaign, was: Mapping[str, Line], now: Mapping[str, Line]) -> None:
    if fault := campaign.game.play.fault(was, now):
        raise Refused(fault)
