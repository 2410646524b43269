"""Keeping pasted foes in the campaign's list. The caller holds the campaign's lock."""

import json
from collections.abc import Sequence
from dataclasses import replace

from campaigns.models import Member, Proposal
from campaigns.rules.writes import revise
from common.refusals import Refused
from rulesets.engine.actions.stat_lines import StatLine
from rulesets.engine.fights import FOES, NOTES, stat_columns
from rulesets.engine.figures import Origin
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.words import fold
from rulesets.tables.grid import MOST_ROWS, BadTable
from rulesets.tables.rewriting import rewritten


def keep_foes(member: Member, foes: Sequence[StatLine]) -> None:
    """Those whose names it lacks. No sheet depends on the foes, so the characters follow the new rules at once."""
    campaign = member.campaign
    table = campaign.rules.tables[FOES]
    listed = {row.folded_label for row in table}
    new = {fold(foe.name): foe for foe in foes if fold(foe.name) not in listed}.values()
    if not new:
        return
    if any(NOTES in foe.stats for foe in new):
        table = replace(table, columns=tuple(stat_columns(table)))
    rows = [*table.live, *(Row("", foe.name, Origin.HOUSE, cells=foe.usual_stats(table)) for foe in new)]
    if len(rows) > MOST_ROWS:
        raise Refused(f"The list has room for {MOST_ROWS:,} foes.")
    try:
        longer = rewritten(table, campaign.game.rulebook.tables[FOES], list(enumerate(rows, 1)), campaign.rules)
    except BadTable as fault:
        raise Refused(f"The foes cannot be kept. {fault}") from None
    before = campaign.current
    change = Proposal(campaign=campaign, content=json.dumps(Rulebook({FOES: longer}).to_json()))
    revise(campaign, member.user, change.applied_to(campaign.rules), f"{table.title} edited.")
    campaign.characters.filter(revision=before).update(revision=campaign.current)
