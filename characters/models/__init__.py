from campaigns.models import EventKind

from .character import Character, Choice, Grant, Method, Portrait, Roll, Snapshot, State
from .encounters import Call, Combatant, Encounter, KeptDice, Phase
from .holders import Checkpoint, Holder
from .notes import Note
from .party import Crew, PartyChoice, PartyRoll, Tie
from .play import ClaimedLog, Entry, Night, Status

__all__ = [
    "Call",
    "Character",
    "Checkpoint",
    "Choice",
    "ClaimedLog",
    "Combatant",
    "Crew",
    "Encounter",
    "Entry",
    "EventKind",
    "Grant",
    "Holder",
    "KeptDice",
    "Method",
    "Night",
    "Note",
    "PartyChoice",
    "PartyRoll",
    "Phase",
    "Portrait",
    "Roll",
    "Snapshot",
    "State",
    "Status",
    "Tie",
]
