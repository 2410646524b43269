from campaigns.models import EventKind

from .character import Character, Choice, Grant, Method, Portrait, Roll, Snapshot, State
from .encounters import Call, Combatant, Encounter, KeptDice, Phase
from .facts import StoredFacts, StoredPartyFacts
from .notes import Note
from .party import Crew, PartyChoice, PartyRoll, Tie
from .play import ClaimedLog, Entry, Night, Status

__all__ = [
    "Call",
    "Character",
    "Choice",
    "ClaimedLog",
    "Combatant",
    "Crew",
    "Encounter",
    "Entry",
    "EventKind",
    "Grant",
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
    "StoredFacts",
    "StoredPartyFacts",
    "Tie",
]
