"""Adding an action's entries to the log, and changing their status. The caller holds the campaign's lock."""

import json
from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid5

from django.urls import reverse

from campaigns.chat import markup
from campaigns.chat.writes import announce, take_back
from campaigns.locking import keep_secret
from campaigns.models import Campaign, Member, Topic
from characters.core.history import record
from characters.core.log import party_after, party_facts_from_log, store_party_facts
from characters.core.sheets import fresh, rebuild, refuse_new_debts, store
from characters.models import Character, Combatant, Entry, EventKind, Status
from kinroll.web.refusals import Refused
from rulesets.engine.ask import Thrown
from rulesets.engine.outlook import DEBTS_PART
from rulesets.engine.play import Action, Actor, PartyFacts
from rulesets.engine.sheet import Audience, Line, Sheet

from .foes import FoeInScene, facts_from_log, store_facts
from .performance import Performance
from .replacements import renumber_replacements

_VERBS = {Status.DONE: "Approved", Status.DECLINED: "Declined", Status.UNDONE: "Undid"}


def tonight(campaign: Campaign) -> int:
    """The number of the latest game night, or 0 before the first."""
    night = campaign.nights.first()
    return night.number if night else 0


def party_sheet(campaign: Campaign, facts: PartyFacts) -> Sheet:
    lines_of = campaign.game.play.party_lines
    return Sheet(tuple(lines_of(facts))) if lines_of else Sheet()


def log_action(performance: Performance, action: Action[Any], token: UUID, sent: str = "") -> bool:
    """Run an action and store what it did. Returns False, having stored nothing, if it could not finish."""
    party_before = party_after(performance.scene.party, [])
    performance.run(action)
    if performance.problems or performance.form.errors:
        return False
    entries = [_character_entry(performance, action, actor) for actor in performance.after]
    entries += [_foe_entry(performance, foe) for foe in performance.foes]
    entries.append(_party_entry(performance, party_before))
    entries = [entry for entry in entries if entry.text or entry.changes != Entry.NO_CHANGES]
    waits = performance.waits(action)
    _store_entries(performance, entries, token, sent, Status.WAITING if waits else Status.DONE)
    character = performance.character
    if waits and character:
        record(character, EventKind.REQUEST, performance.member.user, news=True, detail=entries[0].text)
    else:
        _store_outlooks(performance, party_before)
        _tell_players(performance.member, entries)
        _keep_secret_if_all_are(performance.campaign, entries)
        _announce_rolls(performance, entries)
    return True


def _character_entry(performance: Performance, action: Action[Any], actor: Actor[Any]) -> Entry:
    before = performance.before[actor]
    after = performance.after[actor]
    changed = _changed_lines(before.outlook.sheet, after.outlook.sheet)
    otherwise = Audience.OWNER if action.gm_only else Audience.PARTY
    return Entry(
        character=before.character,
        text=performance.scene.told.get(actor, ""),
        changes=json.dumps(after.changes),
        lines=[line.key for line in changed],
        # An entry is as secret as the most secret line that it changes.
        audience=max((_secrecy(line) for line in changed if line.part != DEBTS_PART), default=otherwise),
        while_hidden=before.character.hidden,
    )


def _foe_entry(performance: Performance, foe: FoeInScene) -> Entry:
    text = performance.scene.told.get(foe.actor, "")
    return Entry(foe=foe.combatant, text=text, changes=json.dumps(foe.changes), audience=Audience.GM)


def _secrecy(line: Line) -> Audience:
    """The party sees a line that has a cover, but not its true value."""
    return max(line.audience, Audience.OWNER) if line.cover else line.audience


def _changed_lines(was: Sheet, now: Sheet) -> list[Line]:
    lines = was.line | now.line
    return [line for key, line in lines.items() if was.line.get(key) != now.line.get(key)]


def _party_entry(performance: Performance, before: PartyFacts) -> Entry:
    scene = performance.scene
    campaign = performance.campaign
    changed = _changed_lines(party_sheet(campaign, before), party_sheet(campaign, scene.party))
    return Entry(
        text=scene.told.get(None, ""),
        changes=json.dumps(performance.party_changes),
        lines=[line.key for line in changed],
        audience=Audience.PARTY,
    )


def _store_entries(performance: Performance, entries: list[Entry], token: UUID, sent: str, status: Status) -> None:
    for part, entry in enumerate(entries):
        entry.campaign = performance.campaign
        entry.action = token
        entry.sent = sent
        entry.part = part
        entry.by_id = performance.member.user_id
        entry.night = performance.night.number if performance.night else 0
        entry.status = status
        if performance.scene.secret:
            entry.audience = Audience.GM
    _attach_rolls(performance, entries)
    Entry.objects.bulk_create(entries)


def _attach_rolls(performance: Performance, entries: list[Entry]) -> None:
    """The first entry keeps the dice, except that a foe's go in its own entry, which only GMs read."""
    by_foe = {str(entry.foe_id): entry for entry in entries if entry.foe_id}
    thrown = [item for item in performance.scene.ask.items if isinstance(item, Thrown) and item.faces]
    for item in thrown if entries else []:
        throw = item.throw
        entry = by_foe.get(throw.foe) if throw.foe else entries[0]
        how = "typed in" if performance.form.by_hand and not throw.by_server else ""
        if entry:
            entry.rolls.append({"label": throw.label, "dice": str(throw.dice), "faces": item.faces, "how": how})


def _store_outlooks(performance: Performance, party_before: PartyFacts) -> None:
    """Save the very outlooks that the action was judged by."""
    for actor, after in performance.after.items():
        if after.changes:
            character = performance.before[actor].character
            had_left_play = bool(character.fate)
            store(character, after.outlook)
            if had_left_play and not character.fate:
                renumber_replacements(character)
    for foe in performance.foes:
        if foe.changes:
            store_facts(foe.combatant, foe.after)
    if performance.party_changes:
        _store_party(performance.campaign, party_before, party_after(party_before, performance.party_changes))


def _store_party(campaign: Campaign, before: PartyFacts, after: PartyFacts) -> None:
    if fault := campaign.game.play.fault(party_sheet(campaign, before).line, party_sheet(campaign, after).line):
        raise Refused(fault)
    store_party_facts(campaign, after)


def _tell_players(member: Member, entries: Sequence[Entry], verb: str = "") -> None:
    """Tell each player whose character someone else has changed, as far as they may know."""
    # An attack, say, is described only in the attacker's entry.
    public = next((entry.text for entry in entries if entry.text and _is_public(entry)), "")
    for entry in entries:
        character = entry.character
        if not character or character.owner_id in (None, member.user_id):
            continue
        if entry.audience > Audience.OWNER or entry.while_hidden or entry.changes == Entry.NO_CHANGES:
            continue
        words = entry.text or public or _as_it_stands(character, entry.lines)
        detail = f"{verb}: {words}" if verb else words
        record(character, EventKind.PLAY, member.user, news=True, detail=detail)


def _announce_rolls(performance: Performance, entries: Sequence[Entry]) -> None:
    """Post what the party's log shows of an action, if that has dice."""
    campaign = performance.campaign
    public = [entry for entry in entries if entry.text and _is_public(entry)]
    if not any(entry.rolls for entry in public):
        return
    for entry in public:
        who = markup.bold(entry.about or performance.member.user)
        words = " ".join(filter(None, ["🎲", who, markup.plain(entry.text), markup.dice(entry.rolls)]))
        words += markup.link("log", reverse("log", args=[campaign.pk]))
        announce(campaign, Topic.ROLLS, words, key=_chat_key(entry), about=[entry.character_id])


def _chat_key(entry: Entry) -> str:
    return f"entry {entry.action} {entry.part}"


def _as_it_stands(character: Character, keys: list[str]) -> str:
    """What an entry changed, for when the words that describe it are the GM's alone."""
    lines = character.sheet_for(Audience.OWNER).only(keys).lines
    return " ".join(f"{line.label}, which is now {line.words or 'nothing'}." for line in lines)


def _keep_secret_if_all_are(campaign: Campaign, entries: Sequence[Entry]) -> None:
    # Players see a foe's rough state, so their pages must follow whatever changes one.
    changes_a_foe = any(entry.foe_id and entry.changes != Entry.NO_CHANGES for entry in entries)
    all_secret = all(entry.audience == Audience.GM or entry.while_hidden for entry in entries)
    if entries and all_secret and not changes_a_foe:
        keep_secret(campaign)


def _is_public(entry: Entry) -> bool:
    return entry.audience == Audience.PARTY and not entry.while_hidden


def conclude(member: Member, entries: Sequence[Entry], status: Status) -> None:
    """Give entries their new status, and say so in further entries. It refuses if a sheet would then owe more."""
    campaign = member.campaign
    changing = [entry for entry in entries if entry.changes != Entry.NO_CHANGES]
    touched = campaign.characters.filter(pk__in=[entry.character_id for entry in changing])
    characters = {character.pk: fresh(character) for character in touched}
    party_before = party_facts_from_log(campaign)
    campaign.entries.filter(pk__in=[entry.pk for entry in entries]).update(status=status)
    if status == Status.UNDONE:
        take_back(campaign, map(_chat_key, entries))
    night = tonight(campaign)
    Entry.objects.bulk_create(_conclusion(member, entry, status, night) for entry in entries if entry.text)
    for character in characters.values():
        _follow_log(character)
    for foe in Combatant.objects.filter(pk__in=[entry.foe_id for entry in changing if entry.foe_id]):
        store_facts(foe, facts_from_log(campaign, foe))
    _store_party(campaign, party_before, party_facts_from_log(campaign))
    for entry in changing:
        if entry.character_id:
            entry.character = characters[entry.character_id]
    _tell_players(member, entries, _VERBS[status])
    _keep_secret_if_all_are(campaign, entries)


def _conclusion(member: Member, entry: Entry, status: Status, night: int) -> Entry:
    return Entry(
        campaign=member.campaign,
        character_id=entry.character_id,
        foe_id=entry.foe_id,
        action=uuid5(entry.action, status),
        part=entry.part,
        night=night,
        by_id=member.user_id,
        audience=entry.audience,
        while_hidden=entry.while_hidden,
        text=f"{_VERBS[status]}: {entry.text}",
        undoable=False,
    )


def _follow_log(character: Character) -> None:
    debts = character.debts
    had_left_play = bool(character.fate)
    rebuild(character)
    refuse_new_debts(debts, character)
    if had_left_play and not character.fate:
        renumber_replacements(character)
