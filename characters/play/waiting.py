"""Whether a request that waits for the GM can still be approved."""

import json
from dataclasses import replace

from campaigns.models import Campaign
from characters.core.ledger import Ledger
from characters.models import Character, Entry
from rulesets.engine import changes
from rulesets.engine.debts import caused
from rulesets.engine.outlook import look

from .replacements import has_room_to_return


def why_stale(campaign: Campaign, entry: Entry) -> str:
    """Why the request no longer fits its sheet, or "" if it does."""
    if not entry.character_id:
        return ""
    game = campaign.game
    now = Ledger(campaign.characters.get(pk=entry.character_id)).look()
    if not now.complete:
        return "Its sheet is under revision."
    asked = game.play.as_meant(entry.text, json.loads(entry.changes))
    facts = game.dump_facts(now.facts)
    if not all(changes.still_holds(change, facts) for change in asked):
        return "The sheet has changed since this was asked for, so its player must ask again."
    after = look(replace(now.record, log=[*now.record.log, *asked]))
    return next((debt.words for debt in caused(now.debts, after.debts)), "")


def caution(character: Character) -> str:
    """What the GM should know before they let a character that has left play return to it."""
    if character.fate and not has_room_to_return(character):
        return f"{character.player} has begun a replacement, and would have more characters than attempts."
    return ""
