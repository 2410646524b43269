"""Every change to a campaign's rules."""

from random import Random
from typing import Any

from django.http import QueryDict

from accounts.models import User
from rulesets.engine.game import Game
from rulesets.engine.replay import generate
from rulesets.engine.rulebook import Rulebook, Table
from rulesets.posted import Posted, digest

from . import questions
from .locking import Refused, writing_campaign
from .models import Campaign, Revision, StoredRulebook

TRIALS = 40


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
        if stage := (trial := generate(game, rules, rng)).frontier:
            raise Unplayable(
                f"Under these rules some characters could not get past the step “{stage.step.title}”. "
                + ("" if stage.asked and not stage.asked[-1].settled else trial.problems[0].message + " ")
                + "Nothing was saved."
            )


def save_house_rules(campaign: Campaign, author: User, data: QueryDict) -> Posted:
    with writing_campaign(campaign) as campaign:
        form, asked = Posted(questions.stored(campaign), data), questions.house_rules(campaign)
        form.answers(asked)
        if form.errors:
            return form
        settings = {key: value for key, value in form.changes.items() if key in campaign.rules.settings}
        if policies := {key: value for key, value in form.changes.items() if key not in settings}:
            Campaign.objects.filter(pk=campaign.pk).update(**policies)
        if settings:
            rules = campaign.rules.with_settings(settings)
            try_out(campaign.game, rules)
            said = [
                f"{one.label.removesuffix('?')}: {one.describe(settings[one.key])}."
                for one in asked
                if one.key in settings
            ]
            revise(campaign, author, rules, " ".join(said))
    return form


class TableChanged(Refused):
    """Someone else saved the table first."""


def table_digest(table: Table) -> str:
    return digest(Rulebook({table.key: table}).to_json())


def save_table(campaign: Campaign, author: User, table: Table, seen: str) -> None:
    with writing_campaign(campaign) as campaign:
        current = campaign.rules.tables[table.key]
        if current.live == table.live:
            return
        if table_digest(current) != seen:
            raise TableChanged("This table was changed elsewhere while you worked. Save again to use yours instead.")
        rules = campaign.rules.with_tables([table])
        try_out(campaign.game, rules)
        revise(campaign, author, rules, f"{table.title} edited.")


def updated_tables(campaign: Campaign) -> list[Table]:
    """The game's default tables that are newer than the campaign's copies."""
    held = campaign.rules.tables
    defaults = campaign.ruleset.rulebook().tables.values()
    return [table for table in defaults if not held[table.key].own and held[table.key].live != table.live]


def adopt_updates(campaign: Campaign, author: User) -> None:
    with writing_campaign(campaign) as campaign:
        if tables := [table.succeeding(campaign.rules.tables[table.key]) for table in updated_tables(campaign)]:
            rules = campaign.rules.with_tables(tables)
            try_out(campaign.game, rules)
            revise(campaign, author, rules, f"Updated to the new defaults: {', '.join(one.title for one in tables)}.")
