"""What a player should know before submitting, and a GM before approving, beyond the replay's own warnings."""

from characters.core.facts import with_effect
from characters.core.roster import Roster
from characters.kin.ties import PartyTies
from characters.models import Character


def further_warnings(character: Character) -> list[str]:
    warnings = []
    if character.game.kinship:
        warnings += PartyTies(Roster(character.campaign)).warnings(character)
    if _taken_out_of_play(character):
        warnings.append("This character has a play log. It is applied on top of these answers, and may override some.")
    return warnings


def _taken_out_of_play(character: Character) -> bool:
    if character.in_play or not character.snapshot_id:
        return False
    return with_effect(character.entries.all()).exists()
