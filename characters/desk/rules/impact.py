"""What a change of rules would do to a character."""

from dataclasses import dataclass

from characters.core.ledger import Ledger
from characters.models import Character
from rulesets.engine.outlooks.comparing import Effect, compare
from rulesets.engine.outlooks.outlook import look
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Audience


@dataclass(frozen=True)
class Impact:
    character: Character
    effect: Effect


def impact(character: Character, rules: Rulebook, viewer: Audience) -> Impact:
    """What these rules would do that the campaign's current ones do not, even to a sheet that is yet to be moved."""
    record = Ledger(character).record
    before = look(record.under(character.campaign.rules))
    after = look(record.under(rules))
    return Impact(character, compare(before, after, viewer))
