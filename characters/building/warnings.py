"""What a player should know before submitting, and a GM before approving, beyond the replay's own warnings."""

from characters.core.holders import with_effect
from characters.core.roster import Roster
from characters.kin.ties import PartyTies
from characters.models import Character
from rulesets.engine.sheet import Audience


def further_warnings(character: Character) -> list[str]:
    warnings = []
    if character.game.kinship:
        warnings += PartyTies(Roster(character.campaign)).warnings(character)
    if not character.in_play and with_effect(character.entries).exists():
        warnings.append("This character has a play log, which is applied on top of these answers.")
    return warnings + [debt.words for debt in character.debts if debt.audience <= Audience.OWNER]
