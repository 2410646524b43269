"""Whether a request that waits for the GM can still be approved."""

from campaigns.models import Campaign
from characters.models import Character, Entry
from rulesets.engine.debts import caused
from rulesets.engine.log.rewinding import still_fits

from .holders import holder_of, outlook_of
from .replacements import has_room_to_return


def why_stale(campaign: Campaign, entry: Entry) -> str:
    """Why the request no longer fits its sheet, or "" if it does."""
    holder = holder_of(campaign, entry.holder_id)
    assert holder
    now = outlook_of(holder)
    if not now.complete:
        return "Its sheet is under revision."
    if not still_fits(now, entry.operations):
        return "The sheet has changed since this was asked for, so its player must ask again."
    return next((debt.words for debt in caused(now.debts, now.after(entry.operations).debts)), "")


def caution(character: Character) -> str:
    """What the GM should know before they let a character that has left play return to it."""
    if character.fate and not has_room_to_return(character):
        return f"{character.player} has begun a replacement, and would have more characters than attempts."
    return ""
