"""Every change to a campaign's rules. Each is first a proposal, so that its GM can see what it would do."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any

from accounts.limits import spend
from accounts.models import User
from campaigns.feed.writes import note
from campaigns.locking import keep_secret, writing_as_gm
from campaigns.models import Campaign, GameDraft, Proposal, Revision, StoredRulebook, Unplayable
from rulesets.engine.rulebook import MOST_ADDITIONS, Rulebook, Table
from rulesets.engine.sheet_parts import SheetPart
from rulesets.engine.words import listed
from rulesets.files.schema import MEGABYTE, MOST_TABLE_BYTES
from rulesets.files.writing import house_tables_size
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted
from rulesets.gamefiles import Faulty, corrected, game_in
from rulesets.library import LIBRARY, library_file
from rulesets.tables.exchange import export
from rulesets.tables.grid import MOST_BYTES, BadTable
from rulesets.tables.references import broken_references
from rulesets.tables.rewriting import require_same_rows

from . import questions
from .trials import try_out

KEPT_PROPOSALS = 5


def own_copy(default: Table) -> Table:
    """A default table as a campaign first gets it. A secret one is shuffled, since players can read the default."""
    if default.secret and default.dice:
        return default.shuffled(SystemRandom())
    return default


def revise(campaign: Campaign, author: User, rules: Rulebook, summary: str) -> None:
    """Make these the campaign's rules. The caller holds the campaign's lock."""
    campaign.revision = Revision.objects.create(
        campaign=campaign,
        number=campaign.revision.number + 1 if campaign.revision else 1,
        rulebook_id=StoredRulebook.keep(campaign.ruleset_id, rules),
        author=author,
        summary=summary,
    )
    campaign.own_title = campaign.game.title if rules.definition else ""
    campaign.save(update_fields=["revision", "own_title"])


def enact(campaign: Campaign, proposal: Proposal, by: User) -> None:
    """Put a proposal into force. The caller holds the campaign's lock."""
    if proposal.policies:
        Campaign.objects.filter(pk=campaign.pk).update(**proposal.policies)
    rules = proposal.applied_to(campaign.rules)
    if rules != campaign.rules:
        revise(campaign, by, rules, proposal.summary)
    note(campaign, by, f"changed the rules. {proposal.summary}")
    if proposal.change.definition:
        campaign.game_drafts.filter(text=proposal.change.definition).delete()
    if proposal.change.additions:
        campaign.game_drafts.filter(text=GameDraft.text_of(rules.additions)).delete()
    proposal.delete()


def propose(
    campaign: Campaign,
    author: User,
    summary: str,
    tables: Iterable[Table] = (),
    settings: Mapping[str, Any] | None = None,
    policies: Mapping[str, Any] | None = None,
    notes: Sequence[str] = (),
    reading: Mapping[str, Any] | None = None,
    *,
    definition: str = "",
    original: str = "",
    additions: Iterable[SheetPart] = (),
    based_on: Revision | None = None,
) -> Proposal:
    """Store a change for its author to preview, if characters can be made under it."""
    spend("rules", author.pk)
    game = campaign.game
    change = Rulebook({table.key: table for table in tables}, settings or {}, definition, tuple(additions), original)
    for key in game.fixed_tables:
        if key in change.tables:
            require_same_rows(change.tables[key], game.rulebook.tables[key])
    proposal = Proposal(
        campaign=campaign,
        author=author,
        summary=summary,
        content=json.dumps(change.to_json()),
        based_on=based_on or campaign.current,
        policies=policies or {},
        notes=list(notes),
        reading=reading or {},
    )
    # These are slow, so they are done before the lock is taken.
    rules = proposal.applied_to(campaign.rules)
    if len(rules.additions) > MOST_ADDITIONS:
        raise Unplayable(f"A campaign can have {MOST_ADDITIONS} house additions at most.")
    if change.tables and not rules.definition:
        _require_room_in_a_file(rules, campaign)
        _require_usable_tables(rules, campaign)
    try_out(game, rules)
    with writing_as_gm(campaign, author) as member:
        keep_secret(member.campaign)
        proposal.save()
        _discard_old_proposals(campaign, author)
    return proposal


def _require_room_in_a_file(rules: Rulebook, campaign: Campaign) -> None:
    """Each character's file holds the house tables. Tables that are too large already may still be made smaller."""
    defaults = campaign.game.rulebook
    size = house_tables_size(rules, defaults)
    if size <= MOST_TABLE_BYTES or size <= house_tables_size(campaign.rules, defaults):
        return
    raise Unplayable(
        f"Together, a campaign’s house tables can take {MOST_TABLE_BYTES // MEGABYTE} MB, so that they fit in a "
        "character’s file. Make this or another one smaller."
    )


def _require_usable_tables(rules: Rulebook, campaign: Campaign) -> None:
    before = campaign.rules
    if faults := broken_references(before, rules, campaign.game.loose_columns):
        raise Unplayable(str(BadTable(*faults)))
    for table in rules.tables.values():
        size = len(export(table, rules)) if table.own else 0
        if size > MOST_BYTES and size > len(export(before.tables[table.key], before)):
            raise Unplayable(f"{table.title} would be larger than the {MOST_BYTES // MEGABYTE} MB that a table can be.")


def _discard_old_proposals(campaign: Campaign, author: User) -> None:
    newest_first = campaign.proposals.filter(author=author).order_by("-at")
    old_ids = list(newest_first.values_list("pk", flat=True)[KEPT_PROPOSALS:])
    campaign.proposals.filter(pk__in=old_ids).delete()


def propose_settings(campaign: Campaign, author: User, data: FormData) -> tuple[Posted, Proposal | None]:
    """Read the House rules form. There is no proposal if it has errors, or changes nothing."""
    form = Posted(questions.stored_house_rules(campaign), data)
    asked = questions.house_rules(campaign)
    form.answers(asked)
    if form.errors or not form.changes:
        return form, None
    settings = {key: value for key, value in form.changes.items() if key in campaign.rules.settings}
    policies = {key: value for key, value in form.changes.items() if key not in settings}
    sentences = [
        f"{question.label.removesuffix('?')}: {question.describe(form.changes[question.key])}."
        for question in asked
        if question.key in form.changes
    ]
    proposal = propose(campaign, author, " ".join(sentences), settings=settings, policies=policies)
    return form, proposal


def propose_reset(campaign: Campaign, author: User, key: str) -> Proposal:
    original = campaign.rules.original
    table = own_copy((game_in(original) if original else campaign.game).rulebook.tables[key])
    return propose(campaign, author, f"{table.title} reset to the default.", [table])


def propose_copy(campaign: Campaign, author: User, source: Campaign) -> Proposal:
    held = campaign.rules.tables
    theirs = source.rules
    differing = (
        [] if theirs.definition else [table for table in theirs.tables.values() if table.live != held[table.key].live]
    )
    dropped = [replace(addition, removed=True) for addition in campaign.rules.additions]
    return propose(
        campaign,
        author,
        "House rules copied from another campaign.",
        tables=[replace(table, rows=table.live) for table in differing],
        settings=source.rules.settings,
        policies=questions.policies_of(source),
        definition=theirs.definition,
        original=theirs.original,
        additions=[*dropped, *theirs.additions],
    )


def updated_tables(campaign: Campaign) -> list[Table]:
    """The game's default tables that are newer than the campaign's copies."""
    held = campaign.rules.tables
    defaults = campaign.ruleset.rulebook().tables.values()
    return [table for table in defaults if not held[table.key].own and held[table.key].live != table.live]


def newer_file(campaign: Campaign) -> str:
    """The library's file of the campaign's game, if it has been corrected since the campaign took it."""
    original = campaign.rules.original
    text = library_file(campaign.game.key) if original and campaign.game.key in LIBRARY else original
    return "" if text == original else text


def propose_updates(campaign: Campaign, author: User) -> Proposal:
    if newer := newer_file(campaign):
        try:
            text = corrected(campaign.rules, newer)
            game_in(text)
        except Faulty as faulty:
            raise Unplayable(f"Your tables do not fit the corrected game: {faulty.faults[0].message}") from None
        return propose(campaign, author, "Took the library’s corrections.", definition=text, original=newer)
    tables = updated_tables(campaign)
    titles = listed(table.title for table in tables) or "none"
    return propose(campaign, author, f"Updated to the new defaults: {titles}.", tables)
