"""Every change to a campaign's rules. Each is first a proposal, so that its GM can see what it would do."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from django.http import QueryDict

from accounts.limits import spend
from accounts.models import User
from kinroll.web.refusals import Refused
from rulesets.engine.game import Game
from rulesets.engine.replay import generate
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.engine.words import listed
from rulesets.forms.posted import Posted, digest
from rulesets.tables.rewriting import require_same_rows

from . import questions
from .locking import writing
from .models import Campaign, Proposal, Revision, StoredRulebook

TRIALS, KEPT_PROPOSALS = 40, 5


class Unplayable(Refused):
    """Rules under which a character could not be finished."""


def revise(campaign: Campaign, author: User, rules: Rulebook, summary: str) -> None:
    """Make these the campaign's rules. The caller holds the campaign's lock."""
    campaign.revision = Revision.objects.create(
        campaign=campaign,
        number=campaign.revision.number + 1 if campaign.revision else 1,
        rulebook_id=StoredRulebook.keep(campaign.ruleset_id, rules),
        author=author,
        summary=summary,
    )
    campaign.save(update_fields=["revision"])


def try_out(game: Game[Any], rules: Rulebook) -> None:
    rng = Random(0)
    for _ in range(TRIALS):
        trial = generate(game, rules, rng)
        if stage := trial.frontier:
            unanswered = stage.asked and not stage.asked[-1].settled
            cause = "" if unanswered else f" {trial.problems[0].message}"
            raise Unplayable(
                f"Under these rules some characters could not get past the step “{stage.step.title}”.{cause}"
            )


def propose(
    campaign: Campaign,
    author: User,
    summary: str,
    tables: Iterable[Table] = (),
    settings: Mapping[str, Any] | None = None,
    policies: Mapping[str, Any] | None = None,
    notes: Sequence[str] = (),
) -> Proposal:
    spend("rules", author.pk)
    change = Rulebook({table.key: table for table in tables}, settings or {})
    for key in campaign.game.fixed_tables:
        if key in change.tables:
            require_same_rows(change.tables[key], campaign.game.rulebook.tables[key])
    content = json.dumps(change.to_json())
    proposal = Proposal(
        campaign=campaign, author=author, summary=summary, content=content, policies=policies or {}, notes=notes[:20]
    )
    try_out(campaign.game, proposal.applied_to(campaign.rules))
    with writing(campaign.pk):
        proposal.save()
        stale = campaign.proposals.filter(author=author).order_by("-at").values_list("pk", flat=True)[KEPT_PROPOSALS:]
        Proposal.objects.filter(pk__in=list(stale)).delete()
    return proposal


def enact(campaign: Campaign, proposal: Proposal, by: User) -> None:
    """The caller holds the campaign's lock."""
    if proposal.policies:
        Campaign.objects.filter(pk=campaign.pk).update(**proposal.policies)
    if (rules := proposal.applied_to(campaign.rules)) != campaign.rules:
        revise(campaign, by, rules, proposal.summary)
    campaign.activities.create(by=by, text=f"changed the rules. {proposal.summary}")
    proposal.delete()


def propose_settings(campaign: Campaign, author: User, data: QueryDict) -> tuple[Posted, Proposal | None]:
    form, asked = Posted(questions.stored(campaign), data), questions.house_rules(campaign)
    form.answers(asked)
    if form.errors or not form.changes:
        return form, None
    settings = {key: value for key, value in form.changes.items() if key in campaign.rules.settings}
    policies = {key: value for key, value in form.changes.items() if key not in settings}
    said = [
        f"{one.label.removesuffix('?')}: {one.describe(form.changes[one.key])}."
        for one in asked
        if one.key in form.changes
    ]
    return form, propose(campaign, author, " ".join(said), settings=settings, policies=policies)


def propose_reset(campaign: Campaign, author: User, key: str) -> Proposal:
    table = campaign.game.rulebook.tables[key]
    table = table.shuffled(SystemRandom()) if table.secret and table.dice else table
    return propose(campaign, author, f"{table.title} reset to the default.", [table])


def propose_copy(campaign: Campaign, author: User, source: Campaign) -> Proposal:
    held, policies = campaign.rules.tables, {one.key: getattr(source, one.key) for one in questions.POLICIES}
    tables = [
        replace(table, rows=table.live) for table in source.rules.tables.values() if table.live != held[table.key].live
    ]
    return propose(
        campaign, author, "House rules copied from another campaign.", tables, source.rules.settings, policies
    )


def table_digest(table: Table) -> str:
    return digest(Rulebook({table.key: table}).to_json())


def updated_tables(campaign: Campaign) -> list[Table]:
    """The game's default tables that are newer than the campaign's copies."""
    held = campaign.rules.tables
    defaults = campaign.ruleset.rulebook().tables.values()
    return [table for table in defaults if not held[table.key].own and held[table.key].live != table.live]


def propose_updates(campaign: Campaign, author: User) -> Proposal:
    tables = updated_tables(campaign)
    return propose(
        campaign, author, f"Updated to the new defaults: {listed(one.title for one in tables) or 'none'}.", tables
    )
